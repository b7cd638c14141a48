//! The ways to write a move of Frogs: "A2 slides to the right", "green hops", `4 to 2`, or the row.

use super::description::Description;
use super::rows::{Counter, Row};
use crate::check::terms::Term::{self, Aside, Idle, Mark, Number, Stray, Thing, Value, Verb};
use crate::check::terms::{ChangedRule, Notation, Sizes, StatedSizes};
use crate::frogs::{Colour, Direction, Kind};
use crate::text::tokens::{Commas, Token, find, has};

const SLIDES: &str = "slide slides slid slided sliding sld sl s step steps stepped";
const HOPS: &str = "hop hops hopped hopping jump jumps jumped jumping leap leaps leapt leaped h j";
const SQUARES: &str = "square squares sq space spaces place places spot spots position pad pads";

pub const NOTATION: Notation = Notation {
    name: "frogs",
    sizes: &["green", "blue"],
    rules: &[
        ChangedRule {
            flag: "hop-any",
            phrases: &[&["hop jump", "any"], &["either", "colour color"]],
        },
        ChangedRule {
            flag: "forward-only",
            phrases: &[
                &["forward forwards", "only"],
                &["only", "move", "forward"],
                &["no", "disc", "moves", "backward"],
            ],
        },
    ],
    example_move: "A1 slides right",
    example_size: "Frogs with 3 green and 3 blue",
    example_headings: "Step, Disc, Direction",
    seats: None,
    commas: Commas::GroupThousands,
    phrases: &[
        (&["leap", "frog frogs"], 2, Stray(0)),
        (&["frogs board", "N"], 1, Stray(0)),
        (&["over", "2 3", "frogs discs greens blues"], 3, Thing("several")),
        (&["squares spaces positions pads stones numbered", "0 1 a", "- to", "N W"], 4, Stray(0)),
        (&["start starting", "square space pad"], 2, Thing("from")),
        (&["end ending finish", "square space pad"], 2, Thing("to")),
        (&["x ×", "N"], 1, Thing("times")),
        (&["N", "frogs"], 2, Stray(0)),
        (&["gap empty blank space", "green blue red yellow"], 1, Term::Doubt(0)),
        (&["_"], 1, Term::Doubt(0)),
        (&["hops jumps slides", "and or", "hops jumps slides"], 3, Aside),
        (&[SQUARES, "N"], 1, Idle),
        (&["1", "disc disk frog counter piece"], 2, Idle),
        (&["empty", SQUARES], 2, Idle),
        (&[",", "N", ")"], 1, Thing("to")),
        (&["← <"], 1, Thing("left")),
    ],
    words: &[
        (Verb("slide"), SLIDES),
        (Verb("hop"), HOPS),
        (Thing("left"), "left l lft"),
        (Thing("right"), "right r rt"),
        (Thing("forward"), "forward forwards fwd"),
        (Thing("backward"), "backward backwards"),
        (Thing("back"), "back"),
        (Thing("over"), "over"),
        (Thing("from"), "from on at in"),
        (Thing("to"), "to into onto"),
        (Thing("square"), SQUARES),
        (Thing("squares"), "squares spaces places distance"),
        (Thing("stands"), "start starting begin beginning end finish before"),
        (Aside, "key"),
        (Idle, "disc disk frog counter piece moved moving empty gap blank board row lily other"),
        (Idle, "number middle centre center side last across"),
    ],
    count_clauses: |terms| Ok(clauses(terms)?.len()),
    read_cell,
    sizes_in_title,
};

#[derive(Clone)]
pub enum Clause {
    Move(Description),
    Row(Row),
}

impl Clause {
    pub fn description(&self) -> Option<&Description> {
        if let Self::Move(told) = self { Some(told) } else { None }
    }

    /// Those that it names or draws.
    pub fn discs(&self) -> Vec<Counter> {
        match self {
            Self::Move(told) => told.disc.into_iter().chain(told.over).collect(),
            Self::Row(row) => row.squares.iter().flatten().copied().collect(),
        }
    }
}

