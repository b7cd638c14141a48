//! The worst first move, by branch and bound over prime factorisations.
//!
//! Write σ(n) for the sum of all divisors of n, and R(n) = σ(n)/n. A pick loses n(R(n) − 2).
//! R is multiplicative, so a number is built one prime at a time, and a branch is dropped once
//! no choice of further primes can raise R enough to match the record.

use std::cmp::Ordering;

use super::{Choice, first_gain};
use crate::divisors::{is_prime, primes};

/// The first board with a losing move. The bound below needs a record that is a loss.
const FIRST_ABUNDANT: u64 = 12;

/// Bounds on R are integers with this unit, always rounded up, so they stay true bounds.
const UNIT: u128 = 1 << 40;

pub(super) fn worst_first(board: u64) -> Choice {
    let mut worst = Choice::of(2, first_gain(2));
    for pick in 3..=board.min(FIRST_ABUNDANT) {
        worst.offer(pick, first_gain(pick), Ordering::Less);
    }
    let mut search = Search { board, worst, primes: primes().take(64).collect() };
    if board > FIRST_ABUNDANT {
        search.seed(1, 1, 0, u32::MAX);
        search.extend(1, 1, 0);
    }
    search.worst
}

struct Search {
    board: u64,
    worst: Choice,
    primes: Vec<u64>,
}

impl Search {
    /// Sets a strong record quickly, from the numbers whose exponents never rise.
    fn seed(&mut self, n: u64, sigma: u64, next: usize, longest: u32) {
        let powers = self.times_powers(n, sigma, self.primes[next]);
        for (exponent, (n, sigma)) in (1..=longest).zip(powers) {
            self.offer(n, sigma);
            self.seed(n, sigma, next + 1, exponent);
        }
    }

    /// Tries every multiple of `n` by primes from number `next` on that could match the record.
    fn extend(&mut self, n: u64, sigma: u64, next: usize) {
        // A later first prime only lowers the ceiling, so the first failure ends the loop.
        for first in next.. {
            let prime = self.prime(first);
            if prime > self.board / n || self.largest_loss(n, sigma, first) < self.record() {
                break;
            }
            for (n, sigma) in self.times_powers(n, sigma, prime) {
                self.offer(n, sigma);
                self.extend(n, sigma, first + 1);
            }
        }
    }

    /// A ceiling on the loss of `n` times primes from number `first` on. No more primes fit than
    /// the smallest ones do, and any power of p raises R by less than p/(p − 1).
    fn largest_loss(&mut self, n: u64, sigma: u64, first: usize) -> u128 {
        let mut ratio = (u128::from(sigma) * UNIT).div_ceil(n.into()) as u64;
        let mut room = self.board / n;
        for index in first.. {
            let prime = self.prime(index);
            if prime > room {
                break;
            }
            room /= prime;
            ratio += ratio.div_ceil(prime - 1);
        }
        u128::from(ratio).saturating_sub(2 * UNIT) * u128::from(self.board)
    }

    fn record(&self) -> u128 {
        u128::from(self.worst.gain.unsigned_abs()) * UNIT
    }

    /// `n` times each power of `prime` that fits the board, with its σ.
    fn times_powers(
        &self,
        n: u64,
        sigma: u64,
        prime: u64,
    ) -> impl Iterator<Item = (u64, u64)> + use<> {
        let room = self.board / prime;
        let step =
            move |&(m, sum): &(u64, u64)| (m <= room).then(|| (m * prime, sum * prime + sigma));
        std::iter::successors(Some((n, sigma)), step).skip(1)
    }

    fn offer(&mut self, n: u64, sigma: u64) {
        self.worst.offer(n, 2 * n as i64 - sigma as i64, Ordering::Less);
    }

    fn prime(&mut self, index: usize) -> u64 {
        while self.primes.len() <= index {
            let last = self.primes[self.primes.len() - 1];
            self.primes.extend((last + 1..).find(|&n| is_prime(n)));
        }
        self.primes[index]
    }
}
