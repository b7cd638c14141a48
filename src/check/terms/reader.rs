//! From the tokens of a line to its terms. Names are told by where they stand, and not by a list.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::labels::{self, INITIAL, LABELS, LETTERS};
use super::names::{Names, Who};
use super::notation::{Habits, Notation};
use super::term::{PHRASES, Term, WORDS};
use crate::files::{date_complaint, is_a_date};
use crate::text::tokens::Token::{self, Mark, Number, Odd, Word};
use crate::text::tokens::{Pattern, Text, fits, has, is_capitalised};

/// Words of a game that are names where they open a move.
const NAMESAKES: &str = "cat kitty dog pup";
/// In tokens.
const LONGEST_NAME: usize = 8;

/// Reads the lines and cells of one text.
pub struct Reader<'a> {
    pub notation: &'static Notation,
    pub names: Rc<Names>,
    habits: &'a dyn Habits,
    words: FxHashMap<&'static str, Term>,
    /// The ways in which this text may number its steps.
    labels: Vec<(Pattern, usize)>,
    /// How often each word is used in the lines that may be moves.
    uses: FxHashMap<String, usize>,
    /// The words that open those lines.
    openers: FxHashSet<String>,
}

/// The tokens that are still to be read, and where each is in the whole text.
#[derive(Clone, Copy)]
struct Rest<'a> {
    tokens: &'a [Token<'a>],
    spans: &'a [Range<usize>],
    text: &'a str,
}

impl<'a> Rest<'a> {
    /// These tokens as they were written.
    fn written(self, first: usize, last: usize) -> &'a str {
        &self.text[self.spans[first].start..self.spans[last].end]
    }

    fn text_before(self) -> &'a str {
        &self.text[..self.spans[0].start]
    }
}

impl<'a> Reader<'a> {
    pub fn new(notation: &'static Notation, habits: &'a dyn Habits, lines: &[&str]) -> Self {
        let mut reader = Self {
            notation,
            names: Rc::default(),
            habits,
            words: FxHashMap::default(),
            labels: LABELS.to_vec(),
            uses: FxHashMap::default(),
            openers: FxHashSet::default(),
        };
        if notation.has_two_players() {
            reader.labels.push(INITIAL);
        }
        for line in lines {
            reader.learn_from(line);
        }
        for &(term, list) in WORDS.iter().chain(notation.words) {
            for word in list.split_whitespace() {
                let is_a_name = Word(word).is(NAMESAKES) && reader.openers.contains(word);
                if !is_a_name {
                    reader.words.insert(word, term);
                }
            }
        }
        reader
    }

    fn learn_from(&mut self, line: &str) {
        let text = Text::new(line, self.notation.commas);
        let tokens = text.tokens();
        // A and B may be players, but a line that is labelled C shows that the steps have letters.
        if fits(&tokens, &["c", ") ."]) || fits(&tokens, &["(", "c", ")"]) {
            self.labels = [&LABELS[..], &LETTERS].concat();
        }
        let (_, start) = labels::opening(&tokens, &self.labels);
        let after_the_label = &tokens[start..];
        let may_be_a_move = has(&tokens, "N") || fits(after_the_label, &["W", "W", "a"]);
        if !may_be_a_move {
            return;
        }
        if let [Word(opener), ..] = *after_the_label {
            self.openers.insert(opener.to_owned());
        }
        for word in after_the_label.iter().filter_map(|token| token.word()) {
            *self.uses.entry(word.to_owned()).or_default() += 1;
        }
    }

    /// The terms of a whole line, which may open with the number of its step.
    pub fn line(&self, written: &str) -> Vec<Term> {
        self.terms(written, true)
    }

    pub fn cell(&self, written: &str) -> Vec<Term> {
        self.terms(written, false)
    }

    /// Whether a cell has anything that can be a move.
    pub fn has_values(&self, cell: &str) -> bool {
        self.cell(cell).iter().any(Term::is_a_value)
    }

    fn terms(&self, written: &str, is_a_line: bool) -> Vec<Term> {
        let text = Text::new(written, self.notation.commas);
        let (tokens, spans) = text.tokens_and_spans();
        let (mut label, mut at) =
            if is_a_line { labels::opening(&tokens, &self.labels) } else { (None, 0) };
        let mut terms = Vec::new();
        if let Some(label) = label {
            terms.push(Term::Step(label));
        }
        let mut drawings = self.habits.drawings(written).into_iter().peekable();
        while at < tokens.len() {
            let before = &tokens[..at];
            let rest = Rest { tokens: &tokens[at..], spans: &spans[at..], text: written };
            let drawing = drawings.next_if(|drawing| drawing.span.start < spans[at].end);
            let (more, length) = if let Some(drawing) = drawing {
                let drawn = rest.spans.iter().take_while(|span| span.start < drawing.span.end);
                let length = drawn.count();
                (drawing.terms, length)
            } else if let Some(last) = label
                && let Some((next, length)) = labels::next(before, rest.tokens, last)
            {
                label = Some(next);
                (vec![Term::Step(next)], length)
            } else if let Some(meaning) = self.habits.word(before, rest.tokens) {
                meaning
            } else {
                let (term, length) = self.term(rest, terms.last());
                (vec![term], length)
            };
            for term in more {
                // A solitaire has no use for "I" or "player".
                let is_needless = term.who().is_some() && !self.notation.has_two_players();
                if term != Term::Idle && !is_needless {
                    terms.push(term);
                }
            }
            at += length;
        }
        terms
    }

