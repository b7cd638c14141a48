//! Puppies and Kittens on the page.

use mathgames::Error;
use mathgames::check::Written;
use mathgames::internal::check::PlayTyped;
use mathgames::internal::limits::{self, Limit};
use mathgames::internal::play::WythoffGame;
use mathgames::wythoff::{Move, Position};
use serde::Serialize;

use crate::answer::{Checked, Refusal};
use crate::request::{Fields, Request};
use crate::table::{Table, replay};

pub struct Wythoff(WythoffGame);

#[derive(Serialize)]
pub struct Board {
    /// The start, then the piles after each move.
    path: Vec<Position>,
    /// Each legal move, with the piles that it leaves.
    reach: Vec<(String, Position)>,
    /// The oases on the grid.
    oases: Vec<Position>,
}

fn piles(fields: &Fields, limit: Limit) -> Result<(u64, u64), Refusal> {
    Ok((fields.size("kittens", limit)?, fields.size("puppies", limit)?))
}

impl Table for Wythoff {
    type Board = Board;

    fn set_up(Request { fields, moves, .. }: &Request) -> Result<Self, Refusal> {
        let (kittens, puppies) = piles(fields, limits::PAGE_PILE)?;
        let start = Position::new(kittens, puppies)?;
        let (opponent, seed) = (fields.choice("opponent")?, fields.size("seed", limits::SEED)?);
        let game = WythoffGame::new(start, opponent, fields.is_on("second"), seed);
        Ok(Self(replay(game.map_err(Refusal::beside("puppies"))?, moves)?))
    }

    fn check(fields: &Fields) -> Result<Checked, Refusal> {
        let games = fields.read_pasted(piles(fields, limits::PILE), Written::wythoff_games)?;
        let reviewed = games.iter().map(|game| game.review()).collect::<Result<Vec<_>, _>>()?;
        Ok(Checked::of(&reviewed))
    }

    fn game(&mut self) -> &mut dyn PlayTyped {
        &mut self.0
    }

    fn board(&self) -> Board {
        let (path, piles) = (self.0.path().to_vec(), self.0.piles());
        let leave = |take: Move| Some((take.to_string(), piles.play(take).ok()?));
        let column = |kittens| (0..=path[0].puppies()).flat_map(move |p| Position::new(kittens, p));
        let grid = (0..=path[0].kittens()).flat_map(column);
        let oases = grid.filter(|square| square.is_oasis()).collect();
        let reach = piles.legal_moves().filter_map(leave).collect();
        Board { path, reach, oases }
    }

    fn play(&mut self, fields: &Fields) -> Result<Option<String>, Refusal> {
        let amount = |name| match fields.text(name).trim() {
            "" => Ok(0),
            text => limits::PILE.parse(text).map_err(|_| {
                Refusal::beside(name)(Error::Input("type a whole number of animals".into()))
            }),
        };
        let take = Move::new(amount("take-kittens")?, amount("take-puppies")?);
        self.0.play(take)?;
        Ok(Some(take.to_string()))
    }
}
