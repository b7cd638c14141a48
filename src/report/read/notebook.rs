//! A saved notebook: its Markdown cells as prose, and its cells of code with what they showed.

use std::path::Path;

use super::meaning::Reader;
use super::syntax::front_matter::{self, Entry};
use super::{Additions, Inputs, Surroundings, scripts};
use crate::report::document::{Manuscript, Origin, Place};
use crate::report::input::nbformat::{Cell, Notebook, Text};
use crate::report::input::sources;
use crate::report::input::typed::one_line;
use crate::text::words;
use crate::{Error, Result};

pub fn read(
    path: &Path,
    surroundings: &Surroundings,
    additions: Additions,
    inputs: &mut Inputs,
) -> Result<Manuscript> {
    let json = inputs.sources.text(path, sources::NOTEBOOK)?;
    let Notebook { cells, metadata } = Notebook::parse(&json).map_err(|cause| {
        Error::Input(format!("{} is no notebook as Jupyter saves one: {cause}", path.display()))
    })?;
    let mut cells: Vec<(usize, Cell)> = (1..).zip(cells).collect();
    let origin = |number: usize| Origin {
        name: format!("{}, cell {number}", path.display()),
        ..Origin::default()
    };

    // Front matter in the first cell goes before the notebook's own fields.
    let mut head = Vec::new();
    let mut head_origin = Origin::file(path);
    let first = cells.iter_mut().find(|(_, cell)| !cell.has("remove-cell"));
    if let Some((number, first)) = first.filter(|(_, cell)| cell.cell_type != "code") {
        let (entries, body) = front_matter::split(&first.source.0);
        head = entries;
        first.source = Text(body);
        head_origin = origin(*number);
    }
    let authors = words::listing(metadata.authors.iter().map(|name| &name.0), "and");
    for (key, value) in [("title", one_line(&metadata.title.0)), ("author", authors)] {
        head.push(Entry { key: key.into(), value, line: 1 });
    }

    let language = metadata.language();
    scripts::run(inputs, &surroundings.folder, |scripts| {
        if !["", "rust"].contains(&language.as_str()) {
            let cause =
                format!("--run runs Rust, and {} is in {}", path.display(), one_line(&language));
            return Err(Error::Input(cause));
        }
        for (number, cell) in &cells {
            match cell.cell_type.as_str() {
                "code" => scripts.in_cell(&origin(*number), cell)?,
                "markdown" => scripts.in_markdown(&origin(*number), &cell.source.0)?,
                _ => {}
            }
        }
        scripts.in_head(&head_origin, &head)
    })?;
    if let Some((above, below)) = out_of_order(&cells).filter(|_| inputs.results.is_none()) {
        let what = format!(
            "this cell was last run before cell {above}, so what it shows may be out of date; \
             add --run, or run all the cells and save the notebook"
        );
        inputs.warnings.add(&Place::new(origin(below)), what);
    }

    let mut manuscript =
        Reader::new(head_origin, surroundings.clone(), inputs).head(&head, additions)?;
    for (number, cell) in cells.into_iter().filter(|(_, cell)| !cell.has("remove-cell")) {
        let mut reader = Reader::new(origin(number), with_attachments(surroundings, &cell), inputs);
        let Text(source) = &cell.source;
        manuscript.body.extend(match cell.cell_type.as_str() {
            _ if source.trim().is_empty() && cell.outputs.is_empty() => continue,
            "code" => vec![reader.cell(&cell, &language)?],
            _ if cell.has("remove-input") => continue,
            "markdown" => reader.markdown(source)?,
            _ => reader.preformatted(source)?,
        });
    }
    Ok(manuscript)
}

/// The first two cells, of those that were run, of which the upper was run later.
fn out_of_order(cells: &[(usize, Cell)]) -> Option<(usize, usize)> {
    let counts = cells.iter().filter_map(|(number, cell)| Some((*number, cell.execution_count?)));
    let mut pairs = counts.clone().zip(counts.skip(1));
    pairs.find(|(above, below)| above.1 > below.1).map(|(above, below)| (above.0, below.0))
}

fn with_attachments(surroundings: &Surroundings, cell: &Cell) -> Surroundings {
    let pasted = cell.attachments.iter().flatten();
    let pasted =
        pasted.filter_map(|(name, forms)| Some((name.clone(), forms.values().next()?.0.clone())));
    Surroundings { attachments: pasted.collect(), ..surroundings.clone() }
}
