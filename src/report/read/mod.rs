//! From a text to its tree. A document, a section, a notebook and a template all come this way.
//!
//! `syntax` parses a text into nodes, and `meaning` turns those into blocks. With `--run`,
//! `scripts` first has the text's code run.

mod inputs;
mod meaning;
mod notebook;
mod scripts;
mod syntax;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use self::inputs::{Inputs, Surroundings};
pub use self::meaning::{Additions, Reader, answers};
pub use self::syntax::found::INCLUSION;
use self::syntax::front_matter;
pub use self::syntax::front_matter::Entry;
pub use self::syntax::literal_marks::is_read_as_typed;
use super::document::{Manuscript, Origin};
use super::input::root::Root;
use super::input::sources;
use crate::Result;

/// A Markdown file or a notebook.
pub fn file(
    path: &Path,
    root: Root,
    additions: Additions,
    inputs: &mut Inputs,
) -> Result<Manuscript> {
    let surroundings = Surroundings::of_file(path, root);
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb")) {
        return notebook::read(path, &surroundings, additions, inputs);
    }
    let text = inputs.sources.text(path, sources::MARKDOWN)?;
    manuscript(&text, Origin::file(path), surroundings, additions, inputs)
}

/// An author's Markdown, which may start with front matter.
pub fn manuscript(
    text: &str,
    origin: Origin,
    surroundings: Surroundings,
    additions: Additions,
    inputs: &mut Inputs,
) -> Result<Manuscript> {
    let (head, body) = front_matter::split(text);
    scripts::run(inputs, &surroundings.folder, |scripts| {
        scripts.in_markdown(&origin, &body)?;
        scripts.in_head(&origin, &head)
    })?;
    let mut reader = Reader::new(origin, surroundings, inputs);
    let manuscript = reader.head(&head, additions)?;
    Ok(Manuscript { body: reader.markdown(&body)?, ..manuscript })
}
