//! Workbooks and Word files, which are both archives.

mod formats;
mod looks;
mod ods_formats;
mod word;
mod workbook;
mod xlsx_formats;
mod xml;

use std::error::Error;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::grid::Sheet;
use super::sizes::{MAX_FILE_BYTES, MAX_UNPACKED};
use xml::Result;

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20).into());
    }
    let damaged = |cause: &dyn Error| format!("this workbook or document is damaged ({cause})");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
    // An archive may understate its sizes, so they are counted.
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|cause| damaged(&cause))?;
        let length = io::copy(&mut part.take(MAX_UNPACKED + 1 - unpacked), &mut io::sink());
        unpacked += length.map_err(|cause| damaged(&cause))?;
        if unpacked > MAX_UNPACKED {
            let limit = MAX_UNPACKED >> 20;
            return Err(format!("the file unpacks to over the limit of {limit} MiB").into());
        }
    }
    let mut text = |name: &str| io::read_to_string(archive.by_name(name).ok()?).ok();
    if let Some(document) = text("word/document.xml") {
        Ok(vec![word::read(&document, &text("word/styles.xml").unwrap_or_default())?])
    } else if text("xl/workbook.xml").is_some() {
        workbook::xlsx(bytes, &mut |name| text(name).unwrap_or_default())
    } else if text("mimetype").is_some_and(|kind| kind.contains("spreadsheet")) {
        let [content, styles] =
            ["content.xml", "styles.xml"].map(|name| text(name).unwrap_or_default());
        workbook::ods(bytes, &content, &styles)
    } else {
        Err("this is not an .xlsx, .ods or .docx file".into())
    }
}