/// A heading such as "Hop or slide" claims nothing, but "From" or "Before" does.
fn read_cell(heading: &[Term], cell: &[Term]) -> Vec<Term> {
    let last_of =
        |words: [_; 2]| heading.iter().copied().rfind(|term| words.map(Thing).contains(term));
    match (heading, cell) {
        (_, &[square @ Number(_)]) if let Some(word) = last_of(["from", "to"]) => {
            vec![word, square]
        }
        (_, &[distance @ Number(_)]) if heading.contains(&Thing("squares")) => {
            vec![distance, Thing("squares")]
        }
        // Under "Hops", a number is a count.
        ([Verb(_), ..], [Number(_)]) => Vec::new(),
        _ => [last_of(["over", "stands"]).as_slice(), cell].concat(),
    }
}

fn sizes_in_title(title: &[Token], _: Option<Sizes>) -> StatedSizes {
    let mut words = title.to_vec();
    words.retain(|word| !word.is("frogs frog discs disks counters on of = ("));
    let numbers_in = |phrase: &[&str]| find(&words, phrase);

    let of_both_sides = numbers_in(&["N", "v vs", "N"])
        .or(numbers_in(&["N", "each"]))
        .or(numbers_in(&["N", "a per", "side"]));
    if let Some(sizes) = of_both_sides {
        return [sizes.first().copied(), sizes.last().copied()];
    }
    let is_a_move = (has(title, SLIDES) || has(title, HOPS)) && !has(title, "read game");
    if is_a_move {
        return [None; 2];
    }
    ["green greens", "blue blues"].map(|colour| {
        let numbers = numbers_in(&[colour, ":", "N"]).or(numbers_in(&["N", colour]))?;
        Some(numbers[0])
    })
}

fn counter(term: &Term) -> Option<Counter> {
    match *term {
        Value("green", number) => Some(Counter { colour: Colour::Green, number }),
        Value(_, number) => Some(Counter { colour: Colour::Blue, number }),
        _ => None,
    }
}

/// A drawn row comes as its squares between the marks `[` and `]`.
pub fn clauses(terms: &[Term]) -> Result<Vec<Clause>, String> {
    let is_a_bracket = |term: &Term| term.is_one_of("[]");
    let has_a_row = terms.iter().any(is_a_bracket);
    let mut clauses = Vec::new();
    for (at, piece) in terms.split(is_a_bracket).enumerate() {
        let is_a_row = at % 2 == 1;
        if is_a_row {
            clauses.push(Clause::Row(Row { squares: piece.iter().map(counter).collect() }));
        } else {
            clauses.extend(moves(piece, has_a_row)?.into_iter().map(Clause::Move));
        }
    }
    Ok(clauses)
}

fn is_a_pause(term: &Term) -> bool {
    term.is_one_of(",.:|&")
}

fn moves(terms: &[Term], is_beside_a_row: bool) -> Result<Vec<Description>, String> {
    let words = terms.iter().filter(|term| !is_a_pause(term));
    if let Some(numbers) = words.map(Term::number).collect::<Option<Vec<u64>>>() {
        return Ok(moves_of_bare_numbers(&numbers, is_beside_a_row));
    }
    let mut moves = Vec::new();
    for words in terms.split(is_a_pause) {
        add_moves(&mut moves, words, is_beside_a_row)?;
    }
    // "Blue: hop, slide" is two moves of blue.
    if let [colour @ Value(_, 0), Mark(':'), rest @ ..] = terms
        && !rest.iter().any(|term| matches!(term, Value(..)))
    {
        for told in &mut moves {
            told.disc = counter(colour);
        }
    }
    let only_some_have_a_disc =
        moves.array_windows().any(|[told, next]| told.disc.is_some() != next.disc.is_some());
    if only_some_have_a_disc || moves.iter().any(Description::is_vague) {
        return Err("it is not clear which disc makes which move".to_owned());
    }
    Ok(moves)
}

fn moves_of_bare_numbers(numbers: &[u64], is_beside_a_row: bool) -> Vec<Description> {
    let nothing = Description::default();
    let forward_from =
        |&square: &u64| Description { from: Some(square), forward: Some(true), ..nothing };
    match *numbers {
        // It is the number of the step.
        [_] if is_beside_a_row => Vec::new(),
        [from, to] => vec![Description { from: Some(from), to: Some(to), ..nothing }],
        // A list has the squares that discs go forward from.
        _ => numbers.iter().map(forward_from).collect(),
    }
}

