//! `mathgames … check`

mod class;
mod wildcards;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use mathgames::Error;
use mathgames::check::{Checked, Size, Verdict, Written};
use mathgames::factor::{Position, Review, Solver};
use mathgames::internal::check::{MAX_FILE_BYTES, one_of_several, without_the_game};
use mathgames::internal::file::{self, read_bounded};
use mathgames::internal::{limits, words};
use serde::Serialize;

use crate::rules::{FrogMoves, LoseTurn};
use crate::shared::{Outcome, size};
use crate::{output, solve};

#[derive(clap::Args)]
pub struct Factor {
    /// The largest number on the board, 2 to 1000 [default: what the game states]
    #[arg(long, value_name = "N", value_parser = size(limits::PLAY_BOARD))]
    board: Option<u64>,
    /// Go on until every turn is judged, on boards up to 256. Past 140 it takes minutes or more
    #[arg(long, conflicts_with = "csv")]
    exact: bool,
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    rules: LoseTurn,
}

#[derive(clap::Args)]
pub struct Frogs {
    /// Green discs, 1 to 100 [default: what the game states]
    #[arg(long, value_name = "X", value_parser = size(limits::PLAY_DISCS), requires = "blue")]
    green: Option<u64>,
    /// Blue discs, 1 to 100
    #[arg(long, value_name = "Y", value_parser = size(limits::PLAY_DISCS), requires = "green")]
    blue: Option<u64>,
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    rules: FrogMoves,
}

#[derive(clap::Args)]
pub struct Wythoff {
    /// Kittens at the start, 0 to 10^18 [default: what the game states]
    #[arg(long, value_name = "K", value_parser = size(limits::PILE), requires = "puppies")]
    kittens: Option<u64>,
    /// Puppies at the start, 0 to 10^18
    #[arg(long, value_name = "P", value_parser = size(limits::PILE), requires = "kittens")]
    puppies: Option<u64>,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 if every game is legal, 2 if any is unreadable, or else 1.")]
struct Games {
    /// A file of up to 100 games, or a folder of files: text or CSV up to 1 MiB, or .xlsx, .ods or
    /// .docx up to 16 MiB; - reads standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print JSON: one line for each game
    #[arg(long)]
    json: bool,
    /// Print a sheet for Excel: one row for each game
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn factor(Factor { board, exact, games, rules }: Factor) -> Outcome {
    if exact {
        board.map(|board| limits::SOLVE_BOARD.check(board)).transpose()?;
        if games.are_a_class() && !games.json {
            let advice = "a table of games has no review; check one file, or add --json";
            return Err(Error::Input(format!("--exact cannot be used here: {advice}")).into());
        }
    }
    let review = |checked: &Checked<Position>| {
        let mut checked = if exact { exactly(checked) } else { checked.review() }?;
        let can_be_exact =
            checked.first_error.is_none() && board <= Some(limits::SOLVE_BOARD.max());
        if can_be_exact && !games.json && checked.game.turns.iter().any(|turn| !turn.proved) {
            let largest = limits::SOLVE_BOARD.max();
            checked.notes.push(format!("on boards up to {largest}, --exact judges every move"));
        }
        Ok(checked)
    };
    let check = |written: &Written| written.factor_games(size_from(board), rules.rules());
    games.check(&["a_points", "b_points", "margin"], check, review)
}

pub fn frogs(Frogs { green, blue, games, rules }: Frogs) -> Outcome {
    let check = |written: &Written| written.frogs_games(size_from(green.zip(blue)), rules.rules());
    games.check(&["hops", "slides", "minimum"], check, |checked| checked.review())
}

pub fn wythoff(Wythoff { kittens, puppies, games }: Wythoff) -> Outcome {
    let check = |written: &Written| written.wythoff_games(size_from(kittens.zip(puppies)));
    games.check(&["left.kittens", "left.puppies", "winner"], check, |checked| checked.review())
}

fn size_from<T>(flags: Option<T>) -> Size<T> {
    flags.map_or(Size::Stated, Size::Exactly)
}

fn exactly(checked: &Checked<Position>) -> Result<Checked<Review>, Error> {
    let warning = Solver::warning(&checked.game.rewind(0));
    let solver = match warning {
        Some(_) => Solver::new().cancel_on(solve::ctrl_c()),
        None => Solver::new(),
    };
    let mut reviewer = solver.reviewer(&checked.game)?;
    solve::warn(warning, "Ctrl-C stops the search, and gives the moves judged so far.");
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(150));
    while reviewer.advance(2_000_000) {
        let (judged, turns) = (reviewer.judged(), checked.game.turns().len());
        let searched = words::count(reviewer.nodes(), "position");
        let turns = words::count(turns as u64, "move");
        let message = format!("Judged {judged} of {turns}, from {searched}");
        if warning.is_some() && progress.is_hidden() {
            let _ = writeln!(io::stderr(), "{message}.");
        }
        progress.set_message(message);
    }
    Ok(checked.with_review(reviewer.review()))
}

impl Games {
    fn are_a_class(&self) -> bool {
        self.csv
            || self.paths.len() > 1
            || self.paths[0].is_dir()
            || wildcards::is_a_pattern(&self.paths[0])
    }

    /// `figures` are the game's own fields in the JSON.
    fn check<G, R: Serialize>(
        &self,
        figures: &[&str],
        check: impl Fn(&Written) -> Vec<Result<Checked<G>, Error>>,
        review: impl Fn(&Checked<G>) -> Result<Checked<R>, Error>,
    ) -> Outcome {
        let is_a_class = self.are_a_class();
        let mut marks = Vec::new();
        let mut worst_status = 0;
        for file in class::files(&wildcards::expand(&self.paths)?)? {
            let mut games = match read(&file) {
                Ok(written) => check(&written),
                Err(error) => vec![Err(error)],
            };
            let are_several = games.len() > 1;
            if !is_a_class && !are_several {
                let checked = review(&games.remove(0)?)?;
                if self.json { output::json(&checked) } else { output::text(&checked) }?;
                return Ok(ExitCode::from(status(checked.verdict)));
            }
            for (number, checked) in (1..).zip(games) {
                // A table of games has no review.
                let mut mark = if self.json || !is_a_class {
                    class::Mark::of(checked.and_then(|checked| review(&checked)))
                } else {
                    class::Mark::of(checked.map(|checked| without_the_game(&checked)))
                };
                if is_a_class {
                    mark.fields["file"] = file.display().to_string().into();
                }
                if are_several {
                    mark.fields["number"] = number.into();
                }
                worst_status = worst_status.max(status(mark.verdict));
                if self.json {
                    output::json(&mark.fields)?;
                } else if is_a_class {
                    marks.push(mark);
                } else {
                    output::text(one_of_several(number, &mark.in_full))?;
                }
            }
        }
        if self.csv {
            class::sheet(&marks, figures)?;
        } else if is_a_class && !self.json {
            output::text(class::table(&marks))?;
        }
        Ok(ExitCode::from(worst_status))
    }
}

fn status(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Finished | Verdict::Unfinished => 0,
        Verdict::Illegal => 1,
        Verdict::Unreadable => 2,
    }
}

fn read(path: &Path) -> Result<Written, Error> {
    let bytes = if path == Path::new("-") {
        read_bounded(io::stdin(), MAX_FILE_BYTES)
    } else {
        file::open(path).and_then(|file| read_bounded(file, MAX_FILE_BYTES))
    };
    let bytes =
        bytes.map_err(|cause| Error::Input(format!("cannot read {}: {cause}", path.display())))?;
    Ok(Written::from_bytes(&bytes))
}
