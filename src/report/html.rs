//! Markdown to HTML, with formulas as MathML.

use std::collections::BTreeSet;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::gallery::anchor;
use crate::words;

/// A formula that cannot be typeset.
pub struct BadFormula {
    pub latex: String,
    cause: String,
}

impl std::fmt::Display for BadFormula {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the formula {} cannot be read: {}", words::quoted(&self.latex), self.cause)
    }
}

/// The Markdown that GitHub and pandoc agree on.
pub const DIALECT: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_MATH).union(Options::ENABLE_STRIKETHROUGH);

pub fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, DIALECT)
}

pub fn from_markdown(markdown: &str) -> Result<String, BadFormula> {
    let converter = LatexToMathML::new(MathCoreConfig::default()).expect("there are no macros");
    let formula = |latex: &str, display| match converter.convert_with_local_state(latex, display) {
        Ok(converted) => Ok(converted.mathml),
        Err(error) => Err(BadFormula { latex: latex.to_owned(), cause: error.to_string() }),
    };
    let (mut events, mut anchors) = (Vec::new(), BTreeSet::new());
    // From the end, so that the closing sheet keeps its anchor if an author has such a heading.
    let parsed: Vec<_> = parse(markdown).into_offset_iter().collect();
    for (event, source) in parsed.into_iter().rev() {
        let event = match event {
            Event::InlineMath(latex) => {
                with_its_stop(formula(&latex, MathDisplay::Inline)?, events.last_mut())
            }
            Event::DisplayMath(latex) => {
                Event::InlineHtml(formula(&latex, MathDisplay::Block)?.into())
            }
            Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                let id = Some(anchor(&markdown[source]))
                    .filter(|id| !id.is_empty() && anchors.insert(id.clone()));
                Event::Start(Tag::Heading { level, id: id.map(Into::into), classes, attrs })
            }
            other => other,
        };
        events.push(event);
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter().rev());
    Ok(html)
}

/// Takes the comma or full stop after a formula along, or a browser could break the line there.
fn with_its_stop<'a>(mathml: String, next: Option<&mut Event<'a>>) -> Event<'a> {
    Event::InlineHtml(match next {
        Some(Event::Text(text)) if text.starts_with(['.', ',', ':', ';', '?']) => {
            let unbroken = format!("<span class=\"unbroken\">{mathml}{}</span>", &text[..1]);
            *text = text[1..].to_owned().into();
            unbroken.into()
        }
        _ => mathml.into(),
    })
}
