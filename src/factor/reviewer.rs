//! Judging a game. The work runs back from the end and keeps its tables, so each position finds
//! much of its answer there, and a review that is cut short has the later turns to show.

use super::solver::{Analysis, Width};
use super::{Greedy, LargerGain, Move, Opponent, Position, Review, Solver, book};
use crate::{Error, Result, limits};

/// What a quick review may spend on the whole game.
const QUICK_NODES: u64 = 400_000;

/// Judges a game on a board up to 1000, as far back from the end as a fixed budget allows.
/// The same game always gets the same review. [`Solver::review`] goes on to the first turn.
///
/// ```
/// use mathgames::factor::{self, Position};
///
/// let review = factor::review(&Position::new(25)?.play(23)?)?;
/// assert_eq!((review.turns[0].better, review.turns[0].cost), (Some(25), 5));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn review(game: &Position) -> Result<Review> {
    limits::PLAY_BOARD.check(game.board())?;
    Reviewer::new(&Solver::new().threads(1).node_limit(QUICK_NODES), game)?.finish()
}

impl Solver {
    /// Judges every turn of a game on a board up to 256. If the solver meets a limit or is
    /// cancelled, the turns that it had not reached are left unproved.
    ///
    /// ```
    /// use mathgames::factor::{Position, Solver};
    ///
    /// let review = Solver::new().review(&Position::new(30)?.play(29)?)?;
    /// assert_eq!(review.turns[0].to_string(), "On move 1, 25 was better than 29, by 7 points.");
    /// # Ok::<(), mathgames::Error>(())
    /// ```
    pub fn review(&self, game: &Position) -> Result<Review> {
        self.reviewer(game)?.finish()
    }

    /// [`review`](Self::review), to be done a little at a time.
    pub fn reviewer(&self, game: &Position) -> Result<Reviewer> {
        limits::SOLVE_BOARD.check(game.board())?;
        Reviewer::new(self, game)
    }
}

/// An exact review in progress, for a program that has other things to do meanwhile.
///
/// ```
/// use mathgames::factor::{Position, Solver};
///
/// let mut reviewer = Solver::new().reviewer(&Position::new(50)?.play_all(&[40, 44])?)?;
/// while reviewer.advance(10_000) {
///     println!("{} turns judged", reviewer.judged());
/// }
/// assert!(reviewer.review().turns.iter().all(|turn| turn.proved));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub struct Reviewer {
    game: Position,
    review: Review,
    /// `None` if even the last position is too large to search.
    analysis: Option<Analysis>,
    /// The margin under perfect play after each number of turns, where it is known.
    margins: Vec<Option<i64>>,
    /// The turns still to be searched, counted from 0.
    waiting: std::ops::Range<usize>,
    /// The number of turns before the analysis's first position.
    begins_after: usize,
}

impl Reviewer {
    fn new(solver: &Solver, game: &Position) -> Result<Self> {
        let turns = game.turns().len();
        let mut review = Review::unjudged(game);
        let mut margins = vec![None; turns + 1];
        let earliest = |widest: Width| {
            let fits = |played: &usize| {
                Width::of(&game.rewind(*played)).is_some_and(|width| width <= widest)
            };
            (0..turns).rev().take_while(fits).last()
        };
        let mut first = earliest(Width::TwoWords).unwrap_or(turns);
        if let Some(entry) = book::at_start(&game.rewind(0)) {
            margins[0] = Some(entry.margin);
            if let Some(turn) = review.turns.first_mut().filter(|turn| turn.pick == entry.opening) {
                (turn.proved, margins[1], first) = (true, margins[0], 1);
            }
        }
        // The turns that fit one word are judged in one word.
        let begins_after = earliest(Width::OneWord).map_or(first, |played| played.max(first));
        let analysis = (first < turns).then(|| solver.analyse(&game.rewind(begins_after)));
        let (analysis, waiting) = (analysis.transpose()?, first..turns);
        Ok(Self { game: game.clone(), review, analysis, margins, waiting, begins_after })
    }

    /// Searches about `nodes` more positions, and says whether there is more to do. There is
    /// none once every turn is judged, the solver has met a limit of its own, or a notebook's cell
    /// is interrupted.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let is_paused = matches!(self.search(nodes), Err(Error::Stopped(_)));
        is_paused && self.analysis.as_ref().is_some_and(|analysis| !analysis.has_met_a_limit())
    }

    fn search(&mut self, nodes: u64) -> Result<()> {
        let Some(mut analysis) = self.analysis.take() else { return Ok(()) };
        analysis.pause_after(nodes);
        let judged = self.waiting.clone().rev().try_for_each(|index| {
            self.judge(&mut analysis, index).map(|()| self.waiting.end = index)
        });
        self.analysis = Some(analysis);
        judged
    }

    /// How many turns have been judged.
    pub fn judged(&self) -> usize {
        self.review.turns.iter().filter(|turn| turn.proved).count()
    }

    /// How many positions have been searched.
    pub fn nodes(&self) -> u64 {
        self.analysis.as_ref().map_or(0, |analysis| analysis.bounds().nodes)
    }

    /// The review as it stands.
    pub fn review(&self) -> Review {
        let mut review = self.review.clone();
        for (index, turn) in review.turns.iter_mut().enumerate().filter(|(_, turn)| !turn.proved) {
            turn.larger_gain = larger_gain(&self.game.rewind(index), turn.pick);
        }
        review
    }

    fn finish(mut self) -> Result<Review> {
        match self.search(u64::MAX) {
            Ok(()) | Err(Error::Stopped(_)) => Ok(self.review()),
            Err(error) => Err(error),
        }
    }

    fn judge(&mut self, analysis: &mut Analysis, index: usize) -> Result<()> {
        if index < self.begins_after {
            self.begins_after = self.waiting.start;
            analysis.begin_again_at(&self.game.rewind(self.begins_after))?;
        }
        let after = self.margin(analysis, index + 1, None)?;
        // A lost turn is no pick, so the mover could not count on what followed it.
        let reached = Some(after).filter(|_| !self.review.turns[index].lost);
        let before = self.margin(analysis, index, reached)?;
        let position = self.game.rewind(index);
        let cost = (position.to_move().sign() * (before - after)).max(0).unsigned_abs();
        let better = match (cost, book::at_start(&position)) {
            (0, _) => None,
            (_, Some(entry)) => Some(entry.opening),
            _ => Some(analysis.perfect_pick(&position, before, &[])?),
        };
        let turn = &mut self.review.turns[index];
        (turn.proved, turn.cost, turn.better) = (true, cost, better);
        Ok(())
    }

    fn margin(
        &mut self,
        analysis: &mut Analysis,
        played: usize,
        reached: Option<i64>,
    ) -> Result<i64> {
        if let Some(margin) = self.margins[played] {
            return Ok(margin);
        }
        let margin = analysis.margin(&self.game.rewind(played), reached)?;
        self.margins[played] = Some(margin);
        Ok(margin)
    }
}

fn larger_gain(position: &Position, played: Move) -> Option<LargerGain> {
    let pick = Greedy.pick(position).ok()?;
    let by = position.gain(pick)? - position.gain(played).unwrap_or(0);
    (by > 0).then_some(LargerGain { pick, by: by.unsigned_abs() })
}
