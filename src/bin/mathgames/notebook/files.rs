//! File operations that are safe to interrupt, with errors that name the file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use mathgames::{Error, Result};
use tempfile::NamedTempFile;

pub fn cannot(verb: &str, path: &Path) -> impl Fn(io::Error) -> Error + use<> {
    let what = format!("cannot {verb} {}", path.display());
    move |cause| Error::Failed(format!("{what}: {cause}"))
}

pub fn holds(path: &Path, contents: impl AsRef<[u8]>) -> bool {
    fs::read(path).is_ok_and(|found| found == contents.as_ref())
}

/// Writes a whole file or nothing. An unchanged file keeps its date, or cargo would rebuild it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if holds(path, &contents) {
        return Ok(());
    }
    let written = draft(path, contents.as_ref()).and_then(|draft| Ok(draft.persist(path)?));
    written.map(drop).map_err(cannot("write", path))
}

/// Writes a file unless there is one, and says whether it did.
pub fn write_new(path: &Path, text: &str) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match draft(path, text.as_bytes()).and_then(|draft| Ok(draft.persist_noclobber(path)?)) {
        Ok(_) => Ok(true),
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(cause) => Err(cannot("write", path)(cause)),
    }
}

fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // Opened by us, the file gets the usual permissions and not a temporary file's private ones.
    let mut draft = tempfile::Builder::new().make_in(parent(path)?, |at| File::create_new(at))?;
    draft.write_all(contents)?;
    Ok(draft)
}

/// The folder that `path` is in, created if need be.
fn parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    Ok(folder)
}

pub fn open_lock(path: &Path) -> Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    parent(path).and_then(|_| options.open(path)).map_err(cannot("write", path))
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    match removed {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(cannot("remove", path)(cause)),
        _ => Ok(()),
    }
}
