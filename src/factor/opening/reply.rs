//! The best second move, once a prime has taken 1 off the board.

use std::cmp::Ordering;

use super::{Choice, first_gain};
use crate::divisors::{is_prime, largest_prime};

/// With 1 gone a reply is composite. A prime square q² gains q² − q. Any other composite is
/// `small × large`, where `small` is its least prime, and gives away at least those two.
/// So the search runs over `small`, down from √N, while that bound can still reach the record.
pub(super) fn best_reply_to_a_prime(board: u64) -> Option<Choice> {
    let root = largest_prime(board.isqrt())?;
    let mut best = Choice::of(root * root, (root * root - root) as i64);
    for small in (2..=root).rev() {
        let largest = board / small;
        // `small + board / small` only grows from here on, so no smaller `small` does better.
        if ((board - small - largest) as i64) < best.gain {
            break;
        }
        let ceiling = |large: u64| (small * large - small - large) as i64;
        if ceiling(largest) < best.gain || !is_prime(small) {
            continue;
        }
        for large in (small + 1..=largest).rev() {
            if ceiling(large) < best.gain {
                break;
            }
            // Past the cube root, a composite `large` holds a smaller prime and is met there.
            if is_prime(large) || large / small >= small {
                best.offer(small * large, first_gain(small * large) + 1, Ordering::Greater);
            }
        }
    }
    Some(best)
}
