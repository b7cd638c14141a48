//! What a text says, once its moves are parted from the titles above them and the remarks below.
//! Those are passed over, with a note, unless they may be moves.

use super::headings::{Legend, Unknown};
use super::terms::{Term, speak_of_a_move};
use super::{body::Body, players::Who, reader::Reader, verdict::FirstError};
use super::{line::Kind, line::Line, sentence::Item, sentence::Part};
use crate::files::{date_puzzle, is_a_whole_date, may_be_a_date};
use crate::text::words::{first_of, quoted};
use Matters::{Always, IfAtFault, IfUnfinished, UnlessFinished};

/// One thing that a text says, and its line.
pub type Entry = (u64, Item);

pub fn lines(entries: &[Entry]) -> impl Iterator<Item = &[Part]> {
    entries.iter().map(|(_, item)| item.parts()).filter(|parts| !parts.is_empty())
}

/// When a line that may be a move, but cannot be read, makes the text unreadable.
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
    pub unread: Vec<(Matters, FirstError)>,
    pub unknown: Option<Unknown>,
}

impl Script {
    /// `states` tells whether a title gives the size or the rules.
    pub fn of(reader: &Reader, lines: &[Line], states: impl Fn(&Line) -> bool) -> Self {
        let body = Body::of(lines, &reader.names);
        let (above, inside) = (&lines[..body.range.start], &lines[body.range.clone()]);
        let unknown = Unknown::of(above, inside);
        let mut script = Self { titles: above.len(), unknown, ..Self::default() };
        let heads = |line: &Line| matches!(line.kind, Kind::Heading(_));
        let is_a_list = |line: &Line| line.kind == Kind::Sentence && line.has_moves();
        let list = above.windows(2).position(|two| heads(&two[0]) && is_a_list(&two[1]));
        let heading = list.or(above.iter().rposition(heads));
        let is_counted = inside.iter().take(2).any(|line| matches!(line.label(), Some(0 | 1)));
        // Whatever comes before step 1 or a table’s headings is a title.
        let titles = if is_counted { above.len() } else { heading.unwrap_or(0) };
        let next_step = inside.iter().rev().find_map(Line::label).map(|step| step + 1);
        let mut passed = Vec::new();
        script.take_in(reader, &body, inside);
        for (at, line) in lines.iter().enumerate().filter(|(at, _)| !body.range.contains(at)) {
            let (number, is_above) = (line.source.0, at < above.len());
            let items = line.items().iter().filter(|item| !matches!(item, Item::Step(_)));
            if let (Kind::Heading(Legend { note, how, .. }), true) = (&line.kind, is_above) {
                script.notes.extend(note.iter().map(|note| format!("line {number}: {note}")));
                script.notes.extend(how.map(|how| format!("we take it that {how}")));
                continue;
            } else if matches!(items.clone().next(), Some(Item::Summary(_))) && !line.has_moves() {
                script.entries.extend(items.map(|item| (number, item.clone())));
                continue;
            }
            let (is_stated, is_theirs) = (is_above && states(line), body.is_theirs(line));
            let is_a_row = matches!(line.kind, Kind::Row(_)) && at < body.block.end;
            let is_blank = line.is_read() && !line.has_moves() && !(is_a_row && line.has_digits());
            let is_a_title = is_stated && !is_theirs || at < titles;
            let (is_like, speaks) = (body.resembles(at), speak_of_a_move(&line.terms));
            let matters = match () {
                () if is_a_title || is_blank && !body.is_a_slip(at) => None,
                () if line.label().is_some() && line.label() == next_step => Some(Always),
                () if !(is_like || speaks || is_a_row || body.is_a_slip(at)) => None,
                // A solitaire that has lost its first move does not come out.
                () if is_above && (speaks || reader.notation.seats.is_some()) => Some(Always),
                () if is_above => Some(UnlessFinished),
                () if is_like && at == body.range.end => Some(UnlessFinished),
                () => Some(IfUnfinished),
            };
            // A line that reads is cut off from the moves by one that does not.
            let between = if is_above { &above[at..] } else { &lines[body.range.end..at] };
            let cause = between.iter().take(100).find(|other| line.is_read() && !other.is_read());
            script.unread.extend(matters.map(|when| (when, unread(reader, cause.unwrap_or(line)))));
            let is_said = !is_above && (!is_blank || matches!(line.items(), [Item::Called(_)]));
            passed.extend(((line.has_digits() || is_said) && !is_stated).then_some(line));
        }
        let odd = body.oddities().into_iter().map(|line| (IfAtFault, line));
        // With more remarks than moves, we may have taken the one for the other.
        let lost = passed.get(inside.len() + 4).map(|_| (UnlessFinished, passed[0]));
        script.unread.extend(odd.chain(lost).map(|(when, line)| (when, unread(reader, line))));
        script.notes.extend(passed.first().map(|one| match (one.source, passed.len()) {
            ((at, text), 1) => format!("line {at}: {} is taken as a remark", quoted(text)),
            _ => format!("{} are taken as remarks", numbered(&passed)),
        }));
        let cut = Vec::from_iter(inside.iter().filter(|line| line.is_cut));
        let note = format!("some words in {} are taken as a remark", numbered(&cut));
        script.notes.extend(cut.first().map(|_| note));
        script
    }

