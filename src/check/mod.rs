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

// `sheets` parts a file into its `games`. From there the checker runs one way, as `one_game` shows:
//
//     grid ─▶ reader ─▶ layout ─▶ script ─▶ setting ─▶ readings ─▶ replay ─▶ verdict
//
// `reader` turns words into `terms`. `layout` takes each line as a `sentence`, or as a row of a
// `table`, `upright` or `sideways`. `script` parts the `body` of moves from the `titles` around it.
// Each game has a `notation`, the readings that its bare numbers allow, and a replay.
mod body;
mod columns;
mod factor;
mod frogs;
mod games;
mod headings;
mod layout;
mod line;
mod notation;
mod one_game;
mod players;
mod reader;
mod reading;
mod replay;
mod script;
mod sentence;
mod setting;
mod sheets;
mod sideways;
mod steps;
mod table;
mod terms;
mod titles;
mod totals;
mod upright;
mod verdict;
mod written;
mod wythoff;

pub use crate::files::{MAX_BYTES, MAX_FILE_BYTES};
pub use crate::play::{save_factor, save_frogs, save_wythoff};
pub use factor::{factor, factor_move};
pub use frogs::{frogs, frogs_move};
pub use games::MAX_GAMES;
pub use setting::Size;
pub use verdict::{Checked, FirstError, Played, Verdict, one_of_several};
pub use written::Written;
pub use wythoff::{wythoff, wythoff_move};
