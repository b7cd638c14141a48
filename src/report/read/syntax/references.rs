//! Labels, and the ways in which people refer to one.

use super::found::{Find, Found, LONGEST_NAME};
use crate::report::document::StatementKind;

const SECTIONS: &str =
    "sections have no numbers, so this shows as typed; name the section in words";
const CITATIONS: &str = "a citation shows as typed; give its source in a footnote, \
                         with [^1] here and a paragraph that starts \"[^1]:\"";

/// The label that `text` starts with.
pub fn label(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST_NAME)];
    let rest =
        text.trim_start_matches(|letter: char| letter.is_alphanumeric() || "-_:".contains(letter));
    text[..text.len() - rest.len()].trim_end_matches(['-', '_', ':'])
}

/// Quarto's `@fig-board`, pandoc-crossref's `[@fig:board]`, or TeX's `\eqref{moves}`.
pub fn reference(text: &str, before: &str) -> Find {
    let spellings = [("[@", "]"), ("@", ""), (r"\eqref{", "}"), (r"\ref{", "}")];
    spellings.into_iter().find_map(|(open, close)| {
        let rest = text.strip_prefix(open)?;
        let label = label(rest);
        let kind =
            label.split_once(['-', ':']).map_or(String::new(), |(kind, _)| kind.to_lowercase());
        let has_kind = ["fig", "tbl", "eq"].contains(&kind.as_str())
            || StatementKind::ALL.iter().any(|statement| statement.prefix == Some(&kind));
        let is_address = open == "@"
            && before.ends_with(|letter: char| letter.is_alphanumeric() || letter == '/');
        match (close == "}" || has_kind, open) {
            _ if is_address => None,
            (true, _) => rest[label.len()..]
                .starts_with(close)
                .then(|| (open.len() + label.len() + close.len(), Found::Reference(label.into()))),
            (false, _) if kind == "sec" => Some((open.len(), Found::Doubtful(SECTIONS))),
            (false, "[@") if !label.is_empty() => Some((open.len(), Found::Doubtful(CITATIONS))),
            _ => None,
        }
    })
}
