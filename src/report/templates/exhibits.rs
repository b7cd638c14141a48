//! Our tables and figures: the keys by which templates know them, their nodes, and their files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::thread;

use crate::exhibit::{Column, Figure, Table};
use crate::report::document::inlines::text;
use crate::report::document::picture::{Image, Picture};
use crate::report::document::{
    Alignment, Block, BlockKind, Caption, Document, Inline, Place, Table as TableNode,
};
use crate::report::folder::Files;
use crate::report::read::INCLUSION;
use crate::text::words;
use crate::{Error, Result};

enum Exhibit {
    Table(Table),
    Figure(Arc<Figure>),
}

/// What a template's filters and functions write.
pub struct Substitutions {
    /// By the filter and the key, as in `ref/data/factor-book`.
    pub exhibits: BTreeMap<String, String>,
    /// So many lines to write on.
    pub lines: fn(usize) -> String,
    /// The keys that have been shown so far.
    pub shown: BTreeSet<String>,
}

impl Default for Substitutions {
    fn default() -> Self {
        Self {
            exhibits: BTreeMap::new(),
            lines: |count| inclusion("lines", count),
            shown: BTreeSet::new(),
        }
    }
}

/// How a template's text names something that we put in its place.
pub fn inclusion(verb: &str, key: impl std::fmt::Display) -> String {
    format!("{INCLUSION}{verb}/{key})")
}

/// The label by which a page refers to an exhibit.
pub fn label(key: &str) -> String {
    key.replacen("data/", "tbl-", 1).replacen("figures/", "fig-", 1)
}

/// Exhibits by their keys, which are their paths in the report without the ending.
#[derive(Default)]
pub struct Exhibits {
    exhibits: BTreeMap<String, Exhibit>,
    /// Only what a page shows is written.
    shown: BTreeSet<String>,
    /// Those whose files have been made, and the files, with the author's pictures among them.
    drawn: BTreeSet<String>,
    files: Files,
    /// For a table that an earlier template shows in place of another, the other's key.
    stand_ins: BTreeMap<String, String>,
}

impl Exhibits {
    /// Adds a table, and returns the key by which a template asks for it.
    pub fn table(&mut self, table: Table) -> String {
        self.insert(format!("data/{}", table.name()), Exhibit::Table(table))
    }

    /// Adds a table that an earlier template shows in place of the one with the key `usual`. It
    /// takes that one's file, unless both are shown.
    pub fn table_in_place_of(&mut self, usual: &str, table: Table) -> String {
        let key = self.table(table);
        self.stand_ins.insert(key.clone(), usual.to_owned());
        key
    }

    pub fn figure(&mut self, figure: Figure) -> String {
        let name = figure.name().to_owned();
        self.figure_named(&name, figure)
    }

    pub fn figure_named(&mut self, name: &str, figure: Figure) -> String {
        self.insert(format!("figures/{name}"), Exhibit::Figure(Arc::new(figure)))
    }

    fn insert(&mut self, name: String, exhibit: Exhibit) -> String {
        let mut key = name.clone();
        for copy in 2.. {
            if !self.exhibits.contains_key(&key) {
                break;
            }
            key = format!("{name}_{copy}");
        }
        self.exhibits.insert(key.clone(), exhibit);
        key
    }

    /// Has an exhibit's files written although no tree holds it.
    pub fn keep(&mut self, key: &str) {
        self.shown.insert(key.to_owned());
    }

    /// Each filter that can be used on each key.
    pub fn uses(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.exhibits.iter().flat_map(|(key, exhibit)| {
            let picture = matches!(exhibit, Exhibit::Figure(_)).then_some("picture");
            ["show", "ref"].into_iter().chain(picture).map(move |verb| (verb, key.as_str()))
        })
    }

    /// For a page that is read into a tree: what an author would write for a picture and a reference.
    pub fn substitutions(&self) -> Substitutions {
        let substitution = |(verb, key)| {
            let text =
                if verb == "ref" { format!("[@{}]", label(key)) } else { inclusion(verb, key) };
            (format!("{verb}/{key}"), text)
        };
        Substitutions {
            exhibits: self.uses().map(substitution).collect(),
            ..Substitutions::default()
        }
    }

