//! Which columns of a roster hold the names: by their headings, or else by what is in them.

use super::lines::{self, Name, Notes, is_a_code};
use crate::exhibit::sheet::Row;
use crate::text::words;

/// How far down the headings may be.
const TOP: usize = 10;
const ADVICE: &str = "put the heading Name above the names, or First name and Last name";

/// In the order in which they are written on a sheet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    First,
    Whole,
    Last,
}

/// What a heading says that its column holds.
fn part(heading: &str) -> Option<Part> {
    const WHOSE: [&str; 8] =
        ["student", "students", "pupil", "pupils", "learner", "learners", "child", "children"];
    const PADDING: [&str; 7] = ["s", "of", "the", "and", "legal", "full", "display"];
    let heading = heading.to_lowercase();
    let words = || heading.split(|letter: char| !letter.is_alphanumeric() && letter != '#');
    let telling = words().filter(|word| !WHOSE.contains(word) && !PADDING.contains(word));
    match telling.collect::<String>().as_str() {
        "" => words().any(|word| WHOSE.contains(&word)).then_some(Part::Whole),
        "name" | "names" | "fullname" | "studentname" | "pupilname" | "nom" | "nombre"
        | "lastfirst" | "firstlast" | "namelastfirst" | "lastnamefirstname" | "firstlastname"
        | "firstnamelastname" | "surnameforename" => Some(Part::Whole),
        "first" | "firstname" | "firstnames" | "forename" | "forenames" | "givenname"
        | "prénom" | "vorname" => Some(Part::First),
        "last" | "lastname" | "surname" | "familyname" | "apellido" | "apellidos" | "nachname" => {
            Some(Part::Last)
        }
        _ => None,
    }
}

/// The row with the most headings of names, or the first of several.
fn headings(rows: &[Row]) -> Option<usize> {
    let count = |&index: &usize| {
        let cells = &rows[index].cells;
        // "Name:" beside another cell is a label, as for the teacher's name.
        let is_a_label = |cell: &str| cell.ends_with(':') && filled(&rows[index]) > 1;
        cells.iter().filter(|cell| part(cell).is_some() && !is_a_label(cell)).count()
    };
    (0..rows.len().min(TOP)).rev().max_by_key(count).filter(|index| count(index) > 0)
}

/// Whether there are several columns, and a heading says which has the names.
pub fn are_named(rows: &[Row]) -> bool {
    headings(rows).is_some_and(|index| rows[index].cells.len() > 1)
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}

/// Whether a column holds anything but codes.
fn has_words(rows: &[Row], column: usize) -> bool {
    rows.iter().map(|row| cell(row, column)).any(|cell| !cell.is_empty() && !is_a_code(cell))
}

pub fn names(mut rows: Vec<Row>, notes: &mut Notes) -> Result<Vec<Name>, String> {
    let columns = match headings(&rows) {
        Some(index) => {
            let mut body = rows.split_off(index + 1);
            body.retain(|row| row.cells != rows[index].cells);
            let columns = by_headings(&rows[index], &body)?;
            // In a list of one column, what stands above the heading could be names.
            if rows[index].cells.len() == 1 {
                for title in &rows[..index] {
                    lines::note_the_title(title, notes);
                }
            }
            rows = body;
            columns
        }
        None => by_contents(&mut rows, notes)?,
    };
    let mut names = Vec::new();
    for row in &rows {
        let parts = columns.iter().map(|&column| cell(row, column)).filter(|part| !part.is_empty());
        match parts.collect::<Vec<_>>().join(" ") {
            text if text.is_empty() => notes.push(format!("line {} has no name", row.line)),
            text => names.push(Name { line: row.line, text }),
        }
    }
    lines::unnumber(&mut names);
    lines::note_the_odd(&names, notes);
    Ok(names)
}

fn by_headings(headings: &Row, rows: &[Row]) -> Result<Vec<usize>, String> {
    let overflows =
        |row: &&Row| row.cells.iter().skip(headings.cells.len()).any(|cell| !cell.is_empty());
    if let Some(Row { line, .. }) = rows.iter().find(overflows) {
        return Err(format!(
            "line {line} has more cells than there are headings; give each column a heading, and \
             put a name that has a comma in quotation marks"
        ));
    }
    let parts = headings.cells.iter().enumerate();
    let mut parts: Vec<(Part, usize)> =
        parts.filter_map(|(column, heading)| Some((part(heading)?, column))).collect();
    // A column called Student may hold their numbers.
    if parts.iter().any(|&(_, column)| has_words(rows, column)) {
        parts.retain(|&(_, column)| has_words(rows, column));
    }
    parts.sort_unstable();
    let column_of = |wanted: Part| parts.iter().find(|part| part.0 == wanted).map(|part| part.1);
    match (column_of(Part::First), column_of(Part::Whole), column_of(Part::Last)) {
        (Some(_), _, Some(_)) => parts.retain(|part| part.0 != Part::Whole),
        // Beside a surname, Name is the first name, unless it holds the surname too.
        (Some(other), Some(whole), None) | (None, Some(whole), Some(other))
            if rows.iter().all(|row| cell(row, whole).contains(cell(row, other))) =>
        {
            parts.retain(|part| part.0 == Part::Whole);
        }
        _ => {}
    }
    if let Some(pair) = parts.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        let [one, other] =
            [pair[0].1, pair[1].1].map(|column| words::quoted(cell(headings, column)));
        return Err(format!("both {one} and {other} may hold the names; rename or delete one"));
    }
    Ok(parts.into_iter().map(|(_, column)| column).collect())
}

/// Takes off any title, and finds the one or two columns that are not codes.
fn by_contents(rows: &mut Vec<Row>, notes: &mut Notes) -> Result<Vec<usize>, String> {
    while let [first, rest @ ..] = &rows[..]
        && filled(first) == 1
        && is_a_title(first, rest)
    {
        lines::note_the_title(&rows.remove(0), notes);
    }
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_used = |&column: &usize| rows.iter().any(|row| !cell(row, column).is_empty());
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    if used.len() == 1 {
        return Ok(used);
    }
    let below = if rows.len() > 1 { &rows[1..] } else { &rows[..] };
    let (worded, codes): (Vec<usize>, Vec<usize>) =
        used.iter().partition(|&&column| has_words(below, column));
    if codes.iter().any(|&column| has_words(&rows[..1], column)) {
        return Err(format!("no heading on line {} is one for names; {ADVICE}", rows[0].line));
    }
    // Two whole names, such as a pupil's and a parent's, are not the halves of one.
    let is_whole = |column: usize| {
        2 * rows.iter().filter(|row| cell(row, column).contains(' ')).count() > rows.len()
    };
    match worded[..] {
        [_] => Ok(worded),
        [one, other] if !is_whole(one) && !is_whole(other) => Ok(worded),
        _ => Err(format!(
            "it is not clear which of its {} has the names; give each name a line, and {ADVICE}",
            words::count(used.len() as u64, "column")
        )),
    }
}

/// Above rows that each have a code, a row with none can only be a title.
fn is_a_title(first: &Row, rest: &[Row]) -> bool {
    let is_a_record = |row: &Row| filled(row) > 1 && row.cells.iter().any(|cell| is_a_code(cell));
    lines::is_a_title(first, rest) || !rest.is_empty() && rest.iter().all(is_a_record)
}
