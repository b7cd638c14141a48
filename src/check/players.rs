//! Who is said to move: a letter, a number or a name.

use super::game::Fault;
use super::titles;
use super::tokens::Token::{self, Mark, Name, Number, Word};
use super::tokens::is_an_accent;
use crate::words;

/// Words that only link one move to the next.
pub const LINKS: &str = "then and next now so finally first second last lastly after that we the";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// 0 for the player who starts, and 1 for the other.
    Seat(usize),
    Name(String),
}

/// `A`, `player 2`, `P1` or `first player` at the start of `tokens`, and what follows.
pub fn seat<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(usize, &'t [Token<'a>])> {
    let title = |word: &Token| word.is("player team p");
    match tokens {
        [word, Number(n @ 1..=2), rest @ ..]
        | [word, Mark('#' | '_'), Number(n @ 1..=2), rest @ ..]
            if title(word) =>
        {
            Some((*n as usize - 1, rest))
        }
        [Word("player" | "team"), Word(letter @ ("a" | "b")), rest @ ..]
        | [Word(letter @ ("a" | "b" | "playera" | "playerb")), rest @ ..] => {
            Some((usize::from(letter.ends_with('b')), rest))
        }
        [Word(place @ ("first" | "second")), Word("player"), rest @ ..] => {
            Some((usize::from(*place == "second"), rest))
        }
        _ => None,
    }
}

/// A name of one or two words, and what follows. Any word could be a name, so it counts only
/// before a colon or a verb, or with its seat in brackets, unless it can only be a player.
/// `known` tells the game's own words.
pub fn name<'t, 'a>(
    tokens: &'t [Token<'a>],
    verbs: &[&str],
    known: impl Fn(Token) -> bool,
) -> Option<(Who, &'t [Token<'a>])> {
    if let [Name(name), rest @ ..] = tokens {
        return Some((Who::Name((*name).to_owned()), rest));
    }
    let is_verb = |token: Token| verbs.iter().any(|list| token.is(list));
    let may_be_called =
        |token| titles::is_a_month(token) && tokens.get(1).is_some_and(|&next| is_verb(next));
    let parts = tokens.iter().take(3).map_while(|&token| match token {
        _ if is_verb(token) || known(token) => None,
        _ if titles::is_title_word(token) && !may_be_called(token) => None,
        Word("i" | "me" | "my") => Some("me"),
        Word(word) if !token.is(LINKS) && !token.is("a b player") => Some(word),
        _ => None,
    });
    let parts: Vec<&str> = parts.collect();
    if !(1..=2).contains(&parts.len()) {
        return None;
    }
    let rest = &tokens[parts.len()..];
    let next = rest.iter().find(|token| !token.is("then"))?;
    if let [Mark('('), inside @ ..] = rest
        && let Some((seat, [Mark(')'), rest @ ..])) = seat(inside)
    {
        return Some((Who::Seat(seat), rest));
    }
    let is_surely_a_player =
        parts.len() == 1 && tokens[0].is("me you computer") && next.is_number();
    (*next == Mark(':') || is_verb(*next) || is_surely_a_player)
        .then(|| (Who::Name(parts.join(" ")), rest))
}

/// A name without its stops, and with one stand-in for all accented letters, since each of those
/// can be stored in two ways and has two cases.
fn spelling(name: &str) -> String {
    let mut letters = String::new();
    for letter in name.chars().filter(|letter| !" .".contains(*letter)) {
        if is_an_accent(letter) {
            letters.pop();
        }
        letters.push(if is_an_accent(letter) || ('À'..='ɏ').contains(&letter) {
            '?'
        } else {
            letter
        });
    }
    letters
}

/// The players' names, in the order in which they first move.
#[derive(Default)]
pub struct Seats {
    names: Vec<String>,
    nameless_moves: bool,
}

impl Seats {
    /// The seat of a player who is already known.
    pub fn of(&self, who: &Who) -> Option<usize> {
        match who {
            Who::Seat(seat) => Some(*seat),
            Who::Name(name) => {
                self.names.iter().position(|known| spelling(known) == spelling(name))
            }
        }
    }

    /// Whether `who` can be placed. A name cannot, among moves that are made by A and B.
    pub fn can_tell(&self, who: &Who) -> bool {
        matches!(who, Who::Seat(_)) || !self.nameless_moves
    }

    /// The seat of a player, who takes the next free one if the name is new.
    pub fn take(&mut self, who: &Who) -> Result<usize, Fault> {
        if let (None, Who::Name(name)) = (self.of(who), who) {
            self.names.push(name.clone());
        }
        self.of(who).filter(|&seat| seat < 2).ok_or_else(|| {
            let names = words::listing(self.names.iter().map(|name| words::quoted(name)), "and");
            Fault::Unreadable(format!("the game has two players, but the text names {names}"))
        })
    }

    /// Checks that it is the turn of `who`, after `moves` moves. `titles` are the seats' names.
    pub fn check(&mut self, who: Option<&Who>, moves: u64, titles: [&str; 2]) -> Result<(), Fault> {
        let seat = who.map(|who| self.take(who)).transpose()?;
        self.nameless_moves |= !matches!(who, Some(Who::Name(_)));
        // A lone name is more likely a title, such as "Algebra: 2", than a player.
        if let (true, Some(name)) = (self.nameless_moves, self.names.first()) {
            return Err(Fault::Unreadable(format!(
                "{} may be a player, but other moves have no name; \
                 name the player of every move, or start a title with #",
                words::quoted(name)
            )));
        }
        let due = (moves % 2) as usize;
        let title = |seat: usize| {
            self.names.get(seat).map(|name| words::capital(&name.replace(char::is_control, " ")))
        };
        match seat {
            Some(seat) if seat != due => Err(Fault::Illegal(format!(
                "the players take turns, and this one is {}’s, not {}’s",
                title(due).unwrap_or(titles[due].to_owned()),
                title(seat).unwrap_or(titles[seat].to_owned()),
            ))),
            _ => Ok(()),
        }
    }
}
