//! An SVG without what its editor noted in it, and with any photo inside it cleaned too.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::kind::{Kind, Refusal};

/// How each kind of note starts and ends. The attributes hold paths on the author's computer.
const NOTES: [(&str, &str); 7] = [
    ("<!--", "-->"),
    ("<metadata>", "</metadata>"),
    ("<metadata ", "</metadata>"),
    ("<metadata\n", "</metadata>"),
    ("sodipodi:docname=\"", "\""),
    ("sodipodi:absref=\"", "\""),
    ("inkscape:export-filename=\"", "\""),
];

/// Cleans a picture of any kind.
type Clean = fn(&[u8]) -> Result<(Kind, Vec<u8>), Refusal>;

pub fn cleaned(bytes: &[u8], clean_inner: Clean) -> Result<Vec<u8>, Refusal> {
    // Each byte as a letter, so that an SVG in any encoding comes back as it was.
    let text: String = bytes.iter().copied().map(char::from).collect();
    let mut text = text.replace("\r\n", "\n");
    for (start, end) in NOTES {
        text = without(&text, start, end);
    }
    let text =
        with_namespace(text).ok_or("is not a PNG, JPEG, GIF or SVG, nor a WebP; save it as one")?;
    Ok(with_pictures_cleaned(&text, clean_inner)?.chars().map(|letter| letter as u8).collect())
}

fn without(mut text: &str, start: &str, end: &str) -> String {
    let mut kept = String::new();
    while let Some((before, note)) = text.split_once(start)
        && let Some((_, after)) = note.split_once(end)
    {
        kept += before;
        text = after;
    }
    kept + text
}

/// An SVG that was written for the inside of a web page lacks the namespace that an `<img>` needs.
fn with_namespace(mut text: String) -> Option<String> {
    let start = text.find("<svg").filter(|&start| !text[..start].contains("<html"))?;
    let (tag, _) = text[start..].split_once('>')?;
    if !text.contains("</svg>") && !tag.ends_with('/') {
        return None;
    }
    if !tag.contains("xmlns=") {
        text.insert_str(start + "<svg".len(), " xmlns=\"http://www.w3.org/2000/svg\"");
    }
    Some(text)
}

fn with_pictures_cleaned(mut text: &str, clean: Clean) -> Result<String, Refusal> {
    const DAMAGED: Refusal = "holds a picture that cannot be used; save it as a PNG";
    let mut kept = String::new();
    while let Some((before, address)) = text.split_once("data:image/") {
        let (address, after) =
            address.split_at(address.find(['"', '\'', ')']).unwrap_or(address.len()));
        kept += before;
        text = after;
        let Some((_, code)) = address.split_once(";base64,") else {
            kept += &format!("data:image/{address}");
            continue;
        };
        let code: String =
            code.replace("&#10;", "").replace("&#13;", "").split_whitespace().collect();
        let bytes = BASE64_STANDARD.decode(code).or(Err(DAMAGED))?;
        let (kind, bytes) = clean(&bytes).or(Err(DAMAGED))?;
        kept += &format!("data:{};base64,{}", kind.media, BASE64_STANDARD.encode(bytes));
    }
    Ok(kept + text)
}
