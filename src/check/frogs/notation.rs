//! The ways to write a move of Frogs.

use super::rows::{self, Counter, Row, counter};
use crate::check::players::LINKS;
use crate::check::tokens::Token::{self, Mark, Name, Number, Word};
use crate::check::tokens::{NEXT_CELL, has};
use crate::frogs::{Colour, Direction, Disc, Kind, Position, Step};

const SLIDES: &str = "slide slides slid sliding s";
const HOPS: &str = "hop hops hopped hopping jump jumps jumped jumping leap leaps h j";
const FILLERS: &str = "i to move moves moved goes go went disc disk frog counter piece into onto \
                       on empty square space gap again board row";
/// The words before a row that shows where the game stands, and is no move.
const RESTATING: &str = "start starting initial begin beginning now end final finish position";

pub enum Said {
    Move(Description),
    Row {
        row: Row,
        /// Whether it may show the position as it already stands.
        restated: bool,
        /// Words after it, on the move that leads to it or from it.
        caption: Option<Description>,
    },
}

/// All that is said of one move. Any part may be left out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Description {
    pub colour: Option<Colour>,
    pub number: Option<u64>,
    kind: Option<Kind>,
    direction: Option<Direction>,
    forward: Option<bool>,
    over: Option<Counter>,
    /// The squares that it leaves and lands on, counted from 1 on the left.
    from: Option<u64>,
    to: Option<u64>,
    distance: Option<u64>,
}

impl Description {
    pub fn only_a_disc(&self) -> Option<Disc> {
        let is_all = *self == Self { colour: self.colour, number: self.number, ..Self::default() };
        Disc::new(self.colour?, self.number?).ok().filter(|_| is_all)
    }

    /// The first claim that is untrue of `step`, as the end of a sentence.
    pub fn mismatch(&self, step: Step, row: &Position) -> Option<String> {
        let gap = row.squares().iter().position(Option::is_none)?;
        let distance = if step.kind == Kind::Hop { 2 } else { 1 };
        let from = if step.direction == Direction::Right { gap - distance } else { gap + distance };
        let over = row.squares()[from.midpoint(gap)].filter(|_| step.kind == Kind::Hop);
        let (from, to) = (from as u64 + 1, gap as u64 + 1);
        let claim = if self.colour.is_some_and(|colour| !rows::is((colour, self.number), step.disc))
        {
            "and is not the disc that is named".to_owned()
        } else if differs(self.kind, step.kind) || differs(self.direction, step.direction) {
            let kind = self.kind.map_or("move".to_owned(), |kind| kind.to_string());
            format!("not {kind}{}", self.direction.map_or(String::new(), |way| format!(" {way}")))
        } else if differs(self.forward, step.is_forward()) {
            format!("which is {}", if step.is_forward() { "forward" } else { "backward" })
        } else if self.over.is_some_and(|said| over.is_none_or(|disc| !rows::is(said, disc))) {
            over.map_or("over no disc".to_owned(), |disc| format!("over {disc}"))
        } else if differs(self.from, from)
            || differs(self.to, to)
            || differs(self.distance, distance as u64)
        {
            format!("from square {from} to square {to}")
        } else {
            return None;
        };
        Some(claim)
    }

    /// The two as one, unless both give the same part, which shows them to be two moves.
    fn with(self, other: Self) -> Option<Self> {
        fn either<T>(one: Option<T>, other: Option<T>) -> Option<Option<T>> {
            (one.is_none() || other.is_none()).then(|| one.or(other))
        }
        Some(Self {
            colour: either(self.colour, other.colour)?,
            number: either(self.number, other.number)?,
            kind: either(self.kind, other.kind)?,
            direction: either(self.direction, other.direction)?,
            forward: either(self.forward, other.forward)?,
            over: either(self.over, other.over)?,
            from: either(self.from, other.from)?,
            to: either(self.to, other.to)?,
            distance: either(self.distance, other.distance)?,
        })
    }
}

fn differs<T: PartialEq>(said: Option<T>, real: T) -> bool {
    said.is_some_and(|said| said != real)
}

