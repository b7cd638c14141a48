//! Positions as points on a grid, with kittens across and puppies up.

use super::oases::phi;
use super::positions::name;
use crate::exhibit::style::{self, BLUE, GREEN, GREY, INK, ORANGE, PAPER, RED};
use crate::exhibit::{Chart, Figure, Marker, Note, Plot};
use crate::text::words;
use crate::wythoff::{self, Position};
use crate::{Error, Result, limits};

/// The widest grid whose squares have room for a number.
const NUMBERED: u64 = 16;

fn plane(title: &str, size: u64) -> Chart {
    Chart::new(title, "Kittens", "Puppies").grid(size, size)
}

/// Of a mark that sits well inside its square, or is just large enough to see.
fn radius(size: u64) -> f64 {
    (150.0 / size as f64).clamp(2.0, 14.0)
}

fn squares(size: u64) -> impl Iterator<Item = (u64, u64)> {
    (0..size).flat_map(move |kittens| (0..size).map(move |puppies| (kittens, puppies)))
}

fn with_label(chart: Chart, at: (u64, u64)) -> Chart {
    chart.note(format!("({}, {})", at.0, at.1), at, Note::Beside)
}

/// The first `count` oases and their mirror images, as far as they fit the grid.
fn oasis_points(count: u64, size: u64) -> Vec<(u64, u64)> {
    let oases =
        (0..count).filter_map(|n| wythoff::oasis(n).ok()).filter(|oasis| oasis.larger < size);
    oases
        .flat_map(|oasis| [(oasis.smaller, oasis.larger), (oasis.larger, oasis.smaller)])
        .skip(1)
        .collect()
}

/// The oases with both piles below `size`, which is up to 2000, and the two golden lines.
///
/// ```
/// let figure = mathgames::study::wythoff::graph(40)?;
/// assert!(figure.svg()?.contains("The oases lie along two lines"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn graph(size: u64) -> Result<Figure> {
    let far = limits::GRID.check(size)? as f64 - 0.51;
    Ok(plane("The oases lie along two lines", size)
        .series("slope φ", Plot::Line { dashed: false }, ORANGE, [(0.0, 0.0), (far / phi(), far)])
        .series("slope 1/φ", Plot::Line { dashed: true }, RED, [(0.0, 0.0), (far, far / phi())])
        .series("oasis", Plot::Points(Marker::Dot, radius(size) * 1.3), BLUE, oasis_points(size, size))
        .figure(
            format!("wythoff-oases-{size}"),
            format!("Every oasis with both piles below {size}. The lines have slopes φ and 1/φ, where φ is the golden ratio."),
            "Chart of puppies against kittens. The oases hug two straight lines from the origin, mirror images in the diagonal.",
        ))
}

/// The same for a reader who has yet to find the slope: the lines are ruled to the last oasis.
pub(crate) fn scatter(size: u64) -> Figure {
    let oases = oasis_points(size, size);
    let (a, b) = oases.iter().copied().max_by_key(|oasis| oasis.1).unwrap_or_default();
    let chart = plane("The oases keep close to two lines", size + 3)
        .series("a ruled line", Plot::Line { dashed: false }, ORANGE, [(a, b), (0, 0), (b, a)])
        .series("oasis", Plot::Points(Marker::Dot, radius(size) * 1.3), BLUE, oases);
    let slope = format!("slope {b} ÷ {a} = {:.3}", b as f64 / a as f64);
    let along_the_line = (a as f64 * 0.75, b as f64 * 0.75);
    let chart = [(a, b), (b, a)].into_iter().fold(chart, with_label);
    chart.note(slope, along_the_line, Note::Beside).figure(
        format!("wythoff-slope-{size}"),
        format!("Every oasis with both piles below {size}, with lines ruled from (0, 0) to the last two."),
        "Chart of puppies against kittens. The oases hug two straight lines from the origin, mirror images in the diagonal.",
    )
}

/// The first `found` oases on a grid up to 60 wide, and the desert that can move to them.
///
/// ```
/// let figure = mathgames::study::wythoff::desert(2, 11)?;
/// assert!(figure.svg()?.contains("(3, 5)"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn desert(found: u64, size: u64) -> Result<Figure> {
    limits::SMALL_GRID.check(size)?;
    let oases = oasis_points(found.min(size), size);
    let reaches = |&(k, p): &(u64, u64)| {
        oases.iter().any(|&(a, b)| k >= a && p >= b && (k == a || p == b || k - a == p - b))
    };
    let mut chart = plane("Each oasis casts three lines of desert", size).series(
        "desert",
        Plot::Squares,
        style::tint(ORANGE, 0.7),
        squares(size).filter(reaches),
    );
    let undecided = squares(size).filter(|at| !reaches(at));
    chart = chart.series("undecided", Plot::Squares, style::tint(GREY, 0.8), undecided);
    let edge = size as f64 - 0.51;
    for (k, p) in oases.iter().map(|&(k, p)| (k as f64, p as f64)) {
        let diagonal = edge - k.max(p);
        for end in [(edge, p), (k, edge), (k + diagonal, p + diagonal)] {
            chart = chart.series("", Plot::Line { dashed: false }, RED, [(k, p), end]);
        }
    }
    let next = wythoff::oasis(found.min(size))?;
    let nearest = [(next.smaller, next.larger), (next.larger, next.smaller)];
    let nearest = nearest.into_iter().filter(|_| next.larger < size);
    let known = words::count(oases.len() as u64, "point");
    chart = chart.series("oasis", Plot::Points(Marker::Dot, radius(size)), BLUE, oases).series(
        "next oasis",
        Plot::Points(Marker::Ring, radius(size)),
        BLUE,
        nearest.clone(),
    );
    Ok(nearest.fold(chart, with_label).figure(
        format!("wythoff-desert-{found}-{size}"),
        "Everything above an oasis, to its right or on its diagonal is desert, since one move leads from there to the oasis.",
        format!(
            "A grid with oases at {known}, and lines of desert running up, right and diagonally from each. \
             The next oases will be ({0}, {1}) and ({1}, {0}).",
            next.smaller, next.larger
        ),
    ))
}

