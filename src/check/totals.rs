//! Scores, counts and winners, as in a closing summary. A wrong one earns a note.

use super::players::{self, Seats, Who};
use super::tokens::Token::{self, Mark, Number, Word};
use super::tokens::{NEXT_CELL, after_marks};
use crate::words;

/// The words that a summary starts with.
pub const OPENERS: &str = "total totals score scores conclusion result results summary sum winner";
const WINS: &str = "wins won win";
const ENDINGS: &str = "tie tied draw finished done solved";
const COUNTS: [&str; 3] = ["moves steps turns", "hops jumps", "slides"];
const COUNTED: [&str; 3] = ["move", "hop", "slide"];

pub enum Total {
    /// So many of one of [`COUNTED`].
    Count(usize, u64),
    Points(Who, u64),
    /// Both scores, in either order.
    Score(u64, u64),
    Lead(u64),
    /// With no name, it is whoever moved last.
    Winner(Option<Who>),
}

/// How a game really stands.
#[derive(Default)]
pub struct Facts<'a> {
    pub seats: Option<&'a Seats>,
    pub hops: Option<u64>,
    /// Each player's score, then their points from the last turn, then from the last two.
    pub points: Option<[[u64; 3]; 2]>,
    pub winner: Option<usize>,
}

/// Where the totals begin on a line: at its start, or after a move.
pub fn start(tokens: &[Token]) -> Option<usize> {
    let is_count = |token: Token| COUNTS.iter().any(|list| token.is(list));
    let at = (0..tokens.len()).find(|&at| match tokens[at..] {
        [Word("game"), Word("over"), ..] | [Word("the"), Word("end"), ..] => true,
        [Word("number"), Word("of"), word, ..] => is_count(word),
        // Only at the start, since "A2 hops" is a move.
        [Number(_), word, ..] => at == 0 && is_count(word),
        [word, Mark('=' | ':'), Number(_), ref rest @ ..] if at == 0 && is_count(word) => {
            !after_marks(rest).first().is_some_and(|next| next.is_number())
        }
        [word, ..] => word.is(OPENERS) || word.is(WINS) || word.is(ENDINGS),
        [] => false,
    })?;
    // Go back over the subject, as in "…, and player A wins".
    let subject = |token: &&Token| matches!(token, Word(_)) && !token.is("and to");
    let numbered = at >= 2 && matches!(players::seat(&tokens[at - 2..at]), Some((_, [])));
    let words = if numbered { 2 } else { tokens[..at].iter().rev().take_while(subject).count() };
    let is_subject = tokens[..at - words].last().is_none_or(|last| !last.is_number());
    Some(if is_subject || numbered { at - words } else { at })
}

/// The totals in a summary, and whether they account for all its numbers.
pub fn read(tokens: &[Token]) -> (Vec<Total>, bool) {
    let filler =
        "is was were are has had have got of the total totals score scores points pts with";
    let kept = |token: &Token| *token == Mark(NEXT_CELL) || !token.is_mark() && !token.is(filler);
    let tokens: Vec<Token> = tokens.iter().copied().filter(kept).collect();
    let counted = |word: Token| COUNTS.iter().position(|list| word.is(list));
    let (mut totals, mut complete, mut rest) = (Vec::new(), true, &tokens[..]);
    while !rest.is_empty() {
        let (total, after) = match (player(rest), rest) {
            (Some((who, [word, after @ ..])), _) if word.is(WINS) => {
                (Some(Total::Winner(Some(who))), after)
            }
            (_, [Word("winner"), after @ ..]) => match player(after) {
                Some((who, after)) => (Some(Total::Winner(Some(who))), after),
                None => (None, after),
            },
            (_, [word, after @ ..]) if word.is(WINS) => (Some(Total::Winner(None)), after),
            (_, [Word("by"), Number(n), after @ ..]) => (Some(Total::Lead(*n)), after),
            (_, [Number(n), word, after @ ..] | [word, Number(n), after @ ..])
                if counted(*word).is_some() =>
            {
                (counted(*word).map(|what| Total::Count(what, *n)), after)
            }
            (Some((who, [Number(n), after @ ..])), _)
                if after.first().is_none_or(|&next| counted(next).is_none()) =>
            {
                (Some(Total::Points(who, *n)), after)
            }
            (
                _,
                [Number(a), Word("to"), Number(b), after @ ..] | [Number(a), Number(b), after @ ..],
            ) => (Some(Total::Score(*a, *b)), after),
            _ => {
                complete &= !rest[0].is_number();
                (None, &rest[1..])
            }
        };
        totals.extend(total);
        rest = after;
    }
    (totals, complete)
}

fn player<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Who, &'t [Token<'a>])> {
    match (players::seat(tokens), tokens) {
        (Some((seat, rest)), _) => Some((Who::Seat(seat), rest)),
        (_, [word, ..]) if word.is("and to final conclusion result") || word.is(WINS) => None,
        (_, [Word("i"), rest @ ..]) => Some((Who::Name("me".to_owned()), rest)),
        (_, [Word(name), rest @ ..]) => Some((Who::Name((*name).to_owned()), rest)),
        _ => None,
    }
}

impl Total {
    /// What is wrong with this total after `moves` moves, if anything can be shown to be.
    pub fn objection(&self, moves: u64, facts: &Facts) -> Option<String> {
        let seat = |who| facts.seats?.of(who);
        let scores = facts.points.map(|points| points.map(|[score, ..]| score));
        match *self {
            Self::Count(what, said) => {
                let real = [Some(moves), facts.hops, facts.hops.map(|hops| moves - hops)][what]?;
                let counted = words::count(said, COUNTED[what]);
                (said != real).then(|| format!("it says {counted}, but the game has {real}"))
            }
            Self::Points(ref who, said) => {
                let seat = seat(who)?;
                let (points, name) = (facts.points?.get(seat).copied()?, ["A", "B"][seat]);
                (!points.contains(&said))
                    .then(|| format!("it gives {name} {said}, but {name}’s score is {}", points[0]))
            }
            Self::Score(one, other) => {
                let [a, b] = scores?;
                (![(a, b), (b, a)].contains(&(one, other)))
                    .then(|| format!("it says {one} to {other}, but the score is {a} to {b}"))
            }
            Self::Lead(said) => {
                let lead = scores.map(|[a, b]| a.abs_diff(b))?;
                (said != lead).then(|| format!("it says by {said}, but the lead is {lead}"))
            }
            Self::Winner(ref who) => {
                let last_to_move = facts.seats.map(|_| ((moves + 1) % 2) as usize);
                match (who.as_ref().map_or(last_to_move, seat)?, facts.winner) {
                    (_, None) => Some("it names a winner, but nobody has won".to_owned()),
                    (said, Some(real)) if said != real => {
                        Some("it names a winner, but the other player won".to_owned())
                    }
                    _ => None,
                }
            }
        }
    }
}
