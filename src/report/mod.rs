//! The papers and handouts: findings from [`study`](crate::study), told through templates.
//! An author's own Markdown or notebook is set in the same style by [`Report::document`].
//!
//! ```
//! use mathgames::report::{Paper, Report};
//!
//! let folder = tempfile::tempdir().unwrap();
//! let pages = Report::new().papers([Paper::Frogs]).green(3).blue(6).out(folder.path()).write()?;
//! assert!(pages.contains(&folder.path().join("frogs.html")));
//! # Ok::<(), mathgames::Error>(())
//! ```

// Each module uses only those above it in this list.
//
//   document/     a page as a tree, and the passes that number and refer
//   input/        the files that are read: where they may lie, their limits, and when they change
//   folder/       the output folder, with its manifest and its lock
//   run/          runs the code of a text, for `--run`
//   read/         from Markdown, HTML or a notebook to the tree
//   templates/    fills a template, and keeps the tables and figures that it may name
//   write/        from the tree to each format; its first lines say how to add one
//   request/      what is asked for, in Rust or in a paper file
//   render        takes each page through templates, read and write, and gathers the files
//   papers/       our papers, handouts, index and starters
//   own_document  the author's own Markdown or notebook
//
// This file is the public face, and `watch` writes a report again whenever a file changes.

mod document;
mod folder;
mod input;
mod own_document;
mod papers;
mod read;
mod render;
mod request;
mod run;
mod templates;
pub(crate) mod watch;
mod write;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use self::folder::{Folder, NewFiles};
use self::input::watched::Watched;
use self::read::Inputs;
use self::render::Renderer;
pub use self::request::options::Paper;
use self::request::options::{GivenPath, Options, Size};
use self::request::paper_file;
use self::run::{CodeRunner, Runs};
pub(crate) use self::write::programs;
pub use self::write::{Format, PageSize};
use crate::{Error, Result, limits};

/// What to write, and where. Each method is the flag of the same name in the `report` command.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Report {
    options: Options,
}

impl Report {
    /// All three papers at the usual sizes, in HTML and Markdown, into `reports`.
    pub fn new() -> Self {
        Self::default()
    }

