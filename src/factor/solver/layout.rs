//! A position as a set of bits, and the picks as masks on it.
//!
//! Only the open numbers in the lower half of the board matter (see `factors_in_play`).
//! Each gets a bit, so a set of them is the whole position, and serves as its exact key.

use super::set::{Set, place};
use crate::factor::Position;

/// A legal pick in some position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick<S> {
    pub number: i32,
    pub gain: i32,
    /// Its open proper factors.
    pub factors: S,
    /// Those factors, and the pick itself if it is in play.
    pub circles: S,
}

/// A number in play.
struct Bit {
    number: u64,
    /// The gain of its largest multiple, when it is that pick's only open factor.
    worth: i32,
}

/// Which number each bit stands for, and which numbers each pick circles.
pub(super) struct Layout<S> {
    /// In ascending order of worth, which `Coins` relies on.
    bits: Vec<Bit>,
    /// The picks of the first position, largest first.
    picks: Vec<Pick<S>>,
}

impl<S: Set> Layout<S> {
    /// The numbers in play in `first` must fit the set.
    pub fn new(first: &Position) -> Self {
        let legal = first.legal_moves();
        let mut bits: Vec<Bit> = Vec::new();
        for number in first.factors_in_play() {
            let largest_multiple = legal.iter().rfind(|pick| pick.is_multiple_of(number));
            let worth = largest_multiple.map_or(0, |pick| pick - number) as i32;
            bits.insert(bits.partition_point(|bit| bit.worth <= worth), Bit { number, worth });
        }
        assert!(bits.len() <= S::CAPACITY, "the position needs a wider set");

        let mut layout = Self { bits, picks: Vec::new() };
        for &pick in legal.iter().rev() {
            let circles = layout.set(&|n| pick.is_multiple_of(n));
            let factors = circles & layout.set(&|n| n < pick);
            let number = pick as i32;
            layout.picks.push(Pick {
                number,
                gain: number - layout.sum(factors),
                factors,
                circles,
            });
        }
        layout
    }

    /// The numbers in play in `position`, which is the first position or follows from it.
    pub fn open(&self, position: &Position) -> S {
        self.set(&|n| position.is_open(n))
    }

    /// The picks of the first position, largest first.
    pub fn first_picks(&self) -> &[Pick<S>] {
        &self.picks
    }

    /// What is left of `pick` when only `open` is, if it is still legal.
    pub fn pick_within(&self, pick: &Pick<S>, open: S) -> Option<Pick<S>> {
        let factors = pick.factors & open;
        (!factors.is_empty()).then(|| Pick {
            number: pick.number,
            gain: pick.gain + self.sum(pick.factors & !open),
            factors,
            circles: pick.circles & open,
        })
    }

    /// Lists what is left of the `earlier` picks, largest first. Of picks that circle the same
    /// numbers only the largest is kept: it leaves the same position, gains no less, and stays
    /// legal at least as long.
    pub fn list_picks(&self, earlier: &[Pick<S>], open: S, picks: &mut Vec<Pick<S>>) {
        picks.clear();
        // A mark for each hash seen, so that most picks need no look for a twin.
        let mut seen = [false; 512];
        for pick in earlier.iter().filter_map(|pick| self.pick_within(pick, open)) {
            let hash = place(pick.circles.folded(), seen.len());
            if !seen[hash] || picks.iter().all(|larger| larger.circles != pick.circles) {
                picks.push(pick);
                seen[hash] = true;
            }
        }
    }

    /// What each bit would gain as a coin.
    pub fn worths(&self) -> Vec<i32> {
        self.bits.iter().map(|bit| bit.worth).collect()
    }

    pub fn largest_pick(&self) -> i32 {
        self.picks.first().map_or(0, |pick| pick.number)
    }

    pub fn number(&self, bit: usize) -> i32 {
        self.bits[bit].number as i32
    }

    fn sum(&self, set: S) -> i32 {
        set.bits().map(|bit| self.number(bit)).sum()
    }

    fn set(&self, belongs: &dyn Fn(u64) -> bool) -> S {
        let members = (0..self.bits.len()).filter(|&bit| belongs(self.bits[bit].number));
        members.fold(S::zero(), |set, bit| set | S::only(bit))
    }
}
