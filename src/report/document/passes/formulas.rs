//! The pass that expands macros, numbers equations, and checks that each formula can be set.

use std::fmt;

use super::numbers;
use crate::report::document::formula::{Equations, Formula, Macros};
use crate::report::document::{Block, Inline, Place, Voice, Warnings, inlines, walk};

/// A formula that cannot be set. It prints without its place.
pub struct Unreadable {
    pub place: Place,
    pub tex: String,
    cause: String,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tex = crate::text::words::quoted(self.tex.trim());
        write!(f, "the formula {tex} cannot be read: {}", self.cause)
    }
}

pub fn settle(
    blocks: &mut [Block],
    for_the_web: bool,
    warnings: &mut Warnings,
) -> Result<Equations, Box<Unreadable>> {
    let mut macros = Macros::default();
    let mut equations = Equations::default();
    let mut first_fault = None;
    walk::each_inline(blocks, &mut |word| {
        let (Inline::Formula { formula, label, place }, None) = (&mut *word, &first_fault) else {
            return;
        };
        let mut settled = || {
            let Some(tex) = macros.expand(&formula.tex)? else { return Ok(None) };
            let settled = Formula::read(&tex, formula.display, label.as_deref(), &mut equations)?;
            for label in equations.repeated.drain(..) {
                warnings.add(place, numbers::used_twice(&label));
            }
            if for_the_web || place.voice() != Voice::Template {
                settled.mathml()?;
            }
            Ok(Some(settled))
        };
        match settled() {
            Ok(Some(settled)) => *formula = settled,
            Ok(None) => *word = inlines::text(""),
            Err(cause) => {
                let place = place.clone();
                let tex = formula.tex.clone();
                first_fault = Some(Box::new(Unreadable { place, tex, cause }));
            }
        }
    });
    first_fault.map_or(Ok(equations), Err)
}
