//! What a cell showed. Our own outputs carry their parts, and any other is read from its HTML.

use super::{Reader, tables};
use crate::Result;
use crate::report::document::inlines::trimmed;
use crate::report::document::{Alignment, Block, BlockKind, Caption, Code, Inline, Place, Table};
use crate::report::input::nbformat::{Column, Ours, Output, Part};
use crate::report::input::typed::{clean, one_line};
use crate::report::read::syntax::attributes::Attributes;
use crate::report::read::syntax::html;
use crate::report::read::syntax::nodes::{Builder, Image, Kind, Node, plain};
use crate::text::words;

/// In pixels, as a notebook shows a picture of ours.
const OUR_WIDTH: &str = "520";
const BITMAPS: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];

impl Reader<'_> {
    /// Its richest form that holds anything but scripts. Markdown is read as the cell's `prose` is.
    pub(super) fn output(&mut self, output: &Output, prose: &Place) -> Result<Vec<Block>> {
        if let Some(Ours::Parts { parts }) = &output.data.ours {
            let parts = parts.iter().map(|part| self.part(part, output));
            return Ok(parts.collect::<Result<Vec<_>>>()?.concat());
        }
        let html = output.form("text/html").unwrap_or_default();
        let mut blocks = self.html(html)?;
        if !blocks.iter().any(Block::is_seen) {
            blocks = self.simpler_form(output, prose)?;
        }
        let has_figure = blocks.iter().any(|block| matches!(block.kind, BlockKind::Figure { .. }));
        let is_lost = blocks.is_empty()
            && output.form("text/plain").is_none()
            && !output.data.forms.is_empty();
        if is_lost || html.contains("<script") && !has_figure {
            self.warn(0, "its output needs a script, which a paper does not run");
        }
        Ok(blocks)
    }

    fn simpler_form(&mut self, output: &Output, prose: &Place) -> Result<Vec<Block>> {
        let printed = (output.name == "stdout").then_some(output.text.0.as_str());
        if let Some(code) = BITMAPS.into_iter().find_map(|media| output.form(media)) {
            self.figure(format!("data:;base64,{code}"), Attributes::default(), "")
        } else if let Some(svg) = output.form("image/svg+xml") {
            self.figure(html::address_of_svg(svg), Attributes::default(), "")
        } else if let Some(markdown) = output.form("text/markdown").or(output.form("text/latex")) {
            let program = std::mem::replace(&mut self.text, prose.clone());
            let blocks = self.markdown(markdown);
            self.text = program;
            blocks
        } else if output.output_type == "error" {
            self.prose(&without_colours(&format!("Error: {}", output.evalue)))
        } else {
            self.preformatted(output.form("text/plain").or(printed).unwrap_or_default())
        }
    }

    fn part(&mut self, part: &Part, output: &Output) -> Result<Vec<Block>> {
        match part {
            Part::Prose { text } => self.prose(text),
            Part::Value { text } => self.preformatted(text),
            Part::Table { caption, columns } => self.columns(caption, columns),
            Part::Picture { alt, caption, png } => {
                let code = png.as_deref().or(output.form("image/png")).unwrap_or_default();
                let values = [("width".into(), OUR_WIDTH.into()), ("fig-alt".into(), alt.clone())];
                let attributes = Attributes { values: values.into(), ..Attributes::default() };
                let caption = if caption.is_empty() { alt } else { caption };
                self.figure(format!("data:;base64,{code}"), attributes, caption)
            }
        }
    }

    /// Plain text, of which each line is a paragraph.
    fn prose(&mut self, typed: &str) -> Result<Vec<Block>> {
        self.count_text(typed.len(), 0)?;
        let lines = typed.lines().map(tables::cell).filter(|words| !words.is_empty());
        Ok(lines.map(|words| BlockKind::Paragraph(words).at(self.text.clone())).collect())
    }

    pub fn preformatted(&mut self, typed: &str) -> Result<Vec<Block>> {
        self.count_text(typed.len(), 0)?;
        let text = clean(&without_colours(typed)).trim_end_matches('\n').to_owned();
        if text.trim().is_empty() {
            return Ok(Vec::new());
        }
        Ok(vec![BlockKind::Code(Code { text, ..Code::default() }).at(self.text.clone())])
    }

    fn figure(
        &mut self,
        address: String,
        attributes: Attributes,
        caption: &str,
    ) -> Result<Vec<Block>> {
        let image = Kind::Image(Box::new(Image { address, attributes, ..Image::default() }));
        let children = vec![Node::of_text(one_line(caption), 0)];
        self.blocks(vec![Node { kind: image, children, line: 0 }], BlockKind::Paragraph)
    }

    fn columns(&mut self, caption: &str, columns: &[Column]) -> Result<Vec<Block>> {
        let height = columns.iter().map(|column| column.cells.len()).max().unwrap_or(0);
        self.check_cells((height + 1) * columns.len(), 0)?;
        let texts = columns.iter().flat_map(|column| column.cells.iter().chain([&column.heading]));
        self.count_text(texts.map(String::len).sum::<usize>() + caption.len(), 0)?;
        let head = columns.iter().map(|column| tables::cell(&column.heading)).collect();
        let row = |index: usize| {
            let cell = |column: &Column| {
                column.cells.get(index).map_or(Vec::new(), |cell| tables::cell(cell))
            };
            columns.iter().map(cell).collect()
        };
        let alignment =
            |column: &Column| if column.numeric { Alignment::Right } else { Alignment::Left };
        let table = Table {
            caption: Some(Caption { text: tables::cell(caption), ..Caption::default() }),
            columns: columns.iter().map(alignment).collect(),
            rows: [head].into_iter().chain((0..height).map(row)).collect(),
            key: None,
        };
        Ok(vec![BlockKind::Table(table).at(self.text.clone())])
    }

    fn html(&mut self, html: &str) -> Result<Vec<Block>> {
        let mut tree = Builder::new(&self.text, &mut self.inputs.warnings);
        html::build(html, &mut tree, 0)?;
        let nodes = tree.finish();
        self.count_text(plain(&nodes).split_whitespace().map(str::len).sum(), 0)?;
        let nodes = self.with_pictures_held(with_captions(nodes));
        let blocks = self.blocks(nodes, BlockKind::Paragraph)?;
        Ok(blocks.into_iter().flat_map(line_by_line).collect())
    }

    /// An output's address is never followed. A picture stands alone, captioned by its description.
    fn with_pictures_held(&mut self, mut nodes: Vec<Node>) -> Vec<Node> {
        nodes.retain_mut(|node| {
            node.children = self.with_pictures_held(std::mem::take(&mut node.children));
            let Kind::Image(image) = &node.kind else { return true };
            if !image.address.starts_with("data:") {
                let address = words::quoted(&image.address);
                self.warn(0, format!("its picture {address} is not saved in the notebook"));
                return false;
            }
            if node.children.is_empty() {
                node.children
                    .push(Node::of_text(image.attributes.value("fig-alt").unwrap_or_default(), 0));
            }
            let alone = std::mem::replace(node, Node::new(Kind::Paragraph, 0));
            node.children.push(alone);
            true
        });
        nodes
    }
}

