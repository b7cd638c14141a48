//! The author's text, made safe to put among ours.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag, TagEnd};

use super::html;
use crate::exhibit::escape_markdown;
use crate::{Error, Result};

/// A name or a title, without line breaks or control characters.
pub fn line(text: &str) -> String {
    text.split(char::is_control).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Plain text as Markdown that shows it as typed, paragraph by paragraph.
pub fn paragraphs(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(|one| escape_markdown(&line(one))).collect();
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// The author's Markdown, written out afresh so that nothing in it is live or spills over.
///
/// Raw HTML becomes text. A picture becomes a link, since a page fetches nothing. A link that
/// could run code becomes its text. Headings sit below the section's own.
pub fn markdown(source: &str) -> Result<String> {
    let mut text = String::new();
    // The writer closes a code block only if its last line has ended.
    let source = &format!("{source}\n");
    let events = harmless(html::parse(source));
    let written = pulldown_cmark_to_cmark::cmark(events.iter(), &mut text, html::DIALECT);
    // The writer refuses what it cannot write faithfully. That is shown as typed, and not lost.
    let text = if written.is_ok() { text } else { paragraphs(source) };
    let text =
        text.replace(|letter: char| letter.is_control() && !letter.is_whitespace(), "\u{fffd}");
    html::from_markdown(&text).map_err(|formula| Error::Input(formula.to_string()))?;
    Ok(text.trim_matches('\n').to_owned())
}

fn harmless<'a>(events: impl Iterator<Item = Event<'a>>) -> Vec<Event<'a>> {
    let (mut kept, mut links, mut html) = (Vec::new(), Vec::new(), String::new());
    let as_text =
        |html: &str| Event::Text(html.split_whitespace().collect::<Vec<_>>().join(" ").into());
    for event in events {
        match event {
            Event::InlineHtml(html) => kept.push(as_text(&html)),
            Event::Html(line) => html += &line,
            Event::Start(Tag::HtmlBlock) => kept.push(Event::Start(Tag::Paragraph)),
            Event::End(TagEnd::HtmlBlock) => {
                kept.extend([as_text(&std::mem::take(&mut html)), Event::End(TagEnd::Paragraph)]);
            }
            Event::Start(
                Tag::Link { link_type, dest_url, title, .. }
                | Tag::Image { link_type, dest_url, title, .. },
            ) => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let dest_url = format!("{scheme}{dest_url}");
                let live = is_safe(&dest_url) && !links.contains(&true);
                links.push(live);
                // Inline, since a definition of a link would reach into the rest of the paper.
                let (link_type, dest_url, id) = (LinkType::Inline, dest_url.into(), "".into());
                kept.extend(live.then_some(Event::Start(Tag::Link {
                    link_type,
                    dest_url,
                    title,
                    id,
                })));
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                kept.extend(links.pop().filter(|&live| live).map(|_| Event::End(TagEnd::Link)));
            }
            Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                let level = level.max(HeadingLevel::H3);
                kept.push(Event::Start(Tag::Heading { level, id, classes, attrs }));
            }
            Event::End(TagEnd::Heading(level)) => {
                kept.push(Event::End(TagEnd::Heading(level.max(HeadingLevel::H3))));
            }
            other => kept.push(other),
        }
    }
    kept
}

/// A web or mail address, or a path, which has no colon before its first slash.
fn is_safe(address: &str) -> bool {
    let start = address.split(['/', '?', '#']).next().unwrap_or_default().to_lowercase();
    start.split_once(':').is_none_or(|(scheme, _)| ["http", "https", "mailto"].contains(&scheme))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_section_is_live_or_spills_into_the_paper() {
        let pieces = "<b>|<!--|<pre>|</div>|[a]|(javascript:x)|[a]: vbscript:x|<data:x>|!|[|]|(/a)|```|~~~|`|\
            *|_|# |> |- |1. |    |\n|\n\n|\\|&lt;|&#1;|\u{1}|---|a| |\t";
        let pieces: Vec<&str> = pieces.split('|').chain(["|"]).collect();
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let source: String =
                (0..dice.u8(..14)).filter_map(|_| dice.choice(&pieces).copied()).collect();
            let paper = format!("## Mine\n\n{}\n\n## [a]\n", markdown(&source).unwrap());
            let events: Vec<Event> = html::parse(&paper).collect();
            let is_live = |event: &Event| match event {
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }) => true,
                Event::Start(Tag::Link { dest_url, .. }) => !is_safe(dest_url),
                _ => false,
            };
            let ending = [Event::Text("]".into()), Event::End(TagEnd::Heading(HeadingLevel::H2))];
            assert!(
                !events.iter().any(is_live) && events.ends_with(&ending),
                "{source:?}: {paper}"
            );
            assert!(!paper.contains('\u{1}'), "{source:?} holds the gallery's mark");
        }
    }
}
