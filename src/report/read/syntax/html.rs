//! The HTML that a paper can show. A tag only chooses a node, so no attribute gets through.

use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::attributes::Attributes;
use super::nodes::{Builder, End, Image, Kind, Node};
use crate::Result;
use crate::report::document::{BlockKind, Inline, Style, Voice};
use crate::report::input::typed::clean;

const BLOCKS: [&str; 28] = [
    "p",
    "div",
    "center",
    "blockquote",
    "pre",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "ul",
    "ol",
    "li",
    "table",
    "caption",
    "thead",
    "tbody",
    "tfoot",
    "tr",
    "th",
    "td",
    "figure",
    "figcaption",
    "details",
    "summary",
    "section",
];
const INLINES: [&str; 23] = [
    "b", "strong", "i", "em", "u", "ins", "mark", "s", "del", "strike", "sup", "sub", "code",
    "kbd", "tt", "a", "img", "br", "span", "font", "small", "big", "wbr",
];
/// The attributes that need no value, and what people put between attributes.
const FLAGS: [&str; 8] = ["open", "border", "nowrap", "markdown", "center", "alt", ",", ";"];

pub struct Tag {
    pub name: String,
    pub is_end: bool,
    attributes: BTreeMap<String, String>,
}

fn string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Tag {
    fn start(tag: &StartTag<usize>) -> Self {
        let attributes = tag.attributes.iter().map(|(name, value)| (string(name), string(value)));
        Self { name: string(&tag.name), is_end: false, attributes: attributes.collect() }
    }

    fn end(name: &[u8]) -> Self {
        Self { name: string(name), is_end: true, attributes: BTreeMap::new() }
    }

    /// The tag that an author's text starts with, and its length. `<b and b>` is none.
    pub fn at_start_of(text: &str) -> Option<(usize, Self)> {
        let mut is_quoted = false;
        let length = 2 + text.strip_prefix('<')?.find(|letter| {
            is_quoted ^= letter == '"';
            letter == '<' || letter == '>' && !is_quoted
        })?;
        let tag = match tokens(&text[..length]).find(|token| !matches!(token, Token::Error(_)))? {
            Token::StartTag(tag) => Self::start(&tag),
            Token::EndTag(tag) => Self::end(&tag.name),
            _ => return None,
        };
        let is_name = |name: &str| {
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        };
        let has_empty_value = text[..length].contains("=\"\"");
        let is_attribute = |(name, value): (&String, &String)| {
            is_name(name) && (!value.is_empty() || has_empty_value)
                || FLAGS.contains(&name.as_str())
        };
        (is_name(&tag.name) && tag.attributes.iter().all(is_attribute)).then_some((length, tag))
    }

    fn known_name(&self) -> Option<&'static str> {
        BLOCKS.into_iter().chain(INLINES).find(|&name| name == self.name)
    }

    /// One that asks for a script stays text, as does an `<a>` that is no link.
    pub fn is_known(&self) -> bool {
        let is_letter = self.name == "a" && !self.is_end && self.attributes.is_empty();
        self.known_name().is_some()
            && !is_letter
            && !self.attributes.keys().any(|name| name.starts_with("on"))
    }

    pub fn is_block(&self) -> bool {
        self.is_known() && BLOCKS.contains(&self.name.as_str())
    }

    /// Whether it was surely meant as HTML, as `<u64>` and `<your name>` were not.
    pub fn is_surely_html(&self) -> bool {
        self.is_end || !self.attributes.is_empty()
    }

    fn attribute(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", |value| value.trim())
    }

    fn style(&self, property: &str) -> Option<&str> {
        let mut rules = self.attribute("style").split(';').filter_map(|rule| rule.split_once(':'));
        rules.find(|(name, _)| name.trim() == property).map(|(_, value)| value.trim())
    }

    fn breaks_page(&self, side: &str) -> bool {
        let values = ["break", "page-break"].map(|name| self.style(&format!("{name}-{side}")));
        values.iter().any(|value| matches!(value, Some("page" | "always")))
    }

    fn image(&self, line: usize) -> Node {
        let width = self.style("width").unwrap_or(self.attribute("width"));
        let values = [("width", width), ("fig-alt", self.attribute("alt"))];
        let attributes = Attributes {
            label: Some(self.attribute("id").to_owned()).filter(|id| id.starts_with("fig")),
            values: values.map(|(key, value)| (key.to_owned(), value.to_owned())).into(),
            ..Attributes::default()
        };
        let address = self.attribute("src").to_owned();
        let image = Image { address, attributes, is_html: true, ..Image::default() };
        Node::new(Kind::Image(Box::new(image)), line)
    }

    /// What it opens. One that only gives a colour or a size opens nothing.
    fn kind(&self) -> Option<Kind> {
        let number = |name| self.attribute(name).parse::<u32>().ok().map(u64::from);
        let span = |name| number(name).unwrap_or(1).max(1) as usize;
        let is_centred =
            self.attribute("align") == "center" || self.style("text-align") == Some("center");
        Some(match self.name.as_str() {
            "center" => Kind::Centred,
            "p" | "div" if is_centred => Kind::Centred,
            "p" => Kind::Paragraph,
            "div" | "details" | "section" => Kind::Group,
            "summary" => Kind::Summary,
            "blockquote" => Kind::Quote,
            "pre" => Kind::Code(Some(String::new())),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                Kind::Heading(self.name.as_bytes()[1] - b'0')
            }
            "ul" => Kind::List(None),
            "ol" => Kind::List(number("start").or(Some(1))),
            "li" => Kind::Item(number("value")),
            "table" => Kind::Table(Vec::new()),
            "tr" => Kind::Row,
            "th" | "td" => Kind::Cell { columns: span("colspan"), rows: span("rowspan") },
            "caption" | "figcaption" => Kind::Caption,
            "figure" => Kind::Figure,
            "b" | "strong" | "mark" => Kind::Styled(Style::Strong),
            "i" | "em" => Kind::Styled(Style::Emphasis),
            "u" | "ins" => Kind::Styled(Style::Underlined),
            "s" | "del" | "strike" => Kind::Styled(Style::Struck),
            "sup" => Kind::Styled(Style::Superscript),
            "sub" => Kind::Styled(Style::Subscript),
            "code" | "kbd" | "tt" => Kind::Typewriter,
            "a" if !self.attribute("href").is_empty() => {
                Kind::Link { address: self.attribute("href").into(), title: String::new() }
            }
            _ => return None,
        })
    }

    /// Opens or closes its node.
    pub fn build(&self, tree: &mut Builder, line: usize) -> Result<()> {
        let Some(name) = self.known_name() else { return Ok(()) };
        let name = if name == "th" { "td" } else { name };
        let leaf = |kind| Node::new(kind, line);
        match (name, self.is_end) {
            ("br", _) => tree.add(leaf(Kind::Inline(Inline::LineBreak))),
            (_, true) => drop(tree.end(End::Tag(name))),
            ("hr", _) => tree.add(leaf(Kind::Block(BlockKind::Rule))),
            ("img", _) => tree.add(self.image(line)),
            _ => {
                end_what_it_follows(name, tree);
                if name == "ol" && !["", "1"].contains(&self.attribute("type")) {
                    tree.warn(
                        line,
                        "this list gets numbers; for letters, start each paragraph with one",
                    );
                }
                if self.breaks_page("before") || self.breaks_page("after") {
                    tree.add(leaf(Kind::Block(BlockKind::PageBreak)));
                }
                if let Some(kind) = self.kind() {
                    tree.start(kind, End::Tag(name), line)?;
                }
            }
        }
        Ok(())
    }
}

