//! Rows of discs, and their tracks.

use std::collections::BTreeMap;
use std::ops::Range;

use plotters::style::RGBColor;

use crate::exhibit::style::{self, BLUE, GREEN, GREY, INK, LABEL, PALE, PAPER, WIDTH};
use crate::exhibit::{Align, Chart, Drawing, Figure, Key, Marker, Note, Plot};
use crate::frogs::{Colour, Direction, Kind, Position, Step};
use crate::text::words;

/// Draws a position, with green discs as circles and blue discs as squares.
pub(crate) fn row(position: &Position) -> Figure {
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

/// Where a row of squares lies on the page.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub left: f64,
    pub y: f64,
    /// The width and height of one square.
    pub side: f64,
    pub height: f64,
}

impl Strip {
    pub fn centre(self, square: usize) -> f64 {
        self.left + (square as f64 + 0.5) * self.side
    }

    pub fn square(self, drawing: &mut Drawing, square: usize) {
        let x = self.centre(square);
        let (across, down) = (self.side * 0.48, self.height / 2.0 - 1.0);
        drawing.block((x - across, self.y - down), (x + across, self.y + down), PALE);
    }

    pub fn disc(
        self,
        drawing: &mut Drawing,
        square: usize,
        colour: Colour,
        name: &str,
        bold: bool,
    ) {
        let at = (self.centre(square), self.y);
        let radius = self.side.min(self.height) * 0.45;
        let (marker, fill) = look(colour);
        drawing.mark(marker, at, radius, if bold { fill } else { style::tint(fill, 0.62) });
        if radius >= 10.0 {
            let size = (radius * 2.5 / name.len() as f64).min(LABEL + 2.0);
            drawing.text(name, at, size, Align::Centre, if bold { PAPER } else { INK });
        }
    }

    pub fn outline(self, drawing: &mut Drawing, squares: Range<usize>, colour: RGBColor) {
        let edge = |square: usize| self.left + square as f64 * self.side;
        let (left, right) = (edge(squares.start) + 1.0, edge(squares.end) - 1.0);
        let (top, bottom) = (self.y - self.height / 2.0 - 1.0, self.y + self.height / 2.0 + 1.0);
        drawing.outline((left, top), (right, bottom), 3.0, colour);
    }
}

fn look(colour: Colour) -> (Marker, RGBColor) {
    if colour == Colour::Green { (Marker::Dot, GREEN) } else { (Marker::Square, BLUE) }
}

/// Straight for a slide, and arched for a hop.
fn arrow(step: Step, (x, y): (f64, f64), reach: f64) -> Vec<(f64, f64)> {
    let way = if step.direction == Direction::Right { reach } else { -reach };
    if step.kind == Kind::Slide {
        return vec![(x - way, y), (x + way, y)];
    }
    let arch = |along: f64| (x + way * along, y + (along * along - 0.5) * reach.min(20.0));
    [-1.0, -0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 1.0].map(arch).to_vec()
}

