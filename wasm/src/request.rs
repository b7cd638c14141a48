//! What the page asks, and what it is told. `templates/play/library.js` has the same types.

use std::collections::BTreeMap;
use std::fmt::Display;

use mathgames::limits::Limit;
use mathgames::play::Hint;
use mathgames::{Error, words};
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};

use crate::{factor, frogs, wythoff};

#[derive(Deserialize)]
pub struct Request {
    pub game: GameName,
    pub action: Action,
    pub fields: Fields,
    /// The moves so far, as a player would type them.
    pub moves: Vec<String>,
    /// In practice, the factors of the last pick that have been found, until all are.
    pub found: Option<Vec<u64>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameName {
    Factor,
    Frogs,
    Wythoff,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Show,
    /// A person's move.
    Move,
    /// The computer's move.
    Reply,
    Undo,
    Hint,
    Review,
    /// Judges a game that was pasted.
    Check,
}

/// The page's form fields by name, as they were typed. So no size passes through a float.
#[derive(Deserialize)]
pub struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn is_on(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    pub fn size(&self, name: &'static str, limit: Limit) -> Result<u64, Refusal> {
        limit.parse(self.text(name)).map_err(Refusal::beside(name))
    }

    pub fn choice<'a, T: Deserialize<'a>>(&self, name: &str) -> Result<T, Refusal> {
        T::deserialize(StrDeserializer::<serde_json::Error>::new(self.text(name)))
            .map_err(Refusal::new)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    View(View),
    Hint(Hint),
    Review(String),
    Checked(Checked),
    Refusal(Refusal),
}

/// All that the page draws.
#[derive(Serialize)]
pub struct View {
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

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Next {
    Person,
    Computer,
    Nobody,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Board {
    Factor(factor::Board),
    Frogs(frogs::Board),
    Wythoff(wythoff::Board),
}

#[derive(Serialize)]
pub struct Checked {
    verdict: mathgames::check::Verdict,
    text: String,
}

impl Checked {
    pub fn new(verdict: mathgames::check::Verdict, text: impl Display) -> Self {
        Self { verdict, text: text.to_string() }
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
