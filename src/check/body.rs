//! Finding the moves of a text: the longest run of lines that read, less those whose names take no
//! turns. A line outside it is under suspicion if it has the shape of one inside.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::terms::Term::{self, Aside, Claim, Doubt, Mark, Number, Step, Stray, Verb};
use super::terms::{near, shape, speak_of_a_move};
use super::{line::Kind, line::Line, players::Names, players::Who, titles::is_a_caption};
use crate::files::may_be_a_date;

pub struct Body<'a> {
    lines: &'a [Line<'a>],
    names: &'a Names,
    pub range: Range<usize>,
    /// The lines that no space sets apart from those.
    pub block: Range<usize>,
    pub cast: FxHashMap<Who, usize>,
    likenesses: FxHashSet<Vec<u8>>,
}

fn cast<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> FxHashMap<Who, usize> {
    let mut cast = FxHashMap::default();
    lines.into_iter().flat_map(Line::names).for_each(|who| *cast.entry(who).or_default() += 1);
    cast
}

impl<'a> Body<'a> {
    pub fn of(lines: &'a [Line], names: &'a Names) -> Self {
        let (plays, all) = (plays(lines), lines.len());
        let (play, end) = (*plays.first().unwrap_or(&all), plays.last().map_or(all, |at| at + 1));
        // A player may have the line above each move, and a step number the line above that.
        let is_called = |line: &Line| !line.has_moves() && !line.names().is_empty();
        let has_calls = lines[play..end].iter().any(is_called);
        let is_a_seat = |line: &Line| line.names().iter().any(|who| who.is_a_seat());
        let calls = |line: &Line| has_calls || is_a_seat(line) && lines[play].names().is_empty();
        let is_a_step = |line: &Line| line.label().is_some() && line.is_read() && !line.has_moves();
        let above = |at: usize| lines.get(at.wrapping_sub(1)).filter(|_| at < all);
        let first = play - usize::from(above(play).filter(|l| is_called(l)).is_some_and(calls));
        let first = first - usize::from(above(first).is_some_and(is_a_step));
        let gap = |at: usize| lines[at].source.0 - lines[at - 1].source.0;
        let spacing = (first + 1..end).map(gap).min().or((1..all).map(gap).min());
        let is_apart = |&at: &usize| (1..all).contains(&at) && Some(gap(at)) > spacing.max(Some(1));
        let (top, bottom) = ((0..=first).rfind(is_apart), (end..all).find(is_apart));
        let shapes = FxHashSet::from_iter(plays.iter().map(|&at| shape(&lines[at].terms)));
        let likenesses = shapes.iter().flat_map(|shape| near(shape)).collect();
        let (cast, block) = (cast(&lines[first..end]), top.unwrap_or(0)..bottom.unwrap_or(all));
        Self { lines, names, range: first..end, block, cast, likenesses }
    }

    /// Whether a line starts with one of the players, however that is spelt.
    pub fn is_theirs(&self, line: &Line) -> bool {
        let first = line.terms.iter().find(|term| !matches!(term, Step(_) | Mark(_) | Claim(_)));
        let is_one = |who| self.cast.keys().take(4).any(|&other| self.names.are_alike(who, other));
        first.and_then(Term::who).is_some_and(is_one) && line.terms.get(1) != Some(&Mark('&'))
    }

    /// Whether a line outside the moves is like them, and has no excuse.
    pub fn resembles(&self, at: usize) -> bool {
        let (line, is_near) = (&self.lines[at], self.block.contains(&at));
        let (has_moves, is_theirs) = (line.has_moves(), self.is_theirs(line));
        let follows = has_moves && at >= self.range.end;
        let is_worded = follows && line.terms.iter().any(Term::is_own);
        let is_sure = is_worded || has_moves && (is_theirs || self.cast.len() == 1);
        let take_turns = self.cast.len() > 1 && self.cast.values().any(|&lines| lines > 1);
        let is_named = matches!(line.terms[..], [Term::Who(_), ..]);
        let may_be = if is_named { is_near && !take_turns } else { is_near || has_moves };
        let is_alike = near(&shape(&line.terms)).any(|shape| self.likenesses.contains(&shape));
        let is_begun = is_theirs && line.terms.get(1).is_some_and(Term::is_a_value);
        let is_alike = is_alike || follows || is_begun || has_moves && !is_named;
        is_alike && (may_be || is_theirs) && (is_sure || !is_a_caption(line.source.1))
    }

