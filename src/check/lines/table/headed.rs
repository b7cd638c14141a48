//! A table: what each column holds, and the terms of a row under its headings.

use super::columns::{self, Column, Role, has_a_claim};
use crate::check::lines::layout::{Layout, Legend};
use crate::check::terms::Term::{self, Mark, Number, Odd, Step, Sum, Verb};
use crate::check::terms::labels::STEP_WORDS;
use crate::check::terms::{Label, Reader, Who};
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

/// What the heading of one column says.
struct Heading {
    who: Option<Who>,
    /// The game's own words.
    words: Vec<Term>,
    /// Whether it has none of those, and some word that we do not know.
    is_unknown: bool,
}

impl Heading {
    fn of(reader: &Reader, text: &str) -> Self {
        let terms = reader.cell(text);
        let words: Vec<Term> = terms.iter().copied().filter(Term::is_of_the_game).collect();
        let is_unknown = words.is_empty() && terms.iter().any(Term::is_unknown);
        Self { who: terms.iter().find_map(Term::who), words, is_unknown }
    }

    /// A name owns a column only if the other player has one like it.
    fn owner(&self, all: &[Self]) -> Option<Who> {
        let who = self.who?;
        let is_the_twin =
            |other: &Self| other.words == self.words && other.who.is_some_and(|other| other != who);
        (who.is_a_seat() || all.iter().any(is_the_twin)).then_some(who)
    }
}

impl Table {
    pub fn new(reader: &Reader, headings: &[&str], rows: &[Vec<&str>], layout: Layout) -> Self {
        let (mut columns, mut legend) = read_columns(reader, headings, rows);
        legend.assumption = columns::arrange(&mut columns, headings, layout);

        let owned: Vec<String> = headings.iter().map(|&heading| heading.to_owned()).collect();
        let runs_on = |row: &Vec<&str>| columns::gather_factors(&columns, &owned, row) != *row;
        let lists_run_on = layout == Layout::Loose && rows.iter().any(runs_on);
        if lists_run_on {
            legend.assumption.get_or_insert("a list of factors runs on into the next cells");
        }

        let mut left_out = Vec::new();
        for column in &columns {
            let heading = headings[column.place];
            let holds_factors = lists_run_on && heading.is_empty();
            if column.role == Role::Unknown && !holds_factors {
                left_out.push(quoted(heading));
            }
        }
        if !left_out.is_empty() {
            legend.note = Some(format!("the column {} is not checked", listing(left_out, "or")));
        }
        Self { columns, legend, lists_under: lists_run_on.then_some(owned) }
    }

    /// The terms of a row, unless it is not one of the table's, as a row of totals is not.
    pub fn row(&self, reader: &Reader, cells: &[&str]) -> Option<Vec<Term>> {
        let Some(headings) = &self.lists_under else { return self.terms(reader, cells) };
        let gathered = columns::gather_factors(&self.columns, headings, cells);
        let cells: Vec<&str> = gathered.iter().map(String::as_str).collect();
        self.terms(reader, &cells)
    }

    fn terms(&self, reader: &Reader, cells: &[&str]) -> Option<Vec<Term>> {
        let mut terms = Vec::new();
        for column in &self.columns {
            let cell = self.cell(reader, cells, column.place);
            if column.role >= Role::Remark || is_blank(&cell) {
                continue;
            }
            if is_outside_the_table(column.role, &cell, cells.len()) {
                return None;
            }
            let written = cells.get(column.place).copied().unwrap_or("");
            terms.extend(under_its_heading(reader, column, written, cell));
            terms.push(Mark('|'));
        }
        Some(terms)
    }

    fn cell(&self, reader: &Reader, cells: &[&str], place: usize) -> Vec<Term> {
        // A list in the last column may have lost its quotation marks.
        let is_last = place + 1 == self.columns.len();
        let width = if is_last { cells.len() } else { 1 };
        let mut terms = Vec::new();
        for (index, text) in cells.iter().skip(place).take(width).enumerate() {
            if index > 0 {
                terms.push(Mark(','));
            }
            terms.extend(reader.cell(text));
        }
        terms
    }
}

/// Whether a cell shows that its row holds totals, or is a line of its own.
fn is_outside_the_table(role: Role, cell: &[Term], cells_in_the_row: usize) -> bool {
    match (role, cell) {
        (_, [Sum("total" | "wins"), ..]) => true,
        (Role::Step { .. }, [Term::Who(_)] | [_, Sum(_)]) => true,
        _ => cells_in_the_row == 1 && (role < Role::Move || cell[0].who().is_some()),
    }
}

/// What a cell says in this column.
fn under_its_heading(
    reader: &Reader,
    column: &Column,
    written: &str,
    cell: Vec<Term>,
) -> Vec<Term> {
    let is_no_name =
        |term: &Term| matches!(term, Verb(_) | Number(_) | Term::Who(Who::Seat(_) | Who::Me));
    let owner = column.owner.map(Term::Who);
    let kept = || reader.names.keep(written);
    match (column.role, &cell[..]) {
        (Role::Step { shared }, &[Number(number), ..]) => vec![Step(Label { number, shared })],
        (Role::Player, &[Number(seat @ 1..=2)]) => vec![Term::Who(Who::Seat(seat as usize - 1))],
        (Role::Player, _) if !cell.iter().any(is_no_name) => vec![Term::Who(Who::Name(kept()))],
        (Role::Step { .. } | Role::Player, [.., Number(_)]) => vec![Odd(kept())],
        (Role::Step { .. } | Role::Player, _) => cell,
        (Role::Points, _) => [&[Sum("total")], owner.as_slice(), &cell].concat(),
        _ if is_a_date(written) => vec![Odd(kept())],
        _ => [owner.as_slice(), &(reader.notation.read_cell)(&column.words, &cell)].concat(),
    }
}

