//! Finding the step that some words or a row tell of.

use super::description::Description;
use super::grammar::{Clause, NOTATION, clauses};
use super::marks::Marks;
use super::readings;
use super::rows::Row;
use super::view::View;
use crate::check::lines::Part;
use crate::check::replay::{Facts, Game, Reading, Referee};
use crate::check::script::{self, Entry};
use crate::check::terms::{Notation, Sizes, Term};
use crate::check::verdict::Fault::{self, Unreadable, Untrue};
use crate::frogs::{Colour, Disc, Kind, Position, Rules, Step};
use crate::text::words::{count, listing};
use crate::{Result, limits};

#[derive(Clone)]
pub struct Replay {
    pub start: Position,
    pub row: Position,
    pub steps: Vec<Step>,
    view: View,
    hops: usize,
    /// Whether the last move was told in words, so that a row after it shows that same move.
    was_told: bool,
}

fn clauses_of(parts: &[Part]) -> Vec<Clause> {
    parts.iter().flat_map(|part| clauses(&part.terms).unwrap_or_default()).collect()
}

impl Game for Replay {
    type Habits = Marks;
    const NOTATION: &Notation = &NOTATION;

    fn start(_: &Marks, entries: &[Entry], _: Option<Sizes>) -> Option<Sizes> {
        let first_line = clauses_of(script::said(entries).next()?);
        let Clause::Row(row) = &first_line[0] else { return None };
        row.is_a_start().then(|| row.sizes())
    }

    fn new([green, blue]: Sizes, rules: &[bool]) -> Result<Self> {
        let green = limits::PLAY_DISCS.check(green)?;
        let blue = limits::PLAY_DISCS.check(blue)?;
        let rules = Rules::new().hop_any(rules[0]).forward_only(rules[1]);
        Ok(Self::at(Position::with_rules(green, blue, rules)?))
    }

    fn readings(&self, marks: &Marks, entries: &[Entry]) -> Vec<Reading<Self>> {
        let lines: Vec<Vec<Clause>> = script::said(entries).map(clauses_of).collect();
        let views = readings::of(&self.start, marks.are_ours(), &lines).into_iter();
        views.map(|reading| reading.map(|view| Self { view, ..self.clone() })).collect()
    }

    fn replay(&mut self, parts: &[Part], _: &mut Referee) -> Result<(), Fault> {
        let mut line = clauses_of(parts);
        for clause in &mut line {
            *clause = self.view.clause(clause);
        }
        match &line[..] {
            // Words beside a row tell of the move that led to it or, if it is not new, of the next.
            [Clause::Row(row), Clause::Move(_)] if row.shows(&self.row) => {}
            [Clause::Row(was), Clause::Row(_), Clause::Move(_)] if !was.shows(&self.row) => {}
            [Clause::Move(told @ Description { disc: None, .. }), Clause::Row(row)]
            | [Clause::Row(row), Clause::Move(told)]
            | [Clause::Row(_), Clause::Row(row), Clause::Move(told)] => {
                let step = self.confirm(self.leading_to(row)?, told)?;
                return self.play(step);
            }
            // The move, the row before it, and the row after.
            [Clause::Move(_), Clause::Row(_), Clause::Row(_)] => line.swap(0, 1),
            _ => {}
        }
        let shows_how_it_stands =
            self.steps.is_empty() || parts[0].terms.contains(&Term::Thing("stands"));
        for (at, clause) in line.iter().enumerate() {
            match clause {
                Clause::Move(told) => {
                    let subject = format!("move {}", self.steps.len() + 1);
                    self.play(self.described(told, &subject)?)?;
                    self.was_told = true;
                }
                Clause::Row(row) => {
                    let leads_on = at == 0 && line.len() > 1;
                    self.follow(row, shows_how_it_stands || leads_on)?;
                }
            }
        }
        Ok(())
    }

    fn setting(&self) -> String {
        let discs = format!("{} green and {} blue", self.start.green(), self.start.blue());
        match self.start.rules() {
            rules if rules.is_usual() => discs,
            rules => format!("{discs}; {}", rules.in_words()),
        }
    }

    fn moves_in_words(&self) -> Vec<String> {
        self.steps.iter().map(Step::to_string).collect()
    }

