//! A move in words, such as "A2 slides to the right" or "green hops".

use super::rows::{self, Counter};
use crate::frogs::{Direction, Kind, Position, Step};

/// All that is said of one move. Any part may be left out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Description {
    pub disc: Option<Counter>,
    pub kind: Option<Kind>,
    pub direction: Option<Direction>,
    pub forward: Option<bool>,
    /// "Back" may only mean to where the disc came from.
    pub back: Option<()>,
    pub over: Option<Counter>,
    /// The squares that it leaves and lands on, counted from 1 on the left.
    pub from: Option<u64>,
    pub to: Option<u64>,
    /// The 4 of "blue 4 to 2", which may be the disc or its square.
    pub either: Option<u64>,
    pub distance: Option<u64>,
}

impl Description {
    pub fn is_only_a_disc(&self) -> bool {
        *self == Self { disc: self.disc, ..Self::default() }
    }

    /// Whether it is a bare number, which may as well be a disc's.
    pub fn is_only_a_square(&self) -> bool {
        *self == Self { from: self.from, forward: self.forward, ..Self::default() }
    }

    /// The first claim that is untrue of `step`, as the end of a sentence.
    pub fn mismatch(&self, step: Step, row: &Position) -> Option<String> {
        let gap = row.squares().iter().position(Option::is_none)?;
        let distance = if step.kind == Kind::Hop { 2 } else { 1 };
        let from = if step.direction == Direction::Right { gap - distance } else { gap + distance };
        let over = row.squares()[from.midpoint(gap)].filter(|_| step.kind == Kind::Hop);
        let (from, to) = (from as u64 + 1, gap as u64 + 1);
        let is_either = self.either.is_none_or(|said| [from, step.disc.number()].contains(&said));
        let squares = [(self.from, from), (self.to, to), (self.distance, distance as u64)];
        if self.disc.is_some_and(|disc| !rows::is(disc, step.disc)) {
            Some("and is not the disc that is named".to_owned())
        } else if differs(self.kind, step.kind) || differs(self.direction, step.direction) {
            let way = self.direction.map_or(String::new(), |way| format!(" {way}"));
            Some(self.kind.map_or(format!("not move{way}"), |kind| format!("not {kind}{way}")))
        } else if differs(self.forward, step.is_forward()) {
            Some(format!("which is {}", if step.is_forward() { "forward" } else { "backward" }))
        } else if self.over.is_some_and(|said| over.is_none_or(|disc| !rows::is(said, disc))) {
            Some(over.map_or("over no disc".to_owned(), |disc| format!("over {disc}")))
        } else {
            let is_true = is_either && !squares.iter().any(|&(said, real)| differs(said, real));
            (!is_true).then(|| format!("from square {from} to square {to}"))
        }
    }

    /// The two as one, unless they give the same part, which shows them to be two moves.
    pub fn with(mut self, mut other: Self) -> Option<Self> {
        // "Green (A3)" is one disc, and "right →" is one direction.
        let colour = other.disc.filter(|disc| disc.1 > 0 && self.is_only_a_disc());
        self.disc.take_if(|disc| colour.is_some_and(|(colour, _)| *disc == (colour, 0)));
        other.direction.take_if(|way| self.disc.is_some() && self.direction == Some(*way));
        macro_rules! merged {
            ($($part:ident)*) => { Self { $($part: match (self.$part, other.$part) {
                (Some(_), Some(_)) => return None,
                (one, other) => one.or(other),
            }),* } };
        }
        Some(merged!(disc kind direction forward back over from to either distance))
    }
}

fn differs<T: PartialEq>(said: Option<T>, real: T) -> bool {
    said.is_some_and(|said| said != real)
}
