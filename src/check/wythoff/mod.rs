//! Checking a game of Puppies and Kittens.

mod notation;
mod pairs;

use std::str::FromStr;

use super::columns::{Column, Role};
use super::game::{Entry, Fault, Game, Unread};
use super::players::Seats;
use super::replay::{not_a_move, one_move, replay};
use super::tokens::{Commas, Token, has};
use super::totals::Facts;
use super::verdict::{Checked, Tally};
use crate::wythoff::{self, IllegalMove, Move, Position, Review};
use crate::{Error, Result, words};
use notation::{Amount, Clause, KITTENS, PUPPIES, Verb};

/// Checks a game of Puppies and Kittens. Only a pile over 10^18 is an error.
///
/// ```
/// use mathgames::check::{self, Verdict};
///
/// let checked = check::wythoff("Take 3 of each\nTake two puppies", 7, 10)?;
/// assert_eq!(checked.verdict, Verdict::Unfinished);
/// assert!(checked.game.turns[0].oasis);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn wythoff(text: impl AsRef<[u8]>, kittens: u64, puppies: u64) -> Result<Checked<Review>> {
    check(text.as_ref(), Position::new(kittens, puppies)?)
}

fn check(text: &[u8], start: Position) -> Result<Checked<Review>> {
    let mut game = Replay::from(start);
    let outcome = replay(&mut game, text);
    let review = wythoff::review(start, &game.takes[..outcome.moves])?;
    let left = review.turns.last().map_or(start, |turn| turn.leave);
    let winner = review.turns.last().filter(|_| left.is_over()).map(|turn| turn.player);
    let standing = match winner {
        Some(player) => format!("Player {player} wins."),
        None if left.is_over() => "There was no animal to take.".to_owned(),
        None => format!("Player {} is to move, with {left}.", outcome.moves % 2 + 1),
    };
    let sentences = [standing, review.summary(None)];
    Ok(outcome.checked(review, Tally::Wythoff { left, winner }, sentences))
}

/// Reads one move as a player types it. The piles are needed for "all the kittens".
#[doc(hidden)]
pub fn wythoff_move(text: &str, piles: Position) -> Result<Move> {
    let mut game = Replay::from(piles);
    let clause = one_move(&mut game, text)?;
    match clause.verb {
        Verb::None | Verb::Takes => Ok(clause.amounts(piles)),
        Verb::Leaves => Ok(game.leading_to(&clause)?),
        _ => Err(not_a_move::<Replay>(text, "it does not say what is taken from which pile")),
    }
}

/// Reads what is taken: `3 kittens`, `one puppy`, `2 of each`, `take 2 kittens and 2 puppies`.
///
/// ```
/// use mathgames::wythoff::Move;
///
/// assert_eq!("3 of each".parse::<Move>()?, Move::new(3, 3));
/// assert!("3".parse::<Move>().is_err());
/// # Ok::<(), mathgames::Error>(())
/// ```
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let nothing = Position::new(0, 0)?;
        let clause = one_move(&mut Replay::from(nothing), text)?;
        if !matches!(clause.verb, Verb::None | Verb::Takes)
            || clause.piles.contains(&Some(Amount::All))
        {
            return Err(not_a_move::<Replay>(text, "it does not say how many of which are taken"));
        }
        Ok(clause.amounts(nothing))
    }
}

struct Replay {
    piles: Position,
    takes: Vec<Move>,
    seats: Seats,
    /// Whether the last move was told as a take, so that piles after it show that same move.
    told: bool,
}

impl From<Position> for Replay {
    fn from(piles: Position) -> Self {
        Self { piles, takes: Vec::new(), seats: Seats::default(), told: false }
    }
}

impl Game for Replay {
    type Said = Clause;

