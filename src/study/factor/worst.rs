//! Which first move is the worst, and how few numbers must a skeptic check?
//!
//! A move n loses n(R − 2), where R = σ(n)/n is its richness. Each argument rules out whole
//! classes of numbers as too poor, and is used only on a board where it holds.

use std::fmt;

use serde::Serialize;

use super::arithmetic::{factorised, richness};
use super::verdict::{MOST_CASES, verdict};
use crate::divisors::{self, is_prime, prime_factors};
use crate::exhibit::Table;
use crate::factor::{self, Choice, first_gain};
use crate::text::words::number;
use crate::{Result, limits};

/// The worst first move, and the few numbers that could rival it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WorstFirst {
    /// The worst first moves.
    pub worst: Choice,
    /// Whether a short argument leaves few enough rivals to check by hand.
    pub proved: bool,
    board: u64,
    half: u64,
    loss: u64,
    factorised: String,
    /// A rival needs σ(n)/n to be at least this, which is rounded down to three places.
    ratio: f64,
    ratio_is_exact: bool,
    /// Whether that rules out the numbers with at most two primes, other than multiples of 6.
    by_sixes: bool,
    /// The rivals that are not multiples of 6, in that case.
    strays: Vec<u64>,
    /// What 6 times a larger prime loses.
    six_times_prime: i64,
    /// Such numbers in the upper half of the board, where there is a short proof.
    sixes: Vec<u64>,
    /// The longer argument, where it is needed and holds.
    by_twelves: Option<Twelves>,
    rivals: Vec<u64>,
}

/// Why only a multiple of 60 or 84 can be rich enough. It names the richest of each class.
#[derive(Clone, Debug, Serialize)]
struct Twelves {
    /// With four primes but no 3, if the board has room for one.
    no_three: Option<Richest>,
    /// With four primes and a single 2.
    one_two: Richest,
    /// A multiple of 12 without 5 or 7: its 2s and 3s, which fit in `room`, times 11.
    twos_and_threes: Richest,
    room: u64,
    /// Every choice of 2s and 3s that fits, and its richness.
    choices: Vec<u64>,
    richnesses: Vec<String>,
    /// The most that repeated primes can multiply to, beside 2 × 3 × 5 × 7.
    repeats: u64,
}

/// A number that is at least as rich as any of its class. It need not be on the board itself.
#[derive(Clone, Debug, Serialize)]
struct Richest {
    n: u64,
    factorised: String,
    /// Rounded up to two places.
    bound: f64,
}

impl Richest {
    fn new(n: u64, bound: f64) -> Self {
        Self { n, factorised: factorised(n), bound: (100.0 * bound).ceil() / 100.0 }
    }

    /// `least`, with each of `primes` repeated as often as the board has room for it alone.
    fn repeating(least: u64, primes: &[u64], board: u64) -> Option<Self> {
        let repeats = |prime: &u64| Some(prime.pow((board / least).checked_ilog(*prime)?));
        let n = least * primes.iter().map(repeats).product::<Option<u64>>()?;
        Some(Self::new(n, richness(n)))
    }
}

impl Twelves {
    /// From here on, a multiple of 12 has room for two primes above 7.
    const END: u64 = 12 * 11 * 11;

    /// The argument, if it shuts out every number poorer than `ratio`.
    fn new(board: u64, ratio: f64) -> Option<Self> {
        if board >= Self::END {
            return None;
        }
        let room = board / 11;
        let choices: Vec<u64> =
            (12..=room).step_by(12).filter(|&n| prime_factors(n).len() == 2).collect();
        let best = choices.iter().copied().max_by(|&a, &b| richness(a).total_cmp(&richness(b)))?;
        let argument = Self {
            no_three: Richest::repeating(2 * 5 * 7 * 11, &[2, 5, 7, 11], board),
            one_two: Richest::repeating(2 * 3 * 5 * 7, &[3, 5, 7], board)?,
            twos_and_threes: Richest::new(best, richness(11 * best)),
            richnesses: choices.iter().map(|&n| format!("{:.2}", richness(n))).collect(),
            repeats: board / (2 * 3 * 5 * 7),
            choices,
            room,
        };
        let classes =
            argument.no_three.iter().chain([&argument.one_two, &argument.twos_and_threes]);
        // The classes whose bounds are the same on every board all stay below 3.
        let richest = classes.map(|class| class.bound).fold(3.0, f64::max);
        (richest <= ratio).then_some(argument)
    }
}

