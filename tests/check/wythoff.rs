//! Puppies and Kittens from 7 kittens and 10 puppies.

use mathgames::check::{self, Checked, Verdict};
use mathgames::internal::check::wythoff_move;
use mathgames::wythoff::{Move, Position, Review};

use crate::{assert_illegal, assert_noted, assert_same, assert_unreadable};

/// Leaves (6, 10), (2, 6), (2, 1), (0, 1) and (0, 0).
const GAME: &str = "1 kitten\n4 of each\n5 puppies\n2 kittens\n1 puppy";
const OPENING: &str = "1 kitten\n4 of each\n5 puppies";

fn usual(text: &str) -> Checked<Review> {
    check::wythoff(text, 7, 10).unwrap()
}

#[test]
fn a_legal_game_gets_its_winner_and_the_win_that_was_missed() {
    let checked = usual(GAME);
    assert_eq!(checked.verdict, Verdict::Finished);
    assert!(checked.to_string().contains("Player 1 wins.\nPlayer 1 left an oasis every time"));

    let checked = usual("2 kittens");
    assert_eq!(checked.verdict, Verdict::Unfinished);
    assert!(checked.to_string().contains("Player 2 is to move, with 5 kittens and 10 puppies"));
    assert!(checked.to_string().contains("would have let player 1 win"), "{checked}");
}

#[test]
fn takes() {
    assert_same(
        usual,
        OPENING,
        &[
            "1 kitten, 4 of each, 5 puppies",
            "1k; 4k 4p; 5p",
            "k1\nk4 p4\np5",
            "kittens: 1\nboth: 4\npuppies = 5",
            "Take a kitten. Take four from each pile. Take five puppies.",
            "1 kitten\n4 each of kittens and puppies\n5 puppies",
            "A cat\n4 dogs & 4 cats\n5 pups",
            "1. took 1 KITTEN\n2) removed 4 puppies and 4 kittens\n3 - 5.0 puppies",
            "1 1 kitten\n2 4 both\n3 5 puppies",
            "take 1 kitten and no puppies\ntake 4 kittens, 4 puppies\ntake 0 kittens and 5 puppies",
            "1 kitten, 0 puppies\n4 kittens, 4 puppies\n0 kittens, 5 puppies",
            "Player 1 takes 1 kitten\nPlayer 2 takes 4 of each\nPlayer 1 takes 5 puppies",
            "P1: 1k\nP2: 4 each\nP1 5p",
            "1 P1: 1 kitten\n2 P2: 4 of each\n3 P1: 5 puppies",
            "Kitty takes 1 kitten, Tom takes 4 of each\nKitty takes 5 puppies",
            "A takes a kitten, B takes 4 of both, then A takes 5 puppies",
            "I took 1 kitten\nLin took 4 of each\nI took 5 puppies",
            "1. P1 1 kitten, P2 4 of each\n2. P1 5 puppies",
            "Puppies and Kittens (7, 10)\n14 March 2026\n1 kitten\n4 of each\n5 puppies",
            "Our game with 7 kittens and 10 puppies\n1 kitten\n4 of each\n5 puppies",
            "7 kittens, 10 puppies\n1 kitten\n4 of each\n5 puppies",
            "Kittens: 7\nPuppies: 10\n1 kitten\n4 of each\n5 puppies",
            "We start with 10 puppies and 7 kittens.\n1 kitten\n4 of each\n5 puppies",
        ],
    );
    assert_same(
        usual,
        GAME,
        &[
            &format!("{OPENING}\ntake all the kittens\ntake the last puppy and win"),
            &format!("{OPENING}\n2 kittens\ntake the rest"),
            &format!("{OPENING}\nboth kittens\nthe remaining puppy\nPlayer 1 wins!"),
            &format!(
                "{OPENING}\ntake the last 2 kittens\ntake the rest of the puppies\nWinner: P1"
            ),
        ],
    );
}

