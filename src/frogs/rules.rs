//! The rules: discs, steps, and the row that they move in.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::{Error, Result, limits, words};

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
    /// Two squares, over a disc of the other colour.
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

/// A disc, such as `A2`. Each colour is numbered from left to right, and stays in that order.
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
        (self.disc.colour == Colour::Green) == (self.direction == Direction::Right)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}s {}", self.disc, self.kind, self.direction))
    }
}

/// The rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The row has no such disc.
    #[error("there is no disc {0} in this game")]
    NoSuchDisc(Disc),
    /// The disc is more than two squares from the gap.
    #[error("{0} is too far from the empty square: a disc slides one square or hops two")]
    TooFar(Disc),
    /// The disc would hop over its own colour.
    #[error("{0} cannot hop over {1}: a disc hops only over the other colour")]
    SameColour(Disc, Disc),
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        Self::Input(illegal.to_string())
    }
}

/// A row of discs with one empty square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    squares: Vec<Option<Disc>>,
    gap: usize,
    green: usize,
}

impl Position {
    /// The start, with 1 to 1000 discs of each colour.
    pub fn new(green: u64, blue: u64) -> Result<Self> {
        let (green, blue) = (limits::DISCS.check(green)?, limits::DISCS.check(blue)?);
        let discs =
            |colour, count| (1..=count as u16).map(move |number| Some(Disc { colour, number }));
        let squares = discs(Colour::Green, green).chain([None]).chain(discs(Colour::Blue, blue));
        Ok(Self { squares: squares.collect(), gap: green as usize, green: green as usize })
    }

    /// The number of green discs.
    pub fn green(&self) -> u64 {
        self.green as u64
    }

    /// The number of blue discs.
    pub fn blue(&self) -> u64 {
        (self.squares.len() - 1 - self.green) as u64
    }

    /// The squares from left to right. The empty one is `None`.
    pub fn squares(&self) -> &[Option<Disc>] {
        &self.squares
    }

    /// Whether the colours have changed ends, with the empty square between them.
    pub fn is_over(&self) -> bool {
        let on_the_left = &self.squares[..self.gap];
        self.gap as u64 == self.blue()
            && on_the_left.iter().flatten().all(|disc| disc.colour == Colour::Blue)
    }

    /// The discs that can move, forward or backward, from left to right.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal_steps().map(|step| step.disc).collect()
    }

    /// What `disc` would do if it moved.
    pub fn step(&self, disc: Disc) -> Result<Step, IllegalMove> {
        Ok(self.locate(disc)?.1)
    }

    /// The position after `disc` has moved.
    pub fn play(&self, disc: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.advance(disc)?;
        Ok(next)
    }

    /// [`play`](Self::play) in place, for games of a million moves.
    pub(crate) fn advance(&mut self, disc: Disc) -> Result<Step, IllegalMove> {
        let (square, step) = self.locate(disc)?;
        self.squares.swap(square, self.gap);
        self.gap = square;
        Ok(step)
    }

    pub(crate) fn legal_steps(&self) -> impl Iterator<Item = Step> {
        self.near_the_gap().filter_map(|square| self.step(self.squares[square]?).ok())
    }

    fn near_the_gap(&self) -> std::ops::Range<usize> {
        self.gap.saturating_sub(2)..self.squares.len().min(self.gap + 3)
    }

    fn locate(&self, disc: Disc) -> Result<(usize, Step), IllegalMove> {
        let count = if disc.colour == Colour::Green { self.green() } else { self.blue() };
        if disc.number() > count {
            return Err(IllegalMove::NoSuchDisc(disc));
        }
        let square = self.near_the_gap().find(|&square| self.squares[square] == Some(disc));
        let square = square.ok_or(IllegalMove::TooFar(disc))?;
        let kind = if square.abs_diff(self.gap) == 1 { Kind::Slide } else { Kind::Hop };
        if kind == Kind::Hop
            && let Some(over) = self.squares[square.midpoint(self.gap)]
            && over.colour == disc.colour
        {
            return Err(IllegalMove::SameColour(disc, over));
        }
        let direction = if square < self.gap { Direction::Right } else { Direction::Left };
        Ok((square, Step { disc, kind, direction }))
    }
}

/// `A1 A2 _ B1 B2`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |square: &Option<Disc>| square.map_or("_".to_owned(), |disc| disc.to_string());
        f.pad(&self.squares.iter().map(name).collect::<Vec<_>>().join(" "))
    }
}
