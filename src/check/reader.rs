//! From the tokens of a line to its terms. Names are told by where they stand, and not by a list.

use std::{ops::Range, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::steps::{self, INITIAL, LABELS, LETTERS};
use super::terms::{PHRASES, Term, WORDS};
use super::{notation::Hand, notation::Notation, players::Names, players::Who};
use crate::files::{date_puzzle, is_a_date};
use crate::text::tokens::Token::{self, Mark, Number, Odd, Word};
use crate::text::tokens::{Pattern, Text, fits, has, is_capitalised};

/// Words of a game that are names where they open a move.
const NAMESAKES: &str = "cat kitty dog pup";

pub struct Reader<'a> {
    pub notation: &'static Notation,
    pub hand: &'a dyn Hand,
    pub names: Rc<Names>,
    words: FxHashMap<&'static str, Term>,
    labels: Vec<(Pattern, usize)>,
    /// How often each word is used in lines with a number, and the words that open one.
    uses: FxHashMap<String, usize>,
    openers: FxHashSet<String>,
}

/// The tokens that are still to be read, and where each is in the text.
type Rest<'a> = (&'a [Token<'a>], &'a [Range<usize>], &'a str);

impl<'a> Reader<'a> {
    pub fn new(notation: &'static Notation, hand: &'a dyn Hand, lines: &[&str]) -> Self {
        let labels = [&LABELS[..], notation.seats.map_or(&[], |_| &[INITIAL])].concat();
        let (names, words, uses, openers) = Default::default();
        let mut reader = Self { notation, hand, names, words, labels, uses, openers };
        for &(term, list) in WORDS.iter().chain(notation.words) {
            reader.words.extend(list.split_whitespace().map(|word| (word, term)));
        }
        for text in lines.iter().map(|line| Text::new(line, notation.commas)) {
            let tokens = text.tokens();
            if fits(&tokens, &["c", ") ."]) || fits(&tokens, &["(", "c", ")"]) {
                reader.labels = [&LABELS[..], &LETTERS].concat();
            }
            let own = &tokens[steps::opening(&tokens, &reader.labels).1..];
            let own = if has(&tokens, "N") || fits(own, &["W", "W", "a"]) { own } else { &[] };
            let words = own.iter().map(|token| token.word().map(str::to_owned));
            reader.openers.extend(words.clone().next().flatten());
            words.flatten().for_each(|word| *reader.uses.entry(word).or_default() += 1);
        }
        reader.words.retain(|&word, _| !Word(word).is(NAMESAKES) || !reader.openers.contains(word));
        reader
    }

    pub fn cell(&self, written: &str) -> Vec<Term> {
        self.terms(written, false)
    }

    pub fn terms(&self, written: &str, is_a_line: bool) -> Vec<Term> {
        let text = Text::new(written, self.notation.commas);
        let (tokens, spans): (Vec<_>, Vec<_>) = text.pieces().into_iter().unzip();
        let opening = is_a_line.then(|| steps::opening(&tokens, &self.labels));
        let (mut label, mut at) = opening.unwrap_or_default();
        let mut terms = Vec::from_iter(label.map(Term::Step));
        let mut drawings = self.hand.drawings(written).into_iter().peekable();
        while let Some(span) = spans.get(at) {
            let ((before, after), spans) = (tokens.split_at(at), &spans[at..]);
            let (more, length) = if let Some(drawn) = drawings.next_if(|d| d.0.start < span.end) {
                (drawn.1, spans.iter().take_while(|span| span.start < drawn.0.end).count())
            } else if let Some(next) = label.and_then(|last| steps::next(before, after, last)) {
                (vec![Term::Step(*label.insert(next.0))], next.1)
            } else {
                let own = self.hand.word(before, after);
                own.unwrap_or_else(|| self.term((after, spans, written), terms.last()))
            };
            // A solitaire has no use for "I" or "player".
            let counts = |term: &Term| self.notation.seats.is_some() || term.who().is_none();
            terms.extend(more.into_iter().filter(|term| *term != Term::Idle && counts(term)));
            at += length;
        }
        terms
    }

    /// The term of the next few tokens, and how many they are.
    fn term(&self, rest @ (tokens, spans, text): Rest, last: Option<&Term>) -> (Vec<Term>, usize) {
        let phrase = self.notation.phrases.iter().chain(PHRASES).find(|way| fits(tokens, way.0));
        let length = phrase.map_or(1, |phrase| phrase.1);
        let (start, end) = (spans[0].start, spans[length - 1].end);
        let digits = text[..start].trim_end_matches(|digit: char| digit.is_ascii_digit()).len();
        let mut term = match (phrase, tokens[0], self.known(tokens[0]), last) {
            (Some(phrase), ..) => phrase.2,
            (_, Number(number), ..) => Term::Number(number),
            (_, Mark('_' | '#' | '!' | '…'), ..) => Term::Idle,
            (_, Mark('•'), _, Some(Term::Mark(_))) => Term::Idle,
            (_, Mark('>'), ..) => Term::Mark('→'),
            (_, Mark(mark), ..) if ",.:-−()→=+&/".contains(mark) => Term::Mark(mark),
            (_, Mark('?'), ..) if text[..start].ends_with(char::is_alphabetic) => Term::Stray(0),
            (_, Odd(_) | Mark('?' | '~' | '•'), ..) => Term::Odd(0),
            (_, Mark(power), ..) if power.is_numeric() => Term::Odd(0),
            (_, Mark(_), ..) => Term::Stray(0),
            (_, _, known, _) if digits < start && !known.is_some_and(|term| term.is_own()) => {
                return (vec![Term::Odd(self.names.keep(&text[digits..end]))], 1);
            }
            _ if self.is_a_prefix(tokens) => return self.name(rest),
            (.., Some(Term::Verb(_))) if &text[start..end] == "a" => Term::Idle,
            (_, _, Some(known), _) => known,
            (_, Word("will"), _, Some(Term::Who(_))) => Term::Idle,
            _ if self.is_a_name(rest, last) => return self.name(rest),
            // A word that the writer uses again and again is their way to write a move.
            (_, Word(word), ..) if self.uses.get(word) > Some(&2) => Term::Idle,
            _ => Term::Stray(0),
        };
        if let Term::Stray(place) | Term::Doubt(place) | Term::Odd(place) = &mut term {
            *place = self.names.keep(&text[start..end]);
        }
        (vec![term], length)
    }

    fn known(&self, token: Token) -> Option<Term> {
        self.words.get(token.word()?).copied()
    }

    /// Whether a word that we do not know stands where a player does.
    fn is_a_name(&self, (tokens, spans, text): Rest, last: Option<&Term>) -> bool {
        let is_own = |next: Token| self.known(next).is_some_and(|term| term.is_own());
        let has_a_move = tokens[1..].iter().take(3).any(|&next| next.is_number() || is_own(next));
        let opens = matches!(tokens[0], Word(word) if self.openers.contains(word));
        match last {
            _ if self.notation.seats.is_none() => false,
            None | Some(Term::Step(_)) => true,
            Some(Term::Who(_)) => false,
            Some(Term::Mark(_) | Term::Number(_)) if has_a_move && !tokens[1].is("and") => true,
            _ => opens || is_capitalised(&text[spans[0].clone()]),
        }
    }

    /// Whether the first word needs the next to make a name, as in "my sister" or "Mr. Green".
    fn is_a_prefix(&self, tokens: &[Token]) -> bool {
        let is_a_noun = fits(tokens, &["my miss team player student", "W"]);
        is_a_noun && self.known(tokens[1]).is_none() || fits(tokens, &["mr mrs ms dr prof", ". W"])
    }

    /// The name that starts here: "Lin", "my sister", "Mrs. Day" or "Mary-Jane O'Neil".
    fn name(&self, (tokens, spans, text): Rest) -> (Vec<Term>, usize) {
        let mut last = 0;
        for next in (1..tokens.len().min(8)).filter(|&next| !tokens[next].is_mark()) {
            let is_new = tokens[next].is("W") && self.known(tokens[next]).is_none();
            match &text[spans[last].end..spans[next].start] {
                " " | ". " | "." if self.is_a_prefix(&tokens[last..]) => last = next,
                "-" | "'" if is_new => last = next,
                " " if is_new && is_capitalised(&text[spans[next].clone()]) => last = next,
                _ => break,
            }
        }
        let name = text[spans[0].start..spans[last].end].trim_end_matches("'s");
        (vec![Term::Who(Who::Name(self.names.keep(name)))], last + 1)
    }

    pub fn puzzle(&self, place: usize) -> String {
        let written = self.names.written(place);
        if is_a_date(&written) {
            return date_puzzle(&written);
        }
        let written = written.to_lowercase();
        let text = Text::new(&written, self.notation.commas);
        if let [token] = text.tokens()[..] { token.puzzle() } else { Word(&written).puzzle() }
    }

    pub fn is_drawn_across(&self, line: &str, cells: &[&str]) -> bool {
        let mut drawings = self.hand.drawings(line).into_iter().map(|drawn| &line[drawn.0]);
        drawings.any(|drawn| !cells.iter().take(100).any(|cell| cell.contains(drawn)))
    }
}
