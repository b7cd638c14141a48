//! The ways to write a move of Puppies and Kittens, and what it leaves.

use super::amounts::{self, meaning};
use super::clause::{Clause, Verb, Verb::Leaves};
use crate::check::notation::{Notation, Sizes, Stated};
use crate::check::terms::Term::{self, Claim, Idle, Mark, Number, Thing, Value};
use crate::text::tokens::{Commas, MINUS, Token, find, has};
use crate::wythoff::notation::{EACH, KITTENS, PUPPIES, TAKES};

pub const NOTATION: Notation = Notation {
    name: "wythoff",
    sizes: &["kittens", "puppies"],
    rules: &[],
    examples: ["take 2 kittens", "Start: 7 kittens and 10 puppies"],
    headings: "Player, Takes, Kittens left, Puppies left",
    seats: Some(["Player 1", "Player 2"]),
    commas: Commas::GroupThousands,
    phrases: &[
        (&["a another", "kitten kitty cat puppy pup dog"], 1, Number(1)),
        (&["no", "kitten kittens cats puppy puppies pups dogs"], 1, Number(0)),
        (&["last", "1 animal", "$ . ! , and"], 2, Value("all", 0)),
        (&["last all", "N"], 1, Idle),
        (&["all", "the", "rest remaining"], 1, Idle),
        (&["the", "remaining", "N"], 2, Idle),
        (&["the", "remaining"], 2, Value("all", 0)),
        (&["remaining", "kittens puppies cats dogs", "$ . and"], 1, Idle),
        (&[EACH, "of", KITTENS, "and", PUPPIES], 5, Thing("both")),
        (&[EACH, KITTENS, "and", PUPPIES], 4, Thing("both")),
        (&[EACH, PUPPIES, "and", KITTENS], 4, Thing("both")),
        (&["to", "("], 1, Mark('→')),
    ],
    words: &[
        (Thing("kittens"), KITTENS),
        (Thing("puppies"), PUPPIES),
        (Thing("both"), EACH),
        (Term::Verb("take"), TAKES),
        (Term::Verb("take"), "get gets got claims rescues rescued minus"),
        (Term::Verb("start"), "start starts started starting begin beginning began before initial"),
        (Claim("leave"), "leave leaves leaving after has have"),
        (Claim("now"), "now there"),
        (Term::Aside, "any"),
        (Claim("left"), "left remaining remain remains"),
        (Value("all", 0), "all rest every everything last"),
        (Value("none", 0), "nothing none pass passes passed"),
        (Idle, "away pile piles animal animals more other oasis desert kind type position x"),
        (Idle, "how many number amount quantity count"),
    ],
    count: |terms| Ok(clauses(terms)?.len()),
    cell,
    title,
};

/// A heading names the pile of a lone number, and its verb holds for any cell.
fn cell(heading: &[Term], cell: &[Term]) -> Vec<Term> {
    let (piles, verbs): (Vec<Term>, _) = heading.iter().partition(|term| matches!(term, Thing(_)));
    let is_named = piles.len() == 1 && !cell.iter().any(|term| matches!(term, Thing(_)));
    [&verbs[..], if is_named { &piles } else { &[] }, cell].concat()
}

fn title(title: &[Token], given: Option<Sizes>) -> Stated {
    let words = Vec::from_iter(title.iter().copied().filter(|word| !word.is(": = x")));
    let of = |piles: [[&str; 2]; 2]| piles.map(|pile| Some(find(&words, &pile)?[0]));
    let ways = [[["N", KITTENS], ["N", PUPPIES]], [[KITTENS, "N"], [PUPPIES, "N"]]].map(of);
    let sizes = ways.into_iter().find(|sizes| !sizes.contains(&None)).unwrap_or_default();
    let is_a_move = has(title, TAKES) || has(title, "left leaves leaving");
    let is_a_title = has(title, "game start started starting with have had has there");
    let fits = given.is_none_or(|given| given.map(Some) == sizes);
    if !is_a_move && (is_a_title || fits) { sizes } else { [None; 2] }
}

/// What parts an amount from the last one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    And,
    Comma,
    Cell,
    Stop,
}

