//! The findings of Puppies and Kittens.

use serde::Serialize;
use tera::{Context, context};

use super::shown;
use crate::Result;
use crate::report::gallery::Gallery;
use crate::study::wythoff as study;
use crate::wythoff::{self, Move, Position, Review};

/// The most moves of the computer's game that are shown.
const MOST_MOVES: usize = 16;
/// The largest pile whose grid is worth drawing.
const LARGEST_DRAWN: u64 = 100;
/// How many oases are listed.
pub(super) const LISTED: u64 = 13;

#[derive(Serialize)]
struct Game {
    piles: String,
    moves: usize,
    /// Who took the last animal, if anyone has.
    winner: Option<usize>,
    review: String,
    table: String,
}

impl Game {
    fn study(start: Position, review: &Review, gallery: &mut Gallery) -> Result<Self> {
        let moves: Vec<Move> = review.turns.iter().map(|turn| turn.take).collect();
        let last = review.turns.last().filter(|turn| turn.leave.is_over());
        Ok(Self {
            piles: start.to_string(),
            moves: moves.len(),
            winner: last.map(|turn| turn.player.into()),
            review: review.summary(None),
            table: gallery.table(study::game(start, &moves)?),
        })
    }
}

pub fn findings(
    kittens: u64,
    puppies: u64,
    own: &[(Position, Review)],
    gallery: &mut Gallery,
) -> Result<Context> {
    let start = Position::new(kittens, puppies)?;
    let computer = wythoff::review(start, &study::computer_moves(start, MOST_MOVES)?)?;
    let games = own.iter().map(|(start, review)| Game::study(*start, review, gallery));
    let games: Vec<Game> = games.collect::<Result<_>>()?;
    let is_drawn = kittens.max(puppies) <= LARGEST_DRAWN && !start.is_over();
    let grid = is_drawn.then(|| study::grid(start, true)).transpose()?;
    let oases = wythoff::oases_by_least_unused(LISTED)?;
    let digits =
        |oasis: &wythoff::Oasis| [oasis.smaller, oasis.larger].map(wythoff::fibonacci_digits);
    let digits: Vec<_> = oases.iter().map(digits).collect();
    Ok(context! {
        kittens => &kittens,
        puppies => &puppies,
        start => &shown!(gallery, study::start(kittens, puppies)?, table),
        grid => &grid.map(|figure| gallery.figure(figure)),
        computer_game => &Game::study(start, &computer, gallery)?,
        games => &games,
        oases => &oases,
        digits => &digits,
        answers => &gallery.table(study::answers(oases[1].smaller, oases[1].larger)?),
        desert => &gallery.figure(study::desert(2, 11)?),
        oases_table => &gallery.table(study::oases(LISTED)?),
        graph => &gallery.figure(study::graph(40)?),
        golden => &gallery.table(study::golden(&[1, 2, 3, 4, 5, 10, 100, 1000])?),
        far => &study::start(1000, 2000)?,
        listed => &LISTED,
        phi => &format!("{:.3}", study::phi()),
        example => &study::errors(oases[3]),
        fibonacci => &gallery.table(study::fibonacci(8)?),
        grundy => &gallery.figure(study::grundy(30)?),
    })
}
