//! The author's games, checked before they go into a paper.

use super::Paper;
use super::options::{Game, Options, Sizes, size_or};
use super::paper_file::{self, Source};
use crate::check::{self, Checked, Verdict};
use crate::{Error, Result, factor, frogs, limits, wythoff};

/// Each game's start and its moves, with hindsight where a finding does not supply that.
#[derive(Default)]
pub struct OwnGames {
    pub factor: Vec<factor::Position>,
    pub frogs: Vec<(frogs::Position, frogs::Review)>,
    pub wythoff: Vec<(wythoff::Position, wythoff::Review)>,
}

impl OwnGames {
    pub fn check(options: &Options, sizes: &Sizes) -> Result<Self> {
        let mut games = Self::default();
        if let Some(file) = &options.game {
            let name = file.display().to_string();
            let added = games.add_factor(&paper_file::read_bytes(file)?, sizes.boards[0]);
            added.map_err(|error| named(&name, error))?;
        }
        for (number, game) in (1..).zip(&options.games) {
            let owner = format!("game {number} of the paper file");
            let source = Source::one_of(&owner, game.file.as_ref(), ("moves", game.moves.as_ref()));
            let (name, text) = match source? {
                Source::File(path) => (path.display().to_string(), paper_file::read_bytes(path)?),
                Source::Inline(text) => (owner, text.into()),
            };
            games.add(game, &text, sizes).map_err(|error| named(&name, error))?;
        }
        Ok(games)
    }

    fn add(&mut self, game: &Game, text: &[u8], sizes: &Sizes) -> Result<()> {
        let Game { paper, board, green, blue, kittens, puppies, .. } = game;
        let keys = [
            ("board", board, Paper::Factor),
            ("green", green, Paper::Frogs),
            ("blue", blue, Paper::Frogs),
            ("kittens", kittens, Paper::Wythoff),
            ("puppies", puppies, Paper::Wythoff),
        ];
        if let Some((key, ..)) = keys.iter().find(|(_, size, of)| size.is_some() && of != paper) {
            return Err(Error::Input(format!("`{key}` is no size of {}", paper.title())));
        }
        match paper {
            Paper::Factor => {
                self.add_factor(text, size_or(board.as_ref(), limits::BOARD, sizes.boards[0])?)?;
            }
            Paper::Frogs => {
                let green = size_or(green.as_ref(), limits::PLAY_DISCS, sizes.green)?;
                let blue = size_or(blue.as_ref(), limits::PLAY_DISCS, sizes.blue)?;
                let review = legal(check::frogs(text, green, blue)?)?;
                self.frogs.push((frogs::Position::new(green, blue)?, review));
            }
            Paper::Wythoff => {
                let kittens = size_or(kittens.as_ref(), limits::PILE, sizes.kittens)?;
                let puppies = size_or(puppies.as_ref(), limits::PILE, sizes.puppies)?;
                let review = legal(check::wythoff(text, kittens, puppies)?)?;
                self.wythoff.push((wythoff::Position::new(kittens, puppies)?, review));
            }
        }
        Ok(())
    }

    fn add_factor(&mut self, text: &[u8], board: u64) -> Result<()> {
        let review = legal(check::factor(text, board)?)?;
        let picks: Vec<u64> = review.turns.iter().map(|turn| turn.pick).collect();
        self.factor.push(factor::Position::new(board)?.play_all(&picks)?);
        Ok(())
    }
}

fn legal<G>(checked: Checked<G>) -> Result<G> {
    match (checked.first_error, checked.verdict) {
        (None, _) => Ok(checked.game),
        (Some(fault), Verdict::Illegal) => Err(Error::IllegalGame(fault.to_string())),
        (Some(fault), _) => Err(Error::Input(fault.to_string())),
    }
}

fn named(game: &str, error: Error) -> Error {
    match error {
        Error::IllegalGame(cause) => Error::IllegalGame(format!("{game} is illegal: {cause}")),
        cause => Error::Input(format!("cannot use {game}: {cause}")),
    }
}
