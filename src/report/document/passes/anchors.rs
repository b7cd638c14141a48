//! The pass that gives each heading an anchor, to which links can lead.

use std::collections::BTreeMap;

use crate::report::document::inlines::{anchor, plain};
use crate::report::document::{BlockKind, Document};

/// Of headings with the same words the last gets the anchor, so that the closing sheet keeps its own.
pub fn give(document: &mut Document) {
    let mut to_come = BTreeMap::<String, usize>::new();
    document.each_block(|block| {
        if let BlockKind::Heading { text, anchor: own, .. } = &mut block.kind {
            let name = own.insert(anchor(&plain(text)));
            *to_come.entry(name.clone()).or_default() += 1;
        }
    });
    document.each_block(|block| {
        if let BlockKind::Heading { anchor, .. } = &mut block.kind {
            anchor.take_if(|name| {
                let left = to_come.entry(name.clone()).or_default();
                *left -= 1;
                *left > 0 || name.is_empty()
            });
        }
    });
}
