//! Writes a set of files without losing anyone's work.
//!
//! A manifest holds the hash of each file as we wrote it, so an edit shows. No file is ever
//! deleted: a student's copy of an earlier paper may still use its figures.

mod contents;
mod lock;
pub mod manifest;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub use self::contents::{Files, NewFiles};
use self::lock::Lock;
use self::manifest::{MANIFEST, Manifest};
use super::input::root;
use crate::files::Draft;
use crate::{Error, Result, files};

/// A folder that no other run writes into, for as long as this is held.
pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
    lock: Lock,
}

/// One rename, and what it takes to undo it.
struct Step {
    draft: Draft,
    path: PathBuf,
    old: Option<Vec<u8>>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let lock = Lock::take(&Path::new(".").join(path));
        let lock = lock.map_err(|cause| Error::writing(path, &cause))?;
        lock.sweep();
        let stored = contents(&path.join(MANIFEST))?.unwrap_or_default();
        let manifest = Manifest::read(&stored);
        Ok(Self { path: path.to_owned(), manifest, lock })
    }

    /// Whether an earlier run wrote this file, and it is still there.
    pub fn holds(&self, name: &str) -> bool {
        self.manifest.lists(name) && self.path.join(name).is_file()
    }

    /// Writes all the files, or none if one would replace someone's work and `force` is not set.
    pub fn write(self, output: &NewFiles, force: bool) -> Result<()> {
        let stage = self.lock.stage().map_err(|cause| Error::writing(&self.path, &cause))?;
        carry_out(self.plan(output, force, stage.path())?)
    }

    /// Everything that can run out of room is done here, on the side.
    fn plan(&self, output: &NewFiles, force: bool, stage: &Path) -> Result<Vec<Step>> {
        // Seen from the folder, a source is the same one wherever the command is run.
        let way_to =
            |(page, source): (&String, &PathBuf)| (page.clone(), root::way(&self.path, source));
        let sources = output.sources.iter().map(way_to).collect();
        let fresh = Manifest::of(&output.files, sources);
        let mut changed = Vec::new();
        for (name, new) in &output.files {
            let path = self.path.join(name);
            let other_source =
                self.manifest.source(name).filter(|&old| Some(old) != fresh.source(name));
            match (contents(&path)?, other_source) {
                (Some(old), _) if old == *new => {}
                (Some(old), _) if !force && !self.manifest.vouches_for(name, &old) => {
                    return Err(Error::Conflict(path));
                }
                (Some(_), Some(source)) if !force => {
                    return Err(Error::Failed(format!(
                        "{} is the paper made from {}, so nothing was written; \
                         choose another folder with --out, or overwrite it with --force",
                        path.display(),
                        root::followed(&self.path, source).display(),
                    )));
                }
                (old, _) => changed.push((name.as_str(), new.as_slice(), old)),
            }
        }
        // The deepest first, so that no page is there before its figures are.
        changed.sort_by_key(|(name, ..)| (!name.contains('/'), *name));

        let during = self.manifest.merged_with(&fresh).text();
        let after = self.manifest.replaced_by(&fresh).text();
        changed.insert(0, (MANIFEST, &during, contents(&self.path.join(MANIFEST))?));
        changed.push((MANIFEST, &after, Some(during.clone())));

        let step = |(name, new, old)| {
            let path = self.path.join::<&str>(name);
            files::make_way(&path)?;
            Ok(Step { draft: Draft::new(stage, &path, new)?, path, old })
        };
        changed.into_iter().map(step).collect()
    }
}

/// Windows will not replace a file that is open in Excel or Word, so a rename can fail, and those
/// before it are then undone. If that fails too, the manifest still knows the old and the new.
fn carry_out(steps: Vec<Step>) -> Result<()> {
    let mut taken = Vec::new();
    for Step { draft, path, old } in steps {
        if let Err(cause) = draft.replace() {
            let _ = undo(taken);
            let advice = "if it is open in another program, close it and run this again";
            return Err(Error::Failed(format!("{cause}; {advice}")));
        }
        taken.push((path, old));
    }
    Ok(())
}

/// Puts back what each file held, from the last to the first.
fn undo(taken: Vec<(PathBuf, Option<Vec<u8>>)>) -> Result<()> {
    for (path, old) in taken.into_iter().rev() {
        match old {
            Some(old) => files::replace(&path, &old)?,
            None => fs::remove_file(&path).map_err(|cause| Error::writing(&path, &cause))?,
        }
    }
    Ok(())
}

fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|cause| Error::writing(path, &cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_replaced_is_named_and_the_others_go_back() {
        let home = tempfile::tempdir().unwrap();
        let at = |name: &str| home.path().join(name);
        let files = |names: &[&str], text: &str| -> NewFiles {
            let files = names.iter().map(|&name| (name.to_owned(), text.into())).collect();
            NewFiles { files, ..NewFiles::default() }
        };
        Folder::open(home.path()).unwrap().write(&files(&["a", "c.csv"], "old"), false).unwrap();
        let manifest = fs::read(at(MANIFEST)).unwrap();

        let folder = Folder::open(home.path()).unwrap();
        let new = files(&["a", "b", "c.csv"], "new");
        let stage = folder.lock.stage().unwrap();
        let steps = folder.plan(&new, false, stage.path()).unwrap();
        // On any system, a folder in its place stops the rename as Excel's hold on it would.
        fs::rename(at("c.csv"), at("aside")).unwrap();
        fs::create_dir(at("c.csv")).unwrap();
        let error = carry_out(steps).unwrap_err().to_string();
        assert!(error.contains("c.csv") && error.contains("close it"), "{error}");
        assert_eq!(fs::read(at("a")).unwrap(), b"old");
        assert!(!at("b").exists() && fs::read(at(MANIFEST)).unwrap() == manifest);

        fs::remove_dir(at("c.csv")).unwrap();
        fs::rename(at("aside"), at("c.csv")).unwrap();
        folder.write(&new, false).unwrap();
        assert_eq!(fs::read(at("c.csv")).unwrap(), b"new");
    }

    #[test]
    fn a_conflict_names_the_file_and_no_flag() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a");
        fs::write(&path, "mine").unwrap();
        let new = NewFiles { files: [("a".into(), "ours".into())].into(), ..NewFiles::default() };
        let error = Folder::open(home.path()).unwrap().write(&new, false).unwrap_err();
        let said = format!("{} was edited or is not ours, so nothing was written", path.display());
        assert_eq!(error.to_string(), said);
    }
}
