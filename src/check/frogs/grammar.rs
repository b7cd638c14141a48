//! The ways to write a move of Frogs: "A2 slides to the right", "green hops", `4 to 2`, or the row.

use super::{description::Description, rows::Counter, rows::Row};
use crate::check::notation::{Notation, Sizes, Stated};
use crate::check::terms::Term::{self, Aside, Idle, Mark, Number, Stray, Thing, Value, Verb};
use crate::frogs::{Colour, Direction::Left, Direction::Right, Kind};
use crate::text::tokens::{Commas, Pattern, Token, find, has};

const SLIDES: &str = "slide slides slid slided sliding sld sl s step steps stepped";
const HOPS: &str = "hop hops hopped hopping jump jumps jumped jumping leap leaps leapt leaped h j";
const SQUARES: &str = "square squares sq space spaces place places spot spots position pad pads";
const ANY: &[Pattern] = &[&["hop jump", "any"], &["either", "colour color"]];
const FORWARD: &[Pattern] = &[&["forward forwards", "only"], &["only", "move", "forward"], NO_BACK];
const NO_BACK: Pattern = &["no", "disc", "moves", "backward"];

pub const NOTATION: Notation = Notation {
    name: "frogs",
    sizes: &["green", "blue"],
    rules: &[("hop-any", ANY), ("forward-only", FORWARD)],
    examples: ["A1 slides right", "Frogs with 3 green and 3 blue"],
    headings: "Step, Disc, Direction",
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
    count: |terms| Ok(clauses(terms)?.len()),
    cell,
    title,
};

#[derive(Clone)]
pub enum Clause {
    Move(Description),
    Row(Row),
}

impl Clause {
    /// Those that it names or draws.
    pub fn discs(&self) -> Vec<Counter> {
        match self {
            Self::Move(told) => told.disc.into_iter().chain(told.over).collect(),
            Self::Row(row) => row.0.iter().flatten().copied().collect(),
        }
    }
}

/// A heading such as "Hop or slide" claims nothing, but "From" or "Before" does.
fn cell(heading: &[Term], cell: &[Term]) -> Vec<Term> {
    let last = |words: [_; 2]| heading.iter().rfind(|word| words.map(Thing).contains(word));
    match (heading, cell) {
        (_, [Number(_)]) if let Some(&word) = last(["from", "to"]) => vec![word, cell[0]],
        (_, [Number(_)]) if heading.contains(&Thing("squares")) => vec![cell[0], Thing("squares")],
        ([Verb(_), ..], [Number(_)]) => Vec::new(),
        _ => last(["over", "stands"]).into_iter().chain(cell).copied().collect(),
    }
}

fn title(title: &[Token], _: Option<Sizes>) -> Stated {
    let is_kept = |word: &Token| !word.is("frogs frog discs disks counters on of = (");
    let words = Vec::from_iter(title.iter().copied().filter(is_kept));
    let of = |colour| Some(find(&words, &[colour, ":", "N"]).or(find(&words, &["N", colour]))?[0]);
    let each = find(&words, &["N", "each"]).or(find(&words, &["N", "a per", "side"]));
    match find(&words, &["N", "v vs", "N"]).or(each) {
        Some(sizes) => [sizes.first().copied(), sizes.last().copied()],
        None if (has(title, SLIDES) || has(title, HOPS)) && !has(title, "read game") => [None; 2],
        None => ["green greens", "blue blues"].map(of),
    }
}

fn counter(term: &Term) -> Option<Counter> {
    let Value(side, number) = *term else { return None };
    Some((if side == "green" { Colour::Green } else { Colour::Blue }, number))
}

/// A drawn row comes as its squares between the marks `[` and `]`.
pub fn clauses(terms: &[Term]) -> Result<Vec<Clause>, String> {
    let mut clauses = Vec::new();
    let pieces = Vec::from_iter(terms.split(|term| term.is_one_of("[]")));
    for two in pieces.chunks(2) {
        clauses.extend(moves(two[0], pieces.len() > 1)?.into_iter().map(Clause::Move));
        clauses.extend(two.get(1).map(|row| Clause::Row(Row(row.iter().map(counter).collect()))));
    }
    Ok(clauses)
}

