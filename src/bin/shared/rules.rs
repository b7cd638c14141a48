//! The flags of the changed rules that can be played, and that a worksheet can therefore have.

use mathgames::{factor, frogs};

use super::CHANGED_RULES;

#[derive(Clone, clap::Args)]
pub struct LoseTurn {
    /// A pick with no open factor loses the turn
    #[arg(long, help_heading = CHANGED_RULES)]
    lose_turn: bool,
}

#[derive(Clone, clap::Args)]
pub struct FrogMoves {
    /// A disc may hop over either colour
    #[arg(long, help_heading = CHANGED_RULES)]
    hop_any: bool,
    /// No disc may move backward
    #[arg(long, help_heading = CHANGED_RULES)]
    forward_only: bool,
}

impl LoseTurn {
    pub fn rules(&self) -> factor::Rules {
        factor::Rules::new().lose_turn(self.lose_turn)
    }
}

impl FrogMoves {
    pub fn rules(&self) -> frogs::Rules {
        frogs::Rules::new().hop_any(self.hop_any).forward_only(self.forward_only)
    }
}
