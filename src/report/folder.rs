//! Writes a set of files without losing anyone's work.
//!
//! A manifest holds the hash of each file as we wrote it, so an edit shows. No file is ever
//! deleted: a student's copy of an earlier paper may still use its figures.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::{Error, Result};

const MANIFEST: &str = ".mathgames-manifest";

/// Contents, by their paths inside the folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Paths with their hashes. In the middle of a run, a path has its old hash and its new one.
type Manifest = BTreeSet<(String, String)>;

pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let stored =
            contents(&path.join(MANIFEST)).map_err(|error| Error::writing(path, &error))?;
        let entry = |line: &str| {
            line.split_once("  ").map(|(hash, name)| (name.to_owned(), hash.to_owned()))
        };
        let manifest = String::from_utf8_lossy(&stored.unwrap_or_default())
            .lines()
            .filter_map(entry)
            .collect();
        Ok(Self { path: path.to_owned(), manifest })
    }

    /// Whether an earlier run wrote this file, and it is still there.
    pub fn holds(&self, name: &str) -> bool {
        self.manifest.iter().any(|(ours, _)| ours == name) && self.path.join(name).is_file()
    }

    /// Writes all the files, or none if one would replace someone's work and `force` is not set.
    pub fn write(mut self, files: &Files, force: bool) -> Result<()> {
        let mut changed = Vec::new();
        for (name, new) in files {
            let path = self.path.join(name);
            match contents(&path).map_err(|error| Error::writing(&path, &error))? {
                Some(old) if old == *new => {}
                Some(old) if !force && !self.manifest.contains(&(name.clone(), hash(&old))) => {
                    return Err(Error::Conflict(path));
                }
                _ => changed.push(name.as_str()),
            }
        }
        // The deepest first, so that no page is there before its figures are.
        changed.sort_by_key(|name| (!name.contains('/'), *name));
        let fresh: Manifest = files.iter().map(|(name, new)| (name.clone(), hash(new))).collect();
        self.replace(files, &changed, fresh).map_err(|error| Error::writing(&self.path, &error))
    }

    /// Everything that can run out of room is done on the side. Then come only renames, and
    /// each of those leaves a file whole, old or new.
    fn replace(&mut self, files: &Files, changed: &[&str], fresh: Manifest) -> std::io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let stage = tempfile::Builder::new().prefix(".writing-").tempdir_in(&self.path)?;
        self.manifest.extend(fresh.iter().cloned());
        let during = self.manifest_text();
        self.manifest.retain(|entry| fresh.contains(entry) || !files.contains_key(&entry.0));
        let after = self.manifest_text();

        let contents = changed.iter().map(|&name| (name, files[name].as_slice()));
        let steps = [(MANIFEST, during.as_bytes())].into_iter().chain(contents);
        let mut renames = Vec::new();
        for (step, (name, bytes)) in steps.chain([(MANIFEST, after.as_bytes())]).enumerate() {
            let (staged, path) = (stage.path().join(step.to_string()), self.path.join(name));
            fs::write(&staged, bytes)?;
            fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
            renames.push((staged, path));
        }
        renames.into_iter().try_for_each(|(staged, path)| fs::rename(staged, path))
    }

    /// In the form that `sha256sum --check` reads.
    fn manifest_text(&self) -> String {
        self.manifest.iter().map(|(name, hash)| format!("{hash}  {name}\n")).collect()
    }
}

fn contents(path: &Path) -> std::io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
