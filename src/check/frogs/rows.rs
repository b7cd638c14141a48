//! The row as people draw it: `G G _ B B`, `GG-BB`, `A1 A2 . B1 B2`, or one square a cell.

use std::fmt;

use crate::check::tokens::Token::{self, Mark, Number, Word};
use crate::frogs::{Colour, Disc, Position};
use crate::words::count;

/// A disc as far as it is told: its colour, and perhaps its number.
pub type Counter = (Colour, Option<u64>);

/// A drawing of the row, with exactly one empty square.
pub struct Row(Vec<Option<Counter>>);

/// The disc or colour at the start of `tokens`, and what follows.
pub fn counter<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Counter, &'t [Token<'a>])> {
    let colour = match tokens.first()? {
        Word("a" | "g" | "green") | Mark('🟢' | '🟩' | '💚') => Colour::Green,
        Word("b" | "blue") | Mark('🔵' | '🟦' | '💙') => Colour::Blue,
        _ => return None,
    };
    Some(match &tokens[1..] {
        [Number(_), unit, ..] if unit.is("square squares space spaces") => {
            ((colour, None), &tokens[1..])
        }
        [Number(number @ 1..), rest @ ..]
        | [Word("disc" | "disk" | "frog") | Mark('#'), Number(number), rest @ ..] => {
            ((colour, Some(*number)), rest)
        }
        rest => ((colour, None), rest),
    })
}

/// The squares that `tokens` draw, if they draw nothing else.
pub fn squares(tokens: &[Token]) -> Option<Vec<Option<Counter>>> {
    let (mut squares, mut rest) = (Vec::new(), tokens);
    while let [first, after @ ..] = rest {
        let gap = [None];
        rest = match (counter(rest), *first, after) {
            (Some((counter, after)), ..) => {
                squares.push(Some(counter));
                after
            }
            (_, Mark('('), [Mark(')'), after @ ..]) => {
                squares.extend(gap);
                after
            }
            // One blank is often typed as several underscores.
            (_, Mark('_'), [Mark('_'), ..]) | (_, Mark(',' | '(' | ')'), _) => after,
            (_, Mark('_' | '-' | '−' | '.' | '•' | '□' | '☐' | '⬜' | '⚪') | Number(0), _)
            | (_, Word("empty" | "gap" | "space" | "blank"), _) => {
                squares.extend(gap);
                after
            }
            (_, Word(letters), _) if letters.bytes().all(|letter| b"agboxe".contains(&letter)) => {
                squares.extend(letters.bytes().map(|letter| match letter {
                    b'a' | b'g' => Some((Colour::Green, None)),
                    b'b' => Some((Colour::Blue, None)),
                    _ => None,
                }));
                after
            }
            _ => return None,
        };
    }
    Some(squares)
}

/// Whether a line has part of a row in it, though it cannot be read.
pub fn resembles_a_row(tokens: &[Token]) -> bool {
    let is_a_run = |token: &Token| {
        let of = |pair: &str| matches!(token, Word(run) if run.len() > 1 && run.chars().all(|c| pair.contains(c)));
        of("gb") || of("ab")
    };
    let is_a_disc = |token: &&Token| !token.is("green blue") && counter(&[**token]).is_some();
    let discs = tokens.iter().filter(is_a_disc).count();
    let has_a_gap = tokens.contains(&Mark('_'));
    tokens.iter().any(is_a_run) || discs > 2 || discs > 0 && has_a_gap || has_two_letters(tokens)
}

/// Whether a line is drawn in two letters and a mark, as `FF_TT` and `X X - O O` are.
fn has_two_letters(tokens: &[Token]) -> bool {
    let words = tokens.iter().map(|token| if let Word(word) = token { word } else { "" });
    let mut letters = words.flat_map(str::chars);
    let Some(first) = letters.next() else { return false };
    let Some(second) = letters.find(|&letter| letter != first) else { return false };
    letters.all(|letter| letter == first || letter == second)
        && tokens.iter().any(|token| matches!(token, Mark('_' | '-' | ',')))
}

impl Row {
    /// The row of these squares, if just one is empty.
    pub fn new(squares: Vec<Option<Counter>>) -> Option<Self> {
        let gaps = squares.iter().filter(|square| square.is_none()).count();
        (gaps == 1 && squares.len() > 2).then_some(Self(squares))
    }

    pub fn gap(&self) -> usize {
        self.0.iter().take_while(|square| square.is_some()).count()
    }

    pub fn shows(&self, position: &Position) -> bool {
        let agree = |(drawn, real): (&Option<Counter>, &Option<Disc>)| match (drawn, real) {
            (Some(drawn), Some(disc)) => is(*drawn, *disc),
            _ => drawn.is_none() && real.is_none(),
        };
        self.0.len() == position.squares().len() && self.0.iter().zip(position.squares()).all(agree)
    }

    /// Refuses a row from another game: one with other discs, or that starts the other way round.
    pub fn check_discs(&self, position: &Position, first: bool) -> Result<(), String> {
        let discs = |of| self.0.iter().flatten().filter(|(colour, _)| *colour == of).count() as u64;
        let (green, blue) = (discs(Colour::Green), discs(Colour::Blue));
        if (green, blue) != (position.green(), position.blue()) {
            return Err(format!(
                "this row has {} and {}, but the game has {} and {}",
                count(green, "green"),
                count(blue, "blue"),
                position.green(),
                position.blue()
            ));
        }
        let left = &self.0[..self.gap()];
        let all_blue = left.iter().flatten().all(|(colour, _)| *colour == Colour::Blue);
        if first && all_blue && left.len() as u64 == blue {
            return Err("this row starts with blue on the left, where green belongs".to_owned());
        }
        Ok(())
    }
}

/// Whether `disc` may be the one that is told.
pub fn is((colour, number): Counter, disc: Disc) -> bool {
    colour == disc.colour() && number.is_none_or(|number| number == disc.number())
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |square: &Option<Counter>| match square {
            None => "_".to_owned(),
            Some((Colour::Green, None)) => "G".to_owned(),
            Some((Colour::Blue, None)) => "B".to_owned(),
            Some((Colour::Green, Some(number))) => format!("A{number}"),
            Some((Colour::Blue, Some(number))) => format!("B{number}"),
        };
        f.write_str(&self.0.iter().map(name).collect::<Vec<_>>().join(" "))
    }
}
