//! Replaying one reading of a text.

use std::rc::Rc;

use super::notation::{Hand, Notation, Sizes};
use super::players::{Names, Referee, Who};
use super::reading::Reading;
use super::script::{Entry, Matters, Script};
use super::verdict::Fault::{self, Illegal, Unreadable, Untrue};
use super::verdict::{Checked, FirstError, Tally, Verdict};
use super::{sentence::Item, sentence::Part, steps::Numbering, totals, totals::Facts};

/// Notes or faults past this many all have one cause.
const ENOUGH: usize = 10;

/// A game as it is replayed, in one way of taking its text.
pub trait Game: Sized {
    type Hand: Hand;
    const NOTATION: &Notation;

    /// The sizes, if the first entries show the start.
    fn start(_hand: &Self::Hand, _entries: &[Entry], _given: Option<Sizes>) -> Option<Sizes> {
        None
    }

    /// The start. `rules` tells which of the notation's changed rules hold.
    fn new(sizes: Sizes, rules: &[bool]) -> crate::Result<Self>;

    /// The few ways to take `entries`, the likeliest first.
    fn readings(&self, hand: &Self::Hand, entries: &[Entry]) -> Vec<Reading<Self>>;

    /// Plays the moves of a line, and checks its claims.
    fn replay(&mut self, parts: &[Part], referee: &mut Referee) -> Result<(), Fault>;

    /// The sizes and the rules, and each move so far, in words that read back.
    fn told(&self) -> (String, Vec<String>);

    fn facts(&self) -> Facts;
}

/// How one reading fared.
pub struct Run<G> {
    /// It may have gone on past the error.
    pub game: G,
    pub error: Option<FirstError>,
    /// How many moves came before any error.
    pub moves: usize,
    pub notes: Vec<String>,
    referee: Referee,
    pub how: Option<String>,
    /// How many lines are at fault, and the line of the first move.
    pub faults: usize,
    pub line: Option<u64>,
    /// Whether its error is a heading that we do not know, so that its moves are not to be shown.
    pub blames_a_heading: bool,
    /// Whether the game had ended when it went wrong.
    pub was_over: bool,
}

impl<G: Game> Run<G> {
    pub fn new(game: G, error: Option<FirstError>) -> Self {
        let (notes, referee, how, line, blames_a_heading, was_over) = Default::default();
        Self {
            game,
            error,
            moves: 0,
            notes,
            referee,
            how,
            faults: 0,
            line,
            blames_a_heading,
            was_over,
        }
    }

    pub fn of(reading: Reading<G>, script: &Script, names: Rc<Names>) -> Self {
        let Reading { game, how, is_a_guess, .. } = reading;
        let movers = script.entries.iter().filter_map(|(_, item)| match item {
            Item::Called(who) => Some(*who),
            _ => item.parts().first()?.who.filter(|who| !who.is_a_seat()),
        });
        let named = movers.min_by_key(|who| (who.is_a_seat(), *who == Who::Me));
        let referee = Referee { names, titles: G::NOTATION.seats, named, ..Referee::default() };
        let (line, notes) = (script.entries.first().map(|entry| entry.0), script.notes.clone());
        let mut run = Self { how, referee, line, notes, ..Self::new(game, None) };
        let claims = run.play(&script.entries);
        // A pupil slips now and then. What is wrong from the start, and stays so, we have misread.
        let is_early = run.moves <= usize::from(G::NOTATION.seats.is_some());
        let is_doubted = is_a_guess || claims > 1 && is_early && run.faults > 2;
        let is_doubted = is_doubted && run.is_illegal();
        let is_strained = is_doubted || run.how.is_some() && run.moves <= 2;
        let is_strained = is_strained || run.moves == 0 && !run.is_illegal();
        let heading =
            script.unknown.as_ref().filter(|unknown| is_strained || run.moves < unknown.reach);
        match (run.error.as_mut(), heading) {
            (Some(error), Some(unknown)) => *error = unknown.refusal(G::NOTATION),
            (Some(error), None) if is_doubted => {
                let reason =
                    format!("it is not clear what is meant; as we read it, {}", error.reason);
                *error = FirstError::unread(error.line, reason);
            }
            _ => {}
        }
        if is_doubted {
            run.faults = ENOUGH;
            run.moves *= usize::from(!is_a_guess);
        }
        run.blames_a_heading = run.error.is_some() && heading.is_some();
        run.conclude(script);
        run
    }

