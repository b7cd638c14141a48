//! The folders in which running kernels compile their cells: a numbered one each, under a lock.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::disk;
use crate::Result;

/// The file in which a kernel names the library that it runs.
const USES: &str = "library";

/// A folder for one kernel, which is its own for as long as the file stays open. It holds nothing
/// but what cargo built there before for the same library, which need not be built again.
pub fn take(cells: &Path, library: &str) -> Result<(PathBuf, File)> {
    take_with(cells, library, disk::remove)
}

fn take_with(
    cells: &Path,
    library: &str,
    remove: impl Fn(&Path) -> Result<()>,
) -> Result<(PathBuf, File)> {
    let mut number = 0;
    loop {
        number += 1;
        let folder = cells.join(number.to_string());
        // Windows keeps a DLL that a stray process has loaded. The next number will do as well.
        if let Some(lock) = lock(&folder)?
            && leftovers(&folder, library).iter().all(|path| remove(path).is_ok())
        {
            disk::write(&folder.join(USES), library)?;
            return Ok((folder, lock));
        }
    }
}

/// What an earlier kernel left that is of no use to the next: evcxr's files, and its cells.
fn leftovers(folder: &Path, library: &str) -> Vec<PathBuf> {
    if library_of(folder).as_deref() != Some(library) {
        return vec![folder.to_owned()];
    }
    let target = folder.join("target");
    let systems = disk::inside(&target).into_iter();
    let built = systems.flat_map(|system| disk::inside(&system.join("debug")));
    let is_cell =
        |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().contains("code_");
    let others = disk::inside(folder).into_iter().filter(|path| *path != target);
    others.chain(built.filter(is_cell)).collect()
}

/// Removes what it can of the folders of kernels that have ended, and returns the others.
pub fn tidy(cells: &Path) -> Vec<PathBuf> {
    let mut running = Vec::new();
    for folder in disk::inside(cells).into_iter().filter(|path| path.is_dir()) {
        match lock(&folder) {
            Ok(Some(_lock)) => drop(disk::remove(&folder)),
            _ => running.push(folder),
        }
    }
    running
}

pub fn library_of(folder: &Path) -> Option<String> {
    fs::read_to_string(folder.join(USES)).ok()
}

fn lock(folder: &Path) -> Result<Option<File>> {
    let path = folder.with_extension("lock");
    let lock = disk::open_lock(&path)?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(cause)) => Err(disk::cannot("lock", &path)(cause)),
    }
}

#[cfg(test)]
mod tests {
    use crate::Error;

    use super::*;

    #[test]
    fn each_kernel_has_its_own_folder_until_it_ends() {
        let cells = tempfile::tempdir().unwrap();
        let (first, lock) = take(cells.path(), "old").unwrap();
        let (second, _lock) = take(cells.path(), "new").unwrap();
        assert_eq!(tidy(cells.path()).len(), 2);
        drop(lock);
        assert_eq!(tidy(cells.path()), std::slice::from_ref(&second));
        assert!(!first.exists());
        assert_eq!(library_of(&second).unwrap(), "new");
    }

    #[test]
    fn what_was_built_is_kept_for_the_same_library_and_cells_are_not() {
        let cells = tempfile::tempdir().unwrap();
        let (folder, _) = take(cells.path(), "old").unwrap();
        let left =
            ["target/host/debug/deps/facade", "target/host/debug/libcode_1.so", "src/lib.rs"];
        left.iter().for_each(|name| disk::write(&folder.join(name), "").unwrap());
        for (library, expected) in [("old", [true, false, false]), ("new", [false; 3])] {
            assert_eq!(take(cells.path(), library).unwrap().0, folder);
            assert_eq!(left.map(|name| folder.join(name).exists()), expected);
        }
    }

    #[test]
    fn a_cell_that_cannot_be_deleted_stops_no_kernel() {
        let cells = tempfile::tempdir().unwrap();
        disk::write(&cells.path().join("1/code_3.dll"), "").unwrap();
        let as_windows = |folder: &Path| match folder.join("code_3.dll").exists() {
            true => Err(Error::Failed("access is denied".to_owned())),
            false => disk::remove(folder),
        };
        assert_eq!(take_with(cells.path(), "", as_windows).unwrap().0, cells.path().join("2"));
    }
}
