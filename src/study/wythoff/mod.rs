//! The questions of Puppies and Kittens.

pub(crate) mod charts;
mod examples;
mod oases;
mod played;
mod positions;
mod start;

pub use charts::{desert, graph, grid};
pub(crate) use charts::{grundy, scatter};
pub(crate) use examples::{error_table, errors, number_line, rows_to_try, two_shelters};
pub(crate) use oases::phi;
pub use oases::{fibonacci, golden, oases};
pub(crate) use played::{computer_game, played};
pub use start::{Start, answers, start};
