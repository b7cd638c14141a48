//! Who is said to move, and holding two of them to their turns.

use std::{cell::RefCell, rc::Rc};

use rustc_hash::FxHashMap;

use super::verdict::Fault::{self, Illegal, Unreadable};
use crate::text::tokens::spelling;
use crate::text::words::{capital, listing, quoted};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Who {
    /// 0 for the player who starts, and 1 for the other.
    Seat(usize),
    Me,
    /// Its place among the [`Names`].
    Name(usize),
}

impl Who {
    pub fn is_a_seat(self) -> bool {
        matches!(self, Self::Seat(_))
    }
}

/// The words of one text that we do not know, each as it was first written.
#[derive(Default)]
pub struct Names(RefCell<(Vec<String>, FxHashMap<String, usize>)>);

impl Names {
    pub fn keep(&self, written: &str) -> usize {
        let (kept, places) = &mut *self.0.borrow_mut();
        *places.entry(spelling(written)).or_insert_with(|| {
            kept.push(written.chars().filter(|letter| !letter.is_control()).take(60).collect());
            kept.len() - 1
        })
    }

    pub fn written(&self, place: usize) -> String {
        self.0.borrow().0[place].clone()
    }

    /// Whether two may be one person: "Sam" and "Samuel", "Ravi" and "Ravvi", or anyone and "I".
    pub fn are_alike(&self, one: Who, other: Who) -> bool {
        let start = |name| String::from_iter(spelling(&self.written(name)).chars().take(2));
        match (one, other) {
            (Who::Name(one), Who::Name(other)) => start(one) == start(other),
            _ => one == Who::Me || one.is_a_seat() && other.is_a_seat(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Referee {
    pub names: Rc<Names>,
    /// What the two seats are called. Without these, nobody is held to a turn.
    pub titles: Option<[&'static str; 2]>,
    /// One of the players, if they are not just A and B.
    pub named: Option<Who>,
    pub seated: Vec<Who>,
    /// Who is named for the next move, and who made the last.
    pub called: Option<Who>,
    pub last: Option<Who>,
    /// Whether this line has had a move, and what is wrong on it but only earns a note.
    pub has_moved: bool,
    pub slips: Vec<String>,
}

impl Referee {
    /// Checks that it is the turn of whoever is called, after so many moves.
    pub fn take_turn(&mut self, moves: usize) -> Result<(), Fault> {
        let is_again = std::mem::replace(&mut self.has_moved, true) && self.last == self.called;
        self.last = self.called.take();
        let who = match (self.last, self.named) {
            _ if self.titles.is_none() => return Ok(()),
            (Some(who), _) => who,
            (None, None | Some(Who::Me)) => return Ok(()),
            (None, Some(named)) => {
                let doubt = "may be a player, but this move has no name; name the player of each";
                return Err(Unreadable(format!("{} {doubt}", quoted(&self.name(named)))));
            }
        };
        if self.named.is_some_and(|named| !named.is_a_seat()) && !self.seated.contains(&who) {
            self.seated.push(who);
        }
        match self.find(who) {
            Some(2..) => {
                let names = listing(self.seated.iter().map(|&who| quoted(&self.name(who))), "and");
                Err(Unreadable(format!("the game has two players, but this names {names}")))
            }
            Some(_) if is_again => Err(Unreadable("it is not clear where one move ends".into())),
            Some(seat) if seat != moves % 2 => {
                let [due, not] = [moves % 2, seat].map(|seat| self.title(seat));
                Err(Illegal(format!("players take turns, and this one is {due}’s, not {not}’s")))
            }
            _ => Ok(()),
        }
    }

    pub fn find(&self, who: Who) -> Option<usize> {
        let seat = if let Who::Seat(seat) = who { Some(seat) } else { None };
        self.seated.iter().position(|&seated| seated == who).or(seat)
    }

    fn name(&self, who: Who) -> String {
        match who {
            Who::Seat(seat) => self.titles.unwrap_or(["A", "B"])[seat].to_owned(),
            Who::Me => "Me".to_owned(),
            Who::Name(place) => capital(&self.names.written(place)),
        }
    }

    pub fn title(&self, seat: usize) -> String {
        match self.seated.get(seat) {
            Some(&who) => self.name(who),
            None if self.seated.is_empty() => self.name(Who::Seat(seat)),
            None => "the other player".to_owned(),
        }
    }

    /// Both names, or none.
    pub fn players(&self) -> Vec<String> {
        let two = self.seated.get(..2).filter(|two| !two.iter().any(|who| who.is_a_seat()));
        two.unwrap_or(&[]).iter().map(|&who| self.name(who)).collect()
    }
}
