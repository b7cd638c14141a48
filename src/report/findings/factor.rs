//! The findings of the Factor Game.

use std::ops::RangeInclusive;

use serde::Serialize;
use tera::{Context, context};

use super::{Shown, shown};
use crate::Result;
use crate::factor::{Player, Position, Turn, book};
use crate::report::gallery::Gallery;
use crate::study::factor as study;

/// Boards whose whole table fits a page, and has enough rows to show the patterns.
const TABLE_BOARDS: RangeInclusive<u64> = 12..=60;
/// The assignment's small, medium and large boards, which stand in where the chosen ones will
/// not do: the prose about the computer's habits and perfect play is about these very games.
const SMALL: u64 = 25;
const MEDIUM: u64 = 100;
const LARGE: u64 = 1000;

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
    opening: Shown<study::Opening>,
    first: study::BestFirst,
    worst: Shown<study::WorstFirst>,
    reply: Shown<study::BestReply>,
}

impl Board {
    fn study(board: u64, gallery: &mut Gallery) -> Result<Self> {
        Ok(Self {
            board,
            opening: shown!(gallery, study::opening(board)?, table, chart),
            first: study::best_first(board)?,
            worst: shown!(gallery, study::worst_first(board)?, table),
            reply: shown!(gallery, study::best_reply(board)?, table),
        })
    }
}

/// The turns that explain the rules.
#[derive(Serialize)]
pub(super) struct Example {
    board: u64,
    turns: Vec<Turn>,
    given: Vec<u64>,
    gains: Vec<i64>,
    scores: [u64; 2],
}

impl Example {
    pub(super) fn of(position: &Position) -> Self {
        let turns = position.turns();
        Self {
            board: position.board(),
            turns: turns.to_vec(),
            given: turns.iter().map(|turn| turn.factors.iter().sum()).collect(),
            gains: turns.iter().map(Turn::gain).collect(),
            scores: [Player::A, Player::B].map(|player| position.score(player)),
        }
    }
}

pub fn findings(chosen: &[u64], own: &[Position], gallery: &mut Gallery) -> Result<Context> {
    let (sizes, small) = arrange(chosen);
    let largest = sizes[sizes.len() - 1];
    let mut study_boards = |wanted: &dyn Fn(u64) -> bool| -> Result<Vec<Board>> {
        let boards = sizes.iter().copied().filter(|&board| wanted(board));
        boards.map(|board| Board::study(board, gallery)).collect()
    };
    let tiny = study_boards(&|board| board < *TABLE_BOARDS.start())?;
    let larger = study_boards(&|board| board >= *TABLE_BOARDS.start() && board != small)?;

    let games = match own {
        [] if (*TABLE_BOARDS.start()..=MEDIUM).contains(&chosen[0]) => {
            vec![study::computer_game(chosen[0])?]
        }
        [] => vec![study::computer_game(small)?],
        _ => own.iter().map(study::game).collect::<Result<_>>()?,
    };
    let games: Vec<_> = games.into_iter().map(|game| shown!(gallery, game, table, chart)).collect();

    let example = Position::new(50)?.play_all(&[40, 44])?;
    let habits = study::habits(MEDIUM)?;
    let (solved, _) = arrange(&[&sizes[..], &[SMALL, MEDIUM]].concat());
    let searched = largest.max(LARGE);
    Ok(context! {
        boards => &sizes,
        studied => &arrange(&[&sizes[..], &[small]].concat()).0,
        tiny => &tiny,
        small => &Board::study(small, gallery)?,
        larger => &larger,
        summary => &gallery.table(study::summary(&sizes)?),
        example => &Example::of(&example),
        example_board => &gallery.figure(study::board(&example)?),
        sums => &gallery.figure(study::factor_sums(largest.clamp(MEDIUM, LARGE))?),
        ties => &shown!(gallery, study::ties(searched)?, table),
        double => &shown!(gallery, study::double(LARGE)?, table),
        games => &games,
        games_are_own => &!own.is_empty(),
        endgame => &gallery.table(habits.endgame()),
        habits => &shown!(gallery, habits, table),
        perfect => &shown!(gallery, study::perfect_play(SMALL)?, table, chart),
        book => &shown!(gallery, study::book(), table, chart),
        solved => &solved.into_iter().filter_map(book::entry).collect::<Vec<_>>(),
        huge => &gallery.table(study::huge_boards()?),
    })
}
