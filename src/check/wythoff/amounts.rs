//! So many of one pile, or of both: "3 kittens", "Puppies: 7", "2 of each" or `(4, 7)`.

use super::clause::{Clause, Verb};
use crate::check::terms::Term::{self, Mark, Number, Thing, Value};
use crate::text::tokens::MINUS;
use crate::wythoff::notation::Amount::{self, All, Exactly};

/// An amount, and what it leaves if it is written as `9 - 2 = 7`.
type Sum = (Amount, Option<u64>);

pub fn meaning(word: &Term) -> Verb {
    match word {
        Term::Verb("start") => Verb::Stands,
        Term::Claim(_) => Verb::Leaves,
        _ => Verb::Takes,
    }
}

/// The amount that `terms` start with, and what follows. "All" alone needs a verb.
pub fn read(terms: &[Term], has_a_verb: bool) -> Option<(Clause, &[Term])> {
    let (said, rest) = sum(terms).unzip();
    Some(match (said, rest.unwrap_or(terms)) {
        (None, [Value("none", _), rest @ ..]) => (of("both", (Exactly(0), None), None), rest),
        (None, [Thing("both"), Thing(two), rest @ ..]) => (of(two, (Exactly(2), None), None), rest),
        (None, [Thing(pile), rest @ ..]) if let Some(field) = field(pile, rest) => field,
        (None, [Thing("both"), rest @ ..]) if has_a_verb => (of("both", (All, None), None), rest),
        (Some(sum), [Thing(pile), rest @ ..]) => (of(pile, sum, None), rest),
        (Some(sum), [Mark('|'), Thing(pile), Mark('|'), rest @ ..]) => (of(pile, sum, None), rest),
        (Some(sum @ (All, _)), rest) if has_a_verb => (of("both", sum, None), rest),
        (Some((Exactly(one), left)), rest) => bare(left.unwrap_or(one), rest),
        _ => return None,
    })
}

fn of(pile: &str, (amount, left): Sum, verb: Option<Verb>) -> Clause {
    let only = |n| ["kittens", "puppies"].map(|one| [one, "both"].contains(&pile).then_some(n));
    let is_taken = left.is_some() || amount == All || pile == "both" && amount != Exactly(0);
    let (piles, left) = (only(amount), left.map_or([None; 2], |left| only(Exactly(left))));
    let verb = verb.unwrap_or(if is_taken { Verb::Takes } else { Verb::None });
    Clause { verb, piles, left, ..Clause::default() }
}

/// What follows a pile, as in "Kittens left: 7".
fn field<'a>(pile: &str, terms: &'a [Term]) -> Option<(Clause, &'a [Term])> {
    let (between, rest) = terms.split_at(terms.iter().take(4).position(Term::is_a_value)?);
    let verb = between.iter().rfind(|term| !term.is_a_mark() || **term == Mark(MINUS));
    let (sum, rest) = sum(rest).filter(|_| !matches!(verb, Some(Thing(_))))?;
    Some((Clause { is_a_field: true, ..of(pile, sum, verb.map(meaning)) }, rest))
}

/// A number of no pile: one of a pair, or a count.
fn bare(one: u64, rest: &[Term]) -> (Clause, &[Term]) {
    let next = &rest[usize::from(rest.first().is_some_and(|mark| mark.is_one_of(",/-|&")))..];
    let (verb, other, rest) = match next {
        [Number(_), Thing(_), ..] => (Verb::Count, None, rest),
        [Number(other), rest @ ..] => (Verb::None, Some(Exactly(*other)), rest),
        _ => (Verb::Count, None, rest),
    };
    (Clause { verb, piles: [Some(Exactly(one)), other], is_bare: true, ..Clause::default() }, rest)
}

fn sum(terms: &[Term]) -> Option<(Sum, &[Term])> {
    let (amount, left, length) = match *terms {
        [Number(_), Mark('-' | MINUS), Number(n), Mark('='), Number(m), ..] => (n, Some(m), 5),
        [Number(number), ..] => (number, None, 1),
        [Value("all", _), ..] => return Some(((All, None), &terms[1..])),
        _ => return None,
    };
    Some(((Exactly(amount), left), &terms[length..]))
}
