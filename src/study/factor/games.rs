//! How did a whole game go?

use std::fmt;

use serde::Serialize;

use crate::Result;
use crate::exhibit::style::{BLUE, ORANGE};
use crate::exhibit::{Chart, Figure, Marker, Plot, Table};
use crate::factor::{self, Greedy, Player, Position, Review, Strong, TurnReview};
use crate::words;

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
pub fn game(position: &Position) -> Result<Game> {
    let review = factor::review(position)?;
    let slip = |turn: TurnReview| {
        let before = position.rewind(turn.step as usize - 1);
        Slip {
            turn,
            gain: before.gain(turn.pick),
            better_gain: turn.better.and_then(|pick| before.gain(pick)),
        }
    };
    let score = |turns| [Player::A, Player::B].map(|player| position.rewind(turns).score(player));
    Ok(Game {
        board: position.board(),
        over: position.is_over(),
        margin: position.margin(),
        standing: position.standing(),
        all_proved: review.turns.iter().all(|turn| turn.proved),
        costliest: review.costliest(None).map(slip),
        scores: (0..=position.turns().len()).map(score).collect(),
        position: position.clone(),
        review,
    })
}

/// A game between two computer players: the greedy one picks first, against the strong one.
pub fn computer_game(board: u64) -> Result<Game> {
    game(&factor::play_out(&Position::new(board)?, &mut Greedy, &mut Strong::new(0))?)
}

impl Game {
    /// Every turn, with the score after it and a better pick where there was one.
    pub fn table(&self) -> Table {
        let (turns, scores) = (self.position.turns(), &self.scores[1..]);
        let hindsight = |turn: &TurnReview| match (turn.better, turn.proved) {
            (None, true) => "perfect".to_owned(),
            (None, false) => "looks best".to_owned(),
            (Some(better), true) => format!("{better} is better by {}", turn.cost),
            (Some(better), false) => format!("{better} looks better by {}", turn.cost),
        };
        let estimates = if self.all_proved { "" } else { " “Looks” marks an estimate." };
        let caption = format!(
            "A game on the board of {}. The last column judges each pick by the final margin.{estimates}",
            self.board
        );
        Table::new(format!("factor-game-{}", self.board), caption)
            .column("turn", "Turn", 1..=turns.len())
            .column("player", "Player", turns.iter().map(|turn| turn.player.to_string()))
            .column("pick", "Picks", turns.iter().map(|turn| turn.pick))
            .column("factors", "Gives away", turns.iter().map(|turn| words::commas(&turn.factors)))
            .column("gain", "Gain", turns.iter().map(factor::Turn::gain))
            .signed()
            .column("a_score", "A has", scores.iter().map(|score| score[0]))
            .column("b_score", "B has", scores.iter().map(|score| score[1]))
            .column("review", "In hindsight", self.review.turns.iter().map(hindsight))
    }

    /// The two scores, turn by turn.
    pub fn chart(&self) -> Figure {
        let mut chart = Chart::new(
            &format!("The score on the board of {}", self.board),
            "Turns played",
            "Points",
        );
        let radius = if self.scores.len() > 40 { 1.5 } else { 4.5 };
        for (side, label, marker, colour) in
            [(0, "A", Marker::Dot, BLUE), (1, "B", Marker::Square, ORANGE)]
        {
            let points = || {
                (0..).zip(&self.scores).map(|(turn, score)| (f64::from(turn), score[side] as f64))
            };
            chart = chart.series("", Plot::Line { dashed: false }, colour, points()).series(
                label,
                Plot::Points(marker, radius),
                colour,
                points(),
            );
        }
        chart.figure(
            format!("factor-score-{}", self.board),
            "The two scores after each turn of the game.",
            format!("Line chart of A’s and B’s scores, turn by turn. {}.", self.standing),
        )
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.standing, self.review.summary(None))
    }
}
