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
    /// Those that may part the cells of a table, the surest first.
    pub fn of_tables() -> impl Iterator<Item = Self> {
        MARKS.into_iter().map(Self::Mark).chain([Self::Gaps])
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
        let mut rows = Vec::new();
        let mut at = 0;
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
    let has_an_odd_quote = |line: &str| line.matches('"').count() % 2 == 1;
    let opens_a_cell = lines[0].rsplit_once('"').is_some_and(|(before, _)| before.ends_with(MARKS));
    if !opens_a_cell || !has_an_odd_quote(lines[0]) {
        return 1;
    }
    let mut below = 1..lines.len().min(TALLEST_CELL);
    let Some(last) = below.find(|&at| has_an_odd_quote(lines[at])) else { return 1 };
    let after = lines[last].rsplit('"').next().unwrap_or("");
    let closes_the_cell = after.is_empty() || after.starts_with(MARKS);
    if closes_the_cell { last + 1 } else { 1 }
}

impl Row {
    /// The row of these cells, unless they are all empty.
    pub fn new(line: u64, cells: &[impl AsRef<str>]) -> Option<Self> {
        Self::as_typed(line, cells.iter().map(|cell| tidy(cell.as_ref())).collect())
    }

    /// The same with every dash and quotation mark as it was, as a name needs.
    pub(super) fn as_typed(line: u64, cells: Vec<String>) -> Option<Self> {
        cells.iter().any(|cell| !cell.trim().is_empty()).then_some(Self { line, cells })
    }

    /// The row as one line, without a Markdown table's frame or a remark at its end.
    pub fn text(&self) -> Cow<'_, str> {
        let [line] = &self.cells[..] else { return self.cells.join("\t").into() };
        let line = match line.split_once(" # ") {
            // In `| # | Pick |` it is a heading.
            Some((start, rest)) if !rest.trim_start().starts_with('|') => start,
            _ => line,
        };
        let inside_a_frame = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        inside_a_frame.unwrap_or(line).into()
    }
}

/// Whether a line is marked as a remark, or is only a rule under headings or a fence round code.
pub fn is_a_remark(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '"']);
    let starts = |ways: &[&str]| ways.iter().any(|start| line.starts_with(start));
    // `#3`, the heading `#` and a spreadsheet's errors are none.
    let is_marked = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
        && !starts(&["#,", "#;", "#\t", "#|", "# |", "#  "])
        && !starts(&["#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#NULL!"]);
    let is_a_rule = line.chars().all(|mark| "-=+|:_*, \t".contains(mark));
    is_marked || is_a_rule || starts(&["```", "sep="])
}

/// Splits at a separator, except inside quotation marks, brackets, or perhaps 1,000.
pub fn split(line: &str, separator: Separator, thousands: bool) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    let mut open_brackets = 0_usize;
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
            '"' => is_quoted = !is_quoted,
            '(' => open_brackets += 1,
            ')' => open_brackets = open_brackets.saturating_sub(1),
            _ if parts && !is_quoted && open_brackets == 0 => {
                cells.push(unquoted(&line[start..place]));
                start = place + 1;
            }
            _ => {}
        }
    }
    cells.push(unquoted(&line[start..]));
    if !matches!(separator, Separator::Mark(_)) {
        cells.retain(|cell| !cell.is_empty());
    }
    cells
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

/// How far along a line each of the cells that it was split into starts.
pub fn starts(line: &str, cells: &[&str]) -> Vec<usize> {
    cells.iter().map(|cell| cell.as_ptr().addr() - line.as_ptr().addr()).collect()
}

/// One typed line, spelt as a row of a file is. A blank one is empty.
pub fn tidy_line(typed: &str) -> String {
    let line = tidy(typed);
    if line.trim().is_empty() { String::new() } else { line }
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
