//! A review of a game: which moves were wasted.

use std::fmt;

use serde::Serialize;

use super::{Guide, Position, Step};
use crate::{Result, words};

/// One move, with hindsight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TurnReview {
    /// The move's number, from 1.
    pub step: u64,
    /// The move that was made.
    pub played: Step,
    /// A move that brings the end closer, if this one is not known to.
    pub better: Option<Step>,
    /// How many moves it added to the game, unless the game is too large to search.
    pub cost: Option<u64>,
}

impl fmt::Display for TurnReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}, {}, ", self.step, self.played)?;
        match (self.cost, self.better) {
            (Some(0), _) => write!(f, "was perfect (proved)"),
            (Some(cost), Some(better)) => {
                write!(f, "cost {} against {better} (proved)", words::count(cost, "move"))
            }
            (Some(cost), None) => write!(f, "came after the end and cost {cost} moves (proved)"),
            (None, Some(better)) => {
                write!(f, "left the shortest way, which is {better} (cost not proved)")
            }
            (None, None) => write!(f, "is not judged: the game is too large to search"),
        }
    }
}

/// A game, with hindsight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Every move, in order.
    pub turns: Vec<TurnReview>,
    /// The fewest moves that finish the game from where it stopped, if that is known.
    pub moves_to_go: Option<u64>,
}

impl Review {
    /// The first move that strayed. Any move can be undone, so none costs more than this one.
    pub fn costliest(&self) -> Option<TurnReview> {
        let strayed = |turn: &&TurnReview| turn.better.is_some() || turn.cost > Some(0);
        self.turns.iter().find(strayed).copied()
    }

    /// One sentence on the first move that strayed.
    pub fn summary(&self) -> String {
        match self.costliest() {
            Some(turn) => format!("The first wasted move: {turn}."),
            None if self.turns.iter().all(|turn| turn.cost.is_some()) => {
                "Every move was perfect (proved).".to_owned()
            }
            None => "No move is known to be wasted: the game is too large to search.".to_owned(),
        }
    }
}

/// Judges every move of a game with up to 100 discs of each colour.
///
/// ```
/// use mathgames::frogs::{self, Position};
///
/// let start = Position::new(2, 2)?;
/// let out = start.step("B1".parse()?)?;
/// let back = start.play(out.disc)?.step(out.disc)?;
/// let review = frogs::review(&start, &[out, back])?;
/// assert_eq!((review.turns[1].cost, review.moves_to_go), (Some(2), Some(8)));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn review(start: &Position, steps: &[Step]) -> Result<Review> {
    let guide = Guide::new(start.green(), start.blue())?;
    let (mut row, mut turns) = (start.clone(), Vec::with_capacity(steps.len()));
    let mut moves_to_go = guide.moves_to_go(&row);
    for (step, written) in (1..).zip(steps) {
        let (before, hint) = (moves_to_go, guide.hint(&row));
        let played = row.advance(written.disc)?;
        moves_to_go = guide.moves_to_go(&row);
        let cost = before.zip(moves_to_go).map(|(before, after)| after + 1 - before);
        turns.push(TurnReview { step, played, better: hint.filter(|_| cost != Some(0)), cost });
    }
    Ok(Review { turns, moves_to_go })
}
