//! As much of JSON as pandoc is sent.

use crate::text::json;

/// A value, as it is written.
#[derive(Clone)]
pub struct Json(pub String);

impl Json {
    pub fn null() -> Self {
        Self("null".into())
    }

    pub fn number(number: impl Into<u64>) -> Self {
        Self(number.into().to_string())
    }

    pub fn text(text: &str) -> Self {
        Self(json::string(text))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self(format!("[{}]", items.into_iter().map(|item| item.0).collect::<Vec<_>>().join(",")))
    }

    /// One of pandoc's nodes that holds nothing.
    pub fn tag(name: &str) -> Self {
        Self(format!("{{\"t\":\"{name}\"}}"))
    }

    pub fn node(name: &str, Self(contents): Self) -> Self {
        Self(format!("{{\"t\":\"{name}\",\"c\":{contents}}}"))
    }

    /// A node that holds several things.
    pub fn fields<const N: usize>(name: &str, fields: [Self; N]) -> Self {
        Self::node(name, Self::list(fields))
    }
}
