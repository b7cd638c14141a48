//! A set of numbers in play, one bit each. Its width is the type that the whole search is
//! generic in: `u64` holds a board of 128, and `u128` a board of 256.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_traits::{PrimInt, ToBytes};

pub(super) trait Set: PrimInt + ToBytes + Send + Sync + 'static {
    /// How many numbers it can hold.
    const CAPACITY: usize = 8 * size_of::<Self>();

    /// A place where threads share a set. One of two words can be read half written.
    type Atomic: Default + Send + Sync;

    fn load(place: &Self::Atomic) -> Self;
    fn store(self, place: &Self::Atomic);

    /// The set folded into one word, for hashing. A set that fits one word is that word, so
    /// both widths search a position in the very same way.
    fn folded(self) -> u64;

    fn only(bit: usize) -> Self {
        Self::one() << bit
    }

    fn len(self) -> u32 {
        self.count_ones()
    }

    fn is_empty(self) -> bool {
        self.is_zero()
    }

    fn highest_bit(self) -> Option<usize> {
        (!self.is_empty()).then(|| Self::CAPACITY - 1 - self.leading_zeros() as usize)
    }

    /// From the lowest.
    fn bits(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.trailing_zeros() as usize)?;
            self = self & (self - Self::one());
            Some(lowest)
        })
    }
}

impl Set for u64 {
    type Atomic = AtomicU64;

    fn load(place: &AtomicU64) -> Self {
        place.load(Relaxed)
    }

    fn store(self, place: &AtomicU64) {
        place.store(self, Relaxed);
    }

    fn folded(self) -> u64 {
        self
    }
}

impl Set for u128 {
    type Atomic = [AtomicU64; 2];

    fn load([low, high]: &Self::Atomic) -> Self {
        Self::from(high.load(Relaxed)) << 64 | Self::from(low.load(Relaxed))
    }

    fn store(self, [low, high]: &Self::Atomic) {
        low.store(self as u64, Relaxed);
        high.store((self >> 64) as u64, Relaxed);
    }

    fn folded(self) -> u64 {
        self as u64 ^ ((self >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

/// Spreads folded sets evenly over `0..places`.
pub(super) fn place(folded: u64, places: usize) -> usize {
    let hash = (folded ^ folded >> 29).wrapping_mul(0xDA94_2042_E4DD_58B5) >> 32;
    ((hash * places as u64) >> 32) as usize
}
