//! A review of a game: which moves were wasted.

use std::fmt;

use serde::Serialize;

use super::{Guide, Position, Step};
use crate::Result;
use crate::text::words;

/// One move, with hindsight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TurnReview {
    /// The move's number, from 1.
    pub step: u64,
    /// The move that was made.
    pub played: Step,
    /// A move that brings the end closer, if this one is proved not to.
    pub better: Option<Step>,
    /// How many moves it added to the game, unless the game is too large to search, or cannot end.
    pub cost: Option<u64>,
    /// Whether the game cannot be finished after it, as can happen with forward moves only.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dead_end: bool,
}

impl TurnReview {
    fn is_a_mistake(&self) -> bool {
        self.cost > Some(0) || self.better.is_some()
    }
}

impl fmt::Display for TurnReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { step, played, .. } = self;
        match (self.cost.map(|cost| (cost, words::count(cost, "move"))), self.better) {
            (None, Some(better)) => write!(
                f,
                "On move {step}, “{better}” was better than “{played}”, which led to a dead end."
            ),
            (None, None) if self.dead_end => {
                write!(f, "After move {step}, “{played}”, the game could not be finished.")
            }
            (None, None) => write!(f, "Move {step}, “{played}”, was not judged."),
            (Some((0, _)), _) => write!(f, "On move {step}, “{played}” was perfect."),
            (Some((_, cost)), Some(better)) => {
                write!(f, "On move {step}, “{better}” was better than “{played}”, by {cost}.")
            }
            (Some((_, cost)), None) => {
                write!(f, "Move {step}, “{played}”, came after the end, and added {cost}.")
            }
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
    /// The first move that strayed. Under the usual rules, none costs more than this one.
    pub fn costliest(&self) -> Option<TurnReview> {
        self.turns.iter().find(|turn| turn.is_a_mistake()).copied()
    }

    /// A few words on the first move that strayed, and on any that were not judged.
    pub fn summary(&self) -> String {
        let wasted = self.turns.iter().filter(|turn| turn.is_a_mistake()).count();
        let unjudged = self.turns.iter().filter(|turn| turn.cost.is_none() && !turn.dead_end);
        let unjudged: Vec<u64> = unjudged.map(|turn| turn.step).collect();
        match (self.costliest(), unjudged.is_empty()) {
            (None, _) if let Some(turn) = self.turns.iter().find(|turn| turn.dead_end) => {
                turn.to_string()
            }
            (Some(turn), true) if turn.dead_end => turn.to_string(),
            (None, true) => "Every move was perfect.".to_owned(),
            (Some(turn), true) if wasted == 1 => format!("{turn} That was the only mistake."),
            (Some(turn), true) => format!("{turn} That was the first of {wasted} mistakes."),
            (first, false) => format!(
                "{} {} not judged: the game is too large to search.",
                first.map_or("No mistake was found.".to_owned(), |turn| turn.to_string()),
                moves_were(&unjudged)
            ),
        }
    }
}

/// "Move 3 was", "Moves 3 to 7 and 9 were".
fn moves_were(steps: &[u64]) -> String {
    let runs = steps.chunk_by(|step, next| step + 1 == *next).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u64::to_string).collect(),
    });
    let runs = words::listing(runs, "and");
    if steps.len() == 1 { format!("Move {runs} was") } else { format!("Moves {runs} were") }
}

/// Judges every move of a game with up to 100 discs of each colour, under the rules of `start`.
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
    let guide = Guide::with_rules(start.green(), start.blue(), start.rules())?;
    let (mut row, mut turns) = (start.clone(), Vec::with_capacity(steps.len()));
    let mut moves_to_go = guide.moves_to_go(&row);
    for (step, written) in (1..).zip(steps) {
        let (before, hint) = (moves_to_go, guide.hint(&row));
        let played = row.repeat(*written)?;
        moves_to_go = guide.moves_to_go(&row);
        let cost = match (before, moves_to_go) {
            (Some(before), Some(after)) => Some(after + 1 - before),
            // The guide knows two shortest solutions, and with two discs of each colour there is
            // no other. A move off them can be undone, and every solution's length has one parity.
            (Some(_), None) if start.rules().is_usual() && start.green().min(start.blue()) >= 2 => {
                Some(2)
            }
            _ => None,
        };
        let dead_end = guide.is_dead_end(&row);
        let better = hint.filter(|_| cost > Some(0) || dead_end);
        turns.push(TurnReview { step, played, better, cost, dead_end });
    }
    Ok(Review { turns, moves_to_go })
}
