//! Playing what is taken, and testing what is said to be left.

use std::mem::replace;

use super::readings::Order;
use super::{clause::Clause, clause::Verb, grammar::NOTATION, hand::Shorthand, readings};
use crate::Result;
use crate::check::notation::{Notation, Sizes};
use crate::check::verdict::Fault::{self, Unreadable, Untrue};
use crate::check::{players::Referee, players::Who, script::Entry, sentence::Part, totals::Facts};
use crate::check::{reading::Reading, replay::Game};
use crate::text::words;
use crate::wythoff::{IllegalMove, Move, Position, notation::Amount};

#[derive(Clone)]
pub struct Replay {
    pub start: Position,
    pub takes: Vec<Move>,
    piles: Position,
    style: readings::Style,
    /// Whether the last move was told as a take, so that piles after it show that same move.
    told: bool,
    /// A player who is named beside the piles that they move from.
    waiting: Option<Who>,
}

impl Game for Replay {
    type Hand = Shorthand;
    const NOTATION: &Notation = &NOTATION;

    fn start(hand: &Shorthand, entries: &[Entry], given: Option<Sizes>) -> Option<Sizes> {
        readings::start(hand, entries, given)
    }

    fn new([kittens, puppies]: Sizes, _: &[bool]) -> Result<Self> {
        let start = Position::new(kittens, puppies)?;
        let (takes, style, told, waiting) = Default::default();
        Ok(Self { start, takes, piles: start, style, told, waiting })
    }

    fn readings(&self, hand: &Shorthand, entries: &[Entry]) -> Vec<Reading<Self>> {
        let styles = readings::of(hand, entries, [self.start.kittens(), self.start.puppies()]);
        styles.into_iter().map(|one| one.with(|style| Self { style, ..self.clone() })).collect()
    }

    fn replay(&mut self, parts: &[Part], referee: &mut Referee) -> Result<(), Fault> {
        let line = Vec::from_iter(readings::said(parts));
        let empty = || Unreadable("one pile, or an empty cell, is not enough to go by".into());
        for (at, &(mut clause, mut who)) in line.iter().enumerate() {
            if self.style.opening > 0 {
                self.style.opening -= 1;
                self.waiting = who.filter(|_| line.len() == 1);
                continue;
            } else if clause.is_bare && clause.verb != Verb::Count && self.is_turned(&clause) {
                clause.piles.reverse();
            }
            let is_beside = self.told && (who.is_none() || who == referee.last);
            let follows = at > 0 && line[at - 1].1 == who && is_beside;
            let is_a_claim = follows && line[at - 1].0.verb == Verb::Takes && line.len() < 4;
            let leads_to = at == 0 && line.len() == 2 && line[1].0.verb == Verb::Leaves;
            let leads_to = leads_to && !self.takes.is_empty() && !clause.shows(self.piles);
            let verb = match clause.verb {
                Verb::None if !clause.is_open() || leads_to => Verb::Takes,
                Verb::None if is_a_claim => Verb::Leaves,
                Verb::None => self.style.way[usize::from(!is_beside)],
                verb => verb,
            };
            // "(7, 10) → (4, 7)" starts with the piles as they stand.
            let leads_on = at == 0 && matches!(line.len(), 2 | 3) || verb == Verb::Stands;
            let (is_over, is_first) = (self.piles.is_over(), self.takes.is_empty());
            let told = replace(&mut self.told, verb == Verb::Takes);
            let is_told = is_beside || told && clause.verb != Verb::None;
            let may_restate = verb != Verb::Count && (is_told || leads_on || is_first || is_over);
            let is_a_cell = clause.is_a_field && clause.is_a_half();
            let take = match verb {
                Verb::Takes if is_over && clause.piles.contains(&Some(Amount::All)) => continue,
                Verb::Takes if is_a_cell && clause.numbers().contains(&Some(0)) => Err(empty()),
                Verb::Takes if is_over && clause.both_numbers() == Some([0, 0]) => continue,
                Verb::Takes => Ok(clause.amounts(self.piles)),
                Verb::Count if self.counts(&clause, told)? => continue,
                // Half of the piles may be shown on one line, and half on the next.
                _ if may_restate && clause.shows(self.piles) => {
                    self.told = told && clause.is_a_half();
                    continue;
                }
                _ if is_beside || verb >= Verb::Stands && !is_first => Err(self.untrue(&clause)),
                _ if verb == Verb::Stands || is_a_cell => Err(empty()),
                _ => {
                    // If the start has the name of the player who moves next, so have the rest.
                    who = self.waiting.and_then(|_| replace(&mut self.waiting, who)).or(who);
                    self.leading_to(&clause)
                }
            }?;
            referee.called = who.or(referee.called);
            if !is_over {
                referee.take_turn(self.takes.len())?;
            }
            self.piles = self.piles.play(take).map_err(|rule| self.illegal(rule))?;
            self.takes.push(take);
            let left = Clause { piles: clause.left, ..Clause::default() };
            if !left.shows(self.piles) {
                return Err(self.untrue(&left));
            }
        }
        Ok(())
    }

