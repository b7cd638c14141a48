//! Which numbers are picks, where no word says so.

use super::grammar::{Clause, Verb, clauses};
use crate::check::{players::Who, reading::Reading, script::Entry, script::lines, sentence::Part};

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Way {
    #[default]
    Picks,
    WithFactors,
    /// Each player has a column for what they circle, so the pick changes sides.
    ScoreSheet,
    RunningScores,
}

const WAYS: [(Way, Option<&str>); 4] = [
    (Way::Picks, None),
    (Way::WithFactors, Some("each line is a pick, and then its factors or points")),
    (Way::ScoreSheet, Some("each row shows what the two players circled in one turn")),
    (Way::RunningScores, Some("each row shows the scores so far")),
];

#[derive(Clone, Default)]
pub struct Style {
    pub way: Way,
    /// Whether a word such as "picks" marks the picks.
    pub is_worded: bool,
    pub is_one_line: bool,
    /// The numbers that have not been replayed yet, the last one first.
    pub to_come: Vec<u64>,
}

/// A clause, its player, and whether it is the first about them.
type Said = (Clause, Option<Who>, bool);

pub fn picks(said: &Said) -> bool {
    said.0.verb == Verb::Picks
}

pub fn of(entries: &[Entry]) -> Vec<Reading<Style>> {
    let lines = Vec::from_iter(lines(entries));
    let said = Vec::from_iter(lines.iter().flat_map(|parts| Way::Picks.line(parts, 0)));
    let (is_worded, is_one_line) = (said.iter().any(picks), lines.len() == 1);
    let to_come = Vec::from_iter(said.into_iter().flat_map(|said| said.0.numbers).rev());
    let is_a_row = |parts: &&&[Part]| matches!(parts, [one, _] if one.who == lines[0][0].who);
    let rows = lines.iter().take(lines.len().max(3) - 1).filter(is_a_row).count();
    let is_a_sheet = !is_worded && rows + 1 >= lines.len().max(3);
    let last = match () {
        () if is_a_sheet && to_come.len() == 2 * lines.len() => Way::RunningScores,
        () if is_a_sheet => Way::ScoreSheet,
        // Too little speaks for factors in `A: 23` and `B: 1`.
        () if is_worded || is_one_line || to_come.len() > 2 => Way::WithFactors,
        () => Way::Picks,
    };
    let style = |way| Style { way, is_worded, is_one_line, to_come: to_come.clone() };
    let ways = WAYS.into_iter().filter(|way| way.0 <= last);
    // A first 1 may be a step's number, if a 2 follows.
    let is_a_guess = |way| way > Way::ScoreSheet || to_come.ends_with(&[1]) && to_come.contains(&2);
    let reading = |(way, how): (Way, Option<&str>)| Reading {
        game: style(way),
        how: how.filter(|_| !is_worded).map(str::to_owned),
        is_a_guess: is_a_guess(way),
        is_in_reserve: false,
    };
    let lines_run_on = Reading {
        game: Style { is_one_line: true, ..style(Way::WithFactors) },
        how: Some("each pick is followed by its factors".to_owned()),
        is_a_guess: true,
        is_in_reserve: true,
    };
    ways.map(reading).chain((!is_one_line && !is_worded).then_some(lines_run_on)).collect()
}

impl Way {
    /// The clauses of a line after so many moves, with its pick first.
    pub fn line(self, parts: &[Part], moves: usize) -> Vec<Said> {
        let said = |part: &Part| {
            let clauses = clauses(&part.terms).unwrap_or_default().into_iter().enumerate();
            Vec::from_iter(clauses.map(|(at, clause)| (clause, part.who, at == 0)))
        };
        let mut parts = Vec::from_iter(parts.iter().map(said));
        let is_second = parts.iter().map(|part| part.iter().any(picks)).eq([false, true]);
        let changes_sides = parts.len() == 2 && self >= Self::ScoreSheet && moves % 2 == 1;
        if is_second && self == Self::WithFactors || changes_sides {
            parts.reverse();
        }
        parts.concat()
    }
}
