//! Reading a file as a person saved it, and writing one safely.

#[cfg(feature = "papers")]
mod device;
#[cfg(feature = "papers")]
mod hash;
mod read;
#[cfg(feature = "papers")]
mod write;

#[cfg(feature = "papers")]
pub use device::refuse_a_device;
#[cfg(feature = "papers")]
pub use hash::hash;
pub use read::*;
#[cfg(feature = "papers")]
pub(crate) use write::Draft;
#[cfg(feature = "papers")]
pub use write::{create, make_way, replace};
