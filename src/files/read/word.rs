//! The paragraphs and tables of a Word file. Each paragraph, or row of a table, is one line.

use std::error::Error;
use std::mem::take;

use super::flaw::{Flaw, Kind};
use super::grid::{Row, Sheet};
use super::ink::{Ink, Look, Styles};
use super::sizes::within_the_limit;
use super::xml::{Node, Tag, walk};

/// What was deleted or formatted anew with changes tracked, a text box's second copy, and rulers.
const UNSEEN: [&str; 6] = ["del", "moveFrom", "rPrChange", "pPrChange", "Fallback", "tabs"];
/// Word has no more columns than this.
const WIDEST: u32 = 63;

pub fn read(document: &str, styles: &str) -> Result<Sheet, Box<dyn Error>> {
    let mut page = Page::default();
    page.styles.add(styles)?;
    walk(document, &UNSEEN, |node| {
        match node {
            Node::Start(name, tag) => page.start(name, tag),
            Node::End(name) => page.end(name),
            Node::Text(text) if page.in_text => page.write(text),
            Node::Text(_) => {}
        }
        Ok(within_the_limit(page.length + page.ink.text.len())?)
    })?;
    Ok(page.sheet)
}

/// A cell's text, and how many more columns it is merged across.
type Cell = (String, u32);

#[derive(Default)]
struct Page {
    sheet: Sheet,
    styles: Styles,
    /// The rows of the open table, each with its line, and the cells of its open row.
    rows: Vec<(u64, Vec<Cell>)>,
    cells: Vec<Cell>,
    merged: u32,
    ink: Ink,
    /// The looks of the open paragraph, of its run's style, and of the run itself.
    looks: [Look; 3],
    in_text: bool,
    /// How many tables are open. One inside a cell is read as that cell's text.
    tables: usize,
    lines: u64,
    length: usize,
    /// What is hidden in the open cell or paragraph.
    hidden: String,
}

impl Page {
    fn look(&self) -> Look {
        let [paragraph, style, own] = self.looks;
        own.or(style).or(paragraph)
    }

    fn write(&mut self, text: &str) {
        if self.look().is_hidden() {
            self.hidden.push_str(text);
        } else {
            self.ink.write(text, self.look());
        }
    }

    fn start(&mut self, name: &str, tag: Tag) {
        match name {
            "p" => self.looks = Default::default(),
            "r" => self.looks[1..].fill(Look::default()),
            "pStyle" => self.looks[0] = self.styles.look(tag.get("val").as_deref()),
            "rStyle" => self.looks[1] = self.styles.look(tag.get("val").as_deref()),
            "t" => self.in_text = true,
            "tbl" => self.tables += 1,
            "gridSpan" if self.tables == 1 => {
                self.merged = tag.number("val").unwrap_or(1).clamp(1, WIDEST) - 1;
            }
            "tab" => self.write("\t"),
            "noBreakHyphen" => self.write("-"),
            "br" | "cr" if !self.look().is_hidden() => self.end("p"),
            "sup" | "sub" | "den" => self.ink.step(),
            "sym" => {
                let code = tag.get("char").and_then(|hex| u32::from_str_radix(&hex, 16).ok());
                self.write(&String::from_iter(code.and_then(char::from_u32)));
            }
            _ => self.looks[2].set(name, tag),
        }
    }

    fn end(&mut self, name: &str) {
        match (name, self.tables) {
            ("t", _) => self.in_text = false,
            ("tbl", 2..) => self.tables -= 1,
            ("tbl", _) => self.end_table(),
            ("tc", 1) => self.end_cell(),
            ("tr", 1) => self.end_row(),
            ("p", 0) => {
                self.end_cell();
                self.end_row();
                self.end_table();
            }
            ("p", _) => self.ink.text.push(' '),
            _ => {}
        }
    }

    fn end_cell(&mut self) {
        let Ink { text, flaw, .. } = take(&mut self.ink);
        let place = match self.tables {
            0 => "this paragraph".to_owned(),
            _ => format!("the cell in column {}", self.cells.len() + 1),
        };
        let (line, hidden) = (self.lines + 1, take(&mut self.hidden));
        let unseen = (!hidden.trim().is_empty()).then_some((Kind::Hidden, hidden));
        for (kind, text) in flaw.map(|kind| (kind, text.clone())).into_iter().chain(unseen) {
            self.sheet.flaws.push(Flaw { line, place: place.clone(), text, kind });
        }
        self.length += text.len() + 1 + self.merged as usize;
        self.cells.push((text, take(&mut self.merged)));
    }

    fn end_row(&mut self) {
        self.lines += 1;
        self.rows.push((self.lines, take(&mut self.cells)));
    }

    /// A merged cell is followed by empty ones, as in a workbook. In a row that has all its cells,
    /// it is only a border that was dragged.
    fn end_table(&mut self) {
        let most = self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        for (line, cells) in take(&mut self.rows) {
            let mut texts = Vec::new();
            for (text, merged) in &cells {
                texts.push(&text[..]);
                texts.extend((0..*merged).filter(|_| cells.len() < most).map(|_| ""));
            }
            self.sheet.rows.extend(Row::as_typed(line, &texts));
        }
        self.tables = 0;
    }
}