fn moves(terms: &[Term], is_beside_a_row: bool) -> Result<Vec<Description>, String> {
    let (is_a_pause, nothing) = (|term: &Term| term.is_one_of(",.:|&"), Description::default());
    let numbers = terms.iter().filter(|term| !is_a_pause(term)).map(Term::number);
    let forward = |&from| Description { from: Some(from), forward: Some(true), ..nothing };
    match numbers.collect::<Option<Vec<u64>>>().as_deref() {
        // It is the number of the step.
        Some([_]) if is_beside_a_row => return Ok(Vec::new()),
        Some(&[from, to]) => return Ok(vec![part(&[Number(from), Number(to)], false)?.0]),
        // A bare list has the squares that discs go forward from.
        Some(squares) => return Ok(squares.iter().map(forward).collect()),
        None => {}
    }
    let mut moves: Vec<Description> = Vec::new();
    for words in terms.split(is_a_pause) {
        let mut told = Vec::new();
        let (words, times) = match *words {
            [ref words @ .., Thing("times"), Number(times @ 1..=9)] => (words, times as usize),
            _ => (words, 1),
        };
        let mut rest = match *words {
            [one @ Value(..), Verb("hop"), two @ Value(..)] => &[one, words[1], Thing("over"), two],
            [ref words @ .., Mark('→')] if is_beside_a_row || words == [Thing("stands")] => words,
            _ => words,
        };
        while !rest.is_empty() {
            let disc = told.last().or(moves.last()).and_then(|last: &Description| last.disc);
            let (part, length) = part(rest, matches!(disc, Some((_, 0))))?;
            join(&mut told, part);
            rest = &rest[length..];
        }
        // "A2, slide, right" is one move, and "A2, hop B1" is two.
        told.iter().take(1).for_each(|&first| join(&mut moves, first));
        moves.extend(told.iter().skip(1));
        moves.extend(moves.last().map_or(Vec::new(), |&last| vec![last; times - 1]));
    }
    // "Blue: hop, slide" is two moves of blue.
    let is_alone = terms.iter().filter_map(counter).count() == 1;
    if let ([disc @ Value(_, 0), Mark(':'), ..], true) = (terms, is_alone) {
        moves.iter_mut().for_each(|told| told.disc = counter(disc));
    }
    let is_mixed = moves.windows(2).any(|two| two[0].disc.is_some() != two[1].disc.is_some());
    let parts = |told: &Description| (told.disc, told.kind, told.from, told.direction);
    let is_vague = moves.iter().any(|told| parts(told) == parts(&nothing));
    let doubt = "it is not clear which disc makes which move";
    if is_mixed || is_vague { Err(doubt.into()) } else { Ok(moves) }
}

fn join(moves: &mut Vec<Description>, part: Description) {
    match moves.last_mut() {
        Some(last) if let Some(both) = last.with(part) => *last = both,
        _ => moves.extend(Some(part).filter(|part| *part != Description::default())),
    }
}

/// What the first few of `terms` say, and how many they are.
fn part(terms: &[Term], follows_a_colour: bool) -> Result<(Description, usize), String> {
    let (mut part, mut length) = (Description::default(), 1);
    let start = if follows_a_colour { &mut part.either } else { &mut part.from };
    match *terms {
        [Number(from), Thing("to") | Mark('→' | '-' | '/'), Number(_), ..] => *start = Some(from),
        [Number(from), Number(to), ..] => (*start, part.to, length) = (Some(from), Some(to), 2),
        [Number(distance), Thing("square" | "squares"), ..] => part.distance = Some(distance),
        [Number(from), Verb(_), ..] => *start = Some(from),
        [Number(number)] if follows_a_colour => part.either = Some(number),
        [Mark('→'), Number(_), Thing("square" | "squares"), ..] => part.direction = Some(Right),
        [Thing("several"), ..] => part.distance = Some(3),
        [Thing("times"), ..] => return Err("it is not clear what is repeated".into()),
        [Thing("from"), Number(from), ..] => (part.from, length) = (Some(from), 2),
        [Thing("to") | Mark('→' | '-' | '/'), Number(to), ..] => {
            (part.to, length) = (Some(to), 2)
        }
        [Thing("over"), Value(_, 0), on @ Value(..), ..] => (part.over, length) = (counter(&on), 3),
        [Thing("over"), on @ Value(..), ..] => (part.over, length) = (counter(&on), 2),
        [disc @ Value(..), ..] => part.disc = counter(&disc),
        [Verb(kind), ..] => part.kind = Some(if kind == "hop" { Kind::Hop } else { Kind::Slide }),
        // An arrow may only lead on to the next disc.
        [Mark('→'), Value(..), ..] => {}
        [Thing("right") | Mark('→'), ..] => part.direction = Some(Right),
        [Thing("left"), ..] => part.direction = Some(Left),
        [Thing(way @ ("forward" | "backward")), ..] => part.forward = Some(way == "forward"),
        [Thing("back"), ..] => part.back = Some(()),
        [Thing(_) | Mark('-' | '(' | ')' | '/' | '='), ..] | [] => {}
        [term, ..] => return Err(term.puzzle()),
    }
    Ok((part, length))
}
