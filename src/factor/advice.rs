//! Advice before a turn.

use std::fmt;

use serde::Serialize;

use super::rules::assuming;
use super::{Move, Player, Position, Strong};
use crate::Result;
use crate::text::words;

/// A pick that the computer recommends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The number to pick.
    pub pick: Move,
    /// What it gains this turn.
    pub gain: i64,
    /// The final margin under perfect play, where the pick is proved to be perfect.
    pub margin: Option<i64>,
    /// Whether the rules allow a pass, which the proof assumes that no one makes on purpose.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assumes_no_pass: bool,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Try {}, for a gain of {}. ", self.pick, words::number(self.gain))?;
        let Some(margin) = self.margin else {
            return write!(f, "That is not proved best: it would take a longer search.");
        };
        let winner = if margin > 0 { Player::A } else { Player::B };
        let outcome = match margin.abs() {
            0 => "perfect play then ends in a tie".to_owned(),
            lead => format!("with perfect play {winner} wins by {lead}"),
        };
        f.write_str(&assuming(self.assumes_no_pass, &format!("it is proved best, and {outcome}")))
    }
}

/// What the strong player would pick here.
///
/// ```
/// use mathgames::factor::{self, Position};
///
/// let advice = factor::hint(&Position::new(25)?)?;
/// assert_eq!((advice.pick, advice.margin), (25, Some(13)));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn hint(position: &Position) -> Result<Advice> {
    let (pick, margin) = Strong::new(0).think(position)?;
    let assumes_no_pass = margin.is_some() && position.rules().loses_turn();
    Ok(Advice { pick, gain: position.gain(pick).unwrap_or(0), margin, assumes_no_pass })
}
