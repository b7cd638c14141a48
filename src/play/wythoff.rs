//! Puppies and Kittens, against the computer or between two people.

use super::saved::save_wythoff;
use super::{Computer, Game, Hint};
use crate::wythoff::{self, IllegalMove, Move, Position};
use crate::{Error, Result};

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum WythoffOpponent {
    /// Makes any legal move
    Random,
    /// Wins whenever a win is possible
    Perfect,
    /// A second person
    Human,
}

/// A game of Puppies and Kittens in progress.
#[derive(Clone, Debug)]
pub struct WythoffGame {
    /// The start, then the piles after each move.
    path: Vec<Position>,
    moves: Vec<Move>,
    opponent: WythoffOpponent,
    computer: Computer,
    seed: u64,
}

impl WythoffGame {
    /// A new game, in which the person is player 1 unless they go `second`.
    pub fn new(
        start: Position,
        opponent: WythoffOpponent,
        second: bool,
        seed: u64,
    ) -> Result<Self> {
        if start.is_over() {
            return Err(Error::Input("a game needs at least one kitten or puppy".into()));
        }
        if !start.rules().is_usual() {
            return Err(Error::Input(
                "Puppies and Kittens is played by the usual rules only".into(),
            ));
        }
        let computer = Computer::seated(opponent != WythoffOpponent::Human, second);
        Ok(Self { path: vec![start], moves: Vec::new(), opponent, computer, seed })
    }

    /// The start, then the piles after each move.
    pub fn path(&self) -> &[Position] {
        &self.path
    }

    /// The piles as they stand.
    pub fn piles(&self) -> Position {
        self.path[self.moves.len()]
    }

    /// Makes a move. An error explains the rule, and changes nothing.
    pub fn play(&mut self, take: Move) -> Result<()> {
        self.path.push(self.piles().play(take)?);
        self.moves.push(take);
        Ok(())
    }

    /// Who makes move number `index`: "Player 1 (you)".
    fn name(&self, index: usize) -> String {
        self.computer.label(&format!("Player {}", index % 2 + 1), index)
    }
}

impl Game for WythoffGame {
    fn computer(&self) -> Computer {
        self.computer
    }

    fn played(&self) -> usize {
        self.moves.len()
    }

    fn is_over(&self) -> bool {
        self.piles().is_over()
    }

    fn reply(&mut self) -> Result<String> {
        let take = match self.opponent {
            WythoffOpponent::Random => wythoff::random_move(self.piles(), self.seed),
            _ => wythoff::perfect_move(self.piles()),
        };
        let take = take.ok_or(IllegalMove::GameOver)?;
        self.play(take)?;
        Ok(take.to_string())
    }

    fn rewind(&mut self, moves: usize) -> Result<()> {
        self.moves.truncate(moves);
        self.path.truncate(moves + 1);
        Ok(())
    }

    fn describe(&self, index: usize) -> String {
        format!("Player {} takes {}.", index % 2 + 1, self.moves[index])
    }

    fn status(&self) -> String {
        if self.is_over() {
            format!("{} took the last animal, and wins.", self.name(self.played() - 1))
        } else {
            format!("{} to move, with {} left.", self.name(self.played()), self.piles())
        }
    }

    fn hint(&self) -> Result<Hint> {
        let take = wythoff::perfect_move(self.piles()).ok_or(IllegalMove::GameOver)?;
        let text = if self.piles().is_oasis() {
            format!("No move wins against perfect play. Take {take}, and hope for a slip.")
        } else {
            format!("Take {take}. With perfect play from there, you win.")
        };
        Ok(Hint { text, play: Some(take.to_string()) })
    }

    fn review(&self) -> Result<String> {
        Ok(wythoff::review(self.path[0], &self.moves)?.summary(self.computer.person([1, 2])))
    }

    fn saved(&self) -> String {
        save_wythoff(self.path[0], &self.moves)
    }
}
