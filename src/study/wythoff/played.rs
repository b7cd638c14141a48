//! How did a whole game go?

use serde::Serialize;

use super::positions::{name, with_piles};
use crate::Result;
use crate::exhibit::Table;
use crate::wythoff::{self, Move, Position, Review};

/// A game of the paper's author, or of the computer.
#[derive(Serialize)]
pub(crate) struct Played {
    piles: String,
    moves: usize,
    /// Who took the last animal, if anyone has.
    winner: Option<usize>,
    review: String,
    #[serde(skip)]
    table: Table,
}

pub(crate) fn played(start: Position, review: &Review) -> Result<Played> {
    let moves: Vec<Move> = review.turns.iter().map(|turn| turn.take).collect();
    let last = review.turns.last().filter(|turn| turn.leave.is_over());
    Ok(Played {
        piles: start.to_string(),
        moves: moves.len(),
        winner: last.map(|turn| turn.player.into()),
        review: review.summary(None),
        table: moves_table(start, &moves)?,
    })
}

/// A game between two perfect computer players, cut off after `most` moves.
pub(crate) fn computer_game(start: Position, most: usize) -> Result<Played> {
    let mut position = start;
    let mut moves = Vec::new();
    while moves.len() < most
        && let Some(take) = wythoff::perfect_move(position)
    {
        position = position.play(take)?;
        moves.push(take);
    }
    played(start, &wythoff::review(start, &moves)?)
}

/// A game, move by move, with whether each move left an oasis.
fn moves_table(start: Position, moves: &[Move]) -> Result<Table> {
    let mut position = start;
    let mut left = Vec::new();
    for &take in moves {
        position = position.play(take)?;
        left.push(position);
    }
    let table = Table::new(name("game", start), format!("A game from {start}."))
        .column("step", "Move", 1..=moves.len())
        .column("player", "Player", (0..moves.len()).map(|index| index % 2 + 1))
        .column("take", "Takes", moves.iter().map(Move::to_string));
    Ok(with_piles(table, &left).column(
        "oasis",
        "An oasis?",
        left.iter().map(|position| position.is_oasis()),
    ))
}

impl Played {
    pub(crate) fn table(&self) -> Table {
        self.table.clone()
    }
}
