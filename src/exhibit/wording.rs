//! The titles of a chart that is named after what it draws, which change as series are added.

/// The names of what is drawn, and where they stand. A title that someone chose has no part in it.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    pub names: Vec<String>,
    /// The words before and after the names.
    pub title: Option<(&'static str, String)>,
    pub axis: Option<Along>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Along {
    X,
    Y,
}

/// "gain, abundant", or "gain" if there is no group.
pub(crate) fn qualified(name: &str, group: &str) -> String {
    if group.is_empty() { name.to_owned() } else { format!("{name}, {group}") }
}
