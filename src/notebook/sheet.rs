//! Reads a CSV file as a data frame.

use std::path::Path;

use polars::prelude::DataFrame;

use crate::Result;
use crate::exhibit::sheet::Sheet;

/// Reads a table with a row of headings, from a file of up to 64 MiB.
///
/// It may have any encoding; commas, semicolons or tabs between its columns; decimal commas or
/// points; and a title or empty rows. A number that could be read two ways is an error.
///
/// ```
/// use mathgames::prelude::*;
///
/// let path = std::env::temp_dir().join("mathgames-class.csv");
/// std::fs::write(&path, "board;minutes\r\n25;2,5\r\n30;4\r\n")?;
/// assert_eq!(notebook::read_csv(&path)?.numbers("minutes")?, [2.5, 4.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_csv(path: impl AsRef<Path>) -> Result<DataFrame> {
    Sheet::table_in(path.as_ref())?.frame()
}
