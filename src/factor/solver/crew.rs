//! The threads of one solve: what they share, how they divide the work, and when they stop.
//!
//! Every thread searches the same question. They drift apart by putting off positions that
//! another is busy with, and learn each other's results from the table.
//!
//! The work goes in rounds, and the tables grow between them. A round starts the question afresh,
//! and the table leads it straight back to where the last one stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::coins::{Coins, Parts};
use super::heat::Heats;
use super::layout::{Layout, Pick, Set};
use super::memory::place;
use super::search::{Aim, CalledOff, Search};
use super::table::Table;
use super::{Bounds, Solver};
use crate::limits::interrupt;
use crate::{Error, Result};

/// A smaller core is searched too quickly to be worth dividing.
const SMALLEST_SHARED_CORE: u32 = 14;
const BUSY_SLOTS: usize = 4096;
const SHORTEST_ROUND: u64 = 1024;

/// Eighths of the memory: for proofs and for guesses, and for heats.
const TABLE_SHARES: [u64; 2] = [4, 1];
const HEATS_SHARE: u64 = 3;

/// What has gone into the tables.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// Positions, for each [`Aim`].
    pub stored: [u64; 2],
    pub weighed: u64,
}

pub(super) struct Crew {
    pub layout: Layout,
    pub coins: Coins,
    /// One for each [`Aim`].
    tables: [Table; 2],
    pub heats: Heats,
    /// No larger group is weighed.
    pub largest_group: u32,
    /// Whether this round can keep every heat that it finds. If not, it weighs no new group.
    pub room_for_heats: bool,
    /// The most that having the move is likely to cost, in any position.
    pub likely_risk: i32,
    /// The final margin is proved to lie between these two, in either order.
    pub margin: (i64, i64),
    /// The count of nodes at which to stop for now.
    pub pause_at: u64,
    round_ends_at: u64,
    solver: Solver,
    threads: usize,
    deadline: Option<Instant>,
    /// The positions being searched now. A stale entry changes the order of work and no result.
    busy: Vec<AtomicU64>,
    answered: AtomicBool,
    nodes: AtomicU64,
    tally: Mutex<Tally>,
}

