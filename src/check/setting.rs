//! The size and the rules of a game: those that are given, and those that its text states.

use super::line::{Kind, Line, Source};
use super::{notation::Notation, notation::Sizes, notation::Stated, verdict::FirstError};
use crate::limits::PILE;
use crate::text::tokens::{Pattern, Text, fits, has};
use crate::text::words::{number, quoted};

/// Where the size of a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size<T> {
    /// The text must state it.
    Stated,
    /// The text may state it, and otherwise it is this. A saved game also keeps its own rules.
    StatedOr(T),
    /// It is this, and a text that states another is unreadable.
    Exactly(T),
}

/// The sizes that are given, and whether they must hold.
pub type Given = (Option<Sizes>, bool);

impl<T> Size<T> {
    pub(super) fn given(self, convert: impl Fn(T) -> Sizes) -> Given {
        match self {
            Self::Stated => (None, false),
            Self::StatedOr(size) => (Some(convert(size)), false),
            Self::Exactly(size) => (Some(convert(size)), true),
        }
    }
}

/// What one line says of the size and the rules.
#[derive(Default)]
pub struct Statement {
    pub line: u64,
    pub sizes: Stated,
    /// Which of the notation's changed rules it names.
    pub rules: Vec<bool>,
    /// Whether it is the first line of a saved game, which names all the rules that hold.
    pub is_saved: bool,
}

impl Statement {
    pub fn of_title(notation: &Notation, title: &Line, given: Option<Sizes>) -> Option<Self> {
        let text = Text::new(title.source.1, notation.commas);
        let mut words = text.tokens();
        let sizes = match title.kind {
            Kind::Remark(last @ 1..) if notation.sizes.len() == 1 => [Some(last), None],
            Kind::Row(_) => return None,
            _ => (notation.title)(&words, given),
        };
        words.retain(|token| !token.is_mark() && !token.is("a the your their over can"));
        let follows = |at: usize, list| has(&words[at.saturating_sub(3)..at], list);
        // "A pick with no factor loses the turn" denies nothing.
        let holds = |at| !follows(at, "no not t never cannot") || follows(at, "factor factors");
        let says = |way: &Pattern| (0..words.len()).any(|at| fits(&words[at..], way) && holds(at));
        let rules = Vec::from_iter(notation.rules.iter().map(|rule| rule.1.iter().any(says)));
        let is_stated = sizes != [None; 2] || rules.contains(&true);
        is_stated.then_some(Self { line: title.source.0, sizes, rules, is_saved: false })
    }

    /// Reads `# mathgames factor --board 25 --lose-turn`.
    pub fn of_saved(notation: &Notation, (line, text): Source) -> Option<Result<Self, FirstError>> {
        let text = text.trim_matches([' ', '"']).strip_prefix('#')?.trim().to_lowercase();
        let (game, flags) = text.strip_prefix("mathgames ")?.split_once(" -")?;
        let (mut sizes, mut rules) = ([None; 2], vec![false; notation.rules.len()]);
        let mut fault = (game != notation.name).then_some("which is another game");
        for flag in flags.split(" -").map(|flag| flag.trim_matches(['-', ' '])) {
            let (name, value) = flag.split_once([' ', '=']).unwrap_or((flag, ""));
            let size = notation.sizes.iter().position(|size| *size == name);
            match (size, PILE.parse(value), notation.rules.iter().position(|rule| rule.0 == name)) {
                (Some(size), Ok(value), _) => sizes[size] = Some(value),
                (.., Some(rule)) => rules[rule] = true,
                _ => fault = fault.or(Some("with a rule or a size that cannot be checked")),
            }
        }
        let fault = fault.map(|fault| format!("it was saved as {}, {fault}", quoted(&text)));
        let saved = Self { line, sizes, rules, is_saved: true };
        Some(fault.map_or(Ok(saved), |fault| Err(FirstError::unread(Some(line), fault))))
    }
}

/// The sizes that are stated. A saved game's outweigh all, and later ones the earlier.
pub fn sizes(names: &[&str], said: &[Statement], size: Given) -> Result<Stated, FirstError> {
    let (mut sizes, is_saved) = ([Some(0); 2], said.iter().any(|said| said.is_saved));
    for (which, name) in names.iter().enumerate() {
        let weighty = said.iter().filter(|said| said.is_saved == is_saved);
        let stated = Vec::from_iter(weighty.filter_map(|one| Some((one.line, one.sizes[which]?))));
        let (given, last) = (size.0.map(|given| given[which]), stated.last().copied());
        let is_new = size.1 && stated.iter().all(|one| Some(one.1) != given);
        if let (Some(given), Some((line, said)), true) = (given, last, is_new) {
            let [said, given] = [said, given].map(|size| format!("({name} {})", number(size)));
            let reason = format!("it states another size {said} than it is checked with {given}");
            return Err(FirstError::unread(Some(line), reason));
        }
        sizes[which] = last.filter(|_| !size.1).map(|last| last.1).or(given);
    }
    Ok(sizes)
}

pub fn rules(statements: &[Statement], given: &[bool], size: Given) -> Vec<bool> {
    let yields = matches!(size, (Some(_), false)) && statements.iter().any(|said| said.is_saved);
    let is_stated = |rule| statements.iter().any(|said| said.rules.get(rule) == Some(&true));
    given.iter().enumerate().map(|(rule, &given)| given && !yields || is_stated(rule)).collect()
}
