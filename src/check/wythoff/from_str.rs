//! `"3 kittens".parse::<Move>()`. With no piles to look at, it reads only how many are taken, and
//! so it is stricter than the grammar of a written game.

use std::str::FromStr;

use super::clause::{Amount, Piles, merged};
use super::vocabulary::{EACH, KITTENS, PUPPIES, TAKES};
use crate::files::tidy_line;
use crate::text::tokens::Token::{self, Mark, Number, Word};
use crate::text::tokens::{Commas, Text};
use crate::text::words;
use crate::wythoff::Move;
use crate::{Error, Result};

/// Words that may stand among amounts, and change nothing.
const FILLERS: &str = "of from away pile piles animal animals there is are was were with more \
    other him her them which turn move moves plays played oasis desert an kind type just only \
    it its";

fn is_an_animal(word: Token) -> bool {
    word.is(KITTENS) || word.is(PUPPIES)
}

/// So many of each pile that a word names.
fn piles(animal: Token, amount: Amount) -> Option<Piles> {
    let named = [KITTENS, PUPPIES].map(|list| animal.is(list) || animal.is(EACH));
    named.contains(&true).then(|| named.map(|named| named.then_some(amount)))
}

/// "3 kittens", "all of the puppies", "2 of each" or "kittens: 3", and what follows.
fn amount<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Piles, &'t [Token<'a>])> {
    let (amount, rest) = match tokens {
        [Word("both"), animal, rest @ ..] if is_an_animal(*animal) => {
            return Some((piles(*animal, Amount::Exactly(2))?, rest));
        }
        [animal, Mark(':' | '=' | ','), Number(count), rest @ ..]
        | [animal, Number(count), rest @ ..]
            if let Some(piles) = piles(*animal, Amount::Exactly(*count)) =>
        {
            return Some((piles, rest));
        }
        [Word("nothing" | "pass" | "passes"), rest @ ..] => {
            return Some(([Some(Amount::Exactly(0)); 2], rest));
        }
        [Word("everything"), rest @ ..] | [Word("all" | "rest"), rest @ ..]
            if rest.iter().take(9).all(|token| token.is_mark() || token.is("of them")) =>
        {
            return Some(([Some(Amount::All); 2], rest));
        }
        [Word("last" | "remaining" | "all"), Number(count), rest @ ..]
        | [Number(count), rest @ ..] => (Amount::Exactly(*count), rest),
        [Word("a" | "another"), rest @ ..] => (Amount::Exactly(1), rest),
        [Word("no"), rest @ ..] => (Amount::Exactly(0), rest),
        [Word("all" | "rest" | "every" | "last"), rest @ ..]
        | [Word("the"), Word("remaining"), rest @ ..] => (Amount::All, rest),
        _ => return None,
    };
    let between = rest.iter().take(4).take_while(|word| word.is("of from the more remaining"));
    let [animal, rest @ ..] = &rest[between.count()..] else { return None };
    let rest = match rest {
        // "3 of both kittens and puppies".
        [Word("of"), one, Word("and"), other, rest @ ..] | [one, Word("and"), other, rest @ ..]
            if animal.is(EACH) && is_an_animal(*one) && is_an_animal(*other) =>
        {
            rest
        }
        _ => rest,
    };
    Some((piles(*animal, amount)?, rest))
}

/// Reads what is taken: `3 kittens`, `one puppy`, `2 of each`, `take 2 kittens and 2 puppies`.
///
/// ```
/// use mathgames::wythoff::Move;
///
/// assert_eq!("3 of each".parse::<Move>()?, Move::new(3, 3));
/// assert!("3".parse::<Move>().is_err());
/// # Ok::<(), mathgames::Error>(())
/// ```
impl FromStr for Move {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = Text::new(&tidy_line(typed), Commas::GroupThousands);
        taken(&text.tokens()).map_err(|cause| {
            let typed = words::quoted(typed.trim());
            Error::Input(format!("cannot read {typed}: {cause}; write a move like \"2 kittens\""))
        })
    }
}

/// What follows "Player 1 takes" or "Ada:".
fn without_the_player<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match tokens {
        [Word("player" | "p"), Number(1 | 2) | Word(_), Mark(':'), rest @ ..] => rest,
        [Word("player" | "p"), Number(1 | 2) | Word(_), verb, rest @ ..] if verb.is(TAKES) => rest,
        [Word(_), verb, rest @ ..] if verb.is(TAKES) => rest,
        [Word("left" | "start"), ..] => tokens,
        [Word(_), Mark(':'), rest @ ..] if amount(tokens).is_none() => rest,
        _ => tokens,
    }
}

fn taken(tokens: &[Token]) -> Result<Move, String> {
    let mut rest = without_the_player(tokens);
    let mut said = [None; 2];
    while let [first, after @ ..] = rest {
        rest = match (amount(rest), first) {
            (Some((more, after)), _) => {
                said = merged(said, more).ok_or("it names a pile twice")?;
                after
            }
            (_, Mark(',' | '.' | '!' | '&' | '+' | '(' | ')' | '-' | ':')) => after,
            _ if first.is(TAKES) || first.is(FILLERS) || first.is("and the then") => after,
            _ => return Err(first.complaint()),
        };
    }
    let count = |pile: Option<Amount>| pile.and_then(Amount::number).unwrap_or(0);
    if said == [None; 2] || said.contains(&Some(Amount::All)) {
        return Err("it does not say how many of which are taken".to_owned());
    }
    Ok(Move::new(count(said[0]), count(said[1])))
}
