//! Checking the games of one sheet. A text is one sheet, and so is a Word file.

use std::ops::Range;

use super::sections::{self, MAX_GAMES, Section};
use crate::check::lines::is_a_caption;
use crate::check::one_game::{self, Outcome, is_blank};
use crate::check::replay::{Game, Run};
use crate::check::script::GivenSize;
use crate::check::verdict::FirstError;
use crate::files::{Flaw, MAX_BYTES, Row, Sheet};
use crate::text::tokens::{Commas, Text, fits};
use crate::text::words::listing;

/// So many moves in a row are a game, and no title.
const SHORTEST_GAME: usize = 3;

pub fn too_many_games() -> FirstError {
    let reason =
        format!("it is over the limit of {MAX_GAMES} games; share them among several files");
    FirstError::unread(None, reason)
}

/// A sheet, and what its games are checked with.
pub struct SheetCheck<'a> {
    pub sheet: &'a Sheet,
    pub size: GivenSize,
    pub rules: &'a [bool],
}

impl SheetCheck<'_> {
    pub fn games<G: Game>(&self) -> Vec<Outcome<G>> {
        let (mut titles, mut sections) = sections::of(G::NOTATION, &self.sheet.rows);
        if let Some(line) = self.game_without_a_heading::<G>(&titles, &sections) {
            let rows = titles.split_off(titles.partition_point(|row| row.line < line));
            sections.insert(0, Section { number: 1, line, rows });
        }
        if sections.len() < 2 {
            return vec![self.game(&self.sheet.rows, 0..u64::MAX)];
        }
        if sections.len() > MAX_GAMES {
            return vec![Err(too_many_games())];
        }
        let length_of_the_titles: usize = titles.iter().map(|row| row.text().len()).sum();
        if length_of_the_titles * sections.len() > MAX_BYTES {
            let reason = "the text above the games is too long to be read with each of them";
            return vec![Err(FirstError::unread(None, reason.to_owned()))];
        }
        let mut outcomes = Vec::new();
        for section in &sections {
            // Games that stand side by side start on the same line.
            let next = sections.iter().find(|other| other.line > section.line);
            let end = next.map_or(u64::MAX, |next| next.line);
            outcomes.push(self.under_titles(&titles, section, end));
        }
        without_blanks(&sections, outcomes)
    }

    /// Where a first game starts, above the first heading.
    fn game_without_a_heading<G: Game>(&self, above: &[Row], sections: &[Section]) -> Option<u64> {
        let fewest_moves = match sections {
            [] | [Section { number: 1, .. }] => return None,
            [Section { number: 1, .. }, ..] => SHORTEST_GAME,
            _ => 1,
        };
        let mut rows = above.to_vec();
        rows.retain(|row| !is_a_caption(&row.text()));
        one_game::first_move::<G>(&rows, self.size, fewest_moves)
    }

    /// What stands above all the games is a title of each, even where it reads as a move.
    fn under_titles<G: Game>(&self, titles: &[Row], section: &Section, end: u64) -> Outcome<G> {
        let under =
            |titles: &[Row]| self.game::<G>(&[titles, &section.rows].concat(), section.line..end);
        let run = under(titles)?;
        match run.first_line {
            Some(first) if first < section.line && run.moves > 0 => {
                under(&as_remarks_from(first, titles))
            }
            _ => Ok(run),
        }
    }

    /// One game, which lies on these lines. If it fails, the cause may be one that its text hides.
    fn game<G: Game>(&self, rows: &[Row], lines: Range<u64>) -> Outcome<G> {
        let flaws: Vec<&Flaw> =
            self.sheet.flaws.iter().filter(|flaw| lines.contains(&flaw.line)).collect();
        let mut run = match one_game::replay::<G>(rows, self.size, self.rules) {
            Ok(run) => run,
            Err(error) => return Err(or_its_flaw(error, &flaws)),
        };
        let error = self.second_game(rows, &run).or(run.error.take());
        run.error = error.map(|error| or_its_flaw(error, &flaws));
        run.notes.extend(flaws.iter().find_map(|flaw| flaw.note()));
        Ok(run)
    }

    /// Where a game is illegal, but the lines around the fault are set apart from those above and
    /// make a legal game of their own.
    fn second_game<G: Game>(&self, rows: &[Row], run: &Run<G>) -> Option<FirstError> {
        if !run.is_illegal() {
            return None;
        }
        let fault = run.error.as_ref()?.line?;
        let first_move = rows.partition_point(|row| Some(row.line) < run.first_line);
        let (titles, moves) = rows.split_at(first_move);
        let block = block_around(moves, fault, run.was_over)?;

        let mut rows = titles.to_vec();
        rows.extend(block.iter().filter(|row| !heads_a_round(row)).cloned());
        let alone = one_game::replay::<G>(&rows, self.size, self.rules).ok()?;
        if alone.error.is_some() || alone.moves < SHORTEST_GAME {
            return None;
        }
        let reason = "a second game may start here; if so, put a line like \"Game 2\" above it";
        Some(FirstError::unread(Some(block[0].line), reason.to_owned()))
    }
}

