//! The way from the rows of one game to its verdict.

use super::layout::{self, Layout};
use super::reading::{best_of, choose};
use super::setting::{self, Given, Statement};
use super::{line::Kind, line::Line, line::Source, replay::Game, replay::Run};
use super::{notation::Hand, reader::Reader, script, script::Script, verdict::FirstError};
use super::{sentence::Part, terms::Term};
use crate::files::{self, Row};

/// A game that was replayed, or why none could be.
pub type Outcome<G> = Result<Run<G>, FirstError>;

pub fn no_move<G: Game>(fault: &str) -> FirstError {
    let example = G::NOTATION.examples[0];
    FirstError::unread(None, format!("the text {fault}; write a move like \"{example}\""))
}

pub fn is_blank<G: Game>(outcome: &Outcome<G>) -> bool {
    outcome.as_ref().is_err_and(|error| *error == no_move::<G>("has no move in it"))
}

/// The line where the moves begin, if the rows tell at least so many things beside the start.
pub fn first_move<G: Game>(rows: &[Row], size: Given, least: usize) -> Option<u64> {
    let texts = Vec::from_iter(rows.iter().map(Row::text));
    let texts = Vec::from_iter(texts.iter().map(|text| &text[..]));
    let sources = Vec::from_iter(rows.iter().map(|row| row.line).zip(texts.iter().copied()));
    let hand = G::Hand::of(&texts, size.0);
    let reader = Reader::new(G::NOTATION, &hand, &texts);
    let lines = layout::lines(&reader, &sources, Layout::Plain);
    let entries = Script::of(&reader, &lines, |_| false).entries;
    let things = |part: &Part| match part.terms.iter().any(Term::is_own) {
        true => part.count,
        false => part.count.max(part.terms.iter().filter(|term| term.is_a_value()).count()),
    };
    let said: usize = script::lines(&entries).flatten().map(things).sum();
    let start = usize::from(G::start(&hand, &entries, size.0).is_some());
    entries.first().map(|entry| entry.0).filter(|_| said >= least + start)
}

pub fn replay<G: Game>(rows: &[Row], size: Given, rules: &[bool]) -> Outcome<G> {
    if rows.is_empty() {
        return Err(no_move::<G>("has no move in it"));
    }
    let texts: Vec<_> = rows.iter().map(|row| (row.line, row.text())).collect();
    let mut sources: Vec<Source> = texts.iter().map(|(line, text)| (*line, &text[..])).collect();
    files::keep_the_news(&mut sources).map_err(|(at, why)| FirstError::unread(Some(at), why))?;
    let (notation, texts) = (G::NOTATION, Vec::from_iter(sources.iter().map(|source| source.1)));
    let hand = G::Hand::of(&texts, size.0);
    let reader = Reader::new(notation, &hand, &texts);
    let title = |line: &Line| Statement::of_title(notation, line, size.0);
    let states = |line: &Line| title(line).is_some() || line.source.1.contains("# mathgames ");
    let runs = |layout, is_in_reserve| {
        let lines = layout::lines(&reader, &sources, layout);
        let is_other =
            |line: &Line| matches!(&line.kind, Kind::Heading(legend) if legend.how.is_some());
        if is_in_reserve && layout != Layout::Plain && !lines.iter().any(is_other) {
            return Ok(Vec::new());
        }
        let script = Script::of(&reader, &lines, states);
        let saved = sources.iter().filter_map(|&line| Statement::of_saved(notation, line));
        let mut said = saved.collect::<Result<Vec<_>, _>>()?;
        let shown = G::start(&hand, &script.entries, size.0).map(|sizes| sizes.map(Some));
        let needs_a_move = said.is_empty() && shown.is_none();
        let first = script.unread.iter().find(|unread| unread.0 < script::Matters::IfAtFault);
        let unread = |otherwise| first.map_or(otherwise, |unread| unread.1.clone());
        if needs_a_move && script.titles == lines.len() {
            return Err(unread(no_move::<G>("has no move in it")));
        }
        said.extend(lines[..script.titles].iter().filter_map(title));
        let opening = |sizes| Statement { line: script.entries[0].0, sizes, ..Default::default() };
        said.extend(shown.map(opening));
        let [Some(one), Some(other)] = setting::sizes(notation.sizes, &said, size)? else {
            let advice = format!("start the text with a line like \"{}\"", notation.examples[1]);
            let reason = format!("the size of the game is not given; {advice}");
            return Err(unread(FirstError::unread(None, reason)));
        };
        let start = G::new([one, other], &setting::rules(&said, rules, size));
        let start = start.map_err(|error| FirstError::unread(None, error.to_string()))?;
        let mut readings = start.readings(&hand, &script.entries);
        // A saved game is in our own conventions.
        let is_saved = said.iter().any(|said| said.is_saved);
        readings.retain(|reading| match reading.is_in_reserve {
            true => is_in_reserve && !is_saved,
            false => !is_in_reserve || layout != Layout::Plain,
        });
        let readings = readings.into_iter();
        let runs = readings.map(|reading| Run::of(reading, &script, reader.names.clone()));
        Ok(Vec::from_iter(runs.filter(|run| run.error.is_some() || run.moves > 0 || !needs_a_move)))
    };
    let is_legal = |runs: &[Run<G>]| runs.iter().any(|run| run.error.is_none());
    let mut likely = match runs(Layout::Plain, false) {
        Ok(plain) if is_legal(&plain) => plain,
        Ok(plain) => runs(Layout::Turned, false).into_iter().flatten().chain(plain).collect(),
        Err(error) => runs(Layout::Turned, false).map_err(|_| error)?,
    };
    if !is_legal(&likely) {
        let reserve = [Layout::Plain, Layout::Loose, Layout::Crossed, Layout::Reversed];
        let reserve = reserve.map(|layout| runs(layout, true));
        likely = best_of(likely, reserve.into_iter().flatten().flatten().collect());
    }
    choose(likely).ok_or(no_move::<G>("has no move in it"))
}
