//! The one grid that every file becomes, and the one way to split a line into cells.

use std::borrow::Cow;

use super::flaw::Flaw;

/// The rows of a text, a Word file, or one sheet of a workbook.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: Option<String>,
    pub rows: Vec<Row>,
    pub flaws: Vec<Flaw>,
}

/// A line of text is a row of one cell.
#[derive(Clone, Debug)]
pub struct Row {
    /// Counted from 1.
    pub line: u64,
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Mark(char),
    /// Two spaces or more, in a table that is lined up by hand.
    Gaps,
    Spaces,
}

const MARKS: [char; 4] = ['\t', ';', '|', ','];

impl Separator {
    /// All of them, the surest first.
    pub fn all() -> impl Iterator<Item = Self> {
        MARKS.into_iter().map(Self::Mark).chain([Self::Gaps, Self::Spaces])
    }
}

impl Sheet {
    pub(super) fn tidied(self) -> Self {
        let rows = self.rows.iter().filter_map(|row| Row::new(row.line, &row.cells)).collect();
        Self { rows, ..self }
    }

    pub(super) fn of_text(text: &str) -> Self {
        let text = text.replace('\0', "").replace("\r\n", "\n");
        let lines: Vec<&str> = text.split(['\n', '\r', '\u{b}', '\u{c}', '\u{2028}']).collect();
        let (mut rows, mut at) = (Vec::new(), 0);
        while at < lines.len() {
            let length = record_length(&lines[at..]);
            rows.extend(Row::new(at as u64 + 1, &[lines[at..at + length].join(" ")]));
            at += length;
        }
        Self { rows, ..Self::default() }
    }
}

/// How many lines the first row takes: a spreadsheet saves a cell of several lines in quotes.
fn record_length(lines: &[&str]) -> usize {
    const TALLEST_CELL: usize = 20;
    let is_odd = |line: &&str| line.matches('"').count() % 2 == 1;
    let opens = lines[0].rsplit_once('"').is_some_and(|(before, _)| before.ends_with(MARKS));
    if !opens || !is_odd(&lines[0]) {
        return 1;
    }
    let last = lines.iter().take(TALLEST_CELL).skip(1).position(is_odd);
    let closes = |&last: &usize| {
        let after = lines[last + 1].rsplit('"').next().unwrap_or("");
        after.is_empty() || after.starts_with(MARKS)
    };
    last.filter(closes).map_or(1, |last| last + 2)
}

impl Row {
    /// The row of these cells, unless they are all empty.
    pub fn new(line: u64, cells: &[impl AsRef<str>]) -> Option<Self> {
        Self::as_typed(line, &Vec::from_iter(cells.iter().map(|cell| tidy(cell.as_ref()))))
    }

    /// The same with every dash and quotation mark as it was, as a name needs.
    pub(super) fn as_typed(line: u64, cells: &[impl AsRef<str>]) -> Option<Self> {
        let cells: Vec<String> = cells.iter().map(|cell| cell.as_ref().to_owned()).collect();
        cells.iter().any(|cell| !cell.trim().is_empty()).then_some(Self { line, cells })
    }

    /// The row as one line, without a Markdown table's frame or a remark at its end.
    pub fn text(&self) -> Cow<'_, str> {
        let [line] = &self.cells[..] else { return self.cells.join("\t").into() };
        let line = line.split_once(" # ").filter(|(_, rest)| !rest.trim_start().starts_with('|'));
        let line = line.map_or(&self.cells[0][..], |(start, _)| start);
        line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line).into()
    }
}

/// Whether a line is marked as a remark, or is only a rule under headings or a fence round code.
pub fn is_a_remark(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '"']);
    // `#3`, the heading `#` and a spreadsheet's errors are none.
    let starts = |ways: &[&str]| ways.iter().any(|start| line.starts_with(start));
    let is_marked = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    let is_marked = is_marked && !starts(&["#,", "#;", "#\t", "#|", "# |", "#  "]);
    let is_an_error = starts(&["#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#NULL!"]);
    let is_a_rule = line.chars().all(|mark| "-=+|:_*, \t".contains(mark));
    is_marked && !is_an_error || is_a_rule || starts(&["```", "sep="])
}

/// Splits at a separator, except inside quotation marks, brackets, or perhaps 1,000.
pub fn split(line: &str, separator: Separator, thousands: bool) -> Vec<&str> {
    let (mut cells, mut start, mut quoted, mut depth) = (Vec::new(), 0, false, 0_usize);
    for (place, mark) in line.char_indices() {
        let after = &line[place + mark.len_utf8()..];
        let digits = || after.bytes().take(4).take_while(u8::is_ascii_digit).count();
        let parts = match (mark, separator) {
            (',', _) if thousands && digits() == 3 => false,
            (_, Separator::Mark(separator)) => mark == separator,
            (_, Separator::Gaps) => mark == ' ' && after.starts_with(' '),
            (_, Separator::Spaces) => mark == ' ',
        };
        match mark {
            '"' => quoted = !quoted,
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if parts && !quoted && depth == 0 => {
                cells.push(&line[std::mem::replace(&mut start, place + 1)..place]);
            }
            _ => {}
        }
    }
    cells.push(&line[start..]);
    let cells = cells.into_iter().map(|cell| {
        let cell = cell.trim();
        cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
    });
    cells.filter(|cell| matches!(separator, Separator::Mark(_)) || !cell.is_empty()).collect()
}

/// How far along a line each of the cells that it was split into starts.
pub fn starts(line: &str, cells: &[&str]) -> Vec<usize> {
    cells.iter().map(|cell| cell.as_ptr().addr() - line.as_ptr().addr()).collect()
}

/// Gives spaces, dashes, arrows and digits one spelling each.
fn tidy(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' => None,
        '\t' => Some(letter),
        '‐'..='―' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        // The last of each is what Word's arrows and bullets become outside Word.
        '⇒' | '⟶' | '➔' | '➡' | '\u{f0e0}' => Some('→'),
        '⇐' | '⟵' | '⬅' | '\u{f0df}' => Some('←'),
        '·' | '◦' | '▪' | '\u{f0b7}' => Some('•'),
        '！'..='～' => char::from_u32(u32::from(letter) - 0xFEE0),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}
