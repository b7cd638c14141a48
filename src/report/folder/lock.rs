//! Lets one run at a time write into a folder, and leaves nothing behind.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::files;

const LOCK: &str = ".writing-lock";
/// The name of a folder of drafts has random letters between these. The digit keeps it from being a word.
const STAGE_START: &str = ".writing-";
const STAGE_END: &str = "0";

pub struct Lock {
    path: PathBuf,
    file: File,
    /// Whether the file was there already, as a killed run leaves it.
    was_left: bool,
}

impl Lock {
    /// Waits for the folder, which is made if need be. The system frees the lock of a killed run.
    pub fn take(folder: &Path) -> io::Result<Self> {
        files::refuse_a_device(folder)?;
        let path = folder.join(LOCK);
        loop {
            fs::create_dir_all(folder)?;
            let left = path.symlink_metadata().ok();
            // A link in its place would have us write to a file elsewhere.
            if left.as_ref().is_some_and(fs::Metadata::is_symlink) {
                fs::remove_file(&path)?;
            }
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            // Some network drives have no locks, and a report must still be written there.
            let _ = file.lock();
            if file.metadata()?.len() == 0 {
                return Ok(Self { path, file, was_left: left.is_some() });
            }
            // Its holder has deleted it, so the next run will lock a new file, and so must we.
            if fs::metadata(&path).is_ok_and(|named| named.len() > 0) {
                fs::remove_file(&path)?;
            }
        }
    }

    /// Removes the drafts of runs that were killed. With the lock held, no draft is in use.
    pub fn sweep(&self) {
        if !self.was_left {
            return;
        }
        let Ok(entries) = fs::read_dir(self.folder()) else { return };
        for entry in entries.flatten().filter(is_stage) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }

    /// A folder for drafts, which is removed when it is dropped, or else by the next run.
    pub fn stage(&self) -> io::Result<tempfile::TempDir> {
        tempfile::Builder::new()
            .prefix(STAGE_START)
            .rand_bytes(5)
            .suffix(STAGE_END)
            .tempdir_in(self.folder())
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// A user's own folder may have such a name as `.writing-2020s0`, so what it holds must be ours too.
fn is_stage(folder: &DirEntry) -> bool {
    let is_draft = |entry: DirEntry| entry.path().is_file() && has_random_name(&entry, ".tmp", "");
    has_random_name(folder, STAGE_START, STAGE_END)
        && fs::read_dir(folder.path())
            .is_ok_and(|mut inside| inside.all(|entry| entry.is_ok_and(is_draft)))
}

/// Whether `start` is followed by six letters or digits, which finish with `end`.
fn has_random_name(entry: &DirEntry, start: &str, end: &str) -> bool {
    let name = entry.file_name();
    let Some(rest) = name.to_str().and_then(|name| name.strip_prefix(start)) else { return false };
    rest.len() == 6 && rest.ends_with(end) && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Drop for Lock {
    fn drop(&mut self) {
        // The length tells those who wait on the file that it has lost its name.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}
