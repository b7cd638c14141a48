//! What a running cell tells our kernel. Both the library and the kernel compile this file.
//!
//! A signal ends a line of standard output, so it keeps its place among what the cell prints. It
//! is the kernel's mark, and then the signal as JSON5 in base64.

use serde::{Deserialize, Serialize};

/// The variable with the mark, which is random so that nothing a student prints passes for it.
pub const MARK: &str = "MATHGAMES_MARK";
/// The variable that names a file. While the file is there, the cell is asked to stop.
pub const STOP_FILE: &str = "MATHGAMES_STOP_FILE";

/// `Forms` holds an output under each of its media types.
#[derive(Serialize, Deserialize)]
pub enum Signal<Forms> {
    /// The cell has compiled and is running. It has put by a copy of each of these variables.
    Began { spares: Vec<String> },
    /// From `.show()`.
    Shown(Forms),
    /// The value of the last line.
    LastLine(Forms),
    /// From `eprintln!`.
    Complained(String),
    /// A `?` failed, or an error was shown.
    Failed(String),
    /// `place` is a line and column of the file that evcxr wrote around the cell.
    Panicked { message: String, place: Option<(usize, usize)> },
    /// Standard error gets this one too, so that neither stream runs on into the next cell.
    Over,
}
