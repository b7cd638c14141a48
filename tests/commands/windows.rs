//! What is usual on Windows. Where a test means something on other systems, it runs there too.

use crate::{Desk, assert_says, files};

const GAME: &str = "# mathgames factor --board 25\n1. A picks 25, B circles 1, 5\n";

#[test]
fn lines_that_end_in_crlf_give_the_same_paper() {
    let [plain, windows] = ["\n", "\r\n"].map(|end| {
        let desk = Desk::new();
        desk.run("report --copy-templates look");
        for (name, text) in files(&desk.path("look")) {
            desk.write(&format!("look/{name}"), String::from_utf8(text).unwrap().replace('\n', end));
        }
        let paper = "papers = ['factor']\nboards = [25]\ngame = 'game.txt'\ntemplates = 'look'\n";
        let mine = "# Mine\n\nOne\ntwo.\n\n$$\nx^2\n$$\n\n```rust\nlet x = 1;\n```\n\n| a |\n| - |\n| 1 |\n";
        for (name, text) in [("game.txt", GAME), ("paper.toml", paper), ("mine.md", mine)] {
            desk.write(name, text.replace('\n', end));
        }
        desk.run("report --paper paper.toml --out reports");
        desk.run("report --from mine.md --format html,md");
        files(&desk.path("reports"))
    });
    assert!(plain.contains_key("mine.html") && plain.contains_key("factor.html"));
    for (name, bytes) in &plain {
        assert!(windows[name] == *bytes, "{name} differs");
    }
}

#[test]
fn a_path_may_have_a_space_and_an_accent() {
    let desk = Desk::new();
    desk.write("Zoë Díaz/my game.txt", GAME);
    let run = |line: &str, paths: &[&str]| {
        let output = desk.command(line).args(paths).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    assert_says(&run("mathgames factor check --csv", &["Zoë Díaz"]), &["Zoë Díaz", "my game.txt"]);
    run(
        "report factor --boards 25 --game",
        &["Zoë Díaz/my game.txt", "--starter", "Zoë Díaz/año 1"],
    );
    run("report --from", &["Zoë Díaz/año 1/paper.md", "--out", "Zoë Díaz/to hand in"]);
    assert_says(&desk.read("Zoë Díaz/to hand in/paper.html"), &["<figure"]);
}

#[test]
fn brackets_in_a_name_are_no_pattern() {
    let desk = Desk::new();
    desk.write("game[1].txt", GAME);
    desk.write("game1.txt", "Someone else's file.");
    assert_says(&desk.run("mathgames factor check game[1].txt"), &["Legal"]);
}

#[test]
#[cfg(windows)]
fn a_wildcard_stands_for_the_files_that_match() {
    let desk = Desk::new();
    for name in ["a.txt", "B.TXT", "c[1].txt"] {
        desk.write(&format!("hw[2]/{name}"), GAME);
    }
    desk.write("hw[2]/notes.md", "No game.");
    let marks = desk.run(r"mathgames factor check hw[2]\*.txt --csv");
    assert_says(&marks, &["a.txt", "B.TXT", "c[1].txt"]);
    assert_eq!(marks.lines().count(), 4);
    assert_says(&desk.run(r"mathgames factor check hw[2]\a.t?t"), &["a.txt", "unfinished"]);
    desk.refuses(r"mathgames factor check hw[2]\*.csv", 2, "no file matches");
}

#[test]
#[cfg(windows)]
fn the_name_of_a_device_is_refused() {
    let desk = Desk::new();
    // Windows 11 takes con.md for a file, and earlier versions for the console.
    let has_endings = std::path::absolute("con.md").unwrap().ends_with("con.md");
    let [console, nothing] = if has_endings { ["con", "nul"] } else { ["con.md", "nul.txt"] };
    for (line, status) in [
        (format!("mathgames factor check {console}"), 2),
        (format!("report --from {console}"), 2),
        (format!("report --paper {console}"), 2),
        (format!("mathgames frogs play --save {nothing}"), 1),
        ("report frogs --out nul".to_owned(), 1),
        ("report frogs --starter nul/mine".to_owned(), 1),
    ] {
        desk.refuses(&line, status, "for a device");
    }
}

/// As Word and Excel hold a file: others may read it, and no more.
#[test]
#[cfg(windows)]
fn a_file_that_is_held_open_is_read_and_not_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ: u32 = 1;

    let desk = Desk::new();
    let hold = |name| {
        let mut options = std::fs::File::options();
        options.read(true).write(true).share_mode(SHARE_READ).open(desk.path(name)).unwrap()
    };
    desk.write("game.txt", GAME);
    let _game = hold("game.txt");
    assert_says(&desk.run("mathgames factor check game.txt"), &["Legal"]);

    desk.run("report frogs");
    let paper = hold("reports/frogs.md");
    desk.refuses("report frogs --green 2", 1, "if it is open in another program, close it");
    drop(paper);
    desk.run("report frogs --green 2");
}

#[test]
#[cfg(windows)]
fn a_document_may_write_its_paths_with_backslashes() {
    let desk = Desk::new();
    desk.write("mine/games/one.txt", GAME);
    desk.write("mine/paper.toml", "papers = ['factor']\nboards = [25]\ngame = 'games\\one.txt'\n");
    desk.run(r"report --paper mine\paper.toml --out reports\");
    desk.write("mine/paper.toml", "papers = ['factor']\ngame = '..\\one.txt'\n");
    desk.refuses(r"report --paper mine\paper.toml", 2, "leads outside");
}
