//! The one folder that holds everything that set-up installs.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::programs::say;
use super::system::System;
use super::{disk, private_folder};
use crate::kernel::{self, HOME_VARIABLE};
use crate::{Error, Result};

/// That folder. It is text, since Jupyter and cargo are told of it in JSON and TOML.
pub struct Home(String);

impl Home {
    /// This user's.
    pub fn find() -> Result<Self> {
        let folder = kernel::home().ok_or_else(|| unusable("this user has no cache folder"))?;
        let text = folder.into_os_string().into_string();
        text.map(Self).map_err(|path| unusable(&format!("{} is not Unicode", path.display())))
    }

    #[cfg(test)]
    pub(super) fn at(folder: &Path) -> Self {
        Self(folder.to_str().unwrap().to_owned())
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        Path::new(&self.0).join(name)
    }

    /// The folder in which cells are compiled, if there is one yet. It is in the home unless that
    /// has a space, since evcxr cannot load a cell from such a path.
    pub(super) fn find_cells(&self) -> Option<PathBuf> {
        let home = Path::new(&self.0);
        let parent = if self.0.contains(' ') { private_folder::find(home)? } else { home.into() };
        Some(parent.join("cells"))
    }

    /// The same folder, which is made if need be.
    pub(super) fn cells(&self) -> Result<PathBuf> {
        if let Some(folder) = self.find_cells() {
            return Ok(folder);
        }
        let shared = System::THIS.shared_folder();
        match private_folder::make(Path::new(&self.0), &shared) {
            Ok(folder) => Ok(folder.join("cells")),
            Err(cause) => Err(unusable(&format!(
                "evcxr cannot work in {}, and no folder can be made for it in {} ({cause})",
                self.0,
                shared.display()
            ))),
        }
    }

    /// Keeps other set-ups waiting until the file is dropped.
    pub(super) fn lock(&self) -> Result<File> {
        let path = self.join("setup.lock");
        let file = disk::open_lock(&path)?;
        if file.try_lock().is_err() {
            say("Waiting for another set-up to finish.");
            file.lock().map_err(disk::cannot("lock", &path))?;
        }
        Ok(file)
    }
}

fn unusable(why: &str) -> Error {
    Error::Input(format!(
        "{why}; set {HOME_VARIABLE} to a folder with no spaces in its path that only you can write to"
    ))
}
