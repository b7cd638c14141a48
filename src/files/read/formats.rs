//! How the cells of a workbook look, which calamine does not tell, and finding that in .xlsx.

use std::collections::BTreeMap;
use std::error::Error;
use std::mem::take;
use std::ops::Range;

use super::flaw::Kind;
use super::ink::{Ink, Look};
use super::xml::{Node, walk};

type Found<T> = Result<T, Box<dyn Error>>;

/// Those of one sheet. Rows and columns count from 0.
#[derive(Default)]
pub struct Formats {
    pub flaws: BTreeMap<(u32, u32), Kind>,
    /// The rows that are hidden, and the columns, in order.
    pub hidden: [Vec<Range<u32>>; 2],
}

impl Formats {
    /// Whether this row, for `axis` 0, or this column, for 1, is hidden.
    pub fn hides(&self, axis: usize, place: u32) -> bool {
        let ranges = &self.hidden[axis];
        let at = ranges.partition_point(|range| range.end <= place);
        ranges.get(at).is_some_and(|range| range.contains(&place))
    }
}

/// What the sheets of an .xlsx file share.
pub struct Xlsx {
    /// The look of each style of cell.
    styles: Vec<Look>,
    /// The shared strings that have a flaw, by their numbers.
    strings: BTreeMap<u32, Kind>,
}

/// Follows the runs of a string in an .xlsx file.
#[derive(Default)]
struct Runs {
    ink: Ink,
    look: Look,
    in_text: bool,
}

impl Runs {
    fn visit(&mut self, node: Node) {
        match node {
            Node::Start("r" | "si" | "is", _) => self.look = Look::default(),
            Node::Start("t", _) => self.in_text = true,
            Node::Start(name, tag) => self.look.set(name, tag),
            Node::Text(text) if self.in_text => self.ink.write(text, self.look),
            Node::Text(_) => {}
            Node::End(_) => self.in_text = false,
        }
    }
}

impl Xlsx {
    pub fn new(styles: &str, strings: &str) -> Found<Self> {
        let mut shared = Self { styles: Vec::new(), strings: BTreeMap::new() };
        let mut fonts = Vec::<Look>::new();
        walk(styles, &["dxfs", "cellStyleXfs", "extLst"], |node| {
            match node {
                Node::Start("font", _) => fonts.push(Look::default()),
                Node::Start("xf", tag) => {
                    let font = tag.number("fontId").and_then(|font| fonts.get(font as usize));
                    shared.styles.push(font.copied().unwrap_or_default());
                }
                Node::Start(name, tag) if let Some(font) = fonts.last_mut() => font.set(name, tag),
                _ => {}
            }
            Ok(())
        })?;
        let (mut runs, mut number) = (Runs::default(), 0);
        walk(strings, &["rPh"], |node| {
            runs.visit(node);
            if let Node::End("si") = node {
                shared.strings.extend(take(&mut runs.ink).flaw.map(|flaw| (number, flaw)));
                number += 1;
            }
            Ok(())
        })?;
        Ok(shared)
    }

    pub fn formats(&self, sheet: &str) -> Found<Formats> {
        let (mut formats, mut runs) = (Formats::default(), Runs::default());
        // A row or a cell that does not say where it is follows the last.
        let (mut row, mut column) = (u32::MAX, u32::MAX);
        let (mut is_shared, mut in_value, mut look) = (false, false, Look::default());
        walk(sheet, &["rPh", "extLst"], |node| {
            match node {
                Node::Start("col", tag) if tag.says("hidden") == Some(true) => {
                    let [first, last] = ["min", "max"].map(|end| tag.number(end).unwrap_or(0));
                    formats.hidden[1].push(first.saturating_sub(1)..last);
                }
                Node::Start("row", tag) => {
                    row = tag.number("r").map_or(row.wrapping_add(1), |row| row.saturating_sub(1));
                    column = u32::MAX;
                    let is_hidden = tag.says("hidden") == Some(true);
                    formats.hidden[0].extend(is_hidden.then_some(row..row.saturating_add(1)));
                }
                Node::Start("c", tag) => {
                    let named = tag.get("r").and_then(|name| place(&name));
                    (row, column) = named.unwrap_or((row, column.wrapping_add(1)));
                    let style = self.styles.get(tag.number("s").unwrap_or(0) as usize);
                    look = style.copied().unwrap_or_default();
                    is_shared = tag.get("t").as_deref() == Some("s");
                }
                Node::Start("v", _) => in_value = true,
                Node::End("v") => in_value = false,
                Node::Text(number) if in_value && is_shared => {
                    let number = number.trim().parse().ok();
                    runs.ink.flaw = number.and_then(|number| self.strings.get(&number)).copied();
                }
                Node::End("c") => {
                    let flaw =
                        take(&mut runs.ink).flaw.or(look.is_struck().then_some(Kind::Struck));
                    formats.flaws.extend(flaw.map(|flaw| ((row, column), flaw)));
                }
                _ => runs.visit(node),
            }
            Ok(())
        })?;
        Ok(formats)
    }
}

/// The row and the column of a cell such as `B3`.
fn place(name: &str) -> Option<(u32, u32)> {
    let (letters, digits) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
    let add = |sum: u32, letter: char| {
        sum.checked_mul(26)?.checked_add(letter.to_digit(36)?.checked_sub(9)?)
    };
    let column = letters.chars().try_fold(0, add)?;
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

/// The letters of a column.
pub fn letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    (column / 26).checked_sub(1).map(letters).unwrap_or_default() + &last.to_string()
}
