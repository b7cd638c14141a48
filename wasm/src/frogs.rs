//! Lucas's Frogs on the page.

use mathgames::frogs::{Colour, Disc, Position, Rules};
use mathgames::internal::check::PlayTyped;
use mathgames::internal::limits;
use mathgames::internal::play::FrogsGame;
use serde::Serialize;

use crate::answer::{Checked, Refusal};
use crate::request::{Fields, Request};
use crate::table::{Table, replay};

pub struct Frogs(FrogsGame);

#[derive(Serialize)]
pub struct Board {
    squares: Vec<Option<(Disc, Colour)>>,
    tally: [(&'static str, u64, Option<u64>); 3],
}

fn discs(fields: &Fields) -> Result<(u64, u64), Refusal> {
    Ok((fields.size("green", limits::PLAY_DISCS)?, fields.size("blue", limits::PLAY_DISCS)?))
}

fn rules(fields: &Fields) -> Rules {
    Rules::new().hop_any(fields.is_on("hop-any")).forward_only(fields.is_on("forward-only"))
}

impl Table for Frogs {
    type Board = Board;

    fn set_up(Request { fields, moves, .. }: &Request) -> Result<Self, Refusal> {
        let (green, blue) = discs(fields)?;
        let start = Position::with_rules(green, blue, rules(fields))?;
        Ok(Self(replay(FrogsGame::from_start(start)?, moves)?))
    }

    fn check(fields: &Fields) -> Result<Checked, Refusal> {
        let games = fields
            .read_pasted(discs(fields), |text, discs| text.frogs_games(discs, rules(fields)))?;
        let reviewed = games.iter().map(|game| game.review()).collect::<Result<Vec<_>, _>>()?;
        Ok(Checked::of(&reviewed))
    }

    fn game(&mut self) -> &mut dyn PlayTyped {
        &mut self.0
    }

    fn board(&self) -> Board {
        let squares = self.0.row().squares().iter();
        let squares = squares.map(|square| square.map(|disc| (disc, disc.colour()))).collect();
        Board { squares, tally: self.0.tally() }
    }
}
