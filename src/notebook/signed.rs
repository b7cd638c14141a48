//! Whole numbers in a frame have a sign, so that a difference can go below zero. Sizes and picks
//! are `u64`, and in polars 3 − 7 would then be 18446744073709551612.

use polars::prelude::{self as pl, Column, DataFrame, DataType, Expr};

use crate::{Error, Result};

/// polars's macro of this name, but its whole numbers all have a sign.
///
/// ```
/// use mathgames::prelude::*;
///
/// let turns = df!("pick" => vec![12_u64], "given" => vec![16_u64])?.lazy();
/// assert_eq!(turns.select([col("pick") - col("given")]).integers("pick")?, [-4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! signed_frame {
    ($($columns:tt)*) => {
        $crate::prelude::polars::df!($($columns)*).map($crate::internal::with_signs)
    };
}

/// The number of rows, as polars's function of this name, but with a sign.
///
/// ```
/// use mathgames::prelude::*;
///
/// let moves = study::factor::first_moves(10)?.frame()?.lazy();
/// assert_eq!(moves.select([len() - lit(10)]).integers("len")?, [-1]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn len() -> Expr {
    pl::len().cast(DataType::Int64)
}

/// The frame with a sign on all its whole numbers.
pub fn with_signs(frame: DataFrame) -> DataFrame {
    let columns = frame.columns().iter().map(with_sign).collect();
    DataFrame::new(frame.height(), columns).unwrap_or(frame)
}

pub(super) fn with_sign(column: &Column) -> Column {
    if !column.dtype().is_unsigned_integer() {
        return column.clone();
    }
    let signed = column.strict_cast(&DataType::Int64);
    let signed = signed.or_else(|_| column.strict_cast(&DataType::Int128));
    signed.unwrap_or_else(|_| column.clone())
}

/// polars's own counts, ranks and row numbers are `u32`, and no frame here has 2^31 rows.
pub(super) fn check_counts(frame: &DataFrame) -> Result<()> {
    let has_wrapped = |column: &&Column| {
        column.u32().is_ok_and(|counts| counts.iter().flatten().any(|count| count >= 1 << 31))
    };
    match frame.columns().iter().find(has_wrapped) {
        None => Ok(()),
        Some(column) => Err(Error::Input(format!(
            "the column {} seems to have gone below zero, which a count, a rank or a row's number \
             cannot; put .cast(DataType::Int64) on it before you subtract",
            column.name()
        ))),
    }
}
