//! Quarto's options, which are the first lines of a cell, as in `//| fig-cap: The gains`.

use super::front_matter;
use crate::report::input::nbformat::Cell;

pub const OPTIONS: [&str; 10] = [
    "label", "fig-cap", "fig-alt", "tbl-cap", "echo", "output", "include", "eval", "error", "tags",
];

struct CellOption<'a> {
    key: &'a str,
    lines: Vec<&'a str>,
    line: usize,
}

pub struct CellOptions<'a> {
    list: Vec<CellOption<'a>>,
    pub first_line_of_code: usize,
}

impl<'a> CellOptions<'a> {
    /// The options, and the code that follows them.
    pub fn split(source: &'a str) -> (Self, String) {
        // A formatter puts a space after the start of a comment.
        let marks = ["//|", "#|", "// |", "# |"];
        let as_option =
            |line: &'a str| marks.iter().find_map(|mark| line.trim().strip_prefix(mark));
        let mut lines =
            source.lines().zip(1..).skip_while(|(text, _)| text.trim().is_empty()).peekable();
        let mut options = Vec::<CellOption>::new();
        while let Some((text, line)) =
            lines.peek().and_then(|&(text, line)| Some((as_option(text)?, line)))
        {
            lines.next();
            let (key, value) =
                front_matter::without_comment(text).split_once(':').unwrap_or((text, ""));
            match options.last_mut() {
                Some(last) if text.starts_with("  ") && !OPTIONS.contains(&key.trim()) => {
                    last.lines.push(text)
                }
                _ if text.trim().is_empty() => {}
                _ => options.push(CellOption { key: key.trim(), lines: vec![value], line }),
            }
        }
        let first_line_of_code = lines.peek().map_or(1, |&(_, line)| line);
        (
            Self { list: options, first_line_of_code },
            lines.map(|(text, _)| text).collect::<Vec<_>>().join("\n"),
        )
    }

    /// The line and the key of each option that we do not know.
    pub fn unknown(&self) -> impl Iterator<Item = (usize, &str)> {
        let unknown = self.list.iter().filter(|option| !OPTIONS.contains(&option.key));
        unknown.map(|option| (option.line, option.key))
    }

    /// Its line and its value.
    pub fn get(&self, key: &str) -> Option<(usize, String)> {
        let option = self.list.iter().find(|option| option.key == key)?;
        Some((option.line, front_matter::scalar(&option.lines)))
    }

    /// `None` if it is not given, or is neither true nor false.
    pub fn switch(&self, key: &str) -> Option<bool> {
        match self.get(key)?.1.to_lowercase().as_str() {
            "true" | "yes" => Some(true),
            "false" | "no" => Some(false),
            _ => None,
        }
    }

    /// The cell, with the tags that its options stand for.
    pub fn tagged(&self, mut cell: Cell) -> Cell {
        let (_, listed) = self.get("tags").unwrap_or_default();
        let listed =
            listed.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
        let may_fail = self.switch("error") == Some(true) || cell.has("shows-an-error");
        let implied = [
            ("raises-exception", may_fail),
            ("skip-execution", self.switch("eval") == Some(false)),
        ];
        let implied = implied.into_iter().filter_map(|(tag, is_implied)| is_implied.then_some(tag));
        cell.add_tags(listed.chain(implied).map(str::to_owned));
        cell
    }
}
