//! What is said of the piles: what is taken from them, or what is left.

use std::fmt;

use crate::text::words;
use crate::wythoff::notation::{Amount, Piles, both};
use crate::wythoff::{Move, Position};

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
        let [kittens, puppies] = self.counts(from).map(|(said, _)| said.unwrap_or(0));
        Move::new(kittens, puppies)
    }

    pub fn shows(&self, piles: Position) -> bool {
        self.counts(piles).iter().all(|&(said, real)| said.unwrap_or(real) == real)
    }

    pub fn numbers(&self) -> [Option<u64>; 2] {
        self.piles.map(|pile| if let Some(Amount::Exactly(n)) = pile { Some(n) } else { None })
    }

    pub fn both_numbers(&self) -> Option<[u64; 2]> {
        Some([self.numbers()[0]?, self.numbers()[1]?])
    }

    pub fn is_a_half(&self) -> bool {
        self.piles.contains(&None)
    }

    /// Whether only the reading can say if these are taken or left.
    pub fn is_open(&self) -> bool {
        self.verb == Verb::None && (self.is_a_field || !self.is_a_half())
    }

    /// The two as one, unless they mention the same pile or have different verbs.
    pub fn with(self, other: Self) -> Option<Self> {
        let (piles, left) = (both(self.piles, other.piles)?, both(self.left, other.left)?);
        let (verb, least) = (self.verb.max(other.verb), self.verb.min(other.verb));
        let agree = verb != Verb::Count && (least == verb || least == Verb::None);
        agree.then_some(Self { piles, left, verb, ..self })
    }

    /// For each pile, the number that is said and the number that is there.
    pub fn counts(&self, piles: Position) -> [(Option<u64>, u64); 2] {
        let real = [piles.kittens(), piles.puppies()];
        [0, 1].map(|at| (self.piles[at].map(|_| self.numbers()[at].unwrap_or(real[at])), real[at]))
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_bare = self.is_bare || self.verb == Verb::Count;
        let name = |n, animal| if is_bare { words::number(n) } else { words::count(n, animal) };
        let piles = self.numbers().into_iter().zip(["kitten", "puppy"]);
        f.write_str(&words::listing(piles.filter_map(|(n, animal)| Some(name(n?, animal))), "and"))
    }
}
