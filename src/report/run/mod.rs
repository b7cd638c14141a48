//! Runs the code of a text in our kernel, for `--run`.

mod cache;
mod kernel;
mod runner;
mod script;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use self::cache::Cache;
pub use self::script::{Kind, Results, Script, Step};
use super::input::watched::Watched;
use crate::Result;

/// A report has one only if the user asked for its code to be run. No file can ask for that.
pub struct CodeRunner {
    pub runs: Runs,
    /// In a preview, the files whose change makes a run not worth waiting for.
    pub watched: Option<Watched>,
    pub cell_time: Duration,
}

impl CodeRunner {
    /// What the scripts of one file show, when they are run in its folder.
    pub fn run(&self, folder: &Path, scripts: &[Script]) -> Result<Results> {
        if scripts.is_empty() {
            return Ok(Results::default());
        }
        self.runs.cache().results(folder, scripts, self.cell_time, self.watched.as_ref())
    }
}

/// The runs so far, which a preview shares with each report that it writes.
#[derive(Clone, Default)]
pub struct Runs(Arc<Mutex<Cache>>);

impl Runs {
    /// Forgets those that were not asked for since the last call.
    pub fn forget_unused(&self) {
        self.cache().forget_unused();
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
