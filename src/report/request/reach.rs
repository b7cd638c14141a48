//! Which root holds for each path that is asked for.

use std::path::Path;

use super::options::{GivenPath, Options};
use crate::report::input::root::Root;
use crate::{Error, Result};

impl Options {
    /// For the paths that are written in `file`: its own folder, unless the user named another.
    pub fn root_of(&self, file: &Path) -> Result<Root> {
        match &self.root {
            Some(folder) => Root::named(folder),
            None => Ok(Root::beside(file)),
        }
    }

    /// For the paths that are written in the paper file, and in the files that it names.
    pub fn root_of_paper_file(&self) -> Result<Root> {
        match &self.paper_file {
            Some(file) => self.root_of(file),
            None => Ok(Root::default()),
        }
    }

    /// For a path and all under it. One that the user gave may lead anywhere.
    pub fn root_around(&self, given: &GivenPath) -> Result<Root> {
        if given.in_file.is_some() { self.root_of_paper_file() } else { Ok(Root::default()) }
    }

    /// Refuses a paper file with a path that leads outside, unless the user has given another in
    /// that path's place.
    pub fn check_paths(&self) -> Result<()> {
        let Some(file) = &self.paper_file else { return Ok(()) };
        let root = self.root_of(file)?;
        let mut used = self.clone();
        if used.starter.is_some() {
            used.out = None;
        }
        for GivenPath { path, in_file } in used.paths() {
            let Some(line) = in_file else { continue };
            root.check(path).map_err(|cause| {
                Error::Input(format!("{}, line {line}: {cause}", file.display()))
            })?;
        }
        Ok(())
    }
}
