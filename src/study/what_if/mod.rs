//! What if the rules were different? Each answer here comes from a search under the changed rules.
//!
//! ```
//! use mathgames::study::what_if;
//!
//! // Take from one pile, or the same number of each, or twice as many of one as of the other.
//! let mine = what_if::oases(40, |k, p| k == 0 || p == 0 || k == p || k == 2 * p || p == 2 * k)?;
//! assert!(mine.is_oasis(1, 3));
//! let (table, chart) = (mine.table(), mine.chart());
//! # assert_eq!(table.rows(), mine.oases.len());
//! # assert!(chart.svg()?.starts_with("<svg"));
//! # Ok::<(), mathgames::Error>(())
//! ```

mod factor;
mod frogs;
mod wording;
mod wythoff;

pub use factor::{Margins, TaxmanGame, taxman, without};
pub use frogs::{Searches, frogs};
pub use wythoff::{Oases, oases, oases_by_piles, oases_under};
