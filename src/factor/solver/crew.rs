//! The threads of one solve, and its rounds.
//!
//! Every thread searches the same question. They drift apart by putting off positions that
//! another is busy with, and learn each other's results from the tables.
//!
//! The work goes in rounds, and the tables grow between them. A round starts the question afresh,
//! and the tables lead it straight back to where the last one stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::budget::Budget;
use super::search::Question;
use super::set::Set;
use super::shared::{Aim, Shared};
use super::table::Table;
use super::worker::{Round, Worker};
use crate::Result;
use crate::factor::Position;

const SHORTEST_ROUND: u64 = 1024;

/// The most that each table may take, in eighths of the memory. While memory lasts they grow in
/// this order: a forgotten heat costs the most to find again.
const LARGEST_SHARES: [(Aim, u64); 3] = [(Aim::Weigh, 5), (Aim::Prove, 3), (Aim::Guess, 1)];

/// A crew of either width.
pub(super) trait Search: Send + Sync {
    /// A lower bound on the mover's lead if that is at least `target`, and otherwise an upper
    /// bound. Every thread has ended when this returns.
    fn lead(&mut self, budget: &Budget, aim: Aim, position: &Position, target: i32) -> Result<i32>;

    /// How many numbers are in the position's core.
    fn core_size(&self, position: &Position) -> u32;
}

pub(super) struct Crew<S: Set> {
    shared: Shared<S>,
    stored: [AtomicU64; 3],
    round_ends_at: u64,
}

impl<S: Set> Crew<S> {
    /// A crew for `first` and the positions that follow from it.
    pub fn new(budget: &Budget, first: &Position) -> Result<Self> {
        let mut shared = Shared::<S>::new(first);
        // Asking the system for its cores takes longer than a small solve.
        if Shared::is_large(shared.parts_of(first)) {
            shared.threads = budget.threads()?;
        }
        Ok(Self { shared, stored: Default::default(), round_ends_at: 0 })
    }

    /// Gives each table room for what the next round is likely to add.
    fn plan_a_round(&mut self, budget: &Budget) {
        let length = (budget.nodes() / 8).max(SHORTEST_ROUND);
        self.round_ends_at = budget.nodes() + length;
        let Shared { tables, coins, .. } = &mut self.shared;
        for (aim, eighths) in LARGEST_SHARES {
            let in_use: u64 = tables.iter().map(Table::bytes).sum();
            let spare = budget.table_bytes().saturating_sub(in_use);
            let share = budget.table_bytes() / 8 * eighths;
            let stored = self.stored[aim as usize].load(Relaxed);
            // A table that has hardly been used is given little, but enough to begin.
            let to_come = length.min(stored.max(length / 8)).max(SHORTEST_ROUND);
            tables[aim as usize].reserve(stored + to_come, spare.min(share), coins);
        }
    }

    /// `None` if the round ended before any thread had the answer.
    fn run_a_round(&self, budget: &Budget, question: Question<S>) -> Option<i32> {
        let (shared, stored) = (&self.shared, &self.stored);
        let round =
            Round { budget, ends_at: self.round_ends_at, is_over: AtomicBool::new(false), stored };
        let search = |thread: usize| {
            Worker::new(shared, &round, thread).lead(question, shared.layout.first_picks()).ok()
        };
        // A page has no threads, and should not carry the code that starts them.
        if cfg!(target_family = "wasm")
            || !shared.worth_sharing(question.position)
            || budget.nodes() < SHORTEST_ROUND
        {
            return search(0);
        }
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its work.
            let start = |thread| {
                std::thread::Builder::new().spawn_scoped(scope, move || search(thread)).ok()
            };
            let others: Vec<_> = (1..shared.threads).filter_map(start).collect();
            let mut answer = search(0);
            for other in others {
                let theirs = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                answer = answer.or(theirs);
            }
            answer
        })
    }
}

impl<S: Set> Search for Crew<S> {
    fn lead(&mut self, budget: &Budget, aim: Aim, position: &Position, target: i32) -> Result<i32> {
        let position = self.shared.parts_of(position);
        loop {
            budget.show_progress();
            budget.check()?;
            if budget.nodes() >= self.round_ends_at {
                self.plan_a_round(budget);
            }
            if let Some(lead) = self.run_a_round(budget, Question { aim, position, target }) {
                return Ok(lead);
            }
        }
    }

    fn core_size(&self, position: &Position) -> u32 {
        self.shared.parts_of(position).core.len()
    }
}
