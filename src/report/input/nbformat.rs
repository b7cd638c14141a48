//! The fields of a notebook's file that a paper needs.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

/// Of lists and objects. The parser has no limit of its own.
const DEEPEST: i32 = 100;

#[derive(Deserialize)]
pub struct Notebook {
    pub cells: Vec<Cell>,
    #[serde(default)]
    pub metadata: Metadata,
}

/// Of a notebook, or of a cell.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Metadata {
    pub title: Text,
    pub authors: Vec<Text>,
    tags: Vec<String>,
    kernelspec: Language,
    language_info: Language,
}

/// Each of the two places that name it has one of these fields.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Language {
    language: Text,
    name: Text,
}

impl Metadata {
    /// The language of a notebook's code, in lower case.
    pub fn language(&self) -> String {
        let names = [&self.kernelspec.language.0, &self.language_info.name.0];
        names.into_iter().find(|name| !name.is_empty()).cloned().unwrap_or_default().to_lowercase()
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Cell {
    pub cell_type: String,
    pub source: Text,
    metadata: Metadata,
    pub attachments: Option<BTreeMap<String, Forms>>,
    pub execution_count: Option<u64>,
    pub outputs: Vec<Output>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Output {
    pub output_type: String,
    /// A stream's name and text.
    pub name: String,
    pub text: Text,
    pub data: Data,
    pub ename: String,
    pub evalue: String,
}

#[derive(Clone, Default, Deserialize)]
pub struct Data {
    #[serde(rename = "application/vnd.mathgames+json")]
    pub ours: Option<Ours>,
    #[serde(flatten)]
    pub forms: Forms,
}

/// What our own kernel saves beside the HTML, so that no one need take that apart.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Ours {
    Parts {
        parts: Vec<Part>,
    },
    /// As a later release might write it. Its HTML is read instead.
    Unknown(IgnoredAny),
}

#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Part {
    Prose {
        text: String,
    },
    Value {
        text: String,
    },
    Table {
        #[serde(default)]
        caption: String,
        columns: Vec<Column>,
    },
    Picture {
        #[serde(default)]
        alt: String,
        #[serde(default)]
        caption: String,
        /// In base64. Without it, the picture is the output's own `image/png`.
        png: Option<String>,
    },
}

#[derive(Clone, Deserialize)]
pub struct Column {
    pub heading: String,
    #[serde(default)]
    pub numeric: bool,
    pub cells: Vec<String>,
}

/// The same thing in several forms, by their media types.
pub type Forms = BTreeMap<String, Text>;

#[derive(Clone, Default, Deserialize)]
#[serde(from = "Saved")]
pub struct Text(pub String);

/// The ways in which a text is saved. Data for scripts are no text.
#[derive(Deserialize)]
#[serde(untagged)]
enum Saved {
    Whole(String),
    Lines(Vec<String>),
    Person { name: String },
    Data(IgnoredAny),
}

impl From<Saved> for Text {
    fn from(saved: Saved) -> Self {
        Self(match saved {
            Saved::Whole(text) | Saved::Person { name: text } => text,
            Saved::Lines(lines) => lines.concat(),
            Saved::Data(_) => String::new(),
        })
    }
}

impl Notebook {
    pub fn parse(json: &str) -> Result<Self, String> {
        let mut depth = 0;
        let mut in_text = false;
        let mut bytes = json.bytes();
        while let Some(byte) = bytes.next() {
            match (byte, in_text) {
                (b'"', _) => in_text = !in_text,
                (b'\\', true) => drop(bytes.next()),
                (b'[' | b'{', false) => depth += 1,
                (b']' | b'}', false) => depth -= 1,
                // The parser would take these for a text or a comment, and count otherwise.
                (b'\'' | b'/', false) => return Err("it is not JSON".into()),
                _ => {}
            }
            if depth > DEEPEST {
                return Err(format!("it is nested deeper than the limit of {DEEPEST}"));
            }
        }
        json5::from_str(json).map_err(|cause| cause.to_string())
    }
}

impl Output {
    pub fn form(&self, media: &str) -> Option<&str> {
        self.data.forms.get(media).map(|form| form.0.as_str())
    }
}

impl Cell {
    pub fn of_code(source: Text) -> Self {
        Self { cell_type: "code".into(), source, ..Self::default() }
    }

    /// The same cell, after a run that gave these outputs. Standard error is never shown, and the
    /// kernel says itself whether a cell failed.
    pub fn after_a_run(&self, outputs: &[Output]) -> Self {
        let outputs = outputs.iter().filter(|output| output.name != "stderr").cloned().collect();
        Self { outputs, execution_count: Some(0), ..self.clone() }
    }

    /// Older Jupyter Books spell the tags with underscores.
    pub fn has(&self, tag: &str) -> bool {
        self.metadata.tags.iter().any(|own| own.replace('_', "-") == tag)
    }

    pub fn add_tags(&mut self, tags: impl IntoIterator<Item = String>) {
        self.metadata.tags.extend(tags);
    }
}
