//! The two charts of first moves.

use std::collections::BTreeSet;

use super::arithmetic::sigma;
use crate::exhibit::style::{BLUE, GREEN, GREY, INK, ORANGE, RED};
use crate::exhibit::{Chart, Figure, Marker, Note, Plot};
use crate::factor::{self, Choice, FirstMove};
use crate::text::words::{self, number};
use crate::{Result, limits};

/// Past this many moves, marks that would fall on the same spot are drawn once.
const UNBINNED: usize = 2000;
/// The least board with primes enough to show rays.
const RAYS_FROM: u64 = 100;

/// The sum of the proper factors of each number on a board up to 10^6, with the line of ties.
///
/// ```
/// let figure = mathgames::study::factor::factor_sums(100)?;
/// assert!(figure.svg()?.contains("Who is ahead after the first move?"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn factor_sums(board: u64) -> Result<Figure> {
    let moves: Vec<FirstMove> = factor::first_moves(limits::BOARD.check(board)?)?.collect();
    let top = number(board);
    let title = "Who is ahead after the first move?";
    let mut chart =
        Chart::new(title, "The number picked, n", "B’s points: the sum of its proper factors")
            .height(400.0)
            .series("", Plot::Line { dashed: true }, INK, [(0, 0), (board, board)]);
    chart = chart.note("ties", (board, board), Note::Margin);
    let rays: &[u64] = if board < RAYS_FROM { &[] } else { &[1, 2, 3, 4, 12] };
    for &k in rays {
        // The proper factors of kp add up to σ(k)(p + 1) − kp, if the prime p does not divide k.
        let ray = |n: u64| (n, sigma(k) as f64 * (n as f64 / k as f64 + 1.0) - n as f64);
        let name = if k == 1 { "p".to_owned() } else { format!("{k}p") };
        chart = chart.series("", Plot::Guide, GREEN, [ray(k), ray(board)]);
        chart = chart.note(name, ray(board), Note::Margin);
    }
    chart = by_kind(chart, &moves, |first| first.b_points as f64);
    let rays = if rays.is_empty() {
        ""
    } else {
        " The ray marked p holds the primes, the ray 2p their doubles, and so on."
    };
    Ok(chart.figure(
        format!("factor-sums-{board}"),
        format!(
            "B’s points for each first move up to {top}. A comes out ahead below the dashed line, and B above it.{rays}{}",
            binning_note(&moves)
        ),
        format!(
            "Scatter chart of the sum of proper factors against n, up to {top}. Primes lie along the bottom, \
             perfect numbers on the diagonal line of ties, and abundant numbers above it."
        ),
    ))
}

/// The gain of every first move, with the best and the worst marked.
pub(super) fn gains(board: u64, moves: &[FirstMove], best: &Choice, worst: &Choice) -> Figure {
    let top = number(board);
    let title = format!("First moves on the board of {top}");
    let chart = Chart::new(&title, "The number that A picks", "A’s gain").height(340.0).series(
        "",
        Plot::Guide,
        INK,
        [(1, 0), (board, 0)],
    );
    let edge = [(2, 1), (best.moves[0], best.gain)];
    let chart = chart.series("", Plot::Guide, BLUE, edge);
    let mut chart = by_kind(chart, moves, |first| first.gain as f64);
    // Where there is only one move, it is marked once.
    let marked = [("best", best), ("worst", worst)].into_iter().take(moves.len());
    for (word, Choice { moves: picks, gain, .. }) in marked {
        for &pick in picks {
            chart = chart.series("", Plot::Points(Marker::Ring, 11.0), INK, [(pick, *gain)]);
            chart = chart.note(format!("{word}: {}", number(pick)), (pick, *gain), Note::Beside);
        }
    }
    if let Some(tie) = moves.iter().rfind(|first| first.gain == 0) {
        chart = chart.note(format!("tie: {}", number(tie.pick)), (tie.pick, 0), Note::Beside);
    }
    chart.figure(
        format!("factor-gains-{board}"),
        format!(
            "The gain of every first move on the board of {top}. The primes form the upper edge.{}",
            binning_note(moves)
        ),
        format!(
            "Chart of the gain of each first move. Primes form the top edge. The highest is {} at {}, and the lowest {} at {}.",
            number(best.gain),
            words::numbers(&best.moves),
            number(worst.gain),
            words::numbers(&worst.moves),
        ),
    )
}

/// Adds the moves as four series, the rare ones last so that they lie on top.
fn by_kind(mut chart: Chart, moves: &[FirstMove], height: fn(&FirstMove) -> f64) -> Chart {
    type Belongs = fn(&FirstMove) -> bool;
    let radius = match moves.len() {
        ..=60 => 6.0,
        61..=300 => 3.2,
        _ => 1.9,
    };
    let kinds: [(&str, Plot, _, Belongs); 4] = [
        ("A ahead", Plot::Points(Marker::Square, radius * 0.85), GREY, |first| {
            first.gain > 0 && first.b_points > 1
        }),
        ("prime", Plot::Points(Marker::Dot, radius), BLUE, |first| first.b_points == 1),
        ("B ahead", Plot::Points(Marker::Triangle, radius), ORANGE, |first| first.gain < 0),
        ("tie", Plot::Points(Marker::Diamond, 5.5), RED, |first| first.gain == 0),
    ];
    let spot = moves.len() as f64 / 130.0;
    for (label, plot, colour, belongs) in kinds {
        let mut taken = BTreeSet::new();
        let points = moves
            .iter()
            .filter(|first| belongs(first))
            .map(|first| (first.pick as f64, height(first)));
        let is_new = |&(x, y): &(f64, f64)| {
            moves.len() <= UNBINNED
                || taken.insert(((x / spot) as i64, (y / spot / 6.0).floor() as i64))
        };
        chart = chart.series(label, plot, colour, points.filter(is_new));
    }
    chart
}

fn binning_note(moves: &[FirstMove]) -> &'static str {
    if moves.len() > UNBINNED { " Nearby numbers of one kind share a mark." } else { "" }
}
