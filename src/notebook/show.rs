//! The one trait that a cell needs of its last line.

use super::output::Output;
use super::{our_kernel, plain_evcxr};

/// Anything that can be the last expression of a cell.
///
/// ```
/// use mathgames::prelude::*;
///
/// assert_eq!((6, [1, 2, 3]).output().text(), "(6, [1, 2, 3])");
/// ```
pub trait Show {
    /// Its forms as text, as HTML and as a picture.
    fn output(&self) -> Output;

    /// Shows it at once, from anywhere in a cell, as in a loop. If it is an error, or holds one, the
    /// cell goes on but has failed.
    fn show(&self) {
        if our_kernel::is_listening() {
            our_kernel::show(&self.output());
        } else {
            plain_evcxr::show(&|| self.output());
        }
    }

    /// Hands [`output`](Self::output) to the kernel, which calls this by name.
    fn evcxr_display(&self) {
        let output = self.output();
        if our_kernel::is_listening() {
            our_kernel::show_last_line(&output);
        } else {
            plain_evcxr::show(&|| output.clone());
        }
    }
}
