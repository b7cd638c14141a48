//! Words and formulas as Markdown.

use super::escape::{Line, code, description, destination, push_text};
use super::{Markdown, Names};
use crate::exhibit::escape_html;
use crate::report::document::formula::{self, Formula};
use crate::report::document::inlines::plain;
use crate::report::document::picture::Image;
use crate::report::document::{Inline, Style, Target};
use crate::report::read::is_read_as_typed;
use crate::report::write::html::markup::element;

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
        let start = page.len();
        let before = page.chars().next_back();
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

/// GitHub reads what is between plain dollars as Markdown first, but leaves code alone.
fn between_marks(formula: &Formula, before: &str, next: Option<&Inline>, line: Line) -> String {
    // A bar would end a table's cell.
    let without_bar = |token| match token {
        "|" if line == Line::Cell => r"\vert{}",
        r"\|" if line == Line::Cell => r"\Vert{}",
        other => other,
    };
    let tex: String = formula::tokens(&formula.tex).map(without_bar).collect();
    let before = before.chars().next_back();
    let after = start_of(next).chars().next();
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
