//! Files that hold several games. Each gets a verdict of its own.

use mathgames::check::{self, Size, Verdict, Written};
use mathgames::internal::check::MAX_GAMES;
use mathgames::{factor, frogs};
use serde_json::{Value, json};

use crate::marking::mark;
use crate::office::xlsx;
use crate::readings::{on_10, on_30};
use crate::{assert_illegal, assert_none, assert_unreadable};

/// The picks of each game, and its verdict unless that is `unfinished`.
fn told(written: &Written, board: Size<u64>) -> Vec<String> {
    let games = written.factor_games(board, factor::Rules::new());
    let told = games.into_iter().map(|game| {
        let Ok(game) = game else { return "no size".to_owned() };
        let mut words = Vec::from_iter(game.game.turns().iter().map(|turn| turn.pick.to_string()));
        words.extend((game.verdict != Verdict::Unfinished).then(|| format!("{:?}", game.verdict)));
        words.join(" ")
    });
    told.collect()
}

fn on_a_board_of_30(text: &str) -> Vec<String> {
    told(&Written::from_text(text), Size::Exactly(30))
}

#[test]
fn games_are_told_apart_however_they_are_laid_out() {
    let texts = [
        "Game 1\n29 25 21\nGame 2\n25 21",
        "Game 1: 29, 25, 21\nGame 2: 25, 21",
        "## Game one\n1. 29\n2. 25\n3. 21\n\n**Game two**\n1. 25\n2. 21",
        "First game\n29\n25\n21\n2nd game:\n25\n21",
        "29 25 21\n\nNew game\n25 21",
        "Game 1 - Ida and Tom\nIda 29\nTom 25\nIda 21\nGame 2 - Tom starts\nTom 25\nIda 21",
        "Homework 4\nGame 1\n29 25 21\nGame 2\n25 21\nGame 3\n\nGame 1: I won\nGame 2: Tom won",
        "Pick,Factors\nGame 1,\n29,1\n25,5\n21,3 7\nGame 2,\n25,1 5\n21,3 7",
        "Game,Player,Pick\n1,A,29\n1,B,25\n1,A,21\n2,A,25\n2,B,21",
        "Game,Pick\n1.0,29\n1.0,25\n1.0,21\n2.0,25\n2.0,21",
        "Pick;Game\n29;Game 1\n25;\n21;\n25;Game 2\n21;",
        "Turn,Game 1,Game 2\n1,29,25\n2,25,21\n3,21,",
        "Game 1;;;Game 2;\nPick;Factors;;Pick;Factors\n29;1;;25;1, 5\n25;5;;21;3, 7\n21;3, 7;;;",
        "Game 1,29,25,21\nGame 2,25,21,",
        "# mathgames factor --board 30\n29 25 21\n# mathgames factor --board 30\n25 21",
    ];
    let results = texts.into_iter().map(|text| (text, on_a_board_of_30(text)));
    let wrong = results.filter(|(_, games)| *games != ["29 25 21", "25 21"]);
    assert_none(wrong.map(|(text, games)| format!("{text:?}: {games:?}")));

    assert_eq!(on_a_board_of_30("Game,Factor\nTurn,Pick\n1,29\n2,25"), ["29 25"]);

    let book = xlsx(&[("Cover", "A1=Homework"), ("Game 1", "A1=29 A2=25"), ("Game 2", "A1=25")]);
    assert_eq!(told(&Written::from_bytes(&book), Size::Exactly(30)), ["29 25", "25"]);
}

#[test]
fn a_fault_in_one_game_leaves_the_others_alone() {
    let text = "Game 1\n29 23\nGame 2\nwe forgot\nGame 3\n25\n2x1\nGame 4\n25 21";
    assert_eq!(on_a_board_of_30(text), ["29 Illegal", "Unreadable", "25 Unreadable", "25 21"]);
}

