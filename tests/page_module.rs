//! The play page's module is committed, so it can fall behind the code that it is built from.
#![cfg(feature = "papers")]

use std::fs;

use sha2::{Digest, Sha256};

fn hash(path: &str) -> Option<String> {
    let digest = Sha256::digest(fs::read(path).ok()?);
    Some(digest.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// The compiler listed the files. A new one is noticed too, in the file that declares it.
#[test]
fn the_module_was_built_from_these_sources() {
    let stamp = fs::read_to_string("wasm/sources.sha256").unwrap();
    let sources: Vec<_> = stamp.lines().map(|line| line.split_once("  ").unwrap()).collect();
    assert!(sources.iter().any(|&(_, path)| path == "src/factor/rules.rs"));

    let has_changed = |(then, path): &(&str, &str)| hash(path).as_deref() != Some(then);
    let changed: Vec<_> = sources.into_iter().filter(has_changed).map(|(_, path)| path).collect();
    assert!(
        changed.is_empty(),
        "the play page is older than {changed:?}; run scripts/refresh page"
    );
}
