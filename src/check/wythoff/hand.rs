//! What the letters K and P mean to one writer.

use crate::check::notation::{Hand, Sizes};
use crate::check::terms::Term::{self, Number, Thing};
use crate::text::tokens::{Commas, Text, Token, find, fits};
use crate::wythoff::notation::{KITTENS, PUPPIES, TAKES};

#[derive(Default)]
pub struct Shorthand {
    /// Which pile a pair of numbers starts with, if the text says.
    pub puppies_first: Option<bool>,
    /// Whether `P1` may be one puppy, and not a player.
    has_fields: bool,
    /// Whether the animals are drawn: `KKK PP`.
    is_drawn: bool,
}

fn letters<'a>(token: &Token<'a>) -> Option<&'a str> {
    token.word().filter(|word| word.trim_matches(['k', 'p']).is_empty())
}

impl Hand for Shorthand {
    fn of(lines: &[&str], _: Option<Sizes>) -> Self {
        let mut hand = Self::default();
        for text in lines.iter().map(|line| Text::new(line, Commas::GroupThousands)) {
            let mut words = [vec![Token::Mark('(')], text.tokens()].concat();
            let says = |words: &[Token], pattern: &[&str]| find(words, pattern).is_some();
            let is_typed = lines.len() == 1 && words.len() < 5;
            hand.has_fields |= is_typed || says(&words, &["W ( ) : . , -", "k", "N"]);
            hand.has_fields |= says(&words, &["W ( ) : . , -", "p", "3 4 5 6 7 8 9 10"]);
            hand.is_drawn |= words.iter().filter_map(letters).any(|word| word.len() > 2);
            hand.is_drawn |= says(&words, &["k", "k"]) || says(&words, &["p", "p"]);
            words.retain(|word| !word.is("taken left first then , / - _"));
            let leads = |one, other| says(&words, &["W ( :", one, other, "W ) : $"]);
            let (kittens, puppies) = (leads(KITTENS, PUPPIES), leads(PUPPIES, KITTENS));
            hand.puppies_first = hand.puppies_first.or((kittens != puppies).then_some(puppies));
        }
        hand
    }

    fn word(&self, before: &[Token], tokens: &[Token]) -> Option<(Vec<Term>, usize)> {
        let counted = matches!(before, [.., Token::Number(_)]) && !fits(before, &["p", "N", "$"]);
        if fits(tokens, &["p", "1 2"]) {
            let next = |list| fits(&tokens[2..], &[list]);
            let is_a_pile = counted || self.has_fields && !next("- − N wins won is");
            return (is_a_pile && !next(":") && !next(TAKES)).then(|| (vec![Thing("puppies")], 1));
        } else if !self.is_drawn || counted || fits(tokens, &["W", "N : ="]) {
            return None;
        }
        let run = Vec::from_iter(tokens.iter().map_while(letters));
        let [k, p] = ['k', 'p'].map(|letter| Number(run.concat().matches(letter).count() as u64));
        (!run.is_empty()).then(|| (vec![k, Thing("kittens"), p, Thing("puppies")], run.len()))
    }
}
