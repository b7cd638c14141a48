//! Windows keeps names such as `con` and `nul` for its devices, in every folder.

use std::fs::File;
use std::io;
use std::path::{self, Component, Path, Prefix};

/// Opens a file that a user named, to read it.
pub fn open(path: &Path) -> io::Result<File> {
    refuse_a_device(path)?;
    File::open(path)
}

/// Refuses such a name. Reading `con.md` would wait for the keyboard, and writing `nul.txt` would
/// lose what was written. Which names they are depends on the version of Windows, so it is asked.
pub fn refuse_a_device(path: &Path) -> io::Result<()> {
    let is_a_device = |path: &Path| {
        let Ok(whole) = path::absolute(path) else { return false };
        matches!(
            whole.components().next(),
            Some(Component::Prefix(start)) if matches!(start.kind(), Prefix::DeviceNS(_))
        )
    };
    match path.ancestors().find(|part| is_a_device(part)).and_then(Path::file_name) {
        Some(name) => Err(io::Error::other(format!(
            "Windows keeps the name {} for a device; choose another",
            name.display()
        ))),
        None => Ok(()),
    }
}
