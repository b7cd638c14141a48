// An outline of polars, which set-up appends to the kernel's copy of the prelude.
//
// evcxr asks rust-analyzer for the type of each variable, and reading polars would more than
// double the wait for the first cell. So it reads this instead. Only the names and the return
// types matter: the compiler never sees it. A `let` that goes beyond it needs its type written.

#[cfg(rust_analyzer)]
pub use self::outline::*;

#[cfg(rust_analyzer)]
mod outline {
    use std::ops::{Add, Div, Mul, Rem, Sub};

    use crate::Result;

    pub struct DataFrame;
    pub struct LazyFrame;
    pub struct LazyGroupBy;
    pub struct Expr;

    pub trait IntoLazy {
        fn lazy(self) -> LazyFrame;
    }
    impl IntoLazy for DataFrame {}
    impl IntoLazy for LazyFrame {}
    impl Clone for DataFrame {}
    impl Clone for LazyFrame {}
    impl Clone for Expr {}

    pub fn col() -> Expr {}
    pub fn len() -> Expr {}
    pub fn lit() -> Expr {}

    #[macro_export]
    macro_rules! frame_of {
        ($($columns:tt)*) => { $crate::Result::<$crate::prelude::DataFrame>::Ok(loop {}) };
    }
    pub use frame_of as df;

    macro_rules! methods {
        ($($of:ident: $($name:ident)* -> $gives:ty;)*) => {
            $(impl $of { $(pub fn $name(self) -> $gives {})* })*
        };
    }
    methods! {
        DataFrame: head tail slice reverse -> DataFrame;
        DataFrame: height width -> usize;
        LazyFrame: drop drop_nulls fill_null filter first last left_join inner_join limit rename
            reverse select slice sort sort_by_exprs tail top_k unique unique_stable with_column
            with_columns with_row_index -> LazyFrame;
        LazyFrame: group_by group_by_stable -> LazyGroupBy;
        LazyFrame: collect -> Result<DataFrame>;
        LazyGroupBy: agg head tail -> LazyFrame;
        Expr: abs alias and cast count eq first floor_div gt gt_eq is_null last lt lt_eq max mean
            median min neq not or shift sum true_div -> Expr;
    }

    macro_rules! operators {
        ($($operator:ident)*) => { $(impl $operator for Expr { type Output = Expr; })* };
    }
    operators!(Add Div Mul Rem Sub);
}
