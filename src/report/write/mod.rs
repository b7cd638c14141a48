//! From a document to a file, with one walk of the tree for each format. Only here is anything
//! escaped. HTML goes on to PDF by the user's browser, and pandoc's JSON to Word by pandoc.
//!
//! # Adding a format
//!
//! 1. Write a module beside `markdown` that turns a [`Document`] into bytes. If pandoc can write
//!    the format, start from `word`, which makes its JSON. A picture may be a PNG, JPEG, GIF or SVG.
//! 2. Add a variant to [`Format`], below. That gives `--format` and paper files their new value.
//! 3. Give it an arm in each `match` that then fails to compile. They are all in this file.
//! 4. If it needs another program, add that to [`Program`], and find it in [`Writer::new`].
//! 5. Test it in `tests/commands/`, or in `scripts/lib/test/print` if it needs that program.
//! 6. List it in `CHANGELOG.md`, `examples/paper.toml` and `docs/papers.md`, under `--format` and
//!    the variable `format`.

mod columns;
pub mod html;
pub mod markdown;
mod page;
mod pdf;
pub mod programs;
mod word;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tera::Context;

pub use self::page::{PageInfo, PageSize};
use self::programs::Program;
use self::word::{Converter, Look};
use super::document::{Document, Warnings};
use super::input::typed::one_line;
use super::templates::Templates;
use super::templates::exhibits::Exhibits;
use crate::exhibit::escape_html;
use crate::{Error, Result};

/// A form in which pages are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// One self-contained web page a paper
    Html,
    /// Markdown, for GitHub and pandoc
    #[cfg_attr(feature = "cli", value(name = "md", alias = "markdown"))]
    #[serde(rename = "md")]
    Markdown,
    /// PDF, by your Chrome, Chromium or Edge
    Pdf,
    /// Word, by pandoc
    #[cfg_attr(feature = "cli", value(name = "docx", alias = "word"))]
    #[serde(rename = "docx")]
    Word,
}

impl Format {
    pub(super) fn ending(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Markdown => "md",
            Self::Pdf => "pdf",
            Self::Word => "docx",
        }
    }

    /// What a template is told that it is writing. Templates know only HTML and Markdown.
    pub(super) fn for_templates(self) -> Self {
        match self {
            Self::Html | Self::Pdf => Self::Html,
            Self::Markdown | Self::Word => Self::Markdown,
        }
    }

    /// Whether its pictures are files beside it, and not inside it.
    pub(super) fn needs_picture_files(self) -> bool {
        match self {
            Self::Markdown => true,
            Self::Html | Self::Pdf | Self::Word => false,
        }
    }
}

/// Writes a document in any of the formats that it was made ready for.
pub struct Writer {
    size: Option<PageSize>,
    /// Whether the templates are ours or the user's own, so that the browser may load what they name.
    trusts_templates: bool,
    browser: Option<PathBuf>,
    pandoc: Option<Converter>,
}

impl Writer {
    /// A program that a format needs is looked for now, before any work is done.
    pub fn new(formats: &[Format], size: Option<PageSize>, trusts_templates: bool) -> Result<Self> {
        let mut writer = Self { size, trusts_templates, browser: None, pandoc: None };
        for format in formats {
            match format {
                Format::Html | Format::Markdown => {}
                Format::Pdf => writer.browser = Some(Program::Browser.find()?),
                Format::Word => writer.pandoc = Some(Converter::new(Program::Pandoc.find()?)?),
            }
        }
        Ok(writer)
    }

    /// The bytes of the page's file.
    pub fn write(
        &self,
        format: Format,
        page: &PageInfo,
        document: &Document,
        templates: &Templates,
        exhibits: &mut Exhibits,
        warnings: &mut Warnings,
    ) -> Result<Vec<u8>> {
        let name = page.file_name(format);
        let no_program = || Error::Failed(format!("no program was found for {name}"));
        match format {
            Format::Html => Ok(web_page(page, document, templates)?.into_bytes()),
            Format::Markdown => Ok(markdown::page(document, &page.way_up()).into_bytes()),
            Format::Pdf => {
                let browser = self.browser.as_ref().ok_or_else(no_program)?;
                let html = web_page(page, document, templates)?;
                let html = if self.trusts_templates { html } else { pdf::confined(&html) };
                pdf::print(browser, &html, self.size)
            }
            Format::Word => {
                let pandoc = self.pandoc.as_ref().ok_or_else(no_program)?;
                let look = Look {
                    styles: &templates.text("word-styles.xml"),
                    size: self.size.unwrap_or_default(),
                    is_worksheet: page.kind == "worksheet",
                };
                pandoc.convert(&name, document, exhibits.files()?, &look, warnings)
            }
        }
    }
}

impl PageInfo<'_> {
    /// Its path in the report.
    pub fn file_name(&self, format: Format) -> String {
        format!("{}.{}", self.name, format.ending())
    }

    /// The variables of every template.
    pub fn context(&self, format: Format, escape: fn(&str) -> String) -> Context {
        tera::context! {
            format => &format.for_templates(),
            root => &self.way_up(),
            kind => self.kind,
            title => &escape(self.title),
            author => &escape(&one_line(self.author)),
        }
    }
}

fn web_page(page: &PageInfo, document: &Document, templates: &Templates) -> Result<String> {
    let body = html::body(document)?;
    let mut context = page.context(Format::Html, escape_html);
    context.insert("body", &body);
    templates.fill_around("page.html", &context, body.len())
}
