//! Parting the terms of a line into step numbers, the words about each player, totals and remarks.

use std::mem::{replace, take};

use super::terms::Term::{self, Aside, Claim, Doubt, Mark, Odd, Step, Stray, Sum};
use super::{notation::Notation, players::Who, steps::Label, terms::speak_of_a_move, totals};

#[derive(Clone)]
pub enum Item {
    Step(Label),
    /// A player is named, whose move is yet to come.
    Called(Who),
    Said(Vec<Part>),
    Summary(Vec<Term>),
}

/// The words about one player: moves, or claims about them.
#[derive(Clone, Default)]
pub struct Part {
    pub who: Option<Who>,
    pub terms: Vec<Term>,
    /// How many things they say.
    pub count: usize,
}

impl Item {
    pub fn parts(&self) -> &[Part] {
        if let Self::Said(parts) = self { parts } else { &[] }
    }
}

/// Leaves out each remark, or finds the word that is not understood. A remark follows something
/// that is said, and holds no value unless it gives a reason.
pub fn without_remarks(mut rest: &[Term]) -> Result<Vec<Term>, usize> {
    let mut kept: Vec<Term> = Vec::new();
    let is_strange = |term: &Term| matches!(term, Stray(_) | Doubt(_) | Odd(_) | Aside);
    while let Some(at) = rest.iter().position(is_strange) {
        kept.extend(&rest[..at]);
        let near = || (0..kept.len()).rev().take(8);
        let last = |marks: &str| near().find(|&at| kept[at].is_one_of(marks));
        let said = near().find(|&at| kept[at].is_a_value());
        let bracket = last("(").filter(|&bracket| Some(bracket) > last(")"));
        let pause = last("(.-|,").filter(|&pause| Some(pause) > said);
        let stops = bracket.map_or(if rest[at] == Aside { ".|" } else { "|" }, |_| ")|");
        let end = rest[at..].iter().position(|t| t.is_one_of(stops) || matches!(t, Step(_)));
        let (remark, after) = rest[at..].split_at(end.unwrap_or(rest.len() - at));
        let mut words = remark.iter().take_while(|&&term| term != Aside);
        let is_set_apart = pause.is_some() || remark[1..].iter().any(|term| !term.is_a_mark());
        let belongs = |term: &Term| term.is_a_value() || pause.is_none() && term.is_own();
        let cut = match remark[0] {
            Stray(_) if said.is_some() && is_set_apart && !words.any(belongs) => pause,
            Stray(word) | Doubt(word) | Odd(word) => return Err(word),
            _ => bracket.or(pause),
        };
        kept.truncate(cut.unwrap_or(kept.len()));
        rest = after;
    }
    Ok([&kept, rest].concat())
}

pub fn items(notation: &Notation, terms: &[Term]) -> Result<Vec<Item>, String> {
    let mut items = Vec::new();
    for mut rest in terms.chunk_by(|_, next| !matches!(next, Step(_))) {
        if let [Step(label), after @ ..] = rest {
            items.push(Item::Step(*label));
            rest = after;
        }
        while !rest.is_empty() {
            let at = (0..rest.len()).find(|&at| totals::begin(&rest[..at], &rest[at..]));
            let (moves, after) = rest.split_at(at.unwrap_or(rest.len()));
            // A summary among moves ends with its sentence or its cell.
            let has_moved = moves.iter().any(|term| term.is_a_value() || term.is_own());
            let is_among_moves = has_moved || speak_of_a_move(&after[..after.len().min(40)]);
            let end = after.iter().position(|term| is_among_moves && term.is_one_of(".|"));
            let (summary, after) = after.split_at(end.unwrap_or(after.len()));
            if speak_of_a_move(summary) {
                return Err("it is not clear which part is a move and which a total".to_owned());
            }
            let mut said = Vec::new();
            for part in parts(if has_moved || summary.is_empty() { moves } else { &[] })? {
                match (notation.count)(&part.terms)? {
                    0 => items.extend(part.who.filter(|_| said.is_empty()).map(Item::Called)),
                    count => said.push(Part { count, ..part }),
                }
            }
            items.extend((!said.is_empty()).then_some(Item::Said(said)));
            let is_stated = summary.iter().any(|term| term.is_a_value() || *term == Sum("wins"));
            items.extend(is_stated.then(|| Item::Summary(summary.to_vec())));
            rest = after;
        }
    }
    Ok(items)
}

/// Parts some words where another player is named.
fn parts(terms: &[Term]) -> Result<Vec<Part>, String> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    for (at, &term) in terms.iter().enumerate() {
        let Some(who) = term.who() else {
            part.count += usize::from(term.is_a_value());
            part.terms.extend(Some(term).filter(|term| !matches!(term, Sum("by" | "moves"))));
            continue;
        };
        let next = terms[at + 1..].iter().find(|term| term.is_a_value() || term.who().is_some());
        let is_signed = part.who.is_none() && matches!(terms[at + 1..], [Mark(')' | ','), ..]);
        match (part.who, part.terms.last(), part.count) {
            (Some(last), Some(Mark('|')), _) if last == who => {}
            (None, _, 0) | (_, Some(Mark('|')), 0) => part.who = Some(who),
            // "Ravi (A)" and "Ravi, factors for Lin" are about Ravi.
            (_, Some(Mark('(') | Claim(_)), 0) => {}
            (_, _, 0) if who == Who::Me && part.terms.first() == Some(&Mark(':')) => {}
            (.., 0) => return Err("it names two players for one move".to_owned()),
            _ if is_signed || !next.is_some_and(Term::is_a_value) => {
                parts.push(Part { who: part.who.or(Some(who)), ..take(&mut part) });
            }
            _ => {
                // The verb of "giving B 1 and 5" goes with B.
                let terms = Vec::from_iter(part.terms.pop_if(|term| matches!(term, Claim(_))));
                parts.push(replace(&mut part, Part { who: Some(who), terms, count: 0 }));
            }
        }
    }
    Ok([parts, vec![part]].concat())
}
