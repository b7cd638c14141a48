//! `report`: writes the papers.

mod advice;
mod preview;
#[path = "../shared/mod.rs"]
mod shared;
mod watch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::sync::Mutex;

use mathgames::Error;
use mathgames::internal::{self, limits};
use mathgames::report::{self, Format, PageSize, Paper, Report};
use shared::rules::{FrogMoves, LoseTurn};
use shared::{Outcome, size};

/// The status by which a shell knows that Ctrl-C ended a command.
const INTERRUPTED: i32 = 130;
/// Held from Ctrl-C until the end, so that the work that it stops is not reported as a failure.
static ENDING: Mutex<()> = Mutex::new(());

/// Writes a paper on each game, in HTML and Markdown, with its charts and data.
///
/// With --handouts, it writes worksheets too, which alone follow the changed rules.
///
/// With --from, it sets your own Markdown or notebook in the same style.
///
/// A file that you have edited is never overwritten without --force.
#[derive(Clone, clap::Parser)]
#[command(name = "report", version)]
#[command(group = clap::ArgGroup::new("own").args(["from", "paper"]).multiple(true))]
struct Arguments {
    /// Which papers to write [default: all three]
    #[arg(value_name = "GAME")]
    papers: Vec<Paper>,
    /// The folder to write into [default: reports]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The formats to write [default: html,md; with --from, html]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    format: Option<Vec<Format>>,
    /// The size of the pages of PDF and Word files [default: letter]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    page: Option<PageSize>,
    /// One to five boards for the Factor Game, each 2 to 10^6 [default: 25,100,1000]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = size(limits::BOARD))]
    boards: Option<Vec<u64>>,
    /// Green discs in the game of Frogs that tests the formula, 1 to 100 [default: 5]
    #[arg(long, value_name = "X", value_parser = size(limits::PLAY_DISCS))]
    green: Option<u64>,
    /// Blue discs in that game, 1 to 100 [default: 7]
    #[arg(long, value_name = "Y", value_parser = size(limits::PLAY_DISCS))]
    blue: Option<u64>,
    /// Kittens at the start, 0 to 10^18 [default: 7]
    #[arg(long, value_name = "K", value_parser = size(limits::PILE))]
    kittens: Option<u64>,
    /// Puppies at the start, 0 to 10^18 [default: 10]
    #[arg(long, value_name = "P", value_parser = size(limits::PILE))]
    puppies: Option<u64>,
    /// The name under the title
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    author: Option<String>,
    /// Your own Factor Game, on the board that it states or the first of --boards (up to 1000)
    #[arg(long, value_name = "FILE")]
    game: Option<PathBuf>,
    /// A file with these options, your games, your sections and your self-score. Flags override it
    #[arg(long, value_name = "FILE.toml")]
    paper: Option<PathBuf>,
    /// A folder of templates that replace the built-in ones of the same names
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Write a worksheet and a separate key for each game too
    #[arg(long)]
    handouts: bool,
    /// With --handouts, a named worksheet with its own sizes for each pupil, and one key. Up to 200 names,
    /// of 100 letters each: one to a line, or a roster in CSV (1 MiB) or Excel (16 MiB)
    #[arg(long, value_name = "NAMES", conflicts_with_all = ["from", "starter"])]
    class: Option<PathBuf>,
    /// Deals the class other sizes; 0 to 2^64 - 1 [default: 0]
    #[arg(long, value_name = "S", value_parser = size(limits::SEED), conflicts_with_all = ["from", "starter"])]
    seed: Option<u64>,
    /// Your own Markdown (up to 20 MiB, with 1 MiB of text) or notebook (50 MiB), in place of the papers. Pictures may be
    /// 20 MiB and 120 million pixels each and 100 MiB in all, and nesting 50 deep
    #[arg(long, value_name = "FILE", conflicts_with_all = [
        "papers", "boards", "green", "blue", "kittens", "puppies", "game", "handouts", "starter",
        "lose_turn", "hop_any", "forward_only",
    ])]
    from: Option<PathBuf>,
    /// The folder under which the paths in a document or paper file must lead [default: that file's own]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Run the cells and `{rust}` spans first, in a fresh kernel. Use it only on files that you trust
    #[arg(long, requires = "own")]
    run: bool,
    /// How long each cell may take, 1 to 86400 [default: 600]
    #[arg(long, value_name = "SECONDS", requires = "run", value_parser = size(limits::CELL_TIME))]
    cell_time: Option<u64>,
    /// Open the paper in the browser, and write it again whenever one of its files is saved
    #[arg(long, requires = "own", conflicts_with = "starter")]
    watch: bool,
    /// Print the address of --watch, and open no browser
    #[arg(long, requires = "watch")]
    no_open: bool,
    /// Show the code of the cells too
    #[arg(long)]
    code: bool,
    /// Write DIR/paper.md for one GAME: its tables and figures, with prompts for your own words
    #[arg(long, value_name = "DIR", conflicts_with_all = [
        "out", "format", "handouts", "lose_turn", "hop_any", "forward_only",
    ])]
    starter: Option<PathBuf>,
    /// Overwrite files that were edited, that report did not write, or that it made from another source
    #[arg(long)]
    force: bool,
    /// Copy the built-in templates into a folder, and write no paper
    #[arg(long, value_name = "DIR", exclusive = true)]
    copy_templates: Option<PathBuf>,
    /// Print a commented paper file to start from, and write no paper
    #[arg(long, exclusive = true)]
    example_paper: bool,
    #[command(flatten)]
    factor_rules: LoseTurn,
    #[command(flatten)]
    frog_rules: FrogMoves,
}

