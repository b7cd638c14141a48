//! From a line as someone typed it to its words, numbers and marks.

use std::ops::Range;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::numerals::{LARGEST, whole_number};
use crate::text::words;
use Token::{Mark, Number, Odd, Word};

/// A piece of a line. Spaces and quotation marks are dropped, and `b3hops` is three pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// In lower case.
    Word(&'a str),
    /// A whole number, in digits or in words.
    Number(u64),
    /// Digits that make no whole number within our limits, such as `2.5`.
    Odd(&'a str),
    /// Any other character. Whatever can separate cells is a comma.
    Mark(char),
}

/// A dash that may be a minus sign, as in `take -3`.
pub const MINUS: char = '−';

/// What the comma in `25,100` does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Commas {
    Separate,
    GroupThousands,
}

impl<'a> Token<'a> {
    /// Whether this is in `list`, which has spaces between its words, numbers and marks.
    /// `W` stands for any word, and `N` for any number.
    pub fn is(self, list: &str) -> bool {
        list.split_ascii_whitespace().any(|item| match self {
            Word(word) => item == word || item == "W",
            Number(number) => item == "N" || item.parse() == Ok(number),
            Mark(mark) => item.chars().eq([mark]),
            Odd(_) => false,
        })
    }

    pub fn word(self) -> Option<&'a str> {
        if let Word(word) = self { Some(word) } else { None }
    }

    pub fn number(self) -> Option<u64> {
        if let Number(number) = self { Some(number) } else { None }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Number(_) | Odd(_))
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Mark(_))
    }

    /// Why a reader stopped here.
    pub fn complaint(self) -> String {
        match self {
            Word(word) => format!("{} is not understood here", words::quoted(word)),
            Number(number) => format!("it is not clear what {number} stands for"),
            Odd(digits) => format!("{} is not a whole number up to 10^18", words::quoted(digits)),
            Mark('~') => "it is not clear if what is struck out counts".to_owned(),
            Mark('•') => "a star or a dot is not understood here".to_owned(),
            Mark(MINUS) => "a number cannot be negative".to_owned(),
            Mark(mark) => format!("the mark \"{}\" is not understood here", mark.escape_debug()),
        }
    }
}

/// Whether any token is one of the words in `list`.
pub fn has(tokens: &[Token], list: &str) -> bool {
    tokens.iter().any(|token| token.is(list))
}

/// What each token of a phrase may be, as in [`Token::is`]. `$` stands for the end of the line.
pub type Pattern = &'static [&'static str];

/// Whether `tokens` start with this phrase.
pub fn fits(tokens: &[Token], pattern: &[&str]) -> bool {
    pattern.iter().enumerate().all(|(at, list)| match tokens.get(at) {
        Some(token) => token.is(list),
        None => list.contains('$'),
    })
}

/// The numbers in the first phrase that fits, wherever it is.
pub fn find(tokens: &[Token], pattern: &[&str]) -> Option<Vec<u64>> {
    let at = (0..tokens.len()).find(|&at| fits(&tokens[at..], pattern))?;
    Some(tokens[at..].iter().take(pattern.len()).filter_map(|token| token.number()).collect())
}

/// Whether a word is written like "Lin" or "L", and not like "lin" or "LIN".
pub fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && !word.chars().nth(1).is_some_and(char::is_uppercase)
}

/// A name without its case, spaces and stops. It keeps its accents, however they are stored.
pub fn spelling(name: &str) -> String {
    let mut letters = Vec::new();
    for letter in name.chars() {
        decompose_canonical(letter, |part| letters.push(part));
    }
    if !name.starts_with(char::is_numeric) {
        letters.retain(|&letter| !" .-'".contains(letter));
    }
    letters.into_iter().flat_map(char::to_lowercase).collect()
}

/// A line or a cell, which its tokens borrow from.
pub struct Text {
    /// Each letter keeps its place, since only those of ASCII change.
    lower: String,
    commas: Commas,
}

impl Text {
    pub fn new(written: &str, commas: Commas) -> Self {
        Self { lower: written.to_ascii_lowercase(), commas }
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        self.pieces().into_iter().map(|(token, _)| token).collect()
    }

    /// The tokens, and where each is written.
    pub fn tokens_and_spans(&self) -> (Vec<Token<'_>>, Vec<Range<usize>>) {
        self.pieces().into_iter().unzip()
    }

    /// The same in pairs.
    pub fn pieces(&self) -> Vec<(Token<'_>, Range<usize>)> {
        let mut pieces = Vec::new();
        let mut at = 0;
        while let Some(first) = self.lower[at..].chars().next() {
            let (token, length) = self.token_at(at, first);
            if let Some(token) = token {
                pieces.push((token, at..at + length));
            }
            at += length;
        }
        pieces
    }

