//! Which way round a game is written: which side is which, and how discs and squares are counted.

use super::{description::Description, grammar::Clause, rows::Counter, rows::Row};
use crate::check::reading::Reading;
use crate::frogs::{Colour, Direction::Left, Direction::Right, Position};
use crate::text::words::listing;

/// Each way in which a writer's view may differ from ours is one bit.
const MIRRORED: u8 = 1;
const OTHER_COLOURS: u8 = 2;
const FROM_ZERO: u8 = 4;
const WAYS: [u8; 5] = [0, OTHER_COLOURS, FROM_ZERO, MIRRORED, MIRRORED | OTHER_COLOURS];

/// Where the discs of each colour are counted from, as the writer sees them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Numbering {
    #[default]
    Left,
    Gap,
    Ends,
    Right,
    /// From the left, with blue's numbers going on from green's, or from that of the gap.
    Along,
    Squares,
}

const NUMBERINGS: [Numbering; 6] = [
    Numbering::Left,
    Numbering::Gap,
    Numbering::Ends,
    Numbering::Right,
    Numbering::Along,
    Numbering::Squares,
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct View {
    sizes: [u64; 2],
    bits: u8,
    numbering: Numbering,
    /// Whether the 4 of "blue 4 to 2" is the disc, and not its square.
    by_discs: bool,
}

/// Each view that the text allows, and whether it is in reserve.
fn views(start: &Position, is_ours: bool, clauses: &[Clause]) -> Vec<(View, bool)> {
    let sizes = [start.green(), start.blue()];
    let of = |bits| NUMBERINGS.map(|numbering| View { sizes, bits, numbering, by_discs: false });
    // One number that is too high is a slip.
    let is_high = |disc: &Counter| disc.1 > sizes[1];
    let highs = clauses.iter().flat_map(Clause::discs).filter(is_high).count();
    let counts_on = |view: &View| matches!(view.numbering, Numbering::Along | Numbering::Squares);
    let is_allowed = |view: &View| {
        !(is_ours && view.is(OTHER_COLOURS))
            && (!counts_on(view) || highs > 1 && !view.is(MIRRORED))
    };
    let is_either = |clause: &Clause| matches!(clause, Clause::Move(told) if told.either.is_some());
    let has_numbers = clauses.iter().flat_map(Clause::discs).any(|disc| disc.1 > 0)
        || clauses.iter().any(is_either);
    let views: Vec<(View, bool)> = match clauses.first() {
        // The starting row leaves one way round. It may show how the discs are numbered, too.
        Some(Clause::Row(row)) if row.is_a_start() => {
            let all = (0..FROM_ZERO).flat_map(of).filter(is_allowed);
            let shown = Vec::from_iter(all.filter(|view| view.row(row).shows(start)));
            let first = shown.iter().min_by_key(|view| view.numbering != Numbering::Left);
            let first = first.copied().unwrap_or(of(0)[0]);
            let others = shown.into_iter().filter(|view| view.bits == first.bits && *view != first);
            let from_zero = View { bits: first.bits | FROM_ZERO, ..first };
            [(first, false), (from_zero, false)]
                .into_iter()
                .chain(others.map(|view| (view, true)))
                .collect()
        }
        first => {
            // Our names for the discs nearly always come with our sides.
            let is_named =
                matches!(first, Some(Clause::Move(Description { disc: Some((_, 1..)), .. })));
            let is_likely =
                |view: View| view.numbering == Numbering::Left && !(is_named && view.is(MIRRORED));
            // Only someone who sits across the table counts from their right.
            let is_usual = |view: &View| view.numbering != Numbering::Right || view.is(MIRRORED);
            // One wrong direction is a slip, and does not show that the row is turned round.
            let is_sided = |clause: &&Clause| match clause {
                Clause::Move(told) => told.direction.is_some() || told.from.or(told.to).is_some(),
                Clause::Row(_) => true,
            };
            let may_turn = !is_named || clauses.iter().filter(is_sided).count() != 1;
            let all = WAYS.into_iter().filter(|way| may_turn || way & MIRRORED == 0).flat_map(of);
            let all = all.filter(is_allowed).filter(is_usual);
            all.map(|view| (view, !is_likely(view))).collect()
        }
    };
    views.into_iter().filter(|&(_, is_in_reserve)| has_numbers || !is_in_reserve).collect()
}

pub fn of(start: &Position, is_ours: bool, lines: &[Vec<Clause>]) -> Vec<Reading<View>> {
    let clauses = lines.concat();
    let told = |clause: &Clause| if let Clause::Move(told) = *clause { Some(told) } else { None };
    // Bare numbers may be discs. Among rows, colours may be a row, and lists a sideways table.
    let has_rows = clauses.iter().skip(1).any(|clause| told(clause).is_none());
    let moves = || clauses.iter().filter_map(told);
    let has_colours = moves().any(|one| one.is_only_a_disc() && matches!(one.disc, Some((_, 0))));
    let is_listed = moves().count() > 0 && lines.iter().any(|line| line.len() > 3);
    let is_vague = has_rows && (has_colours || is_listed) || moves().any(|m| m.is_only_a_square());
    // The 1 of "G → 1" may be how far it goes.
    let is_vague = is_vague || moves().next().is_some_and(|m| m.from.is_none() && m.to == Some(1));
    // Two lines may list each side's moves, and not give their order.
    let side = |clause: &Clause| Some(told(clause)?.disc?.0);
    let sides = lines.iter().filter(|line| line.len() > 1 && side(&line[0]).is_some());
    let sides = sides.filter(|line| line.iter().all(|clause| side(clause) == side(&line[0])));
    let is_a_guess = is_vague || (lines.len(), sides.count()) == (2, 2);
    let numbers = &[true, false][..=usize::from(moves().any(|one| one.either.is_some()))];
    let readings = |(view, is_in_reserve): (View, bool)| {
        numbers.iter().map(move |&by_discs| Reading {
            game: View { by_discs, ..view },
            how: view.in_words(is_ours),
            is_a_guess: is_a_guess || view.is(FROM_ZERO),
            is_in_reserve,
        })
    };
    views(start, is_ours, &clauses).into_iter().flat_map(readings).collect()
}

impl View {
    fn is(self, bit: u8) -> bool {
        self.bits & bit > 0
    }

    fn in_words(self, is_ours: bool) -> Option<String> {
        let sides = match () {
            () if self.is(MIRRORED) => Some("the game is a mirror image of ours"),
            () if self.is(FROM_ZERO) => Some("the squares are counted from 0"),
            () => (!is_ours).then_some("the side that starts on the left is green"),
        };
        let numbers = match self.numbering {
            Numbering::Left => None,
            Numbering::Gap => Some("outward from the gap"),
            Numbering::Ends => Some("inward from the ends"),
            Numbering::Right => Some("from the right"),
            Numbering::Along => Some("along the whole row"),
            Numbering::Squares => Some("by the squares that they start on"),
        };
        let numbers = numbers.map(|way| {
            format!("the discs are numbered {way} (we show each colour numbered from the left)")
        });
        let both = listing(sides.into_iter().chain(numbers.as_deref()), "and");
        (!both.is_empty()).then_some(both)
    }

    fn counter(self, (colour, number): Counter) -> Counter {
        let side = usize::from((colour == Colour::Blue) != self.is(OTHER_COLOURS));
        let is_reversed = match self.numbering {
            Numbering::Left => self.is(MIRRORED),
            Numbering::Right => !self.is(MIRRORED),
            Numbering::Gap => side == 0,
            Numbering::Ends => side == 1,
            Numbering::Along | Numbering::Squares => false,
        };
        let before = match self.numbering {
            Numbering::Along if side == 1 => self.sizes[0],
            Numbering::Squares if side == 1 => self.sizes[0] + 1,
            _ => 0,
        };
        // A number that none of this colour has must not become one that some disc has.
        let number = match number {
            0 => 0,
            _ if number > before => number - before,
            _ => number + self.sizes[1],
        };
        let others = self.sizes[side].checked_sub(number).filter(|_| is_reversed && number > 0);
        ([Colour::Green, Colour::Blue][side], others.map_or(number, |others| others + 1))
    }

    fn row(self, row: &Row) -> Row {
        let squares = row.0.iter().map(|square| square.map(|disc| self.counter(disc)));
        Row(if self.is(MIRRORED) { squares.rev().collect() } else { squares.collect() })
    }

    /// A clause as we would write it.
    pub fn clause(self, clause: &Clause) -> Clause {
        let mut said = match clause {
            Clause::Row(row) => return Clause::Row(self.row(row)),
            Clause::Move(said) => *said,
        };
        let number = said.either.take_if(|_| self.by_discs);
        said.disc = said.disc.map(|disc| (disc.0, number.unwrap_or(disc.1)));
        said.from = said.from.or(said.either.take());
        let end = self.sizes[0] + self.sizes[1] + 2;
        for square in [&mut said.from, &mut said.to].into_iter().flatten() {
            *square += u64::from(self.is(FROM_ZERO));
            *square = if self.is(MIRRORED) { end.saturating_sub(*square) } else { *square };
        }
        let turn = |way| if (way == Right) == self.is(MIRRORED) { Left } else { Right };
        let [disc, over] = [said.disc, said.over].map(|disc| disc.map(|disc| self.counter(disc)));
        Clause::Move(Description { disc, over, direction: said.direction.map(turn), ..said })
    }
}
