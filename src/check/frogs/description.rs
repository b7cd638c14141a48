//! A move in words, such as "A2 slides to the right" or "green hops".

use super::rows::Counter;
use crate::frogs::{Direction, Kind, Position, Step};

/// All that is said of one move. Any part may be left out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Description {
    pub disc: Option<Counter>,
    pub kind: Option<Kind>,
    pub direction: Option<Direction>,
    pub forward: Option<bool>,
    /// "Back" may only mean to where the disc came from.
    pub says_back: bool,
    pub over: Option<Counter>,
    /// The squares that it leaves and lands on, counted from 1 on the left.
    pub from: Option<u64>,
    pub to: Option<u64>,
    /// The 4 of "blue 4 to 2", which may be either.
    pub disc_or_square: Option<u64>,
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

    /// Whether it gives a disc's colour, and not its number.
    pub fn has_only_a_colour(&self) -> bool {
        self.disc.is_some_and(|disc| !disc.is_numbered())
    }

    /// Whether it has too little to tell one move from another.
    pub fn is_vague(&self) -> bool {
        self.disc.is_none()
            && self.kind.is_none()
            && self.from.is_none()
            && self.direction.is_none()
    }

    /// The first claim that is untrue of `step`, as the end of a sentence.
    pub fn mismatch(&self, step: Step, row: &Position) -> Option<String> {
        let gap = row.squares().iter().position(Option::is_none)?;
        let distance = if step.kind == Kind::Hop { 2 } else { 1 };
        let start =
            if step.direction == Direction::Right { gap - distance } else { gap + distance };
        let hopped = if step.kind == Kind::Hop { row.squares()[start.midpoint(gap)] } else { None };

        if self.disc.is_some_and(|said| !said.may_be(step.disc)) {
            return Some("and is not the disc that is named".to_owned());
        }
        if differs(self.kind, step.kind) || differs(self.direction, step.direction) {
            let verb = self.kind.map_or("move".to_owned(), |kind| kind.to_string());
            return Some(match self.direction {
                Some(direction) => format!("not {verb} {direction}"),
                None => format!("not {verb}"),
            });
        }
        if differs(self.forward, step.is_forward()) {
            let truth = if step.is_forward() { "which is forward" } else { "which is backward" };
            return Some(truth.to_owned());
        }
        match (self.over, hopped) {
            (Some(_), None) => return Some("over no disc".to_owned()),
            (Some(said), Some(disc)) if !said.may_be(disc) => return Some(format!("over {disc}")),
            _ => {}
        }
        let from = start as u64 + 1;
        let to = gap as u64 + 1;
        let has_a_wrong_number = differs(self.from, from)
            || differs(self.to, to)
            || differs(self.distance, distance as u64)
            || (differs(self.disc_or_square, from)
                && differs(self.disc_or_square, step.disc.number()));
        has_a_wrong_number.then(|| format!("from square {from} to square {to}"))
    }

    /// The two as one, unless they give the same part, which shows them to be two moves.
    pub fn with(mut self, mut next: Self) -> Option<Self> {
        // "Green (A3)" is one disc.
        if let Some(named) = next.disc
            && named.is_numbered()
            && self.is_only_a_disc()
            && self.disc == Some(Counter { number: 0, ..named })
        {
            self.disc = None;
        }
        // "Right →" is one direction.
        if self.disc.is_some() && self.direction == next.direction {
            next.direction = None;
        }
        if self.says_back && next.says_back {
            return None;
        }
        Some(Self {
            disc: at_most_one(self.disc, next.disc)?,
            kind: at_most_one(self.kind, next.kind)?,
            direction: at_most_one(self.direction, next.direction)?,
            forward: at_most_one(self.forward, next.forward)?,
            says_back: self.says_back || next.says_back,
            over: at_most_one(self.over, next.over)?,
            from: at_most_one(self.from, next.from)?,
            to: at_most_one(self.to, next.to)?,
            disc_or_square: at_most_one(self.disc_or_square, next.disc_or_square)?,
            distance: at_most_one(self.distance, next.distance)?,
        })
    }
}

fn differs<T: PartialEq>(said: Option<T>, real: T) -> bool {
    said.is_some_and(|said| said != real)
}

/// Whichever is given, if any, unless both are.
fn at_most_one<T>(one: Option<T>, other: Option<T>) -> Option<Option<T>> {
    if one.is_some() && other.is_some() { None } else { Some(one.or(other)) }
}
