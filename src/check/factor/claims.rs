//! Testing the numbers that stand beside a pick: its factors, their sum, or some points.

use std::ops::Range;

use super::grammar::Verb;
use crate::check::verdict::Fault::{self, Unreadable, Untrue};
use crate::factor::{Player, Position, Turn};
use crate::text::words;

/// The days from 2000 to 2099, as a spreadsheet counts them.
const DAYS: Range<u64> = 36_526..73_051;

#[derive(Clone, Default)]
pub struct Claims {
    turn: Option<Turn>,
    pub points: [[u64; 3]; 2],
    /// Whether its factors are still to be given, or their sum.
    pub are_owed: bool,
    /// Whether the writer lists the factors or adds them up, once that has shown.
    lists: Option<bool>,
}

impl Claims {
    pub fn follow(&mut self, position: &Position) {
        let turns = || position.turns().iter().rev();
        let sum = |player, last| turns().take(last).map(|turn| turn.points_of(player)).sum();
        self.points = [Player::A, Player::B].map(|who| [usize::MAX, 1, 2].map(|n| sum(who, n)));
        self.turn = turns().next().cloned();
        self.are_owed = self.turn.as_ref().is_some_and(|turn| !turn.is_lost());
    }

    pub fn divides(&self, &number: &u64) -> bool {
        self.turn.iter().any(|turn| number < turn.pick && turn.pick.is_multiple_of(number))
    }

    /// Whether `next` goes on with a list of factors that is not whole yet, as in `1-5`.
    pub fn goes_on(&self, said: &[u64], next: u64) -> bool {
        let is_a_factor = |number| self.turn.iter().any(|turn| turn.factors.contains(number));
        self.are_owed && !said.contains(&next) && said.iter().chain([&next]).all(is_a_factor)
    }

    pub fn is_a_score(&self, number: &u64) -> bool {
        self.points.as_flattened().contains(number)
    }

    /// Tests some numbers, which may be said to be the picker's. Wrong points only earn a note.
    pub fn check(&mut self, verb: Verb, said: &[u64], own: bool) -> Result<Option<String>, Fault> {
        let Some(Turn { player, pick, factors, .. }) = &self.turn else {
            let fault = Unreadable("factors come before any pick".to_owned());
            return if verb == Verb::Points { Ok(None) } else { Err(fault) };
        };
        let (said, circler) = (if said == [0] { &[] } else { said }, player.other());
        let missed = Vec::from_iter(factors.iter().copied().filter(|one| !said.contains(one)));
        let is_listed = missed.is_empty() && said.len() == factors.len();
        let is_added = said == [factors.iter().sum()] && (verb != Verb::Points || said != [*pick]);
        // With nothing to part it from the pick, a sum might be another pick.
        let is_parted = verb >= Verb::Beside || !self.are_owed;
        if (is_listed || is_added && is_parted) && !own {
            self.lists = self.lists.or((is_listed != is_added).then_some(is_listed));
            self.are_owed = false;
            return Ok(None);
        }
        let sum = said.iter().fold(0, |sum: u64, &number| sum.saturating_add(number));
        let divisors = said.iter().filter(|number| self.divides(number)).count();
        let are_scores = matches!(said.len(), 1 | 2) && said.iter().all(|n| self.is_a_score(n));
        let is_a_score = sum > *pick && self.points.iter().any(|points| points[0] == sum);
        if !is_parted || verb == Verb::Factors {
        } else if is_a_score || are_scores && !(self.are_owed && divisors > 0) {
            return Ok(None);
        } else if verb == Verb::Points || verb == Verb::Gets && self.lists == Some(false) {
            return Ok(Some(words::commas(said) + " is not the points of this turn, nor a score"));
        }
        // The less that marks them as factors, the more of them must be.
        let cues = [verb >= Verb::Beside, self.lists == Some(true) || verb == Verb::Factors];
        let needed = [said.len(), said.len().min(1), 0][cues.iter().filter(|&&cue| cue).count()];
        let doubt = "is neither its factors nor their sum";
        let slip = match said.iter().find(|number| !factors.contains(number)) {
            _ if divisors < needed || !self.are_owed && verb != Verb::Factors => {
                return Err(Unreadable(format!("what stands beside the pick of {pick} {doubt}")));
            }
            Some(number) if DAYS.contains(number) => {
                let doubt = "may be a date that a spreadsheet made of the factors";
                return Err(Unreadable(format!("{number} {doubt}; type them with commas")));
            }
            _ if own => format!("{player} picked {pick}, so it is {circler} who circles"),
            Some(number) if self.divides(number) => format!("{number} was already circled"),
            Some(number) => format!("{number} is not a proper factor of {pick}"),
            None if missed.len() == 1 => format!("{} was not circled", missed[0]),
            None if missed.len() > 1 => format!("{} were not circled", words::numbers(&missed)),
            None => "a factor is circled twice".to_owned(),
        };
        let all = if factors.is_empty() { "none".to_owned() } else { words::numbers(factors) };
        let rule = format!("{circler} circles every open factor of {pick}, so {all}");
        self.are_owed = false;
        Err(Untrue(format!("{slip}: {rule}")))
    }
}
