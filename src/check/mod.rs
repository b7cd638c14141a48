//! Games as people write them down.

mod save;

pub use save::{save_factor, save_frogs, save_wythoff};
