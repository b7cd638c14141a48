//! Reading each line: as a sentence, as a row of a table, or as a strip of one that lies sideways.

use super::headings::Legend;
use super::line::{Kind, Kind::Sentence, Line, Source};
use super::sideways::{self, Strip};
use super::terms::Term::{Mark, Number, Step, Thing};
use super::{reader::Reader, steps::Label, titles, upright::Upright};
use crate::files::is_a_remark;

/// How the lines of a text lie. The last three are in reserve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Plain,
    /// Each line may be one player's moves.
    Turned,
    /// Besides, a tab may be only a space, and a list may run on beyond its cell.
    Loose,
    /// In a table with a pick and factors for each player, the factors are of the other's pick.
    Crossed,
    /// In such a table, the player on the right moves first.
    Reversed,
}

pub fn lines<'a>(reader: &Reader, sources: &[Source<'a>], layout: Layout) -> Vec<Line<'a>> {
    let (remarks, sources): (Vec<Source>, Vec<_>) = sources.iter().partition(|s| is_a_remark(s.1));
    let strips = Vec::from_iter(sources.iter().map(|&source| Strip::of(reader, source, layout)));
    let mut uses = sideways::Uses::default();
    strips.iter().flatten().for_each(|strip| *uses.entry(&strip.heading).or_default() += 1);
    let (mut lines, mut upright, mut at) = (Vec::<Line>::new(), None::<Upright>, 0);
    while let Some(&source @ (number, text)) = sources.get(at) {
        let row = upright.as_ref().and_then(|upright| upright.row(reader, source));
        let last = lines.last().map_or(Sentence, |last| last.kind.clone());
        let block = sideways::block(&strips[at..], &uses);
        at += 1;
        if row.as_ref().is_some_and(Line::has_moves) {
            lines.extend(row);
        } else if let Some((found, more)) = Upright::of(reader, text, &sources[at..], layout) {
            at += more;
            let kind = Kind::Heading(found.table.legend.clone());
            lines.push(Line::new(reader, sources[at - 1], kind, vec![]));
            upright = Some(found);
        } else if let Some(rows) = sideways::turn(reader, &block, layout) {
            lines.extend(rows.into_iter().skip(usize::from(matches!(last, Kind::Row(Some(_))))));
            at += block.len() - 1;
        } else if let Some(end) = titles::counts_on(&reader.cell(text), &last) {
            lines.push(Line::new(reader, source, Kind::Remark(end), vec![]));
        } else if let Some((title, list)) = titles::announcement(reader, text) {
            lines.push(Line::new(
                reader,
                (number, title),
                Kind::Heading(Legend::default()),
                vec![],
            ));
            lines.push(Line::sentence(reader, (number, list)));
        } else {
            lines.push(row.unwrap_or_else(|| Line::sentence(reader, source)));
            // Each pile may have a line of its own under the number of a move.
            if let [.., step, one, other] = &lines[..]
                && let [Step(Label { shared: false, .. }), ..] = step.terms[..]
                && let ([Thing(a), ..], [Thing(b), ..]) = (&one.terms[..], &other.terms[..])
                && a != b
            {
                let terms = [&one.terms[..], &[Mark('|')], &other.terms].concat();
                lines.splice(lines.len() - 2.., [Line::new(reader, one.source, Sentence, terms)]);
            }
        }
    }
    lines.extend(remarks.into_iter().map(|line| Line::new(reader, line, Kind::Remark(0), vec![])));
    lines.sort_by_key(|line| line.source.0);
    find_bare_labels(reader, &mut lines);
    lines
}

/// Numbers that open the lines are labels, if they count from the start.
fn find_bare_labels<'a>(reader: &Reader, lines: &mut [Line<'a>]) {
    let labelled = |line: &Line<'a>| match line.terms[..] {
        [Number(_), Thing(_)] | [Number(_), Thing(_), Mark(_), ..] => None,
        [Number(number), Mark(':' | '-' | '−' | ',' | '.' | ')'), ref rest @ ..]
        | [Number(number), ref rest @ ..] => {
            let terms = [&[Step(Label { number, shared: false })], rest].concat();
            Some(Line::new(reader, line.source, Sentence, terms))
        }
        _ => None,
    };
    let moves = lines.iter().filter_map(labelled).filter(Line::has_moves);
    let mut numbers = moves.filter_map(|line| line.label()).skip_while(|&number| number > 1);
    let counts = numbers.next().zip(numbers.next()).is_some_and(|(a, b)| a < b && b <= a + 2);
    let mut last = None;
    for line in lines {
        if let Some(rest) = labelled(line) {
            let steps = rest.label().zip(last).map(|(number, last)| number.wrapping_sub(last));
            let is_next = steps.map_or(counts && rest.label() < Some(2), |steps| steps == 1);
            let is_better = counts || rest.terms.len() == 1 || line.items.is_err();
            if is_next && is_better || counts && rest.has_moves() && matches!(steps, Some(..20)) {
                *line = rest;
            }
        }
        last = line.label().or(last);
    }
}