/// Adds what the words between two pauses say.
fn add_moves(
    moves: &mut Vec<Description>,
    words: &[Term],
    is_beside_a_row: bool,
) -> Result<(), String> {
    let (words, times) = match *words {
        [ref words @ .., Thing("times"), Number(times @ 1..=9)] => (words, times),
        _ => (words, 1),
    };
    let mut rest = match *words {
        // "A1 hops B1".
        [disc @ Value(..), hop @ Verb("hop"), over @ Value(..)] => {
            &[disc, hop, Thing("over"), over]
        }
        // This arrow leads to a row, and is no direction.
        [ref words @ .., Mark('→')] if is_beside_a_row || words == [Thing("stands")] => words,
        _ => words,
    };
    let mut new_moves: Vec<Description> = Vec::new();
    while !rest.is_empty() {
        let last = new_moves.last().or(moves.last());
        let (detail, length) = detail(rest, last.is_some_and(Description::has_only_a_colour))?;
        join(&mut new_moves, detail);
        rest = &rest[length..];
    }
    // "A2, slide, right" is one move, and "A2, hop B1" is two.
    if let [first, others @ ..] = &new_moves[..] {
        join(moves, *first);
        moves.extend_from_slice(others);
    }
    if let Some(&last) = moves.last() {
        for _ in 1..times {
            moves.push(last);
        }
    }
    Ok(())
}

/// Adds a detail to the last move, or starts the next move with it.
fn join(moves: &mut Vec<Description>, detail: Description) {
    match moves.last_mut() {
        Some(last) if let Some(both) = last.with(detail) => *last = both,
        _ if detail == Description::default() => {}
        _ => moves.push(detail),
    }
}

/// What the first few of `terms` say, and how many they are.
fn detail(terms: &[Term], follows_a_colour: bool) -> Result<(Description, usize), String> {
    let mut told = Description::default();
    let mut length = 1;
    let start = if follows_a_colour { &mut told.disc_or_square } else { &mut told.from };
    match *terms {
        [Number(from), Thing("to") | Mark('→' | '-' | '/'), Number(_), ..] => *start = Some(from),
        [Number(from), Number(to), ..] => {
            *start = Some(from);
            told.to = Some(to);
            length = 2;
        }
        [Number(distance), Thing("square" | "squares"), ..] => told.distance = Some(distance),
        [Number(from), Verb(_), ..] => *start = Some(from),
        [Number(number)] if follows_a_colour => *start = Some(number),
        [Mark('→'), Number(_), Thing("square" | "squares"), ..] => {
            told.direction = Some(Direction::Right);
        }
        [Thing("several"), ..] => told.distance = Some(3),
        [Thing("times"), ..] => return Err("it is not clear what is repeated".to_owned()),
        [Thing("from"), Number(from), ..] => {
            told.from = Some(from);
            length = 2;
        }
        [Thing("to") | Mark('→' | '-' | '/'), Number(to), ..] => {
            told.to = Some(to);
            length = 2;
        }
        // "Over blue B1".
        [Thing("over"), Value(_, 0), disc @ Value(..), ..] => {
            told.over = counter(&disc);
            length = 3;
        }
        [Thing("over"), disc @ Value(..), ..] => {
            told.over = counter(&disc);
            length = 2;
        }
        [disc @ Value(..), ..] => told.disc = counter(&disc),
        [Verb("hop"), ..] => told.kind = Some(Kind::Hop),
        [Verb(_), ..] => told.kind = Some(Kind::Slide),
        // An arrow may only lead on to the next disc.
        [Mark('→'), Value(..), ..] => {}
        [Thing("right") | Mark('→'), ..] => told.direction = Some(Direction::Right),
        [Thing("left"), ..] => told.direction = Some(Direction::Left),
        [Thing("forward"), ..] => told.forward = Some(true),
        [Thing("backward"), ..] => told.forward = Some(false),
        [Thing("back"), ..] => told.says_back = true,
        [Thing(_) | Mark('-' | '(' | ')' | '/' | '='), ..] | [] => {}
        [term, ..] => return Err(term.complaint()),
    }
    Ok((told, length))
}
