//! The one error of a cell that failed, in words for a student.

use std::sync::LazyLock;

use jupyter_protocol::ErrorOutput;
use regex::{Captures, Regex};

use crate::code::Code;

/// The number of a line that a compiler's message quotes.
static MARGIN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^((?: |\x1b\[[\d;]*m)*)(\d+) │").expect("it is a pattern"));

/// `place` is shown above the message.
fn named(name: &str, message: &str, place: Vec<String>) -> ErrorOutput {
    let mut traceback = place;
    traceback.push(format!("\x1b[31m{name}\x1b[0m: {message}"));
    ErrorOutput { ename: name.to_owned(), evalue: message.to_owned(), traceback }
}

pub fn error(message: &str) -> ErrorOutput {
    named("Error", message, Vec::new())
}

pub fn interrupted() -> ErrorOutput {
    named("Interrupted", "the cell was stopped before its end", Vec::new())
}

/// Adds a sentence to the message.
pub fn add(failure: &mut ErrorOutput, sentence: &str) {
    failure.evalue = format!("{}\n{sentence}", failure.evalue);
    failure.traceback.push(sentence.to_owned());
}

/// `place` is a line and column of `written`, which evcxr made of `code` and the `earlier` cells.
pub fn panic(
    message: &str,
    place: Option<(usize, usize)>,
    written: &str,
    code: &Code,
    earlier: &[(usize, Code)],
) -> ErrorOutput {
    let locate = |(line, column): (usize, usize)| {
        let start = written.split_inclusive('\n').take(line - 1).map(str::len).sum::<usize>();
        let offset = start + written[start..].char_indices().nth(column - 1)?.0;
        let quote = |cell: &str, code: &Code, line: usize| {
            vec![format!("On line {line} of {cell}:"), format!("    {}", code.line(line).trim())]
        };
        let here = code.statement_line(written, offset).or_else(|| code.item_line(written, offset));
        here.map(|line| quote("this cell", code, line)).or_else(|| {
            earlier.iter().rev().find_map(|(number, code)| {
                Some(quote(&format!("cell [{number}]"), code, code.item_line(written, offset)?))
            })
        })
    };
    named("Panic", message, place.and_then(locate).unwrap_or_default())
}

/// evcxr's own errors as one, with the cell's lines numbered as the student sees them.
pub fn of_evcxr(errors: Vec<ErrorOutput>, code: &Code) -> Option<ErrorOutput> {
    // The line and column in it are those of the cell's start, whatever the error.
    static HEADING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"command_\d+:\d+:\d+").expect("it is a pattern"));
    let own = |digits: &str| code.line_without_hook(digits.parse().unwrap_or_default());
    let renumber = |line: &String| {
        let line = HEADING.replace(line, "this cell");
        let in_margin =
            |found: &Captures| format!("{}{:>2$} │", &found[1], own(&found[2]), found[2].len());
        MARGIN.replace(&line, in_margin).into_owned()
    };
    let traceback = errors.iter().flat_map(|error| &error.traceback).map(renumber).collect();
    Some(ErrorOutput { traceback, ..errors.into_iter().next()? })
}

/// Its message without colours, and the line of the cell that it is about, if it names one.
pub fn for_a_terminal(failure: &ErrorOutput) -> (String, Option<usize>) {
    static COLOUR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b\[[\d;]*m").expect("it is a pattern"));
    let lines = || failure.traceback.iter();
    if let Some(line) = lines().find_map(|line| MARGIN.captures(line)?[2].parse().ok()) {
        let report = COLOUR.replace_all(&failure.traceback.join("\n"), "").into_owned();
        return (format!("{}\n{report}", failure.evalue), Some(line));
    }
    let line = lines().next().and_then(|first| {
        first.strip_prefix("On line ")?.strip_suffix(" of this cell:")?.parse().ok()
    });
    (failure.evalue.clone(), line)
}
