//! The ways to write a turn of the Factor Game.

use std::mem::{replace, take};

use crate::check::terms::Term::{self, Claim, Idle, Mark, Number};
use crate::check::terms::{ChangedRule, Notation, Sizes, StatedSizes};
use crate::text::tokens::{Commas, Token, find, has};

pub const NOTATION: Notation = Notation {
    name: "factor",
    sizes: &["board"],
    rules: &[ChangedRule { flag: "lose-turn", phrases: &[&["lose loses", "turn"]] }],
    example_move: "A picks 25",
    example_size: "Board: 30",
    example_headings: "Player, Pick, Factors",
    seats: Some(["A", "B"]),
    commas: Commas::Separate,
    phrases: &[
        // A spreadsheet's 25,0.
        (&[",", "0"], 2, Idle),
        (&["no", "factors"], 2, Number(0)),
        (&["factor factors", "left"], 2, Claim("factors")),
        (&["scores", "N"], 1, Claim("get")),
        (&["had", "N"], 1, Term::Verb("take")),
        (&["left remaining available", ":"], 2, Term::Aside),
        (&["starts started", "$ ."], 1, Term::Stray(0)),
        (&["N", "board grid"], 2, Term::Doubt(0)),
        (&["1", "to through x ×", "N"], 3, Term::Doubt(0)),
    ],
    words: &[
        (Term::Verb("take"), "take takes took taken taking circle circles circled circling"),
        (Term::Verb("take"), "marks marked cross crosses crossed cover covers covered"),
        (Term::Verb("take"), "color colors colored colour colours coloured shades shaded"),
        (Term::Verb("take"), "rings ringed claims claimed grabs grabbed"),
        (Term::Verb("pick"), "pick picks picked picking choose chooses chose chosen choosing"),
        (Term::Verb("pick"), "select selects selected selection play plays played opens opened"),
        (Term::Verb("pick"), "choice starts started replies replied"),
        (Term::Thing("number"), "number"),
        (Claim("get"), "get gets got getting has receive receives received earns earned scored"),
        (Claim("get"), "collects collected give gives gave giving given leaving leaves"),
        (Claim("get"), "opponent other"),
        (Claim("factors"), "factor factors divisor divisors"),
        (Claim("points"), "point points pt pts"),
        (Number(0), "none nothing"),
        (Idle, "proper out off away loses lost person up"),
    ],
    count_clauses: |terms| Ok(clauses(terms)?.len()),
    read_cell,
    sizes_in_title,
};

/// A cell of factors is one list, whatever parts its numbers.
fn read_cell(heading: &[Term], cell: &[Term]) -> Vec<Term> {
    let is_a_list = heading.contains(&Claim("factors"));
    let listed = |&term: &Term| if is_a_list && term.is_one_of("-/") { Mark(',') } else { term };
    heading.iter().copied().chain(cell.iter().map(listed)).collect()
}

/// What a clause does with its numbers. Of two words, the later one here decides: "factors taken".
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    #[default]
    None,
    /// Like "circles", it is said both of a pick and of its factors.
    Takes,
    Picks,
    /// In brackets, or after a colon: the factors, or some points.
    Beside,
    Gets,
    Factors,
    Points,
}

#[derive(Clone, Default)]
pub struct Clause {
    pub verb: Verb,
    pub numbers: Vec<u64>,
}

pub fn clauses(terms: &[Term]) -> Result<Vec<Clause>, String> {
    let mut clauses: Vec<Clause> = Vec::new();
    let mut clause = Clause::default();
    for &term in terms.iter().chain(&[Mark('|')]) {
        let is_empty = clause.numbers.is_empty();
        // The verb that the term brings, and whether it ends a clause that has its numbers.
        let (verb, ends) = match term {
            Number(_) | Mark(',' | '&') => (Verb::None, false),
            // "Number: 25" is a pick, but "circles the number 5" need not be.
            Term::Thing(_) if clause.verb == Verb::None => (Verb::Picks, true),
            Term::Thing(_) => (Verb::None, false),
            Term::Verb("pick") => (Verb::Picks, true),
            Term::Verb(_) => (Verb::Takes, true),
            // In "1, 5, 6 points", only the last number is the points.
            Claim("points") if !is_empty => {
                if clause.numbers.len() > 1 {
                    let numbers = clause.numbers.split_off(clause.numbers.len() - 1);
                    clauses.push(replace(&mut clause, Clause { verb: Verb::Points, numbers }));
                }
                (Verb::Points, false)
            }
            Claim("points") => (Verb::Points, true),
            Claim("get") => (Verb::Gets, true),
            Claim(_) if is_empty || clause.verb != Verb::Factors => (Verb::Factors, true),
            Mark('+') if is_empty => (Verb::Points, false),
            Mark('+') => (Verb::Beside, false),
            Mark('(' | ':') if !is_empty => (Verb::Beside, true),
            Mark('=') if clause.numbers.len() > 1 => (Verb::Points, true),
            Mark(':' | '=' | '.' | '-' | '→' | '/' | '(' | ')' | '|') => (Verb::None, true),
            _ => return Err(term.complaint()),
        };
        clause.numbers.extend(term.number());
        if ends && !is_empty {
            clauses.push(take(&mut clause));
        } else if is_empty && matches!(term, Mark('|' | ')' | '.')) {
            match (take(&mut clause).verb, clauses.last_mut()) {
                (Verb::None | Verb::Beside, _) => {}
                // "23 (pick)".
                (verb, Some(last)) if last.verb == Verb::None => last.verb = verb,
                _ => return Err("a number is missing".to_owned()),
            }
        }
        clause.verb = clause.verb.max(verb);
    }
    Ok(clauses)
}

fn sizes_in_title(title: &[Token], _: Option<Sizes>) -> StatedSizes {
    let mut words = title.to_vec();
    words.retain(|word| !word.is("of size goes is up : ="));
    let numbers_in = |phrase: &[&str]| find(&words, phrase);

    // "Numbers 1 to 30".
    if let Some(range) = numbers_in(&["1", "- to through", "N"])
        && range[1] > 5
        && has(title, "board grid game numbers integers factor")
    {
        return [Some(range[1]), None];
    }
    // "A 5 by 6 grid".
    if let Some(sides) = numbers_in(&["N", "x by ×", "N"])
        && has(title, "board grid")
    {
        return [Some(sides[0].saturating_mul(sides[1])), None];
    }
    let board = numbers_in(&["board grid", "N"])
        .or(numbers_in(&["board grid", "to", "N"]))
        .or(numbers_in(&["N", "board grid"]));
    [board.map(|numbers| numbers[0]), None]
}
