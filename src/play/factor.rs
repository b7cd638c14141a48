//! The Factor Game, against the computer or between two people.

use super::saved::save_factor;
use super::{Computer, Game, Hint};
use crate::factor::{self, Greedy, Move, Opponent, Perfect, Player, Position, Random, Strong};
use crate::text::words;
use crate::{Result, limits};

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum FactorOpponent {
    /// Picks any legal number
    Random,
    /// Takes the largest gain each turn
    Greedy,
    /// Looks ahead, and is perfect near the end
    Strong,
    /// Never gives up a point, if no one passes; boards up to 128, and slow above 100
    Perfect,
    /// A second person
    Human,
}

/// A Factor Game in progress.
#[derive(Clone, Debug)]
pub struct FactorGame {
    position: Position,
    opponent: FactorOpponent,
    computer: Computer,
    seed: u64,
}

impl FactorGame {
    /// A new game, on the board and under the rules of `position`. The person is A unless they go
    /// `second`.
    pub fn from_start(
        position: Position,
        opponent: FactorOpponent,
        second: bool,
        seed: u64,
    ) -> Result<Self> {
        let is_perfect = opponent == FactorOpponent::Perfect;
        let limit = if is_perfect { limits::PERFECT_BOARD } else { limits::PLAY_BOARD };
        limit.check(position.board())?;
        let computer = Computer::seated(opponent != FactorOpponent::Human, second);
        Ok(Self { position, opponent, computer, seed })
    }

    /// The board and the turns so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes a pick. An error explains the rule, and changes nothing.
    pub fn play(&mut self, pick: Move) -> Result<()> {
        self.position = self.position.play(pick)?;
        Ok(())
    }

    /// "A (you)".
    pub fn name(&self, player: Player) -> String {
        self.computer.label(&player.to_string(), usize::from(player == Player::B))
    }
}

impl Game for FactorGame {
    fn computer(&self) -> Computer {
        self.computer
    }

    fn played(&self) -> usize {
        self.position.turns().len()
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn reply(&mut self) -> Result<String> {
        let pick = match self.opponent {
            FactorOpponent::Random => Random::new(self.seed).pick(&self.position),
            FactorOpponent::Greedy => Greedy.pick(&self.position),
            FactorOpponent::Perfect => Perfect.pick(&self.position),
            FactorOpponent::Strong | FactorOpponent::Human => {
                Strong::new(self.seed).pick(&self.position)
            }
        }?;
        self.play(pick)?;
        Ok(pick.to_string())
    }

    fn rewind(&mut self, moves: usize) -> Result<()> {
        self.position = self.position.rewind(moves);
        Ok(())
    }

    fn describe(&self, index: usize) -> String {
        let turn = &self.position.turns()[index];
        let (picker, other) = (turn.player, turn.player.other());
        if turn.is_lost() {
            return format!("{turn}.");
        }
        format!(
            "{picker} picks {}, and {other} circles {}.",
            turn.pick,
            words::numbers(&turn.factors)
        )
    }

    fn status(&self) -> String {
        let standing = self.position.standing();
        match (self.is_over(), self.played()) {
            (true, _) => format!("No pick is left. {standing}."),
            (false, 0) => format!("{} to pick.", self.name(Player::A)),
            (false, _) => format!("{standing}. {} to pick.", self.name(self.position.to_move())),
        }
    }

    fn hint(&self) -> Result<Hint> {
        let advice = factor::hint(&self.position)?;
        Ok(Hint { text: advice.to_string(), play: Some(advice.pick.to_string()) })
    }

    fn review(&self) -> Result<String> {
        Ok(factor::review(&self.position)?.summary(self.computer.person([Player::A, Player::B])))
    }

    fn saved(&self) -> String {
        save_factor(&self.position)
    }
}
