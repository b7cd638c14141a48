//! Every relative link in the docs, and every mention of a page in the sources, leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::{PAGES, in_project, read};

#[test]
fn links_between_pages_lead_to_files_and_headings() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&read(&page)) {
            if !link.contains("://") && !leads_somewhere(&page, &link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links:\n{}", broken.join("\n"));
}

#[test]
fn pages_that_the_sources_name_exist() {
    let readme = in_project("README.md");
    let folders = ["src", "templates", "notebooks", "examples", "scripts"];
    let mut broken = Vec::new();
    for file in folders.into_iter().flat_map(|folder| files_under(&in_project(folder))) {
        let bytes = fs::read(&file).unwrap();
        for mention in mentions(&String::from_utf8_lossy(&bytes)) {
            if !leads_somewhere(&readme, mention) {
                broken.push(format!("{}: {mention}", file.display()));
            }
        }
    }
    assert!(broken.is_empty(), "missing pages:\n{}", broken.join("\n"));
}

#[test]
fn the_readme_links_to_every_page_for_users() {
    let links = links(&read(&in_project("README.md")));
    for page in &PAGES[1..] {
        assert!(links.iter().any(|link| link == page), "{page}");
    }
}

/// The Markdown files at the top of the project and under `docs`.
fn pages() -> Vec<PathBuf> {
    let top = fs::read_dir(in_project(".")).unwrap().map(|entry| entry.unwrap().path());
    let files = top.chain(files_under(&in_project("docs")));
    files.filter(|file| file.extension().is_some_and(|extension| extension == "md")).collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.parent().unwrap().join(file) };
    target.exists() && (anchor.is_empty() || anchors(&read(&target)).contains(&anchor.into()))
}

/// Where a page's links and pictures point, with those in `<img>` tags.
fn links(page: &str) -> Vec<String> {
    let target = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(dest_url.into_string())
        }
        Event::Html(html) | Event::InlineHtml(html) => {
            let (_, rest) = html.split_once(" src=\"")?;
            rest.split('"').next().map(String::from)
        }
        _ => None,
    };
    Parser::new_ext(page, Options::ENABLE_TABLES).filter_map(target).collect()
}

/// The anchor that GitHub gives each heading.
fn anchors(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut words = String::new();
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words.push_str(&text),
            Event::End(TagEnd::Heading(_)) => {
                let mut anchor = words.to_lowercase().replace(' ', "-");
                anchor.retain(is_in_an_anchor);
                anchors.push(anchor);
            }
            _ => {}
        }
    }
    anchors
}

fn is_in_an_anchor(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '-' || letter == '_'
}

/// Each path such as `docs/rules.md#taxman` in a text.
fn mentions(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter| !is_in_an_anchor(letter) && !"/.#".contains(letter));
    let paths = words.map(|word| word.trim_start_matches("../").trim_end_matches('.'));
    paths.filter(|path| path.starts_with("docs/") && path.contains(".md"))
}
