//! Rows of discs, and their tracks.

use std::collections::BTreeMap;

use crate::exhibit::style::{BLUE, GREEN, INK, LABEL, PALE, PAPER, WIDTH};
use crate::exhibit::{Align, Chart, Drawing, Figure, Key, Marker, Plot};
use crate::frogs::{Colour, Disc, Position, Step};

/// Draws a position, with green discs as circles and blue discs as squares.
pub fn row(position: &Position) -> Figure {
    let (green, blue) = (position.green(), position.blue());
    Figure::of_drawing(
        rows(
            if position.is_over() { "Solved" } else { "Frogs" },
            std::slice::from_ref(position),
            &[],
        ),
        format!("frogs-row-{green}-{blue}"),
        format!("A row with {green} green and {blue} blue."),
        format!("From left to right, with _ for the empty square: {position}."),
    )
}

/// A row of squares to print, and to play on with counters.
pub(crate) fn empty_row(squares: u64) -> Figure {
    let mut drawing = Drawing::new("A row to play on", &[]);
    let (top, side) = (drawing.height, (WIDTH - 28.0) / squares as f64);
    for left in (0..squares).map(|square| 14.0 + square as f64 * side) {
        drawing.frame((left, top), (left + side, top + side));
    }
    drawing.height += side + 14.0;
    let (name, alt) = (format!("frogs-blank-row-{squares}"), format!("{squares} empty squares."));
    Figure::of_drawing(drawing, name, "Squares for your counters.".into(), alt)
}

/// One row under another, each but the first beside the step that led to it.
pub(super) fn rows(title: &str, rows: &[Position], steps: &[Step]) -> Drawing {
    let legend = [
        ("green (A)", Key::Mark(Marker::Dot), GREEN),
        ("blue (B)", Key::Mark(Marker::Square), BLUE),
    ];
    let mut drawing = Drawing::new(title, &legend);
    let squares = rows.first().map_or(1, |row| row.squares().len()) as f64;
    let left = if steps.is_empty() { 14.0 } else { 200.0 };
    let side = ((WIDTH - 14.0 - left) / squares).min(50.0);
    let (height, radius) = (side.clamp(22.0, 35.0), (side / 2.0).min(17.5) * 0.86);
    for (index, row) in rows.iter().enumerate() {
        let y = drawing.height + (index as f64 + 0.5) * height;
        if let Some(step) = index.checked_sub(1).map(|before| steps[before]) {
            drawing.text(&format!("{index}."), (42.0, y), LABEL + 1.0, Align::Right, INK);
            drawing.text(&step.to_string(), (50.0, y), LABEL + 1.0, Align::Left, INK);
        } else if !steps.is_empty() {
            drawing.text("start", (50.0, y), LABEL + 1.0, Align::Left, INK);
        }
        for (square, disc) in row.squares().iter().enumerate() {
            let (x, across, down) =
                (left + (square as f64 + 0.5) * side, side * 0.48, height / 2.0 - 1.0);
            drawing.block((x - across, y - down), (x + across, y + down), PALE);
            let Some(disc) = disc else { continue };
            let (marker, colour) = if disc.colour() == Colour::Green {
                (Marker::Dot, GREEN)
            } else {
                (Marker::Square, BLUE)
            };
            drawing.mark(marker, (x, y), radius, colour);
            if radius >= 10.0 {
                let size = radius * if disc.number() < 10 { 1.15 } else { 0.9 };
                drawing.text(&disc.to_string(), (x, y), size, Align::Centre, PAPER);
            }
        }
    }
    drawing.height += rows.len() as f64 * height + 14.0;
    drawing
}

pub(super) fn tracks(title: &str, rows: &[Position]) -> Chart {
    let mut tracks: BTreeMap<(bool, u64), Vec<(f64, f64)>> = BTreeMap::new();
    let key = |disc: &Disc| (disc.colour() == Colour::Blue, disc.number());
    // A long game is sampled: its single moves would be too small to see.
    let stride = rows.len().div_ceil(150);
    for (moves, row) in
        rows.iter().enumerate().filter(|(n, _)| n % stride == 0 || n + 1 == rows.len())
    {
        for (square, disc) in (1..).zip(row.squares()).filter_map(|(n, disc)| Some((n, (*disc)?))) {
            let (track, point) =
                (tracks.entry(key(&disc)).or_default(), (moves as f64, f64::from(square)));
            match track.as_mut_slice() {
                [.., before, last] if before.1 == point.1 && last.1 == point.1 => *last = point,
                _ => track.push(point),
            }
        }
    }
    let radius = (90.0 / tracks.len() as f64).clamp(1.0, 5.0);
    let mut chart = Chart::new(title, "Moves made", "Square, counted from the left");
    for ((is_blue, number), track) in tracks {
        let (label, marker, colour) = if is_blue {
            ("blue (B)", Marker::Square, BLUE)
        } else {
            ("green (A)", Marker::Dot, GREEN)
        };
        let ends = [track[0], track[track.len() - 1]];
        chart = chart.series("", Plot::Line { dashed: false }, colour, track).series(
            if number == 1 { label } else { "" },
            Plot::Points(marker, radius),
            colour,
            ends,
        );
    }
    chart
}
