//! Reads a paper file.

use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::options::{GivenPath, Options};
use crate::report::document::formula;
use crate::report::input::sources::{self, Sources};
use crate::text::misspelling::did_you_mean;
use crate::text::words;
use crate::{Error, Result};

const PATHS: [&str; 7] = ["out", "game", "templates", "file", "from", "starter", "class"];
const QUOTES: &str = "between double quotes a backslash changes the next letter; \
                      use single quotes, as in 'C:\\Users' or '$x \\times y$'";

pub fn read(path: &Path) -> Result<Options> {
    let text = Sources::default().text(path, sources::SMALL_FILE)?;
    let line_of =
        |at: usize| 1 + text.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count();
    let error = |at, cause: &str| {
        Error::Input(format!("{}, line {}: {cause}", path.display(), line_of(at)))
    };
    let explained = |cause: toml::de::Error| {
        let at = cause.span().map_or(0, |span| span.start);
        let line = text.split('\n').nth(line_of(at) - 1).unwrap_or_default();
        let is_escape = line.contains('\\')
            && ["escape", "unicode"].iter().any(|word| cause.message().contains(word));
        error(at, &if is_escape { QUOTES.to_owned() } else { explain(cause.message()) })
    };
    let table = DeTable::parse(&text).map_err(explained)?.into_inner();
    if let Some(at) = misread_backslash(&table, &text) {
        return Err(error(at, QUOTES));
    }
    let mut options: Options = toml::from_str(&text).map_err(explained)?;
    options.paper_file = Some(path.to_owned());

    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let lines_before = |at: usize| line_ends.partition_point(|&end| end < at);
    for section in &mut options.sections {
        let Some(inline) = &section.text else { continue };
        let start = inline.span().start;
        // A line break straight after three quotes is no part of the text.
        let starts_below =
            text[start..].starts_with("'''\n") || text[start..].starts_with("\"\"\"\n");
        section.lines_before = lines_before(start) + usize::from(starts_below);
    }
    let home = path.parent().unwrap_or(Path::new(""));
    for given in options.paths() {
        given.path = home.join(&given.path);
        given.in_file = given.in_file.map(|at| 1 + lines_before(at));
    }
    Ok(options)
}

/// Where TOML has taken the start of `\times`, or of the folder `\new`, for a control character.
fn misread_backslash(table: &DeTable, text: &str) -> Option<usize> {
    let in_table = |value: &DeValue| misread_backslash(value.as_table()?, text);
    table.iter().find_map(|(key, value)| match value.get_ref() {
        DeValue::Array(items) => items.iter().find_map(|item| in_table(item.get_ref())),
        DeValue::String(_) if text[value.span()].starts_with('"') => {
            let is_path = PATHS.contains(&key.get_ref().as_ref());
            Some(value.span().start + lost_command(&text[value.span()], is_path)?)
        }
        other => in_table(other),
    })
}

/// A tab or a line break may be meant, but not in a path, and not as the start of a command.
fn lost_command(typed: &str, is_path: bool) -> Option<usize> {
    let mut at = 0;
    let mut is_formula = false;
    for token in formula::tokens(typed) {
        // Two dollars together open or close once.
        is_formula ^= token == "$" && !typed[..at].ends_with('$');
        let is_lost = match token.as_bytes() {
            [b'\\', b'b' | b'e' | b'f' | b'n' | b'r' | b't', ..] if is_path => true,
            [b'\\', b'b' | b'e' | b'f', _, ..] => true,
            [b'\\', b'n' | b'r' | b't', _, ..] => {
                is_formula && formula::is_command(token) || token == r"\newpage"
            }
            _ => false,
        };
        if is_lost {
            return Some(at);
        }
        at += token.len();
    }
    None
}

/// Turns serde's "unknown field `a`, expected one of `b`, `c`" into a suggestion.
fn explain(message: &str) -> String {
    let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
    let what = match message.split_once(" `") {
        Some(("unknown field", _)) => "key",
        Some(("unknown variant", _)) => "value",
        _ => return message.replace("missing field", "missing key"),
    };
    let names: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let unknown = names[0];
    let known = &names[1..];
    let advice = did_you_mean(unknown, known.iter().copied())
        .unwrap_or_else(|| format!("the choices here are {}", words::listing(known, "and")));
    format!("unknown {what} {}; {advice}", words::quoted(unknown))
}

/// Where the text of a game or a section is.
pub enum Source<'a> {
    File(&'a Path),
    Inline(&'a str),
}

impl<'a> Source<'a> {
    /// `owner` must have either a `file` or the key named `inline`.
    pub fn one_of(
        owner: &str,
        file: Option<&'a GivenPath>,
        (inline, text): (&str, Option<&'a String>),
    ) -> Result<Self> {
        match (file, text) {
            (Some(file), None) => Ok(Self::File(&file.path)),
            (None, Some(text)) => Ok(Self::Inline(text)),
            _ => Err(Error::Input(format!("{owner} needs `file` or `{inline}`, and not both"))),
        }
    }
}
