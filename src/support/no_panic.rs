//! A proof at link time that some code cannot panic.

/// What a proof is about. The linker names the one that fails.
#[derive(Clone, Copy)]
pub enum Proof {
    Dealing,
    Moves,
}

/// Runs `body`. With the feature `prove-no-panic`, unwinding out of it would call a function that does not exist, so
/// a program links only if the optimiser has found that `body` has no path to a panic.
#[inline(always)]
pub fn no_panic<T>(_proof: Proof, body: impl FnOnce() -> T) -> T {
    #[cfg(feature = "prove-no-panic")]
    let tripwire = tripwire::Tripwire(_proof);
    let result = body();
    #[cfg(feature = "prove-no-panic")]
    std::mem::forget(tripwire);
    result
}

#[cfg(feature = "prove-no-panic")]
#[allow(unsafe_code)]
mod tripwire {
    use super::Proof;

    pub struct Tripwire(pub Proof);

    unsafe extern "C" {
        safe fn dealing_can_panic() -> !;
        safe fn listing_or_applying_moves_can_panic() -> !;
    }

    impl Drop for Tripwire {
        #[inline(always)]
        fn drop(&mut self) {
            match self.0 {
                Proof::Dealing => dealing_can_panic(),
                Proof::Moves => listing_or_applying_moves_can_panic(),
            }
        }
    }
}
