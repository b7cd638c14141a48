//! Playing what is taken, and testing what is said to be left.

use std::mem::replace;

use super::clause::{Amount, Clause, Verb};
use super::grammar::NOTATION;
use super::readings::{self, Order, Said, Style};
use super::shorthand::Shorthand;
use crate::Result;
use crate::check::lines::Part;
use crate::check::replay::{Facts, Game, Reading, Referee};
use crate::check::script::Entry;
use crate::check::terms::{Notation, Sizes, Who};
use crate::check::verdict::Fault::{self, Unreadable, Untrue};
use crate::text::words;
use crate::wythoff::{IllegalMove, Move, Position};

#[derive(Clone)]
pub struct Replay {
    pub start: Position,
    pub takes: Vec<Move>,
    piles: Position,
    style: Style,
    /// Whether the last move was told as a take, so that piles after it show that same move.
    was_told: bool,
    /// A player who is named beside the piles that they move from.
    waiting: Option<Who>,
}

impl Game for Replay {
    type Habits = Shorthand;
    const NOTATION: &Notation = &NOTATION;

    fn start(shorthand: &Shorthand, entries: &[Entry], given: Option<Sizes>) -> Option<Sizes> {
        readings::start(shorthand, entries, given)
    }

    fn new([kittens, puppies]: Sizes, _: &[bool]) -> Result<Self> {
        Position::new(kittens, puppies).map(Self::at)
    }

    fn readings(&self, shorthand: &Shorthand, entries: &[Entry]) -> Vec<Reading<Self>> {
        let sizes = [self.start.kittens(), self.start.puppies()];
        let styles = readings::of(shorthand, entries, sizes).into_iter();
        styles.map(|reading| reading.map(|style| Self { style, ..self.clone() })).collect()
    }

    fn replay(&mut self, parts: &[Part], referee: &mut Referee) -> Result<(), Fault> {
        let line = readings::said(parts);
        for at in 0..line.len() {
            if self.style.opening > 0 {
                self.style.opening -= 1;
                self.waiting = if line.len() == 1 { line[at].who } else { None };
            } else {
                self.replay_clause(&line, at, referee)?;
            }
        }
        Ok(())
    }

    fn setting(&self) -> String {
        format!("game from {}", self.start)
    }

    fn moves_in_words(&self) -> Vec<String> {
        self.takes.iter().map(Move::to_string).collect()
    }

    fn facts(&self) -> Facts {
        Facts { moves: self.takes.len(), is_over: self.piles.is_over(), ..Facts::default() }
    }
}

impl Replay {
    pub fn at(start: Position) -> Self {
        Self {
            start,
            takes: Vec::new(),
            piles: start,
            style: Style::default(),
            was_told: false,
            waiting: None,
        }
    }

    /// A clause tells a take, or shows the piles: as they stand, or as the next move leaves them.
    fn replay_clause(
        &mut self,
        line: &[Said],
        at: usize,
        referee: &mut Referee,
    ) -> Result<(), Fault> {
        let Said { mut clause, who } = line[at];
        if clause.is_bare && clause.verb != Verb::Count && self.has_the_puppies_first(&clause) {
            clause.piles.reverse();
        }
        let is_beside_a_take = self.was_told && (who.is_none() || who == referee.last);
        let verb = self.verb_of(&clause, line, at, is_beside_a_take);
        let follows_a_take = replace(&mut self.was_told, verb == Verb::Takes);
        if verb == Verb::Takes {
            return self.take(&clause, who, referee);
        }
        if verb == Verb::Count && self.is_a_true_count(&clause, follows_a_take)? {
            return Ok(());
        }

        // "(7, 10) → (4, 7)" starts with the piles as they stand.
        let leads_on = at == 0 && matches!(line.len(), 2 | 3);
        let may_restate = is_beside_a_take
            || (follows_a_take && clause.verb != Verb::None)
            || verb == Verb::Stands
            || leads_on
            || self.takes.is_empty()
            || self.piles.is_over();
        if verb != Verb::Count && may_restate && clause.shows(self.piles) {
            // Half of the piles may be shown on one line, and half on the next.
            self.was_told = follows_a_take && clause.is_a_half();
            return Ok(());
        }
        if is_beside_a_take || (verb >= Verb::Stands && !self.takes.is_empty()) {
            return Err(self.untrue(&clause));
        }
        if verb == Verb::Stands || (clause.is_a_field && clause.is_a_half()) {
            return Err(too_little());
        }

        // If the start has the name of the player who moves next, so have the rest.
        let mover = if self.waiting.is_some() { replace(&mut self.waiting, who) } else { who };
        self.play(self.leading_to(&clause)?, &clause, mover, referee)
    }

    /// What a clause says of its amounts, by its own words or else by where it stands.
    fn verb_of(&self, clause: &Clause, line: &[Said], at: usize, is_beside_a_take: bool) -> Verb {
        if clause.verb != Verb::None {
            return clause.verb;
        }
        let leads_to_what_is_left = at == 0
            && matches!(line, [_, next] if next.clause.verb == Verb::Leaves)
            && !self.takes.is_empty()
            && !clause.shows(self.piles);
        if !clause.is_open() || leads_to_what_is_left {
            return Verb::Takes;
        }
        let follows_its_take = line[..at]
            .last()
            .is_some_and(|last| last.who == line[at].who && last.clause.verb == Verb::Takes);
        if is_beside_a_take && follows_its_take && line.len() < 4 {
            return Verb::Leaves;
        }
        self.style.way.verb(is_beside_a_take)
    }

