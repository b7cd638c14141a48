//! A paper for the author to write: our tables and figures, and prompts in the place of our prose.

use super::own_games::OwnGames;
use super::variables;
use crate::exhibit::escape_markdown;
use crate::report::document::{Block, BlockKind, Place};
use crate::report::input::typed::one_line;
use crate::report::render::Renderer;
use crate::report::request::options::{Options, Sizes};
use crate::report::templates::exhibits::{self, Substitutions};
use crate::report::write::markdown::{Markdown, Names};
use crate::report::write::{Format, PageInfo};
use crate::{Error, Result};

/// It is a text and not a page, so its template is not read: the filters write what an author would.
pub fn render(renderer: &mut Renderer, options: &Options, sizes: &Sizes) -> Result<()> {
    let [paper] = options.papers()[..] else {
        let example = "report factor --starter my-paper";
        return Err(Error::Input(format!("a starter is for one game; name it, as in: {example}")));
    };
    let games = OwnGames::check(options, sizes, &mut renderer.inputs.sources)?;
    let (titles, sections) = variables::sections(renderer, paper, options)?;
    let sections = renderer.document(sections)?;
    let mut markdown = Markdown::new(&sections.notes, "", Names::Labels);
    let texts = sections.blocks.iter().map(|section| markdown.block(section));
    let mut context =
        variables::context(renderer, paper, options, sizes, &games, titles.into_iter().zip(texts))?;

    let title = &options.own_title().unwrap_or(paper.title().into());
    let author = one_line(&options.author);
    let page = PageInfo { name: "paper", title, author: &author, kind: "paper", source: None };
    context.extend(page.context(Format::Markdown, escape_markdown));
    let template = format!("starters/{}.md", paper.name());
    let body = renderer.templates.fill_page(&template, &context, substitutions(renderer)?)?;
    for key in renderer.templates.shown() {
        renderer.exhibits.keep(&key);
    }

    let quoted = |text: &str| format!("'{}'", text.replace('\'', "''"));
    let head = format!(
        "---\ntitle: {}\nauthor: {}\ndate: ''\n---\n\n",
        quoted(&escape_markdown(title)),
        quoted(&author)
    );
    renderer.add_page("paper.md".into(), (head + &body).into_bytes());
    renderer.add_exhibits()
}

/// With labels in the place of numbers, so that the author may add, move and delete.
fn substitutions(renderer: &Renderer) -> Result<Substitutions> {
    fn written(block: &Block) -> String {
        Markdown::new(&[], "", Names::Labels).block(block)
    }
    let mut substitutions = Substitutions {
        lines: |count| written(&BlockKind::Lines(count).at(Place::default())),
        ..Substitutions::default()
    };
    for (verb, key) in renderer.exhibits.uses() {
        let text = match verb {
            "ref" => format!("@{}", exhibits::label(key)),
            _ => written(&renderer.exhibits.block(verb, key, &Place::default())?),
        };
        substitutions.exhibits.insert(format!("{verb}/{key}"), text);
    }
    Ok(substitutions)
}
