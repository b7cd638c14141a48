//! Who is said to move, and the words that may be their names.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::text::tokens::spelling;

const LONGEST_NAME: usize = 60;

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
pub struct Names {
    written: RefCell<Vec<String>>,
    places_by_spelling: RefCell<FxHashMap<String, usize>>,
}

impl Names {
    /// The place of a word, which is added if it is new.
    pub fn keep(&self, word: &str) -> usize {
        let mut places = self.places_by_spelling.borrow_mut();
        *places.entry(spelling(word)).or_insert_with(|| {
            let printable = word.chars().filter(|letter| !letter.is_control());
            let mut written = self.written.borrow_mut();
            written.push(printable.take(LONGEST_NAME).collect());
            written.len() - 1
        })
    }

    pub fn written(&self, place: usize) -> String {
        self.written.borrow()[place].clone()
    }

    /// Whether two may be one person: "Sam" and "Samuel", "Ravi" and "Ravvi", or anyone and "I".
    pub fn are_alike(&self, one: Who, other: Who) -> bool {
        match (one, other) {
            (Who::Name(one), Who::Name(other)) => self.start_of(one) == self.start_of(other),
            (Who::Me, _) | (Who::Seat(_), Who::Seat(_)) => true,
            _ => false,
        }
    }

    fn start_of(&self, place: usize) -> String {
        spelling(&self.written(place)).chars().take(2).collect()
    }
}
