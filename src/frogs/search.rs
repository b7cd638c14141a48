//! An exhaustive search. It follows the rules, and knows nothing of the formula.

use std::fmt;
use std::hash::Hash;

use num_bigint::BigUint;
use num_traits::{PrimInt, ToPrimitive};
use serde::Serialize;

use super::row::{Row, arrangements, explore};
use super::{Position, Rules};
use crate::text::words;
use crate::{Error, Result, limits};

/// What a search of every position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Search<Count = u64> {
    /// The number of green discs.
    pub green: u64,
    /// The number of blue discs.
    pub blue: u64,
    /// The fewest moves that solve the game.
    pub moves: u64,
    /// How many different solutions have that many moves.
    pub shortest_solutions: Count,
    /// How many positions can be reached from the start. Discs of one colour count as alike.
    pub positions: u64,
}

/// An exact count of solutions, however large. With several gaps it soon passes 2^64.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ways(BigUint);

impl Ways {
    /// The count, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }

    /// The nearest floating-point number, for a chart.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::INFINITY)
    }
}

/// "2100 ways", for a sentence.
pub fn count_of_ways(ways: &Ways, noun: &str) -> String {
    match ways.to_u64() {
        Some(few) => words::count(few, noun),
        None => format!("{ways} {noun}s"),
    }
}

impl PartialEq<u64> for Ways {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl fmt::Display for Ways {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Ways {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Searches breadth first, with backward moves, for up to 12 discs of each colour.
///
/// ```
/// let search = mathgames::frogs::search(2, 3)?;
/// assert_eq!((search.moves, search.shortest_solutions), (11, 2));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn search(green: u64, blue: u64) -> Result<Search> {
    let (green, blue) = (limits::SEARCH_DISCS.check(green)?, limits::SEARCH_DISCS.check(blue)?);
    survey(&Position::new(green, blue)?, (1, add_up_to_the_most))
}

/// Searches under any rules. It takes what [`search`] takes, and any game with up to 100 discs of
/// each colour whose discs and gaps have at most 10^7 arrangements.
///
/// ```
/// use mathgames::frogs::{self, Rules};
///
/// let search = frogs::search_with(2, 2, Rules::new().gaps(2))?;
/// assert_eq!(search.moves, 12);
/// assert_eq!(search.shortest_solutions, 2100);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn search_with(green: u64, blue: u64, rules: Rules) -> Result<Search<Ways>> {
    let start = start(green, blue, rules)?;
    let Search { moves, shortest_solutions, positions, .. } =
        survey(&start, (1, add_up_to_the_most))?;
    // Long numbers are slow, so they are used only for a count that needs them.
    let ways = match shortest_solutions {
        u64::MAX => {
            survey(&start, (BigUint::from(1_u8), |sum, ways| *sum += ways))?.shortest_solutions
        }
        ways => ways.into(),
    };
    Ok(Search { green, blue, moves, shortest_solutions: Ways(ways), positions })
}

/// A count that reaches `u64::MAX` stays there, and passes that on to all that follow from it.
fn add_up_to_the_most(sum: &mut u64, ways: &u64) {
    *sum = sum.saturating_add(*ways);
}

fn start(green: u64, blue: u64, rules: Rules) -> Result<Position> {
    let (green, blue) = (limits::PLAY_DISCS.check(green)?, limits::PLAY_DISCS.check(blue)?);
    let start = Position::with_rules(green, blue, rules)?;
    let most = limits::ARRANGEMENTS.max();
    // Under the usual rules the layers are thin, and far more positions fit in memory.
    let is_thin = rules.is_usual() && green.max(blue) <= limits::SEARCH_DISCS.max();
    if !is_thin && arrangements(&start, most).is_none() {
        return Err(Error::Input(format!(
            "{green} green, {blue} blue and {} have too many arrangements to search: the most is {}",
            words::count(rules.gap_count(), "gap"),
            words::number(most)
        )));
    }
    Ok(start)
}

fn survey<Count: Clone + Default>(
    start: &Position,
    counting: (Count, impl Fn(&mut Count, &Count)),
) -> Result<Search<Count>> {
    if start.squares().len() + 2 <= u64::BITS as usize {
        survey_in::<u64, _>(start, counting)
    } else {
        survey_in::<u128, _>(start, counting)
    }
}

fn survey_in<Word: PrimInt + Hash, Count: Clone + Default>(
    start: &Position,
    counting: (Count, impl Fn(&mut Count, &Count)),
) -> Result<Search<Count>> {
    let goal = Row::<Word>::of(start).mirrored(start.squares().len());
    let (mut found, mut positions) = (None, 0);
    explore(start, counting, |moves, layer| {
        positions += layer.len() as u64;
        if let Some(ways) = layer.get(&goal) {
            found = Some((moves, ways.clone()));
        }
    })?;
    let (moves, shortest_solutions) = found.ok_or(Error::Failed("there is no solution".into()))?;
    Ok(Search { green: start.green(), blue: start.blue(), moves, shortest_solutions, positions })
}
