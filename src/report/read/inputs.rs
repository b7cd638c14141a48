//! What a text is read with, beside its own words.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::report::document::Warnings;
use crate::report::input::root::Root;
use crate::report::input::sources::Sources;
use crate::report::run::{CodeRunner, Results};

/// What all the texts of a report share.
#[derive(Default)]
pub struct Inputs {
    pub sources: Sources,
    pub warnings: Warnings,
    pub shows_code: bool,
    pub code_runner: Option<CodeRunner>,
    /// What the code of the file that is being read has shown, if it was run.
    pub(super) results: Option<Results>,
    /// The self-score sheet for that file, until it is placed.
    pub(super) self_score_sheet: Option<String>,
    /// In bytes, how much of the author's text and pictures the page has so far.
    pub(super) text_size: usize,
    pub(super) pictures_size: usize,
    /// How many figures have stood within a sentence, each of which needs a label.
    pub(super) mentions: usize,
}

impl Inputs {
    /// The limits hold for each page by itself.
    pub fn start_page(&mut self) {
        self.text_size = 0;
        self.pictures_size = 0;
    }
}

/// What a text's addresses lead to.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// Where its paths start from.
    pub folder: PathBuf,
    pub root: Root,
    /// The pictures that were pasted into a notebook's cell, in base64.
    pub(super) attachments: BTreeMap<String, String>,
}

impl Surroundings {
    pub fn new(folder: &Path, root: Root) -> Self {
        Self { folder: folder.to_owned(), root, attachments: BTreeMap::new() }
    }

    pub fn of_file(path: &Path, root: Root) -> Self {
        Self::new(path.parent().unwrap_or(path), root)
    }
}
