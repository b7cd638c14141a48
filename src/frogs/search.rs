//! An exhaustive search. It has its own rules, on bits, and knows nothing of the formula.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Colour, Position};
use crate::{Error, Result, limits};

/// What a search of every position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Search {
    /// The number of green discs.
    pub green: u64,
    /// The number of blue discs.
    pub blue: u64,
    /// The fewest moves that solve the game.
    pub moves: u64,
    /// How many different solutions have that many moves.
    pub shortest_solutions: u64,
    /// How many positions can be reached from the start.
    pub positions: u64,
}

/// Searches breadth first, with backward moves, for up to 12 discs of each colour.
///
/// ```
/// let search = mathgames::frogs::search(2, 3)?;
/// assert_eq!((search.moves, search.shortest_solutions), (11, 2));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn search(green: u64, blue: u64) -> Result<Search> {
    let (green, blue) = (limits::SEARCH_DISCS.check(green)?, limits::SEARCH_DISCS.check(blue)?);
    let (goal, mut found, mut positions) = (Row::goal(blue), None, 0);
    explore(Row::of(&Position::new(green, blue)?), green + blue + 1, |moves, layer| {
        positions += layer.len() as u64;
        found = found.or(layer.get(&goal).map(|&ways| (moves, ways)));
    });
    let (moves, shortest_solutions) = found.ok_or(Error::Failed("there is no solution".into()))?;
    Ok(Search { green, blue, moves, shortest_solutions, positions })
}

/// A bit for each square that holds a blue disc, with the place of the gap in the top byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Row(u128);

impl Row {
    pub const MOST_SQUARES: u64 = 120;

    fn new(blues: u128, gap: u64) -> Self {
        Self(blues | u128::from(gap) << Self::MOST_SQUARES)
    }

    pub fn of(position: &Position) -> Self {
        let part = |(square, disc): (u64, &Option<super::Disc>)| match disc {
            Some(disc) => u128::from(disc.colour() == Colour::Blue) << square,
            None => Self::new(0, square).0,
        };
        Self((0..).zip(position.squares()).map(part).sum())
    }

    pub fn goal(blue: u64) -> Self {
        Self::new((1 << blue) - 1, blue)
    }

    fn neighbours(self, squares: u64) -> impl Iterator<Item = Self> {
        let gap = (self.0 >> Self::MOST_SQUARES) as u64;
        let blues = self.0 ^ Self::new(0, gap).0;
        let is_blue = move |square: u64| blues >> square & 1 == 1;
        let can_move = move |&from: &u64| match from.abs_diff(gap) {
            1 => true,
            2 => is_blue(from) != is_blue(from.midpoint(gap)),
            _ => false,
        };
        (gap.saturating_sub(2)..squares.min(gap + 3)).filter(can_move).map(move |from| {
            Self::new(if is_blue(from) { blues ^ 1 << from ^ 1 << gap } else { blues }, from)
        })
    }
}

/// Visits the rows at each distance from `start`, with the number of shortest ways to each.
/// Every move can be undone, so a row met before is in this layer or the last one, and the
/// older layers can be forgotten.
pub(super) fn explore(start: Row, squares: u64, mut visit: impl FnMut(u64, &FxHashMap<Row, u64>)) {
    let mut last = FxHashMap::default();
    let mut layer = FxHashMap::from_iter([(start, 1_u64)]);
    let mut distance = 0;
    while !layer.is_empty() {
        visit(distance, &layer);
        let mut next = FxHashMap::<Row, u64>::default();
        for (row, &ways) in &layer {
            for new in row.neighbours(squares) {
                if !last.contains_key(&new) && !layer.contains_key(&new) {
                    // Far from any solution the count can pass a u64, and is never reported.
                    let total = next.entry(new).or_default();
                    *total = total.saturating_add(ways);
                }
            }
        }
        last = std::mem::replace(&mut layer, next);
        distance += 1;
    }
}
