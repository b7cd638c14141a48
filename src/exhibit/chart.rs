//! A chart: series of data on two axes, with the legend above them, where it hides nothing.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::prelude::*;

use super::drawing::{Drawn, Point, pixels};
use super::style::{
    self, BLUE, GREEN, GREY, INK, LABEL, ORANGE, PALE, PURPLE, RED, SCALE, SKY, WIDTH,
};
use super::{Align, Drawing, Figure, Key, Marker};
use crate::words;

/// How a series is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Plot {
    /// Markers of this radius.
    Points(Marker, f64),
    Line {
        dashed: bool,
    },
    /// Bars from zero.
    Bars,
}

#[derive(Clone, Debug)]
struct Series {
    /// Series with no label stay out of the legend.
    label: String,
    plot: Plot,
    colour: RGBColor,
    points: Vec<Point>,
}

/// Squares that are shaded by their value.
#[derive(Clone, Debug)]
struct Heat {
    title: String,
    side: f64,
    squares: Vec<(Point, f64)>,
}

/// A chart in the style of the papers. Each series gets its own colour and shape.
#[derive(Clone, Debug)]
#[must_use]
pub struct Chart {
    title: String,
    axis_titles: (String, String),
    series: Vec<Series>,
    heat: Option<Heat>,
    window: Option<(Range<f64>, Range<f64>)>,
    /// The height of the plot, in points.
    height: f64,
}

impl Chart {
    /// A chart with no data yet.
    pub fn new(title: &str, x_title: &str, y_title: &str) -> Self {
        let axis_titles = (x_title.to_owned(), y_title.to_owned());
        Self {
            title: title.into(),
            axis_titles,
            series: Vec::new(),
            heat: None,
            window: None,
            height: 290.0,
        }
    }

    /// Adds a series of points.
    pub fn points(self, label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let markers = [Marker::Dot, Marker::Triangle, Marker::Square, Marker::Diamond];
        let marker = markers[self.series.len() % markers.len()];
        let points: Vec<Point> = points.into_iter().collect();
        self.next_series(
            label,
            Plot::Points(marker, if points.len() > 150 { 2.0 } else { 4.0 }),
            points,
        )
    }

    /// Adds a line through the points.
    pub fn line(self, label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let dashed = self.series.len() % 2 == 1;
        self.next_series(label, Plot::Line { dashed }, points)
    }

    /// Adds a bar from zero to each point.
    pub fn bars(self, label: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.next_series(label, Plot::Bars, points)
    }

    /// Finishes the chart. `name` is the stem of its files in a report, and `alt` describes it
    /// for a reader who cannot see it.
    pub fn figure(
        self,
        name: impl Into<String>,
        caption: impl Into<String>,
        alt: impl Into<String>,
    ) -> Figure {
        Figure::of_chart(self, name.into(), caption.into(), alt.into())
    }

    /// Alt text for a chart that was given none.
    pub(crate) fn description(&self) -> String {
        let (x, y) = &self.axis_titles;
        format!("{}: a chart of {y} against {x}.", self.title)
    }

    fn next_series(self, label: &str, plot: Plot, points: impl IntoIterator<Item = Point>) -> Self {
        let colours = [BLUE, ORANGE, GREEN, RED, PURPLE, SKY];
        let colour = colours[self.series.len() % colours.len()];
        self.series(label, plot, colour, points)
    }

