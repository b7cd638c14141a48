//! How far a position is from the end, for hints and reviews.

use rustc_hash::FxHashMap;

use super::search::{Row, explore};
use super::solution::solve_from;
use super::{Colour, Position, Step};
use crate::{Result, limits};

/// A game with more arrangements than this is not searched. 8 against 8 has 218,790.
const MOST_ARRANGEMENTS: u64 = 600_000;

/// Knows the way to the end of one game: from every position if the game is small enough to
/// search, and otherwise from the positions on the two solutions that are built in rounds.
///
/// ```
/// use mathgames::frogs::{Guide, Position};
///
/// let (guide, start) = (Guide::new(2, 3)?, Position::new(2, 3)?);
/// assert_eq!(guide.moves_to_go(&start), Some(11));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub struct Guide {
    discs: (u64, u64),
    distances: Distances,
}

enum Distances {
    Everywhere(FxHashMap<Row, u64>),
    OnSolutions(FxHashMap<Position, u64>),
}

impl Guide {
    /// A guide for up to 100 discs of each colour.
    pub fn new(green: u64, blue: u64) -> Result<Self> {
        let (green, blue) = (limits::PLAY_DISCS.check(green)?, limits::PLAY_DISCS.check(blue)?);
        let squares = green + blue + 1;
        let arrangements = (1..=green).try_fold(squares, |count, k| {
            Some(count * (blue + k) / k).filter(|&count| count <= MOST_ARRANGEMENTS)
        });
        let distances = if arrangements.is_some() && squares <= Row::MOST_SQUARES {
            let mut rows = FxHashMap::default();
            explore(Row::goal(blue), squares, |distance, layer| {
                rows.extend(layer.keys().map(|&row| (row, distance)));
            });
            Distances::Everywhere(rows)
        } else {
            let mut positions = FxHashMap::default();
            for first in [Colour::Green, Colour::Blue] {
                let solution = solve_from(first, green, blue)?;
                let mut row = Position::new(green, blue)?;
                for (step, to_go) in solution.steps.iter().zip((1..=solution.moves).rev()) {
                    positions.insert(row.clone(), to_go);
                    row.advance(step.disc)?;
                }
                positions.insert(row, 0);
            }
            Distances::OnSolutions(positions)
        };
        Ok(Self { discs: (green, blue), distances })
    }

    /// The fewest moves that finish the game from here, if that is known.
    pub fn moves_to_go(&self, position: &Position) -> Option<u64> {
        match &self.distances {
            _ if self.discs != (position.green(), position.blue()) => None,
            Distances::Everywhere(rows) => rows.get(&Row::of(position)).copied(),
            Distances::OnSolutions(positions) => positions.get(position).copied(),
        }
    }

    /// A move that brings the end one move closer, if one is known.
    pub fn hint(&self, position: &Position) -> Option<Step> {
        let closer = self.moves_to_go(position)?.checked_sub(1);
        position.legal_steps().find(|step| {
            closer.is_some()
                && position.play(step.disc).is_ok_and(|next| self.moves_to_go(&next) == closer)
        })
    }
}
