//! Taxman, the solitaire form of the game. `docs/rules.md` explains the search.

mod matching;

use std::collections::{BinaryHeap, VecDeque};
use std::fmt;

use serde::Serialize;

use super::Move;
use crate::Result;
use crate::divisors::proper_factors;
use crate::limits::{self, interrupt};
use crate::text::words;
use matching::{Pair, heaviest};

/// A best game of Taxman.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Taxman {
    /// The largest number on the board.
    pub board: u64,
    /// The most that the player can score.
    pub score: u64,
    /// What the taxman then gets: the factors, and all that is left.
    pub taxman: u64,
    /// One way to score it.
    pub picks: Vec<Move>,
}

impl fmt::Display for Taxman {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, taxman] = [self.score, self.taxman].map(words::number);
        write!(f, "On the board of {}, the best score is {score}, ", self.board)?;
        write!(f, "and the taxman gets {taxman}. ")?;
        match self.picks.as_slice() {
            [] => write!(f, "No number can be picked."),
            picks => write!(f, "Pick {}.", words::listing(picks, "and then")),
        }
    }
}

/// Plays Taxman perfectly, on a board up to 200. One player makes every pick, and the taxman gets
/// its open factors, of which there must be one. At the end he gets all that is left.
///
/// ```
/// let best = mathgames::factor::taxman(20)?;
/// assert_eq!((best.score, best.taxman, best.picks[0]), (124, 86, 19));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn taxman(board: u64) -> Result<Taxman> {
    let board = limits::TAXMAN_BOARD.check(board)?;
    let picks = best_picks(board as u16)?;
    let score = picks.iter().sum();
    Ok(Taxman { board, score, taxman: board * (board + 1) / 2 - score, picks })
}

/// The games that pair their picks and taxes in a certain way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    /// None of them scores more.
    bound: u64,
    /// They use all of these pairs.
    kept: Vec<Pair>,
    /// They use none of these.
    barred: Vec<Pair>,
    /// The pairs that reach the bound, if only they can be played in some order.
    matching: Vec<Pair>,
}

/// Every game gives each pick a tax of its own, so none scores more than the heaviest matching.
/// If that holds a circle of pairs that wait for each other, a game must do without one of them.
/// The branch with the highest bound goes first, so the first that can be played is the best.
fn best_picks(board: u16) -> Result<Vec<Move>> {
    let (mut pairs, mut primes_in) = (Vec::new(), vec![0; usize::from(board) + 1]);
    for pick in 2..=board {
        let factors = proper_factors(pick.into());
        let most = factors.iter().map(|&factor| primes_in[factor as usize]).max().unwrap_or(0);
        primes_in[usize::from(pick)] = most + 1;
        // If any factor is open then so are its multiples, so the largest kind will do as taxes.
        let taxes = factors.into_iter().filter(|&factor| primes_in[factor as usize] == most);
        pairs.extend(taxes.map(|tax| Pair { pick, tax: tax as u16 }));
    }
    let is_even: Vec<bool> = primes_in.iter().map(|count| count % 2 == 0).collect();
    let branch = |kept: Vec<Pair>, barred: Vec<Pair>| {
        let is_free = |pair: &Pair| {
            !barred.contains(pair) && kept.iter().all(|kept| kept == pair || !kept.meets(*pair))
        };
        let free: Vec<Pair> = pairs.iter().copied().filter(is_free).collect();
        let matching = heaviest(&free, &is_even);
        let bound = matching.iter().map(|pair| u64::from(pair.pick)).sum();
        Branch { bound, kept, barred, matching }
    };

    let mut branches = BinaryHeap::from([branch(Vec::new(), Vec::new())]);
    while let Some(Branch { mut kept, barred, matching, .. }) = branches.pop() {
        interrupt::check()?;
        let (picks, stuck) = play_in_order(matching);
        if stuck.is_empty() {
            return Ok(picks);
        }
        for pair in shortest_circle(&stuck) {
            if !kept.contains(&pair) {
                branches.push(branch(kept.clone(), [&barred[..], &[pair]].concat()));
                kept.push(pair);
            }
        }
    }
    unreachable!("the best game is always in some branch")
}

/// Whether picking `pair` now would hand over the tax that `other` needs.
fn waits_for(pair: Pair, other: Pair) -> bool {
    pair != other && pair.pick.is_multiple_of(other.tax)
}

/// The picks that can be made, the largest first where there is a choice, and the pairs left over.
fn play_in_order(mut pairs: Vec<Pair>) -> (Vec<Move>, Vec<Pair>) {
    let mut picks = Vec::new();
    while let Some(next) =
        pairs.iter().rposition(|&pair| !pairs.iter().any(|&other| waits_for(pair, other)))
    {
        picks.push(pairs.remove(next).pick.into());
    }
    (picks, pairs)
}

/// The fewest pairs of which each waits for the next, and the last for the first.
fn shortest_circle(pairs: &[Pair]) -> Vec<Pair> {
    let circle_through = |&first: &Pair| {
        let mut unseen = pairs.to_vec();
        let mut paths = VecDeque::from([(first, vec![first])]);
        while let Some((last, path)) = paths.pop_front() {
            if waits_for(last, first) {
                return Some(path);
            }
            let onward = unseen.extract_if(.., |&mut next| waits_for(last, next));
            paths.extend(onward.map(|next| (next, [&path[..], &[next]].concat())));
        }
        None
    };
    pairs.iter().filter_map(circle_through).min_by_key(Vec::len).unwrap_or_default()
}
