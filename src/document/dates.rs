//! Dates, in the short forms that head a page.

use crate::tokens::Token::{self, Mark, Number};
use crate::tokens::{Commas, Text};

pub fn is_a_year(token: &Token) -> bool {
    matches!(token, Number(1900..=2100))
}

/// Whether a line may be only a date or a range, which would pass for a list of numbers.
pub fn may_be_a_date(line: &str) -> bool {
    match Text::new(line, Commas::Separate).tokens()[..] {
        [Number(a @ ..32), Mark('/'), Number(b @ ..32), ..]
        | [Number(a @ ..32), Mark('-'), Number(b @ ..32), Mark('-'), Number(_)] => a.min(b) <= 12,
        [Number(1), Mark('-'), Number(10..)] => true,
        [year] | [year, Mark('-' | '/'), ..] => is_a_year(&year),
        _ => false,
    }
}
