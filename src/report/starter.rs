//! A paper for the author to write: our tables and figures, and prompts in the place of our prose.

use super::document::{BlockKind, Place};
use super::gallery::{self, Spellings};
use super::options::{Options, Sizes};
use super::own_games::OwnGames;
use super::press::{Page, Press};
use super::write::markdown::{Markdown, Names};
use super::{Format, pages, read};
use crate::exhibit::escape_markdown;
use crate::{Error, Result};

/// It is a text and not a page, so its template is not read: the filters write what an author would.
pub fn paper(press: &mut Press, options: &Options, sizes: &Sizes) -> Result<()> {
    let [paper] = options.papers()[..] else {
        let example = "report factor --starter my-paper";
        return Err(Error::Input(format!("a starter is for one game; name it, as in: {example}")));
    };
    let games = OwnGames::check(options, sizes, &mut press.inputs.sources)?;
    let (titles, sections) = pages::sections(press, paper, options)?;
    let sections = press.document(sections)?;
    let mut markdown = Markdown::new(&sections.notes, "", Names::Labels);
    let texts = sections.blocks.iter().map(|section| markdown.block(section));
    let mut context =
        pages::context(press, paper, options, sizes, &games, titles.into_iter().zip(texts))?;

    let [own_title, author] = [&options.title, &options.author].map(|text| read::line(text));
    let title = Some(own_title.trim()).filter(|own| !own.is_empty()).unwrap_or(paper.title());
    let page = Page { name: "paper", title, author: &author, kind: "paper", source: None };
    context.extend(page.context(Format::Markdown, escape_markdown));
    let template = format!("starters/{}.md", paper.name());
    let body = press.templates.render_page(&template, &context, spellings(press)?)?;
    for key in press.templates.shown() {
        press.gallery.keep(&key);
    }

    let quoted = |text: &str| format!("'{}'", text.replace('\'', "''"));
    let head = format!(
        "---\ntitle: {}\nauthor: {}\ndate: ''\n---\n\n",
        quoted(&escape_markdown(title)),
        quoted(&author)
    );
    press.add_page("paper.md".into(), (head + &body).into_bytes());
    press.add_exhibits()
}

/// With labels in the place of numbers, so that the author may add, move and delete.
fn spellings(press: &Press) -> Result<Spellings> {
    let written = |block| Markdown::new(&[], "", Names::Labels).block(&block);
    let mut spellings = Spellings {
        lines: |count| {
            Markdown::new(&[], "", Names::Labels)
                .block(&BlockKind::Lines(count).at(Place::default()))
        },
        ..Spellings::default()
    };
    for (verb, key) in press.gallery.uses() {
        let text = match verb {
            "ref" => format!("@{}", gallery::label(key)),
            _ => written(press.gallery.block(verb, key, &Place::default())?),
        };
        spellings.exhibits.insert(format!("{verb}/{key}"), text);
    }
    Ok(spellings)
}
