//! Replaying one reading of a text.

use std::rc::Rc;

use super::game::{Game, Reading};
use super::numbering::Numbering;
use super::referee::Referee;
use super::totals::check_totals;
use crate::check::lines::Item;
use crate::check::script::{Entry, Matters, Script};
use crate::check::terms::{Names, Who};
use crate::check::verdict::{Checked, Fault, FirstError, Tally, Verdict};

/// Notes or faults past this many all have one cause.
const ENOUGH: usize = 10;

/// How one reading fared.
pub struct Run<G> {
    /// It may have gone on past the error.
    pub game: G,
    pub error: Option<FirstError>,
    /// How many moves came before any error.
    pub moves: usize,
    pub notes: Vec<String>,
    /// That of its reading.
    pub assumption: Option<String>,
    /// How many lines are at fault.
    pub faults: usize,
    /// The line of the first move.
    pub first_line: Option<u64>,
    /// Whether its error is a heading that we do not know, so that its moves are not to be shown.
    pub blames_a_heading: bool,
    /// Whether the game had ended when it went wrong.
    pub was_over: bool,
    referee: Referee,
}

impl<G: Game> Run<G> {
    /// A game in which no move has been made.
    pub fn new(game: G, error: Option<FirstError>) -> Self {
        Self {
            game,
            error,
            moves: 0,
            notes: Vec::new(),
            assumption: None,
            faults: 0,
            first_line: None,
            blames_a_heading: false,
            was_over: false,
            referee: Referee::default(),
        }
    }

    pub fn of(reading: Reading<G>, script: &Script, names: Rc<Names>) -> Self {
        let mut run = Self::new(reading.game, None);
        run.assumption = reading.assumption;
        run.notes = script.notes.clone();
        run.first_line = script.entries.first().map(|entry| entry.line);
        run.referee = Referee::new(G::NOTATION.seats, names, a_named_player(&script.entries));
        let things_said = run.play(&script.entries);

        // A pupil slips now and then. What is wrong from the start, and stays so, we have misread.
        let is_early = run.moves <= usize::from(G::NOTATION.has_two_players());
        let seems_misread = things_said > 1 && is_early && run.faults > 2;
        let is_doubted = run.is_illegal() && (reading.is_a_guess || seems_misread);
        run.soften_the_error(script, is_doubted);
        if is_doubted {
            run.faults = ENOUGH;
            if reading.is_a_guess {
                run.moves = 0;
            }
        }
        run.weigh_unread_lines(script);
        run
    }

    /// Replays the entries, and tells how many things the line with the first fault says.
    fn play(&mut self, entries: &[Entry]) -> usize {
        let mut numbering = Numbering::default();
        let mut things_said = 0;
        // The lines of a name, and of a step number, that no move has followed yet.
        let mut open_call = None;
        let mut open_step = None;
        let mut entries = entries.iter();
        for Entry { line, item } in entries.by_ref() {
            let line_with_no_move = match item {
                Item::Said(parts) => {
                    open_step = None;
                    let is_of_another =
                        parts[0].who.is_some() && parts[0].who != self.referee.called;
                    open_call.take().filter(|_| is_of_another)
                }
                Item::Called(who) => {
                    self.referee.called = Some(*who);
                    open_call.replace(*line)
                }
                Item::Step(_) => open_step.replace(*line),
                Item::Summary(_) => None,
            };
            let judged = match item {
                _ if line_with_no_move.is_some() => {
                    Err(Fault::Unreadable("this step has no move".to_owned()))
                }
                Item::Said(parts) => {
                    things_said = parts.iter().map(|part| part.count).sum();
                    self.game.replay(parts, &mut self.referee)
                }
                Item::Step(label) => {
                    numbering.check(*label, self.moves as u64).map_err(Fault::Unreadable)
                }
                Item::Summary(terms) => {
                    check_totals(terms, &self.game.facts(), &mut self.referee);
                    Ok(())
                }
                Item::Called(_) => Ok(()),
            };
            self.record(line_with_no_move.unwrap_or(*line), judged.err());
            if self.error.is_some() {
                break;
            }
        }
        self.count_later_faults(entries.as_slice());
        things_said
    }

    /// Plays on after the first fault, since the reading with the fewest is the likeliest.
    fn count_later_faults(&mut self, entries: &[Entry]) {
        for entry in entries {
            if self.faults == ENOUGH {
                break;
            }
            if let Item::Said(parts) = &entry.item
                && self.game.replay(parts, &mut Referee::default()).is_err()
            {
                self.faults += 1;
            }
        }
    }

