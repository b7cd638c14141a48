//! The paragraphs and tables of a Word file. Each paragraph, or row of a table, is one line.

use std::mem::take;

use super::looks::{Look, SeenText, Styles};
use super::xml::{Node, Result, Tag, walk};
use crate::files::read::flaw::{Flaw, FlawKind};
use crate::files::read::grid::{Row, Sheet};
use crate::files::read::sizes::within_the_limit;

/// What was deleted or formatted anew with changes tracked, a text box's second copy, and rulers.
const UNSEEN: [&str; 6] = ["del", "moveFrom", "rPrChange", "pPrChange", "Fallback", "tabs"];
/// Word has no more columns than this.
const WIDEST: u32 = 63;

pub fn read(document: &str, styles: &str) -> Result<Sheet> {
    let mut reader = WordReader::default();
    reader.styles.add(styles)?;
    walk(document, &UNSEEN, |node| {
        match node {
            Node::Start(name, tag) => reader.start(name, tag),
            Node::End(name) => reader.end(name),
            Node::Text(text) if reader.in_text => reader.write(text),
            Node::Text(_) => {}
        }
        Ok(within_the_limit(reader.length + reader.seen.text.len())?)
    })?;
    Ok(reader.sheet)
}

/// A cell's text, and how many more columns it is merged across.
type Cell = (String, u32);

#[derive(Default)]
struct WordReader {
    sheet: Sheet,
    styles: Styles,
    /// The rows of the open table, each with its line, and the cells of its open row.
    rows: Vec<(u64, Vec<Cell>)>,
    cells: Vec<Cell>,
    merged: u32,
    seen: SeenText,
    /// The looks of the open paragraph, of its run's style, and of the run itself.
    paragraph_look: Look,
    style_look: Look,
    run_look: Look,
    in_text: bool,
    /// How many tables are open. One inside a cell is read as that cell's text.
    tables: usize,
    lines: u64,
    length: usize,
    /// What is hidden in the open cell or paragraph.
    hidden: String,
}

impl WordReader {
    fn look(&self) -> Look {
        self.run_look.or(self.style_look).or(self.paragraph_look)
    }

    fn start_run(&mut self) {
        self.style_look = Look::default();
        self.run_look = Look::default();
    }

    fn write(&mut self, text: &str) {
        if self.look().is_hidden() {
            self.hidden.push_str(text);
        } else {
            self.seen.write(text, self.look());
        }
    }

    fn start(&mut self, name: &str, tag: Tag) {
        match name {
            "p" => {
                self.paragraph_look = Look::default();
                self.start_run();
            }
            "r" => self.start_run(),
            "pStyle" => self.paragraph_look = self.styles.look(tag.get("val").as_deref()),
            "rStyle" => self.style_look = self.styles.look(tag.get("val").as_deref()),
            "t" => self.in_text = true,
            "tbl" => self.tables += 1,
            "gridSpan" if self.tables == 1 => {
                self.merged = tag.number("val").unwrap_or(1).clamp(1, WIDEST) - 1;
            }
            "tab" => self.write("\t"),
            "noBreakHyphen" => self.write("-"),
            "br" | "cr" if !self.look().is_hidden() => self.end("p"),
            "sup" | "sub" | "den" => self.seen.change_level(),
            "sym" => {
                let code = tag.get("char").and_then(|hex| u32::from_str_radix(&hex, 16).ok());
                self.write(&String::from_iter(code.and_then(char::from_u32)));
            }
            _ => self.run_look.set(name, tag),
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
            ("p", _) => self.seen.text.push(' '),
            _ => {}
        }
    }

    fn end_cell(&mut self) {
        let SeenText { text, flaw, .. } = take(&mut self.seen);
        let place = match self.tables {
            0 => "this paragraph".to_owned(),
            _ => format!("the cell in column {}", self.cells.len() + 1),
        };
        let line = self.lines + 1;
        if let Some(kind) = flaw {
            self.sheet.flaws.push(Flaw { line, place: place.clone(), text: text.clone(), kind });
        }
        let hidden = take(&mut self.hidden);
        if !hidden.trim().is_empty() {
            self.sheet.flaws.push(Flaw { line, place, text: hidden, kind: FlawKind::Hidden });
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
            let is_short = cells.len() < most;
            let mut texts = Vec::new();
            for (text, merged) in cells {
                texts.push(text);
                if is_short {
                    texts.extend((0..merged).map(|_| String::new()));
                }
            }
            self.sheet.rows.extend(Row::as_typed(line, texts));
        }
        self.tables = 0;
    }
}