    /// The token that starts here with `first`, unless that is dropped, and its length in bytes.
    fn token_at(&self, at: usize, first: char) -> (Option<Token<'_>>, usize) {
        const ARROWS: [(&str, char); 5] =
            [("-->", '→'), ("->", '→'), ("=>", '→'), ("<--", '←'), ("<-", '←')];
        let (before, rest) = self.lower.split_at(at);
        if let Some(&(typed, arrow)) = ARROWS.iter().find(|(typed, _)| rest.starts_with(typed)) {
            return (Some(Mark(arrow)), typed.len());
        }
        match first {
            '0'..='9' => {
                let length = number_length(rest, self.commas);
                (Some(number(&rest[..length])), length)
            }
            '🐱' | '🐈' | '😺' => (Some(Word("k")), first.len_utf8()),
            '🐶' | '🐕' => (Some(Word("p")), first.len_utf8()),
            _ if first.is_alphabetic() => {
                let (word, length) = word(rest);
                (Some(word), length)
            }
            _ => {
                let after = rest.chars().nth(1);
                (mark(before.chars().next_back(), first, after).map(Mark), first.len_utf8())
            }
        }
    }
}

/// The mark that a character stands for between these neighbours, if any.
fn mark(before: Option<char>, mark: char, after: Option<char>) -> Option<char> {
    let starts_a_number = after.is_some_and(|next| next.is_ascii_digit())
        && before.is_none_or(|last| !last.is_alphanumeric() && !")-".contains(last));
    let both_sides =
        |test: fn(char) -> bool| [before, after].iter().all(|side| test(side.unwrap_or(' ')));
    match mark {
        // A star on one side of a word is Markdown's emphasis.
        '*' if both_sides(char::is_alphanumeric) || both_sides(char::is_whitespace) => Some('•'),
        ' ' | '"' | '“' | '”' | '\'' | '`' | '*' => None,
        '/' if both_sides(char::is_whitespace) => Some(','),
        ';' | '\t' | '|' => Some(','),
        '[' | '{' => Some('('),
        ']' | '}' => Some(')'),
        '-' if starts_a_number => Some(MINUS),
        // Faces, cups and ticks say nothing of a move.
        '😀'..='🙏' | '🎉' | '🏆' | '👍' | '✓' | '✔' | '✅' => None,
        _ => Some(mark),
    }
}

/// How far a number runs, with its decimals, thousands and exponent.
fn number_length(text: &str, commas: Commas) -> usize {
    let bytes = text.as_bytes();
    let digits = |from: usize| bytes[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    let mut end = digits(0);
    loop {
        let joint = match bytes[end..] {
            [b'.' | b'^' | b'e', b'0'..=b'9', ..] => 1,
            [b'e', b'+' | b'-', b'0'..=b'9', ..] => 2,
            // Nobody starts an item of a list with 0, so 1,000 is one number in every game.
            [joint @ (b',' | b'_'), next, ..] if digits(end + 1) == 3 => {
                usize::from(joint == b'_' || next == b'0' || commas == Commas::GroupThousands)
            }
            _ => 0,
        };
        if joint == 0 {
            return end;
        }
        end += joint + digits(end + joint);
    }
}

fn number(digits: &str) -> Token<'_> {
    let whole = match digits.split_once('.') {
        // In much of the world 1.000 is a thousand.
        Some((_, "000")) => return Odd(digits),
        Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole,
        _ => digits,
    };
    match whole_number(whole).map(u64::try_from) {
        Some(Ok(value)) if value <= LARGEST => Number(value),
        _ => Odd(digits),
    }
}

/// The word at the start of `text` and its length. `twenty-five` is one number, and `A's` is `a`.
fn word(text: &str) -> (Token<'_>, usize) {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                         thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let place = |list: &str, word| list.split(' ').position(|known| known == word);
    let word = letters(text);
    let rest = &text[word.len()..];
    if let Some(tens) = place(TENS, word).map(|place| 10 * place as u64 + 20) {
        let next = rest.strip_prefix([' ', '-']).map_or("", letters);
        return match place(SMALL, next) {
            Some(units @ 1..=9) => (Number(tens + units as u64), word.len() + 1 + next.len()),
            _ => (Number(tens), word.len()),
        };
    }
    let possessive = rest.strip_prefix('\'').is_some_and(|ending| letters(ending) == "s");
    let token = place(SMALL, word).map_or(Word(word), |value| Number(value as u64));
    (token, word.len() + if possessive { 2 } else { 0 })
}

/// Those that `text` starts with, and their accents.
fn letters(text: &str) -> &str {
    let end = text.find(|letter: char| !letter.is_alphabetic() && !is_combining_mark(letter));
    &text[..end.unwrap_or(text.len())]
}
