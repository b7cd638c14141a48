//! How the changed rules of any game are named: by their flags, and in words.

use std::fmt;

use crate::text::words;

/// It prints as the flags, as on a saved game's first line. The usual rules have none.
#[derive(Default)]
pub struct Changes {
    flags: Vec<String>,
    clauses: Vec<String>,
}

impl Changes {
    pub fn add(&mut self, flag: &str, clause: &str) {
        self.flags.push(flag.to_owned());
        self.clauses.push(clause.to_owned());
    }

    pub fn in_words(self) -> String {
        if self.clauses.is_empty() {
            return "the usual rules".to_owned();
        }
        words::listing(self.clauses, "and")
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.flags.join(" "))
    }
}
