//! The templates, built in or replaced, and the few filters and functions that they may use.

pub mod exhibits;
mod limits;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use tera::{Context, ErrorKind, Kwargs, State, Tera, TeraResult, Value};

use self::exhibits::Spellings;
use self::limits::Turns;
use super::folder::Files;
use super::folder::manifest::{MANIFEST, Manifest};
use super::input::root::Root;
use super::input::sources;
use super::read::Inputs;
use super::request::paper_file;
use crate::text::words;
use crate::{Error, Result};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

fn built_in() -> Files {
    fn files(dir: &Dir) -> Files {
        let name = |path: &Path| path.to_string_lossy().replace('\\', "/");
        let here = dir.files().map(|file| (name(file.path()), file.contents().to_vec()));
        here.chain(dir.dirs().flat_map(files)).collect()
    }
    files(&BUILT_IN)
}

/// The play page's markup, scripts and module are the program, and must be of one release.
fn can_be_replaced(name: &str) -> bool {
    !name.starts_with("play/") || name.ends_with(".css")
}

pub fn to_copy() -> Files {
    built_in().into_iter().filter(|(name, _)| can_be_replaced(name)).collect()
}

fn is_template(name: &str) -> bool {
    name.ends_with(".md") || name.ends_with(".html")
}

pub struct Templates {
    tera: Tera,
    turns: Turns,
    /// What the filters write on the page that is being rendered.
    spellings: Arc<Mutex<Spellings>>,
    files: Arc<Files>,
    /// Where each replacement came from.
    replaced: BTreeMap<String, PathBuf>,
}

impl Templates {
    /// The files in `folder` must lie under `root`.
    pub fn load(folder: Option<&Path>, root: &Root, inputs: &mut Inputs) -> Result<Self> {
        let mut files = built_in();
        let edited =
            folder.map_or(Ok(BTreeMap::new()), |folder| edited(folder, &files, root, inputs))?;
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
        let spellings = Arc::default();
        let (mut tera, turns) = (engine(&files, &spellings), Turns::default());
        turns.count_in(&mut tera);
        let mut templates = Self { tera, turns, spellings, files: files.clone(), replaced };
        let sources = files.iter().filter(|(name, _)| is_template(name));
        let sources = sources.map(|(name, text)| {
            (name, limits::counting(&trim_tags(&String::from_utf8_lossy(text))))
        });
        templates.tera.add_raw_templates(sources).map_err(|error| templates.explain(&error))?;
        Ok(templates)
    }

    /// A page that shows tables and figures.
    pub fn render_page(
        &self,
        name: &str,
        context: &Context,
        spellings: Spellings,
    ) -> Result<String> {
        *self.spellings.lock().unwrap_or_else(PoisonError::into_inner) = spellings;
        self.render(name, context)
    }

    /// The keys of what the last page showed.
    pub fn shown(&self) -> BTreeSet<String> {
        self.spellings.lock().unwrap_or_else(PoisonError::into_inner).shown.clone()
    }

    pub fn render(&self, name: &str, context: &Context) -> Result<String> {
        self.render_around(name, context, 0)
    }

