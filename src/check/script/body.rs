//! Finding the moves of a text: the longest run of lines that read, less those whose names take no
//! turns. A line outside it is under suspicion if it has the shape of one inside.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::shape::{self, Shape};
use crate::check::lines::{Line, LineKind, is_a_caption};
use crate::check::terms::Term::{self, Aside, Claim, Doubt, Mark, Number, Step, Stray, Verb};
use crate::check::terms::{Names, Who, speak_of_a_move};
use crate::files::may_be_a_date;

/// Each player, and on how many lines they are named.
type Cast = FxHashMap<Who, usize>;

/// Where the moves lie among the lines of a text.
pub struct Body<'a> {
    /// All the lines of the text.
    pub lines: &'a [Line<'a>],
    /// From the first move to the last.
    pub range: Range<usize>,
    /// The lines that no space sets apart from those.
    block: Range<usize>,
    /// How many of the first lines are titles, whatever they look like.
    pub sure_titles: usize,
    /// The number that one more step would have.
    pub next_step: Option<u64>,
    pub cast: Cast,
    names: &'a Names,
    /// The shapes of the moves, with their variants.
    shapes: FxHashSet<Shape>,
}

impl<'a> Body<'a> {
    pub fn of(lines: &'a [Line], names: &'a Names) -> Self {
        let moves = places_of_moves(lines);
        let range = match (moves.first(), moves.last()) {
            (Some(&first), Some(&last)) => with_what_leads_in(lines, first..last + 1),
            _ => lines.len()..lines.len(),
        };
        let mut shapes = FxHashSet::default();
        for &at in &moves {
            shapes.extend(shape::variants(&shape::of(&lines[at].terms)));
        }
        let inside = &lines[range.clone()];
        let mut cast = Cast::default();
        for line in inside {
            add_to_the_cast(&mut cast, line);
        }
        Self {
            lines,
            block: block_around(lines, &range),
            sure_titles: sure_titles(&lines[..range.start], inside),
            next_step: inside.iter().rev().find_map(Line::label).map(|step| step + 1),
            range,
            cast,
            names,
            shapes,
        }
    }

    pub fn above(&self) -> &'a [Line<'a>] {
        &self.lines[..self.range.start]
    }

    pub fn inside(&self) -> &'a [Line<'a>] {
        &self.lines[self.range.clone()]
    }

    /// Whether a line starts with one of the players, however that is spelt.
    pub fn is_theirs(&self, line: &Line) -> bool {
        let opener = line.terms.iter().find(|term| !matches!(term, Step(_) | Mark(_) | Claim(_)));
        let Some(who) = opener.and_then(Term::who) else { return false };
        // "Ada and Sam" is a title.
        let names_both = line.terms.get(1) == Some(&Mark('&'));
        !names_both && self.cast.keys().take(4).any(|&player| self.names.are_alike(who, player))
    }

    pub fn is_a_row_of_its_table(&self, at: usize) -> bool {
        matches!(self.lines[at].kind, LineKind::Row(_)) && at < self.block.end
    }

    /// Whether a line reads, and has nothing that could be a move.
    pub fn is_blank(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let is_a_filled_row = self.is_a_row_of_its_table(at) && line.has_digits();
        line.is_read() && !line.has_moves() && !is_a_filled_row
    }

    /// The line to blame for one that is outside the body. If that reads, it is cut off from the
    /// moves by one that does not.
    pub fn what_cuts_off(&self, at: usize) -> &'a Line<'a> {
        let line = &self.lines[at];
        if !line.is_read() {
            return line;
        }
        let between = if at < self.range.start { at..self.range.start } else { self.range.end..at };
        self.lines[between].iter().take(100).find(|other| !other.is_read()).unwrap_or(line)
    }

    /// Whether a line outside the moves is like them, and has no excuse.
    pub fn resembles(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let has_moves = line.has_moves();
        let is_theirs = self.is_theirs(line);
        let is_named = matches!(line.terms[..], [Term::Who(_), ..]);
        let has_later_moves = has_moves && at >= self.range.end;

        let variants = shape::variants(&shape::of(&line.terms));
        let is_alike = variants.iter().any(|shape| self.shapes.contains(shape))
            || has_later_moves
            || (has_moves && !is_named)
            || (is_theirs && line.terms.get(1).is_some_and(Term::is_a_value));

        // Once two players take turns, a line with another name is none of the game's.
        let take_turns = self.cast.len() > 1 && self.cast.values().any(|&lines| lines > 1);
        let is_near = self.block.contains(&at);
        let may_belong = if is_named { is_near && !take_turns } else { is_near || has_moves };

        let is_surely_a_move = (has_later_moves && line.terms.iter().any(Term::is_of_the_game))
            || (has_moves && (is_theirs || self.cast.len() == 1));
        let is_excused = !is_surely_a_move && is_a_caption(line.source.text);
        is_alike && (may_belong || is_theirs) && !is_excused
    }

    /// The first and the last move, if either opens as no other does.
    pub fn odd_ends(&self) -> Vec<&'a Line<'a>> {
        let moves: Vec<&Line> = self.inside().iter().filter(|line| line.has_moves()).collect();
        let mut odd = Vec::new();
        let [first, .., last] = moves[..] else { return odd };
        let are_numbered = first.label().is_some();
        let may_be_a_title = moves.len() > 2 || !first.terms.iter().any(Term::is_of_the_game);
        if stands_out(first, &moves[1..], are_numbered || may_be_a_title) {
            odd.push(first);
        }
        if stands_out(last, &moves[..moves.len() - 1], are_numbered) {
            odd.push(last);
        }
        odd
    }

    /// Whether a line outside the moves may be one more, with a slip of the pen.
    pub fn may_be_a_spoilt_move(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let words: Vec<&Term> = line.terms.iter().filter(|term| !term.is_a_mark()).collect();
        let has_values = words.iter().any(|word| word.is_a_value());
        let no_move_is_sure =
            self.range.len() < 2 && self.inside().iter().all(|line| is_a_caption(line.source.text));
        if no_move_is_sure || line.label().is_some() {
            return has_values;
        }
        let is_just_above = at + 1 == self.range.start;
        let is_just_below = at == self.range.end;
        if !(is_just_above || is_just_below) || !self.block.contains(&at) {
            return false;
        }
        let is_talk = |word: &&Term| matches!(word, Stray(_) | Doubt(_) | Term::Who(_) | Aside);
        match words[..] {
            [_, Verb(_)] | [_, Verb(_), _] => self.is_theirs(line),
            _ if is_just_above => false,
            [_] if matches!(self.lines[at - 1].terms[..], [Number(_)]) => {
                !line.source.text.contains(' ')
            }
            [Term::Who(_)] => line.terms.len() > 2,
            _ if words.iter().any(is_talk) => has_values && words.len() < 5 && self.is_theirs(line),
            _ => has_values,
        }
    }
}

