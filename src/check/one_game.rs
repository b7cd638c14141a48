//! The way from the rows of one game to the run that it is judged by.

use std::borrow::Cow;

use super::lines::{self, Layout, Line, LineKind, Source};
use super::replay::{Game, Run, best_of, choose};
use super::script::{self, GivenSize, Script, Statement};
use super::terms::{Habits, Notation, Reader, Term};
use super::verdict::FirstError;
use crate::files::Row;

/// A game that was replayed, or why none could be.
pub type Outcome<G> = Result<Run<G>, FirstError>;

pub fn empty_text(notation: &Notation) -> FirstError {
    asking_for_a_move(notation, "is empty")
}

fn no_move(notation: &Notation) -> FirstError {
    asking_for_a_move(notation, "has no move in it")
}

fn asking_for_a_move(notation: &Notation, fault: &str) -> FirstError {
    let example = notation.example_move;
    FirstError::unread(None, format!("the text {fault}; write a move like \"{example}\""))
}

fn no_size(notation: &Notation) -> FirstError {
    let advice = format!("start the text with a line like \"{}\"", notation.example_size);
    FirstError::unread(None, format!("the size of the game is not given; {advice}"))
}

pub fn is_blank<G: Game>(outcome: &Outcome<G>) -> bool {
    outcome.as_ref().is_err_and(|error| *error == no_move(G::NOTATION))
}

/// Replays the rows in each way that they can be read, and chooses one run.
pub fn replay<G: Game>(rows: &[Row], size: GivenSize, rules: &[bool]) -> Outcome<G> {
    if rows.is_empty() {
        return Err(no_move(G::NOTATION));
    }
    let row_texts = texts_of(rows);
    let mut sources = numbered(rows, &row_texts);
    lines::keep_the_moves(&mut sources)?;
    let texts = unnumbered(&sources);
    let habits = G::Habits::of(&texts, size.sizes);
    let reader = Reader::new(G::NOTATION, &habits, &texts);
    let text = GameText::<G> { sources: &sources, habits: &habits, reader, size, rules };

    let mut runs = text.likely_runs()?;
    if !has_a_legal_run(&runs) {
        runs = best_of(runs, text.runs_in_reserve());
    }
    choose(runs).ok_or_else(|| no_move(G::NOTATION))
}

/// The line where the moves begin, if the rows tell at least so many things beside the start.
pub fn first_move<G: Game>(rows: &[Row], size: GivenSize, least: usize) -> Option<u64> {
    let row_texts = texts_of(rows);
    let sources = numbered(rows, &row_texts);
    let texts = unnumbered(&sources);
    let habits = G::Habits::of(&texts, size.sizes);
    let reader = Reader::new(G::NOTATION, &habits, &texts);
    let lines = lines::read(&reader, &sources, Layout::Plain);
    let entries = Script::of(&reader, &lines, &|_| false).entries;

    let mut things_told = 0;
    for part in script::said(&entries).flatten() {
        // With none of the game's words, each number may be a move.
        let is_worded = part.terms.iter().any(Term::is_of_the_game);
        let values = part.terms.iter().filter(|term| term.is_a_value()).count();
        things_told += if is_worded { part.count } else { part.count.max(values) };
    }
    let shows_the_start = G::start(&habits, &entries, size.sizes).is_some();
    if things_told < least + usize::from(shows_the_start) {
        return None;
    }
    Some(entries.first()?.line)
}

fn texts_of(rows: &[Row]) -> Vec<Cow<'_, str>> {
    rows.iter().map(Row::text).collect()
}

fn numbered<'a>(rows: &[Row], texts: &'a [Cow<str>]) -> Vec<Source<'a>> {
    rows.iter().zip(texts).map(|(row, text)| Source { number: row.line, text }).collect()
}

fn unnumbered<'a>(sources: &[Source<'a>]) -> Vec<&'a str> {
    sources.iter().map(|source| source.text).collect()
}

fn has_a_legal_run<G>(runs: &[Run<G>]) -> bool {
    runs.iter().any(|run| run.error.is_none())
}

/// The text of one game, and all that it is checked with.
struct GameText<'a, G: Game> {
    sources: &'a [Source<'a>],
    habits: &'a G::Habits,
    reader: Reader<'a>,
    size: GivenSize,
    rules: &'a [bool],
}

/// Other conventions are tried only where the likely ones make no legal game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    Likely,
    Reserve,
}

impl<G: Game> GameText<'_, G> {
    fn likely_runs(&self) -> Result<Vec<Run<G>>, FirstError> {
        let turned = || self.runs(Layout::Turned, Round::Likely);
        match self.runs(Layout::Plain, Round::Likely) {
            Ok(plain) if has_a_legal_run(&plain) => Ok(plain),
            Ok(plain) => {
                let mut runs = turned().unwrap_or_default();
                runs.extend(plain);
                Ok(runs)
            }
            Err(error) => turned().map_err(|_| error),
        }
    }

    fn runs_in_reserve(&self) -> Vec<Run<G>> {
        let mut runs = Vec::new();
        for layout in [Layout::Plain, Layout::Loose, Layout::Crossed, Layout::Reversed] {
            runs.extend(self.runs(layout, Round::Reserve).unwrap_or_default());
        }
        runs
    }

    /// A run for each reading of the lines, when they lie in this way.
    fn runs(&self, layout: Layout, round: Round) -> Result<Vec<Run<G>>, FirstError> {
        let notation = G::NOTATION;
        let lines = lines::read(&self.reader, self.sources, layout);
        let is_another_layout = round == Round::Reserve && layout != Layout::Plain;
        if is_another_layout && !lines.iter().any(takes_something_for_granted) {
            // It changes nothing in this text.
            return Ok(Vec::new());
        }

        let stated_in = |line: &Line| Statement::of_title(notation, line, self.size.sizes);
        let is_a_statement =
            |line: &Line| stated_in(line).is_some() || line.source.text.contains("# mathgames ");
        let script = Script::of(&self.reader, &lines, &is_a_statement);
        let mut statements = Statement::of_saved_games(notation, self.sources)?;
        let is_saved = !statements.is_empty();
        let shown_start = G::start(self.habits, &script.entries, self.size.sizes);
        let needs_a_move = !is_saved && shown_start.is_none();
        if needs_a_move && script.titles == lines.len() {
            return Err(script.first_unread_or(no_move(notation)));
        }
        statements.extend(lines[..script.titles].iter().filter_map(stated_in));
        if let Some(sizes) = shown_start {
            statements.push(Statement::of_start(script.entries[0].line, sizes));
        }

        let [Some(first), Some(second)] = self.size.settle(notation.sizes, &statements)? else {
            return Err(script.first_unread_or(no_size(notation)));
        };
        let rules = script::rules_that_hold(&statements, self.rules, self.size);
        let start = G::new([first, second], &rules)
            .map_err(|error| FirstError::unread(None, error.to_string()))?;

        let mut runs = Vec::new();
        for reading in start.readings(self.habits, &script.entries) {
            let is_due = if reading.is_in_reserve {
                // A saved game is in our own conventions.
                round == Round::Reserve && !is_saved
            } else {
                round == Round::Likely || is_another_layout
            };
            if is_due {
                let run = Run::of(reading, &script, self.reader.names.clone());
                if run.error.is_some() || run.moves > 0 || !needs_a_move {
                    runs.push(run);
                }
            }
        }
        Ok(runs)
    }
}

fn takes_something_for_granted(line: &Line) -> bool {
    matches!(&line.kind, LineKind::Heading(legend) if legend.assumption.is_some())
}