    fn told(&self) -> (String, Vec<String>) {
        (format!("game from {}", self.start), self.takes.iter().map(Move::to_string).collect())
    }

    fn facts(&self) -> Facts {
        Facts { moves: self.takes.len(), is_over: self.piles.is_over(), ..Facts::default() }
    }
}

impl Replay {
    /// Whether a bare pair has the puppies first. One in order of size is taken in the way that
    /// fits, and if both do, so that the same pile stays the smaller.
    fn is_turned(&self, pair: &Clause) -> bool {
        let (Some([one, other]), true) = (pair.both_numbers(), self.style.order.is_by_size())
        else {
            return self.style.order == Order::Puppies;
        };
        let (kittens, puppies) = (self.piles.kittens(), self.piles.puppies());
        let fit = |[k, p]: [u64; 2]| {
            let take = kittens.checked_sub(k).zip(puppies.checked_sub(p));
            let is_legal = take.is_some_and(|(k, p)| self.piles.play(Move::new(k, p)).is_ok());
            (take == Some((0, 0)), is_legal, (k <= p) == (kittens <= puppies))
        };
        fit([other, one]) > fit([one, other])
    }

    /// Whether a lone number is what is left: of a pile that was just taken from, or of both.
    fn counts(&self, clause: &Clause, told: bool) -> Result<bool, Fault> {
        let fault = Unreadable("it does not say how many of which are left".to_owned());
        let Some(take) = self.takes.last().filter(|_| told) else { return Err(fault) };
        let (kittens, puppies) = (self.piles.kittens(), self.piles.puppies());
        let is = |number| clause.numbers()[0] == Some(number);
        // With no word for it, it may also be what was taken.
        let fits = |taken, left| taken > 0 && (is(left) || clause.is_bare && is(taken));
        let is_true = fits(take.kittens(), kittens) || fits(take.puppies(), puppies);
        Some(is_true || is(kittens + puppies)).filter(|&is| is || !clause.is_bare).ok_or(fault)
    }

    /// The writer goes on from the piles that they claim.
    fn untrue(&mut self, clause: &Clause) -> Fault {
        let fault = Untrue(format!("the move leaves {}, not {clause}", self.piles));
        let [kittens, puppies] = clause.counts(self.piles).map(|(said, real)| said.unwrap_or(real));
        self.piles = Position::new(kittens, puppies).unwrap_or(self.piles);
        fault
    }

    /// What must be taken to leave the piles of `clause`.
    pub fn leading_to(&self, clause: &Clause) -> Result<Move, Fault> {
        match clause.counts(self.piles).map(|(said, real)| real.checked_sub(said.unwrap_or(real))) {
            _ if self.piles.is_over() => Err(self.illegal(IllegalMove::GameOver)),
            [Some(kittens), Some(puppies)] => Ok(Move::new(kittens, puppies)),
            _ => Err(self.illegal(format!("a pile cannot grow, so no move leaves {clause}"))),
        }
    }

    fn illegal(&self, rule: impl std::fmt::Display) -> Fault {
        let (kittens, puppies) = (self.piles.kittens(), self.piles.puppies());
        let both = kittens.min(puppies);
        let most = [Move::new(kittens, 0), Move::new(0, puppies), Move::new(both, both)];
        let ways = most.into_iter().filter(|&take| take != Move::new(0, 0));
        Fault::Illegal(match words::listing(ways, "or") {
            ways if ways.is_empty() => rule.to_string(),
            ways => format!("{rule}. Player {} could take up to {ways}", self.takes.len() % 2 + 1),
        })
    }
}
