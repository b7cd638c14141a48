//! The long searches, `factor solve` and `factor book --generate`, with progress and Ctrl-C.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use indicatif::{ProgressBar, ProgressFinish};
use mathgames::Error;
use mathgames::factor::{Bounds, Move, Position, Solver, book};
use mathgames::internal::{BOOK_HEADER, limits, words};
use serde::Serialize;

use crate::output;
use crate::rules::Without;
use crate::shared::{Outcome, size};

#[derive(clap::Args)]
pub struct Arguments {
    /// The largest number on the board, 2 to 256
    #[arg(long, value_name = "N", value_parser = size(limits::SOLVE_BOARD))]
    board: u64,
    /// Solve the position after these picks, such as 23,25
    #[arg(long, value_name = "PICKS", value_delimiter = ',', value_parser = pick)]
    after: Vec<Move>,
    #[command(flatten)]
    resources: Resources,
    /// Stop after this long, and report the bounds proved so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Leave out the best moves and the perfect game, and the work of finding them
    #[arg(long)]
    margin_only: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    without: Without,
}

#[derive(clap::Args)]
pub struct Resources {
    /// Threads to search with, 1 to 256 [default: every core]
    #[arg(long, value_name = "T", value_parser = size(limits::THREADS))]
    threads: Option<u64>,
    /// The most memory to use, such as 512MiB or 2GiB, from 1MiB [default: 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
}