    /// The options in a paper file, whose paths are relative to that file.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self { options: paper_file::read(path.as_ref())? })
    }

    /// Which papers to write. None means all three.
    pub fn papers(self, papers: impl IntoIterator<Item = Paper>) -> Self {
        self.with(|options| options.papers = papers.into_iter().collect())
    }

    /// Which formats to write. None means HTML and Markdown.
    pub fn formats(self, formats: impl IntoIterator<Item = Format>) -> Self {
        self.with(|options| options.format = formats.into_iter().collect())
    }

    /// The folder to write into.
    pub fn out(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|options| options.out = GivenPath::by_user(folder))
    }

    /// The size of the pages of PDF and Word files. The default is Letter.
    pub fn page(self, size: PageSize) -> Self {
        self.with(|options| options.page = Some(size))
    }

    /// The folder under which the paths in a document, a notebook or a paper file must lead.
    /// Without it, that is the file's own folder. A path that you give here in Rust may lead anywhere.
    ///
    /// ```
    /// use mathgames::report::Report;
    ///
    /// let home = tempfile::tempdir()?;
    /// std::fs::create_dir(home.path().join("paper"))?;
    /// std::fs::write(home.path().join("gains.csv"), "pick,gain\n23,22")?;
    /// std::fs::write(home.path().join("paper/mine.md"), "![Gains](../gains.csv)")?;
    /// let report = Report::new().document(home.path().join("paper/mine.md")).out(home.path());
    /// assert!(report.write().is_err());
    /// report.root(home.path()).write()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn root(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|options| options.root = Some(folder.into()))
    }

    /// One to five boards for the Factor Game, each up to 10^6.
    pub fn boards(self, boards: impl IntoIterator<Item = u64>) -> Self {
        self.with(|options| options.boards = Some(boards.into_iter().map(Size::from).collect()))
    }

    /// The green discs, up to 100, in the game of Frogs that tests the formula.
    pub fn green(self, discs: u64) -> Self {
        self.with(|options| options.green = Some(discs.into()))
    }

    /// The blue discs in that game.
    pub fn blue(self, discs: u64) -> Self {
        self.with(|options| options.blue = Some(discs.into()))
    }

    /// The kittens at the start, up to 10^18.
    pub fn kittens(self, pile: u64) -> Self {
        self.with(|options| options.kittens = Some(pile.into()))
    }

    /// The puppies at the start.
    pub fn puppies(self, pile: u64) -> Self {
        self.with(|options| options.puppies = Some(pile.into()))
    }

    /// The name under the title.
    pub fn author(self, name: impl Into<String>) -> Self {
        self.with(|options| options.author = name.into())
    }

    /// A file with the author's Factor Game on the board that it states, or else the first of
    /// the boards. It replaces the computer's game, and any Factor Games of a paper file.
    pub fn game(self, file: impl Into<PathBuf>) -> Self {
        self.with(|options| {
            options.games.retain(|game| game.paper != Paper::Factor);
            options.game = GivenPath::by_user(file);
        })
    }

    /// A folder of templates that replace the built-in ones of the same names.
    pub fn templates(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|options| options.templates = GivenPath::by_user(folder))
    }

    /// Whether to write a worksheet and a key for each game too.
    pub fn handouts(self, wanted: bool) -> Self {
        self.with(|options| options.handouts = wanted)
    }

    /// A list of up to 200 names, as text or a roster. With [`handouts`](Self::handouts), each
    /// pupil gets a worksheet with sizes of their own, and the teacher one key. A workbook needs
    /// the feature `cli`.
    ///
    /// ```
    /// use mathgames::report::{Paper, Report};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let names = folder.path().join("names.txt");
    /// std::fs::write(&names, "Ada\nSam")?;
    /// let report = Report::new().papers([Paper::Frogs]).handouts(true).class(names).seed(7);
    /// let pages = report.out(folder.path()).write()?;
    /// assert!(pages.contains(&folder.path().join("handouts/frogs-class-key.html")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn class(self, names: impl Into<PathBuf>) -> Self {
        self.with(|options| options.class = GivenPath::by_user(names))
    }

    /// Deals the class other sizes. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        self.with(|options| options.seed = Some(seed.into()))
    }

    /// Whether, in the Factor Game's handouts, a pick with no open factor loses the turn.
    pub fn lose_turn(self, wanted: bool) -> Self {
        self.with(|options| options.lose_turn = wanted)
    }

    /// Whether, in the handouts of Frogs, a disc may hop over either colour.
    pub fn hop_any(self, wanted: bool) -> Self {
        self.with(|options| options.hop_any = wanted)
    }

    /// Whether, in the handouts of Frogs, no disc may move backward.
    pub fn forward_only(self, wanted: bool) -> Self {
        self.with(|options| options.forward_only = wanted)
    }

    /// Whether to overwrite files that were edited, or that are not ours.
    pub fn force(self, force: bool) -> Self {
        self.with(|options| {
            options.force = force;
            options.is_forced_by_user = force;
        })
    }

    /// The author's own Markdown or notebook, to be written in place of the papers, as by `--from`.
    /// Unless [`formats`](Self::formats) says otherwise, it becomes one HTML file.
    ///
    /// ```
    /// let folder = tempfile::tempdir()?;
    /// let mine = folder.path().join("mine.md");
    /// std::fs::write(&mine, "# Frogs\n\nIt takes $xy + x + y$ moves.")?;
    /// let pages = mathgames::report::Report::new().document(mine).out(folder.path()).write()?;
    /// assert_eq!(pages, [folder.path().join("mine.html")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn document(self, file: impl Into<PathBuf>) -> Self {
        self.with(|options| {
            options.from = GivenPath::by_user(file);
            options.starter = None;
        })
    }

    /// Whether to run the cells and `{rust}` spans of the author's files first, each file in a fresh
    /// kernel. That needs `mathgames notebook --setup`, and a file that you trust. Progress goes to
    /// standard error.
    pub fn run(self, wanted: bool) -> Self {
        self.with(|options| options.run = wanted)
    }

    /// How many seconds each cell may take, up to 86,400. The default is 600.
    pub fn cell_time(self, seconds: u64) -> Self {
        self.with(|options| options.cell_time = Some(seconds))
    }

    /// Whether the code of the cells is shown too.
    pub fn code(self, wanted: bool) -> Self {
        self.with(|options| options.code = wanted)
    }

    /// A folder for `paper.md`, to be written in place of the papers: the tables and figures of the
    /// one chosen paper, with prompts for the author's own words.
    pub fn starter(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|options| {
            options.starter = GivenPath::by_user(folder);
            options.from = None;
        })
    }

    /// Writes everything or nothing, and returns the paths of the pages. Warnings about the
    /// author's text go to standard error.
    pub fn write(&self) -> Result<Vec<PathBuf>> {
        self.write_with(|warning| drop(writeln!(io::stderr(), "warning: {warning}")))
    }

    /// As [`write`](Self::write), but gives each warning to `warn`.
    pub fn write_with(&self, mut warn: impl FnMut(&str)) -> Result<Vec<PathBuf>> {
        let (pages, warnings) = write_on_a_large_stack(&self.options, Runs::default(), None)?;
        for warning in &warnings {
            warn(warning);
        }
        Ok(pages)
    }

    fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }
}

