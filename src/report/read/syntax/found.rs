//! What the scanner finds in a text.

use super::attributes::Attributes;
use super::html::Tag;
use crate::report::document::formula::Formula;

/// How a template names something of ours, as an author names a picture.
pub const INCLUSION: &str = "![](mathgames:";
/// The line that places the self-score sheet.
pub const SELF_SCORE: &str = "{{< self-score >}}";
/// In bytes, of a label or a path, and of the marks and spaces that may start a line.
pub const LONGEST_NAME: usize = 260;

pub enum Found {
    /// With the label that followed it.
    Formula(Formula, Option<String>),
    /// The label of a figure, table, statement or equation.
    Reference(String),
    /// The label of a footnote.
    Note(String),
    Inclusion(String),
    Tag(Tag),
    /// Signs that stand for themselves.
    Text,
    /// The same, with a warning.
    Doubtful(&'static str),
    PageBreak,
    /// A line of colons, which opens a block or else closes one.
    Colons(Option<Attributes>),
    /// A slip of punctuation or a comment, and what the parser is to see in its place.
    Replaced(String),
}

/// What is found, and where it ends.
pub type Find = Option<(usize, Found)>;
