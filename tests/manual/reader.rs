//! A reader who does each step of a page. A command that is not run here is accounted for.

use std::fs;
use std::path::{Path, PathBuf};

use crate::read;
use crate::steps::Step;
use crate::terminal::Running;

/// These build or install the project. `scripts/test` is what runs this test and the install tests.
const INSTALLING: [&str; 4] = [
    "cargo install --locked --path .",
    "cargo run --release",
    "pip install FILE.whl",
    "scripts/test",
];

/// What is on the reader's computer besides our two programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Equipment {
    Bare,
    /// Chromium and pandoc.
    Printing,
}

/// What became of the last command.
enum Last {
    Running(Running),
    /// It waits for the tests with `Equipment::Printing`, and so does its output.
    LeftForPrinting,
    /// There is no output, so the page may show none.
    Silent,
}

pub struct Reader {
    folder: PathBuf,
    equipment: Equipment,
    last: Last,
}

impl Reader {
    pub fn new(home: &Path, equipment: Equipment) -> Self {
        Self { folder: home.into(), equipment, last: Last::Silent }
    }

    pub fn follow(mut self, steps: Vec<Step>) {
        for step in steps {
            match step {
                Step::Run(line) => {
                    self.finish_last();
                    self.last = self.run(&line);
                }
                Step::See(shown) => self.see(&shown),
                Step::Save { file, text } => self.save(&file, &text),
                Step::Edit { file, old, new } => self.edit(&file, &old, &new),
            }
        }
        self.finish_last();
    }

    fn run(&mut self, line: &str) -> Last {
        println!("  $ {line}");
        if INSTALLING.contains(&line) {
            println!("    is left to the install tests");
        } else if let Some(name) = line.strip_prefix("mkdir ") {
            fs::create_dir(self.folder.join(name)).unwrap();
        } else if let Some(name) = line.strip_prefix("cd ") {
            self.folder.push(name);
        } else if needs_the_kernel(line) {
            self.check_flags(line);
            println!("    has valid flags, and is left to the notebooks' tests");
        } else if needs_printing(line) && self.equipment == Equipment::Bare {
            self.check_flags(line);
            println!("    has valid flags, and is left to the tests with Chromium and pandoc");
            return Last::LeftForPrinting;
        } else {
            return Last::Running(Running::start(line, &self.folder));
        }
        Last::Silent
    }

    /// A flag that is unknown, or has a bad value, is refused before `--help` is reached.
    fn check_flags(&self, line: &str) {
        Running::start(&format!("{line} --help"), &self.folder).finish();
    }

    fn see(&mut self, shown: &str) {
        match &mut self.last {
            Last::Running(command) => command.expect(shown),
            Last::LeftForPrinting => {}
            Last::Silent => panic!("no command that is run here prints:\n{shown}"),
        }
    }

    fn save(&self, file: &str, text: &str) {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // In one step, so that a preview never reads half a file.
        let draft = path.with_extension("draft");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, path).unwrap();
    }

    fn edit(&mut self, file: &str, old: &str, new: &str) {
        let text = read(&self.folder.join(file));
        assert_eq!(text.matches(old).count(), 1, "{file} must have this once:\n{old}");
        self.save(file, &text.replace(old, new));
        if let Last::Running(command) = &mut self.last {
            command.await_update();
        }
    }

    fn finish_last(&mut self) {
        if let Last::Running(command) = std::mem::replace(&mut self.last, Last::Silent) {
            command.finish();
        }
    }
}

fn needs_the_kernel(line: &str) -> bool {
    line.starts_with("mathgames notebook") || line.split(' ').any(|word| word == "--run")
}

fn needs_printing(line: &str) -> bool {
    line.split([' ', ',']).any(|word| word == "pdf" || word == "docx")
}
