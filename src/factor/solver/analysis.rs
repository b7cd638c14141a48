//! Questions about the positions of one game, all answered from the same tables.

use super::budget::{Budget, Settings};
use super::crew::{Crew, Search};
use super::range::Range;
use super::set::Set;
use super::shared::Aim;
use crate::error::Bounds;
use crate::factor::{IllegalMove, Move, Position};
use crate::{Error, Result, limits};

/// How many words a position takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(in crate::factor) enum Width {
    OneWord,
    TwoWords,
}

impl Width {
    /// The least that holds `position`, or `None` if it is too large to search.
    pub fn of(position: &Position) -> Option<Self> {
        limits::PLAY_BOARD.check(position.board()).ok()?;
        match position.factors_in_play().count() {
            in_play if in_play <= u64::CAPACITY => Some(Self::OneWord),
            in_play if in_play <= u128::CAPACITY => Some(Self::TwoWords),
            _ => None,
        }
    }
}

/// Every position that is asked about must be the first one, or follow from it.
/// A question that was stopped can be asked again, and finds its earlier work in the tables.
pub(in crate::factor) struct Analysis {
    budget: Budget,
    search: Box<dyn Search>,
}

impl Analysis {
    pub(super) fn new(settings: &Settings, first: &Position) -> Result<Self> {
        let budget = Budget::new(settings);
        Ok(Self { search: narrowest_search(&budget, first)?, budget })
    }

    /// Takes a new first position and empty tables. What was spent stays spent.
    pub fn begin_again_at(&mut self, first: &Position) -> Result<()> {
        self.search = narrowest_search(&self.budget, first)?;
        Ok(())
    }

    /// Stops any question after about this many more nodes.
    pub fn pause_after(&mut self, nodes: u64) {
        // Steps must outgrow what a full table forgets, or each would only repeat the last.
        let so_far = self.budget.nodes();
        self.budget.pause_at = so_far.saturating_add(nodes.max(so_far / 64).max(1));
    }

    pub fn has_met_a_limit(&self) -> bool {
        self.budget.has_met_a_limit()
    }

    /// How many of the position's numbers share a pick with another. The work grows with these.
    pub fn core_size(&self, position: &Position) -> u32 {
        self.search.core_size(position)
    }

    /// What is proved of the latest position whose margin was asked for.
    pub fn bounds(&self) -> Bounds {
        self.budget.bounds()
    }

    /// The final margin under perfect play.
    /// `reached` is a margin that the mover is known to be able to force.
    pub fn margin(&mut self, position: &Position, reached: Option<i64>) -> Result<i64> {
        let mut known = widest(position);
        known.lower = reached.map_or(known.lower, |margin| lead_for(position, margin));
        self.record(position, known);
        let guess = self.close_in(Aim::Guess, position, known, &[])?;
        Ok(margin_for(position, self.close_in(Aim::Prove, position, known, &[guess])?))
    }

    /// The same, for someone who may stop it. Two targets far from the truth come first: they add
    /// little to the work, and give two real bounds before the end.
    pub fn margin_by_bounds(&mut self, position: &Position) -> Result<i64> {
        let known = widest(position);
        self.record(position, known);
        let guess = self.close_in(Aim::Guess, position, known, &[])?;
        let far = position.board() as i32 / 2;
        let targets = [guess - far, guess + far, guess];
        Ok(margin_for(position, self.close_in(Aim::Prove, position, known, &targets)?))
    }

    /// Whether `pick` keeps `margin`, which is the position's.
    pub fn is_perfect(&mut self, position: &Position, margin: i64, pick: Move) -> Result<bool> {
        self.keeps(Aim::Prove, position, lead_for(position, margin), pick)
    }

    /// A pick that keeps `margin`, which is the position's: the first of `preferred` that does,
    /// and otherwise the largest.
    pub fn perfect_pick(
        &mut self,
        position: &Position,
        margin: i64,
        preferred: &[Move],
    ) -> Result<Move> {
        let pick =
            self.first_to_keep(Aim::Prove, position, lead_for(position, margin), preferred)?;
        Ok(pick.ok_or(IllegalMove::GameOver)?)
    }

