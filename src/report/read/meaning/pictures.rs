//! What `![caption](address)` and `<img>` bring in: a picture, or a CSV file as a table.

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;

use super::Reader;
use super::blocks::Wrap;
use super::captions::{self, CaptionOf};
use super::words::Inside;
use crate::Result;
use crate::report::document::inlines::{self, text};
use crate::report::document::picture::Picture;
use crate::report::document::{Block, BlockKind, Caption, Inline, Voice};
use crate::report::input::sources;
use crate::report::input::typed::one_line;
use crate::report::read::syntax::attributes::Attributes;
use crate::report::read::syntax::nodes::{Image, Kind, Node, Siblings, plain};
use crate::text::words;

fn is_on_the_web(address: &str) -> bool {
    let address = address.chars().take(8).collect::<String>().replace('\\', "/").to_lowercase();
    ["http://", "https://", "//"].iter().any(|start| address.starts_with(start))
}

fn is_csv(address: &str) -> bool {
    [".csv", ".tsv"].iter().any(|ending| address.to_lowercase().ends_with(ending))
}

/// A picture with its description. Its attributes are taken from the start of the text after it.
fn described(node: Node, next: &mut Siblings) -> (Image, Vec<Node>) {
    let (Kind::Image(mut image), mut description) = (node.kind, node.children) else {
        return Default::default();
    };
    // An editor that pastes a picture writes its file's name there.
    let name = plain(&description);
    if name.is_empty() || name.contains('.') && image.address.ends_with(&name) {
        description = vec![Node::of_text(one_line(&image.title), node.line)];
    }
    if let Some(after) = next.peek_mut().filter(|_| !image.is_html)
        && let Some(braced) = after.text().and_then(|text| text.trim_start().strip_prefix('{'))
        && let Some((attributes, rest)) = braced.split_once('}')
        && let Some(attributes) = Attributes::read(attributes)
    {
        image.attributes = attributes;
        *after = Node::of_text(rest, node.line);
    }
    (*image, description)
}

