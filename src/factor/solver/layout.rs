//! A position as one machine word, and the picks as masks on it.
//!
//! Only the open numbers in the lower half of the board matter (see `factors_in_play`).
//! Each gets a bit, so a set of them is the whole position, and serves as its exact key.

use crate::factor::{Move, Position};

/// A set of numbers in play, one bit each.
pub(super) type Set = u64;

/// The bits of a set, from the lowest.
pub(super) fn bits(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A legal pick in some position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    /// Its open proper factors.
    pub factors: Set,
    /// Those factors, and the pick itself if it is in play.
    pub circles: Set,
    pub gain: i32,
}

/// Which number each bit stands for.
pub(super) struct Layout {
    board: u64,
    /// In ascending order of their worth as coins, which `Coins` relies on.
    numbers: Vec<u64>,
}

impl Layout {
    /// `None` if more numbers are in play than a word has bits.
    pub fn new(position: &Position) -> Option<Self> {
        let board = position.board();
        let mut numbers: Vec<u64> = position.factors_in_play().collect();
        numbers.sort_by_key(|&n| worth(board, n));
        (numbers.len() <= Set::BITS as usize).then_some(Self { board, numbers })
    }

    /// The numbers in play in `position`, which is the first position or follows from it.
    pub fn open(&self, position: &Position) -> Set {
        self.set(|n| position.owner(n).is_none())
    }

    /// The picks that are legal while `open` is, largest first.
    pub fn picks(&self, open: Set) -> impl Iterator<Item = (Move, Pick)> {
        (2..=self.board).rev().filter_map(move |pick| {
            let factors = open & self.set(|n| n < pick && pick.is_multiple_of(n));
            let circles = factors | self.set(|n| n == pick);
            let gain = pick as i32 - self.sum(factors);
            (factors != 0).then_some((pick, Pick { factors, circles, gain }))
        })
    }

    /// What is left of `pick` when only `open` is, if it is still legal.
    pub fn narrow(&self, pick: &Pick, open: Set) -> Option<Pick> {
        let factors = pick.factors & open;
        (factors != 0).then(|| Pick {
            factors,
            circles: pick.circles & open,
            gain: pick.gain + self.sum(pick.factors & !open),
        })
    }

    /// What each bit would gain as a coin.
    pub fn worths(&self) -> impl Iterator<Item = i32> {
        self.numbers.iter().map(|&n| worth(self.board, n) as i32)
    }

    /// No lead can be larger: each pick takes a number out of play, and scores at most the board.
    pub fn largest_lead(&self, open: Set) -> i32 {
        open.count_ones().div_ceil(2) as i32 * self.board as i32 + self.sum(open)
    }

    fn sum(&self, set: Set) -> i32 {
        bits(set).map(|bit| self.numbers[bit] as i32).sum()
    }

    fn set(&self, belongs: impl Fn(u64) -> bool) -> Set {
        self.numbers.iter().enumerate().map(|(bit, &n)| Set::from(belongs(n)) << bit).sum()
    }
}

/// The gain of the largest multiple of `n`, when `n` is its only open factor.
fn worth(board: u64, n: u64) -> u64 {
    board / n * n - n
}
