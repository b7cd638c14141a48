//! Perfect play. `docs/solver.md` explains the search.

mod analysis;
mod coins;
mod crew;
mod heat;
mod layout;
mod memory;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod weighing;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;

use super::{Move, Position};
pub use crate::error::Bounds;
use crate::{Result, limits};
pub(super) use analysis::Analysis;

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

/// The exact solver, for any position on boards up to 128. On boards up to 1000 it takes an
/// endgame in which at most 64 numbers of the lower half are open.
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
    threads: Option<usize>,
    memory: Option<u64>,
    time_limit: Option<Duration>,
    node_limit: Option<u64>,
    cancel: Option<Arc<AtomicBool>>,
    progress: Option<Arc<dyn Fn(Bounds) + Send + Sync>>,
}

impl Solver {
    /// A solver that uses every core and at most 1 GiB, with no other limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Keeps within this many bytes. A small position takes far less.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Stops after this long.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Stops after about this many positions. With one thread, it always stops at the same one.
    pub fn node_limit(self, nodes: u64) -> Self {
        Self { node_limit: Some(nodes), ..self }
    }

    /// Stops once `flag` is set, from any thread.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `progress` many times a second with the bounds so far.
    pub fn on_progress(self, progress: impl Fn(Bounds) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    /// The final margin under perfect play, with the points scored so far.
    pub fn margin(&self, position: &Position) -> Result<i64> {
        Ok(self.bounds(position)?.at_least)
    }

    /// Like [`margin`](Self::margin), as two bounds that meet, with the nodes searched.
    pub fn bounds(&self, position: &Position) -> Result<Bounds> {
        let mut analysis = Analysis::new(self, position)?;
        analysis.margin_by_bounds(position)?;
        Ok(analysis.bounds())
    }

    /// The margin, every perfect pick, and a perfect game to the end.
    pub fn solve(&self, position: &Position) -> Result<Solution> {
        let mut analysis = Analysis::new(self, position)?;
        let margin = analysis.margin_by_bounds(position)?;
        let mut best_moves =
            analysis.perfect_picks(position, margin, None).collect::<Result<Vec<_>>>()?;
        best_moves.reverse();
        let mut line = Vec::new();
        let mut game = position.clone();
        while let Some(pick) = analysis.perfect_picks(&game, margin, None).next().transpose()? {
            line.push(pick);
            game = game.play(pick)?;
        }
        let (nodes, assumes_no_pass) = (analysis.bounds().nodes, position.rules().loses_turn());
        Ok(Solution { margin, best_moves, line, nodes, assumes_no_pass })
    }

    /// The margin and one perfect pick: `preferred` if that is one, and otherwise the largest.
    pub(crate) fn best_pick(
        &self,
        position: &Position,
        preferred: Option<Move>,
    ) -> Result<(i64, Move)> {
        Analysis::new(self, position)?.best_pick(position, preferred)
    }

    fn thread_count(&self) -> Result<usize> {
        match self.threads {
            Some(threads) => Ok(limits::THREADS.check(threads as u64)? as usize),
            None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
        }
    }

    /// Leaves some of the memory for the program itself and the threads' stacks.
    fn table_memory(&self) -> u64 {
        let memory = self.memory.unwrap_or(1 << 30);
        memory - (memory / 2).min(8 << 20)
    }
}
