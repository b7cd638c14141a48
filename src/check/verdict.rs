//! What the checker found, for people and for scripts.

use std::fmt;

use serde::Serialize;

use crate::{words, wythoff};

/// What a written game turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Legal, and played to the end.
    Finished,
    /// Legal so far.
    Unfinished,
    /// A move breaks a rule, or what is written beside it is untrue.
    Illegal,
    /// Something cannot be read without a guess.
    Unreadable,
}

/// The first thing that is wrong with a written game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FirstError {
    /// The move at fault, counted from 1. Only an illegal game has one.
    pub step: Option<u64>,
    /// The line, counted from 1, unless the whole text is at fault.
    pub line: Option<u64>,
    /// The cause, and what was possible instead.
    pub reason: String,
}

impl fmt::Display for FirstError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.step, self.line) {
            (Some(step), Some(line)) => write!(f, "step {step}, line {line}: {}", self.reason),
            (None, Some(line)) => write!(f, "line {line}: {}", self.reason),
            (_, None) => f.write_str(&self.reason),
        }
    }
}

/// A game that has been checked. It prints as a few sentences, and serializes as the JSON of
/// `mathgames … check --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Checked<G> {
    /// The verdict.
    pub verdict: Verdict,
    /// What is wrong, unless the game is legal.
    pub first_error: Option<FirstError>,
    pub(super) moves: usize,
    #[serde(flatten)]
    pub(super) tally: Tally,
    /// What leaves the verdict alone but is worth a look, such as a wrong total at the end.
    pub notes: Vec<String>,
    /// The legal moves before any error, reviewed.
    pub game: G,
    /// The score or the count, as a sentence.
    #[serde(skip)]
    pub(super) standing: String,
    /// Where a better move existed, as a sentence.
    #[serde(skip)]
    pub(super) hindsight: String,
}

/// Where the legal moves have led, in figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(super) enum Tally {
    Factor { a_points: u64, b_points: u64, margin: i64 },
    Frogs { hops: u64, slides: u64, minimum: u64 },
    Wythoff { left: wythoff::Position, winner: Option<u8> },
}

impl<G> fmt::Display for Checked<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { standing, hindsight, .. } = self;
        let moves = words::count(self.moves as u64, "move");
        match (&self.first_error, self.verdict) {
            (Some(error), Verdict::Illegal) => write!(f, "Illegal at {error}.")?,
            (Some(error), _) if error.line.is_some() => write!(f, "Unreadable at {error}.")?,
            (Some(error), _) => write!(f, "Unreadable: {error}.")?,
            (None, Verdict::Finished) => write!(f, "Legal and finished in {moves}. {standing}")?,
            (None, _) => write!(f, "Legal but unfinished after {moves}. {standing}")?,
        }
        if self.first_error.is_none() && self.moves > 0 {
            write!(f, "\n{hindsight}")?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\nNote: {note}."))
    }
}
