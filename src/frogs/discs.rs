//! Discs, and the steps that they make.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::text::words;
use crate::{Error, Result, limits};

/// The colour of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// A1, A2, …, which start on the left.
    Green,
    /// B1, B2, …, which start on the right.
    Blue,
}

/// How a disc moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// One square, into the gap.
    Slide,
    /// Two squares, over one disc.
    Hop,
}

/// Which way a disc moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Forward for blue.
    Left,
    /// Forward for green.
    Right,
}

impl Colour {
    pub(super) fn forward(self) -> Direction {
        if self == Self::Green { Direction::Right } else { Direction::Left }
    }
}

impl Direction {
    pub(super) fn between(from: usize, to: usize) -> Self {
        if from < to { Self::Right } else { Self::Left }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Green { "green" } else { "blue" })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Slide { "slide" } else { "hop" })
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Left { "left" } else { "right" })
    }
}

/// A disc, such as `A2`. Each colour is numbered from left to right at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    colour: Colour,
    number: u16,
}

/// A move is the disc that moves: with one empty square, it can only go there.
pub type Move = Disc;

impl Disc {
    /// The disc of this colour and number, from 1 to 1000.
    pub fn new(colour: Colour, number: u64) -> Result<Self> {
        let limit = limits::DISCS;
        let refuse = |_| Error::Input(format!("discs are numbered from {limit}, not {number}"));
        Ok(Self { colour, number: limit.check(number).map_err(refuse)? as u16 })
    }

    /// Its colour.
    pub fn colour(self) -> Colour {
        self.colour
    }

    /// Its number within its colour, from 1.
    pub fn number(self) -> u64 {
        self.number.into()
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", if self.colour == Colour::Green { 'A' } else { 'B' }, self.number))
    }
}

impl FromStr for Disc {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable =
            || Error::Input(format!("{} is not a disc, such as A1 or B2", words::quoted(text)));
        let (letter, number) = text.trim().split_at_checked(1).ok_or_else(unreadable)?;
        let colour = match letter {
            "A" | "a" => Colour::Green,
            "B" | "b" => Colour::Blue,
            _ => return Err(unreadable()),
        };
        Self::new(colour, number.parse().map_err(|_| unreadable())?)
    }
}

impl Serialize for Disc {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A move in full: the disc, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The disc that moves.
    pub disc: Disc,
    /// A slide or a hop.
    pub kind: Kind,
    /// To the left or the right.
    pub direction: Direction,
}

impl Step {
    /// Whether the disc moves towards the end where it must finish.
    pub fn is_forward(self) -> bool {
        self.direction == self.disc.colour.forward()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}s {}", self.disc, self.kind, self.direction))
    }
}
