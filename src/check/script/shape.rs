//! The shape of a line: the kinds of its first terms. The moves of one writer have few shapes.

use crate::check::terms::Term;

const LONGEST: usize = 16;

const NUMBER: u8 = b'n';
const NUMBERED_VALUE: u8 = b'v';
const PLAIN_VALUE: u8 = b'c';
const VERB: u8 = b'o';
const PLAYER: u8 = b'w';
const STEP: u8 = b's';
const UNKNOWN: u8 = b'?';
const TALK: u8 = b't';

pub type Shape = Vec<u8>;

/// Several terms of one kind in a row count once, unless they are words that we do not know.
pub fn of(terms: &[Term]) -> Shape {
    let mut shape = Shape::new();
    for kind in terms.iter().filter_map(kind) {
        if kind == UNKNOWN || shape.last() != Some(&kind) {
            shape.push(kind);
        }
    }
    shape.truncate(LONGEST);
    shape
}

fn kind(term: &Term) -> Option<u8> {
    match term {
        Term::Number(_) | Term::Odd(_) => Some(NUMBER),
        Term::Value(_, 0) => Some(PLAIN_VALUE),
        Term::Value(..) => Some(NUMBERED_VALUE),
        Term::Verb(_) | Term::Claim(_) => Some(VERB),
        Term::Who(_) => Some(PLAYER),
        Term::Step(_) => Some(STEP),
        Term::Stray(_) | Term::Doubt(_) => Some(UNKNOWN),
        Term::Sum(_) | Term::Aside => Some(TALK),
        Term::Mark(_) | Term::Thing(_) | Term::Idle => None,
    }
}

/// A shape, and what is left of it without any one term, so long as that has a value. Two lines
/// that share one of these are alike.
pub fn variants(shape: &[u8]) -> Vec<Shape> {
    let mut variants = vec![shape.to_vec()];
    for left_out in 0..shape.len() {
        variants.push([&shape[..left_out], &shape[left_out + 1..]].concat());
    }
    let is_a_value = |kind: &u8| matches!(*kind, NUMBER | NUMBERED_VALUE | PLAIN_VALUE);
    variants.retain(|variant| variant.iter().any(is_a_value));
    variants
}
