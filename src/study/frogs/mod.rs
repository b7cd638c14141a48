//! The questions of Frogs.

mod counts;
mod game;
mod patterns;
mod pictures;
mod played;

pub use counts::{counts, growth, searches};
pub(crate) use counts::{is_quick_to_search, ways, ways_cell};
pub use game::{Game, game};
pub(crate) use patterns::{choices, zips};
pub(crate) use pictures::row;
pub(crate) use played::played;
