//! An author's file before it has a place: which heading is its title, and how deep the others sit.

use super::inlines::{is_definition, plain};
use super::{Block, BlockKind, Inline, walk};

/// The author's Markdown or notebook, as it was read.
#[derive(Default)]
pub struct Manuscript {
    /// The heading that the front matter asks for.
    pub title: Option<Block>,
    pub author: String,
    /// What goes under the title.
    pub byline: Vec<Block>,
    pub body: Vec<Block>,
}

impl Manuscript {
    /// As a page of its own, and its title if it has one.
    pub fn into_page(mut self) -> (Option<String>, Vec<Block>) {
        let mut head = Vec::from_iter(self.title.take());
        let first = self.body.iter().position(|block| block.is_seen() && !only_defines(block));
        if let Some(first) = first
            && let Some(typed) = title_in(&self.body[first])
        {
            match head.first().and_then(title_in) {
                None => head.extend(self.body.drain(..=first)),
                Some(stated) if stated == typed => drop(self.body.remove(first)),
                Some(_) => {}
            }
        }
        lower(&mut self.body, 2);
        let title = head.last().and_then(title_in);
        (title, head.into_iter().chain(self.byline).chain(self.body).collect())
    }

    /// As a section, whose headings sit below the one that the paper gives it.
    pub fn into_section(mut self) -> Vec<Block> {
        lower(self.title.as_mut_slice(), 3);
        lower(&mut self.body, 3);
        self.title.into_iter().chain(self.byline).chain(self.body).collect()
    }
}

fn title_in(block: &Block) -> Option<String> {
    match &block.kind {
        BlockKind::Heading { level: 1, text, .. } => Some(plain(text)),
        BlockKind::Centred(blocks) => title_in(blocks.first()?),
        _ => None,
    }
}

/// A paragraph of macros may stand before the title.
fn only_defines(block: &Block) -> bool {
    let BlockKind::Paragraph(words) = &block.kind else { return false };
    words.iter().all(|word| is_definition(word) || matches!(word, Inline::SoftBreak))
}

/// Lowers headings so that none is above `top`, and those that follow one by as much.
fn lower(blocks: &mut [Block], top: u8) {
    let mut steps = 0;
    walk::each_block(blocks, &mut |block| {
        if let BlockKind::Heading { level, .. } = &mut block.kind {
            steps = top.saturating_sub(*level).max(steps);
            *level = (*level + steps).min(6);
        }
    });
}