impl Crew {
    pub fn new(solver: &Solver, layout: Layout, open: Set) -> Result<Self> {
        let deadline = solver.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let coins = Coins::new(&layout, open);
        let core = coins.split(open).core.count_ones();
        Ok(Self {
            likely_risk: layout.largest_pick() / 4,
            layout,
            coins,
            tables: [Table::new(), Table::new()],
            heats: Heats::new(),
            largest_group: 0,
            room_for_heats: true,
            margin: (i64::MIN, i64::MAX),
            pause_at: u64::MAX,
            round_ends_at: 0,
            solver: solver.clone(),
            threads: if core > SMALLEST_SHARED_CORE { solver.thread_count()? } else { 1 },
            deadline,
            busy: (0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect(),
            answered: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
            tally: Mutex::default(),
        })
    }

    /// [`Search::lead`], on every thread. All of them have ended when this returns.
    pub fn lead(&mut self, aim: Aim, open: Set, target: i32) -> Result<i32> {
        let picks: Vec<Pick> = self.layout.picks(open).map(|(_, pick)| pick).collect();
        let position = self.coins.split(open);
        self.largest_group = self.largest_group.max(self.worth_weighing(position));
        loop {
            self.show_progress();
            interrupt::check()?;
            if self.nodes() >= self.pause_at || self.has_met_a_limit() {
                return Err(Error::Stopped(self.bounds()));
            }
            if self.nodes() >= self.round_ends_at {
                self.plan_a_round();
            }
            if let Some(lead) = self.run(aim, position, &picks, target) {
                return Ok(lead);
            }
        }
    }

    /// The size of the largest groups that it pays to weigh. Both limits are from measurement:
    /// larger groups cost more than they save, and their count doubles with every two numbers.
    fn worth_weighing(&self, position: Parts) -> u32 {
        let room = (self.share_of_memory(HEATS_SHARE) / 48).max(1);
        (position.core.count_ones() * 9 / 20).min((2 * room.ilog2()).saturating_sub(12))
    }

    fn share_of_memory(&self, eighths: u64) -> u64 {
        self.solver.table_memory() / 8 * eighths
    }

    fn plan_a_round(&mut self) {
        let round = (self.nodes() / 8).max(SHORTEST_ROUND);
        self.round_ends_at = self.nodes() + round;
        let Tally { stored, weighed } = *self.tally.lock().unwrap_or_else(PoisonError::into_inner);
        for (aim, share) in TABLE_SHARES.into_iter().enumerate() {
            let bytes = self.share_of_memory(share);
            self.tables[aim].reserve(stored[aim] + round, bytes, &self.coins);
        }
        let bytes = self.share_of_memory(HEATS_SHARE);
        self.room_for_heats = self.heats.reserve(weighed + round, bytes);
    }

    pub fn table(&self, aim: Aim) -> &Table {
        &self.tables[aim as usize]
    }

    fn run(&self, aim: Aim, position: Parts, picks: &[Pick], target: i32) -> Option<i32> {
        let search = |leader: bool| {
            let answer = Search::new(self, leader).lead(aim, position, picks, target);
            self.answered.store(true, Relaxed);
            answer.ok()
        };
        self.answered.store(false, Relaxed);
        if !self.worth_sharing(position) || self.nodes() < SHORTEST_ROUND {
            return search(true);
        }
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its work.
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, || search(false)).ok();
            let helpers: Vec<_> = (1..self.threads).filter_map(start).collect();
            let own = search(true);
            helpers.into_iter().fold(own, |answer, helper| {
                answer.or(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }

    /// Counts a thread's latest nodes, and tells it whether to go on.
    pub fn report(&self, nodes: u64, leader: bool) -> Result<(), CalledOff> {
        self.nodes.fetch_add(nodes, Relaxed);
        if leader {
            self.show_progress();
        }
        let stop = self.answered.load(Relaxed)
            || self.nodes() >= self.pause_at.min(self.round_ends_at)
            || self.has_met_a_limit()
            || interrupt::check().is_err();
        if stop { Err(CalledOff) } else { Ok(()) }
    }

    fn show_progress(&self) {
        if let Some(progress) = &self.solver.progress {
            progress(self.bounds());
        }
    }

    pub fn has_met_a_limit(&self) -> bool {
        self.solver.node_limit.is_some_and(|limit| self.nodes() >= limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.solver.cancel.as_ref().is_some_and(|cancel| cancel.load(Relaxed))
    }

    pub fn count(&self, nodes: u64, tally: Tally) {
        self.nodes.fetch_add(nodes, Relaxed);
        let mut total = self.tally.lock().unwrap_or_else(PoisonError::into_inner);
        total.stored = [0, 1].map(|aim| total.stored[aim] + tally.stored[aim]);
        total.weighed += tally.weighed;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn bounds(&self) -> Bounds {
        let (one, other) = self.margin;
        Bounds { at_least: one.min(other), at_most: one.max(other), nodes: self.nodes() }
    }

    pub fn worth_sharing(&self, position: Parts) -> bool {
        self.threads > 1 && position.core.count_ones() >= SMALLEST_SHARED_CORE
    }

    pub fn is_busy(&self, position: Parts) -> bool {
        self.slot(position).load(Relaxed) == position.open()
    }

    /// Marks a position as being searched, until the claim is dropped.
    pub fn claim(&self, position: Parts) -> Claim<'_> {
        let slot = self.slot(position);
        slot.store(position.open(), Relaxed);
        Claim(slot)
    }

    fn slot(&self, position: Parts) -> &AtomicU64 {
        &self.busy[place(position.open(), BUSY_SLOTS)]
    }
}

pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
