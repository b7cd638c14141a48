//! Who is said to move, and how a name is spelt.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use unicode_normalization::char::decompose_canonical;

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

    pub fn who(&self, written: &str) -> Who {
        Who::Name(self.keep(written.trim_end_matches("'s").trim_end_matches("'S")))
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

/// A name without its case, spaces and stops. It keeps its accents, however they are stored.
fn spelling(name: &str) -> String {
    let mut letters = Vec::new();
    name.chars().for_each(|letter| decompose_canonical(letter, |part| letters.push(part)));
    letters.retain(|letter| name.starts_with(char::is_numeric) || !" .-'".contains(*letter));
    letters.into_iter().flat_map(char::to_lowercase).collect()
}
