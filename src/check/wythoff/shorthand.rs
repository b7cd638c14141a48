//! What the letters K and P mean to one writer.

use super::vocabulary::{KITTENS, PUPPIES, TAKES};
use crate::check::terms::Term::{self, Number, Thing};
use crate::check::terms::{Habits, Sizes};
use crate::text::tokens::{Commas, Text, Token, find, fits};

/// What may stand before a field such as `K3`.
const BEFORE_A_FIELD: &str = "W ( ) : . , -";

#[derive(Default)]
pub struct Shorthand {
    /// Which pile a pair of numbers starts with, if the text says.
    pub puppies_first: Option<bool>,
    /// Whether `P1` may be one puppy, and not a player.
    has_fields: bool,
    /// Whether the animals are drawn: `KKK PP`.
    is_drawn: bool,
}

impl Habits for Shorthand {
    fn of(lines: &[&str], _: Option<Sizes>) -> Self {
        let mut shorthand = Self::default();
        for line in lines {
            let text = Text::new(line, Commas::GroupThousands);
            let mut tokens = text.tokens();
            let is_one_typed_move = lines.len() == 1 && tokens.len() < 4;
            // So that a phrase may ask for something before it, even at the start of the line.
            tokens.insert(0, Token::Mark('('));
            shorthand.has_fields |= is_one_typed_move || has_a_field(&tokens);
            shorthand.is_drawn |= has_drawn_animals(&tokens);
            shorthand.puppies_first = shorthand.puppies_first.or(names_the_puppies_first(tokens));
        }
        shorthand
    }

    fn word(&self, before: &[Token], tokens: &[Token]) -> Option<(Vec<Term>, usize)> {
        let follows_a_count =
            matches!(before, [.., Token::Number(_)]) && !fits(before, &["p", "N", "$"]);
        if fits(tokens, &["p", "1 2"]) {
            let next_is = |list| fits(&tokens[2..], &[list]);
            let may_be_a_pile =
                follows_a_count || (self.has_fields && !next_is("- − N wins won is"));
            let is_a_player = next_is(":") || next_is(TAKES);
            return (may_be_a_pile && !is_a_player).then(|| (vec![Thing("puppies")], 1));
        }
        if !self.is_drawn || follows_a_count || fits(tokens, &["W", "N : ="]) {
            return None;
        }
        let run: Vec<&str> = tokens.iter().map_while(drawn_animals).collect();
        if run.is_empty() {
            return None;
        }
        let count = |letter| Number(run.concat().matches(letter).count() as u64);
        Some((vec![count('k'), Thing("kittens"), count('p'), Thing("puppies")], run.len()))
    }
}

/// A word that has no letters but K and P.
fn drawn_animals<'a>(token: &Token<'a>) -> Option<&'a str> {
    token.word().filter(|word| word.trim_matches(['k', 'p']).is_empty())
}

fn has_a_field(tokens: &[Token]) -> bool {
    find(tokens, &[BEFORE_A_FIELD, "k", "N"]).is_some()
        || find(tokens, &[BEFORE_A_FIELD, "p", "3 4 5 6 7 8 9 10"]).is_some()
}

fn has_drawn_animals(tokens: &[Token]) -> bool {
    tokens.iter().filter_map(drawn_animals).any(|word| word.len() > 2)
        || find(tokens, &["k", "k"]).is_some()
        || find(tokens, &["p", "p"]).is_some()
}

/// Whether a line such as "(puppies, kittens)" has the puppies first, if it gives an order.
fn names_the_puppies_first(mut tokens: Vec<Token>) -> Option<bool> {
    tokens.retain(|token| !token.is("taken left first then , / - _"));
    let names = |first, second| find(&tokens, &["W ( :", first, second, "W ) : $"]).is_some();
    match (names(KITTENS, PUPPIES), names(PUPPIES, KITTENS)) {
        (true, false) => Some(false),
        (false, true) => Some(true),
        _ => None,
    }
}
