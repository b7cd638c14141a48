//! Whether "4 kittens, 7 puppies" is what was taken or what was left, and which pile comes first
//! in "(4, 7)". Only the whole text tells.

use super::notation::{Amount, Clause, Verb};
use crate::check::game::{Entry, Unread};
use crate::wythoff::Position;

type Clauses<'a> = [(u64, &'a mut Clause)];

pub fn is_the_start(clause: &Clause, start: Position) -> bool {
    clause.verb != Verb::Takes && clause.has_both_piles() && clause.shows(start)
}

pub fn settle(start: Position, entries: &mut [Entry<Clause>]) -> Result<(), Unread> {
    let mut clauses: Vec<(u64, &mut Clause)> = Entry::all_said(entries).collect();
    // Taking both piles whole can be a game of one move, so that is a start only if more follows.
    let is_alone = clauses.len() == 1 && start.kittens() == start.puppies();
    if let [(_, nothing), (_, piles), ..] = &mut clauses[..] {
        let takes_nothing = nothing.piles == [Some(Amount::Exactly(0)); 2];
        nothing.is_an_empty_start = takes_nothing && is_the_start(piles, start);
    }
    let shows_the_start = clauses.first().is_some_and(|(_, first)| is_the_start(first, start));
    let shows_the_start = shows_the_start && !(is_alone && clauses[0].1.verb == Verb::None);
    let bare = bare_verb(start, &clauses, shows_the_start)?;
    for (place, (_, clause)) in clauses.iter_mut().enumerate() {
        if clause.verb == Verb::None {
            clause.verb = if place == 0 && shows_the_start { Verb::Leaves } else { bare };
        }
    }
    order_the_pairs(start, &mut clauses, shows_the_start)
}

/// What the clauses without a verb mean.
fn bare_verb(start: Position, clauses: &Clauses, shows_the_start: bool) -> Result<Verb, Unread> {
    let moves = &clauses[usize::from(shows_the_start)..];
    let is_bare = |(_, clause): &&(u64, &mut Clause)| clause.verb == Verb::None;
    let Some((line, _)) = moves.iter().find(is_bare) else { return Ok(Verb::Takes) };
    if !moves.iter().all(|(_, clause)| clause.verb == Verb::None && clause.has_both_piles()) {
        return Ok(Verb::Takes);
    }
    let (taken, left) = (legal_moves(start, moves, false), legal_moves(start, moves, true));
    let ends_empty =
        moves.last().is_some_and(|(_, last)| last.piles == [Some(Amount::Exactly(0)); 2]);
    if ends_empty || shows_the_start && taken <= left {
        Ok(Verb::Leaves)
    } else if left == 0 && !shows_the_start
        || taken > left && (taken == moves.len() || !shows_the_start)
    {
        Ok(Verb::Takes)
    } else {
        let advice = "add the word \"taken\" or \"left\"";
        Err((*line, format!("it is not clear if these animals are taken or left; {advice}")))
    }
}

/// How many of the clauses are legal in turn, read as what is left or as what is taken.
fn legal_moves(start: Position, clauses: &Clauses, as_left: bool) -> usize {
    let played = clauses.iter().scan(start, |piles, (_, clause)| {
        let take = if as_left { clause.taken_from(*piles) } else { clause.amounts(*piles) };
        *piles = piles.play(take).ok().filter(|_| !clause.exceeds(*piles))?;
        Some(())
    });
    played.count()
}

/// Names the piles of each pair that is a move by itself, in the order of the starting pair.
/// One that only follows a take is checked in either order.
fn order_the_pairs(start: Position, clauses: &mut Clauses, shown: bool) -> Result<(), Unread> {
    let first = clauses.first().filter(|(_, first)| shown && first.verb == Verb::Pair);
    let swapped = first.map(|(_, first)| first.piles[0] != Some(Amount::Exactly(start.kittens())));
    let only_pairs = clauses.iter().all(|(_, clause)| clause.verb == Verb::Pair);
    let swapped = swapped.filter(|_| only_pairs || start.kittens() != start.puppies());
    let mut told = shown;
    for (line, clause) in clauses {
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
