//! How does a shortest game go?

use std::fmt;

use serde::Serialize;

use super::pictures;
use crate::exhibit::{Figure, Table};
use crate::frogs::{self, Kind, Position, Solution, Step};
use crate::text::words::{count, listing};
use crate::{Result, limits};

/// The most moves that are drawn one under another. A longer game is drawn as tracks.
const MOST_ROWS: u64 = 30;

/// One game, solved in the fewest moves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Game {
    /// The number of moves.
    pub moves: u64,
    /// How many of them are hops.
    pub hops: u64,
    /// How many of them are slides.
    pub slides: u64,
    /// How many hops follow each slide.
    pub rounds: Vec<u64>,
    green: u64,
    blue: u64,
    #[serde(skip)]
    pub(super) steps: Vec<Step>,
    /// The start, and the row after each step.
    #[serde(skip)]
    pub(super) rows: Vec<Position>,
}

/// Solves a game with up to 100 discs of each colour.
///
/// ```
/// let game = mathgames::study::frogs::game(3, 3)?;
/// assert_eq!((game.moves, game.hops, game.slides), (15, 9, 6));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn game(green: u64, blue: u64) -> Result<Game> {
    limits::PLAY_DISCS.check(green)?;
    limits::PLAY_DISCS.check(blue)?;
    let Solution { moves, hops, slides, steps, .. } = frogs::solve(green, blue)?;
    let rounds = steps
        .split(|step| step.kind == Kind::Slide)
        .skip(1)
        .map(|hops| hops.len() as u64)
        .collect();
    let rows = replay(Position::new(green, blue)?, &steps)?;
    Ok(Game { moves, hops, slides, rounds, green, blue, steps, rows })
}

/// The start, and the row after each step.
pub(super) fn replay(start: Position, steps: &[Step]) -> Result<Vec<Position>> {
    let mut rows = vec![start];
    for step in steps {
        rows.push(rows[rows.len() - 1].play(step.disc)?);
    }
    Ok(rows)
}

impl Game {
    /// Every move, with the columns `step`, `disc`, `kind`, `direction` and `row`.
    pub fn table(&self) -> Table {
        let caption = format!("A shortest solution for {}.", self.discs());
        steps_table(
            format!("frogs-steps-{}-{}", self.green, self.blue),
            caption,
            &self.steps,
            &self.rows,
        )
    }

    /// The game a round at a time: its slide, and the hops that follow.
    pub(crate) fn rounds_table(&self) -> Table {
        let rounds: Vec<&[Step]> = self.steps.chunk_by(|_, next| next.kind == Kind::Hop).collect();
        let discs = |steps: &[Step]| {
            steps.iter().map(|step| step.disc.to_string()).collect::<Vec<_>>().join(", ")
        };
        let ends = rounds.iter().scan(0, |moves, round| {
            *moves += round.len();
            Some(*moves)
        });
        let caption = format!("A shortest solution for {}, round by round.", self.discs());
        Table::new(format!("frogs-rounds-{}-{}", self.green, self.blue), caption)
            .column("round", "Round", 1..=rounds.len())
            .column("slide", "Slides", rounds.iter().map(|round| discs(&round[..1])))
            .column("hops", "Then these hop", rounds.iter().map(|round| discs(&round[1..])))
            .column("moves", "Moves so far", ends)
    }

    /// The game move by move: as rows of discs if it is short, and otherwise as [`tracks`](Self::tracks).
    pub fn chart(&self) -> Figure {
        if self.moves > MOST_ROWS {
            return self.tracks();
        }
        Figure::of_drawing(
            pictures::rows(&self.title(), &self.rows, &self.steps),
            format!("frogs-rows-{}-{}", self.green, self.blue),
            format!(
                "A shortest solution for {}, with {} and {}.",
                self.discs(),
                count(self.hops, "hop"),
                count(self.slides, "slide")
            ),
            format!("The row of discs after each move: {}.", listing(&self.steps, "and")),
        )
    }

    /// The path of each disc along the row, as the moves go by.
    pub fn tracks(&self) -> Figure {
        pictures::tracks("Each green crosses each blue once", &self.rows).figure(
            format!("frogs-tracks-{}-{}", self.green, self.blue),
            format!("The track of each disc in a shortest solution for {}. Every crossing is a hop.", self.discs()),
            format!("Chart of each disc’s square against the moves made. Every green track crosses every blue one once. {self}"),
        )
    }

    fn title(&self) -> String {
        format!("{}, in {}", self.discs(), count(self.moves, "move"))
    }

    fn discs(&self) -> String {
        format!("{} green and {} blue", self.green, self.blue)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hops, slides) = (count(self.hops, "hop"), count(self.slides, "slide"));
        write!(
            f,
            "With {} it takes {}: {hops} and {slides}.",
            self.discs(),
            count(self.moves, "move")
        )
    }
}

pub(super) fn steps_table(
    name: String,
    caption: String,
    steps: &[Step],
    rows: &[Position],
) -> Table {
    Table::new(name, caption)
        .column("step", "Move", 1..=steps.len())
        .column("disc", "Disc", steps.iter().map(|step| step.disc.to_string()))
        .column("kind", "Kind", steps.iter().map(|step| step.kind.to_string()))
        .column("direction", "Direction", steps.iter().map(|step| step.direction.to_string()))
        .column("row", "The row after it", rows.iter().skip(1).map(Position::to_string))
}
