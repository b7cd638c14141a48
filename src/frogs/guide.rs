//! How far a position is from the end, for hints and reviews.

use rustc_hash::FxHashMap;

use super::row::{Row, arrangements, explore};
use super::solution::solve_from;
use super::{Colour, Position, Rules, Step};
use crate::{Result, limits};

/// A game with more arrangements than this is not searched. 8 against 8 has 218,790.
const MOST_ARRANGEMENTS: u64 = 600_000;

/// Knows the way to the end of one game: from every position if the game is small enough to
/// search, and otherwise from the positions on the two solutions that are built in rounds.
/// With several gaps, or hops over either colour, those are not known to be shortest, so in a
/// large game it knows nothing.
///
/// ```
/// use mathgames::frogs::{Guide, Position};
///
/// let (guide, start) = (Guide::new(2, 3)?, Position::new(2, 3)?);
/// assert_eq!(guide.moves_to_go(&start), Some(11));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub struct Guide {
    game: (u64, u64, Rules),
    distances: Distances,
}

enum Distances {
    /// From the start. A game that is played backward in a mirror obeys the same rules, so a row
    /// is as far from the end as its mirror image is from the start.
    Everywhere(FxHashMap<Row<u128>, u64>),
    OnSolutions(FxHashMap<Position, u64>),
    Unknown,
}

impl Guide {
    /// A guide for up to 100 discs of each colour.
    pub fn new(green: u64, blue: u64) -> Result<Self> {
        Self::with_rules(green, blue, Rules::new())
    }

    /// A guide to a game under changed rules.
    pub fn with_rules(green: u64, blue: u64, rules: Rules) -> Result<Self> {
        let (green, blue) = (limits::PLAY_DISCS.check(green)?, limits::PLAY_DISCS.check(blue)?);
        let start = Position::with_rules(green, blue, rules)?;
        let distances = if arrangements(&start, MOST_ARRANGEMENTS).is_some() {
            let mut rows = FxHashMap::default();
            explore(&start, ((), |(), ()| ()), |distance, layer| {
                rows.extend(layer.keys().map(|&row| (row, distance)));
            })?;
            Distances::Everywhere(rows)
        } else if rules.keeps_the_formula() {
            let mut positions = FxHashMap::default();
            for first in [Colour::Green, Colour::Blue] {
                let solution = solve_from(first, green, blue)?;
                let mut row = start.clone();
                for (step, to_go) in solution.steps.iter().zip((1..=solution.moves).rev()) {
                    positions.insert(row.clone(), to_go);
                    row.advance(step.disc)?;
                }
                positions.insert(row, 0);
            }
            Distances::OnSolutions(positions)
        } else {
            Distances::Unknown
        };
        Ok(Self { game: (green, blue, rules), distances })
    }

    /// The fewest moves that finish the game from here, if it can be finished and that is known.
    pub fn moves_to_go(&self, position: &Position) -> Option<u64> {
        match &self.distances {
            _ if !self.is_for(position) => None,
            Distances::Everywhere(rows) => {
                rows.get(&Row::of(position).mirrored(position.squares().len())).copied()
            }
            Distances::OnSolutions(positions) => positions.get(position).copied(),
            Distances::Unknown => position.is_over().then_some(0),
        }
    }

    /// Whether the game is proved impossible to finish from here, as it can be with forward
    /// moves only.
    pub fn is_dead_end(&self, position: &Position) -> bool {
        // Going forward, every solution is a shortest one. A game with more than the two that are
        // built in rounds has a lone disc of one colour, and is small enough to search.
        let knows_every_solution = !matches!(self.distances, Distances::Unknown);
        self.is_for(position)
            && position.rules().is_forward_only()
            && self.moves_to_go(position).is_none()
            && (knows_every_solution || position.legal_moves().is_empty())
    }

    /// A move that brings the end one move closer, if one is known.
    pub fn hint(&self, position: &Position) -> Option<Step> {
        let closer = self.moves_to_go(position)?.checked_sub(1)?;
        position.legal_steps().find(|step| {
            let next = position.play_towards(step.disc, step.direction);
            next.is_ok_and(|next| self.moves_to_go(&next) == Some(closer))
        })
    }

    fn is_for(&self, position: &Position) -> bool {
        self.game == (position.green(), position.blue(), position.rules())
    }
}