/// The columns from left to right, and the headings that we do not know.
fn read_columns(reader: &Reader, texts: &[&str], rows: &[Vec<&str>]) -> (Vec<Column>, Legend) {
    let headings: Vec<Heading> = texts.iter().map(|text| Heading::of(reader, text)).collect();
    let has_verbs =
        headings.iter().any(|heading| !heading.words.is_empty() && !has_a_claim(&heading.words));
    let mut columns: Vec<Column> = Vec::new();
    let mut legend = Legend::default();
    let mut players_named = 0;
    for (place, (heading, &text)) in headings.iter().zip(texts).enumerate() {
        let owner = heading.owner(&headings);
        let cells = sample(reader, rows, place);
        let mut role = role(text, &heading.words, &cells, owner.is_some(), has_verbs);
        // A table in two halves may go on counting in the second.
        if let Some(first) = columns.iter().find(|earlier| texts[earlier.place] == text)
            && matches!(first.role, Role::Step { .. })
            && !text.is_empty()
        {
            role = first.role;
        }
        let is_bare = !cells.is_empty() && !cells.iter().flatten().any(Term::is_of_the_game);
        if is_bare && heading.is_unknown && matches!(role, Role::Move | Role::Unknown) {
            legend.unknown.push(text.to_owned());
            players_named += usize::from(owner.is_some() && role == Role::Move);
        }
        columns.push(Column { place, role, owner, words: heading.words.clone() });
    }
    let leaves_one_out = columns.iter().any(|column| column.role == Role::Unknown);
    legend.blamed_moves = match players_named {
        3.. => usize::MAX,
        // Numbers that are left out may be what the first moves lack.
        _ if legend.unknown.len() > players_named && leaves_one_out => 2,
        _ => 0,
    };
    (columns, legend)
}

/// The first few cells of a column, without the blank ones.
fn sample(reader: &Reader, rows: &[Vec<&str>], place: usize) -> Vec<Vec<Term>> {
    let texts = rows.iter().take(SAMPLE).filter_map(|row| row.get(place));
    texts.map(|text| reader.cell(text)).filter(|cell| !is_blank(cell)).collect()
}

pub fn is_of_points(heading: &str) -> bool {
    has(&Text::new(heading, Commas::Separate).tokens(), POINTS)
}

fn is_blank(cell: &[Term]) -> bool {
    cell.iter().all(Term::is_a_mark)
}

/// What a column holds, by its heading, or failing that by its first cells. `words` are the game's
/// own in the heading, and `has_verbs` says whether any heading of the table tells of a move.
fn role(
    heading: &str,
    words: &[Term],
    cells: &[Vec<Term>],
    is_owned: bool,
    has_verbs: bool,
) -> Role {
    let text = Text::new(heading, Commas::Separate);
    let tokens = text.tokens();
    let says = |list| has(&tokens, list);
    let mostly_have = |test: fn(&Term) -> bool| {
        2 * cells.iter().filter(|cell| cell.iter().any(test)).count() >= cells.len()
    };

    // The cells that hold just a number, and those that hold just a name.
    let mut numbers = Vec::new();
    let mut names = Vec::new();
    for cell in cells.iter().filter(|cell| is_blank(&cell[1..])) {
        match cell[0] {
            Number(number) => numbers.push(number),
            Term::Who(who) => names.push(who),
            _ => {}
        }
    }

    let says_move = !words.is_empty() || says("many");
    let says_step = says(STEP_WORDS);
    let take_turns =
        matches!(names[..], [first, second, third, ..] if first != second && first == third);
    let are_seats = !says_move && numbers.iter().all(|number| (1..=2).contains(number));
    let holds_players = take_turns
        || (says_step && !names.is_empty() && numbers.is_empty())
        || (!is_owned && says(PLAYERS) && (are_seats || !names.is_empty()));
    let count_up = matches!(numbers[..], [first @ ..2, second, ..] if second == first + 1);
    // "Move" heads the moves themselves, unless another column has them.
    let is_labelled =
        says_step && !numbers.is_empty() && !says_move && (has_verbs || !says("move"));
    let holds_steps = is_labelled || (count_up && (says_step || !says_move));
    let holds_moves = says_move
        || is_owned
        || mostly_have(Term::is_of_the_game)
        || (mostly_have(Term::is_a_value) && (!has_verbs || says("move number")));

    if says(REMARKS) {
        Role::Remark
    } else if says(POINTS) {
        Role::Points
    } else if holds_players {
        Role::Player
    } else if holds_steps {
        Role::Step { shared: says("round turn") }
    } else if has_a_claim(words) && !is_owned {
        Role::Claim
    } else if holds_moves {
        Role::Move
    } else {
        Role::Unknown
    }
}
