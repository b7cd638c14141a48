//! The templates, built in or replaced, and how one is filled.

pub mod exhibits;
mod files;
mod filters;
mod limits;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tera::{Context, ErrorKind, Tera};

use self::exhibits::Substitutions;
pub use self::files::to_copy;
use self::files::{built_in, can_be_replaced, edited, is_template};
use self::limits::{CappedText, Turns};
use super::folder::Files;
use super::input::root::Root;
use super::input::sources;
use super::read::Inputs;
use crate::text::words;
use crate::{Error, Result};

pub struct Templates {
    tera: Tera,
    turns: Turns,
    /// What the filters write on the page that is being filled.
    substitutions: Arc<Mutex<Substitutions>>,
    files: Arc<Files>,
    /// Where each replacement came from.
    replaced: BTreeMap<String, PathBuf>,
}

impl Templates {
    /// The files in `folder` must lie under `root`.
    pub fn load(folder: Option<&Path>, root: &Root, inputs: &mut Inputs) -> Result<Self> {
        let mut files = built_in();
        let edited = match folder {
            Some(folder) => edited(folder, &files, root, &mut inputs.sources)?,
            None => BTreeMap::new(),
        };
        let (replaced, unused): (BTreeMap<_, _>, BTreeMap<_, _>) =
            edited.into_iter().partition(|(name, _)| can_be_replaced(name));
        if !unused.is_empty() {
            let paths = words::listing(unused.values().map(|path| path.display()), "and");
            inputs.warnings.say(format!(
                "only the play page's CSS can be replaced, so your edits to {paths} are not used"
            ));
        }
        for (name, path) in &replaced {
            files.insert(name.clone(), inputs.sources.text(path, sources::SMALL_FILE)?.into());
        }
        let files = Arc::new(files);
        let substitutions = Arc::default();
        let mut tera = filters::engine(&files, &substitutions);
        let turns = Turns::default();
        turns.count_in(&mut tera);
        let mut templates = Self { tera, turns, substitutions, files: files.clone(), replaced };
        let sources = files.iter().filter(|(name, _)| is_template(name));
        let sources = sources.map(|(name, text)| {
            (name, limits::with_turns_counted(&trim_tags(&String::from_utf8_lossy(text))))
        });
        templates.tera.add_raw_templates(sources).map_err(|error| templates.explain(&error))?;
        Ok(templates)
    }

    /// A page that shows tables and figures.
    pub fn fill_page(
        &self,
        name: &str,
        context: &Context,
        substitutions: Substitutions,
    ) -> Result<String> {
        *self.substitutions.lock().unwrap_or_else(PoisonError::into_inner) = substitutions;
        self.fill(name, context)
    }

    /// The keys of what the last page showed.
    pub fn shown(&self) -> BTreeSet<String> {
        self.substitutions.lock().unwrap_or_else(PoisonError::into_inner).shown.clone()
    }

    pub fn fill(&self, name: &str, context: &Context) -> Result<String> {
        self.fill_around(name, context, 0)
    }

    /// `given` is the size of what the template only passes on, and does not count as made.
    pub fn fill_around(&self, name: &str, context: &Context, given: usize) -> Result<String> {
        let mut page = CappedText::with_room_for(given);
        self.turns.restart();
        let rendered = self.tera.render_to(name, context, &mut page);
        let text =
            page.text().map_err(|cause| Error::Input(format!("{} {cause}", self.path(name))))?;
        rendered.map(|()| text).map_err(|error| self.explain(&error))
    }

    /// A file that is no template, as it is.
    pub fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.files[name]).into_owned()
    }

    /// An error in a page that is found after filling, at the first line that holds `culprit`.
    pub fn blame(&self, page: &str, culprit: &str, cause: impl std::fmt::Display) -> Error {
        let suspects = self.replaced.keys().map(String::as_str).chain([page]);
        let mut places = suspects.filter_map(|name| {
            let source = String::from_utf8_lossy(&self.files[name]);
            let line = source[..source.find(culprit)?].matches('\n').count() + 1;
            Some(format!("{}, line {line}", self.path(name)))
        });
        Error::Input(format!("{}: {cause}", places.next().unwrap_or_else(|| self.path(page))))
    }

    fn explain(&self, error: &tera::Error) -> Error {
        let message = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let path = self.path(report.filename());
                let line = report.span().start_line;
                format!("{path}, line {line}: {}", report.message())
            }
            // Unknown filters and includes come as text: "error: cause\n --> file:line:column".
            _ => {
                let text = error.to_string();
                let mut lines = text.lines().map(str::trim);
                let cause = lines.next().unwrap_or_default().trim_start_matches("error: ");
                let place =
                    lines.next().and_then(|line| line.strip_prefix("--> ")?.split_once(':'));
                match place.and_then(|(name, rest)| Some((name, rest.split_once(':')?.0))) {
                    Some((name, line)) => format!("{}, line {line}: {cause}", self.path(name)),
                    None => cause.to_owned(),
                }
            }
        };
        Error::Input(message.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn path(&self, name: &str) -> String {
        self.replaced.get(name).map_or(name.to_owned(), |path| path.display().to_string())
    }
}

/// A line that holds only a tag or a comment leaves no line behind, which in Markdown would end
/// the paragraph. Its line break moves into a comment, so that line numbers in errors stay true.
fn trim_tags(source: &str) -> String {
    let trimmed = |line: &str| {
        let is_bare = |open, close| {
            line.starts_with(open) && line.ends_with(close) && line.matches(open).count() == 1
        };
        if is_bare("{%", " %}") || is_bare("{#", " #}") {
            format!("{line}{{#\n#}}")
        } else {
            format!("{line}\n")
        }
    };
    source.lines().map(trimmed).collect()
}
