//! The marks that one writer has for the two sides and the empty square.

use rustc_hash::FxHashMap;

use super::drawn::{self, CELL_BORDERS, GAP};
use super::pieces::{Square, possible_rows};
use crate::check::terms::Term::{self, Thing, Value, Verb};
use crate::check::terms::{Drawing, Habits, Sizes};
use crate::text::tokens::Token::{self, Mark, Number, Word};
use crate::text::tokens::{Commas, Pattern, Text, find, fits, has};

/// The two sides, and the marks that need no explaining.
const OURS: [(&str, &str); 2] = [("green", "ag🟢🟩💚"), ("blue", "b🔵🟦💙")];
const GAPS: &str = "_□☐⬜⚪";
const LETTERS: &str = "a b c d e f g h i j k";
const COLOURS: &str = "green blue red yellow orange purple pink white frog toad";

/// "G = green".
const KEYS: [Pattern; 3] = [
    &["W", "/", "W", "=", "green blue slide hop jump left right"],
    &["W _ -", "= is means", "green blue empty gap slide hop jump left right"],
    &["a b g", ":", "green blue", "$ ,"],
];

/// The number in "blue 4 to 2" may be a square's.
const ON_A_SQUARE: [Pattern; 3] = [
    &[COLOURS, "N", "to → > - square squares space spaces"],
    &[COLOURS, "N", "W", "to →"],
    &["W", "N", "to → > -", "N"],
];

#[derive(Default)]
pub struct Marks {
    /// The marks of green and blue, unless they are ours.
    sides: Vec<char>,
    gap: Option<char>,
    /// How many discs a row has, if the text draws any.
    discs: Option<usize>,
    /// Whether the squares have letters: `B to D`.
    is_lettered: bool,
}

impl Habits for Marks {
    fn of(lines: &[&str], given: Option<Sizes>) -> Self {
        let mut marks = Self::of_the_first_row(lines, given)
            .unwrap_or_else(|| Self { sides: initials_of_the_colours(lines), ..Self::default() });
        if let [first, second] = marks.sides[..] {
            match (our_side(first), our_side(second)) {
                (Some(_), Some(_)) => marks.sides.clear(),
                (Some("blue"), _) | (_, Some("green")) => marks.sides.reverse(),
                _ => {}
            }
        }
        marks.is_lettered = lines.iter().any(|line| {
            let text = Text::new(line, Commas::Separate);
            find(&text.tokens(), &["c d e", "to → -", LETTERS]).is_some()
        });
        marks
    }

    fn drawings(&self, line: &str) -> Vec<Drawing> {
        let Some(discs) = self.discs else { return Vec::new() };
        drawn::rows(line, discs, self.gap.is_some(), &|square| self.square(square))
    }

    fn word(&self, before: &[Token], tokens: &[Token]) -> Option<(Vec<Term>, usize)> {
        if KEYS.iter().any(|key| fits(tokens, key)) {
            return Some((vec![Term::Aside], 1));
        }
        if self.is_lettered && fits(tokens, &[LETTERS, "to → -", LETTERS]) {
            let terms = vec![lettered_square(tokens[0])?, Thing("to"), lettered_square(tokens[2])?];
            return Some((terms, 3));
        }
        // This "a" is no disc.
        if fits(tokens, &["a", "green blue red disc counter"]) {
            return Some((Vec::new(), 1));
        }

        let is_a_colour = tokens[0].is(COLOURS);
        let terms: Vec<Term> = match tokens[0] {
            Word(colour) if is_a_colour => vec![Value(self.side(colour.chars().next()?)?, 0)],
            Word("as") => return None,
            Word(code) => code.chars().map(|mark| self.letter(mark)).collect::<Option<_>>()?,
            Mark(mark) => vec![self.letter(mark)?],
            _ => return None,
        };
        let is_on_a_square = ON_A_SQUARE.iter().any(|pattern| fits(tokens, pattern));
        let next = tokens.get(1).filter(|_| !is_on_a_square);
        let has_an_article = before.last().is_some_and(|word| word.is("a the another other"));
        match (&terms[..], next) {
            // "The blue one" need not be B1.
            ([Value(..)], Some(Number(1))) if has_an_article && is_a_colour => Some((terms, 2)),
            (&[Value(side, _)], Some(&Number(disc @ 1..))) => Some((vec![Value(side, disc)], 2)),
            // "GS" is one move, and "GBBG" is four.
            ([Value(..), Verb(_)] | [.., Verb(_), Thing(_)], _) => Some((terms, 1)),
            _ => terms.iter().all(Term::is_a_value).then_some((terms, 1)),
        }
    }
}

impl Marks {
    pub fn are_ours(&self) -> bool {
        self.sides.is_empty()
    }

