//! The author's own Markdown or notebook, set in the style of our papers.

use super::document::Block;
use super::input::typed::one_line;
use super::read::{self, Additions, Entry};
use super::render::Renderer;
use super::request::options::{GivenPath, Options};
use super::write::{Format, PageInfo};
use crate::exhibit::escape_markdown;
use crate::{Error, Result};

pub fn render(renderer: &mut Renderer, options: &Options, file: &GivenPath) -> Result<()> {
    let path = &file.path;
    let root = if file.in_file.is_some() {
        options.root_of_paper_file()?
    } else {
        options.root_of(path)?
    };
    let templates = &renderer.templates;
    let exhibits = &renderer.exhibits;
    let sheet = |head: &[Entry], author: &str| {
        let page = PageInfo { name: "", title: "", author, kind: "document", source: None };
        let mut context = page.context(Format::Html, escape_markdown);
        context.insert("self_score", &read::answers(options.self_score.answers(), head));
        templates.fill_page("self-score.md", &context, exhibits.substitutions())
    };
    let additions = Additions { author: &options.author, self_score_sheet: Some(&sheet) };
    let manuscript = read::file(path, root, additions, &mut renderer.inputs)?;
    let author = manuscript.author.clone();
    let (title, blocks) = manuscript.into_page();
    let document = renderer.document(blocks)?;
    if !document.blocks.iter().any(Block::is_seen) {
        return Err(Error::Input(format!("{} has nothing to show", path.display())));
    }
    let name = &one_line(&path.file_stem().unwrap_or_default().to_string_lossy());
    let page = PageInfo {
        name,
        title: title.as_ref().unwrap_or(name),
        author: &author,
        kind: "document",
        source: Some(path),
    };
    for format in renderer.formats.clone() {
        renderer.render(&page, &document, format)?;
    }
    if renderer.formats.iter().any(|format| format.needs_picture_files()) {
        renderer.add_exhibits()?;
    }
    Ok(())
}
