//! What is said of the piles: what is taken from them, or what is left.

use std::fmt;

use crate::text::words;
use crate::wythoff::{Move, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    Exactly(u64),
    All,
}

impl Amount {
    pub fn number(self) -> Option<u64> {
        if let Self::Exactly(number) = self { Some(number) } else { None }
    }
}

/// Kittens, then puppies, as far as they are mentioned.
pub type Piles = [Option<Amount>; 2];

/// The two as one, unless they mention the same pile.
pub fn merged(one: Piles, other: Piles) -> Option<Piles> {
    match (one, other) {
        ([Some(_), _], [Some(_), _]) | ([_, Some(_)], [_, Some(_)]) => None,
        _ => Some([one[0].or(other[0]), one[1].or(other[1])]),
    }
}

/// What a clause says of its amounts. Of two words, the later one here decides.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    /// "3 kittens and 3 puppies", which may be what is taken or what is left.
    #[default]
    None,
    Takes,
    /// The piles after a move, whether or not the move is told.
    Leaves,
    /// The piles as they stand, with no move.
    Stands,
    /// "4 left": of the pile that was just taken from, or of both together.
    Count,
}

#[derive(Clone, Copy, Default)]
pub struct Clause {
    pub verb: Verb,
    pub piles: Piles,
    /// The 7 of "9 - 2 = 7 kittens".
    pub left: Piles,
    /// Whether its piles come before their numbers, as in "Kittens: 7" or a table.
    pub is_a_field: bool,
    /// Whether it has only numbers, as "(4, 7)" does.
    pub is_bare: bool,
}

impl Clause {
    /// The animals that it mentions, with none of a pile that it does not.
    pub fn amounts(&self, from: Position) -> Move {
        let amount = |said, pile| match said {
            None => 0,
            Some(Amount::Exactly(number)) => number,
            Some(Amount::All) => pile,
        };
        Move::new(amount(self.piles[0], from.kittens()), amount(self.piles[1], from.puppies()))
    }

    /// The piles that it gives, with the `real` size of one that it has no number for.
    pub fn claimed(&self, real: Position) -> [u64; 2] {
        let [kittens, puppies] = self.numbers();
        [kittens.unwrap_or(real.kittens()), puppies.unwrap_or(real.puppies())]
    }

    pub fn shows(&self, piles: Position) -> bool {
        self.claimed(piles) == [piles.kittens(), piles.puppies()]
    }

    pub fn numbers(&self) -> [Option<u64>; 2] {
        self.piles.map(|pile| pile?.number())
    }

    pub fn both_numbers(&self) -> Option<[u64; 2]> {
        let [kittens, puppies] = self.numbers();
        Some([kittens?, puppies?])
    }

    /// Whether it mentions only one pile.
    pub fn is_a_half(&self) -> bool {
        self.piles.contains(&None)
    }

    /// Whether only the reading can say if these are taken or left.
    pub fn is_open(&self) -> bool {
        self.verb == Verb::None && (self.is_a_field || !self.is_a_half())
    }

    /// The two as one, unless they mention the same pile or have different verbs.
    pub fn with(self, other: Self) -> Option<Self> {
        let verb = match (self.verb, other.verb) {
            (Verb::Count, _) | (_, Verb::Count) => return None,
            (verb, Verb::None) | (Verb::None, verb) => verb,
            (verb, other) if verb == other => verb,
            _ => return None,
        };
        let piles = merged(self.piles, other.piles)?;
        let left = merged(self.left, other.left)?;
        Some(Self { verb, piles, left, ..self })
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_bare = self.is_bare || self.verb == Verb::Count;
        let mut amounts = Vec::new();
        for (number, animal) in self.numbers().into_iter().zip(["kitten", "puppy"]) {
            match number {
                Some(number) if is_bare => amounts.push(words::number(number)),
                Some(number) => amounts.push(words::count(number, animal)),
                None => {}
            }
        }
        f.write_str(&words::listing(amounts, "and"))
    }
}
