//! Testing the numbers that stand beside a pick: its factors, their sum, or some points.

use std::ops::Range;

use super::grammar::Verb;
use crate::check::replay::Points;
use crate::check::verdict::Fault;
use crate::factor::{Player, Position, Turn};
use crate::text::words;

/// The days from 2000 to 2099, as a spreadsheet counts them.
const DAYS: Range<u64> = 36_526..73_051;

/// What may be claimed of the last turn.
#[derive(Clone, Default)]
pub struct Claims {
    turn: Option<Turn>,
    pub points: [Points; 2],
    /// Whether its factors are still to be given, or their sum.
    pub are_owed: bool,
    /// How the writer gives the factors, once that has shown.
    habit: Option<Habit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    Lists,
    Adds,
}

impl Claims {
    /// Moves on to the last turn of this position.
    pub fn follow(&mut self, position: &Position) {
        let turns = position.turns();
        self.points = [Player::A, Player::B].map(|player| {
            let of_the_last =
                |count| turns.iter().rev().take(count).map(|turn| turn.points_of(player)).sum();
            Points {
                score: of_the_last(turns.len()),
                of_the_turn: of_the_last(1),
                of_the_round: of_the_last(2),
            }
        });
        self.turn = turns.last().cloned();
        self.are_owed = turns.last().is_some_and(|turn| !turn.is_lost());
    }

    /// Whether a number is a proper factor of the pick, open or not.
    pub fn divides_the_pick(&self, number: u64) -> bool {
        self.turn
            .as_ref()
            .is_some_and(|turn| number < turn.pick && turn.pick.is_multiple_of(number))
    }

    /// Whether `next` goes on with a list of factors that is not whole yet, as in `1-5`.
    pub fn goes_on(&self, said: &[u64], next: u64) -> bool {
        let Some(Turn { factors, .. }) = &self.turn else { return false };
        self.are_owed
            && factors.contains(&next)
            && !said.contains(&next)
            && said.iter().all(|number| factors.contains(number))
    }

    pub fn are_someones_points(&self, number: u64) -> bool {
        self.points.iter().any(|points| points.include(number))
    }

    /// Tests some numbers, which may be said to be the picker's. Wrong points only earn a note.
    pub fn check(
        &mut self,
        verb: Verb,
        said: &[u64],
        are_the_pickers: bool,
    ) -> Result<Option<String>, Fault> {
        let Some(turn) = &self.turn else {
            return match verb {
                Verb::Points => Ok(None),
                _ => Err(Fault::Unreadable("factors come before any pick".to_owned())),
            };
        };
        let said = if said == [0] { &[] } else { said };
        let is_the_list = said.len() == turn.factors.len() && missed(turn, said).is_empty();
        let is_the_sum =
            said == [turn.factors.iter().sum()] && !(verb == Verb::Points && said == [turn.pick]);
        // With nothing to part it from the pick, a sum might be another pick.
        let is_parted = verb >= Verb::Beside || !self.are_owed;

        if (is_the_list || (is_the_sum && is_parted)) && !are_the_pickers {
            // A lone factor is its own sum, and shows no habit.
            if is_the_list != is_the_sum {
                self.habit.get_or_insert(if is_the_list { Habit::Lists } else { Habit::Adds });
            }
            self.are_owed = false;
            return Ok(None);
        }
        if is_parted && verb != Verb::Factors {
            if self.are_true_points(turn, said) {
                return Ok(None);
            }
            if verb == Verb::Points || (verb == Verb::Gets && self.habit == Some(Habit::Adds)) {
                let slip = words::commas(said) + " is not the points of this turn, nor a score";
                return Ok(Some(slip));
            }
        }
        if let Some(doubt) = self.doubt(turn, verb, said) {
            return Err(Fault::Unreadable(doubt));
        }
        let reason = self.wrong_factors(turn, said, are_the_pickers);
        self.are_owed = false;
        Err(Fault::Untrue(reason))
    }

    fn are_true_points(&self, turn: &Turn, said: &[u64]) -> bool {
        let sum = said.iter().copied().fold(0, u64::saturating_add);
        let add_up_to_a_score =
            sum > turn.pick && self.points.iter().any(|points| points.score == sum);
        let are_points = matches!(said.len(), 1 | 2)
            && said.iter().all(|&number| self.are_someones_points(number));
        let may_be_factors =
            self.are_owed && said.iter().any(|&number| self.divides_the_pick(number));
        add_up_to_a_score || (are_points && !may_be_factors)
    }

    /// Why some numbers that are not the factors may never have been meant as those.
    fn doubt(&self, turn: &Turn, verb: Verb, said: &[u64]) -> Option<String> {
        // The less that marks them as factors, the more of them must be.
        let is_set_beside = verb >= Verb::Beside;
        let is_a_list = verb == Verb::Factors || self.habit == Some(Habit::Lists);
        let needed = match (is_set_beside, is_a_list) {
            (false, false) => said.len(),
            (true, true) => 0,
            _ => said.len().min(1),
        };
        let divisors = said.iter().filter(|&&number| self.divides_the_pick(number)).count();
        if divisors < needed || (!self.are_owed && verb != Verb::Factors) {
            let pick = turn.pick;
            return Some(format!(
                "what stands beside the pick of {pick} is neither its factors nor their sum"
            ));
        }
        let day = first_wrong(turn, said).filter(|number| DAYS.contains(number))?;
        Some(format!(
            "{day} may be a date that a spreadsheet made of the factors; type them with commas"
        ))
    }

    fn wrong_factors(&self, turn: &Turn, said: &[u64], are_the_pickers: bool) -> String {
        let Turn { player, pick, factors, .. } = turn;
        let circler = player.other();
        let slip = match (first_wrong(turn, said), &missed(turn, said)[..]) {
            _ if are_the_pickers => {
                format!("{player} picked {pick}, so it is {circler} who circles")
            }
            (Some(wrong), _) if self.divides_the_pick(wrong) => {
                format!("{wrong} was already circled")
            }
            (Some(wrong), _) => format!("{wrong} is not a proper factor of {pick}"),
            (None, []) => "a factor is circled twice".to_owned(),
            (None, [missed]) => format!("{missed} was not circled"),
            (None, missed) => format!("{} were not circled", words::numbers(missed)),
        };
        let all = if factors.is_empty() { "none".to_owned() } else { words::numbers(factors) };
        format!("{slip}: {circler} circles every open factor of {pick}, so {all}")
    }
}

fn missed(turn: &Turn, said: &[u64]) -> Vec<u64> {
    turn.factors.iter().copied().filter(|factor| !said.contains(factor)).collect()
}

fn first_wrong(turn: &Turn, said: &[u64]) -> Option<u64> {
    said.iter().copied().find(|number| !turn.factors.contains(number))
}
