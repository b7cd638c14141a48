//! The commands that answer a question. `play`, `check` and `notebook` have tests of their own.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{Desk, assert_says};

fn json(line: &str) -> Value {
    serde_json::from_str(&Desk::new().run(&format!("mathgames {line} --json"))).unwrap()
}

#[test]
fn the_opening() {
    let expected = json!({
        "board": 100,
        "best_first": {"moves": [97], "gain": 96},
        "worst_first": {"moves": [96], "gain": -60},
        "best_reply": {"moves": [91, 95], "gain": 71},
    });
    assert_eq!(json("factor opening --board 100"), expected);
    assert_eq!(json("factor opening --board 3")["best_reply"], Value::Null);
    let huge = json("factor opening --board 10^18");
    assert_eq!(huge["best_first"]["gain"], 999_999_999_999_999_988_u64);
    let said = Desk::new().run("mathgames factor opening --board 100");
    assert_says(&said, &["The best replies are 91 and 95, with a gain of 71."]);
}

#[test]
fn tables_as_csv() {
    let csv = |line: &str| Desk::new().run(&format!("mathgames {line} --csv"));
    assert_eq!(
        csv("factor table --board 4"),
        "pick,a_points,b_points,gain\n2,2,1,1\n3,3,1,2\n4,4,3,1\n"
    );
    assert_eq!(csv("wythoff oases --count 3"), "n,smaller,larger\n0,0,0\n1,1,2\n2,3,5\n");
    assert_eq!(
        csv("wythoff grundy --size 2"),
        "kittens,puppies,grundy\n0,0,0\n0,1,1\n1,0,1\n1,1,2\n"
    );
    assert!(csv("factor book").starts_with("board,margin,opening\n2,1,2\n3,2,3\n4,1,4\n"));
}

#[test]
fn solving() {
    let solved = json("factor solve --board 25 --after 23,25 --threads 2 --memory 16MiB");
    assert_eq!((&solved["after"], &solved["margin"]), (&json!([23, 25]), &json!(8)));
    assert_eq!((&solved["best_moves"], &solved["line"][0]), (&json!([15]), &json!(15)));
    let margin_only = json("factor solve --board 50 --margin-only");
    assert_eq!((&margin_only["margin"], margin_only.get("line")), (&json!(23), None));
    assert!(margin_only["nodes"].as_u64() > Some(0));
}

#[test]
fn a_time_limit_gives_bounds_and_status_1() {
    let line = "mathgames factor solve --board 128 --memory 8MiB --time-limit 0.2 --json";
    let output = Desk::new().command(line).output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &answer["margin"]), (Some(1), &Value::Null));
    assert!(answer["bounds"]["at_least"].as_i64() < answer["bounds"]["at_most"].as_i64());
}

