//! Which first moves tie, and which give B twice A's points?

use std::fmt;

use serde::Serialize;

use super::{factorised, richness, sigma};
use crate::divisors::{self, factor_sum, is_prime, prime_factors, proper_factors};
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
pub fn double(board: u64) -> Result<Double> {
    let moves = factor::giving_at_least(2, limits::BOARD.check(board)?)?;
    let (mut built, mut stages) = (1, Vec::new());
    while sigma(built) < 3 * built {
        // The prime that raises σ(n)/n the most for its size.
        let value =
            |prime: u64| (richness(built * prime) / richness(built)).ln() / (prime as f64).ln();
        built *=
            divisors::primes().take(5).max_by(|&p, &q| value(p).total_cmp(&value(q))).unwrap_or(2);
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
        primes: stages
            .iter()
            .zip([&1].into_iter().chain(&stages))
            .map(|(n, last)| n / last)
            .collect(),
        ratios: stages.iter().map(|&n| format!("{:.2}", richness(n))).collect(),
        built,
        moves,
        board,
        stages,
    })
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
