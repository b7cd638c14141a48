//! Which numbers are picks, where no word says so.

use super::grammar::{Clause, Verb, clauses};
use crate::check::lines::Part;
use crate::check::replay::Reading;
use crate::check::script::{self, Entry};
use crate::check::terms::Who;

/// What bare numbers stand for, the likeliest first.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Way {
    #[default]
    Picks,
    WithFactors,
    /// Each player has a column for what they circle, so the pick changes sides.
    ScoreSheet,
    RunningScores,
}

/// Each way, and what "we take it that…".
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

/// A clause, and whom it is about.
pub struct Said {
    pub verb: Verb,
    pub numbers: Vec<u64>,
    pub who: Option<Who>,
    /// Whether it is the first about them.
    pub opens: bool,
}

pub fn has_the_word_picks(clauses: &[Said]) -> bool {
    clauses.iter().any(|said| said.verb == Verb::Picks)
}

pub fn of(entries: &[Entry]) -> Vec<Reading<Style>> {
    let lines: Vec<&[Part]> = script::said(entries).collect();
    let mut style = Style { is_one_line: lines.len() == 1, ..Style::default() };
    for parts in &lines {
        let clauses = Way::Picks.line(parts, 0);
        style.is_worded |= has_the_word_picks(&clauses);
        for said in clauses {
            style.to_come.extend(said.numbers);
        }
    }
    // A first 1 may be a step's number, if a 2 follows.
    let may_count_steps = style.to_come.starts_with(&[1]) && style.to_come.contains(&2);
    style.to_come.reverse();

    let last_way = least_likely_way(&lines, &style);
    let mut readings = Vec::new();
    for (way, assumption) in WAYS.into_iter().filter(|&(way, _)| way <= last_way) {
        readings.push(Reading {
            game: Style { way, ..style.clone() },
            assumption: assumption.filter(|_| !style.is_worded).map(str::to_owned),
            is_a_guess: way == Way::RunningScores || may_count_steps,
            is_in_reserve: false,
        });
    }
    // The lines may be one list, which breaks anywhere.
    if !style.is_one_line && !style.is_worded {
        readings.push(Reading {
            game: Style { way: Way::WithFactors, is_one_line: true, ..style },
            assumption: Some("each pick is followed by its factors".to_owned()),
            is_a_guess: true,
            is_in_reserve: true,
        });
    }
    readings
}

fn least_likely_way(lines: &[&[Part]], style: &Style) -> Way {
    // The last row of a longer sheet may be cut short.
    let whole_rows = lines.len().max(3) - 1;
    let is_a_row = |parts: &&[Part]| matches!(parts, [left, _] if left.who == lines[0][0].who);
    let is_a_sheet =
        !style.is_worded && lines.get(..whole_rows).is_some_and(|rows| rows.iter().all(is_a_row));
    let numbers = style.to_come.len();
    if is_a_sheet && numbers == 2 * lines.len() {
        Way::RunningScores
    } else if is_a_sheet {
        Way::ScoreSheet
    } else if style.is_worded || style.is_one_line || numbers > 2 {
        Way::WithFactors
    } else {
        // Too little speaks for factors in `A: 23` and `B: 1`.
        Way::Picks
    }
}

impl Way {
    /// The clauses of a line after so many moves, with its pick first.
    pub fn line(self, parts: &[Part], moves: usize) -> Vec<Said> {
        let [left, right] = parts else { return parts.iter().flat_map(said).collect() };
        let mut first = said(left);
        let mut second = said(right);
        let pick_is_on_the_right = match self {
            Self::Picks => false,
            Self::WithFactors => has_the_word_picks(&second) && !has_the_word_picks(&first),
            Self::ScoreSheet | Self::RunningScores => moves % 2 == 1,
        };
        if pick_is_on_the_right {
            std::mem::swap(&mut first, &mut second);
        }
        first.append(&mut second);
        first
    }
}

fn said(part: &Part) -> Vec<Said> {
    let mut said = Vec::new();
    for Clause { verb, numbers } in clauses(&part.terms).unwrap_or_default() {
        said.push(Said { verb, numbers, who: part.who, opens: said.is_empty() });
    }
    said
}
