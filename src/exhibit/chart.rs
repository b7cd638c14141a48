//! A chart: series of data on two axes.

use std::collections::HashMap;
use std::fmt::Display;

use plotters::style::RGBColor;

use super::drawing::Point;
use super::wording::{Along, Wording, qualified};
use super::{Coordinates, Marker, Number, style};
use crate::text::words;

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Plot {
    /// Markers of this radius.
    Points(Marker, f64),
    /// Markers of the one size that suits all such series of the chart together.
    Scatter(Marker),
    Line {
        dashed: bool,
    },
    /// A thin line that leads the eye, and is no data.
    Guide,
    /// Bars from zero.
    Bars,
    /// The x of each point is a value to count.
    Histogram,
    /// Whole squares of a grid.
    Squares,
    /// A line with a head at its last point.
    Arrow,
}

#[derive(Clone, Debug)]
pub(super) struct Series {
    /// Series with no label stay out of the legend.
    pub label: String,
    pub plot: Plot,
    pub colour: RGBColor,
    pub points: Vec<Point>,
}

/// Squares that are shaded by their value.
#[derive(Clone, Debug)]
pub(super) struct Heat {
    pub title: String,
    pub side: f64,
    pub squares: Vec<(Point, f64)>,
}

/// Where words about a point stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Note {
    /// In the nearest clear space.
    Beside,
    /// In the right margin, at the point's height.
    Margin,
    /// On the point, in this colour.
    On(RGBColor),
}

/// A chart in the style of the papers. Each series gets its own colour and shape.
///
/// ```
/// use mathgames::exhibit::Chart;
///
/// let squares = Chart::new("Squares", "n", "n²").points("", (1..=10).map(|n| (n, n * n)));
/// let wins = Chart::new("Wins", "Player", "Games").named_bars("", [("Ana", 3), ("Ben", 5)]);
/// let rolls = Chart::new("Rolls", "Roll", "How often").histogram("", [1, 3, 3, 6]);
/// let nim = Chart::new("Nim", "Left", "Right").squares("equal", (0..8).map(|n| (n, n)));
/// for chart in [squares, wins, rolls, nim] {
///     assert!(chart.figure("mine", "A caption.", "A description.").svg()?.starts_with("<svg"));
/// }
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Chart {
    pub(super) title: String,
    pub(super) axis_titles: (String, String),
    pub(super) wording: Option<Wording>,
    pub(super) series: Vec<Series>,
    /// The place of each named bar along the x axis.
    pub(super) names: HashMap<String, usize>,
    pub(super) bins: Option<usize>,
    pub(super) grid: Option<(u64, u64)>,
    pub(super) heat: Option<Heat>,
    pub(super) notes: Vec<(String, Point, Note)>,
    /// The height of the plot, in points.
    pub(super) height: f64,
}

impl Chart {
    /// A chart with no data yet.
    pub fn new(title: &str, x_title: &str, y_title: &str) -> Self {
        Self {
            title: title.into(),
            axis_titles: (x_title.into(), y_title.into()),
            wording: None,
            series: Vec::new(),
            names: HashMap::new(),
            bins: None,
            grid: None,
            heat: None,
            notes: Vec::new(),
            height: 300.0,
        }
    }

    /// Names the two axes.
    pub fn axes(self, x_title: &str, y_title: &str) -> Self {
        let wording = self.wording.map(|wording| Wording { axis: None, ..wording });
        Self { axis_titles: (x_title.into(), y_title.into()), wording, ..self }
    }

    /// Adds a series of points, whole or not.
    pub fn points(self, label: &str, points: impl IntoIterator<Item = impl Coordinates>) -> Self {
        use Marker::{Diamond, Dot, Ring, Square, Triangle};
        let markers = [Dot, Triangle, Square, Diamond, Ring];
        let marker = markers[self.series.len() % markers.len()];
        self.next_series(label, Plot::Scatter(marker), points)
    }

    /// Adds a line through the points.
    pub fn line(self, label: &str, points: impl IntoIterator<Item = impl Coordinates>) -> Self {
        let dashed = self.series.len() % 2 == 1;
        self.next_series(label, Plot::Line { dashed }, points)
    }

    /// Adds a bar from zero to each point. Bars with the same x stand side by side.
    pub fn bars(self, label: &str, points: impl IntoIterator<Item = impl Coordinates>) -> Self {
        self.next_series(label, Plot::Bars, points)
    }

