//! Whether amounts with no verb are taken or left, and which number of a pair is which pile.

use super::clause::{Clause, Verb};
use super::grammar::clauses;
use super::shorthand::Shorthand;
use crate::check::lines::{Item, Part};
use crate::check::replay::Reading;
use crate::check::script::{self, Entry};
use crate::check::terms::{Sizes, Term, Who};

/// What amounts with no verb are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Way {
    #[default]
    Taken,
    Left,
    TakenThenLeft,
}

impl Way {
    pub fn verb(self, follows_a_take: bool) -> Verb {
        match self {
            Self::Left => Verb::Leaves,
            Self::TakenThenLeft if follows_a_take => Verb::Leaves,
            Self::Taken | Self::TakenThenLeft => Verb::Takes,
        }
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::Taken => "amounts with no verb are what is taken",
            Self::Left => "amounts with no verb are what is left",
            Self::TakenThenLeft => "what is taken is followed by what is left",
        }
    }
}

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
    pub way: Way,
    pub order: Order,
    /// How many of the clauses to come only show the start.
    pub opening: usize,
}

/// A clause, and whom it is about.
#[derive(Clone, Copy)]
pub struct Said {
    pub clause: Clause,
    pub who: Option<Who>,
}

pub fn said(parts: &[Part]) -> Vec<Said> {
    let mut said = Vec::new();
    for part in parts {
        for clause in clauses(&part.terms).unwrap_or_default() {
            said.push(Said { clause, who: part.who });
        }
    }
    said
}

/// The piles that a text may open with.
#[derive(Default)]
struct Opening {
    piles: Clause,
    /// Who is named beside them.
    who: Option<Who>,
    /// How many clauses show them.
    length: usize,
}

fn opening(entries: &[Entry]) -> Option<Opening> {
    let mut all = script::said(entries).flat_map(said);
    let Said { clause: first, who } = all.next()?;
    let (piles, length) = match all.next() {
        // Nothing is taken, and then comes what is left.
        Some(second) if first.both_numbers() == Some([0, 0]) => (second.clause, 2),
        // Each pile has a line of its own.
        Some(Said { clause: second, who: None })
            if first.is_a_field
                && second.is_a_field
                && let Some(both) = first.with(second) =>
        {
            (both, 2)
        }
        _ => (first, 1),
    };
    (piles.verb != Verb::Takes).then_some(Opening { piles, who, length })
}

/// The sizes, if the first clauses can only be the start.
pub fn start(shorthand: &Shorthand, entries: &[Entry], given: Option<Sizes>) -> Option<Sizes> {
    let Opening { piles, who, .. } = opening(entries)?;
    let [first, second] = piles.both_numbers()?;
    let exceeds = |[kittens, puppies]: Sizes| match piles.verb {
        Verb::Leaves if !piles.is_bare => first > kittens || second > puppies,
        _ => first.max(second) > kittens.max(puppies),
    };
    let is_step_0 = matches!(entries[0].item, Item::Step(label) if label.number == 0);
    let could_be_taken = first == second || first.min(second) == 0;
    let is_no_move = given.is_none_or(exceeds) || (is_step_0 && !could_be_taken);
    let is_the_start = piles.verb == Verb::Stands || (who.is_none() && is_no_move);

    let puppies_first = shorthand.puppies_first.unwrap_or(given == Some([second, first]));
    let sizes = if piles.is_bare && puppies_first { [second, first] } else { [first, second] };
    is_the_start.then_some(sizes)
}

