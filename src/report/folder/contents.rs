//! What is to be written.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// Contents, by their paths inside the folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What a run has made.
#[derive(Default)]
pub struct NewFiles {
    pub files: Files,
    /// For each page that is someone's own, the document or paper file that it was made from.
    pub sources: BTreeMap<String, PathBuf>,
}
