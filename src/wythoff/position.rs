//! The piles, the moves from them, and who wins.

use std::fmt;

use serde::Serialize;

use super::oases::partner_by_digits;
use super::{IllegalMove, Map, Rules, golden_multiple};
use crate::text::words;
use crate::{Result, limits};

/// What a player takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move {
    kittens: u64,
    puppies: u64,
}

impl Move {
    /// Taking these animals. Whether that is allowed is for [`Position::play`] to say.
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

fn animals(kittens: u64, puppies: u64) -> String {
    format!("{} and {}", words::count(kittens, "kitten"), words::count(puppies, "puppy"))
}

/// The two piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Position {
    kittens: u64,
    puppies: u64,
    #[serde(skip)]
    rules: Rules,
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

    /// The position after a move.
    pub fn play(self, take: Move) -> Result<Self, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.rules.allow(take)?;
        let left =
            self.kittens.checked_sub(take.kittens).zip(self.puppies.checked_sub(take.puppies));
        let (kittens, puppies) = left.ok_or(IllegalMove::TooMany(take, self))?;
        Ok(Self { kittens, puppies, ..self })
    }

    /// Whether the player who left this position can force a win. Under changed rules each call
    /// is a search: to ask about many positions, make a [`map`](super::map).
    pub fn is_oasis(self) -> bool {
        if !self.rules.is_usual() {
            return Map::below(self).is_oasis(self.kittens, self.puppies);
        }
        self.kittens.min(self.puppies) == golden_multiple(self.kittens.abs_diff(self.puppies))
    }

    /// Every move that leaves an oasis: kittens, then puppies, then both. Under the usual rules
    /// there is at most one of each kind. From an oasis there is none.
    pub fn winning_moves(self) -> Vec<Move> {
        let Self { kittens, puppies, rules } = self;
        if !rules.is_usual() {
            let map = Map::below(self);
            let wins = |take: &Move| map.is_oasis(kittens - take.kittens, puppies - take.puppies);
            return self.legal_moves().filter(wins).collect();
        }
        let both = kittens.min(puppies).saturating_sub(golden_multiple(kittens.abs_diff(puppies)));
        let moves = [
            Move::new(kittens.saturating_sub(partner_by_digits(puppies)), 0),
            Move::new(0, puppies.saturating_sub(partner_by_digits(kittens))),
            Move::new(both, both),
        ];
        moves.into_iter().filter(|&take| take != Move::new(0, 0)).collect()
    }
}

/// "7 kittens and 10 puppies".
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&animals(self.kittens, self.puppies))
    }
}
