//! Puppies and Kittens on the page.

use mathgames::play::{Game, WythoffGame};
use mathgames::wythoff::{Move, Position};
use mathgames::{Error, check, limits};
use serde::Serialize;

use crate::request::{self, Checked, Fields, Refusal, Request};
use crate::table::{Table, replay};

pub struct Wythoff {
    game: WythoffGame,
    show_oases: bool,
}

#[derive(Serialize)]
pub struct Board {
    /// The start, then the piles after each move.
    path: Vec<Position>,
    /// Each legal move, with the piles that it leaves.
    reach: Vec<(String, Position)>,
    /// The oases on the grid, once they are asked for.
    oases: Vec<Position>,
}

impl Table for Wythoff {
    fn set_up(Request { fields, moves, .. }: &Request) -> Result<Self, Refusal> {
        let pile = |name| fields.size(name, limits::PAGE_PILE);
        let start = Position::new(pile("kittens")?, pile("puppies")?)?;
        let (opponent, seed) = (fields.choice("opponent")?, fields.size("seed", limits::SEED)?);
        let game = WythoffGame::new(start, opponent, fields.is_on("second"), seed);
        let game = replay(game.map_err(Refusal::beside("puppies"))?, moves)?;
        Ok(Self { game, show_oases: fields.is_on("oases") })
    }

    fn check(fields: &Fields) -> Result<Checked, Refusal> {
        let pile = |name| fields.size(name, limits::PILE);
        let checked = check::wythoff(fields.text("text"), pile("kittens")?, pile("puppies")?)?;
        Ok(Checked::new(checked.verdict, &checked))
    }

    fn game(&mut self) -> &mut dyn Game {
        &mut self.game
    }

    fn board(&self) -> request::Board {
        let (path, piles) = (self.game.path().to_vec(), self.game.piles());
        let leave = |take: Move| Some((take.to_string(), piles.play(take).ok()?));
        let column = |kittens| (0..=path[0].puppies()).flat_map(move |p| Position::new(kittens, p));
        let grid = (0..=path[0].kittens()).flat_map(column);
        let oases = grid.filter(|square| self.show_oases && square.is_oasis()).collect();
        let reach = piles.legal_moves().filter_map(leave).collect();
        request::Board::Wythoff(Board { path, reach, oases })
    }

    fn play(&mut self, fields: &Fields) -> Result<Option<String>, Refusal> {
        let amount = |name| match fields.text(name).trim() {
            "" => Ok(0),
            text => limits::PILE.parse(text).map_err(|_| {
                Refusal::beside(name)(Error::Input("type a whole number of animals".into()))
            }),
        };
        let take = Move::new(amount("take-kittens")?, amount("take-puppies")?);
        self.game.take(take)?;
        Ok(Some(take.to_string()))
    }
}
