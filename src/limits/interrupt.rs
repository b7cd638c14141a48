//! One switch that stops every long search. The notebook's kernel throws it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::{Error, Result};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A search calls this many times a second, and hands the error on: it is never an answer.
pub fn check() -> Result<()> {
    if INTERRUPTED.load(Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}

/// Until it is set back, every search in the program ends with [`Error::Interrupted`].
pub fn set(interrupted: bool) {
    INTERRUPTED.store(interrupted, Relaxed);
}
