//! What does the greedy computer like to pick, and where does that go wrong near the end?

use std::fmt;

use serde::Serialize;

use super::arithmetic::factorised;
use crate::exhibit::Table;
use crate::factor::{self, Greedy, Player, Position, Solver, Turn};
use crate::text::words;
use crate::{Error, Result, limits};

/// How many picks count as the start of a game, and as its end.
const FEW: usize = 8;

/// The greedy computer's game against itself.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Habits {
    /// The finished game.
    #[serde(skip)]
    pub position: Position,
    board: u64,
    turns: usize,
    few: usize,
    first_picks: Vec<u64>,
    /// How many picks gave away one number only.
    single: usize,
    /// The mean gain of the first few picks, and of the last few.
    early_gain: i64,
    late_gain: i64,
    standing: String,
    prize: Option<Prize>,
    last_slip: Option<Endgame>,
}

/// Of the numbers that lose as a first move, the one that gained the most in this game.
#[derive(Clone, Debug, Serialize)]
struct Prize {
    step: usize,
    pick: u64,
    gain: i64,
    first_loss: i64,
}

/// The last turn at which the largest gain was not the best pick.
#[derive(Clone, Debug, Serialize)]
struct Endgame {
    step: usize,
    player: Player,
    /// The numbers that are still open to be given away.
    open: Vec<u64>,
    /// The rest of the game after the greedy pick, and after the best one.
    greedy: Line,
    best: Line,
}

#[derive(Clone, Debug, Serialize)]
struct Line {
    turns: Vec<Turn>,
    gains: Vec<i64>,
    /// What the first player of the line makes from it, less what the other makes.
    lead: i64,
}

impl Line {
    fn new(from: &Position, to: &Position) -> Self {
        let turns = to.turns()[from.turns().len()..].to_vec();
        let lead = from.to_move().sign() * (to.margin() - from.margin());
        Self { gains: turns.iter().map(Turn::gain).collect(), turns, lead }
    }
}

/// Watches the greedy computer play itself on a board up to 1000.
///
/// ```
/// let habits = mathgames::study::factor::habits(100)?;
/// assert_eq!(habits.position.turns()[0].pick, 97);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn habits(board: u64) -> Result<Habits> {
    let start = Position::new(limits::PLAY_BOARD.check(board)?)?;
    let position = factor::play_out(&start, &mut Greedy, &mut Greedy)?;
    let turns = position.turns();
    let few = FEW.min(turns.len());
    let mean = |turns: &[Turn]| {
        let total: i64 = turns.iter().map(Turn::gain).sum();
        (total as f64 / few as f64).round() as i64
    };
    let prize = |(step, turn): (usize, &Turn)| Prize {
        step,
        pick: turn.pick,
        gain: turn.gain(),
        first_loss: -factor::first_gain(turn.pick),
    };
    let prizes = (1..).zip(turns).map(prize).filter(|prize| prize.first_loss > 0);
    Ok(Habits {
        standing: position.standing(),
        prize: prizes.max_by_key(|prize| prize.gain),
        board,
        turns: turns.len(),
        few,
        first_picks: turns[..few].iter().map(|turn| turn.pick).collect(),
        single: turns.iter().filter(|turn| turn.factors.len() == 1).count(),
        early_gain: mean(&turns[..few]),
        late_gain: mean(&turns[turns.len() - few..]),
        last_slip: last_slip(&position)?,
        position,
    })
}

fn last_slip(game: &Position) -> Result<Option<Endgame>> {
    let solver = Solver::new().threads(1).node_limit(100_000);
    for index in (0..game.turns().len()).rev() {
        let before = game.rewind(index);
        let solution = match solver.solve(&before) {
            // The endgame has grown too large to solve, with no slip in it.
            Err(Error::Stopped(_) | Error::Input(_)) => break,
            solution => solution?,
        };
        if solution.margin != game.margin() {
            return Ok(Some(Endgame {
                step: index + 1,
                player: before.to_move(),
                open: before.factors_in_play().collect(),
                greedy: Line::new(&before, game),
                best: Line::new(&before, &before.play_all(&solution.line)?),
            }));
        }
    }
    Ok(None)
}

impl Habits {
    /// Its first few picks.
    pub fn table(&self) -> Table {
        let turns = &self.position.turns()[..self.few];
        let caption = format!(
            "The greedy computer’s first picks against itself on the board of {}.",
            self.board
        );
        Table::new(format!("factor-habits-{}", self.board), caption)
            .column("turn", "Turn", 1..=turns.len())
            .column("pick", "Picks", turns.iter().map(|turn| turn.pick))
            .column("primes", "In primes", turns.iter().map(|turn| factorised(turn.pick)))
            .column("factors", "Gives away", turns.iter().map(|turn| words::commas(&turn.factors)))
            .column("gain", "Gain", turns.iter().map(Turn::gain))
            .signed()
    }

    /// The end of the game as it was played, beside the perfect ending from its last slip.
    /// The table has no rows if no slip was found.
    pub fn endgame(&self) -> Table {
        let caption = format!("Two ways to finish the greedy game on the board of {}.", self.board);
        let table = Table::new(format!("factor-endgame-{}", self.board), caption);
        let Some(Endgame { step, greedy, best, .. }) = &self.last_slip else { return table };
        let longer = if greedy.turns.len() > best.turns.len() { greedy } else { best };
        table
            .column("turn", "Turn", *step..step + longer.turns.len())
            .column("player", "Player", longer.turns.iter().map(|turn| turn.player.to_string()))
            .column("greedy_pick", "Greedy pick", greedy.turns.iter().map(|turn| turn.pick))
            .column("greedy_gain", "Its gain", greedy.gains.iter().copied())
            .signed()
            .column("perfect_pick", "Perfect pick", best.turns.iter().map(|turn| turn.pick))
            .column("perfect_gain", "Its gain", best.gains.iter().copied())
            .signed()
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, single, turns, .. } = self;
        write!(f, "Greedy against greedy on the board of {board}: {}. ", self.position.standing())?;
        write!(f, "Picks that gave away one number only: {single} of {turns}.")
    }
}