    /// `given` is the size of what the template only passes on, and does not count as made.
    pub fn render_around(&self, name: &str, context: &Context, given: usize) -> Result<String> {
        let mut page = limits::Page::with_room_for(given);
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

    /// An error in a page that is found after rendering, at the first line that holds `culprit`.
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
                let (path, line) = (self.path(report.filename()), report.span().start_line);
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

/// The files in a folder that have the names of built-in ones, less those that are still as some
/// release copied them. A near miss is refused, and not passed over.
fn edited(
    folder: &Path,
    built_in: &Files,
    root: &Root,
    inputs: &mut Inputs,
) -> Result<BTreeMap<String, PathBuf>> {
    let entries = std::fs::read_dir(folder).map_err(|cause| Error::reading(folder, &cause))?;
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let known = built_in.keys().map(String::as_str);
        if is_template(&name)
            && !built_in.contains_key(&name)
            && let Some(advice) = paper_file::nearest(&name, known)
        {
            let path = entry.path();
            return Err(Error::Input(format!("{} is no template; {advice}", path.display())));
        }
    }
    let mut read = |name: &str| {
        let path = folder.join(name);
        root.check(&path)?;
        inputs.sources.watched.add(&path);
        path.exists().then(|| inputs.sources.bytes(&path, sources::SMALL_FILE)).transpose()
    };
    let manifest = Manifest::read(&read(MANIFEST)?.unwrap_or_default());
    let mut edited = BTreeMap::new();
    for (name, ours) in built_in {
        let Some(bytes) = read(name)? else { continue };
        // git on Windows changes the ends of lines.
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let is_a_copy = |bytes: &[u8]| bytes == ours || manifest.vouches_for(name, bytes);
        if !is_a_copy(&bytes) && !is_a_copy(text.as_bytes()) {
            edited.insert(name.clone(), folder.join(name));
        }
    }
    Ok(edited)
}

/// A line that holds only a tag or a comment leaves no line behind, which in Markdown would end
/// the paragraph. Its line break moves into a comment, so that line numbers in errors stay true.
fn trim_tags(source: &str) -> String {
    let trimmed = |line: &str| {
        let is_bare = |open, close| {
            line.starts_with(open) && line.ends_with(close) && line.matches(open).count() == 1
        };
        match is_bare("{%", " %}") || is_bare("{#", " #}") {
            true => format!("{line}{{#\n#}}"),
            false => format!("{line}\n"),
        }
    };
    source.lines().map(trimmed).collect()
}

fn engine(files: &Arc<Files>, spellings: &Arc<Mutex<Spellings>>) -> Tera {
    let mut tera = Tera::new();
    // The author's text arrives escaped for its format.
    tera.autoescape_on(Vec::<&str>::new());
    for verb in ["ref", "show", "picture"] {
        let spellings = spellings.clone();
        tera.register_filter(verb, move |key: &str, _: Kwargs, _: &State| {
            let mut spellings = spellings.lock().unwrap_or_else(PoisonError::into_inner);
            spellings.shown.extend((verb != "ref").then(|| key.to_owned()));
            spellings.exhibits.get(&format!("{verb}/{key}")).cloned().ok_or_else(|| {
                let key = words::quoted(key);
                tera::Error::message(format!("{key} is not a table or figure that this page shows"))
            })
        });
    }
    tera.register_filter("number", |n: i128, _: Kwargs, _: &State| words::number(n));
    tera.register_filter("count", |n: u64, args: Kwargs, _: &State| -> TeraResult<String> {
        Ok(match args.get::<&str>("plural")?.filter(|_| n != 1) {
            Some(plural) => format!("{} {plural}", words::number(n)),
            None => words::count(n, args.must_get("of")?),
        })
    });
    tera.register_filter("listing", |items: &[Value], args: Kwargs, _: &State| {
        let items = items.iter().map(|item| item.as_i128().map_or(item.to_string(), words::number));
        TeraResult::Ok(words::listing(items, args.get("last")?.unwrap_or("and")))
    });

    let spellings = spellings.clone();
    tera.register_function("lines", move |args: Kwargs, _: &State| -> TeraResult<String> {
        let lines = spellings.lock().unwrap_or_else(PoisonError::into_inner).lines;
        Ok(lines(args.must_get::<u8>("count")?.into()))
    });
    let read = |write: fn(&[u8]) -> String| {
        let files = files.clone();
        move |args: Kwargs, _: &State| -> TeraResult<String> {
            let name: &str = args.must_get("name")?;
            let missing = || tera::Error::message(format!("there is no template file {name}"));
            Ok(write(files.get(name).ok_or_else(missing)?))
        }
    };
    tera.register_function("file", read(|bytes| String::from_utf8_lossy(bytes).into_owned()));
    tera.register_function("base64", read(|bytes| BASE64_STANDARD.encode(bytes)));
    tera
}
