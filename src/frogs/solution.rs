//! A shortest solution, built in rounds.

use serde::Serialize;

use super::{Colour, Direction, Kind, Position, Step};
use crate::{Error, Result};

/// A shortest way to make the colours change ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The number of green discs.
    pub green: u64,
    /// The number of blue discs.
    pub blue: u64,
    /// The number of moves.
    pub moves: u64,
    /// How many of them are hops.
    pub hops: u64,
    /// How many of them are slides.
    pub slides: u64,
    /// The moves, in order.
    pub steps: Vec<Step>,
}

/// The fewest moves that solve a game: `green × blue` hops and `green + blue` slides.
///
/// ```
/// assert_eq!(mathgames::frogs::fewest_moves(4, 5)?, 29);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn fewest_moves(green: u64, blue: u64) -> Result<u64> {
    Position::new(green, blue).map(|_| green * blue + green + blue)
}

/// The shortest solution that begins with a green slide, for up to 1000 discs of each colour.
///
/// ```
/// let steps = mathgames::frogs::solve(1, 1)?.steps;
/// assert_eq!(steps[1].to_string(), "B1 hops left");
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn solve(green: u64, blue: u64) -> Result<Solution> {
    solve_from(Colour::Green, green, blue)
}

/// Round k is one slide and then min(k, x, y, x + y − k) hops. The colours take turns to hop.
pub(super) fn solve_from(first: Colour, green: u64, blue: u64) -> Result<Solution> {
    let mut row = Position::new(green, blue)?;
    let mut steps = Vec::new();
    let mut forward = |kind: Kind, direction: Direction| {
        let step = row.legal_steps().find(|step| step.kind == kind && step.direction == direction);
        let step = step.filter(|step| step.is_forward())?;
        steps.push(row.advance(step.disc).ok()?);
        Some(())
    };
    let (mut hopping, mut waiting) = match first {
        Colour::Green => ((Direction::Left, blue), (Direction::Right, green)),
        Colour::Blue => ((Direction::Right, green), (Direction::Left, blue)),
    };
    let stuck = || Error::Failed(format!("the rounds jammed with {green} green and {blue} blue"));
    for round in 1..=green + blue {
        // While the waiting colour has discs that have not set out, one of them slides in.
        // After that, a disc of the hopping colour slides home.
        let slider = if round <= waiting.1 { waiting.0 } else { hopping.0 };
        forward(Kind::Slide, slider).ok_or_else(stuck)?;
        for _ in 0..round.min(green).min(blue).min(green + blue - round) {
            forward(Kind::Hop, hopping.0).ok_or_else(stuck)?;
        }
        std::mem::swap(&mut hopping, &mut waiting);
    }
    let moves = steps.len() as u64;
    let hops = steps.iter().filter(|step| step.kind == Kind::Hop).count() as u64;
    Ok(Solution { green, blue, moves, hops, slides: moves - hops, steps })
}
