//! The ways to write a turn of Puppies and Kittens.

use std::fmt;

use crate::check::players::{self, LINKS, Who};
use crate::check::tokens::Token::{self, Mark, Number, Word};
use crate::check::tokens::{NEXT_CELL, after_marks, has};
use crate::words;
use crate::wythoff::{Move, Position};

pub const KITTENS: &str = "kitten kittens kitty kitties cat cats k";
pub const PUPPIES: &str = "puppy puppies puppys pup pups dog dogs p";
pub const TAKES: &str = "take takes took taken taking remove removes removed removing adopt \
                         adopts adopted pick picks picked choose chooses chose";
const LEAVES: &str = "leave leaves leaving left remain remains remaining now position";
const STANDS: &str = "start starts started starting begin begins began initial before";
const EACH: &str = "each both";
const FILLERS: &str = "of from away pile piles animal animals there is are with more other him \
                       her them which turn move moves plays played oasis desert an";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Verb {
    /// "3 kittens and 3 puppies", which may be what is taken or what is left.
    #[default]
    None,
    Takes,
    /// The piles after a move, whether or not the move is told.
    Leaves,
    /// The piles as they stand, with no move.
    Stands,
    /// "(4, 7)", with no word on which pile is which.
    Pair,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    Exactly(u64),
    All,
}

/// Kittens, then puppies, as far as they are mentioned.
pub type Piles = [Option<Amount>; 2];

#[derive(Default)]
pub struct Clause {
    pub who: Option<Who>,
    pub verb: Verb,
    pub piles: Piles,
    /// Whether it may leave the piles as they are, as the first half of "(6, 10) → (2, 6)" does.
    pub may_restate: bool,
    /// Whether it is a line such as "Kittens: 7", which may be half of the start.
    pub is_a_field: bool,
}

impl Clause {
    /// The animals that it mentions, with none of a pile that it does not.
    pub fn amounts(&self, from: Position) -> Move {
        let [kittens, puppies] = self.counts(from).map(|(said, _)| said.unwrap_or(0));
        Move::new(kittens, puppies)
    }

    /// What is taken if this is what is left.
    pub fn taken_from(&self, piles: Position) -> Move {
        let taken = |(said, real): (Option<u64>, u64)| real.saturating_sub(said.unwrap_or(real));
        let [kittens, puppies] = self.counts(piles).map(taken);
        Move::new(kittens, puppies)
    }

    pub fn shows(&self, piles: Position) -> bool {
        let swapped = Position::new(piles.puppies(), piles.kittens()).unwrap_or(piles);
        let agrees = |piles| self.counts(piles).iter().all(|&(said, n)| said.unwrap_or(n) == n);
        agrees(piles) || self.verb == Verb::Pair && agrees(swapped)
    }

    pub fn exceeds(&self, piles: Position) -> bool {
        self.counts(piles).iter().any(|&(said, real)| said > Some(real))
    }

    pub fn has_both_piles(&self) -> bool {
        self.piles.iter().all(|pile| matches!(pile, Some(Amount::Exactly(_))))
    }

    /// For each pile, the number that is said and the number that is there.
    fn counts(&self, piles: Position) -> [(Option<u64>, u64); 2] {
        [(self.piles[0], piles.kittens()), (self.piles[1], piles.puppies())].map(|(said, real)| {
            (said.map(|said| if let Amount::Exactly(n) = said { n } else { real }), real)
        })
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piles = self.piles.iter().zip(["kitten", "puppy"]).filter_map(|(pile, animal)| {
            Some(match (*pile)? {
                Amount::Exactly(n) if self.verb == Verb::Pair => words::number(n),
                Amount::Exactly(n) => words::count(n, animal),
                Amount::All => format!("every {animal}"),
            })
        });
        f.write_str(&words::listing(piles, "and"))
    }
}

pub fn read(tokens: &[Token]) -> Result<Vec<Clause>, String> {
    // Beside anything else, "p2" may be a player.
    if let [Word("p"), Number(n)] = tokens {
        return Ok(vec![Clause {
            verb: Verb::Takes,
            piles: [None, Some(Amount::Exactly(*n))],
            ..Clause::default()
        }]);
    }
    let animals = tokens.iter().filter(|word| word.is(KITTENS) || word.is(PUPPIES)).count();
    if animals == 1 && has(tokens, "now") && !has(tokens, TAKES) && !has(tokens, "left") {
        return Err("it is not clear if that is taken or left".to_owned());
    }
    let (mut line, mut rest) = (Line::default(), tokens);
    while !rest.is_empty() {
        rest = line.advance(rest)?;
    }
    line.close()?;
    match &mut line.clauses[..] {
        [only] => {
            only.is_a_field = matches!(tokens, [Word(_), Mark(_), Number(_), marks @ ..] if after_marks(marks).is_empty())
        }
        [first, ..] if first.verb != Verb::Takes => first.may_restate = true,
        _ => {}
    }
    match line {
        Line { who: Some(_), .. } | Line { verb: Verb::Takes | Verb::Leaves, .. } => {
            Err("it does not say how many of which animal".to_owned())
        }
        Line { clauses, .. } if clauses.is_empty() => Err("it names no animal".to_owned()),
        Line { clauses, .. } => Ok(clauses),
    }
}

