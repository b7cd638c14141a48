//! The questions of Frogs.

mod patterns;
mod pictures;
mod played;

use std::fmt;

use serde::Serialize;

use crate::exhibit::style::{INK, ORANGE, PURPLE};
use crate::exhibit::{Cell, Chart, Figure, Marker, Note, Plot, Table};
use crate::frogs::{self, Kind, Position, Rules, Solution, Step, Ways};
use crate::text::words::count;
use crate::{Result, limits};

pub(crate) use patterns::{choices, zips};
pub use pictures::row;
pub(crate) use played::played;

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
    steps: Vec<Step>,
    /// The start, and the row after each step.
    #[serde(skip)]
    rows: Vec<Position>,
}

/// Solves a game with up to 100 discs of each colour.
pub fn game(green: u64, blue: u64) -> Result<Game> {
    let Solution { moves, hops, slides, steps, .. } =
        frogs::solve(limits::PLAY_DISCS.check(green)?, limits::PLAY_DISCS.check(blue)?)?;
    let rounds = steps
        .split(|step| step.kind == Kind::Slide)
        .skip(1)
        .map(|hops| hops.len() as u64)
        .collect();
    let rows = replay(Position::new(green, blue)?, &steps)?;
    Ok(Game { moves, hops, slides, rounds, green, blue, steps, rows })
}

fn replay(start: Position, steps: &[Step]) -> Result<Vec<Position>> {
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
            format!(
                "The row of discs after each move: {}.",
                crate::text::words::listing(&self.steps, "and")
            ),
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

fn steps_table(name: String, caption: String, steps: &[Step], rows: &[Position]) -> Table {
    Table::new(name, caption)
        .column("step", "Move", 1..=steps.len())
        .column("disc", "Disc", steps.iter().map(|step| step.disc.to_string()))
        .column("kind", "Kind", steps.iter().map(|step| step.kind.to_string()))
        .column("direction", "Direction", steps.iter().map(|step| step.direction.to_string()))
        .column("row", "The row after it", rows.iter().skip(1).map(Position::to_string))
}

fn name_of(kind: &str, games: &[(u64, u64)]) -> String {
    let size = |game: Option<&(u64, u64)>| {
        game.map_or(String::new(), |(green, blue)| format!("-{green}-{blue}"))
    };
    format!("frogs-{kind}{}-to{}", size(games.first()), size(games.last()))
}

/// The hops and slides of several games, each given as `(green, blue)`. The columns are
/// `green`, `blue`, `hops`, `slides` and `moves`.
pub fn counts(games: &[(u64, u64)]) -> Result<Table> {
    let solved: Vec<Solution> =
        games.iter().map(|&(green, blue)| frogs::solve(green, blue)).collect::<Result<_>>()?;
    let kind = match games.iter().filter(|(green, blue)| green == blue).count() {
        0 => " with unequal numbers of discs",
        equal if equal == games.len() => " with equal numbers of discs",
        _ => "",
    };
    Ok(Table::new(
        name_of("counts", games),
        format!("Hops and slides in the shortest games{kind}."),
    )
    .column("green", "Green", solved.iter().map(|game| game.green))
    .column("blue", "Blue", solved.iter().map(|game| game.blue))
    .column("hops", "Hops", solved.iter().map(|game| game.hops))
    .column("slides", "Slides", solved.iter().map(|game| game.slides))
    .column("moves", "Moves", solved.iter().map(|game| game.moves)))
}

/// How many shortest solutions a search finds.
pub(crate) fn ways(green: u64, blue: u64, rules: Rules) -> Result<Option<u64>> {
    Ok(frogs::search_with(green, blue, rules)?.shortest_solutions.to_u64())
}

/// Whether a game has few enough positions to search while a reader waits.
pub(crate) fn is_quick_to_search(green: u64, blue: u64) -> bool {
    const MOST_POSITIONS: f64 = 250_000.0;
    let orders: f64 = (1..=green).map(|n| (blue + n) as f64 / n as f64).product();
    orders * (green + blue + 1) as f64 <= MOST_POSITIONS
}

/// The exhaustive search of several games, beside the formula. The columns are `green`, `blue`,
/// `positions`, `moves`, `formula` and `shortest_solutions`.
pub fn searches(games: &[(u64, u64)]) -> Result<Table> {
    let search = |&(green, blue): &(u64, u64)| frogs::search_with(green, blue, Rules::new());
    let found: Vec<_> = games.iter().map(search).collect::<Result<_>>()?;
    let ways = |ways: &Ways| ways.to_u64().map_or_else(|| ways.to_string().into(), Cell::from);
    let formula: Vec<u64> = games
        .iter()
        .map(|&(green, blue)| frogs::fewest_moves(green, blue))
        .collect::<Result<_>>()?;
    let one_green = if games.iter().all(|game| game.0 == 1) { " with one green disc" } else { "" };
    let caption =
        format!("A computer search of every position{one_green}, with backward moves allowed.");
    Ok(Table::new(name_of("search", games), caption)
        .column("green", "Green", found.iter().map(|search| search.green))
        .column("blue", "Blue", found.iter().map(|search| search.blue))
        .column("positions", "Positions", found.iter().map(|search| search.positions))
        .column("moves", "Fewest moves", found.iter().map(|search| search.moves))
        .column("formula", "xy + x + y", formula)
        .column(
            "shortest_solutions",
            "Number of shortest solutions",
            found.iter().map(|search| ways(&search.shortest_solutions)),
        ))
}

/// Moves, hops and slides against the discs of each colour, from 1 to `most`, which is up to 100.
pub fn growth(most: u64) -> Result<Figure> {
    let solved: Vec<Solution> =
        (1..=limits::PLAY_DISCS.check(most)?).map(|x| frogs::solve(x, x)).collect::<Result<_>>()?;
    type Count = fn(&Solution) -> u64;
    let series: [(&str, &str, Marker, _, Count); 3] = [
        ("all moves", "x² + 2x", Marker::Dot, INK, |game| game.moves),
        ("hops", "x²", Marker::Triangle, ORANGE, |game| game.hops),
        ("slides", "2x", Marker::Square, PURPLE, |game| game.slides),
    ];
    let title = "The hops soon outnumber the slides";
    let mut chart = Chart::new(title, "Discs of each colour, x", "Moves in a shortest solution");
    for (label, formula, marker, colour, count) in series {
        let points = || solved.iter().map(|game| (game.green, count(game)));
        chart = chart.series("", Plot::Line { dashed: false }, colour, points());
        chart = chart.series(label, Plot::Scatter(marker), colour, points());
        chart = chart.note(formula, (most, count(&solved[solved.len() - 1])), Note::Margin);
    }
    Ok(chart.figure(
        format!("frogs-growth-{most}"),
        "With the same number of each colour, the slides grow along a line and the hops along a curve.",
        "Chart of moves against discs. The slides rise along a straight line, and the hops and the total along curves that bend upward.",
    ))
}
