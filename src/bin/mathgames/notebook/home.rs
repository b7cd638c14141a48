//! The one folder that holds everything that set-up installs.

use std::fs::File;
use std::path::{self, PathBuf};

use mathgames::{Error, Result};

use super::files;
use super::programs::say;
use super::system::{Places, System};

pub const VARIABLE: &str = "MATHGAMES_HOME";

/// It is text, since Jupyter and cargo are told of it in JSON and TOML.
pub struct Home(String);

impl Home {
    pub fn find() -> Result<Self> {
        let folder =
            mathgames::report::home().ok_or_else(|| unusable("this user has no cache folder"))?;
        let text = folder.into_os_string().into_string();
        text.map(Self).map_err(|path| unusable(&format!("{} is not Unicode", path.display())))
    }

    #[cfg(test)]
    pub fn at(folder: &path::Path) -> Self {
        Self(folder.to_str().unwrap().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn join(&self, name: impl AsRef<path::Path>) -> PathBuf {
        path::Path::new(&self.0).join(name)
    }

    /// The folder in which cells are compiled.
    pub fn cells(&self) -> Result<PathBuf> {
        let folder = System::THIS.cells_folder(self.0.as_ref(), &Places::find());
        folder.ok_or_else(|| unusable(&format!("evcxr cannot work in {}", self.0)))
    }

    /// Keeps other set-ups waiting until the file is dropped.
    pub fn lock(&self) -> Result<File> {
        let path = self.join("setup.lock");
        let file = files::open_lock(&path)?;
        if file.try_lock().is_err() {
            say("Waiting for another set-up to finish.");
            file.lock().map_err(files::cannot("lock", &path))?;
        }
        Ok(file)
    }
}

fn unusable(why: &str) -> Error {
    Error::Input(format!(
        "{why}; choose a folder with no spaces in its path that only you can write to, and {}",
        System::THIS.setting(VARIABLE)
    ))
}