/// Whether a move at one end is unlike the others. How it opens counts only if it is suspect.
fn stands_out(end: &Line, others: &[&Line], is_suspect: bool) -> bool {
    let opening = |line: &Line| shape::of(&line.terms).first().copied();
    let own_opening = opening(end);
    let own_padding = end.padding();
    let opens_otherwise =
        (is_suspect || end.is_cut) && others.iter().all(|other| opening(other) != own_opening);
    let is_padded =
        others.len() > 1 && others.iter().all(|other| own_padding > other.padding() + 1);
    (opens_otherwise || is_padded) && !speak_of_a_move(&end.terms)
}

fn add_to_the_cast(cast: &mut Cast, line: &Line) {
    for who in line.names() {
        *cast.entry(who).or_default() += 1;
    }
}

/// A player may have the line above each move, and a step number the line above that.
fn with_what_leads_in(lines: &[Line], moves: Range<usize>) -> Range<usize> {
    let is_a_call = |line: &Line| !line.has_moves() && !line.names().is_empty();
    let mut start = moves.start;
    if let Some(above) = lines[..start].last()
        && is_a_call(above)
    {
        let others_are_called = lines[moves.clone()].iter().any(is_a_call);
        let calls_a_seat = above.names().iter().any(|who| who.is_a_seat());
        if others_are_called || (calls_a_seat && lines[start].names().is_empty()) {
            start -= 1;
        }
    }
    let is_a_step = |line: &Line| line.label().is_some() && line.is_read() && !line.has_moves();
    if lines[..start].last().is_some_and(is_a_step) {
        start -= 1;
    }
    start..moves.end
}

/// The lines around the moves, as far as a gap that is wider than those between them.
fn block_around(lines: &[Line], moves: &Range<usize>) -> Range<usize> {
    let gap_above = |at: usize| lines[at].source.number - lines[at - 1].source.number;
    let narrowest = |places: Range<usize>| places.map(gap_above).min();
    let below_another = 1..lines.len();
    let spacing = narrowest(moves.start + 1..moves.end).or(narrowest(below_another.clone()));
    let spacing = spacing.unwrap_or(0).max(1);
    let is_set_apart = |at: &usize| below_another.contains(at) && gap_above(*at) > spacing;
    let top = (0..=moves.start).rfind(is_set_apart).unwrap_or(0);
    let bottom = (moves.end..lines.len()).find(is_set_apart).unwrap_or(lines.len());
    top..bottom
}

