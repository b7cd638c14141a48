//! The manual is true: its commands run and print what it shows, and its links lead somewhere.
//!
//! Each page is followed from top to bottom in an empty folder. `steps` says how to mark its blocks.
#![cfg(feature = "cli")]

mod links;
mod reader;
mod steps;
mod terminal;

use std::fs;
use std::path::{Path, PathBuf};

use reader::{Equipment, Reader};

/// The pages for users. `docs/install.md` is left to the install tests.
const PAGES: [&str; 11] = [
    "README.md",
    "docs/tutorial.md",
    "docs/playing.md",
    "docs/writing.md",
    "docs/notebooks.md",
    "docs/cells.md",
    "docs/rules.md",
    "docs/class.md",
    "docs/checking.md",
    "docs/papers.md",
    "docs/commands.md",
];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
fn read(path: &Path) -> String {
    let text = fs::read_to_string(path);
    text.unwrap_or_else(|cause| panic!("{}: {cause}", path.display())).replace("\r\n", "\n")
}

/// Does what a page says, and returns the folder where it was done.
fn follow(page: &str, equipment: Equipment) -> tempfile::TempDir {
    println!("{page}");
    let home = tempfile::tempdir().unwrap();
    Reader::new(home.path(), equipment).follow(steps::of(&read(&in_project(page))));
    home
}

#[test]
fn the_tutorial_leads_to_a_paper_with_the_readers_words_and_game() {
    let home = follow("docs/tutorial.md", Equipment::Bare);
    let paper = read(&home.path().join("factor-game/reports/paper.html"));
    for part in ["How to Win the Factor Game", "<strong>open factors</strong>", "40 to 31"] {
        assert!(paper.contains(part), "the paper lacks {part}");
    }
}

#[test]
fn the_readme_marks_its_homework() {
    let home = follow("README.md", Equipment::Bare);
    assert!(read(&home.path().join("marks.csv")).contains("pupil-one.txt,finished,5"));
}

#[test]
fn every_other_page_prints_what_it_shows() {
    for page in &PAGES[2..] {
        follow(page, Equipment::Bare);
    }
}

#[test]
#[ignore = "needs Chromium and pandoc"]
fn the_tutorial_ends_with_files_to_hand_in() {
    let home = follow("docs/tutorial.md", Equipment::Printing);
    for (name, signature) in [("paper.pdf", "%PDF"), ("paper.docx", "PK")] {
        let bytes = fs::read(home.path().join("factor-game/hand-in").join(name)).unwrap();
        assert!(bytes.starts_with(signature.as_bytes()), "{name}");
    }
}

#[test]
#[ignore = "needs Chromium and pandoc"]
fn every_other_page_makes_its_pdf_and_word_files() {
    for page in PAGES.into_iter().filter(|page| *page != "docs/tutorial.md") {
        follow(page, Equipment::Printing);
    }
}
