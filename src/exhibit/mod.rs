//! Tables and figures in one shared style. Nothing here knows of any game.
//!
//! ```
//! use mathgames::exhibit::{Chart, Table};
//!
//! let table = Table::new("squares", "The first squares.")
//!     .column("n", "n", [1, 2, 3])
//!     .column("square", "Its square", [1, 4, 9]);
//! assert_eq!(table.to_csv(), "n,square\n1,1\n2,4\n3,9\n");
//!
//! let figure = Chart::new("Squares", "n", "Its square")
//!     .points("squares", [(1, 1), (2, 4), (3, 9)])
//!     .figure("squares", "The first squares.", "Three points on a rising curve.");
//! assert!(figure.svg()?.starts_with("<svg"));
//! # Ok::<(), mathgames::Error>(())
//! ```

mod area;
mod axis;
mod chart;
mod decimals;
mod drawing;
mod escape;
mod figure;
mod histogram;
mod layout;
mod notes;
mod numbers;
pub(crate) mod sheet;
pub(crate) mod style;
mod table;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "polars"), expect(dead_code, reason = "only a frame words a chart"))]
pub(crate) mod wording;

pub use chart::Chart;
pub(crate) use chart::{Note, Plot};
pub(crate) use decimals::measure;
pub(crate) use drawing::{Align, Drawing, Key, Marker};
pub(crate) use escape::{escape_html, escape_markdown};
pub use figure::Figure;
pub use numbers::{Coordinates, Number};
pub use table::{Cell, Column, Table};
