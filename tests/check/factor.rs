//! The Factor Game on the board of 10, where 7, 9, 6, 10, 8 is a whole game: A wins 29 to 26.

use mathgames::check::{self, Checked, Verdict};
use mathgames::factor::{Position, Review};
use mathgames::internal::check::factor_move;

use crate::{assert_illegal, assert_noted, assert_same, assert_unreadable};

fn on_10(text: &str) -> Checked<Review> {
    check::factor(text, 10).unwrap()
}

fn on_30(text: &str) -> Checked<Review> {
    check::factor(text, 30).unwrap()
}

#[test]
fn a_legal_game_gets_its_score_and_its_worst_move() {
    let checked = on_10("7 9 6 10 8");
    assert_eq!(checked.verdict, Verdict::Finished);
    assert!(
        checked.to_string().starts_with("Legal and finished in 5 moves. A wins by 3, 29 to 26.")
    );

    let checked = check::factor("23", 25).unwrap();
    assert_eq!(checked.verdict, Verdict::Unfinished);
    assert!(checked.to_string().contains("A leads by 22, 23 to 1"), "{checked}");
    assert!(
        checked.to_string().contains("On move 1, 25 was better than 23, by 5 points."),
        "{checked}"
    );
}

#[test]
fn lists() {
    assert_same(
        on_30,
        "25 15 21",
        &[
            "25,15,21",
            "25; 15; 21;",
            "25\t15\t21",
            "25\n\n15\n  \n21\n",
            "25.0\n15.00\n2.1e1",
            "25,0\n15,0\n21,0",
            "[25, 15, 21]",
            "25, 15 and 21.",
            "25, then 15, then 21",
            "25 -> 15 -> 21",
            "25\n15\n21\nThe end",
            "25-15-21",
            "25/15/21",
            "25 – 15 – 21",
            "- 25\n- 15\n- 21",
            "• 25\n• 15\n• 21",
            "* **25**\n* 15\n* 21",
            "twenty-five, fifteen, twenty one",
            "２５ １５ ２１",
            "Picks: 25, 15, 21",
            "Moves: 25 15 21",
            "Our game: 25 15 21",
            "Game 2: 25, 15, 21",
            "Pick\n25\n15\n21",
            "\"25\",\"15\",\"21\"",
            "25 # a square\n# and now B\n15 21",
            "```text\n25 15 21\n```",
        ],
    );
    assert_same(on_30, "6 22", &["A picks 6 for 6 points. B circles 1, 2, 3.\nB picks 22"]);
    assert_eq!(check::factor("1,000", 1000).unwrap().game.turns[0].pick, 1000);
    assert_eq!(check::factor("997,961", 1000).unwrap().game.turns.len(), 2);
}

#[test]
fn numbered_steps() {
    assert_same(
        on_30,
        "25 15 21",
        &[
            "1. 25\n2. 15\n3. 21",
            "1) 25\n2) 15\n3) 21",
            "(1) 25\n(2) 15\n(3) 21",
            "#1 25\n#2 15\n#3 21",
            "1: 25\n2: 15\n3: 21",
            "1 - 25\n2 - 15\n3 - 21",
            "1 25\n2 15\n3 21",
            "1,A,25\n2,B,15\n3,A,21",
            "Step 1-25\nStep 2 –15\nSTEP 3: 21",
            "1st move: 25\n2nd move: 15\n3rd move: 21",
            "1. 25 2. 15 3. 21",
            "First move: 25\nSecond move: 15\nThird move: 21",
            "1. 25 15\n2. 21",
            "1. Player 1 picks 25, 2. Player 2 picks 15, 3. Player 1 picks 21",
            "T1 A 25\nT2 B 15\nT3 A 21\n4.\n5.",
            "1. A 25, B 15\n2. A 21",
            "Round 1\nA picks 25\nB picks 15\nRound 2\nA picks 21",
            "Turn 1: A 25\nTurn 1: B 15\nTurn 2: A 21",
        ],
    );
}

