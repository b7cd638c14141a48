//! Which clauses are picks and which are factors. "B circles 5" can be either, and only the
//! clauses around it tell.

use super::notation::{Clause, Verb};
use crate::check::game::{Entry, Item, Unread};
use crate::check::players::Who;
use crate::check::totals::Total;
use crate::factor::Position;

pub fn settle(start: &Position, entries: &mut [Entry<Clause>]) -> Result<(), Unread> {
    let mut clauses: Vec<(u64, &mut Clause)> =
        Entry::all_said(entries).filter(|(_, clause)| clause.verb != Verb::Points).collect();
    if is_a_score_sheet(start, &clauses) {
        for (turn, [(_, picker), (_, circler)]) in clauses.as_chunks_mut().0.iter_mut().enumerate()
        {
            if turn % 2 == 1 {
                std::mem::swap(*picker, *circler);
            }
            circler.verb = Verb::Beside;
        }
    }
    name_the_roles(&mut clauses)?;
    for Entry { item, .. } in entries {
        if let Item::Said(Clause { who: Some(who), verb: Verb::Points, numbers }) = item {
            *item = Item::Total(Total::Points(who.clone(), numbers[0]));
        }
    }
    Ok(())
}

/// Whether each row is one turn, with the pick under one player and the factors, or their sum,
/// under the other. The other kind of table has two picks in a row.
fn is_a_score_sheet(start: &Position, clauses: &[(u64, &mut Clause)]) -> bool {
    let (rows, []) = clauses.as_chunks() else { return false };
    let is_bare =
        |clause: &Clause, seat| clause.verb == Verb::None && clause.who == Some(Who::Seat(seat));
    if !rows.iter().all(|[a, b]| a.0 == b.0 && is_bare(a.1, 0) && is_bare(b.1, 1)) {
        return false;
    }
    match rows {
        [[_, (_, factors)], ..] if factors.numbers.len() > 1 => true,
        [_, _, ..] => {
            let numbers: Vec<u64> = clauses.iter().map(|(_, clause)| clause.numbers[0]).collect();
            let picks: Vec<u64> = (0..2).map(|turn| numbers[2 * turn + turn % 2]).collect();
            let adds_up = start.play_all(&picks).is_ok_and(|game| {
                let sum = |turn: usize| game.turns()[turn].factors.iter().sum::<u64>();
                let sums = [1, 2].map(|cell| clauses[cell].1.numbers.iter().fold(0, saturating));
                sums == [sum(0), sum(1)]
            });
            adds_up && start.play_all(&numbers).is_err()
        }
        _ => false,
    }
}

fn saturating(sum: u64, number: &u64) -> u64 {
    sum.saturating_add(*number)
}

fn name_the_roles(clauses: &mut [(u64, &mut Clause)]) -> Result<(), Unread> {
    // The last pick and its verb, until its factors have been given.
    let mut pending: Option<(u64, Verb)> = None;
    let mut gives_factors = false;
    for index in 0..clauses.len() {
        let next_player = clauses.get(index + 1).and_then(|(_, next)| next.who.clone());
        let (line, clause) = &mut clauses[index];
        let divides = pending.is_some_and(|(pick, _)| {
            clause.numbers.iter().any(|&n| n < pick && pick.is_multiple_of(n))
        });
        let moves_again = next_player.is_some() && next_player == clause.who;
        let is_factors = match (clause.verb, &clause.numbers[..]) {
            (Verb::Factors | Verb::Beside, _) => {
                pending = None;
                continue;
            }
            (Verb::Circles, [_]) => {
                divides || pending.is_some_and(|(_, verb)| verb != Verb::Circles)
            }
            (Verb::Takes, [1]) => divides,
            (_, [_]) => divides && (gives_factors && clause.verb != Verb::Picks || moves_again),
            (Verb::Circles, _) if pending.is_some() => true,
            _ if divides => true,
            _ => return Err((*line, "it is not clear which of these numbers is the pick".into())),
        };
        gives_factors |= is_factors && clause.verb != Verb::Circles;
        pending = (!is_factors).then(|| (clause.numbers[0], clause.verb));
        clause.verb = if is_factors { Verb::Factors } else { Verb::Picks };
    }
    Ok(())
}
