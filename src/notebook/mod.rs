//! How things show themselves in a Jupyter notebook.
//!
//! The evcxr kernel calls [`Show::evcxr_display`] on a cell's last expression. Tables, figures,
//! findings and positions all have it, and so has a tuple or a list of them, or a `Result`.
//!
//! ```
//! use mathgames::prelude::*;
//!
//! let opening = study::factor::opening(25)?;
//! let output = (&opening, opening.table()).output();
//! assert!(output.text().starts_with("On the board of 25"));
//! assert!(output.html().contains("<table>"));
//! # Ok::<(), mathgames::Error>(())
//! ```

mod canvas;
#[cfg(feature = "polars")]
mod frames;
mod games;
#[doc(hidden)]
pub mod hooks;
mod output;
#[cfg(feature = "polars")]
mod plot;
mod send;
#[cfg(feature = "polars")]
mod sheet;
#[cfg(feature = "polars")]
mod shortcuts;
#[cfg(feature = "polars")]
mod signed;
mod values;

#[cfg(feature = "polars")]
#[doc(inline)]
pub use crate::signed_frame as df;
pub use canvas::{Page, canvas};
pub use output::Output;
#[cfg(feature = "polars")]
pub use {
    frames::{IntoLazy, points},
    plot::{Columns, Plot},
    sheet::read_csv,
    shortcuts::{Frame, list},
    signed::{len, with_signs},
};

/// Anything that can be the last expression of a cell.
pub trait Show {
    /// Its forms as text, as HTML and as a picture.
    fn output(&self) -> Output;

    /// Shows it at once, from anywhere in a cell, as in a loop. If it is an error, or holds one, the
    /// cell goes on but has failed.
    fn show(&self) {
        send::shown(&|| self.output());
    }

    /// Hands [`output`](Self::output) to the kernel, which calls this by name.
    fn evcxr_display(&self) {
        send::last_line(&self.output());
    }
}
