//! Lines that only look like moves: captions, a drawn board, and the words before a list.

use super::terms::Term::{self, Sum, Value, Verb};
use super::{line::Kind, reader::Reader};
use crate::files::{is_a_year, may_be_a_date};
use crate::text::tokens::{Commas, Text, find, fits, has};

/// Words that head a page. They never keep a word from being a name: they only excuse a line that
/// belongs to neither player.
const CAPTIONS: &str = "game games match question problem exercise task activity puzzle part \
    table group block grade year form section set page sheet worksheet paper homework hw lesson \
    assignment unit chapter week day term math maths board size numbers level attempt example \
    name partner teacher date class course period per room title goal rules key frogs squares";

pub fn is_a_caption(line: &str) -> bool {
    let text = Text::new(line, Commas::Separate);
    let tokens = text.tokens();
    let words = tokens.split(|token| token.is_number()).next().unwrap_or(&[]);
    let is_dated = line.contains('/') && may_be_a_date(line) || line.contains(".20");
    let is_a_class = find(&tokens, &["5 6 7 8 9 10 11", "a b c d e f g h m r s t x y"]).is_some();
    let is_a_game = fits(words, &["puppies", "and &", "kittens"]);
    is_dated || is_a_class || is_a_game || has(words, CAPTIONS) || tokens.iter().any(is_a_year)
}

/// The words that announce a list of moves, as "Our game:" does, and the list.
pub fn announcement<'a>(reader: &Reader, line: &'a str) -> Option<(&'a str, &'a str)> {
    let (title, list) = line.split_once(':')?;
    let texts = [title, list].map(|text| Text::new(text, Commas::Separate));
    let [words, moves] = [texts[0].tokens(), texts[1].tokens()];
    // "Game: 2" is a title, and so is "Factor game: 1-25".
    let is_a_title = fits(&moves, &["1", "to -", "N"]) || moves.iter().any(is_a_year);
    let is_a_move = reader.cell(title).iter().any(|term| matches!(term, Value(..) | Sum("total")));
    let is_cued = has(&words, "game moves steps solution answer ans sequence order") && !is_a_move;
    (is_cued && moves.len() > 2 && !is_a_title || has(&words, "read")).then_some((title, list))
}

/// The last number of a line that goes on counting from the one above, as a drawn board does.
pub fn counts_on(terms: &[Term], above: &Kind) -> Option<u64> {
    let last = if let Kind::Remark(last) = *above { last } else { 0 };
    let mut rest = terms.iter().filter(|term| !term.is_one_of(",:()") && **term != Verb("slide"));
    let end = rest.try_fold(last, |last, term| term.number().filter(|&next| next == last + 1))?;
    (end > last.max(2)).then_some(end)
}
