//! A table: what each column holds, and the terms of a row under its headings.

use super::columns::{self, Column, Role, claims};
use super::headings::{Legend, is_unknown};
use super::layout::Layout;
use super::players::Who::{Me, Name, Seat};
use super::terms::Term::{self, Mark, Number, Odd, Step, Sum, Verb};
use super::{reader::Reader, steps::Label, steps::STEP_WORDS};
use crate::files::is_a_date;
use crate::text::tokens::{Commas, Text, has};
use crate::text::words::{listing, quoted};

/// How many rows show what the columns hold.
pub const SAMPLE: usize = 8;

const PLAYERS: &str = "player who whose name initials picker chooser mover person student team";
const POINTS: &str = "points pts has running added total totals score scores sum";
const REMARKS: &str = "remark remarks note notes comment comments why reason date time timestamp \
                       review hindsight gain oasis";

pub struct Table {
    /// In the order in which they are read.
    columns: Vec<Column>,
    pub legend: Legend,
    /// The headings, if a list of factors may run on beyond its cell.
    lists_under: Option<Vec<String>>,
}

impl Table {
    pub fn new(reader: &Reader, headings: &[&str], rows: &[Vec<&str>], layout: Layout) -> Self {
        let read = |cell: &&str| reader.cell(cell);
        let own = |head: Vec<Term>| Vec::from_iter(head.into_iter().filter(Term::is_own));
        let heads = headings.iter().map(read).map(|h| (h.iter().find_map(Term::who), own(h)));
        let (heads, mut columns) = (Vec::from_iter(heads), Vec::new());
        let has_verbs = heads.iter().any(|head| !head.1.is_empty() && !claims(&head.1));
        let (mut legend, mut names) = (Legend::default(), 0);
        for (place, (who, words)) in heads.iter().cloned().enumerate() {
            // A name owns a column only if the other player has one like it.
            let mut others = heads.iter().filter(|head| head.1 == words).filter_map(|head| head.0);
            let owner = who.filter(|&who| who.is_a_seat() || others.any(|other| other != who));
            let cells = rows.iter().take(SAMPLE).filter_map(|row| row.get(place)).map(read);
            let cells = Vec::from_iter(cells.filter(|cell| !is_blank(cell)));
            let role = role(headings[place], &words, &cells, owner.is_some(), has_verbs);
            // A table in two halves may go on counting in the second.
            let is_above = |one: &&Column| headings[one.place] == headings[place];
            let first = columns.iter().find(is_above).map(|one| one.role);
            let role = first
                .filter(|first| matches!(first, Role::Step(_)) && !headings[place].is_empty())
                .unwrap_or(role);
            let is_bare = !cells.is_empty() && !cells.iter().flatten().any(Term::is_own);
            let is_unknown = words.is_empty() && read(&headings[place]).iter().any(is_unknown);
            if is_bare && is_unknown && matches!(role, Role::Move | Role::Unknown) {
                legend.unknown.push(headings[place].to_owned());
                names += usize::from(owner.is_some() && role == Role::Move);
            }
            columns.push(Column { place, role, owner, words });
        }
        legend.reach = match names {
            3.. => usize::MAX,
            // Numbers that are left out may be what the first moves lack.
            _ if legend.unknown.len() > names
                && columns.iter().any(|one| one.role == Role::Unknown) =>
            {
                2
            }
            _ => 0,
        };
        legend.how = columns::arrange(&mut columns, headings, layout);
        let owned = Vec::from_iter(headings.iter().map(|&heading| heading.to_owned()));
        let runs_on = |row: &Vec<&str>| columns::gathered(&columns, &owned, row) != *row;
        let runs_on = layout == Layout::Loose && rows.iter().any(runs_on);
        legend.how =
            legend.how.or(runs_on.then_some("a list of factors runs on into the next cells"));
        let is_taken = |column: &Column| runs_on && headings[column.place].is_empty();
        let left_out = columns.iter().filter(|one| one.role == Role::Unknown && !is_taken(one));
        let left_out = listing(left_out.map(|column| quoted(headings[column.place])), "or");
        legend.note =
            (!left_out.is_empty()).then(|| format!("the column {left_out} is not checked"));
        Self { columns, legend, lists_under: runs_on.then_some(owned) }
    }

