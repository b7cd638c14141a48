//! Marking many games: finding them, and showing one row for each.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mathgames::Error;
use mathgames::check::{Checked, Verdict};
use mathgames::internal::check::standing;
use mathgames::internal::words;
use serde::Serialize;
use serde_json::{Value, json};

/// The files that are named, and those in each folder or below it, in the order of their names.
pub fn files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for path in paths {
        gather(path, &mut files);
    }
    if files.is_empty() {
        return Err(Error::Input(format!("there is no file in {}", paths[0].display())));
    }
    Ok(files)
}

fn gather(path: &Path, files: &mut Vec<PathBuf>) {
    // What cannot be listed gets a row, which says why it cannot be read.
    let Ok(entries) = path.read_dir() else { return files.push(path.to_owned()) };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(|entry| entry.file_name().to_ascii_lowercase());
    for entry in entries {
        // Systems and Office leave files of their own in a folder.
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_litter = [".", "~$", "__macosx", "thumbs.db", "desktop.ini"]
            .iter()
            .any(|start| name.starts_with(start));
        // A link to a folder may lead in a circle, and a pipe may never end.
        let is_a_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if !is_litter && (is_a_folder || entry.path().is_file() || !entry.path().exists()) {
            gather(&entry.path(), files);
        }
    }
}

/// What one game comes to.
pub struct Mark {
    pub verdict: Verdict,
    /// Its JSON. A game has a `file` only in a class, and a `number` only in a file of several.
    pub fields: Value,
    /// The result or the error, in words.
    outcome: String,
    /// All that is said of it.
    pub in_full: String,
}

impl Mark {
    pub fn of(checked: Result<Checked<impl Serialize>, Error>) -> Self {
        let checked = match checked {
            Ok(checked) => checked,
            Err(cause) => return Self::unreadable(&cause),
        };
        let outcome = match &checked.first_error {
            Some(error) => format!("{error}."),
            None => standing(&checked).to_owned(),
        };
        Self {
            verdict: checked.verdict,
            fields: json!(checked),
            outcome,
            in_full: checked.to_string(),
        }
    }

    /// For a file that cannot be opened, or a game with no size.
    fn unreadable(cause: &Error) -> Self {
        let verdict = Verdict::Unreadable;
        let error = json!({"step": null, "line": null, "reason": cause.to_string()});
        Self {
            verdict,
            fields: json!({"verdict": verdict, "first_error": error, "moves": 0, "notes": []}),
            outcome: format!("{cause}."),
            in_full: format!("Unreadable: {cause}."),
        }
    }

    /// Its file, and which game of that it is.
    fn name(&self) -> String {
        match &self.fields["number"] {
            Value::Null => self.text("file"),
            number => format!("{}, game {number}", self.text("file")),
        }
    }

    /// A field as plain text on one line. A dot in its name leads into an object.
    fn text(&self, name: &str) -> String {
        let is_of_the_error = ["step", "line", "reason"].contains(&name);
        let within = if is_of_the_error { &self.fields["first_error"] } else { &self.fields };
        let text = match name.split('.').fold(within, |value, key| &value[key]) {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Array(items) => {
                items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("; ")
            }
            number => number.to_string(),
        };
        printable(&text)
    }
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn table(marks: &[Mark]) -> String {
    let width = marks.iter().map(|mark| mark.name().chars().count()).fold(4, usize::max);
    let row = |file: &str, verdict: &str, moves: &str, outcome: &str| {
        format!("{file:width$}  {verdict:10}  {moves:>5}  {outcome}\n")
    };
    let mut table = row("File", "Verdict", "Moves", "Result");
    for mark in marks {
        let outcome = words::capital(&printable(&mark.outcome));
        table += &row(&mark.name(), &mark.text("verdict"), &mark.text("moves"), &outcome);
        for note in mark.fields["notes"].as_array().into_iter().flatten().filter_map(Value::as_str)
        {
            table += &row("", "", "", &format!("Note: {}.", printable(note)));
        }
    }
    let counts = ["finished", "unfinished", "illegal", "unreadable"].map(|verdict| {
        let count = marks.iter().filter(|mark| mark.fields["verdict"] == verdict).count();
        format!("{count} {verdict}")
    });
    let games = words::count(marks.len() as u64, "game");
    format!("{table}\n{games}: {}.", words::listing(counts, "and"))
}

pub fn sheet(marks: &[Mark], figures: &[&str]) -> io::Result<()> {
    /// Excel cuts a cell off at 32,767 characters.
    const LONGEST: usize = 30_000;
    let first = ["file", "verdict", "moves", "step", "line", "reason"];
    let mut names = [&first, figures, &["players", "setting", "notes", "read_as"]].concat();
    // It comes last, so that the other columns are always in the same places.
    if marks.iter().any(|mark| mark.fields["number"].is_number()) {
        names.push("number");
    }
    // Without the byte-order mark, Excel garbles a name such as Zoë.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
    sheet.write_record(&names)?;
    for mark in marks {
        sheet.write_record(names.iter().map(|name| {
            let text: String = mark.text(name).chars().take(LONGEST).collect();
            if figures.contains(name) { text } else { words::never_a_formula(&text) }
        }))?;
    }
    io::stdout().write_all(&sheet.into_inner().map_err(|error| error.into_error())?)
}
