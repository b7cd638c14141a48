//! The nodes of a page: blocks, and the words inside them.

use super::formula::Formula;
use super::picture::Picture;
use super::place::Place;

/// A page that is ready to be written: everything has its number, and every reference its target.
#[derive(Clone)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// The footnotes, in the order of their numbers.
    pub notes: Vec<Vec<Block>>,
}

impl Document {
    /// Which block heads the self-score sheet, which ends a paper on a page of its own.
    pub fn self_score_start(&self) -> Option<usize> {
        self.blocks.iter().rposition(|block| match &block.kind {
            BlockKind::Heading { anchor, .. } => anchor.as_deref() == Some("self-score-sheet"),
            _ => false,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    pub place: Place,
    pub kind: BlockKind,
}

#[derive(Clone, Debug)]
pub enum BlockKind {
    Heading {
        level: u8,
        text: Vec<Inline>,
        anchor: Option<String>,
    },
    Paragraph(Vec<Inline>),
    /// Words with no space around them, as in a tight list.
    Plain(Vec<Inline>),
    List(Vec<Item>),
    Quote(Vec<Block>),
    Centred(Vec<Block>),
    Code(Code),
    Table(Table),
    Figure {
        picture: Picture,
        caption: Caption,
    },
    Statement(Statement),
    Callout(Callout),
    /// A cell of code, and what it showed.
    Cell {
        code: Code,
        shows_code: bool,
        outputs: Vec<Block>,
    },
    /// One of the author's sections, in a paper of ours.
    Section(Vec<Block>),
    /// A worksheet among others. It shares no paper with them, even when both sides are printed.
    Worksheet(Vec<Block>),
    /// A footnote where it was written. A pass empties it into the document's notes.
    Note {
        label: String,
        body: Vec<Block>,
    },
    /// So many lines to write on.
    Lines(usize),
    Rule,
    PageBreak,
}

impl BlockKind {
    pub fn at(self, place: Place) -> Block {
        Block { place, kind: self }
    }
}

impl Block {
    /// Whether anything of it is on the page.
    pub fn is_seen(&self) -> bool {
        match &self.kind {
            BlockKind::Paragraph(text) | BlockKind::Plain(text) => {
                !text.iter().all(Inline::is_space)
            }
            BlockKind::Centred(blocks) | BlockKind::Section(blocks) => {
                blocks.iter().any(Self::is_seen)
            }
            BlockKind::Cell { shows_code, outputs, .. } => {
                *shows_code || outputs.iter().any(Self::is_seen)
            }
            BlockKind::Note { .. } => false,
            _ => true,
        }
    }
}

/// An item of a list. In a numbered list each has its own number, since 6, 28, 496 may be meant.
#[derive(Clone, Debug)]
pub struct Item {
    pub number: Option<u64>,
    pub blocks: Vec<Block>,
}

impl Item {
    /// A list in stretches whose numbers count up by one, which is all that some formats can do.
    pub fn runs(items: &[Self]) -> impl Iterator<Item = &[Self]> {
        items.chunk_by(|one, next| one.number.map(|number| number + 1) == next.number)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Code {
    /// In lower case, and empty if it is not known.
    pub language: String,
    /// Without a last line break.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// Only a table that is typed in a template has none, and so no number.
    pub caption: Option<Caption>,
    pub columns: Vec<Alignment>,
    /// The head first. Each has a cell for every column.
    pub rows: Vec<Vec<Vec<Inline>>>,
    /// If it is one of ours, its key among our exhibits.
    pub key: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alignment {
    Unstated,
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub text: Vec<Inline>,
    pub label: Option<String>,
    /// The number that the author typed, which may not be the one that it gets.
    pub typed_number: Option<usize>,
    /// Such as "Table 3", once it is numbered.
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// Its text is a title, such as "Euclid".
    pub caption: Caption,
    pub body: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatementKind {
    pub name: &'static str,
    /// How its labels start. One with none, such as a proof, has no number and no box.
    pub prefix: Option<&'static str>,
}

/// A note to the reader, in a box.
#[derive(Clone, Debug)]
pub struct Callout {
    pub kind: CalloutKind,
    /// If it is empty, the kind's name stands for it.
    pub title: Vec<Inline>,
    pub body: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CalloutKind {
    pub name: &'static str,
}

#[derive(Clone, Debug)]
pub enum Inline {
    Text(String),
    Code(String),
    Styled(Style, Vec<Inline>),
    Link {
        address: String,
        title: String,
        text: Vec<Inline>,
        place: Place,
    },
    Formula {
        formula: Formula,
        label: Option<String>,
        place: Place,
    },
    /// A table, figure, statement or equation, by its label.
    Reference {
        label: String,
        typed: String,
        target: Option<Target>,
        place: Place,
    },
    /// The mark of a footnote.
    Note {
        label: String,
        number: Option<usize>,
        place: Place,
    },
    /// A picture with no number.
    Picture(Picture),
    /// A template's picture that we do not hold, and can only point to.
    Elsewhere {
        address: String,
        alt: String,
    },
    /// A template's own HTML.
    Html(String),
    /// The end of a line of the source, which is only a space on the page.
    SoftBreak,
    LineBreak,
}

impl Inline {
    pub fn is_space(&self) -> bool {
        match self {
            Self::Text(text) => text.trim_ascii().is_empty(),
            other => matches!(other, Self::SoftBreak),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Emphasis,
    Strong,
    Struck,
    Underlined,
    Superscript,
    Subscript,
}

/// What a reference names.
#[derive(Clone, Debug)]
pub enum Target {
    /// Such as "Table 3" or "Theorem 1".
    Named(String),
    /// Such as "(2)".
    Equation(String),
}
