//! A table as HTML, with its caption and frame, and a form in which it prints whole.

use super::Html;
use crate::Result;
use crate::report::document::formula::Formula;
use crate::report::document::inlines::plain;
use crate::report::document::{Alignment, Inline, Table};
use crate::report::write::columns;

/// A table of up to this many rows is kept on one printed page.
const SHORT: usize = 27;
/// In points: the text's width on A4, which is narrower than Letter, and the style sheet's type.
const PAGE: f32 = 480.0;
const TYPE: f32 = 9.5;

impl Html {
    pub fn table(&mut self, table: &Table) -> Result<String> {
        let every: Vec<usize> = (0..table.columns.len()).collect();
        let texts: Vec<Vec<String>> = table
            .rows
            .iter()
            .map(|row| row.iter().map(|cell| as_wide_as(cell)).collect())
            .collect();
        let Some(caption) = &table.caption else {
            return Ok(part(&self.cells(table, &texts)?, &every, ""));
        };
        let name = &caption.name;
        let caption = format!("<caption>{}</caption>\n", self.caption(caption)?);
        let rows = self.cells(table, &texts)?;
        let layout = columns::fit(&texts, PAGE, TYPE);

        let mut classes = String::from(if rows.len() <= SHORT { " short" } else { "" });
        let mut style = String::new();
        let mut parts = String::new();
        if layout.size < TYPE {
            classes += " wide";
            style = format!(" style=\"--size: {:.1}pt\"", layout.size);
        }
        // On a screen the whole table scrolls. Only paper needs the parts.
        if layout.parts.len() > 1 {
            let continued = format!("<caption><b>{name}.</b> (continued)</caption>\n");
            let captions = [&caption].into_iter().chain(std::iter::repeat(&continued));
            let tables = layout
                .parts
                .iter()
                .zip(captions)
                .map(|(one, caption)| part(&rows, &one.columns, caption) + "\n");
            parts = format!("\n<div class=\"parts\" hidden>{}</div>", tables.collect::<String>());
        }
        Ok(format!(
            "<div id=\"{}\" class=\"table{classes}\"{style} role=\"region\" aria-label=\"{name}\" \
             tabindex=\"0\">\n{}{parts}\n</div>",
            self.id(name),
            part(&rows, &every, &caption),
        ))
    }

    fn cells(&mut self, table: &Table, texts: &[Vec<String>]) -> Result<Vec<Vec<String>>> {
        let mut rows = Vec::new();
        for (cells, texts) in table.rows.iter().zip(texts) {
            let (tag, scope) = if rows.is_empty() { ("th", " scope=\"col\"") } else { ("td", "") };
            let mut row = Vec::new();
            for ((cell, text), &alignment) in cells.iter().zip(texts).zip(&table.columns) {
                let mut html = self.words(cell)?;
                // A browser may break the one word that no column could hold, and no other.
                if columns::has_long_word(text) {
                    html = format!("<div class=\"long-word\">{html}</div>");
                }
                row.push(format!(
                    "<{tag}{scope}{}>{html}</{tag}>",
                    look(alignment, table.key.is_some())
                ));
            }
            rows.push(row);
        }
        Ok(rows)
    }
}

/// The style sheet knows the columns of our own tables by what they hold.
fn look(alignment: Alignment, is_ours: bool) -> &'static str {
    match (alignment, is_ours) {
        (Alignment::Right, true) => " class=\"number\"",
        (_, true) => " class=\"text\"",
        (Alignment::Unstated, _) => "",
        (Alignment::Left, _) => " style=\"text-align: left\"",
        (Alignment::Centre, _) => " style=\"text-align: center\"",
        (Alignment::Right, _) => " style=\"text-align: right\"",
    }
}

/// Plain text that takes as much room as a cell does.
fn as_wide_as(cell: &[Inline]) -> String {
    let text = |word: &Inline| match word {
        Inline::Formula { formula, .. } => {
            let digits = |line: &Formula| "0".repeat(columns::digits_in(line.width()));
            formula.lines().iter().map(digits).collect::<Vec<_>>().join(" ")
        }
        Inline::Styled(_, text) | Inline::Link { text, .. } => as_wide_as(text),
        other => plain(std::slice::from_ref(other)),
    };
    cell.iter().map(text).collect()
}

fn part(rows: &[Vec<String>], columns: &[usize], caption: &str) -> String {
    let row = |cells: &Vec<String>| {
        format!(
            "<tr>{}</tr>\n",
            columns.iter().map(|&index| cells[index].as_str()).collect::<String>()
        )
    };
    let head = row(&rows[0]);
    let body = rows[1..].iter().map(row).collect::<String>();
    format!("<table>\n{caption}<thead>\n{head}</thead>\n<tbody>\n{body}</tbody>\n</table>")
}