/// Older notebooks of ours have a table's caption in the paragraph that touches it, and a picture's
/// in the paragraph under it.
fn with_captions(nodes: Vec<Node>) -> Vec<Node> {
    let is_image = |node: &Node| matches!(node.kind, Kind::Image(_));
    let is_words =
        |node: &Node| matches!(node.kind, Kind::Paragraph) && !node.children.iter().any(is_image);
    let lacks_caption = |node: &Node| {
        matches!(node.kind, Kind::Table(_))
            && !node.children.iter().any(|node| matches!(node.kind, Kind::Caption))
    };
    let mut done = Vec::<Node>::new();
    let mut nodes = nodes.into_iter().peekable();
    while let Some(node) = nodes.next() {
        if !is_words(&node) {
            done.push(node);
        } else if let Some(table) = nodes.peek_mut().filter(|next| lacks_caption(next)) {
            table.children.push(Node { kind: Kind::Caption, ..node });
        } else if let [.., above, gap] = &mut done[..]
            && matches!(above.kind, Kind::Paragraph)
            && gap.text() == Some("\n")
            && let [picture] = &mut above.children[..]
            && is_image(picture)
            && picture.children.is_empty()
        {
            picture.children = node.children;
        } else {
            done.push(node);
        }
    }
    done
}

/// A program breaks its prose into lines where a paper has paragraphs.
fn line_by_line(block: Block) -> Vec<Block> {
    let BlockKind::Paragraph(words) = &block.kind else { return vec![block] };
    let lines = words.split(|word| matches!(word, Inline::LineBreak));
    let lines = lines.map(|line| trimmed(line.to_vec()));
    lines.map(|line| BlockKind::Paragraph(line).at(block.place.clone())).collect()
}

/// A terminal's text without the codes that colour it.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once(char::is_alphabetic).unwrap_or_default().1);
    first.into_iter().chain(rest).collect()
}
