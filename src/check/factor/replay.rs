//! Playing the picks of each line.

use super::claims::Claims;
use super::grammar::{NOTATION, Verb};
use super::readings::{self, Said, Style, Way, has_the_word_picks};
use crate::check::lines::Part;
use crate::check::replay::{Facts, Game, Reading, Referee, check_totals};
use crate::check::script::Entry;
use crate::check::terms::{Notation, Sizes, Term};
use crate::check::verdict::Fault;
use crate::factor::{IllegalMove, Position, Rules, Turn};
use crate::text::words;
use crate::{Result, limits};

/// Twice what the largest board has room for. Only lost turns can make a game longer.
const MOST_TURNS: usize = 1000;
/// How many legal picks a message lists.
const MOST_LISTED: usize = 12;

#[derive(Clone)]
pub struct Replay {
    pub position: Position,
    style: Style,
    claims: Claims,
    /// How many moves came before the last line.
    moves_above: usize,
}

/// What the line that is being played is like.
struct LineShape {
    /// How many numbers it has, and how many parts about one player.
    numbers: usize,
    parts: usize,
    /// Whether the line above had several picks.
    follows_a_list: bool,
}

/// Where a number stands in that line.
#[derive(Clone, Copy)]
struct Place {
    is_in_the_first_clause: bool,
    opens_its_clause: bool,
}

impl Game for Replay {
    type Habits = ();
    const NOTATION: &Notation = &NOTATION;

    fn new([board, _]: Sizes, rules: &[bool]) -> Result<Self> {
        let rules = Rules::new().lose_turn(rules[0]);
        let position = Position::with_rules(limits::PLAY_BOARD.check(board)?, rules)?;
        Ok(Self { position, style: Style::default(), claims: Claims::default(), moves_above: 0 })
    }

    fn readings(&self, (): &(), entries: &[Entry]) -> Vec<Reading<Self>> {
        let styles = readings::of(entries).into_iter();
        styles.map(|reading| reading.map(|style| Self { style, ..self.clone() })).collect()
    }

    fn replay(&mut self, parts: &[Part], referee: &mut Referee) -> Result<(), Fault> {
        let moves = self.position.turns().len();
        let mut clauses = self.style.way.line(parts, moves);
        if self.style.to_come.is_empty()
            || (!has_the_word_picks(&clauses) && self.ends_with_totals(referee))
        {
            return Ok(());
        }
        let shape = LineShape {
            numbers: clauses.iter().map(|said| said.numbers.len()).sum(),
            parts: parts.len(),
            follows_a_list: moves > self.moves_above + 1,
        };
        self.moves_above = moves;
        self.style.to_come.truncate(self.style.to_come.len() - shape.numbers);
        if self.style.way == Way::RunningScores {
            for (turn, said) in (moves..).zip(&mut clauses) {
                let score_before = self.claims.points[turn % 2].score;
                said.numbers[0] = said.numbers[0].saturating_sub(score_before);
            }
        }
        self.play_clauses(&clauses, &shape, referee)
    }

    fn setting(&self) -> String {
        let board = self.position.board();
        match self.position.rules() {
            rules if rules.is_usual() => format!("board of {board}"),
            rules => format!("board of {board}; {}", rules.in_words()),
        }
    }

    fn moves_in_words(&self) -> Vec<String> {
        let in_words = |turn: &Turn| {
            let loss = if turn.is_lost() { " (loses the turn)" } else { "" };
            format!("{}{loss}", turn.pick)
        };
        self.position.turns().iter().map(in_words).collect()
    }

    fn facts(&self) -> Facts {
        Facts {
            moves: self.position.turns().len(),
            is_over: self.position.is_over(),
            hops: None,
            points: Some(self.claims.points),
        }
    }
}

impl Replay {
    /// Each number is a pick, or else it starts a claim about the last pick.
    fn play_clauses(
        &mut self,
        clauses: &[Said],
        shape: &LineShape,
        referee: &mut Referee,
    ) -> Result<(), Fault> {
        let mut later = clauses;
        while let Some(said) = later.split_off_first() {
            let is_in_the_first_clause = later.len() + 1 == clauses.len();
            let mut numbers = &said.numbers[..];
            while let Some(&number) = numbers.first() {
                let opens_its_clause = numbers.len() == said.numbers.len();
                let place = Place { is_in_the_first_clause, opens_its_clause };
                if self.is_a_pick(number, said, place, shape) {
                    if opens_its_clause && said.who.is_some() {
                        referee.called = said.who;
                    }
                    self.pick(number, said.verb, referee)?;
                    numbers = &numbers[1..];
                    continue;
                }
                let (claimed, after) = numbers.split_at(self.length_of_the_claim(numbers, said));
                numbers = after;
                let mut claimed = claimed.to_vec();
                while numbers.is_empty()
                    && let [next, others @ ..] = later
                    && next.verb != Verb::Picks
                    && self.claims.goes_on(&claimed, next.numbers[0])
                {
                    claimed.extend_from_slice(&next.numbers);
                    later = others;
                }
                self.check_claim(&claimed, said, place, shape, referee)?;
            }
        }
        Ok(())
    }

    /// Whether a clause belongs to a game that is one long list, with no player named.
    fn is_in_one_list(&self, said: &Said) -> bool {
        said.who.is_none() && self.style.is_one_line
    }

