//! A class, and how sizes are dealt out to it.

use crate::exhibit::Table;
use crate::study::plans::Plan;
use crate::text::words;

pub struct Class<'a> {
    pub names: &'a [String],
    pub seed: u64,
}

/// The worksheets of a class, for one game.
pub struct Set {
    /// One for each name.
    pub plans: Vec<Plan>,
    /// Each pupil's answers, for a reader.
    pub key: Table,
    /// The same for a spreadsheet, with the sizes under the names of their flags.
    pub data: Table,
}

impl Class<'_> {
    /// A card for each pupil, which depends only on those dealt before it. None comes again until
    /// all have been used, or twice running. Beyond that, it has as little as it can in common
    /// with the last, and then with all before.
    pub(super) fn deal<T: Clone>(
        &self,
        mut deck: Vec<T>,
        in_common: impl Fn(&T, &T) -> usize,
    ) -> Vec<T> {
        // The generator's own shuffle depends on the width of the machine's words.
        let mut dice = fastrand::Rng::with_seed(self.seed);
        deck.sort_by_cached_key(|_| dice.u64(..));
        let mut uses = vec![0; deck.len()];
        let mut with_last = vec![0; deck.len()];
        let mut with_all = vec![0; deck.len()];
        let mut dealt: Vec<usize> = Vec::new();
        for _ in self.names {
            let wear = |&card: &usize| {
                (uses[card], dealt.last() == Some(&card), with_last[card], with_all[card])
            };
            let Some(next) = (0..deck.len()).min_by_key(wear) else { break };
            uses[next] += 1;
            dealt.push(next);
            for (card, other) in deck.iter().enumerate() {
                with_last[card] = in_common(&deck[next], other);
                with_all[card] += with_last[card];
            }
        }
        dealt.into_iter().map(|card| deck[card].clone()).collect()
    }

    /// The first columns of a key. The number tells two equal names apart.
    pub(super) fn key(&self, game: &str, caption: &str) -> Table {
        Table::new(format!("{game}-class-key"), caption)
            .column("sheet", "Sheet", 1..=self.names.len())
            .column("name", "Name", self.names.iter().cloned())
    }

    /// The first column of the data.
    pub(super) fn data(&self, game: &str) -> Table {
        Table::new(format!("{game}-class"), "Each pupil’s sizes and answers.").column(
            "name",
            "Name",
            self.names.iter().map(|name| words::never_a_formula(name)),
        )
    }
}
