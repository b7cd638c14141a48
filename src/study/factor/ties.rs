//! Which first moves tie?

use std::fmt;

use serde::Serialize;

use crate::divisors::{factor_sum, is_prime, proper_factors};
use crate::exhibit::Table;
use crate::factor;
use crate::text::words::{self, number};
use crate::{Result, limits};

/// The first moves that leave the score level, and Euclid's way to build them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Ties {
    /// Every tie on the board, by search.
    pub moves: Vec<u64>,
    board: u64,
    /// "1 + 2 + 3", for each.
    sums: Vec<String>,
}

/// Finds the ties on a board up to 10^6.
///
/// ```
/// let ties = mathgames::study::factor::ties(500)?;
/// assert_eq!(ties.moves, [6, 28, 496]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn ties(board: u64) -> Result<Ties> {
    let moves = factor::ties(limits::BOARD.check(board)?)?;
    let sums =
        moves.iter().map(|&n| words::commas(&proper_factors(n)).replace(",", " +")).collect();
    Ok(Ties { moves, board, sums })
}

impl Ties {
    /// Euclid's recipe, tried on the first powers of 2.
    pub fn table(&self) -> Table {
        let powers = || (1..=6).map(|k| 1_u64 << k);
        let picks = || powers().map(|power| power * (2 * power - 1));
        Table::new("factor-euclid", "A power of 2 times the number just below its double.")
            .column("power", "Power of 2", powers())
            .column("partner", "Times", powers().map(|power| 2 * power - 1))
            .column("prime", "Is that prime?", powers().map(|power| is_prime(2 * power - 1)))
            .column("pick", "A picks", picks())
            .column("b_points", "B’s points", picks().map(|n| factor_sum(n) as u64))
            .column("tie", "A tie?", picks().map(|n| factor_sum(n) == u128::from(n)))
    }
}

impl fmt::Display for Ties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ties = if self.moves.is_empty() { "none".into() } else { words::numbers(&self.moves) };
        write!(f, "Ties on the board of {}: {ties}.", number(self.board))
    }
}
