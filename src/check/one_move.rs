//! One move, as someone types it during a game.

use super::lines::{Line, Part, Source};
use super::terms::{Habits, Notation, Reader, Term, Who};
use crate::files::tidy_line;
use crate::play::Game;
use crate::{Error, Result};

/// A game in progress that takes its moves as people type them.
pub trait PlayTyped: Game {
    /// Reads a move and makes it. An error explains the rule, and changes nothing.
    fn play_typed(&mut self, text: &str) -> Result<()>;
}

/// Reads a text that must say exactly one thing.
pub(super) fn read<H: Habits>(notation: &'static Notation, typed: &str) -> Result<Part> {
    let refuse = |cause: &str| Err(Error::Input(notation.refusal(typed, cause)));
    let text = tidy_line(typed);
    let habits = H::of(&[&text], None);
    let reader = Reader::new(notation, &habits, &[]);
    let line = Line::sentence(&reader, Source { number: 1, text: &text });
    if let Err(cause) = &line.items {
        return refuse(cause);
    }
    // "Undo 25" is no player's move.
    let names_a_stranger = matches!(line.terms[..], [Term::Who(Who::Name(_)), Term::Number(_), ..]);
    let mut parts = line.parts();
    match (parts.next(), parts.next()) {
        (Some(part), None) if part.count == 1 && !names_a_stranger && !line.is_cut => {
            Ok(part.clone())
        }
        _ => refuse("it is not one move"),
    }
}
