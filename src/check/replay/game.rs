//! What a replay needs of its game.

use super::referee::Referee;
use super::totals::Facts;
use crate::Result;
use crate::check::lines::Part;
use crate::check::script::Entry;
use crate::check::terms::{Habits, Notation, Sizes};
use crate::check::verdict::Fault;

/// A game as it is replayed, in one way of taking its text.
pub trait Game: Sized {
    type Habits: Habits;
    const NOTATION: &Notation;

    /// The sizes, if the first entries show the start.
    fn start(_habits: &Self::Habits, _entries: &[Entry], _given: Option<Sizes>) -> Option<Sizes> {
        None
    }

    /// The start. `rules` tells which of the notation's changed rules hold.
    fn new(sizes: Sizes, rules: &[bool]) -> Result<Self>;

    /// The few ways to take `entries`, the likeliest first.
    fn readings(&self, habits: &Self::Habits, entries: &[Entry]) -> Vec<Reading<Self>>;

    /// Plays the moves of a line, and checks its claims.
    fn replay(&mut self, parts: &[Part], referee: &mut Referee) -> Result<(), Fault>;

    /// The sizes and the rules, in words that read back.
    fn setting(&self) -> String;

    /// Each move so far, likewise.
    fn moves_in_words(&self) -> Vec<String>;

    fn facts(&self) -> Facts;
}

/// One way to take a text.
pub struct Reading<G> {
    pub game: G,
    /// What "we take it that…".
    pub assumption: Option<String>,
    /// Whether it is too weak to find fault by.
    pub is_a_guess: bool,
    /// Whether it is another usual convention, which counts only where ours makes no legal game.
    pub is_in_reserve: bool,
}

impl<Style> Reading<Style> {
    /// The same reading, with a game that is made from its style.
    pub fn map<G>(self, game: impl Fn(Style) -> G) -> Reading<G> {
        let Self { assumption, is_a_guess, is_in_reserve, .. } = self;
        Reading { game: game(self.game), assumption, is_a_guess, is_in_reserve }
    }
}