impl Reader<'_> {
    /// A figure on a line of its own parts the paragraph. One within a sentence leaves its number
    /// there, and follows the paragraph.
    pub(super) fn paragraph(
        &mut self,
        mut nodes: Vec<Node>,
        wrap: Wrap,
        next: &mut Siblings,
    ) -> Result<Vec<Block>> {
        if self.text.voice() == Voice::Author {
            self.keep_lines(&mut nodes);
        }
        let mut blocks = Vec::new();
        let mut words = Vec::<Node>::new();
        let mut waiting = Vec::new();
        let mut nodes = nodes.into_iter().peekable();
        while let Some(node) = nodes.next() {
            let is_figure_caption = |node: &Node| captions::is_caption(node, CaptionOf::Figure);
            let has_caption = nodes.peek().is_none() && next.peek().is_some_and(is_figure_caption);
            if !self.is_numbered(&node, has_caption) {
                words.push(node);
                continue;
            }
            let line = node.line;
            let (image, description) = described(node, &mut nodes);
            let starts_line =
                words.iter().rev().take_while(|node| !node.is_break()).all(Node::is_space);
            let gap = nodes.next_if(|node| node.is_space() && !node.is_break());
            let ends_line = nodes
                .peek()
                .is_none_or(|node| node.is_break() || matches!(node.kind, Kind::Image(_)));

            let alt = plain(&description);
            let mut caption = match next
                .next_if(|next| nodes.peek().is_none() && is_figure_caption(next))
            {
                Some(under) => self.caption(under)?,
                None => Caption { text: self.words_on_a_line(description)?, ..Caption::default() },
            };
            caption.label = image.attributes.label.clone().or(caption.label);
            if starts_line && ends_line {
                blocks.extend(self.trimmed_paragraph(std::mem::take(&mut words), wrap)?);
                blocks.append(&mut waiting);
                blocks.extend(self.exhibit(&image, &alt, caption, line)?);
            } else {
                words.push(self.mention(&image, &mut caption, line));
                words.extend(gap);
                waiting.extend(self.exhibit(&image, &alt, caption, line)?);
            }
        }
        blocks.extend(self.trimmed_paragraph(words, wrap)?.into_iter().chain(waiting));
        Ok(blocks)
    }

    fn is_numbered(&self, node: &Node, has_caption: bool) -> bool {
        let Kind::Image(image) = &node.kind else { return false };
        let is_wanted = match self.text.voice() {
            Voice::Author => !image.is_html || has_caption || image.attributes.label.is_some(),
            Voice::Template => false,
            Voice::Program => true,
        };
        is_wanted && !is_on_the_web(&image.address)
    }

    /// A reference to a figure, which is given a label if it has none.
    fn mention(&mut self, image: &Image, caption: &mut Caption, line: usize) -> Node {
        let prefix = if is_csv(&image.address) { "tbl" } else { "fig" };
        self.inputs.mentions += 1;
        let label =
            caption.label.get_or_insert(format!("{prefix}-mentioned-{}", self.inputs.mentions));
        let reference = Inline::Reference {
            label: label.clone(),
            typed: format!("[@{label}]"),
            target: None,
            place: self.text.at(line),
        };
        Node::new(Kind::Inline(reference), line)
    }

    fn exhibit(
        &mut self,
        image: &Image,
        alt: &str,
        caption: Caption,
        line: usize,
    ) -> Result<Vec<Block>> {
        if is_csv(&image.address) {
            return self.csv(&image.address, caption, line);
        }
        let picture = self.fetch(image, alt, line)?;
        Ok(vec![BlockKind::Figure { picture, caption }.at(self.text.at(line))])
    }

    fn trimmed_paragraph(&mut self, mut nodes: Vec<Node>, wrap: Wrap) -> Result<Option<Block>> {
        nodes.truncate(nodes.iter().rposition(|node| !node.is_space()).map_or(0, |last| last + 1));
        nodes.drain(..nodes.iter().take_while(|node| node.is_space()).count());
        let Some(line) = nodes.first().map(|first| first.line) else { return Ok(None) };
        let words = inlines::trimmed(self.words(nodes, Inside::default())?);
        Ok((!words.is_empty()).then(|| wrap(words).at(self.text.at(line))))
    }

    /// A picture with no number, as in a cell, a heading or a link. One on the web becomes a link.
    pub(super) fn small_picture(
        &mut self,
        node: Node,
        next: &mut Siblings,
        inside: Inside,
    ) -> Result<Vec<Inline>> {
        let line = node.line;
        let (image, description) = described(node, next);
        let alt =
            image.attributes.value("fig-alt").map_or_else(|| plain(&description), str::to_owned);
        let is_held = image.address.starts_with("data:");
        if self.is_template() && !is_held && !self.path(&image.address, line)?.is_file() {
            return Ok(vec![Inline::Elsewhere { address: image.address, alt }]);
        }
        if !is_on_the_web(&image.address) {
            return Ok(vec![Inline::Picture(self.fetch(&image, &alt, line)?)]);
        }
        let advice = "save it beside the paper, and name that file";
        self.warn(line, format!("a page fetches nothing, so this picture is a link; {advice}"));
        let mut label = self.words_on_a_line(description)?;
        if label.is_empty() {
            label.push(text(one_line(if alt.is_empty() { &image.address } else { &alt })));
        }
        Ok(self.link(image.address, String::new(), label, line, inside))
    }

    /// The picture in a file, in a cell's attachment, or in the address itself.
    fn fetch(&mut self, image: &Image, alt: &str, line: usize) -> Result<Picture> {
        let address = &image.address;
        let mut name = format!("the picture {}", words::quoted(address));
        let bytes = if let Some(name) = address.strip_prefix("attachment:") {
            let names = [name.into(), percent_decode_str(name).decode_utf8_lossy()];
            let code = names.iter().find_map(|name| self.surroundings.attachments.get(&**name));
            let missing = format!("the cell has no attachment {}", words::quoted(name));
            from_base64(code.ok_or_else(|| self.error(line, missing))?)
        } else if let Some(bytes) = held_in(address) {
            name = "the picture".into();
            bytes
        } else {
            let bytes = self.inputs.sources.bytes(&self.path(address, line)?, sources::PICTURE);
            bytes.map_err(|cause| self.error(line, cause))?
        };
        let width = image.attributes.value("width").map(hundredths);
        if width == Some(None) {
            self.warn(line, "the width is not understood; write it as width=50%");
        }
        let alt = one_line(image.attributes.value("fig-alt").unwrap_or(alt).trim());

        self.inputs.pictures_size += bytes.len();
        if bytes.len() > sources::PICTURE << 20
            || self.inputs.pictures_size > sources::PICTURES << 20
        {
            let limits =
                format!("{} MiB each and {} MiB in all", sources::PICTURE, sources::PICTURES);
            return Err(self.error(line, format!("{name} is over the limit of {limits}")));
        }
        Picture::own(&bytes, alt, width.flatten())
            .map_err(|cause| self.error(line, format!("{name} {cause}")))
    }

    /// As typed if there is such a file, and otherwise as an editor or Windows would have meant it.
    pub(super) fn path(&self, address: &str, line: usize) -> Result<PathBuf> {
        let folder = &self.surroundings.folder;
        let meant = percent_decode_str(address.trim_start_matches("file://")).decode_utf8_lossy();
        let typed = folder.join(address);
        let path = if typed.exists() { typed } else { folder.join(meant.replace('\\', "/")) };
        self.surroundings.root.check(&path).map_err(|cause| self.error(line, cause))?;
        Ok(path)
    }
}

/// The bytes of a `data:` address.
fn held_in(address: &str) -> Option<Vec<u8>> {
    let (kind, text) = address.strip_prefix("data:")?.split_once(',')?;
    Some(if kind.ends_with(";base64") {
        from_base64(text)
    } else {
        percent_decode_str(text).collect()
    })
}

/// Nothing if it is damaged, which is then refused as no picture.
fn from_base64(code: &str) -> Vec<u8> {
    BASE64_STANDARD.decode(code.split_whitespace().collect::<String>()).unwrap_or_default()
}

/// A width as a share of the text's, which is about 640 pixels.
fn hundredths(width: &str) -> Option<u8> {
    let number = width.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let units =
        [("%", 100.0), ("", 640.0), ("px", 640.0), ("in", 6.6), ("cm", 17.0), ("mm", 170.0)];
    let typed = width[number.len()..].trim_matches([' ', '/', ',']);
    let (_, whole) = units.into_iter().find(|&(unit, _)| unit == typed)?;
    Some((number.parse::<f64>().ok()? * 100.0 / whole).round().clamp(1.0, 100.0) as u8)
}
