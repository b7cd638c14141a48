//! The author's text, made safe to put among ours.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag, TagEnd, TextMergeStream};

use super::html;
use crate::exhibit::{escape_inline, escape_markdown};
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
    let (mut events, mut links, mut in_code) = (Vec::new(), Vec::new(), false);
    let as_text = |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    };
    for event in TextMergeStream::new(html::parse(source).map(as_text)) {
        events.push(match event {
            // Escaped here, and passed off as HTML so that it is written exactly so.
            Event::Text(text) if !in_code => {
                let text = escape_inline(&text.replace(char::is_whitespace, " "));
                Event::InlineHtml(text.into())
            }
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                in_code = !in_code;
                event
            }
            Event::Start(
                Tag::Link { dest_url, link_type, .. } | Tag::Image { dest_url, link_type, .. },
            ) => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let address = format!("{scheme}{dest_url}");
                let live = is_safe(&address) && links.is_empty();
                links.push(live.then_some(address));
                Event::InlineHtml(if live { "[" } else { "" }.into())
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let address =
                    links.pop().flatten().map(|address| format!("]({})", quote(&address)));
                Event::InlineHtml(address.unwrap_or_default().into())
            }
            Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                Event::Start(Tag::Heading {
                    level: level.max(HeadingLevel::H3),
                    id,
                    classes,
                    attrs,
                })
            }
            other => other,
        });
    }
    let longest_fence = pulldown_cmark_to_cmark::calculate_code_block_token_count(&events);
    let options = pulldown_cmark_to_cmark::Options {
        code_block_token_count: longest_fence.unwrap_or(3),
        increment_ordered_list_bullets: true,
        ..Default::default()
    };
    let mut text = String::new();
    pulldown_cmark_to_cmark::cmark_with_options(events.iter(), &mut text, html::DIALECT, options)
        .map_err(|cause| Error::Input(format!("its Markdown cannot be read: {cause}")))?;
    text.retain(|letter| !letter.is_control() || letter.is_whitespace());
    // Should the new text ever read differently from the old, it is shown rather than trusted.
    let text = if is_inert(&text) { text.trim().to_owned() } else { paragraphs(source) };
    html::from_markdown(&text).map_err(|formula| Error::Input(formula.to_string()))?;
    Ok(text)
}

/// Whether the text holds nothing live, and lets the heading after it be a heading.
fn is_inert(text: &str) -> bool {
    let followed = format!("{}\n\n## Next\n", text.trim());
    let parser = html::parse(&followed);
    let defines_links = parser.reference_definitions().iter().next().is_some();
    let events: Vec<Event> = parser.collect();
    let is_live = |event: &Event| match event {
        Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }) => true,
        Event::Start(Tag::Link { dest_url, .. }) => !is_safe(dest_url),
        _ => false,
    };
    let ends_well = events.last() == Some(&Event::End(TagEnd::Heading(HeadingLevel::H2)));
    ends_well && !defines_links && !events.iter().any(is_live)
}

/// A web or mail address, or a path, which has no colon before its first slash.
fn is_safe(address: &str) -> bool {
    let start = address.split(['/', '?', '#']).next().unwrap_or_default().to_lowercase();
    start.split_once(':').is_none_or(|(scheme, _)| ["http", "https", "mailto"].contains(&scheme))
}

fn quote(address: &str) -> String {
    let quoted = |letter: char| match letter {
        '&' => "&amp;".to_owned(),
        '\0'..=' ' | '(' | ')' | '<' | '>' | '\\' | '|' | '`' | '$' | '"' => {
            format!("%{:02X}", letter as u8)
        }
        _ => letter.to_string(),
    };
    address.chars().map(quoted).collect()
}
