//! The rules as a value, and the one move generator that serves play, search and check.
//!
//! # Adding a changed rule
//!
//! Follow `hop_any` and its getter `hops_any`, which reach every part. A rule may stop after step 3,
//! as `gaps` does, if the parts below refuse it.
//!
//! 1. Here: a field of [`Rules`], its setter and getter, and its flag and words in `changes`. Obey
//!    it in `obstacle`, and say in `keeps_the_formula` whether the fewest moves stay the same.
//! 2. If it forbids a move: an `Obstacle` and an [`IllegalMove`] here, which `locate` in `position.rs`
//!    pairs. If a move can then no longer be undone, `explore` in `row.rs` and `guide.rs` must
//!    know. If a move can go further than two squares, so must `movers` here, `locate`, the spare
//!    bits in `row.rs` and `search.rs`, and the distances in `src/check/frogs/description.rs`.
//! 3. Its flag, in `src/bin/mathgames/rules.rs`, or in `src/bin/shared/rules.rs` if it can be
//!    played. `report` takes those too, so then step 6 must follow the rule or refuse it.
//! 4. Checking, in `src/check/frogs/`: `NOTATION.rules` in `grammar.rs`, `changed_rules` in
//!    `mod.rs` (or refuse it there) and `Replay::new` in `replay.rs`, all in one order.
//! 5. Playing: the rules in brief in `src/bin/mathgames/play/boards.rs`; for the page, a tick box
//!    and its words in `templates/play/page.html`, and `rules` in `wasm/src/frogs.rs`. Or refuse it in
//!    `src/play/frogs.rs`.
//! 6. Worksheets: an option beside `hop_any` in `src/report/` and `src/bin/report/`, and its words
//!    in `templates/handouts/`.
//! 7. A test in `tests/games/changed_rules/frogs.rs`, and one for each other part that it reaches.
//!    Then `CHANGELOG.md`, `docs/rules.md`, and the pages of the manual on those parts.

use std::fmt;

use super::{Colour, Direction, Disc};
use crate::Error;
use crate::text::rule_changes::Changes;

/// The rules of a game. The default is the assignment's: one gap, hops over the other colour
/// only, and moves in either direction. A hop always passes over exactly one disc.
///
/// ```
/// use mathgames::frogs::{self, Rules};
///
/// let rules = Rules::new().gaps(2).hop_any(true);
/// assert_eq!(frogs::search_with(2, 2, rules)?.moves, 10);
/// assert_eq!(rules.to_string(), "--gaps 2 --hop-any");
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    gaps: u64,
    hop_any: bool,
    forward_only: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { gaps: 1, hop_any: false, forward_only: false }
    }
}

/// Why a disc within two squares of a gap may not go there.
pub(super) enum Obstacle {
    Backward,
    NothingToHop,
    SameColour,
}

impl Rules {
    /// The usual rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts this many empty squares between the colours, from 1 to 20.
    #[must_use]
    pub fn gaps(self, gaps: u64) -> Self {
        Self { gaps, ..self }
    }

    /// Whether a disc may hop over its own colour too.
    #[must_use]
    pub fn hop_any(self, hop_any: bool) -> Self {
        Self { hop_any, ..self }
    }

    /// Whether green may move only right, and blue only left.
    #[must_use]
    pub fn forward_only(self, forward_only: bool) -> Self {
        Self { forward_only, ..self }
    }

    /// The number of empty squares.
    pub fn gap_count(self) -> u64 {
        self.gaps
    }

    /// Whether a disc may hop over either colour.
    pub fn hops_any(self) -> bool {
        self.hop_any
    }

    /// Whether backward moves are forbidden.
    pub fn is_forward_only(self) -> bool {
        self.forward_only
    }

    /// Whether these are the assignment's rules.
    pub fn is_usual(self) -> bool {
        self == Self::new()
    }

    /// What is changed, for a sentence: "a disc hops over either colour".
    pub fn in_words(self) -> String {
        self.changes().in_words()
    }

    /// Whether the proof of [`fewest_moves`](super::fewest_moves) holds. Its solutions never go
    /// backward, so forbidding that changes nothing.
    pub(crate) fn keeps_the_formula(self) -> bool {
        self.gaps == 1 && !self.hop_any
    }

    /// The squares whose discs may move into `gap`, from left to right.
    /// `colour_on` gives `None` for an empty square, and for one past the end of the row.
    pub(super) fn movers(
        self,
        gap: usize,
        colour_on: impl Fn(usize) -> Option<Colour>,
    ) -> impl Iterator<Item = usize> {
        (gap.saturating_sub(2)..gap + 3).filter(move |&from| {
            colour_on(from).is_some() && self.obstacle(from, gap, &colour_on).is_none()
        })
    }

    /// What keeps the disc on `from` out of `gap`, which is one or two squares away.
    pub(super) fn obstacle(
        self,
        from: usize,
        gap: usize,
        colour_on: impl Fn(usize) -> Option<Colour>,
    ) -> Option<Obstacle> {
        let colour = colour_on(from)?;
        if self.forward_only && Direction::between(from, gap) != colour.forward() {
            return Some(Obstacle::Backward);
        }
        match colour_on(from.midpoint(gap)) {
            _ if from.abs_diff(gap) == 1 => None,
            None => Some(Obstacle::NothingToHop),
            Some(over) => (over == colour && !self.hop_any).then_some(Obstacle::SameColour),
        }
    }

    fn changes(self) -> Changes {
        let Self { gaps, hop_any, forward_only } = self;
        let mut changes = Changes::default();
        if gaps != 1 {
            changes.add(&format!("--gaps {gaps}"), &format!("there are {gaps} gaps"));
        }
        if hop_any {
            changes.add("--hop-any", "a disc hops over either colour");
        }
        if forward_only {
            changes.add("--forward-only", "no disc moves backward");
        }
        changes
    }
}

/// The flags that ask for these rules, as on a saved game's first line. The usual rules have none.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.changes().fmt(f)
    }
}

/// The rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The row has no such disc.
    #[error("there is no disc {0} in this game")]
    NoSuchDisc(Disc),
    /// The disc is more than two squares from the gap.
    #[error("{0} is too far from the empty square: a disc slides one square or hops two")]
    TooFar(Disc),
    /// The disc would hop over its own colour.
    #[error("{0} cannot hop over {1}: a disc hops only over the other colour")]
    SameColour(Disc, Disc),
    /// The disc would move backward, under rules that forbid it.
    #[error("{0} cannot move backward: in this game, discs move forward only")]
    Backward(Disc),
    /// The disc has a gap to go to on each side.
    #[error("{0} can move left or right here, so the move must say which")]
    TwoWays(Disc),
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        Self::Input(illegal.to_string())
    }
}