#[test]
#[cfg(unix)]
fn ctrl_c_gives_bounds_and_status_1() {
    let desk = Desk::new();
    let mut command = desk.command("mathgames factor solve --board 160 --threads 1 --memory 1MiB");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert_says(&progress.next().unwrap().unwrap(), &["can take minutes", "Ctrl-C"]);
    assert_says(&progress.next().unwrap().unwrap(), &["So far"]);
    let interrupt = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(&String::from_utf8(output.stdout).unwrap(), &["with bounds only"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_a_long_review_with_the_moves_judged_so_far() {
    let desk = Desk::new();
    desk.write("game.txt", "251 247");
    let mut command = desk.command("mathgames factor check game.txt --board 256 --exact");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert_says(&progress.next().unwrap().unwrap(), &["can take hours", "Ctrl-C"]);
    let interrupt = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let said = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_says(&said, &["Moves 1 and 2 were not judged"]);
}

#[test]
fn the_book_resumes_after_a_torn_row() {
    let desk = Desk::new();
    desk.write("book.csv", "board,margin,opening\n2,1,2\n3,2,3\n4,");
    assert!(desk.run("mathgames factor book --generate book.csv --to 30").starts_with("4,1,4\n"));
    assert_eq!(desk.read("book.csv").lines().count(), 30);
    assert!(desk.run("mathgames factor book --csv").starts_with(&desk.read("book.csv")));
    desk.write("notes.csv", "mine");
    desk.refuses("mathgames factor book --generate notes.csv", 2, "is not a book");
}

#[test]
fn frogs() {
    let expected = json!({"green": 1, "blue": 1, "moves": 3, "hops": 1, "slides": 2, "steps": [
        {"disc": "A1", "kind": "slide", "direction": "right"},
        {"disc": "B1", "kind": "hop", "direction": "left"},
        {"disc": "A1", "kind": "slide", "direction": "right"},
    ]});
    assert_eq!(json("frogs solve --green 1 --blue 1"), expected);
    let expected =
        json!({"green": 2, "blue": 3, "moves": 11, "shortest_solutions": 2, "positions": 60});
    assert_eq!(json("frogs search --green 2 --blue 3"), expected);
}

#[test]
fn winning_moves() {
    let answer = json("wythoff moves --kittens 7 --puppies 10");
    assert_eq!((&answer["oasis"], &answer["winner"]), (&json!(false), &json!(1)));
    let first =
        json!({"take": {"kittens": 1, "puppies": 0}, "leave": {"kittens": 6, "puppies": 10}});
    assert_eq!(answer["winning_moves"][0], first);
    let said = Desk::new().run("mathgames wythoff moves --kittens 7 --puppies 10");
    assert_says(&said, &["Take 1 kitten, leaving", "Or take 6 puppies", "Or take 3 of each"]);
    let expected =
        json!({"kittens": 0, "puppies": 0, "oasis": true, "winner": 2, "winning_moves": []});
    assert_eq!(json("wythoff moves --kittens 0 --puppies 0"), expected);
}

#[test]
fn charts_at_the_ends_of_their_limits() {
    let desk = Desk::new();
    for chart in [
        "factor chart --board 2",
        "factor chart --board 1e6",
        "frogs chart --green 1 --blue 1",
        "frogs chart --green 100 --blue 100",
        "wythoff chart --size 1",
        "wythoff chart --size 2000",
        "wythoff chart --size 1 --grundy",
        "wythoff chart --size 300 --grundy",
    ] {
        desk.run(&format!("mathgames {chart} --out chart.svg"));
        let svg = desk.read("chart.svg");
        assert!(svg.contains("<title>") && svg.len() < 2_000_000, "{chart}");
    }
    desk.run("mathgames frogs chart --green 2 --blue 2 --out new/chart.PNG");
    assert!(std::fs::read(desk.path("new/chart.PNG")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let desk = Desk::new();
    for (line, cause) in [
        ("factor opening --board ten", "\"ten\" is not a whole number"),
        ("factor opening --board 1", "from 2 to 10^18"),
        ("factor opening --board 18446744073709551618", "from 2 to 10^18"),
        ("factor table --board -5", "from 2 to 10^9"),
        ("factor chart --board 25 --out chart.jpg", "must end in .svg or .png"),
        ("factor solve --board 257", "from 2 to 256"),
        ("factor solve --board 25 --after 23,19", "19 has none"),
        ("factor solve --board 25 --memory lots", "such as 512MiB"),
        ("factor solve --board 25 --time-limit -1", "number of seconds"),
        ("frogs solve --green 0 --blue 1", "from 1 to 1000"),
        ("frogs search --green 1 --blue 13", "from 1 to 12"),
        ("wythoff moves --kittens 1e19 --puppies 1", "from 0 to 10^18"),
        ("wythoff grundy --size 2001", "from 1 to 2000"),
    ] {
        desk.refuses(&format!("mathgames {line}"), 2, cause);
    }
}

#[test]
fn a_closed_pipe_ends_a_stream_quietly() {
    let desk = Desk::new();
    for line in ["mathgames factor table --board 1e9 --csv", "mathgames wythoff oases --count 1e9"]
    {
        let mut child =
            desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}
