//! The code of a text that `--run` runs: its cells, and the spans in its sentences.
//!
//! It all runs before the text is given its meaning, since a cell may save a picture that the text
//! then shows.

use super::cells::Options;
use super::front_matter::Entry;
use super::nbformat::{Cell, Ours, Part, Text};
use super::syntax::{Kind, Node, plain};
use super::{Inputs, Reader, Surroundings, line, markdown};
use crate::Result;
use crate::exhibit::measure;
use crate::report::document::{Block, Inline, Origin, Place, Voice};
use crate::report::run::{self, Script, Step};
use crate::text::words;

const NEEDS_RUN: &str = "has code to run; add --run, if you trust whoever wrote it";

/// Whether these words after a fence make it a cell, as in Quarto.
pub fn is_cell(fence: &str) -> bool {
    let rest = fence.trim().strip_prefix("{rust");
    rest.is_some_and(|rest| rest.starts_with(['}', ' ', ',']))
}

/// The expression of a span.
fn span(node: &Node) -> Option<&str> {
    let Kind::Inline(Inline::Code(code)) = &node.kind else { return None };
    Some(code.strip_prefix("{rust}")?.trim()).filter(|code| !code.is_empty())
}

/// Gathers the scripts of a file, in the order in which they run.
#[derive(Default)]
pub struct Scripts {
    pub found: Vec<Script>,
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
        let (options, code) = Options::split(&cell.source.0);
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

/// A cell whose fence is on this line, and where its own lines count from.
fn fenced_cell(origin: &Origin, code: &[Node], line: usize) -> (Origin, Cell) {
    let origin = Origin { lines_before: origin.lines_before + line, ..origin.clone() };
    (origin, Cell::of_code(Text(plain(code))))
}

impl Reader<'_> {
    pub(super) fn fenced_cell(&mut self, code: &[Node], line: usize) -> Result<Block> {
        if self.inputs.results.is_none() {
            return Err(self.error(line, format!("this cell {NEEDS_RUN}")));
        }
        let (origin, cell) = fenced_cell(&self.text.origin, code, line);
        Reader::new(origin, self.surroundings.clone(), self.inputs).cell(&cell, "rust")
    }

    /// Puts its value in the place of each span.
    pub(super) fn fill_spans(&self, nodes: &mut [Node]) -> Result<()> {
        for node in nodes.iter_mut().filter(|_| self.text.voice() == Voice::Author) {
            if let Some(code) = span(node) {
                node.kind = Kind::Inline(Inline::Text(self.value(code, node.line)?));
            }
            self.fill_spans(&mut node.children)?;
        }
        Ok(())
    }

    fn value(&self, code: &str, at: usize) -> Result<String> {
        let results = self.inputs.results.as_ref();
        let Some(outputs) = results.and_then(|results| results.of(&self.text.at(at), code)) else {
            return Err(self.error(at, format!("this sentence {NEEDS_RUN}")));
        };
        let Some(output) = outputs.last() else { return Ok(String::new()) };
        if let Some(Ours::Parts { parts }) = &output.data.ours
            && let [Part::Table { columns, .. }] = &parts[..]
            && let [column] = &columns[..]
            && let [only] = &column.cells[..]
        {
            return Ok(line(only));
        }
        let text = output.form("text/plain").unwrap_or_default().trim();
        if text.contains('\n') || text.starts_with('[') && output.form("image/png").is_some() {
            let advice = "is more than a sentence can hold; show it in a cell";
            return Err(self.error(at, format!("{} {advice}", words::quoted(code))));
        }
        // A string has HTML too, and stays as it is even if it is all digits.
        let is_bare = output.form("text/html").is_none();
        Ok(match (text.parse::<i128>(), text.parse::<f64>()) {
            (Ok(whole), _) if is_bare => words::number(whole),
            (_, Ok(decimal)) if is_bare && text.contains('.') => measure(decimal),
            _ => line(text),
        })
    }
}
