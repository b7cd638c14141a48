//! Word's paragraphs, and the empty ones that only make room.

use super::xml::{change_each, next_element};

/// An empty line of one point starts the page. A break within a line could leave a page blank.
pub const PAGE_BREAK: &str = "<w:p><w:pPr><w:keepNext/><w:pageBreakBefore/>\
    <w:spacing w:before=\"0\" w:after=\"0\" w:line=\"20\" w:lineRule=\"exact\"/></w:pPr></w:p>";
/// Word has no space after a table or a box, and joins two that touch.
pub const GAP: &str = "<w:p><w:pPr><w:pStyle w:val=\"TableGap\"/></w:pPr></w:p>";

pub fn with_style(paragraph: &str, style: &str) -> String {
    let bare = change_each(paragraph, ["<w:pStyle ", "/>"], |_| String::new());
    with_property(&bare, &format!("<w:pStyle w:val=\"{style}\"/>"))
}

/// Word wants a paragraph's style first, and then such properties as these.
pub fn with_property(paragraph: &str, property: &str) -> String {
    match next_element(paragraph, ["<w:pStyle ", "/>"]) {
        Some((before, style, after)) => format!("{before}{style}{property}{after}"),
        None if paragraph.contains("<w:pPr>") => {
            paragraph.replacen("<w:pPr>", &format!("<w:pPr>{property}"), 1)
        }
        None => paragraph.replace("<w:pPr />", "").replacen(
            "<w:p>",
            &format!("<w:p><w:pPr>{property}</w:pPr>"),
            1,
        ),
    }
}
