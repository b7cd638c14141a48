//! The ways to write a move of Puppies and Kittens, and what it leaves.

use super::amounts::{self, verb_of};
use super::clause::{Clause, Verb};
use super::vocabulary::{EACH, KITTENS, PUPPIES, TAKES};
use crate::check::terms::Term::{self, Claim, Idle, Mark, Number, Thing, Value};
use crate::check::terms::{Notation, Sizes, StatedSizes};
use crate::text::tokens::{Commas, MINUS, Token, find, has};

pub const NOTATION: Notation = Notation {
    name: "wythoff",
    sizes: &["kittens", "puppies"],
    rules: &[],
    example_move: "take 2 kittens",
    example_size: "Start: 7 kittens and 10 puppies",
    example_headings: "Player, Takes, Kittens left, Puppies left",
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
    count_clauses: |terms| Ok(clauses(terms)?.len()),
    read_cell,
    sizes_in_title,
};

/// A heading names the pile of a lone number, and its verb holds for any cell.
fn read_cell(heading: &[Term], cell: &[Term]) -> Vec<Term> {
    let is_a_pile = |term: &Term| matches!(term, Thing(_));
    let (piles, mut terms): (Vec<Term>, Vec<Term>) = heading.iter().copied().partition(is_a_pile);
    if let [pile] = piles[..]
        && !cell.iter().any(is_a_pile)
    {
        terms.push(pile);
    }
    terms.extend_from_slice(cell);
    terms
}

fn sizes_in_title(title: &[Token], given: Option<Sizes>) -> StatedSizes {
    let mut words = title.to_vec();
    words.retain(|word| !word.is(": = x"));
    let number_in = |phrase: [&str; 2]| Some(find(&words, &phrase)?[0]);
    let numbers_first = number_in(["N", KITTENS]).zip(number_in(["N", PUPPIES]));
    let animals_first = number_in([KITTENS, "N"]).zip(number_in([PUPPIES, "N"]));
    let Some((kittens, puppies)) = numbers_first.or(animals_first) else { return [None; 2] };

    let is_a_move = has(title, TAKES) || has(title, "left leaves leaving");
    let is_a_title = has(title, "game start started starting with have had has there");
    let is_as_given = given.is_none_or(|given| given == [kittens, puppies]);
    if !is_a_move && (is_a_title || is_as_given) {
        [Some(kittens), Some(puppies)]
    } else {
        [None; 2]
    }
}

/// What parts an amount from the last one, the slightest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    And,
    Comma,
    Cell,
    Stop,
}

/// An amount, and what stands before it.
#[derive(Clone, Copy)]
struct Joined {
    joint: Joint,
    clause: Clause,
}

pub fn clauses(terms: &[Term]) -> Result<Vec<Clause>, String> {
    let mut sentence = Sentence {
        amounts: Vec::new(),
        verb: Verb::None,
        joint: Joint::Stop,
        has_claims: terms.iter().any(|term| matches!(term, Claim(_))),
    };
    let mut rest = terms;
    while let [term, after @ ..] = rest {
        if let Some((clause, after)) = amounts::read(rest, sentence.verb == Verb::Takes) {
            sentence.add_amount(clause)?;
            rest = after;
        } else {
            sentence.add_word(term, after)?;
            rest = after;
        }
    }
    let mut said = sentence.amounts;
    for level in [Joint::And, Joint::Comma, Joint::Cell] {
        said = join(&said, level);
    }

    // An amount after "and" should have been joined to the one before.
    let is_left_over = |&Joined { joint, clause }: &Joined| {
        let is_a_lone_pile = clause.verb == Verb::None && clause.is_a_half();
        let is_signed = clause.verb == Verb::Takes && terms[0] == Mark(MINUS);
        joint == Joint::And && (is_a_lone_pile || is_signed)
    };
    let says_now = terms.contains(&Claim("now")) && !terms.contains(&Term::Verb("take"));
    let fault = match said[..] {
        [] if sentence.verb == Verb::Takes => "a number is missing",
        [only] if only.clause.is_a_half() && says_now => {
            "it is not clear if these are taken or left"
        }
        _ if said.iter().any(is_left_over) => "it names a pile twice",
        _ => return Ok(said.iter().map(|joined| joined.clause).collect()),
    };
    Err(fault.to_owned())
}

