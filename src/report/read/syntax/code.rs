//! The code in Markdown that is meant to be run: fenced cells, and spans within a sentence.

use super::nodes::{Kind, Node, plain};
use crate::report::document::{Inline, Origin};
use crate::report::input::nbformat::{Cell, Text};

/// Whether these words after a fence make it a cell, as in Quarto.
pub fn is_cell(fence: &str) -> bool {
    let rest = fence.trim().strip_prefix("{rust");
    rest.is_some_and(|rest| rest.starts_with(['}', ' ', ',']))
}

/// The expression of a span.
pub fn span(node: &Node) -> Option<&str> {
    let Kind::Inline(Inline::Code(code)) = &node.kind else { return None };
    Some(code.strip_prefix("{rust}")?.trim()).filter(|code| !code.is_empty())
}

/// A cell whose fence is on this line, and where its own lines count from.
pub fn fenced_cell(origin: &Origin, code: &[Node], line: usize) -> (Origin, Cell) {
    let origin = Origin { lines_before: origin.lines_before + line, ..origin.clone() };
    (origin, Cell::of_code(Text(plain(code))))
}