    /// Adds a bar for each name, in the order given. If the names are too wide to stand under
    /// their bars, the chart lies on its side.
    pub fn named_bars(
        mut self,
        label: &str,
        bars: impl IntoIterator<Item = (impl Display, impl Number)>,
    ) -> Self {
        let mut points = Vec::new();
        for (name, height) in bars {
            let next = self.names.len();
            points.push((*self.names.entry(name.to_string()).or_insert(next), height.plotted()));
        }
        self.bars(label, points)
    }

    /// Adds bars that count the values. Each bin includes its left end, and whole numbers that
    /// lie close together get a bar each. Several series share their bins.
    pub fn histogram(self, label: &str, values: impl IntoIterator<Item = impl Number>) -> Self {
        self.next_series(label, Plot::Histogram, values.into_iter().map(|value| (value, 0)))
    }

    /// Asks for about this many bins in a histogram, from 1 to 500. Their width is a round number.
    pub fn bins(self, count: usize) -> Self {
        Self { bins: Some(count.clamp(1, 500)), ..self }
    }

    /// Fills in squares of a grid, whose two axes then have one scale.
    pub fn squares(self, label: &str, squares: impl IntoIterator<Item = impl Coordinates>) -> Self {
        self.next_series(label, Plot::Squares, squares)
    }

    /// Draws on a grid of at least this many squares across and up, which are counted from 0.
    pub fn grid(self, across: u64, up: u64) -> Self {
        Self { grid: Some((across, up)), ..self }
    }

    /// Alt text for a chart that was given none.
    pub(crate) fn description(&self) -> String {
        let (x, y) = &self.axis_titles;
        format!("{}: a chart of {y} against {x}.", self.title)
    }

    fn next_series(
        self,
        label: &str,
        plot: Plot,
        points: impl IntoIterator<Item = impl Coordinates>,
    ) -> Self {
        let colour = style::colour(self.series.len());
        self.reworded(label).series(label, plot, colour, points)
    }

    /// Names a chart whose series are all there.
    pub(crate) fn worded(mut self, wording: Wording) -> Self {
        let names = words::listing(&wording.names, "and");
        if let Some((before, after)) = &wording.title {
            self.title = format!("{before}{names}{after}");
        }
        match wording.axis {
            Some(Along::X) => self.axis_titles.0 = names,
            Some(Along::Y) => self.axis_titles.1 = names,
            None => {}
        }
        Self { wording: Some(wording), ..self }
    }

    /// Makes room in the titles for one more series.
    fn reworded(mut self, label: &str) -> Self {
        let Some(mut wording) = self.wording.take() else { return self };
        // The titles no longer say which is which, so the legend must.
        if let [name] = &wording.names[..] {
            for series in &mut self.series {
                series.label = qualified(name, &series.label);
            }
        }
        wording.names.push(if label.is_empty() { "another" } else { label }.to_owned());
        self.worded(wording)
    }

    pub(crate) fn series(
        mut self,
        label: &str,
        plot: Plot,
        colour: RGBColor,
        points: impl IntoIterator<Item = impl Coordinates>,
    ) -> Self {
        // Far enough inside the range of a float that lengths and margins stay finite.
        let tamed = |value: f64| value.clamp(-1e300, 1e300);
        let points = points.into_iter().map(|point| point.plotted_pair());
        let points = points.filter(|(x, y)| x.is_finite() && y.is_finite());
        let points: Vec<Point> = points.map(|(x, y)| (tamed(x), tamed(y))).collect();
        if !points.is_empty() {
            self.series.push(Series { label: label.to_owned(), plot, colour, points });
        }
        self
    }

    pub(crate) fn note(mut self, text: impl Display, at: impl Coordinates, note: Note) -> Self {
        self.notes.push((text.to_string(), at.plotted_pair(), note));
        self
    }

    /// Shades squares of this side, by their centres and values.
    pub(crate) fn heat(self, title: &str, side: f64, squares: Vec<(Point, f64)>) -> Self {
        Self { heat: Some(Heat { title: title.to_owned(), side, squares }), ..self }
    }

    pub(crate) fn height(self, height: f64) -> Self {
        Self { height, ..self }
    }

    pub(super) fn has(&self, plot: Plot) -> bool {
        self.points_of(|other| other == plot).next().is_some()
    }

    pub(super) fn points_of(&self, wanted: impl Fn(Plot) -> bool) -> impl Iterator<Item = Point> {
        let series = self.series.iter().filter(move |series| wanted(series.plot));
        series.flat_map(|series| series.points.iter().copied())
    }
}
