//! A list with one name to a line, which may have a title and numbers.

use crate::exhibit::sheet::Row;
use crate::text::words;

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

pub struct Name {
    pub line: u64,
    pub text: String,
}

/// What was passed over, for the teacher to know.
pub type Notes = Vec<String>;

/// An ID, a date, a mark or an address.
pub fn is_a_code(cell: &str) -> bool {
    cell.contains(|letter: char| letter.is_ascii_digit()) || cell.contains('@')
}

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

/// What marks a line as no name, unless the names have it too.
const MARKS: [fn(&str) -> bool; 2] = [has_a_title_word, has_digits];

fn has_a_title_word(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut words = line.split(|letter: char| !letter.is_alphabetic());
    line.trim_end().ends_with(':') || words.any(|word| TITLE_WORDS.contains(&word))
}

fn has_digits(line: &str) -> bool {
    without_its_number(line).contains(|letter: char| letter.is_ascii_digit())
}

/// Whether a first row reads as a title, beside the rows that follow it.
pub fn is_a_title(first: &Row, rest: &[Row]) -> bool {
    let stands_out = |is_marked: fn(&str) -> bool| {
        let has_the_mark = |row: &Row| is_marked(&row.cells.join(" "));
        // The next row may be the title's second line.
        has_the_mark(first) && !rest[1..].iter().any(has_the_mark)
    };
    let is_set_apart = || {
        first.line + 1 < rest[0].line
            && rest.windows(2).all(|pair| pair[0].line + 1 == pair[1].line)
    };
    rest.len() > 1 && (MARKS.into_iter().any(stands_out) || is_set_apart())
}

pub fn note_the_title(title: &Row, notes: &mut Notes) {
    let text = words::quoted(title.cells.join(" ").trim());
    notes.push(format!("{text} on line {} is taken for a title, and gets no sheet", title.line));
}

/// Tells of the few names that look like a title or a total.
pub fn note_the_odd(names: &[Name], notes: &mut Notes) {
    let is_odd = |name: &&Name| MARKS.iter().any(|is_marked| is_marked(&name.text));
    let odd: Vec<&Name> = names.iter().filter(is_odd).collect();
    if 2 * odd.len() < names.len() {
        notes.extend(odd.iter().map(|Name { line, text }| {
            format!("{} on line {line} is taken for a name, and gets a sheet", words::quoted(text))
        }));
    }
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
