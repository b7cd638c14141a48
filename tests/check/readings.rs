//! Texts whose names, marks or bare numbers only the whole text can settle.

use mathgames::check::{self, Checked};
use mathgames::{factor, frogs, wythoff};

use crate::{assert_illegal, assert_noted, assert_same, assert_unreadable};

pub fn on_30(text: &str) -> Checked<factor::Review> {
    check::factor(text, 30).unwrap()
}

pub fn on_10(text: &str) -> Checked<factor::Review> {
    check::factor(text, 10).unwrap()
}

pub fn two_each(text: &str) -> Checked<frogs::Review> {
    check::frogs(text, 2, 2).unwrap()
}

pub fn shelter(text: &str) -> Checked<wythoff::Review> {
    check::wythoff(text, 7, 10).unwrap()
}

#[test]
fn any_word_may_be_a_name() {
    assert_same(
        on_30,
        "29 25 27",
        &[
            "June: 29\nApril: 25\nJune: 27",
            "Page 29\nSummer 25\nPage 27",
            "Mark: 29\nIda: 25\nMark: 27",
            "Will chose 29\nMark chose 25\nWill chose 27",
            "Mrs. Day picks 29\nMary-Jane picks 25\nMrs. Day picks 27",
            "my sister picked 29\nI picked 25\nmy sister picked 27",
            "Team X covers 29\nTeam O covers 25\nTeam X covers 27",
            "B: 29\nK: 25\nB: 27",
            "29 Ida\n25 Tom\n27 Ida",
            "- Ida takes 29 → 1\n- Tom takes 25 → 5\n- Ida takes 27 → 3, 9\nNot circled at the end: lots, and lots",
            "R1: Ida 29, Tom 25\nR2: Ida 27",
            "Ida had 29 / Tom had 25\nIda had 27",
            "Turn 1 (Ida)\nNumber: 29\nTurn 2\nTom\nNumber: 25\nTurn 3 (Ida)\nNumber: 27",
            "Ida 29 [29-1]\nTom 25 [34-26]\nIda 27 (Ida 61, Tom 38)",
            "Ida: 29 -> Tom: 1\nTom: 25 -> Ida: 5\nIda: 27 (+27) -> Tom: 3+9 = 12",
            "Go,Name,Circled,Other person gets\n1,Ida,29,1\n2,Tom,25,5\n3,Ida,27,12",
            "Year 7, Period 3\nResults\nIda 29\nTom 25\nIda 27",
            "Ida picks 29 because it is prime\nTom picks 25 (good move!)\nIda picks 27",
            "Round,Ida picks,Tom gets,Tom's pick,Ida gets\n1,29,1,25,5\n2,27,\"3, 9\",,",
            "Go,Kid,Number I picked\n1,Ida,29\n2,Tom,25\n3,Ida,27",
        ],
    );
    assert_same(shelter, "2k\n1p", &["Cat buys 2 kittens\nKitty buys a puppy"]);
    assert_illegal(on_30, &[("Will picks 29\nWill picks 25", 2, "the other player’s, not Will’s")]);
}

#[test]
fn accents_tell_two_people_apart() {
    let checked = on_30("José: 29\nJosè: 25\nJOSE\u{301}: 27");
    assert_eq!((checked.first_error, checked.players), (None, vec!["José".into(), "Josè".into()]));
    assert_eq!(checked.read_as, ["José: 29", "Josè: 25", "José: 27"]);
    assert!(on_30("A: 29\nB: 25").players.is_empty());
}

#[test]
fn prose_is_refused_at_the_word_that_is_at_fault() {
    assert_unreadable(
        shelter,
        &[
            ("Ida takes 1 puppy\nTom never takes 3 kittens", 2, "\"never\""),
            ("IDA TAKES 1 PUPPY\nTOM NEVER TAKES 3 KITTENS", 2, "\"never\""),
            ("Ida pinches 2 of each", 1, "\"pinches\""),
            ("take 3 kitens", 1, "\"kitens\""),
        ],
    );
}

