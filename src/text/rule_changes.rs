//! How a change of rule is named, in any game: by its flag, and in words.

use crate::text::words;

pub(crate) struct Change {
    flag: String,
    clause: String,
}

impl Change {
    pub fn new(flag: impl Into<String>, clause: impl Into<String>) -> Self {
        Self { flag: flag.into(), clause: clause.into() }
    }
}

pub(crate) fn flags(changes: impl Iterator<Item = Change>) -> String {
    changes.map(|change| change.flag).collect::<Vec<_>>().join(" ")
}

pub(crate) fn in_words(changes: impl Iterator<Item = Change>) -> String {
    let clauses = words::listing(changes.map(|change| change.clause), "and");
    if clauses.is_empty() { "the usual rules".to_owned() } else { clauses }
}
