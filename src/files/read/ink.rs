//! Text as it is seen: struck out, hidden or raised, by its own format or by a style.

use std::mem::replace;

use rustc_hash::FxHashMap;

use super::flaw::{Kind, STROKE};
use super::xml::{Done, Node, Tag, walk};

/// What is not set is inherited.
#[derive(Clone, Copy, Default)]
pub struct Look {
    struck: Option<bool>,
    doubly_struck: Option<bool>,
    hidden: Option<bool>,
    raised: Option<bool>,
}

impl Look {
    /// Takes in an element that may be a format, as Word, Excel or Calc writes them.
    pub fn set(&mut self, name: &str, tag: Tag) {
        let is_on = || tag.says("val").or(Some(true));
        match name {
            "strike" => self.struck = is_on(),
            "dstrike" => self.doubly_struck = is_on(),
            "vanish" => self.hidden = is_on(),
            "vertAlign" => self.raised = tag.get("val").map(|level| level != "baseline"),
            "text-properties" => {
                self.struck = tag.get("text-line-through-style").map(|line| line != "none");
                self.raised = tag.get("text-position").map(|level| !level.starts_with('0'));
            }
            _ => {}
        }
    }

    pub fn or(self, base: Self) -> Self {
        Self {
            struck: self.struck.or(base.struck),
            doubly_struck: self.doubly_struck.or(base.doubly_struck),
            hidden: self.hidden.or(base.hidden),
            raised: self.raised.or(base.raised),
        }
    }

    pub fn is_struck(self) -> bool {
        [self.struck, self.doubly_struck].contains(&Some(true))
    }

    pub fn is_hidden(self) -> bool {
        self.hidden == Some(true)
    }
}

/// The named styles of a Word or Calc file, each with the one that it is based on.
#[derive(Default)]
pub struct Styles(FxHashMap<String, (Look, Option<String>)>);

impl Styles {
    pub fn add(&mut self, xml: &str) -> Done {
        let mut open = None;
        walk(xml, &["body", "tblStylePr", "rPrChange"], |node| {
            match (node, &mut open) {
                (Node::Start("style", tag), _) => {
                    let name = tag.get("styleId").or(tag.get("name")).unwrap_or_default();
                    open = Some((name, (Look::default(), tag.get("parent-style-name"))));
                }
                (Node::Start("basedOn", tag), Some((_, (_, base)))) => *base = tag.get("val"),
                (Node::Start(name, tag), Some((_, (look, _)))) => look.set(name, tag),
                (Node::End("style"), _) => self.0.extend(open.take()),
                _ => {}
            }
            Ok(())
        })
    }

    pub fn look(&self, name: Option<&str>) -> Look {
        // A damaged file's styles may be based on each other.
        const DEEPEST: usize = 20;
        let find = |name: Option<&str>| self.0.get(name?);
        let bases = std::iter::successors(find(name), |(_, base)| find(base.as_deref()));
        bases.take(DEEPEST).fold(Look::default(), |look, (base, _)| look.or(*base))
    }
}

/// The text of a cell or a paragraph, with a mark wherever its look matters.
#[derive(Clone, Default)]
pub struct Ink {
    pub text: String,
    pub flaw: Option<Kind>,
    last: Look,
    has_stepped: bool,
}

impl Ink {
    pub fn write(&mut self, text: &str, look: Look) {
        if text.trim().is_empty() {
            return self.text.push_str(text);
        }
        let last = replace(&mut self.last, look);
        let steps = replace(&mut self.has_stepped, false)
            || (last.raised == Some(true)) != (look.raised == Some(true));
        let is_a_digit = |letter: char| letter.is_ascii_digit();
        if look.is_struck() && !last.is_struck() {
            self.flaw = Some(Kind::Struck);
            self.text.push(STROKE);
        } else if steps && self.text.ends_with(is_a_digit) && text.starts_with(is_a_digit) {
            // The ending of "1st" is raised too, and the number of a disc may be lowered.
            self.flaw = self.flaw.or(Some(Kind::Raised));
            self.text.push(STROKE);
        }
        self.text.push_str(text);
    }

    /// What follows is on another level, as in a formula.
    pub fn step(&mut self) {
        self.has_stepped = true;
    }
}
