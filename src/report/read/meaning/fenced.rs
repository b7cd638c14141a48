//! Theorems, proofs and callouts: Quarto's blocks between colons, and GitHub's `> [!NOTE]`.

use super::Reader;
use crate::Result;
use crate::report::document::inlines::is_definition;
use crate::report::document::{
    Block, BlockKind, Callout, CalloutKind, Caption, Inline, Statement, StatementKind,
};
use crate::report::read::syntax::attributes::Attributes;
use crate::report::read::syntax::nodes::{Kind, Node};
use crate::text::words;

/// The kind and title of the callout that a quotation is, and the rest of its nodes.
pub fn alert(mut nodes: Vec<Node>) -> (Option<(CalloutKind, Vec<Node>)>, Vec<Node>) {
    let head = |first: &mut Node| {
        let words = matches!(first.kind, Kind::Paragraph).then_some(&mut first.children)?;
        let (name, rest) = words.first()?.text()?.strip_prefix("[!")?.split_once(']')?;
        let kind = CalloutKind::named(name)?;
        words[0] = Node::of_text(rest, first.line);
        let end = words.iter().position(Node::is_break).map_or(words.len(), |end| end + 1);
        Some((kind, words.drain(..end).filter(|node| !node.is_break()).collect()))
    };
    (nodes.first_mut().and_then(head), nodes)
}

impl Reader<'_> {
    pub(super) fn alert(
        &mut self,
        (kind, title): (CalloutKind, Vec<Node>),
        nodes: Vec<Node>,
    ) -> Result<BlockKind> {
        let title = self.words_on_a_line(title)?;
        let body = self.blocks(nodes, BlockKind::Paragraph)?;
        Ok(BlockKind::Callout(Callout { kind, title, body }))
    }

    pub(super) fn fenced(
        &mut self,
        attributes: Attributes,
        mut nodes: Vec<Node>,
        line: usize,
    ) -> Result<Vec<Block>> {
        let label = attributes.label.clone();
        let prefix = label.as_deref().and_then(|label| label.split_once(['-', ':']));
        let prefix = prefix.map(|(prefix, _)| prefix.to_lowercase());
        let has_class =
            |name: &str| attributes.classes.iter().any(|class| class.eq_ignore_ascii_case(name));
        let statement = StatementKind::ALL.into_iter().find(|kind| {
            prefix.is_some() && kind.prefix == prefix.as_deref() || has_class(kind.name)
        });
        let callout = attributes
            .classes
            .iter()
            .find_map(|class| CalloutKind::named(class.strip_prefix("callout-").unwrap_or(class)));

        let kind = if let Some(kind) = statement {
            let text = self.title(&attributes, &mut nodes, line)?;
            let caption = Caption { text, label, ..Caption::default() };
            let body = self.blocks(nodes, BlockKind::Paragraph)?;
            BlockKind::Statement(Statement { kind, caption, body })
        } else if let Some(kind) = callout {
            let title = self.title(&attributes, &mut nodes, line)?;
            let body = self.blocks(nodes, BlockKind::Paragraph)?;
            BlockKind::Callout(Callout { kind, title, body })
        } else if matches!(prefix.as_deref(), Some("fig" | "tbl")) {
            return self.captioned(nodes, label);
        } else if has_class("center") {
            BlockKind::Centred(self.blocks(nodes, BlockKind::Paragraph)?)
        } else if has_class("hidden") || has_class("content-hidden") && attributes.values.is_empty()
        {
            // This is where Quarto keeps macros.
            BlockKind::Paragraph(definitions(nodes))
        } else {
            let name = words::quoted(
                attributes.classes.first().or(label.as_ref()).map_or("", |name| name),
            );
            let known = "#thm-name and its like, .proof, and .callout-note and its like";
            self.warn(
                line,
                format!("the block {name} shows as plain text; the blocks are {known}"),
            );
            return self.blocks(nodes, BlockKind::Paragraph);
        };
        Ok(vec![kind.at(self.text.at(line))])
    }

    /// From an attribute, or else the heading that the block starts with.
    fn title(
        &mut self,
        attributes: &Attributes,
        nodes: &mut Vec<Node>,
        line: usize,
    ) -> Result<Vec<Inline>> {
        match attributes.value("name").or(attributes.value("title")) {
            Some(title) => self.phrase(title, line),
            None if nodes.first().is_some_and(|first| matches!(first.kind, Kind::Heading(_))) => {
                self.words_on_a_line(nodes.remove(0).children)
            }
            None => Ok(Vec::new()),
        }
    }
}

fn definitions(nodes: Vec<Node>) -> Vec<Inline> {
    let within = |node: Node| match node.kind {
        Kind::Inline(word) if is_definition(&word) => vec![word],
        _ => definitions(node.children),
    };
    nodes.into_iter().flat_map(within).collect()
}
