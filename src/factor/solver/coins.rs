//! Coins: numbers that have fallen away from the rest of the board.
//!
//! An open number is a *coin* when no pick circles it together with another number in play.
//! Taking it, by its largest multiple, gains a fixed worth and changes nothing else. What is not
//! a coin is the *core*. Write v(P) for the lead that the mover can force from P. Two facts hold
//! for any position P and coins worth a ≥ b:
//!
//! 1. v(P + a) and v(P + b) differ by at most a − b. A player can follow the same strategy in
//!    both, and only one turn scores differently.
//! 2. v(P + a + b) and v(P) differ by at most a − b. A player can follow the strategy for P and
//!    answer either coin with the other, or take one when P has run out.

use super::layout::Layout;
use super::set::Set;

pub(super) struct Coins<S> {
    worths: Vec<i32>,
    /// For each byte of a set, the numbers that share a pick with one in that byte.
    neighbours: Vec<[S; 256]>,
}

/// A position, taken apart.
#[derive(Clone, Copy)]
pub(super) struct Parts<S> {
    pub core: S,
    pub coins: S,
}

impl<S: Set> Parts<S> {
    pub fn open(self) -> S {
        self.core | self.coins
    }
}

impl<S: Set> Coins<S> {
    pub fn new(layout: &Layout<S>) -> Self {
        let worths = layout.worths();
        let mut neighbours = vec![[S::zero(); 256]; worths.len().div_ceil(8)];
        for pick in layout.first_picks() {
            for bit in pick.circles.bits() {
                let alone = &mut neighbours[bit / 8][1 << (bit % 8)];
                *alone = *alone | pick.circles & !S::only(bit);
            }
        }
        for table in &mut neighbours {
            for byte in 1..table.len() {
                let without_lowest = byte & (byte - 1);
                table[byte] = table[without_lowest] | table[byte ^ without_lowest];
            }
        }
        Self { worths, neighbours }
    }

    pub fn split(&self, open: S) -> Parts<S> {
        let linked = self.neighbours(open);
        Parts { core: open & linked, coins: open & !linked }
    }

    /// The group of the core's highest bit: all that a chain of picks links it to.
    pub fn first_group(&self, core: S) -> S {
        let Some(bit) = core.highest_bit() else { return core };
        let mut group = S::only(bit) | self.neighbours[bit / 8][1 << (bit % 8)] & core;
        loop {
            let wider = group | self.neighbours(group) & core;
            if wider == group || wider == core {
                return wider;
            }
            group = wider;
        }
    }

    fn neighbours(&self, set: S) -> S {
        let bytes = set.to_le_bytes();
        let tables = bytes.as_ref().iter().zip(&self.neighbours);
        tables.fold(S::zero(), |all, (&byte, table)| all | table[usize::from(byte)])
    }

    /// The only coin worth taking, and its worth. By fact 1, taking a smaller one instead
    /// loses at least as much now as it can win back later.
    pub fn largest(&self, coins: S) -> Option<(S, i32)> {
        let bit = coins.highest_bit()?;
        Some((S::only(bit), self.worths[bit]))
    }

    /// The lead when the players take turns at these coins, largest first: a − b + c − …
    pub fn shared_out(&self, coins: S) -> i32 {
        coins.bits().fold(0, |rest, bit| self.worths[bit] - rest)
    }

    /// How far v(`other`) can be from v(`position`), if they differ in an even number of coins
    /// and nothing else. Pair those coins off in order of worth: a pair costs its difference,
    /// by fact 1 if the positions have one each, and by fact 2 if one position has both.
    pub fn distance(&self, position: Parts<S>, other: S) -> Option<i32> {
        let differing = position.open() ^ other;
        let related = (differing & position.core).is_empty()
            && differing.len().is_multiple_of(2)
            && (differing.is_empty() || self.split(other).core == position.core);
        related.then(|| self.shared_out(differing))
    }
}
