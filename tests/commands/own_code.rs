//! Papers with code in them, as far as that needs no kernel; and the self-score sheet.
//! tests/notebooks/test_run.py runs the code.

use super::{Desk, assert_says};

/// What a command says on standard error, with a home in which no kernel is set up.
fn said(desk: &Desk, line: &str) -> (Option<i32>, String) {
    let output = desk.command(line).env("MATHGAMES_HOME", desk.path("home")).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn notebook(cells: &[(&str, &str, &str)]) -> String {
    let cell = |(kind, count, source): &(&str, &str, &str)| {
        format!(r#"{{"cell_type": "{kind}", "execution_count": {count}, "source": "{source}"}}"#)
    };
    format!(r#"{{"cells": [{}]}}"#, cells.iter().map(cell).collect::<Vec<_>>().join(","))
}

#[test]
fn code_is_never_run_without_the_flag() {
    let desk = Desk::new();
    desk.write("cell.md", "Words.\n\n> ```{rust}\n> 1\n> ```");
    desk.refuses(
        "report --from cell.md",
        2,
        "cell.md, line 3: this cell has code to run; add --run",
    );
    desk.write("span.qmd", "Words,\nand **`{rust} 1 + 1`**.");
    desk.refuses("report --from span.qmd", 2, "span.qmd, line 2: this sentence has code to run");
    desk.write("span.ipynb", notebook(&[("markdown", "null", "`{rust} 1`")]));
    desk.refuses("report --from span.ipynb", 2, "cell 1, line 1: this sentence has code to run");
    desk.write("paper.toml", "from = 'cell.md'\nrun = true");
    desk.refuses("report --paper paper.toml", 2, "unknown key \"run\"");

    desk.write("shown.md", "```rust\nlet a = 1;\n```\n\nA `{rust}` span, and `rust`.");
    assert_eq!(said(&desk, "report --from shown.md"), (Some(0), String::new()));
    assert_eq!(said(&desk, "report --from shown.md --run"), (Some(0), String::new()));
}

#[test]
fn a_run_with_no_kernel_names_the_command_that_sets_it_up() {
    let desk = Desk::new();
    desk.write("mine.md", "`{rust} 1`");
    let (status, error) = said(&desk, "report --from mine.md --run");
    assert!(status == Some(1) && error.contains("`mathgames notebook --setup`"), "{error}");
    assert!(!desk.path("reports").exists());
    desk.refuses("report --from mine.md --run --cell-time 0", 2, "from 1 to 86400, not 0");
    desk.refuses("report --from typo.md --watch --no-open", 2, "cannot read typo.md");
}

#[test]
fn a_notebook_that_was_not_run_in_order_gets_a_warning() {
    let desk = Desk::new();
    let warning = |counts: [&str; 3]| {
        let cells = counts.map(|count| ("code", count, "let board = 25;"));
        desk.write("mine.ipynb", notebook(&[&[("markdown", "null", "Mine")], &cells[..]].concat()));
        said(&desk, "report --from mine.ipynb").1
    };
    assert_eq!(warning(["1", "2", "7"]), "");
    let stale = warning(["4", "2", "3"]);
    assert!(stale.contains("cell 3: this cell was last run before cell 2"), "{stale}");
    assert_eq!(stale.lines().count(), 1);
}

#[test]
fn one_line_places_the_self_score_sheet_with_the_authors_answers() {
    let desk = Desk::new();
    let answers =
        "self_score:\n  own_spin: |\n    A rule of\n    my own.\n  reasoning: 4, as *x* <b>";
    let body = "Words.\n\n{{< self-score >}}\n";
    desk.write("mine.md", format!("---\nauthor: Me\n{answers}\n---\n\n{body}"));
    assert_eq!(said(&desk, "report --from mine.md"), (Some(0), String::new()));
    let page = desk.read("reports/mine.html");
    assert_says(&page, &["Self-score sheet", "A rule of my own.", "4, as *x* &lt;b&gt;"]);

    desk.write("paper.toml", "from = 'mine.md'\n[self_score]\nreasoning = 5");
    desk.run("report --paper paper.toml");
    assert_says(&desk.read("reports/mine.html"), &["<p>5</p>", "A rule of my own."]);

    desk.write("blank.ipynb", notebook(&[("markdown", "null", "{{< self-score >}}")]));
    desk.run("report --from blank.ipynb");
    assert_says(&desk.read("reports/blank.html"), &["for the author to complete"]);

    desk.write("typo.md", format!("---\nself_score:\n  reason: 4\n---\n\n{body}"));
    assert!(said(&desk, "report --from typo.md").1.contains("\"reason: 4\" is not used"));
}

#[test]
fn a_starter_defines_the_terms_in_its_exhibits() {
    let desk = Desk::new();
    for (game, terms) in [
        ("factor", &["*gain*", "*ceiling*", "*leader*", "$\\sigma(n)$", "$R(n) =", "*margin*"][..]),
        ("frogs", &["*hop*", "*round*", "*position*"]),
        ("wythoff", &["*oasis*", "*desert*", "*golden ratio*", "*Fibonacci digits*"]),
    ] {
        desk.run(&format!("report {game} --starter {game}"));
        assert_says(&desk.read(&format!("{game}/paper.md")), terms);
        assert_eq!(said(&desk, &format!("report --from {game}/paper.md --out {game}/out")).1, "");
    }
}
