//! Text, addresses and pictures as HTML.

use crate::Result;
use crate::exhibit::escape_html;
use crate::report::document::Style;
use crate::report::document::picture::{Image, Picture};

pub fn element(style: Style) -> &'static str {
    match style {
        Style::Emphasis => "em",
        Style::Strong => "strong",
        Style::Struck => "del",
        Style::Underlined => "u",
        Style::Superscript => "sup",
        Style::Subscript => "sub",
    }
}

pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark_escape::escape_html_body_text(&mut html, text).expect("a String takes any text");
    html
}

pub fn href(address: &str) -> String {
    let mut html = String::new();
    pulldown_cmark_escape::escape_href(&mut html, address).expect("a String takes any text");
    html
}

pub fn img(picture: &Picture) -> Result<String> {
    let class = if matches!(picture.image, Image::Own(_)) { " class=\"own\"" } else { "" };
    let width = picture.width.map_or(String::new(), |width| format!(" style=\"width: {width}%\""));
    Ok(format!(
        "<img alt=\"{}\" src=\"{}\"{class}{width}>",
        escape_html(&picture.alt),
        picture.data()?
    ))
}
