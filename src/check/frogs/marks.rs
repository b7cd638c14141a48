//! The marks that one writer has for the two sides and the empty square.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::drawing::{Square, candidates, pieces};
use crate::check::notation::{Hand, Sizes};
use crate::check::terms::Term::{self, Mark, Thing, Value, Verb};
use crate::text::tokens::Token::{self, Number, Word};
use crate::text::tokens::{Commas, Pattern, Text, find, fits, has};

const OURS: [(&str, &str); 2] = [("green", "ag🟢🟩💚"), ("blue", "b🔵🟦💙")];
const CELLS: [char; 4] = ['\t', ';', ',', '|'];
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

/// How many pieces to pass, and the row that they make.
type Found = (usize, Option<Vec<Term>>);

#[derive(Default)]
pub struct Marks {
    /// The marks of green and blue, unless they are ours.
    pub sides: Vec<char>,
    gap: Option<char>,
    /// How many discs a row has, if the text draws any.
    discs: Option<usize>,
    /// Whether the squares have letters: `B to D`.
    is_lettered: bool,
}

fn ours(mark: char) -> Option<&'static str> {
    OURS.iter().find(|side| side.1.contains(mark)).map(|side| side.0)
}

impl Hand for Marks {
    /// They are those of the first row: one that shows a start, or comes again in another order.
    fn of(lines: &[&str], given: Option<Sizes>) -> Self {
        let cells = lines.iter().flat_map(|row| row.split(CELLS).chain([row.trim_matches(CELLS)]));
        let rows = Vec::from_iter(cells.flat_map(candidates));
        // The same marks have the same sum, in any order.
        let sum = |row: &[char]| row.iter().map(|&mark| u64::from(mark).pow(2)).sum::<u64>();
        let last: FxHashMap<_, _> = rows.iter().map(|row| (sum(row), row)).collect();
        let found = rows.iter().find_map(|row| Self::of_row(row, last[&sum(row)] != row, given));
        let mut marks = found.unwrap_or_else(|| Self { sides: colours(lines), ..Self::default() });
        match Vec::from_iter(marks.sides.iter().map(|&mark| ours(mark)))[..] {
            [Some(_), Some(_)] => marks.sides.clear(),
            [Some("blue"), _] | [_, Some("green")] => marks.sides.reverse(),
            _ => {}
        }
        let tells = |text: Text| find(&text.tokens(), &["c d e", "to → -", LETTERS]).is_some();
        Self { is_lettered: lines.iter().any(|l| tells(Text::new(l, Commas::Separate))), ..marks }
    }

    fn drawings(&self, line: &str) -> Vec<(Range<usize>, Vec<Term>)> {
        let Some(discs) = self.discs else { return Vec::new() };
        let square = |&(mark, number): &Square| match self.side(mark) {
            _ if Some(mark) == self.gap || GAPS.contains(mark) => Some(Thing("gap")),
            side => Some(Value(side?, number)),
        };
        let (pieces, mut rows, mut at) = (pieces(line), Vec::new(), 0);
        while let rest @ [(first, _), ..] = &pieces[at..] {
            let run = rest.iter().take(discs + 3).map_while(|p| p.1.iter().map(square).collect());
            let gap = |to: usize| line[rest[to - 1].0.end..rest[to].0.start].replace(CELLS, "   ");
            let is_apart = |to| gap(to).len() > gap(1).len();
            let (length, row) = self.row(&Vec::from_iter(run), discs, &is_apart);
            let span = first.start..rest[length - 1].0.end;
            rows.extend(row.map(|row| (span, [vec![Mark('[')], row, vec![Mark(']')]].concat())));
            at += length;
        }
        rows
    }

    fn word(&self, before: &[Token], tokens: &[Token]) -> Option<(Vec<Term>, usize)> {
        let letter = |mark| match (self.side(mark), mark) {
            (_, '<' | '>') => None,
            (Some(side), _) => Some(Value(side, 0)),
            (_, 's' | 'h' | 'j') => Some(Verb(if mark == 's' { "slide" } else { "hop" })),
            _ => "lr".contains(mark).then_some(Thing(if mark == 'l' { "left" } else { "right" })),
        };
        let terms: Vec<Term> = match tokens[0] {
            _ if KEYS.iter().any(|key| fits(tokens, key)) => return Some((vec![Term::Aside], 1)),
            _ if self.is_lettered && fits(tokens, &[LETTERS, "to → -", LETTERS]) => {
                let place = |at: usize| LETTERS.split(' ').position(|one| tokens[at].is(one));
                let [from, to] = [place(0)?, place(2)?].map(|at| Term::Number(at as u64 + 1));
                return Some((vec![from, Thing("to"), to], 3));
            }
            _ if fits(tokens, &["a", "green blue red disc counter"]) => return Some((vec![], 1)),
            Word(word) if tokens[0].is(COLOURS) => vec![Value(self.side(word.chars().next()?)?, 0)],
            Word(code) if code != "as" => code.chars().map(letter).collect::<Option<_>>()?,
            Token::Mark(mark) => vec![letter(mark)?],
            _ => return None,
        };
        let is_a_square = ON_A_SQUARE.iter().any(|way| fits(tokens, way));
        let is_any = before.last().is_some_and(|word| word.is("a the another other"));
        // "GBBG" is four moves, and "GS" is one.
        match (&terms[..], tokens.get(1).filter(|_| !is_a_square)) {
            // "The blue one" need not be B1.
            ([Value(..)], Some(Number(1))) if is_any && tokens[0].is(COLOURS) => Some((terms, 2)),
            (&[Value(side, _)], Some(&Number(n @ 1..))) => Some((vec![Value(side, n)], 2)),
            ([Value(..), Verb(_)] | [.., Verb(_), Thing(_)], _) => Some((terms, 1)),
            _ => terms.iter().all(Term::is_a_value).then_some((terms, 1)),
        }
    }
}

