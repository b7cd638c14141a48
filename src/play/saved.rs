//! The plain form in which a game is saved. It reads back as the same game.

use std::fmt::Display;

use crate::{factor, frogs, wythoff};

/// A Factor Game, one turn a line.
///
/// ```
/// let game = mathgames::factor::Position::new(25)?.play(25)?;
/// let text = "# mathgames factor --board 25\n1. A picks 25, B circles 1, 5\n";
/// assert_eq!(mathgames::internal::play::save_factor(&game), text);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn save_factor(game: &factor::Position) -> String {
    numbered(&format!("factor --board {} {}", game.board(), game.rules()), game.turns())
}

/// A game of Frogs, one move a line.
///
/// ```
/// use mathgames::frogs;
/// use mathgames::internal::play::save_frogs;
///
/// let text = save_frogs(&frogs::Position::new(1, 1)?, &frogs::solve(1, 1)?.steps);
/// assert!(text.ends_with("3. A1 slides right\n"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn save_frogs(start: &frogs::Position, steps: &[frogs::Step]) -> String {
    let (green, blue, rules) = (start.green(), start.blue(), start.rules());
    numbered(&format!("frogs --green {green} --blue {blue} {rules}"), steps)
}

/// A game of Puppies and Kittens, one turn a line.
///
/// ```
/// use mathgames::wythoff::{Move, Position};
///
/// let text = mathgames::internal::play::save_wythoff(Position::new(7, 10)?, &[Move::new(3, 3)]);
/// assert!(text.ends_with("1. Player 1 takes 3 of each\n"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn save_wythoff(start: wythoff::Position, moves: &[wythoff::Move]) -> String {
    let turns = [1, 2].iter().cycle().zip(moves);
    let game = format!("wythoff --kittens {} --puppies {}", start.kittens(), start.puppies());
    numbered(&game, turns.map(|(player, take)| format!("Player {player} takes {take}")))
}

fn numbered(game: &str, moves: impl IntoIterator<Item = impl Display>) -> String {
    let lines = (1_u64..).zip(moves).map(|(step, text)| format!("{step}. {text}\n"));
    format!("# mathgames {}\n{}", game.trim_end(), lines.collect::<String>())
}