#[test]
fn sentences() {
    assert_same(
        on_30,
        "25 15 21",
        &[
            "A picks 25\nB picks 15\nA picks 21",
            "PLAYER A CHOSE 25. PLAYER B CHOSE 15. PLAYER A CHOSE 21.",
            "Player 1: 25\nPlayer 2: 15\nPlayer 1: 21",
            "A25 B15 A21",
            "A - 25\nB - 15\nA - 21",
            "A=25, B=15, A=21",
            "25 (A), 15 (B), 21 (A)",
            "A's turn: 25\nB's turn: 15\nA’s turn: 21",
            "I picked 25, the computer picked 15, and then I picked 21.",
            "Me 25\nComputer 15\nMe 21",
            "ZOË picks 25\nMay picks 15\nZoe\u{308} picks 21",
            "Zoë: 25\nMary Ann: 15\nZoë: 21",
            "Ravi (A) takes 25\nLin (B) takes 15\nRavi (A) takes 21",
            "A circles 25\nB circles 15\nA circles 21",
            "A picks 25, B circles 1, 5\nB picks 15, A circles 3\nA picks 21, B circles 7",
            "A circles 25\nB circles 1 and 5\nB circles 15\nA circles 3\nA circles 21\nB circles 7",
            "A takes 25, B takes 1, 5\nB takes 15, A takes 3\nA takes 21, B takes 7",
            "A: 25\nB: 1, 5\nB: 15\nA: 3\nA: 21\nB: 7",
            "A picks 25. B circles 5 and 1 and picks 15. A circles 3 and picks 21.",
            "A picks 25 and gets 25 points, B gets 1+5 = 6 points\nB picks 15\nA picks 21",
            "A picks 25, giving B 1 and 5\nB picks 15, giving 3 to A\nA picks 21",
            "A chooses the number 25 (factors: 1, 5)\nB chooses 15 (factor 3)\nA chooses 21",
            "25 (1, 5) 15 (3) 21 (7)",
            "A picks 25, opponent circles 1, 5\nB picks 15\nA picks 21",
            "25 (6)\n15 (3)\n21 (7)",
            "A picks 25 (+25). B circles 1, 5 (+6).\nB picks 15 (+15). A circles 3 (+3).\nA picks 21",
            "me 25 > sis 1 5\nsis 15 > me 3 (5 is already circled)\nme 21 > sis 7",
            "Game 1\n* A 25 then * B 15 then * A 21",
            "25: 1, 5\n15: 3\n21: 7",
            "25 -> 1, 5\n15 -> 3\n21 -> 7",
            "A,25,1,5\nB,15,3\nA,21,7",
            "A picks 25. Score: A 25, B 6\nB picks 15\nScore: 28-21\nA picks 21",
        ],
    );
}

