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
pub(crate) mod hooks;
mod our_kernel;
mod output;
mod plain_evcxr;
#[cfg(feature = "polars")]
mod plot;
#[cfg(feature = "polars")]
mod sheet;
#[cfg(feature = "polars")]
mod shortcuts;
mod show;
#[cfg(feature = "polars")]
pub(crate) mod signed;
mod values;

#[cfg(feature = "polars")]
#[doc(inline)]
pub use crate::signed_frame as df;
pub use canvas::{Canvas, canvas};
pub use output::Output;
pub use show::Show;
#[cfg(feature = "polars")]
pub use {
    frames::{IntoLazy, points},
    plot::{Columns, Plot},
    sheet::read_csv,
    shortcuts::{Frame, list},
    signed::len,
};
