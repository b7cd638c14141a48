//! Which way round a game is written: which side is which, and how discs and squares are counted.

use super::{description::Description, grammar::Clause, rows::Counter, rows::Row};
use crate::check::replay::Reading;
use crate::frogs::{Colour, Direction::Left, Direction::Right, Position};

/// Each way in which a writer's view may differ from ours is one bit.
const MIRRORED: u8 = 1;
const OTHER_COLOURS: u8 = 2;
/// For each colour: its discs are numbered from the writer's right.
const RENUMBERED: [u8; 2] = [4, 8];
const FROM_ZERO: u8 = 16;
const WAYS: [u8; 5] = [0, OTHER_COLOURS, FROM_ZERO, MIRRORED, MIRRORED | OTHER_COLOURS];

#[derive(Clone, Copy, Default)]
pub struct View {
    sizes: [u64; 2],
    bits: u8,
    /// Whether the 4 of "blue 4 to 2" is the disc, and not its square.
    by_discs: bool,
}

pub fn of(start: &Position, is_ours: bool, lines: &[Vec<Clause>]) -> Vec<Reading<View>> {
    let view = |bits| View { sizes: [start.green(), start.blue()], bits, by_discs: false };
    let is_allowed = |bits: &u8| !is_ours || bits & OTHER_COLOURS == 0;
    let clauses = lines.concat();
    // The starting row leaves one way. So, nearly, do our names for the discs.
    let ways = match clauses.first() {
        Some(Clause::Row(row)) if row.is_a_start() => {
            let mut ways = (0..FROM_ZERO).filter(is_allowed);
            let shown = ways.find(|&bits| view(bits).row(row).shows(start)).unwrap_or(0);
            vec![shown, shown | FROM_ZERO]
        }
        Some(Clause::Move(Description { disc: Some((_, 1..)), .. })) => WAYS[..3].to_vec(),
        _ => WAYS.to_vec(),
    };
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
    let how = |bits| match bits {
        _ if bits & MIRRORED > 0 => Some("the game is a mirror image of ours"),
        FROM_ZERO.. => Some("the squares are counted from 0"),
        4.. => Some("the discs are not numbered from the left, as ours are"),
        _ => (!is_ours).then_some("the side that starts on the left is green"),
    };
    let numbers = &[true, false][..=usize::from(moves().any(|one| one.either.is_some()))];
    let views = |bits| numbers.iter().map(move |&by_discs| View { by_discs, ..view(bits) });
    let views = ways.into_iter().filter(is_allowed).flat_map(views);
    views.map(|view| (view, how(view.bits), is_a_guess || view.bits >= FROM_ZERO)).collect()
}

impl View {
    fn is(self, bit: u8) -> bool {
        self.bits & bit > 0
    }

    fn counter(self, (colour, number): Counter) -> Counter {
        let side = usize::from((colour == Colour::Blue) != self.is(OTHER_COLOURS));
        let is_reversed = self.is(RENUMBERED[side]) != self.is(MIRRORED);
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
