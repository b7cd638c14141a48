//! The piles, and the moves from them.

use std::fmt;

use serde::Serialize;

use super::take::animals;
use super::{Move, Rules};
use crate::{Result, limits};

/// The two piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Position {
    pub(super) kittens: u64,
    pub(super) puppies: u64,
    #[serde(skip)]
    pub(super) rules: Rules,
}

impl Position {
    /// Piles of up to 10^18 each.
    pub fn new(kittens: u64, puppies: u64) -> Result<Self> {
        Self::with_rules(kittens, puppies, Rules::new())
    }

    /// Piles under changed rules. Who wins is then found by search, so each is at most 2000.
    pub fn with_rules(kittens: u64, puppies: u64, rules: Rules) -> Result<Self> {
        let pile = if rules.is_usual() { limits::PILE } else { limits::SEARCH_PILE };
        let (kittens, puppies) = (pile.check(kittens)?, pile.check(puppies)?);
        Ok(Self { kittens, puppies, rules: rules.checked()? })
    }

    /// The rules of this game.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The kittens left.
    pub fn kittens(self) -> u64 {
        self.kittens
    }

    /// The puppies left.
    pub fn puppies(self) -> u64 {
        self.puppies
    }

    /// Whether both piles are empty.
    pub fn is_over(self) -> bool {
        self.kittens == 0 && self.puppies == 0
    }

    /// Every legal move: kittens, then puppies, then both. They are made one at a time, since
    /// there can be 3 × 10^18 of them.
    pub fn legal_moves(self) -> Box<dyn Iterator<Item = Move>> {
        Box::new(self.rules.moves(self.kittens, self.puppies))
    }
}

/// "7 kittens and 10 puppies".
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&animals(self.kittens, self.puppies))
    }
}
