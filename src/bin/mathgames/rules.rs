//! The flags that change the rules. A command flattens those that it can use.

use mathgames::internal::limits;
use mathgames::{factor, wythoff};

pub use crate::shared::rules::{FrogMoves, LoseTurn};
use crate::shared::{CHANGED_RULES, size};

#[derive(clap::Args)]
pub struct Without {
    /// Leave these numbers off the board, such as 1,7: no one picks or scores them
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = CHANGED_RULES)]
    #[arg(value_parser = size(limits::LEFT_OFF))]
    without: Vec<u64>,
}

#[derive(clap::Args)]
pub struct Gaps {
    /// Empty squares between the colours, 1 to 20
    #[arg(long = "gaps", value_name = "G", default_value = "1", help_heading = CHANGED_RULES)]
    #[arg(value_parser = size(limits::GAPS))]
    pub count: u64,
}

#[derive(clap::Args)]
pub struct Takes {
    /// Whoever takes the last animal loses
    #[arg(long, help_heading = CHANGED_RULES)]
    last_loses: bool,
    /// The amounts taken from both piles may differ by up to D; 0 to 2000
    #[arg(long, value_name = "D", default_value = "0", help_heading = CHANGED_RULES)]
    #[arg(value_parser = size(limits::DIFFERENCE))]
    differ_by: u64,
    /// No taking from both piles
    #[arg(long, help_heading = CHANGED_RULES)]
    one_pile: bool,
    /// Take at most M from a pile; 1 to 2000
    #[arg(long, value_name = "M", help_heading = CHANGED_RULES)]
    #[arg(value_parser = size(limits::MOST_TAKEN))]
    most: Option<u64>,
}

impl Without {
    pub fn rules(&self) -> factor::Rules {
        factor::Rules::new().without(self.without.iter().copied())
    }
}

impl Takes {
    pub fn rules(&self) -> wythoff::Rules {
        let rules = wythoff::Rules::new().last_loses(self.last_loses).one_pile(self.one_pile);
        self.most.map_or(rules, |most| rules.most(most)).differ_by(self.differ_by)
    }
}
