//! The oases, found in three independent ways.

use std::collections::VecDeque;

use serde::Serialize;

use crate::{Result, limits};

/// The two piles of an oasis, in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Oasis {
    /// Its place in the list, from 0, which is also the difference of its piles.
    pub n: u64,
    /// The smaller pile.
    pub smaller: u64,
    /// The larger pile.
    pub larger: u64,
}

impl Oasis {
    fn golden(n: u64) -> Self {
        let smaller = golden_multiple(n);
        Self { n, smaller, larger: smaller + n }
    }
}

/// ⌊nφ⌋ for n up to 10^18, in integers. With floating point it is wrong by n = 102,334,155.
pub(crate) fn golden_multiple(n: u64) -> u64 {
    let n = u128::from(n);
    n.midpoint((5 * n * n).isqrt()) as u64
}

/// Oasis number `n`, by the golden ratio: (⌊nφ⌋, ⌊nφ⌋ + n).
///
/// ```
/// let oasis = mathgames::wythoff::oasis(4)?;
/// assert_eq!((oasis.smaller, oasis.larger), (6, 10));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn oasis(n: u64) -> Result<Oasis> {
    limits::PILE.check(n).map(Oasis::golden)
}

/// The iterator that [`oases`] returns.
#[derive(Clone, Debug)]
pub struct Oases(std::ops::Range<u64>);

impl Iterator for Oases {
    type Item = Oasis;

    fn next(&mut self) -> Option<Oasis> {
        self.0.next().map(Oasis::golden)
    }
}

/// The first `count` oases by the golden ratio, from (0, 0), streamed in constant memory.
pub fn oases(count: u64) -> Result<Oases> {
    Ok(Oases(0..limits::OASES.check(count)?))
}

/// The first `count` oases, up to a million, by the rule that a student finds: the smaller pile
/// is the least number not used yet, and the difference grows by one each time.
///
/// ```
/// let third = mathgames::wythoff::oases_by_least_unused(3)?[2];
/// assert_eq!((third.smaller, third.larger), (3, 5));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn oases_by_least_unused(count: u64) -> Result<Vec<Oasis>> {
    let (mut least, mut used_above) = (0, VecDeque::new());
    let next = |n: u64| {
        let oasis = Oasis { n, smaller: least, larger: least + n };
        used_above.extend((n > 0).then_some(oasis.larger));
        least += 1;
        while used_above.pop_front_if(|used| *used == least).is_some() {
            least += 1;
        }
        oasis
    };
    Ok((0..limits::OASES_IN_A_LIST.check(count)?).map(next).collect())
}

/// 1, 2, 3, 5, 8, …, as far as a `u64` goes.
fn fibonacci_weights() -> Vec<u64> {
    let step = |&(last, this): &(u64, u64)| Some((this, this.checked_add(last)?));
    std::iter::successors(Some((1, 1)), step).map(|(_, this)| this).collect()
}

/// The places of the Fibonacci numbers that add up to `n`, no two adjacent, largest first.
fn fibonacci_places(mut n: u64, weights: &[u64]) -> Vec<usize> {
    let mut places = Vec::new();
    for (place, &weight) in weights.iter().enumerate().rev() {
        if weight <= n {
            n -= weight;
            places.push(place);
        }
    }
    places
}

/// `n` in Fibonacci digits, whose weights are 1, 2, 3, 5, 8, … from the right.
///
/// ```
/// assert_eq!(mathgames::wythoff::fibonacci_digits(10), "10010"); // 8 + 2
/// ```
pub fn fibonacci_digits(n: u64) -> String {
    let places = fibonacci_places(n, &fibonacci_weights());
    let digit = |place| if places.contains(&place) { '1' } else { '0' };
    (0..=places.first().copied().unwrap_or(0)).rev().map(digit).collect()
}

/// The one pile that makes an oasis with `pile`, by Fibonacci digits: add a 0 to digits that end
/// in an even number of zeros, and otherwise drop one.
///
/// ```
/// assert_eq!(mathgames::wythoff::partner(6)?, 10); // 1001 becomes 10010
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn partner(pile: u64) -> Result<u64> {
    limits::PILE.check(pile).map(partner_by_digits)
}

pub(super) fn partner_by_digits(pile: u64) -> u64 {
    let weights = fibonacci_weights();
    let places = fibonacci_places(pile, &weights);
    let is_smaller = places.last().is_some_and(|zeros| zeros.is_multiple_of(2));
    places.iter().map(|place| weights[if is_smaller { place + 1 } else { place - 1 }]).sum()
}
