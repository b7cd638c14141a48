//! Text as it is seen: struck out, hidden or raised, by its own format or by a style.

use std::mem::replace;

use rustc_hash::FxHashMap;

use super::xml::{Node, Result, Tag, walk};
use crate::files::read::flaw::{FlawKind, STROKE};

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

    fn is_raised(self) -> bool {
        self.raised == Some(true)
    }

    pub fn is_hidden(self) -> bool {
        self.hidden == Some(true)
    }
}

/// The named styles of a Word or Calc file.
#[derive(Default)]
pub struct Styles(FxHashMap<String, Style>);

struct Style {
    look: Look,
    based_on: Option<String>,
}

impl Styles {
    pub fn add(&mut self, xml: &str) -> Result<()> {
        let mut open = None;
        walk(xml, &["body", "tblStylePr", "rPrChange"], |node| {
            match (node, &mut open) {
                (Node::Start("style", tag), _) => {
                    let name = tag.get("styleId").or(tag.get("name")).unwrap_or_default();
                    let based_on = tag.get("parent-style-name");
                    open = Some((name, Style { look: Look::default(), based_on }));
                }
                (Node::Start("basedOn", tag), Some((_, style))) => style.based_on = tag.get("val"),
                (Node::Start(name, tag), Some((_, style))) => style.look.set(name, tag),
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
        let bases = std::iter::successors(find(name), |style| find(style.based_on.as_deref()));
        bases.take(DEEPEST).fold(Look::default(), |look, base| look.or(base.look))
    }
}

/// The text of a cell or a paragraph, with a mark wherever its look matters.
#[derive(Clone, Default)]
pub struct SeenText {
    pub text: String,
    pub flaw: Option<FlawKind>,
    last: Look,
    has_changed_level: bool,
}

impl SeenText {
    pub fn write(&mut self, text: &str, look: Look) {
        if text.trim().is_empty() {
            return self.text.push_str(text);
        }
        let last = replace(&mut self.last, look);
        let changes_level = self.has_changed_level || last.is_raised() != look.is_raised();
        self.has_changed_level = false;
        let is_a_digit = |letter: char| letter.is_ascii_digit();
        if look.is_struck() && !last.is_struck() {
            self.flaw = Some(FlawKind::Struck);
            self.text.push(STROKE);
        } else if changes_level && self.text.ends_with(is_a_digit) && text.starts_with(is_a_digit) {
            // The ending of "1st" is raised too, and the number of a disc may be lowered.
            self.flaw = self.flaw.or(Some(FlawKind::Raised));
            self.text.push(STROKE);
        }
        self.text.push_str(text);
    }

    /// What follows is on another level, as in a formula.
    pub fn change_level(&mut self) {
        self.has_changed_level = true;
    }
}
