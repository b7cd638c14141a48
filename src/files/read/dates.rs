//! Dates, in the short forms that head a page, and as a spreadsheet makes them of `1-5`.

use crate::text::tokens::Token::{self, Mark, Number};
use crate::text::tokens::{Commas, Text, has};
use crate::text::words::quoted;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec january february march \
                      april june july august september october november december";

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

/// Whether a cell holds just a day, a month and a year, in digits, and perhaps a time.
pub fn is_a_whole_date(cell: &str) -> bool {
    let date = match cell.split_once(' ') {
        Some((date, time)) if time.contains(":00") => date,
        _ => cell,
    };
    let parts: Vec<Option<u16>> =
        date.split(['/', '-', '.']).take(4).map(|part| part.parse().ok()).collect();
    match parts[..] {
        [Some(a @ 1..32), Some(b @ 1..32), Some(1899..=2100)]
        | [Some(1899..=2100), Some(a @ 1..32), Some(b @ 1..32)] => a.min(b) <= 12,
        // Nobody writes an item of a list as 04.
        [Some(1..32), Some(1..32), Some(year)] => {
            date.contains("/0") || date.contains("-0") || (date.contains('/') && year > 9)
        }
        _ => false,
    }
}

/// Whether a cell holds just a date, in any way that a spreadsheet shows one.
pub fn is_a_date(cell: &str) -> bool {
    let text = Text::new(cell, Commas::Separate);
    let mut words = text.tokens();
    words.retain(|token| !token.is("- / . ,"));
    let has_a_month = match words[..] {
        // May, April and June may be players, who write their picks beside their names.
        [one, other] if has(&words, "may april june") => {
            !cell.contains(' ') && (one.is_number() || other.is_number())
        }
        [month, Number(_)] | [Number(_), month] => month.is(MONTHS),
        [Number(_), month, Number(_)] | [month, Number(_), Number(1900..)] => month.is(MONTHS),
        _ => false,
    };
    has_a_month || is_a_whole_date(cell)
}

/// Why a date stops a reader, and what to do.
pub fn date_complaint(date: &str) -> String {
    format!("{} {MADE_A_DATE}", quoted(date))
}

pub const MADE_A_DATE: &str =
    "is a date, which a spreadsheet makes of numbers such as 1-5; type them with commas, as 1, 5";
