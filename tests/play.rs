//! The terminal games, driven through a pipe.
#![cfg(feature = "cli")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use mathgames::check::{self, Verdict};
use mathgames::factor::{Position, Solver};
use mathgames::frogs;
use mathgames::internal::play::save_factor;

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mathgames"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The exit status, and all that was printed.
fn run(folder: &Path, arguments: &str, typed: impl Into<Vec<u8>>) -> (Option<i32>, String) {
    let mut command = assert_cmd::Command::from_std(command(folder, arguments));
    let output = command.write_stdin(typed).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Plays a game that must end cleanly. Returns what was printed, and what was saved.
fn play(arguments: &str, typed: impl Into<Vec<u8>>) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let (status, said) = run(folder.path(), &format!("{arguments} --save game.txt"), typed);
    assert_eq!(status, Some(0), "{said}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    (said, fs::read_to_string(folder.path().join("game.txt")).unwrap())
}

#[track_caller]
fn assert_says(said: &str, phrases: &[&str]) {
    phrases.iter().fold(said, |rest, phrase| {
        rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in its place:\n{said}")).1
    });
}

fn lines(moves: impl IntoIterator<Item = impl ToString>) -> String {
    moves.into_iter().map(|text| text.to_string() + "\n").collect()
}

#[test]
fn two_people_play_a_factor_game_and_hear_its_costliest_move() {
    let rest = Solver::new().solve(&Position::new(25).unwrap().play(23).unwrap()).unwrap().line;
    let (said, saved) =
        play("factor play --board 25 --opponent human", format!("pick 23\n{}", lines(rest)));
    assert_says(
        &said,
        &[
            "(23)",
            "(A) 23   [B] 1",
            "A wins by 8",
            "On move 1, 25 was better than 23, by 5 points.",
        ],
    );
    assert_eq!(check::factor(saved, 25).unwrap().verdict, Verdict::Finished);
}

#[test]
fn illegal_picks_name_their_rule_and_cost_nothing() {
    let (said, saved) = play("factor play --opponent human", "29\n29\n23\n31\nfish\n\n25\n");
    let refusals = ["already circled", "must have an open factor", "not on the board", "Try again"];
    assert_says(&said, &refusals);
    assert_eq!(saved, play("factor play --opponent human", "29\n25").1);
}

#[test]
fn undo_takes_back_the_computers_answer_but_not_its_opening() {
    let (said, saved) = play("factor play --opponent greedy --second", "25\nundo\nundo\n");
    assert_says(&said, &["A picks 29", "B picks 25", "A picks", "Taken back", "no move to take"]);
    let opening = Position::new(30).unwrap().play(29).unwrap();
    assert_eq!(saved, save_factor(&opening));
}

#[test]
fn hint_help_and_quit_work_in_any_case_and_from_windows() {
    let (said, saved) = play("factor play --board 25", "\u{feff}HINT\r\nHelp!\r\nquit\r\n25\r\n");
    assert_says(&said, &["Try 25", "proved best", "A pick must have"]);
    assert_eq!(saved, save_factor(&Position::new(25).unwrap()));
}

#[test]
fn a_seed_decides_the_game_against_every_opponent() {
    // Every number in turn, twice over, reaches the end: the illegal ones are refused.
    let picks = lines((2..=40).rev().cycle().take(78));
    let game = |opponent: &str, seed: u64| {
        play(&format!("factor play --board 40 --opponent {opponent} --seed {seed}"), &*picks).1
    };
    for opponent in ["random", "greedy", "strong", "perfect"] {
        let saved = game(opponent, 1);
        assert_eq!(saved, game(opponent, 1));
        assert_eq!(check::factor(saved, 40).unwrap().verdict, Verdict::Finished);
    }
    assert_ne!(game("random", 1), game("random", 2));
}

#[test]
fn frogs_are_counted_against_the_minimum() {
    let solution = lines(frogs::solve(3, 3).unwrap().steps);
    let typed = format!("a2\nhint\nb1\nb2\nundo\nb1\n{solution}");
    let (said, saved) = play("frogs play", typed);
    assert_says(&said, &["A2 cannot hop over A3", "finish in 15 moves", "Taken back"]);
    assert_says(&said, &["B1 B2 B3 _ A1 A2 A3", "Slides 8 (fewest 6)", "17 moves", "move 2"]);
    assert_eq!(check::frogs(saved, 3, 3).unwrap().verdict, Verdict::Finished);
}

#[test]
fn a_frog_may_be_described_unless_two_fit() {
    let (said, _) = play("frogs play", "slide\ngreen slides\nhop\n");
    let ambiguous = "Try again: that does not say which disc moves: it may be A3 or B1.";
    assert_says(&said, &[ambiguous, "A3 slides right", "B1 hops left"]);
    // A3 could slide back, but a move with no direction goes forward if one can.
    let (said, _) = play("frogs play", "green slides\nslide\n");
    assert_says(&said, &["A3 slides right", "A2 slides right"]);
}

#[test]
fn a_large_game_of_frogs_advises_undo_once_it_has_strayed() {
    let (said, _) = play("frogs play --green 20 --blue 20", "A20\nA19\nhint\nundo\nhint\n");
    assert_says(&said, &["Undo, and ask again", "B1 hops left"]);
}

#[test]
fn the_computer_punishes_a_slip_in_puppies_and_kittens() {
    let (said, saved) = play("wythoff play", "2 kittens and 3 puppies\n8k\nhint\n3 puppies\n");
    assert_says(&said, &["same number of each", "not enough", "you win", "takes 7 of each"]);
    assert_says(&said, &["(computer) took the last animal", "On move 1", "win for certain"]);
    assert_eq!(check::wythoff(saved, 7, 10).unwrap().verdict, Verdict::Finished);
}

#[test]
fn the_largest_piles_are_exact() {
    let (said, saved) = play("wythoff play --kittens 1e18 --puppies 1e18 --opponent human", "1p");
    assert_says(&said, &["999,999,999,999,999,999 puppies"]);
    let pile = 10_u64.pow(18);
    assert_eq!(check::wythoff(saved, pile, pile).unwrap().verdict, Verdict::Unfinished);
}

#[test]
fn junk_and_long_lines_are_refused_one_by_one() {
    let long = format!("29{}7\n", " ".repeat(100_000));
    let (said, saved) =
        play("factor play --opponent human", [b"\xff\x1b\n", long.as_bytes(), b"4"].concat());
    assert_eq!(said.matches("Try again").count(), 2);
    assert_eq!(saved, save_factor(&Position::new(30).unwrap().play(4).unwrap()));
}

#[test]
fn a_game_that_cannot_be_played_or_saved_is_refused_before_it_starts() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("essay.txt"), "mine").unwrap();
    for (arguments, status, cause) in [
        ("frogs play --save essay.txt", 2, "essay.txt exists already"),
        ("frogs play --save nowhere/game.txt", 1, "cannot write nowhere"),
        ("frogs play --green 101", 2, "1 to 100"),
        ("factor play --board 1001", 2, "2 to 1000"),
        ("factor play --board 129 --opponent perfect --save game.txt", 2, "2 to 128"),
        ("wythoff play --kittens 0 --puppies 0", 2, "at least one"),
    ] {
        let (code, said) = run(folder.path(), arguments, "");
        assert_eq!((code, said.lines().count()), (Some(status), 1), "{said}");
        assert_says(&said, &["error: ", cause]);
    }
    assert_eq!(fs::read_to_string(folder.path().join("essay.txt")).unwrap(), "mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// A game that is still running.
struct Live(Child, BufReader<ChildStdout>);

impl Live {
    fn start(folder: &Path, arguments: &str) -> Self {
        let mut command = command(folder, arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(child.stdout.take().unwrap());
        Self(child, said)
    }

    fn type_until(&mut self, typed: &str, answer: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{typed}").unwrap();
        assert!((&mut self.1).lines().any(|line| line.unwrap() == answer));
    }
}

#[test]
fn the_file_follows_every_move_and_catches_up_after_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let (games, away) = (folder.path().join("games"), folder.path().join("away"));
    fs::create_dir(&games).unwrap();
    let saved = || fs::read_to_string(games.join("game.txt")).unwrap();
    let mut game = Live::start(folder.path(), "frogs play --save games/game.txt");

    game.type_until("A3", "A3 slides right.");
    let first = saved();
    assert!(first.ends_with("1. A3 slides right\n"));
    game.type_until("B1\nundo", "Taken back.");
    assert_eq!(saved(), first);

    fs::rename(&games, &away).unwrap();
    game.type_until("B1", "B1 hops left.");
    fs::rename(&away, &games).unwrap();
    game.type_until("B2", "B2 slides left.");
    assert!(saved().ends_with("2. B1 hops left\n3. B2 slides left\n"));
    assert!(game.0.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let Live(mut child, said) = Live::start(Path::new("."), "frogs play");
    drop(said);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_pick_loses_the_turn_where_that_is_the_rule() {
    let (said, saved) =
        play("factor play --board 10 --opponent greedy --second --lose-turn", "7\n5\nundo\n3\n");
    assert_says(
        &said,
        &[
            "A pick with none loses the turn.",
            "Try again: 7 is already circled.",
            "B picks 5 and loses the turn.\nA picks 9",
            "Taken back.",
            "B picks 3 and loses the turn.",
        ],
    );
    assert!(saved.starts_with("# mathgames factor --board 10 --lose-turn\n"), "{saved}");
    assert!(saved.contains("\n2. B picks 3 and loses the turn\n"), "{saved}");
}

#[test]
fn frogs_that_go_forward_only_can_get_stuck() {
    let typed = "a2\na2\nhint\na1\nhint\nundo\nb1\nb2\na2\na1\nb1\nb2\na1\n";
    let (said, saved) = play("frogs play --green 2 --blue 2 --forward-only", typed);
    assert_says(
        &said,
        &[
            "but never backward",
            "A2 cannot move backward",
            "Try this: B1 hops left. You can finish in 7 more moves.",
            "No disc can go forward: undo.\n",
            "This row cannot be finished",
            "Solved in 8 moves, the fewest possible.",
        ],
    );
    assert!(saved.starts_with("# mathgames frogs --green 2 --blue 2 --forward-only\n"), "{saved}");
}

#[test]
fn frogs_that_hop_either_colour_get_only_a_minimum_that_was_searched_for() {
    let (said, _) = play("frogs play --green 2 --blue 2 --hop-any", "a1\n");
    assert_says(
        &said,
        &["Moves 0 (fewest 8)   Hops 0   Slides 0\n", "A1 hops right.", "_ A2 A1 B1"],
    );
    let (said, _) = play("frogs play --green 20 --blue 20 --hop-any", "hint\n");
    assert_says(&said, &["Moves 0   Hops 0   Slides 0\n", "too large to search"]);
}

#[test]
#[cfg(unix)]
fn a_first_save_that_fails_leaves_no_file_in_the_way() {
    let folder = tempfile::tempdir().unwrap();
    // With no room for a byte, a file can be made but not written, as on a full disk.
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" frogs play --save game.txt";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_mathgames")]).current_dir(&folder);
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(&String::from_utf8_lossy(&output.stderr), &["cannot write game.txt"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

/// Random moves, many of them refused, with hints in between.
fn typed_at_random(game: &str, seed: u64) -> String {
    let mut dice = fastrand::Rng::with_seed(seed);
    let count = dice.usize(1..60);
    lines((0..count).map(|_| match game {
        _ if dice.u8(..10) == 0 => "hint".to_owned(),
        "factor" => dice.u8(1..22).to_string(),
        "frogs" => format!("{}{}", dice.char('a'..='b'), dice.u8(1..4)),
        _ => format!("{} {}", dice.u8(1..4), ["kittens", "puppies", "of each"][dice.usize(..3)]),
    }))
}

#[test]
fn a_saved_game_and_all_that_the_terminal_printed_read_back_as_the_same_game() {
    for (game, setting, players) in [
        ("factor", "--board 20", " --opponent greedy"),
        ("factor", "--board 20 --lose-turn", " --opponent human"),
        ("factor", "--board 20 --lose-turn", " --opponent random --seed 1 --second"),
        ("frogs", "--green 1 --blue 2", ""),
        ("frogs", "--green 2 --blue 3 --hop-any", ""),
        ("frogs", "--green 2 --blue 2 --forward-only", ""),
        ("frogs", "--green 3 --blue 2 --hop-any --forward-only", ""),
        ("wythoff", "--kittens 7 --puppies 10", " --second"),
        ("wythoff", "--kittens 40 --puppies 9", " --opponent human"),
    ] {
        for seed in 0..6 {
            let typed = typed_at_random(game, seed);
            let (said, saved) = play(&format!("{game} play {setting}{players}"), typed);
            let check = |text: &str, flags: &str| {
                let (status, json) = run(Path::new("."), &format!("{game} check - {flags}"), text);
                assert_eq!(status, Some(0), "{json}\n{text}");
                let checked: serde_json::Value = serde_json::from_str(&json).unwrap();
                ["verdict", "moves", "game"].map(|field| checked[field].clone())
            };
            let from_the_file = check(&saved, "--json");
            assert_eq!(from_the_file[1], saved.lines().count() - 1, "{saved}");
            assert_eq!(check(&said, &format!("{setting} --json")), from_the_file, "{said}");
        }
    }
}
