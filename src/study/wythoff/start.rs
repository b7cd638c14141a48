//! Who wins from a position, and how?

use std::fmt;

use serde::Serialize;

use super::positions::{name, with_piles};
use crate::exhibit::Table;
use crate::text::words;
use crate::wythoff::{self, Move, Oasis, Position};
use crate::{Result, limits};

/// Who wins from one position, and how.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Start {
    /// The two piles.
    pub position: Position,
    /// The player who can force a win: 1 or 2.
    pub winner: u8,
    /// Every winning move.
    pub winning_moves: Vec<Move>,
    /// The same, in words.
    takes: Vec<String>,
    piles: String,
    smaller: u64,
    /// The oasis whose piles differ as these do.
    nearest: Oasis,
    /// The other pile of the oasis with this many kittens, and with this many puppies.
    partner_of_kittens: u64,
    partner_of_puppies: u64,
    loser: u8,
    /// How many a winning move takes of the kittens alone, the puppies alone, or each.
    take_kittens: Option<u64>,
    take_puppies: Option<u64>,
    take_each: Option<u64>,
    #[serde(skip)]
    left: Vec<Position>,
}

/// Studies a start with piles up to 10^18.
///
/// ```
/// let start = mathgames::study::wythoff::start(7, 10)?;
/// assert_eq!((start.winner, start.winning_moves.len()), (1, 3));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn start(kittens: u64, puppies: u64) -> Result<Start> {
    let position = Position::new(kittens, puppies)?;
    let winning_moves = position.winning_moves();
    let amount = |of: (bool, bool)| {
        let take = winning_moves.iter().find(|take| (take.kittens() > 0, take.puppies() > 0) == of);
        take.map(|take| take.kittens().max(take.puppies()))
    };
    let (winner, loser) = if position.is_oasis() { (2, 1) } else { (1, 2) };
    Ok(Start {
        position,
        winner,
        loser,
        take_kittens: amount((true, false)),
        take_puppies: amount((false, true)),
        take_each: amount((true, true)),
        takes: winning_moves.iter().map(Move::to_string).collect(),
        piles: position.to_string(),
        smaller: kittens.min(puppies),
        nearest: wythoff::oasis(kittens.abs_diff(puppies))?,
        partner_of_kittens: wythoff::partner(kittens)?,
        partner_of_puppies: wythoff::partner(puppies)?,
        left: winning_moves.iter().map(|&take| position.play(take)).collect::<Result<_, _>>()?,
        winning_moves,
    })
}

impl Start {
    /// The oasis that each winning move leaves.
    pub(crate) fn leaves(&self) -> &[Position] {
        &self.left
    }

    /// Every winning move, and the oasis that it leaves.
    pub fn table(&self) -> Table {
        let table = Table::new(
            name("winning", self.position),
            format!("Every winning move from {}.", self.position),
        );
        with_piles(table.column("take", "Take", self.takes.clone()), &self.left)
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "From {}, player {} wins", self.position, self.winner)?;
        match self.takes.as_slice() {
            [] => write!(f, ": it is an oasis."),
            takes => write!(f, " by taking {}.", words::listing(takes, "or")),
        }
    }
}

/// Every move from a position with piles up to 2000, and a winning answer to it if there is one.
///
/// ```
/// let from_an_oasis = mathgames::study::wythoff::answers(1, 2)?;
/// assert_eq!(from_an_oasis.rows(), 4);
/// assert!(!from_an_oasis.to_csv().contains("none"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn answers(kittens: u64, puppies: u64) -> Result<Table> {
    limits::SMALL_PILE.check(kittens.max(puppies))?;
    let position = Position::new(kittens, puppies)?;
    let left: Vec<Position> =
        position.legal_moves().map(|take| position.play(take)).collect::<Result<_, _>>()?;
    let answer = |next: &Position| match wythoff::perfect_move(*next) {
        Some(take) if !next.is_oasis() => take.to_string(),
        _ => "none".to_owned(),
    };
    let table = Table::new(
        name("answers", position),
        format!("Every move from {position}, and a winning answer."),
    )
    .column("take", "One player takes", position.legal_moves().map(|take| take.to_string()));
    Ok(with_piles(table, &left).column("answer", "The other takes", left.iter().map(answer)))
}
