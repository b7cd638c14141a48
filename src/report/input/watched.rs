//! Tells when a file has changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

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

    /// Of two stamps of a file, the earlier stays.
    pub fn keep(&self, stamps: &[Stamp]) {
        for stamp in stamps {
            self.stamps().entry(stamp.path.clone()).or_insert_with(|| stamp.clone());
        }
    }

    pub fn has_changed(&self) -> bool {
        self.stamps().values().any(Stamp::is_stale)
    }

    /// Waits until one of the files has changed, and its editor has finished with it.
    pub fn wait_for_a_change(&self) {
        while !self.has_changed() {
            sleep(BETWEEN_LOOKS);
        }
        let mut before = Vec::new();
        while before != self.now() {
            before = self.now();
            sleep(BETWEEN_LOOKS);
        }
    }

    fn now(&self) -> Vec<Stamp> {
        self.stamps().keys().map(|path| Stamp::of(path)).collect()
    }

    fn stamps(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Stamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
