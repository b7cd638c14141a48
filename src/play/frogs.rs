//! Lucas's Frogs, which is played alone.

use super::{Computer, Game, Hint};
use crate::frogs::{self, Guide, Kind, Position, Solution, Step};
use crate::words::count;
use crate::{Error, Result, check, limits};

/// A game of Frogs in progress.
#[derive(Clone, Debug)]
pub struct FrogsGame {
    start: Position,
    row: Position,
    steps: Vec<Step>,
    shortest: Solution,
}

impl FrogsGame {
    /// A new game, with up to 100 discs of each colour.
    pub fn new(green: u64, blue: u64) -> Result<Self> {
        let (green, blue) = (limits::PLAY_DISCS.check(green)?, limits::PLAY_DISCS.check(blue)?);
        let (start, shortest) = (Position::new(green, blue)?, frogs::solve(green, blue)?);
        Ok(Self { row: start.clone(), start, steps: Vec::new(), shortest })
    }

    /// The discs as they stand.
    pub fn row(&self) -> &Position {
        &self.row
    }

    /// For moves, hops and slides: the name, how many were made, and the fewest that can solve it.
    pub fn tally(&self) -> [(&'static str, u64, u64); 3] {
        let made = |kind| self.steps.iter().filter(|step| step.kind == kind).count() as u64;
        [
            ("Moves", self.steps.len() as u64, self.shortest.moves),
            ("Hops", made(Kind::Hop), self.shortest.hops),
            ("Slides", made(Kind::Slide), self.shortest.slides),
        ]
    }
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

    fn play(&mut self, text: &str) -> Result<()> {
        if self.is_over() {
            return Err(Error::Input("the game is over: the colours have changed ends".into()));
        }
        let disc = check::frogs_move(text, &self.row)?;
        self.steps.push(self.row.advance(disc)?);
        Ok(())
    }

    fn reply(&mut self) -> Result<String> {
        Err(Error::Input("Frogs is played alone".into()))
    }

    fn rewind(&mut self, moves: usize) -> Result<()> {
        // A disc that moves twice is back where it was.
        for step in self.steps.drain(moves.min(self.steps.len())..).rev() {
            self.row.advance(step.disc)?;
        }
        Ok(())
    }

    fn describe(&self, index: usize) -> String {
        format!("{}.", self.steps[index])
    }

    fn status(&self) -> String {
        let (made, fewest) = (self.steps.len() as u64, self.shortest.moves);
        let moves = count(made, "move");
        if !self.is_over() {
            let stuck = self.row.legal_steps().all(|step| !step.is_forward());
            if stuck { "No disc can go forward: undo, or move one back." } else { "Move a disc." }
                .to_owned()
        } else if made == fewest {
            format!("Solved in {moves}, the fewest possible.")
        } else {
            format!("Solved in {moves}. It can be done in {fewest}.")
        }
    }

    fn hint(&self) -> Result<Hint> {
        let guide = Guide::new(self.row.green(), self.row.blue())?;
        let step = guide.hint(&self.row);
        let text = match step.zip(guide.moves_to_go(&self.row)) {
            Some((step, to_go)) => {
                format!("Try this: {step}. You can finish in {}.", count(to_go, "move"))
            }
            None => "This row is not on a shortest solution. Undo, and ask again.".to_owned(),
        };
        Ok(Hint { text, play: step.map(|step| step.disc.to_string()) })
    }

    fn review(&self) -> Result<String> {
        Ok(frogs::review(&self.start, &self.steps)?.summary())
    }

    fn saved(&self) -> String {
        check::save_frogs(&self.start, &self.steps)
    }
}
