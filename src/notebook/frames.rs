//! Tables as polars data frames, and back.

use polars::prelude::{
    self as pl, AnyValue, Column as FrameColumn, DataFrame, DataType, LazyFrame, PolarsError,
    Scalar, Series,
};

use super::signed::{check_counts, with_signs};
use super::{Output, Show};
use crate::exhibit::{Cell, Column, Table};
use crate::text::words;
use crate::{Error, Result};

/// polars's trait of this name, but its `lazy` leaves the frame for later cells, and gives whole
/// numbers a sign. The kernel imports it over polars's own.
pub trait IntoLazy {
    /// A query that begins with this frame. No data is copied.
    fn lazy(&self) -> LazyFrame;
}

impl IntoLazy for DataFrame {
    fn lazy(&self) -> LazyFrame {
        // A count that went below zero must stay as it is, to be found out.
        let frame = self.clone();
        pl::IntoLazy::lazy(if check_counts(self).is_ok() { with_signs(frame) } else { frame })
    }
}

impl IntoLazy for LazyFrame {
    fn lazy(&self) -> LazyFrame {
        self.clone()
    }
}

impl Table {
    /// A data frame whose columns are named by their keys. Whole numbers become `i64`, measures
    /// `f64`, true and false `bool`, and blanks null. A column that mixes kinds becomes text.
    ///
    /// ```
    /// use mathgames::prelude::*;
    ///
    /// let moves = study::factor::first_moves(500)?.frame()?;
    /// let ties = moves.lazy().filter(col("gain").eq(0)).select([col("pick")]);
    /// assert_eq!(Table::from_frame(&ties)?.to_csv(), "pick\n6\n28\n496\n");
    /// # Ok::<(), mathgames::Error>(())
    /// ```
    pub fn frame(&self) -> Result<DataFrame> {
        DataFrame::new(self.rows(), self.columns().iter().map(typed).collect()).map_err(refused)
    }

    /// The table of a `DataFrame`, or of what a `LazyFrame` computes.
    pub fn from_frame(frame: &impl IntoLazy) -> Result<Self> {
        table_of(&collected(frame.lazy())?)
    }
}

/// Two columns of numbers, as the points of a [`Chart`](crate::exhibit::Chart). A row with a
/// null in either is left out.
///
/// ```
/// use mathgames::prelude::*;
///
/// let squares = df!("n" => [1, 2], "square" => [1, 4])?;
/// assert_eq!(notebook::points(&squares, "n", "square")?, [(1.0, 1.0), (2.0, 4.0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn points(frame: &impl IntoLazy, x: &str, y: &str) -> Result<Vec<(f64, f64)>> {
    let frame = collected(frame.lazy())?;
    let (across, up) = (numbers(&frame, x)?, numbers(&frame, y)?);
    Ok(across.into_iter().zip(up).filter_map(|(x, y)| x.zip(y)).collect())
}

impl Show for DataFrame {
    fn output(&self) -> Output {
        check_counts(self).and_then(|()| table_of(self)).output()
    }
}

/// Runs the query, so a cell needs no `collect`.
impl Show for LazyFrame {
    fn output(&self) -> Output {
        collected(self.clone()).output()
    }
}

impl Show for FrameColumn {
    fn output(&self) -> Output {
        self.clone().into_frame().output()
    }
}

impl Show for Series {
    fn output(&self) -> Output {
        self.clone().into_frame().output()
    }
}

impl Show for AnyValue<'_> {
    fn output(&self) -> Output {
        Output::value(text_of(self))
    }
}

impl Show for Scalar {
    fn output(&self) -> Output {
        self.value().output()
    }
}

pub(super) fn collected(frame: LazyFrame) -> Result<DataFrame> {
    let frame = frame.collect().map_err(refused)?;
    check_counts(&frame)?;
    Ok(frame)
}

/// The cause, without the plan of the query that polars appends to it.
pub(super) fn refused(cause: PolarsError) -> Error {
    Error::Input(cause.to_string().lines().next().unwrap_or_default().to_owned())
}

fn typed(column: &Column) -> FrameColumn {
    /// Every cell as a `T`, unless one is neither that nor blank.
    fn all<T>(column: &Column, read: fn(&Cell) -> Option<T>) -> Option<Vec<Option<T>>> {
        let or_null =
            |cell: &Cell| if *cell == Cell::Blank { Some(None) } else { read(cell).map(Some) };
        column.cells().iter().map(or_null).collect()
    }
    let integer = |cell: &Cell| if let Cell::Integer(n) = *cell { Some(n) } else { None };
    let flag = |cell: &Cell| if let Cell::Flag(yes) = *cell { Some(yes) } else { None };
    let decimal = |cell: &Cell| match *cell {
        Cell::Integer(n) => Some(n as f64),
        Cell::Decimal(x) => Some(x),
        _ => None,
    };
    let name = column.key().into();
    if let Some(values) = all(column, integer) {
        FrameColumn::new(name, values)
    } else if let Some(values) = all(column, decimal) {
        FrameColumn::new(name, values)
    } else if let Some(values) = all(column, flag) {
        FrameColumn::new(name, values)
    } else {
        let text = |(row, cell): (usize, &Cell)| (*cell != Cell::Blank).then(|| column.stored(row));
        FrameColumn::new(name, column.cells().iter().enumerate().map(text).collect::<Vec<_>>())
    }
}

fn table_of(frame: &DataFrame) -> Result<Table> {
    let mut table =
        Table::new("frame", if frame.height() == 0 { "There are no rows." } else { "" });
    for column in frame.columns() {
        let cells = (0..frame.height()).map(|row| column.get(row).map(|value| cell_of(&value)));
        let cells: Vec<Cell> = cells.collect::<Result<_, _>>().map_err(refused)?;
        table = table.column(column.name(), column.name(), cells);
    }
    Ok(table.literal())
}

/// A measure keeps all of its figures, since polars would show 0.9999999 as 1.0.
pub(super) fn text_of(value: &AnyValue) -> String {
    match *value {
        AnyValue::Float64(measure) => format!("{measure:?}"),
        AnyValue::Float32(measure) => format!("{measure:?}"),
        _ => value.str_value().into_owned(),
    }
}

fn cell_of(value: &AnyValue) -> Cell {
    match *value {
        AnyValue::Null => Cell::Blank,
        AnyValue::Boolean(yes) => Cell::Flag(yes),
        _ if value.is_float() => value.extract::<f64>().into(),
        _ => match value.is_integer().then(|| value.extract()).flatten() {
            Some(n) => Cell::Integer(n),
            None => Cell::Text(value.str_value().into_owned()),
        },
    }
}

pub(super) fn column<'a>(frame: &'a DataFrame, name: &str) -> Result<&'a FrameColumn> {
    frame.column(name).map_err(|_| {
        let names = words::listing(frame.get_column_names(), "and");
        Error::Input(format!("there is no column {}; there are {names}", words::quoted(name)))
    })
}

pub(super) fn numbers(frame: &DataFrame, name: &str) -> Result<Vec<Option<f64>>> {
    let column = column(frame, name)?;
    if !column.dtype().is_primitive_numeric() {
        return Err(Error::Input(format!("the column {name} does not hold numbers")));
    }
    let column = column.cast(&DataType::Float64).map_err(refused)?;
    Ok(column.f64().map_err(refused)?.iter().collect())
}
