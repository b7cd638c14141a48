//! The paragraphs that are captions: Quarto's `: Words`, pandoc's `Table: Words`, and
//! `**Figure 2.** Words` as in our own Markdown.

use super::Reader;
use crate::Result;
use crate::report::document::{Block, BlockKind, Caption, Inline, Style, Table, inlines};
use crate::report::read::syntax::attributes::Attributes;
use crate::report::read::syntax::nodes::{Kind, Node, plain};

#[derive(Clone, Copy, PartialEq)]
pub enum CaptionOf {
    Table,
    Figure,
}

/// What a paragraph is the caption of, and the number that it states.
fn kind_of_caption(node: &Node) -> Option<(CaptionOf, Option<usize>)> {
    let first = node.children.first().filter(|_| matches!(node.kind, Kind::Paragraph))?;
    if let Some(text) = first.text() {
        let is_caption = text.starts_with(": ") || text.starts_with("Table:");
        return is_caption.then_some((CaptionOf::Table, None));
    }
    let label =
        matches!(first.kind, Kind::Styled(Style::Strong)).then(|| plain(&first.children))?;
    let (name, number) = label.strip_suffix(['.', ':'])?.split_once([' ', '\u{a0}'])?;
    let kind = match name {
        "Table" => CaptionOf::Table,
        "Figure" => CaptionOf::Figure,
        _ => return None,
    };
    Some((kind, Some(number.parse().ok()?)))
}

pub fn is_caption(node: &Node, wanted: CaptionOf) -> bool {
    kind_of_caption(node).is_some_and(|(kind, _)| kind == wanted)
}

/// A caption with a number, between two tables, is for the second.
pub fn follows_table(node: &Node) -> bool {
    kind_of_caption(node) == Some((CaptionOf::Table, None))
}

impl Reader<'_> {
    /// Without the words that say that it is one, and with the label that ends it.
    pub(super) fn caption(&mut self, node: Node) -> Result<Caption> {
        let kind = kind_of_caption(&node);
        let mut nodes = node.children;
        let mut caption = Caption::default();
        match kind {
            Some((_, Some(number))) => {
                caption.typed_number = Some(number);
                nodes.remove(0);
            }
            Some((_, None)) => {
                let (_, rest) = nodes[0].text().and_then(|text| text.split_once(':')).unzip();
                nodes[0] = Node::of_text(rest.unwrap_or_default(), node.line);
            }
            None => {}
        }
        if let Some(Kind::Text(last)) = nodes.last_mut().map(|last| &mut last.kind)
            && let Some((text, braced)) =
                last.strip_suffix('}').and_then(|text| text.rsplit_once('{'))
            && let Some(attributes) = Attributes::read(braced).filter(|_| braced.starts_with('#'))
        {
            caption.label = attributes.label;
            last.truncate(text.len());
        }
        caption.text = self.words_on_a_line(nodes)?;
        Ok(caption)
    }

    /// A `<figure>`, or a block between colons with the label of a figure or a table. Its last
    /// picture or table takes the caption.
    pub(super) fn captioned(
        &mut self,
        mut nodes: Vec<Node>,
        label: Option<String>,
    ) -> Result<Vec<Block>> {
        let is_words = |node: &Node| {
            matches!(node.kind, Kind::Paragraph)
                && !node.children.iter().any(|node| matches!(node.kind, Kind::Image(_)))
        };
        let stated = nodes.iter().position(|node| matches!(node.kind, Kind::Caption));
        let last = nodes.len().checked_sub(1).filter(|&last| last > 0 && is_words(&nodes[last]));
        let text = match stated.or(last) {
            Some(index) => self.caption(nodes.remove(index))?.text,
            None => Vec::new(),
        };
        let mut blocks = self.blocks(nodes, BlockKind::Paragraph)?;
        let Some(caption) = blocks.iter_mut().rev().find_map(caption_of) else {
            blocks.push(BlockKind::Paragraph(text).at(self.text.clone()));
            return Ok(blocks);
        };
        if !text.is_empty() {
            caption.text = text;
        }
        caption.label = label.or(caption.label.take());
        Ok(blocks)
    }
}

/// A picture with no number that ends a paragraph becomes a figure, to have a caption.
fn caption_of(block: &mut Block) -> Option<&mut Caption> {
    if let BlockKind::Paragraph(text) = &mut block.kind
        && let Some(Inline::Picture(picture)) =
            text.pop_if(|last| matches!(last, Inline::Picture(_)))
    {
        let place = block.place.clone();
        let before = BlockKind::Paragraph(inlines::trimmed(std::mem::take(text))).at(place.clone());
        let figure = BlockKind::Figure { picture, caption: Caption::default() };
        block.kind = if before.is_seen() {
            BlockKind::Centred(vec![before, figure.at(place)])
        } else {
            figure
        };
    }
    match &mut block.kind {
        BlockKind::Figure { caption, .. }
        | BlockKind::Table(Table { caption: Some(caption), .. }) => Some(caption),
        BlockKind::Centred(blocks) => blocks.iter_mut().rev().find_map(caption_of),
        _ => None,
    }
}
