//! Checking a game of Puppies and Kittens.

mod amounts;
mod clause;
mod from_str;
mod grammar;
mod readings;
mod replay;
mod shorthand;
mod vocabulary;

use super::one_move::{self, PlayTyped};
use super::replay::Run;
use super::script::{GivenSize, Size};
use super::verdict::{Checked, Played, Tally};
use super::written::Written;
use crate::play::WythoffGame;
use crate::wythoff::{self, Move, Position, Review};
use crate::{Error, Result};
use clause::Verb;
use grammar::NOTATION;
use replay::Replay;

/// Checks a game of Puppies and Kittens. Only a pile over 10^18 is an error.
///
/// ```
/// use mathgames::check::{self, Verdict};
///
/// let checked = check::wythoff("Take 3 of each\nTake two puppies", 7, 10)?;
/// assert_eq!(checked.verdict, Verdict::Unfinished);
/// assert!(checked.game.turns[0].oasis);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn wythoff(text: impl AsRef<[u8]>, kittens: u64, puppies: u64) -> Result<Checked<Review>> {
    Written::from_bytes(text.as_ref()).wythoff(Size::Exactly((kittens, puppies)))?.review()
}

impl Written {
    /// Checks it as a game from so many kittens and puppies. Piles that are unknown or too large
    /// are an error, and a text of several games is unreadable.
    pub fn wythoff(&self, piles: Size<(u64, u64)>) -> Result<Checked<Played<Position, Move>>> {
        checked(self.replay(GivenSize::new(piles, Into::into), &[])?)
    }

    /// The same for each game, in a text of one or more.
    pub fn wythoff_games(
        &self,
        piles: Size<(u64, u64)>,
    ) -> Vec<Result<Checked<Played<Position, Move>>>> {
        let runs = self.replay_each(GivenSize::new(piles, Into::into), &[]);
        runs.into_iter().map(|run| checked(run?)).collect()
    }
}

fn checked(run: Run<Replay>) -> Result<Checked<Played<Position, Move>>> {
    let start = run.game.start;
    let moves = run.game.takes[..run.moves].to_vec();
    let left = moves.iter().try_fold(start, |piles, &take| piles.play(take))?;
    let (last_player, next_player) = if moves.len() % 2 == 1 { (1, 2) } else { (2, 1) };
    let winner = (left.is_over() && !moves.is_empty()).then_some(last_player);
    let standing = match winner {
        Some(player) => format!("Player {player} wins."),
        None if left.is_over() => "There was no animal to take.".to_owned(),
        None => format!("Player {next_player} is to move, with {left}."),
    };
    Ok(run.checked(Played { start, moves }, Tally::Wythoff { left, winner }, standing))
}

impl Checked<Played<Position, Move>> {
    /// Adds the review of the moves.
    pub fn review(&self) -> Result<Checked<Review>> {
        let review = wythoff::review(self.game.start, &self.game.moves)?;
        let hindsight = review.summary(None);
        Ok(self.with(review, Some(hindsight)))
    }
}

/// Reads one move as a player types it. The piles are needed for "all the kittens".
pub fn wythoff_move(text: &str, piles: Position) -> Result<Move> {
    let part = one_move::read::<shorthand::Shorthand>(&NOTATION, text)?;
    let clause = grammar::clauses(&part.terms).map_err(Error::Input)?[0];
    let replay = Replay::at(Position::new(piles.kittens(), piles.puppies())?);
    match clause.verb {
        Verb::None | Verb::Takes if !clause.is_bare => Ok(clause.amounts(piles)),
        Verb::Leaves if !clause.is_bare => Ok(replay.leading_to(&clause)?),
        _ => Err(Error::Input(NOTATION.refusal(text, "it does not say which pile"))),
    }
}

impl PlayTyped for WythoffGame {
    fn play_typed(&mut self, text: &str) -> Result<()> {
        self.play(wythoff_move(text, self.piles())?)
    }
}