    /// The terms of a row, unless it is not one of the table's, as a row of totals is not.
    pub fn row(&self, reader: &Reader, cells: &[&str]) -> Option<Vec<Term>> {
        let Some(headings) = &self.lists_under else { return self.terms(reader, cells) };
        let cells = columns::gathered(&self.columns, headings, cells);
        self.terms(reader, &Vec::from_iter(cells.iter().map(String::as_str)))
    }

    fn terms(&self, reader: &Reader, cells: &[&str]) -> Option<Vec<Term>> {
        let mut terms = Vec::new();
        for &Column { place, role, owner, ref words } in &self.columns {
            // A list in the last column may have lost its quotation marks.
            let width = if place + 1 == self.columns.len() { cells.len() } else { 1 };
            let cell = cells.iter().skip(place).take(width).map(|text| reader.cell(text));
            let cell = Vec::from_iter(cell).join(&Mark(','));
            let is_ours = |t: &Term| matches!(t, Verb(_) | Number(_) | Term::Who(Seat(_) | Me));
            let owner = Vec::from_iter(owner.map(Term::Who));
            let name = || reader.names.keep(cells[place]);
            terms.extend(match (role, &cell[..]) {
                _ if role >= Role::Remark || is_blank(&cell) => continue,
                (_, [Sum("total" | "wins"), ..]) => return None,
                (Role::Step(_), [Term::Who(_)] | [_, Sum(_)]) => return None,
                _ if cells.len() == 1 && (role < Role::Move || cell[0].who().is_some()) => {
                    return None;
                }
                (Role::Step(shared), &[Number(number), ..]) => vec![Step(Label { number, shared })],
                (Role::Player, &[Number(seat @ 1..=2)]) => vec![Term::Who(Seat(seat as usize - 1))],
                (Role::Player, _) if !cell.iter().any(is_ours) => vec![Term::Who(Name(name()))],
                (Role::Step(_) | Role::Player, [.., Number(_)]) => vec![Odd(name())],
                (Role::Step(_) | Role::Player, _) => cell,
                (Role::Points, _) => [vec![Sum("total")], owner, cell].concat(),
                _ if cells.get(place).is_some_and(|cell| is_a_date(cell)) => vec![Odd(name())],
                _ => [owner, (reader.notation.cell)(words, &cell)].concat(),
            });
            terms.push(Mark('|'));
        }
        Some(terms)
    }
}

pub fn is_of_points(heading: &str) -> bool {
    has(&Text::new(heading, Commas::Separate).tokens(), POINTS)
}

fn is_blank(cell: &[Term]) -> bool {
    cell.iter().all(Term::is_a_mark)
}

/// What a column holds, by its heading, or failing that by its first cells.
fn role(heading: &str, own: &[Term], cells: &[Vec<Term>], is_owned: bool, has_verbs: bool) -> Role {
    let text = Text::new(heading, Commas::Separate);
    let says = |words| has(&text.tokens(), words);
    let count = |test: fn(&Term) -> bool| cells.iter().filter(|cell| cell.iter().any(test)).count();
    let mostly = |test| 2 * count(test) >= cells.len();
    let lone = cells.iter().filter(|cell| is_blank(&cell[1..])).map(|cell| &cell[0]);
    let numbers = Vec::from_iter(lone.clone().filter_map(Term::number));
    let names = Vec::from_iter(lone.filter_map(Term::who));
    let take_turns = matches!(names[..], [one, other, third, ..] if one != other && one == third);
    let (is_cued, is_a_step) = (!own.is_empty() || says("many"), says(STEP_WORDS));
    let are_seats = !is_cued && numbers.iter().all(|number| (1..=2).contains(number));
    let counts = matches!(numbers[..], [first @ ..2, second, ..] if second == first + 1);
    let is_labelled = is_a_step && !numbers.is_empty() && !is_cued && (has_verbs || !says("move"));
    match () {
        () if says(REMARKS) => Role::Remark,
        () if is_of_points(heading) => Role::Points,
        () if take_turns || is_a_step && !names.is_empty() && numbers.is_empty() => Role::Player,
        () if !is_owned && says(PLAYERS) && (are_seats || !names.is_empty()) => Role::Player,
        () if is_labelled || counts && (is_a_step || !is_cued) => Role::Step(says("round turn")),
        () if claims(own) && !is_owned => Role::Claim,
        () if is_cued || is_owned || mostly(Term::is_own) => Role::Move,
        () if mostly(Term::is_a_value) && (!has_verbs || says("move number")) => Role::Move,
        () => Role::Unknown,
    }
}
