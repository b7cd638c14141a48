//! Where are the oases, and what pattern do they follow?

use crate::Result;
use crate::exhibit::Table;
use crate::wythoff::{self, Oasis};

/// The golden ratio.
pub(crate) fn phi() -> f64 {
    1.0_f64.midpoint(5.0_f64.sqrt())
}

/// The first `count` oases, up to a million, by the least-unused-number rule.
/// The columns are `n`, `smaller` and `larger`.
///
/// ```
/// let oases = mathgames::study::wythoff::oases(3)?;
/// assert_eq!(oases.to_csv(), "n,smaller,larger\n0,0,0\n1,1,2\n2,3,5\n");
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn oases(count: u64) -> Result<Table> {
    let oases = wythoff::oases_by_least_unused(count)?;
    Ok(Table::new(
        format!("wythoff-oases-{count}"),
        "The first oases. Either pile may be the kittens.",
    )
    .column("n", "Row n", oases.iter().map(|oasis| oasis.n))
    .column("smaller", "Smaller pile", oases.iter().map(|oasis| oasis.smaller))
    .column("larger", "Larger pile", oases.iter().map(|oasis| oasis.larger)))
}

/// Some oases by the least-unused-number rule, beside the multiples of the golden ratio.
///
/// ```
/// let oases = mathgames::study::wythoff::golden(&[1, 10, 100])?;
/// assert!(oases.to_csv().contains("100,161,261,"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn golden(places: &[u64]) -> Result<Table> {
    let count = places.iter().max().map_or(1, |last| last.saturating_add(1));
    let all = wythoff::oases_by_least_unused(count)?;
    let oases = || places.iter().map(|&n| all[n as usize]);
    let ratio = |oasis: Oasis| (oasis.n > 0).then(|| oasis.larger as f64 / oasis.smaller as f64);
    Ok(Table::new("wythoff-golden", "Oases from the rule, beside multiples of the golden ratio φ.")
        .column("n", "Row n", places.iter().copied())
        .column("smaller", "Smaller pile", oases().map(|oasis| oasis.smaller))
        .column("larger", "Larger pile", oases().map(|oasis| oasis.larger))
        .column("ratio", "Larger ÷ smaller", oases().map(ratio))
        .rounded()
        .column("n_phi", "n × φ", oases().map(|oasis| oasis.n as f64 * phi()))
        .rounded())
}

/// The first `count` oases after (0, 0), in Fibonacci digits.
///
/// ```
/// let oases = mathgames::study::wythoff::fibonacci(2)?;
/// assert!(oases.to_csv().ends_with("3,100,5,1000\n"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn fibonacci(count: u64) -> Result<Table> {
    let oases = wythoff::oases_by_least_unused(count.saturating_add(1))?.split_off(1);
    let caption = "Oases in Fibonacci digits. From the right, the places are worth 1, 2, 3, 5, 8, 13, and so on.";
    Ok(Table::new(format!("wythoff-fibonacci-{count}"), caption)
        .column("smaller", "Smaller pile", oases.iter().map(|oasis| oasis.smaller))
        .column(
            "smaller_digits",
            "Its digits",
            oases.iter().map(|oasis| wythoff::fibonacci_digits(oasis.smaller)),
        )
        .column("larger", "Larger pile", oases.iter().map(|oasis| oasis.larger))
        .column(
            "larger_digits",
            "Its digits",
            oases.iter().map(|oasis| wythoff::fibonacci_digits(oasis.larger)),
        ))
}
