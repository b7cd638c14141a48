//! A document as Markdown that GitHub shows unchanged, and that `--from` reads back.

mod escape;
mod words;

use std::collections::BTreeSet;

use self::escape::{Line, backticks, description};
use crate::report::document::picture::Picture;
use crate::report::document::{Alignment, Block, BlockKind, Caption, Code, Document, Item, Table};

/// `root` leads from the page to the report's folder.
pub fn page(document: &Document, root: &str) -> String {
    let mut markdown = Markdown::new(&document.notes, root, Names::Numbers);
    joined([markdown.blocks(&document.blocks), markdown.notes()]) + "\n"
}

/// How tables, figures and statements are named.
#[derive(Clone, Copy, PartialEq)]
pub enum Names {
    Numbers,
    /// For a text to write in, where they may be added, moved and deleted.
    Labels,
}

pub struct Markdown<'a> {
    root: &'a str,
    names: Names,
    notes: &'a [Vec<Block>],
    /// The footnotes that have a mark, and how many have been written.
    marked: BTreeSet<usize>,
    written: usize,
}

impl<'a> Markdown<'a> {
    pub fn new(notes: &'a [Vec<Block>], root: &'a str, names: Names) -> Self {
        Self { root, names, notes, marked: BTreeSet::new(), written: 0 }
    }

    fn blocks(&mut self, blocks: &[Block]) -> String {
        let mut written = Vec::new();
        let mut marks = ListMarks::default();
        for block in blocks.iter().filter(|block| block.is_seen()) {
            written.push(match &block.kind {
                BlockKind::List(items) => self.list(items, &mut marks),
                _ => {
                    marks = ListMarks::default();
                    self.block(block)
                }
            });
        }
        joined(written)
    }

    pub fn block(&mut self, Block { place, kind }: &Block) -> String {
        match kind {
            BlockKind::Heading { level, text, .. } => {
                format!("{} {}", "#".repeat((*level).into()), self.words(text, Line::Heading))
            }
            BlockKind::Paragraph(text) | BlockKind::Plain(text) => {
                self.words(text, Line::Paragraph).trim().to_owned()
            }
            BlockKind::List(items) => self.list(items, &mut ListMarks::default()),
            BlockKind::Quote(blocks) => quoted(&self.blocks(blocks)),
            BlockKind::Centred(blocks) => {
                format!("<div align=\"center\">\n\n{}\n\n</div>", self.blocks(blocks))
            }
            BlockKind::Code(code) => fenced(code),
            BlockKind::Table(table) => self.table(table),
            BlockKind::Figure { picture, caption } => self.figure(picture, caption),
            BlockKind::Statement(statement) if self.names == Names::Labels => {
                let label = statement
                    .caption
                    .label
                    .as_ref()
                    .map_or(String::new(), |label| format!("#{label} "));
                let title = self.words(&statement.caption.text, Line::Heading);
                let title = if title.is_empty() { title } else { format!("## {title}") };
                let start = format!("::: {{{label}.{}}}", statement.kind.name.to_lowercase());
                joined([start, title, self.blocks(&statement.body), ":::".into()])
            }
            BlockKind::Statement(statement) if statement.is_boxed() => {
                quoted(&self.blocks(&statement.set(place)))
            }
            BlockKind::Statement(statement) => self.blocks(&statement.set(place)),
            BlockKind::Callout(callout) => {
                let title =
                    (!callout.title.is_empty()).then(|| self.block(&callout.heading(place)));
                let body = joined([title.unwrap_or_default(), self.blocks(&callout.body)]);
                quoted(&format!("[!{}]\n{body}", callout.kind.name.to_uppercase()))
            }
            BlockKind::Cell { code, shows_code, outputs } => joined([
                if *shows_code { fenced(code) } else { String::new() },
                self.blocks(outputs),
            ]),
            BlockKind::Section(blocks) => joined([self.blocks(blocks), self.notes()]),
            BlockKind::Worksheet(blocks) => {
                let end = "<div style=\"break-after: right\"></div>".into();
                joined([self.blocks(blocks), self.notes(), end])
            }
            BlockKind::Note { .. } => String::new(),
            BlockKind::Lines(count) => vec!["\\_".repeat(60); *count].join("\n\n"),
            BlockKind::Rule => "___".into(),
            BlockKind::PageBreak => "<div style=\"break-after: page\"></div>".into(),
        }
    }

    /// The footnotes that have a mark, and are yet to be written.
    fn notes(&mut self) -> String {
        let mut written = Vec::new();
        while self.marked.last().is_some_and(|&last| last > self.written) {
            let note = &self.notes[self.written];
            self.written += 1;
            let start = format!("[^{}]: ", self.written);
            written.push(hanging(&start, "    ", &self.blocks(note)));
        }
        joined(written)
    }

