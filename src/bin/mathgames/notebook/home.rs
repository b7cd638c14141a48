//! The one folder that holds everything that set-up installs.

use std::fs::File;
use std::path::{self, PathBuf};

use mathgames::{Error, Result};

use super::files;
use super::programs::say;

pub const VARIABLE: &str = "MATHGAMES_HOME";

pub struct Home(String);

impl Home {
    pub fn find() -> Result<Self> {
        let unusable = |why: &str| {
            Error::Input(format!("{why}; set {VARIABLE} to a folder with no spaces in its path"))
        };
        let chosen = std::env::var_os(VARIABLE).filter(|path| !path.is_empty());
        let folder = chosen
            .map(PathBuf::from)
            .or_else(|| Some(dirs::cache_dir()?.join("mathgames")))
            .and_then(|folder| path::absolute(folder).ok())
            .ok_or_else(|| unusable("this user has no cache folder"))?;
        // evcxr cannot load a cell from a path with a space in it, or one that is not Unicode.
        match folder.to_str() {
            Some(text) if !text.contains(' ') => Ok(Self(text.to_owned())),
            _ => Err(unusable(&format!("evcxr cannot work in {}", folder.display()))),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn join(&self, name: impl AsRef<path::Path>) -> PathBuf {
        path::Path::new(&self.0).join(name)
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
