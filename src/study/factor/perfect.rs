//! Who wins with perfect play, and is the largest prime the way to do it?

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::floor;
use crate::divisors::largest_prime;
use crate::exhibit::style::{self, BLUE, GREEN, GREY, INK, RED};
use crate::exhibit::{Chart, Figure, Marker, Note, Plot, Table};
use crate::factor::book::{self, Entry};
use crate::factor::{self, Greedy, Position, Solver};
use crate::text::words::{self, number};
use crate::{Result, limits};

/// Every first move on one board, judged by how the game ends.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PerfectPlay {
    /// The largest number on the board.
    pub board: u64,
    /// The margin under perfect play.
    pub margin: i64,
    /// A perfect game.
    pub line: Vec<u64>,
    /// The first move of that game, and the largest prime.
    perfect: Start,
    prime: Start,
    /// The margins after those two, added.
    both: i64,
    /// What the first player makes once only the 1 has gone.
    without_one: i64,
    /// How the game ends if both players are greedy.
    greedy_standing: String,
    #[serde(skip)]
    starts: Vec<Start>,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Start {
    pick: u64,
    gain: i64,
    /// B's greediest answer, and its gain.
    reply: Option<u64>,
    reply_gain: Option<i64>,
    margin: i64,
}

/// Solves the game after every first move. That takes a moment up to 60, and minutes at 100.
///
/// ```
/// let perfect = mathgames::study::factor::perfect_play(25)?;
/// assert_eq!((perfect.margin, perfect.line[0]), (13, 25));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn perfect_play(board: u64) -> Result<PerfectPlay> {
    let start = Position::new(limits::PERFECT_BOARD.check(board)?)?;
    let solver = Solver::new();
    let judge = |pick: u64| -> Result<Start> {
        let after = start.play(pick)?;
        let answered = after.reply(Greedy)?;
        let reply = answered.turns().get(1);
        let (gain, margin) = (after.margin(), solver.margin(&after)?);
        Ok(Start {
            pick,
            gain,
            reply: reply.map(|turn| turn.pick),
            reply_gain: reply.map(factor::Turn::gain),
            margin,
        })
    };
    let starts: Vec<Start> = (2..=board).map(judge).collect::<Result<_>>()?;
    let solution = solver.solve(&start)?;
    let [perfect, prime] =
        [solution.line[0], largest_prime(board).unwrap_or(2)].map(|pick| starts[pick as usize - 2]);
    Ok(PerfectPlay {
        board,
        margin: solution.margin,
        perfect,
        prime,
        without_one: prime.gain - prime.margin,
        both: perfect.margin + prime.margin,
        greedy_standing: factor::play_out(&start, &mut Greedy, &mut Greedy)?.standing(),
        line: solution.line,
        starts,
    })
}

impl PerfectPlay {
    /// The six first moves that end best for A.
    pub fn table(&self) -> Table {
        let mut starts = self.starts.clone();
        starts.sort_by_key(|start| Reverse((start.margin, start.pick)));
        starts.truncate(6);
        let caption = format!(
            "The first moves that end best for A on the board of {}, with perfect play after them.",
            self.board
        );
        Table::new(format!("factor-perfect-{}", self.board), caption)
            .column("pick", "A picks", starts.iter().map(|start| start.pick))
            .column("gain", "Gain", starts.iter().map(|start| start.gain))
            .signed()
            .column(
                "reply_gain",
                "B’s largest gain next",
                starts.iter().map(|start| start.reply_gain),
            )
            .signed()
            .column("margin", "Final margin", starts.iter().map(|start| start.margin))
            .signed()
    }

    /// The gain of each first move beside the margin that it leads to.
    pub fn chart(&self) -> Figure {
        let board = self.board;
        let points = |height: fn(&Start) -> i64| {
            self.starts.iter().map(move |start| (start.pick as f64, height(start) as f64))
        };
        let surprise = self.prime.margin < self.margin;
        let title = if surprise {
            "The largest gain is not the largest win"
        } else {
            "One turn against the whole game"
        };
        let mut chart = Chart::new(title, "The number that A picks first", "Points in A’s favour")
            .height(340.0)
            .series(
                "gain on the first turn",
                Plot::Bars,
                style::tint(GREY, 0.35),
                points(|start| start.gain),
            )
            .series(
                "final margin with perfect play",
                Plot::Scatter(Marker::Dot),
                BLUE,
                points(|start| start.margin),
            );
        let mut findings = Vec::new();
        for start in surprise.then_some(self.prime).into_iter().chain([self.perfect]) {
            let Start { pick, gain, margin, .. } = start;
            chart = chart.series("", Plot::Points(Marker::Ring, 10.0), INK, [(pick, margin)]);
            chart = chart.note(format!("{pick} wins by {margin}"), (pick, margin), Note::Margin);
            findings.push(format!("{pick} gains {gain} and wins by {margin}"));
        }
        chart
            .figure(
                format!("factor-perfect-{board}"),
                format!("Each first move on the board of {board}. Opening with {}.", findings.join(", but ")),
                format!(
                    "Bars show the gain of each first move, and dots the final margin. The tallest bar is at {}, and the highest dot at {}.",
                    self.prime.pick, self.perfect.pick
                ),
            )
    }
}

