//! The student's games, paper file and templates.

use crate::papers::assert_well_made;
use crate::{Desk, assert_says, files};

#[test]
fn their_game_replaces_the_computers() {
    let desk = Desk::new();
    desk.write("game.txt", "29, 25, 27");
    desk.run("report factor --boards 30,25 --game game.txt");
    let paper = desk.read("reports/factor.md");
    let row = "| 1 | A | 29 | 1 | +28 | 29 | 1 | 25 is better by 7 |";
    assert_says(&paper, &["author’s own record", row, "not played to the end", "score-30.png"]);
    assert!(!paper.contains("no person took part"));
    assert_well_made(&desk, "reports/factor");
}

#[test]
fn a_bad_game_stops_the_report_with_the_checkers_message() {
    let desk = Desk::new();
    desk.write("illegal.txt", "23\n19\n");
    desk.write("empty.txt", "");
    desk.refuses("report --game illegal.txt", 1, "19 has none: 1 is already circled");
    desk.refuses("report --game empty.txt", 2, "empty.txt");
    desk.refuses("report --game missing.txt", 2, "cannot read missing.txt");
    desk.refuses("report --game illegal.txt --boards 5000", 2, "from 2 to 1000");
    desk.refuses("report frogs --game illegal.txt", 2, "--game is for the Factor Game");
}

#[test]
fn the_example_paper_works_and_leaves_the_sheet_blank() {
    let desk = Desk::new();
    desk.write("class/paper.toml", desk.run("report --example-paper"));
    desk.run("report --paper class/paper.toml");
    for paper in ["factor", "frogs", "wythoff"] {
        let page = format!("class/my-paper/{paper}");
        assert_says(
            &desk.read(&format!("{page}.md")),
            &["# My Games: ", "By Your Name", "author’s"],
        );
        assert_well_made(&desk, &page);
    }
    let factor = desk.read("class/my-paper/factor.html");
    assert_says(&factor, &["A question of my own</h2>", "<strong>not on the board</strong>"]);
    assert_eq!(factor.matches("<div class=\"lines\">").count(), 6);
    assert!(!desk.read("class/my-paper/frogs.md").contains("A question of my own"));
}

#[test]
fn flags_override_the_file_and_its_paths_are_its_own() {
    let desk = Desk::new();
    let paper = "title = 'Mine'\nauthor = 'File'\npapers = ['factor', 'frogs']\ngreen = 2\nblue = '1e1'\n\
        [[games]]\npaper = 'frogs'\ngreen = 1\nblue = 1\nfile = 'frogs.txt'\n\
        [[sections]]\ntitle = 'Café'\nfile = 'spin.md'\n";
    let as_notepad_saves: Vec<u8> = format!("\u{feff}{}", paper.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    desk.write("home/paper.toml", as_notepad_saves);
    desk.write(
        "home/frogs.txt",
        "A1 slides right\nA1 slides left\nA1 slides right\nB1 hops left\nA1 slides right",
    );
    desk.write("home/spin.md", b"D\xe9j\xe0 vu\r\n");
    desk.run("report frogs --paper home/paper.toml --author Flag --green 3");
    assert_says(
        &desk.read("reports/frogs.md"),
        &["# Mine By Flag", "With 3 green and 10 blue", "1 backward move,", "## Café Déjà vu"],
    );
    assert!(!desk.path("reports/factor.md").exists());
}

#[test]
fn a_slip_in_the_paper_file_is_named() {
    let desk = Desk::new();
    for (paper, cause) in [
        ("\nautor = 'x'", "paper.toml, line 2: unknown key \"autor\"; did you mean \"author\"?"),
        ("[self_score]\nreasonning = 4", "did you mean \"reasoning\"?"),
        ("[[games]]\npaper = 'frog'", "did you mean \"frogs\"?"),
        ("zzz = 1", "the choices here are title, author"),
        ("title = 'open", "line 1"),
        ("boards = []", "from 1 to 5 boards"),
        ("green = 2.5", "\"2.5\" is not a whole number"),
        ("kittens = -1", "from 0 to 10^18"),
        ("[[games]]\npaper = 'frogs'", "needs `file` or `moves`"),
        ("[[games]]\npaper = 'frogs'\nboard = 9\nmoves = 'A1'", "`board` is no size of"),
        ("[[sections]]\ntitle = 'T'\ntext = '$\\nonsense$'", "in the section \"T\", the formula"),
        ("[[sections]]\ntitle = 'T'\nfile = 'lost.md'", "cannot read lost.md"),
        (&"#".repeat(2 << 20), "over the limit of 1 MiB"),
    ] {
        desk.write("paper.toml", paper);
        desk.refuses("report frogs --paper paper.toml", 2, cause);
    }
}

#[test]
fn copies_of_the_templates_give_the_same_paper_until_they_are_edited() {
    let desk = Desk::new();
    desk.run("report --copy-templates mine");
    desk.run("report frogs --out built-in");
    desk.run("report frogs --out copied --templates mine");
    assert!(files(&desk.path("built-in")) == files(&desk.path("copied")));

    desk.write("mine/frogs.md", "# Only {{ chosen.moves }} moves");
    desk.write("mine/style.css", "body { color: green }");
    desk.refuses("report --copy-templates mine", 1, "nothing was copied");
    desk.run("report frogs --templates mine");
    assert_says(&desk.read("reports/frogs.html"), &["Only 47 moves", "color: green"]);
}

#[test]
fn a_templates_error_names_its_file_and_line() {
    let desk = Desk::new();
    for slip in [
        "{{ nonsense }}",
        "{{ green | nonsense }}",
        "{{ nonsense() }}",
        "{% if %}",
        "{{ green | count }}",
        "{% include \"nonsense.md\" %}",
        "$\\nonsense$",
        "{{ \"nonsense\" | show }}",
        "{{ growth | ref }}",
    ] {
        desk.write("mine/frogs.md", format!("{{% if green %}}\n# Title\n{{% endif %}}\n{slip}\n"));
        desk.refuses("report frogs --templates mine", 2, "frogs.md, line 4: ");
    }
    desk.write("other/frog.md", "");
    desk.refuses("report frogs --templates other", 2, "did you mean \"frogs.md\"?");
    desk.refuses("report frogs --templates missing", 2, "cannot read missing");
}
