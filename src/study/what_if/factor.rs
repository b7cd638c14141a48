//! The Factor Game with numbers left off the board, and Taxman.

use std::fmt;

use super::wording::{name, when};
use crate::exhibit::{Chart, Figure, Table};
use crate::factor::{self, Position, Rules, Solver, Taxman, Turn, book};
use crate::text::words;
use crate::{Result, limits};

/// The result of perfect play on each board, when some numbers are left off.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Margins {
    /// Each board from 2 upward, with A's final score minus B's.
    pub margins: Vec<(u64, i64)>,
    /// The largest perfect opening, if any pick is possible.
    openings: Vec<Option<u64>>,
    last: u64,
    rules: Rules,
}

/// Solves every board up to `last`, which is at most 80, without those of `numbers` that it has.
///
/// ```
/// let no_one = mathgames::study::what_if::without(25, [1])?;
/// assert_eq!(no_one.margins.last(), Some(&(25, 14)));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn without(last: u64, numbers: impl IntoIterator<Item = u64>) -> Result<Margins> {
    let rules = Rules::new().without(numbers);
    limits::RUN_OF_BOARDS.check(last)?;
    // The largest board must have every number that is left off.
    Position::with_rules(last, rules.clone())?;
    let (mut margins, mut openings) = (Vec::new(), Vec::new());
    for board in 2..=last {
        let on_it = rules.left_off().iter().copied().filter(|&n| n <= board);
        let start = Position::with_rules(board, Rules::new().without(on_it))?;
        let solved =
            (!start.is_over()).then(|| Solver::new().best_pick(&start, &[])).transpose()?;
        margins.push((board, solved.map_or(0, |(margin, _)| margin)));
        openings.push(solved.map(|(_, opening)| opening));
    }
    Ok(Margins { margins, openings, last, rules })
}

fn usual_margin(board: u64) -> Option<i64> {
    book::entry(board).map(|entry| entry.margin)
}

impl Margins {
    /// The columns are `board`, `margin`, `usual_margin` and `opening`.
    pub fn table(&self) -> Table {
        let boards = || self.margins.iter().map(|&(board, _)| board);
        Table::new(self.name(), self.caption())
            .column("board", "Board", boards())
            .column("margin", "Margin", self.margins.iter().map(|&(_, margin)| margin))
            .signed()
            .column("usual_margin", "With every number", boards().map(usual_margin))
            .signed()
            .column("opening", "A perfect opening", self.openings.iter().copied())
    }

    /// The margin on each board, beside that of the whole board.
    pub fn chart(&self) -> Figure {
        let usual =
            self.margins.iter().filter_map(|&(board, _)| Some((board, usual_margin(board)?)));
        Chart::new("The margin under perfect play", "Board", "A’s score minus B’s")
            .points("these rules", &self.margins)
            .points("the usual rules", usual)
            .figure(self.name(), self.caption(), format!("Points of margin against board. {self}"))
    }

    fn name(&self) -> String {
        name("factor-margins", self.last, &self.rules)
    }

    fn when(&self) -> String {
        when(self.rules.is_usual(), &self.rules.in_words())
    }

    fn caption(&self) -> String {
        format!("{}, perfect play ends with these margins.", self.when())
    }
}

impl fmt::Display for Margins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count =
            |sign| self.margins.iter().filter(|(_, margin)| margin.signum() == sign).count();
        write!(f, "{}, with perfect play on the boards from 2 to {}, ", self.when(), self.last)?;
        write!(f, "A wins on {}, B wins on {}, and they tie on {}.", count(1), count(-1), count(0))
    }
}

/// A best game of Taxman, pick by pick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TaxmanGame {
    /// The scores and the picks.
    pub best: Taxman,
    turns: Vec<Turn>,
}

/// Plays Taxman perfectly, on a board up to 200.
///
/// ```
/// let game = mathgames::study::what_if::taxman(20)?;
/// assert_eq!((game.best.score, game.best.taxman), (124, 86));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn taxman(board: u64) -> Result<TaxmanGame> {
    let best = factor::taxman(board)?;
    // A pick circles the same factors as in the game for two, whose smallest board is 2.
    let turns = Position::new(board.max(2))?.play_all(&best.picks)?.turns().to_vec();
    Ok(TaxmanGame { best, turns })
}

impl TaxmanGame {
    /// The columns are `step`, `pick`, `tax`, and the totals so far: `score` and `taxman`.
    /// In the last row, the taxman collects all that is left.
    pub fn table(&self) -> Table {
        let is_left =
            |n: &u64| !self.turns.iter().any(|turn| turn.pick == *n || turn.factors.contains(n));
        let left: Vec<u64> = (1..=self.best.board).filter(is_left).collect();
        let taxes = self.turns.iter().map(|turn| &turn.factors).chain([&left]);
        let totals = &self.totals()[1..];
        Table::new(self.name(), self.caption())
            .column("step", "Move", 1..=self.turns.len())
            .column("pick", "Pick", self.best.picks.iter().copied())
            .column("tax", "The taxman takes", taxes.map(|tax| words::commas(tax)))
            .column("score", "Score", totals.iter().map(|&(score, _)| score))
            .column("taxman", "Taxman", totals.iter().map(|&(_, tax)| tax))
    }

    /// The two totals, as the game goes on.
    pub fn chart(&self) -> Figure {
        let totals = self.totals();
        let steps = || totals.iter().enumerate();
        Chart::new("Taxman", "Move", "Points")
            .line("the player", steps().map(|(step, &(score, _))| (step, score)))
            .line("the taxman", steps().map(|(step, &(_, tax))| (step, tax)))
            .figure(self.name(), self.caption(), format!("Two rising lines. {self}"))
    }

    /// The player's points and the taxman's: at the start, after each pick, and at the end.
    fn totals(&self) -> Vec<(u64, u64)> {
        let (mut score, mut tax) = (0, 0);
        let mut totals = vec![(score, tax)];
        for turn in &self.turns {
            score += turn.pick;
            tax += turn.factors.iter().sum::<u64>();
            totals.push((score, tax));
        }
        totals.push((self.best.score, self.best.taxman));
        totals
    }

    fn name(&self) -> String {
        name("factor-taxman", self.best.board, "")
    }

    fn caption(&self) -> String {
        let board = self.best.board;
        format!(
            "A best game of Taxman on the board of {board}. At the end, he takes all that is left."
        )
    }
}

impl fmt::Display for TaxmanGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.best.fmt(f)
    }
}
