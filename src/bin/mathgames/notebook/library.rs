//! The library's source, which this binary carries so that the kernel needs no clone.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use mathgames::Result;
use sha2::{Digest, Sha256};
use toml::Table;

use super::files;

const MANIFEST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
pub const LOCK: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock"));
static FOLDERS: [(&str, Dir); 2] = [
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
    ("templates", include_dir!("$CARGO_MANIFEST_DIR/templates")),
];

/// The kernel sets this `cfg` for evcxr's rust-analyzer, to hide our dependencies from it.
pub const ANALYSIS: &str = "mathgames_analysis";
/// What is added to the end of a source file, for rust-analyzer's eyes only.
const ADDITIONS: [(&str, &str); 2] = [
    ("src/lib.rs", "#[cfg(rust_analyzer)]\nextern crate self as polars;\n"),
    ("src/prelude.rs", include_str!("outline.rs")),
];

/// Every file that the library is built from, but for its manifest.
fn sources() -> Vec<(PathBuf, Vec<u8>)> {
    let mut sources = Vec::new();
    let mut folders: Vec<_> = FOLDERS.iter().map(|(root, dir)| (Path::new(root), dir)).collect();
    while let Some((root, folder)) = folders.pop() {
        for entry in folder.entries() {
            let path = root.join(entry.path());
            match entry {
                DirEntry::Dir(_) if path == Path::new("src/bin") => {}
                DirEntry::Dir(inner) => folders.push((root, inner)),
                DirEntry::File(file) => {
                    let added = ADDITIONS.iter().find(|(name, _)| path == Path::new(name));
                    let added = added.map_or("", |(_, text)| text);
                    sources.push((path, [file.contents(), added.as_bytes()].concat()));
                }
            }
        }
    }
    sources.sort();
    sources
}

/// Our manifest, cut down to the library. `cargo package` rewrites it to list every binary, test
/// and benchmark, so what to keep is named and not what to drop.
fn manifest(whole: &str) -> String {
    let mut manifest: Table = whole.parse().expect("cargo has read this manifest");
    manifest.retain(|key, _| ["package", "features", "dependencies"].contains(&key));
    if let Some(package) = manifest["package"].as_table_mut() {
        package.retain(|key, _| ["name", "version", "edition", "rust-version"].contains(&key));
    }
    let hidden = Table::from_iter(manifest.remove_entry("dependencies"));
    let targets = Table::from_iter([(format!("cfg(not({ANALYSIS}))"), hidden.into())]);
    manifest.insert("target".into(), targets.into());
    // As a shared library, polars is linked and loaded once and not by every cell, and all cells
    // use one pool of threads. A Windows DLL cannot export so many symbols.
    let kind = if cfg!(windows) { "lib" } else { "dylib" };
    format!(
        "{manifest}\n[lib]\ncrate-type = [\"{kind}\"]\n\n[lints.rust]\nunexpected_cfgs = \"allow\"\n"
    )
}

/// Changes whenever the library, its dependencies or any of `settings` does.
pub fn fingerprint(settings: &[&str]) -> String {
    let mut hash = Sha256::new();
    settings.iter().chain(&[manifest(MANIFEST).as_str(), LOCK]).for_each(|text| hash.update(text));
    for (path, contents) in sources() {
        hash.update(path.as_os_str().as_encoded_bytes());
        hash.update(contents);
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn write(folder: &Path) -> Result<()> {
    // A module left by an older version could clash with a new one.
    files::remove(folder)?;
    files::write(&folder.join("Cargo.toml"), manifest(MANIFEST))?;
    sources().iter().try_for_each(|(path, contents)| files::write(&folder.join(path), contents))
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
        let kept: Table = manifest(packaged).parse().unwrap();
        assert_eq!(kept.keys().collect::<Vec<_>>(), ["lib", "lints", "package", "target"]);
        assert!(kept["target"]["cfg(not(mathgames_analysis))"]["dependencies"]["csv"].is_table());
        assert_eq!(kept["package"].to_string(), r#"{ name = "mathgames" }"#);
    }
}
