//! File operations that are safe to interrupt, with errors that name the file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::{Error, Result, files};

/// Contents, by their paths inside a folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub fn cannot(verb: &str, path: &Path) -> impl Fn(io::Error) -> Error + use<> {
    let what = format!("cannot {verb} {}", path.display());
    move |cause| Error::Failed(format!("{what}: {cause}"))
}

pub fn holds(path: &Path, contents: impl AsRef<[u8]>) -> bool {
    fs::read(path).is_ok_and(|found| found == contents.as_ref())
}

/// An unchanged file keeps its date, or cargo would rebuild it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if holds(path, &contents) {
        return Ok(());
    }
    files::make_way(path)?;
    files::replace(path, contents)
}

pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, contents)| write(&folder.join(path), contents))
}

pub fn open_lock(path: &Path) -> Result<File> {
    files::make_way(path)?;
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    options.open(path).map_err(cannot("write", path))
}

/// What is in a folder, or nothing if it cannot be read.
pub fn inside(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    match removed {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(cannot("remove", path)(cause)),
        _ => Ok(()),
    }
}
