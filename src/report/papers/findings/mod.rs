//! What each template may say: the findings of `study` for the chosen sizes, and the keys of
//! their tables and figures. A paper and its handout's key are given the same findings.

mod blanks;
mod exhibited;
mod factor;
mod frogs;
mod wythoff;

use tera::Context;

pub use self::blanks::{answers, blanks, plan, shared_answers};
use super::own_games::OwnGames;
use crate::exhibit::Figure;
use crate::report::request::options::{Paper, Sizes};
use crate::report::templates::exhibits::Exhibits;
use crate::{Result, study};

pub fn of(
    paper: Paper,
    sizes: &Sizes,
    games: &OwnGames,
    exhibits: &mut Exhibits,
) -> Result<Context> {
    match paper {
        Paper::Factor => factor::findings(&sizes.boards, &games.factor, exhibits),
        Paper::Frogs => frogs::findings(sizes.green, sizes.blue, &games.frogs, exhibits),
        Paper::Wythoff => wythoff::findings(sizes.kittens, sizes.puppies, &games.wythoff, exhibits),
    }
}

/// A paper's picture on the index. It is the same for all sizes, so it serves an earlier run too.
pub fn picture(paper: Paper) -> Result<Figure> {
    match paper {
        Paper::Factor => Ok(study::factor::book().chart()),
        Paper::Frogs => Ok(study::frogs::game(5, 7)?.tracks()),
        Paper::Wythoff => study::wythoff::desert(2, 11),
    }
}
