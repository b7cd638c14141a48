//! Parses Markdown, and the HTML in it, into nodes.

use std::collections::BTreeSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag};

use super::found::Found;
use super::nodes::{Builder, End, Image, Kind, Node};
use super::scan::DIALECT;
use super::shield::{Piece, Shielded, StandIn};
use super::{html, literal_marks};
use crate::Result;
use crate::report::document::{Alignment, BlockKind, Inline, Style, Voice};
use crate::report::input::typed::clean;

/// A line that starts with this can only be a paragraph.
const NO_BLOCK: char = '\u{a0}';

/// A whole text.
pub fn blocks(source: &str, tree: &mut Builder) -> Result<()> {
    let shielded = Shielded::new(source, tree.text.voice(), 1);
    Parse { shielded: &shielded, tree, is_words: false, columns: 0 }.run()
}

/// A caption, a title or what is between two tags, in which nothing starts a block.
pub fn words(source: &str, line: usize, tree: &mut Builder) -> Result<()> {
    let lines: Vec<&str> = source.lines().map(str::trim_ascii).collect();
    let source = format!("{NO_BLOCK}{}", lines.join(" "));
    let shielded = Shielded::new(&source, tree.text.voice(), line);
    Parse { shielded: &shielded, tree, is_words: true, columns: 0 }.run()
}

struct Parse<'a, 'b> {
    shielded: &'a Shielded<'a>,
    tree: &'a mut Builder<'b>,
    is_words: bool,
    /// Of the table that is being read.
    columns: usize,
}

impl Parse<'_, '_> {
    fn run(mut self) -> Result<()> {
        let shielded = self.shielded;
        let mut events = Parser::new_ext(&shielded.text, DIALECT).into_offset_iter();
        let mut used_links = BTreeSet::new();
        while let Some((event, range)) = events.next() {
            let line = shielded.line(range.start);
            match event {
                Event::Start(Tag::Paragraph) | Event::End(pulldown_cmark::TagEnd::Paragraph)
                    if self.is_words => {}
                Event::Start(tag @ (Tag::HtmlBlock | Tag::CodeBlock(_))) => {
                    let inside =
                        events.by_ref().take_while(|(event, _)| !matches!(event, Event::End(_)));
                    self.verbatim(&tag, inside.collect(), line)?;
                }
                Event::Start(tag) => {
                    if let Tag::Link { id, .. } | Tag::Image { id, .. } = &tag {
                        let link = events.reference_definitions().get(id);
                        used_links.extend(link.map(|link| link.span.start));
                    }
                    self.look_for_slips(&tag, range.clone(), line);
                    let kind = self.kind(tag, &shielded.text[range]);
                    self.tree.start(kind, End::Markdown, line)?;
                }
                Event::End(_) => drop(self.tree.end(End::Markdown)),
                leaf => self.leaf(leaf, range, line)?,
            }
        }
        // Markdown takes "[1]: Wikipedia" for the address of a link, and shows nothing.
        let links = events.reference_definitions().iter().map(|(_, link)| link.span.start);
        for start in &links.collect::<BTreeSet<_>>() - &used_links {
            let what = "this line gives an address to a link that is not used, so it is left out; \
                        to show it, leave out the colon";
            self.warn(shielded.line(start), what);
        }
        Ok(())
    }

    fn warn(&mut self, line: usize, what: &str) {
        if self.tree.text.voice() != Voice::Template {
            self.tree.warn(line, what);
        }
    }

    /// Markdown's rules are followed, with a warning where they may not be what was meant.
    fn look_for_slips(&mut self, tag: &Tag, range: Range<usize>, line: usize) {
        let before = &self.shielded.text[..range.start];
        let source = &self.shielded.text[range];
        let line_above = || {
            before.strip_suffix('\n').and_then(|text| text.rsplit('\n').next()).unwrap_or_default()
        };
        let what = match tag {
            Tag::TableRow if cells(source) > self.columns => {
                "this row has more cells than its table's head, and the last are lost; \
                 write a bar inside a cell as \\|"
            }
            Tag::TableRow if self.columns > 1 && !source.contains('|') => {
                "this line becomes a row of the table above; leave a blank line before it"
            }
            Tag::Emphasis
                if source.starts_with('_')
                    && literal_marks::may_be_rows(source.trim_matches('_')) =>
            {
                "these underscores make italics; put a row between backticks"
            }
            Tag::List(None) | Tag::BlockQuote(_)
                if literal_marks::may_go_on_calculating(line_above(), source) =>
            {
                "the sign that starts this line makes a list or a quotation; if it is part of a \
                 calculation, put a backslash before it"
            }
            Tag::Heading { .. } if literal_marks::may_be_ruled_off(source) => {
                "the line under this text makes it a heading; leave a blank line between them"
            }
            Tag::Link { link_type: LinkType::Shortcut, dest_url, .. }
                if !dest_url.contains(['.', '/', '#']) =>
            {
                "a line such as \"[1]: Word\" is not shown, and makes this a link; drop its colon"
            }
            _ => return,
        };
        self.warn(line, what);
    }

