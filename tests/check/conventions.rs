//! Usual ways to write a game that are not ours, and headings that we do not know.

use crate::readings::{on_30, shelter, two_each};
use crate::{assert_illegal, assert_noted, assert_same, assert_unreadable};

#[test]
fn piles_may_be_written_in_order_of_size() {
    let smaller = "(7, 10) (5, 8) (1, 5) (1, 2)";
    let larger = "10 7\n8 5\n5 1\n2 1";
    assert_same(
        shelter,
        "2 of each\n7 puppies\n3 kittens",
        &[
            smaller,
            larger,
            "(5, 8) (1, 5) (1, 2)",
            "2 of each (5, 8)\n7 puppies (1, 5)\n3 kittens (1, 2)",
            "Pile 1,Pile 2\n7,10\n5,8\n1,5\n1,2",
        ],
    );
    assert_noted(
        shelter,
        &[(smaller, "the smaller pile first"), (larger, "the larger pile first")],
    );
    assert!(shelter("(7, 10) (5, 8) (2, 5)").notes.is_empty());
    assert_illegal(
        shelter,
        &[
            ("(7, 10) (5, 8) (1, 5) (1, 2) (0, 3)", 4, "cannot grow"),
            ("(7, 10)\n(0, 8)\n(0, 5)\n(0, 4)\n(0, 0)", 1, "leaves 7 kittens and 2 puppies"),
            // These say which pile is which, or do not keep to an order of size.
            ("Kittens,Puppies\n7,10\n5,8\n1,5", 2, "the same number of each"),
            ("(kittens, puppies)\n(7, 10) (5, 8) (1, 5)", 2, "the same number of each"),
            ("(7, 10) (7, 6) (2, 7)", 2, "cannot grow"),
        ],
    );
}

#[test]
fn discs_may_be_numbered_from_the_gap_or_from_the_ends() {
    let (outward, inward) = ("B1 A1 A2 B1 B2", "B2 A2 A1 B2 B1");
    assert_same(
        two_each,
        "B1 A2 A1 B1 B2",
        &[
            outward,
            inward,
            "GG_BB\nB1 A1 A2 B1 B2",
            "G1 G2 _ B3 B4\nB3 G2 G1 B3 B4",
            "B4 G2 G1 B4 B5",
            "B2 right\nA1 left\nA2 left\nB2 right\nB1 right",
        ],
    );
    assert_noted(two_each, &[(outward, "outward from the gap"), (inward, "inward from the ends")]);
    assert!(two_each("B1 A2 A1 B1 B2").notes.is_empty());
    assert_illegal(two_each, &[("B1 A1 A2 B1 B2 A2", 6, "too far"), ("B1 A2 A1 B2", 4, "too far")]);
}

#[test]
fn a_tab_in_a_sideways_heading_is_a_space() {
    assert_same(
        on_30,
        "29 25 27 21",
        &[
            "Player\t1: 29, 27\nPlayer\t2: 25, 21",
            "Me:\t\t29, 27\nComputer:\t25, 21",
            "Ida\tpicks\t29\t27\nTom\tpicks\t25\t21",
            "Pick\t: 29; 25; 27; 21\nFactors\tcircled: 1; 5; 3, 9; 7",
        ],
    );
    let piles = "Kittens\tleft: 7, 5, 5\nPuppies\tleft: 10, 8, 1";
    assert_same(shelter, "2 of each\n7 puppies", &[piles]);
    assert_noted(shelter, &[(piles, "a tab in or after a heading")]);
}

