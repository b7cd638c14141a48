//! The heading of one game among several: "Game 2", "Second match" or "Rematch".

use crate::check::terms::labels::{ORDINALS, number_in};
use crate::text::tokens::{Commas, MINUS, Pattern, Text, fits};

const GAME: &str = "game match attempt";
const LETTERS: &str = "a b c d e f";

/// The ways to head a game, and how many tokens each has.
const HEADINGS: [(Pattern, usize); 8] = [
    (&[GAME, "N"], 2),
    (&[GAME, "# no number", "N"], 3),
    (&[GAME, "no", ".", "N"], 4),
    (&[GAME, LETTERS, "$ : , ( ."], 2),
    (&[ORDINALS, GAME, "$ : , ( . - −"], 2),
    (&["N", "st nd rd th", GAME, "$ : , ( . - −"], 3),
    (&["new next another", GAME, "$ : , ( . - −"], 2),
    (&["rematch", "$ : , ( . - −"], 1),
];
/// What may stand before one.
const MARGIN: &str = "# - = • , _ our my the factor";
/// In bytes.
const LONGEST: usize = 80;

pub struct Heading<'a> {
    /// The game's number, or 0.
    pub number: u64,
    /// What follows on the same line.
    pub rest: &'a str,
}

/// The heading that a text starts with.
pub fn read(text: &str) -> Option<Heading<'_>> {
    let start = Text::new(&text[..text.floor_char_boundary(LONGEST)], Commas::Separate);
    let (tokens, spans) = start.tokens_and_spans();
    let margin = tokens.iter().take_while(|token| token.is(MARGIN)).count();
    let &(_, length) = HEADINGS.iter().find(|(pattern, _)| fits(&tokens[margin..], pattern))?;
    let (words, after) = tokens[margin..].split_at(length);
    let number = number_in(words, LETTERS).unwrap_or(0);
    // "Game 1-30" states the board.
    if number == 1 && fits(after, &["- to", "N", "$"]) {
        return None;
    }
    let rest = text[spans[margin + length - 1].end..]
        .trim_start_matches([' ', '*', '"', '_', '='])
        .trim_start_matches([':', '.', ')', '-', MINUS])
        .trim_start_matches([' ', '*']);
    Some(Heading { number, rest })
}

pub fn fills(cell: &str) -> bool {
    read(cell).is_some_and(|heading| heading.rest.is_empty())
}

/// Whether a cell heads a column that numbers the games: "Game", or "Game no."
pub fn heads_the_numbers(cell: &str) -> bool {
    let text = Text::new(cell, Commas::Separate);
    fits(&text.tokens(), &[GAME, "$ # no number", "$ ."])
}