pub fn of(shorthand: &Shorthand, entries: &[Entry], sizes: Sizes) -> Vec<Reading<Style>> {
    let [kittens, puppies] = sizes;
    let all: Vec<Clause> = script::said(entries).flat_map(said).map(|said| said.clause).collect();
    let Opening { piles: first, length, .. } = opening(entries).unwrap_or_default();

    let is_turned = first.is_bare && first.both_numbers() == Some([puppies, kittens]);
    let could_be_taken = kittens == puppies || kittens.min(puppies) == 0;
    let may_be_the_only_move = all.len() == length && first.is_open() && could_be_taken;
    let shows_the_start =
        (is_turned || first.both_numbers() == Some(sizes)) && !may_be_the_only_move;
    let opening = if shows_the_start { length } else { 0 };
    let moves = &all[opening..];

    let has_pairs = all.iter().any(|clause| clause.is_bare);
    let has_animals = all.iter().any(|clause| !clause.is_bare);
    let puppies_first = if shows_the_start && first.is_bare && kittens != puppies {
        Some(is_turned)
    } else if has_pairs && (kittens != puppies || has_animals) {
        shorthand.puppies_first
    } else {
        // The order makes no difference.
        shorthand.puppies_first.or(Some(false))
    };
    let mut orders = match puppies_first {
        Some(true) => vec![Order::Puppies],
        Some(false) => vec![Order::Kittens],
        None => vec![Order::Kittens, Order::Puppies],
    };
    if shorthand.puppies_first.is_none() {
        orders.extend(order_of_size(moves));
    }

    let ways = ways(entries, &all, first, opening);
    let has_open_amounts = moves.iter().any(Clause::is_open);
    let mut readings = Vec::new();
    for order in orders {
        for way in ways {
            // Only what is left is put in order of size, since a take must name its pile.
            if order.is_by_size() && takes_pairs(way, moves) {
                continue;
            }
            let goes_without_saying = !has_open_amounts || (first.is_bare && way == Way::Left);
            let assumption = if puppies_first.is_none() || order.is_by_size() {
                Some(order.in_words())
            } else {
                (!goes_without_saying).then_some(way.in_words())
            };
            readings.push(Reading {
                game: Style { way, order, opening },
                assumption: assumption.map(str::to_owned),
                is_a_guess: false,
                is_in_reserve: order.is_by_size(),
            });
        }
    }
    readings
}

/// The ways to try, the likeliest first. `first` may be the start, and so many of `all` show that.
fn ways(entries: &[Entry], all: &[Clause], first: Clause, opening: usize) -> [Way; 3] {
    let moves = &all[opening..];
    // One open amount, among takes that have no verb either, is a take.
    let says_take =
        script::said(entries).flatten().any(|part| part.terms.contains(&Term::Verb("take")));
    let are_takes = moves.iter().all(|clause| clause.verb <= Verb::Takes && !clause.is_bare);
    let open_amounts = moves.iter().filter(|clause| clause.is_open()).count();
    if open_amounts == 1 && moves.len() > 1 && are_takes && !says_take {
        return [Way::Taken; 3];
    }
    // Whoever writes "2 kittens" for a take does not write what is left in the same way.
    if all.iter().any(|clause| clause.verb == Verb::None && !clause.is_open()) {
        return [Way::Taken, Way::Taken, Way::TakenThenLeft];
    }
    let go_on_like_the_start = opening > 0
        && (first.verb == Verb::None || moves.first().is_some_and(|next| next.is_a_field));
    if first.verb == Verb::Leaves || first.is_bare || go_on_like_the_start {
        [Way::Left, Way::Taken, Way::TakenThenLeft]
    } else {
        [Way::Taken, Way::Left, Way::TakenThenLeft]
    }
}

/// Whether some bare pair would be a take.
fn takes_pairs(way: Way, moves: &[Clause]) -> bool {
    let has_open_pairs = moves.iter().any(|clause| clause.is_bare && clause.is_open());
    match way {
        Way::Taken => has_open_pairs,
        Way::Left => false,
        Way::TakenThenLeft => has_open_pairs && moves.iter().all(|clause| clause.is_bare),
    }
}

/// The order of size that every bare pair keeps, if there is one.
fn order_of_size(clauses: &[Clause]) -> Option<Order> {
    let pairs = || clauses.iter().filter(|clause| clause.is_bare).filter_map(Clause::both_numbers);
    let some_rise = pairs().any(|[first, second]| first < second);
    let some_fall = pairs().any(|[first, second]| first > second);
    match (some_rise, some_fall) {
        (true, false) => Some(Order::Smaller),
        (false, true) => Some(Order::Larger),
        _ => None,
    }
}
