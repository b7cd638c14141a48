//! How positions, moves and findings show themselves.

use super::values::{picture, show_as};
use super::{Output, Show};
use crate::check::Checked;
use crate::study::what_if;
use crate::text::words;
use crate::{factor, frogs, study, wythoff};

show_as! {
    value: factor::Player, frogs::Disc, frogs::Step, frogs::Ways, wythoff::Move, crate::divisors::Kind,
}

show_as! {
    prose: factor::Turn,
    factor::Taxman,
    study::factor::BestFirst,
    study::factor::BestReply,
    study::factor::Book,
    study::factor::Double,
    study::factor::Game,
    study::factor::Habits,
    study::factor::Opening,
    study::factor::PerfectPlay,
    study::factor::Ties,
    study::factor::WorstFirst,
    study::frogs::Game,
    study::wythoff::Start,
    what_if::Margins,
    what_if::Searches,
    what_if::TaxmanGame,
}

impl Show for what_if::Oases {
    fn output(&self) -> Output {
        Output::stack([Output::prose(self), picture(&self.chart())])
    }
}

impl<G> Show for Checked<G>
where
    Self: std::fmt::Display,
{
    fn output(&self) -> Output {
        Output::prose(self)
    }
}

/// The board, under the last turn of each player.
impl Show for factor::Position {
    fn output(&self) -> Output {
        let recent = &self.turns()[self.turns().len().saturating_sub(2)..];
        let recent: Vec<String> = recent.iter().map(|turn| format!("{turn}.")).collect();
        let board = match study::factor::board(self) {
            Ok(figure) => picture(&figure).with_text(self),
            Err(_) => {
                Output::prose(format!("{}. The board is too large to draw.", self.standing()))
            }
        };
        Output::stack([Output::prose(recent.join(" ")), board])
    }
}

/// Without its count of nodes, which differs from run to run.
impl Show for factor::Solution {
    fn output(&self) -> Output {
        let play = match self.assumes_no_pass {
            true => "If no one passes on purpose, with perfect play",
            false => "With perfect play",
        };
        let margin = format!("{play} the final margin is {}.", words::signed(self.margin));
        if self.line.is_empty() {
            return Output::prose(margin);
        }
        let (picks, line) = (words::listing(&self.best_moves, "or"), words::commas(&self.line));
        Output::prose(format!("{margin} The perfect pick is {picks}. A perfect game goes {line}."))
    }
}

impl Show for factor::Choice {
    fn output(&self) -> Output {
        let (picks, gain) = (words::listing(&self.moves, "or"), words::signed(self.gain));
        Output::prose(format!("{picks}, for a gain of {gain}"))
    }
}

impl Show for factor::Opening {
    fn output(&self) -> Output {
        study::factor::summary(&[self.board]).output()
    }
}

impl Show for frogs::Position {
    fn output(&self) -> Output {
        let next = if self.is_over() {
            "The colours have changed ends.".to_owned()
        } else if self.legal_moves().is_empty() {
            "No disc can move.".to_owned()
        } else {
            format!("{} can move.", words::listing(self.legal_moves(), "or"))
        };
        Output::stack([picture(&study::frogs::row(self)).with_text(self), Output::prose(next)])
    }
}

/// The grid leaves out the oases, which would give the secret away.
impl Show for wythoff::Position {
    fn output(&self) -> Output {
        if self.is_over() && self.rules().is_usual() {
            return Output::prose("No animal is left: whoever moved last has won.");
        }
        match study::wythoff::grid(*self, false) {
            Ok(figure) => picture(&figure).with_text(self),
            Err(_) => Output::prose(self),
        }
    }
}
