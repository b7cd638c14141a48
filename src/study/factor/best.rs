//! How could a skeptic be convinced of the best first move, and of the best reply?
//!
//! Each finding holds the numbers for a short proof, and says whether that proof works on its
//! board. Where it does not, only the search settles the matter.

use std::fmt;

use serde::Serialize;

use super::arithmetic::factorised;
use super::verdict::{MOST_CASES, verdict};
use crate::divisors::{self, is_prime, largest_prime, prime_factors};
use crate::exhibit::Table;
use crate::factor::{self, Choice, first_gain};
use crate::text::words::{self, number};
use crate::{Result, limits};

/// The largest prime, against a ceiling on what any composite number can gain.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BestFirst {
    /// The best first moves.
    pub best: Choice,
    /// No composite number gains more than this: N − √N − 1, rounded down.
    pub ceiling: i64,
    /// Whether the largest prime beats the ceiling.
    pub proved: bool,
    board: u64,
    /// How many numbers lie above the largest prime.
    above: u64,
    /// The last prime to try as a factor, to show that the best move is prime.
    last_trial: Option<u64>,
}

/// Argues for the best first move on a board up to 10^6.
///
/// ```
/// let first = mathgames::study::factor::best_first(100)?;
/// assert_eq!(first.best.moves, [97]);
/// assert!(first.best.gain > first.ceiling);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn best_first(board: u64) -> Result<BestFirst> {
    let best = factor::opening(limits::BOARD.check(board)?)?.best_first;
    let ceiling = board as i64 - ((board - 1).isqrt() + 1) as i64 - 1;
    Ok(BestFirst {
        proved: best.gain > ceiling,
        last_trial: largest_prime(best.moves[0].isqrt()),
        above: board - best.moves[0],
        best,
        ceiling,
        board,
    })
}

impl fmt::Display for BestFirst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        verdict(f, "Best first move", self.board, &self.best, self.proved)?;
        write!(f, " No composite number gains more than {}.", number(self.ceiling))
    }
}

/// The best reply, and the few numbers that could rival it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BestReply {
    /// The best replies, or `None` where the best first move ends the game.
    pub reply: Option<Choice>,
    /// Whether a short argument leaves few enough rivals to check by hand.
    pub proved: bool,
    board: u64,
    first: u64,
    factorised: Vec<String>,
    /// The largest square of a prime, and its gain.
    square: u64,
    square_gain: u64,
    /// Whether the rivals are the largest member of each family of numbers with one least prime.
    /// If not, they are all the composite numbers above `hopeless`.
    by_families: bool,
    /// Up to here, n − 2√n is no more than the best gain.
    hopeless: u64,
    hopeless_bound: String,
    /// The leader of each family, and its ceiling, where the proof goes by families.
    leaders: Vec<u64>,
    ceilings: Vec<i64>,
    #[serde(skip)]
    rivals: Vec<u64>,
}

/// Argues for the best reply on a board up to 10^6.
///
/// ```
/// let found = mathgames::study::factor::best_reply(100)?;
/// assert!(found.proved);
/// assert_eq!(found.reply.unwrap().moves, [91, 95]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn best_reply(board: u64) -> Result<BestReply> {
    const MOST_FAMILIES: usize = 6;
    let opening = factor::opening(limits::BOARD.check(board)?)?;
    let reply = opening.best_reply;
    let (moves, gain) = match &reply {
        Some(reply) => (reply.moves.clone(), reply.gain),
        None => (Vec::new(), 0),
    };
    let root = largest_prime(board.isqrt()).unwrap_or(0);
    let families: Vec<u64> = divisors::primes().take_while(|&prime| prime <= root).collect();
    let by_families = families.len() <= MOST_FAMILIES;
    let below_the_best = |&n: &u64| n.saturating_sub(gain as u64).pow(2) <= 4 * n;
    let hopeless = (1..=board).rev().find(below_the_best).unwrap_or(0);

    let mut rivals: Vec<u64> = if by_families {
        let largest =
            |q: u64| (q + 1..=board / q).rev().map(|k| q * k).find(|&n| least_prime(n) == q);
        families.into_iter().filter_map(largest).collect()
    } else {
        (hopeless + 1..=board).filter(|&n| !is_prime(n) && n != root * root).collect()
    };
    // A family's ceiling proves nothing if it lies above the best gain.
    let proved =
        rivals.len() <= MOST_CASES && rivals.iter().all(|&n| !by_families || ceiling(n) <= gain);
    let leaders = if by_families { rivals.clone() } else { Vec::new() };
    if root > 0 {
        rivals.push(root * root);
    }
    Ok(BestReply {
        factorised: moves.iter().map(|&n| factorised(n)).collect(),
        rivals: if proved { rivals } else { moves },
        ceilings: leaders.iter().copied().map(ceiling).collect(),
        leaders,
        first: opening.best_first.moves[0],
        square: root * root,
        square_gain: root * root - root,
        reply,
        proved,
        board,
        by_families,
        hopeless_bound: format!("{:.2}", hopeless as f64 - 2.0 * (hopeless as f64).sqrt()),
        hopeless,
    })
}

fn least_prime(n: u64) -> u64 {
    prime_factors(n).first().map_or(n, |&(prime, _)| prime)
}

/// The two factors that a composite reply is sure to give away, or the one of a prime's square.
fn surely_given(n: u64) -> Vec<u64> {
    let mut factors = vec![least_prime(n), n / least_prime(n)];
    factors.dedup();
    factors
}

fn ceiling(n: u64) -> i64 {
    (n - surely_given(n).iter().sum::<u64>()) as i64
}

impl BestReply {
    /// The rivals that the proof leaves, or just the best replies where there is no short proof.
    pub fn table(&self) -> Table {
        let board = number(self.board);
        let rivals = || self.rivals.iter().copied();
        let caption = match (self.proved, self.by_families) {
            (true, true) => format!(
                "The leader of each family on the board of {board}, and the largest square of a prime."
            ),
            (true, false) => {
                format!("The only candidates for the best reply on the board of {board}.")
            }
            (false, _) => format!("The best replies on the board of {board}."),
        };
        Table::new(format!("factor-replies-{}", self.board), caption)
            .column("pick", "B picks", rivals())
            .column("least_prime", "Least prime", rivals().map(least_prime))
            .column("gives", "Gives at least", rivals().map(|n| words::numbers(&surely_given(n))))
            .column("ceiling", "Ceiling", rivals().map(ceiling))
            .column("gain", "True gain", rivals().map(|n| first_gain(n) + 1))
    }
}

impl fmt::Display for BestReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reply {
            Some(reply) => verdict(f, "Best reply", self.board, reply, self.proved),
            None => write!(f, "On the board of {} the first move ends the game.", self.board),
        }
    }
}
