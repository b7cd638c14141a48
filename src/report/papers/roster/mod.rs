//! The names of a class, from a list as a teacher has it: lines of text, or a roster.

mod columns;
mod lines;

use std::path::Path;

use self::lines::{Name, Notes};
use crate::exhibit::sheet::{Row, Sheet};
use crate::files::{Flaw, STROKE};
use crate::report::input::typed::one_line;
use crate::report::read::Inputs;
use crate::text::words;
use crate::{Error, Result, files, limits};

/// In letters. Anything longer is several names, or none.
const LONGEST_NAME: usize = 100;

pub fn read(path: &Path, inputs: &mut Inputs) -> Result<Vec<String>> {
    let bytes = inputs.sources.bytes(path, files::MAX_FILE_BYTES >> 20)?;
    let mut notes = Notes::new();
    let names = names_in(&bytes, &mut notes).map_err(|cause| {
        Error::Input(format!("cannot read the names in {}: {cause}", path.display()))
    })?;
    for note in notes {
        inputs.warnings.say(format!("{}: {note}", path.display()));
    }
    Ok(names)
}

fn names_in(bytes: &[u8], notes: &mut Notes) -> Result<Vec<String>, String> {
    let names = match files::as_saved(bytes, "save the list as plain text or CSV")? {
        files::Saved::Text(text) => in_text(&text, notes)?,
        files::Saved::Sheets(sheets) => in_workbook(sheets, notes)?,
    };
    limits::PUPILS.check(names.len() as u64).map_err(|error| error.to_string())?;
    let checked = |Name { line, text }: Name| {
        if text.contains('\n') || text.chars().count() > LONGEST_NAME {
            return Err(format!(
                "{} on line {line} is too long for a name; give each a line of its own, of up to \
                 {LONGEST_NAME} letters, and close any quotation marks",
                words::quoted(&text)
            ));
        }
        Ok(one_line(&text).split_whitespace().collect::<Vec<_>>().join(" "))
    };
    names.into_iter().map(checked).collect()
}

fn in_text(text: &str, notes: &mut Notes) -> Result<Vec<Name>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let Sheet { titles, rows, .. } = Sheet::read(&text)?;
    let typed = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let typed: Vec<Row> =
        typed.map(|(line, text)| Row { line, cells: vec![text.trim().to_owned()] }).collect();
    if !columns::are_named(&rows) && lines::are_names(&text, &rows) {
        return columns::names(typed, notes);
    }
    // What stands above the first full row may be a title, a heading or someone with one name.
    let above = titles.into_iter().map(|title| {
        let row = typed.iter().find(|row| row.cells[0].contains(&title));
        Row { line: row.map_or(1, |row| row.line), cells: vec![title] }
    });
    columns::names(above.chain(rows).collect(), notes)
}

fn in_workbook(mut sheets: Vec<files::Sheet>, notes: &mut Notes) -> Result<Vec<Name>, String> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.len() > 1 {
        let names = sheets.iter().map(|sheet| words::quoted(sheet.name.as_deref().unwrap_or("")));
        let names = words::listing(names, "and");
        return Err(format!("it has the sheets {names}; save this class’s sheet by itself"));
    }
    let files::Sheet { rows, flaws, .. } = sheets.pop().ok_or("it is empty")?;
    let row = |row: files::Row| Row {
        line: row.line,
        cells: row.cells.iter().map(|cell| cell.trim().to_owned()).collect(),
    };
    let names = columns::names(rows.into_iter().map(row).collect(), notes)?;

    let mut hidden = Vec::new();
    for flaw in &flaws {
        let name = names.iter().find(|name| name.line == flaw.line);
        match name {
            None if flaw.is_hidden() => hidden.push(flaw.line),
            Some(name) if is_marked(name, flaw) => return Err(flaw.to_string()),
            _ => {}
        }
    }
    hidden.dedup();
    notes.extend(hidden.iter().map(|line| format!("what is hidden on line {line} is left out")));
    Ok(names)
}

/// A name that is struck out may be of a pupil who has left.
fn is_marked(name: &Name, flaw: &Flaw) -> bool {
    !flaw.is_hidden() && name.text.contains(STROKE) && name.text.contains(flaw.text.trim())
}
