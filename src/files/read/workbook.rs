//! The visible sheets of a workbook.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Cursor;
use std::mem::take;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::flaw::{Flaw, Kind, STROKE};
use super::formats::{self, Formats, letters};
use super::grid::{Row, Sheet};
use super::ods_formats;
use super::sizes::{MAX_BYTES, within_the_limit};
use super::xml::{Node, walk};

type Sheets = Result<Vec<Sheet>, Box<dyn Error>>;

/// `part` gives the text of a part of the archive.
pub fn xlsx(bytes: &[u8], part: &mut dyn FnMut(&str) -> String) -> Sheets {
    let (mut book, mut cells) = (Xlsx::new(Cursor::new(bytes))?, Cells::default());
    let shared = formats::Xlsx::new(&part("xl/styles.xml"), &part("xl/sharedStrings.xml"))?;
    let paths = paths(&part("xl/workbook.xml"), &part("xl/_rels/workbook.xml.rels"))?;
    for name in visible(book.sheets_metadata()) {
        cells.formats =
            shared.formats(&paths.get(&name).map(|path| part(path)).unwrap_or_default())?;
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
fn paths(workbook: &str, links: &str) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let pairs = |xml, element: &str, [key, value]: [&str; 2]| {
        let mut pairs = BTreeMap::new();
        let walked = walk(xml, &[], |node| {
            if let Node::Start(name, tag) = node
                && name == element
            {
                pairs.extend(tag.get(key).zip(tag.get(value)));
            }
            Ok(())
        });
        walked.map(|()| pairs)
    };
    let targets = pairs(links, "Relationship", ["Id", "Target"])?;
    let path = |(name, id): (String, String)| {
        let target: &String = targets.get(&id)?;
        let whole = target.strip_prefix('/').or(target.starts_with("xl/").then_some(target));
        Some((name, whole.map_or(format!("xl/{target}"), str::to_owned)))
    };
    Ok(pairs(workbook, "sheet", ["name", "id"])?.into_iter().filter_map(path).collect())
}

pub fn ods(bytes: &[u8], content: &str, styles: &str) -> Sheets {
    if spread(content)? > MAX_BYTES as u64 {
        return Err("its cells are spread over more than a million places".into());
    }
    let (mut book, mut cells) = (Ods::new(Cursor::new(bytes))?, Cells::default());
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
fn spread(content: &str) -> Result<u64, quick_xml::Error> {
    let mut reader = quick_xml::Reader::from_str(content);
    let [mut earlier, mut row, mut column, mut height, mut width] = [0_u64; 5];
    loop {
        let event = reader.read_event()?;
        let so_far = earlier.saturating_add(height.saturating_mul(width));
        let tag = match event {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(so_far),
            _ => continue,
        };
        let attribute = |key| tag.try_get_attribute(key).ok().flatten();
        let times = |key| attribute(key).and_then(|it| it.value.parse().ok()).unwrap_or(1);
        match tag.local_name().as_ref() {
            "table" => [earlier, row, height, width] = [so_far, 0, 0, 0],
            "table-row" => {
                (row, column) = (row.saturating_add(times("table:number-rows-repeated")), 0)
            }
            "table-cell" | "covered-table-cell" => {
                column = column.saturating_add(times("table:number-columns-repeated"));
                if ["office:value-type", "table:formula"]
                    .into_iter()
                    .any(|it| attribute(it).is_some())
                {
                    (height, width) = (row, width.max(column));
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
        let is_hidden = self.formats.hides(0, row) || self.formats.hides(1, column);
        let flaw = match (self.formats.flaws.get(&(row, column)), value) {
            _ if is_hidden => Some(Kind::Hidden),
            (Some(&flaw), _) => Some(flaw),
            (None, Data::DateTime(_) | Data::DateTimeIso(_)) => Some(Kind::Date),
            (None, _) => None,
        };
        if let Some(kind) = flaw.filter(|_| !text.trim().is_empty()) {
            let line = u64::from(row) + 1;
            let place = format!("the cell {}{line}", letters(column));
            self.flaws.push(Flaw { line, place, text: text.clone(), kind });
            match kind {
                Kind::Struck | Kind::Raised => text.insert(0, STROKE),
                Kind::Hidden => return within_the_limit(self.length),
                Kind::Date => {}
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
        let shown = Vec::from_iter(columns.filter(|&column| !self.formats.hides(1, column)));
        let rows = rows.iter().filter_map(|(row, cells)| {
            let cell = |column| cells.get(column).map_or("", String::as_str);
            Row::as_typed(u64::from(*row) + 1, &shown.iter().map(cell).collect::<Vec<_>>())
        });
        self.sheets.push(Sheet {
            name: Some(name),
            rows: rows.collect(),
            flaws: take(&mut self.flaws),
        });
        Ok(())
    }
}
