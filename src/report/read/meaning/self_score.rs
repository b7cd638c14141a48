//! The self-score sheet in an author's own paper, with their answers from its front matter.

use std::collections::BTreeMap;

use super::Reader;
use crate::Result;
use crate::exhibit::escape_markdown;
use crate::report::document::{Block, BlockKind, Origin, Place, Voice};
use crate::report::input::typed::one_line;
use crate::report::read::Surroundings;
use crate::report::read::syntax::front_matter::{ANSWER_KEYS, Entry};

/// The author's answers by their keys, in Markdown: a paper file's, or else those in the front matter.
pub fn answers(in_paper_file: [&str; 6], head: &[Entry]) -> BTreeMap<&'static str, String> {
    let answer = |(key, given): (&'static str, &str)| {
        let text = match head.iter().find(|entry| entry.key == key) {
            Some(entry) if given.is_empty() => &entry.value,
            _ => given,
        };
        (key, paragraphs(text))
    };
    ANSWER_KEYS.into_iter().zip(in_paper_file).map(answer).collect()
}

/// Plain text as Markdown that shows it as typed, paragraph by paragraph.
fn paragraphs(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(|one| escape_markdown(&one_line(one))).collect();
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

impl Reader<'_> {
    pub(super) fn self_score(&mut self, line: usize) -> Result<Vec<Block>> {
        let Some(text) = self.inputs.self_score_sheet.take() else {
            self.warn(line, "a paper has one self-score sheet, so this line is left out");
            return Ok(Vec::new());
        };
        let lines = |name: &str, place: &Place| {
            let count = name.strip_prefix("lines/").and_then(|count| count.parse().ok());
            let count = count.ok_or_else(|| place.error("it can show no exhibit"))?;
            Ok(BlockKind::Lines(count).at(place.clone()))
        };
        let name = "self-score.md".to_owned();
        let origin = Origin { name, voice: Voice::Template, ..Origin::default() };
        Reader::new(origin, Surroundings::default(), self.inputs).template(&text, &lines)
    }
}
