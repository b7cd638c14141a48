//! The title, author and date at the top of a document.
//!
//! People write `title: Frogs: a study`, which YAML forbids, so the few keys are read as lines.

use crate::text::words;

pub const KEYS: [&str; 5] = ["title", "subtitle", "author", "date", "abstract"];
/// Of the answers on the self-score sheet.
pub const ANSWER_KEYS: [&str; 6] =
    ["worked_with", "own_spin", "problem_solving", "reasoning", "communication", "reflection"];

/// Quarto's and Obsidian's. They are not used, but show that what holds them is no prose.
const OTHERS_KEYS: [&str; 5] = ["format", "jupyter", "tags", "aliases", "created"];

/// `self_score`, or one of the answers that stand under it.
fn is_of_the_sheet(key: &str) -> bool {
    key == "self_score" || ANSWER_KEYS.contains(&key)
}

pub fn is_used(key: &str) -> bool {
    KEYS.contains(&key) || is_of_the_sheet(key)
}

pub struct Entry {
    pub key: String,
    pub value: String,
    pub line: usize,
}

/// The front matter, and the text with blank lines in its place.
pub fn split(text: &str) -> (Vec<Entry>, String) {
    let split = entries(text).map(|(entries, lines)| {
        (entries, "\n".repeat(lines) + &text.split_inclusive('\n').skip(lines).collect::<String>())
    });
    split.unwrap_or_else(|| (Vec::new(), text.to_owned()))
}

/// Also returns how many lines they take. Prose between two rules is no front matter.
fn entries(text: &str) -> Option<(Vec<Entry>, usize)> {
    let mut lines = text.lines().map(str::trim_end).zip(1..).filter(|(text, _)| !text.is_empty());
    lines.next().filter(|&(text, _)| text == "---")?;
    let is_key = |key: &str| key.starts_with(char::is_alphabetic) && !key.contains(' ');
    let mut entries: Vec<(String, usize, Vec<&str>)> = Vec::new();
    let end = loop {
        let (text, line) = lines.next()?;
        let is_answer = text.split_once(':').is_some_and(|(key, _)| is_of_the_sheet(key.trim()));
        let text = if is_answer { text.trim_start() } else { text };
        // Under a `|` or a `>`, an indented line is text whatever it holds.
        let is_text = text.starts_with([' ', '\t'])
            && entries.last().is_some_and(|entry| entry.2[0].trim().starts_with(['|', '>']));
        let text = if is_text { text } else { without_comment(text) };
        match text.split_once(':').filter(|(key, _)| is_key(key)) {
            _ if text == "---" || text == "..." => break line,
            _ if text.is_empty() => {}
            Some((key, value)) => {
                entries.push((key.to_lowercase().replace("authors", "author"), line, vec![value]))
            }
            None if text.starts_with([' ', '\t', '-']) => entries.last_mut()?.2.push(text),
            None => return None,
        }
    };
    // Only a name is taken of each author, so their other fields become keys, to be warned of.
    let of_authors = entries.iter().filter(|(key, ..)| key == "author");
    let fields =
        of_authors.flat_map(|(_, line, value)| value[1..].iter().map(move |field| (*line, field)));
    let fields = fields.filter_map(|(line, field)| {
        let (key, _) = field.trim_start_matches([' ', '\t', '-']).split_once(':')?;
        (key != "name" && is_key(key)).then(|| (format!("author: {key}"), line, Vec::new()))
    });
    entries.extend(fields.collect::<Vec<_>>());
    let entry = |(key, line, value): (String, usize, Vec<&str>)| Entry {
        value: if key == "author" { names(&value) } else { scalar(&value) },
        key,
        line,
    };
    let is_known =
        entries.iter().any(|(key, ..)| is_used(key) || OTHERS_KEYS.contains(&key.as_str()));
    is_known.then(|| (entries.into_iter().map(entry).collect(), end))
}

/// A comment starts its line, or has a space on both sides, so that "Game #1" stays whole.
pub fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with('#') {
        return "";
    }
    let value = line.split_once(':').map_or(line, |(_, value)| value).trim_start();
    let quote = value.chars().next().filter(|first| ['"', '\''].contains(first));
    let closes = |rest: &str| rest.is_empty() || rest.starts_with(" #");
    let end = match quote {
        Some(quote) => {
            let mut ends = value.match_indices(quote).skip(1).map(|(at, _)| at + 1);
            ends.find(|&end| closes(&value[end..]) || value[end..].trim_start().starts_with("# "))
        }
        None => value.find(" # ").or(value.starts_with("# ").then_some(0)),
    };
    line[..line.len() - value.len() + end.unwrap_or(value.len())].trim_end()
}

/// A value on any number of lines, in quotes or not.
pub fn scalar(lines: &[&str]) -> String {
    let is_text = |line: &&str| !["", "|", ">", "|-", ">-"].contains(line);
    let text = lines.iter().map(|line| line.trim()).filter(is_text).collect::<Vec<_>>().join(" ");
    let between = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let double = between('"').map(|text| text.replace("\\\"", "\"").replace("\\\\", "\\"));
    double.or(between('\'').map(|text| text.replace("''", "'"))).unwrap_or(text)
}

/// One name, `[a, b]`, or a list in which each may be `name: a` with other fields.
fn names(lines: &[&str]) -> String {
    let listed = |line: &&str| {
        let item = line.trim().strip_prefix("- ");
        let name = item.unwrap_or(line.trim()).strip_prefix("name:");
        name.or(item.filter(|item| !item.contains(": "))).map(|name| scalar(&[name]))
    };
    let names: Vec<String> =
        match lines[0].trim().strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            Some(list) => list.split(',').map(|name| scalar(&[name])).collect(),
            None => lines.iter().filter_map(listed).collect(),
        };
    if names.is_empty() { scalar(lines) } else { words::listing(names, "and") }
}