#[test]
fn a_size_holds_for_the_games_that_it_heads() {
    let text = "Board: 10\nGame 1\n7 9 6 10 8\nGame 2 (board 16)\n7 9 16";
    assert_eq!(told(&Written::from_text(text), Size::Stated), ["7 9 6 10 8 Finished", "7 9 16"]);
    let text = "Game 1\nBoard: 10\n7 9\nGame 2\n7 9";
    assert_eq!(told(&Written::from_text(text), Size::Stated), ["7 9", "no size"]);

    let rows = Written::from_text("GG_BB\nGame 1\nA2 B1\nGame 2\nB1");
    let games = rows.frogs_games(Size::Stated, frogs::Rules::new());
    assert_eq!(Vec::from_iter(games.iter().flatten().map(|game| game.game.moves.len())), [2, 1]);
    let piles = Written::from_text(
        "Game 1: (1, 2) (0, 2) (0, 0)\nGame 2: 3 kittens and 5 puppies\n2 of each",
    );
    let games = piles.wythoff_games(Size::Stated);
    let starts = Vec::from_iter(
        games.iter().flatten().map(|game| (game.game.start.puppies(), game.verdict)),
    );
    assert_eq!(starts, [(2, Verdict::Finished), (5, Verdict::Unfinished)]);
}

#[test]
fn a_second_game_with_no_heading_is_not_an_illegal_first() {
    assert_unreadable(
        on_30,
        &[
            ("29\n25\n21\n\n25\n21\n22", 5, "a second game may start here"),
            ("Round 1\n29 25 21\nRound 2\n25 21 22", 3, "a second game may start here"),
        ],
    );
    assert_unreadable(on_10, &[("7 9 6 10 8\n10 9 8", 2, "a second game may start here")]);
    assert_illegal(on_10, &[("7\n7\n9\n10\n8\n6", 2, "already circled")]);
    assert_illegal(on_30, &[("29\n\n25\n\n21\n\n25\n\n22\n\n26", 4, "already circled")]);
}

#[test]
fn what_wants_one_game_refuses_several_and_there_is_a_limit() {
    let checked = check::factor("Game 1\n29\nGame 2\n25", 30).unwrap();
    assert!(checked.to_string().starts_with("Unreadable: it holds 2 games"), "{checked}");
    let many = |games| String::from_iter((1..=games).map(|number| format!("Game {number}\n29\n")));
    assert_eq!(on_a_board_of_30(&many(MAX_GAMES)), vec!["29"; MAX_GAMES]);
    assert!(on_30(&many(MAX_GAMES + 1)).to_string().contains("over the limit of 100 games"));
}

#[test]
fn each_game_has_its_own_paragraph_object_and_row() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("two.txt", "Board: 10\nGame 1\n7 9 6 10 8\nGame 2\n7 5");
    write("one.txt", "Board: 10\nGame 1\n7 9");
    let run = |arguments: &str, status| {
        mark(folder.path(), &Vec::from_iter(arguments.split(' ')), status)
    };

    let printed = run("two.txt", 1);
    assert!(printed.starts_with("Game 1\nLegal and finished in 5 moves."), "{printed}");
    assert!(printed.contains("\n\nGame 2\nIllegal at step 2, line 5: "), "{printed}");
    let table = run(".", 1);
    assert!(table.contains("two.txt, game 2  illegal") && table.contains("\n3 games: "), "{table}");

    let objects = |arguments| {
        let fields =
            |object: Value| json!([object.get("file"), object.get("number"), object["verdict"]]);
        Vec::from_iter(
            run(arguments, 1).lines().map(|line| fields(serde_json::from_str(line).unwrap())),
        )
    };
    assert_eq!(
        objects("two.txt --json"),
        [json!([null, 1, "finished"]), json!([null, 2, "illegal"])]
    );
    assert_eq!(
        objects("one.txt two.txt --json")[..2],
        [json!(["one.txt", null, "unfinished"]), json!(["two.txt", 1, "finished"])]
    );

    let sheet = run("one.txt two.txt --csv", 1);
    let last = Vec::from_iter(sheet.lines().filter_map(|row| row.rsplit(',').next()));
    assert_eq!(last, ["number", "", "1", "2"]);
    assert!(!run("one.txt --csv", 0).contains("number"));
}

#[test]
fn what_is_printed_of_several_games_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("two.txt"), "Game 1\n29 25 21\nGame 2\n25 21").unwrap();
    let printed = mark(folder.path(), &["two.txt", "--board", "30"], 0);
    assert_eq!(told(&Written::from_text(&printed), Size::Stated), ["29 25 21", "25 21"]);
}
