//! Positions, in the names of files and the columns of tables.

use crate::exhibit::Table;
use crate::wythoff::Position;

/// The stem of a figure's or a table's file.
pub(super) fn name(kind: &str, position: Position) -> String {
    format!("wythoff-{kind}-{}-{}", position.kittens(), position.puppies())
}

/// Adds the two piles that each move leaves.
pub(super) fn with_piles(table: Table, left: &[Position]) -> Table {
    let kittens = left.iter().map(|position| position.kittens());
    let puppies = left.iter().map(|position| position.puppies());
    table.column("kittens", "Kittens left", kittens).column("puppies", "Puppies left", puppies)
}
