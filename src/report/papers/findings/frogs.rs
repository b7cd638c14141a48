//! The findings of Frogs.

use tera::{Context, context};

use super::exhibited::{data, exhibited};
use crate::Result;
use crate::frogs::{Position, Review, Rules};
use crate::report::templates::exhibits::Exhibits;
use crate::study::frogs as study;

/// The games that the assignment asks for.
pub(super) const EQUAL: [(u64, u64); 4] = [(1, 1), (2, 2), (3, 3), (4, 4)];
pub(super) const UNEQUAL: [(u64, u64); 4] = [(1, 2), (2, 3), (3, 4), (4, 5)];

pub fn findings(
    green: u64,
    blue: u64,
    own: &[(Position, Review)],
    exhibits: &mut Exhibits,
) -> Result<Context> {
    let mut solve = |sizes: [(u64, u64); 4]| -> Result<Vec<_>> {
        let solved = |(green, blue)| {
            Ok(exhibited!(exhibits, study::game(green, blue)?, rounds_table, chart))
        };
        sizes.into_iter().map(solved).collect()
    };
    let equal = solve(EQUAL)?;
    let unequal = solve(UNEQUAL)?;
    let mut searched = [EQUAL, UNEQUAL].concat();
    let chosen_is_searched = study::is_quick_to_search(green, blue);
    if chosen_is_searched && !searched.contains(&(green, blue)) {
        searched.push((green, blue));
    }
    let one_green: Vec<_> = (1..=7).map(|blue| (1, blue)).collect();
    let one_green_ways =
        one_green.iter().map(|&(green, blue)| study::ways(green, blue, Rules::new()));
    let games = own
        .iter()
        .map(|(start, review)| Ok(exhibited!(exhibits, study::played(start, review)?, table)));
    let games: Vec<_> = games.collect::<Result<_>>()?;
    Ok(context! {
        green => &green,
        blue => &blue,
        equal => &equal,
        unequal => &unequal,
        equal_counts => &exhibits.table(study::counts(&EQUAL)?),
        unequal_counts => &exhibits.table(study::counts(&UNEQUAL)?),
        growth => &exhibits.figure(study::growth(10)?),
        chosen => &exhibited!(exhibits, study::game(green, blue)?, rounds_table, tracks),
        chosen_is_searched => &chosen_is_searched,
        searches => &exhibits.table(study::searches(&searched)?),
        one_green => &data(exhibits, study::searches(&one_green)?),
        lopsided => &study::game(2, 5)?,
        zips => &exhibits.figure(study::zips(4, 4, &[3, 5])?),
        one_green_ways => &one_green_ways.collect::<Result<Vec<_>>>()?,
        two_gap_ways => &study::ways(2, 2, Rules::new().gaps(2))?,
        choices => &exhibits.figure(study::choices()),
        games => &games,
    })
}
