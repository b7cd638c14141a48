//! The library's source, which this binary carries so that the kernel needs no clone.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use sha2::{Digest, Sha256};
use toml::Table;

/// Contents, by their paths inside a folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

const MANIFEST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
const LOCK: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock"));
static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

fn files(root: &str, folder: &Dir) -> Files {
    let inside = |entry: &DirEntry| match entry {
        DirEntry::Dir(inner) => files(root, inner),
        DirEntry::File(file) => {
            [(Path::new(root).join(file.path()), file.contents().into())].into()
        }
    };
    folder.entries().iter().flat_map(inside).collect()
}

fn library() -> Files {
    files("src", &SRC).into_iter().filter(|(path, _)| !path.starts_with("src/bin")).collect()
}

/// The two packages that set-up builds, in `library` and `kernel`. They have one manifest, so that
/// they share what is built, and differ in how they link Rust's own library.
pub fn packages() -> Files {
    let is_kernel = |(path, _): &(PathBuf, _)| {
        path.starts_with("src/bin/mathgames-kernel") || path.ends_with("notebook/signal.rs")
    };
    let kernel = files("src", &SRC).into_iter().filter(is_kernel).collect();
    let library = library().into_iter().chain(files("templates", &TEMPLATES)).collect();
    let manifest = format!("{}\n{}", manifest(MANIFEST), include_str!("profile.toml"));
    let package = |(folder, mut package): (&'static str, Files)| {
        package.insert("Cargo.toml".into(), manifest.clone().into());
        package.insert("Cargo.lock".into(), LOCK.into());
        package.into_iter().map(move |(path, contents)| (Path::new(folder).join(path), contents))
    };
    [("library", library), ("kernel", kernel)].into_iter().flat_map(package).collect()
}

/// The package that a cell depends on. It has nothing to build: see `cell/facade.rs`.
pub fn facade() -> Files {
    let in_source = |(path, text)| (Path::new("source").join::<PathBuf>(path), text);
    let mut facade: Files = library().into_iter().map(in_source).collect();
    for (name, start) in [
        ("Cargo.toml", include_str!("cell/facade.toml")),
        ("src/lib.rs", include_str!("cell/facade.rs")),
        ("source/Cargo.toml", include_str!("cell/source.toml")),
        ("source/src/lib.rs", "#![cfg(rust_analyzer)]\n"),
        ("polars/Cargo.toml", include_str!("cell/outline.toml")),
        ("polars/src/lib.rs", include_str!("cell/outline.rs")),
    ] {
        facade.entry(name.into()).or_default().splice(..0, start.bytes());
    }
    facade
}

/// Our manifest, with no targets, which cargo then finds for itself. `cargo package` rewrites it to list every binary, test
/// and benchmark, so what to keep is named and not what to drop.
fn manifest(whole: &str) -> Table {
    let mut manifest: Table = whole.parse().expect("cargo has read this manifest");
    manifest.retain(|key, _| ["package", "features", "dependencies", "target"].contains(&key));
    if let Some(package) = manifest["package"].as_table_mut() {
        package.retain(|key, _| ["name", "version", "edition", "rust-version"].contains(&key));
    }
    manifest
}

/// Changes whenever the library, its dependencies, the launcher or any of `settings` does.
pub fn fingerprint(settings: &[&str]) -> String {
    let mut hash = Sha256::new();
    settings.iter().for_each(|text| hash.update(text));
    for (path, contents) in packages().into_iter().chain(files("src", &SRC)) {
        hash.update(path.as_os_str().as_encoded_bytes());
        hash.update(contents);
    }
    // It names a folder, and Windows has little room for a path.
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packaged_manifest_keeps_only_the_library() {
        let packaged = r#"
            package = { name = "mathgames", default-run = "report", readme = "README.md" }
            lib = { path = "src/lib.rs" }
            bin = [{ name = "report", path = "src/bin/report.rs" }]
            test = [{ name = "frogs", path = "tests/frogs.rs" }]
            dependencies.csv.version = "1.3"
            dev-dependencies.proptest.version = "1"
        "#;
        let kept = manifest(packaged);
        assert_eq!(kept.keys().collect::<Vec<_>>(), ["dependencies", "package"]);
        assert_eq!(kept["package"].to_string(), r#"{ name = "mathgames" }"#);
    }
}
