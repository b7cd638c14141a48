//! Checking a game of Frogs.

mod description;
mod drawing;
mod grammar;
mod marks;
mod readings;
mod replay;
mod rows;

use super::verdict::{Checked, Played, Tally};
use super::{line::one_move, replay::Run, setting::Size, written::Written};
use crate::frogs::{self, Disc, Guide, Kind, Move, Position, Review, Rules, Step};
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
        checked(self.replay(discs.given(Into::into), &changes(rules)?)?)
    }

    /// The same for each game, in a text of one or more.
    pub fn frogs_games(
        &self,
        discs: Size<(u64, u64)>,
        rules: Rules,
    ) -> Vec<Result<Checked<Played<Position, Step>>>> {
        let runs = match changes(rules) {
            Ok(changes) => self.replay_each(discs.given(Into::into), &changes),
            Err(error) => vec![Err(error)],
        };
        runs.into_iter().map(|run| checked(run?)).collect()
    }
}

fn changes(rules: Rules) -> Result<[bool; 2]> {
    if rules.gap_count() != 1 {
        return Err(Error::Input("only a game with one gap can be checked".to_owned()));
    }
    Ok([rules.hops_any(), rules.is_forward_only()])
}

fn checked(run: Run<Replay>) -> Result<Checked<Played<Position, Step>>> {
    let (start, moves) = (run.game.start.clone(), run.game.steps[..run.moves].to_vec());
    let (green, blue, rules) = (start.green(), start.blue(), start.rules());
    let minimum = match rules.keeps_the_formula() {
        true => Some(frogs::fewest_moves(green, blue)?),
        false => Guide::with_rules(green, blue, rules)?.moves_to_go(&start),
    };
    let hops = moves.iter().filter(|step| step.kind == Kind::Hop).count() as u64;
    let (slides, is_over) = (run.moves as u64 - hops, run.game.row.is_over());
    let to_go = (run.error.is_none() && is_over).then_some(0);
    let standing = frogs::standing(hops, slides, minimum, to_go);
    Ok(run.checked(Played { start, moves }, Tally::Frogs { hops, slides, minimum }, standing))
}

impl Checked<Played<Position, Step>> {
    /// Adds the review of the moves.
    pub fn review(&self) -> Result<Checked<Review>> {
        let review = frogs::review(&self.game.start, &self.game.moves)?;
        let (to_go, hindsight) = (review.moves_to_go, review.summary());
        let mut checked = self.with(review, Some(hindsight));
        if let Tally::Frogs { hops, slides, minimum } = self.tally {
            checked.standing = frogs::standing(hops, slides, minimum, to_go);
        }
        Ok(checked)
    }
}

/// Reads one move as a player types it: a disc, or what tells it from the others that can move.
#[doc(hidden)]
pub fn frogs_move(text: &str, position: &Position) -> Result<Move> {
    let part = one_move::<marks::Marks>(&NOTATION, text)?;
    let told = match grammar::clauses(&part.terms).map_err(Error::Input)?[0] {
        Clause::Move(told) if !told.is_only_a_square() => told,
        _ => return Err(Error::Input(NOTATION.refusal(text, "it does not name a disc"))),
    };
    match told.disc.filter(|_| told.is_only_a_disc()) {
        Some((colour, number @ 1..)) => Disc::new(colour, number),
        _ => Ok(Replay::at(position.clone()).described(&told, "that")?.disc),
    }
}