#[test]
fn what_is_left() {
    assert_same(
        usual,
        OPENING,
        &[
            "(7, 10) -> (6, 10) -> (2, 6) -> (2, 1)",
            "10,7\n10,6\n6,2\n1,2",
            "Start: (7,10)\n1. (6,10)\n2. (2,6)\n3. (2,1)",
            "Start KKKKKKK PPPPPPPPPP\nP1 KKKKKK PPPPPPPPPP\nP2 KK PPPPPP\nP1 KK P",
            "After Ida: 6k 10p\nAfter me: 2k 6p\nAfter Ida: 2k 1p",
            "0 7 10\n1 6 10\n2 2 6\n3 2 1",
            "7 kittens, 10 puppies\n6 kittens, 10 puppies\n2 kittens, 6 puppies\n1 puppy, 2 kittens",
            "6 kittens and 10 puppies left\n2 kittens and 6 puppies left\nleaves 2k 1p",
            "take 1 kitten, leaving 6 kittens and 10 puppies\n4 of each (2, 6)\n5 puppies -> 2k 1p",
            "take 1 kitten, 6 kittens and 10 puppies left\n4 of each\ntake 5 puppies, 1 puppy left",
            "take 1 kitten\n6k 10p\ntake 4 of each\n2k 6p\ntake 5 puppies\n2k 1p",
            "7k 10p -> 6k 10p\n6k 10p -> 2k 6p\n2k 6p -> 2k 1p",
            "1. (7,10) -> (6,10)\n2. (6,10) -> (2,6)\n3. (2,6) -> (2,1)",
        ],
    );
}

#[test]
fn tables() {
    assert_same(
        usual,
        OPENING,
        &[
            "Kittens taken,Puppies taken\n1,0\n4,4\n0,5",
            "Puppies;Kittens;Player\n;1;1\n4;4;2\n5;;1",
            "Kittens,Puppies\n1,0\n4,4\n0,5",
            "Kittens,Puppies taken\n1,0\n4,4\n0,5",
            "Puppies,Kittens\n10,7\n10,6\n6,2\n1,2",
            "kittens_left,puppies_left\n6,10\n2,6\n2,1",
            "Turn,Player,Kittens left,Puppies left\nStart,,7,10\n1,A,6,10\n2,B,2,6\n3,A,2,1",
            "Kittens taken,Puppies taken,Kittens,Puppies\n0,0,7,10\n1,0,6,10\n4,4,2,6\n0,5,2,1",
            "Kittens before,Puppies before,Move\n7,10,1 kitten\n6,10,4 of each\n2,6,5 puppies",
            "Move,Kittens,Puppies\n1 kitten,6,10\n4 of each,2,6\n5 puppies,2,1",
            "Player,Takes,Leaves\n1,1 kitten,\"(6, 10)\"\n2,4 of each,\"2,6\"\n1,5 puppies,",
            "Kittens,Puppies,Player\n7,10,1\n6,10,2\n2,6,1\n2,1,2",
            "Pile,Number\nkittens,1\nboth,4\npuppies,5",
            "Kittens,Puppies,Both\n1,,\n,,4\n,5,",
            "Player 1,Player 2\n1 kitten,4 of each\n5 puppies,",
            "P2 kittens,P2 puppies,P1 kittens,P1 puppies\n4,4,1,0\n,,0,5",
            "Kittens Puppies\n7 10\n6 10\n2 6\n2 1",
        ],
    );
}

#[test]
fn some_of_each_is_always_a_take() {
    let turn = check::wythoff("2 of each", 5, 5).unwrap().game.turns[0];
    assert_eq!(turn.take, Move::new(2, 2));
}

#[test]
fn large_piles() {
    let checked = check::wythoff("1e18 kittens\n12,345 puppies", 10_u64.pow(18), 12_345).unwrap();
    assert_eq!(checked.verdict, Verdict::Finished);
}

#[test]
fn a_wrong_winner_is_a_note() {
    assert_noted(usual, &[(&format!("{GAME}\nPlayer 2 wins"), "the other player won")]);
}

