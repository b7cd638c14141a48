//! Three classroom games, with their rules, their solutions and papers about them.
//!
//! ```
//! use mathgames::{factor, frogs, wythoff};
//!
//! // The Factor Game: you score your pick, and your opponent scores its factors.
//! let board = factor::Position::new(25)?;
//! assert_eq!(factor::opening(25)?.best_first.moves, [23]); // the largest gain
//! assert_eq!(factor::Solver::new().solve(&board)?.best_moves, [25]); // the largest win
//!
//! // Frogs: two lines of discs change places, by slides and hops.
//! assert_eq!(frogs::solve(3, 3)?.moves, 15);
//!
//! // Puppies and Kittens: whoever takes the last animal wins.
//! assert_eq!(wythoff::Position::new(7, 10)?.winning_moves().len(), 3);
//! # Ok::<(), mathgames::Error>(())
//! ```
//!
//! Each game has a `Position`, a `Move`, `legal_moves()`, and a `play` whose error names the rule
//! that a move breaks. Its `Rules` can be changed, with `Position::with_rules`.
//!
//! | To | Use |
//! | --- | --- |
//! | Play and solve | [`factor`], [`frogs`], [`wythoff`], and [`divisors`] beneath them |
//! | Check a game that someone wrote down | [`check`] |
//! | Answer a question, with its tables and figures | [`study`], and [`exhibit`] for your own |
//! | Write the papers | [`report`] |
//! | Explore in Jupyter | [`prelude`] and [`notebook`] |

#![warn(missing_docs)]
#![deny(unsafe_code)]

pub mod check;
pub mod divisors;
mod error;
#[cfg(feature = "papers")]
pub mod exhibit;
pub mod factor;
mod files;
pub mod frogs;
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "papers")]
mod kernel;
mod limits;
#[cfg(feature = "papers")]
pub mod notebook;
mod play;
#[cfg(feature = "papers")]
pub mod prelude;
#[cfg(feature = "papers")]
pub mod report;
#[cfg(feature = "papers")]
pub mod study;
mod text;
pub mod wythoff;

pub use error::{Error, Result};

// So that `cargo test` compiles and runs the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
