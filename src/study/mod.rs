//! One function for each question. It returns a *finding*, which prints as a sentence and has
//! tables and figures. The papers and the notebooks show the very same ones.
//!
//! ```
//! let opening = mathgames::study::factor::opening(25)?;
//! assert_eq!(opening.best.moves, [23]);
//! assert_eq!(opening.table().rows(), 24);
//! # Ok::<(), mathgames::Error>(())
//! ```

pub(crate) mod class;
pub mod factor;
pub mod frogs;
pub(crate) mod plans;
pub mod what_if;
pub(crate) mod worksheets;
pub mod wythoff;
