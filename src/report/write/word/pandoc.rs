//! A document as the JSON of pandoc's own tree, so that pandoc parses nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::json::Json;
use super::layout::{PICTURE_ROOM, SHEET_END};
use super::paragraphs::{GAP, PAGE_BREAK};
use crate::report::document::formula::{self, Formula};
use crate::report::document::inlines::plain;
use crate::report::document::picture::{Image, Picture};
use crate::report::document::{
    Alignment, Block, BlockKind, Caption, Code, Document, Inline, Item, Style, Table, Warnings,
};
use crate::text::words;

pub struct Pandoc<'a> {
    document: &'a Document,
    /// On a worksheet, a figure of ours is a place for an answer, and gets all the room.
    is_worksheet: bool,
    warnings: &'a mut Warnings,
    /// The files that the pictures are to be read from.
    pub pictures: BTreeSet<String>,
    /// How many footnotes Word has so far, and what it shows for each of our numbers.
    notes: usize,
    marks: BTreeMap<usize, String>,
    /// While a note is written, those that it has marks for.
    inner_notes: Option<Vec<usize>>,
    starts_page: bool,
}

impl<'a> Pandoc<'a> {
    pub fn new(document: &'a Document, is_worksheet: bool, warnings: &'a mut Warnings) -> Self {
        Self {
            document,
            is_worksheet,
            warnings,
            pictures: BTreeSet::new(),
            notes: 0,
            marks: BTreeMap::new(),
            inner_notes: None,
            starts_page: false,
        }
    }

    /// `version` is the list of numbers by which a pandoc knows its own JSON.
    pub fn json(&mut self, version: &str) -> String {
        let mut blocks = Vec::new();
        let sheet = self.document.self_score_start();
        for (index, block) in self.document.blocks.iter().enumerate() {
            self.starts_page |= Some(index) == sheet;
            blocks.extend(self.blocks(std::slice::from_ref(block)));
        }
        format!(
            "{{\"pandoc-api-version\":{version},\"meta\":{{}},\"blocks\":{}}}",
            Json::list(blocks).0
        )
    }

    /// A page break waits for something to put on the new page.
    fn blocks(&mut self, blocks: &[Block]) -> Vec<Json> {
        let mut json = Vec::new();
        for block in blocks.iter().filter(|block| block.is_seen()) {
            if !matches!(block.kind, BlockKind::PageBreak) && std::mem::take(&mut self.starts_page)
            {
                json.push(raw("RawBlock", PAGE_BREAK));
            }
            json.extend(self.block(block));
        }
        json
    }

    fn block(&mut self, Block { place, kind }: &Block) -> Vec<Json> {
        vec![match kind {
            BlockKind::Heading { level, text, anchor } => {
                let id = attributes(anchor.as_deref().unwrap_or_default(), None, None);
                Json::fields("Header", [Json::number(*level), id, self.words(text)])
            }
            BlockKind::Paragraph(text) => Json::node("Para", self.words(text)),
            BlockKind::Plain(text) if text.iter().all(|word| matches!(word, Inline::Html(_))) => {
                return Vec::new();
            }
            BlockKind::Plain(text) => Json::node("Plain", self.words(text)),
            BlockKind::List(items) => return Item::runs(items).map(|run| self.list(run)).collect(),
            BlockKind::Quote(blocks) => Json::node("BlockQuote", Json::list(self.blocks(blocks))),
            BlockKind::Centred(blocks) => styled("Centred", self.blocks(blocks)),
            BlockKind::Code(text) => code(text),
            BlockKind::Table(table) => {
                let caption =
                    table.caption.as_ref().map(|caption| self.caption("Table Caption", caption));
                return caption.into_iter().chain([self.table(table)]).collect();
            }
            BlockKind::Figure { picture, caption } => {
                let picture = Json::node("Para", Json::list([self.picture(picture)]));
                return vec![
                    styled("Captioned Figure", [picture]),
                    self.caption("Image Caption", caption),
                ];
            }
            BlockKind::Statement(statement) if statement.is_boxed() => {
                Json::node("BlockQuote", Json::list(self.blocks(&statement.set(place))))
            }
            BlockKind::Statement(statement) => return self.blocks(&statement.set(place)),
            BlockKind::Callout(callout) => {
                let inside = [self.block(&callout.heading(place)), self.blocks(&callout.body)];
                return vec![styled("Callout", inside.concat()), raw("RawBlock", GAP)];
            }
            BlockKind::Cell { code: source, shows_code, outputs } => {
                return shows_code
                    .then(|| code(source))
                    .into_iter()
                    .chain(self.blocks(outputs))
                    .collect();
            }
            BlockKind::Section(blocks) => return self.blocks(blocks),
            BlockKind::Worksheet(blocks) => {
                return [self.blocks(blocks), vec![raw("RawBlock", SHEET_END)]].concat();
            }
            BlockKind::Note { .. } => return Vec::new(),
            BlockKind::Lines(count) => {
                let line =
                    Json::node("Para", Json::list([raw("RawInline", "<w:r><w:tab/></w:r>")]));
                styled("Writing Line", vec![line; *count])
            }
            BlockKind::Rule => Json::tag("HorizontalRule"),
            BlockKind::PageBreak => {
                self.starts_page = true;
                return Vec::new();
            }
        }]
    }

