//! Pictures: ours, and the author's, which are turned upright and lose their metadata.

mod kind;
mod metadata;
mod pixels;
mod svg;

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use self::kind::{GIF, JPEG, Kind, PNG, Refusal, SVG};
use self::pixels::Pixels;
use crate::exhibit::Figure;
use crate::{Result, files};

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
    /// With its key among our exhibits.
    Ours { key: String, figure: Arc<Figure> },
    /// A page shows it only as an `<img>`, where an SVG can run and fetch nothing.
    Own(Arc<PictureFile>),
}

#[derive(Debug)]
pub struct PictureFile {
    pub bytes: Vec<u8>,
    /// Its path in the report. The hash in it keeps apart the pictures of different documents.
    pub name: String,
    kind: Kind,
}

impl Picture {
    pub fn own(bytes: &[u8], alt: String, width: Option<u8>) -> Result<Self, Refusal> {
        let (kind, bytes) = cleaned(bytes)?;
        let name = format!("figures/picture-{}.{}", &files::hash(&bytes)[..12], kind.ending);
        Ok(Self { image: Image::Own(Arc::new(PictureFile { bytes, name, kind })), alt, width })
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
        let (kind, code) = match &self.image {
            Image::Ours { figure, .. } => (SVG, BASE64_STANDARD.encode(figure.svg()?)),
            Image::Own(file) => (file.kind, BASE64_STANDARD.encode(&file.bytes)),
        };
        Ok(format!("data:{};base64,{code}", kind.media))
    }
}

/// The picture upright, and with nothing in it but what it shows. Its kind is told from its bytes,
/// since a name can be wrong. One that is upright already keeps its pixels exactly.
fn cleaned(bytes: &[u8]) -> Result<(Kind, Vec<u8>), Refusal> {
    const CUT_SHORT: Refusal = "is cut short; save it again";
    let (kind, bare) = match bytes {
        [0x89, b'P', b'N', b'G', ..] => (PNG, metadata::png(bytes)),
        [0xFF, 0xD8, 0xFF, ..] => (JPEG, metadata::jpeg(bytes)),
        [b'G', b'I', b'F', b'8', ..] => return Ok((GIF, metadata::gif(bytes).ok_or(CUT_SHORT)?)),
        // Word cannot show a WebP.
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            return Pixels::of_webp(bytes)?.turned(metadata::orientation(bytes)).saved();
        }
        [_, _, _, _, b'f', b't', b'y', b'p', b'h' | b'm', b'e' | b'i', ..] => {
            return Err("is a HEIC photo; open it in Photos or Preview, and export it as JPEG");
        }
        _ => return Ok((SVG, svg::cleaned(bytes, cleaned)?)),
    };
    let bare = bare.ok_or(CUT_SHORT)?;
    match (metadata::orientation(bytes), kind.ending) {
        (1, _) => Ok((kind, bare)),
        (turn, "png") => Pixels::of_png(&bare)?.turned(turn).saved(),
        (turn, _) => Pixels::of_jpeg(&bare)?.turned(turn).saved(),
    }
}