/// Whatever comes before step 1, or before the heading of a list or a table, is a title.
fn sure_titles(above: &[Line], moves: &[Line]) -> usize {
    if moves.iter().take(2).any(is_the_first_step) {
        return above.len();
    }
    let is_a_heading = |line: &Line| matches!(line.kind, LineKind::Heading(_));
    let is_a_list = |line: &Line| line.kind == LineKind::Sentence && line.has_moves();
    let over_a_list =
        above.array_windows().position(|[line, next]| is_a_heading(line) && is_a_list(next));
    over_a_list.or(above.iter().rposition(is_a_heading)).unwrap_or(0)
}

fn is_the_first_step(line: &Line) -> bool {
    matches!(line.label(), Some(0 | 1))
}

/// The lines with moves in the longest run, without the titles and remarks that pass for moves.
fn places_of_moves(lines: &[Line]) -> Vec<usize> {
    let run = longest_run(lines);
    let mut moves: Vec<usize> = run.clone().filter(|&at| lines[at].has_moves()).collect();
    let mut sieve = Sieve::new(lines, run, &moves);
    let mut titles = 0;
    while titles + 1 < moves.len() && sieve.dismisses(moves[titles], true) {
        titles += 1;
    }
    moves.drain(..titles);
    while let [_, .., last] = moves[..]
        && sieve.dismisses(last, false)
    {
        moves.pop();
    }
    moves
}

/// Of the runs of lines that read, the last of those that say the most.
fn longest_run(lines: &[Line]) -> Range<usize> {
    let mut longest = 0..0;
    let mut most = 0;
    let mut start = 0;
    for run in lines.chunk_by(|line, next| line.is_read() && next.is_read()) {
        let said = run.iter().map(weight).sum();
        if said >= most {
            most = said;
            longest = start..start + run.len();
        }
        start += run.len();
    }
    longest
}

/// One long line must not outweigh several moves, nor the starting position any.
fn weight(line: &Line) -> usize {
    let length: usize = line.parts().map(|part| part.terms.len() + 5).sum();
    let most = if line.terms.contains(&Verb("start")) { 1 } else { 20 };
    length.min(most)
}

/// Tells which lines at the ends of a run only pass for moves.
struct Sieve<'a> {
    lines: &'a [Line<'a>],
    /// That of the whole text, less those who have been dismissed.
    cast: Cast,
    first_step: Option<usize>,
    /// The moves that may be dates.
    dates: Vec<usize>,
}

impl<'a> Sieve<'a> {
    fn new(lines: &'a [Line], mut run: Range<usize>, moves: &[usize]) -> Self {
        let mut cast = Cast::default();
        for line in lines.iter().filter(|line| line.has_moves() || line.label().is_some()) {
            add_to_the_cast(&mut cast, line);
        }
        let mut dates = moves.to_vec();
        dates.retain(|&at| is_plain(&lines[at]) && may_be_a_date(lines[at].source.text));
        Self { lines, cast, first_step: run.find(|&at| is_the_first_step(&lines[at])), dates }
    }

    fn dismisses(&mut self, at: usize, is_above: bool) -> bool {
        let line = &self.lines[at];
        let names = line.names();
        let is_before_step_1 = self.first_step.is_some_and(|step| at < step);

        // A stranger is on no other line, and the other lines have their two players, or none.
        let is_named_once = |who| matches!(who, &Who::Name(_)) && self.cast.get(who) == Some(&1);
        let is_of_strangers =
            is_plain(line) && !names.is_empty() && names.iter().all(is_named_once);
        let may_be_the_other_player = self.cast.len() == names.len() + 1 && !is_before_step_1;
        let is_a_list = line.terms.windows(2).any(|two| matches!(two, [Number(_), Number(_)]));
        let is_a_title = is_above && !is_a_list && is_a_caption(line.source.text);
        if is_of_strangers && (is_a_title || !may_be_the_other_player) {
            for who in &names {
                self.cast.remove(who);
            }
            return true;
        }

        let is_a_heading = is_before_step_1 && !line.terms.iter().any(Term::is_a_value);
        is_a_heading || self.dates == [at]
    }
}

/// Whether a line is neither numbered nor in a table.
fn is_plain(line: &Line) -> bool {
    line.label().is_none() && line.kind == LineKind::Sentence
}
