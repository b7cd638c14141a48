//! Tables: Markdown's, HTML's, and a CSV file's.

use super::Reader;
use super::words::Inside;
use crate::Result;
use crate::exhibit::sheet::Sheet;
use crate::report::document::inlines::{self, plain, text};
use crate::report::document::{Alignment, Block, BlockKind, Caption, Inline, Table};
use crate::report::input::sources;
use crate::report::input::typed::one_line;
use crate::report::read::syntax::nodes::{Kind, Node};

/// Far more than anyone would read.
const MOST_CELLS: usize = 200_000;
/// A cell of HTML's spans no more columns than this, and only so many columns can span rows.
const WIDEST_SPAN: usize = 20;

pub type Rows = Vec<Vec<Vec<Inline>>>;

/// A cell that holds plain text.
pub fn cell(typed: &str) -> Vec<Inline> {
    let words: Vec<&str> = typed.split_ascii_whitespace().collect();
    if words.is_empty() { Vec::new() } else { vec![text(one_line(&words.join(" ")))] }
}

impl Reader<'_> {
    pub(super) fn table(&mut self, node: Node, mut caption: Option<Node>) -> Result<Vec<Block>> {
        let Node { kind: Kind::Table(columns), children, line } = node else {
            return Ok(Vec::new());
        };
        let inside = Inside { cell: !columns.is_empty(), line: true, link: false };
        let mut rows = Rows::new();
        let mut strays = Vec::new();
        // For each of the first columns, the row up to which a cell from above covers it.
        let mut covered = [0; WIDEST_SPAN];
        for node in children {
            let cells = match node.kind {
                Kind::Row => node.children,
                // HTML lets the first row go without its tag.
                Kind::Cell { .. } if rows.is_empty() => vec![node],
                Kind::Caption if caption.is_none() => {
                    caption = Some(node);
                    continue;
                }
                _ => {
                    strays.push(node);
                    continue;
                }
            };
            let mut row = Vec::new();
            for cell in cells.into_iter().filter(|cell| !cell.is_space()) {
                let Kind::Cell { columns, rows: height } = cell.kind else {
                    strays.push(cell);
                    continue;
                };
                // A cell that spans others leaves them blank.
                let below = covered.iter().skip(row.len()).take_while(|&&until| until > rows.len());
                let start = row.len() + below.count();
                row.resize(start + columns.min(WIDEST_SPAN), Vec::new());
                for until in covered.iter_mut().take(row.len()).skip(start) {
                    *until = rows.len().saturating_add(height);
                }
                row[start] = inlines::trimmed(self.words(cell.children, inside)?);
            }
            if !row.is_empty() {
                rows.push(row);
            }
        }
        // As in a browser, what is in no cell goes before the table.
        let mut blocks = self.blocks(strays, BlockKind::Paragraph)?;
        let caption = caption.map(|caption| self.caption(caption)).transpose()?.unwrap_or_default();
        let kind = if rows.is_empty() {
            BlockKind::Paragraph(caption.text)
        } else if columns.is_empty() {
            BlockKind::Table(self.grid(rows, caption, line)?)
        } else {
            let caption = Some(caption).filter(|_| !self.is_template());
            BlockKind::Table(Table { caption, columns, rows, key: None })
        };
        blocks.push(kind.at(self.text.at(line)));
        Ok(blocks)
    }

    /// Rows of any lengths as a table, whose columns of numbers are set to the right.
    pub(super) fn grid(&mut self, mut rows: Rows, caption: Caption, line: usize) -> Result<Table> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        self.check_cells(width * rows.len(), line)?;
        for row in &mut rows {
            row.resize(width, Vec::new());
        }
        let is_number = |cell: &[Inline]| {
            plain(cell)
                .chars()
                .all(|letter| letter.is_ascii_digit() || "+-−.,%^⋮…".contains(letter))
        };
        let alignment = |column: usize| {
            let is_numeric = rows[1..].iter().all(|row| is_number(&row[column]));
            if is_numeric { Alignment::Right } else { Alignment::Left }
        };
        let columns = (0..width).map(alignment).collect();
        Ok(Table { caption: Some(caption), columns, rows, key: None })
    }

    pub(super) fn check_cells(&mut self, cells: usize, line: usize) -> Result<()> {
        if !(1..=MOST_CELLS).contains(&cells) {
            return Err(self.error(line, format!("a table must have from 1 to {MOST_CELLS} cells")));
        }
        self.count_text(cells, line)
    }

    /// A title above its headings is its caption, or if it has one, a paragraph before it.
    pub(super) fn csv(
        &mut self,
        address: &str,
        mut caption: Caption,
        line: usize,
    ) -> Result<Vec<Block>> {
        let path = self.path(address, line)?;
        let typed = self.inputs.sources.text(&path, sources::TEXT);
        let typed = typed.map_err(|cause| self.error(line, cause))?;
        self.count_text(typed.len(), line)?;
        let sheet = Sheet::read(&typed);
        let sheet =
            sheet.map_err(|cause| self.error(line, format!("cannot read {address}: {cause}")))?;
        if let Some(advice) = sheet.lacks_headings() {
            self.warn(line, format!("in {address}, {advice}"));
        }
        let mut titles: Vec<Vec<Inline>> = sheet.titles.iter().map(|title| cell(title)).collect();
        if caption.text.is_empty() && !titles.is_empty() {
            caption.text = titles.remove(0);
        }
        let rows = sheet.rows.iter().map(|row| row.cells.iter().map(|text| cell(text)).collect());
        let table = BlockKind::Table(self.grid(rows.collect(), caption, line)?);
        let kinds = titles.into_iter().map(BlockKind::Paragraph).chain([table]);
        Ok(kinds.map(|kind| kind.at(self.text.at(line))).collect())
    }
}