#[test]
fn each_player_may_have_a_set_of_columns() {
    assert_same(
        on_30,
        "29 25 14 22 26",
        &[
            "Pick,Factors,Pick,Factors\n29,1,25,5\n14,\"2, 7\",22,11\n26,13,,",
            "Round;Pick;Factors;Score;Pick;Factors;Score\n1;29;1;29;25;5;26\n2;14;2 7;48;22;11;57\n3;26;13",
            "Pick;Pick;Factors;Factors\n29;25;1;5\n14;22;2 7;11\n26;;13;",
            "Player,Pick,Player,Pick\nIda,29,Tom,25\nIda,14,Tom,22\nIda,26,,",
            "Tom;;Ida;\nPick;Factors;Pick;Factors\n25;5;29;1\n22;11;14;2 7\n;;26;13",
            "Ida,,,Tom,,\nPick,Factors,Total,Pick,Factors,Total\n29,1,29,25,5,26\n14,2 7,48,22,11,57\n26,13,85,,,",
            "Pick,Factors,Pick,Factors\n29,1,25,5\n14,2,7,22,11\n26,13",
            "29 1 25 5\n14 2 7 22 11\n26 13",
            "Ida;;Tom;\nPick;Circles;Pick;Circles\n29;5;25;1\n14;11;22;2 7\n26;;;13",
        ],
    );
    assert_same(
        shelter,
        "2 of each\n7 puppies",
        &[
            "Takes;Left;Takes;Left\n2 of each;5, 8;7 puppies;5, 1",
            "Taken,,Left,\nKittens,Puppies,Kittens,Puppies\n2,2,5,8\n0,7,5,1",
        ],
    );
    let named = on_30("Ida,,Tom,\nPick,Factors,Pick,Factors\n29,1,25,5");
    assert_eq!(named.read_as, ["Ida: 29", "Tom: 25"]);
    assert_illegal(
        on_30,
        &[("Pick,Factors,Pick,Factors\n29,1,25,5\n14,7,22,11", 3, "2 was not circled")],
    );
    assert_unreadable(
        two_each,
        &[("Step,Disc,Step,Disc\n1,A2,3,B2\n2,B1,4,A2", 2, "step 2 is missing")],
    );
}

#[test]
fn factors_may_be_listed_with_any_mark_or_in_several_cells() {
    assert_same(
        on_30,
        "27 14",
        &[
            "Pick,Factors\n27,1-3-9\n14,2-7",
            "27 (1/3/9)\n14 (2/7)",
            "Pick,Factors,A’s total\n27,1,3,9,27\n14,2,7,36",
            "Pick,Factors,,\n27,1,3,9\n14,2,7,",
            "Pick,Factor 1,Factor 2,Factor 3\n27,1,3,9\n14,2,7,",
        ],
    );
    assert_unreadable(
        on_30,
        &[("Pick,29,21\nFactors,1,3\nPick,25,22\nFactors,5,2", 2, "which pick")],
    );
    assert_illegal(on_30, &[("Pick,Factors\n27,1-9", 1, "3 was not circled")]);
}

#[test]
fn a_date_that_a_spreadsheet_made_of_factors_is_named() {
    for date in [
        "3-Jan",
        "Jan-03",
        "1/3/2026",
        "03/01/26",
        "1/3/26",
        "3 Jan",
        "3-May",
        "3 January 2026",
        "1/3/2026 0:00",
        "2026-01-03",
        "46025",
    ] {
        let text = format!("Pick,Factors\n9,{date}\n25,5");
        assert_unreadable(on_30, &[(&text, 2, date), (&text, 2, "a date")]);
    }
    assert_unreadable(on_30, &[("9\t1/3/2026\n25\t5", 1, "is a date")]);
    assert_same(on_30, "9 25", &["Date,Pick\n1/3/2026,9\n1/3/2026,25"]);
}

#[test]
fn a_heading_that_we_do_not_know_is_blamed_and_no_move_is() {
    let cases = [
        ("Nombre,Diviseurs\n29,1\n25,5\n21,3 7", 1, "headings \"Nombre\" and \"Diviseurs\""),
        (
            "Our game\nBig,Freebies,Tally\n29,1,29\n25,5,26",
            2,
            "\"Big\", \"Freebies\" and \"Tally\"",
        ),
        ("Big Freebies Tally\n29 1 29\n25 5 26\n22 13 56", 1, "heading \"Big Freebies Tally\""),
        ("Big: 29, 25, 4\nFreebies: 1, 5, 2", 1, "headings \"Big\" and \"Freebies\""),
        ("Pick 1,Pick 2\n29,25\n21,22", 1, "heading \"Pick 1,Pick 2\""),
        ("Nab,Factors,Pick,Factors\n29,1,25,5\n4,2,9,3", 1, "heading \"Nab\""),
        ("Partie 1\n29\n25\nPartie 2\n25\n21", 1, "heading \"Partie 1\""),
    ];
    assert_unreadable(on_30, &cases);
    for (text, ..) in cases {
        let checked = on_30(text);
        assert!(
            checked.read_as.is_empty() && !checked.to_string().contains("circled"),
            "{checked}"
        );
    }
    // Two names over a game that reads are still the players.
    assert_illegal(on_30, &[("Ida,Tom\n29,25\n21,5\n22,26", 4, "5 is already circled")]);
}
