//! Every first move on a board, and the ones that tie or give points away.

use serde::Serialize;

use super::Move;
use crate::Result;
use crate::divisors::{self, FactorSums};
use crate::limits::{self, interrupt};

/// What one first move scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FirstMove {
    /// The number that A picks.
    pub pick: Move,
    /// A's points: the number itself.
    pub a_points: u64,
    /// B's points: the sum of its proper factors.
    pub b_points: u64,
    /// A's points minus B's.
    pub gain: i64,
}

/// The iterator that [`first_moves`] returns.
#[derive(Clone, Debug)]
pub struct FirstMoves(FactorSums);

impl Iterator for FirstMoves {
    type Item = FirstMove;

    #[inline]
    fn next(&mut self) -> Option<FirstMove> {
        let (pick, b_points) = self.0.next()?;
        Some(FirstMove { pick, a_points: pick, b_points, gain: pick as i64 - b_points as i64 })
    }
}

/// Every legal first move, from 2 to `board`, streamed in constant memory.
///
/// ```
/// let last = mathgames::factor::first_moves(25)?.last().unwrap();
/// assert_eq!((last.pick, last.b_points, last.gain), (25, 6, 19));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn first_moves(board: u64) -> Result<FirstMoves> {
    divisors::factor_sums(2..=limits::TABLE_BOARD.check(board)?).map(FirstMoves)
}

/// The first moves that leave the score level.
///
/// ```
/// assert_eq!(mathgames::factor::ties(1000)?, [6, 28, 496]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn ties(board: u64) -> Result<Vec<Move>> {
    picks_where(board, |first| first.gain == 0)
}

/// The first moves that give B at least `times` times A's points.
///
/// ```
/// assert_eq!(mathgames::factor::giving_at_least(2, 250)?, [120, 180, 240]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn giving_at_least(times: u64, board: u64) -> Result<Vec<Move>> {
    picks_where(board, |first| first.b_points >= first.a_points.saturating_mul(times))
}

fn picks_where(board: u64, is_wanted: impl Fn(FirstMove) -> bool) -> Result<Vec<Move>> {
    let mut picks = Vec::new();
    for first in first_moves(board)? {
        interrupt::check()?;
        if is_wanted(first) {
            picks.push(first.pick);
        }
    }
    Ok(picks)
}