    fn take(
        &mut self,
        clause: &Clause,
        who: Option<Who>,
        referee: &mut Referee,
    ) -> Result<(), Fault> {
        let is_over = self.piles.is_over();
        // After the end, "took all the rest" tells the last move again.
        if is_over && clause.piles.contains(&Some(Amount::All)) {
            return Ok(());
        }
        if clause.is_a_field && clause.is_a_half() && clause.numbers().contains(&Some(0)) {
            return Err(too_little());
        }
        if is_over && clause.both_numbers() == Some([0, 0]) {
            return Ok(());
        }
        self.play(clause.amounts(self.piles), clause, who, referee)
    }

    /// Makes the move that a clause tells of, and checks what the clause says is left.
    fn play(
        &mut self,
        take: Move,
        clause: &Clause,
        who: Option<Who>,
        referee: &mut Referee,
    ) -> Result<(), Fault> {
        referee.called = who.or(referee.called);
        if !self.piles.is_over() {
            referee.take_turn(self.takes.len())?;
        }
        self.piles = self.piles.play(take).map_err(|rule| self.illegal(rule))?;
        self.takes.push(take);
        let left = Clause { piles: clause.left, ..Clause::default() };
        if left.shows(self.piles) { Ok(()) } else { Err(self.untrue(&left)) }
    }

    /// A bare pair in order of size is taken in the way that fits, and if both do, so that the
    /// same pile stays the smaller.
    fn has_the_puppies_first(&self, pair: &Clause) -> bool {
        match pair.both_numbers() {
            Some([first, second]) if self.style.order.is_by_size() => {
                self.fit(second, first) > self.fit(first, second)
            }
            _ => self.style.order == Order::Puppies,
        }
    }

    /// How well these piles follow: by being the same, by a legal move, and by keeping their order.
    fn fit(&self, kittens: u64, puppies: u64) -> [bool; 3] {
        let take = self.take_that_leaves([kittens, puppies]);
        let are_the_same = take == Some(Move::new(0, 0));
        let is_legal = take.is_some_and(|take| self.piles.play(take).is_ok());
        let keep_their_order =
            (kittens <= puppies) == (self.piles.kittens() <= self.piles.puppies());
        [are_the_same, is_legal, keep_their_order]
    }

    fn take_that_leaves(&self, [kittens, puppies]: [u64; 2]) -> Option<Move> {
        let kittens = self.piles.kittens().checked_sub(kittens)?;
        let puppies = self.piles.puppies().checked_sub(puppies)?;
        Some(Move::new(kittens, puppies))
    }

    /// Whether a lone number is what is left: of a pile that was just taken from, or of both.
    fn is_a_true_count(&self, clause: &Clause, follows_a_take: bool) -> Result<bool, Fault> {
        let unclear = || Unreadable("it does not say how many of which are left".to_owned());
        let take = self.takes.last().filter(|_| follows_a_take).ok_or_else(unclear)?;
        let says = |number| clause.numbers()[0] == Some(number);
        // With no word for it, it may also be what was taken.
        let fits = |taken, left| taken > 0 && (says(left) || (clause.is_bare && says(taken)));
        let is_true = fits(take.kittens(), self.piles.kittens())
            || fits(take.puppies(), self.piles.puppies())
            || says(self.piles.kittens() + self.piles.puppies());
        if clause.is_bare && !is_true { Err(unclear()) } else { Ok(is_true) }
    }

    /// The writer goes on from the piles that they claim.
    fn untrue(&mut self, clause: &Clause) -> Fault {
        let fault = Untrue(format!("the move leaves {}, not {clause}", self.piles));
        let [kittens, puppies] = clause.claimed(self.piles);
        self.piles = Position::new(kittens, puppies).unwrap_or(self.piles);
        fault
    }

    /// What must be taken to leave the piles of `clause`.
    pub fn leading_to(&self, clause: &Clause) -> Result<Move, Fault> {
        if self.piles.is_over() {
            return Err(self.illegal(IllegalMove::GameOver));
        }
        self.take_that_leaves(clause.claimed(self.piles))
            .ok_or_else(|| self.illegal(format!("a pile cannot grow, so no move leaves {clause}")))
    }

    /// The broken rule, and what was possible instead.
    fn illegal(&self, rule: impl std::fmt::Display) -> Fault {
        let (kittens, puppies) = (self.piles.kittens(), self.piles.puppies());
        let both = kittens.min(puppies);
        let largest = [Move::new(kittens, 0), Move::new(0, puppies), Move::new(both, both)];
        let possible = largest.into_iter().filter(|&take| take != Move::new(0, 0));
        let player = self.takes.len() % 2 + 1;
        Fault::Illegal(match words::listing(possible, "or") {
            takes if takes.is_empty() => rule.to_string(),
            takes => format!("{rule}. Player {player} could take up to {takes}"),
        })
    }
}

fn too_little() -> Fault {
    Unreadable("one pile, or an empty cell, is not enough to go by".to_owned())
}