pub fn speaks_of_a_move(tokens: &[Token]) -> bool {
    let is_a_kind = |word: Token| word.is(SLIDES) || word.is(HOPS);
    let names_a_disc = tokens.windows(2).any(|pair| {
        pair[0].is("a b g") && pair[1].is_number()
            || counter(pair).is_some() && (is_a_kind(pair[1]) || pair[1].is("move moves moved"))
    });
    let has_a_mover = tokens.iter().any(|&word| is_a_kind(word) || word.is("a b green blue"));
    names_a_disc || has_a_mover && has(tokens, "left right")
}

/// Reads lines, and remembers how their rows are laid out.
pub struct Notation {
    squares: usize,
    /// How many empty cells stand before a row, once one has been seen.
    indent: Option<usize>,
}

impl Notation {
    pub fn new(squares: usize) -> Self {
        Self { squares, indent: None }
    }

    pub fn read(&mut self, tokens: &[Token]) -> Result<Vec<Said>, String> {
        if self.is_a_heading(tokens) {
            return Err("it names no disc".to_owned());
        }
        // An arrow is a direction, unless arrows lead from one disc or row to the next.
        let leads_on = |pair: &[Token]| {
            pair[0] == Mark('→') && pair[1] != Mark(',') && rows::squares(&pair[1..]).is_some()
        };
        let arrows_link = !tokens.contains(&Mark('←')) && tokens.windows(2).any(leads_on);
        let is_a_break = |token: &Token| {
            matches!(token, Mark(':' | NEXT_CELL)) || arrows_link && *token == Mark('→')
        };
        let (mut said, mut words, mut restated) = (Vec::new(), Vec::new(), false);
        let (opening, tokens) = tokens.split_at(self.captioned_row(tokens));
        for piece in [opening].into_iter().chain(tokens.split(is_a_break)) {
            // A row may follow the words of a move with nothing between.
            let start = piece.iter().rposition(is_a_word).map_or(0, |last| last + 1);
            let (head, tail) = piece.split_at(start);
            let rows = self.rows(tail, start > 0)?;
            restated |= has(head, RESTATING);
            words.extend(if rows.is_empty() { piece } else { head });
            words.push(Mark(NEXT_CELL));
            if let Some(row) = rows.first() {
                let mut told = moves(&without_restating(std::mem::take(&mut words)))?;
                // The row shows which disc it is that "slides".
                if let Some(last) = told.last_mut().filter(|last| last.number.is_none()) {
                    last.from = last.from.or(Some(row.gap() as u64 + 1));
                }
                said.extend(told.into_iter().map(Said::Move));
                let restated = std::mem::take(&mut restated);
                said.extend(rows.into_iter().map(|row| Said::Row { row, restated, caption: None }));
            }
        }
        let mut told = moves(&if said.is_empty() { words } else { without_restating(words) })?;
        match &mut said[..] {
            [Said::Row { restated: restates, caption, .. }] if told.len() <= 1 => {
                (*restates, *caption) = (*restates || restated, told.pop());
            }
            // In "G_GBB → GBG_B" the first row may be the last of the line above.
            [Said::Row { restated, .. }, ..] => *restated = true,
            _ => {}
        }
        said.extend(told.into_iter().map(Said::Move));
        if said.is_empty() { Err("it names no disc".to_owned()) } else { Ok(said) }
    }

    /// How long the row is that starts a line such as "G _ G B B  A2 slides", or 0.
    fn captioned_row(&self, tokens: &[Token]) -> usize {
        let Some(words) = tokens.iter().position(is_a_word) else { return 0 };
        let is_a_row = |&end: &usize| {
            let squares = rows::squares(&tokens[..end]).filter(|row| row.len() == self.squares);
            squares.and_then(Row::new).is_some() && !tokens[end].is_number()
        };
        // The name of a disc, and a mark or two, may stand between the row and the first word.
        (words.saturating_sub(4)..=words)
            .find(is_a_row)
            .filter(|_| tokens[words] != Mark('→'))
            .unwrap_or(0)
    }

