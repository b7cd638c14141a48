//! The book: the result of perfect play on every board that has been solved.
//!
//! `mathgames factor book --generate src/factor/book.csv` writes the data.
//!
//! ```
//! let entry = mathgames::factor::book::entry(25).unwrap();
//! assert_eq!((entry.margin, entry.opening), (13, 25));
//! ```

use serde::Serialize;

use super::{Move, Position, Solver};
use crate::divisors::{is_prime, largest_prime};
use crate::text::words;
use crate::{Error, Result, limits};

/// The first line of a book.
pub(crate) const HEADER: &str = "board,margin,opening";

/// One solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// The largest number on the board.
    pub board: u64,
    /// A's final score minus B's under perfect play.
    pub margin: i64,
    /// A perfect first move: the largest prime if that is one, or else the largest square of a
    /// prime that is one, or else the largest one.
    pub opening: Move,
}

impl Entry {
    /// Works an entry out by search.
    pub fn solve(board: u64, solver: &Solver) -> Result<Self> {
        let start = Position::new(limits::SOLVE_BOARD.check(board)?)?;
        let (margin, opening) = solver.best_pick(&start, &favourites(board))?;
        Ok(Self { board, margin, opening })
    }
}

/// The openings that are tried first. So the book names another only where none of these is perfect.
fn favourites(board: u64) -> Vec<Move> {
    let squares = (2..=board.isqrt()).rev().filter(|&root| is_prime(root)).map(|root| root * root);
    largest_prime(board).into_iter().chain(squares).collect()
}

/// A line of the book.
impl std::fmt::Display for Entry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{},{},{}", self.board, self.margin, self.opening)
    }
}

impl std::str::FromStr for Entry {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let read = || {
            let [board, margin, opening] = line.split(',').collect::<Vec<_>>()[..] else {
                return None;
            };
            let (board, opening) = (board.parse().ok()?, opening.parse().ok()?);
            Some(Self { board, margin: margin.parse().ok()?, opening })
        };
        read().ok_or_else(|| {
            Error::Input(format!("{} is not a row of {HEADER}", words::quoted(line)))
        })
    }
}

/// Every solved board, ascending.
pub fn entries() -> Vec<Entry> {
    let rows = include_str!("book.csv").lines().skip(1);
    rows.map(|row| row.parse().expect("the tests read every row of the book")).collect()
}

/// The entry that holds for `position`, if that is the start of a game on a whole board.
pub(super) fn at_start(position: &Position) -> Option<Entry> {
    let whole = position.turns().is_empty() && position.rules().left_off().is_empty();
    whole.then(|| entry(position.board()))?
}

/// The entry for one board, if it has been solved.
pub fn entry(board: u64) -> Option<Entry> {
    entries().into_iter().find(|entry| entry.board == board)
}
