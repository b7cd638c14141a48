//! How the cells of one sheet look, which calamine does not tell.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::files::read::flaw::FlawKind;

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Formats {
    /// By row and column.
    pub flaws: BTreeMap<(u32, u32), FlawKind>,
    /// In order.
    pub hidden_rows: Vec<Range<u32>>,
    pub hidden_columns: Vec<Range<u32>>,
}

impl Formats {
    pub fn hides_row(&self, row: u32) -> bool {
        is_within(&self.hidden_rows, row)
    }

    pub fn hides_column(&self, column: u32) -> bool {
        is_within(&self.hidden_columns, column)
    }
}

fn is_within(ranges: &[Range<u32>], place: u32) -> bool {
    let at = ranges.partition_point(|range| range.end <= place);
    ranges.get(at).is_some_and(|range| range.contains(&place))
}
