//! How things show themselves in a cell.

#![cfg(feature = "papers")]

use mathgames::prelude::*;

fn numbers(rows: u64) -> Table {
    Table::new("numbers", "Some <numbers>.").column("n", "n", 1..=rows)
}

#[test]
fn a_short_table_shows_every_row_and_a_long_one_its_ends() {
    let short = numbers(60).output();
    assert_eq!(short.html().matches("<td").count(), 60);
    assert!(short.html().starts_with("<p>Some &lt;numbers&gt;.</p>"));

    let long = numbers(100_000).output();
    assert_eq!(long.html().matches("<td").count(), 17);
    let rows: Vec<&str> = long.text().lines().map(str::trim).collect();
    assert_eq!(rows[9..12], ["8", "⋮", "99,993"]);
    assert!(long.text().ends_with("100,000\n\nThere are 100,000 rows in all."));
}

#[test]
fn values_go_side_by_side_and_all_else_one_under_another() {
    assert_eq!(vec![(1, 2), (3, 5)].output().text(), "[(1, 2), (3, 5)]");
    let several = ("One & all", numbers(1), [Some(7), None]).output();
    assert_eq!(several.text(), "One & all\n\nSome <numbers>.\nn\n1\n\n[7, None]");
    assert!(several.html().starts_with("<p>One &amp; all</p>"));
    assert!(several.html().ends_with("</table>\n<pre>[7, None]</pre>"));
}

#[test]
fn every_picture_of_a_cell_is_there_with_its_alt_text() {
    let chart = Chart::new("A \"chart\"", "x", "y").points("", [(1.0, 2.0)]);
    let html = (
        factor::Position::new(6),
        frogs::Position::new(1, 1),
        wythoff::Position::new(1, 2),
        study::frogs::growth(2),
        chart,
    )
        .output()
        .html();
    // "iVBOR" is how every PNG begins in base64.
    assert_eq!(html.matches("src=\"data:image/png;base64,iVBOR").count(), 5);
    assert_eq!(html.matches("<img alt=\"").count(), 5);
    assert!(html.contains("alt=\"A &quot;chart&quot;: a chart of y against x.\""));
    assert!(!html.contains("alt=\"\""));
}

#[test]
fn a_board_shows_the_last_turn_of_each_player() {
    let game = factor::Position::new(10).unwrap().play_all(&[7, 9, 10]).unwrap();
    let expected = format!("B picks 9, A circles 3. A picks 10, B circles 2, 5.\n\n{game}");
    assert_eq!(game.output().text(), expected);
}

#[test]
fn a_position_that_is_too_large_to_draw_is_described() {
    let board = factor::Position::new(1_000_000).output();
    assert_eq!(board.text(), "The score is level, 0 to 0. The board is too large to draw.");
    let piles = wythoff::Position::new(1 << 50, 3).unwrap();
    assert_eq!(piles.output().text(), piles.to_string());
}

#[test]
fn an_error_is_a_sentence_among_the_other_things() {
    let output = (factor::Position::new(6).unwrap().play(7), 1).output();
    assert_eq!(output.text(), "Error: 7 is not on the board, which runs from 1 to 6\n\n1");
    assert_eq!(notebook::canvas("", |_| Err("no ink".into())).text(), "Error: no ink");
}

#[test]
fn a_single_point_is_no_plural() {
    let game = factor::Position::new(10).unwrap().play(7).unwrap();
    assert!(
        mathgames::internal::study::board(&game).unwrap().svg().unwrap().contains("B: 1 point\n")
    );
}

#[test]
fn perfect_play_says_what_it_assumes_where_a_turn_can_be_lost() {
    let rules = factor::Rules::new().lose_turn(true);
    let game = factor::Position::with_rules(24, rules).unwrap().play_all(&[2, 21, 8, 15]).unwrap();
    let finding = study::factor::game(&game).unwrap();
    let solution = Solver::new().solve(&game).unwrap().output();
    for text in [solution.text(), finding.table().caption(), finding.chart().caption()] {
        assert!(text.contains("no one passes on purpose"), "{text}");
    }
}