    fn is_a_pick(&self, number: u64, said: &Said, place: Place, shape: &LineShape) -> bool {
        let Place { is_in_the_first_clause, opens_its_clause } = place;
        let Style { way, is_worded, .. } = self.style;
        let factors_are_owed = self.claims.are_owed;
        let may_be_a_factor = factors_are_owed && self.claims.divides_the_pick(number);
        let may_be_points = shape.parts > 2 && self.claims.are_someones_points(number);
        match (said.verb, way) {
            (Verb::Picks, _) if opens_its_clause => true,
            (verb, _) if verb >= Verb::Beside => false,
            _ if is_worded && opens_its_clause && may_be_a_factor => false,
            (_, Way::Picks) if said.who.is_none() || said.numbers.len() == 1 => true,
            (_, Way::Picks) => opens_its_clause && !may_be_a_factor,
            _ if number == 0 => false,
            _ if self.is_in_one_list(said) && !factors_are_owed => true,
            (Verb::None, _) if is_worded => false,
            _ if !opens_its_clause => false,
            _ if is_in_the_first_clause => {
                !factors_are_owed || (shape.numbers > 1 && !may_be_a_factor)
            }
            _ => said.opens && !factors_are_owed && !may_be_points,
        }
    }

    /// A claim takes the rest of its clause, but in one long list a pick follows the factors.
    fn length_of_the_claim(&self, numbers: &[u64], said: &Said) -> usize {
        let factors =
            numbers.iter().take_while(|&&number| self.claims.divides_the_pick(number)).count();
        let a_pick_follows = factors > 0 && self.is_in_one_list(said) && said.verb <= Verb::Picks;
        if a_pick_follows { factors } else { numbers.len() }
    }

    fn check_claim(
        &mut self,
        numbers: &[u64],
        said: &Said,
        place: Place,
        shape: &LineShape,
        referee: &mut Referee,
    ) -> Result<(), Fault> {
        let Place { is_in_the_first_clause, opens_its_clause } = place;
        let may_be_of_any_pick =
            said.verb == Verb::Factors && shape.follows_a_list && is_in_the_first_clause;
        let is_set_apart = opens_its_clause && (!is_in_the_first_clause || said.who.is_some());
        let verb = match said.verb {
            Verb::None if is_set_apart => Verb::Beside,
            Verb::Takes if opens_its_clause => Verb::Gets,
            _ if may_be_of_any_pick => Verb::None,
            verb => verb,
        };
        let are_the_pickers =
            said.opens && opens_its_clause && said.who.is_some() && said.who == referee.last;
        match self.claims.check(verb, numbers, are_the_pickers) {
            Ok(slip) => {
                referee.slips.extend(slip);
                Ok(())
            }
            Err(Fault::Untrue(_)) if may_be_of_any_pick => {
                let doubt = "it is not clear which pick these are the factors of";
                Err(Fault::Unreadable(doubt.to_owned()))
            }
            Err(fault) => Err(fault),
        }
    }

    fn pick(&mut self, pick: u64, verb: Verb, referee: &mut Referee) -> Result<(), Fault> {
        let moves = self.position.turns().len();
        if moves == MOST_TURNS {
            return Err(Fault::Unreadable(format!("the game is over the limit of {moves} turns")));
        }
        let board = self.position.board();
        let is_near_a_score =
            self.claims.points.iter().any(|points| points.score.abs_diff(pick) <= 1);
        let may_be_a_total = pick > 2 * board || (pick > board && is_near_a_score);
        if verb == Verb::None && may_be_a_total {
            return Err(Fault::Unreadable(format!("{pick} may be a wrong pick, or a total")));
        }
        if !self.position.is_over() {
            referee.take_turn(moves)?;
        }
        self.position = self.position.play(pick).map_err(|rule| self.illegal(&rule))?;
        self.claims.follow(&self.position);
        Ok(())
    }

    /// The broken rule, and what was possible instead.
    fn illegal(&self, rule: &IllegalMove) -> Fault {
        let player = self.position.to_move();
        let legal = self.position.legal_moves();
        Fault::Illegal(match legal.len() {
            0 => rule.to_string(),
            1..=MOST_LISTED => {
                format!("{rule}. {player} could pick {}", words::listing(legal, "or"))
            }
            count => {
                let some = words::commas(&legal[count - MOST_LISTED..]);
                format!("{rule}. {player} could pick any of {count} numbers, such as {some}")
            }
        })
    }

    /// Takes the last two numbers as the totals, if they are near them or are plainly no picks.
    fn ends_with_totals(&mut self, referee: &mut Referee) -> bool {
        let [second, first] = self.style.to_come[..] else { return false };
        let facts = self.facts();
        let [a, b] = self.claims.points.map(|points| points.score);
        let miss_of_the_lower = first.min(second).abs_diff(a.min(b));
        let miss_of_the_higher = first.max(second).abs_diff(a.max(b));
        let miss = miss_of_the_lower.max(miss_of_the_higher);
        let are_off_the_board = first.min(second) > self.position.board();

        let are_totals =
            if are_off_the_board && facts.moves > 1 && self.style.way != Way::RunningScores {
                true
            } else if facts.is_over {
                miss <= 2 + a.min(b) / 10
            } else {
                miss == 0 && self.position.play(first).is_err()
            };
        if are_totals {
            self.style.to_come.clear();
            check_totals(&[Term::Number(first), Term::Number(second)], &facts, referee);
        }
        are_totals
    }
}
