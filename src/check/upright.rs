//! A table that runs down the page, under a line of headings.

use super::layout::Layout;
use super::line::{Kind, Line, Source};
use super::terms::Term::{self, Mark, Stray, Value};
use super::{players::Who, reader::Reader, table::SAMPLE, table::Table, table::is_of_points};
use crate::files::{Separator, split, starts};

const MOST_COLUMNS: usize = 100;

/// What parts the cells, and where each heading starts.
type Grid = (Separator, Vec<usize>);

pub struct Upright {
    grid: Grid,
    pub table: Table,
}

impl Upright {
    /// The table that this line heads, if it is no move, and the next rows have values under it.
    /// It tells how many more lines the headings take.
    pub fn of(
        reader: &Reader,
        header: &str,
        below: &[Source],
        layout: Layout,
    ) -> Option<(Self, usize)> {
        let under = below
            .split_first()
            .and_then(|(next, below)| Self::under(reader, Some(header), next.1, below, layout));
        under
            .map(|found| (found, 1))
            .or_else(|| Some((Self::under(reader, None, header, below, layout)?, 0)))
    }

    fn under(
        reader: &Reader,
        over: Option<&str>,
        header: &str,
        below: &[Source],
        layout: Layout,
    ) -> Option<Self> {
        let parts = |&way: &_| way != Separator::Spaces && filled(&split(header, way, false)) > 1;
        let way = Separator::all().find(parts)?;
        let headings = split(header, way, false);
        let are_counted = headings.iter().filter(|&&one| without_a_count(one) != one).count() > 1;
        let joined = match over {
            Some(over) => joined(&split(over, way, false), &headings)?,
            None if are_counted => headings.iter().map(|one| without_a_count(one).into()).collect(),
            None => headings.iter().map(|&heading| heading.to_owned()).collect(),
        };
        let (joined, terms) =
            (Vec::from_iter(joined.iter().map(String::as_str)), reader.cell(header));
        let are_colours = matches!(terms[..], [Value(_, 0), Mark(_), Value(_, 0)]);
        let are_colours = are_colours && below.first()?.1.contains(char::is_numeric);
        let has_values = |cell: &&str| reader.cell(cell).iter().any(Term::is_a_value);
        if headings.len() > MOST_COLUMNS || joined.iter().any(has_values) && !are_colours {
            return None;
        }
        let grid = (way, starts(header, &headings));
        let rows = below.iter().take(SAMPLE).map_while(|row| cells(reader, row.1, &grid));
        let rows = Vec::from_iter(rows.filter(|row| row.iter().any(has_values)));
        let first = rows.first().filter(|first| first.len() > 1)?;
        let is_narrow = terms.iter().any(Term::is_own) || filled(first) <= headings.len();
        let upright = Self { grid, table: Table::new(reader, &joined, &rows, layout) };
        // Words that we do not know may be a title's, unless the rows read under them.
        let is_plain = !terms.iter().any(|term| matches!(term, Stray(_) | Term::Who(Who::Name(_))));
        let reads = |&row: &Source| upright.row(reader, row).is_some_and(|row| row.has_moves());
        let is_headed = below.iter().take(2).any(|row| has_values(&row.1));
        let are_short = headings.iter().all(|heading| heading.split(' ').count() < 6);
        let goes_on = rows.get(1).is_none_or(|row| row.len() > 1);
        let is_borne_out = is_plain || are_short && goes_on && below.iter().take(3).any(reads);
        (is_headed && is_narrow && is_borne_out).then_some(upright)
    }

    pub fn row<'b>(&self, reader: &Reader, source: Source<'b>) -> Option<Line<'b>> {
        let cells = cells(reader, source.1, &self.grid)?;
        let row = Line::new(reader, source, Kind::Row(None), self.table.row(reader, &cells)?);
        (filled(&cells) > 1 || row.has_moves() || row.is_read() && cells.len() > 1).then_some(row)
    }
}

/// Headings that come twice, each with the word that is merged across them in the line `over`.
fn joined(over: &[&str], headings: &[&str]) -> Option<Vec<String>> {
    let likes = |heading: &str, among: &[&str]| {
        among
            .iter()
            .filter(|other| !other.is_empty() && other.eq_ignore_ascii_case(heading))
            .count()
    };
    let is_paired = |place: usize| headings.get(place).is_some_and(|one| likes(one, headings) == 2);
    if headings.len().max(over.len()) > MOST_COLUMNS {
        return None;
    }
    let words = (0..over.len()).filter(|&place| is_paired(place) && !over[place].is_empty());
    let [first, second] = Vec::from_iter(words)[..] else { return None };
    // A title of two cells, such as "Name:" and "Sam", has both on the left.
    let again =
        (0..headings.len()).find(|&place| likes(headings[place], &headings[..place]) == 1)?;
    let join = |(place, &heading): (usize, &&str)| match heading {
        "" => over.get(place).copied().unwrap_or("").to_owned(),
        // A player’s total may be that after their move, or after the round.
        _ if !is_paired(place) || is_of_points(heading) => heading.to_owned(),
        _ => format!("{} {heading}", over[[first, second][likes(heading, &headings[..place])]]),
    };
    (first < again && again <= second).then(|| headings.iter().enumerate().map(join).collect())
}

/// "Pile" for "Pile 2", where the number only tells one column from the next.
fn without_a_count(heading: &str) -> &str {
    let word = heading.trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == ' ');
    let is_counted =
        ["pile", "heap", "column", "factor"].iter().any(|one| one.eq_ignore_ascii_case(word));
    if is_counted { word } else { heading }
}

fn filled(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// The cells of a line, unless a drawing runs across them, or gaps leave their places in doubt.
fn cells<'a>(reader: &Reader, line: &'a str, (way, heads): &Grid) -> Option<Vec<&'a str>> {
    let cells = split(line, *way, false);
    let is_under = starts(line, &cells).iter().zip(heads).all(|(at, head)| at.abs_diff(*head) < 3);
    let is_placed = *way != Separator::Gaps || cells.len() == heads.len() || is_under;
    let fits = is_placed && cells.len() <= MOST_COLUMNS && !reader.is_drawn_across(line, &cells);
    fits.then_some(cells)
}