    /// The margin, and its [`perfect_pick`](Self::perfect_pick).
    pub fn best_pick(&mut self, position: &Position, preferred: &[Move]) -> Result<(i64, Move)> {
        let margin = self.margin(position, None)?;
        Ok((margin, self.perfect_pick(position, margin, preferred)?))
    }

    /// A pick that is very likely perfect, for a small part of the work of a proof.
    pub fn likely_pick(&mut self, position: &Position) -> Result<Option<Move>> {
        let lead = self.close_in(Aim::Guess, position, widest(position), &[])?;
        self.first_to_keep(Aim::Guess, position, lead, &[])
    }

    /// Narrows what is `known` of the lead to one number, by a series of yes-or-no searches.
    /// After the first `targets`, each is the answer to the one before.
    fn close_in(
        &mut self,
        aim: Aim,
        position: &Position,
        mut known: Range,
        targets: &[i32],
    ) -> Result<i32> {
        // The mover usually keeps about half of the first gain.
        let gains = position.legal_moves().into_iter().filter_map(|pick| position.gain(pick));
        let mut lead = gains.max().unwrap_or(0) as i32 / 2;
        let mut targets = targets.iter().copied();
        while known.lower < known.upper {
            let target = targets.next().unwrap_or(lead).clamp(known.lower + 1, known.upper);
            lead = self.search.lead(&self.budget, aim, position, target)?;
            if lead >= target {
                known.lower = lead;
            } else {
                known.upper = lead;
            }
            if aim == Aim::Prove {
                self.record(position, known);
            }
        }
        Ok(known.lower)
    }

    fn first_to_keep(
        &mut self,
        aim: Aim,
        position: &Position,
        lead: i32,
        preferred: &[Move],
    ) -> Result<Option<Move>> {
        for &pick in preferred.iter().chain(position.legal_moves().iter().rev()) {
            if self.keeps(aim, position, lead, pick)? {
                return Ok(Some(pick));
            }
        }
        Ok(None)
    }

    fn keeps(&mut self, aim: Aim, position: &Position, lead: i32, pick: Move) -> Result<bool> {
        let Some(gain) = position.gain(pick) else { return Ok(false) };
        // The pick keeps the lead unless the opponent can then force more than this.
        let allowed = gain as i32 - lead;
        Ok(self.search.lead(&self.budget, aim, &position.play(pick)?, allowed + 1)? <= allowed)
    }

    fn record(&mut self, position: &Position, proved: Range) {
        self.budget.margin =
            (margin_for(position, proved.lower), margin_for(position, proved.upper));
    }
}

fn narrowest_search(budget: &Budget, first: &Position) -> Result<Box<dyn Search>> {
    match Width::of(first) {
        Some(Width::OneWord) => Ok(Box::new(Crew::<u64>::new(budget, first)?)),
        Some(Width::TwoWords) => Ok(Box::new(Crew::<u128>::new(budget, first)?)),
        None => {
            let (limit, board) = (limits::SOLVE_BOARD, first.board());
            Err(Error::Input(format!(
                "perfect play needs a board from {limit}, and {board} is too large"
            )))
        }
    }
}

/// No lead can be larger. Each pick takes a number out of play, so a player makes at most half as
/// many picks as there are such numbers, and is given at most all of them.
pub(super) fn widest(position: &Position) -> Range {
    let picks = position.factors_in_play().count().div_ceil(2) as u64;
    let most = (picks * position.board() + position.factors_in_play().sum::<u64>()) as i32;
    Range { lower: -most, upper: most }
}

/// The final margin, if the mover leads by `lead` from here on.
fn margin_for(position: &Position, lead: i32) -> i64 {
    position.margin() + position.to_move().sign() * i64::from(lead)
}

/// The lead from here on that ends the game at `margin`.
fn lead_for(position: &Position, margin: i64) -> i32 {
    (position.to_move().sign() * (margin - position.margin())) as i32
}
