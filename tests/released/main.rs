//! What users stored with a release still works, whole. See README.md for the files.
#![cfg(feature = "cli")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// The folders of the releases, oldest first.
const RELEASES: [&str; 2] = ["v1", "v2"];

#[track_caller]
fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::copy(from, to).map(drop).unwrap() }
    }
}

/// A user's folder, as a release left it: its own files, over those of the releases before it.
fn desk(release: &str) -> TempDir {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let last = RELEASES.iter().position(|&name| name == release).unwrap();
    let desk = tempfile::tempdir().unwrap();
    for name in &RELEASES[..=last] {
        copy(&released.join(name), desk.path());
    }
    desk
}

/// Runs a check on each release's folder. A failure shows the release that was printed last.
fn for_each_release(check: impl Fn(&TempDir)) {
    for release in RELEASES {
        println!("With the files of {release}");
        check(&desk(release));
    }
}

fn report(desk: &TempDir, arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("report");
    command.args(arguments.split(' ')).current_dir(desk);
    command
}

/// Every field is still there with its value. New ones may join them.
fn assert_keeps(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (name, old) in old {
                let place = format!("{place}.{name}");
                assert_keeps(old, new.get(name).unwrap_or_else(|| panic!("no {place}")), &place);
            }
        }
        // Wording and the solver's effort are not promised, but their types are.
        (Value::Array(_), Value::Array(_)) if place.ends_with(".notes") => {}
        (Value::String(_), Value::String(_)) if place.ends_with(".reason") => {}
        (Value::Number(_), Value::Number(_)) if place.ends_with(".nodes") => {}
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, place));
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

/// Every column is still there with its values. New ones may join them.
fn assert_keeps_columns(old: &str, new: &str, place: &str) {
    let columns = |text: &str| {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let names = reader.headers().unwrap().clone();
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        let column = |index: usize| rows.iter().map(|row| row[index].to_owned()).collect();
        let columns = names.iter().enumerate().map(|(index, name)| (name.into(), column(index)));
        columns.collect::<BTreeMap<String, Vec<String>>>()
    };
    let new = columns(new);
    for (name, old) in columns(old) {
        let new = new.get(&name).unwrap_or_else(|| panic!("no {name} in {place}"));
        // Wording is not promised.
        if !["notes", "reason"].contains(&name.as_str()) {
            assert_eq!(&old, new, "{name} in {place}");
        }
    }
}

/// Every line of text is still there, and as many pictures, whose files may have other names.
fn assert_keeps_lines(old: &str, new: &str, place: &str) {
    // Markdown can pad a table and fence code in several ways.
    let bare = |text: &str| text.replace([' ', ':', '-', '`'], "");
    let kept = bare(new);
    for line in old.lines().filter(|line| !line.starts_with("![")) {
        assert!(kept.contains(&bare(line)), "{place} has lost: {line}");
    }
    assert_eq!(old.matches("![").count(), new.matches("![").count(), "{place}");
}

#[test]
fn saved_games_read_the_same_and_every_output_keeps_its_fields() {
    for_each_release(|desk| {
        for line in read(desk.path().join("commands.txt")).lines() {
            let (name, arguments) = line.split_once(' ').unwrap();
            let mut command = cargo_bin_cmd!("mathgames");
            let run = command.args(arguments.split(' ')).current_dir(desk).assert();
            let run = run.code(i32::from(name.contains("illegal")));
            let new = String::from_utf8_lossy(&run.get_output().stdout);
            let old = read(desk.path().join("outputs").join(name));
            if name.ends_with(".json") {
                let [old, new] = [&*old, &new].map(|json| serde_json::from_str(json).unwrap());
                assert_keeps(&old, &new, name);
            } else if name.contains("marks") {
                assert_keeps_columns(&old, &new, name);
            } else if name == "factor-book.csv" {
                // The book grows at its end.
                assert_eq!(new.get(..old.len()), Some(&*old), "{name}");
            } else {
                assert_eq!(old, new, "{name}");
            }
        }
    });
}

#[test]
fn the_released_templates_still_write_whole_papers_over_the_released_folder() {
    for_each_release(|desk| {
        let [templates, out, old] =
            ["templates", "my-paper", "old"].map(|folder| desk.path().join(folder));
        copy(&out, &old);
        // Without their manifest they count as edited, and so are used.
        fs::remove_file(templates.join(".mathgames-manifest")).unwrap();
        report(desk, "--paper paper.toml").assert().success();
        let manifest = read(out.join(".mathgames-manifest"));

        for line in read(old.join(".mathgames-manifest")).lines() {
            let name = line.split_once("  ").unwrap().1;
            assert!(out.join(name).is_file() && manifest.contains(name), "{name} is not written");
        }
        // The old files would hide a table that is no longer written.
        report(desk, "--paper paper.toml --out fresh").assert().success();
        for table in fs::read_dir(old.join("data")).unwrap().map(Result::unwrap) {
            let columns =
                |path| read(path).trim_start_matches('\u{feff}').lines().next().map(String::from);
            let new = desk.path().join("fresh/data").join(table.file_name());
            assert_eq!(columns(table.path()), columns(new), "{table:?}");
        }

        // A lost variable is false in an `if` and empty in a `for`, so its lines would just be gone.
        let pages = ["factor", "frogs", "wythoff"].into_iter().flat_map(|game| {
            [game.into(), format!("handouts/{game}"), format!("handouts/{game}-key")]
        });
        for page in pages.chain(["index".into()]).map(|page| page + ".md") {
            let template = read(templates.join(&page));
            let prose: BTreeSet<&str> = template.lines().collect();
            let (old, new) = (read(old.join(&page)), read(out.join(&page)));
            for line in old.lines().filter(|line| prose.contains(line)) {
                assert!(new.contains(line), "{page} has lost: {line}");
            }
            for exhibit in ["![", "\n| ---", "\n| :--"] {
                assert_eq!(old.matches(exhibit).count(), new.matches(exhibit).count(), "{page}");
            }
        }
    });
}

