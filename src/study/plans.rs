//! The sizes that one worksheet asks about, and how long its tables are.

use std::ops::RangeInclusive;

use super::frogs::{self, Game};
use crate::frogs::{Rules, search_with};
use crate::{Error, Result};

/// The largest board that is printed to play on.
pub const LARGEST_BOARD: u64 = 100;
/// The largest board whose numbers are sorted by kind.
const LARGEST_SORTED: u64 = 60;
/// The most discs of a colour in a game of Frogs that is played, and not predicted.
pub const MOST_PLAYED: u64 = 5;
/// The largest pile on the smallest grid, and on the largest.
pub const GRID_PILES: RangeInclusive<u64> = 15..=30;
/// The most rows for a game of Puppies and Kittens, which still fit a page.
const LONGEST_RECORD: u64 = 30;

#[derive(Clone)]
pub enum Plan {
    Factor(Boards),
    Frogs(Discs),
    Wythoff(Piles),
}

#[derive(Clone)]
pub struct Boards {
    /// Ascending. The opening is asked for on each.
    pub boards: Vec<u64>,
    /// The first moves that are tabulated, up to the last of their board.
    pub picks: RangeInclusive<u64>,
    /// The boards that are printed.
    pub played: Vec<u64>,
    /// The stretches of numbers that are sorted by kind. Each ends a board.
    pub sorted: Vec<RangeInclusive<u64>>,
    /// The rows in the record of a game on the tabulated board.
    pub turns: u64,
}

impl Boards {
    /// `boards` are ascending, and `small` is the one to tabulate.
    pub fn new(boards: Vec<u64>, small: u64) -> Self {
        let mut played = [&boards[..], &[small]].concat();
        played.retain(|&board| board <= LARGEST_BOARD);
        played.sort_unstable();
        played.dedup();
        let next = boards.iter().find(|&&board| small < board && board <= LARGEST_SORTED);
        let mut sorted = Vec::from([2..=small]);
        if let Some(&next) = next {
            sorted.push(small + 1..=next);
        }
        Self { boards, picks: 2..=small, played, sorted, turns: most_turns(small) }
    }

    pub fn small(&self) -> u64 {
        *self.picks.end()
    }
}

/// A pick circles at least two numbers.
pub fn most_turns(board: u64) -> u64 {
    board / 2
}

#[derive(Clone, Copy)]
pub struct Discs {
    pub green: u64,
    pub blue: u64,
}

impl Discs {
    /// The game to predict: this one, or a larger one if the sheet has this or its mirror played.
    pub fn unplayed(self) -> (u64, u64) {
        let (fewer, more) = (self.green.min(self.blue), self.green.max(self.blue));
        let is_played = fewer < MOST_PLAYED && more - fewer <= 1;
        let extra = if is_played { MOST_PLAYED - 1 } else { 0 };
        (self.green + extra, self.blue + extra)
    }

    /// A shortest solution of that game. Where the proof does not cover the rules, a search must
    /// agree that it is one.
    pub fn prediction(self, rules: Rules) -> Result<Game> {
        let (green, blue) = self.unplayed();
        let game = frogs::game(green, blue)?;
        if !rules.keeps_the_formula() && search_with(green, blue, rules)?.moves != game.moves {
            return Err(Error::Failed(format!(
                "with {rules}, the formula fails for {green} green and {blue} blue; choose other discs"
            )));
        }
        Ok(game)
    }
}

#[derive(Clone, Copy)]
pub struct Piles {
    pub kittens: u64,
    pub puppies: u64,
    /// The side of the grid.
    pub grid: u64,
    /// The rows in the record of a game.
    pub moves: u64,
}

impl Piles {
    pub fn new(kittens: u64, puppies: u64) -> Self {
        let grid = kittens.max(puppies).clamp(*GRID_PILES.start(), *GRID_PILES.end()) + 1;
        Self { kittens, puppies, grid, moves: (kittens + puppies).clamp(1, LONGEST_RECORD) }
    }

    /// The longest game takes one animal at a time.
    pub fn records_any_game(self) -> bool {
        self.kittens + self.puppies <= self.moves
    }
}
