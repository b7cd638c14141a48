//! Whether "4 kittens, 7 puppies" is what was taken or what was left, and which pile comes first
//! in "(4, 7)". Only the whole text tells.

use super::notation::{Amount, Clause, Piles, Verb};
use crate::check::game::{Entry, Unread};
use crate::wythoff::Position;

const NOTHING: Piles = [Some(Amount::Exactly(0)); 2];

type Clauses<'a> = [(u64, &'a mut Clause)];

pub fn is_the_start(clause: &Clause, start: Position) -> bool {
    clause.verb != Verb::Takes && clause.has_both_piles() && clause.shows(start)
}

pub fn settle(start: Position, entries: &mut [Entry<Clause>]) -> Result<(), Unread> {
    let mut clauses: Vec<(u64, &mut Clause)> = Entry::all_said(entries).collect();
    let opening = opening(start, &mut clauses);
    let bare = bare_verb(start, &clauses[opening..], opening > 0)?;
    for (place, (_, clause)) in clauses.iter_mut().enumerate() {
        if clause.verb == Verb::None {
            clause.verb = if place < opening { Verb::Leaves } else { bare };
        }
    }
    if opening == 1 {
        pass_the_players_on(&mut clauses);
    }
    order_the_pairs(start, &mut clauses, opening)
}

/// A player beside the start is the one about to move, and then so is each beside later piles.
fn pass_the_players_on(clauses: &mut Clauses) {
    let only_piles = clauses.iter().all(|(_, clause)| clause.verb != Verb::Takes);
    if let [(_, start), (_, next), ..] = clauses
        && only_piles
        && start.who.is_some()
        && start.who != next.who
    {
        let mut mover = None;
        for (_, clause) in clauses {
            std::mem::swap(&mut clause.who, &mut mover);
        }
    }
}

/// How many clauses only show the start.
fn opening(start: Position, clauses: &mut Clauses) -> usize {
    let is_half = |clause: &Clause| clause.is_a_field && clause.shows(start);
    match clauses {
        // Taking both piles whole is a game of one move.
        [(_, only)] if only.verb == Verb::None && start.kittens() == start.puppies() => 0,
        [(_, first), ..] if is_the_start(first, start) => 1,
        // The first row of a table, in which nothing is taken yet.
        [(_, nothing), (_, piles), ..]
            if nothing.piles == NOTHING && is_the_start(piles, start) =>
        {
            (nothing.verb, nothing.may_restate) = (Verb::Takes, true);
            2
        }
        [(_, one), (_, other), _, ..]
            if is_half(one) && is_half(other) && one.piles != other.piles =>
        {
            (one.verb, other.verb) = (Verb::Stands, Verb::Stands);
            2
        }
        _ => 0,
    }
}

/// What the clauses without a verb mean.
fn bare_verb(start: Position, moves: &Clauses, after_the_start: bool) -> Result<Verb, Unread> {
    let is_bare = |(_, clause): &(u64, &mut Clause)| clause.verb == Verb::None;
    let Some((line, _)) = moves.iter().find(|clause| is_bare(clause)) else {
        return Ok(Verb::Takes);
    };
    if !moves.iter().all(is_bare) {
        return Ok(if each_take_is_shown(start, moves) { Verb::Leaves } else { Verb::Takes });
    }
    let (taken, left) = (legal_moves(start, moves, false), legal_moves(start, moves, true));
    let ends_empty = moves.last().is_some_and(|(_, last)| last.piles == NOTHING);
    match after_the_start {
        _ if ends_empty => Ok(Verb::Leaves),
        true if taken <= left && taken < moves.len() => Ok(Verb::Leaves),
        true if taken == moves.len() && left < taken => Ok(Verb::Takes),
        false if left == 0 || left < taken => Ok(Verb::Takes),
        _ => {
            let advice = "add the word \"taken\" or \"left\"";
            Err((*line, format!("it is not clear if these animals are taken or left; {advice}")))
        }
    }
}

/// Whether takes and piles come in turn, and the first piles can only be what the take left.
fn each_take_is_shown(start: Position, moves: &Clauses) -> bool {
    let [(_, take), (_, shown), ..] = moves else { return false };
    let verbs = [Verb::Takes, Verb::None].into_iter().cycle();
    moves.iter().zip(verbs).all(|((_, clause), verb)| clause.verb == verb)
        && start
            .play(take.amounts(start))
            .is_ok_and(|left| shown.shows(left) && left.play(shown.amounts(left)).is_err())
}

/// How many of the clauses are legal in turn, read as what is left or as what is taken.
fn legal_moves(start: Position, clauses: &Clauses, as_left: bool) -> usize {
    let played = clauses.iter().scan(start, |piles, (_, clause)| {
        if !(as_left && clause.may_restate && clause.shows(*piles)) {
            let take = if as_left { clause.taken_from(*piles) } else { clause.amounts(*piles) };
            *piles = piles.play(take).ok().filter(|_| !clause.exceeds(*piles))?;
        }
        Some(())
    });
    played.count()
}

/// Names the piles of each pair that is a move by itself, in the order of the starting pair.
/// One that only follows a take is checked in either order.
fn order_the_pairs(start: Position, clauses: &mut Clauses, opening: usize) -> Result<(), Unread> {
    let first = clauses[..opening].last().filter(|(_, first)| first.verb == Verb::Pair);
    let swapped = first.map(|(_, first)| first.piles[0] != Some(Amount::Exactly(start.kittens())));
    let only_pairs = clauses.iter().all(|(_, clause)| clause.verb == Verb::Pair);
    let swapped = swapped.filter(|_| only_pairs || start.kittens() != start.puppies());
    let mut told = false;
    for (line, clause) in &mut clauses[opening..] {
        if clause.verb == Verb::Pair && !told {
            let Some(swapped) = swapped else {
                return Err((
                    *line,
                    format!(
                        "it does not say which of {clause} is kittens; name the piles, \
                     or begin with the starting pair, ({}, {})",
                        start.kittens(),
                        start.puppies()
                    ),
                ));
            };
            clause.piles.rotate_left(usize::from(swapped));
            clause.verb = Verb::Leaves;
        }
        told = clause.verb == Verb::Takes;
    }
    Ok(())
}
