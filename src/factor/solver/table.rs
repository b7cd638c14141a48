//! A table from positions to ranges, shared by all threads. When it is full, it forgets.
//!
//! An entry holds its whole position, so nothing rests on the hash, which only chooses a bucket.
//! Positions with the same core share a bucket, and one's bounds then serve for all the others.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, fence};

use super::coins::{Coins, Parts};
use super::memory;
use super::range::Range;
use super::set::{Set, place};

/// A range in two fields of 13 bits, and below them the logarithm of the nodes that it cost.
#[derive(Clone, Copy)]
struct Entry(u32);

impl Entry {
    /// In a field, this stands for a bound that is unknown.
    const NO_BOUND: i32 = -(1 << 12);

    /// `None` if a bound is too large for its field. Such a range is just not kept.
    fn new(range: Range, work: u32) -> Option<Self> {
        let field = |bound: i32, unknown: i32| {
            let fitting = (bound.abs() < -Self::NO_BOUND).then_some(bound);
            let field = if bound == unknown { Self::NO_BOUND } else { fitting? };
            Some(field as u32 & 0x1FFF)
        };
        let lower = field(range.lower, Range::UNKNOWN.lower)?;
        let upper = field(range.upper, Range::UNKNOWN.upper)?;
        Some(Self(lower << 19 | upper << 6 | work.min(63)))
    }

    fn range(self) -> Range {
        let bound =
            |field: i32, unknown: i32| if field == Self::NO_BOUND { unknown } else { field };
        Range {
            lower: bound(self.0 as i32 >> 19, Range::UNKNOWN.lower),
            upper: bound((self.0 << 13) as i32 >> 19, Range::UNKNOWN.upper),
        }
    }

    fn work(self) -> u32 {
        self.0 & 63
    }
}

/// As many as fit one cache line with sets of one word, and two lines with sets of two.
const ENTRIES: usize = 5;

/// Nobody waits for a bucket. Its version is odd while a thread writes, and another writer then
/// gives up. A reader that sees an odd version, or sees it change, ignores what it has read.
#[repr(C, align(64))]
struct Bucket<S: Set> {
    version: AtomicU32,
    entries: [AtomicU32; ENTRIES],
    /// The empty set, which is the finished game, marks a free entry.
    positions: [S::Atomic; ENTRIES],
}

impl<S: Set> Default for Bucket<S> {
    fn default() -> Self {
        Self {
            version: AtomicU32::new(0),
            entries: Default::default(),
            positions: Default::default(),
        }
    }
}

impl<S: Set> Bucket<S> {
    /// What `look` finds, unless a thread wrote meanwhile.
    #[inline]
    fn read<T>(&self, look: impl FnOnce() -> Option<T>) -> Option<T> {
        let version = self.version.load(Acquire);
        let found = look()?;
        fence(Acquire);
        (version.is_multiple_of(2) && self.version.load(Relaxed) == version).then_some(found)
    }

    /// A full bucket loses the entry that cost the least work.
    fn write(&self, open: S, new: Entry) {
        let version = self.version.fetch_or(1, Acquire);
        if !version.is_multiple_of(2) {
            return;
        }
        fence(Release);
        let (index, entry) = match self.index_of(open) {
            Some(index) => {
                let old = self.entry(index);
                let both = Entry::new(old.range().meet(new.range()), old.work().max(new.work()));
                (index, both.unwrap_or(new))
            }
            None => ((0..ENTRIES).min_by_key(|&index| self.entry(index).work()).unwrap_or(0), new),
        };
        open.store(&self.positions[index]);
        self.entries[index].store(entry.0, Relaxed);
        self.version.store(version.wrapping_add(2), Release);
    }

    /// Compares with every entry, since a branch for each would often be mispredicted.
    fn index_of(&self, open: S) -> Option<usize> {
        let mark = |index: usize| u32::from(self.position(index) == open) << index;
        let marks: u32 = (0..ENTRIES).map(mark).sum();
        (marks != 0).then(|| marks.trailing_zeros() as usize)
    }

    fn position(&self, index: usize) -> S {
        S::load(&self.positions[index])
    }

    fn entry(&self, index: usize) -> Entry {
        Entry(self.entries[index].load(Relaxed))
    }
}

/// No position that is asked about may have an empty core.
pub(super) struct Table<S: Set> {
    buckets: Vec<Bucket<S>>,
}

impl<S: Set> Table<S> {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default()] }
    }

    /// What was stored for this very position.
    #[inline]
    pub fn get(&self, position: Parts<S>) -> Option<Range> {
        let bucket = self.bucket(position);
        bucket.read(|| Some(bucket.entry(bucket.index_of(position.open())?).range()))
    }

    /// The tightest bounds that follow from this position's entry and from its relatives'.
    pub fn bounds(&self, position: Parts<S>, coins: &Coins<S>) -> Range {
        let bucket = self.bucket(position);
        let known = bucket.read(|| {
            let mut known = Range::UNKNOWN;
            for index in 0..ENTRIES {
                if let Some(distance) = coins.distance(position, bucket.position(index)) {
                    let Range { lower, upper } = bucket.entry(index).range();
                    known = known.meet(Range { lower: lower - distance, upper: upper + distance });
                }
            }
            Some(known)
        });
        known.unwrap_or(Range::UNKNOWN)
    }

    /// Keeps a range that took this many nodes to find.
    pub fn store(&self, position: Parts<S>, range: Range, nodes: u64) {
        if let Some(entry) = Entry::new(range, u64::BITS - nodes.leading_zeros()) {
            self.bucket(position).write(position.open(), entry);
        }
    }

    pub fn prefetch(&self, position: Parts<S>) {
        memory::prefetch(self.bucket(position));
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.buckets[..]) as u64
    }

    /// Makes room for this many positions in all, as far as `spare_bytes` and the system allow.
    /// The old buckets are given back only once the new ones are filled.
    pub fn reserve(&mut self, positions: u64, spare_bytes: u64, coins: &Coins<S>) {
        let (present, wanted) = (self.buckets.len() as u64, positions / 3);
        let affordable = (spare_bytes / size_of::<Bucket<S>>() as u64).min(u32::MAX.into());
        let count = wanted.max(2 * present).min(affordable);
        if wanted <= present || count <= present + present / 4 {
            return;
        }
        let Some(buckets) = memory::allocate(count as usize) else { return };
        for old in std::mem::replace(&mut self.buckets, buckets) {
            for index in (0..ENTRIES).filter(|&index| !old.position(index).is_empty()) {
                let open = old.position(index);
                self.bucket(coins.split(open)).write(open, old.entry(index));
            }
        }
    }

    fn bucket(&self, position: Parts<S>) -> &Bucket<S> {
        let odd_coins = u64::from(position.coins.len() % 2);
        let key = position.core.folded() ^ odd_coins.wrapping_mul(0x5851_F42D_4C95_7F2D);
        &self.buckets[place(key, self.buckets.len())]
    }
}
