//! Puts what the code of a Markdown file showed in the place of that code.

use super::Reader;
use crate::Result;
use crate::exhibit::measure;
use crate::report::document::{Block, Inline, Voice};
use crate::report::input::nbformat::{Ours, Part};
use crate::report::input::typed::one_line;
use crate::report::read::syntax::code::{fenced_cell, span};
use crate::report::read::syntax::nodes::{Kind, Node};
use crate::text::words;

const NEEDS_RUN: &str = "has code to run; add --run, if you trust whoever wrote it";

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
            return Ok(one_line(only));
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
            _ => one_line(text),
        })
    }
}
