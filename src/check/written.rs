//! A game as it was written down, and the way from there to its verdict.

use super::setting::{self, Given, Statement};
use super::{layout, notation::Hand, reader::Reader, script, script::Script, verdict::FirstError};
use super::{line::Line, line::Source, replay::Game, replay::Run, replay::choose};
use crate::document::{self, Sheet};
use crate::{Error, Result, words};

/// A game as it was written down. It may state its own size and rules.
///
/// ```
/// use mathgames::check::{Size, Verdict, Written};
/// use mathgames::factor::Rules;
///
/// let written = Written::from_text("Board: 1-10\nAda 7, Sam 9\nAda 6");
/// let checked = written.factor(Size::Stated, Rules::new())?;
/// assert_eq!((checked.verdict, checked.game.board()), (Verdict::Unfinished, 10));
/// assert_eq!(checked.players, ["Ada", "Sam"]);
/// assert_eq!(checked.review()?.game.turns.len(), 3);
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Written(Result<Vec<Sheet>, String>);

impl Written {
    /// A text, or a table as CSV.
    pub fn from_text(text: &str) -> Self {
        Self(document::from_text(text))
    }

    /// A text file in any encoding. With the feature `cli`, also an .xlsx, .ods or .docx file.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(document::from_bytes(bytes))
    }

    /// Replays the first sheet that has a move. Only an unknown or impossible size is an error.
    pub(super) fn replay<G: Game>(&self, size: Given, rules: &[bool]) -> Result<Run<G>> {
        let given = size.0.map(|sizes| G::new(sizes, rules)).transpose()?;
        let sheets = Vec::from_iter(self.0.iter().flatten().filter(|sheet| !sheet.rows.is_empty()));
        let cause = self.0.as_ref().err().map(|cause| FirstError::unread(None, cause.clone()));
        let mut error = cause.unwrap_or(no_move::<G>("is empty"));
        for sheet in &sheets {
            match replay::<G>(sheet, size, rules) {
                Ok(mut run) => {
                    let others = if sheets.len() > 1 { ", and no other" } else { "" };
                    let note = |name| format!("the sheet {} was read{others}", words::quoted(name));
                    run.notes.splice(0..0, sheet.name.as_deref().map(note));
                    return Ok(run);
                }
                Err(refusal) => error = if error.line.is_some() { error } else { refusal },
            }
        }
        Ok(Run::new(given.ok_or_else(|| Error::Input(error.to_string()))?, Some(error)))
    }
}

fn no_move<G: Game>(fault: &str) -> FirstError {
    let example = G::NOTATION.examples[0];
    FirstError::unread(None, format!("the text {fault}; write a move like \"{example}\""))
}

fn replay<G: Game>(sheet: &Sheet, size: Given, rules: &[bool]) -> Result<Run<G>, FirstError> {
    let texts: Vec<_> = sheet.rows.iter().map(|row| (row.line, row.text())).collect();
    let mut sources: Vec<Source> = texts.iter().map(|(line, text)| (*line, &text[..])).collect();
    document::keep_the_news(&mut sources).map_err(|(at, why)| FirstError::unread(Some(at), why))?;
    let (notation, texts) = (G::NOTATION, Vec::from_iter(sources.iter().map(|source| source.1)));
    let hand = G::Hand::of(&texts, size.0);
    let reader = Reader::new(notation, &hand, &texts);
    let title = |line: &Line| Statement::of_title(notation, line, size.0);
    let states = |line: &Line| title(line).is_some() || line.source.1.contains("# mathgames ");
    let runs = |turned| {
        let lines = layout::lines(&reader, &sources, turned);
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
        let readings = start.readings(&hand, &script.entries).into_iter();
        let runs = readings.map(|reading| Run::of(reading, &script, reader.names.clone()));
        Ok(Vec::from_iter(runs.filter(|run| run.error.is_some() || run.moves > 0 || !needs_a_move)))
    };
    // Only if the text makes no legal game as it stands may each line be one player's moves.
    let runs = match runs(false) {
        Ok(runs) if runs.iter().any(|run| run.error.is_none()) => runs,
        Ok(upright) => runs(true).into_iter().flatten().chain(upright).collect(),
        Err(error) => runs(true).map_err(|_| error)?,
    };
    choose(runs).ok_or(no_move::<G>("has no move in it"))
}
