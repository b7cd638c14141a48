//! A worksheet for each pupil: sizes near the teacher's that are as hard as each other, and their
//! answers.

mod dealing;
mod factor;
mod frogs;
mod wythoff;

pub use dealing::{Class, Set};

use super::plans::Plan;
use crate::Result;

impl Class<'_> {
    /// `usual` is the worksheet that everyone would otherwise get.
    pub fn set(&self, usual: &Plan, frog_rules: crate::frogs::Rules) -> Result<Set> {
        match usual {
            Plan::Factor(boards) => factor::set(self, boards),
            Plan::Frogs(discs) => frogs::set(self, *discs, frog_rules),
            Plan::Wythoff(piles) => wythoff::set(self, *piles),
        }
    }
}