/// HTML lets a paragraph, an item, a row and a cell go without their end tags.
fn end_what_it_follows(name: &'static str, tree: &mut Builder) {
    if BLOCKS.contains(&name) && tree.ends().next() == Some(End::Tag("p")) {
        tree.end(End::Tag("p"));
    }
    let (ended, within): (&[&str], &[&str]) = match name {
        "li" => (&["li"], &["ul", "ol"]),
        "td" => (&["td"], &["table"]),
        "tr" => (&["td", "tr"], &["table"]),
        // People forget the slash in its end tag.
        "center" => (&["center"], &["table"]),
        _ => return,
    };
    for &ended in ended {
        let is_wall = |end: &End| matches!(end, End::Tag(name) if within.contains(name));
        if tree.ends().take_while(|end| !is_wall(end)).any(|end| end == End::Tag(ended)) {
            tree.end(End::Tag(ended));
        }
    }
}

fn tokens(html: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// HTML with no Markdown in it, such as a cell's output. Other tags leave only their words.
pub fn build(html: &str, tree: &mut Builder, line: usize) -> Result<()> {
    let mut tokens = tokens(html);
    while let Some(token) = tokens.next() {
        match token {
            Token::String(text) => tree.add(Node::of_text(clean(&string(&text)), line)),
            Token::EndTag(tag) => Tag::end(&tag.name).build(tree, line)?,
            Token::StartTag(start) => match Tag::start(&start) {
                tag if ["script", "style", "title"].contains(&tag.name.as_str()) => {
                    skip(&tag.name, &mut tokens);
                }
                tag if tag.name == "svg" && tree.text.voice() == Voice::Program => {
                    let end = skip("svg", &mut tokens).unwrap_or(html.len());
                    let address = address_of_svg(&html[start.span.start..end]);
                    let image = Image { address, is_html: true, ..Image::default() };
                    tree.add(Node::new(Kind::Image(Box::new(image)), line));
                }
                tag => tag.build(tree, line)?,
            },
            _ => {}
        }
    }
    Ok(())
}

pub fn address_of_svg(svg: &str) -> String {
    format!("data:image/svg+xml,{}", svg.replace('%', "%25"))
}

/// Passes over an element that has just started, and says where it ends.
fn skip(name: &str, tokens: &mut impl Iterator<Item = Token<usize>>) -> Option<usize> {
    let mut depth = 1;
    tokens.find_map(|token| match token {
        Token::StartTag(tag) if string(&tag.name) == name => {
            depth += 1;
            None
        }
        Token::EndTag(tag) if string(&tag.name) == name => {
            depth -= 1;
            (depth == 0).then_some(tag.span.end)
        }
        _ => None,
    })
}
