//! What the page is told. `templates/play/library.js` has the same types.

use std::fmt::Display;

use mathgames::Error;
use mathgames::check::{self, Verdict};
use mathgames::internal::check::one_of_several;
use mathgames::internal::play::Hint;
use mathgames::internal::words;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer<Board> {
    View(View<Board>),
    Hint(Hint),
    Review(String),
    Checked(Checked),
    Refusal(Refusal),
    /// Not the answer yet, but how far a proof has come.
    Proving {
        judged: usize,
        turns: usize,
        text: String,
        /// The review, should the proof be stopped now.
        so_far: String,
    },
}

impl<Board: Serialize> Answer<Board> {
    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }
}

/// All that the page draws.
#[derive(Serialize)]
pub struct View<Board> {
    pub moves: Vec<String>,
    pub found: Option<Vec<u64>>,
    pub next: Next,
    pub can_undo: bool,
    /// The moves since a person last had the turn, in words.
    pub news: String,
    pub status: String,
    pub saved: String,
    pub board: Board,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Next {
    Person,
    Computer,
    Nobody,
}

#[derive(Serialize)]
pub struct Checked {
    verdict: Verdict,
    text: String,
}

impl Checked {
    /// One game or several, with the gravest of their verdicts.
    pub fn of<G>(games: &[check::Checked<G>]) -> Self {
        let has = |verdict: &Verdict| games.iter().any(|game| game.verdict == *verdict);
        let grave = [Verdict::Unreadable, Verdict::Illegal, Verdict::Unfinished];
        let verdict = grave.into_iter().find(has).unwrap_or(Verdict::Finished);
        let told = (1..).zip(games).map(|(number, game)| match games.len() {
            1 => game.to_string(),
            _ => one_of_several(number, &game.to_string()),
        });
        Self { verdict, text: told.collect::<Vec<_>>().join("\n") }
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

/// Why a request changed nothing, and the field at fault, if there is one.
#[derive(Serialize)]
pub struct Refusal {
    field: Option<&'static str>,
    text: String,
}

impl Refusal {
    pub fn new(cause: impl Display) -> Self {
        Self { field: None, text: format!("{}.", words::capital(&cause.to_string())) }
    }

    pub fn beside(field: &'static str) -> impl Fn(Error) -> Self {
        move |error| Self { field: Some(field), ..Self::new(error) }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::new(error)
    }
}
