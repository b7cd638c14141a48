//! The oases under any rule, found as a student finds them: the first position that no move
//! links to an oasis is itself one.

use std::convert::Infallible;

use super::{Move, Position, Rules};
use crate::Result;
use crate::limits::{self, interrupt};

/// Which positions on a grid are oases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Indexed by kittens, then puppies.
    desert: Vec<Vec<bool>>,
}

/// The oases with both piles below `size`, which is up to 2000.
///
/// ```
/// use mathgames::wythoff::{self, Rules};
///
/// let map = wythoff::map(4, Rules::new().differ_by(1))?;
/// assert_eq!(map.oases(), [(0, 0), (1, 3), (3, 1)]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn map(size: u64, rules: Rules) -> Result<Map> {
    let largest = limits::GRID.check(size)? - 1;
    let corner = Position::with_rules(largest, largest, rules)?;
    Map::bare(corner).spread(corner.legal_moves(), interrupt::check)
}

/// The oases below `size`, which is up to 500, when `may_take(kittens, puppies)` says what a move
/// may take. It is never asked about taking nothing. A player who has no move loses.
///
/// ```
/// let nim = mathgames::wythoff::map_by(3, |kittens, puppies| kittens == 0 || puppies == 0)?;
/// assert_eq!(nim.oases(), [(0, 0), (1, 1), (2, 2)]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn map_by(size: u64, may_take: impl Fn(u64, u64) -> bool) -> Result<Map> {
    let size = limits::OWN_RULE_GRID.check(size)?;
    let mut moves = Vec::new();
    for (kittens, puppies) in (0..size).flat_map(|k| (0..size).map(move |p| (k, p))).skip(1) {
        interrupt::check()?;
        if may_take(kittens, puppies) {
            moves.push(Move::new(kittens, puppies));
        }
    }
    Map::empty(size, size).spread(moves.into_iter(), interrupt::check)
}

/// Like [`map_by`], for a rule that depends on the piles: `may_take(piles, take)`, each as
/// (kittens, puppies). It is asked only about amounts that the piles hold.
///
/// ```
/// // Take from one pile, and at most half of it.
/// let map = mathgames::wythoff::map_by_piles(20, |(kittens, puppies), (k, p)| {
///     (k == 0 || p == 0) && 2 * k <= kittens && 2 * p <= puppies
/// })?;
/// assert!(map.is_oasis(0, 15) && !map.is_oasis(0, 16));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn map_by_piles(size: u64, may_take: impl Fn((u64, u64), (u64, u64)) -> bool) -> Result<Map> {
    let size = limits::OWN_RULE_GRID.check(size)?;
    let mut map = Map::empty(size, size);
    // For each number of kittens, the puppies of the oases so far, ascending.
    let mut oases: Vec<Vec<u64>> = Vec::new();
    for (kittens, column) in (0..).zip(&mut map.desert) {
        oases.push(Vec::new());
        for (puppies, desert) in (0..).zip(column) {
            interrupt::check()?;
            // The nearest come first, since most rules favour small moves.
            *desert = (0..).zip(oases.iter().rev()).any(|(k, column)| {
                let within = &column[..column.partition_point(|&left| left <= puppies)];
                within.iter().rev().any(|left| may_take((kittens, puppies), (k, puppies - left)))
            });
            if !*desert {
                oases[kittens as usize].push(puppies);
            }
        }
    }
    Ok(map)
}

impl Map {
    /// Every oasis as (kittens, puppies), in ascending order.
    pub fn oases(&self) -> Vec<(u64, u64)> {
        let columns = (0..).zip(&self.desert).flat_map(|(kittens, column)| {
            (0..).zip(column).filter(|(_, desert)| !**desert).map(move |(p, _)| (kittens, p))
        });
        columns.collect()
    }

    /// Whether these piles are on the map, and an oasis.
    pub fn is_oasis(&self, kittens: u64, puppies: u64) -> bool {
        let at = |kittens: u64, puppies: u64| {
            self.desert.get(usize::try_from(kittens).ok()?)?.get(usize::try_from(puppies).ok()?)
        };
        at(kittens, puppies) == Some(&false)
    }

    /// The map of `corner` and of every position with no larger pile. Its callers have no way to
    /// fail, so it goes on through an interrupt.
    pub(super) fn below(corner: Position) -> Self {
        let Ok(map) = Self::bare(corner).spread(corner.legal_moves(), || Ok::<_, Infallible>(()));
        map
    }

    fn bare(corner: Position) -> Self {
        let mut map = Self::empty(corner.kittens() + 1, corner.puppies() + 1);
        map.desert[0][0] = corner.rules().last_loses;
        map
    }

    fn empty(columns: u64, rows: u64) -> Self {
        Self { desert: vec![vec![false; rows as usize]; columns as usize] }
    }

    /// Takes each oasis in turn, and makes desert of all that one of `moves` leads from.
    fn spread<E>(
        mut self,
        moves: impl Iterator<Item = Move>,
        go_on: fn() -> Result<(), E>,
    ) -> Result<Self, E> {
        // For each number of kittens, the puppies that may be taken with them, ascending.
        let mut with_kittens = vec![Vec::new(); self.desert.len()];
        for take in moves {
            with_kittens[take.kittens() as usize].push(take.puppies() as usize);
        }
        for puppies in &mut with_kittens {
            puppies.sort_unstable();
        }
        while with_kittens.pop_if(|puppies| puppies.is_empty()).is_some() {}

        let rows = self.desert[0].len();
        for kittens in 0..self.desert.len() {
            go_on()?;
            for puppies in 0..rows {
                if self.desert[kittens][puppies] {
                    continue;
                }
                for (column, takes) in self.desert[kittens..].iter_mut().zip(&with_kittens) {
                    for take in takes.iter().take_while(|&take| puppies + take < rows) {
                        column[puppies + take] = true;
                    }
                }
            }
        }
        Ok(self)
    }
}