    fn take_in(&mut self, reader: &Reader, body: &Body, lines: &[Line]) {
        for (at, line) in lines.iter().enumerate() {
            let items = line.items();
            self.entries.extend(items.iter().map(|item| (line.source.0, item.clone())));
            let is_bare = matches!(line.terms[..], [Term::Number(_), ..]);
            let is_lost = match (items, &line.kind) {
                ([Item::Called(who)], _) => body.cast[who] < 2 && body.cast.len() != 2,
                ([], Kind::Row(None) | Kind::Remark(1..)) => line.has_digits(),
                // Under "Scores", more than two lines may be moves or totals.
                ([], _) => line.terms.contains(&Term::Sum("total")) && at + 3 < lines.len(),
                (_, Kind::Sentence) if lines[0].kind == Kind::Row(None) && is_bare => true,
                (_, Kind::Sentence) if date(line).is_some() => true,
                _ => false,
            };
            self.unread.extend(is_lost.then(|| (Always, unread(reader, line))));
        }
    }
}

/// A cell beside a move that is a date, and would pass for a list of numbers.
fn date<'a>(line: &Line<'a>) -> Option<&'a str> {
    let mut cells = line.source.1.split([',', ';', '\t']).skip(1).map(str::trim);
    cells.find(|cell| line.kind == Kind::Sentence && !line.is_cut && is_a_whole_date(cell))
}

fn unread(reader: &Reader, line: &Line) -> FirstError {
    let name = |name| quoted(&reader.names.written(name));
    let cause = match (&line.items, &line.kind, line.terms.iter().find_map(Term::who)) {
        (Err(cause), Kind::Row(Some(column)), _) => &format!("in column {column}, {cause}"),
        (Err(cause), ..) => cause,
        (_, Kind::Heading(_), _) => "a second game may start here, with no line like \"Game 2\"",
        _ if let Some(date) = date(line) => &date_puzzle(date),
        (_, Kind::Row(_), _) => "this row has no move",
        (.., Some(Who::Name(who))) => &(name(who) + " may be a player, but takes no other turn"),
        _ if may_be_a_date(line.source.1) => "it may be a date, or some moves",
        _ => "it is not clear if this is one of the moves",
    };
    let reason = reader.notation.refusal(line.source.1, cause) + ", or start a remark with #";
    FirstError::unread(Some(line.source.0), reason)
}

fn numbered(lines: &[&Line]) -> String {
    let numbers = Vec::from_iter(lines.iter().map(|line| line.source.0.to_string()));
    format!("line{} {}", if lines.len() > 1 { "s" } else { "" }, first_of(&numbers, 20))
}
