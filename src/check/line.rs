//! A line of a text, or a column of a sideways table, and what it says.

use rustc_hash::FxHashSet;

use super::headings::Legend;
use super::sentence::{self, Item, Part};
use super::terms::Term::{self, Number, Step};
use super::{notation::Hand, notation::Notation, players::Who, reader::Reader};
use crate::Error;
use crate::files::Row;

/// A line's number, and its text.
pub type Source<'a> = (u64, &'a str);

#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    Sentence,
    /// A row of a table. Sideways, it is this column of the page.
    Row(Option<usize>),
    /// The moves begin below it.
    Heading(Legend),
    /// It is marked as no move, or it counts up to this number, as a drawn board does.
    Remark(u64),
}

pub struct Line<'a> {
    pub source: Source<'a>,
    pub kind: Kind,
    pub terms: Vec<Term>,
    /// What it says, or why it cannot be read.
    pub items: Result<Vec<Item>, String>,
    /// Whether some words were left out as a remark.
    pub is_cut: bool,
}

impl<'a> Line<'a> {
    pub fn new(reader: &Reader, source: Source<'a>, kind: Kind, terms: Vec<Term>) -> Self {
        let kept = sentence::without_remarks(&terms).map_err(|word| reader.puzzle(word));
        let is_cut = kept.as_ref().is_ok_and(|kept| kept.len() < terms.len());
        let items = kept.and_then(|kept| sentence::items(reader.notation, &kept));
        Self { source, kind, terms, items, is_cut }
    }

    pub fn sentence(reader: &Reader, source: Source<'a>) -> Self {
        Self::new(reader, source, Kind::Sentence, reader.terms(source.1, true))
    }

    pub fn label(&self) -> Option<u64> {
        if let [Step(label), ..] = self.terms[..] { Some(label.number) } else { None }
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
        self.items.is_ok() && !matches!(self.kind, Kind::Heading(_))
    }

    /// Whether it has a number, and not only that of its step.
    pub fn has_digits(&self) -> bool {
        self.label().is_none() && self.source.1.contains(char::is_numeric)
    }

    /// How many words come before its first digit, and 1 more for a remark.
    pub fn padding(&self) -> usize {
        let lead = self.source.1.split(char::is_numeric).next().unwrap_or("");
        lead.split_whitespace().count() + usize::from(self.is_cut)
    }

    pub fn names(&self) -> FxHashSet<Who> {
        let called = |item: &Item| if let Item::Called(who) = item { Some(*who) } else { None };
        let called = self.items().iter().filter_map(called);
        called.chain(self.parts().filter_map(|part| part.who)).collect()
    }
}

/// Reads what someone types at a prompt, which must say exactly one thing.
pub fn one_move<H: Hand>(notation: &'static Notation, typed: &str) -> crate::Result<Part> {
    let row = Row::new(1, &[typed]);
    let text = row.as_ref().map_or("", |row| &row.cells[0]);
    let line = Line::sentence(&Reader::new(notation, &H::of(&[text], None), &[]), (1, text));
    // "Undo 25" is no player's move.
    let is_a_stranger = matches!(line.terms[..], [Term::Who(Who::Name(_)), Number(_), ..]);
    match (&line.items, &Vec::from_iter(line.parts())[..]) {
        (Err(cause), _) => Err(Error::Input(notation.refusal(typed, cause))),
        (_, &[part]) if part.count == 1 && !is_a_stranger && !line.is_cut => Ok(part.clone()),
        _ => Err(Error::Input(notation.refusal(typed, "it is not one move"))),
    }
}
