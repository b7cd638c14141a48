//! Which sheets of a file are read, and which of their parts are games.

use std::ops::Range;

use super::games::{self, MAX_GAMES, Part};
use super::one_game::{Outcome, first_move, is_blank, no_move, replay};
use super::{replay::Game, replay::Run, setting::Given, titles::is_a_caption, verdict::FirstError};
use crate::files::{MAX_BYTES, Row, Sheet};
use crate::text::tokens::{Commas, Text, fits};
use crate::text::words::{listing, quoted};

/// So many moves in a row are a game, and no title.
const A_GAME: usize = 3;

/// The games of the sheets that are named as games, or else of the first sheet that has a move.
pub fn games<G: Game>(sheets: &[Sheet], size: Given, rules: &[bool]) -> Vec<Outcome<G>> {
    let sheets = Vec::from_iter(sheets.iter().filter(|sheet| !sheet.rows.is_empty()));
    let is_a_game = |sheet: &Sheet| sheet.name.as_deref().and_then(games::heading).is_some();
    let named = Vec::from_iter(sheets.iter().copied().filter(|sheet| is_a_game(sheet)));
    let read = |sheet: &Sheet, others: &str| {
        let mut outcomes = Marker { sheet, size, rules }.games::<G>();
        let note = |name| format!("the sheet {} was read{others}", quoted(name));
        for run in outcomes.iter_mut().flatten() {
            run.notes.splice(0..0, sheet.name.as_deref().map(note));
        }
        outcomes
    };
    if named.len() > 1 {
        let others =
            if named.len() < sheets.len() { ", and only those named as games" } else { "" };
        let outcomes = named.iter().flat_map(|sheet| read(sheet, others));
        let mut outcomes = Vec::from_iter(outcomes.take(MAX_GAMES + 1));
        if outcomes.len() > MAX_GAMES {
            return too_many();
        }
        while outcomes.pop_if(|outcome| is_blank(outcome)).is_some() {}
        if !outcomes.is_empty() {
            return outcomes;
        }
    }
    let mut error = no_move::<G>("is empty");
    for sheet in &sheets {
        let outcomes = read(sheet, if sheets.len() > 1 { ", and no other" } else { "" });
        let [Err(refusal)] = &outcomes[..] else { return outcomes };
        error = if error.line.is_some() { error } else { refusal.clone() };
    }
    vec![Err(error)]
}

fn too_many<G>() -> Vec<Outcome<G>> {
    let reason =
        format!("it is over the limit of {MAX_GAMES} games; share them among several files");
    vec![Err(FirstError::unread(None, reason))]
}

/// A sheet, and what its games are checked with.
struct Marker<'a> {
    sheet: &'a Sheet,
    size: Given,
    rules: &'a [bool],
}

