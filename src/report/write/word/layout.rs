//! What pandoc's tree cannot ask for, done in the XML that it writes: the page, the room for
//! pictures and tables, and questions that stay with their answers.

use super::paragraphs::{PAGE_BREAK, with_property};
use super::tables;
use super::xml::{change_each, elements, next_element, without_tags};
use crate::report::write::PageSize;

/// Stands where a section is to end, until the size of its pages is known.
pub const SHEET_END: &str = "<!-- end of sheet -->";
pub const FOOTER: &str = "<w:ftr xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\">\
    <w:p><w:pPr><w:jc w:val=\"center\"/></w:pPr><w:fldSimple w:instr=\"PAGE\"><w:r><w:t>1</w:t></w:r>\
    </w:fldSimple></w:p></w:ftr>";
/// In points, the widest that pandoc lets a picture be. Each then grows as this does to `ROOM`.
pub const PICTURE_ROOM: f64 = 420.0;
/// In points, the most room for a picture. It fits A4 too.
const ROOM: [f64; 2] = [450.0, 520.0];
/// How many of Word's units make a point.
const UNITS: f64 = 12_700.0;

/// How a Word file is to look.
pub struct Look<'a> {
    /// They replace pandoc's of the same names.
    pub styles: &'a str,
    pub size: PageSize,
    pub is_worksheet: bool,
}

pub fn text(xml: &str, look: &Look) -> String {
    let xml = with_questions_kept(xml, look.is_worksheet);
    let xml = change_each(&xml, ["<w:drawing>", "</w:drawing>"], |picture| {
        sized(picture).unwrap_or(picture.to_owned())
    });
    let xml = change_each(&xml, ["<m:oMath>", "</m:oMath>"], for_libreoffice);
    let xml = change_each(&xml, ["<a:blip>", "</a:blip>"], with_svg_shown);
    let xml = change_each(&xml, ["<w:tbl>", "</w:tbl>"], tables::lay_out);
    let Some((sheets, rest)) = xml.rsplit_once(SHEET_END) else {
        return ending_in(&xml, &page(look.size, ""));
    };
    // Each sheet is a section that starts on an odd page. The body's own section is the last.
    let section = page(look.size, "<w:type w:val=\"oddPage\"/>");
    let end = format!(
        "<w:p><w:pPr><w:spacing w:before=\"0\" w:after=\"0\" w:line=\"20\" w:lineRule=\"exact\"/>\
         {section}</w:pPr></w:p>"
    );
    sheets.replace(SHEET_END, &end) + &ending_in(rest, &section)
}

fn ending_in(xml: &str, section: &str) -> String {
    change_each(xml, ["<w:sectPr", "</w:body>"], |_| format!("{section}</w:body>"))
}

/// With margins of an inch, in twentieths of a point.
fn page(size: PageSize, start: &str) -> String {
    let (width, height) = match size {
        PageSize::Letter => (12_240, 15_840),
        PageSize::A4 => (11_906, 16_838),
    };
    format!(
        "<w:sectPr><w:footerReference w:type=\"default\" r:id=\"pageNumbers\"/>{start}\
         <w:pgSz w:w=\"{width}\" w:h=\"{height}\"/><w:pgMar w:top=\"1440\" w:right=\"1440\" \
         w:bottom=\"1440\" w:left=\"1440\" w:header=\"720\" w:footer=\"720\" w:gutter=\"0\"/></w:sectPr>"
    )
}

