//! The rules as a value, and the moves that they allow.
//!
//! # Adding a changed rule
//!
//! Follow `most`. This game's changed rules are mapped and searched, but not played or checked.
//!
//! 1. Here: a field of [`Rules`], its setter, its flag and words in `changes`, and the moves that
//!    it allows in `moves`. An amount needs a limit in `src/limits/mod.rs`, which `checked` holds
//!    it to.
//! 2. `legality.rs`: the same moves in `allow`, and an `IllegalMove` if it forbids any. `map.rs`
//!    finds the oases from `moves`, so only a rule about who wins, such as `last_loses`, is obeyed
//!    there.
//! 3. Its flag, in `Takes` in `src/bin/mathgames/rules.rs`.
//! 4. `docs/rules.md`, and a test in `tests/games/changed_rules/wythoff.rs`.

use std::fmt;

use super::Move;
use crate::text::rule_changes::Changes;
use crate::text::words;
use crate::{Result, limits};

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
    pub(super) last_loses: bool,
    pub(super) differ_by: u64,
    pub(super) one_pile: bool,
    pub(super) most: Option<u64>,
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
        self.changes().in_words()
    }

    pub(super) fn checked(self) -> Result<Self> {
        limits::DIFFERENCE.check(self.differ_by)?;
        if let Some(most) = self.most {
            limits::MOST_TAKEN.check(most)?;
        }
        Ok(self)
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

    fn changes(self) -> Changes {
        let Self { last_loses, differ_by, one_pile, most } = self;
        let mut changes = Changes::default();
        if last_loses {
            changes.add("--last-loses", "whoever takes the last animal loses");
        }
        if differ_by > 0 {
            changes.add(
                &format!("--differ-by {differ_by}"),
                &format!("the amounts from both piles may differ by up to {differ_by}"),
            );
        }
        if one_pile {
            changes.add("--one-pile", "a move takes from one pile only");
        }
        if let Some(most) = most {
            changes.add(
                &format!("--most {most}"),
                &format!("a move takes at most {} from a pile", words::number(most)),
            );
        }
        changes
    }
}

/// The flags that ask for these rules. The usual rules have none.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.changes().fmt(f)
    }
}
