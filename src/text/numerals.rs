//! Whole numbers as people type them: `1000000`, `1,000,000`, `1_000_000`, `1e6` or `10^6`.

/// The largest size of anything in a game.
pub const LARGEST: u64 = 10_u64.pow(18);

/// Saturates instead of wrapping, so that a huge number is refused for its size.
pub fn whole_number(text: &str) -> Option<u128> {
    let exponent = |text: &str| digits(text).map(|n| u32::try_from(n).unwrap_or(u32::MAX));
    if let Some((base, power)) = text.split_once('^') {
        return Some(digits(base)?.saturating_pow(exponent(power)?));
    }
    if let Some((mantissa, power)) = text.split_once(['e', 'E']) {
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let zeros = exponent(power.strip_prefix('+').unwrap_or(power))?
            .checked_sub(u32::try_from(fraction.len()).ok()?)?;
        let significand = digits(&format!("{whole}{fraction}"))?;
        return Some(significand.saturating_mul(10_u128.saturating_pow(zeros)));
    }
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let in_threes = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    digits(&groups.concat()).filter(|_| in_threes)
}

fn digits(text: &str) -> Option<u128> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u128::MAX))
}
