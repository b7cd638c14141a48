//! What the reading of a text needs to know of its game.

use std::ops::Range;

use super::terms::{Phrase, Term};
use crate::text::tokens::{Commas, Pattern, Token};

/// The board and 0, the greens and the blues, or the kittens and the puppies.
pub type Sizes = [u64; 2];
/// As much of that as a title says.
pub type Stated = [Option<u64>; 2];

/// How everyone writes a game down.
pub struct Notation {
    /// The game's name on the first line of a saved game, and the names of its sizes there.
    pub name: &'static str,
    pub sizes: &'static [&'static str],
    /// Each changed rule's name there, and the phrases that state it in a title.
    pub rules: &'static [(&'static str, &'static [Pattern])],
    /// A move, and a line that states the size, for messages.
    pub examples: [&'static str; 2],
    /// Those of a table, likewise.
    pub headings: &'static str,
    /// What the two players are called. A solitaire has none.
    pub seats: Option<[&'static str; 2]>,
    pub commas: Commas,
    pub phrases: &'static [Phrase],
    pub words: &'static [(Term, &'static str)],
    /// How many things some terms about one player say. It must account for them all.
    pub count: fn(&[Term]) -> Result<usize, String>,
    /// What a cell says under a heading.
    pub cell: fn(&[Term], &[Term]) -> Vec<Term>,
    /// The sizes that a title states, beside any that are given.
    pub title: fn(&[Token], Option<Sizes>) -> Stated,
}

impl Notation {
    pub fn refusal(&self, text: &str, cause: &str) -> String {
        let (text, example) = (crate::text::words::quoted(text.trim()), self.examples[0]);
        format!("cannot read {text}: {cause}; write a move like \"{example}\"")
    }
}

/// How one writer does, which only their whole text shows.
pub trait Hand {
    fn of(lines: &[&str], given: Option<Sizes>) -> Self
    where
        Self: Sized;

    /// The pictures in a line, in order, which are read before its words.
    fn drawings(&self, _line: &str) -> Vec<(Range<usize>, Vec<Term>)> {
        Vec::new()
    }

    /// What the first few of `tokens` mean to this writer, and how many they are.
    fn word(&self, _before: &[Token], _tokens: &[Token]) -> Option<(Vec<Term>, usize)> {
        None
    }
}

impl Hand for () {
    fn of(_: &[&str], _: Option<Sizes>) {}
}
