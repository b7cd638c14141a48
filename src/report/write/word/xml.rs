//! Finds and changes elements in the XML that pandoc wrote, in which all text is escaped.

/// Each stretch from `open` to `close`, both included, is replaced by what `change` makes of it.
pub fn change_each(
    text: &str,
    [open, close]: [&str; 2],
    mut change: impl FnMut(&str) -> String,
) -> String {
    let mut changed = String::new();
    let mut rest = text;
    while let Some((before, element, after)) = next_element(rest, [open, close]) {
        changed += before;
        changed += &change(element);
        rest = after;
    }
    changed + rest
}

/// Each stretch from `open` to `close`, both included.
pub fn elements<'a>(mut text: &'a str, tags: [&str; 2]) -> Vec<&'a str> {
    let next = || {
        let (_, element, after) = next_element(text, tags)?;
        text = after;
        Some(element)
    };
    std::iter::from_fn(next).collect()
}

pub fn next_element<'a>(
    text: &'a str,
    [open, close]: [&str; 2],
) -> Option<(&'a str, &'a str, &'a str)> {
    let (before, rest) = text.split_at(text.find(open)?);
    let (element, after) =
        rest.split_at(open.len() + rest[open.len()..].find(close)? + close.len());
    Some((before, element, after))
}

pub fn without_tags(markup: &str) -> String {
    change_each(markup, ["<", ">"], |_| String::new())
}