    /// Whether a line has only the words of moves, but is a title or a key: "Hops and slides",
    /// "Green, Blue", "A: green", or a name such as "Bob".
    fn is_a_heading(&self, tokens: &[Token]) -> bool {
        let is_a_colour =
            |word: &Token| word.is("green blue") || word.is("a b") && self.squares > 3;
        let is_a_kind = |word: &Token| word.is(SLIDES) || word.is(HOPS);
        let is_a_key = |three: &[Token]| {
            matches!(three, [Word("a" | "g"), Mark(':' | '-' | '('), Word("green")])
        };
        match tokens {
            [one, Mark(',') | Word("and"), other] if is_a_colour(one) => is_a_colour(other),
            [one, Word("and"), other] => is_a_kind(one) && is_a_kind(other),
            [kind, Word("frog")] | [Word("frog"), kind] => is_a_kind(kind),
            [Word(name)] => {
                name.len() != self.squares
                    && name.contains(['o', 'e'])
                    && rows::squares(tokens).is_some()
            }
            _ => tokens.windows(3).any(is_a_key),
        }
    }

    /// The rows that `tokens` draw, or none if they are something else.
    fn rows(&mut self, tokens: &[Token], after_words: bool) -> Result<Vec<Row>, String> {
        let tokens = tokens.strip_prefix(&[Mark(',')]).filter(|_| after_words).unwrap_or(tokens);
        let Some(mut squares) = rows::squares(tokens) else { return Ok(Vec::new()) };
        let discs = squares.iter().flatten().count();
        // In "0,G,G,,B,B" the empty cell is the empty square, and 0 the step.
        if tokens.first() == Some(&Number(0))
            && tokens.windows(3).any(|three| matches!(three, [Mark(','), Mark(','), Word(_)]))
        {
            return Ok(Vec::new());
        }
        let indent = tokens.iter().take_while(|&&token| token == Mark(',')).count();
        let numbered = squares.iter().flatten().any(|(_, number)| number.is_some());
        if squares.len() == discs && discs + 1 == self.squares && tokens.contains(&Mark(',')) {
            let gap = self.empty_cell(tokens, indent);
            squares.splice(gap.map_or(0..0, |gap| gap..gap), gap.map(|_| None));
        } else if squares.len() == self.squares + 1 && discs + 1 == self.squares {
            // A bullet or a dash before the row, or a full stop after it.
            match tokens {
                [.., Mark('.')] => drop(squares.pop()),
                [Mark('-' | '•'), ..] => drop(squares.remove(0)),
                _ => {}
            }
        }
        let rows: Option<Vec<Row>> = if squares.len() > discs + 1 {
            let whole = squares.len().is_multiple_of(self.squares);
            squares
                .chunks(self.squares)
                .map(|row| Row::new(row.to_vec()).filter(|_| whole))
                .collect()
        } else {
            // "A2, B1, B2." and "- A2 B1" are lists of moves, whose marks are no empty squares.
            let is_punctuated = matches!(tokens, [.., Mark('.')] | [Mark('-' | '•'), ..])
                && (self.indent.is_none() || discs + 1 != self.squares);
            let is_a_pair = numbered && discs + 1 != self.squares && !tokens.contains(&Mark('_'));
            Row::new(squares).filter(|_| !is_punctuated && !is_a_pair).map(|row| vec![row])
        };
        // Among rows, a line of every disc is a row too, and not a list of moves.
        let is_drawn = if numbered { discs > 2 && discs + 1 == self.squares } else { discs > 1 };
        match rows {
            Some(rows) => {
                self.indent.get_or_insert(indent);
                Ok(rows)
            }
            None if self.indent.is_some() && !after_words && is_drawn => {
                Err("a row must show exactly one empty square".to_owned())
            }
            None => Ok(Vec::new()),
        }
    }

    /// Which square of a spreadsheet's row is the empty cell.
    fn empty_cell(&self, tokens: &[Token], indent: usize) -> Option<usize> {
        let cells: Vec<&[Token]> = tokens[indent..].split(|&token| token == Mark(',')).collect();
        let gap = cells.iter().take_while(|cell| !cell.is_empty()).count();
        let discs = self.squares - 1;
        if cells.iter().filter(|cell| !cell.is_empty()).count() != discs {
            return None;
        }
        if gap < discs {
            return Some(gap);
        }
        // At either end, only the rows above show that this is a row, and where it starts.
        if indent > self.indent? { Some(0) } else { (cells.len() > discs).then_some(discs) }
    }
}

