//! `hw\*.txt`, which a shell expands everywhere but on Windows.

use std::path::PathBuf;

use glob::{MatchOptions, Pattern};
use mathgames::{Error, Result};

/// No file on Windows has one of these in its name. Brackets are common, as in `game[1].txt`.
const WILDCARDS: [char; 2] = ['*', '?'];

/// Puts the files that match in the place of each pattern.
pub fn expand(paths: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let mut expanded = Vec::new();
    for path in paths {
        match path.to_str() {
            // A path may begin with \\?\, and is then no pattern.
            Some(pattern) if pattern.contains(WILDCARDS) && !path.exists() => {
                expanded.extend(matches(pattern)?);
            }
            _ => expanded.push(path),
        }
    }
    Ok(expanded)
}

fn matches(pattern: &str) -> Result<Vec<PathBuf>> {
    let escaped = Pattern::escape(pattern).replace("[*]", "*").replace("[?]", "?");
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::default() };
    let refuse = |cause: &dyn std::fmt::Display| Error::Input(format!("cannot read {pattern}: {cause}"));
    let found = glob::glob_with(&escaped, options).map_err(|cause| refuse(&cause.msg))?;
    let found: Vec<_> = found.collect::<Result<_, _>>().map_err(|cause| refuse(&cause))?;
    if found.is_empty() { Err(refuse(&"no file matches")) } else { Ok(found) }
}
