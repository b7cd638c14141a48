//! Replaying each reading of a text, and choosing among them.

use std::{cmp::Reverse, rc::Rc};

use super::notation::{Hand, Notation, Sizes};
use super::players::{Names, Referee, Who};
use super::script::{Entry, Matters, Script};
use super::verdict::Fault::{self, Illegal, Unreadable, Untrue};
use super::verdict::{Checked, FirstError, Tally, Verdict};
use super::{sentence::Item, sentence::Part, steps::Numbering, totals, totals::Facts};
use crate::words::first_of;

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

/// A way to take a text, what "we take it that…", and whether that is too weak to find fault by.
pub type Reading<G> = (G, Option<&'static str>, bool);

pub fn with_each<S, G>(styles: Vec<Reading<S>>, game: impl Fn(S) -> G) -> Vec<Reading<G>> {
    styles.into_iter().map(|(style, how, is_a_guess)| (game(style), how, is_a_guess)).collect()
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
    how: Option<&'static str>,
    /// How many lines are at fault, and the line of the first move.
    faults: usize,
    line: Option<u64>,
}

impl<G: Game> Run<G> {
    pub fn new(game: G, error: Option<FirstError>) -> Self {
        let (notes, referee) = Default::default();
        Self { game, error, moves: 0, notes, referee, how: None, faults: 0, line: None }
    }

    pub fn of((game, how, is_a_guess): Reading<G>, script: &Script, names: Rc<Names>) -> Self {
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
        if let Some(error) = run.error.as_mut().filter(|error| is_doubted && error.step.is_some()) {
            let reason = format!("it is not clear what is meant; as we read it, {}", error.reason);
            (*error, run.faults) = (FirstError::unread(error.line, reason), ENOUGH);
            run.moves *= usize::from(!is_a_guess);
        }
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

    fn read_as(&self) -> Vec<String> {
        let name = |turn| G::NOTATION.seats.map(|_| self.referee.title(turn % 2) + ": ");
        let moves = self.game.told().1.into_iter().take(self.moves).enumerate();
        moves.map(|(turn, told)| name(turn).unwrap_or_default() + &told).collect()
    }

    fn is_illegal(&self) -> bool {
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

/// The reading that gets furthest, with the fewest faults, unless another is nearly as good.
pub fn choose<G: Game>(mut runs: Vec<Run<G>>) -> Option<Run<G>> {
    let furthest = runs.iter().map(|run| run.moves).max()?;
    let rank = |run: &Run<G>| match run.error {
        Some(_) if run.faults == 0 => (1, 0, Reverse(run.moves)),
        Some(_) => (1 + usize::from(run.moves + 1 < furthest), run.faults, Reverse(run.moves)),
        None => (0, run.notes.len(), Reverse(0)),
    };
    let best = (0..runs.len()).min_by_key(|&at| rank(&runs[at]))?;
    let (first, winner) = (&runs[0], &runs[best]);
    // A solitaire's readings are mirror images, with one verdict.
    let legal = runs.iter().filter(|run| run.error.is_none() && G::NOTATION.seats.is_some());
    let mut rivals = legal.filter(|run| rank(run) == rank(winner));
    // A lead of one move over the likeliest reading may be luck, unless factors bear it out.
    let is_close = winner.moves == first.moves + 1 && first.faults <= winner.faults.max(1);
    let is_borne_out = winner.error.is_none() && winner.game.facts().points.is_some();
    let close = Some(first).filter(|first| is_close && first.is_illegal() && !is_borne_out);
    let doubt = rivals.find(|run| run.game.told() != winner.game.told()).or(close).map(|rival| {
        let [one, other] = [rival, winner].map(|run| match first_of(&run.read_as(), 6) {
            moves if moves.is_empty() => "a wrong first move".to_owned(),
            moves if run.error.is_some() => format!("\"{moves}\", up to a wrong move"),
            moves => format!("\"{moves}\""),
        });
        let how = winner.how.or(rival.how).unwrap_or("each line lists one player’s moves");
        format!("it can be read as {one} or as {other}; add words or headings to say whether {how}")
    });
    let mut run = runs.swap_remove(best);
    run.notes.extend(run.how.map(|how| format!("we take it that {how}")));
    if let Some(doubt) = doubt {
        (run.error, run.moves, run.notes) = (Some(FirstError::unread(run.line, doubt)), 0, vec![]);
    }
    Some(run)
}
