//! Sums of factors, and numbers written in primes.

use crate::divisors::{factor_sum, prime_factors};

/// The sum of all the factors of n, with n itself.
pub(super) fn sigma(n: u64) -> u64 {
    n + factor_sum(n) as u64
}

/// σ(n)/n, which is 2 for a perfect number.
pub(super) fn richness(n: u64) -> f64 {
    sigma(n) as f64 / n as f64
}

/// "2⁵ × 3".
pub(super) fn factorised(n: u64) -> String {
    let power = |(prime, exponent): (u64, u32)| match exponent {
        1 => prime.to_string(),
        _ => format!("{prime}{}", superscript(exponent)),
    };
    let powers: Vec<String> = prime_factors(n).into_iter().map(power).collect();
    powers.join(" × ")
}

pub(super) fn superscript(exponent: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    exponent.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}
