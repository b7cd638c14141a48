//! Words and formulas as Markdown.

use super::{Markdown, Names, backticks};
use crate::exhibit::escape_html;
use crate::report::document::formula::{self, Formula};
use crate::report::document::picture::Image;
use crate::report::document::words::plain;
use crate::report::document::{Inline, Style, Target};
use crate::report::read::is_read_as_typed;
use crate::report::write::html::words::element;

/// Where words stand. Only a paragraph may have several lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Paragraph,
    Heading,
    Caption,
    Cell,
    /// Between square brackets.
    Link,
}

impl Markdown<'_> {
    pub(super) fn words(&mut self, words: &[Inline], line: Line) -> String {
        let mut page = String::new();
        self.push_words(&mut page, words, line);
        page
    }

    fn push_words(&mut self, page: &mut String, words: &[Inline], line: Line) {
        for (index, word) in words.iter().enumerate() {
            let next = words.get(index + 1);
            match word {
                Inline::Text(text) => push_text(page, text, line),
                Inline::Code(text) => *page += &code(text, line),
                Inline::Styled(style, inside) => {
                    let follows_style = index > 0 && matches!(words[index - 1], Inline::Styled(..));
                    self.push_styled(page, *style, inside, (follows_style, next), line);
                }
                Inline::Link { address, title, text, .. } => {
                    if page.ends_with('!') {
                        page.insert(page.len() - 1, '\\');
                    }
                    let text = self.words(text, if line == Line::Cell { line } else { Line::Link });
                    *page += &format!("[{text}]({})", destination(address, title));
                }
                Inline::Formula { formula, .. } => {
                    *page += &between_marks(formula, page, next, line)
                }
                Inline::Reference { target: Some(Target::Named(_)), typed, .. }
                    if self.names == Names::Labels =>
                {
                    *page += typed;
                }
                Inline::Reference { .. } => {
                    push_text(page, &plain(std::slice::from_ref(word)), line)
                }
                Inline::Note { number: Some(number), .. } => {
                    self.marked.insert(*number);
                    *page += &format!("[^{number}]");
                }
                Inline::Note { label, .. } => push_text(page, &format!("[^{label}]"), line),
                Inline::Picture(picture) => {
                    let file = format!("{}{}", self.root, picture.file());
                    *page += &match picture.image {
                        Image::Ours { .. } => format!("![{}]({file})", description(&picture.alt)),
                        // Only a tag has a width, and reads back with no number.
                        Image::Own(_) => {
                            let alt = escape_html(&picture.alt).replace('|', "&#124;");
                            let width = picture.width.map(|width| format!(" width=\"{width}%\""));
                            format!(
                                "<img src=\"{file}\" alt=\"{alt}\"{}>",
                                width.unwrap_or_default()
                            )
                        }
                    };
                }
                Inline::Elsewhere { address, alt } => {
                    *page += &format!("![{}]({})", description(alt), destination(address, ""));
                }
                Inline::Html(html) => *page += html,
                Inline::SoftBreak if line != Line::Paragraph => page.push(' '),
                Inline::SoftBreak if page.ends_with('\n') => {}
                Inline::SoftBreak => {
                    page.truncate(page.trim_end_matches(' ').len());
                    page.push('\n');
                }
                Inline::LineBreak => *page += "<br>",
            }
        }
    }

    /// With stars where every reader takes them for that, and otherwise with tags.
    fn push_styled(
        &mut self,
        page: &mut String,
        style: Style,
        inside: &[Inline],
        (follows_style, next): (bool, Option<&Inline>),
        line: Line,
    ) {
        let signs = match style {
            Style::Emphasis => "*",
            Style::Strong => "**",
            Style::Struck => "~~",
            _ => "",
        };
        let (start, before) = (page.len(), page.chars().next_back());
        *page += if signs.is_empty() { "<" } else { signs };
        let inner = page.len();
        self.push_words(page, inside, line);
        let text = &page[inner..];
        let after = start_of(next);
        let is_nested = |word: &Inline| matches!(word, Inline::Styled(own, _) if *own == style);
        let is_safe = !signs.is_empty()
            && !text.is_empty()
            && text.trim() == text
            && !follows_style
            && before.is_none_or(|letter| !letter.is_alphanumeric() && !")]}$".contains(letter))
            && after.chars().next().is_none_or(|letter| {
                let is_ending = letter.is_alphabetic() && text.chars().all(char::is_alphabetic);
                is_ending || !letter.is_alphanumeric() && letter != '$'
            })
            && !inside.iter().any(is_nested)
            && !is_read_as_typed(&page[..start], signs, text)
            && !is_read_as_typed(page, signs, after);
        if is_safe {
            *page += signs;
        } else {
            page.replace_range(start..inner, &format!("<{}>", element(style)));
            *page += &format!("</{}>", element(style));
        }
    }
}

/// How the next word will start, as far as that matters to the one before it.
fn start_of(word: Option<&Inline>) -> &str {
    match word {
        None => "",
        Some(Inline::Text(text)) => text,
        Some(Inline::Reference { target: Some(Target::Equation(_)), .. }) => "(",
        Some(Inline::Reference { .. }) => "Table",
        Some(Inline::Link { .. }) => "[",
        Some(Inline::Formula { .. }) => "$",
        Some(Inline::SoftBreak) => "\n",
        Some(_) => "<",
    }
}

