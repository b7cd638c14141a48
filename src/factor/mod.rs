//! The Factor Game.
//!
//! Players take turns to pick a number from the board. The picker scores the number, and the
//! other player scores its proper factors that are still open. A pick must have such a factor.
//!
//! Two words are never swapped here. The *gain* is what one turn brings the picker: the pick
//! minus the factors that it gives away. The *margin* is A's score minus B's.
//!
//! ```
//! use mathgames::factor::{self, Player, Position, Solver};
//!
//! let game = Position::new(50)?.play(40)?.play(44)?;
//! assert_eq!((game.score(Player::A), game.score(Player::B)), (73, 94));
//!
//! assert_eq!(factor::opening(25)?.best_first.moves, [23]);
//! assert_eq!(Solver::new().solve(&Position::new(25)?)?.best_moves, [25]);
//! # Ok::<(), mathgames::Error>(())
//! ```

mod advice;
pub mod book;
mod first_moves;
mod lookahead;
mod opening;
mod opponents;
mod position;
mod review;
mod reviewer;
mod rules;
mod solver;
mod taxman;

pub use advice::{Advice, hint};
pub use first_moves::{FirstMove, FirstMoves, first_moves, giving_at_least, ties};
#[cfg(feature = "papers")]
pub(crate) use opening::first_gain;
pub use opening::{Choice, Opening, opening};
pub use opponents::{Greedy, Opponent, Perfect, Random, Strong, play_out};
pub use position::{Player, Position, Turn};
pub use review::{LargerGain, Review, TurnReview};
pub use reviewer::{Reviewer, review};
pub use rules::{IllegalMove, Move, Rules};
pub use solver::{Bounds, Solution, Solver};
pub use taxman::{Taxman, taxman};
