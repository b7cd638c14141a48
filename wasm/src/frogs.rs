//! Lucas's Frogs on the page.

use mathgames::frogs::{Colour, Disc};
use mathgames::play::{FrogsGame, Game};
use mathgames::{check, limits};
use serde::Serialize;

use crate::request::{self, Checked, Fields, Refusal, Request};
use crate::table::{Table, replay};

pub struct Frogs(FrogsGame);

#[derive(Serialize)]
pub struct Board {
    squares: Vec<Option<(Disc, Colour)>>,
    tally: [(&'static str, u64, u64); 3],
}

fn discs(fields: &Fields) -> Result<(u64, u64), Refusal> {
    Ok((fields.size("green", limits::PLAY_DISCS)?, fields.size("blue", limits::PLAY_DISCS)?))
}

impl Table for Frogs {
    fn set_up(request: &Request) -> Result<Self, Refusal> {
        let (green, blue) = discs(&request.fields)?;
        Ok(Self(replay(FrogsGame::new(green, blue)?, &request.moves)?))
    }

    fn check(fields: &Fields) -> Result<Checked, Refusal> {
        let (green, blue) = discs(fields)?;
        let checked = check::frogs(fields.text("text"), green, blue)?;
        Ok(Checked::new(checked.verdict, &checked))
    }

    fn game(&mut self) -> &mut dyn Game {
        &mut self.0
    }

    fn board(&self) -> request::Board {
        let squares = self.0.row().squares().iter();
        let squares = squares.map(|square| square.map(|disc| (disc, disc.colour()))).collect();
        request::Board::Frogs(Board { squares, tally: self.0.tally() })
    }
}