/// LibreOffice shows a red question mark for a lone bar, or a sign with nothing before it, and it
/// drops spaces. Marked as text, these look the same in Word, and right in both.
fn for_libreoffice(formula: &str) -> String {
    const SIGN: &str = "<m:r><m:rPr><m:sty m:val=\"p\" /></m:rPr><m:t>";
    const NOTHING: &str = "<m:r><m:t>\u{200b}</m:t></m:r>";
    let mut formula = formula.replace("<m:e />", &format!("<m:e>{NOTHING}</m:e>"));
    // An old pandoc writes this out of order, and the closing bracket then turns round.
    formula = formula.replace("<m:sepChr m:val=\"\" />", "");
    for start in ["<m:e>", "<m:oMath>"] {
        for sign in ["=", "&lt;", "&gt;", "≤", "≥", "≠", "≈", "×", "⋅", "→"] {
            formula = formula
                .replace(&format!("{start}{SIGN}{sign}"), &format!("{start}{NOTHING}{SIGN}{sign}"));
        }
    }
    change_each(&formula, ["<m:r>", "</m:r>"], |run| {
        let text = without_tags(run);
        if text.chars().all(|letter| letter.is_whitespace() || "|\u{200b}".contains(letter)) {
            format!("<m:r><m:rPr><m:nor/></m:rPr><m:t xml:space=\"preserve\">{text}</m:t></m:r>")
        } else {
            run.to_owned()
        }
    })
}

/// Where pandoc could make no bitmap of an SVG, the SVG stands in for that too.
fn with_svg_shown(picture: &str) -> String {
    let svg = next_element(picture, [" r:embed=\"", "\""]).map_or("", |(_, svg, _)| svg);
    picture.replacen("<a:blip>", &format!("<a:blip{svg}>"), 1)
}

/// A question stays on the page of the place for its answer: lines or, on a worksheet, a table or
/// a figure.
fn with_questions_kept(xml: &str, is_worksheet: bool) -> String {
    let is_answer = |paragraph: &str| {
        let has = |style: &str| paragraph.contains(&format!("<w:pStyle w:val=\"{style}\""));
        has("WritingLine") || is_worksheet && (has("TableCaption") || has("CaptionedFigure"))
    };
    let paragraphs = elements(xml, ["<w:p>", "</w:p>"]);
    let mut following = paragraphs.iter().skip(1);
    change_each(xml, ["<w:p>", "</w:p>"], |paragraph| match following.next() {
        Some(next) if is_answer(next) && paragraph != PAGE_BREAK => {
            with_property(paragraph, "<w:keepNext/>")
        }
        _ => paragraph.to_owned(),
    })
}

fn sized(picture: &str) -> Option<String> {
    let (_, extent, _) = next_element(picture, ["cx=\"", "/>"])?;
    let mut numbers = extent.split('"').filter_map(|number| number.parse::<f64>().ok());
    let width = numbers.next()?;
    let height = numbers.next()?;
    let scale = (ROOM[0] / PICTURE_ROOM).min(ROOM[0] * UNITS / width).min(ROOM[1] * UNITS / height);
    let scaled = format!("cx=\"{:.0}\" cy=\"{:.0}\"/>", width * scale, height * scale);
    Some(picture.replace(extent, &scaled))
}

/// Either of the two lists of a file's parts, with the footer in it.
pub fn with_footer_listed(xml: &str) -> String {
    let relation = "<Relationship Id=\"pageNumbers\" Target=\"page-numbers.xml\" \
        Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/footer\"/></Relationships>";
    let kind = "<Override PartName=\"/word/page-numbers.xml\" \
        ContentType=\"application/vnd.openxmlformats-officedocument.wordprocessingml.footer+xml\"/></Types>";
    xml.replace("</Relationships>", relation).replace("</Types>", kind)
}

/// pandoc's styles, with ours in the place of any of the same name.
pub fn styles(xml: &str, ours: &str) -> String {
    const STYLE: [&str; 2] = ["<w:style ", "</w:style>"];
    let is_replaced = |style| {
        next_element(style, ["w:styleId=\"", "\""]).is_some_and(|(_, id, _)| ours.contains(id))
    };
    let kept = elements(xml, STYLE).into_iter().filter(|&style| !is_replaced(style));
    let all: String = kept.chain(elements(ours, STYLE)).collect();
    change_each(xml, STYLE, |_| String::new()).replace("</w:styles>", &format!("{all}</w:styles>"))
}
