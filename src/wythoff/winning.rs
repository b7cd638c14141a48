//! Who wins from a position, and by which moves.

use super::oases::partner_by_digits;
use super::{Map, Move, Position, golden_multiple};

impl Position {
    /// Whether the player who left this position can force a win. Under changed rules each call
    /// is a search: to ask about many positions, make a [`map`](super::map).
    pub fn is_oasis(self) -> bool {
        if !self.rules.is_usual() {
            return Map::below(self).is_oasis(self.kittens, self.puppies);
        }
        self.kittens.min(self.puppies) == golden_multiple(self.kittens.abs_diff(self.puppies))
    }

    /// Every move that leaves an oasis: kittens, then puppies, then both. Under the usual rules
    /// there is at most one of each kind. From an oasis there is none.
    pub fn winning_moves(self) -> Vec<Move> {
        let Self { kittens, puppies, rules } = self;
        if !rules.is_usual() {
            let map = Map::below(self);
            let wins =
                |take: &Move| map.is_oasis(kittens - take.kittens(), puppies - take.puppies());
            return self.legal_moves().filter(wins).collect();
        }
        let both = kittens.min(puppies).saturating_sub(golden_multiple(kittens.abs_diff(puppies)));
        let moves = [
            Move::new(kittens.saturating_sub(partner_by_digits(puppies)), 0),
            Move::new(0, puppies.saturating_sub(partner_by_digits(kittens))),
            Move::new(both, both),
        ];
        moves.into_iter().filter(|&take| take != Move::new(0, 0)).collect()
    }
}
