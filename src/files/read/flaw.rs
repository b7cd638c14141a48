//! Cells that do not look as their text alone would, so that to read the text would mislead.

use std::fmt;

use super::dates::MADE_A_DATE;
use crate::text::words::quoted;

/// Stands before text that is struck out or raised. No reader takes it for part of a move.
pub const STROKE: char = '~';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "plain text has no looks"))]
pub enum FlawKind {
    /// It may be a move that was taken back, or a number that was crossed off the board.
    Struck,
    Raised,
    Date,
    /// It is left out of the rows.
    Hidden,
}

#[derive(Clone, Debug)]
pub struct Flaw {
    pub line: u64,
    /// "the cell B3".
    pub place: String,
    pub text: String,
    pub kind: FlawKind,
}

impl Flaw {
    /// Whether a reader that stopped at this line, for this reason, has stopped at the flaw. The
    /// cells of a sideways table are all read as if they were on its first line.
    pub fn is_the_cause(&self, line: Option<u64>, reason: &str) -> bool {
        let is_on_the_line = Some(self.line) == line;
        let is_told = |words: &str| Some(self.line) >= line && reason.contains(words);
        match self.kind {
            FlawKind::Struck | FlawKind::Raised => is_on_the_line || is_told("struck out"),
            FlawKind::Date => is_told(MADE_A_DATE) && is_told(&self.text),
            FlawKind::Hidden => false,
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.kind == FlawKind::Hidden
    }

    /// What is said of it in a game that reads.
    pub fn note(&self) -> Option<String> {
        self.is_hidden().then(|| format!("line {}: what is hidden is left out", self.line))
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (place, text) = (&self.place, quoted(self.text.replace(STROKE, "").trim()));
        match self.kind {
            FlawKind::Struck => write!(
                f,
                "{place}, {text}, has text that is struck out, which may or may not count; \
                 delete it, or take the stroke off"
            ),
            FlawKind::Raised => {
                write!(f, "{place} has a raised or lowered digit; write the number out")
            }
            FlawKind::Date => write!(f, "{place}, {text}, {MADE_A_DATE}"),
            FlawKind::Hidden => write!(
                f,
                "{place} has hidden text, {text}, and the game goes wrong without it; \
                 show it, or delete it"
            ),
        }
    }
}
