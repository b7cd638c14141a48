//! The numbers for the examples that a paper works by hand.

use serde::Serialize;

use super::charts;
use super::oases::phi;
use crate::Result;
use crate::exhibit::style::{self, BLUE, GREEN, GREY, INK, LABEL, ORANGE, PURPLE, SKY, WIDTH};
use crate::exhibit::{Align, Drawing, Figure, Key, Marker, Plot, Table};
use crate::wythoff::{self, Oasis, Position};

/// One of the two rows in which a pile might stand.
#[derive(Serialize)]
pub(crate) struct RowToTry {
    /// The pile divided by φ, or by φ².
    quotient: String,
    row: Oasis,
}

/// The rows to try for a pile, as the smaller of its oasis and as the larger.
pub(crate) fn rows_to_try(pile: u64) -> Result<Vec<RowToTry>> {
    let attempt = |step: f64| {
        let quotient = pile as f64 / step;
        Ok(RowToTry {
            quotient: format!("{quotient:.2}"),
            row: wythoff::oasis(quotient.ceil() as u64)?,
        })
    };
    [phi(), phi() + 1.0].into_iter().map(attempt).collect()
}

/// A game in two shelters at once, which is won by leaving them with equal Grundy values.
#[derive(Serialize)]
pub(crate) struct TwoShelters {
    small: Shelter,
    large: Shelter,
    /// The values one move from the small shelter.
    nearby: Vec<u64>,
    /// The moves in the large shelter that make the values equal, and what each leaves.
    takes: Vec<String>,
    leaves: Vec<String>,
    #[serde(skip)]
    pub chart: Figure,
}

#[derive(Serialize)]
struct Shelter {
    piles: String,
    value: u64,
}

pub(crate) fn two_shelters(small: Position, large: Position) -> Result<TwoShelters> {
    let larger_pile = |shelter: Position| shelter.kittens().max(shelter.puppies());
    let values = wythoff::grundy_values(larger_pile(small).max(larger_pile(large)) + 1)?;
    let value = |at: Position| values[at.kittens() as usize][at.puppies() as usize];
    let piles = |at: Position| format!("({}, {})", at.kittens(), at.puppies());
    let moves = |from: Position| {
        from.legal_moves().filter_map(move |take| Some((take, from.play(take).ok()?)))
    };
    let mut nearby: Vec<u64> = moves(small).map(|(_, left)| value(left)).collect();
    nearby.sort_unstable();
    nearby.dedup();
    let winning = moves(large).filter(|&(_, left)| value(left) == value(small));
    let (takes, left): (Vec<_>, Vec<_>) = winning.map(|(take, to)| (take.to_string(), to)).unzip();
    let point = |at: &Position| (at.kittens(), at.puppies());
    let reach: Vec<_> =
        moves(large).map(|(_, to)| to).filter(|&to| value(to) > 0).map(|to| point(&to)).collect();
    let shelters = [small, large].map(|shelter| point(&shelter));
    let title = format!("Grundy values: bring the {} down to {}", value(large), value(small));
    let mut chart =
        charts::numbered(&title, &values, |at| reach.contains(&at) || shelters.contains(&at))
            .series("a shelter", Plot::Squares, style::tint(ORANGE, 0.1), shelters)
            .series(
                &format!("one move from {}", piles(large)),
                Plot::Squares,
                style::tint(ORANGE, 0.75),
                &reach,
            );
    for ((take, to), colour) in takes.iter().zip(&left).zip([GREEN, PURPLE, SKY]) {
        chart = chart.series(
            &format!("take {take}"),
            Plot::Squares,
            style::tint(colour, 0.4),
            [point(to)],
        );
    }
    let chart = chart.figure(
        "wythoff-two-shelters",
        format!(
            "The Grundy value of each position. A winning move takes {} to a position that matches the {} at {}.",
            piles(large), value(small), piles(small)
        ),
        "A grid of Grundy values, with the zeros, the two shelters and the winning moves marked.",
    );
    let shelter = |at| Shelter { piles: piles(at), value: value(at) };
    let leaves = left.into_iter().map(piles).collect();
    Ok(TwoShelters { small: shelter(small), large: shelter(large), nearby, takes, leaves, chart })
}

