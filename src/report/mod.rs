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

mod document;
mod folder;
mod input;
mod papers;
mod read;
mod render;
mod request;
mod run;
mod templates;
mod watch;
mod write;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

use self::folder::{Folder, Output};
use self::input::root;
use self::papers::starter;
use self::render::Renderer;
pub use self::request::options::{Format, PageSize, Paper};
use self::request::options::{Given, Options, Size};
use self::request::paper_file;
use crate::{Error, Result};
// For our own binaries, and no part of the API that we promise to keep.
#[doc(hidden)]
pub use self::{watch::Watch, write::programs::interrupt};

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
        self.with(|options| options.out = Given::by_user(folder))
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
            options.game = Given::by_user(file);
        })
    }

    /// A folder of templates that replace the built-in ones of the same names.
    pub fn templates(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|options| options.templates = Given::by_user(folder))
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
        self.with(|options| options.class = Given::by_user(names))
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
        self.with(|options| (options.force, options.is_forced_by_user) = (force, force))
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
        self.with(|options| (options.from, options.starter) = (Given::by_user(file), None))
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
        self.with(|options| (options.starter, options.from) = (Given::by_user(folder), None))
    }

    /// Writes everything or nothing, and returns the paths of the pages. Warnings about the
    /// author's text go to standard error.
    pub fn write(&self) -> Result<Vec<PathBuf>> {
        self.write_with(|warning| drop(writeln!(io::stderr(), "warning: {warning}")))
    }

    /// As [`write`](Self::write), but gives each warning to `warn`.
    pub fn write_with(&self, mut warn: impl FnMut(&str)) -> Result<Vec<PathBuf>> {
        let (pages, warnings) = write_on_a_large_stack(&self.options)?;
        warnings.iter().for_each(|warning| warn(warning));
        Ok(pages)
    }

    fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }
}

/// The longest formula that we allow needs more stack than Windows gives a program.
fn write_on_a_large_stack(options: &Options) -> Result<(Vec<PathBuf>, Vec<String>)> {
    thread::scope(|scope| {
        let work =
            thread::Builder::new().stack_size(128 << 20).spawn_scoped(scope, || write(options));
        let work =
            work.map_err(|cause| Error::Failed(format!("cannot start a thread: {cause}")))?;
        work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// The folder is opened last, since other runs wait while it is open.
fn write(options: &Options) -> Result<(Vec<PathBuf>, Vec<String>)> {
    root::check_paper_file(options)?;
    let (sizes, mut renderer) = (options.sizes()?, Renderer::new(options)?);
    match (&options.from, &options.starter) {
        (None, None) => papers::papers(&mut renderer, options, &sizes)?,
        (Some(file), None) => papers::document(&mut renderer, options, file)?,
        (None, Some(_)) => starter::paper(&mut renderer, options, &sizes)?,
        (Some(_), Some(_)) => {
            return Err(Error::Input("choose `from` or `starter`, and not both".into()));
        }
    }
    let folder = Folder::open(&options.out().path)?;
    if options.from.is_none() && options.starter.is_none() {
        papers::index(&mut renderer, options, &folder)?;
    }
    renderer.finish(folder, options)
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
    let copies = Output { files: templates::to_copy(), ..Output::default() };
    Folder::open(folder.as_ref())?.write(&copies, false)
}