/// The words about one player, as far as they have been read.
struct Sentence {
    amounts: Vec<Joined>,
    /// The verb and the joint that the next amount will have.
    verb: Verb,
    joint: Joint,
    /// Whether it has a word such as "leaves", anywhere.
    has_claims: bool,
}

impl Sentence {
    fn add_amount(&mut self, mut clause: Clause) -> Result<(), String> {
        if clause.verb == Verb::Count {
            if self.verb == Verb::Takes || (self.amounts.is_empty() && !self.has_claims) {
                return Err("it does not say which pile a number is from".to_owned());
            }
            clause.is_bare &= !self.has_claims;
        }
        // "2 of each" is a take, unless a word says that it is what is there.
        let may_be_left = self.has_claims && clause.left == [None; 2] && !clause.is_a_half();
        if clause.verb != Verb::Takes || self.verb == Verb::Stands || may_be_left {
            clause.verb = clause.verb.max(self.verb);
        }
        self.amounts.push(Joined { joint: self.joint, clause });
        self.verb = Verb::None;
        self.joint = Joint::And;
        Ok(())
    }

    /// Takes in a word or a mark that is no amount.
    fn add_word(&mut self, term: &Term, after: &[Term]) -> Result<(), String> {
        // A verb may follow its amount, as in "3 kittens left."
        let mut until_a_pause = after.iter().take(3).take_while(|next| !next.is_one_of(",.)|"));
        let ends_the_last = self.joint == Joint::And && until_a_pause.all(Term::is_a_mark);
        let last = self.amounts.last_mut().map(|last| &mut last.clause);
        match (*term, last) {
            (Claim("left"), Some(Clause { verb: Verb::Count, .. })) if ends_the_last => {}
            (Claim("left") | Term::Verb(_), Some(last)) if ends_the_last => {
                last.verb = verb_of(term)
            }
            (Mark(MINUS), None) if self.verb == Verb::Takes => return Err(term.complaint()),
            (Claim(_), _) if self.verb == Verb::Stands => {}
            (Claim(_) | Term::Verb(_) | Mark(MINUS), _) => self.verb = verb_of(term),
            (Mark('('), Some(Clause { is_bare: true, .. })) => self.joint = Joint::Stop,
            (Mark('(' | '→' | '='), Some(_)) if self.verb == Verb::None => {
                self.verb = Verb::Leaves;
                self.joint = Joint::Stop;
            }
            (Mark(','), _) => self.joint = self.joint.max(Joint::Comma),
            (Mark('|'), _) => self.joint = self.joint.max(Joint::Cell),
            (Mark('.' | '(' | ')' | '→' | '=' | '-'), _) => self.joint = Joint::Stop,
            (Mark(':' | '&' | '+' | '/'), _) => {}
            _ => return Err(term.complaint()),
        }
        Ok(())
    }
}

/// Joins the amounts of two piles that only `level` parts. "2 kittens, 2 puppies" is one clause,
/// but "2 kittens, 2 puppies, 1 kitten" is three.
fn join(said: &[Joined], level: Joint) -> Vec<Joined> {
    let clauses = || said.iter().map(|joined| joined.clause);
    let is_a_list_of_takes = clauses()
        .all(|clause| clause.verb <= Verb::Takes && !clause.is_a_field)
        && clauses().filter(Clause::is_a_half).count() > 2;
    let as_one = |clause: Clause, next: Joined| match level {
        _ if next.joint != level => None,
        Joint::Cell if !clause.is_a_field || !next.clause.is_a_field => None,
        Joint::Comma if is_a_list_of_takes => None,
        _ => clause.with(next.clause),
    };
    let mut from_the_end: Vec<Joined> = Vec::new();
    for &Joined { joint, clause } in said.iter().rev() {
        match from_the_end.last_mut() {
            Some(next) if let Some(clause) = as_one(clause, *next) => {
                *next = Joined { joint, clause }
            }
            _ => from_the_end.push(Joined { joint, clause }),
        }
    }
    from_the_end.reverse();
    from_the_end
}
