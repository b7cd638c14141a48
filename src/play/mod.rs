//! A game in progress, as the terminal and the play page both present it.
//!
//! Each game's `play` takes a move. Reading one that was typed is the checker's job: `PlayTyped`.

mod factor;
mod frogs;
mod saved;
mod wythoff;

pub use factor::{FactorGame, FactorOpponent};
pub use frogs::FrogsGame;
pub use saved::{save_factor, save_frogs, save_wythoff};
pub use wythoff::{WythoffGame, WythoffOpponent};

use serde::Serialize;

use crate::Result;

/// Advice, with the move that it recommends, if any, as a player would type it.
#[derive(Clone, Debug, Serialize)]
pub struct Hint {
    /// The advice in words.
    pub text: String,
    /// The move.
    pub play: Option<String>,
}

/// Which of the two sides the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    /// People make every move.
    Neither,
    /// It opens the game.
    First,
    /// It answers.
    Second,
}

impl Computer {
    fn seated(has_seat: bool, person_is_second: bool) -> Self {
        match (has_seat, person_is_second) {
            (false, _) => Self::Neither,
            (true, true) => Self::First,
            (true, false) => Self::Second,
        }
    }

    /// Whether it makes move number `index`, counted from 0.
    pub fn plays(self, index: usize) -> bool {
        self == if index.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// The side of the person who plays against it, given the names of the two sides.
    fn person<T>(self, [first, second]: [T; 2]) -> Option<T> {
        match self {
            Self::Neither => None,
            Self::First => Some(second),
            Self::Second => Some(first),
        }
    }

    /// `name`, with a note of who makes move number `index`: "A (you)".
    pub fn label(self, name: &str, index: usize) -> String {
        match self {
            Self::Neither => name.to_owned(),
            _ if self.plays(index) => format!("{name} (computer)"),
            _ => format!("{name} (you)"),
        }
    }
}

/// What the three games have in common once someone sits down to play.
pub trait Game {
    /// The computer's side.
    fn computer(&self) -> Computer;

    /// How many moves have been made.
    fn played(&self) -> usize;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// Makes the computer's move, and returns it as a player would type it.
    fn reply(&mut self) -> Result<String>;

    /// Keeps only the first `moves` moves.
    fn rewind(&mut self, moves: usize) -> Result<()>;

    /// Move number `index`, from 0, in a sentence.
    fn describe(&self, index: usize) -> String;

    /// Who is to move, or how the game ended, in a sentence.
    fn status(&self) -> String;

    /// Advice for the player to move.
    fn hint(&self) -> Result<Hint>;

    /// The move that cost the most, and whether that is proved.
    fn review(&self) -> Result<String>;

    /// The game in the plain form that `check` reads.
    fn saved(&self) -> String;

    /// Whether the next move is the computer's.
    fn awaits_computer(&self) -> bool {
        !self.is_over() && self.computer().plays(self.played())
    }

    /// The index of the last move that a person made.
    fn last_by_hand(&self) -> Option<usize> {
        (0..self.played()).rfind(|&index| !self.computer().plays(index))
    }

    /// Takes back a person's last move, and the computer's answer to it.
    fn undo(&mut self) -> Result<()> {
        let nothing = || crate::Error::Input("there is no move to take back".into());
        self.rewind(self.last_by_hand().ok_or_else(nothing)?)
    }
}
