//! What a working kernel needs: how to tell that each part is there, and how to get it.

use std::fmt;
use std::path::PathBuf;

use super::home::Home;
use super::library::Library;
use super::system::System;
use super::{entry, jupyter, rust};
use crate::Result;

/// Something that set-up installs.
#[derive(Clone, Copy)]
pub enum Part {
    /// Where cells are compiled.
    CellFolder,
    /// JupyterLab.
    Jupyter,
    /// The source of Rust's own library.
    RustSrc,
    /// Our library and the kernel's program, built.
    Library,
    /// The kernel's entry in Jupyter.
    Kernel,
}

impl Part {
    /// The quick parts come first, so that a missing Python is not found out after a long build.
    pub const ALL: [Self; 5] =
        [Self::CellFolder, Self::Jupyter, Self::RustSrc, Self::Library, Self::Kernel];

    /// Where the part is, if it is installed and up to date.
    pub fn place(self, home: &Home) -> Option<PathBuf> {
        match self {
            Self::CellFolder => home.find_cells(),
            Self::Jupyter => jupyter::command(home).ok().map(|found| found.get_program().into()),
            Self::RustSrc => rust::rust_src(home),
            Self::Library => Library::of(home).ok()?.place(),
            Self::Kernel => entry::registered(home),
        }
    }

    /// What installing it does, where, and about how long that takes on two cores.
    pub fn plan(self, home: &Home) -> String {
        let folder = home.as_str();
        match self {
            Self::CellFolder => format!(
                "make a folder in {} that only you can open, since cells cannot be compiled in a path with a space",
                System::THIS.shared_folder().display()
            ),
            Self::Jupyter => format!("install JupyterLab from PyPI in {folder} (1 minute)"),
            Self::RustSrc => format!(
                "add rust-src with rustup, or else from conda-forge in {folder} (under 1 minute)"
            ),
            Self::Library => format!(
                "build the library, polars and evcxr_jupyter in {folder} (10 minutes and 3 GB; 2 minutes to update)"
            ),
            Self::Kernel => {
                "register a Jupyter kernel named mathgames for this user, and try it (1 minute)"
                    .to_owned()
            }
        }
    }

    pub(super) fn install(self, home: &Home) -> Result<()> {
        match self {
            Self::CellFolder => home.cells().map(drop),
            Self::Jupyter => jupyter::install(home),
            Self::RustSrc => rust::install_rust_src(home),
            Self::Library => Library::of(home)?.build(home),
            Self::Kernel => entry::register(home),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CellFolder => "a folder for cells",
            Self::Jupyter => "JupyterLab",
            Self::RustSrc => "rust-src",
            Self::Library => "the built library",
            Self::Kernel => "the mathgames kernel",
        })
    }
}
