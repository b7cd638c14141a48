//! Boards for each pupil.

use std::collections::{BTreeMap, BTreeSet};

use super::dealing::{Class, Set};
use crate::exhibit::Table;
use crate::factor::{self, Choice, Opening};
use crate::study::factor::{best_first, best_reply, worst_first};
use crate::study::plans::{Boards, Plan, most_turns};
use crate::text::words;
use crate::{Result, limits};

/// How many boards stand in for a small one.
const CHOICES: u64 = 8;
/// How many stand in for a large one, at most.
const MOST_CHOICES: u64 = 250;
/// How many combinations of boards are drawn to deal from.
const DRAWS: usize = 2000;
/// The smallest board with a best reply and a worst move that loses.
const SMALLEST_TELLING: u64 = 12;

/// The opening on each of a pupil's boards, with the tabulated one first.
type Hand<'a> = Vec<&'a Opening>;

pub fn set(class: &Class, usual: &Boards) -> Result<Set> {
    let small = usual.small();
    let mut pools = vec![openings(small + 1..=small + CHOICES)?];
    for &board in usual.boards.iter().filter(|&&board| board != small) {
        pools.push(near(board)?);
    }
    // The paper answers the chosen boards, so they go, unless too few would be left to fill a hand.
    let is_new = |opening: &Opening| !usual.boards.contains(&opening.board);
    for pool in &mut pools {
        if pool.iter().filter(|opening| is_new(opening)).count() > usual.boards.len() {
            pool.retain(is_new);
        }
    }
    let hands = class.deal(deck(&pools, class.seed), in_common);

    // Every table has as many rows as the usual one, and so starts later on a larger board. It
    // still holds the upper half, where the best and the worst moves are.
    let plan = |hand: &Hand| {
        let own = hand[0].board;
        let picks = own - small + 2..=own;
        Plan::Factor(Boards {
            boards: ascending(hand).iter().map(|opening| opening.board).collect(),
            played: vec![own],
            sorted: vec![picks.clone()],
            picks,
            turns: most_turns(small + CHOICES),
        })
    };
    let plans = hands.iter().map(plan).collect();
    let hands: Vec<Hand> = hands.iter().map(ascending).collect();
    Ok(Set { plans, key: key(class, &hands), data: data(class, &hands) })
}

fn openings(boards: impl IntoIterator<Item = u64>) -> Result<Vec<Opening>> {
    boards.into_iter().map(factor::opening).collect()
}

/// The boards within a fifth of this one. Where enough are left, they have another best move than
/// it has, and a short proof of each answer for which it has one.
fn near(board: u64) -> Result<Vec<Opening>> {
    let reach = (board / 5).max(CHOICES / 2);
    // The board of 4 is the first with any reply.
    let least = if board < SMALLEST_TELLING { 4 } else { SMALLEST_TELLING };
    let first = board.saturating_sub(reach).max(least);
    let last = (board + reach).max(first + CHOICES).min(limits::BOARD.max());
    let boards = (first..=last).step_by((last - first).div_ceil(MOST_CHOICES) as usize);
    let all = openings(boards.filter(|&other| other != board))?;

    let proofs = |board: u64| -> Result<[bool; 3]> {
        Ok([best_first(board)?.proved, best_reply(board)?.proved, worst_first(board)?.proved])
    };
    let best = factor::opening(board)?.best_first;
    let needed = proofs(board)?;
    let mut fair = Vec::new();
    for opening in all.iter().filter(|opening| opening.best_first != best) {
        if proofs(opening.board)?.into_iter().zip(needed).all(|(has, needs)| has || !needs) {
            fair.push(opening.clone());
        }
    }
    Ok(if fair.len() as u64 >= CHOICES { fair } else { all })
}

/// Different hands, each with one board from every pool and no board twice.
fn deck(pools: &[Vec<Opening>], seed: u64) -> Vec<Hand<'_>> {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut hands = BTreeMap::new();
    for _ in 0..DRAWS {
        let hand: Hand =
            pools.iter().map(|pool| &pool[dice.u64(..pool.len() as u64) as usize]).collect();
        let boards: BTreeSet<u64> = hand.iter().map(|opening| opening.board).collect();
        if boards.len() == hand.len() {
            hands.insert(boards, hand);
        }
    }
    hands.into_values().collect()
}

/// A board in common counts for more than all the answers that different boards can share.
fn in_common(one: &Hand, other: &Hand) -> usize {
    let shared = |(one, other): (&&Opening, &&Opening)| {
        100 * usize::from(one.board == other.board)
            + usize::from(one.best_first == other.best_first)
            + usize::from(one.best_reply == other.best_reply)
            + usize::from(one.worst_first == other.worst_first)
    };
    one.iter().zip(other).map(shared).sum()
}

fn ascending<'a>(hand: &Hand<'a>) -> Hand<'a> {
    let mut hand = hand.clone();
    hand.sort_by_key(|opening| opening.board);
    hand
}

fn answers(opening: &Opening) -> [Option<&Choice>; 3] {
    [Some(&opening.best_first), opening.best_reply.as_ref(), Some(&opening.worst_first)]
}

fn picks(choice: Option<&Choice>) -> String {
    choice.map_or("none".into(), |choice| words::listing(&choice.moves, "and"))
}

fn key(class: &Class, hands: &[Hand]) -> Table {
    let caption = "Each pupil’s boards, with the best first move / best reply / worst first move.";
    let mut table = class.key("factor", caption);
    for place in 0..hands.first().map_or(0, Vec::len) {
        let openings = || hands.iter().map(|hand| hand[place]);
        let moves = openings().map(|opening| answers(opening).map(picks).join(" / "));
        table = table
            .column(&format!("board_{place}"), "Board", openings().map(|opening| opening.board))
            .column(&format!("moves_{place}"), "Moves", moves);
    }
    table
}

fn data(class: &Class, hands: &[Hand]) -> Table {
    // With no spaces, a spreadsheet would take 27,104 for one number.
    let boards =
        |hand: &Hand| words::commas(&Vec::from_iter(hand.iter().map(|opening| opening.board)));
    let mut table = class.data("factor").column("boards", "Boards", hands.iter().map(boards));
    for place in 0..hands.first().map_or(0, Vec::len) {
        for (index, answer) in ["best_first", "best_reply", "worst_first"].into_iter().enumerate() {
            let choices = || hands.iter().map(|hand| answers(hand[place])[index]);
            let gains = choices().map(|choice| choice.map(|choice| choice.gain));
            let moves = format!("{answer}_{}", place + 1);
            let gain = format!("{answer}_gain_{}", place + 1);
            table = table.column(&moves, &moves, choices().map(picks)).column(&gain, &gain, gains);
        }
    }
    table
}
