//! What a user must install before set-up can do the rest.

use super::home::Home;
use super::programs::first_of;
use super::system::System;
use super::{jupyter, rust};
use crate::{Error, Result};

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");

/// A program that only the user can install.
#[derive(Clone, Copy)]
pub enum Need {
    /// It builds the kernel, and then each cell.
    Rust,
    /// Rust links with it, and a few of our dependencies hold C.
    CCompiler,
    /// Jupyter is written in it.
    Python,
}

impl Need {
    /// On Windows the C compiler is on no `PATH`, and rustup's installer sees to it.
    pub const ALL: &[Self] = match System::THIS {
        System::Windows => &[Self::Rust, Self::Python],
        _ => &[Self::Rust, Self::CCompiler, Self::Python],
    };

    /// What is there, or else what is missing and how to get it.
    pub fn find(self, home: &Home) -> Result<String, String> {
        match self {
            Self::Rust => match rust::compiler() {
                Ok(found) if version(&found.release) >= version(OLDEST_RUST) => {
                    Ok(found.description.clone())
                }
                Ok(found) => Err(format!(
                    "Rust {OLDEST_RUST} or later: yours is {}, so run `rustup update`",
                    found.release
                )),
                Err(_) => Err(format!(
                    "Rust {OLDEST_RUST} or later: install it from https://rustup.rs, and open a new terminal"
                )),
            },
            Self::CCompiler => match first_of(&["cc"]) {
                Some(found) => Ok(format!("a C compiler: {}", found.display())),
                None => Err(format!("a C compiler: {}", System::THIS.how_to_get_a_c_compiler())),
            },
            Self::Python => match jupyter::python() {
                Some(found) => Ok(format!("Python: {}", found.display())),
                None if jupyter::command(home).is_ok() => Ok("Python: Jupyter's own".to_owned()),
                None => Err(format!("Python 3: {}", System::THIS.how_to_get_python())),
            },
        }
    }
}

/// Names all that is missing at once, so that the user need come back only once.
pub fn check(home: &Home) -> Result<()> {
    let missing = Need::ALL.iter().filter_map(|need| need.find(home).err());
    let list: String = missing.map(|advice| format!("  - {advice}\n")).collect();
    if list.is_empty() {
        return Ok(());
    }
    Err(Error::Failed(format!(
        "the notebooks compile each cell, so they need:\n{list}\
         Then run this command again. Playing, checking and writing a paper work without them."
    )))
}

/// The numbers of a release such as `1.95.0` or `1.97.0-nightly`.
fn version(release: &str) -> Vec<u32> {
    release.split(['.', '-']).map_while(|number| number.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_compare_by_their_numbers() {
        for newer in ["1.95.0", "1.95.1", "1.100.0", "1.96.0-nightly", "2.0.0"] {
            assert!(version(newer) >= version("1.95"), "{newer}");
        }
        for older in ["1.94.1", "1.63.0", "1.9.0"] {
            assert!(version(older) < version("1.95"), "{older}");
        }
    }
}