    /// The term of the next few tokens, and how many they are.
    fn term(&self, rest: Rest, last: Option<&Term>) -> (Term, usize) {
        let mut phrases = self.notation.phrases.iter().chain(PHRASES);
        let phrase = phrases.find(|(pattern, ..)| fits(rest.tokens, pattern));
        let (mut term, length) = match (phrase, rest.tokens[0]) {
            (Some(&(_, length, term)), _) => (term, length),
            (None, Number(number)) => (Term::Number(number), 1),
            (None, Odd(_)) => (Term::Odd(0), 1),
            (None, Mark(mark)) => (term_of_mark(mark, rest.text_before(), last), 1),
            (None, Word(word)) => {
                if let Some(spoilt) = self.spoilt_number(rest) {
                    return (Term::Odd(self.names.keep(spoilt)), 1);
                }
                self.term_of_word(word, rest, last)
            }
        };
        if let Term::Stray(place) | Term::Doubt(place) | Term::Odd(place) = &mut term {
            *place = self.names.keep(rest.written(0, length - 1));
        }
        (term, length)
    }

    /// `9x`: some digits, and straight after them a word that is not one of the game's.
    fn spoilt_number<'t>(&self, rest: Rest<'t>) -> Option<&'t str> {
        let before = rest.text_before();
        let start = before.trim_end_matches(|digit: char| digit.is_ascii_digit()).len();
        let is_of_the_game = self.known(rest.tokens[0]).is_some_and(|term| term.is_of_the_game());
        (start < before.len() && !is_of_the_game).then(|| &rest.text[start..rest.spans[0].end])
    }

    fn term_of_word(&self, word: &str, rest: Rest, last: Option<&Term>) -> (Term, usize) {
        let term = match (self.known(Word(word)), last) {
            _ if self.is_a_prefix(rest.tokens) => return self.name(rest),
            // In "takes a kitten" it is no player.
            (_, Some(Term::Verb(_))) if rest.written(0, 0) == "a" => Term::Idle,
            (Some(known), _) => known,
            (None, Some(Term::Who(_))) if word == "will" => Term::Idle,
            _ if self.is_a_name(word, rest, last) => return self.name(rest),
            // A word that the writer uses again and again is their way to write a move.
            _ if self.uses.get(word).is_some_and(|&uses| uses > 2) => Term::Idle,
            _ => Term::Stray(0),
        };
        (term, 1)
    }

    fn known(&self, token: Token) -> Option<Term> {
        self.words.get(token.word()?).copied()
    }

    /// Whether a word that we do not know stands where a player does.
    fn is_a_name(&self, word: &str, rest: Rest, last: Option<&Term>) -> bool {
        let is_of_a_move = |&token: &Token| {
            token.is_number() || self.known(token).is_some_and(|term| term.is_of_the_game())
        };
        let after = &rest.tokens[1..];
        let has_a_move = after.iter().take(3).any(is_of_a_move) && !after[0].is("and");
        match last {
            _ if !self.notation.has_two_players() => false,
            None | Some(Term::Step(_)) => true,
            Some(Term::Who(_)) => false,
            Some(Term::Mark(_) | Term::Number(_)) if has_a_move => true,
            _ => self.openers.contains(word) || is_capitalised(rest.written(0, 0)),
        }
    }

    /// Whether the first word needs the next to make a name, as in "my sister" or "Mr. Green".
    fn is_a_prefix(&self, tokens: &[Token]) -> bool {
        let has_a_noun =
            fits(tokens, &["my miss team player student", "W"]) && self.known(tokens[1]).is_none();
        has_a_noun || fits(tokens, &["mr mrs ms dr prof", ". W"])
    }

    /// The name that starts here: "Lin", "my sister", "Mrs. Day" or "Mary-Jane O'Neil".
    fn name(&self, rest: Rest) -> (Term, usize) {
        let Rest { tokens, spans, text } = rest;
        let mut last = 0;
        for next in 1..tokens.len().min(LONGEST_NAME) {
            if tokens[next].is_mark() {
                continue;
            }
            let is_unknown = tokens[next].is("W") && self.known(tokens[next]).is_none();
            match &text[spans[last].end..spans[next].start] {
                " " | ". " | "." if self.is_a_prefix(&tokens[last..]) => last = next,
                "-" | "'" if is_unknown => last = next,
                " " if is_unknown && is_capitalised(rest.written(next, next)) => last = next,
                _ => break,
            }
        }
        let name = rest.written(0, last).trim_end_matches("'s");
        (Term::Who(Who::Name(self.names.keep(name))), last + 1)
    }

    /// Why the word with this place among the names cannot be read.
    pub fn complaint(&self, place: usize) -> String {
        let written = self.names.written(place);
        if is_a_date(&written) {
            return date_complaint(&written);
        }
        let written = written.to_lowercase();
        match Text::new(&written, self.notation.commas).tokens()[..] {
            [token] => token.complaint(),
            _ => Word(&written).complaint(),
        }
    }

    /// Whether a drawing in a line would be cut up by these cells.
    pub fn is_drawn_across(&self, line: &str, cells: &[&str]) -> bool {
        self.habits.drawings(line).into_iter().any(|drawing| {
            let drawn = &line[drawing.span];
            !cells.iter().take(100).any(|cell| cell.contains(drawn))
        })
    }
}

fn term_of_mark(mark: char, text_before: &str, last: Option<&Term>) -> Term {
    match mark {
        '_' | '#' | '!' | '…' => Term::Idle,
        '•' if last.is_some_and(Term::is_a_mark) => Term::Idle,
        '>' => Term::Mark('→'),
        _ if ",.:-−()→=+&/".contains(mark) => Term::Mark(mark),
        // After a word it ends a question, and elsewhere it stands for a number.
        '?' if text_before.ends_with(char::is_alphabetic) => Term::Stray(0),
        '?' | '~' | '•' => Term::Odd(0),
        // A power or a fraction.
        _ if mark.is_numeric() => Term::Odd(0),
        _ => Term::Stray(0),
    }
}
