//! The shortest games of Frogs under other rules.

use std::fmt;

use super::wording::{name, when};
use crate::exhibit::{Chart, Figure, Table};
use crate::frogs::{self, Rules, Search, Ways};
use crate::study::frogs::ways_cell;
use crate::text::words;
use crate::{Result, limits};

/// A search of every small game under one set of rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Searches {
    /// From 1 against 1 upward, with no more green discs than blue: the others are mirror images.
    pub games: Vec<Search<Ways>>,
    /// For each game, the fewest moves under the usual rules.
    usual: Vec<u64>,
    most: u64,
    rules: Rules,
}

/// Searches every game with up to `most` discs of each colour, within the limit of
/// [`search_with`](frogs::search_with).
///
/// ```
/// use mathgames::{frogs::Rules, study::what_if};
///
/// let two_gaps = what_if::frogs(2, Rules::new().gaps(2))?;
/// assert_eq!(two_gaps.games.iter().map(|game| game.moves).collect::<Vec<_>>(), [5, 8, 12]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn frogs(most: u64, rules: Rules) -> Result<Searches> {
    let most = limits::SEARCH_DISCS.check(most)?;
    let sizes = (1..=most).flat_map(|green| (green..=most).map(move |blue| (green, blue)));
    // The largest goes first, so that one that is too large is refused at once.
    let games = sizes.clone().rev().map(|(green, blue)| frogs::search_with(green, blue, rules));
    let mut games = games.collect::<Result<Vec<_>>>()?;
    games.reverse();
    let usual =
        sizes.map(|(green, blue)| frogs::fewest_moves(green, blue)).collect::<Result<_>>()?;
    Ok(Searches { games, usual, most, rules })
}

impl Searches {
    /// The columns are `green`, `blue`, `moves`, `usual_moves`, `shortest_solutions` and
    /// `positions`. A count that is too large for a cell is given in full, as text.
    pub fn table(&self) -> Table {
        let each = |field: fn(&Search<Ways>) -> u64| self.games.iter().map(field);
        let ways = self.games.iter().map(|game| ways_cell(&game.shortest_solutions));
        Table::new(self.name(), self.caption())
            .column("green", "Green", each(|game| game.green))
            .column("blue", "Blue", each(|game| game.blue))
            .column("moves", "Fewest moves", each(|game| game.moves))
            .column("usual_moves", "Under the usual rules", self.usual.iter().copied())
            .column("shortest_solutions", "Shortest solutions", ways)
            .column("positions", "Positions", each(|game| game.positions))
    }

    /// The fewest moves with equal numbers of discs, beside those under the usual rules.
    pub fn chart(&self) -> Figure {
        let level = || self.beside_the_usual().filter(|(game, _)| game.green == game.blue);
        Chart::new("The fewest moves", "Discs of each colour", "Moves")
            .bars("these rules", level().map(|(game, _)| (game.green, game.moves)))
            .bars("the usual rules", level().map(|(game, usual)| (game.green, usual)))
            .figure(self.name(), self.caption(), format!("Bars of moves against discs. {self}"))
    }

    fn beside_the_usual(&self) -> impl Iterator<Item = (&Search<Ways>, u64)> {
        self.games.iter().zip(self.usual.iter().copied())
    }

    fn name(&self) -> String {
        name("frogs-searches", self.most, self.rules)
    }

    fn when(&self) -> String {
        when(self.rules.is_usual(), &self.rules.in_words())
    }

    fn caption(&self) -> String {
        format!("{}, a search finds these fewest moves.", self.when())
    }
}

impl fmt::Display for Searches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((Search { green, blue, moves, shortest_solutions, .. }, usual)) =
            self.beside_the_usual().last()
        else {
            return Ok(());
        };
        let (fewest, ways) =
            (words::count(*moves, "move"), frogs::search::count_of_ways(shortest_solutions, "way"));
        write!(f, "{}, {green} against {blue} takes {fewest}, in {ways}.", self.when())?;
        if self.rules.is_usual() {
            Ok(())
        } else if self.beside_the_usual().all(|(game, usual)| game.moves == usual) {
            write!(f, " In every game that was searched, the fewest is the usual one.")
        } else {
            write!(f, " Under the usual rules it takes {usual}.")
        }
    }
}
