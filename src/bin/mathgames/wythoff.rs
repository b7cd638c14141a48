//! `mathgames wythoff …`

use mathgames::exhibit::Figure;
use mathgames::internal::{self, limits};
use mathgames::wythoff::{self, Move, Position, Rules};
use mathgames::{Error, study};
use serde::Serialize;

use crate::output;
use crate::rules::Takes;
use crate::shared::{Outcome, size};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play against the computer or a friend
    Play(crate::play::Wythoff),
    /// Who wins, and every winning move
    Moves {
        /// Kittens, 0 to 10^18
        #[arg(long, value_name = "K", value_parser = size(limits::PILE))]
        kittens: u64,
        /// Puppies, 0 to 10^18
        #[arg(long, value_name = "P", value_parser = size(limits::PILE))]
        puppies: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// The positions that are safe to leave, from (0, 0)
    Oases {
        /// How many, 1 to 10^9
        #[arg(long, value_name = "N", value_parser = size(limits::OASES))]
        count: u64,
        /// Print CSV
        #[arg(long)]
        csv: bool,
    },
    /// Every oasis on a grid, under the usual rules or changed ones
    Map {
        /// Both piles run from 0 to N-1; 1 to 2000
        #[arg(long, value_name = "N", value_parser = size(limits::GRID))]
        size: u64,
        /// Print CSV
        #[arg(long)]
        csv: bool,
        #[command(flatten)]
        changes: Takes,
    },
    /// Draw the oases and the two golden lines, or the oases under changed rules
    Chart {
        /// Both piles run from 0 to N-1; 1 to 2000
        #[arg(long, value_name = "N", value_parser = size(limits::GRID))]
        size: u64,
        /// Draw a heat map of the Grundy values instead
        #[arg(long)]
        grundy: bool,
        #[command(flatten)]
        out: output::Picture,
        #[command(flatten)]
        changes: Takes,
    },
    /// The Grundy value of every position on a grid
    Grundy {
        /// Both piles run from 0 to N-1; 1 to 2000
        #[arg(long, value_name = "N", value_parser = size(limits::GRID))]
        size: u64,
        /// Print CSV
        #[arg(long)]
        csv: bool,
    },
    /// Replay a written game, and name its first wrong step
    Check(crate::check::Wythoff),
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Play(arguments) => crate::play::wythoff(arguments),
        Command::Check(arguments) => crate::check::wythoff(arguments),
        Command::Moves { kittens, puppies, json } => {
            let answer = Answer::new(&study::wythoff::start(kittens, puppies)?)?;
            if json { output::json(&answer) } else { output::text(answer.describe()) }
        }
        Command::Oases { count, csv } => {
            let rows = wythoff::oases(count)?
                .map(|oasis| [oasis.n, oasis.smaller, oasis.larger].map(|value| value as i64));
            output::rows(["n", "smaller", "larger"], rows, 3 * count, csv)
        }
        Command::Map { size, csv, changes } => {
            let oases = wythoff::map(size, changes.rules())?.oases().into_iter();
            let rows = oases.map(|(kittens, puppies)| [kittens as i64, puppies as i64]);
            output::rows(["kittens", "puppies"], rows, size, csv)
        }
        Command::Chart { size, grundy, out, changes } => {
            out.save(&chart(size, grundy, changes.rules())?)
        }
        Command::Grundy { size, csv } => {
            let rows = (0..).zip(wythoff::grundy_values(size)?).flat_map(|(kittens, values)| {
                (0..).zip(values).map(move |(puppies, value)| [kittens, puppies, value as i64])
            });
            output::rows(["kittens", "puppies", "grundy"], rows, 3 * size, csv)
        }
    }
}

fn chart(size: u64, grundy: bool, rules: Rules) -> Result<Figure, Error> {
    match (rules.is_usual(), grundy) {
        (true, false) => study::wythoff::graph(size),
        (true, true) => internal::study::grundy(size),
        (false, false) => Ok(study::what_if::oases_under(size, rules)?.chart()),
        (false, true) => Err(Error::Input(format!(
            "--grundy draws the usual rules only, and cannot use {rules}"
        ))),
    }
}

/// A finding, with the fields that `moves --json` promises.
#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    position: Position,
    oasis: bool,
    winner: u8,
    winning_moves: Vec<WinningMove>,
}

#[derive(Serialize)]
struct WinningMove {
    take: Move,
    leave: Position,
}

impl Answer {
    fn new(start: &study::wythoff::Start) -> Result<Self, Error> {
        let way = |&take| Ok(WinningMove { take, leave: start.position.play(take)? });
        Ok(Self {
            position: start.position,
            oasis: start.winner == 2,
            winner: start.winner,
            winning_moves: start.winning_moves.iter().map(way).collect::<Result<_, Error>>()?,
        })
    }

    fn describe(&self) -> String {
        let Self { position, winner, .. } = self;
        let place = if self.oasis { "an oasis" } else { "in the desert" };
        let mut text = format!("A start with {position} is {place}, so player {winner} wins.");
        for (index, WinningMove { take, leave }) in self.winning_moves.iter().enumerate() {
            let verb = if index == 0 { "Take" } else { "Or take" };
            text += &format!("\n{verb} {take}, leaving {leave}.");
        }
        text
    }
}