/// The longest formula that we allow needs more stack than Windows gives a program.
fn write_on_a_large_stack(
    options: &Options,
    runs: Runs,
    watched: Option<Watched>,
) -> Result<(Vec<PathBuf>, Vec<String>)> {
    thread::scope(|scope| {
        let work = thread::Builder::new()
            .stack_size(128 << 20)
            .spawn_scoped(scope, || write(options, runs, watched))
            .map_err(|cause| Error::Failed(format!("cannot start a thread: {cause}")))?;
        work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Returns the paths of the pages, and the warnings.
fn write(
    options: &Options,
    runs: Runs,
    watched: Option<Watched>,
) -> Result<(Vec<PathBuf>, Vec<String>)> {
    options.check_paths()?;
    let sizes = options.sizes()?;
    let mut renderer = Renderer::new(options, inputs(options, runs, watched)?)?;
    match (&options.from, &options.starter) {
        (None, None) => papers::render(&mut renderer, options, &sizes)?,
        (Some(file), None) => own_document::render(&mut renderer, options, file)?,
        (None, Some(_)) => papers::starter::render(&mut renderer, options, &sizes)?,
        (Some(_), Some(_)) => {
            return Err(Error::Input("choose `from` or `starter`, and not both".into()));
        }
    }
    // It is opened last, since other runs wait while it is open.
    let folder = Folder::open(&options.out().path)?;
    if options.from.is_none() && options.starter.is_none() {
        papers::index::render(&mut renderer, options, &folder)?;
    }
    renderer.finish(folder, options)
}

fn inputs(options: &Options, runs: Runs, watched: Option<Watched>) -> Result<Inputs> {
    let seconds = limits::CELL_TIME.check(options.cell_time.unwrap_or(600))?;
    let cell_time = Duration::from_secs(seconds);
    let mut inputs = Inputs::default();
    inputs.shows_code = options.code;
    inputs.sources.watched = watched.clone().unwrap_or_default();
    inputs.code_runner = options.run.then_some(CodeRunner { runs, watched, cell_time });
    if let Some(paper_file) = &options.paper_file {
        inputs.sources.add(paper_file);
    }
    Ok(inputs)
}

/// Writes copies of the built-in templates into a folder, to be edited and given to
/// [`Report::templates`]. If any would replace an edited file, none is written.
///
/// ```
/// let folder = tempfile::tempdir().unwrap();
/// mathgames::report::copy_templates(folder.path())?;
/// assert!(folder.path().join("factor.md").exists());
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn copy_templates(folder: impl AsRef<Path>) -> Result<()> {
    let copies = NewFiles { files: templates::to_copy(), ..NewFiles::default() };
    Folder::open(folder.as_ref())?.write(&copies, false)
}
