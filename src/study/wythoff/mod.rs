//! The questions of Puppies and Kittens.

mod charts;
mod examples;
mod played;

use std::fmt;

use serde::Serialize;

use crate::exhibit::Table;
use crate::text::words;
use crate::wythoff::{self, Move, Oasis, Position};
use crate::{Result, limits};

pub use charts::{desert, graph, grid, grundy};
pub(crate) use charts::{phi, scatter};
pub(crate) use examples::{error_table, errors, number_line, rows_to_try, two_shelters};
pub(crate) use played::{computer_game, played};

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
    #[doc(hidden)]
    pub fn leaves(&self) -> &[Position] {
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

fn name(kind: &str, position: Position) -> String {
    format!("wythoff-{kind}-{}-{}", position.kittens(), position.puppies())
}

fn with_piles(table: Table, left: &[Position]) -> Table {
    table.column("kittens", "Kittens left", left.iter().map(|position| position.kittens())).column(
        "puppies",
        "Puppies left",
        left.iter().map(|position| position.puppies()),
    )
}

/// A game, move by move, with whether each move left an oasis.
pub fn game(start: Position, moves: &[Move]) -> Result<Table> {
    let (mut position, mut left) = (start, Vec::new());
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

/// Every move from a position with piles up to 2000, and a winning answer to it if there is one.
pub fn answers(kittens: u64, puppies: u64) -> Result<Table> {
    limits::SMALL_PILE.check(kittens.max(puppies))?;
    let position = Position::new(kittens, puppies)?;
    let left: Vec<Position> =
        position.legal_moves().map(|take| position.play(take)).collect::<Result<_, _>>()?;
    let answer = |next: &Position| wythoff::perfect_move(*next).filter(|_| !next.is_oasis());
    let table = Table::new(
        name("answers", position),
        format!("Every move from {position}, and a winning answer."),
    )
    .column("take", "One player takes", position.legal_moves().map(|take| take.to_string()));
    let answers =
        left.iter().map(|next| answer(next).map_or("none".to_owned(), |take| take.to_string()));
    Ok(with_piles(table, &left).column("answer", "The other takes", answers))
}

/// The first `count` oases, up to a million, by the least-unused-number rule.
/// The columns are `n`, `smaller` and `larger`.
pub fn oases(count: u64) -> Result<Table> {
    let oases = wythoff::oases_by_least_unused(count)?;
    Ok(Table::new(
        format!("wythoff-oases-{count}"),
        "The first oases. Either pile may be the kittens.",
    )
    .column("n", "Row n", oases.iter().map(|oasis| oasis.n))
    .column("smaller", "Smaller pile", oases.iter().map(|oasis| oasis.smaller))
    .column("larger", "Larger pile", oases.iter().map(|oasis| oasis.larger)))
}

/// Some oases by the least-unused-number rule, beside the multiples of the golden ratio.
pub fn golden(places: &[u64]) -> Result<Table> {
    let all = wythoff::oases_by_least_unused(
        places.iter().max().map_or(1, |last| last.saturating_add(1)),
    )?;
    let oases = || places.iter().map(|&n| all[n as usize]);
    let ratio = |oasis: Oasis| (oasis.n > 0).then(|| oasis.larger as f64 / oasis.smaller as f64);
    Ok(Table::new("wythoff-golden", "Oases from the rule, beside multiples of the golden ratio φ.")
        .column("n", "Row n", places.iter().copied())
        .column("smaller", "Smaller pile", oases().map(|oasis| oasis.smaller))
        .column("larger", "Larger pile", oases().map(|oasis| oasis.larger))
        .column("ratio", "Larger ÷ smaller", oases().map(ratio))
        .rounded()
        .column("n_phi", "n × φ", oases().map(|oasis| oasis.n as f64 * phi()))
        .rounded())
}

/// The first `count` oases after (0, 0), in Fibonacci digits.
pub fn fibonacci(count: u64) -> Result<Table> {
    let oases = wythoff::oases_by_least_unused(count.saturating_add(1))?.split_off(1);
    let caption = "Oases in Fibonacci digits. From the right, the places are worth 1, 2, 3, 5, 8, 13, and so on.";
    Ok(Table::new(format!("wythoff-fibonacci-{count}"), caption)
        .column("smaller", "Smaller pile", oases.iter().map(|oasis| oasis.smaller))
        .column(
            "smaller_digits",
            "Its digits",
            oases.iter().map(|oasis| wythoff::fibonacci_digits(oasis.smaller)),
        )
        .column("larger", "Larger pile", oases.iter().map(|oasis| oasis.larger))
        .column(
            "larger_digits",
            "Its digits",
            oases.iter().map(|oasis| wythoff::fibonacci_digits(oasis.larger)),
        ))
}
