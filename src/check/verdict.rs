//! What the checker found, for people and for scripts.

use std::fmt;

use serde::Serialize;

use crate::text::words;
use crate::wythoff;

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

impl FirstError {
    pub(super) fn unread(line: Option<u64>, reason: String) -> Self {
        Self { step: None, line, reason }
    }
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

/// Why a replay cannot go on.
pub(super) enum Fault {
    /// The next move breaks a rule.
    Illegal(String),
    /// The last move was legal, but what is said of it is not so.
    Untrue(String),
    Unreadable(String),
}

impl Fault {
    pub fn into_reason(self) -> String {
        let (Self::Illegal(reason) | Self::Untrue(reason) | Self::Unreadable(reason)) = self;
        reason
    }
}

impl From<Fault> for crate::Error {
    fn from(fault: Fault) -> Self {
        Self::Input(fault.into_reason())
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
    /// The names of the first player and the second, if the text gives both.
    pub players: Vec<String>,
    /// The size and the rules that the game was checked with, in words.
    pub(super) setting: String,
    /// The legal moves before any error, as they were read.
    pub read_as: Vec<String>,
    /// The same moves, or their review.
    pub game: G,
    /// The score or the count, as a sentence.
    #[serde(skip)]
    pub(super) standing: String,
    /// Where a better move existed, if the moves have been reviewed.
    #[serde(skip)]
    pub(super) hindsight: Option<String>,
}

/// The legal moves of a game, and where they started.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played<P, M> {
    /// The position before the first move, which carries the sizes and the rules.
    pub start: P,
    /// The moves.
    pub moves: Vec<M>,
}

/// Where the legal moves have led, in figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(super) enum Tally {
    Factor { a_points: u64, b_points: u64, margin: i64 },
    Frogs { hops: u64, slides: u64, minimum: Option<u64> },
    Wythoff { left: wythoff::Position, winner: Option<u8> },
}

impl<G> Checked<G> {
    /// The same result, with something else in the place of its game.
    pub(super) fn with<H>(&self, game: H, hindsight: Option<String>) -> Checked<H> {
        Checked {
            verdict: self.verdict,
            first_error: self.first_error.clone(),
            moves: self.moves,
            tally: self.tally,
            notes: self.notes.clone(),
            players: self.players.clone(),
            setting: self.setting.clone(),
            read_as: self.read_as.clone(),
            game,
            standing: self.standing.clone(),
            hindsight,
        }
    }
}

/// The same result, for a caller that has no use for the moves or their review.
pub fn without_the_game<G>(checked: &Checked<G>) -> Checked<()> {
    checked.with((), None)
}

/// The score or the count, as a sentence.
pub fn standing<G>(checked: &Checked<G>) -> &str {
    &checked.standing
}

impl<G> fmt::Display for Checked<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { standing, setting, .. } = self;
        let moves = words::count(self.moves as u64, "move");
        match (&self.first_error, self.verdict) {
            (Some(error), Verdict::Illegal) => write!(f, "Illegal at {error}.")?,
            (Some(error), _) if error.line.is_some() => write!(f, "Unreadable at {error}.")?,
            (Some(error), _) => write!(f, "Unreadable: {error}.")?,
            (None, Verdict::Finished) => write!(f, "Legal and finished in {moves}. {standing}")?,
            (None, _) => write!(f, "Legal but unfinished after {moves}. {standing}")?,
        }
        if !self.read_as.is_empty() {
            if let Some(hindsight) = &self.hindsight
                && self.first_error.is_none()
            {
                write!(f, "\n{hindsight}")?;
            }
            let extent = if self.first_error.is_some() { " up to there" } else { "" };
            let moves = words::first_of(&self.read_as, 500);
            write!(f, "\nThe moves as read{extent} ({setting}): {moves}")?;
        }
        for note in &self.notes {
            write!(f, "\nNote: {note}.")?;
        }
        Ok(())
    }
}

/// What is printed of one game among several, under a heading that reads back.
pub fn one_of_several(number: usize, verdict: &str) -> String {
    let gap = if number > 1 { "\n" } else { "" };
    format!("{gap}Game {number}\n{verdict}")
}
