//! What a worksheet may show: the sizes, boards to play on, and tables and grids to fill in.

use tera::{Context, context};

use super::factor::{Example, arrange};
use super::frogs::{EQUAL, UNEQUAL};
use super::wythoff::LISTED;
use crate::exhibit::{Cell, Table};
use crate::report::Paper;
use crate::report::gallery::Gallery;
use crate::report::options::Sizes;
use crate::{Result, factor, frogs, study};

/// The largest board that is printed to play on.
const LARGEST_BOARD: u64 = 100;

pub fn blanks(paper: Paper, sizes: &Sizes, gallery: &mut Gallery) -> Result<Context> {
    match paper {
        Paper::Factor => factor(&sizes.boards, gallery),
        Paper::Frogs => frogs(sizes.green, sizes.blue, gallery),
        Paper::Wythoff => wythoff(sizes.kittens, sizes.puppies, gallery),
    }
}

fn with_empty_columns(table: Table, columns: &[(&str, &str)]) -> Table {
    columns.iter().fold(table, |table, (key, heading)| table.column(key, heading, [Cell::Blank]))
}

fn factor(chosen: &[u64], gallery: &mut Gallery) -> Result<Context> {
    let (boards, small) = arrange(chosen);
    let (played, _) = arrange(&[&boards[..], &[small]].concat());
    let played = played.into_iter().filter(|&board| board <= LARGEST_BOARD);
    let played = played.map(|board| Ok(gallery.figure(study::factor::empty_board(board)?)));
    let played: Vec<String> = played.collect::<Result<_>>()?;
    let moves = Table::new(
        format!("factor-blank-moves-{small}"),
        format!("Every first move on the board of {small}."),
    );
    let moves = with_empty_columns(
        moves.column("pick", "A picks", 2..=small),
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
            boards.clone(),
        ),
        &[
            ("best_first", "Best first move"),
            ("best_reply", "Best reply"),
            ("worst_first", "Worst first move"),
        ],
    );
    // These picks lie beyond every table that is to be filled in, and answer no question.
    let example = factor::Position::new(LARGEST_BOARD)?.play_all(&[75, 63])?;
    Ok(context! {
        boards => &boards,
        small => &small,
        example => &Example::of(&example),
        played => &played,
        moves => &gallery.table(moves),
        summary => &gallery.table(summary),
    })
}

fn frogs(green: u64, blue: u64, gallery: &mut Gallery) -> Result<Context> {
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
        green => &green,
        blue => &blue,
        start => &gallery.figure(study::frogs::row(&start)),
        strip => &gallery.figure(study::frogs::empty_row(squares)),
        record => &gallery.table(record),
        counts => &gallery.table(counts),
    })
}

fn wythoff(kittens: u64, puppies: u64, gallery: &mut Gallery) -> Result<Context> {
    let record = with_empty_columns(
        Table::new("wythoff-blank-record", "A record of one game.").column("step", "Move", 1..=8),
        &[("take", "Takes"), ("kittens", "Kittens left"), ("puppies", "Puppies left")],
    );
    let oases = with_empty_columns(
        Table::new("wythoff-blank-oases", "The oases in order. List each pair of sizes once.")
            .column("n", "n", 0..LISTED),
        &[("smaller", "Smaller pile"), ("larger", "Larger pile")],
    );
    Ok(context! {
        kittens => &kittens,
        puppies => &puppies,
        record => &gallery.table(record),
        grid => &gallery.figure(study::wythoff::empty_grid(kittens.max(puppies).clamp(15, 30) + 1)),
        oases => &gallery.table(oases),
    })
}
