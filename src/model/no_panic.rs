//! A proof at link time that some code cannot panic.

/// Runs `body`. With the feature `prove-no-panic`, unwinding out of it would call a function that does not exist, so
/// a program links only if the optimiser has found that `body` has no path to a panic.
#[inline(always)]
pub fn no_panic<T>(body: impl FnOnce() -> T) -> T {
    #[cfg(feature = "prove-no-panic")]
    let tripwire = proof::Tripwire;
    let result = body();
    #[cfg(feature = "prove-no-panic")]
    std::mem::forget(tripwire);
    result
}

#[cfg(feature = "prove-no-panic")]
#[allow(unsafe_code)]
mod proof {
    pub struct Tripwire;

    unsafe extern "C" {
        safe fn listing_or_applying_moves_can_panic() -> !;
    }

    impl Drop for Tripwire {
        #[inline(always)]
        fn drop(&mut self) {
            listing_or_applying_moves_can_panic()
        }
    }
}