    fn list(&mut self, items: &[Item]) -> Json {
        let item = |item: &Item| match self.blocks(&item.blocks) {
            // With no paragraph, it would have no number.
            blocks if blocks.is_empty() => {
                Json::list([Json::node("Plain", Json::list([text("\u{a0}")]))])
            }
            blocks => Json::list(blocks),
        };
        let list = Json::list(items.iter().map(item));
        let Some(first) = items[0].number else { return Json::node("BulletList", list) };
        let numbers = Json::list([Json::number(first), Json::tag("Decimal"), Json::tag("Period")]);
        Json::fields("OrderedList", [numbers, list])
    }

    fn caption(&mut self, style: &str, caption: &Caption) -> Json {
        let name = Json::node("Strong", Json::list([text(&format!("{}.", caption.name))]));
        let words = [name, text(" ")].into_iter().chain(self.inlines(&caption.text));
        styled(style, [Json::node("Para", Json::list(words))])
    }

    fn table(&mut self, table: &Table) -> Json {
        let plain = || attributes("", None, None);
        let none = || Json::list([]);
        let column = |alignment: &Alignment| {
            let name = match alignment {
                Alignment::Unstated => "AlignDefault",
                Alignment::Left => "AlignLeft",
                Alignment::Centre => "AlignCenter",
                Alignment::Right => "AlignRight",
            };
            Json::list([Json::tag(name), Json::tag("ColWidthDefault")])
        };
        let mut rows = |rows: &[Vec<Vec<Inline>>]| {
            let mut cell = |cell: &Vec<Inline>| {
                let one = Json::number(1_u8);
                let words = Json::node("Plain", self.words(cell));
                Json::list([
                    plain(),
                    Json::tag("AlignDefault"),
                    one.clone(),
                    one,
                    Json::list([words]),
                ])
            };
            Json::list(
                rows.iter().map(|row| Json::list([plain(), Json::list(row.iter().map(&mut cell))])),
            )
        };
        let has_head = table.rows[0].iter().any(|cell| !cell.is_empty());
        let head = Json::list([plain(), rows(&table.rows[..usize::from(has_head)])]);
        let body = Json::list([plain(), Json::number(0_u8), none(), rows(&table.rows[1..])]);
        let caption = Json::list([Json::null(), none()]);
        let foot = Json::list([plain(), none()]);
        let columns = Json::list(table.columns.iter().map(column));
        Json::fields("Table", [plain(), caption, columns, head, Json::list([body]), foot])
    }

    fn words(&mut self, words: &[Inline]) -> Json {
        Json::list(self.inlines(words))
    }

    fn inlines(&mut self, words: &[Inline]) -> Vec<Json> {
        words.iter().flat_map(|word| self.inline(word)).collect()
    }

    fn inline(&mut self, word: &Inline) -> Vec<Json> {
        vec![match word {
            Inline::Text(words) if words.is_empty() => return Vec::new(),
            Inline::Text(words) if words == " " => Json::tag("Space"),
            Inline::Text(words) => text(words),
            Inline::Code(text) => {
                Json::fields("Code", [attributes("", None, None), Json::text(text)])
            }
            Inline::Styled(style, inside) => Json::node(name_of(*style), self.words(inside)),
            Inline::Link { address, title, text, .. } => {
                let target = Json::list([Json::text(address), Json::text(title)]);
                Json::fields("Link", [attributes("", None, None), self.words(text), target])
            }
            Inline::Formula { formula, place, .. } => {
                let lines = formula.lines();
                for line in lines.iter().filter(|line| line.width() > 1.2 * formula::LINE) {
                    let what = format!(
                        "the formula {} may be wider than Word's page; split it",
                        words::quoted(&line.tex)
                    );
                    self.warnings.add(place, what);
                }
                // With a space between them, pandoc gives each displayed line a paragraph.
                let spaced = |line| {
                    [math(line)].into_iter().chain(formula.display.then(|| Json::tag("Space")))
                };
                return lines.iter().flat_map(spaced).collect();
            }
            Inline::Reference { .. } => text(&plain(std::slice::from_ref(word))),
            Inline::Note { number: Some(number), .. } => self.note(*number),
            Inline::Note { label, .. } => text(&format!("[^{label}]")),
            Inline::Picture(picture) => self.picture(picture),
            Inline::Elsewhere { address, alt } => {
                let advice = "put it in the folder of the templates";
                self.warnings.say(format!(
                    "Word has only the description of the picture {}; {advice}",
                    words::quoted(address)
                ));
                text(alt)
            }
            Inline::Html(_) => return Vec::new(),
            Inline::SoftBreak => Json::tag("SoftBreak"),
            Inline::LineBreak => Json::tag("LineBreak"),
        }]
    }

