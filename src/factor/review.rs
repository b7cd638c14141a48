//! What a review found, and how it is told. It names no mistake that it has not proved.

use std::fmt;

use serde::Serialize;

use super::rules::assuming;
use super::{Move, Player, Position};
use crate::text::words;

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
    /// A perfect pick, if this one is proved to be worse.
    pub better: Option<Move>,
    /// How much of the final margin the pick is proved to have given up.
    pub cost: u64,
    /// Whether the turn was judged, by perfect play. If not, it has no cost and no better pick.
    pub proved: bool,
    /// Whether the pick had no open factor, and so lost the turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lost: bool,
    /// For a turn that a search could not judge, a pick that would have gained more at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub larger_gain: Option<LargerGain>,
    /// Whether the rules allow a pass, which any judgement assumes that no one makes on purpose.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assumes_no_pass: bool,
}

/// The largest gain that a turn offered. It need not have been the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LargerGain {
    /// The pick that gains the most.
    pub pick: Move,
    /// How much more it gains than the pick that was made.
    pub by: u64,
}

/// A whole sentence, such as "On move 1, 25 was better than 29, by 7 points."
impl fmt::Display for TurnReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { step, pick, .. } = self;
        let cost = words::count(self.cost, "point");
        let claim = match (self.better, self.larger_gain) {
            (Some(better), _) if self.lost => {
                format!("{pick} lost the turn, and {better} was better by {cost}")
            }
            (Some(better), _) => format!("{better} was better than {pick}, by {cost}"),
            (None, Some(LargerGain { pick: larger, by })) => format!(
                "{larger} would have gained {} more than {pick}, \
                 though a larger gain is not always a better move",
                words::count(by, "point")
            ),
            _ if !self.proved => format!("{pick} was not judged"),
            _ if self.lost => format!("{pick} lost the turn, but that cost nothing"),
            _ => format!("{pick} was perfect"),
        };
        let no_pass = self.assumes_no_pass && self.proved;
        f.write_str(&assuming(no_pass, &format!("on move {step}, {claim}")))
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
    /// The turns of a game with none of them judged, which takes no search.
    pub(crate) fn unjudged(game: &Position) -> Self {
        let turns = (1..).zip(game.turns()).map(|(step, turn)| TurnReview {
            step,
            player: turn.player,
            pick: turn.pick,
            better: None,
            cost: 0,
            proved: false,
            lost: turn.is_lost(),
            larger_gain: None,
            assumes_no_pass: game.rules().loses_turn(),
        });
        Self { turns: turns.collect() }
    }

    /// The turn that cost the most, of one player or of both. The earliest wins a tie.
    pub fn costliest(&self, player: Option<Player>) -> Option<TurnReview> {
        let slips = self.turns_of(player).filter(|turn| turn.cost > 0);
        slips.rev().max_by_key(|turn| turn.cost).copied()
    }

    /// A few sentences for a pupil, about one player or both: the costliest mistake, and the
    /// turns that were not judged.
    pub fn summary(&self, player: Option<Player>) -> String {
        let unjudged: Vec<_> = self.turns_of(player).filter(|turn| !turn.proved).collect();
        let judged = self.turns_of(player).count() - unjudged.len();
        let mut sentences = Vec::new();
        if unjudged.is_empty() || judged > 0 {
            sentences.push(self.verdict(player, unjudged.is_empty()));
        }
        sentences.extend(not_judged(&unjudged, player));
        let forgone = unjudged.iter().rev().filter_map(|turn| Some((turn.larger_gain?.by, turn)));
        sentences.extend(forgone.max_by_key(|&(by, _)| by).map(|(_, turn)| turn.to_string()));
        sentences.join(" ")
    }

    fn verdict(&self, player: Option<Player>, all_judged: bool) -> String {
        let among = if all_judged { "" } else { " among the moves that were judged" };
        let whose = player.map(|player| format!("{player}’s "));
        let mistakes = self.turns_of(player).filter(|turn| turn.cost > 0).count();
        match self.costliest(player) {
            Some(turn) if mistakes == 1 => {
                let whose = whose.as_deref().unwrap_or("the ");
                format!("{turn} That was {whose}only mistake{among}.")
            }
            Some(turn) => {
                let whose = whose.unwrap_or_default();
                format!("{turn} That was the costliest of {whose}{mistakes} mistakes{among}.")
            }
            None => {
                let by = player.map_or(String::new(), |player| format!(" by {player}"));
                let judged = if all_judged { "" } else { " that was judged" };
                let claim = if self.turns_of(player).any(|turn| turn.proved && turn.lost) {
                    format!("no move{by}{judged} cost any points")
                } else {
                    format!("every move{by}{judged} was perfect")
                };
                assuming(self.turns.iter().any(|turn| turn.assumes_no_pass), &claim)
            }
        }
    }

    fn turns_of(&self, player: Option<Player>) -> impl DoubleEndedIterator<Item = &TurnReview> {
        self.turns.iter().filter(move |turn| player.is_none_or(|player| player == turn.player))
    }
}

/// A review works back from the end, so the turns that it leaves are one run.
fn not_judged(turns: &[&TurnReview], player: Option<Player>) -> Option<String> {
    let moves = match turns {
        [] => return None,
        [only] => format!("move {} was", only.step),
        [first, last] => format!("moves {} and {} were", first.step, last.step),
        [first, .., last] => format!("moves from {} to {} were", first.step, last.step),
    };
    let moves = match player {
        Some(player) => format!("{player}’s {moves}"),
        None => words::capital(&moves.replace("from ", "")),
    };
    Some(format!("{moves} not judged: that takes a longer search."))
}
