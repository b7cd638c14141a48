//! Small things to ask of a run of words.

use super::{Inline, Style, Target, formula};

pub fn text(text: impl Into<String>) -> Inline {
    Inline::Text(text.into())
}

/// The words alone, with their formulas as TeX.
pub fn plain(words: &[Inline]) -> String {
    let word = |word: &Inline| match word {
        Inline::Text(text) | Inline::Code(text) => text.clone(),
        Inline::Styled(Style::Superscript, text) => format!("^{}", plain(text)),
        Inline::Styled(_, text) | Inline::Link { text, .. } => plain(text),
        Inline::Formula { formula, .. } => formula.between_dollars(),
        Inline::Reference { target, typed, .. } => match target {
            Some(Target::Named(name) | Target::Equation(name)) => name.clone(),
            None => typed.clone(),
        },
        Inline::SoftBreak | Inline::LineBreak => " ".to_owned(),
        Inline::Note { .. } | Inline::Picture(_) | Inline::Elsewhere { .. } | Inline::Html(_) => {
            String::new()
        }
    };
    words.iter().map(word).collect()
}

/// Whether it is a formula that starts by defining a macro.
pub fn is_definition(word: &Inline) -> bool {
    let Inline::Formula { formula, .. } = word else { return false };
    formula::defines(formula.tex.trim_start())
}

/// Without the spaces at either end.
pub fn trimmed(mut words: Vec<Inline>) -> Vec<Inline> {
    words.truncate(words.iter().rposition(|word| !word.is_space()).map_or(0, |last| last + 1));
    words.drain(..words.iter().take_while(|word| word.is_space()).count());
    if let Some(Inline::Text(first)) = words.first_mut() {
        *first = first.trim_ascii_start().to_owned();
    }
    if let Some(Inline::Text(last)) = words.last_mut() {
        last.truncate(last.trim_ascii_end().len());
    }
    words
}

/// "table-3", or "self-score-sheet": a name or a heading as the target of a link.
pub fn anchor(text: &str) -> String {
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}
