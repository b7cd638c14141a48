//! The least that makes a Word file or a workbook.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

pub fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn docx(body: &str) -> Vec<u8> {
    archive(&[("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

pub fn paragraph(text: &str) -> String {
    format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>")
}

/// A table, whose cells are parted by `|`. One that starts with `<` is merged across two columns.
pub fn word_table(rows: &[&str]) -> String {
    let cell = |text: &str| match text.strip_prefix('<') {
        Some(text) => {
            format!(r#"<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>{}</w:tc>"#, paragraph(text))
        }
        None => format!("<w:tc>{}</w:tc>", paragraph(text)),
    };
    let row = |row: &&str| format!("<w:tr>{}</w:tr>", String::from_iter(row.split('|').map(cell)));
    format!("<w:tbl>{}</w:tbl>", String::from_iter(rows.iter().map(row)))
}

fn cell(at: &str, text: &str) -> String {
    match text.parse::<u64>() {
        Ok(number) => format!(r#"<c r="{at}"><v>{number}</v></c>"#),
        Err(_) if text.is_empty() => format!(r#"<c r="{at}"/>"#),
        Err(_) => format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#),
    }
}

/// A workbook of named sheets, each a list of cells such as `B2=7`.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cells = |cells: &str| {
        let cells = cells.split(' ').filter_map(|one| one.split_once('='));
        format!("<row>{}</row>", String::from_iter(cells.map(|(at, text)| cell(at, text))))
    };
    xlsx_of(&Vec::from_iter(sheets.iter().map(|(name, list)| (*name, cells(list)))), "")
}

/// The rows of a sheet, whose cells are parted by `|`.
pub fn sheet_rows(rows: &[&str]) -> String {
    let row = |(number, row): (u32, &&str)| {
        let cells =
            ('A'..).zip(row.split('|')).map(|(at, text)| cell(&format!("{at}{number}"), text));
        format!(r#"<row r="{number}">{}</row>"#, String::from_iter(cells))
    };
    (1..).zip(rows).map(row).collect()
}

/// A workbook of these rows and shared strings. Its style 1 is struck out, and 2 is a date.
pub fn xlsx_of(sheets: &[(&str, String)], strings: &str) -> Vec<u8> {
    const STYLES: &str = r#"<styleSheet>
        <fonts><font><strike val="0"/></font><font><b/><strike/></font></fonts>
        <cellStyleXfs><xf fontId="1"/></cellStyleXfs>
        <cellXfs><xf numFmtId="0" fontId="0"/><xf numFmtId="0" fontId="1"/><xf numFmtId="16" fontId="0"/></cellXfs>
        </styleSheet>"#;
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut names, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, (name, rows)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="s{id}"/>"#);
        links += &format!(
            r#"<Relationship Id="s{id}" Type="{KIND}/worksheet" Target="worksheets/{id}.xml"/>"#
        );
        parts.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    parts.push(("xl/styles.xml".into(), STYLES.to_owned()));
    parts.push(("xl/sharedStrings.xml".into(), format!("<sst>{strings}</sst>")));
    let root =
        format!(r#"<Relationship Id="w" Type="{KIND}/officeDocument" Target="xl/workbook.xml"/>"#);
    parts.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    parts.push((
        "xl/workbook.xml".into(),
        format!(r#"<workbook xmlns:r="{KIND}"><sheets>{names}</sheets></workbook>"#),
    ));
    parts.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    archive(&parts.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>())
}

pub fn ods(rows: &[[&str; 2]]) -> Vec<u8> {
    let cell = |text: &str| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let rows: String = rows
        .iter()
        .map(|row| format!("<table:table-row>{}</table:table-row>", row.map(cell).concat()))
        .collect();
    ods_of(&rows)
}

/// A workbook of these rows. Its styles "out" and "heir" are struck out, and "up" is raised.
pub fn ods_of(rows: &str) -> Vec<u8> {
    const STYLES: &str = r#"<office:automatic-styles>
        <style:style style:name="out"><style:text-properties style:text-line-through-style="solid"/></style:style>
        <style:style style:name="heir" style:parent-style-name="out"/>
        <style:style style:name="plain"><style:text-properties style:text-line-through-style="none"/></style:style>
        <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
        </office:automatic-styles>"#;
    let table = format!(
        r#"{STYLES}<office:spreadsheet><table:table table:name="Ours">{rows}</table:table></office:spreadsheet>"#
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &table),
    ])
}
