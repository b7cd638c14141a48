//! Stage 4: what a text says, once its moves are parted from the titles above them and the remarks
//! below. Those are passed over, with a note, unless they may be moves.

mod body;
mod headings;
mod setting;
mod shape;

pub use setting::{GivenSize, Size, Statement, rules_that_hold};

use super::lines::{Item, Line, LineKind, Part};
use super::terms::{Reader, Term, Who, speak_of_a_move};
use super::verdict::FirstError;
use crate::files::{date_complaint, is_a_whole_date, may_be_a_date};
use crate::text::words::{first_of, quoted};
use body::Body;
use headings::UnknownHeadings;

/// One thing that a text says.
pub struct Entry {
    pub line: u64,
    pub item: Item,
}

/// What is said of the moves, line by line.
pub fn said(entries: &[Entry]) -> impl Iterator<Item = &[Part]> {
    entries.iter().map(|entry| entry.item.parts()).filter(|parts| !parts.is_empty())
}

/// A line that may be a move, but cannot be read as one.
pub struct Unread {
    pub matters: Matters,
    pub error: FirstError,
}

/// When such a line makes the text unreadable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Matters {
    Always,
    UnlessFinished,
    IfUnfinished,
    /// It reads as a move, but is too unlike the others to find fault by.
    IfAtFault,
}

#[derive(Default)]
pub struct Script {
    pub entries: Vec<Entry>,
    /// How many lines stand above the moves.
    pub titles: usize,
    pub notes: Vec<String>,
    pub unread: Vec<Unread>,
    pub unknown_headings: Option<UnknownHeadings>,
}

impl Script {
    /// `is_a_statement` tells whether a title gives the size or the rules.
    pub fn of(reader: &Reader, lines: &[Line], is_a_statement: &dyn Fn(&Line) -> bool) -> Self {
        let body = Body::of(lines, &reader.names);
        let mut script = Self {
            titles: body.above().len(),
            unknown_headings: UnknownHeadings::of(body.above(), body.inside()),
            ..Self::default()
        };
        script.take_in(reader, &body);
        let remarks = script.pass_over(reader, &body, is_a_statement);
        for line in body.odd_ends() {
            script.doubt(Matters::IfAtFault, reader, line);
        }
        // With more remarks than moves, we may have taken the one for the other.
        if remarks.len() > body.inside().len() + 4 {
            script.doubt(Matters::UnlessFinished, reader, remarks[0]);
        }
        script.note_remarks(&remarks, body.inside());
        script
    }

    /// Why a text has no game to replay: a line that could not be read is the likelier cause.
    pub fn first_unread_or(&self, otherwise: FirstError) -> FirstError {
        let first = self.unread.iter().find(|unread| unread.matters < Matters::IfAtFault);
        first.map_or(otherwise, |unread| unread.error.clone())
    }

    /// Enters the lines of the body.
    fn take_in(&mut self, reader: &Reader, body: &Body) {
        let lines = body.inside();
        for (at, line) in lines.iter().enumerate() {
            for item in line.items() {
                self.entries.push(Entry { line: line.source.number, item: item.clone() });
            }
            let is_bare = matches!(line.terms[..], [Term::Number(_), ..]);
            let may_hide_a_move = match (line.items(), &line.kind) {
                ([Item::Called(who)], _) => body.cast[who] < 2 && body.cast.len() != 2,
                ([], LineKind::Row(None) | LineKind::Board(_)) => line.has_digits(),
                // Under "Scores", more than two lines may be moves or totals.
                ([], _) => line.terms.contains(&Term::Sum("total")) && at + 3 < lines.len(),
                (_, LineKind::Sentence) => {
                    let is_in_a_table = lines[0].kind == LineKind::Row(None);
                    (is_in_a_table && is_bare) || date_in(line).is_some()
                }
                _ => false,
            };
            if may_hide_a_move {
                self.doubt(Matters::Always, reader, line);
            }
        }
    }

