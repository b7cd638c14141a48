//! How a choice of moves is told, and whether a short proof stands behind it.

use std::fmt;

use crate::factor::Choice;
use crate::text::words::{self, number};

/// A proof that leaves more cases than this to check is not worth a reader's time.
pub(super) const MOST_CASES: usize = 20;

pub(super) fn verdict(
    f: &mut fmt::Formatter<'_>,
    what: &str,
    board: u64,
    choice: &Choice,
    proved: bool,
) -> fmt::Result {
    let how = if proved { "a short proof shows it" } else { "a search settles it" };
    write!(f, "{what} on the board of {}: {}; {how}.", number(board), with_gain(choice))
}

/// "91 and 95 (+71)".
pub(super) fn with_gain(choice: &Choice) -> String {
    format!("{} ({})", words::numbers(&choice.moves), words::signed(choice.gain))
}
