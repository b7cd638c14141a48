//! What can go wrong, in words that a student can act on.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use crate::text::words;

/// The result of anything here that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request was refused or could not be finished. Each prints as one line.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A size, move, option or file that cannot be used.
    #[error("{0}")]
    Input(String),
    /// A game meant for a paper breaks a rule.
    #[error("{0}")]
    IllegalGame(String),
    /// The solver met a limit or was cancelled. What it had proved by then still holds.
    #[error("stopped before the end: {0}")]
    Stopped(Bounds),
    /// A notebook's cell was interrupted during a search, which therefore found nothing.
    #[error("the search was interrupted")]
    Interrupted,
    /// Writing would replace someone's work in this file, so nothing was written.
    #[error("{} was edited or is not ours, so nothing was written", .0.display())]
    Conflict(PathBuf),
    /// The work failed through no fault of the request: a full disk, say.
    #[error("{0}")]
    Failed(String),
}

/// What a search has proved about the final margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bounds {
    /// A can force this margin.
    pub at_least: i64,
    /// B can hold A to this margin.
    pub at_most: i64,
    /// How many positions have been searched.
    pub nodes: u64,
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (words::number(self.at_least), words::number(self.at_most));
        write!(f, "the margin is at least {low} and at most {high}")
    }
}

#[cfg(feature = "papers")]
impl Error {
    pub(crate) fn writing(path: &std::path::Path, cause: &std::io::Error) -> Self {
        Self::Failed(format!("cannot write {}: {cause}", path.display()))
    }

    pub(crate) fn reading(path: &std::path::Path, cause: &std::io::Error) -> Self {
        Self::Input(format!("cannot read {}: {cause}", path.display()))
    }
}