#[test]
fn tables() {
    assert_same(
        on_30,
        "25 15 21",
        &[
            "Player,Pick\nA,25\nB,15\nA,21",
            "pick;PLAYER\n25,0;1\n15,0;2\n21,0;1",
            "Player,Pick\nMr. O'Neil-Day,25\nMark,15\nMr O'Neil-Day,21",
            "Pick,Notes\n25,\n,break for lunch\n15,\n21,\n,checked",
            "Pick,Notes\n25,\"good\n15,\n21,",
            "Player,Move,Factors\nA,25,\"1, 5\"\nB,15,3\nA,21,7",
            "Turn  Pick  Comment\n1     25    good move\n2     15\n3     21",
            "Move,Pick\n1,25\n2,15\n3,21",
            "Player,Move\nA,25\nB,15\nA,21",
            "Turn,Number chosen\nA,25\nB,15\nA,21",
            "#,Who,Number\n1,Ravi,25\n2,Lin,15\n3,Ravi,21",
            ",player,pick\n0,A,25\n1,B,15\n2,A,21",
            ",,\n,Player,Pick\n,A,25\n,B,15\n,A,21",
            "Round,Player,Pick\n1,A,25\n1,B,15\n2,A,21",
            "Factors,Pick,Turn\n\"1, 5\",25,1\n3,15,2\n,21,3",
            "Pick, Factors\n25, \"1, 5\"\n15, 3\n21, 7",
            "Pick,Factors\n25,1,5\n15,3\n21,7",
            "Pick\tFactors\n25\t1 5\n15\t3\n21\t7",
            "Pick,Factors,Notes\n25,\"1\n5\",\"a square,\nand odd\"\n15,3,\n21,7,good",
            "Turn,Player,Pick\n1,A,25\n2,B,15\n3,A,21\n4,B,\n5,A,",
            "Pick,A points,B points\n25,25,6\n15,3,15\n21,21,7\nTotal,49,28",
            "Pick,Score A,Score B\n25,25,6\n15,28,21\n21,49,28",
            "B total,A total,Pick\n6,25,25\n21,28,15\n28,49,21",
            "sep=;\nPlayer;Pick\nA;25\nB;15\nA;21",
            "| Turn | Pick | Factors |\n|---|--:|:--|\n| 1 | 25 | 1, 5 |\n| 2 | 15 | 3 |\n| 3 | 21 | 7 |",
            "Player   Pick   Factors circled\nA        25     1, 5\nB        15     3\nA        21     7",
            "Player Pick Factors\nA 25 1 5\nB 15 3\nA 21 7",
        ],
    );
}

#[test]
fn tables_with_one_column_a_player() {
    assert_same(
        on_30,
        "25 15 21",
        &[
            "A,B\n25,15\n21,",
            "Player B;Player A\n15;25\n;21",
            "Round,Player 1,Player 2\n1,25,15\n2,21",
            "Turn,Player A (Ravi),Player B (Lin)\n1,25,\n2,,15\n3,21,",
            "Turn,Ravi,Lin\n1,25,15\n2,21,",
            "Me,Computer\n25,15\n21,",
            "Player A,Payer B\n25,15\n21,",
            "Pick,Pick\n25,15\n21,",
            "A's pick,B's pick\n25,15\n21,-",
            "A     B\n25    15\n21",
            "A picks,B circles,B picks,A circles\n25,\"1, 5\",15,3\n21,7,,",
            "A pick,Factors,B pick,Factors\n25,\"1, 5\",15,3\n21,7,,",
            "A,B\n25,\"1, 5\"\n3,15\n21,7",
            "A,B\n25,6\n3,15\n21,7",
            "A\tB\npicks 25\tcircles 1, 5\ncircles 3\tpicks 15\npicks 21\tcircles 7",
            "Round,A,B\n1,25,15\n2,21,\nA total,49,\nB total,28,",
        ],
    );
}

#[test]
fn titles_and_dates_are_passed_over() {
    let titles = [
        "The Factor Game",
        "Factor game, board 30",
        "Factor Game (1-30)",
        "Numbers 1 to 30",
        "Name: Ravi\nPeriod: 3\nRoom B2",
        "Ravi vs Lin",
        "Player 1: Ravi\nPlayer 2: Lin",
        "Class: 7 West 2",
        "Math 149, Spring 01",
        "Game 2",
        "Question 5",
        "2026-03-14",
        "3/14/26 10:30",
        "14.03.2026",
        "Saturday 14th March 2026",
        "March 14, 2026",
        "Date: 14-03-2026",
        "2026",
        "Results\n=======",
        "# mathgames factor --board 30",
    ];
    let texts = titles.map(|title| format!("{title}\n25 15 21"));
    assert_same(on_30, "25 15 21", &texts.each_ref().map(String::as_str));
    // These could be moves, but the numbering or the header shows where the moves begin.
    assert_same(on_30, "25", &["Ravi 7\n1. 25", "Ravi 7\nPlayer,Pick\nA,25"]);
}

