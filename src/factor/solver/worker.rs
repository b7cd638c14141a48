//! One thread, for one round: it counts its nodes, and learns when to stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::answers::Answers;
use super::budget::Budget;
use super::coins::Parts;
use super::heat::Outcome;
use super::layout::Pick;
use super::range::Range;
use super::set::Set;
use super::shared::{Aim, Shared};

/// How many nodes a thread searches between looks at the clock and the limits.
const NODES_BETWEEN_REPORTS: u64 = 256;

/// The search was called off, and its result means nothing.
pub(super) struct CalledOff;

/// A stretch of work on one question, during which the tables keep their size.
pub(super) struct Round<'a> {
    pub budget: &'a Budget,
    /// The count of nodes at which it ends, if no thread has the answer before.
    pub ends_at: u64,
    pub is_over: AtomicBool,
    /// How many entries have gone into the table of each [`Aim`], in this round and before.
    pub stored: &'a [AtomicU64; 3],
}

/// A position, taken apart far enough to look up its heat.
#[derive(Clone, Copy)]
pub(super) struct Pieces<S> {
    pub parts: Parts<S>,
    pub first_group: S,
}

/// A pick or a coin that the mover could take.
#[derive(Clone, Copy)]
pub(super) struct Choice<S> {
    pub circles: S,
    pub gain: i32,
    /// The higher it is, the sooner the choice is tried.
    pub promise: i32,
}

/// Lists to reuse, since a node should not have to allocate.
pub(super) struct Lists<S> {
    pub picks: Vec<Pick<S>>,
    pub choices: Vec<Choice<S>>,
    pub unsettled: Vec<Choice<S>>,
    pub positions: Vec<Parts<S>>,
    pub pieces: Vec<Pieces<S>>,
    pub outcomes: Vec<Outcome>,
}

pub(super) struct Worker<'a, S: Set> {
    pub shared: &'a Shared<S>,
    round: &'a Round<'a>,
    /// Thread 0 is the caller's own, and alone reports progress.
    pub thread: usize,
    pub nodes: u64,
    pub answers: Answers,
    stored: [u64; 3],
    spare: Vec<Lists<S>>,
}

impl<'a, S: Set> Worker<'a, S> {
    pub fn new(shared: &'a Shared<S>, round: &'a Round<'a>, thread: usize) -> Self {
        let answers = Answers::new(shared.layout.largest_pick());
        Self { shared, round, thread, nodes: 0, answers, stored: [0; 3], spare: Vec::new() }
    }

    /// Counts a node, and lists the picks in its core.
    /// `earlier` holds the picks of this position or of one before it, largest first.
    pub fn enter(&mut self, core: S, earlier: &[Pick<S>]) -> Result<Lists<S>, CalledOff> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) {
            self.report()?;
        }
        let mut lists = self.spare.pop().unwrap_or_else(|| Lists {
            picks: Vec::new(),
            choices: Vec::new(),
            unsettled: Vec::new(),
            positions: Vec::new(),
            pieces: Vec::new(),
            outcomes: Vec::new(),
        });
        self.shared.layout.list_picks(earlier, core, &mut lists.picks);
        Ok(lists)
    }

    /// Takes a node's lists back.
    pub fn leave(&mut self, lists: Lists<S>) {
        self.spare.push(lists);
    }

    /// Keeps what was found since the count of nodes stood at `nodes_before`.
    pub fn store(&mut self, aim: Aim, position: Parts<S>, found: Range, nodes_before: u64) {
        self.shared.table(aim).store(position, found, self.nodes - nodes_before);
        self.stored[aim as usize] += 1;
    }

    fn report(&self) -> Result<(), CalledOff> {
        let Round { budget, ends_at, is_over, .. } = self.round;
        budget.spend(NODES_BETWEEN_REPORTS);
        if self.thread == 0 {
            budget.show_progress();
        }
        let stop = is_over.load(Relaxed) || budget.nodes() >= *ends_at || budget.check().is_err();
        if stop { Err(CalledOff) } else { Ok(()) }
    }
}

/// The first thread to finish, for whatever reason, ends the round for all.
impl<S: Set> Drop for Worker<'_, S> {
    fn drop(&mut self) {
        self.round.is_over.store(true, Relaxed);
        self.round.budget.spend(self.nodes % NODES_BETWEEN_REPORTS);
        for (total, own) in self.round.stored.iter().zip(self.stored) {
            total.fetch_add(own, Relaxed);
        }
    }
}
