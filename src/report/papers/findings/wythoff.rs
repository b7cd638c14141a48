//! The findings of Puppies and Kittens.

use tera::{Context, context};

use super::exhibited::exhibited;
use crate::report::templates::exhibits::Exhibits;
use crate::study::wythoff as study;
use crate::wythoff::{Position, Review};
use crate::{Result, wythoff};

/// The most moves of the computer's game that are shown.
const MOST_MOVES: usize = 16;
/// The largest pile whose grid is worth drawing.
const LARGEST_DRAWN: u64 = 100;
/// A start that only the formula can settle.
const FAR: (u64, u64) = (1000, 1700);
/// How many oases are listed.
pub(super) const LISTED: u64 = 13;

pub fn findings(
    kittens: u64,
    puppies: u64,
    own: &[(Position, Review)],
    exhibits: &mut Exhibits,
) -> Result<Context> {
    let start = Position::new(kittens, puppies)?;
    let games = own
        .iter()
        .map(|(start, review)| Ok(exhibited!(exhibits, study::played(*start, review)?, table)));
    let games: Vec<_> = games.collect::<Result<_>>()?;
    let is_drawn = kittens.max(puppies) <= LARGEST_DRAWN && !start.is_over();
    let grid = is_drawn.then(|| study::grid(start, true)).transpose()?;
    let oases = wythoff::oases_by_least_unused(LISTED)?;
    let digits =
        |oasis: &wythoff::Oasis| [oasis.smaller, oasis.larger].map(wythoff::fibonacci_digits);
    let digits: Vec<_> = oases.iter().map(digits).collect();
    let shelters = study::two_shelters(Position::new(2, 2)?, Position::new(7, 10)?)?;
    Ok(context! {
        kittens => &kittens,
        puppies => &puppies,
        start => &exhibited!(exhibits, study::start(kittens, puppies)?, table),
        grid => &grid.map(|figure| exhibits.figure(figure)),
        computer_game => &exhibited!(exhibits, study::computer_game(start, MOST_MOVES)?, table),
        games => &games,
        oases => &oases,
        digits => &digits,
        answers => &exhibits.table(study::answers(oases[1].smaller, oases[1].larger)?),
        desert => &exhibits.figure(study::desert(2, 11)?),
        oases_table => &exhibits.table(study::oases(LISTED)?),
        graph => &exhibits.figure(study::graph(40)?),
        golden => &exhibits.table(study::golden(&[1, 2, 3, 4, 5, 10, 100, 1000])?),
        far => &study::start(1000, 2000)?,
        distant => &study::start(FAR.0, FAR.1)?,
        worked => &study::errors(oases[4]),
        errors => &exhibits.table(study::error_table(5)),
        number_line => &exhibits.figure(study::number_line(10)),
        listed => &LISTED,
        phi => &format!("{:.3}", study::phi()),
        example => &study::errors(oases[3]),
        fibonacci => &exhibits.table(study::fibonacci(8)?),
        grundy => &exhibits.figure(study::grundy(30)?),
        slope => &exhibits.figure(study::scatter(40)),
        distant_rows => &study::rows_to_try(FAR.0)?,
        values => &exhibits.figure(shelters.chart.clone()),
        shelters => &shelters,
        beyond_table => &oases.iter().all(|oasis| oasis.smaller <= kittens.max(puppies)),
    })
}
