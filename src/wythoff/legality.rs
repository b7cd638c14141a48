//! Making a move, and the ways in which one can break the rules.

use super::{Move, Position, Rules};
use crate::Error;

impl Position {
    /// The position after a move.
    pub fn play(self, take: Move) -> Result<Self, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.rules.allow(take)?;
        let too_many = || IllegalMove::TooMany(take, self);
        let kittens = self.kittens.checked_sub(take.kittens()).ok_or_else(too_many)?;
        let puppies = self.puppies.checked_sub(take.puppies()).ok_or_else(too_many)?;
        Ok(Self { kittens, puppies, ..self })
    }
}

impl Rules {
    /// Whether `take` is allowed, from piles that are large enough.
    fn allow(self, take: Move) -> Result<(), IllegalMove> {
        let (kittens, puppies) = (take.kittens(), take.puppies());
        let from_both = kittens > 0 && puppies > 0;
        match self.most {
            _ if kittens == 0 && puppies == 0 => Err(IllegalMove::Nothing),
            _ if from_both && self.one_pile => Err(IllegalMove::BothPiles(take)),
            _ if from_both && kittens.abs_diff(puppies) > self.differ_by => match self.differ_by {
                0 => Err(IllegalMove::Unequal(take)),
                allowed => Err(IllegalMove::TooUnequal(take, allowed)),
            },
            Some(most) if kittens.max(puppies) > most => Err(IllegalMove::OverTheMost(take, most)),
            _ => Ok(()),
        }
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
    /// The move takes from both piles, under rules that forbid it.
    #[error("in this game a move takes from one pile only, not {0}")]
    BothPiles(Move),
    /// The amounts from the two piles differ by more than the rules allow.
    #[error("the amounts from both piles may differ by up to {1}, which rules out {0}")]
    TooUnequal(Move, u64),
    /// The move takes more from a pile than the rules allow.
    #[error("in this game a move takes at most {1} from a pile, not {0}")]
    OverTheMost(Move, u64),
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        Self::Input(illegal.to_string())
    }
}
