//! A position, drawn.

use plotters::style::RGBColor;

use crate::exhibit::style::{BLUE, INK, ORANGE, PAPER, WIDTH};
use crate::exhibit::{Align, Drawing, Figure, Key, Marker};
use crate::factor::{Player, Position};
use crate::text::words;
use crate::{Result, limits};

/// The ground of a number that was picked, and not taken as a factor.
const PICKED: RGBColor = INK;

/// Draws a board up to 1000, with A's numbers in circles and B's in squares.
pub fn board(position: &Position) -> Result<Figure> {
    let board = limits::PLAY_BOARD.check(position.board())?;
    let label = |player| format!("{player}: {}", words::count(position.score(player), "point"));
    let (a, b) = (label(Player::A), label(Player::B));
    let heading = Drawing::new(
        &position.standing(),
        &[
            (&a, Key::Mark(Marker::Dot), BLUE),
            (&b, Key::Mark(Marker::Square), ORANGE),
            ("picked", Key::Outline, PICKED),
        ],
    );
    let turns = words::count(position.turns().len() as u64, "turn");
    Ok(Figure::of_drawing(
        with_numbers(heading, position),
        format!("factor-board-{board}"),
        format!("The board of {board} after {turns}."),
        format!(
            "The numbers 1 to {board}, with A’s in circles and B’s in squares. {}.",
            position.standing()
        ),
    ))
}

fn with_numbers(mut drawing: Drawing, position: &Position) -> Drawing {
    let board = position.board();
    let columns = if board <= 100 { 10 } else { 20 };
    let picked =
        |n| position.turns().iter().any(|turn| turn.pick == n && !turn.is_lost()).then_some(PICKED);
    let top = drawing.height;
    let height = numbers(&mut drawing, position, (20.0, top), WIDTH - 40.0, columns, picked);
    drawing.height += height + 14.0;
    drawing
}

/// Draws the board from its top left corner, and returns its height.
pub(super) fn numbers(
    drawing: &mut Drawing,
    position: &Position,
    (left, top): (f64, f64),
    width: f64,
    columns: u64,
    shade: impl Fn(u64) -> Option<RGBColor>,
) -> f64 {
    let side = width / columns as f64;
    let lettering = (side * 0.43).min(25.0);
    let height = side.min(50.0);
    for n in 1..=position.board() {
        let (row, column) = (((n - 1) / columns) as f64, ((n - 1) % columns) as f64);
        let (x, y) = (left + (column + 0.5) * side, top + (row + 0.5) * height);
        let (across, down) = (side / 2.0, height / 2.0);
        if let Some(colour) = shade(n) {
            drawing.block((x - across, y - down), (x + across, y + down), colour);
        }
        drawing.frame((x - across, y - down), (x + across, y + down));
        match position.owner(n) {
            Some(Player::A) => drawing.mark(Marker::Dot, (x, y), down - 2.0, BLUE),
            Some(Player::B) => drawing.mark(Marker::Square, (x, y), down - 2.0, ORANGE),
            None if !position.is_on_board(n) => continue,
            None => {}
        }
        let ink = if position.owner(n) == Some(Player::A) { PAPER } else { INK };
        drawing.text(&n.to_string(), (x, y), lettering, Align::Centre, ink);
    }
    position.board().div_ceil(columns) as f64 * height
}
