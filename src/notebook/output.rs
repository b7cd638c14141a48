//! What a cell shows, in each of its forms.

use std::fmt::Display;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use crate::exhibit::{Column, Table, escape_html};
use crate::text::words::number;

/// A table with more rows than this shows only its two ends.
const MOST_ROWS: usize = 60;
const ROWS_AT_EACH_END: usize = 8;
/// At this width a picture's lettering is about the size of the notebook's.
const WIDTH: u32 = 520;

/// What a cell shows: one thing, or several that are joined into one text and one piece of HTML.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Output {
    text: String,
    /// Empty for a bare value such as a number, which needs only its text.
    html: String,
    parts: Vec<Part>,
}

/// One of the things in an output. A notebook saves these, so that a paper need not read the HTML.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Part {
    Value {
        text: String,
    },
    Prose {
        text: String,
    },
    #[serde(rename = "prose")]
    Error {
        text: String,
    },
    Table {
        caption: String,
        columns: Vec<SavedColumn>,
    },
    Picture {
        alt: String,
        caption: String,
        /// In base64.
        #[serde(skip_serializing_if = "String::is_empty")]
        png: String,
    },
}

#[derive(Clone, Debug, Serialize)]
struct SavedColumn {
    heading: String,
    numeric: bool,
    cells: Vec<String>,
}

/// An output under each of its media types. One that it lacks is empty.
#[derive(Serialize)]
pub(super) struct Forms<'a> {
    #[serde(rename = "text/plain")]
    pub text: &'a str,
    #[serde(rename = "text/html", skip_serializing_if = "str::is_empty")]
    pub html: &'a str,
    /// The first picture, which its part then leaves out.
    #[serde(rename = "image/png", skip_serializing_if = "str::is_empty")]
    pub png: &'a str,
    #[serde(rename = "application/vnd.mathgames+json", skip_serializing_if = "Option::is_none")]
    parts: Option<Parts>,
}

#[derive(Serialize)]
struct Parts {
    parts: Vec<Part>,
}

const ERROR: &str = "Error: ";

impl Output {
    /// The plain-text form.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The HTML form, with the pictures inside it.
    pub fn html(&self) -> String {
        if self.is_value() {
            format!("<pre>{}</pre>", escape_html(&self.text))
        } else {
            self.html.clone()
        }
    }

    pub(super) fn value(value: impl Display) -> Self {
        let text = value.to_string();
        Self { parts: vec![Part::Value { text: text.clone() }], text, html: String::new() }
    }

    pub(super) fn prose(prose: impl Display) -> Self {
        let text = prose.to_string().trim_end().to_owned();
        Self { parts: vec![Part::Prose { text: text.clone() }], html: paragraph(&text), text }
    }

    pub(super) fn error(cause: impl Display) -> Self {
        let text = format!("{ERROR}{cause}");
        let bar = "border-left: 4px solid #d55e00; padding-left: 8px";
        let html = format!("<div style=\"{bar}\">{}</div>", paragraph(&text));
        Self { parts: vec![Part::Error { text: text.clone() }], html, text }
    }

    pub(super) fn table(whole: &Table) -> Self {
        if whole.columns().is_empty() {
            return Self::prose(format!("{} (There is nothing to show.)", whole.caption()).trim());
        }
        if whole.rows() > MOST_ROWS && !whole.all_rows {
            let rows = number(whole.rows() as u64);
            let note = Self::prose(format!("There are {rows} rows in all."));
            return Self::stack([Self::table(&whole.ends(ROWS_AT_EACH_END)), note]);
        }
        // A notebook has none of our style sheet, and would squeeze a caption to the table's width.
        let table = whole
            .html()
            .replace("class=\"text\"", "style=\"text-align: left\"")
            .replace(" class=\"number\"", "");
        let html = format!("{}{table}", paragraph(whole.caption()));
        let saved = |column: &Column| SavedColumn {
            heading: column.heading().to_owned(),
            numeric: column.is_numeric(),
            cells: column.shown(),
        };
        let columns = whole.columns().iter().map(saved).collect();
        let parts = vec![Part::Table { caption: whole.caption().to_owned(), columns }];
        Self { text: whole.to_string().trim_start_matches('\n').to_owned(), html, parts }
    }

    pub(super) fn picture(png: &[u8], alt: &str, caption: &str) -> Self {
        let png = BASE64_STANDARD.encode(png);
        let under = if caption.is_empty() {
            String::new()
        } else {
            format!("<figcaption>{}</figcaption>", escape_html(caption))
        };
        let html = format!(
            "<figure style=\"margin: 0\"><img alt=\"{}\" width=\"{WIDTH}\" \
             src=\"data:image/png;base64,{png}\">{under}</figure>",
            escape_html(alt),
        );
        let parts = vec![Part::Picture { alt: alt.to_owned(), caption: caption.to_owned(), png }];
        Self { text: format!("[{alt}]\n\n{caption}").trim_end().to_owned(), html, parts }
    }

    pub(super) fn with_text(self, text: impl Display) -> Self {
        Self { text: text.to_string(), ..self }
    }

    /// Bare values side by side in brackets, and anything else one under another.
    pub(super) fn group([open, close]: [char; 2], parts: Vec<Self>) -> Self {
        if !parts.iter().all(Self::is_value) {
            return Self::stack(parts);
        }
        let values: Vec<&str> = parts.iter().map(Self::text).collect();
        Self::value(format!("{open}{}{close}", values.join(", ")))
    }

    pub(super) fn stack(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<Self> = parts.into_iter().filter(|part| !part.text.is_empty()).collect();
        Self {
            text: parts.iter().map(Self::text).collect::<Vec<_>>().join("\n\n"),
            html: parts.iter().map(Self::html).collect::<Vec<_>>().join("\n"),
            parts: parts.into_iter().flat_map(|output| output.parts).collect(),
        }
    }

    pub(super) fn forms(&self) -> Forms<'_> {
        let mut parts = self.parts.clone();
        let mut first_picture = "";
        for (own, copy) in self.parts.iter().zip(&mut parts) {
            if let (Part::Picture { png, .. }, Part::Picture { png: again, .. }) = (own, copy) {
                first_picture = png;
                again.clear();
                break;
            }
        }
        let parts = (!self.is_value()).then_some(Parts { parts });
        Forms { text: &self.text, html: &self.html, png: first_picture, parts }
    }

    /// The cause of the first error in it.
    pub(super) fn first_error(&self) -> Option<&str> {
        self.parts.iter().find_map(|part| match part {
            Part::Error { text } => text.strip_prefix(ERROR),
            _ => None,
        })
    }

    pub(super) fn is_only_an_error(&self) -> bool {
        matches!(self.parts[..], [Part::Error { .. }])
    }

    fn is_value(&self) -> bool {
        self.html.is_empty()
    }
}

fn paragraph(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("<p>{}</p>", escape_html(text).replace('\n', "<br>"))
}