#[test]
fn illegal_steps() {
    assert_illegal(
        usual,
        &[
            ("take 2 kittens and 1 puppy", 1, "the same number of each"),
            ("2 kittens and 3 puppies", 1, "the same number of each"),
            ("A: 5 of each\nB: 4 puppies\nA: 2 kittens and 1 puppy", 3, "the same number"),
            ("4k -> 3,10\n9p -> 3,1\n2 kittens and 1 puppy -> 1,0", 3, "the same number"),
            ("8 kittens", 1, "Player 1 could take up to 7 kittens, 10 puppies or 7 of each"),
            ("1 kitten\n0 puppies", 2, "at least one"),
            (&format!("{GAME}\n1 kitten"), 6, "over"),
            ("Player 2 takes 1 kitten", 1, "this one is Player 1’s"),
            (
                "take 1 kitten, leaving 5 kittens",
                1,
                "leaves 6 kittens and 10 puppies, not 5 kittens",
            ),
            ("take 1 kitten (6, 9)", 1, "not 6 and 9"),
            ("(7,10) (6,10) (6,10)", 2, "at least one"),
            ("(7,10) (6,10) (7,9)", 2, "cannot grow"),
            ("Kittens,Puppies\n7,10\n5,9", 1, "the same number of each"),
            ("Kittens,Puppies\n1,0\n2,3", 2, "the same number of each"),
            ("Kittens taken,Puppies taken\n4,7", 1, "the same number of each"),
        ],
    );
}

#[test]
fn nothing_is_guessed() {
    assert_unreadable(
        usual,
        &[
            ("take 3", 1, "which pile"),
            ("3 kitens\n1 puppy", 1, "cannot read"),
            ("1 kitten\ntake some puppies", 2, "cannot read"),
            ("1 kitten\nskip\n1 puppy", 2, "cannot read"),
            ("1 kitten\nnow 2 puppies", 2, "taken or left"),
            ("1 kitten\na puppy wins", 2, "cannot read"),
            ("Kittens left,Puppies left\n7,10\n4,", 3, "an empty cell"),
            ("Kitens left,Puppies left\n7,10\n4,7", 2, "how many of which"),
            ("take -3 kittens", 1, "negative"),
            ("take 1.5 kittens", 1, "not a whole number"),
            ("take 2 kittens or 2 puppies", 1, "cannot read"),
            ("take 3 kittens and puppies", 1, "cannot read"),
            ("take 2 kittens and 3 kittens", 1, "twice"),
            ("take (3, 0)", 1, "with kittens first"),
            ("(4, 7)\n(4, 2)", 1, "with kittens first"),
            ("Kittens,Puppies\n7,0", 2, "10 puppies\" or as \"Player 1: 7 kittens"),
            ("Start: 10 kittens, 7 puppies\n1 kitten", 1, "checked with (kittens 7)"),
            ("Kittens left,Puppies left\n10,7\n4,7", 2, "another size (kittens 10)"),
            ("Kittens taken   Puppies taken\n1   0\n        5", 3, "which pile"),
            ("1. 1 kitten\n3. 1 puppy", 2, "step 2 is missing"),
            ("# mathgames wythoff --kittens 0 --puppies 10", 1, "(kittens 0)"),
        ],
    );
}

#[test]
fn one_move_at_a_prompt() {
    let piles = Position::new(7, 10).unwrap();
    let moves = [
        ("3 of each", (3, 3)),
        ("p2", (0, 2)),
        ("2k", (2, 0)),
        ("take all the puppies", (0, 10)),
        ("leave 4 puppies", (0, 6)),
        ("1 puppy, 2 kittens", (2, 1)),
    ];
    for (text, (kittens, puppies)) in moves {
        assert_eq!(wythoff_move(text, piles).unwrap(), Move::new(kittens, puppies), "{text}");
    }
    for text in ["", "3", "3 3", "kittens", "1 kitten, 1 kitten"] {
        assert!(wythoff_move(text, piles).is_err(), "{text}");
    }
    assert!("all the kittens".parse::<Move>().is_err());
}
