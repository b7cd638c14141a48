//! Pictures: the author's, and ours.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::manifest;
use crate::Result;
use crate::exhibit::Figure;

/// Each kind's ending and media type, and how its files start and end.
const BITMAPS: [(&str, &str, &[u8], &[u8]); 3] = [
    ("png", "image/png", b"\x89PNG\r\n\x1a\n", b"IEND"),
    ("jpg", "image/jpeg", b"\xFF\xD8\xFF", b"\xFF\xD9"),
    ("gif", "image/gif", b"GIF8", b";"),
];
const SVG: &str = "image/svg+xml";

/// In hundredths of the text's width, the size at which our charts' lettering matches the text.
const CHART_WIDTH: u8 = 72;

#[derive(Clone, Debug)]
pub struct Picture {
    pub image: Image,
    pub alt: String,
    /// In hundredths of the text's width, if the author gave one.
    pub width: Option<u8>,
}

#[derive(Clone, Debug)]
pub enum Image {
    /// With its key in the gallery.
    Ours { key: String, figure: Arc<Figure> },
    /// A page shows it only as an `<img>`, where an SVG can run and fetch nothing.
    Own(Arc<PictureFile>),
}

#[derive(Debug)]
pub struct PictureFile {
    pub bytes: Vec<u8>,
    /// Its path in the report. The hash in it keeps apart the pictures of different documents.
    pub name: String,
    media: &'static str,
}

impl Picture {
    /// Its kind is told from its bytes, since a name can be wrong. The error completes "It …".
    pub fn own(bytes: Vec<u8>, alt: String, width: Option<u8>) -> Result<Self, &'static str> {
        let (ending, media, bytes) = match BITMAPS.iter().find(|kind| bytes.starts_with(kind.2)) {
            Some(&(.., end)) if !bytes.windows(end.len()).rev().any(|it| it == end) => {
                return Err("is cut short; save it again");
            }
            Some(&(ending, media, ..)) => (ending, media, bytes),
            None => {
                ("svg", SVG, svg(bytes).ok_or("is not a PNG, JPEG, GIF or SVG; save it as one")?)
            }
        };
        let name = format!("figures/picture-{}.{ending}", &manifest::hash(&bytes)[..12]);
        Ok(Self { image: Image::Own(Arc::new(PictureFile { bytes, name, media })), alt, width })
    }

    /// Its width where no style sheet gives one.
    pub fn share(&self) -> Option<u8> {
        matches!(self.image, Image::Ours { .. }).then_some(CHART_WIDTH).or(self.width)
    }

    /// Its path in the report.
    pub fn file(&self) -> String {
        match &self.image {
            Image::Ours { key, .. } => format!("{key}.png"),
            Image::Own(file) => file.name.clone(),
        }
    }

    /// An address that holds the picture itself.
    pub fn data(&self) -> Result<String> {
        let (media, code) = match &self.image {
            Image::Ours { figure, .. } => (SVG, BASE64_STANDARD.encode(figure.svg()?)),
            Image::Own(file) => (file.media, BASE64_STANDARD.encode(&file.bytes)),
        };
        Ok(format!("data:{media};base64,{code}"))
    }
}

/// An SVG that was written for the inside of a web page lacks the namespace that an `<img>` needs.
fn svg(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let find = |bytes: &[u8], text: &[u8]| bytes.windows(text.len()).position(|it| it == text);
    let start = find(&bytes, b"<svg").filter(|&start| find(&bytes[..start], b"<html").is_none())?;
    let tag = start + find(&bytes[start..], b">")?;
    find(&bytes, b"</svg>").or(find(&bytes[tag - 1..=tag], b"/>"))?;
    if find(&bytes[start..tag], b"xmlns=").is_none() {
        bytes.splice(start + 4..start + 4, *b" xmlns=\"http://www.w3.org/2000/svg\"");
    }
    Some(bytes)
}
