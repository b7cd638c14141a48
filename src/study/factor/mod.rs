//! The questions of the Factor Game.

mod arithmetic;
mod best;
pub(crate) mod board;
mod challenge;
mod charts;
mod double;
mod floor;
pub(crate) mod games;
mod habits;
mod opening;
mod perfect;
mod ties;
mod tournament;
mod verdict;
mod worst;

pub use best::{BestFirst, BestReply, best_first, best_reply};
pub(crate) use board::board;
pub(crate) use challenge::challenge;
pub use charts::factor_sums;
pub use double::{Double, double};
pub(crate) use floor::{floor, theft, two_openings};
pub(crate) use games::{Example, computer_game, judged_game};
pub use games::{Game, game};
pub use habits::{Habits, habits};
pub use opening::{Opening, first_moves, huge_boards, opening, summary};
pub use perfect::{Book, PerfectPlay, book, perfect_play};
pub use ties::{Ties, ties};
pub use tournament::tournament;
pub(crate) use worst::worst_by_sixes;
pub use worst::{WorstFirst, worst_first};
