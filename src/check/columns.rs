//! The order in which the columns of a table are read, where a row may hold several moves.

use super::{layout::Layout, players::Who, terms::Term};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Whether both players may share a number.
    Step(bool),
    Player,
    Move,
    Claim,
    Points,
    Remark,
    Unknown,
}

pub struct Column {
    pub place: usize,
    pub role: Role,
    pub owner: Option<Who>,
    /// The game's words in its heading.
    pub words: Vec<Term>,
}

pub fn claims(heading: &[Term]) -> bool {
    heading.iter().any(|term| matches!(term, Term::Claim(_)))
}

/// Sorts the columns move by move, and says what that takes for granted.
pub fn arrange(columns: &mut [Column], headings: &[&str], layout: Layout) -> Option<&'static str> {
    let mut turns = turns(columns, headings);
    let last = turns.iter().copied().max().unwrap_or(0);
    let moves = columns.iter().filter(|column| column.role == Role::Move);
    let owners = Vec::from_iter(moves.filter_map(|column| column.owner));
    let factors = factors(columns).filter(|_| last == 1);
    // Only factors can bear out that the player on the right starts, unless that is A.
    let is_reversed = layout == Layout::Reversed && factors.is_some();
    if is_reversed || matches!(owners[..], [Who::Seat(1), _, ..]) {
        for (column, turn) in columns.iter().zip(&mut turns) {
            let is_second = if last == 1 { *turn == 0 } else { column.owner == Some(owners[0]) };
            *turn = usize::from(is_second);
        }
    }
    let is_shared =
        |column: &Column| columns.iter().filter(|other| other.role == column.role).count() == 1;
    let mut ranks = Vec::from_iter(columns.iter().map(|column| match column.role {
        Role::Step(_) | Role::Player if is_shared(column) => (0, column.role),
        Role::Points if column.owner.is_some() => (usize::MAX, column.role),
        _ if factors.is_some_and(|places| places.contains(&column.place)) => {
            (turns[column.place], Role::Claim)
        }
        Role::Claim if owners.len() > 1 => (turns[column.place], Role::Move),
        role => (turns[column.place], role),
    }));
    let crossed = factors.filter(|_| layout == Layout::Crossed);
    crossed.inspect(|&[one, other]| ranks.swap(one, other));
    columns.sort_by_key(|column| ranks[column.place]);
    let how = crossed.map(|_| "under each player stand the factors that they circle");
    how.or(is_reversed.then_some("the player on the right moves first"))
}

/// Which of a row's moves each column is about. A heading that comes again starts on the next,
/// and any other column goes with the one on its left.
fn turns(columns: &[Column], headings: &[&str]) -> Vec<usize> {
    let are_alike = |one: &Column, other: &Column| {
        let [heading, another] = [one, other].map(|column| headings[column.place]);
        let is_told = !one.words.is_empty() || one.owner.is_some() && other.owner.is_some();
        let is_spelt = !heading.is_empty() && heading.eq_ignore_ascii_case(another);
        one.role == other.role && one.words == other.words && (is_told || is_spelt)
    };
    let likes =
        |one: &Column, among: &[Column]| among.iter().filter(|other| are_alike(one, other)).count();
    let is_repeated = |column: &Column| column.role < Role::Points && likes(column, columns) > 1;
    let has_rounds = columns.iter().any(|column| column.role == Role::Move && is_repeated(column));
    let mut turn = 0;
    let turns = columns.iter().map(|column| {
        if has_rounds && is_repeated(column) {
            turn = likes(column, &columns[..column.place]);
        }
        turn
    });
    turns.collect()
}

fn is_a_pick(column: &Column) -> bool {
    column.words.iter().any(|word| matches!(word, Term::Verb("pick") | Term::Thing("number")))
}

/// The places of the two columns of factors, in a table with two of picks.
fn factors(columns: &[Column]) -> Option<[usize; 2]> {
    let told =
        columns.iter().filter(|column| column.role < Role::Points && !column.words.is_empty());
    let (picks, others): (Vec<_>, Vec<_>) = told.partition(|column| is_a_pick(column));
    let ([_, _], [one, other]) = (&picks[..], &others[..]) else { return None };
    Some([one.place, other.place])
}

/// The cells of a row, where the factors of a pick may each have one: under a heading that is
/// merged across them, or in a row that has too many since its list has no quotation marks.
pub fn gathered(columns: &[Column], headings: &[String], cells: &[&str]) -> Vec<String> {
    let mut cells = Vec::from_iter(cells.iter().map(|&cell| cell.to_owned()));
    for place in 1..headings.len() {
        let is = |place, test: fn(&Column) -> bool| {
            columns.iter().any(|one| one.place == place && test(one))
        };
        let Some(pick) = cells.get(place - 1).and_then(|cell| cell.parse::<u64>().ok()) else {
            continue;
        };
        if !is(place - 1, is_a_pick) || !is(place, |column| claims(&column.words)) {
            continue;
        }
        let merged = headings[place + 1..].iter().take_while(|heading| heading.is_empty()).count();
        let spare = cells.len().saturating_sub(headings.len());
        let divides =
            |cell: &&String| cell.parse().is_ok_and(|n| n < pick && pick.is_multiple_of(n));
        let more = cells.iter().skip(place + 1).take(merged + spare).take_while(divides).count();
        if more > 0 {
            let list = cells[place..=place + more].join(", ");
            let blanks = vec![String::new(); more.min(merged)];
            cells.splice(place..=place + more, [vec![list], blanks].concat());
        }
    }
    cells
}
