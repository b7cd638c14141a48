//! The Factor Game on the page, with the practice in which people find the factors themselves.

use mathgames::Error;
use mathgames::divisors::proper_factors;
use mathgames::factor::{self, Player, Position, Review, Rules, Turn};
use mathgames::internal::check::PlayTyped;
use mathgames::internal::limits;
use mathgames::internal::play::{Computer, FactorGame, Game, Hint, save_factor};
use mathgames::internal::words::count;
use serde::Serialize;

use crate::answer::{Checked, Next, Refusal, View};
use crate::proof;
use crate::request::{Fields, Request};
use crate::table::{Table, replay};

pub struct Factor {
    game: FactorGame,
    practice: bool,
    /// The factors of the last pick that have been found, while a person is looking for them.
    found: Option<Vec<u64>>,
}

#[derive(Serialize)]
pub struct Board {
    /// Who has circled 1, 2, 3, …
    owners: Vec<Option<Player>>,
    last_pick: Option<u64>,
    sides: [Side; 2],
}

#[derive(Serialize)]
struct Side {
    name: String,
    score: u64,
    active: bool,
}

fn rules(fields: &Fields) -> Rules {
    Rules::new().lose_turn(fields.is_on("lose-turn"))
}

impl Table for Factor {
    type Board = Board;

    fn set_up(Request { fields, moves, found, .. }: &Request) -> Result<Self, Refusal> {
        let board = fields.size("board", limits::PLAY_BOARD)?;
        let (opponent, seed) = (fields.choice("opponent")?, fields.size("seed", limits::SEED)?);
        let start = Position::with_rules(board, rules(fields))?;
        let game = FactorGame::from_start(start, opponent, fields.is_on("second"), seed);
        let game = replay(game.map_err(Refusal::beside("board"))?, moves)?;
        Ok(Self { game, practice: fields.is_on("practice"), found: found.clone() })
    }

    fn check(fields: &Fields) -> Result<Checked, Refusal> {
        let board = fields.size("board", limits::PLAY_BOARD);
        let games =
            fields.read_pasted(board, |text, board| text.factor_games(board, rules(fields)))?;
        let mut reviewed = games.iter().map(|game| game.review()).collect::<Result<Vec<_>, _>>()?;
        for (at, game) in games.iter().enumerate() {
            if fields.is_on("exact") && game.first_error.is_none() {
                let summary = |review: &Review| {
                    let mut so_far = reviewed.clone();
                    so_far[at] = game.with_review(review.clone());
                    Checked::of(&so_far).into_text()
                };
                reviewed[at] = game.with_review(proof::prove(&game.game, summary)?);
            }
        }
        Ok(Checked::of(&reviewed))
    }

    fn game(&mut self) -> &mut dyn PlayTyped {
        &mut self.game
    }

    fn board(&self) -> Board {
        let (position, missing) = (self.position(), self.missing());
        let owner = |n| position.owner(n).filter(|_| !missing.contains(&n));
        let side = |player| {
            let to_move = player == position.to_move();
            let unearned = if to_move { missing.iter().sum() } else { 0 };
            let active = to_move && (self.found.is_some() || !position.is_over());
            Side { name: self.game.name(player), score: position.score(player) - unearned, active }
        };
        Board {
            owners: (1..=position.board()).map(owner).collect(),
            last_pick: position.turns().last().filter(|turn| !turn.is_lost()).map(|turn| turn.pick),
            sides: [Player::A, Player::B].map(side),
        }
    }

    fn play(&mut self, fields: &Fields) -> Result<Option<String>, Refusal> {
        let text = fields.text("move");
        match self.search() {
            None => {
                self.game.play_typed(text)?;
                self.begin_search();
                return Ok(Some(text.to_owned()));
            }
            Some(turn) if fields.is_on("done") => match self.missing().len() as u64 {
                0 => self.found = None,
                left => {
                    let (pick, left) = (turn.pick, count(left, "more open factor"));
                    return Err(Refusal::new(format!("not yet: {pick} has {left}")));
                }
            },
            Some(turn) => {
                let factor = self.judge(limits::PILE.parse(text)?, turn.pick)?;
                self.found.get_or_insert_default().push(factor);
            }
        }
        Ok(None)
    }

    fn reply(&mut self) -> Result<String, Error> {
        let pick = self.game.reply()?;
        self.begin_search();
        Ok(pick)
    }

    fn undo(&mut self) -> Result<(), Error> {
        self.found = None;
        self.game.undo()
    }

    fn hint(&mut self) -> Result<Hint, Error> {
        let Some(turn) = self.search() else { return self.game.hint() };
        let text = match self.missing().first() {
            Some(1) => "Which number is a factor of every number?".to_owned(),
            Some(factor) => format!("What is {} ÷ {}?", turn.pick, turn.pick / factor),
            None => "You have found them all.".to_owned(),
        };
        Ok(Hint { text, play: None })
    }

    fn review(&mut self, exact: bool) -> Result<String, Refusal> {
        let person = match self.game.computer() {
            Computer::Neither => None,
            Computer::First => Some(Player::B),
            Computer::Second => Some(Player::A),
        };
        let summary = |review: &Review| review.summary(person);
        if exact {
            return Ok(summary(&proof::prove(self.position(), summary)?));
        }
        let review = factor::review(self.position())?;
        Ok(summary(&review) + proof::offer(self.position(), &review, person))
    }

    fn conceal(&self, view: View<Board>) -> View<Board> {
        let Some(&Turn { player, pick, .. }) = self.search() else { return view };
        let (earlier, finder) = (self.game.played() - 1, self.game.name(player.other()));
        let news = match self.found.iter().flatten().last() {
            Some(factor) => format!("Yes: {factor} × {} = {pick}.", pick / factor),
            None => format!("{player} picks {pick}."),
        };
        View {
            found: self.found.clone(),
            next: Next::Person,
            news,
            status: format!("{finder}: circle the open factors of {pick}, then press Done."),
            saved: save_factor(&self.position().rewind(earlier)),
            ..view
        }
    }
}

impl Factor {
    fn position(&self) -> &Position {
        self.game.position()
    }

    /// As in class, the factors are circled by the player who scores them.
    fn begin_search(&mut self) {
        let by_hand = self.practice && !self.game.computer().plays(self.game.played());
        let has_factors = self.position().turns().last().is_some_and(|turn| !turn.is_lost());
        self.found = (by_hand && has_factors).then(Vec::new);
    }

    /// The turn whose factors are being looked for.
    fn search(&self) -> Option<&Turn> {
        self.position().turns().last().filter(|_| self.found.is_some())
    }

    fn missing(&self) -> Vec<u64> {
        let factors = self.search().into_iter().flat_map(|turn| turn.factors.iter().copied());
        factors.filter(|factor| !self.found.iter().flatten().any(|found| found == factor)).collect()
    }

    fn judge(&self, n: u64, pick: u64) -> Result<u64, Refusal> {
        if self.missing().contains(&n) {
            return Ok(n);
        }
        Err(Refusal::new(if n == pick {
            format!("{pick} is the pick itself: look for its smaller factors")
        } else if proper_factors(pick).contains(&n) {
            format!("{n} is a factor of {pick}, but it is already circled")
        } else {
            format!("{n} is not a factor of {pick}")
        }))
    }
}
