//! Takes each page from its tree to the chosen formats, and gathers the files that result.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tera::Context;

use super::document::{Block, BlockKind, Document, Inline, Origin, Place, Voice, walk};
use super::folder::manifest::MANIFEST;
use super::folder::{Folder, NewFiles};
use super::input::root::Root;
use super::read::{Inputs, Reader, Surroundings};
use super::request::options::{Options, Paper};
use super::templates::Templates;
use super::templates::exhibits::{self, Exhibits};
use super::write::{Format, PageInfo, Writer};
use crate::Result;
use crate::exhibit::escape_markdown;
use crate::text::words;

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

/// A report in the making. Nothing is on the disk until [`finish`](Self::finish).
pub struct Renderer {
    pub formats: Vec<Format>,
    pub templates: Templates,
    pub exhibits: Exhibits,
    pub inputs: Inputs,
    /// Where the pictures of the user's templates are, and what those may reach.
    around_templates: Surroundings,
    writer: Writer,
    /// The names of the pages, in the order in which they were made.
    pub pages: Vec<String>,
    output: NewFiles,
}

impl Renderer {
    pub fn new(options: &Options, mut inputs: Inputs) -> Result<Self> {
        let formats = options.formats();
        let (folder, root) = match &options.templates {
            Some(given) => (Some(given.path.as_path()), options.root_around(given)?),
            None => (None, Root::default()),
        };
        // A starter is Markdown, whatever formats its paper file names.
        let written: &[Format] = if options.starter.is_some() { &[] } else { &formats };
        Ok(Self {
            writer: Writer::new(written, options.page, root.is_anywhere())?,
            formats,
            templates: Templates::load(folder, &root, &mut inputs)?,
            around_templates: Surroundings::new(folder.unwrap_or(Path::new("")), root),
            exhibits: Exhibits::default(),
            inputs,
            pages: Vec::new(),
            output: NewFiles::default(),
        })
    }

    /// Renders the template of the page's name.
    pub fn render_template(
        &mut self,
        page: &PageInfo,
        filling: &Filling,
        formats: &[Format],
    ) -> Result<()> {
        let template = format!("{}.md", page.name);
        self.render_each(page, formats, |renderer, format| {
            renderer.read_template(page, &template, filling, format)
        })
    }

    /// Renders a template once for each filling, all in one file, and each on its own paper.
    pub fn render_worksheets(
        &mut self,
        page: &PageInfo,
        template: &str,
        sheets: &[Filling],
    ) -> Result<()> {
        self.render_each(page, &self.formats.clone(), |renderer, format| {
            let read = |filling| renderer.read_template(page, template, filling, format);
            Ok(Document::of_worksheets(sheets.iter().map(read).collect::<Result<_>>()?))
        })
    }

    /// A page is read once for each value of its variable `format`.
    fn render_each(
        &mut self,
        page: &PageInfo,
        formats: &[Format],
        read: impl Fn(&mut Self, Format) -> Result<Document>,
    ) -> Result<()> {
        let mut as_html = None;
        let mut as_markdown = None;
        for &format in formats {
            let told = format.for_templates();
            let kept = if told == Format::Html { &mut as_html } else { &mut as_markdown };
            let document = match kept {
                Some(document) => document,
                unread => unread.insert(read(self, told)?),
            };
            if format == told {
                self.render(page, document, format)?;
            } else {
                self.render(page, &with_links_to(format, document.clone()), format)?;
            }
        }
        Ok(())
    }

    fn read_template(
        &mut self,
        page: &PageInfo,
        template: &str,
        filling: &Filling,
        format: Format,
    ) -> Result<Document> {
        let exhibits = filling.exhibits.as_ref().unwrap_or(&self.exhibits);
        let mut context = filling.context.clone();
        context.extend(page.context(format, escape_markdown));
        let text = self.templates.fill_page(template, &context, exhibits.substitutions())?;
        let text = filling.preface.clone() + &text;

        let include =
            |name: &str, place: &Place| included(name, place, &filling.sections, exhibits);
        let origin = Origin {
            name: self.templates.path(template),
            voice: Voice::Template,
            ..Origin::default()
        };
        let reader = Reader::new(origin, self.around_templates.clone(), &mut self.inputs);
        let mut blocks = reader.template(&text, &include)?;

        if let Some(key) = referred_to_but_not_shown(&mut blocks, exhibits, &self.templates.shown())
        {
            let mut substitutions = exhibits.substitutions();
            // Filled again only to fail, with the file and line where the key is used.
            substitutions.exhibits.remove(&format!("ref/{key}"));
            self.templates.fill_page(template, &context, substitutions)?;
        }
        let document = Document::new(blocks, format == Format::Html, &mut self.inputs.warnings);
        let mut document = document.map_err(|formula| match formula.place.voice() {
            Voice::Template => self.templates.blame(template, &formula.tex, &formula),
            _ => formula.place.error(&formula),
        })?;
        self.exhibits.note_shown(&mut document);
        Ok(document)
    }

    /// Runs the passes over what the author alone wrote.
    pub fn document(&mut self, blocks: Vec<Block>) -> Result<Document> {
        let document = Document::new(blocks, true, &mut self.inputs.warnings);
        let mut document = document.map_err(|formula| formula.place.error(&formula))?;
        self.exhibits.note_shown(&mut document);
        Ok(document)
    }

    pub fn render(&mut self, page: &PageInfo, document: &Document, format: Format) -> Result<()> {
        let warnings = &mut self.inputs.warnings;
        let bytes = self.writer.write(
            format,
            page,
            document,
            &self.templates,
            &mut self.exhibits,
            warnings,
        )?;
        let name = page.file_name(format);
        if let Some(source) = page.source {
            self.output.sources.insert(name.clone(), source.to_owned());
        }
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

    /// Writes the files. Returns the paths of the pages, and the warnings.
    pub fn finish(self, folder: Folder, options: &Options) -> Result<(Vec<PathBuf>, Vec<String>)> {
        let out = options.out();
        let reach = options.root_around(&out)?;
        let own = options.root_of_paper_file()?;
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

/// The block that a template's text names, such as `lines/3` or `show/data/factor-book`.
fn included(name: &str, place: &Place, sections: &[Block], exhibits: &Exhibits) -> Result<Block> {
    let unknown = || place.error(format!("there is no {}", words::quoted(name)));
    let (verb, key) = name.split_once('/').ok_or_else(unknown)?;
    match (verb, key.parse::<u8>()) {
        ("lines", Ok(count)) => Ok(BlockKind::Lines(count.into()).at(place.clone())),
        ("section", _) => {
            let section = key.parse().ok().and_then(|index: usize| sections.get(index));
            section.cloned().ok_or_else(unknown)
        }
        _ => exhibits.block(verb, key, place),
    }
}

/// The key of an exhibit to which a template refers in vain.
fn referred_to_but_not_shown<'a>(
    blocks: &mut [Block],
    exhibits: &'a Exhibits,
    shown: &BTreeSet<String>,
) -> Option<&'a str> {
    let mut labels = BTreeSet::new();
    walk::each_inline(blocks, &mut |word| {
        if let Inline::Reference { label, place, .. } = word
            && place.voice() == Voice::Template
        {
            labels.insert(label.clone());
        }
    });
    let mut keys = exhibits.uses().map(|(_, key)| key);
    keys.find(|&key| !shown.contains(key) && labels.contains(&exhibits::label(key)))
}

/// A PDF leads to the other PDFs, although its template wrote HTML, and likewise a Word file.
fn with_links_to(format: Format, mut document: Document) -> Document {
    let ending = format!(".{}", format.for_templates().ending());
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
    document
}