    /// Those of the first row that shows a start, or that comes again in another order.
    fn of_the_first_row(lines: &[&str], given: Option<Sizes>) -> Option<Self> {
        let mut rows = Vec::new();
        for line in lines {
            for cell in line.split(CELL_BORDERS) {
                rows.extend(possible_rows(cell));
            }
            rows.extend(possible_rows(line.trim_matches(CELL_BORDERS)));
        }
        // The same marks have the same sum, in any order.
        let sum = |row: &[char]| row.iter().map(|&mark| u64::from(mark).pow(2)).sum::<u64>();
        let last_by_sum: FxHashMap<_, _> = rows.iter().map(|row| (sum(row), row)).collect();
        rows.iter().find_map(|row| {
            let is_shuffled_later = last_by_sum[&sum(row)] != row;
            Self::of_row(row, is_shuffled_later, given)
        })
    }

    fn of_row(row: &[char], is_shuffled_later: bool, given: Option<Sizes>) -> Option<Self> {
        let mut sides = Vec::new();
        for &mark in row {
            // A fourth mark is enough to show that it is no row.
            if sides.len() < 4 && !sides.contains(&mark) {
                sides.push(mark);
            }
        }
        let is_a_start = row.chunk_by(|mark, next| mark == next).count() == sides.len();
        let gap = place_of_the_gap(row, &sides, is_a_start).map(|at| sides.remove(at));
        let discs = row.len() - usize::from(gap.is_some());

        let are_ours = sides.iter().all(|&side| our_side(side).is_some());
        let has_the_size = given.is_none_or(|[green, blue]| green + blue == discs as u64);
        let may_be_a_number = row[0].is_numeric();
        let is_played = is_shuffled_later && has_the_size && (row.len() > 4 || !may_be_a_number);
        let is_plainly_a_start =
            is_a_start && ((are_ours && has_the_size) || (discs > 3 && !may_be_a_number));
        let is_a_row = match gap {
            Some(gap) => is_played || is_plainly_a_start || (are_ours && GAPS.contains(gap)),
            None => is_played && is_a_start && discs > 2 && sides.len() == 2,
        };
        is_a_row.then_some(Self { sides, gap, discs: Some(discs), is_lettered: false })
    }

    fn side(&self, mark: char) -> Option<&'static str> {
        match self.sides.iter().position(|&side| side == mark) {
            Some(side) => Some(OURS[side].0),
            None => our_side(mark),
        }
    }

    /// What a square of a drawing means.
    fn square(&self, Square { mark, number }: Square) -> Option<Term> {
        if Some(mark) == self.gap || GAPS.contains(mark) {
            return Some(GAP);
        }
        Some(Value(self.side(mark)?, number))
    }

    /// What one letter of a code such as "GSR" means.
    fn letter(&self, mark: char) -> Option<Term> {
        match mark {
            '<' | '>' => None,
            _ if let Some(side) = self.side(mark) => Some(Value(side, 0)),
            's' => Some(Verb("slide")),
            'h' | 'j' => Some(Verb("hop")),
            'l' => Some(Thing("left")),
            'r' => Some(Thing("right")),
            _ => None,
        }
    }
}

fn our_side(mark: char) -> Option<&'static str> {
    OURS.iter().find(|(_, marks)| marks.contains(mark)).map(|&(side, _)| side)
}

fn lettered_square(letter: Token) -> Option<Term> {
    let place = LETTERS.split(' ').position(|known| letter.is(known))?;
    Some(Term::Number(place as u64 + 1))
}

/// Which of a row's three marks is its gap. The second is the likeliest.
fn place_of_the_gap(row: &[char], marks: &[char], is_a_start: bool) -> Option<usize> {
    if marks.len() != 3 {
        return None;
    }
    [1, 0, 2].into_iter().find(|&at| {
        let mark = marks[at];
        let comes_once = row.iter().filter(|&&other| other == mark).count() == 1;
        // A letter is the gap only in the middle of a start, as in XXOYY.
        let is_fit = !mark.is_alphabetic() || (at == 1 && is_a_start && row.len() > 3);
        comes_once && is_fit && our_side(mark).is_none()
    })
}

/// The initials of the two sides, where colours are named again and again.
fn initials_of_the_colours(lines: &[&str]) -> Vec<char> {
    let text = Text::new(&lines.join(" "), Commas::Separate);
    let tokens = text.tokens();
    let recurs = |words: &str| tokens.iter().filter(|token| token.is(words)).count() > 1;
    let has_green = recurs("green g") || find(&tokens, &["a", "N"]).is_some();
    // Beside an L, an R is "right" and not "red".
    let initials_count = !has_green && !has(&tokens, "l");
    let is_a_side = |colour: &&str| match *colour {
        "green" => has_green,
        "blue" => recurs("blue") || recurs("b"),
        "frog" => recurs("toad t"),
        _ => recurs(colour) || (initials_count && recurs(&colour[..1])),
    };
    let mut initials = COLOURS.split(' ').filter(is_a_side).filter_map(|side| side.chars().next());
    match (initials.next(), initials.next()) {
        (Some(first), Some(second)) => vec![first, second],
        _ => Vec::new(),
    }
}
