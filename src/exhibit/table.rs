//! A table of typed cells, and its forms as text, CSV, Markdown and HTML.

use std::fmt;

use super::{decimals, escape_html, escape_markdown};
use crate::text::words;

/// One value in a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// A whole number.
    Integer(i64),
    /// A measure such as a ratio. It is shown to six figures, or whole if it has at most twelve,
    /// and is kept whole in CSV.
    Decimal(f64),
    /// Yes or no, which a frame shows as `true` or `false`.
    Flag(bool),
    /// Words.
    Text(String),
    /// Nothing.
    Blank,
}

macro_rules! cells_from {
    ($($type:ty => $cell:expr),* $(,)?) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                $cell(value)
            }
        }
    )*};
}

cells_from! {
    i64 => Cell::Integer,
    i32 => |n| Cell::Integer(i64::from(n)),
    u64 => |n: u64| i64::try_from(n).map_or_else(|_| Cell::Text(n.to_string()), Cell::Integer),
    usize => |n| Cell::from(n as u64),
    f64 => Cell::Decimal,
    bool => Cell::Flag,
    String => Cell::Text,
    &str => |text| Cell::Text(String::from(text)),
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Blank, Into::into)
    }
}

/// One column of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    key: String,
    heading: String,
    cells: Vec<Cell>,
    signed: bool,
    literal: bool,
    /// The decimal places of its measures.
    places: usize,
}

impl Column {
    /// Its name in CSV and in a data frame.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its name for a reader.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Its cells, from the top.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn is_numeric(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Integer(_) | Cell::Decimal(_)))
    }

    /// Its cells as a reader sees them.
    pub(crate) fn shown(&self) -> Vec<String> {
        (0..self.cells.len()).map(|row| self.shown_at(row)).collect()
    }

    fn shown_at(&self, row: usize) -> String {
        match &self.cells[row] {
            Cell::Integer(n) if self.signed => words::signed(*n),
            Cell::Integer(n) => words::number(*n),
            Cell::Decimal(x) => decimals::shown(*x, self.places),
            Cell::Flag(yes) if self.literal => yes.to_string(),
            Cell::Flag(yes) => if *yes { "yes" } else { "no" }.to_owned(),
            Cell::Text(text) => text.clone(),
            Cell::Blank => String::new(),
        }
    }

    pub(crate) fn stored(&self, row: usize) -> String {
        match &self.cells[row] {
            Cell::Integer(n) => n.to_string(),
            Cell::Decimal(x) => x.to_string(),
            Cell::Flag(yes) => yes.to_string(),
            Cell::Text(_) | Cell::Blank => self.shown_at(row),
        }
    }
}

/// A table with a caption. It prints as aligned text.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Table {
    name: String,
    caption: String,
    columns: Vec<Column>,
    /// Whether a notebook shows every row, however many there are.
    pub(crate) all_rows: bool,
}

impl Table {
    /// A table with no columns yet. `name` is the stem of its file in a report.
    pub fn new(name: impl Into<String>, caption: impl Into<String>) -> Self {
        Self { name: name.into(), caption: caption.into(), columns: Vec::new(), all_rows: false }
    }

    /// Adds a column. Short columns are filled out with blanks.
    pub fn column<T: Into<Cell>>(
        mut self,
        key: &str,
        heading: &str,
        cells: impl IntoIterator<Item = T>,
    ) -> Self {
        let cells: Vec<Cell> = cells.into_iter().map(Into::into).collect();
        let rows = self.rows().max(cells.len());
        let measure = |cell: &Cell| if let Cell::Decimal(x) = *cell { Some(x) } else { None };
        self.columns.push(Column {
            places: decimals::places(cells.iter().filter_map(measure)),
            key: key.into(),
            heading: heading.into(),
            cells,
            signed: false,
            literal: false,
        });
        for column in &mut self.columns {
            column.cells.resize(rows, Cell::Blank);
        }
        self
    }

    /// The same table, which a notebook shows whole. Otherwise it shows the ends of a long one.
    pub fn all_rows(&self) -> Self {
        Self { all_rows: true, ..self.clone() }
    }

    /// Shows a plus sign on the positive numbers of the last column.
    pub(crate) fn signed(mut self) -> Self {
        if let Some(column) = self.columns.last_mut() {
            column.signed = true;
        }
        self
    }

    /// Shows yes and no as a query must spell them, in the columns so far.
    pub(crate) fn literal(mut self) -> Self {
        self.columns.iter_mut().for_each(|column| column.literal = true);
        self
    }

    /// Rounds the last column to three places, where that makes no number look whole.
    pub(crate) fn rounded(mut self) -> Self {
        if let Some(column) = self.columns.last_mut() {
            column.places = 3;
        }
        self
    }

