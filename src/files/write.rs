//! The one way to write a file: in full under another name, and then a rename. A full disk or
//! Ctrl-C leaves the old file or the new one, and never a part of either.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::refuse_a_device;
use crate::{Error, Result};

/// Writes a file, in place of any that is there.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    Draft::new(folder_of(path), path, contents.as_ref())?.replace()
}

/// Writes a file unless there is one, and says whether it did.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    refuse_a_device(path).map_err(|cause| Error::writing(path, &cause))?;
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match Draft::new(folder_of(path), path, contents.as_ref())?.file.persist_noclobber(path) {
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        done => done.map(|()| true).map_err(|failure| Error::writing(path, &failure.error)),
    }
}

/// Makes the folders that lead to a file.
pub fn make_way(path: &Path) -> Result<()> {
    fs::create_dir_all(folder_of(path)).map_err(|cause| Error::writing(path, &cause))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A file that is written, and waits for its name. Dropped, it is deleted.
pub(crate) struct Draft {
    file: TempPath,
    path: PathBuf,
}

impl Draft {
    /// The next contents of `path`, kept in a folder on the same disk.
    pub fn new(folder: &Path, path: &Path, contents: &[u8]) -> Result<Self> {
        let write = || {
            refuse_a_device(path)?;
            // Opened by us, it gets the usual permissions and not a temporary file's private ones.
            let mut draft = tempfile::Builder::new().make_in(folder, |at| File::create_new(at))?;
            draft.as_file_mut().write_all(contents)?;
            if let Some(old) = fs::metadata(path).ok().filter(fs::Metadata::is_file) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            Ok(Self { file: draft.into_temp_path(), path: path.to_owned() })
        };
        write().map_err(|cause| Error::writing(path, &cause))
    }

    pub fn replace(self) -> Result<()> {
        self.file.persist(&self.path).map_err(|failure| {
            let error = Error::writing(&self.path, &failure.error);
            if cfg!(windows) {
                // Word and Excel hold a file so, and Windows says only that access is denied.
                Error::Failed(format!("{error}; if it is open in another program, close it"))
            } else {
                error
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_created_once_and_replaced_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games/mine.txt");
        assert!(create(&path, "first").unwrap_err().to_string().contains("mine.txt"));
        make_way(&path).unwrap();
        assert!(create(&path, "first").unwrap() && !create(&path, "second").unwrap());
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        replace(&path, "third").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "third");
        assert!(replace(folder_of(&path), "over a folder").is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a draft is left");
    }

    #[test]
    #[cfg(unix)]
    fn a_replaced_file_keeps_its_permissions() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.txt");
        replace(&path, "first").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&path, "second").unwrap();
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
