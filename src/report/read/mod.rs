//! From a text to its tree. A document, a section, a notebook and a template all come this way.
//!
//! `scan` finds what Markdown's parser would misread, and `shield` hides that from it. `markdown`
//! and `html` then build nodes of `syntax`, and the [`Reader`] gives those their meaning.

mod attributes;
mod blocks;
mod captions;
mod cells;
mod delimiters;
mod fenced;
mod front_matter;
mod html;
mod lines;
mod markdown;
mod nbformat;
mod notebook;
mod outputs;
mod pictures;
mod scan;
mod scripts;
mod self_score;
mod shield;
mod signs;
mod syntax;
mod tables;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

pub use self::front_matter::Entry;
pub use self::nbformat::Output;
pub use self::scan::INCLUSION;
use self::scripts::Scripts;
pub use self::signs::is_read_as_typed;
use self::syntax::{Builder, Node};
use super::document::outline::Manuscript;
use super::document::{Block, BlockKind, Inline, Origin, Place, Voice, Warnings};
use super::input::root::Root;
use super::input::sources::{self, Sources};
use super::run::{Leave, Results};
use crate::exhibit::escape_markdown;
use crate::{Error, Result};

/// What all the texts of a report share.
#[derive(Default)]
pub struct Inputs {
    pub sources: Sources,
    pub warnings: Warnings,
    pub shows_code: bool,
    pub leave: Option<Leave>,
    /// What the code of the file that is being read has shown, if it was run.
    results: Option<Results>,
    /// The self-score sheet for that file, until it is placed.
    sheet: Option<String>,
    /// In bytes, how much of the author's text and pictures the page has so far.
    text_size: usize,
    pictures_size: usize,
    /// How many figures have stood within a sentence, each of which needs a label.
    mentions: usize,
}

impl Inputs {
    /// The limits hold for each page by itself.
    pub fn start_page(&mut self) {
        (self.text_size, self.pictures_size) = (0, 0);
    }

    /// With leave, runs what `gather` finds in a file that is about to be read.
    fn run(
        &mut self,
        folder: &Path,
        gather: impl FnOnce(&mut Scripts) -> Result<()>,
    ) -> Result<()> {
        if let Some(leave) = &self.leave {
            let mut scripts = Scripts::default();
            gather(&mut scripts)?;
            self.results = Some(leave.run(folder, &scripts.found)?);
        }
        Ok(())
    }
}

/// What a text's addresses lead to.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// Where its paths start from.
    pub folder: PathBuf,
    pub root: Root,
    /// The pictures that were pasted into a notebook's cell, in base64.
    attachments: BTreeMap<String, String>,
}

impl Surroundings {
    pub fn new(folder: &Path, root: Root) -> Self {
        Self { folder: folder.to_owned(), root, attachments: BTreeMap::new() }
    }

    pub fn of_file(path: &Path, root: Root) -> Self {
        Self::new(path.parent().unwrap_or(path), root)
    }
}

/// What the command says of an author's file.
#[derive(Clone, Copy, Default)]
pub struct Wishes<'a> {
    /// Replaces any author that the file names.
    pub author: &'a str,
    pub sheet: Option<self_score::Sheet<'a>>,
}

/// Gives the block for a name in a template, such as `show/data/factor-book`.
pub type Shelf<'a> = &'a dyn Fn(&str, &Place) -> Result<Block>;

/// Reads one text.
pub struct Reader<'a> {
    text: Place,
    surroundings: Surroundings,
    inputs: &'a mut Inputs,
    shelf: Option<Shelf<'a>>,
}

/// A Markdown file or a notebook.
pub fn file(path: &Path, root: Root, wishes: Wishes, inputs: &mut Inputs) -> Result<Manuscript> {
    let surroundings = Surroundings::of_file(path, root);
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb")) {
        return notebook::read(path, &surroundings, wishes, inputs);
    }
    let text = inputs.sources.text(path, sources::MARKDOWN)?;
    Reader::new(Origin::file(path), surroundings, inputs).manuscript(&text, wishes)
}

