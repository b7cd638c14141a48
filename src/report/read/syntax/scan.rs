//! Finds what Markdown's parser would misread, or does not know.

use std::collections::BTreeMap;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, TagEnd};

use super::attributes::Attributes;
use super::delimiters::{self, Delimiters};
use super::found::{Find, Found, INCLUSION, LONGEST_NAME, SELF_SCORE};
use super::html::Tag;
use super::literal_marks;
use super::references::reference;
use crate::report::document::Voice;

/// The Markdown that GitHub and pandoc agree on. Formulas are found here, and not by the parser.
pub const DIALECT: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH).union(Options::ENABLE_FOOTNOTES);

const PAGE_BREAKS: [&str; 4] = [r"\newpage", r"\pagebreak", r"\clearpage", "{{< pagebreak >}}"];
const ENDINGS: [&str; 9] =
    [".png)", ".jpg)", ".jpeg)", ".svg)", ".gif)", ".webp)", ".heic)", ".csv)", ".tsv)"];

/// What is found, in order and with its place.
pub fn scan(text: &str, voice: Voice) -> Vec<(Range<usize>, Found)> {
    let (code, html) = survey(text, voice);
    let mut scanner = Scanner { text, voice, code, delimiters: Delimiters::new(text) };
    let mut found = Vec::new();
    let mut at = 0;
    let mut line = 0;
    let mut html_until = 0;
    while let Some(letter) = text[at..].chars().next() {
        html_until = html.get(&at).copied().unwrap_or(html_until);
        let is_escape =
            letter == '\\' && text[at + 1..].starts_with(|next: char| next.is_ascii_punctuation());
        let mut end = at + letter.len_utf8() + usize::from(is_escape);
        let find = if let Some(&until) = scanner.code.get(&at) {
            end = until;
            let code = text[at..until].trim_end();
            delimiters::in_fence(code).map(|formula| (at + code.len(), formula))
        } else if at < html_until {
            scanner.find_in_html(at)
        } else {
            scanner.find(at, &text[line..at])
        };
        if let Some((until, what)) = find {
            found.push((at..until, what));
            end = until;
        }
        line = text[at..end].rfind('\n').map_or(line, |last| at + last + 1);
        at = end;
    }
    found
}

/// Stretches of a text: their ends, by their starts.
type Stretches = BTreeMap<usize, usize>;

/// Where code and addresses are, in which nothing is what it seems, and where HTML is.
fn survey(text: &str, voice: Voice) -> (Stretches, Stretches) {
    // Of an author's tags, only those of blocks change how the lines around them are read.
    let mut seen = text.to_owned();
    for (at, _) in text.match_indices('<').filter(|_| voice != Voice::Template) {
        let rest = &text[at..];
        let is_kept = rest.starts_with("<!--")
            || is_autolink(rest)
            || text[..at].ends_with("](")
            || text[..at].ends_with("]: ")
            || Tag::at_start_of(rest).is_some_and(|(_, tag)| tag.is_block());
        if !is_kept {
            seen.replace_range(at..=at, "%");
        }
    }
    let parser = Parser::new_ext(&seen, DIALECT);
    let definitions = parser.reference_definitions().iter().map(|(_, link)| link.span.clone());
    let mut code = definitions.collect::<Vec<_>>();
    let mut html = Vec::new();
    let mut read = 0;
    for (event, range) in parser.into_offset_iter() {
        use pulldown_cmark::Tag::{CodeBlock, HtmlBlock, Link};
        match event {
            Event::Code(_)
            | Event::Start(CodeBlock(_))
            | Event::Start(Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {
                code.push(range.clone());
            }
            Event::Start(HtmlBlock) | Event::InlineHtml(_) if voice == Voice::Template => {
                html.push(range.clone());
            }
            Event::Start(HtmlBlock) if !text[range.clone()].trim_start().starts_with("<!--") => {
                html.push(range.clone());
            }
            Event::End(TagEnd::Link | TagEnd::Image) => code.push(read..range.end),
            _ => {}
        }
        read = if matches!(event, Event::Start(_)) { range.start + 1 } else { range.end };
    }
    let by_start = |ranges: Vec<Range<usize>>| {
        let ranges = ranges.into_iter().filter(|range| !range.is_empty());
        ranges.map(|range| (range.start, range.end)).collect()
    };
    (by_start(code), by_start(html))
}

fn is_autolink(text: &str) -> bool {
    let ends_it = |letter: char| letter.is_whitespace() || "<>".contains(letter);
    let address = text[1..].split_inclusive(ends_it).next().unwrap_or_default();
    address.ends_with('>') && address.contains([':', '@'])
}

struct Scanner<'a> {
    text: &'a str,
    voice: Voice,
    code: Stretches,
    delimiters: Delimiters<'a>,
}