/// Plain text between the square brackets of a picture.
pub fn description(text: &str) -> String {
    let mut page = String::new();
    push_text(&mut page, text, Line::Link);
    page
}

/// Text that shows as typed, in CommonMark and with GitHub's extensions.
fn push_text(page: &mut String, text: &str, line: Line) {
    // Nine digits are the most that a list's number can have.
    let is_at_margin = |page: &str, digits: bool| {
        let tail = page.bytes().rev().take(10).take_while(|byte| digits && byte.is_ascii_digit());
        let before = &page[..page.len() - tail.count()];
        line == Line::Paragraph && (before.is_empty() || before.ends_with('\n'))
    };
    for (at, letter) in text.char_indices() {
        let after = &text[at + letter.len_utf8()..];
        let ends_word = after.is_empty() || after.starts_with(' ');
        let is_markup = match letter {
            ' ' if is_at_margin(page, false) => continue,
            '\\' | '`' | '*' | '_' | '<' | '>' | '#' | '|' | '&' | '~' | '$' | '@' => true,
            '[' => line == Line::Link || !is_citation(after),
            // With a backslash it could end a formula.
            ']' if line == Line::Link || line == Line::Cell && !is_after_digit(page) => {
                *page += "&#93;";
                continue;
            }
            // After the mark of a footnote, these would make it a link or a note.
            '(' | ':' if page.ends_with(']') => {
                *page += &format!("&#{};", u32::from(letter));
                continue;
            }
            // Emoji, and addresses that would turn into links.
            ':' => !ends_word || is_at_margin(page, false),
            '.' if page.ends_with("www") => true,
            // The start of a list, or the line under a heading.
            '.' | ')' => ends_word && is_after_digit(page) && is_at_margin(page, true),
            '-' | '+' | '=' => is_at_margin(page, false),
            _ => false,
        };
        page.extend(is_markup.then_some('\\'));
        page.push(letter);
    }
}

fn is_after_digit(page: &str) -> bool {
    page.ends_with(|letter: char| letter.is_ascii_digit())
}

/// Whether a bracket opens `[1]`, which no one takes for a link.
fn is_citation(after: &str) -> bool {
    let rest =
        after.trim_start_matches(|letter: char| letter.is_ascii_digit() || ", ".contains(letter));
    let number = &after[..after.len() - rest.len()];
    is_after_digit(number) && rest.starts_with(']')
}

fn code(text: &str, line: Line) -> String {
    let fence = backticks(text, 1);
    let is_padded = text.starts_with(' ') && text.ends_with(' ') && !text.trim().is_empty();
    let space = if text.is_empty() || is_padded || text.contains('`') { " " } else { "" };
    let text = if line == Line::Cell { text.replace('|', "\\|") } else { text.to_owned() };
    format!("{fence}{space}{text}{space}{fence}")
}

fn destination(address: &str, title: &str) -> String {
    let mut written = String::new();
    for (at, letter) in address.char_indices() {
        // A reader would take `&colon;` for a colon.
        let after = || {
            address[at + 1..].trim_start_matches(|next: char| next.is_alphanumeric() || next == '#')
        };
        match letter {
            ' ' | '<' | '>' | '|' | '\\' | '`' => written += &format!("%{:02X}", u32::from(letter)),
            '(' | ')' => written.extend(['\\', letter]),
            '&' if after().starts_with(';') => written += "&amp;",
            _ => written.push(letter),
        }
    }
    if !title.is_empty() {
        written += &format!(" \"{}\"", description(title).replace('"', "\\\""));
    }
    written
}

/// GitHub reads what is between plain dollars as Markdown first, but leaves code alone.
fn between_marks(formula: &Formula, before: &str, next: Option<&Inline>, line: Line) -> String {
    // A bar would end a table's cell.
    let without_bar = |token| match token {
        "|" if line == Line::Cell => r"\vert{}",
        r"\|" if line == Line::Cell => r"\Vert{}",
        other => other,
    };
    let tex: String = formula::tokens(&formula.tex).map(without_bar).collect();
    let (before, after) = (before.chars().next_back(), start_of(next).chars().next());
    let stands_apart = before.is_none_or(|letter| " \n(".contains(letter))
        && after.is_none_or(|letter| !letter.is_alphanumeric());
    let has_own_line = line == Line::Paragraph
        && [before, after].iter().all(|side| side.is_none_or(|letter| letter == '\n'));
    match (stands_apart && survives_markdown(&tex), formula.display) {
        (true, display) => Formula { tex, display }.between_dollars(),
        (_, true) if has_own_line => format!("```math\n{tex}\n```"),
        (_, true) => format!("$`\\displaystyle {tex}`$"),
        _ => format!("$`{tex}`$"),
    }
}

fn survives_markdown(tex: &str) -> bool {
    let is_markup = |pair: &[u8]| match *pair {
        [b'\\', next] => next.is_ascii_punctuation(),
        [b'<' | b'&', next] => next.is_ascii_alphabetic() || b"/!?#".contains(&next),
        [before, b'_'] => !before.is_ascii_alphanumeric(),
        [b']', b'('] => true,
        _ => false,
    };
    !tex.contains(['*', '~', '`'])
        && !tex.starts_with('_')
        && !tex.as_bytes().windows(2).any(is_markup)
}
