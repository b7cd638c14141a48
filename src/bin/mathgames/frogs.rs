//! `mathgames frogs …`

use mathgames::frogs::{self, Rules, Search, Solution, Ways};
use mathgames::internal::frogs::count_of_ways;
use mathgames::internal::limits;
use mathgames::internal::words::count;
use mathgames::study;

use crate::output;
use crate::rules::{FrogMoves, Gaps};
use crate::shared::{Outcome, size};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play, with your moves counted against the minimum
    Play(crate::play::Frogs),
    /// A shortest solution, move by move
    Solve {
        /// Green discs, 1 to 1000
        #[arg(long, value_name = "X", value_parser = size(limits::DISCS))]
        green: u64,
        /// Blue discs, 1 to 1000
        #[arg(long, value_name = "Y", value_parser = size(limits::DISCS))]
        blue: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Draw a shortest solution, move by move
    Chart {
        /// Green discs, 1 to 100
        #[arg(long, value_name = "X", value_parser = size(limits::PLAY_DISCS))]
        green: u64,
        /// Blue discs, 1 to 100
        #[arg(long, value_name = "Y", value_parser = size(limits::PLAY_DISCS))]
        blue: u64,
        #[command(flatten)]
        out: output::Picture,
    },
    /// The fewest moves, by exhaustive search; backward moves are allowed unless ruled out
    #[command(
        after_help = "Under changed rules, the discs and gaps may have up to 10^7 arrangements."
    )]
    Search {
        /// Green discs, 1 to 12
        #[arg(long, value_name = "X", value_parser = size(limits::SEARCH_DISCS))]
        green: u64,
        /// Blue discs, 1 to 12
        #[arg(long, value_name = "Y", value_parser = size(limits::SEARCH_DISCS))]
        blue: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        gaps: Gaps,
        #[command(flatten)]
        changes: FrogMoves,
    },
    /// Replay a written game, and name its first wrong step
    Check(crate::check::Frogs),
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Play(arguments) => crate::play::frogs(arguments),
        Command::Check(arguments) => crate::check::frogs(arguments),
        Command::Solve { green, blue, json } => {
            let solution = frogs::solve(green, blue)?;
            if json { output::json(&solution) } else { output::text(list_steps(&solution)) }
        }
        Command::Chart { green, blue, out } => out.save(&study::frogs::game(green, blue)?.chart()),
        Command::Search { green, blue, json, gaps, changes } => {
            let rules = changes.rules().gaps(gaps.count);
            let search = frogs::search_with(green, blue, rules)?;
            output::text(if json { in_json(&search) } else { describe(&search, rules) })
        }
    }
}

fn list_steps(solution: &Solution) -> String {
    let width = solution.moves.to_string().len();
    let mut list = String::new();
    for (number, step) in (1_u64..).zip(&solution.steps) {
        list += &format!("{number:>width$}. {step}\n");
    }
    let moves = count(solution.moves, "move");
    let hops = count(solution.hops, "hop");
    let slides = count(solution.slides, "slide");
    format!("{list}Total: {moves}, {hops} and {slides}.")
}

/// Written out here because serde has no number that can hold every count.
fn in_json(search: &Search<Ways>) -> String {
    let Search { green, blue, moves, shortest_solutions, positions, .. } = search;
    format!(
        "{{\"green\":{green},\"blue\":{blue},\"moves\":{moves},\
         \"shortest_solutions\":{shortest_solutions},\"positions\":{positions}}}"
    )
}

fn describe(search: &Search<Ways>, rules: Rules) -> String {
    let start = if rules.is_usual() { "A".into() } else { format!("If {}, a", rules.in_words()) };
    format!(
        "{start} search of all {} found {}, of {}.",
        count(search.positions, "position"),
        count_of_ways(&search.shortest_solutions, "shortest solution"),
        count(search.moves, "move"),
    )
}