impl Scanner<'_> {
    /// What starts at `at`. `before` is its line so far.
    fn find(&mut self, at: usize, before: &str) -> Find {
        let rest = &self.text[at..];
        let here = |(length, found): (usize, Found)| (at + length, found);
        let starts_line = before.len() < LONGEST_NAME
            && rest.starts_with(['\\', '{', ':', '['])
            && before.bytes().all(|byte| b" \t>".contains(&byte));
        if starts_line && let Some(found) = whole_line(rest) {
            return Some(here(found));
        }
        match (rest.as_bytes()[0], self.voice) {
            (b'$', _) => self.github(at).or_else(|| self.formula(at, before)),
            (b'*' | b'_' | b'~', _) => {
                Some(here((literal_marks::literal(before, rest)?, Found::Text)))
            }
            (b'[', _) if rest.starts_with("[^") => note(rest, starts_line).map(here),
            (b'\\', Voice::Template) => self.formula(at, before),
            (_, Voice::Template) => self.find_in_html(at),
            (b'\\', _) => self.formula(at, before).or_else(|| reference(rest, before).map(here)),
            (b'@' | b'[', _) => reference(rest, before).map(here),
            (b'<', _) if rest.starts_with("<!--") => self.comment(at, ""),
            (b'<', _) => Some(here(tag(rest))),
            (b']', _) => path_with_spaces(rest).map(here),
            // A caption straight under its table would be one more row.
            (b'\n', _) if before.contains('|') => {
                let is_caption = ["\n: ", "\nTable: "].iter().any(|start| rest.starts_with(start));
                is_caption.then(|| (at + 1, Found::Replaced("\n\n".into())))
            }
            _ => None,
        }
    }

    /// A template's HTML is left alone, but for what its filters wrote. An author's is read later.
    fn find_in_html(&mut self, at: usize) -> Find {
        let rest = &self.text[at..];
        if self.voice != Voice::Template {
            // A blank line in the comment's place would end the HTML.
            return rest.starts_with("<!--").then(|| self.comment(at, "<wbr>"))?;
        }
        if let Some(name) = rest.strip_prefix(INCLUSION) {
            let (name, _) = name[..name.floor_char_boundary(LONGEST_NAME)].split_once(')')?;
            return Some((at + INCLUSION.len() + name.len() + 1, Found::Inclusion(name.into())));
        }
        let (length, found) = rest.starts_with("[@").then(|| reference(rest, ""))??;
        Some((at + length, found))
    }

    fn formula(&mut self, at: usize, before: &str) -> Find {
        self.delimiters.formula_at(at, before, self.voice)
    }

    fn github(&self, at: usize) -> Find {
        let end = *self.code.get(&(at + 1))?;
        Some((end + 1, delimiters::in_code_span(&self.text[at + 1..end], &self.text[end..])?))
    }

    /// Editors escape the end of a comment, or turn its hyphens into a dash.
    fn comment(&mut self, at: usize, stand_in: &str) -> Find {
        let mut end_of = |mark: &str| Some(self.delimiters.seek(mark, at + 2)? + mark.len());
        let next = end_of("<!--").unwrap_or(usize::MAX);
        let mut ends = ["-->", r"--\>", "—>", "–>"].into_iter().filter_map(end_of);
        Some(match ends.find(|&end| end < next) {
            Some(end) => (end, Found::Replaced(stand_in.into())),
            None => (at + 1, Found::Doubtful("this comment shows as typed; end it with -->")),
        })
    }
}

/// A page break, or a line of colons.
fn whole_line(text: &str) -> Find {
    let line = text.lines().next()?;
    if PAGE_BREAKS.contains(&line.trim_end()) {
        return Some((line.len(), Found::PageBreak));
    }
    if line.trim_end() == SELF_SCORE {
        return Some((line.len(), Found::Inclusion(SELF_SCORE.into())));
    }
    let inside = line.strip_prefix(":::")?.trim_matches([':', ' ', '\t']);
    let attributes = match inside.strip_prefix('{').and_then(|inside| inside.strip_suffix('}')) {
        _ if inside.is_empty() => None,
        Some(inside) => Some(Attributes::read(inside)?),
        None if inside.contains([' ', '{']) => return None,
        None => Attributes::read(&format!(".{inside}")),
    };
    Some((line.len(), Found::Colons(attributes)))
}

fn tag(text: &str) -> (usize, Found) {
    match Tag::at_start_of(text) {
        Some((length, tag)) if tag.is_known() => (length, Found::Tag(tag)),
        Some((_, tag)) if tag.is_surely_html() => {
            (1, Found::Doubtful("HTML shows as typed; write it in Markdown"))
        }
        _ if text.starts_with("<img ") => {
            (1, Found::Doubtful("HTML shows as typed; write a picture as <img src=\"file.png\">"))
        }
        _ => (1, Found::Text),
    }
}

/// The mark of a footnote, which may be in another cell than its note.
fn note(text: &str, starts_line: bool) -> Find {
    let (label, _) = text[2..text.floor_char_boundary(LONGEST_NAME)].split_once(']')?;
    let length = label.len() + 3;
    let is_definition = starts_line && text[length..].starts_with(':');
    let is_label = !label.is_empty() && !label.contains(['\n', '[', '$', '`']);
    (is_label && !is_definition).then(|| (length, Found::Note(label.into())))
}

/// Markdown wants angle brackets around `my board.png`, which few people know.
fn path_with_spaces(text: &str) -> Find {
    let rest = text.strip_prefix("](")?;
    let line =
        rest[..rest.floor_char_boundary(LONGEST_NAME)].split(['\n', '[', ']', '<', '>']).next()?;
    let lower = line.to_ascii_lowercase();
    let end = ENDINGS.iter().filter_map(|ending| Some(lower.find(ending)? + ending.len())).min()?;
    Some((2 + end, Found::Replaced(format!("](<{}>)", line[..end - 1].trim()))))
}
