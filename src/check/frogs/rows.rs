//! A drawing of the row, and how it compares with a position.

use std::fmt;

use crate::frogs::{Colour, Disc, Position};

/// A disc as far as it is told: its colour, and its number or 0.
pub type Counter = (Colour, u64);

/// A drawing of the row. It shows one empty square, or none if that is at either end.
#[derive(Clone)]
pub struct Row(pub Vec<Option<Counter>>);

impl Row {
    pub fn gap(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none).filter(|&gap| !self.0[gap + 1..].contains(&None))
    }

    pub fn shows(&self, position: &Position) -> bool {
        let agree = |(drawn, real): (&Option<Counter>, &Option<Disc>)| match (drawn, real) {
            (Some(drawn), Some(disc)) => is(*drawn, *disc),
            _ => drawn.is_none() && real.is_none(),
        };
        let real = match (self.gap(), position.squares()) {
            (None, [None, discs @ ..] | [discs @ .., None]) | (_, discs) => discs,
        };
        self.0.len() == real.len() && self.0.iter().zip(real).all(agree)
    }

    pub fn sizes(&self) -> [u64; 2] {
        let discs = |of| self.0.iter().flatten().filter(|(colour, _)| *colour == of).count() as u64;
        [Colour::Green, Colour::Blue].map(discs)
    }

    pub fn is_a_start(&self) -> bool {
        let mut runs = Vec::from_iter(self.0.iter().map(|square| square.map(|disc| disc.0)));
        runs.dedup();
        matches!(runs[..], [Some(left), None, Some(right)] if left != right)
    }
}

pub fn is((colour, number): Counter, disc: Disc) -> bool {
    colour == disc.colour() && [0, disc.number()].contains(&number)
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |square: &Option<Counter>| match *square {
            None => "_".to_owned(),
            Some((colour, 0)) => if colour == Colour::Green { "G" } else { "B" }.to_owned(),
            Some((colour, n)) => format!("{}{n}", if colour == Colour::Green { "A" } else { "B" }),
        };
        f.write_str(&self.0.iter().map(name).collect::<Vec<_>>().join(" "))
    }
}
