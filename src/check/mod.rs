//! Games as people write them down.

mod save;
mod verdict;

pub use save::{save_factor, save_frogs, save_wythoff};
pub use verdict::{Checked, FirstError, Verdict};

use crate::{Error, Result, factor, frogs, limits, words, wythoff};
use verdict::Tally;

/// The longest text that is read: 1 MiB.
pub const MAX_BYTES: usize = 1 << 20;

/// Checks a Factor Game in the saved form.
pub fn factor(text: impl AsRef<[u8]>, board: u64) -> Result<Checked<factor::Review>> {
    let mut game = factor::Position::new(limits::PLAY_BOARD.check(board)?)?;
    let error = replay(text.as_ref(), |line| {
        let pick = factor_move(line.split([' ', ',']).nth(2).unwrap_or(line), &game)?;
        Ok(game.play(pick).map(|next| game = next).map_err(|rule| rule.to_string()))
    });
    let review = factor::review(&game)?;
    let [a_points, b_points] = [factor::Player::A, factor::Player::B].map(|who| game.score(who));
    Ok(Checked {
        verdict: verdict(&error, game.is_over()),
        first_error: error,
        moves: review.turns.len(),
        tally: Tally::Factor { a_points, b_points, margin: game.margin() },
        notes: Vec::new(),
        standing: format!("{}.", game.standing()),
        hindsight: review.summary(None),
        game: review,
    })
}

/// Checks a game of Frogs in the saved form.
pub fn frogs(text: impl AsRef<[u8]>, green: u64, blue: u64) -> Result<Checked<frogs::Review>> {
    let start = frogs::Position::new(green, blue)?;
    let (mut row, mut steps) = (start.clone(), Vec::new());
    let error = replay(text.as_ref(), |line| {
        let disc = frogs_move(line, &row)?;
        Ok(row.advance(disc).map(|step| steps.push(step)).map_err(|rule| rule.to_string()))
    });
    let review = frogs::review(&start, &steps)?;
    let hops = steps.iter().filter(|step| step.kind == frogs::Kind::Hop).count() as u64;
    let minimum = green * blue + green + blue;
    Ok(Checked {
        verdict: verdict(&error, row.is_over()),
        first_error: error,
        moves: steps.len(),
        tally: Tally::Frogs { hops, slides: steps.len() as u64 - hops, minimum },
        notes: Vec::new(),
        standing: format!("The minimum is {minimum}."),
        hindsight: review.summary(),
        game: review,
    })
}

/// Checks a game of Puppies and Kittens in the saved form.
pub fn wythoff(
    text: impl AsRef<[u8]>,
    kittens: u64,
    puppies: u64,
) -> Result<Checked<wythoff::Review>> {
    let start = wythoff::Position::new(kittens, puppies)?;
    let (mut left, mut moves) = (start, Vec::new());
    let error = replay(text.as_ref(), |line| {
        let take = wythoff_move(line.rsplit("takes ").next().unwrap_or(line), left)?;
        Ok(left.play(take).map_err(|rule| rule.to_string()).map(|next| {
            left = next;
            moves.push(take);
        }))
    });
    let review = wythoff::review(start, &moves)?;
    let winner = review.turns.last().filter(|_| left.is_over()).map(|turn| turn.player);
    Ok(Checked {
        verdict: verdict(&error, left.is_over()),
        first_error: error,
        moves: moves.len(),
        tally: Tally::Wythoff { left, winner },
        notes: Vec::new(),
        standing: format!("The piles hold {left}."),
        hindsight: review.summary(None),
        game: review,
    })
}

#[doc(hidden)]
pub fn factor_move(text: &str, _: &factor::Position) -> Result<factor::Move> {
    limits::PILE.parse(text).map_err(|_| unreadable(text))
}

#[doc(hidden)]
pub fn frogs_move(text: &str, _: &frogs::Position) -> Result<frogs::Move> {
    text.split_whitespace().next().unwrap_or(text).parse()
}

#[doc(hidden)]
pub fn wythoff_move(text: &str, _: wythoff::Position) -> Result<wythoff::Move> {
    let (amount, pile) = text.trim().split_once(' ').ok_or_else(|| unreadable(text))?;
    let amount = limits::PILE.parse(amount)?;
    match pile {
        "kitten" | "kittens" => Ok(wythoff::Move::new(amount, 0)),
        "puppy" | "puppies" => Ok(wythoff::Move::new(0, amount)),
        "of each" => Ok(wythoff::Move::new(amount, amount)),
        _ => Err(unreadable(text)),
    }
}

fn unreadable(text: &str) -> Error {
    Error::Input(format!("{} is not a move", words::quoted(text)))
}

fn replay(
    text: &[u8],
    mut play: impl FnMut(&str) -> Result<Result<(), String>>,
) -> Option<FirstError> {
    let text = String::from_utf8_lossy(text);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#'));
    (1..).zip(lines).find_map(|(step, (line, text))| {
        let (step, reason) = match play(text.split_once(". ").map_or(text, |(_, rest)| rest)) {
            Ok(played) => (Some(step), played.err()?),
            Err(error) => (None, error.to_string()),
        };
        Some(FirstError { step, line: Some(line), reason })
    })
}

fn verdict(error: &Option<FirstError>, over: bool) -> Verdict {
    match error {
        Some(FirstError { step: Some(_), .. }) => Verdict::Illegal,
        Some(_) => Verdict::Unreadable,
        None if over => Verdict::Finished,
        None => Verdict::Unfinished,
    }
}
