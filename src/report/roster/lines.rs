//! A list with one name to a line, which may have a title and numbers.

use super::columns::is_a_code;
use super::{Name, Notes};
use crate::exhibit::sheet::Row;
use crate::words;

/// Words of a title, which no one has for a name.
const TITLE_WORDS: [&str; 14] = [
    "class",
    "grade",
    "group",
    "homeroom",
    "list",
    "math",
    "mathematics",
    "maths",
    "names",
    "period",
    "pupils",
    "register",
    "roster",
    "students",
];

/// Whether a text was typed a name to a line, as in "Lee, Ana", and its commas part no columns.
/// `rows` are the same text as a table.
pub fn are_names(text: &str, rows: &[Row]) -> bool {
    let lines = || text.lines().map(str::trim);
    let is_saved = lines().any(|line| line.contains(['\t', ';']) || line.starts_with('"'));
    let is_spaced = text.split(',').skip(1).all(|after| after.starts_with(' '));
    let is_a_record = |row: &&Row| {
        let has_a_code = row.cells.iter().any(|cell| is_a_code(without_its_number(cell)));
        row.cells.len() > 2 || row.cells.len() == 2 && has_a_code
    };
    !is_saved && is_spaced && 2 * rows.iter().filter(is_a_record).count() <= rows.len()
}

/// Whether a first row reads as a title, beside the rows that follow it.
pub fn is_a_title(first: &Row, rest: &[Row]) -> bool {
    let text = |row: &Row| without_its_number(&row.cells.join(" ")).to_lowercase();
    let is_telling = |row: &Row| {
        let text = text(row);
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        text.trim_end().ends_with(':') || words.any(|word| TITLE_WORDS.contains(&word))
    };
    let has_digits = |row: &Row| text(row).contains(|letter: char| letter.is_ascii_digit());
    let stands_out = |test: &dyn Fn(&Row) -> bool| test(first) && !rest[1..].iter().any(test);
    let is_set_apart = || {
        first.line + 1 < rest[0].line
            && rest.windows(2).all(|pair| pair[0].line + 1 == pair[1].line)
    };
    rest.len() > 1 && (stands_out(&is_telling) || stands_out(&has_digits) || is_set_apart())
}

pub fn note_the_title(title: &Row, notes: &mut Notes) {
    let text = words::quoted(title.cells.join(" ").trim());
    notes.push(format!("{text} on line {} is taken for a title, and gets no sheet", title.line));
}

/// Takes off the numbers or bullets of a list, if every name has one.
pub fn unnumber(names: &mut [Name]) {
    if names.iter().all(|name| without_its_number(&name.text) != name.text) {
        for name in names {
            name.text = without_its_number(&name.text).to_owned();
        }
    }
}

fn without_its_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[&str] =
        if after_digits == line { &["- ", "* ", "• "] } else { &[". ", ") ", " "] };
    let name = marks.iter().find_map(|mark| after_digits.strip_prefix(mark));
    name.map_or(line, str::trim_start)
}
