//! How did someone's own game go?

use serde::Serialize;

use super::game::{replay, steps_table};
use crate::Result;
use crate::exhibit::Table;
use crate::frogs::{self, Kind, Position, Review, Step};

/// A game that the paper's author played.
#[derive(Serialize)]
pub(crate) struct Played {
    green: u64,
    blue: u64,
    moves: usize,
    hops: usize,
    slides: usize,
    backward: usize,
    /// The rules in words, if they are not the usual ones.
    rules: Option<String>,
    /// The minimum, where the formula is known to give it.
    fewest: Option<u64>,
    over: bool,
    review: String,
    #[serde(skip)]
    table: Table,
}

pub(crate) fn played(start: &Position, review: &Review) -> Result<Played> {
    let (green, blue, rules) = (start.green(), start.blue(), start.rules());
    let steps: Vec<Step> = review.turns.iter().map(|turn| turn.played).collect();
    let rows = replay(start.clone(), &steps)?;
    let hops = steps.iter().filter(|step| step.kind == Kind::Hop).count();
    let caption = format!("The author’s game with {green} green and {blue} blue.");
    Ok(Played {
        green,
        blue,
        moves: steps.len(),
        hops,
        slides: steps.len() - hops,
        backward: steps.iter().filter(|step| !step.is_forward()).count(),
        rules: (!rules.is_usual()).then(|| rules.in_words()),
        fewest: rules.keeps_the_formula().then_some(frogs::fewest_moves(green, blue)?),
        over: rows.last().is_some_and(Position::is_over),
        review: review.summary(),
        table: steps_table(format!("frogs-game-{green}-{blue}"), caption, &steps, &rows),
    })
}

impl Played {
    pub(crate) fn table(&self) -> Table {
        self.table.clone()
    }
}
