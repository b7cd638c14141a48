//! Amounts of animals, as people write them.

use std::str::FromStr;

use super::Move;
use crate::text::tokens::Token::{self, Mark, Number, Word};
use crate::text::tokens::{Commas, Text};
use crate::text::words;
use crate::{Error, Result};

pub const KITTENS: &str = "kitten kittens kitty kitties kits cat cats k";
pub const PUPPIES: &str = "puppy puppies puppys pup pups dog dogs p";
pub const EACH: &str = "each both";
pub const TAKES: &str = "take takes took taken taking remove removes removed removing adopt \
    adopts adopted pick picks picked choose chooses chose buy buys bought grab grabs grabbed";
/// Words that may stand among amounts, and change nothing.
pub const FILLERS: &str = "of from away pile piles animal animals there is are was were with \
    more other him her them which turn move moves plays played oasis desert an kind type just only it its";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    Exactly(u64),
    All,
}

/// Kittens, then puppies, as far as they are mentioned.
pub type Piles = [Option<Amount>; 2];

/// The two as one, unless they mention the same pile.
pub fn both(one: Piles, other: Piles) -> Option<Piles> {
    let clash = one.iter().zip(&other).any(|(one, other)| one.is_some() && other.is_some());
    (!clash).then(|| [one[0].or(other[0]), one[1].or(other[1])])
}

pub fn is_an_animal(word: Token) -> bool {
    word.is(KITTENS) || word.is(PUPPIES)
}

/// So many of each pile that a word names.
pub fn piles(animal: Token, amount: Amount) -> Option<Piles> {
    let named = [KITTENS, PUPPIES].map(|list| animal.is(list) || animal.is(EACH));
    named.contains(&true).then(|| named.map(|named| named.then_some(amount)))
}

/// "3 kittens", "all of the puppies", "2 of each" or "kittens: 3", and what follows.
pub fn amount<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Piles, &'t [Token<'a>])> {
    let (amount, rest) = match tokens {
        [Word("both"), animal, rest @ ..] if is_an_animal(*animal) => {
            return Some((piles(*animal, Amount::Exactly(2))?, rest));
        }
        [animal, Mark(':' | '=' | ','), Number(n), rest @ ..] | [animal, Number(n), rest @ ..]
            if let Some(piles) = piles(*animal, Amount::Exactly(*n)) =>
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
        [Word("last" | "remaining" | "all"), Number(n), rest @ ..] | [Number(n), rest @ ..] => {
            (Amount::Exactly(*n), rest)
        }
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
        let row = crate::files::Row::new(1, &[typed]);
        let text = Text::new(row.as_ref().map_or("", |row| &row.cells[0]), Commas::GroupThousands);
        taken(&text.tokens()).map_err(|cause| {
            let typed = words::quoted(typed.trim());
            Error::Input(format!("cannot read {typed}: {cause}; write a move like \"2 kittens\""))
        })
    }
}

fn taken(tokens: &[Token]) -> Result<Move, String> {
    let is_a_verb = |token: &Token| token.is(TAKES) || *token == Mark(':');
    let mut rest = match tokens {
        [Word("player" | "p"), Number(1 | 2) | Word(_), verb, rest @ ..] if is_a_verb(verb) => rest,
        [name @ Word(_), verb, rest @ ..]
            if verb.is(TAKES)
                || is_a_verb(verb) && amount(tokens).is_none() && !name.is("left start") =>
        {
            rest
        }
        _ => tokens,
    };
    let mut said = [None; 2];
    while let [first, after @ ..] = rest {
        rest = match (amount(rest), first) {
            (Some((more, after)), _) => {
                said = both(said, more).ok_or("it names a pile twice")?;
                after
            }
            (_, Mark(',' | '.' | '!' | '&' | '+' | '(' | ')' | '-' | ':')) => after,
            _ if first.is(TAKES) || first.is(FILLERS) || first.is("and the then") => after,
            _ => return Err(first.puzzle()),
        };
    }
    let count = |pile| if let Some(Amount::Exactly(n)) = pile { n } else { 0 };
    if said == [None; 2] || said.contains(&Some(Amount::All)) {
        return Err("it does not say how many of which are taken".to_owned());
    }
    Ok(Move::new(count(said[0]), count(said[1])))
}
