//! Factor sums for a whole range, a segment at a time, in constant memory.

use std::ops::RangeInclusive;

use crate::{Error, Result, limits};

/// Small enough to stay in the processor's cache.
const SEGMENT: u64 = 1 << 16;

/// The pairs `(n, sum of the proper factors of n)`, for `n` from 1 to 10^9.
///
/// ```
/// let sums: Vec<_> = mathgames::divisors::factor_sums(10..=12)?.collect();
/// assert_eq!(sums, [(10, 8), (11, 1), (12, 16)]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn factor_sums(range: RangeInclusive<u64>) -> Result<FactorSums> {
    let (first, last) = range.into_inner();
    let most = limits::TABLE_BOARD.max();
    if first == 0 || last > most {
        let cause = format!("a range must lie within 1 to {most}, not {first} to {last}");
        return Err(Error::Input(cause));
    }
    Ok(FactorSums { next: first, last, start: first, sums: Vec::new() })
}

/// The iterator that [`factor_sums`] returns.
#[derive(Clone, Debug)]
pub struct FactorSums {
    next: u64,
    last: u64,
    /// `sums[i]` belongs to the number `start + i`.
    start: u64,
    sums: Vec<u64>,
}

impl FactorSums {
    /// Factors come in pairs, `small × large`, so only `small` up to √n has to be tried.
    fn sieve_next_segment(&mut self) {
        let (start, end) = (self.next, self.last.min(self.next + SEGMENT - 1));
        self.start = start;
        self.sums.clear();
        self.sums.extend((start..=end).map(|n| u64::from(n > 1)));
        for small in 2..=end.isqrt() {
            let mut large = start.div_ceil(small).max(small);
            if large == small {
                self.sums[(small * small - start) as usize] += small;
                large += 1;
            }
            let mut place = (small * large - start) as usize;
            while let Some(sum) = self.sums.get_mut(place) {
                *sum += small + large;
                large += 1;
                place += small as usize;
            }
        }
    }
}

impl Iterator for FactorSums {
    type Item = (u64, u64);

    #[inline]
    fn next(&mut self) -> Option<(u64, u64)> {
        let n = self.next;
        if n > self.last {
            return None;
        }
        if n - self.start == self.sums.len() as u64 {
            self.sieve_next_segment();
        }
        self.next += 1;
        Some((n, self.sums[(n - self.start) as usize]))
    }
}