    pub(crate) fn series(
        mut self,
        label: &str,
        plot: Plot,
        colour: RGBColor,
        points: impl IntoIterator<Item = Point>,
    ) -> Self {
        let points: Vec<Point> =
            points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite()).collect();
        if !points.is_empty() {
            self.series.push(Series { label: label.to_owned(), plot, colour, points });
        }
        self
    }

    /// Shades squares of this side, by their centres and values.
    pub(crate) fn heat(self, title: &str, side: f64, squares: Vec<(Point, f64)>) -> Self {
        Self { heat: Some(Heat { title: title.to_owned(), side, squares }), ..self }
    }

    /// Shows exactly these ranges, in a plot of this height.
    pub(crate) fn window(self, x: Range<f64>, y: Range<f64>, height: f64) -> Self {
        Self { window: Some((x, y)), height, ..self }
    }

    pub(super) fn total_height(&self) -> f64 {
        self.heading().height + self.height + BELOW
    }

    fn heading(&self) -> Drawing {
        let key = |plot| match plot {
            Plot::Points(marker, _) => Key::Mark(marker),
            Plot::Line { dashed } => Key::Line { dashed },
            Plot::Bars => Key::Mark(Marker::Square),
        };
        let labelled = self.series.iter().filter(|series| !series.label.is_empty());
        let legend: Vec<_> =
            labelled.map(|series| (&*series.label, key(series.plot), series.colour)).collect();
        Drawing::new(&self.title, &legend)
    }

    /// The least gap between bars along the x axis.
    fn bar_spacing(&self) -> Option<f64> {
        let bars = self.series.iter().filter(|series| matches!(series.plot, Plot::Bars));
        let mut places: Vec<f64> =
            bars.flat_map(|series| &series.points).map(|point| point.0).collect();
        places.sort_by(f64::total_cmp);
        let gaps = places.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 0.0);
        places.first().map(|_| gaps.min_by(f64::total_cmp).unwrap_or(1.0))
    }

    fn axes(&self) -> (Axis, Axis) {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let spacing = self.bar_spacing();
        let mut x = Axis::around(points().map(|point| point.0), spacing.unwrap_or(0.0) * 0.7);
        let mut y = Axis::around(points().map(|point| point.1).chain(spacing.map(|_| 0.0)), 0.0);
        if let Some((across, up)) = self.window.clone() {
            (x, y) = (Axis { range: across, whole: true }, Axis { range: up, whole: true });
        }
        (x, y)
    }

    pub(super) fn draw<B: DrawingBackend>(&self, page: &DrawingArea<B, Shift>) -> Drawn<B> {
        let (mut drawing, (x, y)) = (self.heading(), self.axes());
        let (left, top) = (y.widest_label() + 44.0, drawing.height);
        let right = if self.heat.is_some() { 96.0 } else { 10.0 + x.widest_label() / 2.0 };
        let width = WIDTH - left - right;
        let mut chart = ChartBuilder::on(page)
            .margin_top(pixels(top))
            .margin_right(pixels(right))
            .margin_left(pixels(8.0))
            .margin_bottom(pixels(8.0))
            .y_label_area_size(pixels(left - 8.0))
            .x_label_area_size(pixels(BELOW - 8.0))
            .build_cartesian_2d(x.range.clone(), y.range.clone())?;
        chart
            .configure_mesh()
            .x_labels(x.most_labels(width / (x.widest_label() + 16.0)))
            .y_labels(y.most_labels(self.height / 26.0))
            .x_label_formatter(&|&value| label(value))
            .y_label_formatter(&|&value| label(value))
            .x_desc(&self.axis_titles.0)
            .y_desc(&self.axis_titles.1)
            .label_style(style::font(LABEL, INK))
            .set_all_tick_mark_size(pixels(4.0))
            .axis_style(GREY.stroke_width(3))
            .bold_line_style(PALE.stroke_width(2))
            .max_light_lines(0)
            .light_line_style(TRANSPARENT)
            .draw()?;
        let place = |point: Point| {
            let (x, y) = chart.backend_coord(&point);
            (f64::from(x) / SCALE, f64::from(y) / SCALE)
        };
        if let Some(heat) = &self.heat {
            heat.draw(&mut drawing, place, (left + width + 14.0, top), self.height);
        }
        let half_bar = self.bar_spacing().unwrap_or(0.0) * 0.42;
        for Series { plot, colour, points, .. } in &self.series {
            let placed = points.iter().map(|&point| place(point));
            match *plot {
                Plot::Points(marker, radius) => {
                    placed.for_each(|at| drawing.mark(marker, at, radius, *colour))
                }
                Plot::Line { dashed } => drawing.line(placed.collect(), 1.7, dashed, *colour),
                Plot::Bars => points.iter().for_each(|&(x, y)| {
                    let corners =
                        (place((x - half_bar, y.max(0.0))), place((x + half_bar, y.min(0.0))));
                    drawing.block(corners.0, corners.1, *colour);
                }),
            }
        }
        drawing.draw(page)
    }
}

/// The room under the plot for its labels, in points.
const BELOW: f64 = 56.0;

impl Heat {
    /// Draws the squares, and the scale of shades with its top left corner at `scale`.
    fn draw(
        &self,
        drawing: &mut Drawing,
        place: impl Fn(Point) -> Point,
        scale: Point,
        height: f64,
    ) {
        let most = self.squares.iter().map(|square| square.1).fold(1.0, f64::max).ceil();
        let half = self.side / 2.0;
        for &((x, y), value) in &self.squares {
            drawing.block(
                place((x - half, y + half)),
                place((x + half, y - half)),
                style::shade(value / most),
            );
        }
        drawing.text(&self.title, (scale.0, scale.1 + 8.0), LABEL, Align::Left, INK);
        let level = |fraction: f64| scale.1 + height - fraction * (height - 34.0);
        for step in (0..64).map(f64::from) {
            let (upper, lower) = (level((step + 1.0) / 64.0), level(step / 64.0));
            drawing.block((scale.0, upper), (scale.0 + 16.0, lower), style::shade(step / 63.0));
        }
        for value in [0.0, (most / 2.0).floor(), most] {
            drawing.text(
                &label(value),
                (scale.0 + 22.0, level(value / most)),
                LABEL,
                Align::Left,
                INK,
            );
        }
    }
}

struct Axis {
    range: Range<f64>,
    /// Whether the data are whole numbers, so that the labels should be.
    whole: bool,
}

impl Axis {
    fn around(values: impl Iterator<Item = f64>, least_margin: f64) -> Self {
        let values: Vec<f64> = values.map(|value| value.clamp(-1e30, 1e30)).collect();
        let low = values.iter().copied().min_by(f64::total_cmp).unwrap_or(0.0);
        let high = values.iter().copied().max_by(f64::total_cmp).unwrap_or(0.0);
        // plotters cannot label a range that is tiny beside its own ends.
        let flat = high - low <= 1e-9 * high.abs().max(1.0);
        let margin =
            if flat { (high.abs() / 10.0).max(1.0) } else { (high - low) * 0.04 }.max(least_margin);
        Self {
            range: low - margin..high + margin,
            whole: values.iter().all(|value| value.fract() == 0.0),
        }
    }

    fn widest_label(&self) -> f64 {
        let labels = plotters::coord::types::RangedCoordf64::from(self.range.clone())
            .key_points(self.most_labels(11.0));
        labels.into_iter().map(|value| style::width_of(&label(value), LABEL)).fold(0.0, f64::max)
    }

    fn most_labels(&self, fitting: f64) -> usize {
        let whole_numbers = self.range.end.floor() - self.range.start.ceil() + 1.0;
        fitting.min(11.0).min(if self.whole { whole_numbers } else { f64::MAX }).max(1.0) as usize
    }
}

fn label(value: f64) -> String {
    if value.abs() >= 1e10 {
        return format!("{value:.2e}").replace('-', "−");
    }
    if (value - value.round()).abs() < 1e-9 {
        return words::number(value.round() as i64);
    }
    format!("{value:.9}").trim_end_matches('0').replace('-', "−")
}
