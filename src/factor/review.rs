//! Advice before a turn, and a review of a game after it.

use std::fmt;

use serde::Serialize;

use super::lookahead::Lookahead;
use super::opponents::solve_within;
use super::{Move, Player, Position, Strong};
use crate::{Result, limits, words};

/// Nodes that a review may spend on solving one position.
const NODES_FOR_A_TURN: u64 = 300_000;

/// A pick that the computer recommends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The number to pick.
    pub pick: Move,
    /// What it gains this turn.
    pub gain: i64,
    /// The final margin under perfect play, where the pick is proved to be perfect.
    pub margin: Option<i64>,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Try {}, for a gain of {}. ", self.pick, words::number(self.gain))?;
        match self.margin {
            None => write!(f, "That is an estimate: the position is too large to solve quickly."),
            Some(0) => write!(f, "It is proved best, and perfect play then ends in a tie."),
            Some(margin) => {
                let winner = if margin > 0 { Player::A } else { Player::B };
                write!(
                    f,
                    "It is proved best, and with perfect play {winner} wins by {}.",
                    margin.abs()
                )
            }
        }
    }
}

/// What the strong player would pick here.
///
/// ```
/// use mathgames::factor::{self, Position};
///
/// let advice = factor::hint(&Position::new(25)?)?;
/// assert_eq!((advice.pick, advice.margin), (25, Some(13)));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn hint(position: &Position) -> Result<Advice> {
    let (pick, margin) = Strong::new(0).think(position)?;
    Ok(Advice { pick, gain: position.gain(pick).unwrap_or(0), margin })
}

/// One turn, with hindsight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TurnReview {
    /// The turn's number, from 1.
    pub step: u64,
    /// Who picked.
    pub player: Player,
    /// The number picked.
    pub pick: Move,
    /// A better pick, if there was one.
    pub better: Option<Move>,
    /// How much of the final margin the pick gave up.
    pub cost: u64,
    /// Whether the cost comes from perfect play. If not, it is estimated by greedy play to the end.
    pub proved: bool,
}

impl fmt::Display for TurnReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { step, player, pick, cost, .. } = self;
        write!(f, "move {step}, {player}’s pick of {pick}")?;
        match (self.better, self.proved) {
            (None, true) => write!(f, ", was perfect (proved)"),
            (None, false) => write!(f, ", looks best (estimated)"),
            (Some(better), true) => write!(f, ", cost {cost} against {better} (proved)"),
            (Some(better), false) => write!(f, ", cost about {cost} against {better} (estimated)"),
        }
    }
}

/// A game, with hindsight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Every turn, in order.
    pub turns: Vec<TurnReview>,
}

impl Review {
    /// The turn that cost the most, of one player or of both. The earliest wins a tie.
    pub fn costliest(&self, player: Option<Player>) -> Option<TurnReview> {
        let slips = self.turns.iter().filter(|turn| turn.cost > 0);
        let theirs = slips.filter(|turn| player.is_none_or(|player| player == turn.player));
        theirs.rev().max_by_key(|turn| turn.cost).copied()
    }

    /// One sentence on the costliest turn, of one player or of both.
    pub fn summary(&self, player: Option<Player>) -> String {
        let whose = player.map_or(String::new(), |player| format!(" of {player}’s"));
        let all_proved = self.turns.iter().all(|turn| turn.proved);
        match self.costliest(player) {
            Some(turn) if all_proved || !turn.proved => {
                format!("The costliest move{whose}: {turn}.")
            }
            Some(turn) => format!("The costliest move{whose}: {turn}. Earlier ones are estimated."),
            None if all_proved => format!("Every move{whose} was perfect (proved)."),
            None => format!("No move{whose} looks like a mistake (estimated)."),
        }
    }
}

/// Judges every turn of a game on a board up to 1000: exactly, as far back from the end as a
/// fixed budget allows, and by estimate before that.
///
/// ```
/// use mathgames::factor::{self, Position};
///
/// let review = factor::review(&Position::new(25)?.play(23)?)?;
/// assert_eq!((review.turns[0].better, review.turns[0].cost), (Some(25), 5));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn review(game: &Position) -> Result<Review> {
    limits::PLAY_BOARD.check(game.board())?;
    // The margin under perfect play after the turn under review, for as long as it is known.
    let mut margin_after = if game.is_over() {
        Some(game.margin())
    } else {
        solve_within(NODES_FOR_A_TURN, game, None)?.map(|(margin, _)| margin)
    };
    let mut turns = Vec::new();
    for (index, turn) in game.turns().iter().enumerate().rev() {
        let before = game.rewind(index);
        let solved = match margin_after {
            Some(_) => solve_within(NODES_FOR_A_TURN, &before, Some(turn.pick))?,
            None => None,
        };
        let (best, cost) = match solved.zip(margin_after) {
            Some(((margin, best), after)) => (best, margin.abs_diff(after)),
            None => estimate(&before, turn.pick),
        };
        margin_after = solved.map(|(margin, _)| margin);
        turns.push(TurnReview {
            step: index as u64 + 1,
            player: turn.player,
            pick: turn.pick,
            better: (cost > 0).then_some(best),
            cost,
            proved: solved.is_some(),
        });
    }
    turns.reverse();
    Ok(Review { turns })
}

/// The strong player's pick, and its edge over `played` if both players are greedy afterwards.
fn estimate(position: &Position, played: Move) -> (Move, u64) {
    let mut lookahead = Lookahead::new(position);
    let actual = lookahead.then_greedy(played);
    let favourite = lookahead.favourites(NODES_FOR_A_TURN).first().copied().unwrap_or(played);
    (favourite, (lookahead.then_greedy(favourite) - actual).max(0).unsigned_abs())
}
