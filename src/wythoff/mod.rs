//! Puppies and Kittens, which is Wythoff's game.
//!
//! Players take turns to take any number of kittens, any number of puppies, or the same number
//! of each. Whoever takes the last animal wins. An *oasis* is a position that it is safe to
//! leave, and all the rest is *desert*. A [`map()`] finds the oases under other [`Rules`].
//!
//! ```
//! use mathgames::wythoff::Position;
//!
//! let start = Position::new(7, 10)?;
//! let winning = start.winning_moves();
//! assert_eq!(winning.len(), 3);
//! assert!(start.play(winning[0])?.is_oasis());
//! # Ok::<(), mathgames::Error>(())
//! ```

mod grundy;
mod legality;
mod map;
mod oases;
mod opponents;
mod position;
mod review;
mod rules;
mod take;
mod winning;

pub use grundy::grundy_values;
pub use legality::IllegalMove;
pub use map::{Map, map, map_by, map_by_piles};
pub(crate) use oases::golden_multiple;
pub use oases::{Oases, Oasis, fibonacci_digits, oases, oases_by_least_unused, oasis, partner};
pub use opponents::{perfect_move, random_move};
pub use position::Position;
pub use review::{Review, TurnReview, review};
pub use rules::Rules;
pub use take::Move;
