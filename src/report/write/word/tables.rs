//! Gives pandoc's tables a grid, and columns as wide as their words.

use super::paragraphs::{GAP, with_property, with_style};
use super::xml::{change_each, elements, without_tags};
use crate::report::write::columns::{self, Part};

/// In points. The width fits both A4 and Letter.
const PAGE: f32 = 450.0;
const TYPE: f32 = 10.0;
/// A table of up to this many rows is kept on one page.
const SHORT: usize = 27;
const PARAGRAPH: [&str; 2] = ["<w:p>", "</w:p>"];

pub fn lay_out(table: &str) -> String {
    let table = table.replace("<w:p />", "<w:p></w:p>");
    let cells = |row| elements(row, ["<w:tc>", "</w:tc>"]);
    let rows: Vec<Vec<&str>> =
        elements(&table, ["<w:tr>", "</w:tr>"]).into_iter().map(cells).collect();
    let text = |cell: &&str| without_tags(&cell.replace("<w:br />", " ")).trim().to_owned();
    let texts: Vec<Vec<String>> = rows.iter().map(|row| row.iter().map(text).collect()).collect();
    let layout = columns::fit(&texts, PAGE, TYPE);
    // A head that is blank has been left out.
    let has_head = table.contains("<w:tblHeader");
    layout.parts.iter().map(|one| part(&rows, one, layout.size, has_head) + GAP).collect()
}

fn part(rows: &[Vec<&str>], part: &Part, size: f32, has_head: bool) -> String {
    let widths: Vec<u32> = part.shares.iter().map(|share| (share * PAGE * 20.0) as u32).collect();
    let row = |(index, cells): (usize, &Vec<&str>)| {
        let is_head = has_head && index == 0;
        let stays_with_next = is_head || rows.len() <= SHORT && index + 1 < rows.len();
        let cell = |(&column, width): (&usize, &u32)| {
            let paragraph = |text| {
                let mut text = with_style(text, if is_head { "TableHead" } else { "TableText" });
                if stays_with_next {
                    text = with_property(&text, "<w:keepNext/>");
                }
                sized(&text, size)
            };
            let text: String =
                elements(cells[column], PARAGRAPH).into_iter().map(paragraph).collect();
            format!("<w:tc><w:tcPr><w:tcW w:w=\"{width}\" w:type=\"dxa\"/></w:tcPr>{text}</w:tc>")
        };
        let cells: String = part.columns.iter().zip(&widths).map(cell).collect();
        let head = if is_head { "<w:tblHeader/>" } else { "" };
        format!("<w:tr><w:trPr><w:cantSplit/>{head}</w:trPr>{cells}</w:tr>")
    };
    let line =
        |side| format!("<w:{side} w:val=\"single\" w:sz=\"4\" w:space=\"0\" w:color=\"808080\"/>");
    let margin = |side| format!("<w:{side} w:w=\"{:.0}\" w:type=\"dxa\"/>", size * 9.0);
    format!(
        "<w:tbl><w:tblPr><w:tblW w:w=\"{}\" w:type=\"dxa\"/><w:jc w:val=\"center\"/>\
         <w:tblBorders>{}</w:tblBorders><w:tblLayout w:type=\"fixed\"/><w:tblCellMar>{}</w:tblCellMar>\
         </w:tblPr><w:tblGrid>{}</w:tblGrid>{}</w:tbl>",
        widths.iter().sum::<u32>(),
        ["top", "left", "bottom", "right", "insideH", "insideV"].map(line).concat(),
        ["left", "right"].map(margin).concat(),
        widths.iter().map(|width| format!("<w:gridCol w:w=\"{width}\"/>")).collect::<String>(),
        rows.iter().enumerate().map(row).collect::<String>(),
    )
}

/// Sets a paragraph in smaller type, where its table needs that.
fn sized(paragraph: &str, size: f32) -> String {
    if size >= TYPE {
        return paragraph.to_owned();
    }
    let size = format!("<w:sz w:val=\"{}\"/>", (size * 2.0) as u32);
    change_each(paragraph, ["<w:r>", "</w:r>"], |run| {
        if run.contains("</w:rPr>") {
            run.replacen("</w:rPr>", &format!("{size}</w:rPr>"), 1)
        } else {
            run.replacen("<w:r>", &format!("<w:r><w:rPr>{size}</w:rPr>"), 1)
        }
    })
}
