//! Our own papers, and what goes with them: findings and the author's parts, put into templates.

mod findings;
mod handouts;
pub mod index;
mod own_games;
mod roster;
pub mod starter;
mod variables;

use self::handouts::Handouts;
use self::own_games::OwnGames;
use super::document::Block;
use super::render::{Filling, Renderer};
use super::request::options::{Options, Sizes};
use super::templates::exhibits;
use super::write::PageInfo;
use crate::Result;

/// Each of the chosen papers, with its handouts if they are wanted.
pub fn render(renderer: &mut Renderer, options: &Options, sizes: &Sizes) -> Result<()> {
    let games = OwnGames::check(options, sizes, &mut renderer.inputs.sources)?;
    let handouts = Handouts::new(renderer, options, sizes)?;
    let papers = options.papers();
    for &paper in &papers {
        let (titles, sections) = variables::sections(renderer, paper, options)?;
        let texts = sections.iter().enumerate().map(|(index, section)| stand_in(index, section));
        let titled = titles.into_iter().zip(texts);
        let context = variables::context(renderer, paper, options, sizes, &games, titled)?;
        let filling = Filling { sections, ..context.into() };

        let title = match options.own_title() {
            None => paper.title().to_owned(),
            Some(own) if papers.len() == 1 => own,
            Some(own) => format!("{own}: {}", paper.title()),
        };
        let page = PageInfo {
            name: paper.name(),
            title: &title,
            author: &options.author,
            kind: "paper",
            source: options.paper_file.as_deref(),
        };
        renderer.render_template(&page, &filling, &options.formats())?;
        if let Some(handouts) = &handouts {
            handouts.render(renderer, paper, filling)?;
        }
    }
    renderer.add_exhibits()
}

/// What a template is given as the text of a section, whose tree later takes its place.
fn stand_in(index: usize, section: &Block) -> String {
    if section.is_seen() { exhibits::inclusion("section", index) } else { String::new() }
}