    /// Replays the entries, and tells how many things the line with the first fault says.
    fn play(&mut self, entries: &[Entry]) -> usize {
        // The lines of a name and of a step number that no move has followed yet.
        let (mut steps, mut called, mut step, mut claims) = (Numbering::default(), None, None, 0);
        for &(line, ref item) in entries {
            let (game, referee, has_erred) = (&mut self.game, &mut self.referee, self.faults > 0);
            let is_other = |part: &Part| part.who.is_some_and(|who| Some(who) != referee.called);
            let mut empty = None;
            match item {
                Item::Said(parts) => empty = called.take().filter(|_| is_other(&parts[0])),
                Item::Called(who) => (empty, referee.called) = (called.replace(line), Some(*who)),
                Item::Step(_) => empty = step.replace(line),
                Item::Summary(terms) => totals::check(terms, &game.facts(), referee),
            }
            let judged = match item {
                _ if self.faults == ENOUGH => break,
                Item::Said(parts) if has_erred => game.replay(parts, &mut Referee::default()),
                _ if has_erred => continue,
                _ if empty.is_some() => Err(Unreadable("this step has no move".to_owned())),
                Item::Said(parts) => {
                    (claims, step) = (parts.iter().map(|part| part.count).sum(), None);
                    game.replay(parts, referee)
                }
                Item::Step(label) => steps.check(*label, self.moves as u64).map_err(Unreadable),
                _ => Ok(()),
            };
            self.faults += usize::from(judged.is_err());
            if !has_erred {
                self.record(empty.unwrap_or(line), judged.err());
            }
        }
        claims
    }

    fn record(&mut self, line: u64, fault: Option<Fault>) {
        self.referee.has_moved = false;
        for slip in self.referee.slips.drain(..) {
            if self.notes.len() < ENOUGH && !self.notes.iter().any(|note| note.ends_with(&slip)) {
                self.notes.push(format!("line {line}: {slip}"));
            }
        }
        self.line = if self.moves == 0 { Some(line) } else { self.line };
        let is_played = matches!(fault, Some(Untrue(_)));
        self.moves = self.game.facts().moves.saturating_sub(usize::from(is_played));
        let Some(fault) = fault else { return };
        self.was_over = !is_played && self.game.facts().is_over;
        let step = (!matches!(fault, Unreadable(_))).then_some(self.moves as u64 + 1);
        let (Illegal(reason) | Untrue(reason) | Unreadable(reason)) = fault;
        self.error = Some(FirstError { step, line: Some(line), reason });
    }

    /// A move is called illegal only in a text that is understood as a whole.
    fn conclude(&mut self, script: &Script) {
        let least = match self.error {
            Some(_) if self.moves > 1 => Matters::UnlessFinished,
            None if self.game.facts().is_over => Matters::Always,
            _ => Matters::IfUnfinished,
        };
        let ends = [self.line, self.error.as_ref().and_then(|error| error.line)];
        let is_blamed = |line: &_| self.is_illegal() && ends.contains(line);
        let matters = |one: &&(_, FirstError)| one.0 <= least || is_blamed(&one.1.line);
        let unread = script.unread.iter().filter(matters).map(|one| &one.1);
        let Some(unread) = unread.min_by_key(|unread| unread.line) else { return };
        let earlier = self.error.replace(unread.clone()).filter(|error| error.line < unread.line);
        let note = |error| format!("the game also seems to go wrong at {error}");
        self.notes = Vec::from_iter(earlier.map(note));
        self.moves = if unread.line < self.line { 0 } else { self.moves };
    }

    pub fn read_as(&self) -> Vec<String> {
        let name = |turn| G::NOTATION.seats.map(|_| self.referee.title(turn % 2) + ": ");
        let moves = self.game.told().1.into_iter().take(self.moves).enumerate();
        moves.map(|(turn, told)| name(turn).unwrap_or_default() + &told).collect()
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
            setting: self.game.told().0,
            read_as: self.read_as(),
            game,
            standing,
            hindsight: None,
        }
    }
}
