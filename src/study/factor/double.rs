//! Which first moves give B twice A's points?

use std::fmt;

use serde::Serialize;

use super::arithmetic::{factorised, richness, sigma};
use crate::divisors::{self, factor_sum, prime_factors};
use crate::exhibit::Table;
use crate::factor;
use crate::text::words::{self, number};
use crate::{Result, limits};

/// The first moves that give B at least twice A's points, and a way to build one.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Double {
    /// The move that is built from small primes. It may lie beyond the board.
    pub built: u64,
    /// Every such move on the board, by search.
    pub moves: Vec<u64>,
    /// Those that give B exactly twice A's points.
    pub exactly: Vec<u64>,
    board: u64,
    factorised: String,
    b_points: u64,
    /// σ of the built number, as "15 × 4 × 6" and as its value.
    sigma_product: String,
    sigma: u64,
    /// Those that are not multiples of the built number.
    others: Vec<u64>,
    /// The number after each prime is added, and its σ(n)/n.
    stages: Vec<u64>,
    ratios: Vec<String>,
    /// The prime that each stage multiplies by.
    primes: Vec<u64>,
}

/// Builds such a move, and finds all of them on a board up to 10^6.
///
/// ```
/// let double = mathgames::study::factor::double(1000)?;
/// assert_eq!(double.exactly, [120, 672]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn double(board: u64) -> Result<Double> {
    let moves = factor::giving_at_least(2, limits::BOARD.check(board)?)?;
    let mut built = 1;
    let mut primes = Vec::new();
    let mut stages = Vec::new();
    while sigma(built) < 3 * built {
        let prime = most_enriching_prime(built);
        built *= prime;
        primes.push(prime);
        stages.push(built);
    }
    let parts: Vec<String> =
        prime_factors(built).iter().map(|&(p, k)| sigma(p.pow(k)).to_string()).collect();
    Ok(Double {
        exactly: moves.iter().copied().filter(|&n| sigma(n) == 3 * n).collect(),
        others: moves.iter().copied().filter(|n| n % built != 0).collect(),
        factorised: factorised(built),
        b_points: factor_sum(built) as u64,
        sigma_product: parts.join(" × "),
        sigma: sigma(built),
        ratios: stages.iter().map(|&n| format!("{:.2}", richness(n))).collect(),
        built,
        moves,
        board,
        stages,
        primes,
    })
}

/// The prime that raises σ(n)/n the most for its size.
fn most_enriching_prime(n: u64) -> u64 {
    let value = |prime: u64| (richness(n * prime) / richness(n)).ln() / (prime as f64).ln();
    divisors::primes().take(5).max_by(|&p, &q| value(p).total_cmp(&value(q))).unwrap_or(2)
}

impl Double {
    /// The number as it is built, one prime at a time.
    pub fn table(&self) -> Table {
        let stages = || self.stages.iter().copied();
        Table::new("factor-double", "Building a very bad first move, one prime at a time.")
            .column("pick", "n", stages())
            .column("primes", "In primes", stages().map(factorised))
            .column("sigma", "σ(n)", stages().map(sigma))
            .column("ratio", "R(n)", stages().map(richness))
            .column("b_points", "B’s points", stages().map(|n| sigma(n) - n))
    }
}

impl fmt::Display for Double {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = words::count(self.moves.len() as u64, "such move");
        write!(f, "{} = {} gives B {} points. ", self.built, self.factorised, self.b_points)?;
        write!(f, "The board of {} has {found}.", number(self.board))
    }
}
