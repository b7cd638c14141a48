//! The findings of Frogs.

use serde::Serialize;
use tera::{Context, context};

use super::shown;
use crate::Result;
use crate::frogs::{self, Kind, Position, Review, Step};
use crate::report::gallery::Gallery;
use crate::study::frogs as study;

/// The games that the assignment asks for.
pub(super) const EQUAL: [(u64, u64); 4] = [(1, 1), (2, 2), (3, 3), (4, 4)];
pub(super) const UNEQUAL: [(u64, u64); 4] = [(1, 2), (2, 3), (3, 4), (4, 5)];
/// The most discs of a colour that are searched while a reader waits.
const MOST_SEARCHED: u64 = 8;

#[derive(Serialize)]
struct OwnGame {
    green: u64,
    blue: u64,
    moves: usize,
    hops: usize,
    backward: usize,
    fewest: u64,
    over: bool,
    review: String,
    table: String,
}

impl OwnGame {
    fn study(start: &Position, review: &Review, gallery: &mut Gallery) -> Result<Self> {
        let (green, blue) = (start.green(), start.blue());
        let steps: Vec<Step> = review.turns.iter().map(|turn| turn.played).collect();
        let rows = study::replay(start.clone(), &steps)?;
        let name = format!("frogs-game-{green}-{blue}");
        let caption = format!("The author’s game with {green} green and {blue} blue.");
        Ok(Self {
            green,
            blue,
            moves: steps.len(),
            hops: steps.iter().filter(|step| step.kind == Kind::Hop).count(),
            backward: steps.iter().filter(|step| !step.is_forward()).count(),
            fewest: frogs::fewest_moves(green, blue)?,
            over: rows.last().is_some_and(Position::is_over),
            review: review.summary(),
            table: gallery.table(study::steps_table(name, caption, &steps, &rows)),
        })
    }
}

pub fn findings(
    green: u64,
    blue: u64,
    own: &[(Position, Review)],
    gallery: &mut Gallery,
) -> Result<Context> {
    let mut solve = |sizes: [(u64, u64); 4]| -> Result<Vec<_>> {
        let solved =
            |(green, blue)| Ok(shown!(gallery, study::game(green, blue)?, rounds_table, chart));
        sizes.into_iter().map(solved).collect()
    };
    let (equal, unequal) = (solve(EQUAL)?, solve(UNEQUAL)?);
    let mut searched = [EQUAL, UNEQUAL].concat();
    let chosen_is_searched = green.max(blue) <= MOST_SEARCHED;
    if chosen_is_searched && !searched.contains(&(green, blue)) {
        searched.push((green, blue));
    }
    let one_green: Vec<_> = (1..=7).map(|blue| (1, blue)).collect();
    let games = own.iter().map(|(start, review)| OwnGame::study(start, review, gallery));
    let games: Vec<OwnGame> = games.collect::<Result<_>>()?;
    Ok(context! {
        green => &green,
        blue => &blue,
        equal => &equal,
        unequal => &unequal,
        equal_counts => &gallery.table(study::counts(&EQUAL)?),
        unequal_counts => &gallery.table(study::counts(&UNEQUAL)?),
        growth => &gallery.figure(study::growth(10)?),
        chosen => &shown!(gallery, study::game(green, blue)?, rounds_table, tracks),
        chosen_is_searched => &chosen_is_searched,
        searches => &gallery.table(study::searches(&searched)?),
        one_green => &gallery.table(study::searches(&one_green)?),
        games => &games,
    })
}