    /// The stem of its file in a report.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it shows, in a sentence or two.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// Its columns, from the left.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, |column| column.cells.len())
    }

    /// This many rows from each end of a longer table, with a row of dots between.
    pub(crate) fn ends(&self, rows: usize) -> Self {
        let cut = |Column { key, heading, cells, signed, literal, places }: &Column| Column {
            key: key.clone(),
            heading: heading.clone(),
            cells: [&cells[..rows], &["⋮".into()], &cells[cells.len() - rows..]].concat(),
            signed: *signed,
            literal: *literal,
            places: *places,
        };
        Self {
            columns: self.columns.iter().map(cut).collect(),
            ..Self::new(&self.name, &self.caption)
        }
    }

    /// The data, under the columns' keys.
    pub fn to_csv(&self) -> String {
        self.csv(Column::stored)
    }

    /// The same as a file that Excel opens rightly. It takes text for UTF-8 only after a
    /// byte-order mark, and rounds a number to 15 digits unless a tab after it makes it text.
    pub(crate) fn csv_file(&self) -> Vec<u8> {
        let csv = self.csv(|column, row| {
            let cell = column.stored(row);
            let digits = cell.strip_prefix('-').unwrap_or(&cell);
            let is_long = digits.len() > 15 && digits.bytes().all(|byte| byte.is_ascii_digit());
            if is_long { cell + "\t" } else { cell }
        });
        if csv.is_ascii() { csv.into() } else { format!("\u{feff}{csv}").into() }
    }

    fn csv(&self, write: fn(&Column, usize) -> String) -> String {
        let keys = self.columns.iter().map(|column| column.key.clone()).collect();
        let mut writer = csv::Writer::from_writer(Vec::new());
        for record in self.with_rows(keys, write) {
            writer.write_record(record).expect("the rows are equally long, and go to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// A GitHub table, without the caption.
    pub fn to_markdown(&self) -> String {
        // A cell is no place for a list to start, so a plus sign needs no escape there.
        let cell = |text: &String| {
            escape_markdown(text).replacen("\\+", "+", usize::from(text.starts_with('+')))
        };
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let mut lines: Vec<String> =
            self.shown().map(|row| line(row.iter().map(cell).collect())).collect();
        let rule = |column: &Column| if column.is_numeric() { "---:" } else { ":---" }.to_owned();
        lines.insert(1, line(self.columns.iter().map(rule).collect()));
        lines.concat()
    }

    /// An HTML `<table>`, without the caption.
    pub(crate) fn html(&self) -> String {
        let numeric: Vec<bool> = self.columns.iter().map(Column::is_numeric).collect();
        let row = |(index, cells): (usize, Vec<String>)| {
            let (tag, scope) = if index == 0 { ("th", " scope=\"col\"") } else { ("td", "") };
            let cell = |(text, &numeric): (&String, &bool)| {
                let class = if numeric { "number" } else { "text" };
                format!("<{tag}{scope} class=\"{class}\">{}</{tag}>", escape_html(text))
            };
            format!("<tr>{}</tr>\n", cells.iter().zip(&numeric).map(cell).collect::<String>())
        };
        let mut rows = self.shown().enumerate().map(row);
        let head = rows.next().unwrap_or_default();
        let body: String = rows.collect();
        format!("<table>\n<thead>\n{head}</thead>\n<tbody>\n{body}</tbody>\n</table>")
    }

    /// The headings, and then each row as a reader sees it.
    fn shown(&self) -> impl Iterator<Item = Vec<String>> {
        self.with_rows(
            self.columns.iter().map(|column| column.heading.clone()).collect(),
            Column::shown_at,
        )
    }

    fn with_rows(
        &self,
        first: Vec<String>,
        write: fn(&Column, usize) -> String,
    ) -> impl Iterator<Item = Vec<String>> {
        let row = move |row| self.columns.iter().map(|column| write(column, row)).collect();
        std::iter::once(first).chain((0..self.rows()).map(row))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<Vec<String>> = self.shown().collect();
        let layout = |(index, column): (usize, &Column)| {
            let width = rows.iter().map(|row| row[index].chars().count()).max().unwrap_or(0);
            (width.min(200), column.is_numeric())
        };
        let layout: Vec<(usize, bool)> = self.columns.iter().enumerate().map(layout).collect();
        let pad = |(text, &(width, numeric)): (&String, &(usize, bool))| {
            if numeric { format!("{text:>width$}") } else { format!("{text:<width$}") }
        };
        write!(f, "{}", self.caption)?;
        for row in &rows {
            let cells: Vec<String> = row.iter().zip(&layout).map(pad).collect();
            write!(f, "\n{}", cells.join("  ").trim_end())?;
        }
        Ok(())
    }
}
