//! The ways to write a turn of the Factor Game.

use crate::check::players::{self, LINKS, Who};
use crate::check::tokens::Token::{self, Mark, Number, Word};
use crate::check::tokens::{MINUS, NEXT_CELL};

pub const PICKS: &str = "pick picks picked picking choose chooses chose choosing select selects \
                         selected play plays played opens starts started replies move moves";
const TAKES: &str = "take takes took taking";
const CIRCLES: &str = "circle circles circled circling mark marks marked cross crosses crossed";
const GETS: &str = "get gets got getting receive receives received give gives gave giving earns";
const FACTORS: &str = "factor factors divisor divisors";
const FILLERS: &str = "number numbers proper its their which is are was were with out off would \
                       will only just remaining open turn for";

/// What a clause does with its numbers. Only picks, factors and points are left once the whole
/// text has been read, and what stands beside a pick.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Verb {
    #[default]
    None,
    Picks,
    /// Like "circles", it is said both of a pick and of its factors.
    Takes,
    Circles,
    Factors,
    /// In brackets or after a colon: the factors, or their sum.
    Beside,
    Points,
}

/// "B circles 1 and 5".
#[derive(Default)]
pub struct Clause {
    pub who: Option<Who>,
    pub verb: Verb,
    pub numbers: Vec<u64>,
}

pub fn is_a_move_verb(token: Token) -> bool {
    [PICKS, TAKES, CIRCLES].iter().any(|list| token.is(list)) && !token.is("move moves")
}

pub fn read(tokens: &[Token]) -> Result<Vec<Clause>, String> {
    let mut line = Line { clauses: Vec::new(), open: Clause::default(), chain: is_a_chain(tokens) };
    let mut rest = match tokens {
        [Number(a @ ..32), Mark('-'), Number(b @ ..32), Mark('-'), Number(_)]
            if *a.min(b) <= 12 =>
        {
            return Err("it may be a date".to_owned());
        }
        // A spreadsheet's 25,0.
        [Number(_), Mark(','), Number(0)] => &tokens[..1],
        [Mark('-' | '•' | '>'), rest @ ..] => rest,
        _ => tokens,
    };
    while !rest.is_empty() {
        rest = line.advance(rest)?;
    }
    line.close()?;
    if line.clauses.is_empty() { Err("it has no pick".to_owned()) } else { Ok(line.clauses) }
}

/// Whether dashes or arrows join a list of picks, as in "25 → 15 → 21". One joins a pick to its
/// factors.
fn is_a_chain(tokens: &[Token]) -> bool {
    let links = tokens.windows(2).filter(|pair| matches!(pair, [Number(_), Mark('-' | '→')]));
    let has_a_list = tokens.windows(3).any(|three| matches!(three, [_, Mark(','), Number(_)]));
    links.count() > 1 && !has_a_list
}

struct Line {
    clauses: Vec<Clause>,
    open: Clause,
    chain: bool,
}

