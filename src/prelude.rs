//! What a blank notebook starts with: `use mathgames::prelude::*`.
//!
//! The names from polars and plotters follow those crates' own releases.

pub use plotters;
#[cfg(feature = "polars")]
pub use polars::{
    self,
    prelude::{
        ChunkAgg, ClosedInterval, CsvReadOptions, CsvReader, CsvWriter, DataFrame, DataType, Expr,
        IntoLazy, JoinArgs, JoinType, LazyFrame, NamedFrom, PolarsResult, RankMethod, RankOptions,
        RoundMode, SerReader, SerWriter, Series, SortMultipleOptions, SortOptions, UnionArgs,
        UniqueKeepStrategy, col, cols, concat, concat_str, lit, when,
    },
    series::ops::NullBehavior,
};

pub use crate::exhibit::{Chart, Figure, Table};
pub use crate::factor::{Greedy, Opponent, Perfect, Random, Solver, Strong};
pub use crate::notebook::{self, Show};
#[cfg(feature = "polars")]
pub use crate::notebook::{Frame, df, len};
pub use crate::report::{Paper, Report};
pub use crate::study::what_if;
pub use crate::{check, divisors, factor, frogs, study, wythoff};
