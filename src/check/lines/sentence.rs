//! Parting the terms of a line into step numbers, the words about each player, totals and remarks.

use std::mem::{replace, take};

use crate::check::terms::Term::{
    self, Aside, Claim, Doubt, Mark, Number, Odd, Step, Stray, Sum, Thing, Value, Verb,
};
use crate::check::terms::{Label, Notation, Who, speak_of_a_move};

/// One thing that a line says.
#[derive(Clone)]
pub enum Item {
    Step(Label),
    /// A player is named, whose move is yet to come.
    Called(Who),
    Said(Vec<Part>),
    /// Scores, counts or the winner.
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

/// Leaves out each remark, or gives the place among the names of the word that is not understood.
/// A remark follows something that is said, and holds no value unless it gives a reason.
pub fn without_remarks(mut rest: &[Term]) -> Result<Vec<Term>, usize> {
    let is_strange = |term: &Term| matches!(term, Stray(_) | Doubt(_) | Odd(_) | Aside);
    let mut kept = Vec::new();
    while let Some(start) = rest.iter().position(is_strange) {
        kept.extend_from_slice(&rest[..start]);
        rest = &rest[start..];

        let last_mark = |marks: &str| lately(&kept, &|term| term.is_one_of(marks));
        let last_value = lately(&kept, &Term::is_a_value);
        let open_bracket = last_mark("(").filter(|&bracket| Some(bracket) > last_mark(")"));
        let pause = last_mark("(.-|,").filter(|&pause| Some(pause) > last_value);
        let closing_marks = match (open_bracket, rest[0]) {
            (Some(_), _) => ")|",
            (None, Aside) => ".|",
            (None, _) => "|",
        };
        let closes = |term: &Term| term.is_one_of(closing_marks) || matches!(term, Step(_));
        let (remark, after) = rest.split_at(rest.iter().position(closes).unwrap_or(rest.len()));

        let cut = match remark[0] {
            Stray(_) if last_value.is_some() && is_only_talk(remark, pause.is_some()) => pause,
            Stray(word) | Doubt(word) | Odd(word) => return Err(word),
            _ => open_bracket.or(pause),
        };
        if let Some(cut) = cut {
            kept.truncate(cut);
        }
        rest = after;
    }
    kept.extend_from_slice(rest);
    Ok(kept)
}

/// The last place where a test holds, among the last few terms.
fn lately(terms: &[Term], test: &dyn Fn(&Term) -> bool) -> Option<usize> {
    (0..terms.len()).rev().take(8).find(|&at| test(&terms[at]))
}

/// Whether terms that open with an unknown word stand apart from the move, and add nothing to it.
fn is_only_talk(remark: &[Term], follows_a_pause: bool) -> bool {
    let is_set_apart = follows_a_pause || !remark[1..].iter().all(Term::is_a_mark);
    let adds = |term: &Term| term.is_a_value() || (!follows_a_pause && term.is_of_the_game());
    let mut before_any_reason = remark.iter().take_while(|&&term| term != Aside);
    is_set_apart && !before_any_reason.any(adds)
}

/// What a line says, once its remarks are left out.
pub fn items(notation: &Notation, terms: &[Term]) -> Result<Vec<Item>, String> {
    let mut items = Vec::new();
    for mut rest in terms.chunk_by(|_, next| !matches!(next, Step(_))) {
        if let [Step(label), after @ ..] = rest {
            items.push(Item::Step(*label));
            rest = after;
        }
        while !rest.is_empty() {
            let start = (0..rest.len()).find(|&at| begins_a_summary(&rest[..at], &rest[at..]));
            let (moves, after) = rest.split_at(start.unwrap_or(rest.len()));
            let has_moved = moves.iter().any(|term| term.is_a_value() || term.is_of_the_game());
            let (summary, after) = after.split_at(summary_length(after, has_moved));
            if speak_of_a_move(summary) {
                return Err("it is not clear which part is a move and which a total".to_owned());
            }
            if has_moved || summary.is_empty() {
                add_moves(&mut items, notation, moves)?;
            }
            if summary.iter().any(|term| term.is_a_value() || *term == Sum("wins")) {
                items.push(Item::Summary(summary.to_vec()));
            }
            rest = after;
        }
    }
    Ok(items)
}

/// Whether totals begin here. A count such as "4 hops" does so only where it opens a line.
fn begins_a_summary(before: &[Term], terms: &[Term]) -> bool {
    match (before.last(), terms) {
        (Some(Thing(_)), [Sum("wins"), ..]) | (Some(Value(..)), [Number(_), ..]) => false,
        (_, [Sum("total" | "wins"), ..] | [Term::Who(_), Sum("total" | "wins"), ..]) => true,
        // The number is an amount, or a square.
        (_, [Number(_), _, Thing(_) | Value(..), ..] | [_, Number(_), Thing(_), ..]) => false,
        (_, [_, _, Mark('→'), Number(_), ..] | [_, Number(_), Mark('-'), Number(_), ..]) => false,
        (_, [Number(_), Sum("moves"), ..]) => true,
        (None, [word, Mark(':' | '='), Number(_), ..] | [word, Number(_), ..])
        | (None, [Number(_), word, ..]) => is_counted(*word),
        _ => false,
    }
}

/// Whether a summary may say how many there were of these.
pub fn is_counted(word: Term) -> bool {
    matches!(word, Sum("moves") | Verb("hop" | "slide"))
}

/// A summary among moves ends with its sentence or its cell. Any other takes the rest of the step.
fn summary_length(terms: &[Term], follows_a_move: bool) -> usize {
    let is_among_moves = follows_a_move || speak_of_a_move(&terms[..terms.len().min(40)]);
    let end = terms.iter().position(|term| is_among_moves && term.is_one_of(".|"));
    end.unwrap_or(terms.len())
}

fn add_moves(items: &mut Vec<Item>, notation: &Notation, terms: &[Term]) -> Result<(), String> {
    let mut said = Vec::new();
    for part in parts(terms)? {
        let count = (notation.count_clauses)(&part.terms)?;
        if count > 0 {
            said.push(Part { count, ..part });
        } else if let Some(who) = part.who
            && said.is_empty()
        {
            items.push(Item::Called(who));
        }
    }
    if !said.is_empty() {
        items.push(Item::Said(said));
    }
    Ok(())
}

/// Parts some words where another player is named. For now, a part's count is that of its values.
fn parts(terms: &[Term]) -> Result<Vec<Part>, String> {
    let mut parts = Vec::new();
    let mut part = Part::default();
    for (at, &term) in terms.iter().enumerate() {
        let Some(who) = term.who() else {
            part.count += usize::from(term.is_a_value());
            if !matches!(term, Sum("by" | "moves")) {
                part.terms.push(term);
            }
            continue;
        };
        let after = &terms[at + 1..];
        let next = after.iter().find(|term| term.is_a_value() || term.who().is_some());
        let is_signed = part.who.is_none() && matches!(after, [Mark(')' | ','), ..]);
        let names_what_came_before = is_signed || !next.is_some_and(Term::is_a_value);
        match (part.who, part.terms.last(), part.count) {
            // One player has several cells.
            (Some(last), Some(Mark('|')), _) if last == who => {}
            (None, _, 0) | (_, Some(Mark('|')), 0) => part.who = Some(who),
            // "Ravi (A)" and "Ravi, factors for Lin" are about Ravi.
            (_, Some(Mark('(') | Claim(_)), 0) => {}
            // So is "Ravi: I pick 7".
            (_, _, 0) if who == Who::Me && part.terms.first() == Some(&Mark(':')) => {}
            (_, _, 0) => return Err("it names two players for one move".to_owned()),
            _ if names_what_came_before => {
                part.who = part.who.or(Some(who));
                parts.push(take(&mut part));
            }
            _ => {
                let mut next_part = Part { who: Some(who), ..Part::default() };
                // The verb of "giving B 1 and 5" goes with B.
                if let Some(verb) = part.terms.pop_if(|term| matches!(term, Claim(_))) {
                    next_part.terms.push(verb);
                }
                parts.push(replace(&mut part, next_part));
            }
        }
    }
    parts.push(part);
    Ok(parts)
}