impl Line {
    /// Reads the first few of `tokens`, and returns the others.
    fn advance<'t, 'a>(&mut self, tokens: &'t [Token<'a>]) -> Result<&'t [Token<'a>], String> {
        let has_numbers = !self.open.numbers.is_empty();
        if let Some((who, rest)) = player(tokens) {
            if has_numbers || self.open.who.is_some() {
                self.close()?;
            }
            self.open.who = Some(who);
            return Ok(rest);
        }
        let (first, rest) = (tokens[0], &tokens[1..]);
        match (first, rest) {
            // "25 (A)", and "gives 1 and 5 to B".
            (Mark('(') | Word("to" | "for" | "by"), _)
                if has_numbers
                    && self.open.who.is_none()
                    && let Some((seat, after)) = players::seat(rest)
                    && (first != Mark('(') || after.starts_with(&[Mark(')')])) =>
            {
                self.open.who = Some(Who::Seat(seat));
                self.close()?;
                return Ok(after);
            }
            (Number(points), [unit, rest @ ..]) if unit.is("point points pts") => {
                self.points(points)?;
                return Ok(rest);
            }
            (Mark('='), [Number(points), rest @ ..]) if has_numbers => {
                self.points(*points)?;
                return Ok(rest.strip_prefix(&[Word("points")]).unwrap_or(rest));
            }
            (Word("of"), [Number(_), rest @ ..]) if self.open.verb == Verb::Factors => {
                return Ok(rest);
            }
            (Number(number), _) => {
                // The next pick of "25: 1, 5; 15: 3".
                if has_numbers && rest.starts_with(&[Mark(':')]) {
                    self.close()?;
                }
                self.open.numbers.push(number);
            }
            (Word("none" | "nothing"), _) if !has_numbers && self.open.verb != Verb::None => {
                let who = std::mem::take(&mut self.open).who;
                self.clauses.push(Clause { who, verb: Verb::Factors, numbers: Vec::new() });
            }
            (Mark('-' | '→'), _) if self.chain => {}
            (Mark(':' | '-' | '→'), [Number(_), ..]) if self.open.numbers.len() == 1 => {
                self.begin(Verb::Beside)?;
            }
            (Mark(':' | '-' | '→'), [Number(_), ..]) | (Mark('.'), [Number(_), ..])
                if has_numbers && self.open.who.is_none() =>
            {
                return Err(first.puzzle());
            }
            (Mark('('), _) if has_numbers || !self.clauses.is_empty() => {
                self.begin(Verb::Beside)?
            }
            (Mark(')' | '.' | '!' | NEXT_CELL), _) if has_numbers => self.close()?,
            (Mark(MINUS), _) if self.open.who.is_some() && self.open.verb == Verb::None => {}
            (Mark(',' | ':' | '-' | '→' | '=' | '&' | '(' | ')' | '.' | '!' | NEXT_CELL), _) => {}
            (Mark('+'), _) if !matches!(self.open.verb, Verb::None | Verb::Picks) => {}
            _ if let Some(verb) = verb(first) => self.begin(verb)?,
            _ if first.is(LINKS) || first.is(FILLERS) => {}
            _ => return Err(first.puzzle()),
        }
        Ok(rest)
    }

    fn begin(&mut self, verb: Verb) -> Result<(), String> {
        if !self.open.numbers.is_empty() {
            let who = self.open.who.clone();
            self.close()?;
            // "B circles 1 and picks 15" has one subject.
            self.open.who = who.filter(|_| verb == Verb::Picks);
        }
        if self.open.verb != Verb::Factors {
            self.open.verb = verb;
        }
        Ok(())
    }

    /// Points belong to the player last named.
    fn points(&mut self, points: u64) -> Result<(), String> {
        if !self.open.numbers.is_empty() {
            self.close()?;
        }
        let who = std::mem::take(&mut self.open).who;
        let who = who.or_else(|| self.clauses.last()?.who.clone());
        self.clauses.push(Clause { who, verb: Verb::Points, numbers: vec![points] });
        Ok(())
    }

    fn close(&mut self) -> Result<(), String> {
        let Clause { who, verb, numbers } = std::mem::take(&mut self.open);
        let pick = |who, pick| Clause { who, verb: Verb::Picks, numbers: vec![pick] };
        match (who, verb, &numbers[..]) {
            (None, Verb::None | Verb::Beside, []) | (_, Verb::Factors, []) => {}
            (_, _, []) => return Err("a number is missing".to_owned()),
            (None, Verb::None | Verb::Picks, _) => {
                self.clauses.extend(numbers.iter().map(|&number| pick(None, number)));
            }
            // "A, 25, 1, 5": a row of a table that has no header.
            (who @ Some(_), Verb::None, [first, factors @ ..])
                if !factors.is_empty() && factors.iter().all(|&n| first.is_multiple_of(n)) =>
            {
                let factors = Clause { who: None, verb: Verb::Factors, numbers: factors.to_vec() };
                self.clauses.extend([pick(who, *first), factors]);
            }
            (who, verb, _) => self.clauses.push(Clause { who, verb, numbers }),
        }
        Ok(())
    }
}

fn verb(word: Token) -> Option<Verb> {
    let verbs = [
        (PICKS, Verb::Picks),
        (TAKES, Verb::Takes),
        (CIRCLES, Verb::Circles),
        (GETS, Verb::Beside),
        (FACTORS, Verb::Factors),
    ];
    verbs.into_iter().find(|(list, _)| word.is(list)).map(|(_, verb)| verb)
}

fn player<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Who, &'t [Token<'a>])> {
    let seat = players::seat(tokens).map(|(seat, rest)| (Who::Seat(seat), rest));
    let known = |word: Token| {
        word.is(FILLERS) || word.is(FACTORS) || word.is("point points none nothing to by of")
    };
    seat.or_else(|| players::name(tokens, &[PICKS, TAKES, CIRCLES, GETS], known))
}
