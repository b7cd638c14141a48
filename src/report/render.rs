//! Takes each page from its tree to the chosen formats, and gathers the files that result.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tera::Context;

use super::document::{Block, BlockKind, Document, Inline, Origin, Place, Voice, walk};
use super::folder::manifest::MANIFEST;
use super::folder::{Folder, Output};
use super::input::root::Root;
use super::read::{self, Inputs, Reader, Surroundings};
use super::request::options::Options;
use super::run::Leave;
use super::templates::Templates;
use super::templates::exhibits::{self, Exhibits};
use super::write::programs::Program;
use super::write::word::{Converter, Look};
use super::write::{html, markdown, pdf};
use super::{Format, PageSize, Paper};
use crate::exhibit::{escape_html, escape_markdown};
use crate::text::words;
use crate::{Error, Result};

/// What a page is, apart from its text.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    /// Its path in the report, without the ending.
    pub name: &'a str,
    pub title: &'a str,
    pub author: &'a str,
    /// Its class in the style sheet.
    pub kind: &'a str,
    /// The file whose paper it is, if it is someone's own.
    pub source: Option<&'a Path>,
}

impl Page<'_> {
    /// The way from the page to the report's folder.
    fn root(&self) -> String {
        "../".repeat(self.name.matches('/').count())
    }

    /// The variables of every template. A template makes HTML or Markdown, whatever follows.
    pub fn context(&self, format: Format, escape: fn(&str) -> String) -> Context {
        tera::context! {
            format => &format.source(),
            root => &self.root(),
            kind => self.kind,
            title => &escape(self.title),
            author => &escape(&read::line(self.author)),
        }
    }
}

/// What a template is filled with.
#[derive(Default)]
pub struct Filling {
    pub context: Context,
    /// The author's, which the context names by their places here.
    pub sections: Vec<Block>,
    /// Markdown that goes before the template's.
    pub preface: String,
    /// Exhibits of its own, in place of the report's. Its tables get no files.
    pub exhibits: Option<Exhibits>,
}

impl From<Context> for Filling {
    fn from(context: Context) -> Self {
        Self { context, ..Self::default() }
    }
}

pub struct Renderer {
    pub formats: Vec<Format>,
    pub templates: Templates,
    pub exhibits: Exhibits,
    pub inputs: Inputs,
    /// Where the pictures of the user's templates are, and what those may reach.
    around_templates: Surroundings,
    size: Option<PageSize>,
    browser: Option<PathBuf>,
    pandoc: Option<Converter>,
    /// The names of the pages, in the order printed.
    pub pages: Vec<String>,
    output: Output,
}

impl Renderer {
    /// A program that a format needs is looked for now, before any work is done.
    pub fn new(options: &Options) -> Result<Self> {
        let (formats, mut inputs) = (options.formats(), Inputs::default());
        let find = |format, program: Program| {
            (formats.contains(&format) && options.starter.is_none())
                .then(|| program.find())
                .transpose()
        };
        inputs.sources.watched = options.watch.clone().unwrap_or_default().watched;
        (inputs.leave, inputs.shows_code) = (Leave::of(options)?, options.code);
        options.path.iter().for_each(|path| inputs.sources.add(path));
        let folder = options.templates.as_ref().map(|given| given.path.as_path());
        let root = options
            .templates
            .as_ref()
            .map_or(Ok(Root::default()), |given| Root::around(given, options))?;
        Ok(Self {
            browser: find(Format::Pdf, Program::Browser)?,
            pandoc: find(Format::Word, Program::Pandoc)?.map(Converter::new).transpose()?,
            formats,
            templates: Templates::load(folder, &root, &mut inputs)?,
            around_templates: Surroundings::new(folder.unwrap_or(Path::new("")), root),
            exhibits: Exhibits::default(),
            inputs,
            size: options.page,
            pages: Vec::new(),
            output: Output::default(),
        })
    }

