//! How many figures of a measure a table shows.

/// One that has no more figures than this was rounded on purpose, or is exact, and is shown whole.
const MOST_FIGURES: usize = 12;
/// Any other is shown to this many.
const FIGURES: usize = 6;
/// A number that would need more places is written with a power of ten.
const MOST_PLACES: usize = 15;

/// The places that a column needs, so that its points stand in line.
pub(super) fn places(values: impl Iterator<Item = f64>) -> usize {
    values.filter_map(own_places).max().unwrap_or(0).max(1)
}

/// A measure that stands alone, as in a sentence.
pub(crate) fn measure(value: f64) -> String {
    shown(value, places([value].into_iter()))
}

/// To at least this many places, and more if it would otherwise pass for a whole number.
pub(super) fn shown(value: f64, places: usize) -> String {
    let text = if !value.is_finite() {
        value.to_string()
    } else if own_places(value).is_none() {
        format!("{value:.*e}", figures_and_power(value).0 - 1)
    } else {
        let is_honest =
            |text: &String| value.fract() == 0.0 || !text.trim_end_matches('0').ends_with('.');
        // Zeros past the last figure must be zeros, and not the float's own error.
        let exact = value.to_string();
        let own = exact.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let point = if own == 0 { "." } else { "" };
        let rounded = (places..own).map(|places| format!("{value:.places$}")).find(is_honest);
        rounded
            .unwrap_or_else(|| format!("{exact}{point}{}", "0".repeat(places.saturating_sub(own))))
    };
    text.replace('-', "−")
}

/// `None` if it is too small or too large to write out.
fn own_places(value: f64) -> Option<usize> {
    if !value.is_finite() {
        return None;
    }
    let (figures, power) = figures_and_power(value);
    let places = (figures as i32 - 1 - power).max(0) as usize;
    (places <= MOST_PLACES && power < 16).then_some(places)
}

/// How many figures to show, and the power of ten of the first.
fn figures_and_power(value: f64) -> (usize, i32) {
    let shortest = format!("{:e}", value.abs());
    let (digits, power) = shortest.split_once('e').unwrap_or_default();
    let (figures, power) = (digits.replace('.', "").len(), power.parse().unwrap_or(0));
    // A large number keeps three places all the same.
    let enough = if power < 9 { FIGURES.max((power + 4).max(0) as usize) } else { MOST_FIGURES };
    (if figures <= MOST_FIGURES { figures } else { enough }, power)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn column(values: &[f64]) -> Vec<String> {
        values.iter().map(|&value| shown(value, places(values.iter().copied()))).collect()
    }

    #[test]
    fn a_column_shows_what_was_kept_and_six_figures_of_the_rest() {
        assert_eq!(column(&[0.999756, 2.0, -0.5]), ["0.999756", "2.000000", "−0.500000"]);
        assert_eq!(column(&[1.0 / 8128.0]), ["0.000123031"]);
        assert_eq!(column(&[1.6180339887, 1e9]), ["1.6180339887", "1000000000.0000000000"]);
        assert_eq!(column(&[2.0 / 3.0, 12_345.0 / 7.0]), ["0.666667", "1763.571429"]);
        assert_eq!(column(&[0.0, 3.0]), ["0.0", "3.0"]);
        let odd = [1e-30 / 3.0, -2.5e40, f64::NAN, f64::INFINITY];
        assert_eq!(column(&odd), ["3.33333e−31", "−2.5e40", "NaN", "inf"]);
    }

    #[test]
    fn only_a_whole_number_looks_like_one() {
        assert_eq!(shown(0.999756, 3), "0.9998");
        for power in 1..52 {
            let step = 0.5_f64.powi(power);
            for value in [step, 2.0 - step, 1.0 + step, -step, step - 1.0] {
                let text = &column(&[value])[0];
                let read: f64 = text.replace('−', "-").parse().unwrap();
                assert!(read.fract() != 0.0 && (read / value - 1.0).abs() < 1e-5, "{text}");
            }
        }
    }
}
