//! The oases of Puppies and Kittens under other rules.

use std::fmt;

use super::wording::{name, when};
use crate::Result;
use crate::exhibit::{Chart, Figure, Table};
use crate::text::words;
use crate::wythoff::{self, Map, Rules};

/// Every oasis on a grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Oases {
    /// Both piles are below this.
    pub size: u64,
    /// Each as (kittens, puppies), in ascending order.
    pub oases: Vec<(u64, u64)>,
    name: String,
    title: String,
    when: String,
}

/// The oases with piles below `size`, which is up to 500, when `may_take(kittens, puppies)` says
/// what a move may take. A move takes something, and a player who has no move loses.
///
/// ```
/// use mathgames::study::what_if;
///
/// let nim = what_if::oases(3, |kittens, puppies| kittens == 0 || puppies == 0)?;
/// assert_eq!(nim.oases, [(0, 0), (1, 1), (2, 2)]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn oases(size: u64, may_take: impl Fn(u64, u64) -> bool) -> Result<Oases> {
    Ok(Oases::of_own_rule(size, &wythoff::map_by(size, may_take)?))
}

/// Like [`oases`], for a rule that depends on the piles: `may_take(piles, take)`, each as
/// (kittens, puppies).
///
/// ```
/// use mathgames::study::what_if;
///
/// // Take from the larger pile only.
/// let mine = what_if::oases_by_piles(9, |(kittens, puppies), (k, p)| {
///     if kittens > puppies { p == 0 } else { k == 0 }
/// })?;
/// assert!(mine.is_oasis(1, 1));
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn oases_by_piles(
    size: u64,
    may_take: impl Fn((u64, u64), (u64, u64)) -> bool,
) -> Result<Oases> {
    Ok(Oases::of_own_rule(size, &wythoff::map_by_piles(size, may_take)?))
}

/// The oases with piles below `size`, which is up to 2000, under [`Rules`].
///
/// ```
/// use mathgames::{study::what_if, wythoff::Rules};
///
/// let last_loses = what_if::oases_under(3, Rules::new().last_loses(true))?;
/// assert_eq!(last_loses.oases, [(0, 1), (1, 0), (2, 2)]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn oases_under(size: u64, rules: Rules) -> Result<Oases> {
    // A picture that is saved alone has no caption, so its title names the rules as best it can.
    const LONGEST_TITLE: usize = 64;
    let when = when(rules.is_usual(), &rules.in_words());
    Ok(Oases {
        size,
        oases: wythoff::map(size, rules)?.oases(),
        name: name("wythoff-map", size, rules),
        title: if when.len() <= LONGEST_TITLE { when.clone() } else { format!("With {rules}") },
        when,
    })
}

impl Oases {
    fn of_own_rule(size: u64, map: &Map) -> Self {
        let name = name("wythoff-map", size, "own-rule");
        let when = "Under this rule".to_owned();
        Self { size, oases: map.oases(), name, title: when.clone(), when }
    }

    /// Whether these piles are on the grid, and an oasis.
    pub fn is_oasis(&self, kittens: u64, puppies: u64) -> bool {
        self.oases.binary_search(&(kittens, puppies)).is_ok()
    }

    /// The columns are `kittens` and `puppies`.
    pub fn table(&self) -> Table {
        Table::new(&self.name, self.caption(self.size))
            .column("kittens", "Kittens", self.oases.iter().map(|&(kittens, _)| kittens))
            .column("puppies", "Puppies", self.oases.iter().map(|&(_, puppies)| puppies))
    }

    /// The grid, with its oases filled in. Over 10,000 would run together on a fine grid, so then
    /// only the piles below 200 are drawn.
    pub fn chart(&self) -> Figure {
        let size = if self.oases.len() > 10_000 { self.size.min(200) } else { self.size };
        let label = if size < self.size {
            format!("oasis (so many: piles below {size} only)")
        } else {
            "oasis".to_owned()
        };
        let alt = format!("A grid of puppies against kittens. {self}");
        Chart::new(&self.title, "Kittens", "Puppies")
            .grid(size, size)
            .squares(&label, self.oases.iter().filter(|(k, p)| *k.max(p) < size))
            .figure(&self.name, self.caption(size), alt)
    }

    fn caption(&self, size: u64) -> String {
        format!("{}, these are the oases with both piles below {size}.", self.when)
    }
}

impl fmt::Display for Oases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 8;
        let Self { size, oases, when, .. } = self;
        let first = oases.iter().take(SHOWN).map(|oasis| format!("{oasis:?}"));
        let first = words::listing(first, "and");
        write!(f, "{when}, with both piles below {size}, ")?;
        match oases.len() {
            0 => write!(f, "there is no oasis."),
            1 => write!(f, "the only oasis is {first}."),
            2..=SHOWN => write!(f, "the oases are {first}."),
            all => {
                write!(f, "there are {} oases. The first are {first}.", words::number(all as u64))
            }
        }
    }
}