    /// Prints the template of the page's name.
    pub fn print_template(
        &mut self,
        page: &Page,
        filling: &Filling,
        formats: &[Format],
    ) -> Result<()> {
        let template = format!("{}.md", page.name);
        self.print_each(page, formats, |renderer, format| {
            renderer.read_template(page, &template, filling, format)
        })
    }

    /// Prints a template once for each filling, all in one file, and each on its own paper.
    pub fn print_sheets(&mut self, page: &Page, template: &str, sheets: &[Filling]) -> Result<()> {
        self.print_each(page, &self.formats.clone(), |renderer, format| {
            let read = |filling| renderer.read_template(page, template, filling, format);
            Ok(Document::of_sheets(sheets.iter().map(read).collect::<Result<_>>()?))
        })
    }

    /// A page is read once for each value of its variable `format`.
    fn print_each(
        &mut self,
        page: &Page,
        formats: &[Format],
        read: impl Fn(&mut Self, Format) -> Result<Document>,
    ) -> Result<()> {
        let mut documents: [Option<Document>; 2] = [None, None];
        for &format in formats {
            let document = match &mut documents[usize::from(format.source() == Format::Html)] {
                Some(document) => document,
                unread => unread.insert(read(self, format.source())?),
            };
            // The PDF comes after the HTML, which has had the links as they were written.
            lead_to(format, document);
            self.print(page, document, format)?;
        }
        Ok(())
    }

    fn read_template(
        &mut self,
        page: &Page,
        template: &str,
        filling: &Filling,
        format: Format,
    ) -> Result<Document> {
        let exhibits = filling.exhibits.as_ref().unwrap_or(&self.exhibits);
        let mut context = filling.context.clone();
        context.extend(page.context(format, escape_markdown));
        let text = self.templates.render_page(template, &context, exhibits.spellings())?;
        let text = filling.preface.clone() + &text;

        let shelf = |name: &str, place: &Place| {
            let unknown = || place.error(format!("there is no {}", words::quoted(name)));
            let (verb, key) = name.split_once('/').ok_or_else(unknown)?;
            match (verb, key.parse::<u8>()) {
                ("lines", Ok(count)) => Ok(BlockKind::Lines(count.into()).at(place.clone())),
                ("section", _) => key
                    .parse()
                    .ok()
                    .and_then(|index: usize| filling.sections.get(index))
                    .cloned()
                    .ok_or_else(unknown),
                _ => exhibits.block(verb, key, place),
            }
        };
        let origin = Origin {
            name: self.templates.path(template),
            voice: Voice::Template,
            ..Origin::default()
        };
        let reader = Reader::new(origin, self.around_templates.clone(), &mut self.inputs);
        let mut blocks = reader.template(&text, &shelf)?;

        if let Some(key) = self.referred_to_but_not_shown(exhibits, &mut blocks) {
            let mut spellings = exhibits.spellings();
            // Rendered again only to fail, with the file and line where the key is used.
            spellings.exhibits.remove(&format!("ref/{key}"));
            self.templates.render_page(template, &context, spellings)?;
        }
        let document = Document::new(blocks, format == Format::Html, &mut self.inputs.warnings);
        let mut document = document.map_err(|formula| match formula.place.voice() {
            Voice::Template => self.templates.blame(template, &formula.tex, &formula),
            _ => formula.place.error(&formula),
        })?;
        self.exhibits.note_shown(&mut document);
        Ok(document)
    }

