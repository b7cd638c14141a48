//! Frogs, mostly with two discs of each colour and the opening A2, B1, B2.

use mathgames::check::{self, Checked, Verdict};
use mathgames::frogs::{Position, Review};
use mathgames::internal::check::frogs_move;
use mathgames::internal::play::save_frogs;

use crate::{assert_illegal, assert_noted, assert_same, assert_unreadable};

const SOLVED: &str = "A2 B1 B2 A2 A1 B1 B2 A1";

fn two_each(text: &str) -> Checked<Review> {
    check::frogs(text, 2, 2).unwrap()
}

fn one_each(text: &str) -> Checked<Review> {
    check::frogs(text, 1, 1).unwrap()
}

#[test]
fn a_legal_game_is_counted_against_the_minimum() {
    let says = |text: &str, verdict, words: &str| {
        let checked = two_each(text);
        assert_eq!(checked.verdict, verdict);
        assert!(checked.to_string().contains(words), "{checked}");
    };
    says(SOLVED, Verdict::Finished, "4 hops and 4 slides, which is the minimum");
    says(&format!("A2 A2 {SOLVED}"), Verdict::Finished, "2 over the minimum of 8");
    says(&format!("A2 A2 {SOLVED}"), Verdict::Finished, "than “A2 slides left”, by 2 moves");
    says("A2 B1 B2", Verdict::Unfinished, "5 moves to go");
}

#[test]
fn words() {
    assert_same(
        two_each,
        "A2 B1 B2",
        &[
            "a2, b1, b2.",
            "A2;B1;B2;",
            "A2B1B2",
            "G2 B1 B2",
            "A2 - B1 - B2",
            "A2-B1-B2",
            "A2 -> B1 -> B2",
            "- A2\n- B1\n- B2",
            "Solution: A2, B1, then B2",
            "1. A2 2. B1 3. B2",
            "1 A2\n2 B1\n3 B2",
            "Step 1-A2\nStep 2-B1\nStep 3-B2\nStep 4-",
            "A) A2\nB) B1\nC) B2",
            "A2 slides right\nB1 hops left\nB2 slides left",
            "Step 1-A2 Slides to the right\nStep 2 –B1Hops to the left\nStep 3- B2 slides to the left",
            "Step 1\nA2 slid right.\nStep 2\nB1 jumped left.\nStep 3\nB2 slid left.",
            "Slide A2 one square to the right, then jump B1 over A2, then slide B2 left",
            "First I moved A2. Next I moved B1. Finally I moved B2.",
            "green 2 slides forward\nblue frog 1 hops over a green disc\nblue 2 moves left",
            "green slides\nblue hops\nblue slides",
            "A green disc slides right\nA blue disc hops left\nA blue disc slides left",
            "slide right, hop left, slide left",
            "A2 S R\nB1 J L\nB2 S L",
            "A2 (slide), B1 (hop), B2 (slide)",
            "A2 ->\nB1 <-\nB2 <-",
            "A2,slide,right\nB1,hop,left\nB2,slide,left",
            "A2, hop B1, B2",
            "A2 slides\nB1 jumps A2\nB2 slides",
            "Step 1 - 2->3\nStep 2 - 4->2\nStep 3 - 5->4",
            "Mrs Green\nA2\nB1\nB2",
            "G is green and B is blue\nA2 B1 B2",
            "2 to 3\n4 to 2\n5 -> 4",
            "A2 from square 2 to square 3\nB1 from 4 to 2\nB2 to 4",
            "Frogs, 2 v 2\nQuestion 1: try it with 2 greens and 2 blues\nRoom B2\n14/3\nA2 B1 B2",
            "Goal: BB_GG\nA2 B1 B2",
            "Leap frog\nHops and slides\nBob\nGabby\nA2 B1 B2",
            "A = green, B = blue\nA: green, B: blue\nA2 B1 B2",
        ],
    );
    assert_same(two_each, "A2 B1 A2 A2", &["A2 R\nB1 L\nA2 R\nA2 L"]);
    assert_same(one_each, "A1 B1 A1", &["A B A", "A slides right\nB hops left\nA slides right"]);
}

