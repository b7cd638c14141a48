//! The source that we carry, so that set-up needs no clone.

use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

use super::disk::Files;
use crate::files;

const MANIFEST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
const LOCK: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock"));
static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The files of a folder, each with `root` before its path.
fn under(root: &str, folder: &Dir) -> Files {
    let mut files = Files::new();
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => files.extend(under(root, inner)),
            DirEntry::File(file) => {
                files.insert(Path::new(root).join(file.path()), file.contents().into());
            }
        }
    }
    files
}

/// What set-up builds: our package twice, in `library` and `kernel`. The copies share every
/// dependency. The second has an empty library, which cargo would otherwise build again for a
/// program that does not use it.
pub fn packages() -> Files {
    let mut files = under("library/templates", &TEMPLATES);
    for package in ["library", "kernel"] {
        files.extend(under(&format!("{package}/src"), &SRC));
        // It belongs to no workspace that the home may lie in.
        let manifest = format!("{MANIFEST}\n[workspace]\n");
        files.insert(Path::new(package).join("Cargo.toml"), manifest.into());
        files.insert(Path::new(package).join("Cargo.lock"), LOCK.into());
    }
    files.insert("kernel/src/lib.rs".into(), Vec::new());
    files.insert(".cargo/config.toml".into(), include_str!("profile.toml").into());
    files
}

/// The package that a cell depends on. It has nothing to build: see `facade/lib.rs`.
pub fn facade() -> Files {
    let mut facade = under("source/src", &SRC);
    let programs = ["source/src/bin", "source/src/kernel/protocol", "source/src/kernel/setup"];
    facade.retain(|path, _| !programs.iter().any(|folder| path.starts_with(folder)));
    for (name, start) in [
        ("Cargo.toml", include_str!("facade/facade.toml")),
        ("src/lib.rs", include_str!("facade/lib.rs")),
        ("source/Cargo.toml", include_str!("facade/source.toml")),
        ("source/src/lib.rs", "#![cfg(rust_analyzer)]\n"),
        ("polars/Cargo.toml", include_str!("facade/polars.toml")),
        ("polars/src/lib.rs", include_str!("facade/polars.rs")),
    ] {
        facade.entry(name.into()).or_default().splice(..0, start.bytes());
    }
    facade
}

/// Changes whenever our source, its dependencies or any of `settings` does.
pub fn fingerprint(settings: &[&str]) -> String {
    let mut all = settings.concat().into_bytes();
    for (path, contents) in packages() {
        all.extend(path.as_os_str().as_encoded_bytes());
        all.extend(contents);
    }
    // It names a folder, and Windows has little room for a path.
    files::hash(&all)[..12].to_owned()
}
