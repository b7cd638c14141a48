//! The two binaries, as a user or a script runs them.
#![cfg(feature = "cli")]

mod changed_rules;
mod class;
mod handouts;
mod mathgames;
mod own_code;
mod own_document;
mod own_markup;
mod own_notebook;
mod own_paper;
mod own_pictures;
mod own_text;
mod papers;
mod reach;
mod rosters;
mod safe_writing;
mod solve;
mod windows;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// An empty folder to run commands in.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `line` starts with `report` or `mathgames`, and is split at its spaces.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(match words.next() {
            Some("report") => env!("CARGO_BIN_EXE_report"),
            _ => env!("CARGO_BIN_EXE_mathgames"),
        });
        command.args(words).current_dir(self.0.path());
        command
    }

    /// What a command that must succeed prints.
    #[track_caller]
    fn run(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(status.success(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// The command must end with this status and one line that names the cause, and change no file.
    #[track_caller]
    fn refuses(&self, line: &str, code: i32, cause: &str) {
        let before = files(self.0.path());
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let error = String::from_utf8(stderr).unwrap();
        assert_eq!((status.code(), stdout.len()), (Some(code), 0), "{line}: {error}");
        assert!(error.contains(cause) && error.lines().count() == 1, "{line}: {error}");
        assert!(files(self.0.path()) == before, "{line} changed a file");
    }

    #[track_caller]
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }
}

/// Every file under a folder, by its path there.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inside = files(&entry.path()).into_iter();
            found.extend(inside.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

/// Whatever its line breaks, the page must hold each of the phrases.
#[track_caller]
fn assert_says(page: &str, phrases: &[&str]) {
    let page = page.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(page.contains(phrase), "no {phrase:?} in: {page:.20000}");
    }
}