    /// What the filter `show` or `picture` stands for.
    pub fn block(&self, verb: &str, key: &str, place: &Place) -> Result<Block> {
        let caption = |words: &str| Caption {
            text: vec![text(words)],
            label: Some(label(key)),
            ..Caption::default()
        };
        let kind = match self.exhibits.get(key) {
            Some(Exhibit::Table(table)) => BlockKind::Table(TableNode {
                caption: Some(caption(table.caption())),
                key: Some(key.to_owned()),
                columns: table.columns().iter().map(alignment).collect(),
                rows: rows(table),
            }),
            Some(Exhibit::Figure(figure)) => {
                let image = Image::Ours { key: key.to_owned(), figure: figure.clone() };
                let picture = Picture { image, alt: figure.alt().to_owned(), width: None };
                match verb {
                    "picture" => BlockKind::Paragraph(vec![Inline::Picture(picture)]),
                    _ => BlockKind::Figure { picture, caption: caption(figure.caption()) },
                }
            }
            None => {
                return Err(
                    place.error(format!("there is no table or figure {}", words::quoted(key)))
                );
            }
        };
        Ok(kind.at(place.clone()))
    }

    /// Notes what a page shows, so that its files are written.
    pub fn note_shown(&mut self, document: &mut Document) {
        let mut images = Vec::new();
        document.each_block(|block| match &block.kind {
            BlockKind::Table(table) => self.shown.extend(table.key.clone()),
            BlockKind::Figure { picture, .. } => images.push(picture.image.clone()),
            _ => {}
        });
        document.each_inline(|word| {
            if let Inline::Picture(picture) = word {
                images.push(picture.image.clone());
            }
        });
        for image in images {
            match image {
                Image::Ours { key, figure } => {
                    self.keep(&key);
                    // It may be from a page's own exhibits. A figure's name tells its sizes.
                    self.exhibits.entry(key).or_insert(Exhibit::Figure(figure));
                }
                Image::Own(file) => drop(self.files.insert(file.name.clone(), file.bytes.clone())),
            }
        }
    }

    /// The data of each table that was shown, each such figure as SVG and PNG, and copies of the
    /// author's pictures.
    pub fn files(&mut self) -> Result<&Files> {
        thread::scope(|scope| {
            let mut drawing = Vec::new();
            for (key, exhibit) in &self.exhibits {
                if !self.shown.contains(key) || self.drawn.contains(key) {
                    continue;
                }
                self.drawn.insert(key.clone());
                match exhibit {
                    Exhibit::Table(table) => {
                        let usual = self.stand_ins.get(key);
                        let key = usual.filter(|&usual| !self.shown.contains(usual)).unwrap_or(key);
                        self.files.insert(format!("{key}.csv"), table.csv_file());
                    }
                    Exhibit::Figure(figure) => {
                        // Drawing the bitmaps is most of a report's time, so each gets a thread.
                        drawing.push((key, scope.spawn(|| figure.png())));
                        self.files.insert(format!("{key}.svg"), figure.svg()?.into());
                    }
                }
            }
            for (key, png) in drawing {
                let png = png.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                self.files.insert(format!("{key}.png"), png);
            }
            Ok::<(), Error>(())
        })?;
        Ok(&self.files)
    }
}

fn alignment(column: &Column) -> Alignment {
    if column.is_numeric() { Alignment::Right } else { Alignment::Left }
}

/// The headings, and then each row as a reader sees it.
fn rows(table: &Table) -> Vec<Vec<Vec<Inline>>> {
    let mut rows = vec![Vec::new(); 1 + table.rows()];
    for column in table.columns() {
        let cells = [column.heading().to_owned()].into_iter().chain(column.shown());
        for (row, shown) in rows.iter_mut().zip(cells) {
            row.push(if shown.is_empty() { Vec::new() } else { vec![text(shown)] });
        }
    }
    rows
}
