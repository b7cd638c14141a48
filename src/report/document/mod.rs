//! A page as a tree, and the passes over it. Nothing here knows any syntax or any format.

pub mod formula;
pub mod inlines;
mod manuscript;
mod passes;
pub mod picture;
mod place;
mod statement;
mod tree;
pub mod walk;

pub use self::manuscript::Manuscript;
pub use self::place::{Origin, Place, Voice, Warnings};
pub use self::tree::{
    Alignment, Block, BlockKind, Callout, CalloutKind, Caption, Code, Document, Inline, Item,
    Statement, StatementKind, Style, Table, Target,
};
