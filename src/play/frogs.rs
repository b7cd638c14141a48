//! Lucas's Frogs, which is played alone.

use std::cell::RefCell;

use super::saved::save_frogs;
use super::{Computer, Game, Hint};
use crate::frogs::{self, Guide, Kind, Move, Position, Step};
use crate::text::words::count;
use crate::{Error, Result, limits};

/// A game of Frogs in progress.
#[derive(Clone, Debug)]
pub struct FrogsGame {
    start: Position,
    row: Position,
    steps: Vec<Step>,
    /// The fewest moves that solve it, if that is known under its rules.
    fewest: Option<u64>,
}

impl FrogsGame {
    /// A new game, with the discs and under the rules of `start`, which has one gap.
    pub fn from_start(start: Position) -> Result<Self> {
        let (green, blue, rules) = (start.green(), start.blue(), start.rules());
        limits::PLAY_DISCS.check(green.max(blue))?;
        if rules.gap_count() > 1 {
            return Err(Error::Input("a row with several gaps can be searched, not played".into()));
        }
        let fewest = if rules.keeps_the_formula() {
            Some(frogs::fewest_moves(green, blue)?)
        } else {
            fewest_by_search(&start)?
        };
        Ok(Self { row: start.clone(), start, steps: Vec::new(), fewest })
    }

    /// The discs as they stand.
    pub fn row(&self) -> &Position {
        &self.row
    }

    /// Moves a disc. An error explains the rule, and changes nothing.
    pub fn play(&mut self, disc: Move) -> Result<()> {
        self.refuse_if_over()?;
        self.steps.push(self.row.advance(disc)?);
        Ok(())
    }

    /// Discs can still move once the colours have changed ends, but the game has ended.
    pub(crate) fn refuse_if_over(&self) -> Result<()> {
        if self.is_over() {
            return Err(Error::Input("the game is over: the colours have changed ends".into()));
        }
        Ok(())
    }

    /// For moves, hops and slides: the name, how many were made, and the fewest that can solve it,
    /// where that is known under these rules.
    pub fn tally(&self) -> [(&'static str, u64, Option<u64>); 3] {
        let (green, blue) = (self.start.green(), self.start.blue());
        let by_formula = |fewest| self.start.rules().keeps_the_formula().then_some(fewest);
        let made = |kind| self.steps.iter().filter(|step| step.kind == kind).count() as u64;
        [
            ("Moves", self.steps.len() as u64, self.fewest),
            ("Hops", made(Kind::Hop), by_formula(green * blue)),
            ("Slides", made(Kind::Slide), by_formula(green + blue)),
        ]
    }

    fn prompt(&self) -> &'static str {
        if self.row.legal_steps().any(Step::is_forward) {
            "Move a disc."
        } else if self.row.rules().is_forward_only() {
            "No disc can go forward: undo."
        } else {
            "No disc can go forward: undo, or move one back."
        }
    }
}

/// The page sets its game up afresh for every click, so the last answer is kept.
fn fewest_by_search(start: &Position) -> Result<Option<u64>> {
    thread_local! {
        static LAST: RefCell<Option<(Position, Option<u64>)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| match last {
        Some((known, fewest)) if known == start => Ok(*fewest),
        _ => {
            let guide = Guide::with_rules(start.green(), start.blue(), start.rules())?;
            let fewest = guide.moves_to_go(start);
            *last = Some((start.clone(), fewest));
            Ok(fewest)
        }
    })
}

impl Game for FrogsGame {
    fn computer(&self) -> Computer {
        Computer::Neither
    }

    fn played(&self) -> usize {
        self.steps.len()
    }

    fn is_over(&self) -> bool {
        self.row.is_over()
    }

    fn reply(&mut self) -> Result<String> {
        Err(Error::Input("Frogs is played alone".into()))
    }

    fn rewind(&mut self, moves: usize) -> Result<()> {
        self.steps.truncate(moves);
        self.row = self.start.clone();
        for step in &self.steps {
            self.row.advance(step.disc)?;
        }
        Ok(())
    }

    fn describe(&self, index: usize) -> String {
        format!("{}.", self.steps[index])
    }

    fn status(&self) -> String {
        let made = self.steps.len() as u64;
        let solved = format!("Solved in {}", count(made, "move"));
        match self.fewest {
            _ if !self.is_over() => self.prompt().to_owned(),
            Some(fewest) if made == fewest => format!("{solved}, the fewest possible."),
            Some(fewest) => format!("{solved}. It can be done in {fewest}."),
            None => format!("{solved}. Under these rules the fewest is not known."),
        }
    }

    fn hint(&self) -> Result<Hint> {
        let guide = Guide::with_rules(self.row.green(), self.row.blue(), self.row.rules())?;
        let step = guide.hint(&self.row);
        let text = match step.zip(guide.moves_to_go(&self.row)) {
            Some((step, to_go)) => {
                let moves = count(to_go, if self.steps.is_empty() { "move" } else { "more move" });
                format!("Try this: {step}. You can finish in {moves}.")
            }
            None if guide.is_dead_end(&self.row) => {
                "This row cannot be finished without going back. Undo, and ask again.".to_owned()
            }
            None if self.fewest.is_none() => {
                "There is no hint: under these rules, the game is too large to search.".to_owned()
            }
            None => "This row is not on a shortest solution. Undo, and ask again.".to_owned(),
        };
        Ok(Hint { text, play: step.map(|step| step.disc.to_string()) })
    }

    fn review(&self) -> Result<String> {
        Ok(frogs::review(&self.start, &self.steps)?.summary())
    }

    fn saved(&self) -> String {
        save_frogs(&self.start, &self.steps)
    }
}
