//! Positions as points on a grid, with kittens across and puppies up.

use crate::exhibit::style::{BLUE, GREEN, GREY, INK, ORANGE, RED};
use crate::exhibit::{Chart, Figure, Marker, Plot};
use crate::wythoff::{self, Position};
use crate::{Result, limits, words};

pub(crate) fn phi() -> f64 {
    1.0_f64.midpoint(5.0_f64.sqrt())
}

fn plane(title: &str, size: u64) -> Chart {
    let range = || -0.5 - size as f64 / 60.0..size as f64 * 1.01 - 0.5;
    Chart::new(title, "Kittens", "Puppies").window(range(), range(), 420.0)
}

fn radius(size: u64) -> f64 {
    (130.0 / size as f64).clamp(1.5, 8.0)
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

fn placed(points: impl IntoIterator<Item = (u64, u64)>) -> impl Iterator<Item = (f64, f64)> {
    points.into_iter().map(|(kittens, puppies)| (kittens as f64, puppies as f64))
}

/// The oases with both piles below `size`, which is up to 2000, and the two golden lines.
pub fn graph(size: u64) -> Result<Figure> {
    let far = limits::GRID.check(size)? as f64 - 0.5;
    Ok(plane("The oases lie along two lines", size)
        .series("slope φ", Plot::Line { dashed: false }, ORANGE, [(0.0, 0.0), (far / phi(), far)])
        .series("slope 1/φ", Plot::Line { dashed: true }, RED, [(0.0, 0.0), (far, far / phi())])
        .series("oasis", Plot::Points(Marker::Dot, radius(size) * 1.2), BLUE, placed(oasis_points(size, size)))
        .figure(
            format!("wythoff-oases-{size}"),
            format!("Every oasis with both piles below {size}. The lines have slopes φ and 1/φ, where φ is the golden ratio."),
            "Chart of puppies against kittens. The oases hug two straight lines from the origin, mirror images in the diagonal.",
        ))
}

/// The first `found` oases on a grid up to 60 wide, and the desert that can move to them.
pub fn desert(found: u64, size: u64) -> Result<Figure> {
    let oases = oasis_points(found.min(limits::SMALL_GRID.check(size)?), size);
    let reaches = |&(k, p): &(u64, u64)| {
        oases.iter().any(|&(a, b)| k >= a && p >= b && (k == a || p == b || k - a == p - b))
    };
    let squares =
        (0..size).flat_map(|k| (0..size).map(move |p| (k, p))).filter(|at| !oases.contains(at));
    let (desert, unknown): (Vec<_>, Vec<_>) = squares.partition(reaches);
    let next = wythoff::oasis(found.min(size))?;
    let known = words::count(oases.len() as u64, "point");
    Ok(plane("Building the oases from (0, 0)", size)
        .series("oasis", Plot::Points(Marker::Dot, radius(size) * 1.3), BLUE, placed(oases))
        .series("desert", Plot::Points(Marker::Square, radius(size) * 0.8), ORANGE, placed(desert))
        .series("not yet decided", Plot::Points(Marker::Ring, radius(size) * 0.8), INK, placed(unknown))
        .figure(
            format!("wythoff-desert-{found}-{size}"),
            "Each oasis turns everything above it, to its right and on its diagonal into desert.",
            format!(
                "A grid with oases at {known}, and lines of desert running up, right and diagonally from each. \
                 The next oases will be ({0}, {1}) and ({1}, {0}).",
                next.smaller, next.larger
            ),
        ))
}

/// A grid to print, with a ring to fill in for each position with both piles below `size`.
pub(crate) fn empty_grid(size: u64) -> Figure {
    let positions = (0..size).flat_map(|kittens| (0..size).map(move |puppies| (kittens, puppies)));
    plane("Positions", size)
        .series("a position", Plot::Points(Marker::Ring, radius(size)), GREY, placed(positions))
        .figure(
            format!("wythoff-blank-grid-{size}"),
            "Fill in each oasis, and cross out the desert.",
            format!("An empty grid, with kittens across and puppies up, from 0 to {}.", size - 1),
        )
}

/// Draws a position with piles up to 2000, and its three lines of moves. The oases give the
/// secret away, so they are shown only if `with_oases` is set.
pub fn grid(position: Position, with_oases: bool) -> Result<Figure> {
    let (kittens, puppies) = (position.kittens(), position.puppies());
    let size = limits::SMALL_PILE.check(kittens.max(puppies))?.max(4) + 2;
    let both = kittens.min(puppies);
    let mut chart = plane(&words::capital(&position.to_string()), size);
    let ends = [(0, puppies), (kittens, 0), (kittens - both, puppies - both)];
    for (index, end) in ends.into_iter().filter(|&end| end != (kittens, puppies)).enumerate() {
        let label = if index == 0 { "moves" } else { "" };
        chart = chart.series(
            label,
            Plot::Line { dashed: false },
            ORANGE,
            placed([(kittens, puppies), end]),
        );
    }
    if with_oases {
        let left = position
            .winning_moves()
            .into_iter()
            .map(|take| (kittens - take.kittens(), puppies - take.puppies()));
        chart = chart
            .series(
                "oasis",
                Plot::Points(Marker::Dot, radius(size) * 0.85),
                BLUE,
                placed(oasis_points(size, size)),
            )
            .series(
                "winning move",
                Plot::Points(Marker::Ring, radius(size).max(4.0) * 1.6),
                GREEN,
                placed(left),
            );
    }
    Ok(chart
        .series(
            "start",
            Plot::Points(Marker::Diamond, radius(size).max(4.0) * 0.7),
            RED,
            placed([(kittens, puppies)]),
        )
        .figure(
            super::name("grid", position),
            format!("The moves from {position} run left, down and along the diagonal."),
            format!(
                "A grid with {position} marked, and lines to the positions that one move can reach."
            ),
        ))
}

/// A heat map of the Grundy values with both piles below `size`, which is up to 2000.
pub fn grundy(size: u64) -> Result<Figure> {
    let values = wythoff::grundy_values(size)?;
    let side = values.len().div_ceil(80);
    let blocks = || (0..values.len()).step_by(side);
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
    let range = || -0.5..(values.len().next_multiple_of(side)) as f64 - 0.5;
    let binning = if side > 1 {
        format!(" Each square shows the mean of {side} by {side} positions.")
    } else {
        String::new()
    };
    Ok(Chart::new("Grundy values", "Kittens", "Puppies")
        .window(range(), range(), 450.0)
        .heat("Value", side as f64, blocks().flat_map(|k| blocks().map(move |p| (k, p))).map(block).collect())
        .series("oasis (value 0)", Plot::Points(Marker::Dot, radius(size)), RED, placed(oasis_points(size, size)))
        .figure(
            format!("wythoff-grundy-{size}"),
            format!("The Grundy value of every position with both piles below {size}.{binning}"),
            "Heat map of Grundy values. They mostly darken away from the origin, with two pale valleys along the lines of oases.",
        ))
}
