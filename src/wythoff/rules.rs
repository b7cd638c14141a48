//! The rules as a value, and the ways in which a move can break them.

use std::fmt;

use super::{Move, Position};
use crate::text::rule_changes::{self, Change};
use crate::text::words;
use crate::{Error, Result, limits};

/// The rules of a game. The default is the assignment's, and the changes combine.
/// For any other rule, see [`map_by`](super::map_by).
///
/// ```
/// use mathgames::wythoff::{Position, Rules};
///
/// let rules = Rules::new().last_loses(true).most(3);
/// assert!(Position::with_rules(2, 2, rules)?.is_oasis());
/// assert_eq!(rules.to_string(), "--last-loses --most 3");
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    last_loses: bool,
    differ_by: u64,
    one_pile: bool,
    most: Option<u64>,
}

impl Rules {
    /// The usual rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the player who takes the last animal loses, so that (0, 0) is no oasis.
    #[must_use]
    pub fn last_loses(self, last_loses: bool) -> Self {
        Self { last_loses, ..self }
    }

    /// Lets the amounts taken from both piles differ by up to this much, from 0 to 2000.
    #[must_use]
    pub fn differ_by(self, differ_by: u64) -> Self {
        Self { differ_by, ..self }
    }

    /// Whether taking from both piles is forbidden.
    #[must_use]
    pub fn one_pile(self, one_pile: bool) -> Self {
        Self { one_pile, ..self }
    }

    /// Lets a move take at most this many from a pile, from 1 to 2000.
    #[must_use]
    pub fn most(self, most: u64) -> Self {
        Self { most: Some(most), ..self }
    }

    /// Whether these are the assignment's rules.
    pub fn is_usual(self) -> bool {
        self == Self::new()
    }

    /// What is changed, for a sentence: "whoever takes the last animal loses".
    pub fn in_words(self) -> String {
        rule_changes::in_words(self.changes())
    }

    pub(super) fn checked(self) -> Result<Self> {
        limits::DIFFERENCE.check(self.differ_by)?;
        self.most.map(|most| limits::MOST_TAKEN.check(most)).transpose()?;
        Ok(self)
    }

    pub(super) fn is_last_losing(self) -> bool {
        self.last_loses
    }

    /// Whether `take` is allowed, from piles that are large enough.
    pub(super) fn allow(self, take: Move) -> Result<(), IllegalMove> {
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

    /// Every move from these piles: kittens, then puppies, then both.
    pub(super) fn moves(self, kittens: u64, puppies: u64) -> impl Iterator<Item = Move> {
        let [kittens, puppies] = [kittens, puppies].map(|pile| pile.min(self.most.unwrap_or(pile)));
        let slack = self.differ_by;
        let most_with_puppies = if self.one_pile { 0 } else { kittens.min(puppies + slack) };
        let both = (1..=most_with_puppies).flat_map(move |k| {
            (k.saturating_sub(slack).max(1)..=puppies.min(k + slack)).map(move |p| Move::new(k, p))
        });
        let only_kittens = (1..=kittens).map(|k| Move::new(k, 0));
        only_kittens.chain((1..=puppies).map(|p| Move::new(0, p))).chain(both)
    }

    fn changes(self) -> impl Iterator<Item = Change> {
        let Self { last_loses, differ_by, one_pile, most } = self;
        let changes = [
            last_loses.then(|| Change::new("--last-loses", "whoever takes the last animal loses")),
            (differ_by > 0).then(|| {
                Change::new(
                    format!("--differ-by {differ_by}"),
                    format!("the amounts from both piles may differ by up to {differ_by}"),
                )
            }),
            one_pile.then(|| Change::new("--one-pile", "a move takes from one pile only")),
            most.map(|most| {
                Change::new(
                    format!("--most {most}"),
                    format!("a move takes at most {} from a pile", words::number(most)),
                )
            }),
        ];
        changes.into_iter().flatten()
    }
}

/// The flags that ask for these rules. The usual rules have none.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&rule_changes::flags(self.changes()))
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
