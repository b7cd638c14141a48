//! What a person's file holds, whichever program saved it: its text, or its grid of cells.

mod dates;
mod flaw;
mod grid;
#[cfg(feature = "cli")]
mod office;
mod sizes;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use dates::{date_complaint, is_a_date, is_a_whole_date, is_a_year, may_be_a_date};
pub use flaw::Flaw;
#[cfg(feature = "papers")]
pub use flaw::STROKE;
pub use grid::{Row, Separator, Sheet, is_a_remark, split, starts, tidy_line};
#[cfg(feature = "papers")]
pub use sizes::read_bounded;
use sizes::within_the_limit;
pub use sizes::{MAX_BYTES, MAX_FILE_BYTES};

const ZIP: &[u8] = b"PK\x03\x04";

/// How the files begin that people send in the place of text.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (ZIP, "a workbook or a document"),
    (b"\xD0\xCF\x11\xE0", "an old or locked workbook or document"),
    (b"{\\rtf", "rich text"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
];

/// The text in `bytes`, in whatever encoding, and without its byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // We read English, so a doubt is settled as on a British site: a dash or a no-break space in
    // Windows-1252 can also start a Chinese character.
    detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// What a file holds, letter for letter.
pub enum Saved {
    Text(String),
    /// Only a workbook has several.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only `cli` reads workbooks"))]
    Sheets(Vec<Sheet>),
}

/// An error ends with the `advice` if the file is of a kind that we cannot read.
pub fn as_saved(bytes: &[u8], advice: &str) -> Result<Saved, String> {
    #[cfg(feature = "cli")]
    if bytes.starts_with(ZIP) {
        return office::read(bytes)
            .map(Saved::Sheets)
            .map_err(|cause| format!("{cause}; {advice}"));
    }
    if let Some((_, what)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(format!("this is {what}; {advice}"));
    }
    within_the_limit(bytes.len())?;
    Ok(Saved::Text(decode(bytes)))
}

/// The sheets of a game's file, with one spelling for each sign, or why it has none.
pub fn sheets_of_bytes(bytes: &[u8]) -> Result<Vec<Sheet>, String> {
    Ok(match as_saved(bytes, "save the game as plain text or CSV")? {
        Saved::Text(text) => vec![Sheet::of_text(&text)],
        Saved::Sheets(sheets) => sheets.into_iter().map(Sheet::tidied).collect(),
    })
}

/// The one sheet of a text. This leaves the decoder's tables out of the play page.
pub fn sheets_of_text(text: &str) -> Result<Vec<Sheet>, String> {
    within_the_limit(text.len())?;
    Ok(vec![Sheet::of_text(text)])
}