#[test]
fn a_released_template_that_was_never_edited_gives_way_to_todays() {
    for_each_release(|desk| {
        let append = |name: &str, text: &str| {
            let path = desk.path().join("templates").join(name);
            fs::write(&path, read(&path) + text).unwrap();
        };
        append("style.css", "h1 { color: teal }");
        report(desk, "--templates templates --out copied").assert().success().stderr("");
        report(desk, "--out built-in").assert().success();
        let [copied, built_in] = ["copied", "built-in"].map(|out| desk.path().join(out));
        for page in ["factor.md", "frogs.md", "wythoff.md", "play.html"] {
            assert!(read(copied.join(page)) == read(built_in.join(page)), "{page}");
        }
        assert!(read(copied.join("factor.html")).contains("h1 { color: teal }"));

        append("play/page.html", "<!-- mine -->");
        append("play/main.js", "// mine");
        append("play/page.css", "h1 { color: teal }");
        let run = report(desk, "frogs --templates templates --out copied").assert().success();
        let said = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(
            said.lines().count() == 1 && said.contains("main.js") && said.contains("page.html"),
            "{said}"
        );
        let play = read(copied.join("play.html"));
        assert!(
            play.contains("h1 { color: teal }")
                && !play.contains("// mine")
                && !play.contains("-- mine")
        );
    });
}

#[test]
fn the_released_manifest_still_guards_an_edit() {
    for_each_release(|desk| {
        let edited = desk.path().join("my-paper/frogs.md");
        fs::write(&edited, "My own words.").unwrap();
        let run = report(desk, "--paper paper.toml").assert().failure();
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("frogs.md"));
        assert_eq!(read(edited), "My own words.");
    });
}

#[test]
fn every_key_of_a_paper_file_reaches_todays_papers_in_either_encoding() {
    for_each_release(|desk| {
        // With no template of the user's, ours are used.
        fs::create_dir(desk.path().join("none")).unwrap();
        let papers = ["paper", "paper-1252"].map(|name| {
            report(desk, &format!("--paper {name}.toml --templates none --format md --out {name}"))
                .assert()
                .success();
            assert!(desk.path().join(name).join("handouts/frogs-key.md").is_file());
            ["factor.md", "frogs.md", "wythoff.md"]
                .map(|page| read(desk.path().join(name).join(page)))
        });
        assert!(papers[0] == papers[1]);

        let file: toml::Table = read(desk.path().join("paper.toml")).parse().unwrap();
        let answers =
            file["self_score"].as_table().unwrap().values().map(|answer| answer.as_str().unwrap());
        for words in answers.chain(["Un café", "Counters cost 2 € each"]) {
            assert!(papers[0][0].contains(words), "no {words}");
        }
        for paper in &papers[0] {
            for words in ["Jeux d’été", "Zoë", "In every paper", "A section from **a file**"] {
                assert!(paper.contains(words), "no {words}");
            }
        }
        for (table, last_move) in
            [("factor-game-25", "6,"), ("frogs-game-1-2", "5,"), ("wythoff-game-7-10", "6,")]
        {
            let moves = read(desk.path().join(format!("paper/data/{table}.csv")));
            assert!(moves.lines().last().unwrap().starts_with(last_move), "{moves}");
        }
    });
}

#[test]
fn the_released_example_is_still_a_paper_file() {
    for_each_release(|desk| {
        report(desk, "--paper example-paper.toml --format md --out example").assert().success();
        assert!(read(desk.path().join("example/factor.md")).contains("A question of my own"));
    });
}

#[test]
fn a_released_starter_and_notebook_still_become_the_same_papers() {
    let desk = desk("v2");
    for (arguments, paper) in [
        ("--from starter/paper.md --format md --out from-starter", "from-starter/paper.md"),
        ("--paper notebook.toml", "from-notebook/notebook.md"),
    ] {
        let path = desk.path().join(paper);
        let old = read(&path);
        report(&desk, arguments).assert().success().stderr("");
        assert_keeps_lines(&old, &read(&path), paper);
    }
}

#[test]
fn the_released_templates_still_write_a_whole_starter_over_the_released_one() {
    let desk = desk("v2");
    fs::remove_file(desk.path().join("templates/.mathgames-manifest")).unwrap();
    let path = desk.path().join("starter/paper.md");
    let old = read(&path);
    report(&desk, "--paper starter.toml --templates templates").assert().success();
    assert_keeps_lines(&old, &read(&path), "the starter");
}