    /// Goes through the lines outside the body, and gives those that are worth a note as remarks.
    fn pass_over<'a>(
        &mut self,
        reader: &Reader,
        body: &Body<'a>,
        is_a_statement: &dyn Fn(&Line) -> bool,
    ) -> Vec<&'a Line<'a>> {
        let mut remarks = Vec::new();
        for (at, line) in body.lines.iter().enumerate() {
            let is_above = at < body.range.start;
            if body.range.contains(&at) || self.take_from_outside(line, is_above) {
                continue;
            }
            let states_the_setting = is_above && is_a_statement(line);
            let is_a_title = (states_the_setting && !body.is_theirs(line)) || at < body.sure_titles;
            if !is_a_title && let Some(matters) = when_it_matters(reader, body, at) {
                self.doubt(matters, reader, body.what_cuts_off(at));
            }
            let says_something = !body.is_blank(at) || matches!(line.items(), [Item::Called(_)]);
            if (line.has_digits() || (!is_above && says_something)) && !states_the_setting {
                remarks.push(line);
            }
        }
        remarks
    }

    /// Takes the notes on the headings above the moves, or a summary. Says whether it was either.
    fn take_from_outside(&mut self, line: &Line, is_above: bool) -> bool {
        let number = line.source.number;
        if is_above && let LineKind::Heading(legend) = &line.kind {
            if let Some(note) = &legend.note {
                self.notes.push(format!("line {number}: {note}"));
            }
            if let Some(assumption) = legend.assumption {
                self.notes.push(format!("we take it that {assumption}"));
            }
            return true;
        }
        let items = || line.items().iter().filter(|item| !matches!(item, Item::Step(_)));
        let is_a_summary = matches!(items().next(), Some(Item::Summary(_))) && !line.has_moves();
        if is_a_summary {
            for item in items() {
                self.entries.push(Entry { line: number, item: item.clone() });
            }
        }
        is_a_summary
    }

    fn doubt(&mut self, matters: Matters, reader: &Reader, line: &Line) {
        let refusal = reader.notation.refusal(line.source.text, &why_unread(reader, line));
        let reason = refusal + ", or start a remark with #";
        let error = FirstError::unread(Some(line.source.number), reason);
        self.unread.push(Unread { matters, error });
    }

    fn note_remarks(&mut self, remarks: &[&Line], moves: &[Line]) {
        match remarks {
            [] => {}
            [Line { source, .. }] => {
                let text = quoted(source.text);
                self.notes.push(format!("line {}: {text} is taken as a remark", source.number));
            }
            _ => self.notes.push(format!("{} are taken as remarks", line_numbers(remarks))),
        }
        let cut: Vec<&Line> = moves.iter().filter(|line| line.is_cut).collect();
        if !cut.is_empty() {
            self.notes.push(format!("some words in {} are taken as a remark", line_numbers(&cut)));
        }
    }
}

/// When a line outside the body makes the text unreadable, if it may be a move at all.
fn when_it_matters(reader: &Reader, body: &Body, at: usize) -> Option<Matters> {
    let line = &body.lines[at];
    let is_spoilt = body.may_be_a_spoilt_move(at);
    if body.is_blank(at) && !is_spoilt {
        return None;
    }
    if line.label().is_some() && line.label() == body.next_step {
        return Some(Matters::Always);
    }
    let is_like_a_move = body.resembles(at);
    let speaks_of_a_move = speak_of_a_move(&line.terms);
    if !(is_like_a_move || speaks_of_a_move || is_spoilt || body.is_a_row_of_its_table(at)) {
        return None;
    }
    let is_above = at < body.range.start;
    // A solitaire that has lost its first move does not come out.
    Some(if is_above && (speaks_of_a_move || reader.notation.has_two_players()) {
        Matters::Always
    } else if is_above || (is_like_a_move && at == body.range.end) {
        Matters::UnlessFinished
    } else {
        Matters::IfUnfinished
    })
}

/// A cell beside a move that is a date, and would pass for a list of numbers.
fn date_in<'a>(line: &Line<'a>) -> Option<&'a str> {
    if line.kind != LineKind::Sentence || line.is_cut {
        return None;
    }
    let cells = line.source.text.split([',', ';', '\t']);
    cells.skip(1).map(str::trim).find(|cell| is_a_whole_date(cell))
}

fn why_unread(reader: &Reader, line: &Line) -> String {
    let first_player = line.terms.iter().find_map(Term::who);
    match (&line.items, &line.kind) {
        (Err(cause), LineKind::Row(Some(column))) => format!("in column {column}, {cause}"),
        (Err(cause), _) => cause.clone(),
        (_, LineKind::Heading(_)) => {
            "a second game may start here, with no line like \"Game 2\"".to_owned()
        }
        (_, LineKind::Row(_)) => "this row has no move".to_owned(),
        _ if let Some(date) = date_in(line) => date_complaint(date),
        _ if let Some(Who::Name(place)) = first_player => {
            quoted(&reader.names.written(place)) + " may be a player, but takes no other turn"
        }
        _ if may_be_a_date(line.source.text) => "it may be a date, or some moves".to_owned(),
        _ => "it is not clear if this is one of the moves".to_owned(),
    }
}

/// "line 3", or "lines 3, 7".
fn line_numbers(lines: &[&Line]) -> String {
    let numbers: Vec<String> = lines.iter().map(|line| line.source.number.to_string()).collect();
    let noun = if lines.len() > 1 { "lines" } else { "line" };
    format!("{noun} {}", first_of(&numbers, 20))
}
