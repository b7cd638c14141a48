//! The rules: a position, the picks that it allows, and why it refuses the others.

use std::fmt;

use serde::Serialize;

use super::Opponent;
use crate::divisors::proper_factors;
use crate::{Error, Result, limits, words};

/// A move is the number that a player picks.
pub type Move = u64;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Player {
    /// Picks first.
    A,
    /// Picks second.
    B,
}

impl Player {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// Turns this player's lead into a margin, or a margin into this player's lead.
    pub(crate) fn sign(self) -> i64 {
        match self {
            Self::A => 1,
            Self::B => -1,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::A { "A" } else { "B" })
    }
}

/// A turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// Who picked.
    pub player: Player,
    /// The number picked.
    pub pick: Move,
    /// The factors that the other player circled, ascending.
    pub factors: Vec<u64>,
}

impl Turn {
    /// The pick minus the factors that it gave away.
    pub fn gain(&self) -> i64 {
        self.pick as i64 - self.factors.iter().sum::<u64>() as i64
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { player, pick, factors } = self;
        write!(f, "{player} picks {pick}, {} circles {}", player.other(), words::commas(factors))
    }
}

/// The rule that a pick breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No number has an open factor.
    #[error("the game is over: no number has an open factor left")]
    GameOver,
    /// The pick is not on the board.
    #[error("{pick} is not on the board, which runs from 1 to {board}")]
    OffBoard {
        /// The number picked.
        pick: Move,
        /// The largest number on the board.
        board: u64,
    },
    /// The pick has been circled.
    #[error("{0} is already circled")]
    Circled(Move),
    /// The pick would give the other player nothing.
    #[error("a pick must have an open factor, and {}", no_factor_of(*.0))]
    NoOpenFactor(Move),
}

fn no_factor_of(pick: Move) -> String {
    match proper_factors(pick).as_slice() {
        [] => format!("{pick} has no proper factor at all"),
        [_] => format!("{pick} has none: 1 is already circled"),
        all => format!("{pick} has none: {} are already circled", words::numbers(all)),
    }
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        Self::Input(illegal.to_string())
    }
}

/// A game in progress: the board, and the turns that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Indexed by the number itself; place 0 is unused.
    owners: Vec<Option<Player>>,
    turns: Vec<Turn>,
}

impl Position {
    /// The start of a game on the numbers 1 to `board`, which is at most 10^6.
    pub fn new(board: u64) -> Result<Self> {
        let board = limits::BOARD.check(board)?;
        Ok(Self { owners: vec![None; board as usize + 1], turns: Vec::new() })
    }

    /// The largest number on the board.
    pub fn board(&self) -> u64 {
        self.owners.len() as u64 - 1
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whose turn it is to pick.
    pub fn to_move(&self) -> Player {
        self.turns.last().map_or(Player::A, |turn| turn.player.other())
    }

    /// Who has circled `n`, if anyone.
    pub fn owner(&self, n: u64) -> Option<Player> {
        *self.owners.get(usize::try_from(n).ok()?)?
    }

    /// The sum of the numbers that `player` has circled.
    pub fn score(&self, player: Player) -> u64 {
        let points = |turn: &Turn| {
            if turn.player == player { turn.pick } else { turn.factors.iter().sum() }
        };
        self.turns.iter().map(points).sum()
    }

    /// A's score minus B's.
    pub fn margin(&self) -> i64 {
        self.score(Player::A) as i64 - self.score(Player::B) as i64
    }

    /// The proper factors of `n` that nobody has circled.
    pub fn open_factors(&self, n: u64) -> Vec<u64> {
        proper_factors(n).into_iter().filter(|&factor| self.owner(factor).is_none()).collect()
    }

    /// What picking `pick` would gain, or `None` if it is not legal.
    pub fn gain(&self, pick: Move) -> Option<i64> {
        self.turn(pick).ok().map(|turn| turn.gain())
    }

    /// Every legal pick, ascending.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut legal = vec![false; self.owners.len()];
        for factor in self.factors_in_play() {
            for multiple in (2 * factor..=self.board()).step_by(factor as usize) {
                legal[multiple as usize] = true;
            }
        }
        (2..=self.board()).filter(|&n| legal[n as usize]).collect()
    }

    /// Whether no legal pick is left.
    pub fn is_over(&self) -> bool {
        self.factors_in_play().next().is_none()
    }

    /// The position after `pick`.
    pub fn play(&self, pick: Move) -> Result<Self, IllegalMove> {
        self.play_all(&[pick])
    }

    /// The position after all of `picks`, in turn.
    pub fn play_all(&self, picks: &[Move]) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        for &pick in picks {
            let turn = next.turn(pick)?;
            next.owners[pick as usize] = Some(turn.player);
            for &factor in &turn.factors {
                next.owners[factor as usize] = Some(turn.player.other());
            }
            next.turns.push(turn);
        }
        Ok(next)
    }

    /// The position after `opponent` has picked, or this one if the game is over.
    pub fn reply(&self, mut opponent: impl Opponent) -> Result<Self> {
        if self.is_over() { Ok(self.clone()) } else { Ok(self.play(opponent.pick(self)?)?) }
    }

    /// The position as it stood after the first `turns` turns.
    pub fn rewind(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        for turn in earlier.turns.drain(turns.min(self.turns.len())..) {
            for &n in turn.factors.iter().chain([&turn.pick]) {
                earlier.owners[n as usize] = None;
            }
        }
        earlier
    }

    /// The open numbers in the lower half of the board. They alone decide the rest of the game:
    /// circling a number circles all its factors, so every multiple of an open number is open.
    pub(crate) fn factors_in_play(&self) -> impl Iterator<Item = u64> {
        (1..=self.board() / 2).filter(|&n| self.owner(n).is_none())
    }

    /// "A wins by 13, 155 to 142", or who leads while the game goes on.
    pub fn standing(&self) -> String {
        let leader = if self.margin() < 0 { Player::B } else { Player::A };
        let (high, low) = (self.score(leader), self.score(leader.other()));
        match (self.is_over(), high - low) {
            (true, 0) => format!("The game is a tie, {high} to {low}"),
            (false, 0) => format!("The score is level, {high} to {low}"),
            (true, lead) => format!("{leader} wins by {lead}, {high} to {low}"),
            (false, lead) => format!("{leader} leads by {lead}, {high} to {low}"),
        }
    }

    fn turn(&self, pick: Move) -> Result<Turn, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        if !(1..=self.board()).contains(&pick) {
            return Err(IllegalMove::OffBoard { pick, board: self.board() });
        }
        if self.owner(pick).is_some() {
            return Err(IllegalMove::Circled(pick));
        }
        let factors = self.open_factors(pick);
        if factors.is_empty() {
            return Err(IllegalMove::NoOpenFactor(pick));
        }
        Ok(Turn { player: self.to_move(), pick, factors })
    }
}

/// The board in rows of ten, with A's numbers in `( )` and B's in `[ ]`, then the score.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.board().to_string().len() + 2;
        for first in (1..=self.board()).step_by(10) {
            let cell = |n: u64| match self.owner(n) {
                Some(Player::A) => format!("({n})"),
                Some(Player::B) => format!("[{n}]"),
                None => format!("{n} "),
            };
            let row = first..=self.board().min(first + 9);
            let cells: Vec<String> = row.map(|n| format!("{:>width$}", cell(n))).collect();
            writeln!(f, "{}", cells.join(" ").trim_end())?;
        }
        write!(f, "(A) {}   [B] {}", self.score(Player::A), self.score(Player::B))
    }
}
