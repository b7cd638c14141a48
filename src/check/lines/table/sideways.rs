//! A table that runs across the page, where each line has a heading and then its cells.

use rustc_hash::FxHashMap;

use super::headed::{SAMPLE, Table};
use crate::check::lines::layout::Layout;
use crate::check::lines::line::{Line, LineKind, Source};
use crate::check::terms::{Reader, Term, Who};
use crate::files::{Separator, split};
use crate::text::tokens::{Commas, Text, fits};

/// How many lines have each heading.
type HeadingUses<'a> = FxHashMap<&'a str, usize>;

/// One line of such a table: `Picks: 7, 9, 6`, `Pick,7,9,6` or `Pick 7 9 6`.
pub struct Strip<'a> {
    source: Source<'a>,
    heading: String,
    /// Those of the heading.
    terms: Vec<Term>,
    cells: Vec<&'a str>,
    /// Whether its heading has a cell of its own, as in a spreadsheet.
    heading_is_a_cell: bool,
    /// Whether a tab in or after its heading is taken as a space.
    is_lined_up: bool,
}

impl<'a> Strip<'a> {
    pub fn of(reader: &Reader, source: Source<'a>, layout: Layout) -> Option<Self> {
        let is_loose = layout == Layout::Loose;
        let line = source.text.trim_start_matches([' ', ',', ';', '\t']);
        let text = Text::new(line, reader.notation.commas);
        let mut pieces = text.pieces();
        if is_loose {
            pieces.retain(|(_, span)| &line[span.clone()] != "\t");
        }
        let (tokens, spans): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();

        // The heading ends at the first number or mark, but "Player 1" keeps its number.
        let skipped = if fits(&tokens, &["player team p", "1 2"]) { 2 } else { 0 };
        let end = skipped + tokens[skipped..].iter().position(|token| token.is("N : ,"))?;
        let (heading, after) = line.split_at(spans[end].start);
        let heading = heading.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rest = if tokens[end].is_mark() { &line[spans[end].end..] } else { after };
        if is_loose {
            rest = rest.trim_start();
        }
        let is_lined_up = is_loose && line[..line.len() - rest.len()].contains('\t');

        let thousands = reader.notation.commas == Commas::GroupThousands && tokens[end].is(":");
        let border = after.chars().next().filter(|&mark| "\t;|".contains(mark));
        let separator = border.map(Separator::Mark).or_else(|| separator_of(rest, thousands))?;
        let mut cells = split(rest, separator, thousands);
        while cells.last() == Some(&"") {
            cells.pop();
        }

        let terms = reader.cell(&heading);
        let ends_in_a_step_number = fits(&tokens[end..], &["N", ": . )"]);
        let is_a_heading = heading.contains(|letter: char| letter.is_alphabetic() || letter == '#')
            && heading.split(' ').count() <= 4
            && !terms.iter().any(Term::is_a_value)
            && !ends_in_a_step_number;
        if !is_a_heading || cells.is_empty() || reader.is_drawn_across(rest, &cells) {
            return None;
        }
        let heading_is_a_cell = border.is_some();
        Some(Self { source, heading, terms, cells, heading_is_a_cell, is_lined_up })
    }

    fn owner(&self) -> Option<Who> {
        self.terms.iter().find_map(Term::who)
    }

    /// Whether its cells count the steps.
    fn is_numbered(&self) -> bool {
        let [.., before, last] = self.cells[..] else { return false };
        let (Ok(before), Ok(last)) = (before.parse::<u32>(), last.parse::<u32>()) else {
            return false;
        };
        self.owner().is_none() && before.checked_add(1) == Some(last)
    }

    /// Whether two cells may be one move, as "2 kittens, 2 puppies" may.
    fn may_split_a_move(&self) -> bool {
        let are_halves =
            |[cell, next]: &[&str; 2]| match (cell.split_once(' '), next.split_once(' ')) {
                (Some((amount, pile)), Some((next_amount, next_pile))) => {
                    amount == next_amount && pile != next_pile
                }
                _ => false,
            };
        !self.heading_is_a_cell && self.cells.array_windows().any(are_halves)
    }
}

