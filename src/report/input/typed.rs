//! Text as people type it, with stray characters and misspelt names.

/// Text without the characters that no page or Word file can hold.
pub fn clean(text: &str) -> String {
    let is_unfit = |letter: char| {
        letter.is_control() && !letter.is_whitespace() || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    let text = text.replace(is_unfit, "\u{fffd}").replace(['\u{b}', '\u{c}'], " ");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A name or a title, without line breaks or control characters.
pub fn one_line(text: &str) -> String {
    let parts: Vec<&str> = text.split(char::is_control).filter(|part| !part.is_empty()).collect();
    clean(&parts.join(" "))
}

/// "did you mean …?", if one of the known names is close enough to be meant.
pub fn did_you_mean<'a>(unknown: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let likeness = |name: &str| strsim::jaro_winkler(&unknown.to_lowercase(), name);
    let best = known.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > 0.8).then(|| format!("did you mean \"{best}\"?"))
}