#[test]
fn a_true_summary_changes_nothing() {
    let summaries = [
        "A wins!",
        "Player A won by 3 points",
        "A wins 29 to 26",
        "Final score: A 29, B 26",
        "Totals\nA: 29\nB: 26",
        "Total for A = 29",
        "Game over. Winner: A",
        "6. A wins",
    ];
    let texts = summaries.map(|summary| format!("7 9 6 10 8\n{summary}"));
    assert_same(on_10, "7 9 6 10 8", &texts.each_ref().map(String::as_str));
}

#[test]
fn a_wrong_total_is_a_note() {
    assert_noted(
        on_10,
        &[
            ("7 9 6 10 8\nScore: A 29, B 27", "line 2: it gives B 27, but B’s score is 26"),
            ("7 9 6 10 8\nA wins by 4", "the lead is 3"),
            ("7 9 6 10 8\nB wins", "the other player won"),
            ("7 9\nA wins", "nobody has won"),
            ("Final score 30-26\n7 9 6 10 8", "the score is 29 to 26"),
            ("7 9 6 10 8\nThat was fun", "line 2: \"That was fun\" is taken as a remark"),
            ("Pick,Factros\n7,1", "the column \"Factros\" is not checked"),
        ],
    );
}

#[test]
fn illegal_steps() {
    assert_illegal(
        on_30,
        &[
            ("1", 1, "no proper factor"),
            ("1 25 15", 1, "no proper factor"),
            ("25 31", 2, "not on the board"),
            ("0", 1, "not on the board"),
            ("25 5", 2, "5 is already circled"),
            ("A: 23\nB: 1", 2, "1 is already circled"),
            ("A takes 25\nB takes 5", 2, "5 is already circled"),
            ("25 15 9", 3, "1 and 3 are already circled. A could pick any of"),
            ("B picks 25", 1, "this one is A’s, not B’s"),
            ("A 25\nB 15\nB 21", 3, "this one is A’s"),
            ("Ravi: 25\nLin: 15\nLin: 21", 3, "Ravi’s, not Lin’s"),
            ("A,B\n25,\n21,15", 2, "this one is B’s"),
            ("A picks 25, B circles 5", 1, "1 was not circled"),
            ("A picks 25\nB circles 1, 5, 7", 1, "7 is not a proper factor of 25"),
            ("25 (1, 5, 25)", 1, "25 is not a proper factor"),
            ("25 (1, 5, 5)", 1, "twice"),
            ("25 (1, 5) 15 (1, 3, 5)", 2, "1 was already circled"),
            ("A picks 25, A circles 1, 5", 1, "it is B who circles"),
            ("Ida circled 7\nTom circled 20\nIda circled 29", 3, "1 is already circled"),
            ("Round 1: Ida 4 (1 2), Tom 9 (3)\nRound 2: Ida 9", 3, "9 is already circled"),
            ("Pick,Factors\n25,none", 1, "1 and 5 were not circled"),
        ],
    );
    assert_illegal(on_10, &[("7 9 6 10 8 4", 6, "over"), ("7 9 6 10 4", 5, "A could pick 8")]);
}

#[test]
fn the_review_stops_before_the_step_at_fault() {
    let checked = on_30("\nA picks 25\n\nB picks 15\nA circles 5\nA picks 21");
    let error = checked.first_error.unwrap();
    assert_eq!((error.step, error.line, checked.game.turns.len()), (Some(2), Some(5), 1));
}

