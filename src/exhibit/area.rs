//! The rectangle of a chart in which the data are drawn, with its axes.

use std::collections::HashSet;

use super::axis::{Axis, widest};
use super::chart::{Heat, Series};
use super::drawing::{EDGE, Point};
use super::style::{self, GREY, INK, LABEL, PALE, WIDTH};
use super::{Align, Chart, Drawing, Note, Plot};

/// The longest side of a grid, in points.
const GRID_SIDE: f64 = 500.0;
/// The least side of a square that is worth ruling, in points.
const RULED: f64 = 7.0;

/// The two axes, and the rectangle that they span on the page.
pub(super) struct PlotArea {
    pub across: Axis,
    up: Axis,
    /// Whether x runs down the page, and y across it.
    pub sideways: bool,
    is_grid: bool,
    /// Whether the lines run between the squares of a grid, and not through the ticks.
    ruled: bool,
    /// Whether squares are filled in, which lines through the ticks would cut.
    filled: bool,
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Leaves out a mark that would fall on an earlier one, so that a million points make a small file.
pub(super) fn distinct(places: impl Iterator<Item = Point>) -> impl Iterator<Item = Point> {
    let mut taken = HashSet::new();
    places.filter(move |&(x, y)| taken.insert((x.round() as i32, y.round() as i32)))
}

/// The x and y axes that hold all of the chart's data, and whether they are those of a grid.
fn axes_of(chart: &Chart, spacing: Option<f64>, bin: Option<f64>) -> (Axis, Axis, bool) {
    let points = || chart.points_of(|_| true);
    if chart.grid.is_some() || chart.has(Plot::Squares) {
        let (across, up) = chart.grid.unwrap_or((1, 1));
        let side = |count: u64, along: fn(Point) -> f64| {
            let low = points().map(along).fold(0.0, f64::min);
            let high = points().map(along).fold(count.saturating_sub(1) as f64, f64::max);
            Axis::exactly(low.round() - 0.5..high.round() + 0.5)
        };
        return (side(across, |at| at.0), side(up, |at| at.1), true);
    }
    let mut x = Axis::around(points().map(|at| at.0), spacing.unwrap_or(0.0) * 0.7);
    x.whole |= bin.is_some_and(|width| width > 1.0);
    if !chart.names.is_empty() {
        x = Axis::exactly(-0.6..chart.names.len() as f64 - 0.4);
        x.names.resize(chart.names.len(), String::new());
        for (name, &place) in &chart.names {
            x.names[place].clone_from(name);
        }
    }
    let mut y = Axis::around(points().map(|at| at.1).chain(spacing.map(|_| 0.0)), 0.0);
    if chart.notes.iter().any(|(.., note)| *note == Note::Beside) {
        // It is often the highest and the lowest points that are labelled.
        let room = y.length() * 0.04;
        y.range = y.range.start - room..y.range.end + room;
    }
    (x, y, false)
}

impl PlotArea {
    pub fn new(chart: &Chart, spacing: Option<f64>, bin: Option<f64>, top: f64) -> Self {
        let (x, y, is_grid) = axes_of(chart, spacing, bin);
        let left_of = |up: &Axis, height| EDGE + widest(&up.ticks_up(height)) + 9.0;
        let room = WIDTH - left_of(&y, chart.height) - 2.0 * EDGE;
        let sideways = x.ticks_across(room).len() < x.names.len();
        let (across, up) = if sideways { (y, x) } else { (x, y) };
        let mut height = match (sideways, is_grid) {
            (true, _) => (up.length() * (up.line_height() + 6.0)).clamp(120.0, 2400.0),
            (_, true) => GRID_SIDE,
            _ => chart.height,
        };
        let mut left = left_of(&up, height);
        let in_margin = chart.notes.iter().filter(|(.., note)| *note == Note::Margin);
        let margin = in_margin.map(|(text, ..)| style::width_of(text, LABEL) + 8.0);
        let margin = margin.chain(chart.heat.as_ref().map(|_| 84.0));
        let last_label = widest(&across.ticks_across(WIDTH - left)) / 2.0 - 8.0;
        let mut width = WIDTH - left - EDGE - margin.fold(last_label.clamp(0.0, 60.0), f64::max);
        if is_grid {
            let side = (width.min(GRID_SIDE) / across.length()).min(height / up.length()).min(64.0);
            left += (width - side * across.length()) / 2.0;
            (width, height) = (side * across.length(), side * up.length());
        }
        let filled = chart.heat.is_some() || chart.has(Plot::Squares);
        let ruled = is_grid && width / across.length() >= if filled { RULED } else { LABEL };
        Self { across, up, sideways, is_grid, ruled, filled, left, top, width, height }
    }

    pub fn place(&self, (x, y): Point) -> Point {
        let (across, up) = if self.sideways { (y, x) } else { (x, y) };
        (self.column(across), self.row(up))
    }

    fn column(&self, value: f64) -> f64 {
        self.left + self.width * self.across.fraction(value)
    }

    fn row(&self, value: f64) -> f64 {
        let fraction = self.up.fraction(value);
        self.top + self.height * if self.sideways { fraction } else { 1.0 - fraction }
    }

    /// The side of a grid's square, in points.
    fn side(&self) -> f64 {
        self.width / self.across.length()
    }

