//! A document as a Word file: pandoc converts its tree, and we lay the result out.

mod json;
mod layout;
mod pandoc;
mod paragraphs;
mod tables;
mod xml;

use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub use self::layout::Look;
use self::pandoc::Pandoc;
use super::programs::ScratchFolder;
use crate::report::document::{Document, Warnings};
use crate::report::folder::Files;
use crate::{Error, Result};

/// The user's pandoc.
pub struct Converter {
    program: PathBuf,
    /// Of its JSON. It reads no other.
    version: String,
}

impl Converter {
    pub fn new(program: PathBuf) -> Result<Self> {
        let scratch = ScratchFolder::new(&program)?;
        scratch.put("empty.md", b"")?;
        let mut command = command(&program);
        command.args(["--to", "json", "--output", "empty.json", "empty.md"]);
        let (json, _) = scratch.run(&mut command, "empty.json")?;
        let json = String::from_utf8_lossy(&json);
        let version = json
            .split_once("\"pandoc-api-version\":")
            .and_then(|(_, rest)| rest.split_inclusive(']').next());
        let version = version.ok_or_else(|| {
            Error::Failed(format!("{} is not pandoc 2.11 or later", program.display()))
        })?;
        Ok(Self { version: version.to_owned(), program })
    }

    /// `files` holds the pictures, and `name` is the Word file's, for pandoc's warnings.
    pub fn convert(
        &self,
        name: &str,
        document: &Document,
        files: &Files,
        look: &Look,
        warnings: &mut Warnings,
    ) -> Result<Vec<u8>> {
        let scratch = ScratchFolder::new(&self.program)?;
        let mut pandoc = Pandoc::new(document, look.is_worksheet, warnings);
        scratch.put("page.json", pandoc.json(&self.version).as_bytes())?;
        for (file, bytes) in pandoc.pictures.iter().filter_map(|file| files.get_key_value(file)) {
            scratch.put(file, bytes)?;
        }
        let mut command = command(&self.program);
        command.args(["--from", "json", "--output", "page.docx", "page.json"]);
        let (docx, said) = scratch.run(&mut command, "page.docx")?;
        for text in said.split("[WARNING]").skip(1) {
            warnings.say(format!("{name}: {}", explained(text)));
        }
        lay_out(&docx, look)
            .map_err(|cause| Error::Failed(format!("cannot read what pandoc made: {cause}")))
    }
}

/// A fixed date gives the same bytes each time. An empty data folder keeps out the user's own look.
fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("SOURCE_DATE_EPOCH", "315532800").args(["--data-dir", "."]);
    command
}

fn explained(warning: &str) -> String {
    if warning.contains("rsvg-convert") {
        return "an SVG shows only in Word 2016 or later, and LibreOffice; for others, use a PNG"
            .into();
    }
    format!("pandoc says: {:.300}", warning.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn lay_out(docx: &[u8], look: &Look) -> io::Result<Vec<u8>> {
    let mut old = ZipArchive::new(Cursor::new(docx))?;
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let mut part = old.by_index(index)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let mut bytes = Vec::new();
        part.read_to_end(&mut bytes)?;
        let xml = || String::from_utf8_lossy(&bytes);
        let bytes = match name.as_str() {
            "word/document.xml" | "word/footnotes.xml" => layout::text(&xml(), look).into_bytes(),
            "word/styles.xml" => layout::styles(&xml(), look.styles).into_bytes(),
            "word/_rels/document.xml.rels" | "[Content_Types].xml" => {
                layout::with_footer_listed(&xml()).into_bytes()
            }
            _ => bytes,
        };
        new.start_file(name, SimpleFileOptions::default())?;
        new.write_all(&bytes)?;
    }
    new.start_file("word/page-numbers.xml", SimpleFileOptions::default())?;
    new.write_all(layout::FOOTER.as_bytes())?;
    Ok(new.finish()?.into_inner())
}
