//! What stands in braces after a picture, a caption or colons, as in `{#fig-board width=50%}`.

use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Attributes {
    pub label: Option<String>,
    pub classes: Vec<String>,
    pub values: BTreeMap<String, String>,
}

impl Attributes {
    /// Reads what is between braces, unless it is something else, such as a set.
    pub fn read(text: &str) -> Option<Self> {
        let is_attribute = |word: &str| word.starts_with(['#', '.']) || word.contains('=');
        text.split_whitespace().next().filter(|first| is_attribute(first))?;
        let mut attributes = Self::default();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (word, after) = rest.split_at(rest.find([' ', '=']).unwrap_or(rest.len()));
            rest = after.trim_start();
            if let Some(after) = rest.strip_prefix('=').map(str::trim_start) {
                let quoted = |quote: char| after.strip_prefix(quote)?.split_once(quote);
                let value;
                (value, rest) =
                    quoted('"').or(quoted('\'')).or(after.split_once(' ')).unwrap_or((after, ""));
                attributes.values.insert(word.into(), value.trim_end_matches(',').into());
                rest = rest.trim_start();
            } else if let Some(label) = word.strip_prefix('#') {
                attributes.label = Some(label.into());
            } else {
                attributes.classes.push(word.trim_start_matches('.').into());
            }
        }
        Some(attributes)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }
}
