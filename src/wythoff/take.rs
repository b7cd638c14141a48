//! A move: what is taken from each pile.

use std::fmt;

use serde::Serialize;

use crate::text::words;

/// What a player takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move {
    kittens: u64,
    puppies: u64,
}

impl Move {
    /// Taking these animals. Whether that is allowed is for [`play`](super::Position::play) to say.
    pub fn new(kittens: u64, puppies: u64) -> Self {
        Self { kittens, puppies }
    }

    /// The kittens taken.
    pub fn kittens(self) -> u64 {
        self.kittens
    }

    /// The puppies taken.
    pub fn puppies(self) -> u64 {
        self.puppies
    }
}

/// "1 kitten", "6 puppies", "3 of each".
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.kittens, self.puppies) {
            (kittens, 0) => words::count(kittens, "kitten"),
            (0, puppies) => words::count(puppies, "puppy"),
            (kittens, puppies) if kittens == puppies => {
                format!("{} of each", words::number(kittens))
            }
            (kittens, puppies) => animals(kittens, puppies),
        })
    }
}

pub(super) fn animals(kittens: u64, puppies: u64) -> String {
    format!("{} and {}", words::count(kittens, "kitten"), words::count(puppies, "puppy"))
}
