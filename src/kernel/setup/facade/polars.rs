//! An outline of polars, for rust-analyzer alone.
//!
//! evcxr asks rust-analyzer for the type of each variable, and reading polars would more than
//! double the wait for the first cell. So it reads this instead. Only the names and the return
//! types matter: the compiler never sees it. A `let` that goes beyond it needs its type written.

#![cfg(rust_analyzer)]

#[macro_export]
macro_rules! df {
    ($($columns:tt)*) => {
        $crate::prelude::PolarsResult::<$crate::prelude::DataFrame>::Ok(loop {})
    };
}

pub mod series {
    pub mod ops {
        pub enum NullBehavior {
            Drop,
            Ignore,
        }
    }
}

pub mod prelude {
    pub use crate::df;

    macro_rules! types {
        ($($name:ident)*) => { $(#[derive(Clone, Default)] pub struct $name;)* };
    }
    types! {
        DataFrame LazyFrame LazyGroupBy Expr Column Series Scalar DataType PolarsError Selector
        When Then StringNameSpace BooleanChunked Int64Chunked Float64Chunked StringChunked
        JoinArgs RankOptions SortMultipleOptions SortOptions UnionArgs CsvReadOptions
    }
    pub type PolarsResult<T> = Result<T, PolarsError>;
    pub struct CsvReader<R>(R);
    pub struct CsvWriter<W>(W);

    macro_rules! choices {
        ($($name:ident: $($choice:ident)*;)*) => { $(pub enum $name { $($choice),* })* };
    }
    choices! {
        ClosedInterval: Both Left Right None;
        JoinType: Inner Left Right Full Semi Anti Cross;
        RankMethod: Average Min Max Dense Ordinal;
        RoundMode: HalfToEven HalfAwayFromZero;
        UniqueKeepStrategy: First Last None Any;
    }

    pub trait IntoLazy {
        fn lazy(self) -> LazyFrame;
    }
    impl IntoLazy for DataFrame {}
    impl IntoLazy for LazyFrame {}

    macro_rules! functions {
        ($($($name:ident)* -> $gives:ty;)*) => { $($(pub fn $name() -> $gives {})*)* };
    }
    functions! {
        col concat_str len lit -> Expr;
        cols -> Selector;
        concat -> PolarsResult<LazyFrame>;
        when -> When;
    }
    impl DataFrame {
        functions!(new new_infer_height -> PolarsResult<Self>; empty -> Self;);
    }
    impl Column {
        functions!(new -> Self;);
    }
    impl JoinArgs {
        functions!(new -> Self;);
    }
    impl Series {
        functions!(new -> Self;);
        pub fn sum<T>(self) -> PolarsResult<T> {}
        pub fn min<T>(self) -> PolarsResult<Option<T>> {}
        pub fn max<T>(self) -> PolarsResult<Option<T>> {}
    }
    impl<R> CsvReader<R> {
        pub fn new(reader: R) -> Self {}
        pub fn finish(self) -> PolarsResult<DataFrame> {}
    }

    macro_rules! methods {
        ($($of:ident: $($name:ident)* -> $gives:ty;)*) => {
            $(impl $of { $(pub fn $name(self) -> $gives {})* })*
        };
    }
    methods! {
        DataFrame: drop_many head null_count reverse shift slice tail -> DataFrame;
        DataFrame: drop drop_nulls fill_null filter hstack select sort unique_stable vstack
            with_row_index -> PolarsResult<DataFrame>;
        DataFrame: column -> PolarsResult<&'static Column>;
        DataFrame: height width -> usize;
        DataFrame: shape -> (usize, usize);
        DataFrame: dtypes -> Vec<DataType>;
        Column: drop_nulls head reverse shift slice tail -> Column;
        Column: cast sort unique unique_stable -> PolarsResult<Column>;
        Column: max_reduce mean_reduce median_reduce min_reduce sum_reduce -> PolarsResult<Scalar>;
        Column: as_materialized_series -> &'static Series;
        Column: as_series -> Option<&'static Series>;
        Column: i64 -> PolarsResult<&'static Int64Chunked>;
        Column: f64 -> PolarsResult<&'static Float64Chunked>;
        Column: str -> PolarsResult<&'static StringChunked>;
        Column: len null_count -> usize;
        Column: n_unique -> PolarsResult<usize>;
        Series: mean median -> Option<f64>;
        Series: len null_count -> usize;
        Series: i64 -> PolarsResult<&'static Int64Chunked>;
        Series: f64 -> PolarsResult<&'static Float64Chunked>;
        Int64Chunked: get max min sum -> Option<i64>;
        Int64Chunked: mean -> Option<f64>;
        Float64Chunked: get max mean min sum -> Option<f64>;
        LazyFrame: anti_join cast count cross_join drop drop_nulls fill_null filter first full_join
            inner_join join last left_join limit max mean median min pivot remove rename reverse
            select semi_join shift slice sort sort_by_exprs sum tail top_k unique unique_stable
            unpivot with_column with_columns with_row_index -> LazyFrame;
        LazyFrame: group_by group_by_stable -> LazyGroupBy;
        LazyFrame: collect -> PolarsResult<DataFrame>;
        LazyGroupBy: agg head tail -> LazyFrame;
        Expr: abs alias all and any cast ceil clip count cum_count cum_max cum_min cum_prod cum_sum
            diff eq exp fill_null filter first floor floor_div gt gt_eq implode is_between is_in
            is_not_null is_null last len log lt lt_eq max mean median min n_unique neq not or pow
            rank reverse round shift sort sort_by sqrt std sum true_div unique var -> Expr;
        Expr: over -> PolarsResult<Expr>;
        Expr: str -> StringNameSpace;
        StringNameSpace: contains contains_literal count_matches ends_with extract head join
            len_chars replace replace_all slice split starts_with strip_chars tail to_lowercase
            to_uppercase -> Expr;
        When: then -> Then;
        Then: when -> When;
        Then: otherwise -> Expr;
        SortMultipleOptions: with_maintain_order with_nulls_last with_order_descending
            with_order_descending_multi -> SortMultipleOptions;
        CsvReadOptions: map_parse_options with_has_header with_parse_options with_skip_rows
            -> CsvReadOptions;
        CsvReadOptions: try_into_reader_with_file_path -> PolarsResult<CsvReader<std::fs::File>>;
    }

    macro_rules! operators {
        ($($operator:ident)*) => { $(impl std::ops::$operator for Expr { type Output = Expr; })* };
    }
    operators!(Add Div Mul Neg Rem Sub);
}