/// What parts the items of a list. Spaces do so only among bare numbers.
fn separator_of(list: &str, thousands: bool) -> Option<Separator> {
    let parts_it = |&separator: &Separator| split(list, separator, thousands).len() > 1;
    let is_numbers = |word: &str| word.split(',').all(|number| number.parse::<u64>().is_ok());
    let is_bare = list.split_whitespace().all(is_numbers) && !list.trim().contains('\t');
    if is_bare && parts_it(&Separator::Spaces) {
        return Some(Separator::Spaces);
    }
    Separator::of_tables().find(parts_it)
}

pub fn count_headings<'a>(strips: &'a [Option<Strip>]) -> HeadingUses<'a> {
    let mut uses = HeadingUses::default();
    for strip in strips.iter().flatten() {
        *uses.entry(&strip.heading).or_default() += 1;
    }
    uses
}

/// The strips that may make one table with the first. A heading that is used again belongs to a
/// numbered table that goes on below, or to no table.
pub fn block<'a, 'b>(strips: &'b [Option<Strip<'a>>], uses: &HeadingUses) -> Vec<&'b Strip<'a>> {
    let mut block = Vec::new();
    let Some(first) = &strips[0] else { return block };
    for strip in strips.iter().take(SAMPLE).map_while(Option::as_ref) {
        let is_like_the_first = strip.owner().is_some() || first.owner().is_none();
        let is_new = uses[strip.heading.as_str()] == 1 && is_like_the_first;
        let is_under_numbers =
            first.is_numbered() && (block.is_empty() || strip.heading != first.heading);
        if !is_new && !is_under_numbers {
            break;
        }
        block.push(strip);
    }
    block
}

/// The heading and the rows of a table. Lists that are headed by the two players make one only if
/// the text is turned, since each may be one move in parts: `A: 10, 1, 2, 5`.
pub fn turn<'a>(reader: &Reader, strips: &[&Strip<'a>], layout: Layout) -> Option<Vec<Line<'a>>> {
    let [first, second, ..] = strips else { return None };
    let is_turned = matches!(layout, Layout::Turned | Layout::Loose);
    let is_one_for_each_player = strips.len() == 2
        && second.owner().is_some()
        && first.terms.get(1..) == second.terms.get(1..)
        && is_turned != first.heading_is_a_cell;
    let is_a_list = first.cells[1..].iter().any(|cell| reader.has_values(cell));
    let is_a_start = first.terms.contains(&Term::Verb("start"));
    if !is_a_list || is_a_start || (first.owner().is_some() && !is_one_for_each_player) {
        return None;
    }

    let source = if first.is_numbered() { second.source } else { first.source };
    let longest = strips.iter().map(|strip| strip.cells.len()).max()?;
    let splits_a_move =
        is_one_for_each_player && strips.iter().any(|strip| strip.may_split_a_move());
    // Only the second player may have a move fewer.
    let is_ragged = first.cells.len() < longest && first.owner() != Some(Who::Seat(1));
    if splits_a_move || is_ragged {
        let cause = "its cells do not match up, or do not show where one move ends";
        let mut line = Line::new(reader, source, LineKind::Row(None), vec![Term::Number(0)]);
        line.items = Err(cause.to_owned());
        return Some(vec![line]);
    }

    let headings: Vec<&str> = strips.iter().map(|strip| strip.heading.as_str()).collect();
    let row_at = |place| strips.iter().map(move |strip| *strip.cells.get(place).unwrap_or(&""));
    let rows: Vec<Vec<&str>> = (0..longest).map(|place| row_at(place).collect()).collect();
    let table = Table::new(reader, &headings, &rows, layout);
    let mut legend = table.legend.clone();
    if strips.iter().any(|strip| strip.is_lined_up) {
        legend.assumption.get_or_insert("a tab in or after a heading is only a space");
    }
    let mut lines = vec![Line::silent(source, LineKind::Heading(legend))];
    // The headings are in column 1.
    for (column, cells) in (2..).zip(&rows) {
        let terms = table.row(reader, cells).unwrap_or_default();
        lines.push(Line::new(reader, source, LineKind::Row(Some(column)), terms));
    }
    lines.iter().take(SAMPLE).any(Line::has_moves).then_some(lines)
}
