//! The pass that takes the footnotes out of the text, and numbers them in the order of their marks.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::report::document::{Block, BlockKind, Inline, Origin, Place, Warnings, walk};

struct Note {
    body: Vec<Block>,
    place: Place,
    number: Option<usize>,
}

/// A mark may be in another cell or section than its note, and two of those may each have a note 1.
#[derive(Default)]
struct Notes {
    /// The order of the texts on the page.
    texts: BTreeMap<*const Origin, usize>,
    written: Vec<Note>,
    /// By label and text. A second note under both can never be referred to.
    index: BTreeMap<(String, usize), usize>,
    numbered: Vec<Vec<Block>>,
}

pub fn gather(blocks: &mut [Block], warnings: &mut Warnings) -> Vec<Vec<Block>> {
    let mut notes = Notes::default();
    notes.take_from(blocks);
    notes.mark(blocks, warnings);
    // A note may have marks of its own, which add to the list.
    let mut done = Vec::new();
    while let Some(body) = notes.numbered.get_mut(done.len()) {
        let mut body = std::mem::take(body);
        notes.mark(&mut body, warnings);
        done.push(body);
    }
    for note in notes.written.iter().filter(|note| note.number.is_none()) {
        warnings.add(&note.place, "nothing refers to this footnote, so it is left out");
    }
    done
}

impl Notes {
    fn text_of(&mut self, place: &Place) -> usize {
        let next = self.texts.len();
        *self.texts.entry(Arc::as_ptr(&place.origin)).or_insert(next)
    }

    fn take_from(&mut self, blocks: &mut [Block]) {
        walk::each_block(blocks, &mut |block| {
            let text = self.text_of(&block.place);
            if let BlockKind::Note { label, body } = &mut block.kind {
                let mut body = std::mem::take(body);
                self.take_from(&mut body);
                self.index.entry((label.to_lowercase(), text)).or_insert(self.written.len());
                self.written.push(Note { body, place: block.place.clone(), number: None });
            }
        });
    }

    fn mark(&mut self, blocks: &mut [Block], warnings: &mut Warnings) {
        walk::each_inline(blocks, &mut |word| {
            let Inline::Note { label, number, place } = word else { return };
            *number = self.number(&label.to_lowercase(), place);
            if number.is_none() {
                let advice = format!("add a paragraph that starts \"[^{label}]:\"");
                warnings.add(place, format!("[^{label}] refers to nothing; {advice}"));
            }
        });
    }

    /// Of the note in the mark's own text, or else in the next that has one, or else in the last.
    fn number(&mut self, label: &str, place: &Place) -> Option<usize> {
        let text = self.text_of(place);
        let among = |from, to| self.index.range((label.to_owned(), from)..(label.to_owned(), to));
        let (_, &found) = among(text, usize::MAX).next().or(among(0, text).next_back())?;
        let note = &mut self.written[found];
        Some(*note.number.get_or_insert_with(|| {
            self.numbered.push(std::mem::take(&mut note.body));
            self.numbered.len()
        }))
    }
}
