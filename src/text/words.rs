//! Numbers and lists as they are written in a sentence.

use std::fmt::Display;

/// A number with a true minus sign, and commas from 10,000 up.
pub fn number(value: impl Into<i128>) -> String {
    let value = value.into();
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "−" } else { "" });
    for (place, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Like [`number`], with a plus sign on a gain.
pub fn signed(value: i64) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, number(value))
}

/// "1 kitten", "3 puppies".
pub fn count(amount: u64, noun: &str) -> String {
    format!("{} {}", number(amount), if amount == 1 { noun.to_owned() } else { plural(noun) })
}

/// By the regular rules of English spelling.
fn plural(noun: &str) -> String {
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    match (noun.strip_suffix('y'), noun.strip_suffix("sis")) {
        (Some(stem), _) if !ends_in(&["ay", "ey", "oy", "uy"]) => format!("{stem}ies"),
        (_, Some(stem)) => format!("{stem}ses"),
        _ if ends_in(&["s", "x", "z", "ch", "sh"]) => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

/// Someone's words for a cell of a spreadsheet. An apostrophe keeps it from running them.
pub fn never_a_formula(text: &str) -> String {
    let mark = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{mark}{text}")
}

/// "a", "a and b", "a, b and c", with `last` in the place of "and".
pub fn listing<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [start @ .., end] if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => items.concat(),
    }
}

/// "91 and 95".
pub fn numbers(values: &[u64]) -> String {
    listing(values.iter().map(|&value| number(value)), "and")
}

/// "1, 2, 4": a list for a table's cell.
pub fn commas(values: &[u64]) -> String {
    values.iter().map(u64::to_string).collect::<Vec<_>>().join(", ")
}

/// The first few of a list, and a mark if there are more.
pub(crate) fn first_of(items: &[String], most: usize) -> String {
    let more = if items.len() > most { ", …" } else { "" };
    format!("{}{more}", items[..most.min(items.len())].join(", "))
}

/// The text with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Someone's text in quotation marks, cut short and on one line, for a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    let start: String = text.chars().take(LONGEST).map(printable).collect();
    format!("\"{start}{}\"", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_in_print() {
        assert_eq!(
            [-1200, 0, 9999, 10_000, 999_983].map(number),
            ["−1200", "0", "9999", "10,000", "999,983"]
        );
        assert_eq!([-3, 0, 3].map(signed), ["−3", "0", "+3"]);
    }

    #[test]
    fn plurals_and_lists() {
        assert_eq!([0, 1, 2].map(|n| count(n, "puppy")), ["0 puppies", "1 puppy", "2 puppies"]);
        assert_eq!(
            ["day", "guess", "box", "search", "oasis", "key"].map(|noun| count(2, noun)),
            ["2 days", "2 guesses", "2 boxes", "2 searches", "2 oases", "2 keys"]
        );
        assert_eq!(numbers(&[]), "");
        assert_eq!(numbers(&[97]), "97");
        assert_eq!(numbers(&[6, 28, 496]), "6, 28 and 496");
    }
}
