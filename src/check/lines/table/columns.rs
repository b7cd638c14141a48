//! The order in which the columns of a table are read, where a row may hold several moves.

use crate::check::lines::layout::Layout;
use crate::check::terms::{Term, Who};

/// What a column holds. The columns of one move are read in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Step {
        /// Whether both players may share a number.
        shared: bool,
    },
    Player,
    Move,
    Claim,
    Points,
    Remark,
    Unknown,
}

pub struct Column {
    /// Counted from the left.
    pub place: usize,
    pub role: Role,
    pub owner: Option<Who>,
    /// The game's words in its heading.
    pub words: Vec<Term>,
}

impl Column {
    fn is_about_a_move(&self) -> bool {
        self.role < Role::Points
    }

    fn has_picks(&self) -> bool {
        self.words.iter().any(|word| matches!(word, Term::Verb("pick") | Term::Thing("number")))
    }
}

pub fn has_a_claim(heading: &[Term]) -> bool {
    heading.iter().any(|term| matches!(term, Term::Claim(_)))
}

/// Sorts the columns move by move, and says what that takes for granted.
pub fn arrange(columns: &mut [Column], headings: &[&str], layout: Layout) -> Option<&'static str> {
    let mut turns = turns(columns, headings);
    let has_two_turns = turns.iter().max() == Some(&1);
    let moves = columns.iter().filter(|column| column.role == Role::Move);
    let owners: Vec<Who> = moves.filter_map(|column| column.owner).collect();
    let factors = if has_two_turns { places_of_factors(columns) } else { None };

    // Only factors can bear out that the player on the right starts, unless that is A.
    let is_reversed = layout == Layout::Reversed && factors.is_some();
    if is_reversed || matches!(owners[..], [Who::Seat(1), _, ..]) {
        for (column, turn) in columns.iter().zip(&mut turns) {
            let is_on_the_left =
                if has_two_turns { *turn == 0 } else { column.owner == Some(owners[0]) };
            *turn = usize::from(is_on_the_left);
        }
    }

    let mut ranks = Vec::new();
    for (column, &turn) in columns.iter().zip(&turns) {
        let is_shared = columns.iter().filter(|other| other.role == column.role).count() == 1;
        ranks.push(match column.role {
            Role::Step { .. } | Role::Player if is_shared => (0, column.role),
            Role::Points if column.owner.is_some() => (usize::MAX, column.role),
            _ if factors.is_some_and(|places| places.contains(&column.place)) => {
                (turn, Role::Claim)
            }
            Role::Claim if owners.len() > 1 => (turn, Role::Move),
            role => (turn, role),
        });
    }
    let mut assumption = is_reversed.then_some("the player on the right moves first");
    if let Some([left, right]) = factors
        && layout == Layout::Crossed
    {
        ranks.swap(left, right);
        assumption = Some("under each player stand the factors that they circle");
    }
    columns.sort_by_key(|column| ranks[column.place]);
    assumption
}

/// Which of a row's moves each column is about. A heading that comes again starts on the next,
/// and any other column goes with the one on its left.
fn turns(columns: &[Column], headings: &[&str]) -> Vec<usize> {
    let count_alike = |column: &Column, among: &[Column]| {
        among.iter().filter(|other| are_alike(column, other, headings)).count()
    };
    let is_repeated =
        |column: &Column| column.is_about_a_move() && count_alike(column, columns) > 1;
    let has_rounds = columns.iter().any(|column| column.role == Role::Move && is_repeated(column));
    let mut turns = Vec::new();
    let mut turn = 0;
    for column in columns {
        if has_rounds && is_repeated(column) {
            turn = count_alike(column, &columns[..column.place]);
        }
        turns.push(turn);
    }
    turns
}

fn are_alike(one: &Column, other: &Column, headings: &[&str]) -> bool {
    let heading = headings[one.place];
    let are_understood = !one.words.is_empty() || (one.owner.is_some() && other.owner.is_some());
    let are_spelt_alike =
        !heading.is_empty() && heading.eq_ignore_ascii_case(headings[other.place]);
    one.role == other.role && one.words == other.words && (are_understood || are_spelt_alike)
}

/// The places of the two columns of factors, in a table with two of picks.
fn places_of_factors(columns: &[Column]) -> Option<[usize; 2]> {
    let mut picks = 0;
    let mut others = Vec::new();
    for column in columns {
        if !column.is_about_a_move() || column.words.is_empty() {
            continue;
        }
        if column.has_picks() {
            picks += 1;
        } else {
            others.push(column.place);
        }
    }
    match (picks, &others[..]) {
        (2, &[left, right]) => Some([left, right]),
        _ => None,
    }
}

/// The cells of a row, with the factors of each pick gathered in one. They may each have a cell
/// under a heading that is merged across them, or where their list has no quotation marks.
pub fn gather_factors(columns: &[Column], headings: &[String], cells: &[&str]) -> Vec<String> {
    let column_at = |place| columns.iter().find(|column| column.place == place);
    let mut cells: Vec<String> = cells.iter().map(|&cell| cell.to_owned()).collect();
    for place in 1..headings.len() {
        let Some(pick) = cells.get(place - 1).and_then(|cell| cell.parse::<u64>().ok()) else {
            continue;
        };
        let are_factors = column_at(place - 1).is_some_and(Column::has_picks)
            && column_at(place).is_some_and(|column| has_a_claim(&column.words));
        if !are_factors {
            continue;
        }
        let merged = headings[place + 1..].iter().take_while(|heading| heading.is_empty()).count();
        let spare = cells.len().saturating_sub(headings.len());
        let is_a_factor = |cell: &&String| {
            cell.parse().is_ok_and(|number| number < pick && pick.is_multiple_of(number))
        };
        let next_cells = cells.iter().skip(place + 1).take(merged + spare);
        let more = next_cells.take_while(is_a_factor).count();
        for taken in 0..more {
            // A cell under the merged heading stays, blank, and a spare one goes.
            let factor = if taken < merged {
                std::mem::take(&mut cells[place + 1 + taken])
            } else {
                cells.remove(place + 1 + merged)
            };
            cells[place] += ", ";
            cells[place] += &factor;
        }
    }
    cells
}
