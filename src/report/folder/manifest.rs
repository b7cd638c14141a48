//! The record of what we wrote into a folder: each file's hash, and the source of each paper.

use std::collections::{BTreeMap, BTreeSet};

use super::contents::Files;
use crate::files::hash;

pub const MANIFEST: &str = ".mathgames-manifest";

/// By the files' paths in the folder.
#[derive(Clone, Default)]
pub struct Manifest {
    /// In the middle of a run, a path has its old hash and its new one.
    hashes: BTreeSet<(String, String)>,
    /// The way from the folder to the document or paper file that a page was made from.
    sources: BTreeMap<String, String>,
}

impl Manifest {
    pub fn of(files: &Files, sources: BTreeMap<String, String>) -> Self {
        Self {
            hashes: files.iter().map(|(name, bytes)| (name.clone(), hash(bytes))).collect(),
            sources,
        }
    }

    pub fn read(stored: &[u8]) -> Self {
        let mut manifest = Self::default();
        for line in String::from_utf8_lossy(stored).lines() {
            if let Some((name, source)) =
                line.strip_prefix("# ").and_then(|line| line.split_once('\t'))
            {
                manifest.sources.insert(name.into(), source.into());
            } else if let Some((hash, name)) = line.split_once("  ") {
                manifest.hashes.insert((name.into(), hash.into()));
            }
        }
        manifest
    }

    /// In the form that `sha256sum --check` reads, to which a source is a comment.
    pub fn text(&self) -> Vec<u8> {
        let hashes = self.hashes.iter().map(|(name, hash)| format!("{hash}  {name}\n"));
        let sources = self.sources.iter().map(|(name, source)| format!("# {name}\t{source}\n"));
        hashes.chain(sources).collect::<String>().into_bytes()
    }

    pub fn lists(&self, name: &str) -> bool {
        let first = self.hashes.range((name.to_owned(), String::new())..).next();
        first.is_some_and(|(listed, _)| listed == name)
    }

    /// Whether these are the bytes that we wrote.
    pub fn vouches_for(&self, name: &str, bytes: &[u8]) -> bool {
        self.hashes.contains(&(name.to_owned(), hash(bytes)))
    }

    pub fn source(&self, name: &str) -> Option<&str> {
        self.sources.get(name).map(String::as_str)
    }

    /// For the middle of a run, when a file may be the old one or the new.
    pub fn merged_with(&self, fresh: &Self) -> Self {
        let mut both = self.clone();
        both.hashes.extend(fresh.hashes.iter().cloned());
        both.sources.extend(fresh.sources.clone());
        both
    }

    pub fn replaced_by(&self, fresh: &Self) -> Self {
        let mut kept = self.clone();
        kept.hashes.retain(|(name, _)| !fresh.lists(name));
        kept.sources.retain(|name, _| !fresh.lists(name));
        kept.merged_with(fresh)
    }
}
