//! The questions of the Factor Game.

mod arguments;
mod board;
mod charts;
mod games;
mod habits;
mod opening;
mod perfect;
mod special;
mod tournament;

pub use arguments::{BestFirst, BestReply, WorstFirst, best_first, best_reply, worst_first};
pub use board::board;
pub(crate) use board::empty_board;
pub use charts::factor_sums;
pub use games::{Game, computer_game, game};
pub use habits::{Habits, habits};
pub use opening::{Opening, first_moves, huge_boards, opening, summary};
pub use perfect::{Book, PerfectPlay, book, perfect_play};
pub use special::{Double, Ties, double, ties};
pub use tournament::tournament;

use crate::divisors::prime_factors;

/// "2⁵ × 3".
fn factorised(n: u64) -> String {
    let power = |(prime, exponent): (u64, u32)| match exponent {
        1 => prime.to_string(),
        _ => format!("{prime}{}", superscript(exponent)),
    };
    prime_factors(n).into_iter().map(power).collect::<Vec<_>>().join(" × ")
}

fn superscript(exponent: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    exponent.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}
