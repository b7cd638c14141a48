//! A row as two sets of bits, and a breadth-first walk over all the rows that it leads to.

use std::hash::Hash;

use num_traits::PrimInt;
use rustc_hash::FxHashMap;

use super::{Colour, Position, Rules};
use crate::Result;
use crate::limits::interrupt;

/// The squares of each colour, in words with a bit for every square and two to spare.
/// The discs have no names here.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Row<Word> {
    greens: Word,
    blues: Word,
}

impl<Word: PrimInt + Hash> Row<Word> {
    pub fn of(position: &Position) -> Self {
        let squares_of = |colour| {
            position.squares().iter().rev().fold(Word::zero(), |bits, square| {
                let is_there = square.is_some_and(|disc| disc.colour() == colour);
                bits << 1 | if is_there { Word::one() } else { Word::zero() }
            })
        };
        Self { greens: squares_of(Colour::Green), blues: squares_of(Colour::Blue) }
    }

    /// The row as a mirror shows it, which turns the start into the goal.
    pub fn mirrored(self, squares: usize) -> Self {
        let spare = Word::zero().count_zeros() as usize - squares;
        let mirror = |bits: Word| bits.reverse_bits() >> spare;
        Self { greens: mirror(self.greens), blues: mirror(self.blues) }
    }

    fn colour_on(self, square: usize) -> Option<Colour> {
        let has = |bits: Word| bits >> square & Word::one() == Word::one();
        if has(self.greens) { Some(Colour::Green) } else { has(self.blues).then_some(Colour::Blue) }
    }

    fn for_each_move(self, squares: usize, rules: Rules, mut reach: impl FnMut(Self)) {
        let bit = |square: usize| Word::one() << square;
        let mut gaps = (bit(squares) - Word::one()) ^ self.greens ^ self.blues;
        while !gaps.is_zero() {
            let gap = gaps.trailing_zeros() as usize;
            gaps = gaps ^ bit(gap);
            for from in rules.movers(gap, |square| self.colour_on(square)) {
                let leap = bit(from) | bit(gap);
                reach(match self.colour_on(from) {
                    Some(Colour::Green) => Self { greens: self.greens ^ leap, ..self },
                    _ => Self { blues: self.blues ^ leap, ..self },
                });
            }
        }
    }
}

/// Visits the rows at each distance from `start`. Each has a tally: the start has `one`, and `add`
/// gathers into a row's tally those of the rows just before it.
pub(super) fn explore<Word: PrimInt + Hash, Tally: Default>(
    start: &Position,
    (one, add): (Tally, impl Fn(&mut Tally, &Tally)),
    mut visit: impl FnMut(u64, &FxHashMap<Row<Word>, Tally>),
) -> Result<()> {
    let (squares, rules) = (start.squares().len(), start.rules());
    let mut earlier = FxHashMap::default();
    let mut layer = FxHashMap::from_iter([(Row::of(start), one)]);
    let mut distance = 0;
    while !layer.is_empty() {
        visit(distance, &layer);
        let mut next = FxHashMap::default();
        for (row, tally) in &layer {
            interrupt::check()?;
            row.for_each_move(squares, rules, |new| {
                if !earlier.contains_key(&new) && !layer.contains_key(&new) {
                    add(next.entry(new).or_default(), tally);
                }
            });
        }
        // Where every move can be undone, a row met before is in this layer or the last one,
        // and the older layers can be forgotten.
        let last = std::mem::replace(&mut layer, next);
        if rules.is_forward_only() {
            earlier.extend(last);
        } else {
            earlier = last;
        }
        distance += 1;
    }
    Ok(())
}

/// The number of ways to arrange the discs and gaps of a game, unless it is over `most`.
pub(super) fn arrangements(start: &Position, most: u64) -> Option<u64> {
    // Each piece in turn goes among those before it, and pieces of one kind are alike.
    let kinds = [start.green(), start.blue(), start.rules().gap_count()];
    let mut pieces = (1..).zip(kinds.into_iter().flat_map(|count| 1..=count));
    pieces.try_fold(1, |ways: u64, (placed, alike): (u64, u64)| {
        Some(ways * placed / alike).filter(|&ways| ways <= most)
    })
}
