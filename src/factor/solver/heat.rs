//! Bounds on a lead that take no search of the position, only of its groups one by one.
//!
//! The open numbers fall into *groups*, such that no pick circles numbers of two groups. A coin is
//! a group of one. Each group has a *heat*, which is about its best gain, and a *risk*, which is
//! the most that it can cost to have the move. Neither is negative. A position has the highest heat
//! of its groups, and the sum of their risks. Then the mover's lead v obeys
//!
//! ```text
//! −risk ≤ v ≤ heat + risk.
//! ```
//!
//! The proof is by induction. Let play in a group leave `rest` of it, and let the other groups have
//! the heat h and the risk r. For the upper bound, every pick in the group must pass one of two tests.
//!
//! - After the pick the opponent leads by at least −rest.risk − r. So it is enough that
//!   (1) gain + rest.risk ≤ heat + risk.
//! - Or the opponent answers in the same group, and the two picks bring the mover `net`. The mover
//!   then adds at most max(rest.heat, h) + rest.risk + r. So it is enough that
//!   (2) net + rest.heat + rest.risk ≤ heat + risk, and net + rest.risk ≤ risk.
//!
//! For the lower bound, the mover picks in the hottest group. The opponent then leads by at most
//! max(rest.heat, heat) + rest.risk + r. So it is enough that, for some pick in the group,
//! (3) gain − max(rest.heat, heat) − rest.risk ≥ −risk.
//!
//! [`Heat::of_group`] takes the least risk that satisfies all three.

use super::range::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Heat {
    heat: i32,
    risk: i32,
}

/// A pick in a group, followed as far as a position whose heat is known.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// The pick's gain, less that of the opponent's answer if there is one.
    pub net: i32,
    pub is_answered: bool,
    pub rest: Heat,
}

impl Heat {
    pub fn of_coin(worth: i32) -> Self {
        Self { heat: worth, risk: 0 }
    }

    /// From the outcome of every pick in the group. At least one must be unanswered.
    pub fn of_group(outcomes: &[Outcome]) -> Self {
        // By (1) and (2), heat + risk is `most`.
        let (mut most, mut risk) = (0, 0);
        for &Outcome { net, is_answered, rest } in outcomes {
            if is_answered {
                most = most.max(net + rest.heat + rest.risk);
                risk = risk.max(net + rest.risk);
            } else {
                most = most.max(net + rest.risk);
            }
        }
        // That turns (3) into two lower limits on the risk.
        let needs = |&Outcome { net: gain, rest, .. }: &Outcome| {
            (rest.heat + rest.risk - gain).max((most + rest.risk - gain + 1) / 2)
        };
        let unanswered = outcomes.iter().filter(|outcome| !outcome.is_answered);
        risk = risk.max(unanswered.map(needs).min().expect("some pick is left unanswered"));
        Self { heat: (most - risk).max(0), risk }
    }

    pub fn beside(self, other: Self) -> Self {
        Self { heat: self.heat.max(other.heat), risk: self.risk + other.risk }
    }

    pub fn range(self) -> Range {
        Range { lower: -self.risk, upper: self.heat + self.risk }
    }

    /// The inverse of [`range`](Self::range), since a table keeps a heat as its range.
    pub fn from_range(range: Range) -> Self {
        Self { heat: range.upper + range.lower, risk: -range.lower }
    }
}