    fn referred_to_but_not_shown<'a>(
        &self,
        exhibits: &'a Exhibits,
        blocks: &mut [Block],
    ) -> Option<&'a str> {
        let mut labels = BTreeSet::new();
        walk::each_inline(blocks, &mut |word| match word {
            Inline::Reference { label, place, .. } if place.voice() == Voice::Template => {
                labels.insert(label.clone());
            }
            _ => {}
        });
        let shown = self.templates.shown();
        let mut keys = exhibits.uses().map(|(_, key)| key);
        keys.find(|&key| !shown.contains(key) && labels.contains(&exhibits::label(key)))
    }

    /// Runs the passes over what the author alone wrote.
    pub fn document(&mut self, blocks: Vec<Block>) -> Result<Document> {
        let document = Document::new(blocks, true, &mut self.inputs.warnings);
        let mut document = document.map_err(|formula| formula.place.error(&formula))?;
        self.exhibits.note_shown(&mut document);
        Ok(document)
    }

    pub fn print(&mut self, page: &Page, document: &Document, format: Format) -> Result<()> {
        let name = format!("{}.{}", page.name, format.ending());
        let bytes = match (format, &self.browser, &self.pandoc) {
            (Format::Html, ..) => self.web_page(page, document)?.into_bytes(),
            (Format::Markdown, ..) => markdown::page(document, &page.root()).into_bytes(),
            (Format::Pdf, Some(browser), _) => {
                let html = self.web_page(page, document)?;
                let is_users_own = self.around_templates.root.is_anywhere();
                pdf::print(
                    browser,
                    &if is_users_own { html } else { pdf::confined(&html) },
                    self.size,
                )?
            }
            (Format::Word, _, Some(pandoc)) => {
                let styles = &self.templates.text("word-styles.xml");
                let look = Look {
                    styles,
                    size: self.size.unwrap_or_default(),
                    is_worksheet: page.kind == "worksheet",
                };
                pandoc.convert(
                    &name,
                    document,
                    self.exhibits.files()?,
                    &look,
                    &mut self.inputs.warnings,
                )?
            }
            _ => return Err(Error::Failed(format!("no program was found for {name}"))),
        };
        self.output.sources.extend(page.source.map(|source| (name.clone(), source.to_owned())));
        self.add_page(name, bytes);
        Ok(())
    }

    pub fn add_page(&mut self, name: String, bytes: Vec<u8>) {
        self.output.files.insert(name.clone(), bytes);
        self.pages.push(name);
    }

    /// Adds the figures and data that the pages show.
    pub fn add_exhibits(&mut self) -> Result<()> {
        self.output.files.extend(self.exhibits.files()?.clone());
        Ok(())
    }

    fn web_page(&self, page: &Page, document: &Document) -> Result<String> {
        let (mut context, body) = (page.context(Format::Html, escape_html), html::body(document)?);
        context.insert("body", &body);
        self.templates.render_around("page.html", &context, body.len())
    }

    /// Writes the files. Returns the paths of the pages, and the warnings.
    pub fn finish(self, folder: Folder, options: &Options) -> Result<(Vec<PathBuf>, Vec<String>)> {
        let out = options.out();
        let (reach, own) = (Root::around(&out, options)?, Root::of_paper_file(options)?);
        reach.check(&out.path.join(MANIFEST))?;
        // A paper file may overwrite only what is under its own root.
        let mut is_forced = options.force;
        for (name, new) in &self.output.files {
            let path = out.path.join(name);
            reach.check(&path)?;
            is_forced &= options.is_forced_by_user || own.check(&path).is_ok();
            self.inputs.sources.protect(&path, new)?;
        }
        folder.write(&self.output, is_forced)?;
        let pages = self.pages.iter().map(|page| out.path.join(page)).collect();
        Ok((pages, self.inputs.warnings.into_list()))
    }
}

/// A PDF leads to the other PDFs, although its template wrote HTML, and likewise a Word file.
fn lead_to(format: Format, document: &mut Document) {
    let ending = format!(".{}", format.source().ending());
    document.each_inline(|word| {
        if let Inline::Link { address, place, .. } = word
            && place.voice() == Voice::Template
            && let Some(page) = address.strip_suffix(&ending).filter(|page| !page.contains(':'))
            && let stem = page.trim_end_matches("-key").trim_end_matches("-class")
            && Paper::ALL.iter().any(|paper| stem.ends_with(paper.name()))
        {
            *address = format!("{page}.{}", format.ending());
        }
    });
}
