//! `hw\*.txt`, which a shell expands everywhere but on Windows.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use mathgames::{Error, Result};

/// No file on Windows has a `*` or `?` in its name, though a path may begin with `\\?\`.
/// Brackets are common, as in `game[1].txt`, so they stand for themselves.
pub fn is_a_pattern(path: &Path) -> bool {
    cfg!(windows) && path.to_string_lossy().contains(['*', '?']) && !path.exists()
}

/// Puts the files that match in the place of each pattern.
pub fn expand(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut expanded = Vec::new();
    for path in paths {
        if is_a_pattern(path) {
            expanded.extend(matches(&path.to_string_lossy())?);
        } else {
            expanded.push(path.clone());
        }
    }
    Ok(expanded)
}

fn matches(pattern: &str) -> Result<Vec<PathBuf>> {
    let escaped = Pattern::escape(pattern).replace("[*]", "*").replace("[?]", "?");
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::default() };
    let refuse =
        |cause: &dyn std::fmt::Display| Error::Input(format!("cannot read {pattern}: {cause}"));
    let found = glob::glob_with(&escaped, options).map_err(|cause| refuse(&cause.msg))?;
    let found: Vec<_> = found.collect::<Result<_, _>>().map_err(|cause| refuse(&cause))?;
    if found.is_empty() { Err(refuse(&"no file matches")) } else { Ok(found) }
}
