//! Stage 2: from the words of a line to their meanings.
//!
//! A [`Reader`] turns "Ada picks 25" into three [`Term`]s: a player, a verb and a number. It knows
//! the words of all games, those of this game's [`Notation`], and this writer's [`Habits`].

pub mod labels;
mod names;
mod notation;
mod reader;
mod term;

pub use labels::Label;
pub use names::{Names, Who};
pub use notation::{ChangedRule, Drawing, Habits, Notation, Sizes, StatedSizes};
pub use reader::Reader;
pub use term::{Term, speak_of_a_move};