    fn list(&mut self, items: &[Item], marks: &mut ListMarks) -> String {
        let is_tight = |item: &Item| match &item.blocks[..] {
            [] => true,
            [only] => matches!(only.kind, BlockKind::Plain(_)),
            // Only a list that starts with a bullet or a 1, and with words, can follow a line.
            [first, Block { kind: BlockKind::List(inner), .. }] => {
                matches!(first.kind, BlockKind::Plain(_))
                    && inner.first().is_some_and(|item| {
                        item.number.unwrap_or(1) == 1 && !item.blocks.is_empty()
                    })
            }
            _ => false,
        };
        let gap = if items.iter().all(is_tight) { "\n" } else { "\n\n" };
        let mut runs = Vec::new();
        for run in Item::runs(items) {
            let mark = marks.next(run[0].number.is_some());
            let item = |item: &Item| {
                let start =
                    format!("{}{mark} ", item.number.map_or(String::new(), |n| n.to_string()));
                let blocks = match gap {
                    "\n" => item
                        .blocks
                        .iter()
                        .map(|block| self.block(block))
                        .collect::<Vec<_>>()
                        .join(gap),
                    _ => self.blocks(&item.blocks),
                };
                hanging(&start, &" ".repeat(start.len()), &blocks)
            };
            runs.push(run.iter().map(item).collect::<Vec<_>>().join(gap));
        }
        joined(runs)
    }

    fn caption(&mut self, caption: &Caption) -> String {
        format!("**{}.** {}", caption.name, self.words(&caption.text, Line::Caption))
            .trim_end()
            .to_owned()
    }

    fn table(&mut self, table: &Table) -> String {
        let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
        let rule = |alignment: &Alignment| match alignment {
            Alignment::Unstated => "-".to_owned(),
            Alignment::Left => ":---".to_owned(),
            Alignment::Centre => ":---:".to_owned(),
            Alignment::Right => "---:".to_owned(),
        };
        let mut lines = Vec::new();
        for row in &table.rows {
            lines.push(line(row.iter().map(|cell| self.words(cell, Line::Cell)).collect()));
        }
        lines.insert(1, line(table.columns.iter().map(rule).collect()));
        let cells = lines.join("\n");
        match (&table.caption, self.names) {
            (None, _) => cells,
            (Some(caption), Names::Numbers) => joined([self.caption(caption), cells]),
            (Some(Caption { text, label: None, .. }), Names::Labels) if text.is_empty() => cells,
            (Some(Caption { text, label, .. }), Names::Labels) => {
                let label = label.as_ref().map_or(String::new(), |label| format!(" {{#{label}}}"));
                format!("{cells}\n\n: {}{label}", self.words(text, Line::Caption))
            }
        }
    }

    fn figure(&mut self, picture: &Picture, caption: &Caption) -> String {
        let file = format!("{}{}", self.root, picture.file());
        if self.names == Names::Numbers {
            return format!(
                "![{}]({file})\n\n{}",
                description(&picture.alt),
                self.caption(caption)
            );
        }
        let alt = description(&picture.alt.replace(['"', '{', '}'], "'"));
        let attributes = [
            caption.label.as_ref().map(|label| format!("#{label}")),
            picture.share().map(|width| format!("width={width}%")),
            Some(format!("fig-alt=\"{alt}\"")),
        ];
        let attributes: Vec<String> = attributes.into_iter().flatten().collect();
        format!("![{}]({file}){{{}}}", self.words(&caption.text, Line::Link), attributes.join(" "))
    }
}

/// A list runs on into the next unless its mark changes, and Markdown reads only a list's first number.
#[derive(Default)]
struct ListMarks {
    last: Option<char>,
}

impl ListMarks {
    fn next(&mut self, is_numbered: bool) -> char {
        let [usual, other] = if is_numbered { ['.', ')'] } else { ['-', '*'] };
        *self.last.insert(if self.last == Some(usual) { other } else { usual })
    }
}

fn joined(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Text with `start` before its first line, and `margin` before the others.
fn hanging(start: &str, margin: &str, text: &str) -> String {
    let starts = [start].into_iter().chain(std::iter::repeat(margin));
    let line = |(start, line): (&str, &str)| {
        if line.is_empty() { start.trim_end().to_owned() } else { format!("{start}{line}") }
    };
    starts.zip(text.split('\n')).map(line).collect::<Vec<_>>().join("\n")
}

fn quoted(text: &str) -> String {
    hanging("> ", "> ", text)
}

fn fenced(Code { language, text }: &Code) -> String {
    let fence = backticks(text, 3);
    let language: String = language.chars().filter(char::is_ascii_alphanumeric).collect();
    format!("{fence}{language}\n{text}\n{fence}")
}
