//! A table that runs down the page, under a line of headings.

use super::headed::{SAMPLE, Table, is_of_points};
use crate::check::lines::layout::{Layout, Legend};
use crate::check::lines::line::{Line, LineKind, Source};
use crate::check::terms::Reader;
use crate::check::terms::Term::{self, Mark, Value};
use crate::files::{Separator, split, starts};

const MOST_COLUMNS: usize = 100;

pub struct Upright {
    borders: Borders,
    table: Table,
}

/// What parts the cells, and how far along its line each heading starts.
struct Borders {
    separator: Separator,
    starts: Vec<usize>,
}

impl Upright {
    /// The table that this line heads, if it is no move, and the next rows have values under it.
    /// It tells how many more lines the headings take.
    pub fn of(
        reader: &Reader,
        line: &str,
        below: &[Source],
        layout: Layout,
    ) -> Option<(Self, usize)> {
        if let [second_line, rows @ ..] = below
            && let Some(table) = Self::under(reader, Some(line), second_line.text, rows, layout)
        {
            return Some((table, 1));
        }
        Some((Self::under(reader, None, line, below, layout)?, 0))
    }

    /// The table under `header`, which may have a line of merged headings `over` it.
    fn under(
        reader: &Reader,
        over: Option<&str>,
        header: &str,
        below: &[Source],
        layout: Layout,
    ) -> Option<Self> {
        let separator = Separator::of_tables()
            .find(|&separator| count_filled(&split(header, separator, false)) > 1)?;
        let written = split(header, separator, false);
        let headings = match over {
            Some(over) => with_merged_words(&split(over, separator, false), &written)?,
            None => without_counts(&written),
        };
        let headings: Vec<&str> = headings.iter().map(String::as_str).collect();

        let terms = reader.cell(header);
        // "Green, Blue" may head two columns of numbers, though it could be two moves.
        let are_colours = matches!(terms[..], [Value(_, 0), Mark(_), Value(_, 0)])
            && below.first()?.text.contains(char::is_numeric);
        let has_values = |cells: &[&str]| cells.iter().any(|cell| reader.has_values(cell));
        if written.len() > MOST_COLUMNS || (has_values(&headings) && !are_colours) {
            return None;
        }

        let borders = Borders { separator, starts: starts(header, &written) };
        let sample = below.iter().take(SAMPLE).map_while(|row| borders.cells(reader, row.text));
        let rows: Vec<Vec<&str>> = sample.filter(|row| has_values(row)).collect();
        let first_row = rows.first().filter(|row| row.len() > 1)?;
        let is_wide_enough =
            terms.iter().any(Term::is_of_the_game) || count_filled(first_row) <= written.len();
        let upright = Self { borders, table: Table::new(reader, &headings, &rows, layout) };
        let values_follow = below.iter().take(2).any(|row| reader.has_values(row.text));

        // Words that we do not know may be a title's, unless the rows read under them.
        let is_understood = !terms.iter().any(Term::is_unknown);
        let are_short = written.iter().all(|heading| heading.split(' ').count() < 6);
        let goes_on = rows.get(1).is_none_or(|row| row.len() > 1);
        let reads = |&row: &Source| upright.row(reader, row).is_some_and(|row| row.has_moves());
        let is_borne_out =
            is_understood || (are_short && goes_on && below.iter().take(3).any(reads));
        (values_follow && is_wide_enough && is_borne_out).then_some(upright)
    }

    pub fn legend(&self) -> Legend {
        self.table.legend.clone()
    }

    /// A line as a row of this table, if it is one.
    pub fn row<'a>(&self, reader: &Reader, source: Source<'a>) -> Option<Line<'a>> {
        let cells = self.borders.cells(reader, source.text)?;
        let terms = self.table.row(reader, &cells)?;
        let row = Line::new(reader, source, LineKind::Row(None), terms);
        let belongs =
            count_filled(&cells) > 1 || row.has_moves() || (row.is_read() && cells.len() > 1);
        belongs.then_some(row)
    }
}

impl Borders {
    /// The cells of a line, unless a drawing runs across them, or gaps leave their places in doubt.
    fn cells<'a>(&self, reader: &Reader, line: &'a str) -> Option<Vec<&'a str>> {
        let cells = split(line, self.separator, false);
        let mut cells_and_headings = starts(line, &cells).into_iter().zip(&self.starts);
        let are_lined_up = cells_and_headings.all(|(cell, &heading)| cell.abs_diff(heading) < 3);
        let are_placed =
            self.separator != Separator::Gaps || cells.len() == self.starts.len() || are_lined_up;
        if !are_placed || cells.len() > MOST_COLUMNS || reader.is_drawn_across(line, &cells) {
            return None;
        }
        Some(cells)
    }
}

/// Headings that come twice, each with the word that is merged across them in the line `over`.
fn with_merged_words(over: &[&str], headings: &[&str]) -> Option<Vec<String>> {
    if headings.len().max(over.len()) > MOST_COLUMNS {
        return None;
    }
    let is_paired =
        |place: usize| headings.get(place).is_some_and(|heading| count_of(heading, headings) == 2);
    let earlier_uses = |place: usize| count_of(headings[place], &headings[..place]);
    let places: Vec<usize> =
        (0..over.len()).filter(|&place| is_paired(place) && !over[place].is_empty()).collect();
    let [left, right] = places[..] else { return None };
    // A title of two cells, such as "Name:" and "Sam", has both on the left.
    let second_half = (0..headings.len()).find(|&place| earlier_uses(place) == 1)?;
    if left >= second_half || right < second_half {
        return None;
    }
    let mut joined = Vec::new();
    for (place, &heading) in headings.iter().enumerate() {
        joined.push(match heading {
            "" => over.get(place).copied().unwrap_or("").to_owned(),
            // A player’s total may be that after their move, or after the round.
            _ if !is_paired(place) || is_of_points(heading) => heading.to_owned(),
            _ => format!("{} {heading}", over[places[earlier_uses(place)]]),
        });
    }
    Some(joined)
}

fn count_of(heading: &str, among: &[&str]) -> usize {
    among.iter().filter(|other| !other.is_empty() && other.eq_ignore_ascii_case(heading)).count()
}

/// "Pile" for both "Pile 1" and "Pile 2", where the number only tells one column from the next.
fn without_counts(headings: &[&str]) -> Vec<String> {
    let counted = headings.iter().filter(|&&heading| without_a_count(heading) != heading).count();
    let plain = |&heading| if counted > 1 { without_a_count(heading) } else { heading };
    headings.iter().map(plain).map(str::to_owned).collect()
}

fn without_a_count(heading: &str) -> &str {
    const COUNTED: [&str; 4] = ["pile", "heap", "column", "factor"];
    let word = heading.trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == ' ');
    if COUNTED.iter().any(|counted| counted.eq_ignore_ascii_case(word)) { word } else { heading }
}

fn count_filled(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}