#[test]
fn rows_of_the_board() {
    assert_same(
        two_each,
        "A2 B1 B2 A2 A1",
        &[
            "G G _ B B\nG _ G B B\nG B G _ B\nG B G B _\nG B _ B G\n_ B G B G",
            "g_gbb\ngbg_b\ngbgb_\ngb_bg\n_bgbg",
            "AA-BB\nA-ABB\nABA-B\nABAB-\nAB-BA\n-BABA",
            "G G - B B\nG - G B B\nG B G - B\nG B G B -\nG B - B G\n- B G B G",
            "GG.BB\nG.GBB\nGBG.B\nGBGB.\nGB.BG\n.BGBG",
            "GG0BB\nG0GBB\nGBG0B\nGBGB0\nGB0BG\n0BGBG",
            "GGOBB GOGBB GBGOB GBGBO GBOBG OBGBG",
            "GG_BB -> G_GBB -> GBG_B -> GBGB_ -> GB_BG -> _BGBG",
            "[G][G][ ][B][B]\n[G][ ][G][B][B]\n[G][B][G][ ][B]\n[G][B][G][B][ ]\nA2 A1",
            "🟢🟢⬜🔵🔵\n🟢⬜🟢🔵🔵\n🟢🔵🟢⬜🔵\n🟢🔵🟢🔵⬜\n🟢🔵⬜🔵🟢\n⬜🔵🟢🔵🟢",
            "A1 A2 __ B1 B2\nA1 __ A2 B1 B2\nA1 B1 A2 __ B2\nA1 B1 A2 B2 __\nA1 B1 __ B2 A2\nA1",
            "Start: GG_BB\n1. G_GBB\n2. GBG_B\n3. GBGB_\n4. GB_BG\n5. _BGBG\nEnd: _BGBG",
            "GG_BB -> G_GBB\nG_GBB -> GBG_B\nGBG_B -> GBGB_ -> GB_BG -> _BGBG",
            "GG_BB (start)\nG_GBB (slide)\nGBG_B hop\nG B G B _  B2 slides\nGB_BG: A2\nhop _BGBG",
            "GG_BB A2 slides\nG_GBB B1 hops\nGBG_B B2 slides\nGBGB_ A2 hops\nGB_BG A1 hops",
            "Move,1,2,3,4,5\nStart,G,G,,B,B\n1,G,,G,B,B\n2,G,B,G,,B\n3,G,B,G,B,\n4,G,B,,B,G\n5,,B,G,B,G",
            "G G * B B\nG * G B B\nG B G * B\nG B G B *\nG B * B G\n* B G B G",
            "Step 1 - G _ G B B\nStep 2 - G B G _ B\nStep 3 - G B G B _\nStep 4 - A2\nStep 5 - A1",
            "G,G,,B,B,\nG,,G,B,B,\nG,B,G,,B,\nG,B,G,B,,\nG,B,,B,G,\n,B,G,B,G,",
            "A2 slides: GG_BB -> G_GBB\nB1 hops: G_GBB -> GBG_B\nB2 A2 A1",
            "1. GG_BB\n2. G_GBB\n3. GBG_B\n4. GBGB_\n5. GB_BG\n6. _BGBG",
            "G,G,,B,B\nG,,G,B,B\nG,B,G,,B\nG,B,G,B,\nG,B,,B,G\n,B,G,B,G",
            ";G;G;;B;B;\n;G;;G;B;B;\n;G;B;G;;B;\n;G;B;G;B;;\n;G;B;;B;G;\n;;B;G;B;G;",
            "Step,1,2,3,4,5\n0,G,G,,B,B\n1,G,,G,B,B\n2,G,B,G,,B\n3,G,B,G,B,\n4,G,B,,B,G\n5,,B,G,B,G",
            "|G|G| |B|B|\n|G| |G|B|B|\n|G|B|G| |B|\n|G|B|G|B| |\n|G|B| |B|G|\n| |B|G|B|G|",
            "A2 slides right: G_GBB\nB1 hops left -> GBG_B\nB2 slides (GBGB_)\nA2\nGB_BG\nA1 hops _BGBG",
        ],
    );
}

#[test]
fn tables() {
    assert_same(
        two_each,
        "A2 B1 B2",
        &[
            "Step,Disc,Move,Direction\n1,A2,slide,right\n2,B1,hop,left\n3,B2,slide,left",
            "Direction;Hop or slide;Frog;Move\nR;S;A2;1\nL;H;B1;2\nL;S;B2;3",
            "Move #\tMove\n1\tA2 slides right\n2\tB1 hops left\n3\tB2 slides left",
            "Colour,Disc number,Type\ngreen,2,slide\nblue,1,hop\nblue,2,slide",
            "Frog,Way,Squares\nA2,right,1\nB1,left,2\nB2,left,1",
            "Move\tRow\nslide A2\tA1 _ A2 B1 B2\nhop B1\tA1 B1 A2 _ B2\nslide B2\tA1 B1 A2 B2 _",
            "From,To\n2,3\n4,2\n5,4",
            "Step,Disc,Board\n0,,GG_BB\n1,A2,G_GBB\n2,B1,GBG_B\n3,B2,GBGB_",
            "Before,Disc,After\nGG_BB,A2,G_GBB\nG_GBB,B1,GBG_B\nGBG_B,B2,GBGB_",
            "Move,Position\nStart,G G _ B B\n1,G _ G B B\n2,G B G _ B\n3,G B G B _",
            "Green,Blue\nA2,B1\n,B2",
            "A,B\nA2,B1\n,B2",
        ],
    );
}

#[test]
fn totals_are_checked_but_only_noted() {
    let ending = |summary: &str| format!("{SOLVED}\n{summary}");
    let summaries = [
        "Conclusion: Number of hops=4\n    Number of slides =4\nTotal number of moves = 8",
        "Total: 8 moves, 4 hops and 4 slides.",
        "Hops: 4\nSlides: 4\nMoves: 8",
        "Solved in 8 moves!",
        "8 moves",
        "4 slides + 4 jumps = 8 moves",
    ];
    assert_same(two_each, SOLVED, &summaries.map(ending).each_ref().map(String::as_str));
    assert_noted(
        two_each,
        &[
            (&ending("Number of hops = 5"), "it says 5 hops, but the game has 4"),
            (&ending("Total number of moves=9"), "it says 9 moves, but the game has 8"),
            (&ending("Conclusion: the formula is 2×2+2+2"), "taken as a remark"),
        ],
    );
}

