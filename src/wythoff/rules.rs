//! The rules, and who wins.

use std::fmt;

use serde::Serialize;

use super::{golden_multiple, oases::partner_by_digits};
use crate::{Error, Result, limits, words};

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
            (kittens, puppies) => Position { kittens, puppies }.to_string(),
        })
    }
}

/// The rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No animal is left.
    #[error("the game is over: no animal is left")]
    GameOver,
    /// The move takes nothing.
    #[error("a move must take at least one animal")]
    Nothing,
    /// The move takes different numbers from the two piles.
    #[error("taking from both piles needs the same number of each, not {0}")]
    Unequal(Move),
    /// The move takes more than a pile holds.
    #[error("there are not enough animals to take {0}: the piles hold {1}")]
    TooMany(Move, Position),
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        Self::Input(illegal.to_string())
    }
}

/// The two piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Position {
    kittens: u64,
    puppies: u64,
}

impl Position {
    /// Piles of up to 10^18 each.
    pub fn new(kittens: u64, puppies: u64) -> Result<Self> {
        Ok(Self { kittens: limits::PILE.check(kittens)?, puppies: limits::PILE.check(puppies)? })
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
        Box::new((0..self.move_count()).map(move |index| self.nth_move(index)))
    }

    /// The position after a move.
    pub fn play(self, take: Move) -> Result<Self, IllegalMove> {
        match take {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            Move { kittens: 0, puppies: 0 } => Err(IllegalMove::Nothing),
            Move { kittens: 1.., puppies: 1.. } if take.kittens != take.puppies => {
                Err(IllegalMove::Unequal(take))
            }
            _ if take.kittens > self.kittens || take.puppies > self.puppies => {
                Err(IllegalMove::TooMany(take, self))
            }
            _ => Ok(Self {
                kittens: self.kittens - take.kittens,
                puppies: self.puppies - take.puppies,
            }),
        }
    }

    /// Whether the player who left this position can force a win.
    pub fn is_oasis(self) -> bool {
        self.kittens.min(self.puppies) == golden_multiple(self.kittens.abs_diff(self.puppies))
    }

    /// Every move that leaves an oasis: at most one for kittens, one for puppies and one for
    /// both, in that order. From an oasis there is none.
    pub fn winning_moves(self) -> Vec<Move> {
        let Self { kittens, puppies } = self;
        let both = kittens.min(puppies).saturating_sub(golden_multiple(kittens.abs_diff(puppies)));
        let moves = [
            Move::new(kittens.saturating_sub(partner_by_digits(puppies)), 0),
            Move::new(0, puppies.saturating_sub(partner_by_digits(kittens))),
            Move::new(both, both),
        ];
        moves.into_iter().filter(|&take| take != Move::new(0, 0)).collect()
    }

    pub(super) fn move_count(self) -> u64 {
        self.kittens + self.puppies + self.kittens.min(self.puppies)
    }

    pub(super) fn nth_move(self, index: u64) -> Move {
        match index + 1 {
            n if n <= self.kittens => Move::new(n, 0),
            n if n <= self.kittens + self.puppies => Move::new(0, n - self.kittens),
            n => Move::new(n - self.kittens - self.puppies, n - self.kittens - self.puppies),
        }
    }
}

/// "7 kittens and 10 puppies".
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kittens = words::count(self.kittens, "kitten");
        f.pad(&format!("{kittens} and {}", words::count(self.puppies, "puppy")))
    }
}
