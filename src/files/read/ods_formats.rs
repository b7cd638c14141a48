//! How the cells of an .ods file look.

use std::collections::BTreeMap;
use std::error::Error;
use std::mem::take;
use std::ops::Range;

use super::flaw::Kind;
use super::formats::Formats;
use super::ink::{Ink, Look, Styles};
use super::xml::{Node, Tag, walk};

/// The formats of each sheet, by its name. The cells with values must be known to be few.
pub fn read(
    content: &str,
    named_styles: &str,
) -> Result<BTreeMap<String, Formats>, Box<dyn Error>> {
    let mut book = Book::default();
    [named_styles, content].into_iter().try_for_each(|xml| book.styles.add(xml))?;
    walk(content, &["annotation", "tracked-changes"], |node| {
        match (node, book.looks.last()) {
            (Node::Start(name, tag), _) => book.start(name, tag),
            (Node::End(name), _) => book.end(name),
            (Node::Text(text), Some(&look)) => book.ink.write(text, look),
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
    ink: Ink,
}

impl Book {
    fn start(&mut self, name: &str, tag: Tag) {
        let next = |end: u32, times| end..end.saturating_add(tag.number(times).unwrap_or(1));
        let is_hidden = || tag.get("visibility").is_some_and(|how| how != "visible");
        match name {
            "table" => {
                self.name = tag.get("name").unwrap_or_default();
                (self.rows, self.column_styles) = Default::default();
            }
            "table-column" => {
                let end = self.column_styles.last().map_or(0, |last| last.0);
                let run = next(end, "number-columns-repeated");
                self.column_styles.push((run.end, tag.get("default-cell-style-name")));
                self.formats.hidden[1].extend(is_hidden().then_some(run));
            }
            "table-row" => {
                (self.rows, self.columns) = (next(self.rows.end, "number-rows-repeated"), 0..0);
                self.row_style = tag.get("default-cell-style-name");
                self.formats.hidden[0].extend(is_hidden().then_some(self.rows.clone()));
            }
            "table-cell" | "covered-table-cell" => {
                self.columns = next(self.columns.end, "number-columns-repeated");
                let run = self.column_styles.partition_point(|run| run.0 <= self.columns.start);
                let of_the_column = self.column_styles.get(run).and_then(|run| run.1.as_deref());
                let own = tag.get("style-name");
                let style = own.as_deref().or(self.row_style.as_deref()).or(of_the_column);
                self.looks.extend(tag.get("value-type").map(|_| self.styles.look(style)));
            }
            "span" if let Some(&outer) = self.looks.last() => {
                self.looks.push(self.styles.look(tag.get("style-name").as_deref()).or(outer));
            }
            "s" | "p" if !self.ink.text.is_empty() => self.ink.text.push(' '),
            _ => {}
        }
    }

    fn end(&mut self, name: &str) {
        match name {
            "span" if self.looks.len() > 1 => _ = self.looks.pop(),
            "table-cell" | "covered-table-cell" => {
                let (looks, ink) = (take(&mut self.looks), take(&mut self.ink));
                // A number need not have its text beside it.
                let is_struck = ink.text.is_empty() && looks.iter().any(|look| look.is_struck());
                let Some(flaw) = ink.flaw.or(is_struck.then_some(Kind::Struck)) else { return };
                for row in self.rows.clone() {
                    self.formats.flaws.extend(self.columns.clone().map(|at| ((row, at), flaw)));
                }
            }
            "table" => _ = self.sheets.insert(take(&mut self.name), take(&mut self.formats)),
            _ => {}
        }
    }
}
