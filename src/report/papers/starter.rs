//! A paper for the author to write: our tables and figures, and prompts in the place of our prose.

use super::own_games::OwnGames;
use crate::exhibit::escape_markdown;
use crate::report::document::{BlockKind, Place};
use crate::report::render::{Page, Renderer};
use crate::report::request::options::{Options, Sizes};
use crate::report::templates::exhibits::{self, Spellings};
use crate::report::write::markdown::{Markdown, Names};
use crate::report::{Format, papers, read};
use crate::{Error, Result};

/// It is a text and not a page, so its template is not read: the filters write what an author would.
pub fn paper(renderer: &mut Renderer, options: &Options, sizes: &Sizes) -> Result<()> {
    let [paper] = options.papers()[..] else {
        let example = "report factor --starter my-paper";
        return Err(Error::Input(format!("a starter is for one game; name it, as in: {example}")));
    };
    let games = OwnGames::check(options, sizes, &mut renderer.inputs.sources)?;
    let (titles, sections) = papers::sections(renderer, paper, options)?;
    let sections = renderer.document(sections)?;
    let mut markdown = Markdown::new(&sections.notes, "", Names::Labels);
    let texts = sections.blocks.iter().map(|section| markdown.block(section));
    let mut context =
        papers::context(renderer, paper, options, sizes, &games, titles.into_iter().zip(texts))?;

    let [own_title, author] = [&options.title, &options.author].map(|text| read::line(text));
    let title = Some(own_title.trim()).filter(|own| !own.is_empty()).unwrap_or(paper.title());
    let page = Page { name: "paper", title, author: &author, kind: "paper", source: None };
    context.extend(page.context(Format::Markdown, escape_markdown));
    let template = format!("starters/{}.md", paper.name());
    let body = renderer.templates.render_page(&template, &context, spellings(renderer)?)?;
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
fn spellings(renderer: &Renderer) -> Result<Spellings> {
    let written = |block| Markdown::new(&[], "", Names::Labels).block(&block);
    let mut spellings = Spellings {
        lines: |count| {
            Markdown::new(&[], "", Names::Labels)
                .block(&BlockKind::Lines(count).at(Place::default()))
        },
        ..Spellings::default()
    };
    for (verb, key) in renderer.exhibits.uses() {
        let text = match verb {
            "ref" => format!("@{}", exhibits::label(key)),
            _ => written(renderer.exhibits.block(verb, key, &Place::default())?),
        };
        spellings.exhibits.insert(format!("{verb}/{key}"), text);
    }
    Ok(spellings)
}
