//! Telling a title, a date or a remark from a move that is mistyped.

use super::game::Game;
use super::players;
use super::sheet::Sheet;
use super::tokens::Token::{self, Mark, Number, Odd, Word};
use super::tokens::{self, MINUS, has};
use crate::words;

/// Words that head a page. A number after one of them belongs to it.
const TITLE_WORDS: &str = "game games match question problem exercise task activity puzzle part \
    table group block grade year form section set page sheet worksheet paper homework hw \
    assignment lesson unit chapter week day term semester spring summer fall autumn winter math \
    maths mathematics algebra time board size numbers level attempt try example factor frogs \
    wythoff nim n";
/// The fields of a page. Whatever follows one of them and a colon is no move.
const FIELDS: &str = "name names student students players partner teacher id date class course \
    period room title goal aim";
const MONTHS: &str = "january february march april may june july august september october \
    november december jan feb mar apr jun jul aug sep sept oct nov dec";
const PIECES: &str = "green greens blue blues disc discs kitten kittens puppy puppies";

/// What a spreadsheet writes after a # in a cell whose formula fails.
const SPREADSHEET_ERRORS: [&str; 6] = ["n/a", "ref!", "value!", "div/0!", "name?", "num!"];

/// Whether a line is a remark that starts with `#`.
pub fn is_a_comment<G: Game>(line: &str) -> bool {
    let text = line.trim_start_matches([' ', '"']);
    text.strip_prefix('#').is_some_and(|rest| {
        // "#1" numbers a step, and "#," or "#  Player" heads a column.
        let heads_a_column = rest.starts_with("  ") && Sheet::is_header::<G>(text)
            || rest.trim_start_matches([' ', '"']).starts_with([',', ';', '\t', '|']);
        let is_a_value = rest.starts_with(|next: char| next.is_ascii_digit())
            || SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error));
        !is_a_value && !heads_a_column
    })
}

pub fn is_a_month(token: Token) -> bool {
    token.is(MONTHS)
}

pub fn is_a_field(token: Token) -> bool {
    token.is(FIELDS)
}

pub fn is_title_word(token: Token) -> bool {
    [TITLE_WORDS, FIELDS, MONTHS].iter().any(|list| token.is(list))
}

fn is_year(token: Token) -> bool {
    matches!(token, Number(1900..=2100))
}

/// How many tokens a date or a time of day takes at the start of `tokens`.
fn date_length(tokens: &[Token]) -> Option<usize> {
    match *tokens {
        [a @ Number(_), Mark('-'), Number(_), Mark('-'), c @ Number(_), ..]
            if is_year(a) || is_year(c) =>
        {
            Some(5)
        }
        [Number(a), Mark('/'), Number(b), Mark('/'), Number(_), ..] if a.min(b) <= 12 => Some(5),
        [Number(..24), Mark(':'), Number(..60), Mark(':'), Number(..60), ..] => Some(5),
        [Number(..13), Mark('/'), Number(..32), ..]
        | [Number(..32), Mark('/'), Number(..13), ..]
        | [Number(..24), Mark(':'), Number(..60), ..] => Some(3),
        [Odd(digits), ..] if digits.split('.').count() == 3 => Some(1),
        [year, ..] if is_year(year) => Some(1),
        _ => None,
    }
}

/// Whether a line starts with a date that might otherwise pass for a list of numbers.
pub fn is_date(tokens: &[Token]) -> bool {
    let filled = tokens.iter().rposition(|token| !token.is_mark()).map_or(0, |last| last + 1);
    has_a_year(tokens) && date_length(tokens) == Some(filled)
}

fn has_a_year(tokens: &[Token]) -> bool {
    tokens.iter().copied().any(is_year)
}

/// Whether a line cannot be a move, once the numbers of titles and dates are set aside.
pub fn is_harmless<G: Game>(game: &G, tokens: &[Token]) -> bool {
    if matches!(tokens, [field, Mark(':'), ..] if field.is(FIELDS)) {
        return true;
    }
    // What stands under "Player A" alone is only half of a game.
    if players::seat(tokens).is_some_and(|(_, rest)| tokens::after_marks(rest).is_empty()) {
        return false;
    }
    let sizes = game.sizes();
    let titled = has(tokens, TITLE_WORDS) || has(tokens, "puppies") && has(tokens, "kittens");
    let is_a_size = |n| sizes.iter().any(|&(_, size)| size == n);
    let (mut left, mut rest) = (Vec::new(), tokens);
    while let [first, after @ ..] = rest {
        let length = date_length(rest).unwrap_or_else(|| match *rest {
            [word, ..] if is_title_word(word) => 1 + own_number_length(after),
            [Number(_), month, ..] | [Number(_), Mark('-'), month, ..] if month.is(MONTHS) => 1,
            [Word("player"), Number(1 | 2), Mark(':' | '=' | '-') | Word("is"), Word(_), ..]
            | [Word("player"), Number(1 | 2), Word("v" | "vs"), ..]
            | [Word("player"), Number(2)] => 2,
            [Number(_), Word("st" | "nd" | "rd" | "th" | "am" | "pm"), ..] => 2,
            [Number(1), Word("to") | Mark('-'), Number(_), ..] if titled => 3,
            [Number(_), piece, ..] if has_title_before(tokens, rest) && piece.is(PIECES) => 2,
            [Number(n), ..] if titled && is_a_size(n) => 1,
            _ => 0,
        });
        if length == 0 {
            left.push(*first);
        }
        rest = &rest[length.max(1)..];
    }
    !G::may_be_a_move(&left)
}

