//! Every size has a limit. Past it, a request is refused at once.

pub(crate) mod interrupt;
mod limit;

pub use limit::Limit;
use limit::limit;

use crate::text::numerals::LARGEST;

/// The board, for the best and worst first moves and the best reply.
pub const OPENING_BOARD: Limit = limit("the board", 2, LARGEST);
/// The board, for the stream of all first moves.
pub const TABLE_BOARD: Limit = limit("the board", 2, 10_u64.pow(9));
/// The board, for a position, a chart or a paper.
pub const BOARD: Limit = limit("the board", 2, 10_u64.pow(6));
/// The board, for a game that is played against the computer, checked or reviewed.
pub const PLAY_BOARD: Limit = limit("the board", 2, 1000);
/// The board, for the solver and for an exact review.
pub const SOLVE_BOARD: Limit = limit("the board for perfect play", 2, 256);
/// The board, for the perfect opponent, and for solving the game after every first move.
pub(crate) const PERFECT_BOARD: Limit = limit("the board for perfect play", 2, 128);
/// The solver's threads.
pub const THREADS: Limit = limit("the number of threads", 1, 256);
/// The discs of each colour, for a position or a shortest solution.
pub const DISCS: Limit = limit("the number of discs of each colour", 1, 1000);
/// The discs of each colour, for a chart, a paper, or a game that is played or checked.
pub const PLAY_DISCS: Limit = limit("the number of discs of each colour", 1, 100);
/// The discs of each colour, for the exhaustive search.
pub const SEARCH_DISCS: Limit = limit("the number of discs of each colour to search", 1, 12);
/// A number that is left off the board.
pub const LEFT_OFF: Limit = limit("a number that is left off the board", 1, 10_u64.pow(6));
/// The gaps in a row of Frogs.
pub const GAPS: Limit = limit("the number of gaps", 1, 20);
/// The ways to arrange the discs and gaps, for a search of Frogs under changed rules.
pub const ARRANGEMENTS: Limit = limit("the number of arrangements to search", 1, 10_u64.pow(7));
/// The board, for Taxman.
pub const TAXMAN_BOARD: Limit = limit("the board for Taxman", 1, 200);
#[cfg(feature = "papers")]
pub(crate) const RUN_OF_BOARDS: Limit = limit("the last board to solve", 2, 80);
/// How far the amounts that are taken from both piles may differ.
pub const DIFFERENCE: Limit = limit("the difference between the amounts", 0, 2000);
/// The most that a move may take from a pile.
pub const MOST_TAKEN: Limit = limit("the most that a move takes from a pile", 1, 2000);
/// The side of a map of the oases, under a rule that is written as a closure.
pub const OWN_RULE_GRID: Limit = limit("the size of a map for a rule of your own", 1, 500);
pub(crate) const SEARCH_PILE: Limit = limit("a pile under changed rules", 0, 2000);
/// A pile of kittens or puppies.
pub const PILE: Limit = limit("a pile", 0, LARGEST);
/// The seconds that a cell of a paper may take.
pub const CELL_TIME: Limit = limit("the time for a cell, in seconds,", 1, 86_400);
/// The names in a class set.
pub const PUPILS: Limit = limit("the number of names", 1, 200);
/// The seed of a computer player, or of a class set.
pub const SEED: Limit = limit("the seed", 0, u64::MAX);
/// How many oases to list.
pub const OASES: Limit = limit("the number of oases", 1, 10_u64.pow(9));
pub(crate) const OASES_IN_A_LIST: Limit = limit("the number of oases in a list", 1, 10_u64.pow(6));
#[cfg(feature = "papers")]
pub(crate) const SMALL_PILE: Limit = limit("a pile that is drawn or listed", 0, 2000);
#[cfg(feature = "papers")]
pub(crate) const SMALL_GRID: Limit = limit("the size of this grid", 1, 60);
/// The side of a grid of Grundy values, or of a chart of oases.
pub const GRID: Limit = limit("the size of the grid", 1, 2000);
/// A pile on the play page, which draws every animal.
pub const PAGE_PILE: Limit = limit("a pile on this page", 0, 100);
