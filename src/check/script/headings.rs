//! Headings that we do not know, which are the likelier cause when the moves make no sense.

use crate::check::lines::{Line, LineKind, is_a_caption};
use crate::check::terms::{Notation, Term, Who};
use crate::check::verdict::FirstError;
use crate::text::words::{listing, quoted};

pub struct UnknownHeadings {
    line: u64,
    headings: Vec<String>,
    /// How many of the first moves they are to be blamed for, however plain their fault seems.
    pub blamed_moves: usize,
}

impl UnknownHeadings {
    /// What heads the `moves`, if we do not know it.
    pub fn of(above: &[Line], moves: &[Line]) -> Option<Self> {
        let first = moves.first()?;
        if matches!(first.kind, LineKind::Row(_)) {
            return Self::of_a_table(above);
        }
        if let Some(line) = heading_of_several_games(moves) {
            return Some(Self::whole_line(line, usize::MAX));
        }
        if counts_the_columns(first, &moves[1..]) {
            return Some(Self::whole_line(first, 2));
        }
        let title = above.last()?;
        has_a_word_over_each_number(title, moves).then(|| Self::whole_line(title, 2))
    }

    fn of_a_table(above: &[Line]) -> Option<Self> {
        let (line, legend) = above.iter().rev().find_map(|line| match &line.kind {
            LineKind::Heading(legend) => Some((line.source.number, legend)),
            _ => None,
        })?;
        if legend.unknown.is_empty() {
            return None;
        }
        Some(Self { line, headings: legend.unknown.clone(), blamed_moves: legend.blamed_moves })
    }

    fn whole_line(line: &Line, blamed_moves: usize) -> Self {
        let headings = vec![line.source.text.trim().to_owned()];
        Self { line: line.source.number, headings, blamed_moves }
    }

    pub fn refusal(&self, notation: &Notation) -> FirstError {
        let names = listing(self.headings.iter().take(6).map(|heading| quoted(heading)), "and");
        let (noun, them) =
            if self.headings.len() > 1 { ("headings", "them") } else { ("heading", "it") };
        let reason = format!(
            "we do not know the {noun} {names}, and cannot tell what the numbers under {them} are; \
             head a table like \"{}\", and each of several games like \"Game 2\"",
            notation.example_headings
        );
        FirstError::unread(Some(self.line), reason)
    }
}

/// The first of "Partie 1", "Partie 2" and so on, which alone seem to name a player.
fn heading_of_several_games<'a>(moves: &'a [Line]) -> Option<&'a Line<'a>> {
    let mut first: Option<&Line> = None;
    let mut count = 0;
    let mut has_other_moves = false;
    for line in moves.iter().filter(|line| line.has_moves()) {
        if line.names().is_empty() {
            has_other_moves = true;
            continue;
        }
        count += 1;
        let [word @ Term::Who(Who::Name(_)), Term::Number(number)] = line.terms[..] else {
            return None;
        };
        if number != count || word != first.get_or_insert(line).terms[0] {
            return None;
        }
    }
    first.filter(|_| count > 1 && has_other_moves)
}

/// "Zug 1, Zug 2" is no move, though its numbers pass for some.
fn counts_the_columns(line: &Line, below: &[Line]) -> bool {
    let has_letters = |line: &Line| line.source.text.contains(char::is_alphabetic);
    let alone_has_letters =
        has_letters(line) && !below.is_empty() && !below.iter().any(has_letters);
    let mut numbers = line.terms.iter().filter_map(Term::number);
    alone_has_letters && numbers.next() == Some(1) && numbers.any(|number| number == 2)
}

/// Whether a title has as many words as the first two lines under it have numbers.
fn has_a_word_over_each_number(title: &Line, moves: &[Line]) -> bool {
    let words = title.source.text.split([' ', ',', ';', '\t', '|']);
    let width = words.filter(|word| !word.is_empty()).count();
    let is_as_wide = |line: &Line| {
        let is_a_number = |term: &&Term| matches!(term, Term::Number(_) | Term::Step(_));
        line.names().is_empty() && line.terms.iter().filter(is_a_number).count() == width
    };
    let is_strange = title.terms.iter().any(Term::is_unknown)
        && !title.terms.iter().any(Term::is_a_value)
        && !is_a_caption(title.source.text);
    is_strange && width > 1 && moves.len() > 1 && moves[..2].iter().all(is_as_wide)
}