#[test]
fn bare_numbers_are_read_in_the_way_that_fits() {
    assert_same(
        on_10,
        "7 9 6 10 8",
        &[
            "7 1\n9 3\n6 2\n10 5\n8 4",
            "7 - 9\n6 - 10\n8",
            "Ida,Tom\n7,1\n3,9\n6,2\n5,10\n8,4",
            "Ida,Tom\n7,1\n10,10\n16,12\n21,22\n29,26",
            "Ida,Tom\n7,9\n6,10\n8,\n29,26",
            "Ida 7\nTom 9\nIda 6\nTom 10\nIda 8\nIda 29\nTom 26",
            "Ida picks 7\nIda 7, Tom 1\nTom picks 9\nIda 10, Tom 10\nIda picks 6\nTom picks 10\nIda picks 8",
            "7 9 6 10 8\nA = 7 + 3 + 6 + 5 + 8 = 29",
            "1 2 3 4 5\n6 7 8 9 10\n\n7 9 6 10 8",
        ],
    );
    assert_noted(
        on_10,
        &[
            ("7 1", "each line is a pick, and then its factors"),
            ("Homework 3\n7 9", "\"Homework 3\" is taken as a remark"),
        ],
    );
    assert_illegal(on_30, &[("30 1 2 3 5 6 10\n28 4 7 14", 1, "15 was not circled")]);
    assert_unreadable(
        on_30,
        &[
            ("29 25 27\nFactors: 1 5 3 9", 2, "neither its factors nor their sum"),
            ("Ida,Tom\n2x9,25\n27,26\n22,21", 2, "cannot read"),
            ("Ida 29\nScores\nIda 29\nTom 1\nTom 25\nIda 27", 2, "if this is one of the moves"),
            ("Ida,Tom\n25,6", 2, "\"Ida: 25\" or as \"Ida: 25, Tom: 6\""),
            ("Ida: 29, 5, 27\nTom: 1, 25, 3, 9", 1, "neither its factors nor their sum"),
        ],
    );
}

#[test]
fn what_is_wrong_from_the_start_and_stays_so_is_not_called_illegal() {
    // This writer has other words for the two kinds of move.
    let text = "A2 hops right, B1 slides left\nB2 hops left, A2 slides right\nA1 slides, B1 hops";
    assert_unreadable(two_each, &[(text, 1, "not clear what is meant")]);
    assert_illegal(on_30, &[("25 (5)\n21 (3, 7)\n22 (2, 11)\n26 (13)", 1, "1 was not circled")]);
}

#[test]
fn frogs_may_be_drawn_in_any_marks_and_either_way_round() {
    assert_same(
        two_each,
        "A2 B1 B2 A2 A1",
        &[
            "XX_OO\nX_XOO\nXOX_O\nXOXO_\nXO_OX\n_OXOX",
            "XX OO\nX XOO\nXOX O\nXOXO\nXO OX\n OXOX",
            "11022\n10122\n12102\n12120\n12021\n02121",
            ">>-<<\n>-><<\n><>-<\n><><-\n><-<>\n-<><>",
            "F1 F2 _ T1 T2\nF1 _ F2 T1 T2\nF1 T1 F2 _ T2\nF1 T1 F2 T2 _\nF1 T1 _ T2 F2\nF1",
            "G2 G1 _ B1 B2\nG1 B1 B2 G1 G2",
            "BB_GG\nBBG_G\nB_GBG\n_BGBG\nGB_BG\nGBGB_",
            "BBG_G\nB_GBG\n_BGBG\nGB_BG\nGBGB_",
            "GBBGG",
            "G, BB, GG",
            "Board 1-5\n2-3, 4-2, 5-4, 3-5, 1-3",
            "A2 goes 1 place\nB1 goes 2 squares\nB2\nA2 goes 2 squares\nA1",
            "2 4 5 3 1",
            "\"G\",\"\",\"G\",\"B\",\"B\"\nG,B,G,\"\",B\nG,B,G,B,\"\"\nG,B,\"\",B,G\n\"\",B,G,B,G",
            "R B B R R",
            "GS BJ BS GJ GJ",
            "frog slides\ntoad jumps\ntoad slides\nfrog jumps\nfrog jumps",
            "green slides left\nblue hops right\nblue slides right\ngreen hops left\ngreen hops left",
            "green 2 to 3\nblue 4 to 2\nblue 5 to 4\ngreen 3 to 5\ngreen 1 to 3",
            "1-2, 3-1, 4-3, 2-4, 0-2",
        ],
    );
    assert_same(two_each, "A2 A1 A1", &["green, green, green"]);
}

#[test]
fn piles_are_taken_or_left_as_fits() {
    assert_same(
        shelter,
        "3 of each\n5 puppies\n3 kittens",
        &[
            "Kittens,Puppies\n4,7\n4,2\n1,2",
            "7 10\n3 3\n0 5\n3 0",
            "3 🐱 3 🐶\npuppies 7-5=2\n3 kits",
            "take 3 of each\nKittens: 4\nPuppies: 7\ntake 5 puppies\nThere are 4 kittens and 2 puppies\n3k",
            "4 kittens and 7 puppies left\n4 kittens, 2 puppies\n1 kitten, 2 puppies",
            "3k 3p -> 4k 7p\n0k 5p -> 4k 2p\n3k 0p -> 1k 2p",
            "Ida: 3k 3p (4, 7)\nTom: -5 puppies\nIda takes 3 kittens, 1 left",
            "Move Takes Kittens left Puppies left\n1 3 of each 4 7\n2 5 puppies 4 2\n3 3 kittens 1 2\n4\n5",
        ],
    );
    assert_illegal(
        shelter,
        &[("take 2 kittens (4 left)", 1, "leaves 5 kittens"), ("2k\npass", 2, "at least one")],
    );
    assert_unreadable(shelter, &[("4 kittens and 7 puppies", 1, "a wrong first move or as")]);
}

