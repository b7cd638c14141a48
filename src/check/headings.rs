//! Headings that we do not know, which are the likelier cause when the moves make no sense.

use super::line::{Kind, Line};
use super::{
    notation::Notation, players::Who, terms::Term, titles::is_a_caption, verdict::FirstError,
};
use crate::text::words::{listing, quoted};

/// What there is to say of a table's headings.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Legend {
    /// About columns that are left out.
    pub note: Option<String>,
    /// What "we take it that…".
    pub how: Option<&'static str>,
    /// Those over bare numbers that say nothing to us. They may be the players' names.
    pub unknown: Vec<String>,
    /// How many of the first moves those are to be blamed for, however plain their fault seems.
    pub reach: usize,
}

pub struct Unknown {
    line: u64,
    headings: Vec<String>,
    /// How many of the first moves it is to be blamed for, however plain their fault seems.
    pub reach: usize,
}

pub fn is_unknown(term: &Term) -> bool {
    matches!(term, Term::Stray(_) | Term::Who(Who::Name(_)))
}

impl Unknown {
    /// What heads the `moves`: a table's headings, a word for each of their numbers, or a line
    /// such as "Partie 2" that alone seems to name a player.
    pub fn of(above: &[Line], moves: &[Line]) -> Option<Self> {
        let first = moves.first()?;
        let whole = |line: &Line, reach| {
            let headings = vec![line.source.1.trim().to_owned()];
            Some(Self { line: line.source.0, headings, reach })
        };
        if matches!(first.kind, Kind::Row(_)) {
            let (line, legend) = above.iter().rev().find_map(|line| match &line.kind {
                Kind::Heading(legend) => Some((line.source.0, legend)),
                _ => None,
            })?;
            let (headings, reach) = (legend.unknown.clone(), legend.reach);
            return (!headings.is_empty()).then_some(Self { line, headings, reach });
        }
        let (named, plain): (Vec<&Line>, Vec<&Line>) =
            moves.iter().filter(|line| line.has_moves()).partition(|line| !line.names().is_empty());
        let counts = |(line, number): (&&Line, u64)| {
            matches!(line.terms[..], [Term::Who(Who::Name(_)), Term::Number(n)] if n == number)
                && line.terms[0] == named[0].terms[0]
        };
        if named.len() > 1 && !plain.is_empty() && named.iter().zip(1..).all(counts) {
            return whole(named[0], usize::MAX);
        }
        // "Zug 1, Zug 2" is no move, though its numbers pass for some.
        let numbers = Vec::from_iter(first.terms.iter().filter_map(Term::number));
        let is_worded = |line: &Line| line.source.1.contains(char::is_alphabetic);
        let is_alone = is_worded(first) && moves.len() > 1 && !moves[1..].iter().any(is_worded);
        if is_alone && numbers.starts_with(&[1]) && numbers.contains(&2) {
            return whole(first, 2);
        }
        let title = above.last().filter(|line| !line.terms.iter().any(Term::is_a_value))?;
        let words = title.source.1.split([' ', ',', ';', '\t', '|']);
        let words = words.filter(|word| !word.is_empty()).count();
        let is_under = |line: &Line| {
            let is_a_number = |term: &&Term| matches!(term, Term::Number(_) | Term::Step(_));
            line.names().is_empty() && line.terms.iter().filter(is_a_number).count() == words
        };
        let is_over_each = words > 1 && moves.len() > 1 && moves[..2].iter().all(is_under);
        let is_strange = title.terms.iter().any(is_unknown) && !is_a_caption(title.source.1);
        whole(title, 2).filter(|_| is_over_each && is_strange)
    }

    pub fn refusal(&self, notation: &Notation) -> FirstError {
        let names = listing(self.headings.iter().take(6).map(|heading| quoted(heading)), "and");
        let (noun, them) =
            if self.headings.len() > 1 { ("headings", "them") } else { ("heading", "it") };
        let reason = format!(
            "we do not know the {noun} {names}, and cannot tell what the numbers under {them} are; \
             head a table like \"{}\", and each of several games like \"Game 2\"",
            notation.headings
        );
        FirstError::unread(Some(self.line), reason)
    }
}
