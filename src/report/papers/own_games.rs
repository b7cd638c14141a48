//! The author's games, checked before they go into a paper.

use std::path::Path;

use crate::check::{Checked, Verdict, Written};
use crate::exhibit::escape_markdown;
use crate::limits::Limit;
use crate::report::input::sources::Sources;
use crate::report::input::typed::one_line;
use crate::report::request::options::{Game, Options, Paper, Size, Sizes, size_or};
use crate::report::request::paper_file::Source;
use crate::{Error, Result, check, factor, frogs, limits, wythoff};

/// Each game's start and its moves, with hindsight where a finding does not supply that.
#[derive(Default)]
pub struct OwnGames {
    pub factor: Vec<factor::Position>,
    pub frogs: Vec<(frogs::Position, frogs::Review)>,
    pub wythoff: Vec<(wythoff::Position, wythoff::Review)>,
    /// For each game, a sentence that says who was who, if its record does.
    players: Vec<(Paper, String)>,
}

impl OwnGames {
    pub fn check(options: &Options, sizes: &Sizes, sources: &mut Sources) -> Result<Self> {
        let mut games = Self::default();
        let mut read = |path: &Path| -> Result<_> {
            Ok((
                path.display().to_string(),
                Written::from_bytes(&sources.bytes(path, crate::files::MAX_FILE_BYTES >> 20)?),
            ))
        };
        if let Some(file) = &options.game {
            let (name, text) = read(&file.path)?;
            let added = games.add_factor(&text, check::Size::StatedOr(sizes.boards[0]));
            added.map_err(|error| named(&name, error))?;
        }
        for (number, game) in (1..).zip(&options.games) {
            let owner = format!("game {number} of the paper file");
            let source = Source::one_of(&owner, game.file.as_ref(), ("moves", game.moves.as_ref()));
            let (name, text) = match source? {
                Source::File(path) => read(path)?,
                Source::Inline(text) => (owner, Written::from_text(text)),
            };
            games.add(game, &text, sizes).map_err(|error| named(&name, error))?;
        }
        Ok(games)
    }

    /// In Markdown, one for each of the paper's games.
    pub fn players(&self, paper: Paper) -> Vec<&str> {
        self.players
            .iter()
            .filter(|(of, _)| *of == paper)
            .map(|(_, names)| names.as_str())
            .collect()
    }

    fn add(&mut self, game: &Game, text: &Written, sizes: &Sizes) -> Result<()> {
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
                let size = size_or(board.as_ref(), limits::BOARD, sizes.boards[0])?;
                self.add_factor(text, given(board.is_some(), size))?;
            }
            Paper::Frogs => {
                let discs = pair([green, blue], limits::PLAY_DISCS, [sizes.green, sizes.blue])?;
                let checked = self.legal(*paper, text.frogs(discs, frogs::Rules::default())?)?;
                usual(&checked.game.start.rules())?;
                self.frogs.push((checked.game.start.clone(), checked.review()?.game));
            }
            Paper::Wythoff => {
                let piles = pair([kittens, puppies], limits::PILE, [sizes.kittens, sizes.puppies])?;
                let checked = self.legal(*paper, text.wythoff(piles)?)?;
                self.wythoff.push((checked.game.start, checked.review()?.game));
            }
        }
        Ok(())
    }

    fn add_factor(&mut self, text: &Written, board: check::Size<u64>) -> Result<()> {
        let checked = self.legal(Paper::Factor, text.factor(board, factor::Rules::default())?)?;
        usual(checked.game.rules())?;
        self.factor.push(checked.game);
        Ok(())
    }

    /// Also notes who played.
    fn legal<G>(&mut self, paper: Paper, checked: Checked<G>) -> Result<Checked<G>> {
        match (&checked.first_error, checked.verdict) {
            (None, _) => self.players.push((paper, who_was_who(paper, &checked.players))),
            (Some(fault), Verdict::Illegal) => return Err(Error::IllegalGame(fault.to_string())),
            (Some(fault), _) => return Err(Error::Input(fault.to_string())),
        }
        Ok(checked)
    }
}

/// A size in the paper file must agree with the game's own. The paper's only stands in for it.
fn given<T>(is_given: bool, size: T) -> check::Size<T> {
    if is_given { check::Size::Exactly(size) } else { check::Size::StatedOr(size) }
}

fn pair(
    keys: [&Option<Size>; 2],
    limit: Limit,
    papers: [u64; 2],
) -> Result<check::Size<(u64, u64)>> {
    let size = |index: usize| size_or(keys[index].as_ref(), limit, papers[index]);
    Ok(given(keys.iter().any(|key| key.is_some()), (size(0)?, size(1)?)))
}

/// A paper explains a game by the usual rules, and measures it by their formulas.
fn usual<Rules: Default + PartialEq>(rules: &Rules) -> Result<()> {
    if *rules == Rules::default() {
        Ok(())
    } else {
        Err(Error::Input("it has changed rules, and the paper is about the usual ones".into()))
    }
}

fn who_was_who(paper: Paper, players: &[String]) -> String {
    let sides = if paper == Paper::Factor { ["A", "B"] } else { ["Player 1", "player 2"] };
    let [first, second] = players else { return String::new() };
    let is_side = |name: &str, side: &str| {
        [side.to_lowercase(), format!("player {side}").to_lowercase()]
            .contains(&name.to_lowercase())
    };
    if is_side(first, sides[0]) && is_side(second, sides[1]) {
        return String::new();
    }
    let name = |name: &str| {
        if name == "Me" { "the author".into() } else { escape_markdown(&one_line(name)) }
    };
    format!("{} is {}, and {} is {}.", sides[0], name(first), sides[1], name(second))
}

fn named(game: &str, error: Error) -> Error {
    match error {
        Error::IllegalGame(cause) => Error::IllegalGame(format!("{game} is illegal: {cause}")),
        cause => Error::Input(format!("cannot use {game}: {cause}")),
    }
}