    const NAME: &str = "wythoff";
    const EXAMPLE: &str = "2 kittens";
    const COMMAS: Commas = Commas::GroupThousands;

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        vec![("kittens", self.piles.kittens()), ("puppies", self.piles.puppies())]
    }

    fn column(heading: &[Token]) -> Option<Column> {
        const LEFT: &str = "left remaining remain after leaves leave position piles";
        const OTHERS: &str = "before number amount count how many pile animal animals kind type \
                              which from action both each in move";
        let lists = [KITTENS, PUPPIES, notation::TAKES, LEFT, OTHERS];
        if !heading.iter().all(|word| lists.iter().any(|list| word.is(list))) {
            return None;
        }
        let unit = match (has(heading, KITTENS), has(heading, PUPPIES)) {
            (true, false) => "kittens",
            (false, true) => "puppies",
            _ if has(heading, "both each") => "each",
            _ => "",
        };
        let column = |rank, lead| Column {
            list: unit.is_empty(),
            ..Column::new(Role::Move, rank).worded(lead, unit)
        };
        Some(match unit {
            _ if has(heading, "before") => Column { role: Role::Beside, ..column(0, "before") },
            _ if has(heading, LEFT) => Column { needed: !unit.is_empty(), ..column(4, "leaving") },
            "" if has(heading, "pile animal kind type which from") => Column::new(Role::Beside, 1),
            "" => Column::new(Role::Move, 0),
            _ if has(heading, notation::TAKES) => column(2, "takes"),
            _ => column(3, "animals"),
        })
    }

    fn read(&mut self, tokens: &[Token]) -> Result<Vec<Clause>, String> {
        notation::read(tokens)
    }

    fn moves_in(&self, tokens: &[Token]) -> usize {
        let clauses = notation::read(tokens).unwrap_or_default();
        let takes = clauses.iter().filter(|clause| clause.verb == Verb::Takes).count();
        // One move may show the piles both before it and after it.
        if clauses.len() - takes > 2 { clauses.len() } else { takes.max(clauses.len().min(1)) }
    }

    fn speaks_of_a_move(tokens: &[Token]) -> bool {
        let counts_animals = |pair: &[Token]| {
            let is_an_amount =
                matches!(pair[0], Token::Number(1..)) || pair[0].is("a last all both remaining");
            is_an_amount && (pair[1].is(KITTENS) || pair[1].is(PUPPIES) || pair[1].is("each"))
        };
        has(tokens, notation::TAKES)
            || has(tokens, "everything")
            || tokens.windows(2).any(counts_animals)
    }

    fn is_the_start(&self, clause: &Clause) -> bool {
        pairs::is_the_start(clause, self.piles) || clause.is_a_field && clause.shows(self.piles)
    }

    fn settle(&self, entries: &mut [Entry<Clause>]) -> Result<(), Unread> {
        pairs::settle(self.piles, entries)
    }

    fn replay(&mut self, clause: &Clause) -> Result<(), Fault> {
        let told = std::mem::replace(&mut self.told, clause.verb == Verb::Takes);
        let (piles, shown) = (self.piles, clause.shows(self.piles));
        let take = match clause.verb {
            Verb::Takes if clause.may_restate => return Ok(()),
            Verb::Takes => clause.amounts(piles),
            Verb::Stands if shown => return Ok(()),
            _ if shown && (told || clause.may_restate || self.takes.is_empty()) => return Ok(()),
            _ if self.takes.is_empty()
                && (clause.verb == Verb::Stands || clause.exceeds(piles)) =>
            {
                return Err(Fault::Unreadable(format!(
                    "the game starts with {clause} here, but is checked from {piles}"
                )));
            }
            _ if told || clause.verb == Verb::Stands => {
                return Err(Fault::Untrue(format!("the move leaves {piles}, not {clause}")));
            }
            _ => self.leading_to(clause)?,
        };
        let next = piles.play(take).map_err(|rule| self.illegal(rule))?;
        self.seats.check(clause.who.as_ref(), self.moves(), ["player 1", "player 2"])?;
        self.piles = next;
        self.takes.push(take);
        Ok(())
    }

    fn moves(&self) -> u64 {
        self.takes.len() as u64
    }

    fn is_over(&self) -> bool {
        self.piles.is_over()
    }

    fn facts(&self) -> Facts<'_> {
        let winner =
            self.takes.len().checked_sub(1).filter(|_| self.is_over()).map(|last| last % 2);
        Facts { seats: Some(&self.seats), winner, ..Facts::default() }
    }
}

impl Replay {
    /// What must be taken to leave the piles of `clause`.
    fn leading_to(&self, clause: &Clause) -> Result<Move, Fault> {
        if self.is_over() {
            return Err(self.illegal(IllegalMove::GameOver));
        }
        if clause.exceeds(self.piles) {
            return Err(self.illegal(format!("a pile cannot grow, so no move leaves {clause}")));
        }
        Ok(clause.taken_from(self.piles))
    }

    fn illegal(&self, rule: impl std::fmt::Display) -> Fault {
        let (kittens, puppies) = (self.piles.kittens(), self.piles.puppies());
        let both = kittens.min(puppies);
        let most = [Move::new(kittens, 0), Move::new(0, puppies), Move::new(both, both)];
        let ways = most.into_iter().filter(|&take| take != Move::new(0, 0));
        Fault::Illegal(match words::listing(ways, "or") {
            ways if ways.is_empty() => rule.to_string(),
            ways => format!("{rule}. Player {} could take up to {ways}", self.moves() % 2 + 1),
        })
    }
}