pub fn clauses(terms: &[Term]) -> Result<Vec<Clause>, String> {
    let (mut said, mut verb, mut joint) = (Vec::<(Clause, Joint)>::new(), Verb::None, Joint::Stop);
    let (mut rest, has_claims) = (terms, terms.iter().any(|term| matches!(term, Claim(_))));
    while let [term, after @ ..] = rest {
        if let Some((mut clause, after)) = amounts::read(rest, verb == Verb::Takes) {
            let is_a_count = clause.verb == Verb::Count;
            let is_claimed = has_claims && clause.left == [None; 2] && !clause.is_a_half();
            if is_a_count && (verb == Verb::Takes || said.is_empty() && !has_claims) {
                return Err("it does not say which pile a number is from".to_owned());
            } else if clause.verb != Verb::Takes || verb == Verb::Stands || is_claimed {
                clause.verb = clause.verb.max(verb);
            }
            clause.is_bare &= !(is_a_count && has_claims);
            said.push((clause, joint));
            (verb, joint, rest) = (Verb::None, Joint::And, after);
            continue;
        }
        let mut next = after.iter().take(3).take_while(|next| !next.is_one_of(",.)|"));
        let is_last = joint == Joint::And && next.all(Term::is_a_mark);
        let is_open = verb == Verb::None;
        match (*term, said.last_mut().map(|last| &mut last.0)) {
            (Claim("left"), Some(Clause { verb: Verb::Count, .. })) if is_last => {}
            (Claim("left") | Term::Verb(_), Some(last)) if is_last => last.verb = meaning(term),
            (Mark(MINUS), None) if verb == Verb::Takes => return Err(term.puzzle()),
            (Claim(_), _) if verb == Verb::Stands => {}
            (Claim(_) | Term::Verb(_) | Mark(MINUS), _) => verb = meaning(term),
            (Mark('('), Some(Clause { is_bare: true, .. })) => joint = Joint::Stop,
            (Mark('(' | '→' | '='), Some(_)) if is_open => (verb, joint) = (Leaves, Joint::Stop),
            (Mark(','), _) => joint = joint.max(Joint::Comma),
            (Mark('|'), _) => joint = joint.max(Joint::Cell),
            (Mark('.' | '(' | ')' | '→' | '=' | '-'), _) => joint = Joint::Stop,
            (Mark(':' | '&' | '+' | '/'), _) => {}
            _ => return Err(term.puzzle()),
        }
        rest = after;
    }
    let said = [Joint::And, Joint::Comma, Joint::Cell].into_iter().fold(said, join);
    let is_signed = |one: Clause| one.verb == Verb::Takes && terms[0] == Mark(MINUS);
    let runs_on = |one: Clause| one.verb == Verb::None && one.is_a_half() || is_signed(one);
    let is_now = terms.contains(&Claim("now")) && !terms.contains(&Term::Verb("take"));
    let fault = match said[..] {
        [] if verb == Verb::Takes => "a number is missing",
        [(one, _)] if one.is_a_half() && is_now => "it is not clear if these are taken or left",
        _ if said.iter().any(|s| s.1 == Joint::And && runs_on(s.0)) => "it names a pile twice",
        _ => return Ok(said.into_iter().map(|(clause, _)| clause).collect()),
    };
    Err(fault.to_owned())
}

/// Joins the amounts of two piles that only `level` parts. "2 kittens, 2 puppies" is one clause,
/// but "2 kittens, 2 puppies, 1 kitten" is three.
fn join(said: Vec<(Clause, Joint)>, level: Joint) -> Vec<(Clause, Joint)> {
    let are_takes = said.iter().all(|(one, _)| one.verb <= Verb::Takes && !one.is_a_field);
    let is_a_list = are_takes && said.iter().filter(|(one, _)| one.is_a_half()).count() > 2;
    let belong = |one: Clause, next: Clause| match level {
        Joint::Cell if !one.is_a_field || !next.is_a_field => None,
        Joint::Comma if is_a_list => None,
        _ => one.with(next),
    };
    let mut joined: Vec<(Clause, Joint)> = Vec::new();
    for (one, joint) in said.into_iter().rev() {
        match joined.last_mut().filter(|next| next.1 == level) {
            Some(next) if let Some(both) = belong(one, next.0) => *next = (both, joint),
            _ => joined.push((one, joint)),
        }
    }
    joined.into_iter().rev().collect()
}
