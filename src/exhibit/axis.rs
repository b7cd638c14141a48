//! The range of an axis, and the round numbers or names along it.

use std::ops::Range;

use super::style::{self, LABEL};
use crate::text::words;

#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub range: Range<f64>,
    /// Whether the data are whole numbers, so that the labels should be.
    pub whole: bool,
    /// What stands at 0, 1, 2, …, in the place of numbers.
    pub names: Vec<String>,
}

impl Axis {
    pub fn exactly(range: Range<f64>) -> Self {
        Self { range, whole: true, names: Vec::new() }
    }

    pub fn around(values: impl Iterator<Item = f64>, least_margin: f64) -> Self {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        let mut whole = true;
        for value in values {
            low = low.min(value);
            high = high.max(value);
            whole &= value.fract() == 0.0;
        }
        if low > high {
            (low, high) = (0.0, 0.0);
        }
        let flat = high - low <= (1e-12 * high.abs()).max(1e-100);
        let margin = match (flat, least_margin > 0.0) {
            (false, _) => (high - low) * 0.04,
            // A lone bar should stay wide, however far it stands from zero.
            (true, true) => (high.abs() * 1e-9).max(1.0),
            (true, false) => (high.abs() / 10.0).max(1.0),
        };
        let margin = margin.max(least_margin);
        Self { range: low - margin..high + margin, whole, names: Vec::new() }
    }

    pub fn length(&self) -> f64 {
        self.range.end - self.range.start
    }

    /// How far along a value lies, from 0 to 1.
    pub fn fraction(&self, value: f64) -> f64 {
        (value - self.range.start) / self.length()
    }

    /// Labels for an upright axis of this height.
    pub fn ticks_up(&self, height: f64) -> Vec<(f64, String)> {
        self.ticks(self.length() * self.line_height() / height)
    }

    /// As many labels as fit side by side in this width.
    pub fn ticks_across(&self, width: f64) -> Vec<(f64, String)> {
        let mut room = LABEL;
        loop {
            let ticks = self.ticks(self.length() * room / width);
            let needed = widest(&ticks) + if self.names.is_empty() { 14.0 } else { 8.0 };
            if ticks.len() < 2 || (ticks[1].0 - ticks[0].0) / self.length() * width >= needed {
                return ticks;
            }
            room *= 1.3;
        }
    }

    pub fn line_height(&self) -> f64 {
        LABEL * if self.names.is_empty() { 1.4 } else { 1.0 }
    }

    fn ticks(&self, least_step: f64) -> Vec<(f64, String)> {
        if !self.names.is_empty() {
            let named = self.names.iter().enumerate().step_by(least_step.ceil().max(1.0) as usize);
            return named.map(|(n, name)| (n as f64, style::cut(name, LABEL, 250.0))).collect();
        }
        let least_step = least_step.max(self.length() / 14.0);
        let step = round_step(if self.whole { least_step.max(1.0) } else { least_step });
        let multiples =
            (self.range.start / step).ceil() as i64..=(self.range.end / step).floor() as i64;
        let size = self.range.start.abs().max(self.range.end.abs());
        multiples.map(|n| n as f64 * step).map(|at| (at, label(at, step, size))).collect()
    }
}

pub(super) fn widest(ticks: &[(f64, String)]) -> f64 {
    ticks.iter().map(|(_, label)| style::width_of(label, LABEL)).fold(0.0, f64::max)
}

/// The least of 1, 2 and 5, times a power of ten, that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|n| n * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

/// With just the digits that tell one step from the next, on an axis that reaches `size`.
fn label(value: f64, step: f64, size: f64) -> String {
    let exponent = |value: f64| (value.log10() + 1e-9).floor();
    let text = if value == 0.0 {
        "0".to_owned()
    } else if !(1e-4..1e10).contains(&size) {
        format!("{value:.*e}", (exponent(value.abs()) - exponent(step)) as usize)
    } else if step >= 1.0 {
        words::number(value.round() as i64)
    } else {
        format!("{value:.*}", -exponent(step) as usize)
    };
    text.replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: &[f64]) -> Vec<String> {
        let ticks = Axis::around(values.iter().copied(), 0.0).ticks_across(500.0);
        ticks.into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn whole_numbers_get_whole_labels() {
        assert_eq!(labels(&[1.0, 2.0]), ["1", "2"]);
        assert_eq!(labels(&[2.0]), ["1", "2", "3"]);
        assert_eq!(labels(&[-0.25, 0.25]), ["−0.2", "−0.1", "0", "0.1", "0.2"]);
    }

    #[test]
    fn labels_differ_on_every_scale() {
        for ends in [[1e-12, 3e-12], [1e18, 1.00001e18], [-1e100, 1e100], [1.618, 1.6181]] {
            let mut labels = labels(&ends);
            let count = labels.len();
            labels.dedup();
            assert!(count >= 2 && labels.len() == count, "{ends:?}: {labels:?}");
        }
    }
}
