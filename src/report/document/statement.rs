//! Theorems, proofs and callouts, and how each is set in every format.

use super::inlines::{plain, text};
use super::{
    Block, BlockKind, Callout, CalloutKind, Inline, Place, Statement, StatementKind, Style,
};

impl StatementKind {
    pub const ALL: [Self; 11] = [
        Self { name: "Theorem", prefix: Some("thm") },
        Self { name: "Lemma", prefix: Some("lem") },
        Self { name: "Corollary", prefix: Some("cor") },
        Self { name: "Proposition", prefix: Some("prp") },
        Self { name: "Conjecture", prefix: Some("cnj") },
        Self { name: "Definition", prefix: Some("def") },
        Self { name: "Example", prefix: Some("exm") },
        Self { name: "Exercise", prefix: Some("exr") },
        Self::PROOF,
        Self { name: "Remark", prefix: None },
        Self { name: "Solution", prefix: None },
    ];
    const PROOF: Self = Self { name: "Proof", prefix: None };
}

impl Statement {
    pub fn is_boxed(&self) -> bool {
        self.kind.prefix.is_some()
    }

    /// Its body as our own papers set one: after its name in bold and, for a proof, before a ∎.
    pub fn set(&self, place: &Place) -> Vec<Block> {
        let mut name =
            vec![text(if self.is_boxed() { &self.caption.name } else { self.kind.name })];
        if !self.caption.text.is_empty() {
            name.extend([vec![text(" (")], self.caption.text.clone(), vec![text(")")]].concat());
        }
        name.push(text("."));
        let name = Inline::Styled(Style::Strong, name);

        let mut blocks: Vec<Block> =
            self.body.iter().filter(|block| block.is_seen()).cloned().collect();
        match blocks.first_mut().and_then(prose) {
            Some(first) => drop(first.splice(..0, [name, text(" ")])),
            None => blocks.insert(0, BlockKind::Paragraph(vec![name]).at(place.clone())),
        }
        if self.kind == StatementKind::PROOF {
            match blocks.last_mut().and_then(prose) {
                Some(last) if has_end_mark(last) => {}
                Some(last) if !last.last().is_some_and(is_displayed) => last.push(text(" ∎")),
                _ => blocks.push(BlockKind::Paragraph(vec![text("∎")]).at(place.clone())),
            }
        }
        blocks
    }
}

fn prose(block: &mut Block) -> Option<&mut Vec<Inline>> {
    if let BlockKind::Paragraph(words) = &mut block.kind { Some(words) } else { None }
}

fn is_displayed(word: &Inline) -> bool {
    matches!(word, Inline::Formula { formula, .. } if formula.display)
}

fn has_end_mark(words: &[Inline]) -> bool {
    let end = plain(words);
    let end = end.trim_end_matches(['$', '.', ' ']);
    ["∎", "□", "■", "QED", "Q.E.D", r"\square", r"\blacksquare", r"\Box"]
        .iter()
        .any(|mark| end.ends_with(mark))
}

impl CalloutKind {
    const ALL: [&str; 5] = ["Note", "Tip", "Important", "Warning", "Caution"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(name))
            .map(|name| Self { name })
    }
}

impl Callout {
    /// Its title in bold, as a paragraph.
    pub fn heading(&self, place: &Place) -> Block {
        let title =
            if self.title.is_empty() { vec![text(self.kind.name)] } else { self.title.clone() };
        BlockKind::Paragraph(vec![Inline::Styled(Style::Strong, title)]).at(place.clone())
    }
}
