//! The pieces of code in a text, and what each showed.

use std::collections::BTreeMap;

use crate::report::document::Place;
use crate::report::input::nbformat::Output;

/// A piece of code to run, and where it was written.
#[derive(Clone)]
pub struct Script {
    pub step: Step,
    /// Of its first line.
    pub place: Place,
}

/// All that decides what a script gives.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub code: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Cell,
    /// A cell whose error is meant.
    FailingCell,
    /// An expression within a sentence.
    Span,
}

/// What each script showed.
#[derive(Default)]
pub struct Results(BTreeMap<(String, String), Vec<Output>>);

impl Results {
    /// `outputs` are in the order of the scripts.
    pub fn new(scripts: &[Script], outputs: Vec<Vec<Output>>) -> Self {
        let key = |script: &Script| (script.place.to_string(), script.step.code.clone());
        Self(scripts.iter().map(key).zip(outputs).collect())
    }

    pub fn of(&self, place: &Place, code: &str) -> Option<&[Output]> {
        self.0.get(&(place.to_string(), code.to_owned())).map(Vec::as_slice)
    }
}
