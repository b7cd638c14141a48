//! Where a node was written, and what is said about it.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Arc;

use crate::Error;

/// Who wrote a text, which decides how it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Voice {
    /// Nothing that an author writes is live, and a likely slip gets a warning.
    #[default]
    Author,
    /// In a template, HTML is meant, and `\[` is an escaped bracket.
    Template,
    /// What a cell showed.
    Program,
}

/// One text: a file, a notebook's cell, or a section inside a paper file.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// Such as "mine.md", or "mine.ipynb, cell 3".
    pub name: String,
    /// How many lines of the file stand before the text's first.
    pub lines_before: usize,
    /// Words to start each message with, where the file holds several texts.
    pub within: String,
    pub voice: Voice,
}

impl Origin {
    pub fn file(path: &Path) -> Self {
        Self { name: path.display().to_string(), ..Self::default() }
    }
}

/// A line of a text. It prints as the start of a message.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub origin: Arc<Origin>,
    /// From 1. Line 0 stands for the text as a whole.
    pub line: usize,
}

impl Place {
    pub fn new(origin: Origin) -> Self {
        Self { origin: Arc::new(origin), line: 0 }
    }

    /// Another line of the same text.
    pub fn at(&self, line: usize) -> Self {
        Self { origin: self.origin.clone(), line }
    }

    pub fn voice(&self) -> Voice {
        self.origin.voice
    }

    pub fn error(&self, what: impl Display) -> Error {
        Error::Input(format!("{self}{what}"))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Origin { name, lines_before, within, voice } = &*self.origin;
        // The lines of what a template or a program made are in no file.
        if self.line == 0 || *voice != Voice::Author {
            write!(f, "{name}: {within}")
        } else {
            write!(f, "{name}, line {}: {within}", lines_before + self.line)
        }
    }
}

/// What could not be shown as it was meant. Each is said once, however many pages share the text.
#[derive(Default)]
pub struct Warnings {
    in_order: Vec<String>,
    said: BTreeSet<String>,
}

impl Warnings {
    pub fn add(&mut self, place: &Place, what: impl Display) {
        self.say(format!("{place}{what}"));
    }

    pub fn say(&mut self, warning: String) {
        if self.said.insert(warning.clone()) {
            self.in_order.push(warning);
        }
    }

    pub fn into_list(self) -> Vec<String> {
        self.in_order
    }
}