    fn facts(&self) -> Facts {
        Facts {
            moves: self.steps.len(),
            is_over: self.row.is_over(),
            hops: Some(self.hops),
            points: None,
        }
    }
}

impl Replay {
    pub fn at(start: Position) -> Self {
        Self {
            row: start.clone(),
            start,
            steps: Vec::new(),
            view: View::default(),
            hops: 0,
            was_told: false,
        }
    }

    fn play(&mut self, step: Step) -> Result<(), Fault> {
        self.row.advance(step.disc).map_err(|rule| self.illegal(rule))?;
        self.steps.push(step);
        self.hops += usize::from(step.kind == Kind::Hop);
        self.was_told = false;
        Ok(())
    }

    /// A drawn row shows the discs as they stand, if it may, and otherwise the next move.
    fn follow(&mut self, row: &Row, may_restate: bool) -> Result<(), Fault> {
        if row.shows(&self.row) && (self.was_told || may_restate) {
            self.was_told = false;
            return Ok(());
        }
        if self.was_told && row.squares.len() == self.row.squares().len() {
            return Err(Untrue(format!("the move leaves {}, not {row}", self.row)));
        }
        self.play(self.leading_to(row)?)
    }

    /// The step, if all that is told is true of it.
    fn confirm(&self, step: Step, told: &Description) -> Result<Step, Fault> {
        let Step { disc, kind, direction } = step;
        let Some(claim) = told.mismatch(step, &self.row) else { return Ok(step) };
        Err(self.illegal(format!("{disc} can only {kind} {direction} here, {claim}")))
    }

    /// The one step that fits all that is told. It goes forward if it can.
    pub fn described(&self, told: &Description, subject: &str) -> Result<Step, Fault> {
        let count_of = |colour| match colour {
            Colour::Green => self.row.green(),
            Colour::Blue => self.row.blue(),
        };
        if let Some(named) = told.disc
            && (named.is_numbered() || count_of(named.colour) == 1)
        {
            let number = named.number.max(1);
            let disc = Disc::new(named.colour, number).map_err(|error| self.illegal(error))?;
            let step = self.row.step(disc).map_err(|rule| self.illegal(rule))?;
            return self.confirm(step, told);
        }
        let fits = |&step: &Step| told.mismatch(step, &self.row).is_none();
        let mut steps: Vec<Step> = self.row.legal_steps().filter(fits).collect();
        let is_likelier = |step: &Step| step.is_forward() != told.says_back;
        if steps.iter().any(is_likelier) {
            steps.retain(is_likelier);
        }
        match steps[..] {
            [] => Err(self.illegal("no disc can make such a move here")),
            [step] => Ok(step),
            [one, other, ..] => Err(Unreadable(format!(
                "{subject} does not say which disc moves: it may be {} or {}",
                one.disc, other.disc
            ))),
        }
    }

    /// The one step after which the discs stand as they are drawn.
    fn leading_to(&self, row: &Row) -> Result<Step, Fault> {
        let [green, blue] = row.sizes();
        let real = [self.row.green(), self.row.blue()];
        if [green, blue] != real {
            let drawn = format!("{} and {}", count(green, "green"), count(blue, "blue"));
            let real = listing(real, "and");
            return Err(Unreadable(format!("this row has {drawn}, but the game has {real}")));
        }
        let leads_there = |step: &Step| self.row.play(step.disc).is_ok_and(|next| row.shows(&next));
        let mut steps = self.row.legal_steps().filter(leads_there);
        if let (Some(step), None) = (steps.next(), steps.next()) {
            return Ok(step);
        }
        let Some(gap) = row.gap() else {
            return Err(Unreadable("a row must show exactly one empty square".to_owned()));
        };
        let Some(mover) = self.row.squares()[gap] else {
            return Err(self.illegal("no disc has moved into the empty square"));
        };
        Err(match self.row.step(mover) {
            Err(rule) => self.illegal(rule),
            Ok(_) => self.illegal(format!("no single move leads to {row}")),
        })
    }

    /// The broken rule, and what was possible instead.
    fn illegal(&self, rule: impl std::fmt::Display) -> Fault {
        Fault::Illegal(match listing(self.row.legal_steps(), "or") {
            moves if moves.is_empty() => format!("{rule}. From {}, no disc can move", self.row),
            moves => format!("{rule}. From {}, the choice is {moves}", self.row),
        })
    }
}
