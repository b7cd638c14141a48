//! What a worksheet may show: the sizes, boards to play on, and tables and grids to fill in.
//! Its key may show those filled in.

use tera::{Context, context};

use super::factor::arrange;
use super::frogs::{EQUAL, UNEQUAL};
use super::wythoff::LISTED;
use crate::exhibit::{Cell, Table};
use crate::report::request::options::{Paper, Sizes};
use crate::report::templates::exhibits::Exhibits;
use crate::study::factor::Example;
use crate::study::plans::{Boards, Discs, LARGEST_BOARD, Piles, Plan};
use crate::study::worksheets;
use crate::{Result, factor, frogs, study};

/// The numbers of discs a side whose moves are spelt out. The pupil predicts the last.
const PATTERNS: [u64; 4] = [1, 2, 3, 4];

/// The worksheet for the chosen sizes.
pub fn plan(paper: Paper, sizes: &Sizes) -> Plan {
    match paper {
        Paper::Factor => {
            let (boards, small) = arrange(&sizes.boards);
            Plan::Factor(Boards::new(boards, small))
        }
        Paper::Frogs => Plan::Frogs(Discs { green: sizes.green, blue: sizes.blue }),
        Paper::Wythoff => Plan::Wythoff(Piles::new(sizes.kittens, sizes.puppies)),
    }
}

pub fn blanks(plan: &Plan, exhibits: &mut Exhibits) -> Result<Context> {
    match plan {
        Plan::Factor(boards) => factor(boards, exhibits),
        Plan::Frogs(discs) => frogs(*discs, exhibits),
        Plan::Wythoff(piles) => wythoff(*piles, exhibits),
    }
}

/// What a key needs beyond the paper's findings, as the variable `sheet`.
pub fn answers(plan: &Plan, frog_rules: frogs::Rules, exhibits: &mut Exhibits) -> Result<Context> {
    let sheet = match plan {
        Plan::Factor(boards) => {
            let openings = |boards: &[u64]| -> Result<Vec<_>> {
                boards.iter().copied().map(study::factor::opening).collect()
            };
            let sorting = exhibits.table(worksheets::kinds(&boards.sorted, true));
            let school_kinds = worksheets::kinds(&worksheets::SCHOOL_NUMBERS, true);
            tera::Value::from_serializable(&FactorKey {
                sorted: openings(&last_numbers(boards))?,
                perfect: study::factor::perfect_play(boards.small())?,
                kinds: exhibits.table_in_place_of(&sorting, school_kinds),
                sorting,
                schools: openings(&worksheets::SCHOOL_BOARDS)?,
            })
        }
        Plan::Frogs(discs) => tera::Value::from_serializable(&FrogsKey {
            patterns: exhibits.table(worksheets::patterns(&PATTERNS, true)?),
            unplayed: discs.prediction(frog_rules)?,
        }),
        Plan::Wythoff(piles) => tera::Value::from_serializable(&WythoffKey {
            grid: exhibits.figure(worksheets::grid(piles.grid, true)?),
        }),
    };
    Ok(context! { sheet => &sheet })
}

/// What the key of a class set needs beside each pupil's answers: those that the pupils share,
/// where the usual key does not reach them.
pub fn shared_answers(plans: &[Plan], exhibits: &mut Exhibits) -> Result<Context> {
    let small = |plan: &Plan| match plan {
        Plan::Factor(boards) => Some(boards.small()),
        _ => None,
    };
    let mut context = Context::new();
    if let Some(largest) = plans.iter().filter_map(small).max() {
        context.insert("moves", &exhibits.table(worksheets::first_moves(largest)?));
    }
    if let Some(Plan::Wythoff(piles)) = plans.first() {
        context.insert("grid", &exhibits.figure(worksheets::grid(piles.grid, true)?));
    }
    Ok(context)
}

#[derive(serde::Serialize)]
struct FactorKey {
    sorting: String,
    sorted: Vec<study::factor::Opening>,
    perfect: study::factor::PerfectPlay,
    /// These two are for copies of earlier templates, which ask about the school boards.
    kinds: String,
    schools: Vec<study::factor::Opening>,
}

#[derive(serde::Serialize)]
struct FrogsKey {
    patterns: String,
    unplayed: study::frogs::Game,
}

#[derive(serde::Serialize)]
struct WythoffKey {
    grid: String,
}

/// The boards whose numbers are sorted.
fn last_numbers(boards: &Boards) -> Vec<u64> {
    boards.sorted.iter().map(|numbers| *numbers.end()).collect()
}

fn with_empty_columns(table: Table, columns: &[(&str, &str)]) -> Table {
    columns.iter().fold(table, |table, (key, heading)| table.column(key, heading, [Cell::Blank]))
}

