//! A sheet as a table whose columns are numbers, yes and no, or text.

use std::collections::HashSet;
use std::path::Path;

use super::{Row, Sheet};
use crate::exhibit::{Cell, Table};
use crate::text::words;
use crate::{Error, Result, files};

const MOST_BYTES: usize = 64 << 20;

impl Sheet {
    /// The table in a file. A number that could be read two ways is an error.
    pub fn table_in(path: &Path) -> Result<Table> {
        let refused =
            |cause: String| Error::Input(format!("cannot read {}: {cause}", path.display()));
        let bytes = files::open(path)
            .and_then(|file| files::read_bounded(file, MOST_BYTES))
            .map_err(|cause| refused(cause.to_string()))?;
        if bytes.len() > MOST_BYTES {
            return Err(refused(format!("it is larger than {} MiB", MOST_BYTES >> 20)));
        }
        Self::read(&files::decode(&bytes)).and_then(|sheet| sheet.table()).map_err(refused)
    }

    fn table(&self) -> Result<Table, String> {
        if let Some(advice) = self.lacks_headings() {
            return Err(advice);
        }
        let (headings, rows) = (&self.rows[0].cells, &self.rows[1..]);
        let heading = |place: usize| headings.get(place).filter(|heading| !heading.is_empty());
        for Row { line, cells: row } in rows {
            if let Some(place) =
                (0..row.len()).find(|&at| !row[at].is_empty() && heading(at).is_none())
            {
                let cell = words::quoted(&row[place]);
                return Err(format!("{cell} on line {line} is in a column with no heading"));
            }
        }

        let mut seen = HashSet::new();
        let mut columns = Vec::new();
        for (place, heading) in headings.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            if !seen.insert(heading) {
                return Err(format!("two columns are called {}", words::quoted(heading)));
            }
            let cells = rows.iter().map(|row| row.cells.get(place).map_or("", String::as_str));
            columns.push((heading, cells.collect::<Vec<_>>()));
        }
        let readings: Vec<Readings> =
            columns.iter().map(|(_, texts)| Readings::of(texts)).collect();
        let mark = self.decimal_mark(&readings);

        let mut table = Table::new("sheet", "");
        for ((heading, texts), readings) in columns.into_iter().zip(readings) {
            let cells = match (readings.with_points, readings.with_commas, mark) {
                (Some(_), Some(with_commas), Some(',')) => with_commas,
                (Some(one), Some(other), None) if one != other => {
                    let row = (0..one.len()).take_while(|&row| one[row] == other[row]).count();
                    return Err(format!(
                        "{} on line {} may be in thousands or in decimals; save the sheet without \
                         separators for thousands, or with another number of decimals",
                        texts[row], rows[row].line
                    ));
                }
                (Some(cells), ..) | (_, Some(cells), _) => cells,
                (None, None, _) => texts.into_iter().map(text_or_blank).collect(),
            };
            table = table.column(heading, heading, cells);
        }
        Ok(table)
    }

    /// Columns that can be read only one way show how the file writes its numbers.
    fn decimal_mark(&self, columns: &[Readings]) -> Option<char> {
        let some_need = |points: bool, commas: bool| {
            columns.iter().any(|column| {
                column.with_points.is_some() == points && column.with_commas.is_some() == commas
            })
        };
        match (some_need(true, false), some_need(false, true)) {
            (true, false) => Some('.'),
            (false, true) => Some(','),
            _ => (self.separator == b',').then_some('.'),
        }
    }
}

/// The values of a column under each decimal mark, where it has any.
struct Readings {
    with_points: Option<Vec<Cell>>,
    with_commas: Option<Vec<Cell>>,
}

impl Readings {
    fn of(texts: &[&str]) -> Self {
        Self { with_points: values(texts, '.'), with_commas: values(texts, ',') }
    }
}

fn text_or_blank(text: &str) -> Cell {
    if text.is_empty() { Cell::Blank } else { text.into() }
}

/// A column as numbers with this decimal mark, or as yes and no, unless some cell is neither.
fn values(texts: &[&str], mark: char) -> Option<Vec<Cell>> {
    let all = |read: &dyn Fn(&str) -> Option<Cell>| {
        let cell = |text: &&str| if text.is_empty() { Some(Cell::Blank) } else { read(text) };
        texts.iter().map(cell).collect::<Option<Vec<_>>>()
    };
    all(&|text| number(text, mark))
        .or_else(|| all(&|text| text.to_lowercase().parse().ok().map(Cell::Flag)))
}

fn number(text: &str, mark: char) -> Option<Cell> {
    let text = text.replace('−', "-");
    let (whole, decimals) = text.split_once(mark).map_or((&*text, None), |(a, b)| (a, Some(b)));
    let groups: Vec<&str> =
        whole.split(|c: char| ".,'’".contains(c) || c.is_whitespace()).collect();
    let first = groups[0].trim_start_matches(['-', '+']);
    let in_thousands = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !in_thousands {
        return None;
    }
    let whole = groups.concat();
    match decimals {
        // Too long for an integer, it stays text and keeps its digits.
        None if !whole.contains(['e', 'E']) => whole.parse().ok().map(Cell::Integer),
        None => whole.parse().ok().map(Cell::Decimal),
        Some(decimals) => format!("{whole}.{decimals}").parse().ok().map(Cell::Decimal),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> Result<String, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        Sheet::table_in(file.path()).map(|table| table.to_csv()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_sheet_reads_the_same_however_it_was_saved() {
        let clean = "name,score,time,won\nZoë,1200,2.5,true\nB,-3,,false\n";
        let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"));
        for saved in [
            clean.as_bytes().to_vec(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
            clean.replace('\n', "\r").into(),
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            b"name;score;time;won\r\nZo\xeb;1.200;2,5;TRUE\r\nB;-3;;FALSE\r\n;;;\r\n".to_vec(),
            "sep=;\nname;score;time;won\nZoë;1 200;2,5;true\nB;−3;;false".into(),
            ",Our games,,,\n\n,name,score,time,won\n,Zoë,\"1,200\", 2.5,true\n\n,B,-3,,false"
                .into(),
        ] {
            assert_eq!(read(&saved).as_deref(), Ok(clean), "{}", String::from_utf8_lossy(&saved));
        }
        assert_eq!(read("ratio\n1.618\n").unwrap(), "ratio\n1.618\n");
        assert_eq!(read("green,1,2\n1,3,5\n").unwrap(), "green,1,2\n1,3,5\n");
    }

    #[test]
    fn a_sheet_that_cannot_be_read_one_way_names_the_cause() {
        for (text, cause) in [
            ("", "it is empty"),
            ("PK\x03\x04\0\0", "save the sheet as CSV"),
            ("a;b\n1;2\n\n3;1,234\n", "1,234 on line 4 may be"),
            ("a,b\r\n1,2,5\r\n", "on line 2 is in a column with no heading"),
            ("Me,23\nYou,25\n", "line 1 holds numbers"),
            ("a,a\n1,2\n", "two columns"),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
