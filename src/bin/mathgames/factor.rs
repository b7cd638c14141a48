//! `mathgames factor …`

use std::path::PathBuf;

use mathgames::factor::{self, Choice, Opening, book};
use mathgames::internal::{limits, words};
use mathgames::study;

use crate::shared::{Outcome, size};
use crate::{output, solve};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play against the computer or a friend
    Play(crate::play::Factor),
    /// The best and worst first moves and the best reply, by one turn's gain
    Opening {
        /// The largest number on the board, 2 to 10^18
        #[arg(long, value_name = "N", value_parser = size(limits::OPENING_BOARD))]
        board: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Every first move, with the points for A and B
    Table {
        /// The largest number on the board, 2 to 10^9
        #[arg(long, value_name = "N", value_parser = size(limits::TABLE_BOARD))]
        board: u64,
        /// Print CSV
        #[arg(long)]
        csv: bool,
    },
    /// Draw the gain of every first move
    Chart {
        /// The largest number on the board, 2 to 10^6
        #[arg(long, value_name = "N", value_parser = size(limits::BOARD))]
        board: u64,
        #[command(flatten)]
        out: output::Picture,
    },
    /// The final margin under perfect play, found by search
    Solve(solve::Arguments),
    /// The best score in Taxman, where one player makes every pick
    Taxman {
        /// The largest number on the board, 1 to 200
        #[arg(long, value_name = "N", value_parser = size(limits::TAXMAN_BOARD))]
        board: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// The margin and a perfect opening on every board that has been solved
    Book {
        /// Print CSV
        #[arg(long)]
        csv: bool,
        /// Solve the boards into this CSV file, going on from its last row
        #[arg(long, value_name = "FILE", conflicts_with = "csv")]
        generate: Option<PathBuf>,
        /// The last board to generate, 2 to 256 [default: the last in the book]
        #[arg(long, value_name = "N", requires = "generate", value_parser = size(limits::SOLVE_BOARD))]
        to: Option<u64>,
        #[command(flatten)]
        resources: solve::Resources,
    },
    /// Replay a written game, and name its first wrong step
    Check(crate::check::Factor),
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Play(arguments) => crate::play::factor(arguments),
        Command::Check(arguments) => crate::check::factor(arguments),
        Command::Opening { board, json: true } => output::json(&factor::opening(board)?),
        Command::Opening { board, json: false } => output::text(describe(&factor::opening(board)?)),
        Command::Table { board, csv } => {
            let rows = factor::first_moves(board)?
                .map(|row| [row.pick as i64, row.a_points as i64, row.b_points as i64, row.gain]);
            output::rows(["pick", "a_points", "b_points", "gain"], rows, 5 * board, csv)
        }
        Command::Chart { board, out } => out.save(&study::factor::opening(board)?.chart()),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Taxman { board, json: true } => output::json(&factor::taxman(board)?),
        Command::Taxman { board, json: false } => output::text(factor::taxman(board)?),
        Command::Book { generate: Some(file), to, resources, .. } => {
            let last_solved = book::entries().last().map(|entry| entry.board);
            solve::generate_book(&file, to.or(last_solved).unwrap_or_default(), &resources)
        }
        Command::Book { csv, .. } => {
            let entries = book::entries().into_iter();
            let rows =
                entries.map(|entry| [entry.board as i64, entry.margin, entry.opening as i64]);
            output::rows(["board", "margin", "opening"], rows, limits::SOLVE_BOARD.max(), csv)
        }
    }
}

fn describe(opening: &Opening) -> String {
    let sentence = |one: &str, several: &str, choice: &Choice| {
        let subject = if choice.moves.len() == 1 { one } else { several };
        let (moves, gain) = (words::numbers(&choice.moves), words::number(choice.gain));
        format!("The {subject} {moves}, with a gain of {gain}.")
    };
    let reply = match &opening.best_reply {
        Some(reply) => sentence("best reply is", "best replies are", reply),
        None => "There is no reply: the best first move ends the game.".to_owned(),
    };
    let best = sentence("best first move is", "best first moves are", &opening.best_first);
    let worst = sentence("worst first move is", "worst first moves are", &opening.worst_first);
    format!("{best}\n{worst}\n{reply}")
}
