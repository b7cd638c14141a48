//! Gives the nodes of blocks their meaning.

use super::captions::{self, CaptionOf};
use super::{Reader, fenced};
use crate::Result;
use crate::report::document::{Block, BlockKind, Code, Inline, Item, Style};
use crate::report::read::syntax::code::is_cell;
use crate::report::read::syntax::found::SELF_SCORE;
use crate::report::read::syntax::nodes::{Kind, Node, Siblings, plain};

/// Makes a block of words that no paragraph holds.
pub type Wrap = fn(Vec<Inline>) -> BlockKind;

impl Reader<'_> {
    pub(super) fn blocks(&mut self, nodes: Vec<Node>, wrap: Wrap) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        let mut nodes = nodes.into_iter().peekable();
        while let Some(node) = nodes.next() {
            if node.is_inline() {
                let rest = std::iter::from_fn(|| nodes.next_if(Node::is_inline));
                let words = [node].into_iter().chain(rest).collect();
                blocks.extend(self.paragraph(words, wrap, &mut nodes)?);
            } else {
                blocks.extend(self.block(node, &mut nodes)?);
            }
        }
        Ok(blocks)
    }

    fn inside(&mut self, nodes: Vec<Node>) -> Result<Vec<Block>> {
        self.blocks(nodes, BlockKind::Paragraph)
    }

    /// A table or figure takes its caption from the siblings that follow.
    fn block(&mut self, node: Node, next: &mut Siblings) -> Result<Vec<Block>> {
        let place = self.text.at(node.line);
        let is_table = |node: &Node| matches!(node.kind, Kind::Table(_));
        if is_line_to_write_on(&node) {
            let more = std::iter::from_fn(|| next.next_if(is_line_to_write_on)).take(99).count();
            return Ok(vec![BlockKind::Lines(1 + more).at(place)]);
        }
        if !self.is_template()
            && captions::is_caption(&node, CaptionOf::Table)
            && let Some(table) = next.next_if(is_table)
        {
            return self.table(table, Some(node));
        }
        if is_table(&node) {
            let caption = next.next_if(|next| !self.is_template() && captions::follows_table(next));
            return self.table(node, caption);
        }
        let Node { kind, children, line } = node;
        let kind = match kind {
            Kind::Block(kind) => kind,
            Kind::Paragraph if children.iter().all(Node::is_inline) => {
                return self.paragraph(children, BlockKind::Paragraph, next);
            }
            Kind::Heading(level) => return self.heading(level, children, line),
            Kind::Quote => match fenced::alert(children) {
                (Some(kind), children) => self.alert(kind, children)?,
                (None, children) => BlockKind::Quote(self.inside(children)?),
            },
            Kind::List(first) => self.list(first, children)?,
            Kind::Code(Some(fence)) if is_cell(&fence) && !self.is_template() => {
                return Ok(vec![self.fenced_cell(&children, line)?]);
            }
            Kind::Code(fence) => self.code(&plain(&children), fence.as_deref(), line),
            Kind::Note(label) => BlockKind::Note { label, body: self.inside(children)? },
            Kind::Centred => BlockKind::Centred(self.inside(children)?),
            Kind::Summary => BlockKind::Paragraph(vec![Inline::Styled(
                Style::Strong,
                self.words_on_a_line(children)?,
            )]),
            Kind::Figure => return self.captioned(children, None),
            Kind::Fenced(attributes) => return self.fenced(attributes, children, line),
            Kind::Html => return self.blocks(children, BlockKind::Plain),
            Kind::Inclusion(name) if name == SELF_SCORE => return self.self_score(line),
            Kind::Inclusion(name) => return self.included(&name, line),
            _ => return self.inside(children),
        };
        Ok(vec![kind.at(place)])
    }

    pub(super) fn included(&self, name: &str, line: usize) -> Result<Vec<Block>> {
        let Some(include) = self.include else { return Ok(Vec::new()) };
        Ok(vec![include(name, &self.text.at(line))?])
    }

    /// `# <center>Title` is how people centre one in Jupyter.
    fn heading(&mut self, level: u8, nodes: Vec<Node>, line: usize) -> Result<Vec<Block>> {
        let is_centred = nodes.iter().any(|node| matches!(node.kind, Kind::Centred));
        if level == 1 && plain(&nodes).starts_with("of ") {
            self.warn(line, "this # makes a heading; for \"number of\", write \\#");
        }
        let text = self.words_on_a_line(nodes)?;
        let heading = vec![BlockKind::Heading { level, text, anchor: None }.at(self.text.at(line))];
        Ok(if is_centred {
            vec![BlockKind::Centred(heading).at(self.text.at(line))]
        } else {
            heading
        })
    }

    /// Each item keeps the number that was typed, unless they are all 1.
    fn list(&mut self, first: Option<u64>, nodes: Vec<Node>) -> Result<BlockKind> {
        let typed = |node: &Node| if let Kind::Item(number) = node.kind { number } else { None };
        let counts_up = nodes.iter().all(|node| typed(node) == Some(1));
        let mut items = Vec::<Item>::new();
        let mut next = first;
        for node in nodes.into_iter().filter(|node| !node.is_space()) {
            let number = next.map(|next| typed(&node).filter(|_| !counts_up).unwrap_or(next));
            if matches!(node.kind, Kind::Item(_)) {
                items.push(Item { number, blocks: self.blocks(node.children, BlockKind::Plain)? });
                next = number.map(|number| number + 1);
                continue;
            }
            // HTML puts a list within a list beside the items.
            let blocks = self.blocks(vec![node], BlockKind::Plain)?;
            match items.last_mut() {
                Some(item) => item.blocks.extend(blocks),
                None => items.push(Item { number, blocks }),
            }
        }
        Ok(BlockKind::List(items))
    }

    fn code(&mut self, text: &str, fence: Option<&str>, line: usize) -> BlockKind {
        if fence.is_none() && reads_as_prose(text) && !self.is_template() {
            self.warn(line, "an indented paragraph shows as code; start it at the margin");
        }
        let name = fence.unwrap_or_default().trim_start_matches(['{', '.']);
        let language = name.split(|letter: char| !letter.is_ascii_alphanumeric()).next();
        let language = language.filter(|&name| name != "math").unwrap_or_default().to_lowercase();
        BlockKind::Code(Code { language, text: text.trim_matches('\n').to_owned() })
    }
}

