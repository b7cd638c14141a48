//! What do the first moves score, and which are the best and the worst?

use std::cmp::Reverse;
use std::fmt;

use serde::Serialize;

use super::arithmetic::superscript;
use super::charts;
use super::verdict::with_gain;
use crate::divisors::{self, is_prime, proper_factors};
use crate::exhibit::{Figure, Table};
use crate::factor::{self, Choice, FirstMove};
use crate::text::words::{self, number};
use crate::{Result, limits};

/// The largest board whose table lists every move.
const FULL_TABLE: u64 = 60;
/// How many moves a shorter table takes from each end.
const EXTREMES: usize = 5;

/// The first two turns on one board.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// The largest number on the board.
    pub board: u64,
    /// The best first moves.
    pub best: Choice,
    /// The worst first moves.
    pub worst: Choice,
    /// The best replies to the best first move, if it leaves any.
    pub reply: Option<Choice>,
    /// Whether the table lists every move.
    complete: bool,
    #[serde(skip)]
    moves: Vec<FirstMove>,
}

/// Studies the opening on a board up to 10^6.
///
/// ```
/// let opening = mathgames::study::factor::opening(25)?;
/// assert_eq!((opening.best.moves, opening.worst.moves), (vec![23], vec![24]));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn opening(board: u64) -> Result<Opening> {
    let found = factor::opening(limits::BOARD.check(board)?)?;
    Ok(Opening {
        board,
        best: found.best_first,
        worst: found.worst_first,
        reply: found.best_reply,
        complete: board <= FULL_TABLE,
        moves: factor::first_moves(board)?.collect(),
    })
}

impl Opening {
    /// Every first move on a board up to 60, and the best and worst few on a larger opening.
    pub fn table(&self) -> Table {
        let name = format!("factor-first-moves-{}", self.board);
        let board = number(self.board);
        if self.complete {
            let factors = self.moves.iter().map(|first| words::commas(&proper_factors(first.pick)));
            let table = Table::new(name, format!("Every first move on the board of {board}."))
                .column("pick", "A picks", self.moves.iter().map(|first| first.pick))
                .column("factors", "B takes", factors);
            return with_points(table, &self.moves).column("note", "Note", self.notes(&self.moves));
        }
        let mut moves = self.moves.clone();
        moves.sort_by_key(|first| Reverse(first.gain));
        moves.drain(EXTREMES..moves.len() - EXTREMES);
        let caption = format!(
            "The {EXTREMES} best and the {EXTREMES} worst first moves on the board of {board}."
        );
        let table = Table::new(name, caption).column(
            "pick",
            "A picks",
            moves.iter().map(|first| first.pick),
        );
        with_points(table, &moves).column("note", "Note", self.notes(&moves))
    }

    /// The gain of every first move.
    pub fn chart(&self) -> Figure {
        charts::gains(self.board, &self.moves, &self.best, &self.worst)
    }

    fn notes(&self, moves: &[FirstMove]) -> Vec<&'static str> {
        let note = |first: &FirstMove| match first.gain {
            gain if gain == self.best.gain => "best",
            gain if gain == self.worst.gain => "worst",
            0 => "tie",
            _ if is_prime(first.pick) => "prime",
            _ => "",
        };
        moves.iter().map(note).collect()
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = number(self.board);
        let reply = self.reply.as_ref().map_or("none".into(), with_gain);
        write!(f, "On the board of {board}, best first move: {}; ", with_gain(&self.best))?;
        write!(f, "worst first move: {}; best reply: {reply}.", with_gain(&self.worst))
    }
}

fn with_points(table: Table, moves: &[FirstMove]) -> Table {
    table
        .column("a_points", "A’s points", moves.iter().map(|first| first.a_points))
        .column("b_points", "B’s points", moves.iter().map(|first| first.b_points))
        .column("gain", "Gain", moves.iter().map(|first| first.gain))
        .signed()
}

/// Every first move on a board up to 10^6, as data to explore. The columns are `pick`,
/// `a_points`, `b_points`, `gain`, `prime` and `kind`.
///
/// ```
/// let moves = mathgames::study::factor::first_moves(6)?;
/// assert!(moves.to_csv().ends_with("6,6,6,0,false,perfect\n"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn first_moves(board: u64) -> Result<Table> {
    let moves: Vec<FirstMove> = factor::first_moves(limits::BOARD.check(board)?)?.collect();
    let caption = format!("Every first move on the board of {}.", number(board));
    let table = Table::new(format!("factor-all-first-moves-{board}"), caption).column(
        "pick",
        "A picks",
        moves.iter().map(|first| first.pick),
    );
    Ok(with_points(table, &moves)
        .column("prime", "Prime", moves.iter().map(|first| first.b_points == 1))
        .literal()
        .column("kind", "Kind", moves.iter().map(|first| divisors::kind(first.pick).to_string())))
}

/// The best and worst first moves and the best reply on several boards, each up to 10^18.
///
/// ```
/// let boards = mathgames::study::factor::summary(&[25, 100])?;
/// assert!(boards.to_csv().contains("100,97 (+96)"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn summary(boards: &[u64]) -> Result<Table> {
    let openings: Vec<_> =
        boards.iter().map(|&board| factor::opening(board)).collect::<Result<_>>()?;
    let sizes: Vec<String> = boards.iter().map(u64::to_string).collect();
    let replies =
        openings.iter().map(|opening| opening.best_reply.as_ref().map_or("none".into(), with_gain));
    Ok(Table::new(
        format!("factor-summary-{}", sizes.join("-")),
        "The opening moves, with their gains in brackets.",
    )
    .column("board", "Board", boards.iter().copied())
    .column(
        "best_first",
        "Best first move",
        openings.iter().map(|opening| with_gain(&opening.best_first)),
    )
    .column("best_reply", "Best reply", replies)
    .column(
        "worst_first",
        "Worst first move",
        openings.iter().map(|opening| with_gain(&opening.worst_first)),
    ))
}

/// The opening on the boards of 10^3 to 10^18.
///
/// ```
/// let boards = mathgames::study::factor::huge_boards()?;
/// assert_eq!(boards.rows(), 16);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn huge_boards() -> Result<Table> {
    let openings: Vec<_> =
        (3..=18).map(|power| factor::opening(10_u64.pow(power))).collect::<Result<_>>()?;
    let from_the_top = |board: u64, choice: &Choice| {
        words::listing(
            choice.moves.iter().map(|pick| format!("N\u{a0}−\u{a0}{}", number(board - pick))),
            "and",
        )
    };
    let worst = |opening: &factor::Opening| opening.worst_first.moves[0];
    let ratio = |opening| divisors::factor_sum(worst(opening)) as f64 / worst(opening) as f64;
    let replies = openings
        .iter()
        .map(|opening| opening.best_reply.as_ref().map(|reply| from_the_top(opening.board, reply)));
    let caption = "The opening on huge boards. The last column is B’s points divided by A’s after the worst move.";
    Ok(Table::new("factor-huge-boards", caption)
        .column(
            "board",
            "Board N",
            openings.iter().map(|opening| format!("10{}", superscript(opening.board.ilog10()))),
        )
        .column(
            "best_first",
            "Best first move",
            openings.iter().map(|opening| from_the_top(opening.board, &opening.best_first)),
        )
        .column("best_reply", "Best reply", replies)
        .column("worst_first", "Worst first move", openings.iter().map(worst))
        .column("ratio", "B ÷ A", openings.iter().map(ratio)))
}