    /// The first and the last move, if either opens as no other does.
    pub fn oddities(&self) -> Vec<&Line<'a>> {
        let plays = Vec::from_iter(self.lines[self.range.clone()].iter().filter(|l| l.has_moves()));
        let opening = |line: &Line| shape(&line.terms).first().copied();
        let is_odd = |end: &Line, others: &[&Line], is_first: bool| {
            let is_a_title = is_first && (others.len() > 1 || !end.terms.iter().any(Term::is_own));
            let is_suspect = is_a_title || end.is_cut || plays[0].label().is_some();
            let (opens, padding) = (opening(end), end.padding());
            let is_unlike = is_suspect && others.iter().all(|line| opening(line) != opens);
            let is_padded = others.len() > 1 && others.iter().all(|l| padding > l.padding() + 1);
            (is_unlike || is_padded) && !speak_of_a_move(&end.terms)
        };
        let [first, .., last] = plays[..] else { return Vec::new() };
        let ends = [(first, &plays[1..], true), (last, &plays[..plays.len() - 1], false)];
        ends.into_iter().filter(|end| is_odd(end.0, end.1, end.2)).map(|end| end.0).collect()
    }

    /// Whether a line next to the moves may be one more, spoilt.
    pub fn is_a_slip(&self, at: usize) -> bool {
        let words = Vec::from_iter(self.lines[at].terms.iter().filter(|term| !term.is_a_mark()));
        let (has_values, text) = (words.iter().any(|t| t.is_a_value()), self.lines[at].source.1);
        let is_talk = words.iter().any(|t| matches!(t, Stray(_) | Doubt(_) | Term::Who(_) | Aside));
        let is_a_title = |at: usize| is_a_caption(self.lines[at].source.1);
        let is_vague = self.range.len() < 2 && self.range.clone().all(is_a_title);
        let is_next = at == self.range.end || at + 1 == self.range.start;
        match words[..] {
            _ if is_vague || self.lines[at].label().is_some() => has_values,
            _ if !is_next || !self.block.contains(&at) => false,
            [_, Verb(_)] | [_, Verb(_), _] => self.is_theirs(&self.lines[at]),
            _ if at < self.range.end => false,
            [_] if matches!(self.lines[at - 1].terms[..], [Number(_)]) => !text.contains(' '),
            [Term::Who(_)] => self.lines[at].terms.len() > 2,
            _ => has_values && (!is_talk || words.len() < 5 && self.is_theirs(&self.lines[at])),
        }
    }
}

/// The lines with moves in the longest run, without the titles and remarks that pass for moves.
fn plays(lines: &[Line]) -> Vec<usize> {
    let places = Vec::from_iter(0..lines.len());
    let runs = places.chunk_by(|&at, &next| lines[at].is_read() && lines[next].is_read());
    let length = |at: usize| lines[at].parts().fold(0, |n, part| n + part.terms.len() + 5);
    let most = |at: usize| if lines[at].terms.contains(&Verb("start")) { 1 } else { 20 };
    let weight = |run: &&[usize]| run.iter().map(|&at| length(at).min(most(at))).sum::<usize>();
    let run = runs.max_by_key(weight).unwrap_or(&[]);
    let mut plays = Vec::from_iter(run.iter().copied().filter(|&at| lines[at].has_moves()));
    let mut cast = cast(lines.iter().filter(|line| line.has_moves() || line.label().is_some()));
    let step_1 = run.iter().copied().find(|&at| matches!(lines[at].label(), Some(0 | 1)));
    let is_plain = |line: &Line| line.label().is_none() && line.kind == Kind::Sentence;
    let is_a_date = |&&at: &&usize| is_plain(&lines[at]) && may_be_a_date(lines[at].source.1);
    let dates = Vec::from_iter(plays.iter().filter(is_a_date).copied());
    // A stranger is on no other line, and the other lines have their two players, or none.
    let mut dismiss = |at: usize, is_above: bool| {
        let (line, names) = (&lines[at], lines[at].names());
        let is_once = |who| matches!(who, &Who::Name(_)) && cast.get(who) == Some(&1);
        let is_a_stranger = !names.is_empty() && names.iter().all(is_once) && is_plain(line);
        let is_spare = cast.len() != names.len() + 1 || Some(at) < step_1;
        let is_a_list = line.terms.windows(2).any(|two| matches!(two, [Number(_), Number(_)]));
        let is_a_title = is_above && !is_a_list && is_a_caption(line.source.1);
        let is_dismissed = is_a_stranger && (is_spare || is_a_title);
        names.iter().filter(|_| is_dismissed).for_each(|who| _ = cast.remove(who));
        let is_a_heading = Some(at) < step_1 && !line.terms.iter().any(Term::is_a_value);
        is_dismissed || is_a_heading || dates == [at]
    };
    let titles = plays.windows(2).take_while(|two| dismiss(two[0], true)).count();
    plays.drain(..titles);
    while plays.len() > 1 && plays.pop_if(|at| dismiss(*at, false)).is_some() {}
    plays
}
