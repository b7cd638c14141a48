//! Checking a game of Frogs.

mod description;
mod drawn;
mod grammar;
mod marks;
mod pieces;
mod readings;
mod replay;
mod rows;
mod view;

use super::one_move::{self, PlayTyped};
use super::replay::Run;
use super::script::{GivenSize, Size};
use super::verdict::{Checked, Played, Tally};
use super::written::Written;
use crate::frogs::{self, Disc, Guide, Kind, Move, Position, Review, Rules, Step};
use crate::play::FrogsGame;
use crate::{Error, Result};
use grammar::{Clause, NOTATION};
use replay::Replay;

/// Checks a game of Frogs with up to 100 discs of each colour. Only more than that is an error.
///
/// ```
/// use mathgames::check;
///
/// let checked = check::frogs("1. A slides right\n2. B slides left", 1, 1)?;
/// assert_eq!(checked.first_error.and_then(|error| error.step), Some(2));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn frogs(text: impl AsRef<[u8]>, green: u64, blue: u64) -> Result<Checked<Review>> {
    Written::from_bytes(text.as_ref()).frogs(Size::Exactly((green, blue)), Rules::new())?.review()
}

impl Written {
    /// Checks it as a game of Frogs with so many greens and blues, under `rules` and any that it
    /// states. Sizes that are unknown or too large are an error, and a text of several games is
    /// unreadable.
    pub fn frogs(
        &self,
        discs: Size<(u64, u64)>,
        rules: Rules,
    ) -> Result<Checked<Played<Position, Step>>> {
        checked(self.replay(GivenSize::new(discs, Into::into), &changed_rules(rules)?)?)
    }

    /// The same for each game, in a text of one or more.
    pub fn frogs_games(
        &self,
        discs: Size<(u64, u64)>,
        rules: Rules,
    ) -> Vec<Result<Checked<Played<Position, Step>>>> {
        let runs = match changed_rules(rules) {
            Ok(changed) => self.replay_each(GivenSize::new(discs, Into::into), &changed),
            Err(error) => vec![Err(error)],
        };
        runs.into_iter().map(|run| checked(run?)).collect()
    }
}

/// Which of the notation's changed rules hold. `Replay::new` turns them back into `Rules`.
fn changed_rules(rules: Rules) -> Result<[bool; 2]> {
    if rules.gap_count() != 1 {
        return Err(Error::Input("only a game with one gap can be checked".to_owned()));
    }
    Ok([rules.hops_any(), rules.is_forward_only()])
}

fn checked(run: Run<Replay>) -> Result<Checked<Played<Position, Step>>> {
    let start = run.game.start.clone();
    let moves = run.game.steps[..run.moves].to_vec();
    let minimum = if start.rules().keeps_the_formula() {
        Some(frogs::fewest_moves(start.green(), start.blue())?)
    } else {
        Guide::with_rules(start.green(), start.blue(), start.rules())?.moves_to_go(&start)
    };
    let hops = moves.iter().filter(|step| step.kind == Kind::Hop).count() as u64;
    let slides = moves.len() as u64 - hops;
    let is_solved = run.error.is_none() && run.game.row.is_over();
    let to_go = is_solved.then_some(0);
    let standing = frogs::standing(hops, slides, minimum, to_go);
    Ok(run.checked(Played { start, moves }, Tally::Frogs { hops, slides, minimum }, standing))
}

impl Checked<Played<Position, Step>> {
    /// Adds the review of the moves.
    pub fn review(&self) -> Result<Checked<Review>> {
        let review = frogs::review(&self.game.start, &self.game.moves)?;
        let to_go = review.moves_to_go;
        let hindsight = review.summary();
        let mut checked = self.with(review, Some(hindsight));
        if let Tally::Frogs { hops, slides, minimum } = self.tally {
            checked.standing = frogs::standing(hops, slides, minimum, to_go);
        }
        Ok(checked)
    }
}

/// Reads one move as a player types it: a disc, or what tells it from the others that can move.
pub fn frogs_move(text: &str, position: &Position) -> Result<Move> {
    let part = one_move::read::<marks::Marks>(&NOTATION, text)?;
    let told = match grammar::clauses(&part.terms).map_err(Error::Input)?[0] {
        Clause::Move(told) if !told.is_only_a_square() => told,
        _ => return Err(Error::Input(NOTATION.refusal(text, "it does not name a disc"))),
    };
    match told.disc {
        Some(disc) if disc.is_numbered() && told.is_only_a_disc() => {
            Disc::new(disc.colour, disc.number)
        }
        _ => Ok(Replay::at(position.clone()).described(&told, "that")?.disc),
    }
}

impl PlayTyped for FrogsGame {
    fn play_typed(&mut self, text: &str) -> Result<()> {
        self.refuse_if_over()?;
        self.play(frogs_move(text, self.row())?)
    }
}
