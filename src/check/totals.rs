//! Scores, counts and winners, as in a closing summary. A wrong one earns a note.

use super::players::Referee;
use super::terms::Term::{self, Claim, Mark, Number, Sum, Thing, Value, Verb, Who};
use crate::text::words::{count, number};

#[derive(Default)]
pub struct Facts {
    pub moves: usize,
    pub is_over: bool,
    pub hops: Option<usize>,
    /// Each player's score, then their points from the last turn, then from the last two.
    pub points: Option<[[u64; 3]; 2]>,
}

/// Whether totals begin here. A count such as "4 hops" does so only where it opens a line.
pub fn begin(before: &[Term], terms: &[Term]) -> bool {
    match (before.last(), terms) {
        (Some(Thing(_)), [Sum("wins"), ..]) | (Some(Value(..)), [Number(_), ..]) => false,
        (_, [Sum("total" | "wins"), ..] | [Who(_), Sum("total" | "wins"), ..]) => true,
        (_, [Number(_), _, Thing(_) | Value(..), ..] | [_, Number(_), Thing(_), ..]) => false,
        (_, [_, _, Mark('→'), Number(_), ..] | [_, Number(_), Mark('-'), Number(_), ..]) => false,
        (_, [Number(_), Sum("moves"), ..]) => true,
        (None, [word, Mark(':' | '='), Number(_), ..] | [word, Number(_), ..])
        | (None, [Number(_), word, ..]) => is_counted(*word),
        _ => false,
    }
}

fn is_counted(word: Term) -> bool {
    matches!(word, Sum("moves") | Verb("hop" | "slide"))
}

/// Notes each total in a summary that is wrong, or that cannot be checked.
pub fn check(summary: &[Term], facts: &Facts, referee: &mut Referee) {
    // Of "7 + 3 = 10", only the answer is checked.
    let is_a_sum = |two| matches!(two, (Number(_), Mark('+')) | (Mark('+'), Number(_)));
    let terms = summary.chunk_by(|&one, &next| is_a_sum((one, next))).filter(|sum| sum.len() < 3);
    let is_idle = |term: &Term| matches!(term, Mark(_) | Thing(_) | Claim(_) | Sum("total"));
    let terms = Vec::from_iter(terms.flatten().copied().filter(|term| !is_idle(term)));
    let mut rest = &terms[..];
    while let [first, after @ ..] = rest {
        let (total, length) = match (*first, *after.first().unwrap_or(&Term::Idle)) {
            (Sum("wins"), next @ Who(_)) => ([next, *first], 2),
            (Number(_), next) if is_counted(next) => ([next, *first], 2),
            (Who(_), next @ Sum("wins")) => ([*first, next], 2),
            (_, next @ Number(_)) if *first != Sum("wins") => ([*first, next], 2),
            _ => ([Term::Idle, *first], 1),
        };
        referee.slips.extend(objection(total, facts, referee).map(|slip| format!("it {slip}")));
        rest = &rest[length..];
    }
}

fn objection(total: [Term; 2], facts: &Facts, referee: &Referee) -> Option<String> {
    let Facts { moves, is_over, hops, points } = *facts;
    let ([[a, ..], [b, ..]], last) = (points.unwrap_or_default(), (moves + 1) % 2);
    let seat = total[0].who().and_then(|who| referee.find(who)).filter(|&seat| seat < 2);
    match (total, points) {
        ([what, Number(said)], _) if is_counted(what) => {
            let what = if let Verb(what) = what { what } else { "move" };
            let of_kind = hops.map(|hops| if what == "hop" { hops } else { moves - hops });
            let real = of_kind.filter(|_| what != "move").unwrap_or(moves) as u64;
            let (counted, number) = (count(said, what), number(real));
            (said != real).then(|| format!("says {counted}, but the game has {number}"))
        }
        ([_, Number(n)], Some(points)) if let Some(seat) = seat => {
            let (name, own @ [score, ..]) = (referee.title(seat), points[seat]);
            (!own.contains(&n)).then(|| format!("gives {name} {n}, but {name}’s score is {score}"))
        }
        ([Number(x), Number(y)], Some(_)) => {
            let is_true = [(a, b), (b, a)].contains(&(x, y));
            (!is_true).then(|| format!("says {x} to {y}, but the score is {a} to {b}"))
        }
        ([Sum("by"), Number(n)], Some(_)) => {
            (n != a.abs_diff(b)).then(|| format!("says by {n}, but the lead is {}", a.abs_diff(b)))
        }
        ([_, Number(n)], Some(points)) if points.as_flattened().contains(&n) => None,
        ([_, Number(n)], _) => (n != moves as u64).then(|| "has an unchecked total".into()),
        ([_, Sum("wins")], _) => {
            let leader = (a != b).then_some(usize::from(a < b));
            let winner = points.map_or(Some(last), |_| leader).filter(|_| is_over);
            let truth = winner.map_or("nobody has won", |_| "the other player won");
            (winner != Some(seat?)).then(|| format!("names a winner, but {truth}"))
        }
        _ => None,
    }
}