    fn record(&mut self, line: u64, fault: Option<Fault>) {
        for slip in self.referee.end_line() {
            if self.notes.len() < ENOUGH && !self.notes.iter().any(|note| note.ends_with(&slip)) {
                self.notes.push(format!("line {line}: {slip}"));
            }
        }
        if self.moves == 0 {
            self.first_line = Some(line);
        }
        let facts = self.game.facts();
        self.moves = facts.moves;
        let Some(fault) = fault else { return };
        match fault {
            // The move was played, but it is the one at fault.
            Fault::Untrue(_) => self.moves = facts.moves.saturating_sub(1),
            _ => self.was_over = facts.is_over,
        }
        let step = match fault {
            Fault::Unreadable(_) => None,
            _ => Some(self.moves as u64 + 1),
        };
        self.error = Some(FirstError { step, line: Some(line), reason: fault.into_reason() });
        self.faults = 1;
    }

    /// Where the reading is strained, blames a heading that we do not know, or owns to the doubt.
    fn soften_the_error(&mut self, script: &Script, is_doubted: bool) {
        let is_strained = is_doubted
            || (self.assumption.is_some() && self.moves <= 2)
            || (self.moves == 0 && !self.is_illegal());
        let Some(error) = &mut self.error else { return };
        if let Some(headings) = &script.unknown_headings
            && (is_strained || self.moves < headings.blamed_moves)
        {
            *error = headings.refusal(G::NOTATION);
            self.blames_a_heading = true;
        } else if is_doubted {
            let reason = format!("it is not clear what is meant; as we read it, {}", error.reason);
            *error = FirstError::unread(error.line, reason);
        }
    }

    /// A move is called illegal only in a text that is understood as a whole.
    fn weigh_unread_lines(&mut self, script: &Script) {
        let slightest = match self.error {
            Some(_) if self.moves > 1 => Matters::UnlessFinished,
            None if self.game.facts().is_over => Matters::Always,
            _ => Matters::IfUnfinished,
        };
        let ends = [self.first_line, self.error.as_ref().and_then(|error| error.line)];
        let that_matter = script.unread.iter().filter(|unread| {
            unread.matters <= slightest || (self.is_illegal() && ends.contains(&unread.error.line))
        });
        let Some(unread) = that_matter.min_by_key(|unread| unread.error.line) else { return };

        self.notes.clear();
        if let Some(own) = self.error.replace(unread.error.clone())
            && own.line < unread.error.line
        {
            self.notes.push(format!("the game also seems to go wrong at {own}"));
        }
        if unread.error.line < self.first_line {
            self.moves = 0;
        }
    }

    /// The moves before any error, each with its player.
    pub fn read_as(&self) -> Vec<String> {
        let mut moves = self.game.moves_in_words();
        moves.truncate(self.moves);
        if G::NOTATION.has_two_players() {
            for (turn, text) in moves.iter_mut().enumerate() {
                *text = format!("{}: {text}", self.referee.name_at(turn % 2));
            }
        }
        moves
    }

    pub fn is_illegal(&self) -> bool {
        self.error.as_ref().is_some_and(|error| error.step.is_some())
    }

    pub fn checked<P>(&self, game: P, tally: Tally, standing: String) -> Checked<P> {
        let verdict = match &self.error {
            _ if self.is_illegal() => Verdict::Illegal,
            Some(_) => Verdict::Unreadable,
            None if self.game.facts().is_over => Verdict::Finished,
            None => Verdict::Unfinished,
        };
        Checked {
            verdict,
            first_error: self.error.clone(),
            moves: self.moves,
            tally,
            notes: self.notes.clone(),
            players: self.referee.players(),
            setting: self.game.setting(),
            read_as: self.read_as(),
            game,
            standing,
            hindsight: None,
        }
    }
}

/// The first who is named for a move. A name comes before "I", and that before a seat.
fn a_named_player(entries: &[Entry]) -> Option<Who> {
    let movers = entries.iter().filter_map(|entry| match &entry.item {
        Item::Called(who) => Some(*who),
        item => item.parts().first()?.who.filter(|who| !who.is_a_seat()),
    });
    movers.min_by_key(|who| match who {
        Who::Name(_) => 0,
        Who::Me => 1,
        Who::Seat(_) => 2,
    })
}