    fn kind(&mut self, tag: Tag, source: &str) -> Kind {
        match tag {
            Tag::Paragraph => Kind::Paragraph,
            Tag::Heading { level, .. } => Kind::Heading(level as u8),
            Tag::BlockQuote(_) => Kind::Quote,
            Tag::List(first) => Kind::List(first),
            Tag::Item => {
                let mut digits = source.trim_start().split(|letter: char| !letter.is_ascii_digit());
                Kind::Item(digits.next().and_then(|digits| digits.parse().ok()))
            }
            Tag::FootnoteDefinition(label) => Kind::Note(label.into_string()),
            Tag::Table(columns) => {
                self.columns = columns.len();
                Kind::Table(columns.into_iter().map(alignment).collect())
            }
            Tag::TableHead | Tag::TableRow => Kind::Row,
            Tag::TableCell => Kind::Cell { columns: 1, rows: 1 },
            Tag::Emphasis => Kind::Styled(Style::Emphasis),
            Tag::Strong => Kind::Styled(Style::Strong),
            Tag::Strikethrough => Kind::Styled(Style::Struck),
            Tag::Link { link_type, dest_url, title, .. } => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                Kind::Link { address: format!("{scheme}{dest_url}"), title: clean(&title) }
            }
            Tag::Image { dest_url, title, .. } => {
                let address = dest_url.into_string();
                let title = clean(&title);
                Kind::Image(Box::new(Image { address, title, ..Image::default() }))
            }
            _ => Kind::Group,
        }
    }

    fn leaf(&mut self, event: Event, range: Range<usize>, line: usize) -> Result<()> {
        let place = self.tree.text.at(line);
        let is_as_typed = self.shielded.is_as_typed(&range);
        let skip = if self.is_words && range.start == 0 { NO_BLOCK.len_utf8() } else { 0 };
        let word = match event {
            Event::InlineHtml(_) if place.voice() == Voice::Template => {
                return self.pieces(range, line, raw);
            }
            Event::Text(text) if is_as_typed => Kind::Text(clean(&text[skip..])),
            Event::Text(_) | Event::InlineHtml(_) => {
                return self
                    .pieces(range.start + skip..range.end, line, |text| Kind::Text(text.into()));
            }
            Event::Rule if is_as_typed => Kind::Block(BlockKind::Rule),
            Event::Rule => return self.pieces(range, line, |_| Kind::Text(String::new())),
            Event::Code(text) if is_as_typed => Kind::Inline(Inline::Code(text.into_string())),
            Event::Code(_) => {
                let text = self.shielded.typed(range).trim_matches('`').replace('\n', " ");
                Kind::Inline(Inline::Code(text))
            }
            Event::FootnoteReference(label) => {
                Kind::Inline(Inline::Note { label: label.into_string(), number: None, place })
            }
            Event::HardBreak => Kind::Inline(Inline::LineBreak),
            _ => Kind::Inline(Inline::SoftBreak),
        };
        self.tree.add(Node::new(word, line));
        Ok(())
    }

    /// What was found in a stretch, with `between` of the rest.
    fn pieces(
        &mut self,
        range: Range<usize>,
        mut line: usize,
        between: fn(&str) -> Kind,
    ) -> Result<()> {
        for piece in self.shielded.pieces(range) {
            match piece {
                Piece::Text("") => {}
                Piece::Text(text) => self.tree.add(Node::new(between(text), line)),
                Piece::StandIn(stand_in) => {
                    self.found(stand_in, line)?;
                    line += stand_in.typed.matches('\n').count();
                }
            }
        }
        Ok(())
    }

    fn found(&mut self, StandIn { found, typed, .. }: &StandIn, line: usize) -> Result<()> {
        let place = self.tree.text.at(line);
        let typed = (*typed).to_owned();
        let kind = match found {
            Found::Formula(formula, label) => Kind::Inline(Inline::Formula {
                formula: formula.clone(),
                label: label.clone(),
                place,
            }),
            Found::Reference(label) => {
                Kind::Inline(Inline::Reference { label: label.clone(), typed, target: None, place })
            }
            Found::Note(label) => {
                Kind::Inline(Inline::Note { label: label.clone(), number: None, place })
            }
            Found::Inclusion(name) => Kind::Inclusion(name.clone()),
            Found::PageBreak => Kind::Block(BlockKind::PageBreak),
            Found::Tag(tag) => return tag.build(self.tree, line),
            Found::Colons(Some(attributes)) => {
                return self.tree.start(Kind::Fenced(attributes.clone()), End::Colons, line);
            }
            Found::Colons(None) if self.tree.end(End::Colons) => return Ok(()),
            Found::Doubtful(what) => {
                self.warn(line, what);
                Kind::Text(typed)
            }
            Found::Colons(None) | Found::Text | Found::Replaced(_) => Kind::Text(typed),
        };
        self.tree.add(Node::new(kind, line));
        Ok(())
    }

    /// A block of code or of HTML, whose lines the parser has not looked into.
    fn verbatim(
        &mut self,
        tag: &Tag,
        lines: Vec<(Event, Range<usize>)>,
        line: usize,
    ) -> Result<()> {
        let is_template = self.tree.text.voice() == Voice::Template;
        if is_template && *tag == Tag::HtmlBlock {
            self.tree.start(Kind::Html, End::Markdown, line)?;
            lines.into_iter().try_for_each(|(_, range)| self.pieces(range, line, raw))?;
            self.tree.end(End::Markdown);
            return Ok(());
        }
        let typed = |(event, range): (Event, Range<usize>)| match event {
            Event::Text(text) if self.shielded.is_as_typed(&range) => text.into_string(),
            _ => self.shielded.typed(range),
        };
        let text: String = lines.into_iter().map(typed).collect();
        // After a blank line, the indented rest of an element would be code.
        let goes_on = matches!(self.tree.ends().next(), Some(End::Tag(_)))
            && html::Tag::at_start_of(text.trim_start()).is_some_and(|(_, tag)| tag.is_known());
        let fence = match tag {
            Tag::CodeBlock(CodeBlockKind::Fenced(words)) => Some(words.to_string()),
            Tag::CodeBlock(CodeBlockKind::Indented) if !goes_on => None,
            _ => return html_block(&text, line, self.tree),
        };
        let children = vec![Node::of_text(text, line)];
        self.tree.add(Node { kind: Kind::Code(fence), children, line });
        Ok(())
    }
}

