//! Checking a Factor Game.

mod notation;
mod roles;

use super::columns::{Column, Role};
use super::game::{Entry, Fault, Game, Unread};
use super::players::Seats;
use super::replay::{not_a_move, one_move, replay};
use super::tokens::{Token, has};
use super::totals::Facts;
use super::verdict::{Checked, Tally};
use crate::factor::{self, Move, Player, Position, Review, Turn};
use crate::{Result, limits, words};
use notation::{Clause, Verb};

/// Checks a Factor Game on a board up to 1000. Only a board outside that limit is an error.
///
/// ```
/// use mathgames::check::{self, Verdict};
///
/// let checked = check::factor("25 15 21 22 18 20 24", 25)?;
/// assert_eq!(checked.verdict, Verdict::Finished);
/// assert!(checked.to_string().contains("A wins by 13"));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn factor(text: impl AsRef<[u8]>, board: u64) -> Result<Checked<Review>> {
    check(text.as_ref(), board)
}

fn check(text: &[u8], board: u64) -> Result<Checked<Review>> {
    let mut game = Replay::from(Position::new(limits::PLAY_BOARD.check(board)?)?);
    let outcome = replay(&mut game, text);
    let position = game.position.rewind(outcome.moves);
    let review = factor::review(&position)?;
    let [a_points, b_points] = [Player::A, Player::B].map(|player| position.score(player));
    let tally = Tally::Factor { a_points, b_points, margin: position.margin() };
    let sentences = [format!("{}.", position.standing()), review.summary(None)];
    Ok(outcome.checked(review, tally, sentences))
}

/// Reads one pick as a player types it. Whether it is legal is for the position to say.
#[doc(hidden)]
pub fn factor_move(text: &str, position: &Position) -> Result<Move> {
    let mut game = Replay::from(position.clone());
    let clause = one_move(&mut game, text)?;
    match (clause.verb, &clause.numbers[..]) {
        (Verb::None | Verb::Picks | Verb::Takes | Verb::Circles, &[pick]) => {
            game.seats.check(clause.who.as_ref(), game.moves(), PLAYERS)?;
            Ok(pick)
        }
        _ => Err(not_a_move::<Replay>(text, "it is not one pick")),
    }
}

const PLAYERS: [&str; 2] = ["A", "B"];

struct Replay {
    position: Position,
    seats: Seats,
}

impl From<Position> for Replay {
    fn from(position: Position) -> Self {
        Self { position, seats: Seats::default() }
    }
}

impl Game for Replay {
    type Said = Clause;

