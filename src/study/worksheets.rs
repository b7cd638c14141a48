//! What pupils play on and fill in, and the same things filled in for the teacher.

use std::ops::RangeInclusive;

use crate::divisors::{self, Kind};
use crate::exhibit::style::{BLUE, GREY, INK, WIDTH};
use crate::exhibit::{Align, Drawing, Figure, Table};
use crate::frogs::{self, Colour, Step};
use crate::text::words;
use crate::wythoff::Position;
use crate::{Result, factor};

/// The blank border of a drawing.
const EDGE: f64 = 14.0;
/// These drawings are for paper, so their lettering need not allow for a phone.
const LABEL: f64 = 16.0;
/// The boards that middle schools use: 5 by 6, and 7 by 7.
pub const SCHOOL_BOARDS: [u64; 2] = [30, 49];
pub const SCHOOL_NUMBERS: [RangeInclusive<u64>; 2] = [2..=30, 31..=49];

/// A small board is as square as rows of five allow, and a large one is counted in tens.
fn columns(board: u64) -> u64 {
    match board {
        ..=30 => 5,
        31..=36 => 6,
        37..=49 => 7,
        _ => 10,
    }
}

/// A board to play the Factor Game on.
pub fn board(board: u64) -> Figure {
    boards(format!("factor-blank-board-{board}"), &[board])
}

pub fn school_boards() -> Figure {
    boards("factor-blank-school-boards".into(), &SCHOOL_BOARDS)
}

fn boards(name: String, boards: &[u64]) -> Figure {
    const GAP: f64 = 36.0;
    const HEIGHT: f64 = 38.0;
    const WIDEST: f64 = 64.0;
    let across: u64 = boards.iter().copied().map(columns).sum();
    let room = WIDTH - GAP * (boards.len() - 1) as f64;
    let width = WIDEST.min((room - 2.0 * EDGE) / across as f64);
    let mut drawing = Drawing::default();
    let mut left = (room - width * across as f64) / 2.0;
    for &board in boards {
        for n in 1..=board {
            let (row, column) = ((n - 1) / columns(board), (n - 1) % columns(board));
            let (x, y) = (left + column as f64 * width, 2.0 + row as f64 * HEIGHT);
            drawing.frame((x, y), (x + width, y + HEIGHT));
            let centre = (x + width / 2.0, y + HEIGHT / 2.0);
            drawing.text(&n.to_string(), centre, 19.0, Align::Centre, INK);
            drawing.height = drawing.height.max(y + HEIGHT + 2.0);
        }
        left += columns(board) as f64 * width + GAP;
    }
    let describe = |&board: &u64| format!("1 to {board} in rows of {}", columns(board));
    let alt = format!("The numbers {}.", words::listing(boards.iter().map(describe), "and"));
    let noun = if boards.len() == 1 { "A board" } else { "Boards" };
    Figure::of_drawing(drawing, name, format!("{noun} of {}.", words::numbers(boards)), alt)
}

/// Every first move with its kinds, which answers the table of any board up to this one.
pub fn first_moves(board: u64) -> Result<Table> {
    let moves: Vec<factor::FirstMove> = factor::first_moves(board)?.collect();
    let picks = || moves.iter().map(|first| first.pick);
    let kinds = |pick: u64| {
        let make = if divisors::is_prime(pick) { "prime" } else { "composite" };
        format!("{make}, {}", divisors::kind(pick))
    };
    let factors = picks().map(|pick| words::commas(&divisors::proper_factors(pick)));
    Ok(Table::new(
        format!("factor-class-moves-{board}"),
        format!("Every first move up to {board}."),
    )
    .column("pick", "A picks", picks())
    .column("factors", "B circles", factors)
    .column("b_points", "B’s points", moves.iter().map(|first| first.b_points))
    .column("gain", "Gain", moves.iter().map(|first| first.gain))
    .signed()
    .column("kinds", "Kinds", picks().map(kinds)))
}

/// One or two stretches of numbers by kind, or only the names of the kinds.
pub fn kinds(stretches: &[RangeInclusive<u64>], filled: bool) -> Table {
    type Test = fn(u64) -> bool;
    let kinds: [(&str, Test); 5] = [
        ("prime", divisors::is_prime),
        ("composite", |n| !divisors::is_prime(n)),
        ("deficient", |n| divisors::kind(n) == Kind::Deficient),
        ("perfect", |n| divisors::kind(n) == Kind::Perfect),
        ("abundant", |n| divisors::kind(n) == Kind::Abundant),
    ];
    let sorted = |stretch: &RangeInclusive<u64>| {
        kinds.map(|(_, is_of_kind)| {
            let numbers: Vec<u64> = stretch.clone().filter(|&n| is_of_kind(n)).collect();
            filled.then(|| if numbers.is_empty() { "none".into() } else { words::commas(&numbers) })
        })
    };
    let name = if filled { "factor-kinds" } else { "factor-blank-kinds" };
    let mut table = Table::new(name, "Kinds of number. Each number belongs in two rows.").column(
        "kind",
        "Kind",
        kinds.map(|(name, _)| name),
    );
    for (key, stretch) in ["small", "large"].into_iter().zip(stretches) {
        let heading = format!("From {} to {}", stretch.start(), stretch.end());
        table = table.column(key, &heading, sorted(stretch));
    }
    table
}

