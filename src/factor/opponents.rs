//! Computer players, and a game between any two.

use super::{IllegalMove, Move, Player, Position, Solver, book, lookahead};
use crate::limits::{self, interrupt};
use crate::{Error, Result};

/// Anything that can choose a pick. A closure from `&Position` to a number is one.
///
/// ```
/// use mathgames::factor::{self, Greedy, Position};
///
/// let mut smallest = |game: &Position| game.legal_moves()[0];
/// let end = factor::play_out(&Position::new(30)?, &mut Greedy, &mut smallest)?;
/// assert!(end.margin() > 0);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub trait Opponent {
    /// Chooses a pick for the player to move.
    fn pick(&mut self, position: &Position) -> Result<Move>;
}

impl<F: FnMut(&Position) -> Move> Opponent for F {
    fn pick(&mut self, position: &Position) -> Result<Move> {
        Ok(self(position))
    }
}

impl Position {
    /// The position after `opponent` has picked, or this one if the game is over.
    pub fn reply(&self, mut opponent: impl Opponent) -> Result<Self> {
        if self.is_over() { Ok(self.clone()) } else { Ok(self.play(opponent.pick(self)?)?) }
    }
}

/// Plays from `start` to the end of the game, with `a` picking for A and `b` for B.
pub fn play_out(start: &Position, a: &mut dyn Opponent, b: &mut dyn Opponent) -> Result<Position> {
    let mut game = start.clone();
    while !game.is_over() {
        interrupt::check()?;
        let pick = match game.to_move() {
            Player::A => a.pick(&game)?,
            Player::B => b.pick(&game)?,
        };
        game = game.play(pick)?;
    }
    Ok(game)
}

/// Chooses by the seed and the game so far, so a turn that is taken back is played the same way.
fn choose(picks: &[Move], seed: u64, position: &Position) -> Result<Move> {
    let mix = |seed: u64, pick: Move| fastrand::Rng::with_seed(seed).u64(..) ^ pick;
    let seed = position.turns().iter().fold(seed, |seed, turn| mix(seed, turn.pick));
    if picks.is_empty() {
        return Err(IllegalMove::GameOver.into());
    }
    // A `u64` is drawn, not a `usize`, so that WebAssembly makes the same choice.
    Ok(picks[fastrand::Rng::with_seed(seed).u64(..picks.len() as u64) as usize])
}

/// Picks any legal number, each as likely as the next.
#[derive(Clone, Copy, Debug)]
pub struct Random {
    seed: u64,
}

impl Random {
    /// The same seed gives the same game.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }
}

impl Opponent for Random {
    fn pick(&mut self, position: &Position) -> Result<Move> {
        choose(&position.legal_moves(), self.seed, position)
    }
}

/// Takes the largest gain, and the larger pick on a tie.
#[derive(Clone, Copy, Debug)]
pub struct Greedy;

impl Opponent for Greedy {
    fn pick(&mut self, position: &Position) -> Result<Move> {
        let picks = position.legal_moves().into_iter();
        Ok(picks.max_by_key(|&pick| position.gain(pick)).ok_or(IllegalMove::GameOver)?)
    }
}

/// Plays as well as a fixed budget allows, on boards up to 1000.
///
/// Its pick is proved perfect where the budget is enough for that. Otherwise it comes from a
/// quicker search that proves nothing, or from a short look ahead while the board is too large
/// for either.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Strong {
    seed: u64,
    nodes: u64,
}

impl Strong {
    /// The seed chooses between picks that look equally good. The clock plays no part, so the
    /// same seed and budget give the same game.
    pub fn new(seed: u64) -> Self {
        Self { seed, nodes: 200_000 }
    }

    /// Searches about this many positions in a turn, at most. The default is 200,000.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// A pick, and the final margin if the pick is proved to be perfect.
    pub(super) fn think(&self, position: &Position) -> Result<(Move, Option<i64>)> {
        limits::PLAY_BOARD.check(position.board())?;
        if let Some(entry) = book::at_start(position) {
            return Ok((entry.opening, Some(entry.margin)));
        }
        match self.search(position)? {
            Some(found) => Ok(found),
            None => Ok((choose(&lookahead::favourites(position), self.seed, position)?, None)),
        }
    }

    /// `None` if the position is too large for the solver even to guess.
    fn search(&self, position: &Position) -> Result<Option<(Move, Option<i64>)>> {
        let solver = Solver::new().threads(1).node_limit(self.nodes);
        let Ok(mut analysis) = solver.analyse(position) else { return Ok(None) };
        if !self.could_guess(analysis.core_size(position)) {
            return Ok(None);
        }
        let Some(likely) = within_limits(analysis.likely_pick(position))?.flatten() else {
            return Ok(None);
        };
        // A proof takes several times the work of the guess, so do not wait for a hopeless one.
        if analysis.bounds().nodes <= self.nodes / 6
            && let Some((margin, pick)) = within_limits(analysis.best_pick(position, &[likely]))?
        {
            return Ok(Some((pick, Some(margin))));
        }
        Ok(Some((likely, None)))
    }

    /// A guess takes about 70,000 nodes with a core of 64 numbers, and twice as many for every
    /// five more. This allows for a position that is ten times easier than most.
    fn could_guess(&self, core_size: u32) -> bool {
        core_size <= 64 || self.nodes >> ((core_size - 64) / 5) >= 7000
    }
}

/// `None` if the search met a limit that it was given. Any other error is handed on.
fn within_limits<T>(answer: Result<T>) -> Result<Option<T>> {
    match answer {
        Err(Error::Stopped(_)) => Ok(None),
        answer => answer.map(Some),
    }
}

impl Opponent for Strong {
    fn pick(&mut self, position: &Position) -> Result<Move> {
        Ok(self.think(position)?.0)
    }
}

/// Never gives up a point. It refuses a board above 128, where a turn could take minutes.
#[derive(Clone, Copy, Debug)]
pub struct Perfect;

impl Opponent for Perfect {
    fn pick(&mut self, position: &Position) -> Result<Move> {
        limits::PERFECT_BOARD.check(position.board())?;
        match book::at_start(position) {
            Some(entry) => Ok(entry.opening),
            None => Ok(Solver::new().memory(256 << 20).best_pick(position, &[])?.1),
        }
    }
}