impl Marks {
    fn of_row(row: &[char], is_shuffled: bool, given: Option<Sizes>) -> Option<Self> {
        let firsts = (0..row.len()).filter(|&at| !row[..at].contains(&row[at]));
        let mut sides = Vec::from_iter(firsts.map(|at| row[at]).take(4));
        let is_a_start = row.chunk_by(|one, other| one == other).count() == sides.len();
        let is_once = |gap: char| row.iter().filter(|&&mark| mark == gap).count() == 1;
        let fits = |at: usize| !sides[at].is_alphabetic() || at == 1 && is_a_start && row.len() > 3;
        let is_the_gap = |&at: &usize| is_once(sides[at]) && ours(sides[at]).is_none() && fits(at);
        let gap = [1, 0, 2].into_iter().filter(|_| sides.len() == 3).find(is_the_gap);
        let (discs, gap) = (row.len() - gap.iter().len(), gap.map(|at| sides.remove(at)));
        let is_ours = sides.iter().all(|&side| ours(side).is_some());
        let is_sized = given.is_none_or(|[green, blue]| green + blue == discs as u64);
        let is_played = is_shuffled && is_sized && (row.len() > 4 || !row[0].is_numeric());
        let is_plain = is_a_start && (is_ours && is_sized || discs > 3 && !row[0].is_numeric());
        let is_a_row = match gap {
            Some(gap) => is_played || is_plain || is_ours && GAPS.contains(gap),
            None => is_played && is_a_start && discs > 2 && sides.len() == 2,
        };
        is_a_row.then_some(Self { sides, gap, discs: Some(discs), is_lettered: false })
    }

    fn side(&self, mark: char) -> Option<&'static str> {
        self.sides.iter().position(|&side| side == mark).map(|side| OURS[side].0).or(ours(mark))
    }

    /// The row of the fewest pieces that hold every disc, with any empty square that follows them.
    fn row(&self, pieces: &[Vec<Term>], discs: usize, is_apart: &dyn Fn(usize) -> bool) -> Found {
        let (mut row, mut length, mut blank) = (Vec::<Term>::new(), 0, None);
        let count = |row: &[Term]| row.iter().filter(|term| term.is_a_value()).count();
        let plain = |row: &[Term]| row.iter().any(|term| matches!(term, Value(_, 0)));
        let is_alike = |row: &_, more| count(row) * count(more) == 0 || plain(row) == plain(more);
        for more in pieces {
            let ends = count(&row) >= discs && count(more) > 0 || length == 1 && row.len() > discs;
            let is_spaced = self.gap.is_none() && length == 1 && row.len() + more.len() > 2;
            if ends || !is_alike(&row, more) || length > 0 && more.len() > discs {
                break;
            } else if more.is_empty() || is_spaced {
                blank = Some(row.len()).filter(|&at| at % discs > 0 || discs == 2).or(blank);
            }
            (length, row) = (length + 1, [row, more.clone()].concat());
        }
        let (gaps, is_whole) = (row.len() - count(&row), count(&row) == discs);
        let goes_on = pieces.get(length).is_some_and(|one| count(one) == 1 && is_alike(&row, one));
        let is_a_row = is_whole && gaps < 2 || gaps > 0 && length == 1 && row.len() > 2;
        blank.filter(|_| gaps == 0).inspect(|&at| row.insert(at, Thing("gap")));
        let repeats = !plain(&row) && (1..row.len()).any(|at| row[at..].contains(&row[at - 1]));
        match is_whole && (goes_on || repeats && row.len() == discs) {
            // It is a list of moves, or the disc that moves is named before the row.
            true if row.len() == discs => (pieces.len(), None),
            true if length > 1 && !is_apart(length) => (1, None),
            _ => (if is_a_row { length } else { 1 }, is_a_row.then_some(row)),
        }
    }
}

/// The initials of the two sides, where colours are named again and again.
fn colours(lines: &[&str]) -> Vec<char> {
    let text = Text::new(&lines.join(" "), Commas::Separate);
    let tokens = text.tokens();
    let is_used = |words: &str| tokens.iter().filter(|token| token.is(words)).count() > 1;
    let has_green = is_used("green g") || find(&tokens, &["a", "N"]).is_some();
    let has_initials = !has_green && !has(&tokens, "l");
    let is_a_side = |colour: &&str| match *colour {
        "green" => has_green,
        "frog" => is_used("toad t"),
        _ => is_used(colour) || is_used(&colour[..1]) && (has_initials || *colour == "blue"),
    };
    let sides = COLOURS.split(' ').filter(is_a_side).filter_map(|colour| colour.chars().next());
    Some(Vec::from_iter(sides.take(2))).filter(|sides| sides.len() == 2).unwrap_or_default()
}
