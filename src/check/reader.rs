//! The walk through a text, line by line: first titles, then moves, then a summary.

use super::game::{Entry, Game, Item, Unread};
use super::sheet::{Row, Sheet};
use super::sideways::{self, Table};
use super::steps::{self, Label};
use super::tokens::Token::{self, Mark, Number};
use super::{text, titles, tokens, totals};
use crate::words;

/// How the note on a closing remark ends.
pub const REMARK: &str = "is taken as a remark";

/// All that a text says, as far as it can be read.
pub struct Reading<S> {
    pub entries: Vec<Entry<S>>,
    pub notes: Vec<String>,
    pub unread: Option<Unread>,
    /// Words below the last move. They are a remark only if the game is over by then.
    pub afterword: Option<Unread>,
}

pub fn read<G: Game>(game: &mut G, text: &str) -> Reading<G::Said> {
    let reading = Reading { entries: Vec::new(), notes: Vec::new(), unread: None, afterword: None };
    let mut reader = Reader {
        game,
        reading,
        place: Place::Titles,
        doubt: None,
        stray: None,
        early_totals: Vec::new(),
        labels: Labels::None,
    };
    let walked = reader.walk(text);
    let Reader { game, mut reading, doubt, early_totals, .. } = reader;
    reading.entries.extend(early_totals);
    reading.unread = doubt.or(walked.err());
    if let Err((line, cause)) = game.settle(&mut reading.entries) {
        reading.entries.retain(|entry| entry.line < line);
        reading.unread = reading.unread.filter(|first| first.0 < line).or(Some((line, cause)));
    }
    reading
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Titles,
    Moves,
    /// Below a heading such as "Final score", where "A: 155" is no pick.
    Totals,
}

/// How the steps have been numbered so far.
enum Labels {
    None,
    /// "1. A2" or "Step 1 A2".
    Marked,
    /// "1 A2".
    Bare,
}

struct Reader<'g, G: Game> {
    game: &'g mut G,
    reading: Reading<G::Said>,
    place: Place,
    /// A line above the moves that may be one. It is a title if they are seen to start below it.
    doubt: Option<Unread>,
    /// A line that is no move, and so must not have moves below it.
    stray: Option<Unread>,
    /// Totals above the moves, which speak of the whole game.
    early_totals: Vec<Entry<G::Said>>,
    labels: Labels,
}

/// A line, or a row of a table, and its number.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    text: &'a str,
}

