//! What front matter puts at the top of a paper: the title, and the lines under it.

use super::Reader;
use crate::Result;
use crate::report::document::inlines::text;
use crate::report::document::{Block, BlockKind, Manuscript};
use crate::report::input::typed::one_line;
use crate::report::read::syntax::front_matter::{ANSWER_KEYS, Entry, KEYS, is_used};
use crate::text::words;

/// What the request adds to an author's file.
#[derive(Clone, Copy, Default)]
pub struct Additions<'a> {
    /// Replaces any author that the file names.
    pub author: &'a str,
    pub self_score_sheet: Option<FillSheet<'a>>,
}

/// Gives the self-score sheet as its template writes it, for this front matter and this author.
type FillSheet<'a> = &'a dyn Fn(&[Entry], &str) -> Result<String>;

impl Reader<'_> {
    /// A manuscript with no body yet. The `additions` go before the front matter.
    pub fn head(&mut self, head: &[Entry], additions: Additions) -> Result<Manuscript> {
        for entry in head.iter().filter(|entry| !is_used(&entry.key)) {
            let key = words::quoted(&entry.key);
            let keys = words::listing(KEYS, "and");
            self.warn(entry.line, format!("{key} is not used; the keys are {keys}"));
        }
        if let Some(entry) =
            head.iter().find(|entry| entry.key == "self_score" && !entry.value.is_empty())
        {
            let keys = words::listing(ANSWER_KEYS, "and");
            self.warn(
                entry.line,
                format!("{} is not used; the answers are {keys}", words::quoted(&entry.value)),
            );
        }
        let find =
            |key: &str| head.iter().find(|entry| entry.key == key && !entry.value.is_empty());
        let mut block = |key, kind: fn(_) -> BlockKind| -> Result<Option<Block>> {
            let Some(entry) = find(key) else { return Ok(None) };
            Ok(Some(kind(self.phrase(&entry.value, entry.line)?).at(self.text.at(entry.line))))
        };
        let title = block("title", |text| BlockKind::Heading { level: 1, text, anchor: None })?;
        let subtitle = block("subtitle", BlockKind::Paragraph)?;
        let summary = block("abstract", BlockKind::Paragraph)?.map(|summary| {
            let place = summary.place.clone();
            BlockKind::Quote(vec![summary]).at(place)
        });

        let stated = find("author").map_or("", |entry| &entry.value);
        let author = one_line(if additions.author.is_empty() { stated } else { additions.author });
        self.inputs.self_score_sheet =
            additions.self_score_sheet.map(|sheet| sheet(head, &author)).transpose()?;
        let by = (!author.is_empty()).then(|| format!("By {author}"));
        let by: Vec<String> =
            by.into_iter().chain(find("date").map(|date| one_line(&date.value))).collect();
        let by = BlockKind::Paragraph(vec![text(by.join(" · "))]).at(self.text.clone());
        let byline = [subtitle, Some(by), summary].into_iter().flatten().collect();
        Ok(Manuscript { title, author, byline, body: Vec::new() })
    }
}
