//! The files that a report reads. Each has a limit, and none may be written over.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::watched::Watched;
use crate::{Error, Result, files};

/// In MiB: a paper file or a template.
pub const SMALL_FILE: usize = 1;
/// All the author's text on one page, or a CSV file.
pub const TEXT: usize = 1;
/// Larger than its text may be, since some editors write the pictures into it.
pub const MARKDOWN: usize = 20;
pub const PICTURE: usize = 20;
/// All the author's pictures on one page.
pub const PICTURES: usize = 100;
pub const NOTEBOOK: usize = 50;

/// How the files begin that people send in the place of text.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a Word file, a workbook or another ZIP"),
    (b"\xD0\xCF\x11\xE0", "an old Word or Excel file"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
];

/// Every file that the report has read.
#[derive(Default)]
pub struct Sources {
    read: BTreeSet<PathBuf>,
    /// Those too that it looked for and did not find.
    pub watched: Watched,
}

impl Sources {
    pub fn bytes(&mut self, path: &Path, limit: usize) -> Result<Vec<u8>> {
        self.watched.add(path);
        let bytes = files::open(path)
            .and_then(|file| files::read_bounded(file, limit << 20))
            .map_err(|cause| Error::reading(path, &cause))?;
        if bytes.len() > limit << 20 {
            return Err(Error::Input(format!(
                "{} is over the limit of {limit} MiB",
                path.display()
            )));
        }
        self.add(path);
        Ok(bytes)
    }

    pub fn add(&mut self, path: &Path) {
        self.read.extend(path.canonicalize());
    }

    /// A text file, however its editor saved it.
    pub fn text(&mut self, path: &Path, limit: usize) -> Result<String> {
        let bytes = self.bytes(path, limit)?;
        if let Some((_, what)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(Error::Input(format!(
                "{} is {what}; save it as plain text",
                path.display()
            )));
        }
        Ok(files::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// Refuses to change a file that was read, by whichever path.
    pub fn protect(&self, path: &Path, new: &[u8]) -> Result<()> {
        let is_source = path.canonicalize().is_ok_and(|real| self.read.contains(&real));
        if is_source && !std::fs::read(path).is_ok_and(|old| old == new) {
            Err(Error::Failed(format!(
                "{} is a source of this paper, which even --force does not overwrite; \
                 choose another folder with --out",
                path.display()
            )))
        } else {
            Ok(())
        }
    }
}
