//! `report` loses nobody's work.

use std::fs;

use crate::{Desk, assert_says, files};

#[test]
fn an_edited_paper_is_kept_until_forced() {
    let desk = Desk::new();
    desk.run("report frogs");
    desk.write("reports/frogs.md", desk.read("reports/frogs.md") + "My own ending.");
    desk.refuses("report frogs --green 2", 1, "frogs.md was edited");
    desk.refuses("report frogs", 1, "--force");
    desk.run("report wythoff");
    desk.refuses("report frogs", 1, "frogs.md was edited");
    desk.run("report frogs --force");
    assert!(!desk.read("reports/frogs.md").contains("My own ending."));
}

#[test]
fn a_file_of_the_users_is_never_touched() {
    let desk = Desk::new();
    desk.write("reports/notes.txt", "mine");
    desk.write("reports/index.html", "mine too");
    desk.refuses("report frogs", 1, "index.html");
    desk.run("report frogs --force");
    assert_eq!(desk.read("reports/notes.txt"), "mine");
}

#[test]
fn a_copy_of_the_folder_reruns_with_other_sizes() {
    let (desk, clone) = (Desk::new(), Desk::new());
    desk.run("report frogs");
    for (name, bytes) in files(&desk.path("reports")) {
        clone.write(&format!("reports/{name}"), bytes);
    }
    clone.run("report frogs --green 2 --blue 9");
    assert_says(&clone.read("reports/frogs.md"), &["With 2 green and 9 blue"]);
    assert!(clone.path("reports/figures/frogs-tracks-5-7.png").exists());
}

#[test]
fn identical_content_never_conflicts() {
    let desk = Desk::new();
    desk.run("report frogs");
    let before = files(&desk.path("reports"));
    fs::remove_file(desk.path("reports/.mathgames-manifest")).unwrap();
    desk.run("report frogs");
    assert!(files(&desk.path("reports")) == before);
}

#[test]
fn a_run_that_was_cut_off_between_renames_can_be_finished() {
    let desk = Desk::new();
    desk.run("report frogs");
    desk.run("report frogs --green 2 --out new");
    let manifests = ["reports", "new"].map(|run| desk.read(&format!("{run}/.mathgames-manifest")));
    desk.write("reports/.mathgames-manifest", manifests.concat());
    desk.write("reports/frogs.html", desk.read("new/frogs.html"));
    desk.run("report frogs --green 3");
    assert_eq!(desk.read("reports/.mathgames-manifest").matches("frogs.html").count(), 1);
}

#[test]
fn a_folder_that_cannot_be_written_is_named_and_the_old_papers_stay() {
    let desk = Desk::new();
    desk.write("file", "");
    desk.refuses("report frogs --out file", 1, "cannot write file");
    desk.refuses("report frogs --out file/inside", 1, "cannot write file/inside");
    desk.run("report frogs");
    desk.write("reports/handouts", "in the way");
    desk.refuses("report frogs --green 2 --handouts --force", 1, "handouts");
    fs::create_dir(desk.path("reports/wythoff.md")).unwrap();
    desk.refuses("report frogs wythoff --green 2 --force", 1, "wythoff.md");
}

#[test]
fn what_a_killed_run_left_is_cleared_by_the_next() {
    let desk = Desk::new();
    desk.write("reports/.writing-Ab12C0/.tmpEf34Gh", "half a page");
    desk.write("reports/.writing-lock", "");
    desk.write("reports/.writing-notes/mine.txt", "mine");
    desk.run("report frogs");
    let hidden = files(&desk.path("reports")).into_keys().filter(|name| name.starts_with(".w"));
    assert_eq!(hidden.collect::<Vec<_>>(), [".writing-notes/mine.txt"]);
}

#[test]
fn reports_into_one_folder_take_turns() {
    let desk = Desk::new();
    std::thread::scope(|scope| {
        for paper in ["frogs --green 2", "frogs --green 3", "wythoff", "wythoff --kittens 3"] {
            let desk = &desk;
            scope.spawn(move || desk.run(&format!("report {paper}")));
        }
    });
    assert_says(&desk.read("reports/index.md"), &["frogs.md", "wythoff.md"]);
    desk.run("report frogs wythoff --green 4 --kittens 4");
}

#[test]
fn a_users_folder_is_not_taken_for_drafts() {
    let desk = Desk::new();
    desk.write("mine.md", "Mine");
    desk.write("reports/.writing-lock", "");
    let own = ["reports/.writing-drafts/.tmpEf34Gh", "reports/.writing-2024v0/mine.txt"];
    own.iter().for_each(|name| desk.write(name, "mine"));
    desk.run("report --from mine.md");
    assert_eq!(own.map(|name| desk.read(name)), ["mine"; 2]);
}

#[test]
fn another_sources_paper_is_not_replaced() {
    let desk = Desk::new();
    desk.write("ann/paper.md", "Ann");
    desk.write("tom/paper.md", "Tom");
    desk.run("report --from ann/paper.md");
    desk.refuses("report --from tom/paper.md", 1, "paper.html is the paper made from ann/paper.md");

    // Her own paper is hers to renew, from whichever folder.
    desk.write("ann/paper.md", "Ann again");
    let mut from_hers = desk.command("report --from paper.md --out ../reports");
    assert!(from_hers.current_dir(desk.path("ann")).output().unwrap().status.success());
    assert_says(&desk.read("reports/paper.html"), &["Ann again"]);
    desk.run("report --from tom/paper.md --force");
    desk.refuses("report --from ann/paper.md", 1, "made from tom/paper.md");

    desk.write("ann/paper.toml", "author = 'Ann'\nformat = 'html'");
    desk.write("tom/paper.toml", "author = 'Tom'\nformat = 'html'");
    desk.run("report frogs --paper ann/paper.toml");
    desk.refuses("report frogs --paper tom/paper.toml", 1, "made from ann/paper.toml");
}
