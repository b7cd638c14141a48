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
mod output;
mod values;

pub use canvas::{Page, canvas};
#[cfg(feature = "polars")]
pub use frames::points;
pub use output::Output;

/// Anything that can be the last expression of a cell.
pub trait Show {
    /// Its forms as text, as HTML and as a picture.
    fn output(&self) -> Output;

    /// Hands [`output`](Self::output) to the kernel, which calls this by name.
    fn evcxr_display(&self) {
        self.output().send();
    }
}
