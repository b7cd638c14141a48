//! What the shared reader asks of a game, and what it hands back.

use super::columns::Column;
use super::steps::Label;
use super::tokens::{Commas, Token};
use super::totals::{Facts, Total};

/// Why the checker stopped.
pub enum Fault {
    /// The next move breaks a rule.
    Illegal(String),
    /// The last move was legal, but what is said of it is not so.
    Untrue(String),
    Unreadable(String),
}

/// One thing that a text says, and where.
pub struct Entry<S> {
    pub line: u64,
    pub item: Item<S>,
}

impl<S> Entry<S> {
    /// The moves and claims among `entries`, with their lines.
    pub fn all_said(entries: &mut [Self]) -> impl Iterator<Item = (u64, &mut S)> {
        entries.iter_mut().filter_map(|entry| match &mut entry.item {
            Item::Said(said) => Some((entry.line, said)),
            _ => None,
        })
    }
}

pub enum Item<S> {
    Label(Label),
    Said(S),
    Total(Total),
}

impl<S> Item<S> {
    pub fn any_said(items: &[Self]) -> bool {
        items.iter().any(|item| matches!(item, Self::Said(_)))
    }

    pub fn totals(totals: Vec<Total>) -> Vec<Self> {
        totals.into_iter().map(Self::Total).collect()
    }
}

/// A line that cannot be read, and the cause.
pub type Unread = (u64, String);

/// A game as it is written down and replayed.
pub trait Game {
    /// A move, or a claim about one, before it is judged.
    type Said;

    /// The game's name on the command line.
    const NAME: &str;
    /// A move that can be read, for messages.
    const EXAMPLE: &str;
    const COMMAS: Commas = Commas::Separate;
    const IS_A_SOLITAIRE: bool = false;

    /// The sizes, by the names of their flags.
    fn sizes(&self) -> Vec<(&'static str, u64)>;

    /// What a column with this heading holds.
    fn column(heading: &[Token]) -> Option<Column>;

    /// Reads a line that has lost its step number. Every token must be accounted for.
    fn read(&mut self, tokens: &[Token]) -> Result<Vec<Self::Said>, String>;

    /// How many moves a list holds for certain. A move and its details count as one.
    fn moves_in(&self, tokens: &[Token]) -> usize;

    /// Whether the words of a move are here, so that this cannot be a mere total.
    fn speaks_of_a_move(tokens: &[Token]) -> bool;

    /// Whether a line that could not be read may be a mistyped move.
    fn may_be_a_move(tokens: &[Token]) -> bool {
        Self::speaks_of_a_move(tokens) || tokens.iter().any(|token| token.is_number())
    }

    /// Whether this shows the position before the first move.
    fn is_the_start(&self, _said: &Self::Said) -> bool {
        false
    }

    /// Decides what only the whole text can tell.
    fn settle(&self, _entries: &mut [Entry<Self::Said>]) -> Result<(), Unread> {
        Ok(())
    }

    /// Plays a move, or checks a claim.
    fn replay(&mut self, said: &Self::Said) -> Result<(), Fault>;

    /// How many moves have been played.
    fn moves(&self) -> u64;

    fn is_over(&self) -> bool;

    /// The figures that a total is checked against.
    fn facts(&self) -> Facts<'_>;
}
