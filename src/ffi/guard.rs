//! The one guard that every export runs inside.

use super::pointers::{fixed_text, fixed_texts, missing};
use super::status::{PIOCHE_OK, PiocheError, PiocheStatus};
use crate::support::{Error, Result, Status};
use std::any::Any;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

type ErrorOut<'a> = Option<&'a mut MaybeUninit<PiocheError>>;

/// What an opaque pointer points to. After a panic the value may be half changed, so it is never read again.
pub struct Handle<T> {
    broken: AtomicBool,
    value: T,
}

impl<T> Handle<T> {
    pub fn new(value: T) -> Handle<T> {
        Handle { broken: AtomicBool::new(false), value }
    }
}

/// The header's name for a kind of handle.
pub trait Opaque {
    type Value;
    const NAME: &'static str;

    fn handle(&self) -> &Handle<Self::Value>;
    fn handle_mut(&mut self) -> &mut Handle<Self::Value>;
}

macro_rules! opaque {
    ($opaque:ident, $value:ty, $name:literal) => {
        impl $crate::ffi::guard::Opaque for $opaque {
            type Value = $value;
            const NAME: &'static str = $name;

            #[inline]
            fn handle(&self) -> &$crate::ffi::guard::Handle<$value> {
                &self.0
            }

            #[inline]
            fn handle_mut(&mut self) -> &mut $crate::ffi::guard::Handle<$value> {
                &mut self.0
            }
        }

        impl From<$value> for Box<$opaque> {
            fn from(value: $value) -> Self {
                Box::new($opaque($crate::ffi::guard::Handle::new(value)))
            }
        }
    };
}
pub(super) use opaque;

/// The body of an export that a Cargo feature brings. Without the feature the export stays, and says what it lacks.
/// For a feature that hosts are not told of, `part_of` names the one that they know.
macro_rules! needs {
    ($feature:literal, $error:ident, $body:expr) => {
        needs!($feature, part_of = $feature, $error, $body)
    };
    ($feature:literal, part_of = $known:literal, $error:ident, $body:expr) => {{
        #[cfg(feature = $feature)]
        let status = $body;
        #[cfg(not(feature = $feature))]
        let status = $crate::ffi::guard::left_out($known, $error);
        status
    }};
}
pub(super) use needs;

#[cfg(not(feature = "batch"))]
pub fn left_out(feature: &str, error: ErrorOut) -> PiocheStatus {
    report(error, Error::new(Status::Unsupported, format!("this library was built without the feature {feature}")))
}

/// Runs `body`, and turns its error or its panic into a status.
#[inline(always)]
pub fn guard(error: ErrorOut, body: impl FnOnce() -> Result<()>) -> PiocheStatus {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => PIOCHE_OK,
        Ok(Err(failure)) => report(error, failure),
        Err(payload) => report(error, caught(payload)),
    }
}

/// The value of a handle that a call only reads.
#[inline(always)]
pub fn borrow<H: Opaque>(opaque: Option<&H>) -> Result<&H::Value> {
    let handle = opaque.ok_or_else(|| missing(H::NAME))?.handle();
    if handle.broken.load(Ordering::Relaxed) { Err(Status::Broken.into()) } else { Ok(&handle.value) }
}

/// Runs `body` on a handle inside the guard. A panic breaks the handle.
#[inline(always)]
pub fn read<H: Opaque>(
    opaque: Option<&H>,
    error: ErrorOut,
    body: impl FnOnce(&H::Value) -> Result<()>,
) -> PiocheStatus {
    let status = guard(
        error,
        #[inline(always)]
        || body(borrow(opaque)?),
    );
    note_panic(opaque, status)
}

/// The same, for a call that changes the handle.
#[inline(always)]
pub fn change<H: Opaque>(
    mut opaque: Option<&mut H>,
    error: ErrorOut,
    body: impl FnOnce(&mut H::Value) -> Result<()>,
) -> PiocheStatus {
    let status = guard(
        error,
        #[inline(always)]
        || {
            borrow(opaque.as_deref())?;
            opaque.as_deref_mut().map_or(Ok(()), |opaque| body(&mut opaque.handle_mut().value))
        },
    );
    note_panic(opaque.as_deref(), status)
}

pub fn free<H>(opaque: Option<Box<H>>) {
    guard(None, || {
        drop(opaque);
        Ok(())
    });
}

#[inline(always)]
fn note_panic<H: Opaque>(opaque: Option<&H>, status: PiocheStatus) -> PiocheStatus {
    if status == Status::Panic as PiocheStatus {
        opaque.inspect(|opaque| opaque.handle().broken.store(true, Ordering::Relaxed));
    }
    status
}

#[cold]
fn caught(payload: Box<dyn Any + Send>) -> Error {
    let text = payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
    Error::new(Status::Panic, format!("{}: {}", Error::from(Status::Panic), text.unwrap_or("no message")))
}

#[cold]
fn report(out: ErrorOut, error: Error) -> PiocheStatus {
    let status = error.status() as PiocheStatus;
    if let Some(out) = out {
        out.write(PiocheError {
            status,
            line: error.line().unwrap_or(0) as u32,
            offset: error.offset().map_or(-1, |offset| offset as i64),
            rule: fixed_text(error.rule().unwrap_or("")),
            message: fixed_texts(error.message(), error.particulars()),
        });
    }
    status
}
