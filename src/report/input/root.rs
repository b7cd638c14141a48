//! What a file may reach. A teacher sets papers that others wrote, so a path in a document or a
//! paper file must lead to somewhere under its root.

use std::path::{Component, Path, PathBuf};

use super::typed::one_line;
use crate::{Error, Result};

/// A folder, or with none, anywhere.
#[derive(Clone, Default)]
pub struct Root(Option<PathBuf>);

impl Root {
    /// The folder that holds a file.
    pub fn beside(file: &Path) -> Self {
        Self(Some(Path::new(".").join(file).with_file_name("")))
    }

    /// A folder that the user named, which must be there.
    pub fn named(folder: &Path) -> Result<Self> {
        std::fs::read_dir(folder).map_err(|cause| Error::reading(folder, &cause))?;
        Ok(Self(Some(folder.to_owned())))
    }

    pub fn is_anywhere(&self) -> bool {
        self.0.is_none()
    }

    pub fn check(&self, path: &Path) -> Result<()> {
        let Some(root) = &self.0 else { return Ok(()) };
        let real_root = real(root);
        if real(path).zip(real_root.as_ref()).is_some_and(|(path, root)| path.starts_with(root)) {
            return Ok(());
        }
        Err(Error::Input(format!(
            "{} leads outside {}; move it there, or name a folder that holds both with --root",
            path.display(),
            real_root.as_ref().unwrap_or(root).display(),
        )))
    }
}

/// Where a path leads after every link, even if its end is yet to be made. A broken link leads nowhere.
fn real(path: &Path) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(Path::new(".").join(path)).ok()?.components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(part);
        if real.has_root() && real.symlink_metadata().is_ok() {
            real = real.canonicalize().ok()?;
        }
    }
    Some(real)
}

/// The way from a folder to a file, with the same slashes on every system.
pub fn way(folder: &Path, file: &Path) -> String {
    let [folder, file] = [folder, file].map(|path| real(path).unwrap_or(path.to_owned()));
    let shared = folder.iter().zip(&file).take_while(|(one, other)| one == other).count();
    let up = folder.iter().skip(shared).map(|_| "..".into());
    let down = file.iter().skip(shared).map(|name| one_line(&name.to_string_lossy()));
    up.chain(down).collect::<Vec<String>>().join("/")
}

/// Where such a way leads, as one would type it.
pub fn followed(folder: &Path, way_there: &str) -> PathBuf {
    way(Path::new("."), &folder.join(way_there)).into()
}
