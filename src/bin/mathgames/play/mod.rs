//! `mathgames … play`: the three games in the terminal.

mod boards;
mod dialogue;
mod save;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use mathgames::internal::limits;
use mathgames::internal::play::{
    FactorGame, FactorOpponent, FrogsGame, WythoffGame, WythoffOpponent,
};
use mathgames::{factor, frogs, wythoff};

use crate::rules::{FrogMoves, LoseTurn};
use crate::shared::{Outcome, size};

#[derive(clap::Args)]
pub struct Factor {
    /// The largest number on the board, 2 to 1000
    #[arg(long, value_name = "N", default_value = "30", value_parser = size(limits::PLAY_BOARD))]
    board: u64,
    /// Who plays the other side
    #[arg(long, default_value = "strong", ignore_case = true)]
    opponent: FactorOpponent,
    #[command(flatten)]
    computer: Computer,
    #[command(flatten)]
    record: Record,
    #[command(flatten)]
    changes: LoseTurn,
}

#[derive(clap::Args)]
pub struct Frogs {
    /// Green discs, 1 to 100
    #[arg(long, value_name = "X", default_value = "3", value_parser = size(limits::PLAY_DISCS))]
    green: u64,
    /// Blue discs, 1 to 100
    #[arg(long, value_name = "Y", default_value = "3", value_parser = size(limits::PLAY_DISCS))]
    blue: u64,
    #[command(flatten)]
    record: Record,
    #[command(flatten)]
    changes: FrogMoves,
}

#[derive(clap::Args)]
pub struct Wythoff {
    /// Kittens, 0 to 10^18
    #[arg(long, value_name = "K", default_value = "7", value_parser = size(limits::PILE))]
    kittens: u64,
    /// Puppies, 0 to 10^18
    #[arg(long, value_name = "P", default_value = "10", value_parser = size(limits::PILE))]
    puppies: u64,
    /// Who plays the other side
    #[arg(long, default_value = "perfect", ignore_case = true)]
    opponent: WythoffOpponent,
    #[command(flatten)]
    computer: Computer,
    #[command(flatten)]
    record: Record,
}

#[derive(clap::Args)]
struct Computer {
    /// Let the computer move first
    #[arg(long)]
    second: bool,
    /// The same seed gives the same replies; 0 to 2^64 − 1 [default: a new one each game]
    #[arg(long, value_name = "S", value_parser = size(limits::SEED))]
    seed: Option<u64>,
}

#[derive(clap::Args)]
struct Record {
    /// Keep the game in this new file after every move, in the form that `check` reads
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Computer {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }
}

pub fn factor(Factor { board, opponent, computer, record, changes }: Factor) -> Outcome {
    let start = factor::Position::with_rules(board, changes.rules())?;
    let game = FactorGame::from_start(start, opponent, computer.second, computer.seed())?;
    dialogue::run(game, record.save)
}

pub fn frogs(Frogs { green, blue, record, changes }: Frogs) -> Outcome {
    let start = frogs::Position::with_rules(green, blue, changes.rules())?;
    dialogue::run(FrogsGame::from_start(start)?, record.save)
}

pub fn wythoff(Wythoff { kittens, puppies, opponent, computer, record }: Wythoff) -> Outcome {
    let start = wythoff::Position::new(kittens, puppies)?;
    let game = WythoffGame::new(start, opponent, computer.second, computer.seed())?;
    dialogue::run(game, record.save)
}
