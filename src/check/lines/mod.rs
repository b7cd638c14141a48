//! Stage 3: what each line says, as a sentence or as a part of a table.

mod layout;
mod line;
mod printed;
mod sentence;
mod table;
mod titles;

pub use layout::{Layout, Legend};
pub use line::{Line, LineKind, Source};
pub use printed::keep_the_moves;
pub use sentence::{Item, Part, is_counted};
pub use titles::is_a_caption;

use super::terms::Term::{Mark, Number, Step, Thing};
use super::terms::{Label, Reader};
use crate::files::is_a_remark;
use table::sideways::{self, Strip};
use table::upright::Upright;

/// Reads every line, in one of the ways in which they may lie.
pub fn read<'a>(reader: &Reader, sources: &[Source<'a>], layout: Layout) -> Vec<Line<'a>> {
    let (remarks, others): (Vec<Source>, Vec<Source>) =
        sources.iter().partition(|source| is_a_remark(source.text));
    let mut lines = read_unmarked(reader, &others, layout);
    for remark in remarks {
        lines.push(Line::silent(remark, LineKind::Remark));
    }
    lines.sort_by_key(|line| line.source.number);
    find_bare_labels(reader, &mut lines);
    lines
}

/// Reads the lines that are not marked as remarks.
fn read_unmarked<'a>(reader: &Reader, sources: &[Source<'a>], layout: Layout) -> Vec<Line<'a>> {
    let strips: Vec<_> = sources.iter().map(|&source| Strip::of(reader, source, layout)).collect();
    let heading_uses = sideways::count_headings(&strips);
    let mut lines: Vec<Line> = Vec::new();
    let mut open_table: Option<Upright> = None;
    let mut next = 0;
    while let Some(&source) = sources.get(next) {
        let row = open_table.as_ref().and_then(|table| table.row(reader, source));
        let above = lines.last().map_or(LineKind::Sentence, |line| line.kind.clone());
        let block = sideways::block(&strips[next..], &heading_uses);
        next += 1;
        let below = &sources[next..];

        if row.as_ref().is_some_and(Line::has_moves) {
            lines.extend(row);
        } else if let Some((table, more_lines)) = Upright::of(reader, source.text, below, layout) {
            next += more_lines;
            lines.push(Line::silent(sources[next - 1], LineKind::Heading(table.legend())));
            open_table = Some(table);
        } else if let Some(rows) = sideways::turn(reader, &block, layout) {
            // A sideways table that goes on from the one above has no new heading.
            let goes_on = matches!(above, LineKind::Row(Some(_)));
            lines.extend(rows.into_iter().skip(usize::from(goes_on)));
            next += block.len() - 1;
        } else if let Some(last) = titles::counts_on(&reader.cell(source.text), &above) {
            lines.push(Line::silent(source, LineKind::Board(last)));
        } else if let Some((title, list)) = titles::announcement(reader, source.text) {
            let heading = LineKind::Heading(Legend::default());
            lines.push(Line::silent(Source { text: title, ..source }, heading));
            lines.push(Line::sentence(reader, Source { text: list, ..source }));
        } else {
            lines.push(row.unwrap_or_else(|| Line::sentence(reader, source)));
            join_piles(reader, &mut lines);
        }
    }
    lines
}

/// Makes one line of the last two, if each has a pile of its own under the number of a move.
fn join_piles(reader: &Reader, lines: &mut Vec<Line>) {
    if let [.., step, first, second] = &lines[..]
        && let [Step(Label { shared: false, .. }), ..] = step.terms[..]
        && let [Thing(first_pile), ..] = first.terms[..]
        && let [Thing(second_pile), ..] = second.terms[..]
        && first_pile != second_pile
    {
        let terms = [&first.terms[..], &[Mark('|')], &second.terms].concat();
        let joined = Line::new(reader, first.source, LineKind::Sentence, terms);
        lines.truncate(lines.len() - 2);
        lines.push(joined);
    }
}

/// Numbers that open the lines are labels, if they count from the start.
fn find_bare_labels(reader: &Reader, lines: &mut [Line]) {
    let they_count = open_by_counting(reader, lines);
    let mut last_label = None;
    for line in lines {
        if let Some((number, labelled)) = with_a_label(reader, line) {
            let step = last_label.map(|last| number.wrapping_sub(last));
            let is_next = match step {
                Some(step) => step == 1,
                None => they_count && number < 2,
            };
            let reads_better = they_count || labelled.terms.len() == 1 || line.items.is_err();
            let skips_a_few = they_count && labelled.has_moves() && matches!(step, Some(..20));
            if (is_next && reads_better) || skips_a_few {
                *line = labelled;
            }
        }
        last_label = line.label().or(last_label);
    }
}

/// Whether the numbers before the moves start at 0 or 1, and go up by 1 or 2.
fn open_by_counting(reader: &Reader, lines: &[Line]) -> bool {
    let mut first = None;
    for line in lines {
        let Some((number, labelled)) = with_a_label(reader, line) else { continue };
        match first {
            _ if !labelled.has_moves() => {}
            Some(first) => return first < number && number <= first + 2,
            None if number <= 1 => first = Some(number),
            None => {}
        }
    }
    false
}

/// The number that opens a line, and how the line reads if that is its label.
fn with_a_label<'a>(reader: &Reader, line: &Line<'a>) -> Option<(u64, Line<'a>)> {
    match line.terms[..] {
        // It is an amount: "2 kittens".
        [Number(_), Thing(_)] | [Number(_), Thing(_), Mark(_), ..] => None,
        [Number(number), Mark(':' | '-' | '−' | ',' | '.' | ')'), ref rest @ ..]
        | [Number(number), ref rest @ ..] => {
            let terms = [&[Step(Label { number, shared: false })], rest].concat();
            Some((number, Line::new(reader, line.source, LineKind::Sentence, terms)))
        }
        _ => None,
    }
}
