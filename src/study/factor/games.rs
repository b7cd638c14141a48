//! How did a whole game go?

use std::cmp::Reverse;
use std::fmt;

use serde::Serialize;

use crate::Result;
use crate::exhibit::style::{self, BLUE, GREY, RED};
use crate::exhibit::{Chart, Figure, Marker, Note, Plot, Table};
use crate::factor::{self, Greedy, Player, Position, Review, Solver, Strong, Turn, TurnReview};
use crate::text::words;

/// How many mistakes a chart has room to name.
const MARKED_SLIPS: usize = 2;

/// The turns that explain the rules.
#[derive(Serialize)]
pub(crate) struct Example {
    board: u64,
    turns: Vec<Turn>,
    given: Vec<u64>,
    gains: Vec<i64>,
    scores: [u64; 2],
}

impl Example {
    pub(crate) fn of(position: &Position) -> Self {
        let turns = position.turns();
        Self {
            board: position.board(),
            turns: turns.to_vec(),
            given: turns.iter().map(|turn| turn.factors.iter().sum()).collect(),
            gains: turns.iter().map(Turn::gain).collect(),
            scores: [Player::A, Player::B].map(|player| position.score(player)),
        }
    }
}

/// A game, turn by turn, with hindsight.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Game {
    /// Where it stands.
    #[serde(skip)]
    pub position: Position,
    /// What each turn cost.
    pub review: Review,
    board: u64,
    over: bool,
    margin: i64,
    standing: String,
    all_proved: bool,
    costliest: Option<Slip>,
    #[serde(skip)]
    scores: Vec<[u64; 2]>,
}

#[derive(Clone, Debug, Serialize)]
struct Slip {
    #[serde(flatten)]
    turn: TurnReview,
    gain: Option<i64>,
    better_gain: Option<i64>,
}

/// Reviews a game on a board up to 1000.
///
/// ```
/// use mathgames::{factor::Position, study};
///
/// let game = study::factor::game(&Position::new(10)?.play_all(&[7, 9, 10])?)?;
/// assert_eq!(game.table().rows(), 3);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn game(position: &Position) -> Result<Game> {
    Ok(reviewed(position, factor::review(position)?))
}

/// The same, but with every turn judged on a board up to 100, however long that takes.
pub(crate) fn judged_game(position: &Position) -> Result<Game> {
    match position.board() {
        ..=100 => Ok(reviewed(position, Solver::new().review(position)?)),
        _ => game(position),
    }
}

fn reviewed(position: &Position, review: Review) -> Game {
    let slip = |turn: TurnReview| {
        let before = position.rewind(turn.step as usize - 1);
        Slip {
            turn,
            gain: before.gain(turn.pick),
            better_gain: turn.better.and_then(|pick| before.gain(pick)),
        }
    };
    let score = |turns| [Player::A, Player::B].map(|player| position.rewind(turns).score(player));
    Game {
        board: position.board(),
        over: position.is_over(),
        margin: position.margin(),
        standing: position.standing(),
        all_proved: review.turns.iter().all(|turn| turn.proved),
        costliest: review.costliest(None).map(slip),
        scores: (0..=position.turns().len()).map(score).collect(),
        position: position.clone(),
        review,
    }
}

/// A game between two computer players: the greedy one picks first, against the strong one.
pub fn computer_game(board: u64) -> Result<Game> {
    let start = Position::new(board)?;
    game(&factor::play_out(&start, &mut Greedy, &mut Strong::new(0))?)
}

impl Game {
    /// Every turn, with the score after it and a better pick where there was one.
    pub fn table(&self) -> Table {
        let turns = self.position.turns();
        let scores = &self.scores[1..];
        let hindsight = |turn: &TurnReview| match (turn.better, turn.proved) {
            (None, true) if turn.lost => "lost the turn, at no cost".to_owned(),
            (None, true) => "perfect".to_owned(),
            (None, false) => "not judged".to_owned(),
            (Some(better), _) => format!("{better} is better by {}", turn.cost),
        };
        let caption = format!(
            "A game on the board of {}. The last column judges each pick by the final margin.{}",
            self.board,
            self.assumption()
        );
        Table::new(format!("factor-game-{}", self.board), caption)
            .column("turn", "Turn", 1..=turns.len())
            .column("player", "Player", turns.iter().map(|turn| turn.player.to_string()))
            .column("pick", "Picks", turns.iter().map(|turn| turn.pick))
            .column("factors", "Gives away", turns.iter().map(|turn| words::commas(&turn.factors)))
            .column("gain", "Gain", turns.iter().map(Turn::gain))
            .signed()
            .column("a_score", "A has", scores.iter().map(|score| score[0]))
            .column("b_score", "B has", scores.iter().map(|score| score[1]))
            .column("review", "In hindsight", self.review.turns.iter().map(hindsight))
    }

    /// Where a turn can be lost, a player could pass, which the solver does not try.
    fn assumption(&self) -> &'static str {
        if self.position.rules().loses_turn() {
            " It assumes that no one passes on purpose."
        } else {
            ""
        }
    }

    /// After each turn, the margin that perfect play from there would end with. That is known for
    /// a finished game with every turn judged.
    pub(super) fn outlook(&self) -> Option<Vec<i64>> {
        let mut margin = self.margin;
        let mut margins = vec![margin];
        for turn in self.review.turns.iter().rev() {
            margin += turn.player.sign() * turn.cost as i64;
            margins.push(margin);
        }
        margins.reverse();
        let is_known =
            self.over && self.all_proved && !self.position.turns().iter().any(Turn::is_lost);
        is_known.then_some(margins)
    }

    /// A's lead after each turn, and where perfect play would have led from there.
    pub fn chart(&self) -> Figure {
        let leads: Vec<i64> = self.scores.iter().map(|&[a, b]| a as i64 - b as i64).collect();
        let title = format!("Who is ahead, on the board of {}", self.board);
        let mut chart = Chart::new(&title, "Turns played", "A’s lead (below 0, B is ahead)")
            .height(340.0)
            .series("", Plot::Line { dashed: false }, style::tint(GREY, 0.4), (0..).zip(&leads))
            .series("so far", Plot::Scatter(Marker::Dot), GREY, (0..).zip(&leads));
        let outlook = self.outlook();
        if let Some(margins) = &outlook {
            let label = "at the end, if both now play perfectly";
            chart = chart.series(label, Plot::Line { dashed: false }, BLUE, (0..).zip(margins));
        }
        let mut slips: Vec<_> = self.review.turns.iter().filter(|turn| turn.cost > 0).collect();
        slips.sort_by_key(|turn| Reverse(turn.cost));
        for TurnReview { step, player, pick, .. } in slips.iter().take(MARKED_SLIPS) {
            let at = (*step, outlook.as_ref().unwrap_or(&leads)[*step as usize]);
            chart = chart.series("", Plot::Points(Marker::Ring, 9.0), RED, [at]);
            chart = chart.note(format!("{player} picks {pick}"), at, Note::Beside);
        }
        let ending = match self.margin {
            0 => "level".to_owned(),
            1.. => format!("A by {}", words::number(self.margin)),
            _ => format!("B by {}", words::number(-self.margin)),
        };
        let rings = if slips.is_empty() { "" } else { " Rings mark the costliest mistakes." };
        chart.note(ending, (leads.len() - 1, self.margin), Note::Margin).figure(
            format!("factor-score-{}", self.board),
            format!("A’s score minus B’s after each turn of the game.{rings}{}", self.assumption()),
            format!("Line chart of A’s lead, turn by turn. {}.", self.standing),
        )
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.standing, self.review.summary(None))
    }
}