#[test]
fn the_longest_solution_reads_back_with_its_totals() {
    let steps = mathgames::frogs::solve(100, 100).unwrap().steps;
    let saved = save_frogs(&Position::new(100, 100).unwrap(), &steps);
    let checked = check::frogs(saved + "Total: 10,200 moves, 10,000 hops", 100, 100).unwrap();
    assert_eq!((checked.verdict, checked.notes), (Verdict::Finished, vec![]));
}

#[test]
fn illegal_steps() {
    assert_illegal(
        two_each,
        &[
            // The starting row, or a saved game's first line, fixes how the discs are numbered.
            ("A1 A2 _ B1 B2\nA1", 1, "cannot hop over A2"),
            ("# mathgames frogs --green 2 --blue 2\nA1", 1, "cannot hop over A2"),
            ("A1 A2 _ B1 B2\nA2 B2", 2, "too far from the empty square"),
            (
                "A1 A2 _ B1 B2\nA2 B2",
                2,
                "the choice is A1 slides right, A2 slides left or B1 hops left",
            ),
            ("G1 G2 _ B1 B2\nG1 B1 B2 G1 G2", 1, "cannot hop over A2"),
            ("A1 hops right", 1, "cannot hop over A2"),
            ("A2 slides left", 1, "can only slide right"),
            ("A2 right\nA2 left\nB1 left\nB2 left\nB2 right\nA1 right\nB1 left", 6, "too far"),
            ("From,To\n4,3\n1,4\n3,1\n2,3\n1,2", 2, "no disc can make such a move"),
            ("A3", 1, "no disc A3"),
            ("A2 hops right", 1, "A2 can only slide right here, not hop right"),
            ("A2\nB1 hops to the right", 2, "can only hop left"),
            ("A2\nB1 hops over A1", 2, "over A2"),
            ("A2\nA2 forward", 2, "which is backward"),
            ("A2 from 1 to 3", 1, "from square 2 to square 3"),
            ("G_GBB (hop)", 1, "A2 can only slide right"),
            ("G_GBB B1 slides", 1, "not the disc that is named"),
            ("green hops", 1, "no disc can make such a move"),
            ("GG_BB\n_GGBB", 1, "cannot hop over A2"),
            ("GG_BB\nG_GBB\nGB_GB", 2, "no single move leads to G B _ G B"),
            ("GG_BB\nG_GBB\nG_GBB", 2, "no disc has moved"),
            ("A2 slides right: GGB_B", 1, "leaves A1 _ A2 B1 B2, not G G B _ B"),
        ],
    );
}

#[test]
fn nothing_is_guessed() {
    assert_unreadable(
        two_each,
        &[
            ("slide, hop, slide", 1, "move 1 does not say which disc moves: it may be A2 or B1"),
            ("A2 slids right\nB1", 1, "\"slids\""),
            ("A2\nB1 does not hop", 2, "\"not\""),
            ("A2\nthe second blue hops", 2, "cannot read"),
            ("A2\nC1 hops left\nB2", 2, "cannot read"),
            ("C2 slides right\nB1", 1, "cannot read"),
            ("G_GBB slid?\nGBG_B", 1, "cannot read"),
            ("A1 A2 _ B1 B2\nA1 A2 B1 B2", 2, "exactly one empty square"),
            ("2 1 2 2", 1, "not clear what is meant"),
            ("A2\nnow it gets hard\nB1", 2, "cannot read"),
            ("Step 1-A2\nStep 2-B1\nStep 6-B2", 3, "steps 3 to 5 are missing"),
            ("Step 1-A2\nStep 2-\nStep 3-B2", 2, "no move"),
            ("GGG_BBB\nGG_GBBB", 1, "another size (green 3)"),
            ("GG_BB\nGG_GBBB", 2, "this row has 3 greens and 3 blues"),
            ("Game with 3 greens\nA2", 1, "another size (green 3)"),
            ("GG_BB\nG G B B", 2, "exactly one empty square"),
            ("GG_BB\nG_G_BB", 2, "exactly one empty square"),
            ("GG_BB\nG_GRB\nGBG_B", 2, "cannot read"),
            ("# mathgames frogs --green 2 --blue 3\n1. A2 slides right", 1, "(blue 3)"),
        ],
    );
}

#[test]
fn one_move_at_a_prompt() {
    let start = Position::new(2, 2).unwrap();
    for text in ["a2", "G2", "green", "A2 slides right", "slide right"] {
        assert_eq!(frogs_move(text, &start).unwrap().to_string(), "A2", "{text}");
    }
    for text in ["", "slide", "A2 B1", "A2 hops", "G_GBB", "2"] {
        assert!(frogs_move(text, &start).is_err(), "{text}");
    }
}
