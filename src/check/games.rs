//! Parting a sheet into its games: under lines such as "Game 2", side by side, or by a column.

use std::ops::Range;

use super::{notation::Notation, steps::ORDINALS};
use crate::files::{Row, Separator, split};
use crate::text::tokens::{Commas, MINUS, Pattern, Text, Token, fits};

/// The most games that one file may hold.
pub const MAX_GAMES: usize = 100;

const GAME: &str = "game match attempt";
const LETTERS: &str = "a b c d e f";

/// The ways to head a game, and how many tokens each has.
const HEADINGS: [(Pattern, usize); 8] = [
    (&[GAME, "N"], 2),
    (&[GAME, "# no number", "N"], 3),
    (&[GAME, "no", ".", "N"], 4),
    (&[GAME, LETTERS, "$ : , ( ."], 2),
    (&[ORDINALS, GAME, "$ : , ( . - −"], 2),
    (&["N", "st nd rd th", GAME, "$ : , ( . - −"], 3),
    (&["new next another", GAME, "$ : , ( . - −"], 2),
    (&["rematch", "$ : , ( . - −"], 1),
];

/// The rows of one game.
pub struct Part {
    /// The number in its heading, or 0.
    pub label: u64,
    pub line: u64,
    pub rows: Vec<Row>,
}

/// The number in the heading that `text` starts with, or 0, and what follows that heading.
pub fn heading(text: &str) -> Option<(u64, &str)> {
    const LONGEST: usize = 80;
    let start = Text::new(&text[..text.floor_char_boundary(LONGEST)], Commas::Separate);
    let (tokens, spans): (Vec<_>, Vec<_>) = start.pieces().into_iter().unzip();
    let margin =
        tokens.iter().take_while(|token| token.is("# - = • , _ our my the factor")).count();
    let length = HEADINGS.iter().find(|way| fits(&tokens[margin..], way.0))?.1;
    let (words, after) = tokens[margin..].split_at(length);
    let place = |list: &str| list.split(' ').position(|word| words.iter().any(|one| one.is(word)));
    let label = words.iter().find_map(|word| word.number());
    let label = label.or(place(ORDINALS).or(place(LETTERS)).map(|at| at as u64 + 1));
    // "Game 1-30" states the board.
    let is_a_range = label == Some(1) && fits(after, &["- to", "N", "$"]);
    let rest = text[spans[margin + length - 1].end..].trim_start_matches([' ', '*', '"', '_', '=']);
    let rest = rest.trim_start_matches([':', '.', ')', '-', MINUS]).trim_start_matches([' ', '*']);
    (!is_a_range).then_some((label.unwrap_or(0), rest))
}

/// The rows above the first heading, and the games below. There may be none.
pub fn parts(notation: &Notation, rows: &[Row]) -> (Vec<Row>, Vec<Part>) {
    by_a_column(rows).unwrap_or_else(|| by_headings(notation, rows))
}

fn cells(line: &str, separator: Separator) -> Vec<&str> {
    split(line, separator, false)
}

/// The first way to split a line under which its cells pass a test.
fn separator(line: &str, test: impl Fn(&[&str]) -> bool) -> Option<Separator> {
    Separator::all().filter(|&way| way != Separator::Spaces).find(|&way| test(&cells(line, way)))
}

fn is_only_a_heading(cell: &str) -> bool {
    heading(cell).is_some_and(|(_, rest)| rest.is_empty())
}

/// A table whose column "Game" says which game each row is of. An empty cell repeats the last.
fn by_a_column(rows: &[Row]) -> Option<(Vec<Row>, Vec<Part>)> {
    let is_the_column = |cell: &&str| {
        let text = Text::new(cell, Commas::Separate);
        let tokens = text.tokens();
        fits(&tokens, &[GAME, "$ # no number", "$ ."])
    };
    let is_a_header = |cells: &[&str]| cells.len() > 1 && cells.iter().any(is_the_column);
    let is_worded = |row: &Row| !row.text().contains(char::is_numeric);
    let find = |(at, row): (usize, &Row)| Some((at, separator(&row.text(), is_a_header)?));
    let (top, way) = rows.iter().enumerate().filter(|(_, row)| is_worded(row)).find_map(find)?;
    let place = cells(&rows[top].text(), way).iter().position(is_the_column)?;
    let (mut above, mut parts) = (rows[..top].to_vec(), Vec::<Part>::new());
    for row in &rows[top..] {
        let text = row.text();
        let mut cells = cells(&text, way);
        let cell = cells.get(place).copied().filter(|_| cells.len() > 1).unwrap_or("");
        let whole = format!("game {cell}");
        let label = heading(cell).or(heading(&whole)).map(|heading| heading.0);
        if let Some(label) = label.filter(|&label| parts.iter().all(|part| part.label != label)) {
            parts.push(Part { label, line: row.line, rows: Vec::new() });
        } else if let Some(at) = parts.iter().position(|part| Some(part.label) == label) {
            parts[at..].rotate_left(1);
        }
        if cells.len() > place.max(1)
            && (label.is_some() || cell.is_empty() || is_the_column(&cell))
        {
            cells.remove(place);
        }
        parts
            .last_mut()
            .map_or(&mut above, |part| &mut part.rows)
            .extend(Row::new(row.line, &cells));
        if parts.len() > MAX_GAMES {
            break;
        }
    }
    parts.sort_by_key(|part| part.line);
    // A title such as "Game, Factor" has no game 1 right under it.
    let next = rows.get(top + 1)?.line;
    let is_counted = matches!(parts[..], [Part { label: 1, line, .. }, _, ..] if line == next);
    is_counted.then_some((above, parts))
}