    const NAME: &str = "factor";
    const EXAMPLE: &str = "A picks 25";

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        vec![("board", self.position.board())]
    }

    fn column(heading: &[Token]) -> Option<Column> {
        let is_a_pick = |word: &Token| {
            word.is(notation::PICKS) || word.is("number chosen choice taken takes circled")
        };
        if has(heading, "points pts score total sum") {
            Some(Column::new(Role::Points, 0))
        } else if has(heading, "factor factors divisors") && !has(heading, "game") {
            Some(Column::new(Role::Beside, 1).worded("factors", "").listing())
        } else if heading.iter().all(|word| word.is("numbers circled circles")) {
            Some(Column::new(Role::Beside, 1).worded("circles", "").listing())
        } else {
            heading.iter().all(is_a_pick).then_some(Column::new(Role::Move, 0))
        }
    }

    fn read(&mut self, tokens: &[Token]) -> Result<Vec<Clause>, String> {
        notation::read(tokens)
    }

    fn moves_in(&self, tokens: &[Token]) -> usize {
        let numbers = tokens.iter().filter(|token| !token.is_mark()).map(|token| match token {
            Token::Number(number) => Some(*number),
            _ => None,
        });
        let numbers: Vec<u64> = numbers.collect::<Option<_>>().unwrap_or_default();
        let [first, rest @ ..] = &numbers[..] else { return 0 };
        // No later pick can be a factor of the first, so that is a pick with what it gives away.
        let is_given_away = |&n: &u64| first.is_multiple_of(n) || *first == 1;
        let sum = |game: Position| game.turns().last().map(|turn| turn.factors.iter().sum());
        let is_their_sum = |n| self.position.play(*first).ok().and_then(sum) == Some(n);
        match rest {
            &[n] if is_their_sum(n) => 1,
            _ if rest.iter().any(is_given_away) => 1,
            _ => numbers.len(),
        }
    }

    fn speaks_of_a_move(tokens: &[Token]) -> bool {
        tokens.windows(2).any(|pair| {
            let (is_a_verb, by_a_player) = (notation::is_a_move_verb, pair[0].is("a b"));
            is_a_verb(pair[0]) && pair[1].is_number() || by_a_player && is_a_verb(pair[1])
        })
    }

    fn settle(&self, entries: &mut [Entry<Clause>]) -> Result<(), Unread> {
        roles::settle(&self.position, entries)
    }

    fn replay(&mut self, clause: &Clause) -> Result<(), Fault> {
        match (clause.verb, self.position.turns().last()) {
            (Verb::Picks, _) => self.pick(clause),
            (Verb::Points, _) => Ok(()),
            (_, None) => Err(Fault::Unreadable("factors come before any pick".to_owned())),
            (_, Some(turn)) => {
                let circler = turn.player.other();
                let who = clause.who.as_ref().filter(|who| self.seats.can_tell(who));
                let seat = who.map(|who| self.seats.take(who)).transpose()?;
                if seat.is_some_and(|seat| PLAYERS[seat] != circler.to_string()) {
                    let Turn { player, pick, .. } = turn;
                    return Err(Fault::Untrue(format!(
                        "{player} picked {pick}, so it is {circler} who circles its factors"
                    )));
                }
                check_factors(turn, clause)
            }
        }
    }

    fn moves(&self) -> u64 {
        self.position.turns().len() as u64
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn facts(&self) -> Facts<'_> {
        let turns = self.position.turns();
        let points = |player, last: usize| {
            let share = |turn: &Turn| {
                if turn.player == player { turn.pick } else { turn.factors.iter().sum() }
            };
            turns.iter().rev().take(last).map(share).sum()
        };
        let margin = self.position.margin();
        Facts {
            seats: Some(&self.seats),
            points: Some(
                [Player::A, Player::B].map(|who| [turns.len(), 1, 2].map(|n| points(who, n))),
            ),
            winner: (self.is_over() && margin != 0).then_some(usize::from(margin < 0)),
            hops: None,
        }
    }
}

impl Replay {
    fn pick(&mut self, clause: &Clause) -> Result<(), Fault> {
        if !self.is_over() {
            self.seats.check(clause.who.as_ref(), self.moves(), PLAYERS)?;
        }
        let next = self.position.play_all(&clause.numbers);
        self.position = next.map_err(|rule| Fault::Illegal(format!("{rule}{}", self.instead())))?;
        Ok(())
    }

    fn instead(&self) -> String {
        const SHOWN: usize = 12;
        let (player, legal) = (self.position.to_move(), self.position.legal_moves());
        match legal.len() {
            0 => String::new(),
            1..=SHOWN => format!(". {player} could pick {}", words::listing(legal, "or")),
            count => {
                let some = words::commas(&legal[count - SHOWN..]);
                format!(". {player} could pick any of {count} numbers, such as {some}")
            }
        }
    }
}

/// Compares the factors that the writer circled with those that the pick gave away.
fn check_factors(turn: &Turn, clause: &Clause) -> Result<(), Fault> {
    let Turn { pick, factors, .. } = turn;
    let is_a_factor = |n: u64| n < *pick && pick.is_multiple_of(n);
    let mut said = clause.numbers.clone();
    said.sort_unstable();
    if clause.verb == Verb::Beside {
        if said == [factors.iter().sum::<u64>()] {
            return Ok(());
        }
        if !said.iter().copied().any(is_a_factor) {
            return Err(Fault::Unreadable(format!(
                "what stands beside the pick of {pick} is neither its factors nor their sum"
            )));
        }
    }
    let missed: Vec<u64> = factors.iter().copied().filter(|n| !said.contains(n)).collect();
    let slip = match said.iter().find(|n| !factors.contains(n)) {
        Some(&n) if is_a_factor(n) => format!("{n} was already circled"),
        Some(n) => format!("{n} is not a proper factor of {pick}"),
        None if missed.len() == 1 => format!("{} was not circled", missed[0]),
        None if missed.len() > 1 => format!("{} were not circled", words::numbers(&missed)),
        None if said.len() > factors.len() => "a factor is circled twice".to_owned(),
        None => return Ok(()),
    };
    let (circler, all) = (turn.player.other(), words::numbers(factors));
    Err(Fault::Untrue(format!("{slip}: {circler} circles every open factor of {pick}, so {all}")))
}
