//! The Jupyter kernel `mathgames`, in which notebooks and `report --run` run their cells.
//! `docs/developing/kernel.md` explains it.
//!
//! | Here | Job |
//! | --- | --- |
//! | `setup/` | Builds the kernel on the user's machine, registers it with Jupyter, and starts it |
//! | `protocol/` | The kernel itself: the program `mathgames-kernel`, which is no part of the library |
//! | `signal` | What a running cell tells that program |

#[cfg(feature = "cli")]
pub mod setup;
pub mod signal;

use std::env;
use std::path::{self, PathBuf};

/// The variable by which a user chooses the [`home`].
pub const HOME_VARIABLE: &str = "MATHGAMES_HOME";

/// In the home, a copy of the kernel's entry in Jupyter. Set-up writes it once a cell has run.
pub const SPEC: &str = "kernel.json";

/// The folder that holds what `mathgames notebook` installs.
pub fn home() -> Option<PathBuf> {
    let folder = match env::var_os(HOME_VARIABLE) {
        Some(chosen) if !chosen.is_empty() => PathBuf::from(chosen),
        _ => dirs::cache_dir()?.join("mathgames"),
    };
    path::absolute(folder).ok()
}
