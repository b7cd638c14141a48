//! How the cells of an .ods file look.

use std::collections::BTreeMap;
use std::mem::take;
use std::ops::Range;

use super::formats::Formats;
use super::looks::{Look, SeenText, Styles};
use super::xml::{Node, Result, Tag, walk};
use crate::files::read::flaw::FlawKind;

/// The formats of each sheet, by its name. The cells with values must be known to be few.
pub fn read(content: &str, named_styles: &str) -> Result<BTreeMap<String, Formats>> {
    let mut book = Book::default();
    book.styles.add(named_styles)?;
    book.styles.add(content)?;
    walk(content, &["annotation", "tracked-changes"], |node| {
        match (node, book.looks.last()) {
            (Node::Start(name, tag), _) => book.start(name, tag),
            (Node::End(name), _) => book.end(name),
            (Node::Text(text), Some(&look)) => book.seen.write(text, look),
            (Node::Text(_), None) => {}
        }
        Ok(())
    })?;
    Ok(book.sheets)
}

#[derive(Default)]
struct Book {
    styles: Styles,
    sheets: BTreeMap<String, Formats>,
    name: String,
    formats: Formats,
    /// Where each run of columns ends, with the style of its cells, and that of the open row's.
    column_styles: Vec<(u32, Option<String>)>,
    row_style: Option<String>,
    /// The places that the open cell stands for.
    rows: Range<u32>,
    columns: Range<u32>,
    /// The looks of the open cell, if it has a value, and of the spans in it.
    looks: Vec<Look>,
    seen: SeenText,
}

impl Book {
    fn start(&mut self, name: &str, tag: Tag) {
        let next = |end: u32, times| end..end.saturating_add(tag.number(times).unwrap_or(1));
        let is_hidden = || tag.get("visibility").is_some_and(|how| how != "visible");
        match name {
            "table" => {
                self.name = tag.get("name").unwrap_or_default();
                self.rows = 0..0;
                self.column_styles.clear();
            }
            "table-column" => {
                let end = self.column_styles.last().map_or(0, |&(end, _)| end);
                let run = next(end, "number-columns-repeated");
                self.column_styles.push((run.end, tag.get("default-cell-style-name")));
                if is_hidden() {
                    self.formats.hidden_columns.push(run);
                }
            }
            "table-row" => {
                self.rows = next(self.rows.end, "number-rows-repeated");
                self.columns = 0..0;
                self.row_style = tag.get("default-cell-style-name");
                if is_hidden() {
                    self.formats.hidden_rows.push(self.rows.clone());
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.columns = next(self.columns.end, "number-columns-repeated");
                let run = self.column_styles.partition_point(|&(end, _)| end <= self.columns.start);
                let of_the_column =
                    self.column_styles.get(run).and_then(|(_, style)| style.as_deref());
                let own = tag.get("style-name");
                let style = own.as_deref().or(self.row_style.as_deref()).or(of_the_column);
                self.looks.extend(tag.get("value-type").map(|_| self.styles.look(style)));
            }
            "span" if let Some(&outer) = self.looks.last() => {
                self.looks.push(self.styles.look(tag.get("style-name").as_deref()).or(outer));
            }
            "s" | "p" if !self.seen.text.is_empty() => self.seen.text.push(' '),
            _ => {}
        }
    }

    fn end(&mut self, name: &str) {
        match name {
            "span" if self.looks.len() > 1 => {
                self.looks.pop();
            }
            "table-cell" | "covered-table-cell" => {
                let looks = take(&mut self.looks);
                let seen = take(&mut self.seen);
                // A number need not have its text beside it.
                let is_struck = seen.text.is_empty() && looks.iter().any(|look| look.is_struck());
                let Some(flaw) = seen.flaw.or(is_struck.then_some(FlawKind::Struck)) else {
                    return;
                };
                for row in self.rows.clone() {
                    self.formats.flaws.extend(self.columns.clone().map(|at| ((row, at), flaw)));
                }
            }
            "table" => {
                self.sheets.insert(take(&mut self.name), take(&mut self.formats));
            }
            _ => {}
        }
    }
}
