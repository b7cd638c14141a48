//! What the page asks. `templates/play/library.js` has the same types.

use std::collections::BTreeMap;

use mathgames::check::{Size, Written};
use mathgames::internal::limits::Limit;
use serde::Deserialize;
use serde::de::value::StrDeserializer;

use crate::answer::Refusal;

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
    /// A review that goes on until every turn is judged.
    Prove,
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

    /// Reads the pasted games. A fault in the settings' size matters only if they state none.
    pub fn read_pasted<S, T>(
        &self,
        size: Result<S, Refusal>,
        read: impl Fn(&Written, Size<S>) -> Vec<mathgames::Result<T>>,
    ) -> Result<Vec<T>, Refusal> {
        let written = Written::from_text(self.text("text"));
        let all = |size| read(&written, size).into_iter().collect::<mathgames::Result<_>>();
        match size {
            Ok(size) => Ok(all(Size::StatedOr(size))?),
            Err(fault) => all(Size::Stated).map_err(|_| fault),
        }
    }
}
