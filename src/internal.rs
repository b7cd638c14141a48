//! The one door to what our own commands, the play page and the tests share with the library.
//! None of it is part of the API, and it may change at any time.

#[cfg(feature = "cli")]
pub use crate::kernel::setup;
pub use crate::text::words;

pub const BOOK_HEADER: &str = crate::factor::book::HEADER;

pub mod check {
    pub use crate::check::internal::{
        MAX_GAMES, PlayTyped, factor_move, frogs_move, one_of_several, standing, without_the_game,
        wythoff_move,
    };
    pub use crate::files::{MAX_BYTES, MAX_FILE_BYTES};
}

#[cfg(feature = "papers")]
pub mod file {
    pub use crate::files::{create, make_way, open, read_bounded, replace};
}

pub mod frogs {
    pub use crate::frogs::search::count_of_ways;
}

pub mod interrupt {
    pub use crate::limits::interrupt::set;
}

pub mod limits {
    pub use crate::limits::*;
}

pub mod play {
    pub use crate::play::{
        Computer, FactorGame, FactorOpponent, FrogsGame, Game, Hint, WythoffGame, WythoffOpponent,
        save_factor, save_frogs, save_wythoff,
    };
}

/// What the macros that run inside a notebook's cell expand to.
#[cfg(feature = "papers")]
pub mod hooks {
    pub use crate::notebook::hooks::{
        AsResult, ByClone, ByDebug, ByShow, NoClone, Probe, RunningCell, complain, spare,
    };
}

#[cfg(feature = "polars")]
pub use crate::notebook::signed::with_signs;

#[cfg(feature = "papers")]
pub mod study {
    pub use crate::study::factor::board::board;
    pub use crate::study::factor::games::computer_game;
    pub use crate::study::wythoff::charts::grundy;
}

#[cfg(feature = "papers")]
pub mod report {
    pub use crate::report::programs::interrupt;
    pub use crate::report::watch::Watch;
}
