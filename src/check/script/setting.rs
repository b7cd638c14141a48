//! The size and the rules of a game: those that are given, and those that its text states.

use crate::check::lines::{Line, LineKind, Source};
use crate::check::terms::{Notation, Sizes, StatedSizes};
use crate::check::verdict::FirstError;
use crate::limits::PILE;
use crate::text::tokens::{Pattern, Text, Token, fits, has};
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

/// A [`Size`], in the one form that serves every game.
#[derive(Clone, Copy)]
pub struct GivenSize {
    pub sizes: Option<Sizes>,
    must_hold: bool,
}

impl GivenSize {
    pub fn new<T>(size: Size<T>, as_sizes: impl Fn(T) -> Sizes) -> Self {
        match size {
            Size::Stated => Self { sizes: None, must_hold: false },
            Size::StatedOr(size) => Self { sizes: Some(as_sizes(size)), must_hold: false },
            Size::Exactly(size) => Self { sizes: Some(as_sizes(size)), must_hold: true },
        }
    }

    /// The sizes with these names. A saved game's outweigh all others that are stated, and later
    /// ones the earlier.
    pub fn settle(
        self,
        names: &[&str],
        statements: &[Statement],
    ) -> Result<StatedSizes, FirstError> {
        let is_saved = is_saved(statements);
        let mut sizes = [Some(0); 2];
        for (which, name) in names.iter().enumerate() {
            let given = self.sizes.map(|sizes| sizes[which]);
            let mut last_stated = None;
            let mut is_confirmed = false;
            for statement in statements.iter().filter(|statement| statement.is_saved == is_saved) {
                if let Some(size) = statement.sizes[which] {
                    last_stated = Some((statement.line, size));
                    is_confirmed |= given == Some(size);
                }
            }
            sizes[which] = match (last_stated, given) {
                (Some((_, stated)), _) if !self.must_hold => Some(stated),
                (Some((line, stated)), Some(given)) if !is_confirmed => {
                    let reason = format!(
                        "it states another size ({name} {}) than it is checked with ({name} {})",
                        number(stated),
                        number(given)
                    );
                    return Err(FirstError::unread(Some(line), reason));
                }
                _ => given,
            };
        }
        Ok(sizes)
    }
}

/// The changed rules that are given or stated. A saved game that may keep its size keeps its rules.
pub fn rules_that_hold(statements: &[Statement], given: &[bool], size: GivenSize) -> Vec<bool> {
    let mut rules = given.to_vec();
    if size.sizes.is_some() && !size.must_hold && is_saved(statements) {
        rules.fill(false);
    }
    for statement in statements {
        for (holds, &is_stated) in rules.iter_mut().zip(&statement.rules) {
            *holds |= is_stated;
        }
    }
    rules
}

fn is_saved(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| statement.is_saved)
}

/// What one line says of the size and the rules.
pub struct Statement {
    line: u64,
    sizes: StatedSizes,
    /// Which of the notation's changed rules it names.
    rules: Vec<bool>,
    /// Whether it is the first line of a saved game, which names all the rules that hold.
    is_saved: bool,
}

impl Statement {
    /// A line that shows the starting position.
    pub fn of_start(line: u64, sizes: Sizes) -> Self {
        Self { line, sizes: sizes.map(Some), rules: Vec::new(), is_saved: false }
    }

    pub fn of_title(notation: &Notation, title: &Line, given: Option<Sizes>) -> Option<Self> {
        let text = Text::new(title.source.text, notation.commas);
        let mut words = text.tokens();
        let sizes = match title.kind {
            LineKind::Board(last) if notation.sizes.len() == 1 => [Some(last), None],
            LineKind::Row(_) => return None,
            _ => (notation.sizes_in_title)(&words, given),
        };
        words.retain(|token| !token.is_mark() && !token.is("a the your their over can"));
        let mut rules = Vec::new();
        for rule in notation.rules {
            rules.push(rule.phrases.iter().any(|phrase| affirm(&words, phrase)));
        }
        let states_anything = sizes != [None; 2] || rules.contains(&true);
        states_anything.then_some(Self { line: title.source.number, sizes, rules, is_saved: false })
    }

    /// Reads each line such as `# mathgames factor --board 25 --lose-turn`.
    pub fn of_saved_games(notation: &Notation, lines: &[Source]) -> Result<Vec<Self>, FirstError> {
        let mut statements = Vec::new();
        for line in lines {
            let Some(remark) = line.text.trim_matches([' ', '"']).strip_prefix('#') else {
                continue;
            };
            let remark = remark.trim().to_lowercase();
            let Some(command) = remark.strip_prefix("mathgames ") else { continue };
            let Some((game, flags)) = command.split_once(" -") else { continue };
            let refusal = |fault: &str| {
                let reason = format!("it was saved as {}, {fault}", quoted(&remark));
                FirstError::unread(Some(line.number), reason)
            };
            if game != notation.name {
                return Err(refusal("which is another game"));
            }
            let Some(statement) = Self::of_flags(notation, line.number, flags) else {
                return Err(refusal("with a rule or a size that cannot be checked"));
            };
            statements.push(statement);
        }
        Ok(statements)
    }

    fn of_flags(notation: &Notation, line: u64, flags: &str) -> Option<Self> {
        let mut sizes = [None; 2];
        let mut rules = vec![false; notation.rules.len()];
        for flag in flags.split(" -") {
            let flag = flag.trim_matches(['-', ' ']);
            let (name, value) = flag.split_once([' ', '=']).unwrap_or((flag, ""));
            if let Some(which) = notation.sizes.iter().position(|&size| size == name) {
                sizes[which] = Some(PILE.parse(value).ok()?);
            } else {
                let which = notation.rules.iter().position(|rule| rule.flag == name)?;
                rules[which] = true;
            }
        }
        Some(Self { line, sizes, rules, is_saved: true })
    }
}

/// Whether some words have a phrase, with no denial just before it.
fn affirm(words: &[Token], phrase: Pattern) -> bool {
    (0..words.len()).any(|at| {
        let before = &words[at.saturating_sub(3)..at];
        // "A pick with no factor loses the turn" denies nothing.
        let is_denied = || has(before, "no not t never cannot") && !has(before, "factor factors");
        fits(&words[at..], phrase) && !is_denied()
    })
}
