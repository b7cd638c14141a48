//! How each game looks in plain text, and its rules in brief.

use mathgames::internal::check::PlayTyped;
use mathgames::internal::play::{FactorGame, FrogsGame, WythoffGame};
use mathgames::internal::words;

pub trait Board: PlayTyped {
    /// The rules, and how to type a move.
    fn rules(&self) -> String;

    fn draw(&self) -> String;
}

impl Board for FactorGame {
    fn rules(&self) -> String {
        let slip = if self.position().rules().loses_turn() {
            "A pick with none loses the turn."
        } else {
            "A pick must have such a factor."
        };
        format!(
            "\
The Factor Game. Pick a number and score it; the other player scores its factors
that are still open. {slip} The higher score wins.
A's numbers are in ( ) and B's in [ ]. Type a number, such as 12."
        )
    }

    fn draw(&self) -> String {
        self.position().to_string()
    }
}

impl Board for FrogsGame {
    fn rules(&self) -> String {
        let rules = self.row().rules();
        let over = if rules.hops_any() { "either" } else { "the other" };
        let way =
            if rules.is_forward_only() { "but never backward" } else { "in either direction" };
        format!(
            "\
Lucas's Frogs. Make the green discs (A) and the blue discs (B) change ends.
A disc slides into the empty square, or hops into it over one disc of {over}
colour, {way}. Type a disc, such as B1, or a move: green hops."
        )
    }

    fn draw(&self) -> String {
        let counts = self.tally().map(|(name, made, fewest)| match fewest {
            Some(fewest) => format!("{name} {made} (fewest {fewest})"),
            None => format!("{name} {made}"),
        });
        format!("  {}\n{}", self.row(), counts.join("   "))
    }
}

impl Board for WythoffGame {
    fn rules(&self) -> String {
        "\
Puppies and Kittens. Take any number of kittens, any number of puppies, or the
same number of each. Whoever takes the last animal wins.
Type a move, such as 2 kittens, 1 puppy or 3 of each; 2k and 1p will do."
            .to_owned()
    }

    fn draw(&self) -> String {
        /// A longer row of animals would not fit a line.
        const MOST_DRAWN: u64 = 30;
        let pile = |name: &str, size: u64| {
            let drawn = if size <= MOST_DRAWN { size as usize } else { 0 };
            let animals = format!(" {}", &name[..1]).repeat(drawn);
            format!("  {name} {:>2} {animals}", words::number(size)).trim_end().to_owned()
        };
        let piles = self.piles();
        format!("{}\n{}", pile("Kittens", piles.kittens()), pile("Puppies", piles.puppies()))
    }
}
