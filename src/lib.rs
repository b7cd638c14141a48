//! Three classroom games, with their rules, their solutions and papers about them.

#![warn(missing_docs)]
#![deny(unsafe_code)]

pub mod check;
pub mod divisors;
mod error;
#[cfg(feature = "papers")]
pub mod exhibit;
pub mod factor;
pub mod frogs;
pub mod limits;
#[cfg(feature = "papers")]
pub mod notebook;
#[cfg(feature = "papers")]
pub mod prelude;
#[cfg(feature = "papers")]
pub mod report;
#[cfg(feature = "papers")]
pub mod study;
// Shared with our own binaries and the play page; like `words`, it may change at any time.
#[doc(hidden)]
pub mod play;
// Shared with our own binaries, and no part of the API that we promise to keep.
#[doc(hidden)]
pub mod words;
pub mod wythoff;

pub use error::{Error, Result};