/// Games that stand side by side. Columns to the left of them all, such as "Turn", are shared.
struct Abreast {
    separator: Separator,
    columns: Vec<Range<usize>>,
}

impl Abreast {
    fn of(line: &str) -> Option<(Self, Vec<u64>)> {
        let has_several =
            |cells: &[&str]| cells.iter().filter(|cell| is_only_a_heading(cell)).count() > 1;
        let separator = separator(line, has_several)?;
        let cells = cells(line, separator);
        let headed = |(place, cell): (usize, &&str)| Some((place, heading(cell)?.0));
        let (starts, labels): (Vec<_>, _) = cells.iter().enumerate().filter_map(headed).unzip();
        let ends = starts[1..].iter().copied().chain([usize::MAX]);
        let columns = starts.iter().zip(ends).map(|(&start, end)| start..end).collect();
        Some((Self { separator, columns }, labels))
    }

    /// Gives each of the last `parts` its cells of a row.
    fn deal(&self, row: &Row, parts: &mut [Part]) {
        let text = row.text();
        let cells = cells(&text, self.separator);
        let within = |places: &Range<usize>| {
            &cells[places.start.min(cells.len())..places.end.min(cells.len())]
        };
        let shared = within(&(0..self.columns[0].start));
        for (part, places) in parts.iter_mut().rev().zip(self.columns.iter().rev()) {
            let own =
                within(places).iter().map(|&cell| if is_only_a_heading(cell) { "" } else { cell });
            let own = Vec::from_iter(own);
            if own.iter().any(|cell| !cell.is_empty()) {
                part.rows.extend(Row::new(row.line, &[shared, &own].concat()));
            }
        }
    }
}

fn by_headings(notation: &Notation, rows: &[Row]) -> (Vec<Row>, Vec<Part>) {
    let (mut above, mut parts) = (Vec::new(), Vec::<Part>::new());
    let (mut abreast, mut is_saved) = (None::<Abreast>, false);
    for row in rows {
        let (text, line) = (row.text(), row.line);
        let part = |label| Part { label, line, rows: Vec::new() };
        let mut kept = Some(row.clone());
        if let Some((found, labels)) = Abreast::of(&text) {
            parts.extend(labels.into_iter().map(part));
            abreast = Some(found);
        } else if let Some((label, rest)) = heading(&text) {
            // Each row of a table may say again which game it is of.
            if label == 0 || parts.last().is_none_or(|last| last.label != label) {
                parts.push(part(label));
                is_saved = false;
            }
            (kept, abreast) = (Row::new(line, &[beside(notation, &text, rest)]), None);
        } else if text.trim_start_matches([' ', '"']).starts_with("# mathgames ") {
            if parts.is_empty() || is_saved {
                parts.push(part(parts.len() as u64 + 1));
            }
            is_saved = true;
        }
        match &abreast {
            _ if parts.len() > MAX_GAMES => break,
            Some(abreast) => abreast.deal(row, &mut parts),
            None => parts.last_mut().map_or(&mut above, |part| &mut part.rows).extend(kept),
        }
    }
    (above, parts)
}

/// What is kept of a heading's line: any moves, or else a remark that may state the size.
fn beside(notation: &Notation, line: &str, rest: &str) -> String {
    let text = Text::new(rest, notation.commas);
    let tokens = [vec![Token::Word("game")], text.tokens()].concat();
    let numbers = tokens.iter().filter(|token| token.is_number()).count();
    let states_a_size = numbers <= 2 && (notation.title)(&tokens, None) != [None; 2];
    if states_a_size || line.starts_with('#') { format!("# game {rest}") } else { rest.to_owned() }
}
