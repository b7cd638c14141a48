//! What is known of a lead.

/// The mover's lead v obeys `lower ≤ v ≤ upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub lower: i32,
    pub upper: i32,
}

impl Range {
    /// Wider than any lead on a board of 1000.
    pub const UNKNOWN: Self = Self { lower: -(1 << 22), upper: 1 << 22 };

    pub fn meet(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bound that says whether the lead is at least `target`, if one does.
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }
}
