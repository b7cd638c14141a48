//! The self-score sheet in an author's own paper, with their answers from its front matter.

use super::front_matter::Entry;
use super::{Reader, Surroundings};
use crate::Result;
use crate::report::document::{Block, BlockKind, Origin, Place, Voice};

/// The line that places it.
pub const SELF_SCORE: &str = "{{< self-score >}}";

/// Gives the sheet as its template writes it, for this front matter and this author.
pub type Sheet<'a> = &'a dyn Fn(&[Entry], &str) -> Result<String>;

impl Reader<'_> {
    pub(super) fn self_score(&mut self, line: usize) -> Result<Vec<Block>> {
        let Some(text) = self.inputs.sheet.take() else {
            self.warn(line, "a paper has one self-score sheet, so this line is left out");
            return Ok(Vec::new());
        };
        let lines = |name: &str, place: &Place| {
            let count = name.strip_prefix("lines/").and_then(|count| count.parse().ok());
            Ok(BlockKind::Lines(count.ok_or_else(|| place.error("it can show no exhibit"))?)
                .at(place.clone()))
        };
        let name = "self-score.md".to_owned();
        let origin = Origin { name, voice: Voice::Template, ..Origin::default() };
        Reader::new(origin, Surroundings::default(), self.inputs).template(&text, &lines)
    }
}
