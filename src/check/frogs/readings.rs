//! Which way round a game is written: which side is which, and how discs and squares are counted.

use super::description::Description;
use super::grammar::Clause;
use super::rows::{Counter, Row};
use super::view::{Numbering, View};
use crate::check::replay::Reading;
use crate::frogs::Position;

/// A view that a text allows.
struct Candidate {
    view: View,
    is_in_reserve: bool,
}

pub fn of(start: &Position, has_our_marks: bool, lines: &[Vec<Clause>]) -> Vec<Reading<View>> {
    let clauses = lines.concat();
    let moves: Vec<&Description> = clauses.iter().filter_map(Clause::description).collect();
    let is_a_guess = is_vague(lines, &clauses, &moves) || lists_each_side_apart(lines);
    let has_loose_numbers = moves.iter().any(|told| told.disc_or_square.is_some());
    let has_numbers =
        has_loose_numbers || clauses.iter().flat_map(Clause::discs).any(Counter::is_numbered);

    let text = WrittenGame::new(start, has_our_marks, &clauses);
    let candidates = match clauses.first() {
        Some(Clause::Row(row)) if row.is_a_start() => text.views_that_show(row),
        _ => text.all_views(),
    };
    let mut readings = Vec::new();
    for Candidate { view, is_in_reserve } in candidates {
        // The views in reserve differ only in how the discs are numbered.
        if is_in_reserve && !has_numbers {
            continue;
        }
        let reading = |numbers_are_discs| Reading {
            game: View { numbers_are_discs, ..view },
            assumption: view.in_words(has_our_marks),
            is_a_guess: is_a_guess || view.counts_from_zero,
            is_in_reserve,
        };
        readings.push(reading(true));
        if has_loose_numbers {
            readings.push(reading(false));
        }
    }
    readings
}

/// Whether what we take for the moves may be something else.
fn is_vague(lines: &[Vec<Clause>], clauses: &[Clause], moves: &[&Description]) -> bool {
    let Some(first) = moves.first() else { return false };
    // Among rows, colours may be a row, and lists a sideways table.
    let has_rows = clauses[1..].iter().any(|clause| matches!(clause, Clause::Row(_)));
    let has_colours = moves.iter().any(|told| told.is_only_a_disc() && told.has_only_a_colour());
    let has_lists = lines.iter().any(|line| line.len() > 3);
    // Bare numbers may be discs.
    let has_bare_numbers = moves.iter().any(|told| told.is_only_a_square());
    // The 1 of "G → 1" may be how far it goes.
    let may_give_distances = first.from.is_none() && first.to == Some(1);
    (has_rows && (has_colours || has_lists)) || has_bare_numbers || may_give_distances
}

/// Two lines may list each side's moves, and not give their order.
fn lists_each_side_apart(lines: &[Vec<Clause>]) -> bool {
    let side = |clause: &Clause| Some(clause.description()?.disc?.colour);
    let is_of_one_side = |line: &Vec<Clause>| match &line[..] {
        [first, _, ..] => {
            side(first).is_some() && line.iter().all(|next| side(next) == side(first))
        }
        _ => false,
    };
    lines.len() == 2 && lines.iter().all(is_of_one_side)
}

/// What limits the views of a text.
struct WrittenGame<'a> {
    start: &'a Position,
    has_our_marks: bool,
    clauses: &'a [Clause],
    /// Whether blue's numbers may go on from green's.
    may_count_on: bool,
}

impl<'a> WrittenGame<'a> {
    fn new(start: &'a Position, has_our_marks: bool, clauses: &'a [Clause]) -> Self {
        let discs = clauses.iter().flat_map(Clause::discs);
        // One number that is too high is a slip.
        let may_count_on = discs.filter(|disc| disc.number > start.blue()).count() > 1;
        Self { start, has_our_marks, clauses, may_count_on }
    }

    fn our_view(&self) -> View {
        View { sizes: [self.start.green(), self.start.blue()], ..View::default() }
    }

    /// Each of these ways round, with each way to number the discs that the text allows.
    fn with_each_numbering(&self, ways_round: &[View]) -> Vec<View> {
        let mut views = Vec::new();
        for &way_round in ways_round {
            if self.has_our_marks && way_round.swaps_the_colours {
                continue;
            }
            for numbering in Numbering::ALL {
                let counts_on = matches!(numbering, Numbering::Along | Numbering::Squares);
                if !counts_on || (self.may_count_on && !way_round.is_mirrored) {
                    views.push(View { numbering, ..way_round });
                }
            }
        }
        views
    }

    /// The starting row leaves one way round. It may show how the discs are numbered, too.
    fn views_that_show(&self, first_row: &Row) -> Vec<Candidate> {
        let ours = self.our_view();
        let mirrored = View { is_mirrored: true, ..ours };
        let mut views =
            self.with_each_numbering(&[ours, mirrored, swapped(ours), swapped(mirrored)]);
        views.retain(|view| view.row(first_row).shows(self.start));
        let from_the_left = views.iter().find(|view| view.numbering == Numbering::Left);
        let likeliest = from_the_left.or(views.first()).copied().unwrap_or(ours);

        let mut candidates = vec![
            Candidate { view: likeliest, is_in_reserve: false },
            Candidate { view: View { counts_from_zero: true, ..likeliest }, is_in_reserve: false },
        ];
        for view in views {
            let differs_only_in_numbering =
                view != likeliest && view == View { numbering: view.numbering, ..likeliest };
            if differs_only_in_numbering {
                candidates.push(Candidate { view, is_in_reserve: true });
            }
        }
        candidates
    }

    fn all_views(&self) -> Vec<Candidate> {
        // Our names for the discs nearly always come with our sides.
        let first_disc = self.clauses.first().and_then(|clause| clause.description()?.disc);
        let has_our_names = first_disc.is_some_and(Counter::is_numbered);
        // One wrong direction is a slip, and does not show that the row is turned round.
        let shows_a_side = |clause: &&Clause| match clause {
            Clause::Move(told) => told.direction.is_some() || told.from.or(told.to).is_some(),
            Clause::Row(_) => true,
        };
        let may_be_mirrored =
            !has_our_names || self.clauses.iter().filter(shows_a_side).count() != 1;

        let ours = self.our_view();
        let from_zero = View { counts_from_zero: true, ..ours };
        let mirrored = View { is_mirrored: true, ..ours };
        let ways_round = [ours, swapped(ours), from_zero, mirrored, swapped(mirrored)];
        let mut candidates = Vec::new();
        for view in self.with_each_numbering(&ways_round) {
            // Only someone who sits across the table counts from their right.
            let is_allowed =
                if view.is_mirrored { may_be_mirrored } else { view.numbering != Numbering::Right };
            let is_in_reserve =
                view.numbering != Numbering::Left || (has_our_names && view.is_mirrored);
            if is_allowed {
                candidates.push(Candidate { view, is_in_reserve });
            }
        }
        candidates
    }
}

fn swapped(view: View) -> View {
    View { swaps_the_colours: true, ..view }
}