/// Argues for the worst first move on a board up to 10^6.
///
/// ```
/// let found = mathgames::study::factor::worst_first(100)?;
/// assert!(found.proved);
/// assert_eq!(found.worst.moves, [96]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn worst_first(board: u64) -> Result<WorstFirst> {
    let simple = worst_by_sixes(board)?;
    let by_twelves = Twelves::new(board, simple.ratio).filter(|_| !simple.proved);
    let is_rival = |n: &u64| n.is_multiple_of(60) || n.is_multiple_of(84);
    let rivals: Vec<u64> = (board / 2 + 1..=board).filter(is_rival).take(MOST_CASES + 1).collect();
    if by_twelves.is_none() || rivals.len() > MOST_CASES {
        return Ok(simple);
    }
    Ok(WorstFirst { proved: true, by_sixes: false, by_twelves, rivals, ..simple })
}

/// The same with the shorter arguments only, for a text that tells no other.
pub(crate) fn worst_by_sixes(board: u64) -> Result<WorstFirst> {
    let worst = factor::opening(limits::BOARD.check(board)?)?.worst_first;
    let loss = (-worst.gain).max(0) as u64;
    let six_times_prime = -first_gain(6 * 5);
    // Without both 2 and 3, two primes keep σ(n)/n under 2 × 5/4, so the loss is under n/2.
    let by_sixes = 2 * loss >= board && -worst.gain > six_times_prime;
    let is_six_times_prime = |n: u64| n.is_multiple_of(6) && n > 18 && is_prime(n / 6);
    let is_rival = |&n: &u64| match n % 6 {
        _ if !by_sixes => !is_prime(n),
        0 => !is_six_times_prime(n),
        _ => prime_factors(n).len() > 2,
    };
    let rivals: Vec<u64> = (board / 2 + 1..=board).filter(is_rival).take(MOST_CASES + 1).collect();
    let proved = loss > 0 && rivals.len() <= MOST_CASES;
    let strays = rivals.iter().copied().filter(|n| n % 6 != 0).collect();
    let rivals = if proved { rivals } else { worst.moves.clone() };
    Ok(WorstFirst {
        factorised: factorised(worst.moves[0]),
        ratio: (2000 + 1000 * loss / board) as f64 / 1000.0,
        sixes: (board / 2 + 1..=board).filter(|&n| proved && is_six_times_prime(n)).collect(),
        ratio_is_exact: (1000 * loss).is_multiple_of(board),
        half: board / 2,
        by_twelves: None,
        rivals,
        strays,
        worst,
        loss,
        proved,
        board,
        by_sixes,
        six_times_prime,
    })
}

impl WorstFirst {
    /// The rivals that the proof leaves, or just the worst moves where there is no short proof.
    pub fn table(&self) -> Table {
        let what = if self.proved {
            "only candidates for the worst first move"
        } else {
            "worst first moves"
        };
        let rivals = || self.rivals.iter().copied();
        Table::new(
            format!("factor-worst-{}", self.board),
            format!("The {what} on the board of {}.", number(self.board)),
        )
        .column("pick", "A picks", rivals())
        .column("primes", "In primes", rivals().map(factorised))
        .column("b_points", "B’s points", rivals().map(|n| divisors::factor_sum(n) as u64))
        .column("gain", "Gain", rivals().map(first_gain))
        .signed()
    }
}

impl fmt::Display for WorstFirst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        verdict(f, "Worst first move", self.board, &self.worst, self.proved)
    }
}

#[cfg(test)]
mod tests {
    use super::{prime_factors, richness, worst_first};

    #[test]
    fn every_bound_that_the_paper_states_holds_for_its_whole_class() {
        let mut boards = 0;
        for board in 2..=1500 {
            let Some(argument) = worst_first(board).unwrap().by_twelves else { continue };
            boards += 1;
            for n in (2..=board).filter(|n| n % 60 != 0 && n % 84 != 0) {
                let bound = match prime_factors(n).len() {
                    5.. => 0.0,
                    _ if n % 2 == 1 => 2.41,
                    4 if n % 3 != 0 => argument.no_three.as_ref().unwrap().bound,
                    _ if n % 3 != 0 => 2.92,
                    4 if n % 4 != 0 => argument.one_two.bound,
                    _ if n % 4 != 0 => 2.82,
                    ..=2 => 3.0,
                    3 => argument.twos_and_threes.bound,
                    4 => 0.0,
                };
                assert!(richness(n) < bound, "{n} on the board of {board}");
            }
        }
        assert!(boards > 800, "{boards}");
        assert_eq!(worst_first(1000).unwrap().rivals.len(), 13);
    }
}