/// Whether a title word comes shortly before `rest`, which is the end of `tokens`.
fn has_title_before(tokens: &[Token], rest: &[Token]) -> bool {
    let before = &tokens[..tokens.len() - rest.len()];
    has(&before[before.len().saturating_sub(20)..], TITLE_WORDS)
}

/// How many tokens after a title word are its number, as in `Room: B2` or `Board 1-25`.
fn own_number_length(tokens: &[Token]) -> usize {
    let joints = |token: &&Token| matches!(token, Mark(':' | '#' | '=' | ',' | '-' | MINUS));
    let start = tokens.iter().take(2).take_while(joints).count();
    let rest = &tokens[start..];
    start
        + date_length(rest).unwrap_or(match *rest {
            [Number(1), Word("to") | Mark('-'), Number(_), ..] => 3,
            [Word(letter), Number(_), ..] if letter.len() == 1 => 2,
            [Word("of"), Number(_), ..] => 2,
            [Number(_) | Odd(_), ..] => 1,
            _ => 0,
        })
}

/// What follows a heading such as `Our game:` or `Picks:` on the same line.
pub fn after_heading<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let colon = tokens.iter().position(|&token| token == Mark(':'))?;
    let (heading, rest) = (&tokens[..colon], &tokens[colon + 1..]);
    let ([words @ .., Number(_)] | words) = heading;
    let is_heading = words.last()?.is("game moves steps solution answer sequence")
        && words.iter().all(|word| matches!(word, Word(_)));
    // "Game: 2" is a title, and so is "Factor game: 1-25".
    let is_a_list = rest.len() > 2 && !matches!(rest, [Number(1), ..]) && !has_a_year(rest);
    (is_heading && is_a_list).then_some(rest)
}

/// The flags of this check: `factor --board 25`.
fn flags<G: Game>(game: &G) -> String {
    let sizes = game.sizes().into_iter().map(|(flag, size)| format!(" --{flag} {size}"));
    format!("{}{}", G::NAME, sizes.collect::<String>())
}

/// Refuses a game whose first line says that it was saved from another game or size.
pub fn check_saved_header<G: Game>(game: &G, comment: &str) -> Result<(), String> {
    let tokens = tokens::split(comment, G::COMMAS);
    let [Word("mathgames"), Word(name), rest @ ..] = tokens::after_marks(&tokens) else {
        return Ok(());
    };
    let is_a_header = Word(name).is("factor frogs wythoff") && rest.starts_with(&[Mark('-')]);
    if is_a_header && (*name != G::NAME || other_size(game, rest, |_| true).is_some()) {
        let saved = words::quoted(comment.trim_start_matches(['#', ' ']).trim_end());
        return Err(format!(
            "the game was saved as {saved}, but is checked as \"{}\"",
            flags(game)
        ));
    }
    Ok(())
}

/// A note on a title that gives the game another size.
pub fn size_note<G: Game>(game: &G, tokens: &[Token]) -> Option<String> {
    // "Board 1 to 25" is not the board of 1.
    let found = other_size(game, tokens, |flag| flag == "board");
    let (flag, said) = found.filter(|&size| size != ("board", 1))?;
    Some(format!("the title suggests --{flag} {said}, but the check is of \"{}\"", flags(game)))
}

/// A size in `tokens` that is not the game's. Some come after their name, and some before it.
fn other_size<G: Game>(
    game: &G,
    tokens: &[Token],
    follows_its_name: fn(&str) -> bool,
) -> Option<(&'static str, u64)> {
    let tokens: Vec<Token> = tokens.iter().copied().filter(|token| !token.is_mark()).collect();
    game.sizes().into_iter().find_map(|(flag, size)| {
        let said = tokens.windows(2).find_map(|pair| match (pair, follows_its_name(flag)) {
            ([Word(name), Number(n)], true) | ([Number(n), Word(name)], false) => {
                name.starts_with(&flag[..4]).then_some(*n)
            }
            _ => None,
        })?;
        (said != size).then_some((flag, said))
    })
}
