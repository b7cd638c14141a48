//! How a game stands against the shortest one.

use crate::text::words::{count, number};

/// The count of a game against the minimum, as a sentence.
pub(crate) fn standing(
    hops: u64,
    slides: u64,
    minimum: Option<u64>,
    moves_to_go: Option<u64>,
) -> String {
    let over = minimum.map(|fewest| (hops + slides).saturating_sub(fewest));
    let fewest = number(minimum.unwrap_or(0));
    let against_the_minimum = match (over, moves_to_go) {
        (None, _) => "and the minimum under these rules is not known".to_owned(),
        (Some(0), Some(0)) => "which is the minimum".to_owned(),
        (Some(over), Some(0)) => format!("which is {} over the minimum of {fewest}", number(over)),
        (_, Some(left)) => format!("with {} to go; the minimum is {fewest}", count(left, "move")),
        (_, None) => format!("and the minimum is {fewest}"),
    };
    format!("That is {} and {}, {against_the_minimum}.", count(hops, "hop"), count(slides, "slide"))
}