/// Draws a position with piles up to 2000, and its three lines of moves. The oases give the
/// secret away, so they are shown only if `with_oases` is set.
///
/// ```
/// use mathgames::{study, wythoff::Position};
///
/// let figure = study::wythoff::grid(Position::new(7, 10)?, true)?;
/// assert!(figure.svg()?.contains("3 winning moves"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn grid(position: Position, with_oases: bool) -> Result<Figure> {
    if !position.rules().is_usual() {
        return Err(Error::Input("a position is drawn only under the usual rules".into()));
    }
    let (kittens, puppies) = (position.kittens(), position.puppies());
    let start = (kittens, puppies);
    let size = limits::SMALL_PILE.check(kittens.max(puppies))?.max(4) + 2;
    let both = kittens.min(puppies);
    let winning = position.winning_moves();
    let mut title = words::capital(&position.to_string());
    if with_oases {
        title += &format!(": {}", words::count(winning.len() as u64, "winning move"));
    }
    let dark = squares(if size <= 32 { size } else { 0 }).filter(|(k, p)| (k + p) % 2 == 0);
    let mut chart = plane(&title, size).series("", Plot::Squares, style::tint(GREY, 0.88), dark);
    let ends = [(0, puppies), (kittens, 0), (kittens - both, puppies - both)];
    for (index, end) in ends.into_iter().filter(|&end| end != start).enumerate() {
        chart =
            chart.series(if index == 0 { "moves" } else { "" }, Plot::Arrow, ORANGE, [start, end]);
    }
    let mark = radius(size).max(5.0);
    if with_oases {
        let left = winning.iter().map(|take| (kittens - take.kittens(), puppies - take.puppies()));
        chart = chart
            .series(
                "oasis",
                Plot::Points(Marker::Dot, radius(size) * 0.8),
                BLUE,
                oasis_points(size, size),
            )
            .series("winning move", Plot::Points(Marker::Ring, mark * 1.45), GREEN, left.clone());
        for (take, at) in winning.iter().zip(left) {
            chart = chart.note(format!("take {take}"), at, Note::Beside);
        }
    }
    let wins = if with_oases { " A move wins if it lands on an oasis." } else { "" };
    Ok(chart.series("start", Plot::Points(Marker::Diamond, mark * 0.9), RED, [start]).figure(
        name("grid", position),
        format!("The moves from {position} run left, down and along the diagonal, like a queen’s on a chessboard.{wins}"),
        format!("A grid with {position} marked, and lines to the positions that one move can reach."),
    ))
}

/// A chart with each value written in its square, and the zeros filled in. Any that is not
/// `wanted` is faint.
pub(super) fn numbered(
    title: &str,
    values: &[Vec<u64>],
    wanted: impl Fn((u64, u64)) -> bool,
) -> Chart {
    let size = values.len() as u64;
    let value = |(kittens, puppies): (u64, u64)| values[kittens as usize][puppies as usize];
    let zeros = squares(size).filter(|&at| value(at) == 0);
    let chart = plane(title, size).series("oasis", Plot::Squares, BLUE, zeros);
    let ink = |at| {
        Note::On(if value(at) == 0 {
            PAPER
        } else if wanted(at) {
            INK
        } else {
            style::FAINT
        })
    };
    squares(size).fold(chart, |chart, at| chart.note(value(at), at, ink(at)))
}

/// The Grundy values with both piles below `size`, which is up to 2000: as numbers up to a size of
/// 16, and otherwise as a heat map.
pub fn grundy(size: u64) -> Result<Figure> {
    let values = wythoff::grundy_values(size)?;
    if size <= NUMBERED {
        return Ok(numbered("Grundy values", &values, |_| true).figure(
            format!("wythoff-grundy-{size}"),
            format!("The Grundy value of every position with both piles below {size}."),
            "A grid of Grundy values, whose zeros lie along two lines.",
        ));
    }
    let side = values.len().div_ceil(80);
    let edges = || (0..values.len()).step_by(side);
    let corners = edges().flat_map(|k| edges().map(move |p| (k, p)));
    let block = |(k, p): (usize, usize)| {
        let inside: Vec<u64> = values
            .iter()
            .skip(k)
            .take(side)
            .flat_map(|row| row.iter().skip(p).take(side))
            .copied()
            .collect();
        let centre = |low: usize| low as f64 + (side - 1) as f64 / 2.0;
        ((centre(k), centre(p)), inside.iter().sum::<u64>() as f64 / inside.len() as f64)
    };
    let binning = if side > 1 {
        format!(" Each square shows the mean of {side} by {side} positions.")
    } else {
        String::new()
    };
    Ok(plane("Grundy values", size.next_multiple_of(side as u64))
        .heat("Value", side as f64, corners.map(block).collect())
        .series("oasis (value 0)", Plot::Points(Marker::Dot, radius(size)), RED, oasis_points(size, size))
        .figure(
            format!("wythoff-grundy-{size}"),
            format!("The Grundy value of every position with both piles below {size}.{binning}"),
            "Heat map of Grundy values. They mostly darken away from the origin, with two pale valleys along the lines of oases.",
        ))
}
