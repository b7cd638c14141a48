//! Pictures for the proofs, in which only the colours of the discs matter.

use super::game::game;
use super::pictures::Strip;
use crate::Result;
use crate::exhibit::style::{self, GREY, INK, LABEL, ORANGE, RED, WIDTH};
use crate::exhibit::{Align, Drawing, Figure, Key};
use crate::frogs::{Colour, Disc, Position};
use crate::text::words;

/// Part of a row, as `A` for green, `B` for blue and `_` for the empty square.
type Pattern = String;

/// Each colour's forward moves, as the squares before and after.
const FORWARD: [(&str, &str, &str); 4] = [
    ("A slides", "A_", "_A"),
    ("A hops", "AB_", "_BA"),
    ("B slides", "_B", "B_"),
    ("B hops", "_AB", "BA_"),
];

fn forward_moves(pattern: &str) -> impl Iterator<Item = (&'static str, Pattern)> {
    let possible = FORWARD.into_iter().filter(move |(_, before, _)| pattern.contains(before));
    possible.map(move |(name, before, after)| (name, pattern.replacen(before, after, 1)))
}

/// Where three discs start that can never again move forward.
fn jam(pattern: &str) -> Option<usize> {
    let gap = pattern.find('_')?;
    pattern[..gap].find("ABB").or_else(|| Some(gap + pattern[gap..].find("AAB")?))
}

fn draw(drawing: &mut Drawing, strip: Strip, pattern: &str) {
    for (square, letter) in pattern.chars().enumerate() {
        strip.square(drawing, square);
        let colour = match letter {
            'A' => Colour::Green,
            'B' => Colour::Blue,
            _ => continue,
        };
        strip.disc(drawing, square, colour, &letter.to_string(), true);
    }
}

/// Every way to be offered two forward moves, and where each leads.
pub(crate) fn choices() -> Figure {
    const OFFERS: [&str; 5] = ["A_AB", "AB_B", "AB_AB", "A_B", "ABA_B"];
    const SIDE: f64 = 32.0;
    let mut drawing = Drawing::new(
        "After the first move, there is no real choice",
        &[("a jam", Key::Outline, RED)],
    );
    for (case, offer) in (1..).zip(OFFERS) {
        let (top, middle) = (drawing.height, drawing.height + 48.0);
        let outcomes: Vec<_> =
            forward_moves(offer).map(|(name, after)| (name, fate(&after), after)).collect();
        if outcomes.iter().all(|(_, fate, _)| fate.is_none()) {
            drawing.block((12.0, top), (WIDTH - 12.0, top + 96.0), style::tint(ORANGE, 0.82));
        }
        drawing.line(vec![(12.0, top), (WIDTH - 12.0, top)], 1.0, false, GREY);
        drawing.text(&format!("{case}."), (14.0, top + 16.0), LABEL, Align::Left, INK);
        // The empty squares stand under one another.
        let before = offer.find('_').unwrap_or(0) as f64;
        let strip = |left, y| Strip { left, y, side: SIDE, height: SIDE + 2.0 };
        draw(&mut drawing, strip(110.0 - SIDE * before, middle), offer);
        for ((name, fate, after), y) in outcomes.into_iter().zip([middle - 22.0, middle + 22.0]) {
            drawing.arrow(vec![(212.0, middle.midpoint(y)), (238.0, y)], 2.0, INK);
            drawing.text(name, (244.0, y), LABEL, Align::Left, INK);
            let result = strip(338.0, y);
            draw(&mut drawing, result, &after);
            if let Some(start) = jam(&after) {
                result.outline(&mut drawing, start..start + 3, RED);
            }
            drawing.text(
                fate.unwrap_or("no jam"),
                (512.0, y),
                LABEL,
                Align::Left,
                fate.map_or(INK, |_| RED),
            );
        }
        drawing.height += 96.0;
    }
    drawing.height += 6.0;
    Figure::of_drawing(
        drawing,
        "frogs-choices".into(),
        "The four ways to be offered two forward moves. Case 4 is a free choice on the first move. Later it comes only as part of case 5, where green’s slide leads to case 3.".into(),
        format!("Both forward moves from each of {}. Only from A_B are both free of jams.", OFFERS.join(", ")),
    )
}

