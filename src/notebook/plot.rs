//! Charts of a frame's columns.

use std::collections::HashMap;
use std::path::Path;

use polars::prelude::{DataFrame, LazyFrame};

use super::frames::{collected, column, numbers, text_of};
use super::{Output, Show};
use crate::exhibit::Chart;
use crate::exhibit::wording::{Along, Wording, qualified};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PlotKind {
    Scatter,
    Line,
    Bars,
    Histogram,
    Grid,
}

/// The name of a column, or a list of names.
pub trait Columns {
    /// The names, in order.
    fn names(&self) -> Vec<String>;
}

impl Columns for str {
    fn names(&self) -> Vec<String> {
        vec![self.to_owned()]
    }
}

impl Columns for String {
    fn names(&self) -> Vec<String> {
        self[..].names()
    }
}

impl<T: Columns> Columns for [T] {
    fn names(&self) -> Vec<String> {
        self.iter().flat_map(T::names).collect()
    }
}

impl<T: Columns, const N: usize> Columns for [T; N] {
    fn names(&self) -> Vec<String> {
        self[..].names()
    }
}

impl<T: Columns> Columns for Vec<T> {
    fn names(&self) -> Vec<String> {
        self[..].names()
    }
}

impl<T: Columns + ?Sized> Columns for &T {
    fn names(&self) -> Vec<String> {
        T::names(self)
    }
}

/// A chart of columns, which [`Frame`](super::Frame) begins. A row with a blank in one of its
/// columns is left out.
///
/// ```
/// use mathgames::prelude::*;
///
/// let moves = study::factor::first_moves(100)?.frame()?;
/// let plot = moves.scatter("pick", "gain").by("kind").title("First moves");
/// assert!(plot.chart()?.figure("", "", "").svg()?.contains("abundant"));
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Plot {
    frame: LazyFrame,
    kind: PlotKind,
    x: String,
    y: Vec<String>,
    by: Option<String>,
    title: Option<String>,
    axes: Option<(String, String)>,
    bins: Option<usize>,
}

impl Plot {
    pub(super) fn new(frame: LazyFrame, kind: PlotKind, x: &str, y: Vec<String>) -> Self {
        Self { frame, kind, x: x.into(), y, by: None, title: None, axes: None, bins: None }
    }

    /// Gives each value of this column a colour of its own.
    pub fn by(&self, column: &str) -> Self {
        Self { by: Some(column.into()), ..self.clone() }
    }

    /// Replaces the title, which otherwise names the columns.
    pub fn title(&self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self.clone() }
    }

    /// Replaces the titles of the axes, which otherwise name the columns.
    pub fn axes(&self, x_title: &str, y_title: &str) -> Self {
        Self { axes: Some((x_title.into(), y_title.into())), ..self.clone() }
    }

    /// Asks for about this many bars in a histogram.
    pub fn bins(&self, count: usize) -> Self {
        Self { bins: Some(count), ..self.clone() }
    }

    /// Writes the chart to a file that ends in `.svg` or `.png`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.chart()?.save(path)
    }

    /// The chart, to which more series can be added. Titles that name the columns then name those too.
    pub fn chart(&self) -> Result<Chart> {
        let Self { kind, x, y, .. } = self;
        let frame = collected(self.frame.clone())?;
        let is_named =
            *kind == PlotKind::Bars && !column(&frame, x)?.dtype().is_primitive_numeric();
        let (names, across) = match is_named {
            true => (texts(&frame, x)?, Vec::new()),
            false => (Vec::new(), numbers(&frame, x)?),
        };
        if y.is_empty() {
            return Err(Error::Input("a chart needs a column to draw".to_owned()));
        }
        let unnamed = (x.clone(), "How many".to_owned());
        let (x_title, y_title) = self.axes.as_ref().unwrap_or(&unnamed);
        let mut chart = Chart::new(self.title.as_deref().unwrap_or_default(), x_title, y_title);
        if let Some(count) = self.bins {
            chart = chart.bins(count);
        }
        let groups = self.groups(&frame)?;
        for name in y {
            let up = numbers(&frame, name)?;
            for (group, rows) in &groups {
                let label = if y.len() == 1 { group.clone() } else { qualified(name, group) };
                let points = rows.iter().filter_map(|&row| across[row].zip(up[row]));
                let bars = rows.iter().filter_map(|&row| names[row].as_ref().zip(up[row]));
                chart = match kind {
                    PlotKind::Scatter => chart.points(&label, points),
                    PlotKind::Line => chart.line(&label, points),
                    PlotKind::Bars if is_named => chart.named_bars(&label, bars),
                    PlotKind::Bars => chart.bars(&label, points),
                    PlotKind::Histogram => chart.histogram(&label, points.map(|(value, _)| value)),
                    PlotKind::Grid => chart.squares(&label, points),
                };
            }
        }
        Ok(chart.worded(self.wording()))
    }

    fn wording(&self) -> Wording {
        let (title, axis) = match self.kind {
            PlotKind::Histogram => (("The spread of ", String::new()), Along::X),
            PlotKind::Bars => (("", format!(" by {}", self.x)), Along::Y),
            _ => (("", format!(" against {}", self.x)), Along::Y),
        };
        Wording {
            names: self.y.clone(),
            title: self.title.is_none().then_some(title),
            axis: self.axes.is_none().then_some(axis),
        }
    }

    /// The label and the rows of each series, by size or else as they first appear.
    fn groups(&self, frame: &DataFrame) -> Result<Vec<(String, Vec<usize>)>> {
        let Some(by) = &self.by else {
            return Ok(vec![(String::new(), (0..frame.height()).collect())]);
        };
        // "true" or "3" alone would tell a reader nothing.
        let is_words = column(frame, by)?.dtype().is_string();
        let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
        let mut places = HashMap::new();
        for (row, value) in texts(frame, by)?.into_iter().enumerate() {
            let Some(value) = value else { continue };
            let place = *places.entry(value).or_insert_with_key(|value| {
                let label = if is_words { value.clone() } else { format!("{by}: {value}") };
                groups.push((label, Vec::new()));
                groups.len() - 1
            });
            groups[place].1.push(row);
        }
        if let Ok(sizes) = numbers(frame, by) {
            let size = |(_, rows): &(String, Vec<usize>)| sizes[rows[0]].unwrap_or_default();
            groups.sort_by(|a, b| size(a).total_cmp(&size(b)));
        }
        Ok(groups)
    }
}

impl Show for Plot {
    fn output(&self) -> Output {
        self.chart().output()
    }
}

fn texts(frame: &DataFrame, name: &str) -> Result<Vec<Option<String>>> {
    let column = column(frame, name)?;
    let text = |row| match column.get(row) {
        Ok(value) if !value.is_null() => Some(text_of(&value)),
        _ => None,
    };
    Ok((0..frame.height()).map(text).collect())
}
