//! Lines that only look like moves: captions, a drawn board, and the words before a list.

use super::line::LineKind;
use crate::check::terms::{Reader, Term};
use crate::files::{is_a_year, may_be_a_date};
use crate::text::tokens::{Commas, Pattern, Text, find, fits, has};

/// Words that head a page. They never keep a word from being a name: they only excuse a line that
/// belongs to neither player.
const CAPTIONS: &str = "game games match question problem exercise task activity puzzle part \
    table group block grade year form section set page sheet worksheet paper homework hw lesson \
    assignment unit chapter week day term math maths board size numbers level attempt example \
    name partner teacher date class course period per room title goal rules key frogs squares";
/// The name of a class, such as 7B.
const CLASS: Pattern = &["5 6 7 8 9 10 11", "a b c d e f g h m r s t x y"];
const ANNOUNCEMENTS: &str = "game moves steps solution answer ans sequence order";

pub fn is_a_caption(line: &str) -> bool {
    let text = Text::new(line, Commas::Separate);
    let tokens = text.tokens();
    let opening = tokens.split(|token| token.is_number()).next().unwrap_or(&[]);
    let is_dated = (line.contains('/') && may_be_a_date(line))
        || line.contains(".20")
        || tokens.iter().any(is_a_year);
    is_dated
        || find(&tokens, CLASS).is_some()
        || fits(opening, &["puppies", "and &", "kittens"])
        || has(opening, CAPTIONS)
}

/// The words that announce a list of moves, as "Our game:" does, and the list.
pub fn announcement<'a>(reader: &Reader, line: &'a str) -> Option<(&'a str, &'a str)> {
    let (title, list) = line.split_once(':')?;
    let title_text = Text::new(title, Commas::Separate);
    let list_text = Text::new(list, Commas::Separate);
    let words = title_text.tokens();
    let moves = list_text.tokens();

    // "Game: 2" is a title, and so is "Factor game: 1-25".
    let is_all_a_title =
        moves.len() <= 2 || fits(&moves, &["1", "to -", "N"]) || moves.iter().any(is_a_year);
    let is_of_a_move = |term: &Term| matches!(term, Term::Value(..) | Term::Sum("total"));
    let is_all_a_move = reader.cell(title).iter().any(is_of_a_move);
    let announces = has(&words, ANNOUNCEMENTS) && !is_all_a_move && !is_all_a_title;
    // Our own verdict has "The moves as read".
    (announces || has(&words, "read")).then_some((title, list))
}

/// The last number of a line that goes on counting from the one above, as a drawn board does.
pub fn counts_on(terms: &[Term], above: &LineKind) -> Option<u64> {
    let start = if let LineKind::Board(last) = *above { last } else { 0 };
    let mut last = start;
    for &term in terms {
        if term == Term::Number(last + 1) {
            last += 1;
        } else if !term.is_one_of(",:()") && term != Term::Verb("slide") {
            return None;
        }
    }
    (last > start.max(2)).then_some(last)
}
