//! Words, pictures and formulas as HTML.

use super::Html;
use super::markup::{element, escaped, href, img};
use crate::Result;
use crate::exhibit::escape_html;
use crate::report::document::formula::{self, Formula};
use crate::report::document::{Inline, Target};

impl Html {
    pub fn words(&mut self, words: &[Inline]) -> Result<String> {
        let mut html = String::new();
        let mut taken = 0;
        for (index, word) in words.iter().enumerate() {
            let skip = std::mem::take(&mut taken);
            html += &match (word, words.get(index + 1)) {
                (Inline::Text(text), _) => escaped(&text[skip..]),
                // A comma or full stop goes along, or a browser could break the line before it.
                (Inline::Formula { formula, .. }, Some(Inline::Text(next)))
                    if !formula.display && next.starts_with(['.', ',', ':', ';', '?']) =>
                {
                    taken = 1;
                    lines_of(formula, &next[..1])
                }
                (other, _) => self.word(other)?,
            };
        }
        Ok(html)
    }

    fn word(&mut self, word: &Inline) -> Result<String> {
        Ok(match word {
            Inline::Text(text) => escaped(text),
            Inline::Code(text) => format!("<code>{}</code>", escaped(text)),
            Inline::Styled(style, text) => {
                format!("<{0}>{1}</{0}>", element(*style), self.words(text)?)
            }
            Inline::Link { address, title, text, .. } => {
                let title = if title.is_empty() {
                    String::new()
                } else {
                    format!(" title=\"{}\"", escape_html(title))
                };
                format!("<a href=\"{}\"{title}>{}</a>", href(address), self.words(text)?)
            }
            Inline::Formula { formula, .. } => lines_of(formula, ""),
            Inline::Reference { target: Some(Target::Named(name)), .. } => {
                format!("<a href=\"#{}\">{name}</a>", self.id(name))
            }
            Inline::Reference { target: Some(Target::Equation(text)), .. }
            | Inline::Reference { typed: text, .. } => escaped(text),
            Inline::Note { number: Some(number), .. } => {
                let is_first = self.marked.insert(*number);
                let id = if is_first { format!(" id=\"to-note-{number}\"") } else { String::new() };
                let link =
                    format!("<a{id} href=\"#note-{number}\" role=\"doc-noteref\">{number}</a>");
                format!("<sup class=\"footnote\">{link}</sup>")
            }
            Inline::Note { label, .. } => escaped(&format!("[^{label}]")),
            Inline::Picture(picture) => img(picture)?,
            Inline::Elsewhere { address, alt } => {
                format!("<img src=\"{}\" alt=\"{}\">", href(address), escape_html(alt))
            }
            Inline::Html(html) => html.clone(),
            Inline::SoftBreak => "\n".into(),
            Inline::LineBreak => "<br>".into(),
        })
    }
}

/// A formula in pieces that fit the page, of which the last keeps the `stop` that follows it.
fn lines_of(formula: &Formula, stop: &str) -> String {
    let mut lines: Vec<String> = formula.lines().iter().map(math).collect();
    if let Some(last) = lines.last_mut().filter(|_| !stop.is_empty()) {
        *last = format!("<span class=\"unbroken\">{last}{stop}</span>");
    }
    lines.join(if formula.display { "" } else { "<wbr>" })
}

/// What cannot be broken and is still too wide says its width, for the style sheet to shrink it.
fn math(formula: &Formula) -> String {
    let mathml = formula.mathml().unwrap_or_else(|_| escape_html(&formula.between_dollars()));
    match formula.width() {
        width if width > formula::LINE => mathml.replacen(
            "<math",
            &format!("<math class=\"wide\" style=\"--ems: {width:.0}\""),
            1,
        ),
        _ => mathml,
    }
}
