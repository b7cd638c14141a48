//! The files of the templates: ours, and those that a user has edited.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::report::folder::Files;
use crate::report::folder::manifest::{MANIFEST, Manifest};
use crate::report::input::root::Root;
use crate::report::input::sources::{self, Sources};
use crate::text::misspelling::did_you_mean;
use crate::{Error, Result};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub fn built_in() -> Files {
    fn files(dir: &Dir) -> Files {
        let name = |path: &Path| path.to_string_lossy().replace('\\', "/");
        let here = dir.files().map(|file| (name(file.path()), file.contents().to_vec()));
        here.chain(dir.dirs().flat_map(files)).collect()
    }
    files(&BUILT_IN)
}

/// The play page's markup, scripts and module are the program, and must be of one release.
pub fn can_be_replaced(name: &str) -> bool {
    !name.starts_with("play/") || name.ends_with(".css")
}

pub fn to_copy() -> Files {
    built_in().into_iter().filter(|(name, _)| can_be_replaced(name)).collect()
}

pub fn is_template(name: &str) -> bool {
    name.ends_with(".md") || name.ends_with(".html")
}

/// The files in a folder that have the names of built-in ones, less those that are still as some
/// release copied them. A near miss is refused, and not passed over.
pub fn edited(
    folder: &Path,
    built_in: &Files,
    root: &Root,
    sources: &mut Sources,
) -> Result<BTreeMap<String, PathBuf>> {
    let entries = std::fs::read_dir(folder).map_err(|cause| Error::reading(folder, &cause))?;
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let known = built_in.keys().map(String::as_str);
        if is_template(&name)
            && !built_in.contains_key(&name)
            && let Some(advice) = did_you_mean(&name, known)
        {
            let path = entry.path();
            return Err(Error::Input(format!("{} is no template; {advice}", path.display())));
        }
    }
    let mut read = |name: &str| {
        let path = folder.join(name);
        root.check(&path)?;
        sources.watched.add(&path);
        path.exists().then(|| sources.bytes(&path, sources::SMALL_FILE)).transpose()
    };
    let manifest = Manifest::read(&read(MANIFEST)?.unwrap_or_default());
    let mut edited = BTreeMap::new();
    for (name, ours) in built_in {
        let Some(bytes) = read(name)? else { continue };
        // git on Windows changes the ends of lines.
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let is_a_copy = |bytes: &[u8]| bytes == ours || manifest.vouches_for(name, bytes);
        if !is_a_copy(&bytes) && !is_a_copy(text.as_bytes()) {
            edited.insert(name.clone(), folder.join(name));
        }
    }
    Ok(edited)
}
