//! A saved notebook: its Markdown cells as prose, and its cells of code with what they showed.

use std::path::Path;

use super::front_matter::{self, Entry};
use super::nbformat::{Cell, Notebook, Text};
use super::{Inputs, Reader, Surroundings, Wishes, line};
use crate::report::document::Origin;
use crate::report::document::outline::Manuscript;
use crate::report::sources;
use crate::{Error, Result, words};

pub fn read(
    path: &Path,
    surroundings: &Surroundings,
    wishes: Wishes,
    inputs: &mut Inputs,
) -> Result<Manuscript> {
    let json = inputs.sources.text(path, sources::NOTEBOOK)?;
    let Notebook { cells, metadata } = Notebook::parse(&json).map_err(|cause| {
        Error::Input(format!("{} is no notebook as Jupyter saves one: {cause}", path.display()))
    })?;
    let mut cells = (1..).zip(cells).filter(|(_, cell)| !cell.has("remove-cell")).peekable();
    let origin = |number: usize| Origin {
        name: format!("{}, cell {number}", path.display()),
        ..Origin::default()
    };

    // Front matter in the first cell goes before the notebook's own fields.
    let (mut head, mut head_origin) = (Vec::new(), Origin::file(path));
    if let Some((number, first)) = cells.peek_mut().filter(|(_, cell)| cell.cell_type != "code") {
        let body;
        (head, body) = front_matter::split(&first.source.0);
        (first.source, head_origin) = (Text(body), origin(*number));
    }
    let authors = words::listing(metadata.authors.iter().map(|name| &name.0), "and");
    for (key, value) in [("title", line(&metadata.title.0)), ("author", authors)] {
        head.push(Entry { key: key.into(), value, line: 1 });
    }
    let mut manuscript =
        Reader::new(head_origin, surroundings.clone(), inputs).head(&head, wishes.author)?;

    let language = metadata.language();
    for (number, cell) in cells {
        let mut reader = Reader::new(origin(number), with_attachments(surroundings, &cell), inputs);
        let Text(source) = &cell.source;
        manuscript.body.extend(match cell.cell_type.as_str() {
            _ if source.trim().is_empty() && cell.outputs.is_empty() => continue,
            "code" => vec![reader.cell(&cell, &language, wishes.shows_code)?],
            _ if cell.has("remove-input") => continue,
            "markdown" => reader.markdown(source)?,
            _ => reader.preformatted(source)?,
        });
    }
    Ok(manuscript)
}

fn with_attachments(surroundings: &Surroundings, cell: &Cell) -> Surroundings {
    let pasted = cell.attachments.iter().flatten();
    let pasted =
        pasted.filter_map(|(name, forms)| Some((name.clone(), forms.values().next()?.0.clone())));
    Surroundings { attachments: pasted.collect(), ..surroundings.clone() }
}
