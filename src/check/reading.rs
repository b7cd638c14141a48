//! The ways to take a text, and choosing among them once each has been replayed.

use std::cmp::Reverse;

use super::replay::{Game, Run};
use super::verdict::FirstError;
use crate::text::words::first_of;

/// One way to take a text.
pub struct Reading<G> {
    pub game: G,
    /// What "we take it that…".
    pub how: Option<String>,
    /// Whether it is too weak to find fault by.
    pub is_a_guess: bool,
    /// Whether it is another usual convention, which counts only where ours makes no legal game.
    pub is_in_reserve: bool,
}

impl<S> Reading<S> {
    pub fn with<G>(self, game: impl Fn(S) -> G) -> Reading<G> {
        let Self { how, is_a_guess, is_in_reserve, .. } = self;
        Reading { game: game(self.game), how, is_a_guess, is_in_reserve }
    }
}

/// The runs in reserve that do better than the `likely` ones, or else those. A game is thus
/// illegal only if it is so under every convention.
pub fn best_of<G: Game>(likely: Vec<Run<G>>, mut reserve: Vec<Run<G>>) -> Vec<Run<G>> {
    let Some(best) = likely.iter().min_by_key(|run| (Reverse(run.moves), run.faults)) else {
        return likely;
    };
    reserve.retain(|run| match run.moves.checked_sub(best.moves) {
        None => false,
        Some(0) => run.error.is_none() && !best.is_illegal(),
        // Where both go wrong, a lead of one move may be luck.
        Some(1) if run.is_illegal() => run.faults < best.faults,
        Some(_) => true,
    });
    if reserve.iter().any(|run| run.error.is_none()) {
        reserve.retain(|run| run.error.is_none());
    }
    if reserve.is_empty() { likely } else { reserve }
}

/// The reading that gets furthest, with the fewest faults, unless another is nearly as good.
pub fn choose<G: Game>(mut runs: Vec<Run<G>>) -> Option<Run<G>> {
    let furthest = runs.iter().map(|run| run.moves).max()?;
    let rank = |run: &Run<G>| match run.error {
        Some(_) if run.faults == 0 => (1, 0, Reverse(run.moves)),
        Some(_) => (1 + usize::from(run.moves + 1 < furthest), run.faults, Reverse(run.moves)),
        None => (0, run.notes.len(), Reverse(0)),
    };
    let best = (0..runs.len()).min_by_key(|&at| rank(&runs[at]))?;
    let (first, winner) = (&runs[0], &runs[best]);
    // A solitaire's readings are mirror images, with one verdict.
    let legal = runs.iter().filter(|run| run.error.is_none() && G::NOTATION.seats.is_some());
    let mut rivals = legal.filter(|run| rank(run) == rank(winner));
    // A lead of one move over the likeliest reading may be luck, unless factors bear it out.
    let is_close = winner.moves == first.moves + 1 && first.faults <= winner.faults.max(1);
    let is_borne_out = winner.error.is_none() && winner.game.facts().points.is_some();
    let close = Some(first).filter(|first| is_close && first.is_illegal() && !is_borne_out);
    let doubt = rivals.find(|run| run.game.told() != winner.game.told()).or(close).map(|rival| {
        let [one, other] = [rival, winner].map(|run| match first_of(&run.read_as(), 6) {
            moves if moves.is_empty() => "a wrong first move".to_owned(),
            moves if run.error.is_some() => format!("\"{moves}\", up to a wrong move"),
            moves => format!("\"{moves}\""),
        });
        let how = winner.how.as_deref().or(rival.how.as_deref());
        let how = how.unwrap_or("each line lists one player’s moves");
        format!("it can be read as {one} or as {other}; add words or headings to say whether {how}")
    });
    let mut run = runs.swap_remove(best);
    run.notes.extend(run.how.as_ref().map(|how| format!("we take it that {how}")));
    if run.blames_a_heading {
        (run.moves, run.notes) = (0, vec![]);
    } else if let Some(doubt) = doubt {
        (run.error, run.moves, run.notes) = (Some(FirstError::unread(run.line, doubt)), 0, vec![]);
    }
    Some(run)
}
