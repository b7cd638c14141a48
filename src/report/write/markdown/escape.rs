//! Text, code and addresses, written so that Markdown takes nothing in them for markup.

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

/// Plain text between the square brackets of a picture.
pub fn description(text: &str) -> String {
    let mut page = String::new();
    push_text(&mut page, text, Line::Link);
    page
}

/// Text that shows as typed, in CommonMark and with GitHub's extensions.
pub fn push_text(page: &mut String, text: &str, line: Line) {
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
        if is_markup {
            page.push('\\');
        }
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

pub fn code(text: &str, line: Line) -> String {
    let fence = backticks(text, 1);
    let is_padded = text.starts_with(' ') && text.ends_with(' ') && !text.trim().is_empty();
    let space = if text.is_empty() || is_padded || text.contains('`') { " " } else { "" };
    let text = if line == Line::Cell { text.replace('|', "\\|") } else { text.to_owned() };
    format!("{fence}{space}{text}{space}{fence}")
}

pub fn destination(address: &str, title: &str) -> String {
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

/// A row of backticks that is longer than any in the text.
pub fn backticks(text: &str, at_least: usize) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(at_least.max(longest + 1))
}
