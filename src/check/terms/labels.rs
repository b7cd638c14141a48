//! Finding the numbers of the steps on a line: `3.`, `Move 3`, `third turn` or `c)`.

use crate::text::tokens::Token::{self, Mark, Number, Word};
use crate::text::tokens::{Pattern, fits, has};

pub const STEP_WORDS: &str = "step move turn round go";
pub const ORDINALS: &str =
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
/// A number after one of these belongs to a move.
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

/// The label that `tokens` start with, and its length with the marks that close it.
fn label(tokens: &[Token], ways: &[(Pattern, usize)]) -> Option<(Label, usize)> {
    let &(_, length) = ways.iter().find(|(pattern, _)| fits(tokens, pattern))?;
    let (words, rest) = tokens.split_at(length);
    let label = Label { number: number_in(words, ALPHABET)?, shared: has(words, "round turn r t") };
    let closing_marks = match rest {
        [Mark('.'), Mark(')'), ..] => 2,
        [mark, ..] if mark.is("- − : . ) , =") => 1,
        _ => 0,
    };
    Some((label, length + closing_marks))
}

/// The number that some words give: in digits, as "third", or as one of these letters.
pub fn number_in(words: &[Token], letters: &str) -> Option<u64> {
    let place_in = |list: &str| {
        let place = list.split(' ').position(|word| has(words, word))?;
        Some(place as u64 + 1)
    };
    let in_digits = words.iter().find_map(|word| word.number());
    in_digits.or(place_in(ORDINALS)).or(place_in(letters))
}

/// The label that a line starts with, after any bullet or time, and where the rest of it starts.
pub fn opening(tokens: &[Token], ways: &[(Pattern, usize)]) -> (Option<Label>, usize) {
    const TIME: Pattern = &["(", "N", ":", "N", ")"];
    let time = if fits(tokens, TIME) { TIME.len() } else { 0 };
    let bullets = tokens[time..].iter().take_while(|token| token.is("- • > ,")).count();
    let margin = time + bullets;
    match label(&tokens[margin..], ways) {
        Some((label, length)) => (Some(label), margin + length),
        None => (None, margin),
    }
}

/// The label after the `last`, if it starts here, on a line such as `1. 25 2. 15`.
pub fn next(before: &[Token], rest: &[Token], last: Label) -> Option<(Label, usize)> {
    let last_bracket = before.iter().rev().take(20).find(|token| token.is("( )"));
    // In "circles 1, 2. B picks 9", "(1, 2) and" or "A2. Then", the 2 belongs to the move.
    let is_inside_a_move = match (before, rest) {
        (_, [Word(_) | Mark('#'), ..]) => false,
        (_, [Mark(_), ..]) => true,
        _ if last_bracket == Some(&Mark('(')) => true,
        ([.., Number(factor), Mark(',')], _) => *factor <= last.number,
        _ => before.last().is_some_and(|token| token.is(LINKS)),
    };
    label(rest, &LABELS).filter(|(label, _)| label.number == last.number + 1 && !is_inside_a_move)
}