fn is_line_to_write_on(node: &Node) -> bool {
    let is_rule = |text: &str| text.len() >= 20 && text.bytes().all(|byte| byte == b'_');
    matches!(node.kind, Kind::Paragraph)
        && matches!(&node.children[..], [only] if only.text().is_some_and(is_rule))
}

/// A word processor starts a paragraph with a tab, where Markdown starts code.
fn reads_as_prose(text: &str) -> bool {
    let is_word = |word: &&str| {
        let word = word.trim_matches(|letter| ".,:?!'’\"“”*".contains(letter));
        !word.is_empty()
            && word.chars().all(|letter| letter.is_alphabetic() || "'’".contains(letter))
    };
    let is_code = |line: &str| line.trim_end().ends_with([';', '{', '}']) || line.contains("//");
    let all = text.split_whitespace().count();
    let words = text.split_whitespace().filter(is_word).count();
    let has_formula = words > 0 && text.matches('$').count() > 1;
    let is_sentence = words > 1 && text.trim_end().ends_with(['.', '?', '!']);
    let is_mostly_words = words > 4 && 3 * words > 2 * all;
    let markup = ["@fig-", "@tbl-", "@eq-", "@thm-", "![", "[^"];
    let has_markup = markup.iter().any(|start| text.contains(start)) && !text.contains("vec![");
    has_markup || !text.lines().any(is_code) && (has_formula || is_sentence || is_mostly_words)
}