/// A row of at least six squares for Frogs. Only six that hold a large coin fit across a page, so
/// the ends of a longer row turn down.
pub fn track(squares: u64) -> Figure {
    const ACROSS: u64 = 6;
    let side = (WIDTH - 4.0) / ACROSS as f64;
    let bent = squares.saturating_sub(ACROSS);
    let left_end = (1..=bent.div_ceil(2)).map(|row| (0, row));
    let right_end = (1..=bent / 2).map(|row| (ACROSS - 1, row));
    let mut drawing = Drawing::default();
    for (column, row) in (0..ACROSS).map(|column| (column, 0)).chain(left_end).chain(right_end) {
        let (x, y) = (2.0 + column as f64 * side, 2.0 + row as f64 * side);
        drawing.frame((x, y), (x + side, y + side));
        drawing.height = drawing.height.max(y + side + 2.0);
    }
    let y = drawing.height - side / 2.0;
    drawing.text("← green’s end", (side + EDGE, y), LABEL, Align::Left, INK);
    drawing.text("blue’s end →", (WIDTH - side - EDGE, y), LABEL, Align::Right, INK);
    Figure::of_drawing(
        drawing,
        format!("frogs-blank-row-{squares}"),
        format!("One row of {squares} squares, with its ends bent to fit the page."),
        format!("{squares} empty squares, each large enough for a coin."),
    )
}

/// The colours and kinds of the moves that solve Frogs with each of these numbers of discs a side,
/// or only the numbers.
pub fn patterns(sizes: &[u64], filled: bool) -> Result<Table> {
    let games = sizes.iter().map(|&discs| Ok(frogs::solve(discs, discs)?.steps));
    let games: Vec<Vec<Step>> = games.collect::<Result<_>>()?;
    let spelt = |letter: fn(&Step) -> char| {
        games.iter().map(move |steps| {
            let runs = steps.chunk_by(|step, next| letter(step) == letter(next));
            let runs: Vec<String> = runs.map(|run| run.iter().map(letter).collect()).collect();
            filled.then(|| runs.join(" "))
        })
    };
    let colours = spelt(|step| if step.disc.colour() == Colour::Green { 'G' } else { 'B' });
    let kinds = spelt(|step| if step.kind == frogs::Kind::Hop { 'H' } else { 'S' });
    let name = if filled { "frogs-patterns" } else { "frogs-blank-patterns" };
    Ok(Table::new(name, "The moves of a shortest game, in order.")
        .column("discs", "Of each", sizes.iter().copied())
        .column("colours", "Green (G) or blue (B)", colours)
        .column("kinds", "Slide (S) or hop (H)", kinds))
}

/// A square for each position of Puppies and Kittens with both piles below `size`. Filled in, it
/// has the oases shaded and the desert crossed out.
pub fn grid(size: u64, filled: bool) -> Result<Figure> {
    const SIDE: f64 = 390.0;
    let (left, bottom) = ((WIDTH - SIDE) / 2.0, SIDE + 26.0);
    let side = SIDE / size as f64;
    let at = |kittens: f64, puppies: f64| (left + kittens * side, bottom - puppies * side);
    let mut drawing = Drawing::default();
    for (kittens, puppies) in (0..size).flat_map(|k| (0..size).map(move |p| (k, p))) {
        let corner = |dk, dp| at(kittens as f64 + dk, puppies as f64 + dp);
        if filled && Position::new(kittens, puppies)?.is_oasis() {
            drawing.block(corner(0.0, 1.0), corner(1.0, 0.0), BLUE);
        } else if filled {
            drawing.line(vec![corner(0.3, 0.3), corner(0.7, 0.7)], 1.0, false, GREY);
            drawing.line(vec![corner(0.3, 0.7), corner(0.7, 0.3)], 1.0, false, GREY);
        }
    }
    let far = size as f64;
    let lettering = LABEL.min(side * 0.62);
    for n in (0..=size).map(|n| n as f64) {
        drawing.line(vec![at(n, 0.0), at(n, far)], 1.0, false, GREY);
        drawing.line(vec![at(0.0, n), at(far, n)], 1.0, false, GREY);
    }
    for n in 0..size {
        let (x, y) = at(n as f64 + 0.5, n as f64 + 0.5);
        drawing.text(&n.to_string(), (x, bottom + 13.0), lettering, Align::Centre, INK);
        drawing.text(&n.to_string(), (left - 6.0, y), lettering, Align::Right, INK);
    }
    drawing.text("Puppies", (left, 11.0), LABEL, Align::Centre, INK);
    drawing.text("Kittens", (left + SIDE + 12.0, bottom + 13.0), LABEL, Align::Left, INK);
    drawing.height = bottom + 26.0;

    let (name, caption) = match filled {
        true => ("filled", "The oases are shaded, and the desert is crossed out."),
        false => ("blank", "Shade each oasis, and cross out the desert."),
    };
    let alt = format!("A {name} grid, with kittens across and puppies up, from 0 to {}.", size - 1);
    Ok(Figure::of_drawing(drawing, format!("wythoff-{name}-grid-{size}"), caption.into(), alt))
}
