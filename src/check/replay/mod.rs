//! Stage 5: replaying a script in each way that it can be read, and choosing among the runs.

mod choice;
mod game;
mod numbering;
mod referee;
mod run;
mod totals;

pub use choice::{best_of, choose};
pub use game::{Game, Reading};
pub use referee::Referee;
pub use run::Run;
pub use totals::{Facts, Points, check_totals};