/// The same rows, marked as remarks from this line on.
fn as_remarks_from(line: u64, rows: &[Row]) -> Vec<Row> {
    let marked = |row: &Row| {
        let mark = if row.line < line { "" } else { "# " };
        Row::new(row.line, &[format!("{mark}{}", row.text())])
    };
    rows.iter().filter_map(marked).collect()
}

/// An error, or the look of a cell if that is what lies behind it.
fn or_its_flaw(error: FirstError, flaws: &[&Flaw]) -> FirstError {
    let is_the_cause = |flaw: &Flaw| match error.step {
        Some(_) => flaw.is_hidden() && Some(flaw.line) <= error.line,
        None => flaw.is_the_cause(error.line, &error.reason),
    };
    match flaws.iter().find(|flaw| is_the_cause(flaw)) {
        Some(flaw) => FirstError::unread(Some(flaw.line), flaw.to_string()),
        None => error,
    }
}

/// The rows around a fault, if something sets them apart from the moves above: a wider gap, a line
/// such as "Round 2", or the end of the game.
fn block_around(moves: &[Row], fault: u64, game_was_over: bool) -> Option<&[Row]> {
    let gap_above = |at: usize| moves[at].line - moves[at - 1].line;
    let spacing = if moves.len() > 2 { (1..moves.len()).map(gap_above).min()? } else { 1 };
    let starts_a_block = |&at: &usize| {
        gap_above(at) > spacing
            || heads_a_round(&moves[at])
            || (game_was_over && moves[at].line == fault)
    };
    let start = (1..moves.len()).filter(|&at| moves[at].line <= fault).rfind(starts_a_block)?;
    let end = (start + 1..moves.len()).find(starts_a_block).unwrap_or(moves.len());
    Some(&moves[start..end])
}

fn heads_a_round(row: &Row) -> bool {
    let text = Text::new(&row.text(), Commas::Separate);
    fits(&text.tokens(), &["round", "N", "$ :", "$"])
}

/// A form has room for more games than were played, and a summary names the games again.
fn without_blanks<G: Game>(sections: &[Section], outcomes: Vec<Outcome<G>>) -> Vec<Outcome<G>> {
    let has_no_move = |outcome: &Outcome<G>| match outcome {
        Ok(run) => run.moves == 0 && run.error.is_none(),
        Err(_) => is_blank(outcome),
    };
    let last_played = outcomes.iter().rposition(|outcome| !has_no_move(outcome)).unwrap_or(0);
    let mut kept = Vec::new();
    let mut blank_lines = Vec::new();
    for (at, outcome) in outcomes.into_iter().enumerate() {
        let Section { number, line, .. } = sections[at];
        let is_named_again = sections.iter().filter(|other| other.number == number).count() > 1;
        let is_only_named = at < last_played && has_no_move(&outcome) && is_named_again;
        if at > last_played || is_only_named {
            blank_lines.push(line);
        } else {
            kept.push(outcome);
        }
    }
    blank_lines.dedup();
    if let Some(Ok(last)) = kept.last_mut()
        && !blank_lines.is_empty()
    {
        let lines = listing(blank_lines, "or");
        last.notes.push(format!("no move follows a heading on line {lines}"));
    }
    kept
}