fn factor(plan: &Boards, exhibits: &mut Exhibits) -> Result<Context> {
    let small = plan.small();
    let first = *plan.picks.start();
    let played = plan.played.iter().map(|&board| exhibits.figure(worksheets::board(board)));
    let played: Vec<String> = played.collect();
    let caption = match first {
        2 => format!("Every first move on the board of {small}."),
        _ => format!("The first moves from {first} up, on the board of {small}."),
    };
    let moves = Table::new(format!("factor-blank-moves-{small}"), caption);
    let moves = with_empty_columns(
        moves.column("pick", "A picks", plan.picks.clone()),
        &[
            ("factors", "B circles"),
            ("a_points", "A’s points"),
            ("b_points", "B’s points"),
            ("gain", "Gain"),
        ],
    );
    let summary = with_empty_columns(
        Table::new("factor-blank-summary", "The opening moves, with their gains.").column(
            "board",
            "Board",
            plan.boards.clone(),
        ),
        &[
            ("best_first", "Best first move"),
            ("best_reply", "Best reply"),
            ("worst_first", "Worst first move"),
        ],
    );
    let caption = format!("A game on the board of {small}. You may not need every row.");
    let record = with_empty_columns(
        Table::new("factor-blank-record", caption).column("turn", "Turn", 1..=plan.turns).column(
            "player",
            "Player",
            ["A", "B"].into_iter().cycle().take(plan.turns as usize),
        ),
        &[
            ("pick", "Pick"),
            ("factors", "Factors circled"),
            ("a_total", "A’s total"),
            ("b_total", "B’s total"),
        ],
    );
    // These picks lie beyond every table that is to be filled in, and answer no question.
    let example = factor::Position::new(LARGEST_BOARD)?.play_all(&[81, 63])?;
    let sorting = exhibits.table(worksheets::kinds(&plan.sorted, false));
    let school_kinds = worksheets::kinds(&worksheets::SCHOOL_NUMBERS, false);
    Ok(context! {
        boards => &plan.boards,
        small => &small,
        example => &Example::of(&example),
        played => &played,
        played_sizes => &plan.played,
        sorted_sizes => &last_numbers(plan),
        sorting => &sorting,
        moves => &exhibits.table(moves),
        summary => &exhibits.table(summary),
        record => &exhibits.table(record),
        // For copies of earlier templates.
        school_sizes => &worksheets::SCHOOL_BOARDS,
        school_boards => &exhibits.figure(worksheets::school_boards()),
        kinds => &exhibits.table_in_place_of(&sorting, school_kinds),
    })
}

fn frogs(discs: Discs, exhibits: &mut Exhibits) -> Result<Context> {
    let games = [EQUAL, UNEQUAL].concat();
    let counts = Table::new("frogs-blank-counts", "Hops and slides in your shortest games.")
        .column("green", "Green", games.iter().map(|game| game.0))
        .column("blue", "Blue", games.iter().map(|game| game.1));
    let counts =
        with_empty_columns(counts, &[("hops", "Hops"), ("slides", "Slides"), ("moves", "Moves")]);
    let record = with_empty_columns(
        Table::new("frogs-blank-record", "A record of one game. You may not need every row.")
            .column("step", "Move", 1..=12),
        &[("disc", "Disc"), ("kind", "Hop or slide"), ("direction", "Left or right")],
    );
    let start = frogs::Position::new(EQUAL[2].0, EQUAL[2].1)?;
    let squares = games.iter().map(|(green, blue)| green + blue + 1).max().unwrap_or(0);
    Ok(context! {
        green => &discs.green,
        blue => &discs.blue,
        start => &exhibits.figure(study::frogs::row(&start)),
        strip => &exhibits.figure(worksheets::track(squares)),
        unplayed => &discs.unplayed(),
        patterns => &exhibits.table(worksheets::patterns(&PATTERNS, false)?),
        record => &exhibits.table(record),
        counts => &exhibits.table(counts),
    })
}

fn wythoff(piles: Piles, exhibits: &mut Exhibits) -> Result<Context> {
    let advice = if piles.records_any_game() {
        "You may not need every row."
    } else {
        "If it is longer, go on on another sheet."
    };
    let record = Table::new("wythoff-blank-record", format!("A record of one game. {advice}"));
    let record = with_empty_columns(
        record.column("step", "Move", 1..=piles.moves),
        &[("take", "Takes"), ("kittens", "Kittens left"), ("puppies", "Puppies left")],
    );
    let oases = with_empty_columns(
        Table::new("wythoff-blank-oases", "The oases in order. List each pair of sizes once.")
            .column("n", "n", 0..LISTED),
        &[("smaller", "Smaller pile"), ("larger", "Larger pile")],
    );
    Ok(context! {
        kittens => &piles.kittens,
        puppies => &piles.puppies,
        record => &exhibits.table(record),
        grid => &exhibits.figure(worksheets::grid(piles.grid, false)?),
        oases => &exhibits.table(oases),
    })
}
