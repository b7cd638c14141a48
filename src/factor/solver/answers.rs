//! The opponent's answer to each pick in a group, for test (2) of `heat`.
//!
//! Any legal answer gives a true bound. One that gains more than the pick gives a tight bound, and
//! one that circles much leaves little to weigh. Many picks and their answers lead to the same few
//! groups, so most groups never have to be weighed at all.

use super::layout::{Layout, Pick};
use super::set::Set;

/// Only this many of the largest picks are tried as answers.
const CANDIDATES: usize = 32;

/// A number for each candidate. The processor works on a whole row at once.
type Row = [i16; CANDIDATES];

#[derive(Default)]
pub(super) struct Answers {
    /// An answer must gain this much more than the pick.
    least_edge: i32,
    /// Of those that do, each factor that one circles counts as this many points.
    shrinking: i16,
    /// The largest gain in the group.
    best_gain: i32,
    numbers: Row,
    /// The sum of each candidate's open factors, which is 0 where there is no candidate.
    costs: Row,
    promises: Row,
    /// For each bit: all ones for the candidates that have it as a factor, and otherwise 0.
    multiples: Vec<Row>,
}

impl Answers {
    /// Both shares of the board are from measurement.
    pub fn new(largest_pick: i32) -> Self {
        let shrinking = (largest_pick / 7).min(40) as i16;
        Self { least_edge: largest_pick / 10, shrinking, ..Self::default() }
    }

    /// Gets ready for a group and its picks, largest first.
    pub fn prepare<S: Set>(&mut self, group: S, picks: &[Pick<S>]) {
        self.best_gain = picks.iter().map(|pick| pick.gain).max().unwrap_or(0);
        self.costs = Row::default();
        self.multiples.resize(S::CAPACITY, Row::default());
        for bit in group.bits() {
            self.multiples[bit] = Row::default();
        }
        for (index, pick) in picks.iter().take(CANDIDATES).enumerate() {
            self.numbers[index] = pick.number as i16;
            self.costs[index] = (pick.number - pick.gain) as i16;
            self.promises[index] = pick.gain as i16;
            for bit in pick.factors.bits() {
                self.multiples[bit][index] = !0;
                self.promises[index] += self.shrinking;
            }
        }
    }

    /// What the most promising answer to one of the `picks` circles, and what it then gains.
    /// The best pick gets none, since test (3) needs one that is unanswered.
    pub fn to<S: Set>(
        &self,
        pick: &Pick<S>,
        picks: &[Pick<S>],
        layout: &Layout<S>,
    ) -> Option<(S, i32)> {
        if pick.gain == self.best_gain {
            return None;
        }
        let (mut costs, mut promises) = (self.costs, self.promises);
        for bit in pick.circles.bits() {
            let (circled, multiples) = (layout.number(bit) as i16, &self.multiples[bit]);
            for index in 0..CANDIDATES {
                costs[index] -= multiples[index] & circled;
                promises[index] += multiples[index] & (circled - self.shrinking);
            }
        }

        // A mark is a promise with the candidate's index below it, so one maximum finds both.
        const PLACES: i16 = CANDIDATES as i16;
        let least_gain = (pick.gain + self.least_edge) as i16;
        let mut best = -1;
        for index in 0..CANDIDATES {
            let is_legal = costs[index] > 0;
            let gains_enough = self.numbers[index] - costs[index] >= least_gain;
            let promise = promises[index].clamp(0, i16::MAX / PLACES);
            let mark = promise * PLACES + (PLACES - 1 - index as i16);
            best = best.max(if is_legal & gains_enough { mark } else { -1 });
        }
        let index = (best >= 0).then(|| (PLACES - 1 - best % PLACES) as usize)?;
        Some((picks[index].circles, i32::from(self.numbers[index] - costs[index])))
    }
}