#[test]
fn a_number_beside_a_colour_may_be_a_square_a_distance_or_a_count() {
    assert_same(
        two_each,
        "A2 B1 B2 A2 A1",
        &[
            "G2-3 B4-2 B5-4 G3-5 G1-3",
            "positions 1-5\nG2>3 | B4>2 | B5>4 | G3>5 | G1>3",
            "(2,3) (4,2) (5,4) (3,5) (1,3)",
            "Green: slide\nBlue: jump, slide\nGreen: jump, jump",
            "green 2 slides to 3\nblue 4 hops to 2\nblue 5 slides to 4\ngreen 3 hops to 5\ngreen 1 hops to 3",
            "Frog,Start square,End square\nG,2,3\nB,4,2\nB,5,4\nG,3,5\nG,1,3",
            "G -> 1 space\nB <- 2 spaces\nB <- 1 space\nG -> 2 spaces\nG -> 2 spaces",
            "green slide x1\nblue hop x1\nblue slide x1\ngreen hop x2",
            "frog on 2 moves to 3\nfrog on 4 jumps to 2\n5 to 4\n3 to 5\n1 to 3",
            "a green one slides\na blue one hops\na blue one slides\nthe green one hops\ngreen hops",
        ],
    );
    // The numbers are all squares, or all discs.
    assert_same(two_each, "A2 B1 B2 A2", &["green 2 to 3, blue 1 to 2, blue 2 to 4, green 2 to 5"]);
    assert_illegal(two_each, &[("G2>3 B4>2 B5>4 G2>5", 4, "no disc can")]);
    assert_illegal(two_each, &[("green\ngreen\nblue hops over two greens", 3, "no disc can")]);
    assert_unreadable(
        two_each,
        &[
            ("Green: slide, blue: jump, slide, green: jump, jump", 1, "which disc makes which"),
            ("G → 1\nB ← 2\nB ← 1\nG → 2", 1, "not clear what is meant"),
            ("red gap red blue blue\nred blue red gap blue", 1, "\"gap\""),
            ("green slides, blue hops, blue slides, green hops twice", 1, "\"twice\""),
        ],
    );
}

#[test]
fn piles_that_are_written_like_the_start_are_what_is_left() {
    assert_same(shelter, "3 of each", &["7 kittens, 10 puppies\n4 kittens, 7 puppies"]);
    assert_illegal(shelter, &[("7k 10p\n0k 10p\n1k 6p", 2, "a pile cannot grow")]);
    assert_same(|text| check::wythoff(text, 5, 5).unwrap(), "3 puppies", &["(5, 5)\n(5, 2)"]);
}

#[test]
fn a_move_may_be_told_in_several_parts() {
    assert_same(
        two_each,
        "A2 B1",
        &[
            "Frog,Slide or hop?\ngreen,slide\nblue,hop",
            "green, green, space, blue, blue\ngreen, space, green, blue, blue\n\
             green, blue, green, space, blue",
            "before => after\nGG-BB => G-GBB\nG-GBB => GBG-B",
            "Before After Move\nGG.BB G.GBB slide\nG.GBB GBG.B hop",
            "start = G G _ B B\nG _ G B B\nG B G _ B",
        ],
    );
    assert_same(
        shelter,
        "3 of each\n2 puppies",
        &[
            "Sam: I take 3 of each\nRuby: then I take 2 puppies",
            "Move 1 (Chen)\nkittens: 7 - 3 = 4\npuppies: 10 - 3 = 7\n\
             Move 2 (Abby)\nkittens: 4 - 0 = 4\npuppies: 7 - 2 = 5",
        ],
    );
    assert_same(shelter, "1 of each\n2 puppies", &["pile,how many\nboth,1\npuppies,2"]);
    assert_same(on_30, "2 9", &["Turn 1: Al circles 2. Score: Al 2, Bo 1.\nTurn 2: Bo circles 9."]);
    assert_unreadable(
        shelter,
        &[
            ("kittens: 7 - 0 = 7\npuppies: 10 - 3 = 7", 1, "not enough to go by"),
            (
                "Cass, in order: 1 kitten; 3 puppies\nEm, in order: 3 kittens; 1 kitten; 1 puppy",
                2,
                "second game",
            ),
            ("-2p   -4k-4p   -2p   -2k-2p", 1, "names a pile twice"),
            (
                "start kkkkkkk pppppppppp\nafter Al kkk pppppp\nafter Bo kkk\nafter Al all gone",
                4,
                "\"gone\"",
            ),
            ("Jake took 2 kittins and 2 puppies", 1, "\"kittins\""),
        ],
    );
}
