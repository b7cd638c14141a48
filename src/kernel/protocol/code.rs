//! A cell's code: the line that we add to it, and the way back from evcxr's lines to the student's.

use std::ops::Range;

use ra_ap_syntax::ast::{self, AstNode, HasName};
use ra_ap_syntax::{Edition, SourceFile, SyntaxNode};

/// The compiler has the library under this name even after `:clear`.
pub const LIBRARY: &str = "mathgames_built";

pub struct Code {
    text: String,
    /// Where the Rust begins, after any of evcxr's commands and the comments among them.
    rust_begins: usize,
    /// Each statement's place in the text, and whether it is an item, such as a `fn`.
    statements: Vec<(Range<usize>, bool)>,
    /// The names that its `let`s bind.
    bound: Vec<String>,
    defines_a_type: bool,
}

impl Code {
    pub fn new(text: &str) -> Self {
        const FRAME: &str = "fn cell() {";
        let is_preamble =
            |line: &&str| is_command(line) || line.starts_with("//") || line.trim().is_empty();
        let mut rust_begins =
            text.split_inclusive('\n').take_while(is_preamble).map(str::len).sum();
        // An attribute of the whole crate can follow no statement.
        let attributes = text[rust_begins..].split_inclusive('\n');
        rust_begins +=
            attributes.take_while(|line| line.starts_with("#![")).map(str::len).sum::<usize>();

        let framed = format!("{FRAME}{}\n}}", &text[rust_begins..]);
        let tree = SourceFile::parse(&framed, Edition::Edition2024).syntax_node();
        let body = tree.descendants().find_map(ast::StmtList::cast);
        let nodes: Vec<SyntaxNode> =
            body.iter().flat_map(|body| body.syntax().children()).collect();
        let in_text = |at| (usize::from(at) + rust_begins - FRAME.len()).min(text.len());
        let statement = |node: &SyntaxNode| {
            let range = node.text_range();
            (in_text(range.start())..in_text(range.end()), ast::Item::can_cast(node.kind()))
        };
        let patterns = nodes.iter().filter_map(|node| ast::LetStmt::cast(node.clone())?.pat());
        let names = patterns.flat_map(|pattern| pattern.syntax().descendants());
        Self {
            text: text.to_owned(),
            rust_begins,
            statements: nodes.iter().map(statement).collect(),
            bound: names
                .filter_map(|node| Some(ast::IdentPat::cast(node)?.name()?.to_string()))
                .collect(),
            defines_a_type: nodes.iter().any(|node| ast::Adt::can_cast(node.kind())),
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.text[..self.rust_begins].lines().filter(|line| is_command(line)).map(str::trim)
    }

    /// What evcxr is to run, when these variables exist.
    pub fn with_hook(&self, variables: &[(String, String)]) -> String {
        let (preamble, rust) = self.text.split_at(self.rust_begins);
        if rust.is_empty() {
            return self.text.clone();
        }
        // A command or a new type can do away with a variable before the hook gets to copy it.
        let can_copy = !self.defines_a_type && self.commands().next().is_none();
        let names = variables.iter().map(|(name, _)| name);
        let bound_again = names.filter(|name| can_copy && self.bound.contains(name));
        let bound_again: Vec<&str> = bound_again.map(String::as_str).collect();
        format!("{preamble}{LIBRARY}::begin_cell!({});\n{rust}", bound_again.join(" "))
    }

    /// The student's number for a line of [`with_hook`](Self::with_hook).
    pub fn line_without_hook(&self, line: usize) -> usize {
        line - usize::from(line > self.line_at(self.rust_begins))
    }

    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number - 1).unwrap_or_default()
    }

    /// The line of one of its items that is at `offset` in the file that evcxr wrote.
    pub fn item_line(&self, written: &str, offset: usize) -> Option<usize> {
        let mut items = self.statements.iter().filter(|(_, is_item)| *is_item);
        items.find_map(|(item, _)| {
            let start = written.find(&self.text[item.clone()])?;
            self.line_in(item, offset.checked_sub(start)?)
        })
    }

    /// The same for its other statements, which evcxr writes out in order after the hook.
    pub fn statement_line(&self, written: &str, offset: usize) -> Option<usize> {
        let mut start = written.find("::begin_cell!(")?;
        start += written[start..].find(';')?;
        for (statement, _) in self.statements.iter().filter(|(_, is_item)| !is_item) {
            start += written[start..].find(&self.text[statement.clone()])?;
            if let Some(line) = self.line_in(statement, offset.checked_sub(start)?) {
                return Some(line);
            }
            start += statement.len();
        }
        None
    }

    fn line_in(&self, statement: &Range<usize>, offset: usize) -> Option<usize> {
        (offset < statement.len()).then(|| self.line_at(statement.start + offset))
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

/// One of evcxr's, such as `:dep`, or one for the shell.
fn is_command(line: &str) -> bool {
    line.starts_with('!') || line.trim_start_matches(' ').starts_with(':')
}
