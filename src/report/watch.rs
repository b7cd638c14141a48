//! A report that is written again whenever a file that it read is saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, SystemTime};
use std::{fmt, fs};

use super::run::Runs;
use super::{Format, Report};
use crate::Result;

/// A paper has few files, so looking at each is cheap. Unlike a system's notices, it works on any
/// disk, and does not mind whether an editor rewrites a file or replaces it.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// A file as it was at some moment, or that it was not there.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    path: PathBuf,
    state: Option<(SystemTime, u64)>,
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let state = fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len())));
        Self { path: path.to_owned(), state: state.ok() }
    }

    pub fn is_stale(&self) -> bool {
        *self != Self::of(&self.path)
    }
}

/// Each file that a report has asked for, as it was just before.
#[derive(Clone, Debug, Default)]
pub struct Watched(Arc<Mutex<BTreeMap<PathBuf, Stamp>>>);

impl Watched {
    pub fn add(&self, path: &Path) {
        self.keep(&[Stamp::of(path)]);
    }

    pub fn keep(&self, stamps: &[Stamp]) {
        for stamp in stamps {
            self.stamps().entry(stamp.path.clone()).or_insert_with(|| stamp.clone());
        }
    }

    pub fn has_changed(&self) -> bool {
        self.stamps().values().any(Stamp::is_stale)
    }

    fn now(&self) -> Vec<Stamp> {
        self.stamps().keys().map(|path| Stamp::of(path)).collect()
    }

    fn stamps(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Stamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What is kept from one writing to the next.
#[derive(Clone, Default)]
pub struct Watch {
    pub(super) watched: Watched,
    pub(super) runs: Arc<Mutex<Runs>>,
}

impl fmt::Debug for Watch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.watched.fmt(f)
    }
}

impl Watch {
    /// Writes the report, in HTML and in any other format that was asked for, and returns its pages
    /// and warnings. `options` is called for that, since it may read one of the `given` files afresh.
    pub fn write(
        &mut self,
        given: &[&PathBuf],
        options: impl FnOnce() -> Result<Report>,
    ) -> Result<(Vec<PathBuf>, Vec<String>)> {
        self.watched = Watched::default();
        given.iter().for_each(|path| self.watched.add(path));
        let mut options = options()?.options;
        options.format.push(Format::Html);
        options.watch = Some(self.clone());
        let written = super::write_on_a_large_stack(&options)?;
        self.runs.lock().unwrap_or_else(PoisonError::into_inner).forget_unused();
        Ok(written)
    }

    /// Waits until one of the files has changed, and its editor has finished with it.
    pub fn wait(&self) {
        while !self.watched.has_changed() {
            sleep(BETWEEN_LOOKS);
        }
        let mut before = Vec::new();
        while before != self.watched.now() {
            before = self.watched.now();
            sleep(BETWEEN_LOOKS);
        }
    }
}
