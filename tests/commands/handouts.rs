//! The worksheets give nothing away, and the keys have the answers.

use serde_json::Value;

use crate::{Desk, assert_says};

#[test]
fn answers_are_in_the_keys_and_not_on_the_worksheets() {
    let desk = Desk::new();
    desk.run("report --handouts --format md");
    let answers = [
        (
            "factor",
            &[
                "23 (+22)",
                "97",
                "91 and 95",
                "961",
                "840",
                "496",
                "120",
                "large primes",
                "12, 18, 20, 24",
            ][..],
        ),
        ("frogs", &["x(x + 2)", "xy", "| 16 |", "| 29 |", "47", "alternating", "G BB GG BB G"]),
        (
            "wythoff",
            &["3 of each", "6 puppies", "| 4 | 6 | 10 |", "golden", "varphi", "filled-grid-16"],
        ),
    ];
    for (game, answers) in answers {
        let worksheet = desk.read(&format!("reports/handouts/{game}.md"));
        let key = desk.read(&format!("reports/handouts/{game}-key.md"));
        assert_says(&key, answers);
        assert_says(&key, &[&format!("(../play.html#{game})")]);
        for answer in answers.iter().chain(&["key", ".html", ".md"]) {
            assert!(!worksheet.contains(answer), "the {game} worksheet has {answer:?}");
        }
    }
    assert_says(
        &desk.read("reports/handouts/factor.md"),
        &["**prime**", "**composite**", "**abundant**", "**deficient**", "25 in rows of 5"],
    );
    assert_says(&desk.read("reports/handouts/factor-key.md"), &["at least $(p - 2)/2$"]);
    assert_says(&desk.read("reports/handouts/wythoff.md"), &["| 17 | | | |", "blank-grid-16"]);
    assert_says(
        &desk.read("reports/index.md"),
        &["(handouts/frogs.md)", "(handouts/frogs-key.md)"],
    );
}

#[test]
fn worksheets_follow_the_sizes() {
    let desk = Desk::new();
    desk.run("report --handouts --format md --boards 30,50,500 --green 6 --kittens 1");
    let factor = desk.read("reports/handouts/factor.md");
    assert_says(&factor, &["| 30 | | | | |", "| 500 | | | |", "board-30.png", "board-50.png"]);
    assert!(!factor.contains("board-500"));
    assert_says(&desk.read("reports/handouts/frogs.md"), &["6 green and 7 blue"]);
    assert_says(&desk.read("reports/handouts/wythoff.md"), &["1 kitten and 10 puppies"]);
}

#[test]
fn a_factor_sheet_and_its_key_speak_of_the_chosen_boards_only() {
    let desk = Desk::new();
    desk.run("report factor --handouts --format md --boards 30");
    let [sheet, key] =
        ["", "-key"].map(|end| desk.read(&format!("reports/handouts/factor{end}.md")));
    assert_eq!(sheet.matches("![").count(), 1);
    assert!(!sheet.contains("49") && !key.contains("of 49") && !key.contains("board of 25"));
    assert_says(
        &key,
        &["on the board of 30, opening with 29 wins by 10, but opening with 25 wins by 17"],
    );
    assert_says(&key, &["12, 18, 20, 24, 30 |", "$V$ is 18"]);

    desk.run("report factor --handouts --format md --boards 30,49");
    let [sheet, key] =
        ["", "-key"].map(|end| desk.read(&format!("reports/handouts/factor{end}.md")));
    assert_says(&sheet, &["49 in rows of 7", "From 31 to 49"]);
    assert_says(&key, &["does change: 29 on the board of 30, and 47 on the board of 49"]);
}

#[test]
fn handouts_follow_changed_rules_and_the_papers_do_not() {
    let desk = Desk::new();
    let page = |name: &str| desk.read(&format!("reports/{name}.md"));
    desk.run("report factor frogs --handouts --format md --boards 25");
    let papers = ["factor", "frogs"].map(page);
    desk.run("report factor frogs --handouts --format md --boards 25 --lose-turn --forward-only");
    assert!(papers == ["factor", "frogs"].map(page));
    assert_says(&page("handouts/factor"), &["you lose your turn"]);
    assert!(!page("handouts/factor").contains("only if"));
    assert_says(&page("handouts/factor-key"), &["no one passes on purpose", "25 --lose-turn`"]);
    for name in ["handouts/frogs", "handouts/frogs-key"] {
        assert!(!page(name).contains("moving backward") && !page(name).contains("backward move"));
    }
    desk.run("report frogs --handouts --format md --hop-any");
    assert_says(&page("handouts/frogs"), &["one disc of either colour"]);
    assert_says(&page("handouts/frogs-key"), &["we have no proof", "check --hop-any`"]);
    desk.refuses(
        "report frogs --handouts --hop-any --green 40 --blue 50",
        2,
        "too many arrangements",
    );
}

