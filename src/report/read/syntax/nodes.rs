//! What Markdown and HTML say, as nested nodes. Both go into one [`Builder`], since an author may
//! open an element in one and fill it in the other.

use super::attributes::Attributes;
use crate::Result;
use crate::report::document::{
    Alignment, BlockKind, Inline, Place, Style, Voice, Warnings, inlines,
};

/// Lists, quotations, emphasis and elements, one inside another.
const DEEPEST: usize = 50;

pub struct Node {
    pub kind: Kind,
    pub children: Vec<Node>,
    pub line: usize,
}

pub type Siblings = std::iter::Peekable<std::vec::IntoIter<Node>>;

pub enum Kind {
    Text(String),
    /// What needs no more reading.
    Inline(Inline),
    Block(BlockKind),
    Styled(Style),
    /// HTML's code within a line.
    Typewriter,
    Link {
        address: String,
        title: String,
    },
    /// Its children are its description.
    Image(Box<Image>),
    /// What a template names, such as `show/data/factor-book`.
    Inclusion(String),

    Paragraph,
    Heading(u8),
    Quote,
    /// With its first number, if it is numbered.
    List(Option<u64>),
    Item(Option<u64>),
    /// With the words after its fence, if it has one.
    Code(Option<String>),
    Note(String),
    /// HTML's tables have no columns of their own.
    Table(Vec<Alignment>),
    Row,
    Cell {
        columns: usize,
        rows: usize,
    },
    Caption,
    Figure,
    Summary,
    Centred,
    /// A block that only holds others.
    Group,
    /// A template's block of HTML.
    Html,
    /// A block between colons.
    Fenced(Attributes),
}

#[derive(Default)]
pub struct Image {
    pub address: String,
    pub title: String,
    pub attributes: Attributes,
    /// An `<img>` is shown where it stands, with no number, unless it is given a caption.
    pub is_html: bool,
}

impl Node {
    pub fn new(kind: Kind, line: usize) -> Self {
        Self { kind, children: Vec::new(), line }
    }

    pub fn of_text(text: impl Into<String>, line: usize) -> Self {
        Self::new(Kind::Text(text.into()), line)
    }

    pub fn text(&self) -> Option<&str> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    pub fn is_inline(&self) -> bool {
        match &self.kind {
            Kind::Text(_) | Kind::Inline(_) | Kind::Styled(_) => true,
            Kind::Typewriter | Kind::Link { .. } | Kind::Image(_) => true,
            Kind::Inclusion(name) => name.starts_with("picture/"),
            _ => false,
        }
    }

    pub fn is_break(&self) -> bool {
        matches!(self.kind, Kind::Inline(Inline::SoftBreak | Inline::LineBreak))
    }

    pub fn is_space(&self) -> bool {
        self.is_break() || self.text().is_some_and(|text| text.trim().is_empty())
    }
}

/// The words of some nodes, with their formulas as TeX.
pub fn plain(nodes: &[Node]) -> String {
    let words = |node: &Node| match &node.kind {
        Kind::Text(text) => text.clone(),
        Kind::Inline(Inline::LineBreak) => "\n".to_owned(),
        Kind::Inline(word) => inlines::plain(std::slice::from_ref(word)),
        _ => plain(&node.children),
    };
    nodes.iter().map(words).collect()
}

/// What ends a node.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// Markdown's own nodes always nest, and end whatever is still open inside them.
    Markdown,
    Tag(&'static str),
    Colons,
}

struct Open {
    node: Node,
    end: End,
    /// Its end has come, but inside a node of Markdown's that must end first.
    has_ended: bool,
}

pub struct Builder<'a> {
    /// The root first.
    open: Vec<Open>,
    pub text: &'a Place,
    pub warnings: &'a mut Warnings,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a Place, warnings: &'a mut Warnings) -> Self {
        let root = Open { node: Node::new(Kind::Group, 0), end: End::Markdown, has_ended: false };
        Self { open: vec![root], text, warnings }
    }

    pub fn warn(&mut self, line: usize, what: impl std::fmt::Display) {
        self.warnings.add(&self.text.at(line), what);
    }

    pub fn start(&mut self, kind: Kind, end: End, line: usize) -> Result<()> {
        if self.open.len() > DEEPEST {
            let cause = format!("this is nested deeper than the limit of {DEEPEST}");
            return Err(self.text.at(line).error(cause));
        }
        self.open.push(Open { node: Node::new(kind, line), end, has_ended: false });
        Ok(())
    }

    /// A parser gives a run of text in several pieces, which become one node.
    pub fn add(&mut self, node: Node) {
        let siblings = &mut self.open.last_mut().expect("the root stays open").node.children;
        match (siblings.last_mut().map(|last| &mut last.kind), node.text()) {
            (_, Some("")) => {}
            (Some(Kind::Text(text)), Some(more)) => *text += more,
            _ => siblings.push(node),
        }
    }

    /// What would end each open node, from the innermost.
    pub fn ends(&self) -> impl Iterator<Item = End> {
        self.open[1..].iter().rev().filter(|open| !open.has_ended).map(|open| open.end)
    }

    /// Ends the innermost node that `end` ends, and says whether there was one.
    pub fn end(&mut self, end: End) -> bool {
        let found = self.open.iter().rposition(|open| open.end == end && !open.has_ended);
        let Some(found) = found.filter(|&found| found > 0) else { return false };
        self.open[found].has_ended = true;
        // Whatever has ended goes, with all that is inside it, down to Markdown's next open node.
        let floor = self.open.iter().rposition(|open| open.end == End::Markdown && !open.has_ended);
        let floor = floor.unwrap_or_default();
        if let Some(outermost) = self.open[floor..].iter().position(|open| open.has_ended) {
            self.close_from(floor + outermost);
        }
        true
    }

    pub fn finish(mut self) -> Vec<Node> {
        self.close_from(1);
        self.open.remove(0).node.children
    }

    fn close_from(&mut self, first: usize) {
        while self.open.len() > first
            && let Some(Open { node, end, has_ended }) = self.open.pop()
        {
            let is_authors = self.text.voice() != Voice::Program;
            match (end, &node.kind) {
                (End::Colons, _) if !has_ended => {
                    self.warn(node.line, "this block has no end; close it with a line of :::");
                }
                // It may be no tag at all, as in "the letter <i>".
                (End::Tag(name), Kind::Styled(_)) if !has_ended && is_authors => {
                    let advice = format!("close it with </{name}>, in the same paragraph");
                    self.warn(node.line, format!("<{name}> shows as typed; {advice}"));
                    self.add(Node::of_text(format!("<{name}>"), node.line));
                    for child in node.children {
                        self.add(child);
                    }
                    continue;
                }
                _ => {}
            }
            self.add(node);
        }
    }
}
