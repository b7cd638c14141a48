//! The code of a text that `--run` runs: its cells, and the spans in its sentences.
//!
//! It all runs before the text is given its meaning, since a cell may save a picture that the text
//! then shows.

use std::path::Path;

use super::meaning::Reader;
use super::syntax::cell_options::CellOptions;
use super::syntax::code::{fenced_cell, is_cell, span};
use super::syntax::front_matter::Entry;
use super::syntax::markdown;
use super::syntax::nodes::{Kind, Node};
use super::{Inputs, Surroundings};
use crate::Result;
use crate::report::document::{Origin, Place};
use crate::report::input::nbformat::Cell;
use crate::report::run::{self, Script, Step};

/// If code may be run, runs what `gather` finds in a file that is about to be read.
pub fn run(
    inputs: &mut Inputs,
    folder: &Path,
    gather: impl FnOnce(&mut Scripts) -> Result<()>,
) -> Result<()> {
    if let Some(code_runner) = &inputs.code_runner {
        let mut scripts = Scripts::default();
        gather(&mut scripts)?;
        inputs.results = Some(code_runner.run(folder, &scripts.found)?);
    }
    Ok(())
}

/// Gathers the scripts of a file, in the order in which they run.
#[derive(Default)]
pub struct Scripts {
    found: Vec<Script>,
    /// Its warnings are given when the text is read in earnest.
    scratch: Inputs,
}

impl Scripts {
    pub fn in_markdown(&mut self, origin: &Origin, text: &str) -> Result<()> {
        let nodes = self.reader(origin).syntax(text, markdown::blocks)?;
        self.in_nodes(origin, &nodes)
    }

    /// Those of the front matter run last, so that an abstract can give the results.
    pub fn in_head(&mut self, origin: &Origin, head: &[Entry]) -> Result<()> {
        head.iter().try_for_each(|entry| self.in_phrase(origin, &entry.value, entry.line))
    }

    pub fn in_cell(&mut self, origin: &Origin, cell: &Cell) -> Result<()> {
        let (options, code) = CellOptions::split(&cell.source.0);
        let cell = options.tagged(cell.clone());
        if !cell.has("skip-execution") && !code.trim().is_empty() {
            let may_fail = cell.has("raises-exception");
            let kind = if may_fail { run::Kind::FailingCell } else { run::Kind::Cell };
            let place = Place::new(origin.clone()).at(options.first_line_of_code);
            self.found.push(Script { step: Step { code, kind }, place });
        }
        let mut captions = ["fig-cap", "tbl-cap"].into_iter().filter_map(|key| options.get(key));
        captions.try_for_each(|(line, caption)| self.in_phrase(origin, &caption, line))
    }

    fn in_phrase(&mut self, origin: &Origin, text: &str, line: usize) -> Result<()> {
        let nodes =
            self.reader(origin).syntax(text, |text, tree| markdown::words(text, line, tree))?;
        self.in_nodes(origin, &nodes)
    }

    fn in_nodes(&mut self, origin: &Origin, nodes: &[Node]) -> Result<()> {
        for node in nodes {
            if let Some(code) = span(node) {
                let step = Step { code: code.to_owned(), kind: run::Kind::Span };
                self.found.push(Script { step, place: Place::new(origin.clone()).at(node.line) });
            } else if matches!(&node.kind, Kind::Code(Some(fence)) if is_cell(fence)) {
                let (origin, cell) = fenced_cell(origin, &node.children, node.line);
                self.in_cell(&origin, &cell)?;
            } else {
                self.in_nodes(origin, &node.children)?;
            }
        }
        Ok(())
    }

    fn reader(&mut self, origin: &Origin) -> Reader<'_> {
        Reader::new(origin.clone(), Surroundings::default(), &mut self.scratch)
    }
}
