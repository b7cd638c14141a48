//! A position, and the picks that its rules allow.

use std::fmt;

use serde::Serialize;

use super::{IllegalMove, Move, Rules};
use crate::divisors::proper_factors;
use crate::text::words;
use crate::{Error, Result, limits};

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
    /// The pick minus the factors that it gave away, or 0 if the turn was lost.
    pub fn gain(&self) -> i64 {
        self.points() as i64 - self.factors.iter().sum::<u64>() as i64
    }

    /// Whether the pick had no open factor, so that no one scored and nothing was circled.
    /// Only [`Rules::lose_turn`] allows that.
    pub fn is_lost(&self) -> bool {
        self.factors.is_empty()
    }

    pub(crate) fn points_of(&self, player: Player) -> u64 {
        if self.player == player { self.points() } else { self.factors.iter().sum() }
    }

    fn points(&self) -> u64 {
        if self.is_lost() { 0 } else { self.pick }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { player, pick, factors } = self;
        if self.is_lost() {
            return write!(f, "{player} picks {pick} and loses the turn");
        }
        write!(f, "{player} picks {pick}, {} circles {}", player.other(), words::commas(factors))
    }
}

/// A game in progress: the board, and the turns that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Indexed by the number itself; place 0 is unused.
    owners: Vec<Option<Player>>,
    turns: Vec<Turn>,
    rules: Rules,
}

impl Position {
    /// The start of a game on the numbers 1 to `board`, which is at most 10^6.
    pub fn new(board: u64) -> Result<Self> {
        Self::with_rules(board, Rules::new())
    }

    /// The start of a game under changed rules.
    pub fn with_rules(board: u64, rules: Rules) -> Result<Self> {
        let board = limits::BOARD.check(board)?;
        if let Some(n) = rules.left_off().iter().find(|n| !(1..=board).contains(n)) {
            return Err(Error::Input(format!(
                "{n} cannot be left off the board, which runs from 1 to {board}"
            )));
        }
        Ok(Self { owners: vec![None; board as usize + 1], turns: Vec::new(), rules })
    }

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether `n` is on the board, circled or not.
    pub fn is_on_board(&self, n: u64) -> bool {
        (1..=self.board()).contains(&n) && !self.rules.leaves_off(n)
    }

    /// Whether `n` is on the board, and nobody has circled it.
    pub fn is_open(&self, n: u64) -> bool {
        self.owner(n).is_none() && self.is_on_board(n)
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
        self.turns.iter().map(|turn| turn.points_of(player)).sum()
    }

    /// A's score minus B's.
    pub fn margin(&self) -> i64 {
        self.score(Player::A) as i64 - self.score(Player::B) as i64
    }

    /// The proper factors of `n` that nobody has circled, and that the rules do not leave off.
    pub fn open_factors(&self, n: u64) -> Vec<u64> {
        let is_open =
            |&factor: &u64| self.owner(factor).is_none() && !self.rules.leaves_off(factor);
        proper_factors(n).into_iter().filter(is_open).collect()
    }

    /// What picking `pick` would gain, or `None` if it is not among the legal moves.
    pub fn gain(&self, pick: Move) -> Option<i64> {
        self.turn(pick).ok().filter(|turn| !turn.is_lost()).map(|turn| turn.gain())
    }

    /// Every legal pick, ascending. One that would lose the turn is a slip, and is not listed.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut legal = vec![false; self.owners.len()];
        for factor in self.factors_in_play() {
            for multiple in (2 * factor..=self.board()).step_by(factor as usize) {
                legal[multiple as usize] = true;
            }
        }
        (2..=self.board()).filter(|&n| legal[n as usize] && self.is_on_board(n)).collect()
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
            next.owners[pick as usize] = (!turn.is_lost()).then_some(turn.player);
            for &factor in &turn.factors {
                next.owners[factor as usize] = Some(turn.player.other());
            }
            next.turns.push(turn);
        }
        Ok(next)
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

    /// The open numbers that have a multiple on the board, which are all in its lower half.
    /// They alone decide the rest of the game: circling a number circles all its factors, so every
    /// multiple of an open number is open.
    pub(crate) fn factors_in_play(&self) -> impl Iterator<Item = u64> {
        let has_a_multiple = |n| (2..=self.board() / n).any(|times| self.is_on_board(times * n));
        (1..=self.board() / 2).filter(move |&n| self.is_open(n) && has_a_multiple(n))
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
        if self.rules.leaves_off(pick) {
            return Err(IllegalMove::LeftOff(pick));
        }
        if self.owner(pick).is_some() {
            return Err(IllegalMove::Circled(pick));
        }
        let factors = self.open_factors(pick);
        if factors.is_empty() && !self.rules.loses_turn() {
            let lacks_one = self.rules.left_off().iter().any(|&n| pick.is_multiple_of(n));
            let rule =
                if lacks_one { IllegalMove::FactorsLeftOff } else { IllegalMove::NoOpenFactor };
            return Err(rule(pick));
        }
        Ok(Turn { player: self.to_move(), pick, factors })
    }
}

/// The board in rows of ten, with A's numbers in `( )` and B's in `[ ]`, then the score.
/// A number that is left off is a dot.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.board().to_string().len() + 2;
        for first in (1..=self.board()).step_by(10) {
            let cell = |n: u64| match self.owner(n) {
                Some(Player::A) => format!("({n})"),
                Some(Player::B) => format!("[{n}]"),
                None if self.rules.leaves_off(n) => ". ".to_owned(),
                None => format!("{n} "),
            };
            let row = first..=self.board().min(first + 9);
            let cells: Vec<String> = row.map(|n| format!("{:>width$}", cell(n))).collect();
            writeln!(f, "{}", cells.join(" ").trim_end())?;
        }
        write!(f, "(A) {}   [B] {}", self.score(Player::A), self.score(Player::B))
    }
}
