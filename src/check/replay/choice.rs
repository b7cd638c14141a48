//! Choosing among the readings of a text, once each has been replayed.

use std::cmp::Reverse;

use super::game::Game;
use super::run::Run;
use crate::check::verdict::FirstError;
use crate::text::words::first_of;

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

/// The run that gets furthest, with the fewest faults, unless another is nearly as good.
/// The likeliest reading comes first.
pub fn choose<G: Game>(mut runs: Vec<Run<G>>) -> Option<Run<G>> {
    let furthest = runs.iter().map(|run| run.moves).max()?;
    let best = (0..runs.len()).min_by_key(|&at| rank(&runs[at], furthest))?;
    let doubt = rival(&runs, &runs[best]).map(|rival| two_readings(rival, &runs[best]));

    let mut run = runs.swap_remove(best);
    if run.blames_a_heading || doubt.is_some() {
        run.moves = 0;
        run.notes.clear();
    } else if let Some(assumption) = &run.assumption {
        run.notes.push(format!("we take it that {assumption}"));
    }
    if let Some(doubt) = doubt
        && !run.blames_a_heading
    {
        run.error = Some(FirstError::unread(run.first_line, doubt));
    }
    Some(run)
}

/// The least is the best: a legal run with few notes, then one that gets about as far as any.
fn rank<G>(run: &Run<G>, furthest: usize) -> (u8, usize, Reverse<usize>) {
    if run.error.is_none() {
        return (0, run.notes.len(), Reverse(0));
    }
    let falls_short = run.faults > 0 && run.moves + 1 < furthest;
    (if falls_short { 2 } else { 1 }, run.faults, Reverse(run.moves))
}

/// Another game that the text may as well be.
fn rival<'a, G: Game>(runs: &'a [Run<G>], winner: &Run<G>) -> Option<&'a Run<G>> {
    let is_as_good = |run: &Run<G>| run.error.is_none() && run.notes.len() == winner.notes.len();
    let is_another_game = |run: &Run<G>| {
        run.game.setting() != winner.game.setting()
            || run.game.moves_in_words() != winner.game.moves_in_words()
    };
    // A solitaire's readings are mirror images, with one verdict.
    if G::NOTATION.has_two_players()
        && let Some(rival) = runs.iter().find(|run| is_as_good(run) && is_another_game(run))
    {
        return Some(rival);
    }
    // A lead of one move over the likeliest reading may be luck, unless factors bear it out.
    let likeliest = &runs[0];
    let is_close = winner.moves == likeliest.moves + 1 && likeliest.faults <= winner.faults.max(1);
    let is_borne_out = winner.error.is_none() && winner.game.facts().points.is_some();
    (is_close && likeliest.is_illegal() && !is_borne_out).then_some(likeliest)
}

fn two_readings<G: Game>(rival: &Run<G>, winner: &Run<G>) -> String {
    let assumption = winner.assumption.as_deref().or(rival.assumption.as_deref());
    format!(
        "it can be read as {} or as {}; add words or headings to say whether {}",
        first_moves(rival),
        first_moves(winner),
        assumption.unwrap_or("each line lists one player’s moves")
    )
}

fn first_moves<G: Game>(run: &Run<G>) -> String {
    match first_of(&run.read_as(), 6) {
        moves if moves.is_empty() => "a wrong first move".to_owned(),
        moves if run.error.is_some() => format!("\"{moves}\", up to a wrong move"),
        moves => format!("\"{moves}\""),
    }
}
