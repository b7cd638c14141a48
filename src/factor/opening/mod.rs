//! The best and worst first moves and the best reply, on boards far too large for a table.

mod reply;
mod worst;

use std::cmp::Ordering;

use serde::Serialize;

use super::Move;
use crate::divisors::{factor_sum, is_prime};
use crate::{Result, limits};

/// The first two turns of the game, judged by their gain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// The largest number on the board.
    pub board: u64,
    /// The first moves with the largest gain.
    pub best_first: Choice,
    /// The first moves with the smallest gain.
    pub worst_first: Choice,
    /// B's best answers to the best first move, or `None` where that move ends the game.
    pub best_reply: Option<Choice>,
}

/// All the picks that tie for a record, and the gain that they share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The picks, ascending.
    pub moves: Vec<Move>,
    /// What each of them gains.
    pub gain: i64,
}

impl Choice {
    fn of(pick: Move, gain: i64) -> Self {
        Self { moves: vec![pick], gain }
    }

    /// Takes in a pick if its gain ties the record or lies on the `wanted` side of it.
    fn offer(&mut self, pick: Move, gain: i64, wanted: Ordering) {
        if gain.cmp(&self.gain) == wanted {
            *self = Self::of(pick, gain);
        } else if gain == self.gain
            && let Err(place) = self.moves.binary_search(&pick)
        {
            self.moves.insert(place, pick);
        }
    }
}

/// The exact opening, with all ties, for any board up to 10^18.
///
/// ```
/// let opening = mathgames::factor::opening(100)?;
/// assert_eq!(opening.best_first.moves, [97]);
/// assert_eq!(opening.worst_first.gain, -60);
/// assert_eq!(opening.best_reply.unwrap().moves, [91, 95]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn opening(board: u64) -> Result<Opening> {
    let board = limits::OPENING_BOARD.check(board)?;
    Ok(Opening {
        board,
        best_first: best_first(board),
        worst_first: worst::worst_first(board),
        // The best first move is a prime on every board that we allow: the widest gap between
        // primes below 10^18 is 1442, and the tests cover the boards where that exceeds √N.
        best_reply: reply::best_reply_to_a_prime(board),
    })
}

/// Fits an `i64`: below 10^18 the factors add up to less than 6 times the number.
pub(crate) fn first_gain(pick: Move) -> i64 {
    pick as i64 - factor_sum(pick) as i64
}

/// Searches down to the largest prime p. Anything smaller gains less than its p − 1.
fn best_first(board: u64) -> Choice {
    let mut best = Choice::of(board, first_gain(board));
    for pick in (2..=board).rev() {
        best.offer(pick, first_gain(pick), Ordering::Greater);
        if is_prime(pick) {
            break;
        }
    }
    best
}
