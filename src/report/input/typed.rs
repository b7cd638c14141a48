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
