//! Proper factors and their sums; primes; perfect, abundant and deficient numbers.
//!
//! ```
//! use mathgames::divisors::{self, Kind};
//!
//! assert_eq!(divisors::proper_factors(28), [1, 2, 4, 7, 14]);
//! assert_eq!(divisors::factor_sum(28), 28);
//! assert_eq!(divisors::kind(28), Kind::Perfect);
//! ```

mod sieve;

use std::cmp::Ordering;
use std::fmt;

use num_prime::nt_funcs::{factorize64, is_prime64};

pub use sieve::{FactorSums, factor_sums};

/// How a number compares with the sum of its proper factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The factors add up to less than the number, as for every prime.
    Deficient,
    /// The factors add up to the number itself.
    Perfect,
    /// The factors add up to more than the number.
    Abundant,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Deficient => "deficient",
            Self::Perfect => "perfect",
            Self::Abundant => "abundant",
        })
    }
}

/// Whether `n` is deficient, perfect or abundant. 0, which every number divides, is abundant.
pub fn kind(n: u64) -> Kind {
    match factor_sum(n).cmp(&n.into()) {
        Ordering::Less => Kind::Deficient,
        Ordering::Equal if n > 0 => Kind::Perfect,
        _ => Kind::Abundant,
    }
}

/// Whether `n` is prime. The test is exact for every `u64`.
pub fn is_prime(n: u64) -> bool {
    is_prime64(n)
}

/// The largest prime that is at most `n`.
pub fn largest_prime(n: u64) -> Option<u64> {
    (2..=n).rev().find(|&candidate| is_prime(candidate))
}

/// The primes in ascending order.
pub(crate) fn primes() -> impl Iterator<Item = u64> {
    (2..).filter(|&n| is_prime(n))
}

/// The primes that divide `n`, ascending, each with its exponent. 0 and 1 have none.
pub fn prime_factors(n: u64) -> Vec<(u64, u32)> {
    if n < 2 {
        return Vec::new();
    }
    factorize64(n).into_iter().map(|(prime, exponent)| (prime, exponent as u32)).collect()
}

/// The factors of `n` that are less than `n`, ascending.
pub fn proper_factors(n: u64) -> Vec<u64> {
    let mut factors = vec![1];
    for (prime, exponent) in prime_factors(n) {
        let powers = (0..=exponent).map(|k| prime.pow(k));
        factors = powers.flat_map(|power| factors.iter().map(move |f| f * power)).collect();
    }
    factors.sort_unstable();
    factors.pop();
    factors
}

/// The sum of the proper factors of `n`, which can be too large for a `u64`.
pub fn factor_sum(n: u64) -> u128 {
    let powers = |(prime, exponent): (u64, u32)| -> u128 {
        (0..=exponent).map(|k| u128::from(prime).pow(k)).sum()
    };
    let all_divisors: u128 = prime_factors(n).into_iter().map(powers).product();
    all_divisors - u128::from(n.max(1))
}
