//! Every size has a limit. Past it, a request is refused at once.
//!
//! ```
//! use mathgames::limits;
//!
//! assert_eq!(limits::OPENING_BOARD.parse("10^6")?, 1_000_000);
//! assert!(limits::SOLVE_BOARD.check(1000).is_err());
//! # Ok::<(), mathgames::Error>(())
//! ```

use std::fmt;

use crate::{Error, Result, words};

/// The smallest and largest value allowed for one size. Later releases may allow more.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    what: &'static str,
    min: u64,
    max: u64,
}

const fn limit(what: &'static str, min: u64, max: u64) -> Limit {
    Limit { what, min, max }
}

/// The board, for the best and worst first moves and the best reply.
pub const OPENING_BOARD: Limit = limit("the board", 2, 10_u64.pow(18));
/// The board, for the stream of all first moves.
pub const TABLE_BOARD: Limit = limit("the board", 2, 10_u64.pow(9));
/// The board, for a position, a chart or a paper.
pub const BOARD: Limit = limit("the board", 2, 10_u64.pow(6));
/// The board, for a game that is played against the computer, checked or reviewed.
pub const PLAY_BOARD: Limit = limit("the board", 2, 1000);
/// The board, for perfect play.
pub const SOLVE_BOARD: Limit = limit("the board for perfect play", 2, 128);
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
pub const PILE: Limit = limit("a pile", 0, 10_u64.pow(18));
/// A pile on the play page, which draws every animal.
#[doc(hidden)]
pub const PAGE_PILE: Limit = limit("a pile on this page", 0, 100);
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

impl Limit {
    /// The largest value allowed.
    pub const fn max(self) -> u64 {
        self.max
    }

    /// Returns `value` if it is allowed, and otherwise an error that names the limit.
    pub fn check(self, value: u64) -> Result<u64> {
        if (self.min..=self.max).contains(&value) { Ok(value) } else { Err(self.refuse(value)) }
    }

    /// Reads `1000000`, `1,000,000`, `1_000_000`, `1e6` or `10^6`, and checks it.
    pub fn parse(self, text: &str) -> Result<u64> {
        let text = text.trim();
        match whole_number(text.strip_prefix('-').unwrap_or(text)) {
            None => Err(Error::Input(format!(
                "{} is not a whole number; {} must be from {self}",
                words::quoted(text),
                self.what
            ))),
            Some(value) => match u64::try_from(value) {
                Ok(value) if !text.starts_with('-') => self.check(value),
                _ => Err(self.refuse(text)),
            },
        }
    }

    fn refuse(self, value: impl fmt::Display) -> Error {
        Error::Input(format!("{} must be from {self}, not {value}", self.what))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.max.ilog10() {
            power @ 6.. if self.max == 10_u64.pow(power) => write!(f, "{} to 10^{power}", self.min),
            _ => write!(f, "{} to {}", self.min, self.max),
        }
    }
}

/// Saturates instead of wrapping, so that a huge number is refused for its size.
fn whole_number(text: &str) -> Option<u128> {
    let exponent = |text: &str| digits(text).map(|n| u32::try_from(n).unwrap_or(u32::MAX));
    if let Some((base, power)) = text.split_once('^') {
        return Some(digits(base)?.saturating_pow(exponent(power)?));
    }
    if let Some((mantissa, power)) = text.split_once(['e', 'E']) {
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let zeros = exponent(power.strip_prefix('+').unwrap_or(power))?
            .checked_sub(u32::try_from(fraction.len()).ok()?)?;
        let significand = digits(&format!("{whole}{fraction}"))?;
        return Some(significand.saturating_mul(10_u128.saturating_pow(zeros)));
    }
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let in_threes = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    digits(&groups.concat()).filter(|_| in_threes)
}

fn digits(text: &str) -> Option<u128> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u128::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_million() {
        for text in ["1000000", "1,000,000", "1_000_000", "1e6", "1E+6", "0.1e7", "10^6", " 100^3 "]
        {
            assert_eq!(PILE.parse(text).unwrap(), 1_000_000, "{text}");
        }
    }

    #[test]
    fn misspelt_numbers_are_named() {
        for text in ["", "ten", "25,100,1000", "1,00", "2.5", "1.25e1", "1e", "^3", "1e-3", "٣"] {
            let message = PILE.parse(text).unwrap_err().to_string();
            assert!(message.contains("is not a whole number"), "{text}: {message}");
        }
    }

    #[test]
    fn huge_and_negative_numbers_meet_the_limit() {
        let nines = "9".repeat(60);
        for text in ["-1", "1e19", "2^64", "10^99999999999", "1000000000000000001", &nines] {
            let message = PILE.parse(text).unwrap_err().to_string();
            assert!(message.contains("must be from 0 to 10^18, not"), "{text}: {message}");
        }
    }
}
