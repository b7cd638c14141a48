//! The one door to what our own commands, the play page and the tests share with the library.
//! None of it is part of the API, and it may change at any time.

#[cfg(feature = "cli")]
pub use crate::kernel::setup;
pub use crate::text::words;

#[cfg(feature = "papers")]
pub mod file {
    pub use crate::files::{create, make_way, replace};
}

pub mod interrupt {
    pub use crate::limits::interrupt::set;
}

pub mod play {
    pub use crate::play::{
        Computer, FactorGame, FactorOpponent, FrogsGame, Game, Hint, WythoffGame, WythoffOpponent,
    };
}

#[cfg(feature = "papers")]
pub mod report {
    pub use crate::report::programs::interrupt;
    pub use crate::report::watch::Watch;
}
