//! A row of named discs, and the moves that its rules allow.

use std::fmt;

use super::rules::Obstacle;
use super::{Colour, Direction, Disc, IllegalMove, Kind, Move, Rules, Step};
use crate::{Result, limits};

/// A row of discs and empty squares. The usual rules have one empty square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    squares: Vec<Option<Disc>>,
    /// The empty squares, ascending. Every move is found near one, however long the row.
    gaps: Vec<usize>,
    green: usize,
    rules: Rules,
}

/// A disc's square, and the gap that it moves into.
type Leap = (usize, usize);

impl Position {
    /// The start, with 1 to 1000 discs of each colour.
    pub fn new(green: u64, blue: u64) -> Result<Self> {
        Self::with_rules(green, blue, Rules::new())
    }

    /// The start of a game under changed rules.
    pub fn with_rules(green: u64, blue: u64, rules: Rules) -> Result<Self> {
        let (green, blue) = (limits::DISCS.check(green)?, limits::DISCS.check(blue)?);
        let gaps = green as usize..(green + limits::GAPS.check(rules.gap_count())?) as usize;
        let discs = |colour, count| (1..=count).map(move |n| Disc::new(colour, n).map(Some));
        let empty = gaps.clone().map(|_| Ok(None));
        let squares = discs(Colour::Green, green).chain(empty).chain(discs(Colour::Blue, blue));
        let squares = squares.collect::<Result<_>>()?;
        Ok(Self { squares, gaps: gaps.collect(), green: green as usize, rules })
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of green discs.
    pub fn green(&self) -> u64 {
        self.green as u64
    }

    /// The number of blue discs.
    pub fn blue(&self) -> u64 {
        (self.squares.len() - self.gaps.len() - self.green) as u64
    }

    /// The squares from left to right. An empty one is `None`.
    pub fn squares(&self) -> &[Option<Disc>] {
        &self.squares
    }

    /// Whether the colours have changed ends, with the empty squares between them.
    pub fn is_over(&self) -> bool {
        let blue = self.blue() as usize;
        self.gaps.iter().copied().eq(blue..blue + self.gaps.len())
            && (0..blue).all(|square| self.colour_on(square) == Some(Colour::Blue))
    }

    /// The discs that can move, from left to right.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut squares: Vec<usize> = self.leaps().map(|(from, _)| from).collect();
        squares.sort_unstable();
        squares.dedup();
        squares.into_iter().filter_map(|square| self.squares[square]).collect()
    }

    /// Every legal move in full. With several gaps, a disc may have one in each direction.
    pub fn legal_steps(&self) -> impl Iterator<Item = Step> {
        self.leaps().filter_map(|leap| self.describe(leap))
    }

    /// What `disc` would do if it moved.
    pub fn step(&self, disc: Disc) -> Result<Step, IllegalMove> {
        Ok(self.locate(disc, None)?.1)
    }

    /// The position after `disc` has moved.
    pub fn play(&self, disc: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.advance(disc)?;
        Ok(next)
    }

    /// The position after `disc` has moved in `direction`, for a row with several gaps.
    pub fn play_towards(&self, disc: Move, direction: Direction) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.shift(disc, Some(direction))?;
        Ok(next)
    }

    /// [`play`](Self::play) in place, for games of a million moves.
    pub(crate) fn advance(&mut self, disc: Disc) -> Result<Step, IllegalMove> {
        self.shift(disc, None)
    }

    /// Makes a step in place. With one gap, its disc says all.
    pub(crate) fn repeat(&mut self, step: Step) -> Result<Step, IllegalMove> {
        self.shift(step.disc, (self.gaps.len() > 1).then_some(step.direction))
    }

    fn shift(&mut self, disc: Disc, direction: Option<Direction>) -> Result<Step, IllegalMove> {
        let ((from, gap), step) = self.locate(disc, direction)?;
        self.squares.swap(from, gap);
        self.gaps.retain(|&other| other != gap);
        self.gaps.insert(self.gaps.partition_point(|&other| other < from), from);
        Ok(step)
    }

    fn colour_on(&self, square: usize) -> Option<Colour> {
        self.squares.get(square)?.map(Disc::colour)
    }

    fn leaps(&self) -> impl Iterator<Item = Leap> {
        self.gaps.iter().flat_map(|&gap| {
            self.rules.movers(gap, |square| self.colour_on(square)).map(move |from| (from, gap))
        })
    }

    fn describe(&self, (from, gap): Leap) -> Option<Step> {
        let kind = if from.abs_diff(gap) == 1 { Kind::Slide } else { Kind::Hop };
        Some(Step { disc: self.squares[from]?, kind, direction: Direction::between(from, gap) })
    }

    /// The one way that `disc` can go, or the rule that stops it.
    fn locate(&self, disc: Disc, way: Option<Direction>) -> Result<(Leap, Step), IllegalMove> {
        let count = if disc.colour() == Colour::Green { self.green() } else { self.blue() };
        if disc.number() > count {
            return Err(IllegalMove::NoSuchDisc(disc));
        }
        let mut found = Err(IllegalMove::TooFar(disc));
        for &gap in &self.gaps {
            let mut near = gap.saturating_sub(2)..self.squares.len().min(gap + 3);
            let Some(from) = near.find(|&from| self.squares[from] == Some(disc)) else { continue };
            let step = self.describe((from, gap));
            let Some(step) = step.filter(|step| way.is_none_or(|way| way == step.direction)) else {
                continue;
            };
            let over = self.squares[from.midpoint(gap)];
            found = match (self.rules.obstacle(from, gap, |square| self.colour_on(square)), over) {
                (None, _) if found.is_ok() => return Err(IllegalMove::TwoWays(disc)),
                (None, _) => Ok(((from, gap), step)),
                (Some(Obstacle::Backward), _) => found.or(Err(IllegalMove::Backward(disc))),
                (Some(Obstacle::SameColour), Some(over)) => {
                    found.or(Err(IllegalMove::SameColour(disc, over)))
                }
                // The empty square between is a gap too, and is judged in its turn.
                (Some(_), _) => found,
            };
        }
        found
    }
}

/// `A1 A2 _ B1 B2`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |square: &Option<Disc>| square.map_or("_".to_owned(), |disc| disc.to_string());
        f.pad(&self.squares.iter().map(name).collect::<Vec<_>>().join(" "))
    }
}
