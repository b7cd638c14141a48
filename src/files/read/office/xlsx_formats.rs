//! How the cells of an .xlsx file look.

use std::collections::BTreeMap;
use std::mem::take;

use super::formats::Formats;
use super::looks::{Look, SeenText};
use super::xml::{Node, Result, walk};
use crate::files::read::flaw::FlawKind;

/// What the sheets of an .xlsx file share.
pub struct SharedFormats {
    /// The look of each style of cell.
    styles: Vec<Look>,
    /// The shared strings that have a flaw, by their numbers.
    strings: BTreeMap<u32, FlawKind>,
}

/// Follows the runs of a string in an .xlsx file.
#[derive(Default)]
struct Runs {
    seen: SeenText,
    look: Look,
    in_text: bool,
}

impl Runs {
    fn visit(&mut self, node: Node) {
        match node {
            Node::Start("r" | "si" | "is", _) => self.look = Look::default(),
            Node::Start("t", _) => self.in_text = true,
            Node::Start(name, tag) => self.look.set(name, tag),
            Node::Text(text) if self.in_text => self.seen.write(text, self.look),
            Node::Text(_) => {}
            Node::End(_) => self.in_text = false,
        }
    }
}

impl SharedFormats {
    pub fn new(styles: &str, strings: &str) -> Result<Self> {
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
        let mut runs = Runs::default();
        let mut number = 0;
        walk(strings, &["rPh"], |node| {
            runs.visit(node);
            if let Node::End("si") = node {
                if let Some(flaw) = take(&mut runs.seen).flaw {
                    shared.strings.insert(number, flaw);
                }
                number += 1;
            }
            Ok(())
        })?;
        Ok(shared)
    }

    pub fn formats(&self, sheet: &str) -> Result<Formats> {
        let mut formats = Formats::default();
        let mut runs = Runs::default();
        // A row or a cell that does not say where it is follows the last.
        let (mut row, mut column) = (u32::MAX, u32::MAX);
        // Of the open cell.
        let mut look = Look::default();
        let mut is_shared = false;
        let mut in_value = false;
        walk(sheet, &["rPh", "extLst"], |node| {
            match node {
                Node::Start("col", tag) if tag.says("hidden") == Some(true) => {
                    let [first, last] = ["min", "max"].map(|end| tag.number(end).unwrap_or(0));
                    formats.hidden_columns.push(first.saturating_sub(1)..last);
                }
                Node::Start("row", tag) => {
                    row = tag.number("r").map_or(row.wrapping_add(1), |row| row.saturating_sub(1));
                    column = u32::MAX;
                    if tag.says("hidden") == Some(true) {
                        formats.hidden_rows.push(row..row.saturating_add(1));
                    }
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
                    runs.seen.flaw = number.and_then(|number| self.strings.get(&number)).copied();
                }
                Node::End("c") => {
                    let of_the_text = take(&mut runs.seen).flaw;
                    let of_the_cell = look.is_struck().then_some(FlawKind::Struck);
                    if let Some(flaw) = of_the_text.or(of_the_cell) {
                        formats.flaws.insert((row, column), flaw);
                    }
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
