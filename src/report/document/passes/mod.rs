//! What turns blocks, as they were read, into a document. Each pass has one job.

mod anchors;
mod formulas;
mod notes;
mod numbers;

use self::formulas::Unreadable;
use super::{Block, BlockKind, Document, Inline, Place, Warnings};

impl Document {
    /// Runs the passes. An author's formulas must always be fit for a browser, and a template's
    /// only if the page is `for_the_web`.
    pub fn new(
        mut blocks: Vec<Block>,
        for_the_web: bool,
        warnings: &mut Warnings,
    ) -> Result<Self, Box<Unreadable>> {
        let equations = formulas::settle(&mut blocks, for_the_web, warnings)?;
        let notes = notes::gather(&mut blocks, warnings);
        let mut document = Self { blocks, notes };
        let targets = numbers::number(&mut document, equations, warnings);
        numbers::refer(&mut document, &targets, warnings);
        anchors::give(&mut document);
        Ok(document)
    }

    /// Several documents in one. Each keeps its own numbers for tables and figures.
    pub fn of_worksheets(sheets: Vec<Self>) -> Self {
        let mut whole = Self { blocks: Vec::new(), notes: Vec::new() };
        for mut sheet in sheets {
            sheet.each_inline(|word| {
                if let Inline::Note { number: Some(number), .. } = word {
                    *number += whole.notes.len();
                }
            });
            whole.notes.append(&mut sheet.notes);
            whole.blocks.push(BlockKind::Worksheet(sheet.blocks).at(Place::default()));
        }
        anchors::give(&mut whole);
        whole
    }
}