/// Whether a pattern is a jam, or offers two moves that both lead to one.
fn fate(pattern: &str) -> Option<&'static str> {
    if jam(pattern).is_some() {
        return Some("jam");
    }
    let jams = forward_moves(pattern).filter(|(_, next)| jam(next).is_some());
    (jams.count() == 2).then_some("jams next")
}

/// For each of some rounds of a game, the ready row, its run of hops, and the next slide.
pub(crate) fn zips(green: u64, blue: u64, rounds: &[usize]) -> Result<Figure> {
    let game = game(green, blue)?;
    let mut drawing =
        Drawing::new("From one ready row to the next", &[("the zip", Key::Outline, ORANGE)]);
    let mut described = Vec::new();
    for &round in rounds {
        let start = game.rounds[..round - 1].iter().sum::<u64>() as usize + round;
        let end = start + game.rounds[round - 1] as usize;
        drawing.line(
            vec![(12.0, drawing.height), (WIDTH - 12.0, drawing.height)],
            1.0,
            false,
            GREY,
        );
        drawing.height += 8.0;
        let stages = [
            ("ready".to_owned(), start..start),
            (words::count((end - start) as u64, "hop"), start..end),
            (format!("{} slides", game.steps[end].disc), end..end + 1),
        ];
        for (name, steps) in stages {
            let (row, moved) = (&game.rows[steps.end], &game.steps[steps.clone()]);
            let side = (WIDTH - 140.0) / row.squares().len() as f64;
            let strip = Strip { left: 126.0, y: drawing.height + 24.0, side, height: 44.0 };
            drawing.text(&name, (12.0, strip.y), LABEL, Align::Left, INK);
            for (square, disc) in row.squares().iter().enumerate() {
                strip.square(&mut drawing, square);
                if let Some(disc) = *disc {
                    let bold = moved.iter().any(|step| step.disc == disc);
                    strip.disc(&mut drawing, square, disc.colour(), &disc.to_string(), bold);
                }
            }
            drawing.height += 52.0;
            if steps != (start..end) {
                label_parts(&mut drawing, strip, row);
            }
            described.push(row.to_string());
        }
    }
    Ok(Figure::of_drawing(
        drawing,
        format!("frogs-zips-{green}-{blue}"),
        "After a run of hops, one slide makes the row ready again. Above, a waiting disc slides into the zip. Below, none is waiting, so a disc slides home.".into(),
        format!("Rows of discs: {}.", described.join(", then ")),
    ))
}

fn letter(disc: Disc) -> char {
    if disc.colour() == Colour::Green { 'A' } else { 'B' }
}

/// Outlines the zip of a ready row, and names the discs on each side of it.
fn label_parts(drawing: &mut Drawing, strip: Strip, row: &Position) {
    let pattern: Pattern = row.squares().iter().map(|disc| disc.map_or('_', letter)).collect();
    let (Some(first), Some(last)) = (pattern.find("AB"), pattern.rfind("AB")) else { return };
    strip.outline(drawing, first..last + 2, ORANGE);
    let sides = [
        (&pattern[..first], 'A', strip.left, Align::Left),
        (&pattern[last + 2..], 'B', WIDTH - 14.0, Align::Right),
    ];
    for (side, waits, x, align) in sides.into_iter().filter(|(side, ..)| side.contains(['A', 'B']))
    {
        let word = if side.contains(waits) { "waiting" } else { "home" };
        drawing.text(word, (x, drawing.height + 6.0), LABEL, align, INK);
    }
    drawing.height += 26.0;
}

#[cfg(test)]
mod tests {
    use super::{forward_moves, jam};

    fn ways(row: &str) -> u64 {
        let solved = !row.replace('_', "").contains("AB") && row.contains("B_A");
        let ways = u64::from(solved) + forward_moves(row).map(|(_, next)| ways(&next)).sum::<u64>();
        assert!(jam(row).is_none() || ways == 0, "{row} is no jam");
        ways
    }

    #[test]
    fn the_drawn_moves_and_jams_are_those_of_the_game() {
        for (green, blue) in [(1, 1), (1, 6), (2, 2), (3, 5), (4, 4)] {
            let start = format!("{}_{}", "A".repeat(green), "B".repeat(blue));
            let search = crate::frogs::search(green as u64, blue as u64).unwrap();
            assert_eq!(ways(&start), search.shortest_solutions, "{start}");
        }
    }
}
