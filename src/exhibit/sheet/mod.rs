//! The one reader of tables: a CSV file as a spreadsheet saves it, in any country.
//! Every cell stays the text that it was.

#[cfg(any(feature = "polars", test))]
mod values;

pub(crate) struct Sheet {
    #[cfg_attr(not(any(feature = "polars", test)), expect(dead_code))]
    separator: u8,
    /// The lines above the headings.
    pub titles: Vec<String>,
    /// The headings first, so there is at least one. Empty rows and columns are left out.
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    /// In the file, from 1.
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    /// The columns of the cells that are not blank.
    fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cells[column].is_empty())
    }
}

impl Sheet {
    /// Commas, semicolons or tabs may part its columns. The error completes "Cannot read it: …".
    pub fn read(text: &str) -> Result<Self, String> {
        if text.contains('\0') {
            return Err("it is not text; save the sheet as CSV".into());
        }
        // The right separator cuts the most rows in two or more. A decimal comma can tie with it.
        let cuts =
            |(_, rows): &(u8, Vec<Row>)| rows.iter().filter(|row| row.cells.len() > 1).count();
        let tries = b",;\t".iter().map(|&separator| (separator, rows(text, separator)));
        let best = tries.max_by_key(cuts).filter(|best| cuts(best) > 0);
        let (separator, mut titles) = best.unwrap_or_else(|| (b',', rows(text, b',')));
        // Excel's note of the separator.
        titles.retain(|row| row.line > 1 || row.cells[0] != "sep=");

        let mut rows = titles.split_off(headings(&titles));
        if rows.is_empty() {
            return Err("it is empty".into());
        }
        let used: std::collections::BTreeSet<usize> = rows.iter().flat_map(Row::filled).collect();
        for row in &mut rows {
            let mut columns = 0..;
            row.cells.retain(|_| columns.next().is_some_and(|column| used.contains(&column)));
        }
        let titles = titles.into_iter().map(|row| row.cells.concat()).collect();
        Ok(Self { separator, titles, rows })
    }

    /// What to say if the first row seems to be data. A two-way table has numbers for headings,
    /// but they rise, and it has no title to mistake.
    pub fn lacks_headings(&self) -> Option<String> {
        let Row { line, cells } = &self.rows[0];
        let numbers: Vec<f64> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
        let rise = numbers.is_sorted_by(|a, b| a < b);
        let is_two_way =
            rise && self.titles.is_empty() && (2..cells.len()).contains(&numbers.len());
        (!numbers.is_empty() && !is_two_way)
            .then(|| format!("line {line} holds numbers; put a heading above each column"))
    }
}

/// Which row has the headings. A title fills one cell, and so do two headings of which the first
/// is blank, but those stand straight over the second column.
fn headings(rows: &[Row]) -> usize {
    let Some(first) = rows.iter().position(|row| row.filled().count() > 1) else { return 0 };
    let has_blank_corner = first > 0
        && rows[first - 1].line + 1 == rows[first].line
        && rows[first - 1].filled().eq(rows[first].filled().skip(1));
    first - usize::from(has_blank_corner)
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // The reader counts only line feeds, and not those of the empty lines just before a row.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let skipped = |at: u64| text[at as usize..].bytes().take_while(|&byte| byte == b'\n').count();
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, |at| at.line() + skipped(at.byte()) as u64),
        cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
    };
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(row);
    rows.filter(|row| row.filled().next().is_some()).collect()
}