#[derive(Default)]
struct Line {
    clauses: Vec<Clause>,
    who: Option<Who>,
    verb: Verb,
    /// The amounts since the last verb, each with whether a comma came before it.
    amounts: Vec<(Piles, bool)>,
    comma: bool,
    /// Whether a take has just ended at an arrow or a bracket, after which piles are what is left.
    after_a_take: bool,
}

impl Line {
    /// Reads the first few of `tokens`, and returns the others.
    fn advance<'t, 'a>(&mut self, tokens: &'t [Token<'a>]) -> Result<&'t [Token<'a>], String> {
        if let Some((who, rest)) = player(tokens) {
            self.close()?;
            self.after_a_take = false;
            let earlier = self.who.replace(who);
            return earlier.map_or(Ok(rest), |_| Err("a player has no move".to_owned()));
        }
        if let Some((piles, rest)) = amount(tokens) {
            self.amounts.push((piles, std::mem::take(&mut self.comma)));
            return Ok(rest);
        }
        let (first, rest) = (tokens[0], &tokens[1..]);
        match (first, rest) {
            (Number(one), [Mark(',' | '/') | Word("and"), Number(other), rest @ ..])
            | (Number(one), [Number(other), rest @ ..])
                if amount(&tokens[tokens.len() - rest.len() - 1..]).is_none() =>
            {
                self.close()?;
                if std::mem::take(&mut self.verb) == Verb::Takes {
                    return Err("it does not say which number is kittens".to_owned());
                }
                let piles = [one, *other].map(|n| Some(Amount::Exactly(n)));
                self.push(Verb::Pair, piles);
                return Ok(rest);
            }
            (Word("left" | "remain" | "remains" | "remaining"), _)
                if !self.amounts.is_empty() && !starts_with_an_amount(rest) =>
            {
                self.what_is_left()?;
            }
            (Word("taken" | "removed"), _) if !self.amounts.is_empty() => {
                self.verb = Verb::Takes;
                self.close()?;
            }
            _ if let Some(verb) = verb(first) => {
                self.close()?;
                // "Starts by taking" and "now takes" are takes.
                if self.verb != Verb::Stands || verb == Verb::Takes {
                    self.verb = verb;
                }
            }
            (Mark('→' | '(' | '=' | NEXT_CELL), _) => {
                self.close()?;
                self.after_a_take =
                    self.clauses.last().is_some_and(|last| last.verb == Verb::Takes);
            }
            (Mark('.' | ')' | '!') | Word("then"), _) => self.close()?,
            (Mark(','), _) => self.comma = true,
            (Mark(':' | '-' | '•' | '&' | '+') | Word("by" | "to"), _) => {}
            _ if first.is(LINKS) || first.is(FILLERS) => {}
            (Number(n), _) => return Err(format!("it does not say which pile {n} belongs to")),
            _ => return Err(first.puzzle()),
        }
        Ok(rest)
    }

    /// Ends a clause such as "take 2 puppies, 4 kittens and 5 puppies left".
    fn what_is_left(&mut self) -> Result<(), String> {
        let is_a_pair = match self.amounts[..] {
            [(_, _), (_, true)] if self.verb == Verb::Takes => false,
            [.., (one, _), (other, _)] => both(one, other).is_some(),
            _ => false,
        };
        let left = self.amounts.split_off(self.amounts.len() - 1 - usize::from(is_a_pair));
        // "Takes the 2 kittens left".
        if !self.amounts.is_empty() || self.verb != Verb::Takes {
            self.close()?;
            self.verb = Verb::Leaves;
        }
        self.amounts = left;
        self.close()
    }

    fn close(&mut self) -> Result<(), String> {
        let amounts = std::mem::take(&mut self.amounts);
        if amounts.is_empty() {
            return Ok(());
        }
        let verb = std::mem::take(&mut self.verb);
        // Two piles are one move, even with a comma between. In a longer list commas part moves.
        let is_a_list =
            !matches!(amounts[..], [(one, _), (other, _)] if both(one, other).is_some());
        for group in amounts.chunk_by(|_, &(_, comma)| !(comma && is_a_list)) {
            let piles = group.iter().try_fold([None; 2], |piles, &(more, _)| both(piles, more));
            let piles = piles.ok_or("it names a pile twice in one move")?;
            let verb = match (verb, group.len()) {
                (Verb::None, 1) => Verb::Takes,
                (Verb::None, _) if self.after_a_take => Verb::Leaves,
                _ => verb,
            };
            self.push(verb, piles);
        }
        Ok(())
    }

    fn push(&mut self, verb: Verb, piles: Piles) {
        self.after_a_take = false;
        // The piles before a move leave its player still to be heard from.
        let who = if verb == Verb::Stands { None } else { self.who.take() };
        self.clauses.push(Clause { who, verb, piles, ..Clause::default() });
    }
}