/// How far nφ lies above an oasis's smaller pile, as one error for each of its Fibonacci digits.
#[derive(Serialize)]
pub(crate) struct DigitErrors {
    places: Vec<i32>,
    /// The Fibonacci numbers at those places.
    parts: Vec<u64>,
    errors: Vec<String>,
    sum: String,
    n_phi: String,
}

pub(crate) fn errors(oasis: Oasis) -> DigitErrors {
    let digits = wythoff::fibonacci_digits(oasis.smaller);
    let used = (0..).zip(digits.chars().rev()).filter(|&(_, digit)| digit == '1');
    let places: Vec<i32> = used.map(|(place, _)| place).collect();
    let error = |place: &i32| (-1.0 / phi()).powi(*place) / phi();
    let rounded = |value: f64| format!("{value:.3}").replace('-', "−");
    DigitErrors {
        parts: places
            .iter()
            .filter_map(|&place| Some(fibonacci().nth(place as usize)?.0))
            .collect(),
        errors: places.iter().map(error).map(rounded).collect(),
        sum: rounded(places.iter().map(error).sum()),
        n_phi: rounded(oasis.n as f64 * phi()),
        places,
    }
}

/// 1, 2, 3, 5, …, each with the step from it to the next.
fn fibonacci() -> impl Iterator<Item = (u64, u64)> {
    std::iter::successors(Some((1, 1)), |&(number, step)| Some((number + step, number)))
}

/// By how much φ times its step misses each of the first Fibonacci numbers.
pub(crate) fn error_table(count: usize) -> Table {
    let rows = || fibonacci().take(count);
    Table::new(
        "wythoff-errors",
        "Its step, multiplied by φ, comes ever closer to the Fibonacci number.",
    )
    .column("number", "Fibonacci number", rows().map(|(number, _)| number))
    .column("step", "Step to the next", rows().map(|(_, step)| step))
    .column("step_phi", "Step × φ", rows().map(|(_, step)| step as f64 * phi()))
    .rounded()
    .column("error", "Error", rows().map(|(number, step)| step as f64 * phi() - number as f64))
    .rounded()
}

/// The multiples of φ and of φ² on a number line up to `last`.
pub(crate) fn number_line(last: u32) -> Figure {
    let kinds = [
        ("multiples of φ", Marker::Dot, BLUE, phi(), -1.0),
        ("multiples of φ²", Marker::Square, ORANGE, phi() + 1.0, 1.0),
    ];
    let legend = kinds.map(|(label, marker, colour, ..)| (label, Key::Mark(marker), colour));
    let mut drawing = Drawing::new("Exactly one multiple falls in each gap", &legend);
    let y = drawing.height + 74.0;
    let end = f64::from(last);
    let x = |value: f64| 24.0 + (WIDTH - 48.0) * (value - 1.0) / (end - 1.0);
    drawing.line(vec![(x(1.0), y), (x(end), y)], 1.6, false, INK);
    for whole in 1..=last {
        let x = x(whole.into());
        drawing.line(vec![(x, y - 46.0), (x, y + 46.0)], 1.0, false, GREY);
        drawing.text(&whole.to_string(), (x, y - 60.0), LABEL, Align::Centre, INK);
    }
    for (_, marker, colour, step, side) in kinds {
        for value in (1..).map(|n| f64::from(n) * step).take_while(|&value| value < end) {
            drawing.mark(marker, (x(value), y), 7.0, colour);
            let place = (x(value.floor() + 0.5), y + side * 26.0);
            drawing.text(&format!("{value:.2}"), place, LABEL, Align::Centre, INK);
        }
    }
    drawing.height = y + 58.0;
    Figure::of_drawing(
        drawing,
        "wythoff-number-line".into(),
        "Rounded down, the multiples of φ and of φ² give every whole number once.".into(),
        format!(
            "A number line from 1 to {last}, with one multiple of φ or of φ² between each two whole numbers."
        ),
    )
}
