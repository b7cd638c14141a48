//! Holding two players to their turns.

use std::rc::Rc;

use crate::check::terms::{Names, Who};
use crate::check::verdict::Fault;
use crate::text::words::{capital, listing, quoted};

#[derive(Default)]
pub struct Referee {
    names: Rc<Names>,
    /// What the two seats are called. Without these, nobody is held to a turn.
    seats: Option<[&'static str; 2]>,
    /// One of the players, if the text names any: by a name if it has one, or else as "I".
    named: Option<Who>,
    /// Those who have moved, in order, if they are not just A and B.
    seated: Vec<Who>,
    /// Who is named for the next move.
    pub called: Option<Who>,
    /// Who was named for the last.
    pub last: Option<Who>,
    line_has_a_move: bool,
    /// What is wrong on this line, but only earns a note.
    pub slips: Vec<String>,
}

impl Referee {
    pub fn new(seats: Option<[&'static str; 2]>, names: Rc<Names>, named: Option<Who>) -> Self {
        Self { names, seats, named, ..Self::default() }
    }

    /// Checks that it is the turn of whoever is called, after so many moves.
    pub fn take_turn(&mut self, moves: usize) -> Result<(), Fault> {
        let moves_again = self.line_has_a_move && self.last == self.called;
        self.line_has_a_move = true;
        self.last = self.called.take();
        if self.seats.is_none() {
            return Ok(());
        }
        let who = match (self.last, self.named) {
            (Some(who), _) => who,
            (None, None | Some(Who::Me)) => return Ok(()),
            (None, Some(named)) => {
                let name = quoted(&self.name(named));
                return Err(Fault::Unreadable(format!(
                    "{name} may be a player, but this move has no name; name the player of each"
                )));
            }
        };
        if self.named.is_some_and(|named| !named.is_a_seat()) && !self.seated.contains(&who) {
            self.seated.push(who);
        }
        match self.seat_of(who) {
            Some(2..) => {
                let names = listing(self.seated.iter().map(|&who| quoted(&self.name(who))), "and");
                Err(Fault::Unreadable(format!("the game has two players, but this names {names}")))
            }
            Some(_) if moves_again => {
                Err(Fault::Unreadable("it is not clear where one move ends".to_owned()))
            }
            Some(seat) if seat != moves % 2 => Err(Fault::Illegal(format!(
                "players take turns, and this one is {}’s, not {}’s",
                self.name_at(moves % 2),
                self.name_at(seat)
            ))),
            _ => Ok(()),
        }
    }

    /// Ends a line, and gives its slips.
    pub fn end_line(&mut self) -> Vec<String> {
        self.line_has_a_move = false;
        std::mem::take(&mut self.slips)
    }

    pub fn seat_of(&self, who: Who) -> Option<usize> {
        let own_seat = if let Who::Seat(seat) = who { Some(seat) } else { None };
        self.seated.iter().position(|&seated| seated == who).or(own_seat)
    }

    fn name(&self, who: Who) -> String {
        match who {
            Who::Seat(seat) => self.seats.unwrap_or(["A", "B"])[seat].to_owned(),
            Who::Me => "Me".to_owned(),
            Who::Name(place) => capital(&self.names.written(place)),
        }
    }

    /// What to call the player in this seat.
    pub fn name_at(&self, seat: usize) -> String {
        match self.seated.get(seat) {
            Some(&who) => self.name(who),
            None if self.seated.is_empty() => self.name(Who::Seat(seat)),
            None => "the other player".to_owned(),
        }
    }

    /// Both names, or none.
    pub fn players(&self) -> Vec<String> {
        match self.seated[..] {
            [first, second, ..] if !first.is_a_seat() && !second.is_a_seat() => {
                vec![self.name(first), self.name(second)]
            }
            _ => Vec::new(),
        }
    }
}
