//! Checking a Factor Game.

mod claims;
mod grammar;
mod readings;
mod replay;

use std::rc::Rc;

use super::one_move::{self, PlayTyped};
use super::replay::{Referee, Run};
use super::script::{GivenSize, Size};
use super::verdict::{Checked, Tally};
use super::written::Written;
use crate::factor::{self, Move, Player, Position, Review, Rules};
use crate::play::FactorGame;
use crate::{Error, Result};
use grammar::{NOTATION, Verb};
use replay::Replay;

/// Checks a Factor Game on a board up to 1000. Only a board outside that limit is an error.
///
/// ```
/// use mathgames::check::{self, Verdict};
///
/// let checked = check::factor("25 15 21 22 18 20 24", 25)?;
/// assert_eq!(checked.verdict, Verdict::Finished);
/// assert!(checked.to_string().contains("A wins by 13"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn factor(text: impl AsRef<[u8]>, board: u64) -> Result<Checked<Review>> {
    Written::from_bytes(text.as_ref()).factor(Size::Exactly(board), Rules::new())?.review()
}

impl Written {
    /// Checks it as a Factor Game, under `rules` and any that it states. The result has the
    /// position after the legal moves. A board that is unknown or too large is an error, and a
    /// text of several games is unreadable.
    pub fn factor(&self, board: Size<u64>, rules: Rules) -> Result<Checked<Position>> {
        self.replay(given(board), &changed_rules(&rules)?).map(checked)
    }

    /// The same for each game, in a text of one or more.
    ///
    /// ```
    /// use mathgames::check::{Size, Verdict, Written};
    /// use mathgames::factor::Rules;
    ///
    /// let written = Written::from_text("Board: 10\nGame 1\n7 9 6 10 8\nGame 2\n7 5");
    /// let games = written.factor_games(Size::Stated, Rules::new());
    /// let verdicts = Vec::from_iter(games.iter().flatten().map(|game| game.verdict));
    /// assert_eq!(verdicts, [Verdict::Finished, Verdict::Illegal]);
    /// ```
    pub fn factor_games(&self, board: Size<u64>, rules: Rules) -> Vec<Result<Checked<Position>>> {
        let runs = match changed_rules(&rules) {
            Ok(changed) => self.replay_each(given(board), &changed),
            Err(error) => vec![Err(error)],
        };
        runs.into_iter().map(|run| run.map(checked)).collect()
    }
}

fn given(board: Size<u64>) -> GivenSize {
    GivenSize::new(board, |board| [board, 0])
}

/// Which of the notation's changed rules hold. `Replay::new` turns them back into `Rules`.
fn changed_rules(rules: &Rules) -> Result<[bool; 1]> {
    if !rules.left_off().is_empty() {
        return Err(Error::Input("a game with numbers left off cannot be checked".to_owned()));
    }
    Ok([rules.loses_turn()])
}

fn checked(run: Run<Replay>) -> Checked<Position> {
    let position = run.game.position.rewind(run.moves);
    let [a_points, b_points] = [Player::A, Player::B].map(|player| position.score(player));
    let tally = Tally::Factor { a_points, b_points, margin: position.margin() };
    let standing = format!("{}.", position.standing());
    run.checked(position, tally, standing)
}

impl Checked<Position> {
    /// Adds the quick review of the moves.
    pub fn review(&self) -> Result<Checked<Review>> {
        Ok(self.with_review(factor::review(&self.game)?))
    }

    /// Adds a review of the moves, such as [the exact one](factor::Solver::review).
    pub fn with_review(&self, review: Review) -> Checked<Review> {
        let hindsight = review.summary(None);
        self.with(review, Some(hindsight))
    }
}

/// Reads one pick as a player types it. Whether it is legal is for the position to say.
pub fn factor_move(text: &str, position: &Position) -> Result<Move> {
    let part = one_move::read::<()>(&NOTATION, text)?;
    let clause = &grammar::clauses(&part.terms).map_err(Error::Input)?[0];
    let pick = match clause.numbers[..] {
        [pick] if clause.verb <= Verb::Picks => pick,
        _ => return Err(Error::Input(NOTATION.refusal(text, "it is not one pick"))),
    };
    let mut referee = Referee::new(NOTATION.seats, Rc::default(), None);
    referee.called = part.who;
    referee.take_turn(position.turns().len())?;
    Ok(pick)
}

impl PlayTyped for FactorGame {
    fn play_typed(&mut self, text: &str) -> Result<()> {
        self.play(factor_move(text, self.position())?)
    }
}
