//! What the words of a line mean, in any of the games.

use super::labels::{Label, ORDINALS};
use super::names::Who;
use crate::text::tokens::{Pattern, Token};
use Term::{Claim, Doubt, Idle, Mark, Number, Odd, Stray, Sum, Thing, Value, Verb};

/// A word, a number or a mark that matters. A game's own words come as their plainest synonym.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Term {
    /// It tells of a move: "pick", "hop".
    Verb(&'static str),
    /// It tells what a move led to: "factors", "leave".
    Claim(&'static str),
    /// It says what a value is of: "kittens", "from".
    Thing(&'static str),
    /// It can be a move, as a number can: "all", or "green" with its number or 0.
    Value(&'static str, u64),
    Number(u64),
    /// A link such as "and" or "then" is a mark too, and `|` is the border of a cell.
    Mark(char),
    Who(Who),
    Step(Label),
    /// A word of a summary: "total", "wins", "by" or "moves".
    Sum(&'static str),
    /// "Because": the rest of the sentence is no move.
    Aside,
    /// It changes nothing, and is left out.
    Idle,
    /// A word that we do not know, by its place among the names. It may open a remark.
    Stray(usize),
    /// The same for "not" or "if", which cannot.
    Doubt(usize),
    /// The same for a spoilt value: `2.5`, `9x` or `?`.
    Odd(usize),
}

/// A phrase, how many of its tokens it uses up, and what they mean. The reader fills in the place
/// of a `Stray` or a `Doubt`.
pub type Phrase = (Pattern, usize, Term);

const A: Term = Term::Who(Who::Seat(0));
const B: Term = Term::Who(Who::Seat(1));

/// Those of every game, which are tried after a game's own.
pub const PHRASES: &[Phrase] = &[
    (&["player team student child", "1 a"], 2, A),
    (&["player team student child", "2 b"], 2, B),
    (&["player", "# _ :", "1"], 3, A),
    (&["player", "# _ :", "2"], 3, B),
    (&["first", "player"], 2, A),
    (&["second", "player"], 2, B),
    (&["p", "1"], 2, A),
    (&["p", "2"], 2, B),
    (&["the", "W", "player"], 1, Idle),
    (&["the", ORDINALS], 2, Stray(0)),
    (&["not", "finished done"], 2, Term::Aside),
    (&["the", "end", "$ , . !"], 2, Sum("total")),
    (&["q", "N", ". )"], 2, Stray(0)),
    (&["to", "N"], 1, Mark('→')),
    (&["can couldn didn doesn don isn shouldn wasn won wouldn", "t"], 2, Doubt(0)),
];

/// Those of every game. A game may give one of them another meaning.
pub const WORDS: &[(Term, &str)] = &[
    (A, "a playera"),
    (B, "b playerb"),
    (Term::Who(Who::Me), "i me my myself"),
    (Mark('&'), "and plus"),
    (Mark('.'), "then next so finally lastly"),
    (Sum("total"), "total totals score scores final sum conclusion result results summary"),
    (Sum("total"), "altogether overall ahead leads tie tied draw finished solved done"),
    (Sum("wins"), "wins won win winner"),
    (Sum("by"), "by"),
    (Sum("moves"), "moves steps turns"),
    (Term::Aside, "because since already gain whoever"),
    (Doubt(0), "not no never cannot cant didnt dont or if but could would should might instead"),
    (Doubt(0), "tried tries wanted wants nearly almost maybe undo twice"),
    (Idle, "the an of to for from with in on at is are was were that thats this which it its his"),
    (Idle, "her their our him them we us also again just only now after ill ll ve ok okay far s"),
    (Idle, "turn go move round step played plays did does goes went player name who first second"),
];

impl Term {
    /// Whether it can be a move.
    pub fn is_a_value(&self) -> bool {
        matches!(self, Number(_) | Odd(_) | Value(..))
    }

    /// Whether it is one of the game's own words.
    pub fn is_of_the_game(&self) -> bool {
        matches!(self, Verb(_) | Claim(_) | Thing(_) | Value(..))
    }

    /// Whether it is a word that we do not know, which may be someone's name.
    pub fn is_unknown(&self) -> bool {
        matches!(self, Stray(_) | Self::Who(Who::Name(_)))
    }

    pub fn is_a_mark(&self) -> bool {
        matches!(self, Mark(_))
    }

    pub fn is_one_of(&self, marks: &str) -> bool {
        matches!(self, Mark(mark) if marks.contains(*mark))
    }

    pub fn who(&self) -> Option<Who> {
        if let Self::Who(who) = self { Some(*who) } else { None }
    }

    pub fn number(&self) -> Option<u64> {
        if let Number(number) = self { Some(*number) } else { None }
    }

    /// Why a game's grammar stopped here.
    pub fn complaint(&self) -> String {
        match *self {
            Number(number) => Token::Number(number).complaint(),
            Mark(mark) => Token::Mark(mark).complaint(),
            Sum(word) | Claim(word) => Token::Word(word).complaint(),
            _ => "a number is missing".to_owned(),
        }
    }
}

/// Whether a verb has an object, so that these words may tell of a move.
pub fn speak_of_a_move(terms: &[Term]) -> bool {
    let before_any_reason = terms.iter().copied().take_while(|&term| term != Term::Aside);
    let words: Vec<Term> = before_any_reason.filter(|term| !term.is_a_mark()).collect();
    (0..words.len()).any(|at| match words[at..] {
        [Stray(_), _, Verb(_), Thing(_), ..] | [Verb(_), Stray(_), Thing(_), ..] => true,
        // "Hops: 9" is a count, and "Start: 7" a size.
        [Verb("hop" | "slide" | "start"), Number(_), ..] => false,
        [Verb(_), next, ..] => next.is_a_value(),
        [Value(..), ref rest @ ..] => rest.iter().take(5).any(|term| matches!(term, Verb(_))),
        _ => false,
    })
}
