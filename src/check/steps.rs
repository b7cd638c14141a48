//! Step numbers: finding them on a line, and seeing that none is missing.

use crate::text::tokens::Token::{self, Mark, Number, Word};
use crate::text::tokens::{Pattern, fits, has};

pub const STEP_WORDS: &str = "step move turn round go";
pub const ORDINALS: &str =
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
const LINKS: &str = "and to ( + & = a b g factor factors circles picks picked takes took chose";
const ALPHABET: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z";

/// The ways to write a label, and how many tokens each has.
pub const LABELS: [(Pattern, usize); 9] = [
    (&[STEP_WORDS, "N"], 2),
    (&[STEP_WORDS, "#", "N"], 3),
    (&["N", "st nd rd th", STEP_WORDS], 3),
    (&["N", "st nd rd th", "N : - . )"], 2),
    (&[ORDINALS, STEP_WORDS], 2),
    (&["r t m", "N", ":"], 2),
    (&["#", "N"], 2),
    (&["(", "N", ")"], 2),
    (&["N", ". )", "W N ) ( − _ - . : ,"], 1),
];
/// These are labels only in a text where no such letter can be a disc or a player.
pub const INITIAL: (Pattern, usize) = (&["r t m", "N"], 2);
pub const LETTERS: [(Pattern, usize); 2] = [(&[ALPHABET, ") ."], 1), (&["(", ALPHABET, ")"], 2)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label {
    pub number: u64,
    /// Whether it is called a round or a turn, which both players may share.
    pub shared: bool,
}

fn label(tokens: &[Token], ways: &[(Pattern, usize)]) -> Option<(Label, usize)> {
    let (label, rest) = tokens.split_at(ways.iter().find(|way| fits(tokens, way.0))?.1);
    let place = |list: &str| list.split(' ').position(|word| has(label, word));
    let number = label.iter().find_map(|token| token.number());
    let number = number.or(place(ORDINALS).or(place(ALPHABET)).map(|at| at as u64 + 1))?;
    let joint = usize::from(fits(rest, &["- − : . ) , ="])) + usize::from(fits(rest, &[".", ")"]));
    Some((Label { number, shared: has(label, "round turn r t") }, label.len() + joint))
}

/// The label that a line starts with, after any bullet or time, and where the rest of it starts.
pub fn opening(tokens: &[Token], ways: &[(Pattern, usize)]) -> (Option<Label>, usize) {
    let time = 5 * usize::from(fits(tokens, &["(", "N", ":", "N", ")"]));
    let margin = time + tokens[time..].iter().take_while(|token| token.is("- • > ,")).count();
    label(&tokens[margin..], ways).map_or((None, margin), |label| (Some(label.0), margin + label.1))
}

/// The label after the `last`, if it starts here, on a line such as `1. 25 2. 15`.
pub fn next(before: &[Token], rest: &[Token], last: Label) -> Option<(Label, usize)> {
    // In "circles 1, 2. B picks 9", "(1, 2) and" or "A2. Then", the 2 belongs to the move.
    let is_inside = match (before, rest) {
        (_, [Word(_) | Mark('#'), ..]) => false,
        (_, [Mark(_), ..]) => true,
        _ if before.iter().rev().take(20).find(|token| token.is("( )")) == Some(&Mark('(')) => true,
        ([.., Number(factor), Mark(',')], _) => *factor <= last.number,
        _ => before.last().is_some_and(|last| last.is(LINKS)),
    };
    label(rest, &LABELS).filter(|(label, _)| label.number == last.number + 1 && !is_inside)
}

/// Follows the labels of a text. They may count its moves, or its lines of several moves.
#[derive(Default)]
pub struct Numbering {
    /// The last label, and the moves that had been played before it.
    last: Option<(u64, u64)>,
    /// Whether a label stands for all the moves up to the next, once that is known.
    by_lines: Option<bool>,
}

impl Numbering {
    pub fn check(&mut self, Label { number, shared }: Label, moves: u64) -> Result<(), String> {
        let due = match self.last.replace((number, moves)) {
            None if moves == 0 => number.min(1),
            None => moves + 1,
            // Markdown numbers a list whose items are all "1.".
            Some((1, _)) if number == 1 && !shared => return Ok(()),
            Some((last, _)) if shared && number == last && moves + 1 == 2 * last => return Ok(()),
            Some((last, before)) if moves > before + 1 => {
                let by_lines = *self.by_lines.get_or_insert(number == last + 1);
                if by_lines { last + 1 } else { last + moves - before }
            }
            Some((last, _)) => last + 1,
        };
        match number.checked_sub(due) {
            Some(0) => Ok(()),
            Some(1) => Err(format!("step {due} is missing")),
            Some(_) => Err(format!("steps {due} to {} are missing", number - 1)),
            None => Err(format!("step {number} comes where step {due} is due (a second game?)")),
        }
    }
}
