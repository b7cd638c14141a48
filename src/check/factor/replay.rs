//! Playing the picks of each line.

use super::grammar::{Clause, NOTATION, Verb};
use super::{claims::Claims, readings, readings::Style, readings::Way};
use crate::check::notation::{Notation, Sizes};
use crate::check::totals::{self, Facts};
use crate::check::{players::Referee, script::Entry, sentence::Part, terms::Term, verdict::Fault};
use crate::check::{reading::Reading, replay::Game};
use crate::factor::{Position, Rules, Turn};
use crate::text::words;
use crate::{Result, limits};

/// Twice what the largest board has room for. Only lost turns can make a game longer.
const MOST_TURNS: usize = 1000;
const SHOWN: usize = 12;

#[derive(Clone)]
pub struct Replay {
    pub position: Position,
    style: Style,
    claims: Claims,
    /// How many moves came before the last line.
    moves_above: usize,
}

impl Game for Replay {
    type Hand = ();
    const NOTATION: &Notation = &NOTATION;

    fn new([board, _]: Sizes, rules: &[bool]) -> Result<Self> {
        let rules = Rules::new().lose_turn(rules[0]);
        let position = Position::with_rules(limits::PLAY_BOARD.check(board)?, rules)?;
        Ok(Self { position, style: Style::default(), claims: Claims::default(), moves_above: 0 })
    }

    fn readings(&self, (): &(), entries: &[Entry]) -> Vec<Reading<Self>> {
        let styles = readings::of(entries).into_iter();
        styles.map(|reading| reading.with(|style| Self { style, ..self.clone() })).collect()
    }

    fn replay(&mut self, parts: &[Part], referee: &mut Referee) -> Result<(), Fault> {
        let (&Style { way, is_worded, is_one_line, .. }, moves) = (&self.style, self.facts().moves);
        let mut line = way.line(parts, moves);
        let count = line.iter().map(|said| said.0.numbers.len()).sum::<usize>();
        let is_plain = !line.iter().any(readings::picks);
        if self.style.to_come.is_empty() || is_plain && self.ends_with_totals(referee) {
            return Ok(());
        }
        self.style.to_come.truncate(self.style.to_come.len() - count);
        for (turn, said) in (moves..).zip(&mut line).filter(|_| way == Way::RunningScores) {
            said.0.numbers[0] = said.0.numbers[0].saturating_sub(self.claims.points[turn % 2][0]);
        }
        let follows_a_list = moves > std::mem::replace(&mut self.moves_above, moves) + 1;
        let mut line = line.into_iter().enumerate().peekable();
        while let Some((at, (Clause { verb, numbers }, who, opens))) = line.next() {
            let (mut rest, is_bare) = (&numbers[..], who.is_none() && is_one_line);
            while let [first, after @ ..] = rest {
                let (is_whole, are_owed) = (rest.len() == numbers.len(), self.claims.are_owed);
                let divides = are_owed && self.claims.divides(first);
                let is_a_score = parts.len() > 2 && self.claims.is_a_score(first);
                let is_a_pick = match (verb, way) {
                    (Verb::Picks, _) if is_whole => true,
                    _ if verb >= Verb::Beside || is_worded && is_whole && divides => false,
                    (_, Way::Picks) => who.is_none() || numbers.len() == 1 || is_whole && !divides,
                    _ if *first == 0 => false,
                    _ if is_bare && !are_owed => true,
                    (Verb::None, _) if is_worded => false,
                    _ if at == 0 && is_whole => !are_owed || count > 1 && !divides,
                    _ => is_whole && opens && !are_owed && !is_a_score,
                };
                if is_a_pick {
                    referee.called = who.filter(|_| is_whole).or(referee.called);
                    self.pick(*first, verb, referee)?;
                    rest = after;
                    continue;
                }
                // On one long line, the next pick follows the factors.
                let factors = rest.iter().take_while(|number| self.claims.divides(number)).count();
                let is_cut = factors > 0 && is_bare && verb <= Verb::Picks;
                let (said, after) = rest.split_at(if is_cut { factors } else { rest.len() });
                let is_of_a_list = verb == Verb::Factors && follows_a_list && at == 0;
                let verb = match verb {
                    Verb::None if is_whole && (at > 0 || who.is_some()) => Verb::Beside,
                    Verb::Takes if is_whole => Verb::Gets,
                    _ if is_of_a_list => Verb::None,
                    _ => verb,
                };
                let is_own = opens && is_whole && who.is_some() && who == referee.last;
                let mut said = said.to_vec();
                while after.is_empty()
                    && let Some((_, (more, ..))) = line.peek()
                    && more.verb != Verb::Picks
                    && self.claims.goes_on(&said, more.numbers[0])
                {
                    said.extend(&more.numbers);
                    line.next();
                }
                let slip = self.claims.check(verb, &said, is_own).map_err(|fault| match fault {
                    Fault::Untrue(_) if is_of_a_list => Fault::Unreadable(
                        "it is not clear which pick these are the factors of".into(),
                    ),
                    fault => fault,
                });
                referee.slips.extend(slip?);
                rest = after;
            }
        }
        Ok(())
    }

