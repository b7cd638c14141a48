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
    let Some((entries, lines)) = entries(text) else { return (Vec::new(), text.to_owned()) };
    let body: String = text.split_inclusive('\n').skip(lines).collect();
    (entries, "\n".repeat(lines) + &body)
}

/// An entry as it was typed.
struct RawEntry<'a> {
    key: String,
    line: usize,
    /// What follows its colon, and then the lines under it.
    value: Vec<&'a str>,
}

impl RawEntry<'_> {
    /// Under a `|` or a `>`, an indented line is text whatever it holds.
    fn starts_a_text(&self) -> bool {
        self.value[0].trim().starts_with(['|', '>'])
    }

    fn read(self) -> Entry {
        let value = if self.key == "author" { names(&self.value) } else { scalar(&self.value) };
        Entry { key: self.key, value, line: self.line }
    }
}

/// Also returns how many lines they take. Prose between two rules is no front matter.
fn entries(text: &str) -> Option<(Vec<Entry>, usize)> {
    let (raw, end) = raw_entries(text)?;
    if !raw.iter().any(|entry| is_used(&entry.key) || OTHERS_KEYS.contains(&entry.key.as_str())) {
        return None;
    }
    let authors = raw.iter().filter(|entry| entry.key == "author");
    let unused: Vec<Entry> = authors.flat_map(fields_beside_the_name).collect();
    Some((raw.into_iter().map(RawEntry::read).chain(unused).collect(), end))
}

fn raw_entries(text: &str) -> Option<(Vec<RawEntry<'_>>, usize)> {
    let mut lines = text.lines().map(str::trim_end).zip(1..).filter(|(text, _)| !text.is_empty());
    lines.next().filter(|&(text, _)| text == "---")?;
    let mut entries: Vec<RawEntry> = Vec::new();
    for (mut text, line) in lines {
        if text.split_once(':').is_some_and(|(key, _)| is_of_the_sheet(key.trim())) {
            text = text.trim_start();
        }
        let is_text =
            text.starts_with([' ', '\t']) && entries.last().is_some_and(RawEntry::starts_a_text);
        if !is_text {
            text = without_comment(text);
        }
        match text.split_once(':').filter(|(key, _)| is_key(key)) {
            _ if text == "---" || text == "..." => return Some((entries, line)),
            _ if text.is_empty() => {}
            Some((key, value)) => {
                let key = key.to_lowercase().replace("authors", "author");
                entries.push(RawEntry { key, line, value: vec![value] });
            }
            None if text.starts_with([' ', '\t', '-']) => entries.last_mut()?.value.push(text),
            None => return None,
        }
    }
    None
}

fn is_key(key: &str) -> bool {
    key.starts_with(char::is_alphabetic) && !key.contains(' ')
}

/// Only a name is taken of each author, so their other fields become keys, to be warned of.
fn fields_beside_the_name(authors: &RawEntry) -> Vec<Entry> {
    let mut entries = Vec::new();
    for field in &authors.value[1..] {
        if let Some((key, _)) = field.trim_start_matches([' ', '\t', '-']).split_once(':')
            && key != "name"
            && is_key(key)
        {
            let key = format!("author: {key}");
            entries.push(Entry { key, value: String::new(), line: authors.line });
        }
    }
    entries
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
    let in_brackets = lines[0].trim().strip_prefix('[').and_then(|list| list.strip_suffix(']'));
    let names: Vec<String> = match in_brackets {
        Some(list) => list.split(',').map(|name| scalar(&[name])).collect(),
        None => lines.iter().filter_map(listed).collect(),
    };
    if names.is_empty() { scalar(lines) } else { words::listing(names, "and") }
}
