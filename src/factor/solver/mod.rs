//! Perfect play. `docs/developing/solver.md` explains the search.
//!
//! Each file uses only those listed before it.
//!
//! | Files | Job |
//! | --- | --- |
//! | `set`, `layout` | A position as bits, and the picks as masks |
//! | `range`, `coins`, `heat`, `answers` | Bounds that take no search, with their proofs |
//! | `memory`, `table`, `shared` | What the threads remember together |
//! | `budget`, `worker` | Limits, and one thread that keeps to them |
//! | `weighing`, `search` | The two recursions |
//! | `crew`, `analysis` | All the threads on one question, and the questions that make up an answer |

mod analysis;
mod answers;
mod budget;
mod coins;
mod crew;
mod heat;
mod layout;
mod memory;
mod range;
mod search;
mod set;
mod shared;
mod table;
#[cfg(test)]
mod tests;
mod weighing;
mod worker;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;

use super::{Move, Position};
use crate::Result;
pub use crate::error::Bounds;
pub(super) use analysis::{Analysis, Width};
use budget::Settings;

/// How a game ends when both players play perfectly from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// A's final score minus B's, with the points scored so far.
    pub margin: i64,
    /// Every pick that keeps that margin for the player to move, ascending.
    pub best_moves: Vec<Move>,
    /// The perfect game from here that takes the largest pick on a tie.
    pub line: Vec<Move>,
    /// How many positions were searched. It varies from run to run with several threads.
    pub nodes: u64,
    /// Whether the rules allow a pass, which the search assumes that no one makes on purpose.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assumes_no_pass: bool,
}

/// The exact solver, for any position on boards up to 256. On boards up to 1000 it takes an
/// endgame in which at most 128 numbers of the lower half are open.
///
/// A solve that meets a limit or is cancelled returns its bounds in
/// [`Error::Stopped`](crate::Error::Stopped). No thread outlives the call.
///
/// ```
/// use mathgames::factor::{Position, Solver};
/// use std::time::Duration;
///
/// let solver = Solver::new().time_limit(Duration::from_secs(60));
/// assert_eq!(solver.margin(&Position::new(25)?.play(23)?)?, 8);
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Solver {
    settings: Settings,
}

impl Solver {
    /// A solver that uses every core and at most 1 GiB, with no other limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads.
    pub fn threads(mut self, threads: usize) -> Self {
        self.settings.threads = Some(threads);
        self
    }

    /// Keeps within this many bytes. A small position takes far less.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.settings.memory = Some(bytes);
        self
    }

    /// Stops after this long.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.settings.time_limit = Some(limit);
        self
    }

    /// Stops after about this many positions. With one thread, it always stops at the same one.
    pub fn node_limit(mut self, nodes: u64) -> Self {
        self.settings.node_limit = Some(nodes);
        self
    }

    /// Stops once `flag` is set, from any thread.
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Self {
        self.settings.cancel = Some(flag);
        self
    }

    /// Calls `progress` many times a second with the bounds so far.
    pub fn on_progress(mut self, progress: impl Fn(Bounds) + Send + Sync + 'static) -> Self {
        self.settings.progress = Some(Arc::new(progress));
        self
    }

    /// What to tell someone first, if solving this position could take minutes or more.
    ///
    /// ```
    /// use mathgames::factor::{Position, Solver};
    ///
    /// assert!(Solver::warning(&Position::new(100)?).is_none());
    /// assert!(Solver::warning(&Position::new(200)?).is_some());
    /// # Ok::<(), mathgames::Error>(())
    /// ```
    pub fn warning(position: &Position) -> Option<&'static str> {
        // From the times in docs/benchmarks.md.
        match position.factors_in_play().count() {
            ..=70 => None,
            71..=85 => Some("A position this large can take minutes to solve."),
            _ => Some("A position this large can take hours to solve, or far longer."),
        }
    }

    /// The final margin under perfect play, with the points scored so far.
    pub fn margin(&self, position: &Position) -> Result<i64> {
        Ok(self.bounds(position)?.at_least)
    }

    /// Like [`margin`](Self::margin), as two bounds that meet, with the nodes searched.
    pub fn bounds(&self, position: &Position) -> Result<Bounds> {
        let mut analysis = self.analyse(position)?;
        analysis.margin_by_bounds(position)?;
        Ok(analysis.bounds())
    }

    /// The margin, every perfect pick, and a perfect game to the end.
    pub fn solve(&self, position: &Position) -> Result<Solution> {
        let mut analysis = self.analyse(position)?;
        let margin = analysis.margin_by_bounds(position)?;
        let mut best_moves = Vec::new();
        for pick in position.legal_moves().into_iter().rev() {
            if analysis.is_perfect(position, margin, pick)? {
                best_moves.insert(0, pick);
            }
        }
        let mut line = Vec::new();
        let mut game = position.clone();
        while !game.is_over() {
            let pick = analysis.perfect_pick(&game, margin, &[])?;
            line.push(pick);
            game = game.play(pick)?;
        }
        let (nodes, assumes_no_pass) = (analysis.bounds().nodes, position.rules().loses_turn());
        Ok(Solution { margin, best_moves, line, nodes, assumes_no_pass })
    }

    /// The margin and one perfect pick: the first of `preferred` that is one, or else the largest.
    pub(crate) fn best_pick(&self, position: &Position, preferred: &[Move]) -> Result<(i64, Move)> {
        self.analyse(position)?.best_pick(position, preferred)
    }

    /// Gets ready for questions about `first` and the positions that follow from it.
    pub(super) fn analyse(&self, first: &Position) -> Result<Analysis> {
        Analysis::new(&self.settings, first)
    }
}