#[test]
fn a_game_to_predict_has_not_been_played() {
    let desk = Desk::new();
    for (chosen, asked, answer) in
        [("2 --blue 2", "6 green and 6 blue", 48), ("3 --blue 2", "7 green and 6 blue", 55)]
    {
        desk.run(&format!("report frogs --handouts --format md --green {chosen}"));
        assert_says(&desk.read("reports/handouts/frogs.md"), &[asked]);
        let key = desk.read("reports/handouts/frogs-key.md");
        assert_says(&key, &[&format!("{asked} there are {answer} moves")]);
    }
}

/// The worksheet's record of a game, with these cells in its first rows and the rest left blank.
fn filled_in<const CELLS: usize>(worksheet: &str, moves: &[[&str; CELLS]]) -> Vec<Vec<String>> {
    let is_its_head = |line: &str| line.starts_with("| Move |") || line.starts_with("| Turn |");
    let table = worksheet.lines().skip_while(|line| !is_its_head(line));
    let cells = |line: &str| line.trim_matches('|').split('|').map(|c| c.trim().into()).collect();
    let mut rows: Vec<Vec<String>> = table.take_while(|line| !line.is_empty()).map(cells).collect();
    rows.remove(1);
    assert!(rows.len() > moves.len() + 1);
    for (row, cells) in rows[1..].iter_mut().zip(moves) {
        row.splice(row.len() - CELLS.., cells.map(String::from));
    }
    rows
}

#[test]
fn a_record_that_is_filled_in_reads_back() {
    let frogs = [
        ["A2", "slide", "right"],
        ["B1", "hop", "left"],
        ["B2", "slide", "left"],
        ["A2", "hop", "right"],
        ["A1", "hop", "right"],
        ["B1", "slide", "left"],
        ["B2", "hop", "left"],
        ["A1", "slide", "right"],
    ];
    let colour = |disc: &str| if disc.starts_with('A') { "green" } else { "blue" };
    let colours = frogs.map(|[disc, kind, way]| [colour(disc), kind, way]);
    let wythoff = [["3 of each", "4", "7"], ["3 puppies", "4", "4"], ["4 of each", "0", "0"]];
    let games: [(&str, &str, &[[&str; 3]]); 3] = [
        ("frogs", "--green 2 --blue 2", &frogs),
        ("frogs", "--green 2 --blue 2", &colours),
        ("wythoff", "--kittens 7 --puppies 10", &wythoff),
    ];

    let desk = Desk::new();
    desk.run("report frogs wythoff --handouts --format md");
    for (game, sizes, moves) in games {
        let rows = filled_in(&desk.read(&format!("reports/handouts/{game}.md")), moves);
        for (edge, between) in [("", ","), ("", "\t"), ("", " "), ("|", " | ")] {
            let line = |row: &Vec<String>| format!("{edge}{}{edge}\n", row.join(between));
            let text: String = rows.iter().map(line).collect();
            desk.write("game.txt", &text);
            let command = format!("mathgames {game} check game.txt {sizes} --json");
            let output = desk.command(&command).output().unwrap();
            let checked: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(checked["verdict"], "finished", "{text}{checked}");
            assert_eq!(checked["moves"], moves.len(), "{text}");
        }
    }
}

#[test]
fn a_record_of_the_factor_game_reads_back_with_or_without_a_lost_turn() {
    let usual = [["11", "1", "11", "1"], ["9", "3", "14", "10"], ["10", "2, 5", "24", "17"]];
    let lost = [["11", "1", "11", "1"], ["7", "", "11", "1"], ["9", "3", "20", "4"]];
    for (rule, turns, verdict) in [
        ("", [&usual[..], &[["12", "4, 6", "34", "29"]]].concat(), "finished"),
        (" --lose-turn", lost.to_vec(), "unfinished"),
    ] {
        let desk = Desk::new();
        desk.run(&format!("report factor --handouts --format md --boards 12{rule}"));
        let rows = filled_in(&desk.read("reports/handouts/factor.md"), &turns);
        for (edge, between) in [("\"", "\",\""), ("", "\t"), ("|", " | ")] {
            let line = |row: &Vec<String>| format!("{edge}{}{edge}\n", row.join(between));
            let text: String = rows.iter().map(line).collect();
            desk.write("game.txt", &text);
            let command = format!("mathgames factor check game.txt --board 12 --json{rule}");
            let output = desk.command(&command).output().unwrap();
            let checked: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(checked["verdict"], verdict, "{text}{checked}");
            assert_eq!(checked["moves"], turns.len(), "{text}");
        }
    }
}
