//! What a solve may spend, what it has spent, and what it has to show for that.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::error::Bounds;
use crate::limits::{self, interrupt};
use crate::{Error, Result};

/// What the user of a `Solver` has asked for.
#[derive(Clone, Default)]
pub(super) struct Settings {
    pub threads: Option<usize>,
    pub memory: Option<u64>,
    pub time_limit: Option<Duration>,
    pub node_limit: Option<u64>,
    pub cancel: Option<Arc<AtomicBool>>,
    pub progress: Option<Arc<dyn Fn(Bounds) + Send + Sync>>,
}

pub(super) struct Budget {
    settings: Settings,
    deadline: Option<Instant>,
    nodes: AtomicU64,
    /// The count of nodes at which to stop for now.
    pub pause_at: u64,
    /// The final margin is proved to lie between these two, in either order.
    pub margin: (i64, i64),
}

impl Budget {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            deadline: settings.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            nodes: AtomicU64::new(0),
            pause_at: u64::MAX,
            margin: (i64::MIN, i64::MAX),
        }
    }

    pub fn threads(&self) -> Result<usize> {
        match self.settings.threads {
            Some(threads) => Ok(limits::THREADS.check(threads as u64)? as usize),
            None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
        }
    }

    /// Leaves some of the memory for the program itself, the threads' stacks, and outgrown tables
    /// that the allocator has not yet given back.
    pub fn table_bytes(&self) -> u64 {
        let memory = self.settings.memory.unwrap_or(1 << 30);
        let left_over = ((8 << 20) + memory / 8).min(48 << 20);
        memory - left_over.min(memory / 2)
    }

    pub fn spend(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// An error once it is time to stop, for now or for good.
    pub fn check(&self) -> Result<()> {
        interrupt::check()?;
        if self.nodes() >= self.pause_at || self.has_met_a_limit() {
            return Err(Error::Stopped(self.bounds()));
        }
        Ok(())
    }

    pub fn has_met_a_limit(&self) -> bool {
        self.settings.node_limit.is_some_and(|limit| self.nodes() >= limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.settings.cancel.as_ref().is_some_and(|cancel| cancel.load(Relaxed))
    }

    pub fn bounds(&self) -> Bounds {
        let (one, other) = self.margin;
        Bounds { at_least: one.min(other), at_most: one.max(other), nodes: self.nodes() }
    }

    pub fn show_progress(&self) {
        if let Some(progress) = &self.settings.progress {
            progress(self.bounds());
        }
    }
}
