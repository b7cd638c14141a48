//! The crate `mathgames`, as a cell sees it.
//!
//! The compiler gets the finished library, through flags that cargo only passes on. So no cell and
//! no `:dep` can make cargo build polars again. rust-analyzer cannot read a finished library, and
//! gets an outline of its source.

#[cfg(not(rust_analyzer))]
pub use mathgames_built::*;
#[cfg(rust_analyzer)]
pub use public::*;

/// rust-analyzer would offer a module's private imports too. A glob brings only its public names.
#[cfg(rust_analyzer)]
#[unstable(feature = "rustc_attrs")]
#[rustfmt::skip]
mod public {
    pub use source::{Error, Result, cell_eprintln, last_line};
    pub mod check { pub use source::check::*; }
    pub mod divisors { pub use source::divisors::*; }
    pub mod exhibit { pub use source::exhibit::*; }
    pub mod factor { pub use source::factor::*; }
    pub mod frogs { pub use source::frogs::*; }
    pub mod notebook { pub use source::notebook::*; }
    pub mod report { pub use source::report::*; }
    pub mod wythoff { pub use source::wythoff::*; }
    pub mod study {
        pub mod factor { pub use source::study::factor::*; }
        pub mod frogs { pub use source::study::frogs::*; }
        pub mod what_if { pub use source::study::what_if::*; }
        pub mod wythoff { pub use source::study::wythoff::*; }
    }
    pub mod prelude {
        pub use source::prelude::*;
        pub use super::{check, divisors, factor, frogs, notebook, study, study::what_if, wythoff};
    }
}
