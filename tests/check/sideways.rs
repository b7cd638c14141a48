//! Tables that run across the page, in all three games.

use mathgames::check::{self, Checked};
use mathgames::{factor, frogs, wythoff};

use crate::{assert_illegal, assert_noted, assert_same, assert_unreadable};

fn on_10(text: &str) -> Checked<factor::Review> {
    check::factor(text, 10).unwrap()
}

fn two_each(text: &str) -> Checked<frogs::Review> {
    check::frogs(text, 2, 2).unwrap()
}

fn shelter(text: &str) -> Checked<wythoff::Review> {
    check::wythoff(text, 7, 10).unwrap()
}

#[test]
fn a_line_may_hold_a_heading_and_its_cells() {
    assert_same(
        on_10,
        "7 9 6 10 8",
        &[
            "Picks: 7, 9, 6, 10, 8\nFactors: 1, 3, 2, 5, 4",
            "Pick,7,9,6,10,8\n# checked by Sam\nFactors,1,3,2,5,4",
            "Pick 7 9 6 10 8\nFactors 1 3 2 5 4",
            "Turn,1,2,3,4,5,6,7\nPlayer,A,B,A,B,A,B,A\nPick,7,9,6,10,8,,",
            "| Turn | 1 | 2 | 3 | 4 | 5 |\n|---|---|\n| Pick | 7 | 9 | 6 | 10 | 8 |",
            "Turn,1,2,3\nPick,7,9,6\n\nTurn,4,5\nPick,10,8",
            "Name: Sam, Lee\nPicks: 7, 9, 6, 10, 8\nFactors: 1, 3, 2, 5, 4\nA wins by 3",
        ],
    );
    assert_same(
        on_10,
        "10 9",
        &["Pick,10,9\nFactors,\"1, 2, 5\",3", "Picks: 10, 9\nFactors: 1, 2, 5; 3"],
    );
    assert_same(
        two_each,
        "A2 B1 B2",
        &[
            "Step;1;2;3\nBoard;G _ G B B;G B G _ B;G B G B _",
            "Colour,green,blue,blue\nHop or slide,slide,hop,slide",
            "Disc,A2,B1,B2\nKind,slide,hop,slide",
            "Disc,A2,B1,B2\nBoard,G_GBB,GBG_B,GBGB_",
        ],
    );
    assert_same(
        shelter,
        "1 kitten\n4 of each\n5 puppies",
        &[
            "Kittens,7,6,2,2\nPuppies,10,10,6,1",
            "Puppies taken,,4,5\nKittens taken,1,4,",
            "Move,1,2,3\nTake,1 kitten,4 of each,5 puppies",
        ],
    );
}

#[test]
fn a_line_may_hold_one_players_moves() {
    assert_same(
        on_10,
        "7 9 6 10 8",
        &[
            "A: 7, 6, 8\nB: 9, 10",
            "B: 9, 10\nA: 7, 6, 8",
            "A: 7, 6, 8\n#note: B was the computer\nB: 9, 10",
            "Me: 7 6 8\nComputer: 9 10",
            "Player 1\t7\t6\t8\nPlayer 2\t9\t10\t",
            "Round,1,2,3\nSam,7,6,8\nLee,9,10,",
            "A picks 7, 6, 8\nB picks 9, 10",
            // A score sheet: the pick under one player, and its factor under the other.
            "A,7,3,6,5,8\nB,1,9,2,10,4",
        ],
    );
    assert_same(on_10, "7 9 6 10", &["A: 7, 6\nB: 9, 10"]);
    assert_same(
        shelter,
        "3 of each\n2 puppies\n1 kitten\n3 puppies",
        &[
            "Player 1: 3 of each, 1 kitten\nPlayer 2: 2 puppies, 3 puppies",
            "Round,1,2\nPlayer 1,3 of each,1 kitten\nPlayer 2,2 puppies,3 puppies",
        ],
    );
}

#[test]
fn one_move_in_parts_is_not_taken_for_a_list() {
    assert_same(on_10, "10 9", &["A: 10, 1, 2, 5\nB: 9, 3", "Pick: 10\nFactors: 1, 2, 5\nPick: 9"]);
    assert_same(
        shelter,
        "3 of each\n2 of each",
        &[
            "Player 1: 3 kittens, 3 puppies\nPlayer 2: 2 kittens, 2 puppies",
            "Player 1: (7, 10), (4, 7)\nPlayer 2: (4, 7), (2, 5)",
        ],
    );
    let large = |text: &str| check::wythoff(text, 1000, 2000).unwrap();
    assert_same(large, "1 kitten", &["Kittens: 1,000\nPuppies: 2,000\n1 kitten"]);
}

#[test]
fn a_wrong_cell_is_found() {
    assert_illegal(
        on_10,
        &[
            ("Pick,7,9,6\nFactors,1,2,3", 2, "2 is not a proper factor of 9"),
            ("A: 7, 3, 8\nB: 9, 10", 3, "3 is already circled"),
        ],
    );
    assert_illegal(two_each, &[("Disc,A2,B1,B2\nKind,slide,slide,slide", 2, "can only hop")]);
    assert_illegal(shelter, &[("Kittens taken,1,2\nPuppies taken,0,3", 2, "same number")]);
    assert_noted(on_10, &[("Pick,7,9\nA total,7,11", "11")]);
    let checked = on_10("Our game\nTurn,1,2\nPick,7,7");
    assert_eq!(checked.first_error.unwrap().line, Some(3));
}

#[test]
fn what_does_not_match_up_is_unreadable() {
    assert_unreadable(
        on_10,
        &[
            ("Picks: 10, 9\nFactors: 1, 2, 5, 3", 1, "do not match up"),
            ("Me: 9, 10\nComputer: 7, 6, 8", 1, "beside the pick of 9"),
            ("A: 7, 6\nB: 9, 10\nA: 8, 4", 1, "beside the pick of 7"),
            ("Turn,1,2,3\nPick,7,,6", 2, "has no move"),
            ("Turn,1,2,3\nPick,7,9x,6", 2, "column 3"),
            ("Turn,1,2,3\nA,7,6,8\nB,9,1O", 2, "column 3"),
        ],
    );
    assert_unreadable(
        two_each,
        &[("Green: A2, A2, A1\nBlue: B1, B2", 1, "not clear what is meant")],
    );
    assert_unreadable(
        shelter,
        &[(
            "Player 1: 1 kitten, 1 puppy, 2 of each\nPlayer 2: 1 puppy, 2 puppies",
            1,
            "where one move ends",
        )],
    );
}
