//! Parting a sheet into its games: under lines such as "Game 2", side by side, or by a column.

use super::heading::{self, Heading};
use crate::check::terms::Notation;
use crate::files::{Row, Separator, split};
use crate::text::tokens::{Text, Token};

/// The most games that one file may hold.
pub const MAX_GAMES: usize = 100;

/// The rows of one game.
pub struct Section {
    /// The number in its heading, or 0.
    pub number: u64,
    /// Where it starts.
    pub line: u64,
    pub rows: Vec<Row>,
}

impl Section {
    fn new(number: u64, line: u64) -> Self {
        Self { number, line, rows: Vec::new() }
    }
}

/// The rows above the first heading, and the games below. There may be none.
pub fn of(notation: &Notation, rows: &[Row]) -> (Vec<Row>, Vec<Section>) {
    by_a_column(rows).unwrap_or_else(|| by_headings(notation, rows))
}

fn cells(line: &str, separator: Separator) -> Vec<&str> {
    split(line, separator, false)
}

/// The first way to split a line under which its cells pass a test.
fn separator_where(line: &str, test: fn(&[&str]) -> bool) -> Option<Separator> {
    Separator::of_tables().find(|&separator| test(&cells(line, separator)))
}

/// Adds a row to the game that is being read, or else to what stands above them all.
fn add_row(above: &mut Vec<Row>, sections: &mut [Section], row: Option<Row>) {
    match sections.last_mut() {
        Some(section) => section.rows.extend(row),
        None => above.extend(row),
    }
}

/// A table whose column "Game" says which game each row is of. An empty cell repeats the last.
fn by_a_column(rows: &[Row]) -> Option<(Vec<Row>, Vec<Section>)> {
    let (top, separator, column) = rows.iter().enumerate().find_map(|(at, row)| {
        let (separator, column) = column_of_games(&row.text())?;
        Some((at, separator, column))
    })?;
    let mut above = rows[..top].to_vec();
    // The game that is being read is kept last.
    let mut sections: Vec<Section> = Vec::new();
    for row in &rows[top..] {
        let text = row.text();
        let mut cells = cells(&text, separator);
        let cell = if cells.len() > 1 { cells.get(column).copied().unwrap_or("") } else { "" };
        let number = number_of_the_game(cell);
        if let Some(number) = number {
            match sections.iter().position(|section| section.number == number) {
                Some(earlier) => sections[earlier..].rotate_left(1),
                None => sections.push(Section::new(number, row.line)),
            }
        }
        let is_of_the_column =
            number.is_some() || cell.is_empty() || heading::heads_the_numbers(cell);
        if is_of_the_column && cells.len() > column.max(1) {
            cells.remove(column);
        }
        add_row(&mut above, &mut sections, Row::new(row.line, &cells));
        if sections.len() > MAX_GAMES {
            break;
        }
    }
    sections.sort_by_key(|section| section.line);
    // A title such as "Game, Factor" has no game 1 right under it.
    let under_the_headings = rows.get(top + 1)?.line;
    let [Section { number: 1, line, .. }, _, ..] = sections[..] else { return None };
    (line == under_the_headings).then_some((above, sections))
}

/// What parts a line of headings, and which of them is "Game".
fn column_of_games(line: &str) -> Option<(Separator, usize)> {
    if line.contains(char::is_numeric) {
        return None;
    }
    let separator = separator_where(line, |cells| {
        cells.len() > 1 && cells.iter().any(|cell| heading::heads_the_numbers(cell))
    })?;
    let column = cells(line, separator).into_iter().position(heading::heads_the_numbers)?;
    Some((separator, column))
}

/// The 2 of a cell that says "Game 2", or just "2".
fn number_of_the_game(cell: &str) -> Option<u64> {
    let in_full = format!("game {cell}");
    Some(heading::read(cell).or(heading::read(&in_full))?.number)
}

fn by_headings(notation: &Notation, rows: &[Row]) -> (Vec<Row>, Vec<Section>) {
    let mut above = Vec::new();
    let mut sections: Vec<Section> = Vec::new();
    let mut side_by_side = None;
    // Whether the game that is being read has had the first line of a saved game.
    let mut is_saved = false;
    for row in rows {
        let text = row.text();
        let mut kept = Some(row.clone());
        if let Some(games) = SideBySide::of(&text) {
            for &number in &games.numbers {
                sections.push(Section::new(number, row.line));
            }
            side_by_side = Some(games);
        } else if let Some(Heading { number, rest }) = heading::read(&text) {
            // Each row of a table may say again which game it is of.
            if number == 0 || sections.last().is_none_or(|last| last.number != number) {
                sections.push(Section::new(number, row.line));
                is_saved = false;
            }
            kept = Row::new(row.line, &[beside_the_heading(notation, &text, rest)]);
            side_by_side = None;
        } else if text.trim_start_matches([' ', '"']).starts_with("# mathgames ") {
            if sections.is_empty() || is_saved {
                sections.push(Section::new(sections.len() as u64 + 1, row.line));
            }
            is_saved = true;
        }
        if sections.len() > MAX_GAMES {
            break;
        }
        match &side_by_side {
            Some(games) => games.deal(row, &mut sections),
            None => add_row(&mut above, &mut sections, kept),
        }
    }
    (above, sections)
}

/// What is kept of a heading's line: any moves, or else a remark that may state the size.
fn beside_the_heading(notation: &Notation, line: &str, rest: &str) -> String {
    let text = Text::new(rest, notation.commas);
    let mut tokens = text.tokens();
    tokens.insert(0, Token::Word("game"));
    let numbers = tokens.iter().filter(|token| token.is_number()).count();
    let states_a_size = numbers <= 2 && (notation.sizes_in_title)(&tokens, None) != [None; 2];
    if states_a_size || line.starts_with('#') { format!("# game {rest}") } else { rest.to_owned() }
}

/// Games that stand side by side. Columns to the left of them all, such as "Turn", are shared.
struct SideBySide {
    separator: Separator,
    /// For each game, its number and its first column.
    numbers: Vec<u64>,
    starts: Vec<usize>,
}

impl SideBySide {
    fn of(line: &str) -> Option<Self> {
        let separator = separator_where(line, |cells| {
            cells.iter().filter(|cell| heading::fills(cell)).count() > 1
        })?;
        let mut games = Self { separator, numbers: Vec::new(), starts: Vec::new() };
        for (column, cell) in cells(line, separator).into_iter().enumerate() {
            if let Some(heading) = heading::read(cell) {
                games.numbers.push(heading.number);
                games.starts.push(column);
            }
        }
        Some(games)
    }

    /// Gives each of the last `sections` its cells of a row, from the right.
    fn deal(&self, row: &Row, sections: &mut [Section]) {
        let text = row.text();
        let mut cells = cells(&text, self.separator);
        for (section, &start) in sections.iter_mut().rev().zip(self.starts.iter().rev()) {
            let mut own = cells.split_off(start.min(cells.len()));
            for cell in own.iter_mut().filter(|cell| heading::fills(cell)) {
                *cell = "";
            }
            if own.iter().any(|cell| !cell.is_empty()) {
                let shared = &cells[..self.starts[0]];
                section.rows.extend(Row::new(row.line, &[shared, &own].concat()));
            }
        }
    }
}