/// One row under another, in rounds. Each but the first stands beside the step that led to it,
/// with the disc that moved in full colour, and an arrow in the square that it left.
pub(super) fn rows(title: &str, rows: &[Position], steps: &[Step]) -> Drawing {
    let legend = [
        ("green (A)", Key::Mark(Marker::Dot), GREEN),
        ("blue (B)", Key::Mark(Marker::Square), BLUE),
    ];
    let mut drawing = Drawing::new(title, &legend);
    let squares = rows.first().map_or(1, |row| row.squares().len()) as f64;
    let left = if steps.is_empty() { 14.0 } else { 250.0 };
    let side = (WIDTH - 14.0 - left) / squares;
    let height = side.clamp(26.0, if steps.is_empty() { 64.0 } else { 40.0 });
    let mut round = 0;
    for (index, row) in rows.iter().enumerate() {
        let step = index.checked_sub(1).map(|before| steps[before]);
        if step.is_some_and(|step| step.kind == Kind::Slide) {
            round += 1;
            drawing.height += 8.0;
            let y = drawing.height - 4.0;
            drawing.line(vec![(12.0, y), (WIDTH - 14.0, y)], 1.0, false, GREY);
            let place = (12.0, drawing.height + height / 2.0);
            drawing.text(&format!("Round {round}"), place, LABEL, Align::Left, INK);
            let hops = steps[index..].iter().take_while(|step| step.kind == Kind::Hop).count();
            if hops > 0 {
                let run = format!("({})", words::count(hops as u64, "hop"));
                drawing.text(&run, (place.0, place.1 + height), LABEL, Align::Left, INK);
            }
        }
        let strip = Strip { left, y: drawing.height + height / 2.0, side, height };
        if !steps.is_empty() {
            let label = step.map_or("start".into(), |step| format!("{} {}s", step.disc, step.kind));
            drawing.text(&label, (128.0, strip.y), LABEL, Align::Left, INK);
        }
        for (square, disc) in row.squares().iter().enumerate() {
            strip.square(&mut drawing, square);
            if let Some(disc) = *disc {
                let bold = step.is_none_or(|step| step.disc == disc);
                strip.disc(&mut drawing, square, disc.colour(), &disc.to_string(), bold);
            } else if let Some(step) = step {
                drawing.arrow(
                    arrow(step, (strip.centre(square), strip.y), side.min(70.0) * 0.34),
                    2.2,
                    INK,
                );
            }
        }
        drawing.height += height;
    }
    drawing.height += 14.0;
    drawing
}

/// The corners of each disc's track, as (moves, square), under whether it is blue and its number.
fn corners(rows: &[Position]) -> BTreeMap<(bool, u64), Vec<(f64, f64)>> {
    let mut tracks = BTreeMap::<_, Vec<(f64, f64)>>::new();
    // A long game is sampled: its single moves would be too small to see.
    let stride = rows.len().div_ceil(150);
    for (moves, row) in rows.iter().enumerate() {
        if moves % stride != 0 && moves + 1 != rows.len() {
            continue;
        }
        for (square, disc) in (1..).zip(row.squares()) {
            let Some(disc) = disc else { continue };
            let track = tracks.entry((disc.colour() == Colour::Blue, disc.number())).or_default();
            let point = (moves as f64, f64::from(square));
            match track.as_mut_slice() {
                [.., before, last] if before.1 == point.1 && last.1 == point.1 => *last = point,
                _ => track.push(point),
            }
        }
    }
    tracks
}

pub(super) fn tracks(title: &str, rows: &[Position]) -> Chart {
    let tracks = corners(rows);
    let radius = (90.0 / tracks.len() as f64).clamp(1.0, 5.0);
    let line = if tracks.len() > 40 { Plot::Guide } else { Plot::Line { dashed: false } };
    let named = tracks.len() <= 14;
    let mut chart = Chart::new(title, "Moves made", "Square, counted from the left").height(360.0);
    for ((is_blue, number), track) in tracks {
        let (label, letter, colour) = if is_blue {
            ("blue (B)", 'B', Colour::Blue)
        } else {
            ("green (A)", 'A', Colour::Green)
        };
        let (marker, ink) = look(colour);
        let ends = [track[0], track[track.len() - 1]];
        let label = if number == 1 { label } else { "" };
        chart = chart.series("", line, ink, track);
        chart = chart.series(label, Plot::Points(marker, radius), ink, ends);
        if named {
            chart = chart.note(format!("{letter}{number}"), ends[1], Note::Margin);
        }
    }
    // In a hop the empty square moves two places, and the square between holds the disc hopped over.
    let gaps: Vec<_> =
        rows.iter().filter_map(|row| row.squares().iter().position(Option::is_none)).collect();
    let hops = gaps.windows(2).enumerate().filter(|(_, gap)| named && gap[0].abs_diff(gap[1]) == 2);
    let crossings = hops.map(|(before, gap)| (before as f64 + 0.5, gap[0].midpoint(gap[1]) + 1));
    chart.series("a hop", Plot::Points(Marker::Diamond, 3.6), INK, crossings)
}
