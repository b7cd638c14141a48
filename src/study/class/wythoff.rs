//! A start of Puppies and Kittens for each pupil.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::dealing::{Class, Set};
use crate::exhibit::Table;
use crate::study::plans::{GRID_PILES, Piles, Plan};
use crate::study::wythoff::{Start, start};
use crate::text::words;
use crate::wythoff::Move;
use crate::{Result, limits};

/// How far a pupil's pile may be from the middle of the choices.
const REACH: u64 = 5;
/// A game from smaller piles is over before it can teach anything.
const SMALLEST_PILE: u64 = 5;
/// Enough starts for a class.
const PLENTY: usize = 30;
/// The rows in the record of a game, which leave room for the rules on its page.
const RECORD: u64 = 18;

pub fn set(class: &Class, usual: Piles) -> Result<Set> {
    let (kittens, puppies) = (near(usual.kittens), near(usual.puppies));
    let grid = Piles::new(*kittens.end(), *puppies.end()).grid;
    let is_usual = |piles: (u64, u64)| {
        piles == (usual.kittens, usual.puppies) || piles == (usual.puppies, usual.kittens)
    };
    // From equal piles the first move takes everything.
    let pairs = kittens.flat_map(|kittens| puppies.clone().map(move |puppies| (kittens, puppies)));
    let mut by_winning_moves = BTreeMap::<usize, Vec<Start>>::new();
    for (kittens, puppies) in pairs.filter(|&piles| piles.0 != piles.1 && !is_usual(piles)) {
        let start = start(kittens, puppies)?;
        if !start.position.is_oasis() {
            by_winning_moves.entry(start.winning_moves.len()).or_default().push(start);
        }
    }
    // Everyone has as many winning moves to find: the most for which there are plenty of starts.
    let deck = by_winning_moves.into_values().max_by_key(|starts| starts.len().min(PLENTY));
    let starts = class.deal(deck.unwrap_or_default(), |one, other| {
        let (here, there) = (one.position, other.position);
        let is_mirrored = (here.kittens(), here.puppies()) == (there.puppies(), there.kittens());
        let shared = one.winning_moves.iter().filter(|take| other.winning_moves.contains(take));
        shared.count() + if is_mirrored { one.winning_moves.len() } else { 0 }
    });

    let with_answers = |table: Table| {
        let takes =
            |start: &Start| words::listing(start.winning_moves.iter().map(Move::to_string), "or");
        let leaves = |start: &Start| {
            let piles = start.leaves().iter().map(|left| (left.kittens(), left.puppies()));
            words::listing(piles.map(|piles| format!("{piles:?}")), "or")
        };
        table
            .column("kittens", "Kittens", starts.iter().map(|start| start.position.kittens()))
            .column("puppies", "Puppies", starts.iter().map(|start| start.position.puppies()))
            .column("winning_moves", "Take", starts.iter().map(takes))
            .column("oases", "To leave", starts.iter().map(leaves))
    };
    let plan = |Start { position, .. }: &Start| {
        let (kittens, puppies) = (position.kittens(), position.puppies());
        Plan::Wythoff(Piles { kittens, puppies, grid, moves: RECORD })
    };
    let caption = "Each pupil’s start and every winning move, which leaves (kittens, puppies).";
    Ok(Set {
        plans: starts.iter().map(plan).collect(),
        key: with_answers(class.key("wythoff", caption)),
        data: with_answers(class.data("wythoff")),
    })
}

/// The piles around this one. If it is on the grid, so are they all.
fn near(pile: u64) -> RangeInclusive<u64> {
    let largest = if pile <= *GRID_PILES.end() { *GRID_PILES.end() } else { limits::PILE.max() };
    let middle = pile.clamp(SMALLEST_PILE + REACH, largest - REACH);
    middle - REACH..=middle + REACH
}
