//! Lucas's Frogs.
//!
//! Green discs start on the left of a row and blue discs on the right, with one empty square
//! between. A disc may slide into the empty square, or hop into it over one disc of the other
//! colour, in either direction. The aim is to make the colours change ends. Other [`Rules`] can
//! be played and searched too.
//!
//! ```
//! use mathgames::frogs::{self, Position};
//!
//! let solution = frogs::solve(2, 3)?;
//! assert_eq!((solution.hops, solution.slides), (6, 5));
//! assert_eq!(frogs::search(2, 3)?.moves, solution.moves);
//!
//! let row = Position::new(1, 1)?.play("A1".parse()?)?;
//! assert_eq!(row.to_string(), "_ A1 B1");
//! # Ok::<(), mathgames::Error>(())
//! ```

mod discs;
mod guide;
mod position;
mod review;
mod row;
mod rules;
pub(crate) mod search;
mod solution;
mod standing;

pub use discs::{Colour, Direction, Disc, Kind, Move, Step};
pub use guide::Guide;
pub use position::Position;
pub use review::{Review, TurnReview, review};
pub use rules::{IllegalMove, Rules};
pub use search::{Search, Ways, search, search_with};
pub use solution::{Solution, fewest_moves, solve};
pub(crate) use standing::standing;
