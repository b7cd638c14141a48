//! Perfect play. `docs/solver.md` explains the search.

mod coins;
mod crew;
mod layout;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;

use super::{Move, Position};
use crate::{Error, Result, limits, words};
use crew::Crew;
use layout::Layout;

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
}

/// What a search has proved about the final margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bounds {
    /// A can force this margin.
    pub at_least: i64,
    /// B can hold A to this margin.
    pub at_most: i64,
    /// How many positions have been searched.
    pub nodes: u64,
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (words::number(self.at_least), words::number(self.at_most));
        write!(f, "the margin is at least {low} and at most {high}")
    }
}

/// The exact solver, for any position on boards up to 128. On boards up to 1000 it takes an
/// endgame in which at most 64 numbers of the lower half are open.
///
/// A solve that meets a limit or is cancelled returns [`Error::Stopped`] with its bounds.
/// No thread outlives the call.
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
        Ok(self.settle(position)?.crew.bounds())
    }

    /// The margin, every perfect pick, and a perfect game to the end.
    pub fn solve(&self, position: &Position) -> Result<Solution> {
        let settled = self.settle(position)?;
        let mut best_moves = settled.perfect_picks(position, None).collect::<Result<Vec<_>>>()?;
        best_moves.reverse();
        let mut line = Vec::new();
        let mut game = position.clone();
        while let Some(pick) = settled.perfect_picks(&game, None).next().transpose()? {
            line.push(pick);
            game = game.play(pick)?;
        }
        Ok(Solution {
            margin: settled.margin,
            best_moves,
            line,
            nodes: settled.crew.bounds().nodes,
        })
    }

    /// The margin and one perfect pick: `preferred` if that is one, and otherwise the largest.
    pub(crate) fn best_pick(
        &self,
        position: &Position,
        preferred: Option<Move>,
    ) -> Result<(i64, Move)> {
        let settled = self.settle(position)?;
        let pick = settled.perfect_picks(position, preferred).next();
        Ok((settled.margin, pick.ok_or(super::IllegalMove::GameOver)??))
    }

    /// Closes in on the margin with a series of yes-or-no searches.
    fn settle(&self, position: &Position) -> Result<Settled<'_>> {
        let board = position.board();
        let layout = Layout::new(position).filter(|_| board <= limits::PLAY_BOARD.max());
        let Some(layout) = layout else {
            let limit = limits::SOLVE_BOARD;
            let cause =
                format!("perfect play needs a board from {limit}, and {board} is too large");
            return Err(Error::Input(cause));
        };
        let open = layout.open(position);
        let most = layout.largest_lead(open);
        let crew = Crew::new(self, layout, open)?;

        let margin = |lead: i32| position.margin() + position.to_move().sign() * i64::from(lead);
        let (mut lower, mut upper) = (-most, most);
        // The first pick is worth about the board, and the mover keeps about half of that.
        let best_gain = crew.layout.picks(open).map(|(_, pick)| pick.gain).max().unwrap_or(0);
        let guess = best_gain * 11 / 20;
        // Targets far from the truth are quick, and give a stopped solve two real bounds.
        let mut far = [guess - best_gain / 2, guess + best_gain / 2, guess].into_iter();
        let mut lead = guess;
        loop {
            crew.prove(margin(lower), margin(upper));
            if lower == upper {
                return Ok(Settled { crew, margin: margin(lower) });
            }
            let target = far.next().unwrap_or(lead).clamp(lower + 1, upper);
            lead = crew.lead(open, target)?;
            *(if lead >= target { &mut lower } else { &mut upper }) = lead;
        }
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

/// A position whose margin is known, with the table that proved it.
struct Settled<'a> {
    crew: Crew<'a>,
    margin: i64,
}

impl Settled<'_> {
    /// The picks that keep the margin, in a position reached by perfect play: `preferred` first,
    /// then from the largest. Each is searched only when it is asked for.
    fn perfect_picks(
        &self,
        position: &Position,
        preferred: Option<Move>,
    ) -> impl Iterator<Item = Result<Move>> + use<'_> {
        let open = self.crew.layout.open(position);
        let lead = (position.to_move().sign() * (self.margin - position.margin())) as i32;
        let mut picks: Vec<_> = self.crew.layout.picks(open).collect();
        picks.sort_by_key(|&(number, _)| Some(number) != preferred);
        picks.into_iter().filter_map(move |(number, pick)| {
            // The pick is perfect unless the opponent can then force more than this.
            let allowed = pick.gain - lead;
            let answer = self.crew.lead(open & !pick.circles, allowed + 1);
            answer.map(|answer| (answer <= allowed).then_some(number)).transpose()
        })
    }
}