impl Marker<'_> {
    fn games<G: Game>(&self) -> Vec<Outcome<G>> {
        let (mut above, mut parts) = games::parts(G::NOTATION, &self.sheet.rows);
        // The first game often has no heading.
        if let Some(first) = parts.first().filter(|first| first.label != 1 || parts.len() > 1) {
            let rows =
                Vec::from_iter(above.iter().filter(|row| !is_a_caption(&row.text())).cloned());
            let least = if first.label == 1 { A_GAME } else { 1 };
            if let Some(line) = first_move::<G>(&rows, self.size, least) {
                let rows = above.split_off(above.partition_point(|row| row.line < line));
                parts.insert(0, Part { label: 1, line, rows });
            }
        }
        if parts.len() < 2 {
            return vec![self.game(&self.sheet.rows, 0..u64::MAX)];
        } else if parts.len() > MAX_GAMES {
            return too_many();
        } else if above.iter().map(|row| row.text().len()).sum::<usize>() * parts.len() > MAX_BYTES
        {
            let reason = "the text above the games is too long to be read with each of them";
            return vec![Err(FirstError::unread(None, reason.to_owned()))];
        }
        let replayed = parts.iter().map(|part| {
            let next = parts.iter().map(|other| other.line).find(|&line| line > part.line);
            self.under_titles(&above, part, next.unwrap_or(u64::MAX))
        });
        without_blanks(&parts, replayed.collect())
    }

    /// What stands above all the games is a title of each, even where it reads as a move.
    fn under_titles<G: Game>(&self, titles: &[Row], part: &Part, end: u64) -> Outcome<G> {
        let under = |titles: &[Row]| self.game::<G>(&[titles, &part.rows].concat(), part.line..end);
        let run = under(titles)?;
        let Some(first) = run.line.filter(|&line| line < part.line && run.moves > 0) else {
            return Ok(run);
        };
        let remark = |row: &Row| {
            let mark = if row.line < first { "" } else { "# " };
            Row::new(row.line, &[format!("{mark}{}", row.text())])
        };
        under(&Vec::from_iter(titles.iter().filter_map(remark)))
    }

    /// One game, which lies on these lines. If it fails, the cause may be one that its text hides.
    fn game<G: Game>(&self, rows: &[Row], lines: Range<u64>) -> Outcome<G> {
        let mut outcome = replay::<G>(rows, self.size, self.rules);
        let flaws = || self.sheet.flaws.iter().filter(|flaw| lines.contains(&flaw.line));
        let error = match &mut outcome {
            Ok(run) => {
                run.error = self.second_game(rows, run).or(run.error.take());
                run.notes.extend(flaws().find_map(|flaw| flaw.note()));
                run.error.as_mut()
            }
            Err(error) => Some(error),
        };
        if let Some(error) = error
            && let Some(flaw) = flaws().find(|flaw| match error.step {
                Some(_) => flaw.is_hidden() && Some(flaw.line) <= error.line,
                None => flaw.is_the_cause(error.line, &error.reason),
            })
        {
            *error = FirstError::unread(Some(flaw.line), flaw.to_string());
        }
        outcome
    }

    /// Where a game is illegal, but the lines around the fault are set apart from those above and
    /// make a legal game of their own.
    fn second_game<G: Game>(&self, rows: &[Row], run: &Run<G>) -> Option<FirstError> {
        let fault = run.error.as_ref().filter(|_| run.is_illegal())?.line?;
        let (titles, moves) = rows.split_at(rows.partition_point(|row| Some(row.line) < run.line));
        let gap = |at: usize| moves[at].line - moves[at - 1].line;
        let spacing = (1..moves.len()).map(gap).min().filter(|_| moves.len() > 2).unwrap_or(1);
        let is_a_round = |row: &Row| {
            fits(&Text::new(&row.text(), Commas::Separate).tokens(), &["round", "N", "$ :", "$"])
        };
        let is_after_the_end = |at: usize| moves[at].line == fault && run.was_over;
        let is_apart =
            |&at: &usize| gap(at) > spacing || is_a_round(&moves[at]) || is_after_the_end(at);
        let start = (1..moves.len()).filter(|&at| moves[at].line <= fault).rfind(is_apart)?;
        let end = (start + 1..moves.len()).find(is_apart).unwrap_or(moves.len());
        let own = moves[start..end].iter().filter(|row| !is_a_round(row));
        let other =
            replay::<G>(&Vec::from_iter(titles.iter().chain(own).cloned()), self.size, self.rules)
                .ok()?;
        let reason = "a second game may start here; if so, put a line like \"Game 2\" above it";
        let error = FirstError::unread(Some(moves[start].line), reason.to_owned());
        (other.error.is_none() && other.moves >= A_GAME).then_some(error)
    }
}

/// A form has room for more games than were played, and a summary names the games again.
fn without_blanks<G: Game>(parts: &[Part], outcomes: Vec<Outcome<G>>) -> Vec<Outcome<G>> {
    let has_no_move = |outcome: &Outcome<G>| {
        is_blank(outcome) || outcome.as_ref().is_ok_and(|run| run.moves == 0 && run.error.is_none())
    };
    let last = outcomes.iter().rposition(|outcome| !has_no_move(outcome)).unwrap_or(0);
    let (mut kept, mut passed) = (Vec::new(), Vec::new());
    for (at, (part, outcome)) in parts.iter().zip(outcomes).enumerate() {
        let is_named_again = parts.iter().filter(|other| other.label == part.label).count() > 1;
        if at > last || at < last && has_no_move(&outcome) && is_named_again {
            passed.push(part.line);
        } else {
            kept.push(outcome);
        }
    }
    passed.dedup();
    if let (Some(Ok(last)), false) = (kept.last_mut(), passed.is_empty()) {
        last.notes.push(format!("no move follows a heading on line {}", listing(passed, "or")));
    }
    kept
}