#[test]
fn nothing_is_guessed() {
    assert_unreadable(
        on_30,
        &[
            ("25\n1S\n21", 2, "cannot read \"1S\""),
            ("25\nhmm\n21", 2, "\"hmm\""),
            ("25\n15\ntwnty", 3, "\"twnty\""),
            ("A pikcs 25\nB picks 15", 1, "\"pikcs\""),
            ("Ravi 25\n15", 1, "\"Ravi\" may be a player"),
            ("Game 1: 25 15 x\n21", 1, "cannot read"),
            ("Biology: 2\n25 15", 1, "\"Biology\" may be a player"),
            ("Ravi: 25\nLin: 15\nRavvi: 21", 1, "takes no other turn"),
            ("Ravi: 25\nLin: 15\nRavi: 21\nLinn: 14\nRavi: 22", 4, "two players"),
            ("Board: 12\n7", 1, "another size (board 12)"),
            ("Player A\n25\n21", 1, "cannot read"),
            ("Player,Pick\nA25,5", 2, "\"a25\" is not understood"),
            ("Pick,Notes\n25,\n,15", 3, "no move"),
            ("A,B\n#VALUE!,15\n21,14", 2, "cannot read"),
            ("1 Ida=24; 2 Tom=10", 1, "not clear what is meant"),
            ("29 = 1 x 29\n25 = 5 x 5", 1, "\"1 x 29\""),
            ("25 or 15", 1, "\"or\""),
            ("25\n15?", 2, "\"?\""),
            ("25\n15.5", 2, "not a whole number"),
            ("25\n-15", 2, "negative"),
            ("25\n99999999999999999999999", 2, "not a whole number"),
            ("03-14-26\n25", 1, "may be a date"),
            ("1. A pikcs 25\n2. B picks 15", 1, "pikcs"),
            ("25\n3*5", 2, "a star"),
            ("Pick,Player\n25,A\n#REF!,B", 3, "cannot read"),
            ("Turn,Pick\n1,25\n15", 3, "if this is one of the moves"),
            ("Player,Pick\nA,25\n15", 3, "if this is one of the moves"),
            ("25: 15\n21: 22", 1, "neither its factors nor their sum"),
            ("A picks\nB picks 15", 1, "a number is missing"),
            ("A: 25, 21\nB circles 1, 5", 1, "neither its factors nor their sum"),
            ("1. 25\n3. 21", 2, "step 2 is missing"),
            ("1 25\n3 21", 2, "step 2 is missing"),
            ("2. 15\n3. 21", 1, "step 1 is missing"),
            ("1. 25\n2. 15\n2. 21", 3, "step 2 comes where step 3 is due"),
            ("1. 25\n2. 15\n1. 21", 3, "a second game"),
            ("Step 1\nStep 2: 25", 1, "no move"),
            ("Turn,Pick\n1,25\n2,15\n5,21", 4, "steps 3 to 4 are missing"),
            ("Player,Pick\nA,25\nB,\nA,21", 3, "no move"),
            ("Player,Pick\nA,25\nB,n/a", 3, "cannot read"),
            ("Player;Pick\nA;2,5", 2, "beside the pick of 2"),
            ("Player,Pick\nA,25,15", 2, "beside the pick of 25"),
            ("Turn,Player,Factors\n1,A,5", 2, "before any pick"),
            ("# mathgames factor --board 25\n1. A picks 25", 1, "checked with (board 30)"),
            ("# mathgames frogs --green 1 --blue 1", 1, "saved as"),
        ],
    );
}

#[test]
fn an_unreadable_line_outranks_an_illegal_step_above_it() {
    let checked = on_30("25\n5\n2l");
    assert_eq!(checked.verdict, Verdict::Unreadable);
    assert!(checked.notes[0].contains("step 2, line 2: 5 is already circled"), "{checked}");
}

#[test]
fn one_pick_at_a_prompt() {
    let start = Position::new(30).unwrap();
    for text in ["25", " 25.0 ", "pick 25", "I choose twenty-five", "A picks 25"] {
        assert_eq!(factor_move(text, &start).unwrap(), 25, "{text}");
    }
    for text in ["", "25 15", "2.5", "-25", "B picks 25", "factors 25", "help"] {
        assert!(factor_move(text, &start).is_err(), "{text}");
    }
}
