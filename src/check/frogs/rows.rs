//! A drawing of the row, and how it compares with a position.

use std::fmt;

use crate::check::terms::Sizes;
use crate::frogs::{Colour, Disc, Position};

/// A disc as far as it is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Counter {
    pub colour: Colour,
    /// 0 if it is not told.
    pub number: u64,
}

impl Counter {
    pub fn is_numbered(self) -> bool {
        self.number > 0
    }

    pub fn may_be(self, disc: Disc) -> bool {
        self.colour == disc.colour() && (!self.is_numbered() || self.number == disc.number())
    }
}

/// A drawing of the row. It shows one empty square, or none if that is at either end.
#[derive(Clone)]
pub struct Row {
    pub squares: Vec<Option<Counter>>,
}

impl Row {
    /// Its empty square, if it has just one.
    pub fn gap(&self) -> Option<usize> {
        let gap = self.squares.iter().position(Option::is_none)?;
        (!self.squares[gap + 1..].contains(&None)).then_some(gap)
    }

    pub fn shows(&self, position: &Position) -> bool {
        let real = match position.squares() {
            [None, discs @ ..] | [discs @ .., None] if self.gap().is_none() => discs,
            squares => squares,
        };
        let agree = |(drawn, real): (&Option<Counter>, &Option<Disc>)| match (drawn, real) {
            (Some(counter), Some(disc)) => counter.may_be(*disc),
            _ => drawn.is_none() && real.is_none(),
        };
        self.squares.len() == real.len() && self.squares.iter().zip(real).all(agree)
    }

    pub fn sizes(&self) -> Sizes {
        let discs = || self.squares.iter().flatten();
        let count = |colour| discs().filter(|disc| disc.colour == colour).count() as u64;
        [count(Colour::Green), count(Colour::Blue)]
    }

    /// Whether it has all of one colour, a gap, and all of the other.
    pub fn is_a_start(&self) -> bool {
        let colour = |square: &Option<Counter>| square.map(|disc| disc.colour);
        let mut runs: Vec<Option<Colour>> = self.squares.iter().map(colour).collect();
        runs.dedup();
        matches!(runs[..], [Some(left), None, Some(right)] if left != right)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, square) in self.squares.iter().enumerate() {
            if at > 0 {
                f.write_str(" ")?;
            }
            match *square {
                None => f.write_str("_"),
                Some(Counter { colour: Colour::Green, number: 0 }) => f.write_str("G"),
                Some(Counter { colour: Colour::Blue, number: 0 }) => f.write_str("B"),
                Some(Counter { colour: Colour::Green, number }) => write!(f, "A{number}"),
                Some(Counter { colour: Colour::Blue, number }) => write!(f, "B{number}"),
            }?;
        }
        Ok(())
    }
}
