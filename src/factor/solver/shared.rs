//! What the threads of one solve share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::coins::{Coins, Parts};
use super::layout::Layout;
use super::set::{Set, place};
use super::table::Table;
use crate::factor::Position;

/// A smaller core is searched too quickly to be worth dividing.
const SMALLEST_SHARED_CORE: u32 = 14;
const BUSY_SLOTS: usize = 4096;

/// What a node is for. Each aim has its own table, so a guess never enters a proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Prove,
    /// The same search, taking every position's risk to be [`Shared::likely_risk`].
    /// That is far quicker, and seldom if ever wrong.
    Guess,
    /// Finding the heat of a group.
    Weigh,
}

pub(super) struct Shared<S: Set> {
    pub layout: Layout<S>,
    pub coins: Coins<S>,
    /// One for each [`Aim`].
    pub tables: [Table<S>; 3],
    /// The most that having the move is likely to cost, in any position.
    pub likely_risk: i32,
    pub threads: usize,
    /// The positions being searched now, folded. A wrong entry changes the order of work and no
    /// result.
    busy: Vec<AtomicU64>,
}

impl<S: Set> Shared<S> {
    pub fn new(first: &Position) -> Self {
        let layout = Layout::new(first);
        Self {
            coins: Coins::new(&layout),
            likely_risk: layout.largest_pick() / 4,
            layout,
            tables: [Table::new(), Table::new(), Table::new()],
            threads: 1,
            busy: (0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    pub fn parts_of(&self, position: &Position) -> Parts<S> {
        self.coins.split(self.layout.open(position))
    }

    pub fn table(&self, aim: Aim) -> &Table<S> {
        &self.tables[aim as usize]
    }

    pub fn is_large(position: Parts<S>) -> bool {
        position.core.len() >= SMALLEST_SHARED_CORE
    }

    pub fn worth_sharing(&self, position: Parts<S>) -> bool {
        self.threads > 1 && Self::is_large(position)
    }

    pub fn is_busy(&self, position: Parts<S>) -> bool {
        self.slot(position).load(Relaxed) == position.open().folded()
    }

    /// Marks a position as being searched, until the claim is dropped.
    pub fn claim(&self, position: Parts<S>) -> Claim<'_> {
        let slot = self.slot(position);
        slot.store(position.open().folded(), Relaxed);
        Claim(slot)
    }

    fn slot(&self, position: Parts<S>) -> &AtomicU64 {
        &self.busy[place(position.open().folded(), BUSY_SLOTS)]
    }
}

pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