    pub fn axes(&self, drawing: &mut Drawing, (x_title, y_title): &(String, String)) {
        let (left, top) = (self.left, self.top);
        let (right, bottom) = (left + self.width, top + self.height);
        let ruled = self.ruled;
        let mut rule = |from, to, colour| drawing.line(vec![from, to], 1.0, false, colour);
        let (columns, rows) = (self.across.ticks_across(self.width), self.up.ticks_up(self.height));
        let lines = |axis: &Axis, ticks: &[(f64, String)]| -> Vec<f64> {
            if ruled {
                return (0..=axis.length() as u32)
                    .map(|n| axis.range.start + f64::from(n))
                    .collect();
            }
            ticks.iter().map(|tick| tick.0).filter(|_| axis.names.is_empty()).collect()
        };
        let faint = if ruled && self.side() > LABEL { style::tint(GREY, 0.45) } else { PALE };
        if ruled || !self.filled {
            for x in lines(&self.across, &columns).into_iter().map(|at| self.column(at)) {
                rule((x, top), (x, bottom), faint);
            }
            for y in lines(&self.up, &rows).into_iter().map(|at| self.row(at)) {
                rule((left, y), (right, y), faint);
            }
        }
        rule((left, top), (left, bottom), GREY);
        rule((left, bottom), (right, bottom), GREY);
        for &(at, _) in &columns {
            let x = self.column(at);
            rule((x, bottom), (x, bottom + 4.0), GREY);
        }
        for &(at, _) in &rows {
            let y = self.row(at);
            rule((left - 4.0, y), (left, y), GREY);
        }
        if self.is_grid {
            drawing.frame((left, top), (right, bottom));
        } else if !self.sideways && (0.05..1.0).contains(&self.up.fraction(0.0)) {
            drawing.line(vec![(left, self.row(0.0)), (right, self.row(0.0))], 1.4, false, INK);
        }

        for (at, label) in &columns {
            let place = (self.column(*at), bottom + 5.0 + LABEL / 2.0);
            drawing.text(label, place, LABEL, Align::Centre, INK);
        }
        for (at, label) in &rows {
            drawing.text(label, (left - 8.0, self.row(*at)), LABEL, Align::Right, INK);
        }
        let (below, above) = if self.sideways { (y_title, x_title) } else { (x_title, y_title) };
        let (start, middle) = (left - 9.0 - widest(&rows), left.midpoint(right));
        let above = style::cut(above, LABEL, WIDTH - start);
        drawing.text(&above, (start, top - 6.0 - LABEL / 2.0), LABEL, Align::Left, INK);
        let below = style::cut(below, LABEL, 2.0 * (WIDTH - middle));
        drawing.text(&below, (middle, bottom + 10.0 + 1.5 * LABEL), LABEL, Align::Centre, INK);
    }

    /// Each x has the room from `offset` past it, and `width` wide. Bars with the same x share it.
    pub fn bars(&self, drawing: &mut Drawing, series: &Series, offset: f64, width: f64) {
        let mut points = series.points.clone();
        points.sort_by(|one, other| one.0.total_cmp(&other.0));
        let groups = points.chunk_by(|one, other| one.0 == other.0);
        // All are equally wide, so that a bar's area follows its height.
        let most = groups.clone().map(<[Point]>::len).max().unwrap_or(1);
        let step = width / most as f64;
        let drawn = if most == 1 { step } else { 0.8 * step };
        for together in groups {
            let first = offset + (most - together.len()) as f64 * step / 2.0;
            for (before, &(x, y)) in together.iter().enumerate() {
                let start = x + first + before as f64 * step;
                let corners = (self.place((start, 0.0)), self.place((start + drawn, y)));
                drawing.block(corners.0, corners.1, series.colour);
            }
        }
    }

    pub fn squares(&self, drawing: &mut Drawing, series: &Series) {
        // On a very fine grid a square is drawn too large, since it could not be seen at its size.
        let half = (self.side() / 2.0).max(1.2);
        for (x, y) in distinct(series.points.iter().map(|&at| self.place(at))) {
            drawing.block((x - half, y - half), (x + half, y + half), series.colour);
        }
    }

    /// Draws the squares, and the scale of shades to their right.
    pub fn heat(&self, drawing: &mut Drawing, heat: &Heat) {
        let most = heat.squares.iter().map(|square| square.1).fold(1.0, f64::max).ceil();
        let half = heat.side / 2.0;
        for &((x, y), value) in &heat.squares {
            let corners = (self.place((x - half, y + half)), self.place((x + half, y - half)));
            drawing.block(corners.0, corners.1, style::shade(value / most));
        }
        let left = self.left + self.width + 12.0;
        drawing.text(&heat.title, (left, self.top - 6.0 - LABEL / 2.0), LABEL, Align::Left, INK);
        let level = |fraction: f64| self.top + self.height - fraction * (self.height - 10.0);
        for step in (0..64).map(f64::from) {
            let (upper, lower) = (level((step + 1.0) / 64.0), level(step / 64.0));
            drawing.block((left, upper), (left + 16.0, lower), style::shade(step / 63.0));
        }
        for (value, label) in Axis::exactly(0.0..most).ticks_up(self.height) {
            drawing.text(&label, (left + 21.0, level(value / most)), LABEL, Align::Left, INK);
        }
    }
}
