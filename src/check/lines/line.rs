//! A line of a text, or a column of a sideways table, and what it says.

use rustc_hash::FxHashSet;

use super::layout::Legend;
use super::sentence::{self, Item, Part};
use crate::check::terms::{Reader, Term, Who};

/// A line as it was written.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// Counted from 1.
    pub number: u64,
    pub text: &'a str,
}

#[derive(Clone, PartialEq, Eq)]
pub enum LineKind {
    Sentence,
    /// A row of a table. Sideways, it is this column of the page.
    Row(Option<usize>),
    /// The moves begin below it.
    Heading(Legend),
    /// It is marked as no move.
    Remark,
    /// It counts up to this number, as a drawn board does.
    Board(u64),
}

pub struct Line<'a> {
    pub source: Source<'a>,
    pub kind: LineKind,
    pub terms: Vec<Term>,
    /// What it says, or why it cannot be read.
    pub items: Result<Vec<Item>, String>,
    /// Whether some words were left out as a remark.
    pub is_cut: bool,
}

impl<'a> Line<'a> {
    pub fn new(reader: &Reader, source: Source<'a>, kind: LineKind, terms: Vec<Term>) -> Self {
        let kept = sentence::without_remarks(&terms).map_err(|word| reader.complaint(word));
        let is_cut = kept.as_ref().is_ok_and(|kept| kept.len() < terms.len());
        let items = kept.and_then(|kept| sentence::items(reader.notation, &kept));
        Self { source, kind, terms, items, is_cut }
    }

    pub fn sentence(reader: &Reader, source: Source<'a>) -> Self {
        Self::new(reader, source, LineKind::Sentence, reader.line(source.text))
    }

    /// A line that says nothing of the moves.
    pub fn silent(source: Source<'a>, kind: LineKind) -> Self {
        Self { source, kind, terms: Vec::new(), items: Ok(Vec::new()), is_cut: false }
    }

    /// The number of its step.
    pub fn label(&self) -> Option<u64> {
        if let [Term::Step(label), ..] = self.terms[..] { Some(label.number) } else { None }
    }

    pub fn items(&self) -> &[Item] {
        self.items.as_deref().unwrap_or(&[])
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.items().iter().flat_map(Item::parts)
    }

    pub fn has_moves(&self) -> bool {
        self.parts().next().is_some()
    }

    pub fn is_read(&self) -> bool {
        self.items.is_ok() && !matches!(self.kind, LineKind::Heading(_))
    }

    /// Whether it has a number, and not only that of its step.
    pub fn has_digits(&self) -> bool {
        self.label().is_none() && self.source.text.contains(char::is_numeric)
    }

    /// How many words come before its first digit, and 1 more for a remark.
    pub fn padding(&self) -> usize {
        let lead = self.source.text.split(char::is_numeric).next().unwrap_or("");
        lead.split_whitespace().count() + usize::from(self.is_cut)
    }

    /// The players whom it calls, or whose moves it tells.
    pub fn names(&self) -> FxHashSet<Who> {
        let called = self.items().iter().filter_map(|item| match item {
            Item::Called(who) => Some(*who),
            _ => None,
        });
        let movers = self.parts().filter_map(|part| part.who);
        called.chain(movers).collect()
    }
}