impl<G: Game> Reader<'_, G> {
    fn walk(&mut self, text: &str) -> Result<(), Unread> {
        let (mut below, mut read_to) = (text, 0);
        for (number, text) in (1..).zip(text.split('\n')) {
            let from_here = below;
            below = below.get(text.len() + 1..).unwrap_or("");
            if number <= read_to {
                continue;
            }
            let line = Line { number, text };
            let lower = text::unframed(text).to_ascii_lowercase();
            let tokens = tokens::split(text::uncommented(&lower), G::COMMAS);
            if self.passes_over(line, &lower)? || self.is_a_date(&tokens) {
                continue;
            }
            if let Some(table) = sideways::table(self.game, from_here, self.place == Place::Titles)
            {
                let table = table.map_err(|cause| (number, cause))?;
                self.walk_sideways(&table, number + table.moves_at())?;
                read_to = number + table.ends_at();
                continue;
            }
            let items = self.items(&tokens, below);
            if self.place == Place::Titles
                && !items.as_deref().is_ok_and(Item::any_said)
                && let Some(sheet) = Sheet::headed_by::<G>(text, below)
            {
                (self.doubt, self.place) = (None, Place::Moves);
                return self.walk_sheet(&sheet.map_err(|cause| (number, cause))?, number, below);
            }
            match items {
                Ok(items) => self.accept(number, items)?,
                Err(cause) => self.set_aside(line, &tokens, &cause)?,
            }
        }
        Ok(())
    }

    /// Whether a line is empty, a rule, or a comment.
    fn passes_over(&self, line: Line, lower: &str) -> Result<bool, Unread> {
        let text = lower.trim_start_matches([' ', '"']);
        let is_a_comment = titles::is_a_comment::<G>(text);
        if is_a_comment {
            titles::check_saved_header(self.game, text).map_err(|cause| (line.number, cause))?;
        }
        let is_empty = text.chars().all(|mark| " \t,;|\"-=_*~:+".contains(mark));
        Ok(is_empty || is_a_comment || text.starts_with("```"))
    }

    fn is_a_date(&self, tokens: &[Token]) -> bool {
        self.place == Place::Titles && titles::is_date(tokens)
    }

    /// Reads a line, with whatever step numbers and totals it has.
    fn items(&mut self, tokens: &[Token], below: &str) -> Result<Vec<Item<G::Said>>, String> {
        if let Some(items) = self.lone_totals(tokens) {
            return Ok(items);
        }
        let tokens = titles::after_heading(tokens).unwrap_or(tokens);
        let lettered = || steps::lettered(tokens).filter(|_| G::IS_A_SOLITAIRE);
        if let Some((label, rest)) = steps::label(tokens).or_else(lettered) {
            return self.numbered(label, rest);
        }
        let whole = self.sentence(tokens);
        if let Some((label, rest)) = steps::bare_label(tokens)
            && self.expects_a_label(label, whole.is_ok(), below)
            && let Ok(mut items) = self.sentence(rest)
            && Item::any_said(&items)
        {
            self.labels = Labels::Bare;
            items.insert(0, Item::Label(label));
            return Ok(items);
        }
        whole
    }

    /// Whether a bare number at the start of a line numbers its step. If the line also reads
    /// without that, as "1 25" does, the next line must be numbered too.
    fn expects_a_label(&self, label: Label, reads_without: bool, below: &str) -> bool {
        let next = || below.lines().find(|line| line.chars().any(char::is_alphanumeric));
        let is_numbered = |line| {
            matches!(tokens::after_marks(&tokens::split(line, G::COMMAS)), [Number(2..), _, ..])
        };
        let is_first = self.place == Place::Titles && label.number <= 1;
        match self.labels {
            Labels::Bare => true,
            Labels::Marked => !reads_without,
            Labels::None if reads_without => {
                is_first && label.number == 1 && next().is_some_and(is_numbered)
            }
            Labels::None => is_first,
        }
    }

    fn numbered(&mut self, first: Label, rest: &[Token]) -> Result<Vec<Item<G::Said>>, String> {
        self.labels = Labels::Marked;
        let (mut items, mut next) = (Vec::new(), Some((first, rest)));
        while let Some((label, rest)) = next {
            let (step, rest) =
                rest.split_at(steps::next_on_the_line(rest, label).unwrap_or(rest.len()));
            items.push(Item::Label(label));
            items.extend(self.sentence(step)?);
            next = steps::label(rest);
        }
        Ok(items)
    }

    /// Reads moves, then totals. Either may be missing.
    fn sentence(&mut self, tokens: &[Token]) -> Result<Vec<Item<G::Said>>, String> {
        let (moves, summary) = tokens.split_at(totals::start(tokens).unwrap_or(tokens.len()));
        let is_idle = moves.iter().all(|token| matches!(token, Mark(',' | '.' | ':' | '-' | '•')));
        let said = if is_idle { Vec::new() } else { self.game.read(moves)? };
        let (totals, complete) = totals::read(summary);
        if !complete || G::speaks_of_a_move(summary) {
            return Err("it is not clear which part is a move and which a total".to_owned());
        }
        Ok(said.into_iter().map(Item::Said).chain(Item::totals(totals)).collect())
    }

    /// Reads a line of totals, such as "A: 155", under a heading that has none of its own.
    fn lone_totals(&mut self, tokens: &[Token]) -> Option<Vec<Item<G::Said>>> {
        if self.place == Place::Moves
            && totals::start(tokens) == Some(0)
            && tokens::has(tokens, totals::OPENERS)
            && !tokens.iter().any(|token| token.is_number())
        {
            self.place = Place::Totals;
        }
        if self.place != Place::Totals || G::speaks_of_a_move(tokens) {
            return None;
        }
        let (totals, complete) = totals::read(tokens);
        (complete && !totals.is_empty()).then(|| Item::totals(totals))
    }

    fn accept(&mut self, line: u64, items: Vec<Item<G::Said>>) -> Result<(), Unread> {
        for item in items {
            let (is_a_move, is_the_start) = match &item {
                Item::Label(label) => (false, label.number <= 1),
                Item::Said(said) => (true, self.game.is_the_start(said)),
                Item::Total(_) if self.place == Place::Titles => {
                    self.early_totals.push(Entry { line, item });
                    continue;
                }
                Item::Total(_) => (false, false),
            };
            if self.place == Place::Titles && is_the_start {
                self.doubt = None;
            } else if is_a_move {
                self.place = Place::Moves;
                if let Some(stray) = self.stray.take().or(self.doubt.take()) {
                    return Err(stray);
                }
            }
            self.reading.entries.push(Entry { line, item });
        }
        Ok(())
    }

    /// Deals with a line that says no move: it is a title, a closing remark, or unreadable.
    fn set_aside(&mut self, line: Line, tokens: &[Token], cause: &str) -> Result<(), Unread> {
        let text = words::quoted(line.text.trim());
        let advice = format!("write a move like \"{}\", or start a remark with #", G::EXAMPLE);
        let unread = (line.number, format!("cannot read {text}: {cause}; {advice}"));
        let is_harmless = steps::label(tokens).is_none() && titles::is_harmless(self.game, tokens);
        let is_a_summary = (self.place == Place::Totals || totals::start(tokens) == Some(0))
            && !G::speaks_of_a_move(tokens);
        match self.place {
            Place::Titles if !is_harmless => self.doubt = self.doubt.take().or(Some(unread)),
            Place::Titles if self.reading.notes.is_empty() => {
                let note = titles::size_note(self.game, tokens);
                self.reading.notes.extend(note.map(|note| format!("line {}: {note}", line.number)));
            }
            Place::Titles => {}
            _ if !is_harmless && !is_a_summary => return Err(self.stray.take().unwrap_or(unread)),
            _ => {
                let is_signed = tokens.first().is_some_and(|&word| titles::is_title_word(word));
                if !is_a_summary && !is_signed {
                    self.reading.afterword.get_or_insert(unread.clone());
                }
                if self.stray.is_none() {
                    let note = format!("line {}: {text} {REMARK}", line.number);
                    self.reading.notes.push(note);
                    self.stray = Some(unread);
                }
            }
        }
        Ok(())
    }

    fn walk_sheet(&mut self, sheet: &Sheet, header: u64, below: &str) -> Result<(), Unread> {
        if let Some(heading) = &sheet.unknown {
            self.reading.notes.push(format!("line {header}: the column {heading} is not checked"));
        }
        let mut last_step = 0;
        sheet.rows(below, header, |number, cells| {
            let text = cells.join(", ");
            let line = Line { number, text: text.trim_matches([',', ' ']) };
            let lower = line.text.to_ascii_lowercase();
            if self.passes_over(line, &lower)? {
                return Ok(());
            }
            let cells: Vec<String> = cells.iter().map(|cell| cell.to_ascii_lowercase()).collect();
            let tokens = tokens::split(&lower, G::COMMAS);
            let row = sheet.read::<G>(&cells);
            let step = row.as_ref().ok().and_then(|row| row.label).map(|label| label.number);
            let is_in_step = step.is_none_or(|step| step.abs_diff(last_step) <= 1);
            last_step = step.unwrap_or(last_step);
            let items = match row {
                // "Total,,155,142", or a sentence below the table.
                _ if totals::start(&tokens) == Some(0) => match row {
                    Ok(row) if !row.totals.is_empty() => Ok(Item::totals(row.totals)),
                    _ => self.sentence(&tokens),
                },
                Ok(row) if !row.sentences.is_empty() => self.row(row),
                Ok(row) if row.is_blank && titles::is_harmless(self.game, &tokens) => return Ok(()),
                Ok(row) if row.is_prefilled && !row.is_blank && is_in_step => {
                    self.stray.get_or_insert((number, "this row has no move".to_owned()));
                    return Ok(());
                }
                Ok(_) => Err("it has no move".to_owned()),
                Err(cause) => Err(cause),
            };
            match items {
                Ok(items) => self.accept(number, items),
                Err(cause) => self.set_aside(line, &tokens, &cause),
            }
        })
    }

    fn walk_sideways(&mut self, table: &Table, line: u64) -> Result<(), Unread> {
        (2..).zip(table.rows()).try_for_each(|(column, cells)| {
            let items = table.sheet.read::<G>(&cells).and_then(|row| match row.sentences[..] {
                [] => Err("it has no move".to_owned()),
                _ => self.row(row),
            });
            let unread = |cause| (line, format!("cannot read column {column}: {cause}"));
            self.accept(line, items.map_err(unread)?)
        })
    }

    fn row(&mut self, row: Row) -> Result<Vec<Item<G::Said>>, String> {
        let mut items = Vec::from_iter(row.label.map(Item::Label));
        for sentence in &row.sentences {
            items.extend(self.sentence(sentence)?);
        }
        items.extend(Item::totals(row.totals));
        Ok(items)
    }
}
