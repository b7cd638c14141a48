//! Computer players. Each returns `None` once the game is over.

use super::{Move, Position};

/// Any legal move, each as likely as the next. The same seed and position give the same move.
pub fn random_move(position: Position, seed: u64) -> Option<Move> {
    let mix = |seed: u64, pile: u64| fastrand::Rng::with_seed(seed).u64(..) ^ pile;
    let seed = [position.kittens(), position.puppies()].into_iter().fold(seed, mix);
    let draw = || position.nth_move(fastrand::Rng::with_seed(seed).u64(..position.move_count()));
    (!position.is_over()).then(draw)
}

/// The winning move that takes the most animals. From an oasis there is none, so it takes one
/// animal from the larger pile, which leaves the opponent the most room to go wrong.
///
/// ```
/// use mathgames::wythoff::{self, Move, Position};
///
/// assert_eq!(wythoff::perfect_move(Position::new(4, 4)?), Some(Move::new(4, 4)));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn perfect_move(position: Position) -> Option<Move> {
    let winning = position.winning_moves().into_iter();
    let stall =
        if position.kittens() > position.puppies() { Move::new(1, 0) } else { Move::new(0, 1) };
    let best = winning.max_by_key(|take| take.kittens() + take.puppies());
    (!position.is_over()).then(|| best.unwrap_or(stall))
}