impl fmt::Display for PerfectPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (margin, line) = (number(self.margin), words::commas(&self.line));
        write!(
            f,
            "On the board of {} the margin with perfect play is {margin}: {line}. ",
            self.board
        )?;
        write!(
            f,
            "After the largest prime, {}, it is {}.",
            self.prime.pick,
            number(self.prime.margin)
        )
    }
}

/// What the book of solved boards shows.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Book {
    /// The boards on which the largest prime is not a perfect opening.
    pub prime_fails: Vec<u64>,
    /// The boards on which A cannot force a win, because perfect play is a tie.
    pub drawn: Vec<u64>,
    /// The boards on which B can force a win.
    pub lost: Vec<u64>,
    last: u64,
    /// The perfect openings that the book gives for those boards, each once.
    better_openings: Vec<u64>,
    /// The boards on which A wins by no more than the theorem promises.
    on_the_floor: Vec<u64>,
    /// `prime_fails`, with runs written as "25 to 28".
    prime_fails_runs: Vec<String>,
    #[serde(skip)]
    entries: Vec<Entry>,
}

fn prime_is_perfect(entry: &Entry) -> bool {
    Some(entry.opening) == largest_prime(entry.board)
}

/// Reads the book. Nothing is searched, so this is quick.
///
/// ```
/// let book = mathgames::study::factor::book();
/// assert!(book.lost.is_empty() && book.prime_fails.contains(&25));
/// ```
pub fn book() -> Book {
    let entries = book::entries();
    let boards = |wanted: fn(&Entry) -> bool| -> Vec<u64> {
        entries.iter().filter(|entry| wanted(entry)).map(|entry| entry.board).collect()
    };
    let prime_fails = boards(|entry| !prime_is_perfect(entry));
    let run = |run: &[u64]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u64::to_string).collect(),
    };
    let better = entries.iter().filter(|entry| !prime_is_perfect(entry));
    Book {
        better_openings: Vec::from_iter(BTreeSet::from_iter(better.map(|entry| entry.opening))),
        on_the_floor: boards(|entry| entry.margin == floor(entry.board).floor),
        prime_fails_runs: prime_fails.chunk_by(|a, b| a + 1 == *b).flat_map(run).collect(),
        prime_fails,
        drawn: boards(|entry| entry.margin == 0),
        lost: boards(|entry| entry.margin < 0),
        last: entries.last().map_or(0, |entry| entry.board),
        entries,
    }
}

impl Book {
    /// Every solved board. The columns are `board`, `margin`, `opening` and `largest_prime`.
    pub fn table(&self) -> Table {
        let entries = || self.entries.iter();
        Table::new("factor-book", "The result of perfect play on every solved board.")
            .column("board", "Board", entries().map(|entry| entry.board))
            .column("margin", "Margin", entries().map(|entry| entry.margin))
            .signed()
            .column("opening", "A perfect opening", entries().map(|entry| entry.opening))
            .column(
                "largest_prime",
                "Largest prime",
                entries().map(|entry| largest_prime(entry.board)),
            )
    }

    /// The margin on every solved board, above the floor that is proved for all boards.
    pub fn chart(&self) -> Figure {
        let points = |wanted: fn(&Entry) -> bool| {
            self.entries
                .iter()
                .filter(move |entry| wanted(entry))
                .map(|entry| (entry.board as f64, entry.margin as f64))
        };
        let steps = self.entries.iter().flat_map(|entry| {
            [-0.5, 0.5].map(|side| (entry.board as f64 + side, floor(entry.board).floor))
        });
        let late = self.last * 3 / 4;
        Chart::new("A wins on every board", "Size of the board", "A’s margin with perfect play")
            .height(380.0)
            .series("", Plot::Line { dashed: false }, GREEN, steps)
            .series("the largest prime, p, is a perfect opening", Plot::Points(Marker::Dot, 2.6), BLUE, points(prime_is_perfect))
            .series("it is not, but a prime’s square is", Plot::Points(Marker::Triangle, 3.8), RED, points(|entry| !prime_is_perfect(entry)))
            .note("the proved floor", (late, floor(late).floor), Note::Beside)
            .figure(
                "factor-book",
                format!(
                    "The margin on every board from 2 to {}. None lies below the green floor, which is (p − 2)/2 rounded up, where p is the largest prime on the board.",
                    self.last
                ),
                format!("Chart of the margin against the size of the board. It rises unevenly, on or above a staircase. {self}"),
            )
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (solved, fails) = (self.entries.len(), self.prime_fails.len());
        let won = solved - self.drawn.len() - self.lost.len();
        write!(f, "Of the {solved} boards up to {}, A wins {won}. ", self.last)?;
        write!(f, "On {fails} of the boards the largest prime is not a perfect opening.")
    }
}
