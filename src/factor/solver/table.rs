//! The bounds proved so far, shared by all threads.
//!
//! An entry holds its whole position, so nothing rests on the hash, which only chooses a bucket.
//! Positions with the same core share a bucket, and one's bounds then serve for all the others.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::coins::{Coins, Parts};
use super::layout::Set;
use crate::{Error, Result};

/// What is known of the mover's lead: `lower ≤ v ≤ upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub lower: i32,
    pub upper: i32,
}

impl Range {
    pub const UNKNOWN: Self = Self { lower: -(1 << 28), upper: 1 << 28 };

    fn meet(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }
}

/// As many as fit two cache lines, with the lock.
const ENTRIES: usize = 7;

#[derive(Clone, Copy)]
struct Entries {
    /// 0, the finished game, marks a free entry.
    positions: [Set; ENTRIES],
    ranges: [Range; ENTRIES],
    /// The logarithm of the nodes that each cost. The cheapest is replaced first.
    work: [u8; ENTRIES],
}

#[repr(align(128))]
struct Bucket(Mutex<Entries>);

pub(super) struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    /// A table with the `wanted` number of buckets, or as many as fit in `memory` bytes.
    pub fn new(wanted: u64, memory: u64) -> Result<Self> {
        let count = wanted.min(memory / size_of::<Bucket>() as u64).max(1);
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).map_err(|_| {
            Error::Failed("there is not that much memory free; give the solver less".into())
        })?;
        let free = Entries {
            positions: [0; ENTRIES],
            ranges: [Range::UNKNOWN; ENTRIES],
            work: [0; ENTRIES],
        };
        buckets.resize_with(count, || Bucket(Mutex::new(free)));
        Ok(Self { buckets })
    }

    /// The tightest bounds that follow from this position's entry and from its relatives'.
    pub fn bounds(&self, position: Parts, coins: &Coins) -> Range {
        let entries = self.lock(position);
        let mut known = Range::UNKNOWN;
        for (&other, range) in entries.positions.iter().zip(&entries.ranges) {
            if let Some(distance) = coins.distance(position, other) {
                let (lower, upper) = (range.lower - distance, range.upper + distance);
                known = known.meet(Range { lower, upper });
            }
        }
        known
    }

    pub fn store(&self, position: Parts, range: Range, nodes: u64) {
        let work = (u64::BITS - nodes.leading_zeros()) as u8;
        let mut entries = self.lock(position);
        if let Some(own) = entries.positions.iter().position(|&other| other == position.open()) {
            entries.ranges[own] = entries.ranges[own].meet(range);
            entries.work[own] = entries.work[own].max(work);
        } else {
            let cheapest = (0..ENTRIES).min_by_key(|&entry| entries.work[entry]).unwrap_or(0);
            entries.positions[cheapest] = position.open();
            entries.ranges[cheapest] = range;
            entries.work[cheapest] = work;
        }
    }

    /// Starts to fetch the position's bucket, so that the waits for many buckets overlap.
    #[allow(unsafe_code, reason = "stable Rust has no safe prefetch")]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn prefetch(&self, position: Parts) {
        #[cfg(target_arch = "x86_64")]
        for offset in [0, 64] {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let bucket = std::ptr::from_ref(self.bucket(position)).cast::<i8>();
            // SAFETY: a prefetch reads and writes nothing, and every x86-64 processor has it.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(bucket.wrapping_add(offset)) };
        }
    }

    fn lock(&self, position: Parts) -> MutexGuard<'_, Entries> {
        self.bucket(position).0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bucket(&self, position: Parts) -> &Bucket {
        let odd_coins = Set::from(position.coins.count_ones() % 2);
        let hash = scramble(position.core ^ odd_coins.wrapping_mul(0x5851_F42D_4C95_7F2D));
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }
}

/// Spreads a set over the high bits of a word.
pub(super) fn scramble(set: Set) -> u64 {
    let product = u128::from(set) * 0xDA94_2042_E4DD_58B5;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xDA94_2042_E4DD_58B5)
}