/// The JSON answer. A stopped search has `bounds`, and its margin is null.
#[derive(Default, Serialize)]
struct Answer {
    board: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    without: Vec<u64>,
    after: Vec<Move>,
    margin: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_moves: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bounds: Option<Bounds>,
    nodes: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let position = Position::with_rules(arguments.board, arguments.without.rules())?
        .play_all(&arguments.after)
        .map_err(|illegal| Error::Input(format!("--after has an illegal pick: {illegal}")))?;
    let mut solver = arguments.resources.solver();
    if let Some(limit) = arguments.time_limit {
        solver = solver.time_limit(limit);
    }
    warn(Solver::warning(&position), "Ctrl-C stops the search, and gives the bounds so far.");
    let found = match search(with_progress(solver), &position, arguments.margin_only) {
        Err(Error::Stopped(bounds)) => {
            Answer { bounds: Some(bounds), nodes: bounds.nodes, ..Answer::default() }
        }
        found => found?,
    };
    let without = position.rules().left_off().to_vec();
    let answer =
        Answer { board: arguments.board, without, after: arguments.after.clone(), ..found };
    if arguments.json {
        output::json(&answer)
    } else {
        output::text(describe(&answer, &position))
    }?;
    Ok(if answer.margin.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Takes the solver, so that its progress line is gone before the answer is printed.
fn search(solver: Solver, position: &Position, margin_only: bool) -> Result<Answer, Error> {
    if margin_only {
        let Bounds { at_least, nodes, .. } = solver.bounds(position)?;
        return Ok(Answer { margin: Some(at_least), nodes, ..Answer::default() });
    }
    let solution = solver.solve(position)?;
    Ok(Answer {
        margin: Some(solution.margin),
        best_moves: Some(solution.best_moves),
        line: Some(solution.line),
        nodes: solution.nodes,
        ..Answer::default()
    })
}

fn describe(answer: &Answer, position: &Position) -> String {
    let mut lines = Vec::new();
    if !position.rules().is_usual() {
        lines.push(format!("{}.", words::capital(&position.rules().in_words())));
    }
    if let Some(bounds) = answer.bounds {
        lines.push(format!("Stopped before the end, with bounds only: {bounds}."));
    }
    lines.extend(answer.margin.map(|margin| match margin {
        0 => "With perfect play the game is a tie: the margin is 0.".to_owned(),
        1.. => format!("With perfect play A wins: the margin is {margin}."),
        _ => format!("With perfect play B wins: the margin is {}.", words::number(margin)),
    }));
    if let (Some(best), Some(line)) = (&answer.best_moves, &answer.line) {
        lines.push(if position.is_over() {
            "The game is over.".to_owned()
        } else {
            let (player, best) = (position.to_move(), words::listing(best, "or"));
            format!(
                "{player} should pick {best}.\nA perfect game from here: {}.",
                words::commas(line)
            )
        });
    }
    lines.push(format!("Searched {}.", words::count(answer.nodes, "position")));
    lines.join("\n")
}

/// Adds a row for each board, so that an interrupted run loses only the board in hand.
pub fn generate_book(path: &Path, last: u64, resources: &Resources) -> Outcome {
    let failed =
        |cause: io::Error| Error::Failed(format!("cannot use {}: {cause}", path.display()));
    let mut file = fs::File::options().create(true).append(true).open(path).map_err(failed)?;
    let text = fs::read_to_string(path).map_err(failed)?;
    if text.is_empty() {
        writeln!(file, "{BOOK_HEADER}").map_err(failed)?;
    } else if text.lines().next() != Some(BOOK_HEADER) {
        return Err(
            Error::Input(format!("{} is not a book, so it is left alone", path.display())).into()
        );
    } else if let Some((whole, _torn)) = text.rsplit_once('\n') {
        file.set_len(whole.len() as u64 + 1).map_err(failed)?;
    } else {
        writeln!(file).map_err(failed)?;
    }
    let text = fs::read_to_string(path).map_err(failed)?;
    let done: Vec<book::Entry> = text.lines().skip(1).map(str::parse).collect::<Result<_, _>>()?;
    let solver = resources.solver();
    let boards = done.last().map_or(2, |entry| entry.board.saturating_add(1))..=last;
    if !boards.is_empty() && Solver::warning(&Position::new(last)?).is_some() {
        let warning = "The largest of these boards can take minutes each, or far longer.";
        warn(Some(warning), "Ctrl-C loses only the board in hand.");
    }
    for board in boards {
        let entry = book::Entry::solve(board, &with_progress(solver.clone()))?;
        file.write_all(format!("{entry}\n").as_bytes()).map_err(failed)?;
        output::text(entry)?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Resources {
    fn solver(&self) -> Solver {
        let mut solver = Solver::new().cancel_on(ctrl_c());
        if let Some(threads) = self.threads {
            solver = solver.threads(threads as usize);
        }
        self.memory.into_iter().fold(solver, Solver::memory)
    }
}

/// From the first call on, Ctrl-C sets this flag instead of ending the program.
pub fn ctrl_c() -> Arc<AtomicBool> {
    static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        // Without the handler, Ctrl-C still ends the program, only without what was found.
        let _ = ctrlc::set_handler(|| PRESSED.store(true, Relaxed));
        Arc::default()
    });
    Arc::clone(&PRESSED)
}

/// Says on standard error that a long wait may follow, and how to end it.
pub fn warn(warning: Option<&str>, way_out: &str) {
    if let Some(warning) = warning {
        let _ = writeln!(io::stderr(), "{warning} {way_out}");
    }
}

/// Shows the bounds on standard error: on one line of a terminal, or now and then in a log.
fn with_progress(solver: Solver) -> Solver {
    let terminal = io::stderr().is_terminal();
    let interval = if terminal { 200 } else { 5000 };
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let (start, due) = (Instant::now(), AtomicU64::new(interval));
    solver.on_progress(move |bounds| {
        let now = start.elapsed().as_millis() as u64;
        if now < due.load(Relaxed) {
            return;
        }
        due.store(now + interval, Relaxed);
        let message = format!("So far {bounds} ({}).", words::count(bounds.nodes, "position"));
        if terminal {
            spinner.set_message(message);
            spinner.tick();
        } else {
            let _ = writeln!(io::stderr(), "{message}");
        }
    })
}

fn pick(text: &str) -> Result<Move, String> {
    limits::PILE.parse(text).map_err(|_| "a pick is a whole number on the board".to_owned())
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = limits::PILE.parse(text).map(|whole| whole as f64).or_else(|_| text.parse());
    let limit = seconds.ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or_else(|| "a time limit is a number of seconds, such as 60 or 0.5".to_owned())
}

fn bytes(text: &str) -> Result<u64, String> {
    let amount = text.trim_end_matches(char::is_alphabetic);
    let unit = format!("1{}", &text[amount.len()..]).parse::<ByteSize>();
    let amount =
        limits::PILE.parse(amount).map(|whole| whole as f64).or_else(|_| amount.trim().parse());
    let bytes = amount.ok().zip(unit.ok()).map(|(amount, unit)| amount * unit.as_u64() as f64);
    bytes
        .filter(|bytes| (1e6..=1e15).contains(bytes))
        .map(|bytes| bytes as u64)
        .ok_or_else(|| "memory is a size from 1MiB, such as 512MiB or 2GiB".to_owned())
}