fn main() -> ExitCode {
    // Without a handler the report is still written, so a failure to set one is no error.
    let _ = ctrlc::set_handler(|| {
        let _ending = ENDING.lock();
        internal::report::interrupt();
        process::exit(INTERRUPTED);
    });
    shared::main(|arguments| {
        let outcome = run(arguments);
        drop(ENDING.lock());
        outcome
    })
}

fn run(arguments: Arguments) -> Outcome {
    let mut out = io::stdout();
    if arguments.example_paper {
        write!(out, "{}", include_str!("../../../examples/paper.toml"))?;
    } else if let Some(folder) = &arguments.copy_templates {
        report::copy_templates(folder).map_err(advice::for_templates)?;
        let folder = folder.display();
        writeln!(out, "Copied the templates. Edit any, and then use --templates {folder}")?;
    } else if arguments.watch {
        return watch::run(&arguments);
    } else if arguments.starter.is_some() {
        let pages = arguments.report()?.write().map_err(advice::for_a_starter)?;
        for page in pages.iter().map(|page| page.display()) {
            writeln!(out, "Wrote {page}. Write your paper in it, and then use --from {page}")?;
        }
    } else {
        for page in arguments.report()?.write().map_err(advice::for_a_report)? {
            writeln!(out, "Wrote {}", page.display())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn report(self) -> Result<Report, Error> {
        fn set<T>(report: Report, flag: Option<T>, method: fn(Report, T) -> Report) -> Report {
            match flag {
                Some(value) => method(report, value),
                None => report,
            }
        }
        let papers = Some(self.papers).filter(|papers| !papers.is_empty());
        let lacks = |paper| papers.as_ref().is_some_and(|all| !all.contains(&paper));
        let factor = self.factor_rules.rules();
        let frogs = self.frog_rules.rules();
        if !factor.is_usual() && lacks(Paper::Factor) {
            return Err(Error::Input(format!("{factor} is for the Factor Game's worksheet")));
        }
        if !frogs.is_usual() && lacks(Paper::Frogs) {
            return Err(Error::Input(format!("{frogs} is for the worksheet of Frogs")));
        }
        if self.game.is_some() && lacks(Paper::Factor) {
            let advice = "a game of another kind goes in a paper file (see --example-paper)";
            return Err(Error::Input(format!("--game is for the Factor Game's paper; {advice}")));
        }
        let mut report = self.paper.map_or(Ok(Report::new()), Report::from_file)?;
        report = set(report, papers, Report::papers);
        report = set(report, self.out, Report::out);
        report = set(report, self.format, Report::formats);
        report = set(report, self.page, Report::page);
        report = set(report, self.root, Report::root);
        report = set(report, self.boards, Report::boards);
        report = set(report, self.green, Report::green);
        report = set(report, self.blue, Report::blue);
        report = set(report, self.kittens, Report::kittens);
        report = set(report, self.puppies, Report::puppies);
        report = set(report, self.author, Report::author);
        report = set(report, self.game, Report::game);
        report = set(report, self.templates, Report::templates);
        report = set(report, self.from, Report::document);
        report = set(report, self.starter, Report::starter);
        report = set(report, self.code.then_some(true), Report::code);
        report = set(report, self.run.then_some(true), Report::run);
        report = set(report, self.cell_time, Report::cell_time);
        report = set(report, self.handouts.then_some(true), Report::handouts);
        report = set(report, self.class, Report::class);
        report = set(report, self.seed, Report::seed);
        report = set(report, factor.loses_turn().then_some(true), Report::lose_turn);
        report = set(report, frogs.hops_any().then_some(true), Report::hop_any);
        report = set(report, frogs.is_forward_only().then_some(true), Report::forward_only);
        Ok(set(report, self.force.then_some(true), Report::force))
    }
}
