//! The ways to write a turn of the Factor Game.

use std::mem::take;

use crate::check::notation::{Notation, Sizes, Stated};
use crate::check::terms::Term::{self, Claim, Idle, Mark, Number};
use crate::text::tokens::{Commas, Token, find, has};

pub const NOTATION: Notation = Notation {
    name: "factor",
    sizes: &["board"],
    rules: &[("lose-turn", &[&["lose loses", "turn"]])],
    examples: ["A picks 25", "Board: 30"],
    headings: "Player, Pick, Factors",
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
    count: |terms| Ok(clauses(terms)?.len()),
    cell,
    title,
};

/// A cell of factors is one list, whatever parts its numbers.
fn cell(heading: &[Term], cell: &[Term]) -> Vec<Term> {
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
    let (mut clauses, mut clause) = (Vec::<Clause>::new(), Clause::default());
    for &term in terms.iter().chain(&[Mark('|')]) {
        let is_open = clause.numbers.is_empty();
        let (verb, ends) = match term {
            Number(_) | Mark(',' | '&') => (Verb::None, false),
            // "Number: 25" is a pick, but "circles the number 5" need not be.
            Term::Thing(_) if clause.verb == Verb::None => (Verb::Picks, true),
            Term::Thing(_) => (Verb::None, false),
            Term::Verb(verb) => (if verb == "pick" { Verb::Picks } else { Verb::Takes }, true),
            Claim("points") if !is_open => {
                let numbers = clause.numbers.split_off(clause.numbers.len() - 1);
                clauses.extend(Some(take(&mut clause)).filter(|rest| !rest.numbers.is_empty()));
                clause.numbers = numbers;
                (Verb::Points, false)
            }
            Claim("points") => (Verb::Points, true),
            Claim("get") => (Verb::Gets, true),
            Claim(_) if is_open || clause.verb != Verb::Factors => (Verb::Factors, true),
            Mark('+') => (if is_open { Verb::Points } else { Verb::Beside }, false),
            Mark('(' | ':') if !is_open => (Verb::Beside, true),
            Mark('=') if clause.numbers.len() > 1 => (Verb::Points, true),
            Mark(':' | '=' | '.' | '-' | '→' | '/' | '(' | ')' | '|') => (Verb::None, true),
            _ => return Err(term.puzzle()),
        };
        clause.numbers.extend(term.number());
        if ends && !is_open {
            clauses.push(take(&mut clause));
        } else if is_open && matches!(term, Mark('|' | ')' | '.')) {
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

fn title(title: &[Token], _: Option<Sizes>) -> Stated {
    let is_kept = |word: &Token| !word.is("of size goes is up : =");
    let words = Vec::from_iter(title.iter().copied().filter(is_kept));
    let is_about_it = has(title, "board grid game numbers integers factor");
    let range = find(&words, &["1", "- to through", "N"]).map(|range| range[1]);
    let grid = find(&words, &["N", "x by ×", "N"]).filter(|_| has(title, "board grid"));
    let ways = [&["board grid", "N"][..], &["board grid", "to", "N"], &["N", "board grid"]];
    let plain = ways.iter().find_map(|way| Some(find(&words, way)?[0]));
    let grid = grid.map(|sides| sides[0].saturating_mul(sides[1]));
    [range.filter(|&last| last > 5 && is_about_it).or(grid).or(plain), None]
}