impl<'a> Reader<'a> {
    pub fn new(origin: Origin, surroundings: Surroundings, inputs: &'a mut Inputs) -> Self {
        Self { text: Place::new(origin), surroundings, inputs, shelf: None }
    }

    /// An author's Markdown, which may start with front matter.
    pub fn manuscript(mut self, text: &str, wishes: Wishes) -> Result<Manuscript> {
        let (head, body) = front_matter::split(text);
        self.inputs.run(&self.surroundings.folder, |scripts| {
            scripts.in_markdown(&self.text.origin, &body)?;
            scripts.in_head(&self.text.origin, &head)
        })?;
        let manuscript = self.head(&head, wishes)?;
        Ok(Manuscript { body: self.markdown(&body)?, ..manuscript })
    }

    /// What a template made.
    pub fn template(mut self, text: &str, shelf: Shelf<'a>) -> Result<Vec<Block>> {
        self.shelf = Some(shelf);
        self.markdown(text)
    }

    fn markdown(&mut self, text: &str) -> Result<Vec<Block>> {
        let nodes = self.parse(text, markdown::blocks)?;
        self.blocks(nodes, BlockKind::Paragraph)
    }

    /// Markdown that can be nothing but words, such as a title.
    fn phrase(&mut self, text: &str, line: usize) -> Result<Vec<Inline>> {
        let nodes = self.parse(text, |text, tree| markdown::words(text, line, tree))?;
        self.one_line(nodes)
    }

    fn parse(
        &mut self,
        text: &str,
        parse: impl FnOnce(&str, &mut Builder) -> Result<()>,
    ) -> Result<Vec<Node>> {
        let mut nodes = self.syntax(text, parse)?;
        self.fill_spans(&mut nodes)?;
        Ok(nodes)
    }

    fn syntax(
        &mut self,
        text: &str,
        parse: impl FnOnce(&str, &mut Builder) -> Result<()>,
    ) -> Result<Vec<Node>> {
        let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "+/".contains(letter);
        let pictures = text.split(";base64,").skip(1);
        let pictures = pictures.map(|code| code.find(|letter| !is_base64(letter)).unwrap_or(0));
        self.spend(text.len() - pictures.sum::<usize>(), 0)?;
        let mut tree = Builder::new(&self.text, &mut self.inputs.warnings);
        parse(&clean(text), &mut tree)?;
        Ok(tree.finish())
    }

    /// Counts text towards the limit of a page, which a file that is shown often could pass.
    /// A template has limits of its own.
    fn spend(&mut self, size: usize, line: usize) -> Result<()> {
        self.inputs.text_size += if self.is_template() { 0 } else { size };
        if self.inputs.text_size > sources::TEXT << 20 {
            let cause = format!("the text is over the limit of {} MiB", sources::TEXT);
            return Err(self.error(line, cause));
        }
        Ok(())
    }

    fn is_template(&self) -> bool {
        self.text.voice() == Voice::Template
    }

    fn warn(&mut self, line: usize, what: impl Display) {
        self.inputs.warnings.add(&self.text.at(line), what);
    }

    fn error(&self, line: usize, what: impl Display) -> Error {
        self.text.at(line).error(what)
    }
}

/// Text without the characters that no page or Word file can hold.
fn clean(text: &str) -> String {
    let is_unfit = |letter: char| {
        letter.is_control() && !letter.is_whitespace() || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    let text = text.replace(is_unfit, "\u{fffd}").replace(['\u{b}', '\u{c}'], " ");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A name or a title, without line breaks or control characters.
pub fn line(text: &str) -> String {
    let parts: Vec<&str> = text.split(char::is_control).filter(|part| !part.is_empty()).collect();
    clean(&parts.join(" "))
}

/// Plain text as Markdown that shows it as typed, paragraph by paragraph.
pub fn paragraphs(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(|one| escape_markdown(&line(one))).collect();
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}
