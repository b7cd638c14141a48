//! A table that runs across the page, where each line has a heading and then its cells.

use std::ops::Range;

use super::layout::Layout;
use super::line::{Kind, Line, Source};
use super::{players::Who, reader::Reader, table::SAMPLE, table::Table, terms::Term};
use crate::files::{Separator, split};
use crate::text::tokens::{Commas, Text, fits};

pub type Uses<'a> = rustc_hash::FxHashMap<&'a str, usize>;

/// `Picks: 7, 9, 6`, `Pick,7,9,6` or `Pick 7 9 6`.
pub struct Strip<'a> {
    pub heading: String,
    source: Source<'a>,
    cells: Vec<&'a str>,
    terms: Vec<Term>,
    /// Whether its heading has a cell of its own, as in a spreadsheet.
    is_a_cell: bool,
    /// Whether a tab in or after its heading is taken as a space.
    is_lined_up: bool,
}

impl<'a> Strip<'a> {
    pub fn of(reader: &Reader, source: Source<'a>, layout: Layout) -> Option<Self> {
        let line = source.1.trim_start_matches([' ', ',', ';', '\t']);
        let text = Text::new(line, reader.notation.commas);
        let is_kept = |span: &Range<usize>| layout != Layout::Loose || &line[span.clone()] != "\t";
        let pieces = text.pieces().into_iter().filter(|piece| is_kept(&piece.1));
        let (tokens, spans): (Vec<_>, Vec<_>) = pieces.unzip();
        let seat = 2 * usize::from(fits(&tokens, &["player team p", "1 2"]));
        let end = seat + tokens[seat..].iter().position(|token| token.is("N : ,"))?;
        let heading = Vec::from_iter(line[..spans[end].start].split_whitespace()).join(" ");
        let rest = &line[if tokens[end].is_mark() { spans[end].end } else { spans[end].start }..];
        let rest = if layout == Layout::Loose { rest.trim_start() } else { rest };
        let is_lined_up = layout == Layout::Loose && line[..line.len() - rest.len()].contains('\t');
        let thousands = reader.notation.commas == Commas::GroupThousands && tokens[end].is(":");
        let is_a_number = |text: &str| text.parse::<u64>().is_ok();
        let is_a_list = rest.split_whitespace().all(|cell| cell.split(',').all(is_a_number));
        let is_a_list = is_a_list && !rest.trim().contains('\t');
        let border = line[spans[end].start..].chars().next().filter(|mark| "\t;|".contains(*mark));
        let ways = Separator::all().filter(|&way| way != Separator::Spaces);
        let mut ways = is_a_list.then_some(Separator::Spaces).into_iter().chain(ways);
        let way = ways.find(|&way| split(rest, way, thousands).len() > 1);
        let (way, is_a_cell) = (border.map(Separator::Mark).or(way)?, border.is_some());
        let mut cells = split(rest, way, thousands);
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let terms = reader.cell(&heading);
        let is_odd = terms.iter().any(Term::is_a_value) || heading.split(' ').count() > 4;
        let is_odd = is_odd || fits(&tokens[end..], &["N", ": . )"]);
        let is_worded = !is_odd && heading.contains(|c: char| c.is_alphabetic() || c == '#');
        let is_whole = !cells.is_empty() && !reader.is_drawn_across(rest, &cells);
        (is_worded && is_whole).then_some(Self {
            heading,
            source,
            cells,
            terms,
            is_a_cell,
            is_lined_up,
        })
    }

    fn owner(&self) -> Option<Who> {
        self.terms.iter().find_map(Term::who)
    }

    fn is_numbered(&self) -> bool {
        let last = |back| self.cells.iter().nth_back(back)?.parse::<u32>().map(u64::from).ok();
        self.owner().is_none() && last(0).is_some() && last(0) == last(1).map(|number| number + 1)
    }
}

/// The strips that may make one table with the first. A heading that `uses` counts again belongs to
/// a numbered table that goes on below, or to no table.
pub fn block<'a, 'b>(strips: &'b [Option<Strip<'a>>], uses: &Uses) -> Vec<&'b Strip<'a>> {
    let Some(first) = &strips[0] else { return Vec::new() };
    let is_alike = |strip: &Strip| strip.owner().is_some() || first.owner().is_none();
    let is_new = |strip: &Strip| uses[&strip.heading[..]] == 1 && is_alike(strip);
    let goes_on = |at, s: &Strip| first.is_numbered() && (at == 0 || s.heading != first.heading);
    let strips = strips.iter().take(SAMPLE).map_while(Option::as_ref).enumerate();
    strips.map_while(|(at, strip)| (is_new(strip) || goes_on(at, strip)).then_some(strip)).collect()
}

/// The heading and the rows of a table. Lists that are headed by the two players make one only if
/// the text is turned, since each may be one move in parts: `A: 10, 1, 2, 5`.
pub fn turn<'a>(reader: &Reader, strips: &[&Strip<'a>], layout: Layout) -> Option<Vec<Line<'a>>> {
    let turned = matches!(layout, Layout::Turned | Layout::Loose);
    let [first, second, ..] = strips else { return None };
    let are_alike = second.owner().is_some() && first.terms.get(1..) == second.terms.get(1..);
    let is_a_pair = are_alike && strips.len() == 2 && turned != first.is_a_cell;
    let is_a_list = first.cells[1..].iter().any(|c| reader.cell(c).iter().any(Term::is_a_value));
    let is_a_start = first.terms.contains(&Term::Verb("start"));
    if !is_a_list || is_a_start || first.owner().is_some() && !is_a_pair {
        return None;
    }
    let source = if first.is_numbered() { second.source } else { first.source };
    let line = |kind, terms| Line::new(reader, source, kind, terms);
    let longest = strips.iter().map(|strip| strip.cells.len()).max()?;
    // "2 kittens, 2 puppies" may be one move.
    let cells = strips.iter().filter(|one| !one.is_a_cell).flat_map(|one| one.cells.windows(2));
    let mut cells = cells.filter_map(|two| two[0].split_once(' ').zip(two[1].split_once(' ')));
    let is_split = is_a_pair && cells.any(|(one, next)| one.0 == next.0 && one != next);
    if is_split || first.cells.len() < longest && first.owner() != Some(Who::Seat(1)) {
        let items = Err("its cells do not match up, or do not show where one move ends".to_owned());
        return Some(vec![Line { items, ..line(Kind::Row(None), vec![Term::Number(0)]) }]);
    }
    let row = |at| strips.iter().map(|strip| strip.cells.get(at).copied().unwrap_or("")).collect();
    let rows: Vec<Vec<&str>> = (0..longest).map(row).collect();
    let headings = Vec::from_iter(strips.iter().map(|strip| &strip.heading[..]));
    let table = Table::new(reader, &headings, &rows, layout);
    let mut legend = table.legend.clone();
    if strips.iter().any(|strip| strip.is_lined_up) {
        legend.how = legend.how.or(Some("a tab in or after a heading is only a space"));
    }
    let mut lines = vec![line(Kind::Heading(legend), vec![])];
    for (column, cells) in (2..).zip(&rows) {
        lines.push(line(Kind::Row(Some(column)), table.row(reader, cells).unwrap_or_default()));
    }
    lines.iter().take(SAMPLE).any(Line::has_moves).then_some(lines)
}
