//! What a blank notebook starts with: `use mathgames::prelude::*`.
//!
//! The names from polars and plotters follow those crates' own releases.

pub use plotters;
#[cfg(feature = "polars")]
pub use polars::{
    self,
    prelude::{
        DataFrame, DataType, Expr, IntoLazy, LazyFrame, SortMultipleOptions, col, df, len, lit,
        when,
    },
};

pub use crate::exhibit::{Chart, Figure, Table};
pub use crate::factor::{Greedy, Opponent, Perfect, Random, Solver, Strong};
pub use crate::notebook::{self, Show};
pub use crate::report::{Paper, Report};
pub use crate::{check, divisors, factor, frogs, study, wythoff};