    /// Word has no second mark for a note, and no note in a note. So a second mark is the number
    /// that Word gave the first, and an inner note follows the one that has its mark.
    fn note(&mut self, number: usize) -> Json {
        let raised = |mark: &str| Json::node("Superscript", Json::list([text(mark)]));
        if let Some(known) = self.marks.get(&number) {
            return raised(known);
        }
        if let Some(inner) = &mut self.inner_notes {
            inner.push(number);
            let mark = format!("{}.{}", self.notes, inner.len());
            return raised(self.marks.entry(number).or_insert(mark));
        }
        self.notes += 1;
        self.marks.insert(number, self.notes.to_string());
        self.inner_notes = Some(Vec::new());
        let mut blocks = self.blocks(&self.document.notes[number - 1]);
        let mut done = 0;
        while let Some(&inner) = self.inner_notes.as_ref().and_then(|inner| inner.get(done)) {
            blocks.push(Json::node("Para", Json::list([raised(&self.marks[&inner])])));
            blocks.extend(self.blocks(&self.document.notes[inner - 1]));
            done += 1;
        }
        self.inner_notes = None;
        Json::node("Note", Json::list(blocks))
    }

    fn picture(&mut self, picture: &Picture) -> Json {
        let fills_page = self.is_worksheet && matches!(picture.image, Image::Ours { .. });
        let share = if fills_page { Some(100) } else { picture.share() };
        let width =
            share.map(|share| format!("{:.4}in", f64::from(share) / 100.0 * PICTURE_ROOM / 72.0));
        let look = attributes("", None, width.as_deref().map(|width| ("width", width)));
        let file = Json::list([Json::text(&picture.file()), Json::text("")]);
        self.pictures.insert(picture.file());
        Json::fields("Image", [look, Json::list([text(&picture.alt)]), file])
    }
}

fn text(text: &str) -> Json {
    Json::node("Str", Json::text(text))
}

fn raw(node: &str, xml: &str) -> Json {
    Json::fields(node, [Json::text("openxml"), Json::text(xml)])
}

fn attributes(id: &str, class: Option<&str>, value: Option<(&str, &str)>) -> Json {
    let value = value.map(|(key, value)| Json::list([Json::text(key), Json::text(value)]));
    Json::list([Json::text(id), Json::list(class.map(Json::text)), Json::list(value)])
}

/// Paragraphs in one of Word's styles.
fn styled(style: &str, blocks: impl IntoIterator<Item = Json>) -> Json {
    Json::fields("Div", [attributes("", None, Some(("custom-style", style))), Json::list(blocks)])
}

/// pandoc colours the languages that it knows.
fn code(Code { language, text }: &Code) -> Json {
    let language = Some(language.as_str()).filter(|language| !language.is_empty());
    Json::fields("CodeBlock", [attributes("", language, None), Json::text(text)])
}

fn name_of(style: Style) -> &'static str {
    match style {
        Style::Emphasis => "Emph",
        Style::Strong => "Strong",
        Style::Struck => "Strikeout",
        Style::Underlined => "Underline",
        Style::Superscript => "Superscript",
        Style::Subscript => "Subscript",
    }
}

/// A new pandoc writes aligned rows in a way that LibreOffice cannot read. An array whose columns
/// all start at the left is safe, and lines up the signs too.
fn math(Formula { tex, display }: &Formula) -> Json {
    let columns = tex.split(r"\\").map(|row| row.matches('&').count() + 1).max().unwrap_or(1);
    let array = format!(r"\begin{{array}}{{{}}}", "l".repeat(columns));
    let tex = tex.replace(r"\begin{aligned}", &array).replace(r"\end{aligned}", r"\end{array}");
    Json::fields(
        "Math",
        [Json::tag(if *display { "DisplayMath" } else { "InlineMath" }), Json::text(&tex)],
    )
}
