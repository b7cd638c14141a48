//! Lines that only look like moves: those that head a page, and those that we print around a game.

use super::terms::Term::{self, Sum, Value, Verb};
use super::{line::Kind, line::Source, reader::Reader, verdict::FirstError};
use crate::tokens::Token::{self, Mark, Number};
use crate::tokens::{Commas, Text, find, fits, has};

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

fn is_a_year(token: &Token) -> bool {
    matches!(token, Number(1900..=2100))
}

/// Whether a line may be only a date or a range, which would pass for a list of numbers.
pub fn may_be_a_date(line: &str) -> bool {
    match Text::new(line, Commas::Separate).tokens()[..] {
        [Number(a @ ..32), Mark('/'), Number(b @ ..32), ..]
        | [Number(a @ ..32), Mark('-'), Number(b @ ..32), Mark('-'), Number(_)] => a.min(b) <= 12,
        [Number(1), Mark('-'), Number(10..)] => true,
        [year] | [year, Mark('-' | '/'), ..] => is_a_year(&year),
        _ => false,
    }
}

/// The words that announce a list of moves, as "Our game:" does, and the list.
pub fn announcement<'a>(reader: &Reader, line: &'a str) -> Option<(&'a str, &'a str)> {
    let (title, list) = line.split_once(':')?;
    let texts = [title, list].map(|text| Text::new(text, Commas::Separate));
    let [words, moves] = [texts[0].tokens(), texts[1].tokens()];
    // "Game: 2" is a title, and so is "Factor game: 1-25".
    let is_a_title = fits(&moves, &["1", "to -", "N"]) || moves.iter().any(is_a_year);
    let is_a_move = reader.cell(title).iter().any(|term| matches!(term, Value(..) | Sum("total")));
    let announces =
        has(&words, "game moves steps solution answer ans sequence order") && !is_a_move;
    (announces && moves.len() > 2 && !is_a_title || has(&words, "read")).then_some((title, list))
}

/// The last number of a line that goes on counting from the one above, as a drawn board does.
pub fn counts_on(terms: &[Term], above: &Kind) -> Option<u64> {
    let last = if let Kind::Remark(last) = *above { last } else { 0 };
    let mut rest = terms.iter().filter(|term| !term.is_one_of(",:()") && **term != Verb("slide"));
    let end = rest.try_fold(last, |last, term| term.number().filter(|&next| next == last + 1))?;
    (end > last.max(2)).then_some(end)
}

/// Of a verdict, keeps the moves. Of a game at the terminal, keeps the rules and each move's news.
pub fn keep_the_news(lines: &mut Vec<Source>) -> Result<(), FirstError> {
    let asks = |line: &str| [" to pick.", " to move, ", "Move a disc."].map(|s| line.contains(s));
    if !lines.windows(2).any(|two| asks(two[0].1).contains(&true) && two[1].1.starts_with('>')) {
        let is_a_verdict = lines[0].1.starts_with("Legal ");
        lines.retain(|line| !is_a_verdict || line.1.starts_with("The moves as read"));
        return Ok(());
    } else if let Some(&(line, _)) = lines.iter().find(|line| line.1.trim() == "Taken back.") {
        let cause = "a move is taken back here; check the saved game instead";
        return Err(FirstError::unread(Some(line), cause.to_owned()));
    }
    let first = lines[0].0;
    lines.retain(|&(number, line)| {
        let verb = line.split(' ').nth(if line.starts_with("Player ") { 2 } else { 1 });
        let moves = matches!(verb, Some("picks" | "takes" | "slides" | "hops"));
        number < first + 2 || moves && line.starts_with(['A', 'B', 'P']) && line.ends_with('.')
    });
    Ok(())
}
