//! From nodes to the blocks of a document. Each file gives the [`Reader`] its methods for one
//! kind of thing.

mod blocks;
mod captions;
mod cells;
mod fenced;
mod head;
mod lines;
mod outputs;
mod pictures;
mod self_score;
mod tables;
mod values;
pub mod words;

use std::fmt::Display;

pub use self::head::Additions;
pub use self::self_score::answers;
use super::inputs::{Inputs, Surroundings};
use super::syntax::markdown;
use super::syntax::nodes::{Builder, Node};
use crate::report::document::{Block, BlockKind, Inline, Origin, Place, Voice};
use crate::report::input::sources;
use crate::report::input::typed::clean;
use crate::{Error, Result};

/// Gives the block for a name in a template, such as `show/data/factor-book`.
pub type Include<'a> = &'a dyn Fn(&str, &Place) -> Result<Block>;

/// Reads one text.
pub struct Reader<'a> {
    text: Place,
    surroundings: Surroundings,
    inputs: &'a mut Inputs,
    include: Option<Include<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(origin: Origin, surroundings: Surroundings, inputs: &'a mut Inputs) -> Self {
        Self { text: Place::new(origin), surroundings, inputs, include: None }
    }

    /// What a template made.
    pub fn template(mut self, text: &str, include: Include<'a>) -> Result<Vec<Block>> {
        self.include = Some(include);
        self.markdown(text)
    }

    pub fn markdown(&mut self, text: &str) -> Result<Vec<Block>> {
        let nodes = self.parse(text, markdown::blocks)?;
        self.blocks(nodes, BlockKind::Paragraph)
    }

    /// Markdown that can be nothing but words, such as a title.
    fn phrase(&mut self, text: &str, line: usize) -> Result<Vec<Inline>> {
        let nodes = self.parse(text, |text, tree| markdown::words(text, line, tree))?;
        self.words_on_a_line(nodes)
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

    /// The nodes of a text, which have no meaning yet.
    pub fn syntax(
        &mut self,
        text: &str,
        parse: impl FnOnce(&str, &mut Builder) -> Result<()>,
    ) -> Result<Vec<Node>> {
        let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "+/".contains(letter);
        let pictures = text.split(";base64,").skip(1);
        let pictures = pictures.map(|code| code.find(|letter| !is_base64(letter)).unwrap_or(0));
        self.count_text(text.len() - pictures.sum::<usize>(), 0)?;
        let mut tree = Builder::new(&self.text, &mut self.inputs.warnings);
        parse(&clean(text), &mut tree)?;
        Ok(tree.finish())
    }

    /// Counts text towards the limit of a page, which a file that is shown often could pass.
    /// A template has limits of its own.
    fn count_text(&mut self, size: usize, line: usize) -> Result<()> {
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
