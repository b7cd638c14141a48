//! Seeing that no step is missing.

use crate::check::terms::Label;

/// Follows the labels of a text. They may count its moves, or its lines of several moves.
#[derive(Default)]
pub struct Numbering {
    /// The last label, and the moves that had been played before it.
    last: Option<(u64, u64)>,
    /// Whether a label stands for all the moves up to the next, once that is known.
    counts_lines: Option<bool>,
}

impl Numbering {
    /// Checks the label that comes after so many moves.
    pub fn check(&mut self, Label { number, shared }: Label, moves: u64) -> Result<(), String> {
        let due = match self.last.replace((number, moves)) {
            None if moves == 0 => number.min(1),
            None => moves + 1,
            // Markdown numbers a list whose items are all "1.".
            Some((1, _)) if number == 1 && !shared => return Ok(()),
            // It is the second player's half of a round.
            Some((last, _)) if shared && number == last && moves + 1 == 2 * last => return Ok(()),
            Some((last, moves_before)) if moves > moves_before + 1 => {
                let counts_lines = *self.counts_lines.get_or_insert(number == last + 1);
                if counts_lines { last + 1 } else { last + moves - moves_before }
            }
            Some((last, _)) => last + 1,
        };
        match number.checked_sub(due) {
            Some(0) => Ok(()),
            Some(1) => Err(format!("step {due} is missing")),
            Some(_) => Err(format!("steps {due} to {} are missing", number - 1)),
            None => Err(format!("step {number} comes where step {due} is due (a second game?)")),
        }
    }
}