fn raw(html: &str) -> Kind {
    Kind::Inline(Inline::Html(html.into()))
}

/// An author's HTML. The words between the tags of blocks are Markdown, as they are in Jupyter.
fn html_block(text: &str, mut line: usize, tree: &mut Builder) -> Result<()> {
    let tags = text.match_indices('<').filter_map(|(at, _)| {
        let (length, tag) = html::Tag::at_start_of(&text[at..])?;
        tag.is_block().then_some((at..at + length, Some(tag)))
    });
    let mut done = 0;
    for (range, tag) in tags.chain([(text.len()..text.len(), None)]) {
        let between = &text[done..range.start];
        let blank = &between[..between.len() - between.trim_ascii_start().len()];
        if tree.ends().any(|end| end == End::Tag("pre")) {
            html::build(between, tree, line)?;
        } else if blank != between {
            words(between.trim_ascii(), line + blank.matches('\n').count(), tree)?;
        }
        line += between.matches('\n').count();
        tag.map_or(Ok(()), |tag| tag.build(tree, line))?;
        line += text[range.clone()].matches('\n').count();
        done = range.end;
    }
    Ok(())
}

fn alignment(column: pulldown_cmark::Alignment) -> Alignment {
    match column {
        pulldown_cmark::Alignment::None => Alignment::Unstated,
        pulldown_cmark::Alignment::Left => Alignment::Left,
        pulldown_cmark::Alignment::Center => Alignment::Centre,
        pulldown_cmark::Alignment::Right => Alignment::Right,
    }
}

/// How many cells a row of a table has, up to the last that is not blank.
fn cells(row: &str) -> usize {
    let row = row.replace("\\|", "x");
    let row = row.trim().trim_end_matches(['|', ' ']);
    row.strip_prefix('|').unwrap_or(row).split('|').count()
}
