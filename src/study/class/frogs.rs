//! A game of Frogs for each pupil to predict.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::RangeInclusive;

use super::dealing::{Class, Set};
use crate::exhibit::Table;
use crate::frogs::Rules;
use crate::study::frogs::is_quick_to_search;
use crate::study::plans::{Discs, MOST_PLAYED, Plan};
use crate::{Result, limits};

/// How many numbers of discs stand in for the teacher's, in each colour.
const CHOICES: u64 = 10;
/// The discs where each answer needs a search.
const SEARCHED: RangeInclusive<u64> = 3..=10;

pub fn set(class: &Class, usual: Discs, rules: Rules) -> Result<Set> {
    let near = |discs: u64| {
        let first = discs.clamp(MOST_PLAYED, limits::PLAY_DISCS.max() + 1 - CHOICES);
        if rules.keeps_the_formula() { first..=first + CHOICES - 1 } else { SEARCHED }
    };
    // With equal numbers, the formula for any numbers would not be needed.
    let is_fair = |&discs: &Discs| {
        let Discs { green, blue } = discs;
        green != blue
            && discs.unplayed() == (green, blue)
            && unordered(discs) != unordered(usual)
            && (rules.keeps_the_formula() || is_quick_to_search(green, blue))
    };
    let pairs =
        near(usual.green).flat_map(|green| near(usual.blue).map(move |blue| Discs { green, blue }));
    let hops = |discs: &Discs| discs.green * discs.blue;
    let slides = |discs: &Discs| discs.green + discs.blue;
    let dealt = class.deal(pairs.filter(is_fair).collect(), |one, other| {
        let shared = [
            hops(one) == hops(other),
            slides(one) == slides(other),
            hops(one) + slides(one) == hops(other) + slides(other),
        ];
        shared.into_iter().filter(|&is_shared| is_shared).count()
    });

    // A game and its mirror image have the same counts, and need only one search.
    let mut games = BTreeMap::new();
    for &discs in &dealt {
        if let Entry::Vacant(unsolved) = games.entry(unordered(discs)) {
            unsolved.insert(discs.prediction(rules)?);
        }
    }
    let with_answers = |table: Table| {
        let solved = || dealt.iter().map(|&discs| &games[&unordered(discs)]);
        table
            .column("green", "Green", dealt.iter().map(|discs| discs.green))
            .column("blue", "Blue", dealt.iter().map(|discs| discs.blue))
            .column("hops", "Hops", solved().map(|game| game.hops))
            .column("slides", "Slides", solved().map(|game| game.slides))
            .column("moves", "Moves", solved().map(|game| game.moves))
    };
    Ok(Set {
        key: with_answers(class.key("frogs", "The game that each pupil predicts.")),
        data: with_answers(class.data("frogs")),
        plans: dealt.into_iter().map(Plan::Frogs).collect(),
    })
}

fn unordered(Discs { green, blue }: Discs) -> (u64, u64) {
    (green.min(blue), green.max(blue))
}
