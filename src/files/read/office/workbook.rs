//! The visible sheets of a workbook.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::mem::take;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::formats::Formats;
use super::ods_formats;
use super::xlsx_formats::SharedFormats;
use super::xml::{Node, Result, walk};
use crate::files::read::flaw::{Flaw, FlawKind, STROKE};
use crate::files::read::grid::{Row, Sheet};
use crate::files::read::sizes::{MAX_BYTES, within_the_limit};

/// `part` gives the text of a part of the archive.
pub fn xlsx(bytes: &[u8], part: &mut dyn FnMut(&str) -> String) -> Result<Vec<Sheet>> {
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let mut cells = Cells::default();
    let shared = SharedFormats::new(&part("xl/styles.xml"), &part("xl/sharedStrings.xml"))?;
    let paths = paths(&part("xl/workbook.xml"), &part("xl/_rels/workbook.xml.rels"))?;
    for name in visible(book.sheets_metadata()) {
        let xml = paths.get(&name).map(|path| part(path)).unwrap_or_default();
        cells.formats = shared.formats(&xml)?;
        // Cell by cell, since one stray cell far away would make the sheet's range huge.
        let mut reader = book.worksheet_cells_reader(&name)?;
        while let Some(cell) = reader.next_cell()? {
            cells.add(cell.get_position(), &cell.get_value().clone().into())?;
        }
        cells.end_sheet(name)?;
    }
    Ok(cells.sheets)
}

/// The part that holds each sheet, by the sheet's name.
fn paths(workbook: &str, links: &str) -> Result<BTreeMap<String, String>> {
    let targets = attributes(links, "Relationship", "Id", "Target")?;
    let mut paths = BTreeMap::new();
    for (name, id) in attributes(workbook, "sheet", "name", "id")? {
        let Some(target) = targets.get(&id) else { continue };
        let path = match target.strip_prefix('/') {
            Some(from_the_root) => from_the_root.to_owned(),
            None if target.starts_with("xl/") => target.clone(),
            None => format!("xl/{target}"),
        };
        paths.insert(name, path);
    }
    Ok(paths)
}

/// One attribute of each such element, by another.
fn attributes(
    xml: &str,
    element: &str,
    key: &str,
    value: &str,
) -> Result<BTreeMap<String, String>> {
    let mut pairs = BTreeMap::new();
    walk(xml, &[], |node| {
        if let Node::Start(name, tag) = node
            && name == element
        {
            pairs.extend(tag.get(key).zip(tag.get(value)));
        }
        Ok(())
    })?;
    Ok(pairs)
}

pub fn ods(bytes: &[u8], content: &str, styles: &str) -> Result<Vec<Sheet>> {
    if spread(content)? > MAX_BYTES as u64 {
        return Err("its cells are spread over more than a million places".into());
    }
    let mut book = Ods::new(Cursor::new(bytes))?;
    let mut cells = Cells::default();
    let mut formats = ods_formats::read(content, styles)?;
    for name in visible(book.sheets_metadata()) {
        cells.formats = formats.remove(&name).unwrap_or_default();
        let range = book.worksheet_range(&name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.add((top + row as u32, left + column as u32), value)?;
        }
        cells.end_sheet(name)?;
    }
    Ok(cells.sheets)
}

/// The cells from A1 to the furthest value, in all sheets. calamine makes room for every one of
/// them, and a few bytes can repeat a cell a million times.
fn spread(content: &str) -> Result<u64> {
    let mut reader = quick_xml::Reader::from_str(content);
    let mut earlier = 0_u64;
    // Where the open sheet has got to, and how far its values reach.
    let (mut row, mut column) = (0_u64, 0_u64);
    let (mut height, mut width) = (0_u64, 0_u64);
    loop {
        let event = reader.read_event()?;
        let so_far = earlier.saturating_add(height.saturating_mul(width));
        let tag = match event {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(so_far),
            _ => continue,
        };
        let attribute = |key| tag.try_get_attribute(key).ok().flatten();
        let times = |key| attribute(key).and_then(|count| count.value.parse().ok()).unwrap_or(1);
        match tag.local_name().as_ref() {
            "table" => {
                earlier = so_far;
                (row, height, width) = (0, 0, 0);
            }
            "table-row" => {
                row = row.saturating_add(times("table:number-rows-repeated"));
                column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                column = column.saturating_add(times("table:number-columns-repeated"));
                if attribute("office:value-type").or(attribute("table:formula")).is_some() {
                    height = row;
                    width = width.max(column);
                }
            }
            _ => {}
        }
    }
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible)
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

#[derive(Default)]
struct Cells {
    sheets: Vec<Sheet>,
    rows: BTreeMap<u32, BTreeMap<u32, String>>,
    /// Of the open sheet: its formats, and its flaws so far.
    formats: Formats,
    flaws: Vec<Flaw>,
    /// How long the workbook so far would be as CSV.
    length: usize,
}

impl Cells {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), String> {
        let mut text = match value {
            Data::Empty => return Ok(()),
            // A spreadsheet makes a date of "1-5". With strokes it cannot pass for a list.
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{day}/{month}/{year}")
            }
            Data::DateTimeIso(date) => {
                date.split('T').take(1).collect::<String>().replace('-', "/")
            }
            _ => value.to_string(),
        };
        self.length += text.len() + 1;
        let is_hidden = self.formats.hides_row(row) || self.formats.hides_column(column);
        let flaw = match (self.formats.flaws.get(&(row, column)), value) {
            _ if is_hidden => Some(FlawKind::Hidden),
            (Some(&flaw), _) => Some(flaw),
            (None, Data::DateTime(_) | Data::DateTimeIso(_)) => Some(FlawKind::Date),
            (None, _) => None,
        };
        if let Some(kind) = flaw.filter(|_| !text.trim().is_empty()) {
            let line = u64::from(row) + 1;
            let place = format!("the cell {}{line}", letters(column));
            self.flaws.push(Flaw { line, place, text: text.clone(), kind });
            match kind {
                FlawKind::Struck | FlawKind::Raised => text.insert(0, STROKE),
                FlawKind::Hidden => return within_the_limit(self.length),
                FlawKind::Date => {}
            }
        }
        self.rows.entry(row).or_default().insert(column, text);
        within_the_limit(self.length)
    }

    fn end_sheet(&mut self, name: String) -> Result<(), String> {
        let rows = take(&mut self.rows);
        let columns = || rows.values().flat_map(BTreeMap::keys).copied();
        let columns = columns().min().unwrap_or(0)..=columns().max().unwrap_or(0);
        self.length += rows.len() * columns.clone().count();
        within_the_limit(self.length)?;
        let shown: Vec<u32> =
            columns.filter(|&column| !self.formats.hides_column(column)).collect();
        let rows = rows.iter().filter_map(|(row, cells)| {
            let cell = |column| cells.get(column).cloned().unwrap_or_default();
            Row::as_typed(u64::from(*row) + 1, shown.iter().map(cell).collect())
        });
        self.sheets.push(Sheet {
            name: Some(name),
            rows: rows.collect(),
            flaws: take(&mut self.flaws),
        });
        Ok(())
    }
}

/// The letters of a column.
fn letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    (column / 26).checked_sub(1).map(letters).unwrap_or_default() + &last.to_string()
}