    fn told(&self) -> (String, Vec<String>) {
        let (board, rules) = (self.position.board(), self.position.rules());
        let rules = (!rules.is_usual()).then(|| format!("; {}", rules.in_words()));
        let lost = |turn: &Turn| if turn.is_lost() { " (loses the turn)" } else { "" };
        let picks = self.position.turns().iter().map(|turn| format!("{}{}", turn.pick, lost(turn)));
        (format!("board of {board}{}", rules.unwrap_or_default()), picks.collect())
    }

    fn facts(&self) -> Facts {
        let (moves, is_over) = (self.position.turns().len(), self.position.is_over());
        Facts { moves, is_over, hops: None, points: Some(self.claims.points) }
    }
}

impl Replay {
    fn pick(&mut self, pick: u64, verb: Verb, referee: &mut Referee) -> Result<(), Fault> {
        let (board, Facts { moves, is_over, .. }) = (self.position.board(), self.facts());
        let is_a_score = self.claims.points.iter().any(|points| points[0].abs_diff(pick) <= 1);
        if moves == MOST_TURNS {
            return Err(Fault::Unreadable(format!("the game is over the limit of {moves} turns")));
        } else if verb == Verb::None && (pick > 2 * board || pick > board && is_a_score) {
            return Err(Fault::Unreadable(format!("{pick} may be a wrong pick, or a total")));
        } else if !is_over {
            referee.take_turn(moves)?;
        }
        self.position = self.position.play(pick).map_err(|rule| self.illegal(&rule.to_string()))?;
        self.claims.follow(&self.position);
        Ok(())
    }

    fn illegal(&self, rule: &str) -> Fault {
        let (player, legal) = (self.position.to_move(), self.position.legal_moves());
        let some = words::commas(&legal[legal.len().saturating_sub(SHOWN)..]);
        Fault::Illegal(match legal.len() {
            0 => rule.to_owned(),
            1..=SHOWN => format!("{rule}. {player} could pick {}", words::listing(legal, "or")),
            count => format!("{rule}. {player} could pick any of {count} numbers, such as {some}"),
        })
    }

    /// Takes the last two numbers as the totals, if they are near them or are plainly no picks.
    fn ends_with_totals(&mut self, referee: &mut Referee) -> bool {
        let ([[a, ..], [b, ..]], facts) = (self.claims.points, self.facts());
        let [other, one] = self.style.to_come[..] else { return false };
        let miss = one.min(other).abs_diff(a.min(b)).max(one.max(other).abs_diff(a.max(b)));
        let are_totals = match [one, other].map(|number| number > self.position.board()) {
            [true, true] if facts.moves > 1 && self.style.way != Way::RunningScores => true,
            _ if facts.is_over => miss <= 2 + a.min(b) / 10,
            _ => miss == 0 && self.position.play(one).is_err(),
        };
        if are_totals {
            self.style.to_come.clear();
            totals::check(&[one, other].map(Term::Number), &facts, referee);
        }
        are_totals
    }
}
