//! The findings of the Factor Game.

use std::ops::RangeInclusive;

use serde::Serialize;
use tera::{Context, context};

use super::exhibited::{Exhibited, data, exhibited};
use crate::Result;
use crate::factor::{Position, book};
use crate::report::templates::exhibits::Exhibits;
use crate::study::factor::{self as study, Example};

/// Boards whose whole table fits a page, and has enough rows to show the patterns.
const TABLE_BOARDS: RangeInclusive<u64> = 12..=60;
/// The assignment's small, medium and large boards, which stand in where the chosen ones will
/// not do: the prose about the computer's habits and perfect play is about these very games.
const SMALL: u64 = 25;
const MEDIUM: u64 = 100;
const LARGE: u64 = 1000;
/// A board on which the greedy computer loses although it goes first, by falling for a trap.
const CHALLENGE: u64 = 36;
/// The boards from which a reader guesses that two margins add up to p − 2.
const EVIDENCE: [u64; 5] = [10, 15, 20, SMALL, 30];

/// The boards in ascending order, and the one whose table is studied.
pub(super) fn arrange(boards: &[u64]) -> (Vec<u64>, u64) {
    let mut boards = boards.to_vec();
    boards.sort_unstable();
    boards.dedup();
    let small = boards.iter().copied().find(|board| TABLE_BOARDS.contains(board));
    (boards, small.unwrap_or(SMALL))
}

#[derive(Serialize)]
struct Board {
    board: u64,
    opening: Exhibited<study::Opening>,
    first: study::BestFirst,
    /// `rivals` without the argument by twelves, which the first release's templates cannot tell.
    worst: Exhibited<study::WorstFirst>,
    rivals: Exhibited<study::WorstFirst>,
    reply: Exhibited<study::BestReply>,
}

impl Board {
    fn study(board: u64, exhibits: &mut Exhibits) -> Result<Self> {
        // First, so that its table has the plain name.
        let rivals = exhibited!(exhibits, study::worst_first(board)?, table);
        let worst = study::worst_by_sixes(board)?;
        let table = if worst.proved == rivals.finding.proved {
            rivals.table.clone()
        } else {
            Some(exhibits.table(worst.table()))
        };
        Ok(Self {
            board,
            opening: exhibited!(exhibits, study::opening(board)?, table, chart),
            first: study::best_first(board)?,
            worst: Exhibited { finding: worst, table, chart: None },
            rivals,
            reply: exhibited!(exhibits, study::best_reply(board)?, table),
        })
    }
}

pub fn findings(chosen: &[u64], own: &[Position], exhibits: &mut Exhibits) -> Result<Context> {
    let (sizes, small) = arrange(chosen);
    let largest = sizes[sizes.len() - 1];
    let mut study_boards = |wanted: &dyn Fn(u64) -> bool| -> Result<Vec<Board>> {
        let boards = sizes.iter().copied().filter(|&board| wanted(board));
        boards.map(|board| Board::study(board, exhibits)).collect()
    };
    let tiny = study_boards(&|board| board < *TABLE_BOARDS.start())?;
    let larger = study_boards(&|board| board >= *TABLE_BOARDS.start() && board != small)?;

    let games = match own {
        [] if (*TABLE_BOARDS.start()..=MEDIUM).contains(&chosen[0]) => {
            vec![study::computer_game(chosen[0])?]
        }
        [] => vec![study::computer_game(small)?],
        _ => own.iter().map(study::judged_game).collect::<Result<_>>()?,
    };
    let games: Vec<_> =
        games.into_iter().map(|game| exhibited!(exhibits, game, table, chart)).collect();

    let challenge = study::challenge(CHALLENGE)?;
    let table = challenge.game.table();
    let chart = challenge.game.chart();
    let table = Some(exhibits.table(table));
    let chart = Some(exhibits.figure(chart));

    let example = Position::new(50)?.play_all(&[40, 44])?;
    let habits = study::habits(MEDIUM)?;
    let (solved, _) = arrange(&[&sizes[..], &[SMALL, MEDIUM]].concat());
    let (studied, _) = arrange(&[&sizes[..], &[small]].concat());
    let searched = largest.max(LARGE);
    Ok(context! {
        boards => &sizes,
        studied => &studied,
        tiny => &tiny,
        small => &Board::study(small, exhibits)?,
        larger => &larger,
        summary => &exhibits.table(study::summary(&sizes)?),
        example => &Example::of(&example),
        example_board => &exhibits.figure(study::board(&example)?),
        sums => &exhibits.figure(study::factor_sums(largest.clamp(MEDIUM, LARGE))?),
        ties => &exhibited!(exhibits, study::ties(searched)?, table),
        double => &exhibited!(exhibits, study::double(LARGE)?, table),
        games => &games,
        games_are_own => &!own.is_empty(),
        endgame => &data(exhibits, habits.endgame()),
        habits => &exhibited!(exhibits, habits, table),
        perfect => &exhibited!(exhibits, study::perfect_play(SMALL)?, table, chart),
        book => &exhibited!(exhibits, study::book(), table, chart),
        solved => &solved.into_iter().filter_map(book::entry).collect::<Vec<_>>(),
        challenge => &Exhibited { finding: challenge, table, chart },
        two_openings => &exhibits.table(study::two_openings(&EVIDENCE)?),
        theft => &exhibits.figure(study::theft(SMALL)?),
        floors => &studied.iter().copied().map(study::floor).collect::<Vec<_>>(),
        huge => &data(exhibits, study::huge_boards()?),
    })
}
