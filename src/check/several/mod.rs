//! Stage 1: from a file to the games in it. Which of its sheets are read is settled here.

mod heading;
mod sections;
mod sheet;

pub use sections::MAX_GAMES;

use super::one_game::{Outcome, empty_text, is_blank};
use super::replay::Game;
use super::script::GivenSize;
use crate::files::Sheet;
use crate::text::words::quoted;
use sheet::{SheetCheck, too_many_games};

/// The games of the sheets that are named as games, or else of the first sheet that has a move.
pub fn games<G: Game>(sheets: &[Sheet], size: GivenSize, rules: &[bool]) -> Vec<Outcome<G>> {
    let games_of = |sheet: &Sheet, and_others: &str| {
        let mut outcomes = SheetCheck { sheet, size, rules }.games::<G>();
        if let Some(name) = &sheet.name {
            for run in outcomes.iter_mut().flatten() {
                run.notes.insert(0, format!("the sheet {} was read{and_others}", quoted(name)));
            }
        }
        outcomes
    };
    let filled: Vec<&Sheet> = sheets.iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    let mut named = filled.clone();
    named.retain(|sheet| sheet.name.as_deref().and_then(heading::read).is_some());

    if named.len() > 1 {
        let and_others =
            if named.len() < filled.len() { ", and only those named as games" } else { "" };
        let mut outcomes = Vec::new();
        for sheet in named {
            outcomes.extend(games_of(sheet, and_others));
            if outcomes.len() > MAX_GAMES {
                return vec![Err(too_many_games())];
            }
        }
        while outcomes.last().is_some_and(is_blank) {
            outcomes.pop();
        }
        if !outcomes.is_empty() {
            return outcomes;
        }
    }

    let and_others = if filled.len() > 1 { ", and no other" } else { "" };
    let mut error = empty_text(G::NOTATION);
    for sheet in filled {
        let outcomes = games_of(sheet, and_others);
        let [Err(refusal)] = &outcomes[..] else { return outcomes };
        // The first that points at a line is the most help.
        if error.line.is_none() {
            error = refusal.clone();
        }
    }
    vec![Err(error)]
}
