//! The rules as a value, and the ways in which a pick can break them.
//!
//! # Adding a changed rule
//!
//! Follow `lose_turn`, which reaches every part. A rule may stop after step 3, as `without` does,
//! if the parts below refuse it.
//!
//! 1. Here: a field of [`Rules`], its setter and getter, its flag and words in `changes`, and an
//!    [`IllegalMove`] if it forbids a pick.
//! 2. `position.rs`: obey it in `turn`, `legal_moves` and `factors_in_play`. The searches in
//!    `solver/` and `lookahead.rs` make their own moves, and `book.rs` holds the usual game only.
//! 3. Its flag, in `src/bin/mathgames/rules.rs`, or in `src/bin/shared/rules.rs` if it can be
//!    played. `report` takes those too, so then step 6 must follow the rule or refuse it.
//! 4. Checking, in `src/check/factor/`: `NOTATION.rules` in `grammar.rs`, `changed_rules` in
//!    `mod.rs` (or refuse it there) and `Replay::new` in `replay.rs`, all in one order.
//! 5. Playing: the rules in brief in `src/bin/mathgames/play/boards.rs`; for the page, a tick box
//!    and its words in `templates/play/page.html`, and `rules` in `wasm/src/factor.rs`.
//! 6. Worksheets: an option beside `lose_turn` in `src/report/` and `src/bin/report/`, and its
//!    words in `templates/handouts/`.
//! 7. A test in `tests/games/changed_rules/factor.rs`, and one for each other part that it reaches.
//!    Then `CHANGELOG.md`, `docs/rules.md`, and the pages of the manual on those parts.

use std::fmt;

use crate::Error;
use crate::divisors::proper_factors;
use crate::text::rule_changes::Changes;
use crate::text::words;

/// A move is the number that a player picks.
pub type Move = u64;

/// The rules of a game. The default is the assignment's.
///
/// ```
/// use mathgames::factor::{Position, Rules};
///
/// let start = Position::with_rules(25, Rules::new().without([1]).lose_turn(true))?;
/// assert!(start.play(23)?.turns()[0].is_lost());
/// assert_eq!(start.rules().to_string(), "--without 1 --lose-turn");
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Ascending, and each once.
    without: Vec<u64>,
    lose_turn: bool,
}

impl Rules {
    /// The usual rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Leaves these numbers off the board, so that no one picks or scores them.
    #[must_use]
    pub fn without(mut self, numbers: impl IntoIterator<Item = u64>) -> Self {
        self.without.extend(numbers);
        self.without.sort_unstable();
        self.without.dedup();
        self
    }

    /// Whether a pick with no open factor loses the turn, instead of being refused. It counts as
    /// a slip: the computer never makes one, and advice says that it assumes that no one will.
    #[must_use]
    pub fn lose_turn(self, lose_turn: bool) -> Self {
        Self { lose_turn, ..self }
    }

    /// The numbers that are left off the board, ascending.
    pub fn left_off(&self) -> &[u64] {
        &self.without
    }

    /// Whether a pick with no open factor loses the turn.
    pub fn loses_turn(&self) -> bool {
        self.lose_turn
    }

    /// Whether these are the assignment's rules.
    pub fn is_usual(&self) -> bool {
        *self == Self::new()
    }

    /// What is changed, for a sentence: "1 and 7 are left off the board".
    pub fn in_words(&self) -> String {
        self.changes().in_words()
    }

    pub(super) fn leaves_off(&self, n: u64) -> bool {
        self.without.binary_search(&n).is_ok()
    }

    fn changes(&self) -> Changes {
        let Self { without, lose_turn } = self;
        let mut changes = Changes::default();
        if !without.is_empty() {
            let verb = if without.len() == 1 { "is" } else { "are" };
            changes.add(
                &format!("--without {}", words::commas(without).replace(' ', "")),
                &format!("{} {verb} left off the board", words::numbers(without)),
            );
        }
        if *lose_turn {
            changes.add("--lose-turn", "a pick with no open factor loses the turn");
        }
        changes
    }
}

/// A claim as a sentence. Our searches leave out passes, though one can pay, so under rules that
/// allow them a claim must say so.
pub(super) fn assuming(no_pass: bool, claim: &str) -> String {
    match no_pass {
        true => format!("If no one passes on purpose, {claim}."),
        false => format!("{}.", words::capital(claim)),
    }
}

/// The flags that ask for these rules, as on a saved game's first line. The usual rules have none.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.changes().fmt(f)
    }
}

/// The rule that a pick breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No number has an open factor.
    #[error("the game is over: no number has an open factor left")]
    GameOver,
    /// The pick is not on the board.
    #[error("{pick} is not on the board, which runs from 1 to {board}")]
    OffBoard {
        /// The number picked.
        pick: Move,
        /// The largest number on the board.
        board: u64,
    },
    /// The pick has been circled.
    #[error("{0} is already circled")]
    Circled(Move),
    /// The pick would give the other player nothing.
    #[error("a pick must have an open factor, and {}", no_factor_of(*.0))]
    NoOpenFactor(Move),
    /// The rules leave the pick off the board.
    #[error("{0} is left off the board")]
    LeftOff(Move),
    /// The pick would give the other player nothing, on a board that lacks some of its factors.
    #[error("a pick must have an open factor, and those of {0} are circled or left off the board")]
    FactorsLeftOff(Move),
}

fn no_factor_of(pick: Move) -> String {
    match proper_factors(pick).as_slice() {
        [] => format!("{pick} has no proper factor at all"),
        [_] => format!("{pick} has none: 1 is already circled"),
        all => format!("{pick} has none: {} are already circled", words::numbers(all)),
    }
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        Self::Input(illegal.to_string())
    }
}
