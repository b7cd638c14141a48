//! A limit, and how a number is read and held to it.

use std::fmt;

use crate::text::numerals::whole_number;
use crate::text::words;
use crate::{Error, Result};

/// The smallest and largest value allowed for one size. Later releases may allow more.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    what: &'static str,
    min: u64,
    max: u64,
}

pub(super) const fn limit(what: &'static str, min: u64, max: u64) -> Limit {
    Limit { what, min, max }
}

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

#[cfg(test)]
mod tests {
    use crate::limits::PILE;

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
