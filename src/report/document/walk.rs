//! Visits the nodes of a tree in the order in which they are read.

use super::{Block, BlockKind, Document, Inline};

/// Each block, before those inside it.
pub fn each_block(blocks: &mut [Block], visit: &mut impl FnMut(&mut Block)) {
    for block in blocks {
        visit(block);
        for inside in blocks_in(block) {
            each_block(inside, visit);
        }
    }
}

/// Each inline, before those inside it.
pub fn each_inline(blocks: &mut [Block], visit: &mut impl FnMut(&mut Inline)) {
    each_block(blocks, &mut |block| {
        for words in words_in(block) {
            each_word(words, visit);
        }
    });
}

impl Document {
    pub fn each_block(&mut self, mut visit: impl FnMut(&mut Block)) {
        for blocks in std::iter::once(&mut self.blocks).chain(&mut self.notes) {
            each_block(blocks, &mut visit);
        }
    }

    pub fn each_inline(&mut self, mut visit: impl FnMut(&mut Inline)) {
        for blocks in std::iter::once(&mut self.blocks).chain(&mut self.notes) {
            each_inline(blocks, &mut visit);
        }
    }
}

fn each_word(words: &mut [Inline], visit: &mut impl FnMut(&mut Inline)) {
    for word in words {
        visit(word);
        if let Inline::Styled(_, inside) | Inline::Link { text: inside, .. } = word {
            each_word(inside, visit);
        }
    }
}

fn blocks_in(block: &mut Block) -> Vec<&mut Vec<Block>> {
    match &mut block.kind {
        BlockKind::List(items) => items.iter_mut().map(|item| &mut item.blocks).collect(),
        BlockKind::Quote(blocks)
        | BlockKind::Centred(blocks)
        | BlockKind::Section(blocks)
        | BlockKind::Worksheet(blocks)
        | BlockKind::Note { body: blocks, .. }
        | BlockKind::Cell { outputs: blocks, .. } => vec![blocks],
        BlockKind::Statement(statement) => vec![&mut statement.body],
        BlockKind::Callout(callout) => vec![&mut callout.body],
        _ => Vec::new(),
    }
}

/// The block's own words, and not those of the blocks inside it.
fn words_in(block: &mut Block) -> Vec<&mut Vec<Inline>> {
    match &mut block.kind {
        BlockKind::Heading { text, .. } | BlockKind::Paragraph(text) | BlockKind::Plain(text) => {
            vec![text]
        }
        BlockKind::Table(table) => {
            let caption = table.caption.iter_mut().map(|caption| &mut caption.text);
            caption.chain(table.rows.iter_mut().flatten()).collect()
        }
        BlockKind::Figure { caption, .. } => vec![&mut caption.text],
        BlockKind::Statement(statement) => vec![&mut statement.caption.text],
        BlockKind::Callout(callout) => vec![&mut callout.title],
        _ => Vec::new(),
    }
}
