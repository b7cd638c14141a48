//! One-line answers to what people ask of a frame, where polars needs many lines or has none.

use std::path::Path;

use polars::prelude::{
    DataFrame, DataType, Expr, IntoColumn, LazyFrame, NamedFrom, Series, by_name, col, element, lit,
};

use super::frames::{IntoLazy, collected, column, numbers, refused};
use super::plot::{Columns, Plot, PlotKind};
use super::signed::with_sign;
use crate::exhibit::Table;
use crate::{Error, Result, files};

/// What a `DataFrame` or a `LazyFrame` can do beyond polars's own methods. None of these uses it up.
///
/// ```
/// use mathgames::prelude::*;
///
/// let games = df!("green" => [1, 1, 2], "blue" => [1, 2, 2], "moves" => [3, 5, 8])?;
/// assert_eq!(games.total("moves")?, 16.0);
/// let wide = games.pivot_table("green", "blue", "moves")?;
/// assert_eq!(Table::from_frame(&wide)?.to_csv(), "green,1,2\n1,3,5\n2,,8\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Frame: IntoLazy {
    /// A point for each row. `y` is a column, or several such as `["a_points", "b_points"]`.
    fn scatter(&self, x: &str, y: impl Columns) -> Plot {
        Plot::new(self.lazy(), PlotKind::Scatter, x, y.names())
    }

    /// A line through the rows, in their order, for each column of `y`.
    fn line(&self, x: &str, y: impl Columns) -> Plot {
        Plot::new(self.lazy(), PlotKind::Line, x, y.names())
    }

    /// A bar for each row, and each column of `height`. `x` holds numbers or names, and bars with
    /// the same one stand side by side.
    fn bars(&self, x: &str, height: impl Columns) -> Plot {
        Plot::new(self.lazy(), PlotKind::Bars, x, height.names())
    }

    /// Bars that count the values of a column.
    fn histogram(&self, name: &str) -> Plot {
        Plot::new(self.lazy(), PlotKind::Histogram, name, name.names())
    }

    /// A filled square for each row, on a grid whose axes have one scale.
    fn grid(&self, x: &str, y: &str) -> Plot {
        Plot::new(self.lazy(), PlotKind::Grid, x, y.names())
    }

    /// The table with every row, however long. Otherwise a cell shows only the ends of a long one.
    fn all_rows(&self) -> Result<Table> {
        Ok(Table::from_frame(&self.lazy())?.all_rows())
    }

    /// Writes a CSV file that Excel opens rightly.
    fn save_csv(&self, path: impl AsRef<Path>) -> Result<()> {
        files::make_way(path.as_ref())?;
        files::replace(path.as_ref(), Table::from_frame(&self.lazy())?.csv_file())
    }

    /// The numbers in a column, without its blanks.
    fn numbers(&self, name: &str) -> Result<Vec<f64>> {
        Ok(numbers(&collected(self.lazy())?, name)?.into_iter().flatten().collect())
    }

    /// The same, exactly, for a column of whole numbers.
    fn integers(&self, name: &str) -> Result<Vec<i64>> {
        integers(&collected(self.lazy())?, name)
    }

    /// The sum of a column.
    fn total(&self, name: &str) -> Result<f64> {
        Ok(self.numbers(name)?.iter().fold(0.0, |sum, number| sum + number))
    }

    /// A row for each column of numbers: its count, mean, standard deviation, least value, median,
    /// largest value and sum.
    fn describe(&self) -> Result<DataFrame> {
        describe(&collected(self.lazy())?)
    }

    /// A two-way table: a row for each value of `down`, a column for each value of `across`, and
    /// in them the `values`. No pair may occur twice, so group the rows first if one does.
    fn pivot_table(&self, down: &str, across: &str, values: &str) -> Result<DataFrame> {
        pivot(collected(self.lazy())?, down, across, values)
    }
}

impl Frame for DataFrame {}
impl Frame for LazyFrame {}

/// A list for `is_in` to look in.
///
/// ```
/// use mathgames::prelude::*;
///
/// let moves = study::factor::first_moves(30)?.frame()?.lazy();
/// let some = moves.filter(col("pick").is_in(notebook::list([6, 7]), false));
/// assert_eq!(some.integers("gain")?, [0, 6]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn list<T>(values: impl IntoIterator<Item = T>) -> Expr
where
    Series: NamedFrom<Vec<T>, [T]>,
{
    let values = Series::new("".into(), Vec::from_iter(values)).into_column();
    lit(with_sign(&values).take_materialized_series()).implode(false)
}

// The rest are not generic, so that a cell does not have to compile them again.

fn integers(frame: &DataFrame, name: &str) -> Result<Vec<i64>> {
    let column = column(frame, name)?;
    if !column.dtype().is_integer() {
        return Err(Error::Input(format!("the column {name} does not hold whole numbers")));
    }
    let column = column.strict_cast(&DataType::Int64).map_err(refused)?;
    Ok(column.i64().map_err(refused)?.iter().flatten().collect())
}

fn describe(frame: &DataFrame) -> Result<DataFrame> {
    let mut rows = DataFrame::empty();
    for column in frame.columns().iter().filter(|column| column.dtype().is_primitive_numeric()) {
        let values = || col(column.name().clone()).cast(DataType::Float64);
        let row = collected(frame.lazy().select([
            lit(column.name().as_str()).alias("column"),
            values().count().cast(DataType::Int64).alias("count"),
            values().mean().alias("mean"),
            values().std(1).alias("std"),
            values().min().alias("min"),
            values().median().alias("median"),
            values().max().alias("max"),
            values().sum().alias("sum"),
        ]))?;
        rows = rows.vstack(&row).map_err(refused)?;
    }
    Ok(rows)
}

fn pivot(frame: DataFrame, down: &str, across: &str, values: &str) -> Result<DataFrame> {
    for name in [down, across, values] {
        column(&frame, name)?;
    }
    let distinct = |names: &[&str]| {
        let columns: Vec<Expr> = names.iter().map(|&name| col(name)).collect();
        collected(frame.lazy().select(columns).unique_stable(None, Default::default()))
    };
    if distinct(&[down, across])?.height() < frame.height() {
        return Err(Error::Input(format!(
            "several rows have the same {down} and {across}; join them with group_by first"
        )));
    }
    let named = |name: &str| by_name([name], true, false);
    collected(frame.lazy().pivot(
        named(across),
        distinct(&[across])?.into(),
        named(down),
        named(values),
        element().first(),
        true,
        "_".into(),
        Default::default(),
    ))
}
