//! A document as the body of a web page, with its pictures inside it and its formulas as MathML.

mod colour;
pub(super) mod markup;
mod tables;
mod words;

use std::collections::BTreeSet;

use self::markup::{escaped, img};
use crate::Result;
use crate::report::document::inlines::anchor;
use crate::report::document::{Block, BlockKind, Caption, Code, Document, Item};

/// Browsers take `break-before: right` for any new page, so a sheet is stretched to end on an even
/// one. A browser that cannot round a height gives it at least four, which hold the usual ones.
const SHEETS: &str = "<style>.sheet + .sheet { margin-top: 5rem } @media print { \
    .sheet + .sheet { margin-top: 0; break-before: right } .sheet { min-height: 350vh; \
    min-height: calc-size(max-content, round(up, size, 200vh) - 50vh) } }</style>\n";

pub fn body(document: &Document) -> Result<String> {
    let mut html = Html::default();
    let sheet_start = document.self_score_start().unwrap_or(document.blocks.len());
    let (text, sheet) = document.blocks.split_at(sheet_start);
    Ok([html.blocks(text)?, html.notes(&document.notes)?, html.blocks(sheet)?].concat())
}

#[derive(Default)]
struct Html {
    /// The footnotes that have a mark so far. The way back leads to the first.
    marked: BTreeSet<usize>,
    /// How many sheets have begun.
    sheets: usize,
}

impl Html {
    /// The id of a table, figure or statement. Every sheet has a Table 1.
    fn id(&self, name: &str) -> String {
        match self.sheets {
            0 => anchor(name),
            sheet => format!("sheet-{sheet}-{}", anchor(name)),
        }
    }

    fn blocks(&mut self, blocks: &[Block]) -> Result<String> {
        let mut html = String::new();
        for block in blocks.iter().filter(|block| block.is_seen()) {
            html += &self.block(block)?;
        }
        Ok(html)
    }

    fn block(&mut self, Block { place, kind }: &Block) -> Result<String> {
        let html = match kind {
            BlockKind::Heading { level, text, anchor } => {
                let id = anchor.as_ref().map_or(String::new(), |id| format!(" id=\"{id}\""));
                format!("<h{level}{id}>{}</h{level}>", self.words(text)?)
            }
            BlockKind::Paragraph(text) => format!("<p>{}</p>", self.words(text)?),
            BlockKind::Plain(text) => self.words(text)?.trim_end().to_owned(),
            BlockKind::List(items) => self.list(items)?,
            BlockKind::Quote(blocks) => {
                format!("<blockquote>\n{}</blockquote>", self.blocks(blocks)?)
            }
            BlockKind::Centred(blocks) => {
                format!("<div style=\"text-align: center\">\n{}</div>", self.blocks(blocks)?)
            }
            BlockKind::Code(text) => code(text),
            BlockKind::Table(table) => self.table(table)?,
            BlockKind::Figure { picture, caption } => format!(
                "<figure id=\"{}\">\n{}\n<figcaption>{}</figcaption>\n</figure>",
                self.id(&caption.name),
                img(picture)?,
                self.caption(caption)?,
            ),
            BlockKind::Statement(statement) if statement.is_boxed() => {
                let id = self.id(&statement.caption.name);
                let body = self.blocks(&statement.set(place))?;
                format!("<blockquote id=\"{id}\">\n{body}</blockquote>")
            }
            BlockKind::Statement(statement) => return self.blocks(&statement.set(place)),
            BlockKind::Callout(callout) => format!(
                "<blockquote class=\"callout {}\">\n{}{}</blockquote>",
                callout.kind.name.to_lowercase(),
                self.block(&callout.heading(place))?,
                self.blocks(&callout.body)?,
            ),
            BlockKind::Cell { code: source, shows_code, outputs } => {
                let source = if *shows_code { code(source) + "\n" } else { String::new() };
                return Ok(source + &self.blocks(outputs)?);
            }
            BlockKind::Section(blocks) => return self.blocks(blocks),
            BlockKind::Worksheet(blocks) => {
                self.sheets += 1;
                let style = if self.sheets == 1 { SHEETS } else { "" };
                format!("{style}<section class=\"sheet\">\n{}</section>", self.blocks(blocks)?)
            }
            BlockKind::Note { .. } => return Ok(String::new()),
            BlockKind::Lines(count) => {
                format!("<div class=\"lines\">{}</div>", "<div></div>".repeat(*count))
            }
            BlockKind::Rule => "<hr>".into(),
            BlockKind::PageBreak => "<div class=\"page-break\"></div>".into(),
        };
        Ok(html + "\n")
    }

    fn caption(&mut self, caption: &Caption) -> Result<String> {
        Ok(format!("<b>{}.</b> {}", caption.name, self.words(&caption.text)?).trim_end().to_owned())
    }

    fn list(&mut self, items: &[Item]) -> Result<String> {
        let first = items.first().and_then(|item| item.number);
        let mut html = match first {
            None => "<ul>\n".to_owned(),
            Some(1) => "<ol>\n".to_owned(),
            Some(first) => format!("<ol start=\"{first}\">\n"),
        };
        let mut next = first;
        for item in items {
            let value = item.number.filter(|_| item.number != next);
            let value = value.map_or(String::new(), |number| format!(" value=\"{number}\""));
            next = item.number.map(|number| number + 1);
            let is_plain = |block: Option<&Block>| {
                block.is_none_or(|block| matches!(block.kind, BlockKind::Plain(_)))
            };
            let start = if is_plain(item.blocks.first()) { "" } else { "\n" };
            let inside = self.blocks(&item.blocks)?;
            let inside = if is_plain(item.blocks.last()) { inside.trim_end() } else { &inside };
            html += &format!("<li{value}>{start}{inside}</li>\n");
        }
        Ok(html + if first.is_some() { "</ol>" } else { "</ul>" })
    }

    fn notes(&mut self, notes: &[Vec<Block>]) -> Result<String> {
        if notes.is_empty() {
            return Ok(String::new());
        }
        let mut html = String::from("<ol class=\"footnotes\" aria-label=\"Footnotes\">\n");
        for (number, note) in (1..).zip(notes) {
            let back =
                format!("<a class=\"back\" href=\"#to-note-{number}\" aria-label=\"Back\">↑</a>");
            html += &format!("<li id=\"note-{number}\">\n{}{back}</li>\n", self.blocks(note)?);
        }
        Ok(html + "</ol>\n")
    }
}

fn code(Code { language, text }: &Code) -> String {
    let (class, text) = match language.as_str() {
        "" => (String::new(), escaped(text)),
        "rust" | "rs" => (" class=\"language-rust\"".to_owned(), colour::rust(text)),
        other => (format!(" class=\"language-{}\"", anchor(other)), escaped(text)),
    };
    format!("<pre><code{class}>{text}\n</code></pre>")
}