/// The two as one, unless they mention the same pile.
fn both(one: Piles, other: Piles) -> Option<Piles> {
    let clash = one.iter().zip(&other).any(|(one, other)| one.is_some() && other.is_some());
    (!clash).then(|| [one[0].or(other[0]), one[1].or(other[1])])
}

fn verb(word: Token) -> Option<Verb> {
    let verbs = [(TAKES, Verb::Takes), (LEAVES, Verb::Leaves), (STANDS, Verb::Stands)];
    verbs.into_iter().find(|(list, _)| word.is(list)).map(|(_, verb)| verb)
}

fn starts_with_an_amount(tokens: &[Token]) -> bool {
    let rest = tokens.strip_prefix(&[Mark(':')]).unwrap_or(tokens);
    amount(rest).is_some() || rest.first().is_some_and(|token| token.is_number())
}

/// "3 kittens", "all of the puppies", "2 of each" or "kittens: 3", and what follows.
fn amount<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Piles, &'t [Token<'a>])> {
    let piles = |animal: Token, amount| {
        let named = [KITTENS, PUPPIES].map(|list| animal.is(list) || animal.is(EACH));
        named.contains(&true).then(|| named.map(|named| named.then_some(amount)))
    };
    let (amount, rest) = match tokens {
        [Word("both"), animal, rest @ ..] if animal.is(KITTENS) || animal.is(PUPPIES) => {
            return Some((piles(*animal, Amount::Exactly(2))?, rest));
        }
        [animal, Mark(':' | '=' | ','), Number(n), rest @ ..] | [animal, Number(n), rest @ ..]
            if let Some(piles) = piles(*animal, Amount::Exactly(*n)) =>
        {
            return Some((piles, rest));
        }
        [Word("everything"), rest @ ..] | [Word("all" | "rest"), rest @ ..]
            if rest.iter().all(|token| token.is_mark() || token.is("of them")) =>
        {
            return Some(([Some(Amount::All); 2], rest));
        }
        [Word("last" | "remaining"), Number(n), rest @ ..] | [Number(n), rest @ ..] => {
            (Amount::Exactly(*n), rest)
        }
        [Word("a" | "another" | "last"), rest @ ..] => (Amount::Exactly(1), rest),
        [Word("no"), rest @ ..] => (Amount::Exactly(0), rest),
        [Word("all" | "rest" | "every"), rest @ ..]
        | [Word("the"), Word("remaining"), rest @ ..] => (Amount::All, rest),
        _ => return None,
    };
    let between = rest.iter().take(4).take_while(|word| word.is("of from the more remaining"));
    let [animal, rest @ ..] = &rest[between.count()..] else { return None };
    let amount = match (tokens[0], animal) {
        (Word("last"), _) if amount == Amount::Exactly(1) => Amount::All,
        _ => amount,
    };

    let rest = match rest {
        // "3 of both kittens and puppies".
        [Word("of"), one, Word("and"), other, rest @ ..] | [one, Word("and"), other, rest @ ..]
            if animal.is(EACH)
                && [one, other].iter().all(|word| word.is(KITTENS) || word.is(PUPPIES)) =>
        {
            rest
        }
        _ => rest,
    };
    Some((piles(*animal, amount)?, rest))
}

fn player<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Who, &'t [Token<'a>])> {
    if let Some((seat, rest)) = players::seat(tokens) {
        // "A kitten" and "p2 k2" are animals.
        let is_plain = !tokens[0].is("a p")
            || rest.first().is_some_and(|&next| {
                verb(next).is_some() || next == Mark(':') || next == Mark('-') || next.is("then")
            })
            || matches!(rest, [Number(_), ..] | [Mark(','), Number(_), ..]);
        return is_plain.then_some((Who::Seat(seat), rest));
    }
    let lists = [KITTENS, PUPPIES, LEAVES, STANDS, EACH, FILLERS];
    players::name(tokens, &[TAKES, "leaves"], |word| {
        lists.iter().any(|list| word.is(list)) || word.is("by to no all")
    })
}
