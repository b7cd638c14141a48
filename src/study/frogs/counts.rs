//! How many moves do games of several sizes take?

use crate::exhibit::style::{INK, ORANGE, PURPLE};
use crate::exhibit::{Cell, Chart, Figure, Marker, Note, Plot, Table};
use crate::frogs::{self, Rules, Solution, Ways};
use crate::{Result, limits};

/// The stem of a table's file, from the first of its games and the last.
fn name_of(kind: &str, games: &[(u64, u64)]) -> String {
    let size = |game: Option<&(u64, u64)>| {
        game.map_or(String::new(), |(green, blue)| format!("-{green}-{blue}"))
    };
    format!("frogs-{kind}{}-to{}", size(games.first()), size(games.last()))
}

/// The hops and slides of several games, each given as `(green, blue)`. The columns are
/// `green`, `blue`, `hops`, `slides` and `moves`.
///
/// ```
/// let games = mathgames::study::frogs::counts(&[(2, 3)])?;
/// assert_eq!(games.to_csv(), "green,blue,hops,slides,moves\n2,3,6,5,11\n");
/// # Ok::<(), mathgames::Error>(())
/// ```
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

/// A count that is too large for a cell is given in full, as text.
pub(crate) fn ways_cell(ways: &Ways) -> Cell {
    ways.to_u64().map_or_else(|| ways.to_string().into(), Cell::from)
}

/// Whether a game has few enough positions to search while a reader waits.
pub(crate) fn is_quick_to_search(green: u64, blue: u64) -> bool {
    const MOST_POSITIONS: f64 = 250_000.0;
    let orders: f64 = (1..=green).map(|n| (blue + n) as f64 / n as f64).product();
    orders * (green + blue + 1) as f64 <= MOST_POSITIONS
}

/// The exhaustive search of several games, beside the formula. The columns are `green`, `blue`,
/// `positions`, `moves`, `formula` and `shortest_solutions`.
///
/// ```
/// let games = mathgames::study::frogs::searches(&[(2, 2)])?;
/// assert!(games.to_csv().ends_with(",8,8,2\n"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn searches(games: &[(u64, u64)]) -> Result<Table> {
    let search = |&(green, blue): &(u64, u64)| frogs::search_with(green, blue, Rules::new());
    let found: Vec<_> = games.iter().map(search).collect::<Result<_>>()?;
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
            found.iter().map(|search| ways_cell(&search.shortest_solutions)),
        ))
}

/// Moves, hops and slides against the discs of each colour, from 1 to `most`, which is up to 100.
///
/// ```
/// let figure = mathgames::study::frogs::growth(10)?;
/// assert!(figure.svg()?.contains("The hops soon outnumber the slides"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn growth(most: u64) -> Result<Figure> {
    limits::PLAY_DISCS.check(most)?;
    let solved: Vec<Solution> = (1..=most).map(|x| frogs::solve(x, x)).collect::<Result<_>>()?;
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