fn without_restating(mut words: Vec<Token>) -> Vec<Token> {
    words.retain(|word| !word.is(RESTATING));
    words
}

/// Whether a token can be no part of a row.
fn is_a_word(token: &Token) -> bool {
    matches!(token, Word(_) | Mark('→' | '←')) && rows::squares(&[*token]).is_none()
}

/// Reads words such as "A2 slides to the right, then B1 hops over A2".
fn moves(tokens: &[Token]) -> Result<Vec<Description>, String> {
    let mut moves: Vec<Description> = Vec::new();
    for phrase in tokens.split(|token| matches!(token, Mark(',' | '.' | NEXT_CELL) | Word("then")))
    {
        let mut told: Vec<Description> = Vec::new();
        let mut rest = phrase;
        while !rest.is_empty() {
            let (part, after) = part(rest)?;
            join(&mut told, part);
            rest = after;
        }
        // "A2, slide, right" is one move, and "A2, hop B1" is two.
        let mut told = told.into_iter();
        if let Some(first) = told.next() {
            join(&mut moves, first);
        }
        moves.extend(told);
    }
    Ok(moves)
}

fn join(moves: &mut Vec<Description>, part: Description) {
    match moves.last_mut() {
        Some(last) if let Some(both) = last.with(part) => *last = both,
        _ if part == Description::default() => {}
        _ => moves.push(part),
    }
}

/// What the first few of `tokens` say, and the others.
fn part<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<(Description, &'t [Token<'a>]), String> {
    let mut part = Description::default();
    let is_a_square = |word: &Token| word.is("square squares space spaces position place");
    let rest = match tokens {
        // Frogs is a solitaire, even when two take turns at it.
        [Word("player"), Number(1 | 2), rest @ ..] | [Name(_), rest @ ..] => rest,
        // "A green disc hops": this A is no disc.
        [Word("a"), next, ..] if next.is("green blue") => &tokens[1..],
        _ if let Some(((colour, number), rest)) = counter(tokens) => {
            (part.colour, part.number) = (Some(colour), number);
            rest
        }
        [Word("over"), Word("a" | "the"), rest @ ..] | [Word("over"), rest @ ..]
            if rest.first().is_some_and(|word| !word.is_number())
                && let Some((over, rest)) = counter(rest) =>
        {
            part.over = Some(over);
            rest
        }
        [Number(from), Word("to") | Mark('→'), Number(to), rest @ ..] => {
            (part.from, part.to) = (Some(*from), Some(*to));
            rest
        }
        [Word(end @ ("from" | "to")), Word("square" | "position"), Number(n), rest @ ..]
        | [Word(end @ ("from" | "to")), Number(n), rest @ ..] => {
            *(if *end == "from" { &mut part.from } else { &mut part.to }) = Some(*n);
            rest
        }
        [Number(distance), unit, rest @ ..] if is_a_square(unit) => {
            part.distance = Some(*distance);
            rest
        }
        [first, rest @ ..] => {
            match *first {
                word if word.is(SLIDES) => part.kind = Some(Kind::Slide),
                word if word.is(HOPS) => part.kind = Some(Kind::Hop),
                Word("left" | "l") | Mark('←' | '<') => part.direction = Some(Direction::Left),
                Word("right" | "r") | Mark('→' | '>') => part.direction = Some(Direction::Right),
                Word("forward" | "forwards") => part.forward = Some(true),
                Word("backward" | "backwards") => part.forward = Some(false),
                // "Back" may only mean to where the disc came from.
                Word("over" | "back") | Mark('-' | '•' | '(' | ')' | '!' | '&') => {}
                word if word.is(FILLERS) || word.is(LINKS) && !word.is("first second last") => {}
                Word("first") if counter(rest).is_none_or(|((_, n), _)| n.is_some()) => {}
                _ => return Err(first.puzzle()),
            }
            rest
        }
        [] => tokens,
    };
    Ok((part, rest))
}
