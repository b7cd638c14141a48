//! So many of one pile, or of both: "3 kittens", "Puppies: 7", "2 of each" or `(4, 7)`.

use super::clause::Amount::{self, All, Exactly};
use super::clause::{Clause, Piles, Verb};
use crate::check::terms::Term::{self, Mark, Number, Thing, Value};
use crate::text::tokens::MINUS;

/// An amount, and what it leaves if it is written as `9 - 2 = 7`.
#[derive(Clone, Copy)]
struct Quantity {
    amount: Amount,
    left: Option<u64>,
}

impl Quantity {
    fn plain(amount: Amount) -> Self {
        Self { amount, left: None }
    }
}

pub fn verb_of(word: &Term) -> Verb {
    match word {
        Term::Verb("start") => Verb::Stands,
        Term::Claim(_) => Verb::Leaves,
        _ => Verb::Takes,
    }
}

/// The amount that `terms` start with, and what follows. "All" alone needs a verb.
pub fn read(terms: &[Term], has_a_verb: bool) -> Option<(Clause, &[Term])> {
    let Some((quantity, rest)) = quantity(terms) else {
        return without_a_quantity(terms, has_a_verb);
    };
    match (quantity.amount, rest) {
        (_, [Thing(pile), rest @ ..] | [Mark('|'), Thing(pile), Mark('|'), rest @ ..]) => {
            Some((of_pile(pile, quantity), rest))
        }
        (All, _) => has_a_verb.then(|| (of_pile("both", quantity), rest)),
        (Exactly(number), _) => Some(bare(quantity.left.unwrap_or(number), rest)),
    }
}

/// An amount that starts with a word: "nothing", "both kittens", "Kittens: 7" or "both".
fn without_a_quantity(terms: &[Term], has_a_verb: bool) -> Option<(Clause, &[Term])> {
    let (pile, amount, rest) = match terms {
        [Value("none", _), rest @ ..] => ("both", Exactly(0), rest),
        [Thing("both"), Thing(pile), rest @ ..] => (*pile, Exactly(2), rest),
        [Thing(pile), rest @ ..] if let Some(field) = field(pile, rest) => return Some(field),
        [Thing("both"), rest @ ..] if has_a_verb => ("both", All, rest),
        _ => return None,
    };
    Some((of_pile(pile, Quantity::plain(amount)), rest))
}

fn quantity(terms: &[Term]) -> Option<(Quantity, &[Term])> {
    match terms {
        [Number(_), Mark('-' | MINUS), Number(taken), Mark('='), Number(left), rest @ ..] => {
            Some((Quantity { amount: Exactly(*taken), left: Some(*left) }, rest))
        }
        [Number(number), rest @ ..] => Some((Quantity::plain(Exactly(*number)), rest)),
        [Value("all", _), rest @ ..] => Some((Quantity::plain(All), rest)),
        _ => None,
    }
}

/// `pile` is "kittens", "puppies" or "both".
fn of_pile(pile: &str, Quantity { amount, left }: Quantity) -> Clause {
    let on_the_pile = |amount: Option<Amount>| -> Piles {
        match pile {
            "kittens" => [amount, None],
            "puppies" => [None, amount],
            _ => [amount, amount],
        }
    };
    let is_taken = left.is_some() || amount == All || (pile == "both" && amount != Exactly(0));
    Clause {
        verb: if is_taken { Verb::Takes } else { Verb::None },
        piles: on_the_pile(Some(amount)),
        left: on_the_pile(left.map(Exactly)),
        ..Clause::default()
    }
}

/// What follows a pile, as in "Kittens left: 7".
fn field<'a>(pile: &str, terms: &'a [Term]) -> Option<(Clause, &'a [Term])> {
    let first_value = terms.iter().take(4).position(Term::is_a_value)?;
    let (between, rest) = terms.split_at(first_value);
    let (quantity, rest) = quantity(rest)?;
    let mut clause = Clause { is_a_field: true, ..of_pile(pile, quantity) };
    match between.iter().rfind(|&&term| !term.is_a_mark() || term == Mark(MINUS)) {
        // The number is the other pile's.
        Some(Thing(_)) => return None,
        Some(word) => clause.verb = verb_of(word),
        None => {}
    }
    Some((clause, rest))
}

/// A number of no pile: the first of a pair, or a count.
fn bare(first: u64, rest: &[Term]) -> (Clause, &[Term]) {
    let next = match rest {
        [mark, next @ ..] if mark.is_one_of(",/-|&") => next,
        _ => rest,
    };
    let (verb, second, rest) = match next {
        [Number(_), Thing(_), ..] => (Verb::Count, None, rest),
        [Number(second), rest @ ..] => (Verb::None, Some(Exactly(*second)), rest),
        _ => (Verb::Count, None, rest),
    };
    let piles = [Some(Exactly(first)), second];
    (Clause { verb, piles, is_bare: true, ..Clause::default() }, rest)
}
