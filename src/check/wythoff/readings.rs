//! Whether amounts with no verb are taken or left, and which number of a pair is which pile.

use super::{clause::Clause, clause::Verb, grammar::clauses, hand::Shorthand};
use crate::check::{notation::Sizes, players::Who, reading::Reading, script::Entry, script::lines};
use crate::check::{sentence::Item, sentence::Part, terms::Term};

/// What amounts with no verb are, where they follow a take and where they do not.
const WAYS: [([Verb; 2], &str); 3] = [
    ([Verb::Takes; 2], "amounts with no verb are what is taken"),
    ([Verb::Leaves; 2], "amounts with no verb are what is left"),
    ([Verb::Leaves, Verb::Takes], "what is taken is followed by what is left"),
];

/// Which pile comes first in a pair of bare numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Kittens,
    Puppies,
    Smaller,
    Larger,
}

impl Order {
    /// Whether the piles change places whenever the other becomes the smaller.
    pub fn is_by_size(self) -> bool {
        matches!(self, Self::Smaller | Self::Larger)
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::Kittens => "pairs come with kittens first",
            Self::Puppies => "pairs come with puppies first",
            Self::Smaller => "pairs come with the smaller pile first, whichever animal that is",
            Self::Larger => "pairs come with the larger pile first, whichever animal that is",
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub way: [Verb; 2],
    pub order: Order,
    /// How many of the clauses to come only show the start.
    pub opening: usize,
}

pub fn said(parts: &[Part]) -> impl Iterator<Item = (Clause, Option<Who>)> {
    let clauses = parts.iter().map(|part| (clauses(&part.terms).unwrap_or_default(), part.who));
    clauses.flat_map(|(clauses, who)| clauses.into_iter().map(move |clause| (clause, who)))
}

/// The piles that a text may open with, who is named beside them, and how many clauses show them.
fn opening(entries: &[Entry]) -> Option<(Clause, Option<Who>, usize)> {
    let mut all = lines(entries).flat_map(said);
    let (first, who) = all.next()?;
    let halves = |half: Clause| first.with(half).filter(|_| first.is_a_field && half.is_a_field);
    let (clause, length) = match all.next() {
        Some((left, _)) if first.numbers() == [Some(0); 2] => (left, 2),
        Some((half, None)) if let Some(both) = halves(half) => (both, 2),
        _ => (first, 1),
    };
    (clause.verb != Verb::Takes).then_some((clause, who, length))
}

/// The sizes, if the first clauses can only be the start.
pub fn start(hand: &Shorthand, entries: &[Entry], given: Option<Sizes>) -> Option<Sizes> {
    let (clause, who, _) = opening(entries)?;
    let [one, other] = clause.both_numbers()?;
    let is_step_0 = matches!(entries[0].1, Item::Step(label) if label.number == 0);
    let is_turned = clause.is_bare && hand.puppies_first.unwrap_or(given == Some([other, one]));
    let exceeds = |[kittens, puppies]: Sizes| match clause.verb {
        Verb::Leaves if !clause.is_bare => one > kittens || other > puppies,
        _ => one.max(other) > kittens.max(puppies),
    };
    let is_new = given.is_none_or(exceeds) || is_step_0 && one != other && one.min(other) > 0;
    let sizes = if is_turned { [other, one] } else { [one, other] };
    (clause.verb == Verb::Stands || who.is_none() && is_new).then_some(sizes)
}

pub fn of(hand: &Shorthand, entries: &[Entry], [k, p]: Sizes) -> Vec<Reading<Style>> {
    let all = Vec::from_iter(lines(entries).flat_map(said).map(|s| s.0));
    let (first, _, length) = opening(entries).unwrap_or_default();
    let is_turned = first.is_bare && first.both_numbers() == Some([p, k]);
    let is_a_start = is_turned || first.both_numbers() == Some([k, p]);
    let may_be_a_move = all.len() == length && first.is_open() && (k == p || k.min(p) == 0);
    let opening = length * usize::from(is_a_start && !may_be_a_move);
    let shown = (opening > 0 && first.is_bare && k != p).then_some(is_turned);
    let has_pairs = all.iter().any(|c| c.is_bare) && (k != p || all.iter().any(|c| !c.is_bare));
    let order = shown.or(hand.puppies_first).or((!has_pairs).then_some(false));
    let open = all[opening..].iter().filter(|clause| clause.is_open()).count();
    let is_alike = first.verb == Verb::None || all.get(opening).is_some_and(|next| next.is_a_field);
    let are_left = first.verb == Verb::Leaves || first.is_bare || opening > 0 && is_alike;
    // One such amount, after takes that have no verb either, is a take.
    let has_verbs = lines(entries).flatten().any(|part| part.terms.contains(&Term::Verb("take")));
    let are_takes = all[opening..].iter().all(|one| one.verb <= Verb::Takes && !one.is_bare);
    let is_lone = open == 1 && all.len() > opening + 1 && are_takes && !has_verbs;
    let has_halves = all.iter().any(|one| one.verb == Verb::None && !one.is_open());
    let ways = [are_left, !are_left].map(|left| usize::from(left && !has_halves));
    let ways = if is_lone { [0; 3] } else { [ways[0], ways[1], 2] };
    let is_open = order.is_none();
    let reading = |order: Order, (way, how)| {
        let is_unusual = open > 0 && !(first.is_bare && way == WAYS[1].0);
        let doubt = (is_open || order.is_by_size()).then_some(order.in_words());
        Reading {
            game: Style { way, order, opening },
            how: doubt.or(is_unusual.then_some(how)).map(str::to_owned),
            is_a_guess: false,
            is_in_reserve: order.is_by_size(),
        }
    };
    let mut orders = match order {
        Some(true) => vec![Order::Puppies],
        Some(false) => vec![Order::Kittens],
        None => vec![Order::Kittens, Order::Puppies],
    };
    orders.extend(by_size(&all[opening..]).filter(|_| hand.puppies_first.is_none()));
    // Only what is left is put in order of size, since a take must say which pile it is from.
    let has_open_pairs = all[opening..].iter().any(|clause| clause.is_bare && clause.is_open());
    let has_takes = all[opening..].iter().any(|clause| !clause.is_bare);
    let takes_pairs = |way: usize| has_open_pairs && (way == 0 || way == 2 && !has_takes);
    let both = orders.into_iter().flat_map(|order| ways.map(|way| (order, way)));
    let both = both.filter(|&(order, way)| !(order.is_by_size() && takes_pairs(way)));
    both.map(|(order, way)| reading(order, WAYS[way])).collect()
}

/// The order of size that every bare pair keeps, if there is one.
fn by_size(clauses: &[Clause]) -> Option<Order> {
    let pairs = || clauses.iter().filter(|clause| clause.is_bare).filter_map(Clause::both_numbers);
    match (pairs().any(|[one, other]| one < other), pairs().any(|[one, other]| one > other)) {
        (true, false) => Some(Order::Smaller),
        (false, true) => Some(Order::Larger),
        _ => None,
    }
}
