//! Scores, counts and winners, as in a closing summary. A wrong one earns a note.

use super::referee::Referee;
use crate::check::lines::is_counted;
use crate::check::terms::Term::{self, Claim, Idle, Mark, Number, Sum, Thing, Verb, Who};
use crate::text::words::{count, number};

/// How a game stands.
#[derive(Default)]
pub struct Facts {
    pub moves: usize,
    pub is_over: bool,
    /// In Frogs.
    pub hops: Option<usize>,
    /// Those of each player, in the Factor Game.
    pub points: Option<[Points; 2]>,
}

/// The three numbers that may be written down as one player's points.
#[derive(Clone, Copy, Default)]
pub struct Points {
    pub score: u64,
    pub of_the_turn: u64,
    /// Of the last two turns.
    pub of_the_round: u64,
}

impl Points {
    pub fn include(self, number: u64) -> bool {
        [self.score, self.of_the_turn, self.of_the_round].contains(&number)
    }
}

/// Notes each total in a summary that is wrong, or that cannot be checked.
pub fn check_totals(summary: &[Term], facts: &Facts, referee: &mut Referee) {
    let terms = terms_that_count(summary);
    let mut rest = &terms[..];
    while let [first, after @ ..] = rest {
        let next = after.first().copied().unwrap_or(Idle);
        // Each total is a subject, and what is said of it.
        let (subject, said, length) = match (*first, next) {
            (Sum("wins"), Who(_)) => (next, *first, 2),
            (Number(_), _) if is_counted(next) => (next, *first, 2),
            (Who(_), Sum("wins")) => (*first, next, 2),
            (_, Number(_)) if *first != Sum("wins") => (*first, next, 2),
            _ => (Idle, *first, 1),
        };
        let seat = subject.who().and_then(|who| referee.seat_of(who)).filter(|&seat| seat < 2);
        let objection = match (said, seat) {
            (Number(said), _) if is_counted(subject) => wrong_count(subject, said, facts),
            (Number(said), _) => wrong_points(subject, seat, said, facts, referee),
            (Sum("wins"), Some(seat)) => wrong_winner(seat, facts),
            _ => None,
        };
        if let Some(objection) = objection {
            referee.slips.push(format!("it {objection}"));
        }
        rest = &rest[length..];
    }
}

fn terms_that_count(summary: &[Term]) -> Vec<Term> {
    let are_added = |term: &Term, next: &Term| {
        matches!((term, next), (Number(_), Mark('+')) | (Mark('+'), Number(_)))
    };
    let mut terms = Vec::new();
    for run in summary.chunk_by(are_added) {
        // Of "7 + 3 = 10", only the answer is checked.
        if run.len() < 3 {
            terms.extend_from_slice(run);
        }
    }
    terms.retain(|term| !matches!(term, Mark(_) | Thing(_) | Claim(_) | Sum("total")));
    terms
}

fn wrong_count(counted: Term, said: u64, facts: &Facts) -> Option<String> {
    let noun = if let Verb(verb) = counted { verb } else { "move" };
    let real = match (noun, facts.hops) {
        ("hop", Some(hops)) => hops,
        ("slide", Some(hops)) => facts.moves - hops,
        _ => facts.moves,
    } as u64;
    (said != real).then(|| format!("says {}, but the game has {}", count(said, noun), number(real)))
}

/// `seat` is that of the subject, if it is a player.
fn wrong_points(
    subject: Term,
    seat: Option<usize>,
    said: u64,
    facts: &Facts,
    referee: &Referee,
) -> Option<String> {
    // A number that is nothing else may be the count of the moves.
    let unchecked = || (said != facts.moves as u64).then(|| "has an unchecked total".to_owned());
    let Some(points) = facts.points else { return unchecked() };
    let [a, b] = points.map(|points| points.score);
    match (subject, seat) {
        (_, Some(seat)) => {
            let name = referee.name_at(seat);
            let score = points[seat].score;
            let is_true = points[seat].include(said);
            (!is_true).then(|| format!("gives {name} {said}, but {name}’s score is {score}"))
        }
        (Number(first), _) => {
            let is_true = (first, said) == (a, b) || (first, said) == (b, a);
            (!is_true).then(|| format!("says {first} to {said}, but the score is {a} to {b}"))
        }
        (Sum("by"), _) => {
            let lead = a.abs_diff(b);
            (said != lead).then(|| format!("says by {said}, but the lead is {lead}"))
        }
        _ if points.iter().any(|points| points.include(said)) => None,
        _ => unchecked(),
    }
}

fn wrong_winner(seat: usize, facts: &Facts) -> Option<String> {
    let winner = match facts.points {
        _ if !facts.is_over => None,
        Some([a, b]) if a.score == b.score => None,
        Some([a, b]) => Some(usize::from(a.score < b.score)),
        // Whoever moved last.
        None => Some((facts.moves + 1) % 2),
    };
    let truth = if winner.is_some() { "the other player won" } else { "nobody has won" };
    (winner != Some(seat)).then(|| format!("names a winner, but {truth}"))
}
