//! Checking games as people write them down: in sentences, lists, boards or spreadsheets.
//!
//! A check replays the game, and also tests what the writer claims beside each move. What may be
//! a move but cannot be read, or can be read in two ways, makes the text [`Verdict::Unreadable`].
//!
//! ```
//! use mathgames::check::{self, Verdict};
//!
//! let checked = check::factor("Player A chooses 40\nPlayer B chooses 16", 50)?;
//! assert_eq!(checked.verdict, Verdict::Illegal);
//! assert!(checked.to_string().contains("1, 2, 4 and 8 are already circled"));
//! # Ok::<(), mathgames::Error>(())
//! ```
//!
//! [`Written`] takes the size and the rules from the text, leaves the review for later, and
//! reads a text of several games.

// The checker runs one way. `written.rs` is the way in, and `one_game.rs` leads through stages 2
// to 5. A move that is typed during a game takes a shorter way, in `one_move.rs`.
//
//   1. several/   a file           ─▶  the rows of each game in it
//   2. terms/     "Ada picks 25"   ─▶  a player, a verb and a number
//   3. lines/     those terms      ─▶  what the line says, as a sentence or as a row of a table
//   4. script/    all the lines    ─▶  the moves, the size and the rules, without titles and remarks
//   5. replay/    that script      ─▶  a run for each way to read it, and the choice of one
//      verdict.rs                      what is said of that run
//
// The stages know no game. Each of `factor/`, `frogs/` and `wythoff/` gives them three things:
//
//   grammar.rs    its words, and how their terms make clauses
//   readings.rs   the ways to take what the words leave open, such as bare numbers
//   replay.rs     playing the clauses of a line, and testing what they claim
mod factor;
mod frogs;
mod lines;
mod one_game;
mod one_move;
mod replay;
mod script;
mod several;
mod terms;
mod verdict;
mod written;
mod wythoff;

pub use factor::factor;
pub use frogs::frogs;
pub use script::Size;
pub use verdict::{Checked, FirstError, Played, Verdict};
pub use written::Written;
pub use wythoff::wythoff;

/// What our commands and the play page use besides, through [`crate::internal`].
pub(crate) mod internal {
    pub use super::factor::factor_move;
    pub use super::frogs::frogs_move;
    pub use super::one_move::PlayTyped;
    pub use super::several::MAX_GAMES;
    pub use super::verdict::{one_of_several, standing, without_the_game};
    pub use super::wythoff::wythoff_move;
}
