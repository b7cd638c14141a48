//! Finding the step that some words or a row tell of.

use super::grammar::{Clause, NOTATION, clauses};
use super::{description::Description, marks::Marks, readings, readings::View, rows::Row};
use crate::check::notation::{Notation, Sizes};
use crate::check::script::{self, Entry};
use crate::check::verdict::Fault::{self, Unreadable, Untrue};
use crate::check::{players::Referee, sentence::Part, terms::Term, totals::Facts};
use crate::check::{reading::Reading, replay::Game};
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
    told: bool,
}

fn said(parts: &[Part]) -> Vec<Clause> {
    parts.iter().flat_map(|part| clauses(&part.terms).unwrap_or_default()).collect()
}

impl Game for Replay {
    type Hand = Marks;
    const NOTATION: &Notation = &NOTATION;

    fn start(_: &Marks, entries: &[Entry], _: Option<Sizes>) -> Option<Sizes> {
        let Clause::Row(row) = &said(script::lines(entries).next()?)[0] else { return None };
        row.is_a_start().then(|| row.sizes())
    }

    fn new([green, blue]: Sizes, rules: &[bool]) -> Result<Self> {
        let (green, blue) = (limits::PLAY_DISCS.check(green)?, limits::PLAY_DISCS.check(blue)?);
        let rules = Rules::new().hop_any(rules[0]).forward_only(rules[1]);
        Ok(Self::at(Position::with_rules(green, blue, rules)?))
    }

    fn readings(&self, marks: &Marks, entries: &[Entry]) -> Vec<Reading<Self>> {
        let lines = Vec::from_iter(script::lines(entries).map(said));
        let views = readings::of(&self.start, marks.sides.is_empty(), &lines);
        views
            .into_iter()
            .map(|reading| reading.with(|view| Self { view, ..self.clone() }))
            .collect()
    }

    fn replay(&mut self, parts: &[Part], _: &mut Referee) -> Result<(), Fault> {
        let mut line = Vec::from_iter(said(parts).iter().map(|clause| self.view.clause(clause)));
        match &line[..] {
            // Words beside a row tell of the move that led to it or, if it is not new, of the next.
            [Clause::Row(row), Clause::Move(_)] if row.shows(&self.row) => {}
            [Clause::Row(was), Clause::Row(_), Clause::Move(_)] if !was.shows(&self.row) => {}
            [Clause::Move(told @ Description { disc: None, .. }), Clause::Row(row)]
            | [Clause::Row(row), Clause::Move(told)]
            | [Clause::Row(_), Clause::Row(row), Clause::Move(told)] => {
                return self.play(self.confirm(self.leading_to(row)?, told)?, false);
            }
            [Clause::Move(_), Clause::Row(_), Clause::Row(_)] => line.swap(0, 1),
            _ => {}
        }
        let stands = self.steps.is_empty() || parts[0].terms.contains(&Term::Thing("stands"));
        for (at, clause) in line.iter().enumerate() {
            let this = format!("move {}", self.steps.len() + 1);
            let restates = self.told || stands || at == 0 && line.len() > 1;
            match clause {
                Clause::Move(told) => self.play(self.described(told, &this)?, true)?,
                Clause::Row(row) if row.shows(&self.row) && restates => self.told = false,
                Clause::Row(row) if self.told && row.0.len() == self.row.squares().len() => {
                    return Err(Untrue(format!("the move leaves {}, not {row}", self.row)));
                }
                Clause::Row(row) => self.play(self.leading_to(row)?, false)?,
            }
        }
        Ok(())
    }

    fn told(&self) -> (String, Vec<String>) {
        let (green, blue, rules) = (self.start.green(), self.start.blue(), self.start.rules());
        let rules = (!rules.is_usual()).then(|| format!("; {}", rules.in_words()));
        let steps = self.steps.iter().map(Step::to_string).collect();
        (format!("{green} green and {blue} blue{}", rules.unwrap_or_default()), steps)
    }

    fn facts(&self) -> Facts {
        let (moves, is_over) = (self.steps.len(), self.row.is_over());
        Facts { moves, is_over, hops: Some(self.hops), points: None }
    }
}

impl Replay {
    pub fn at(start: Position) -> Self {
        let (steps, view, hops, told) = Default::default();
        Self { row: start.clone(), start, steps, view, hops, told }
    }

    fn play(&mut self, step: Step, is_told: bool) -> Result<(), Fault> {
        self.row.advance(step.disc).map_err(|rule| self.illegal(rule))?;
        (self.hops, self.told) = (self.hops + usize::from(step.kind == Kind::Hop), is_told);
        self.steps.push(step);
        Ok(())
    }

    fn confirm(&self, step: Step, told: &Description) -> Result<Step, Fault> {
        let Step { disc, kind, direction } = step;
        let Some(claim) = told.mismatch(step, &self.row) else { return Ok(step) };
        Err(self.illegal(format!("{disc} can only {kind} {direction} here, {claim}")))
    }

    /// The one step that fits all that is told. It goes forward if it can.
    pub fn described(&self, told: &Description, this: &str) -> Result<Step, Fault> {
        let of = |colour| if colour == Colour::Green { self.row.green() } else { self.row.blue() };
        if let Some((colour, number)) = told.disc.filter(|disc| disc.1 > 0 || of(disc.0) == 1) {
            let disc = Disc::new(colour, number.max(1)).map_err(|error| self.illegal(error))?;
            return self.confirm(self.row.step(disc).map_err(|rule| self.illegal(rule))?, told);
        }
        let fits = |&step: &Step| told.mismatch(step, &self.row).is_none();
        let mut steps = Vec::from_iter(self.row.legal_steps().filter(fits));
        let is_likelier = |step: &Step| step.is_forward() == told.back.is_none();
        let has_likelier = steps.iter().any(is_likelier);
        steps.retain(|step| is_likelier(step) || !has_likelier);
        let doubt = format!("{this} does not say which disc moves");
        match steps[..] {
            [] => Err(self.illegal("no disc can make such a move here")),
            [step] => Ok(step),
            [a, b, ..] => Err(Unreadable(format!("{doubt}: it may be {} or {}", a.disc, b.disc))),
        }
    }

    fn leading_to(&self, row: &Row) -> Result<Step, Fault> {
        let ([green, blue], real) = (row.sizes(), [self.row.green(), self.row.blue()]);
        if [green, blue] != real {
            let said = format!("{} and {}", count(green, "green"), count(blue, "blue"));
            let real = listing(real, "and");
            return Err(Unreadable(format!("this row has {said}, but the game has {real}")));
        }
        let leads_there = |step: &Step| self.row.play(step.disc).is_ok_and(|next| row.shows(&next));
        let steps: Vec<Step> = self.row.legal_steps().filter(leads_there).collect();
        let mover = row.gap().map(|gap| self.row.squares()[gap].map(|disc| self.row.step(disc)));
        Err(match (&steps[..], mover) {
            ([step], _) => return Ok(*step),
            (_, None) => Unreadable("a row must show exactly one empty square".to_owned()),
            (_, Some(None)) => self.illegal("no disc has moved into the empty square"),
            (_, Some(Some(Err(rule)))) => self.illegal(rule),
            _ => self.illegal(format!("no single move leads to {row}")),
        })
    }

    fn illegal(&self, rule: impl std::fmt::Display) -> Fault {
        Fault::Illegal(match listing(self.row.legal_steps(), "or") {
            moves if moves.is_empty() => format!("{rule}. From {}, no disc can move", self.row),
            moves => format!("{rule}. From {}, the choice is {moves}", self.row),
        })
    }
}
