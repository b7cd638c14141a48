//! What the reading of a text needs to know of its game, and of its writer.

use std::ops::Range;

use super::term::{Phrase, Term};
use crate::text::tokens::{Commas, Pattern, Token};
use crate::text::words::quoted;

/// The board and 0, the greens and the blues, or the kittens and the puppies.
pub type Sizes = [u64; 2];
/// As much of that as a title says.
pub type StatedSizes = [Option<u64>; 2];

/// How everyone writes a game down. Each game has one, in its `grammar.rs`.
pub struct Notation {
    /// The game's name on the first line of a saved game.
    pub name: &'static str,
    /// The names of its sizes there.
    pub sizes: &'static [&'static str],
    /// The changed rules that can be checked. A `&[bool]` says, in this order, which of them hold.
    pub rules: &'static [ChangedRule],
    /// For messages: a move, a line that states the size, and the headings of a table.
    pub example_move: &'static str,
    pub example_size: &'static str,
    pub example_headings: &'static str,
    /// What the two players are called. A solitaire has none.
    pub seats: Option<[&'static str; 2]>,
    pub commas: Commas,
    pub phrases: &'static [Phrase],
    /// Each term, and the words that mean it.
    pub words: &'static [(Term, &'static str)],
    /// How many things some terms about one player say. It must account for them all.
    pub count_clauses: fn(&[Term]) -> Result<usize, String>,
    /// What a cell says under a heading.
    pub read_cell: fn(heading: &[Term], cell: &[Term]) -> Vec<Term>,
    /// The sizes that a title states, beside any that are given.
    pub sizes_in_title: fn(&[Token], Option<Sizes>) -> StatedSizes,
}

/// How a text may say that a rule is changed.
pub struct ChangedRule {
    /// On the first line of a saved game, without its dashes.
    pub flag: &'static str,
    /// In a title.
    pub phrases: &'static [Pattern],
}

impl Notation {
    pub fn has_two_players(&self) -> bool {
        self.seats.is_some()
    }

    pub fn refusal(&self, text: &str, cause: &str) -> String {
        let text = quoted(text.trim());
        format!("cannot read {text}: {cause}; write a move like \"{}\"", self.example_move)
    }
}

/// A picture in a line, such as a row of discs.
pub struct Drawing {
    pub span: Range<usize>,
    pub terms: Vec<Term>,
}

/// How one writer writes a game down, which only their whole text shows.
pub trait Habits {
    fn of(lines: &[&str], given: Option<Sizes>) -> Self
    where
        Self: Sized;

    /// The pictures in a line, in order, which are read before its words.
    fn drawings(&self, _line: &str) -> Vec<Drawing> {
        Vec::new()
    }

    /// What the first few of `tokens` mean to this writer, and how many they are.
    fn word(&self, _before: &[Token], _tokens: &[Token]) -> Option<(Vec<Term>, usize)> {
        None
    }
}

/// For a game that everyone writes with the same signs.
impl Habits for () {
    fn of(_: &[&str], _: Option<Sizes>) {}
}
