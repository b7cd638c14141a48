//! Gives the nodes within a line their meaning. A link that could run code becomes its text.

use super::Reader;
use crate::Result;
use crate::report::document::inlines::{self, text};
use crate::report::document::{BlockKind, Inline, Voice, formula};
use crate::report::input::typed::one_line;
use crate::report::read::syntax::found::SELF_SCORE;
use crate::report::read::syntax::nodes::{Kind, Node, plain};
use crate::text::words;

/// What is left in the text when markup was not understood, and what to write instead.
const STRAY: [(&str, &str); 9] = [
    ("$$", "close the formula with $$, in the same paragraph"),
    ("|--", "a table needs as many columns in its head as in its line of dashes"),
    ("| --", "a table needs as many columns in its head as in its line of dashes"),
    ("![", "write a picture as ![caption](file.png)"),
    ("^[", "write a footnote as [^1], with a paragraph that starts \"[^1]:\""),
    ("{#", "a label goes straight after a picture, a caption or a $$formula$$"),
    (":::", "a block starts with a line such as ::: {#thm-name}, and ends with a line of :::"),
    ("[!", "a callout starts with > [!NOTE], or TIP, IMPORTANT, WARNING or CAUTION"),
    (
        "{{<",
        "only {{< pagebreak >}} and {{< self-score >}} are read, each as a paragraph of its own",
    ),
];

/// What a stretch of words is inside.
#[derive(Clone, Copy, Default)]
pub struct Inside {
    pub link: bool,
    pub cell: bool,
    /// A heading, a cell or a caption, whose source must stay on one line.
    pub line: bool,
}

impl Reader<'_> {
    pub(super) fn words_on_a_line(&mut self, nodes: Vec<Node>) -> Result<Vec<Inline>> {
        self.words(nodes, Inside { line: true, ..Inside::default() }).map(inlines::trimmed)
    }

    pub(super) fn words(&mut self, nodes: Vec<Node>, inside: Inside) -> Result<Vec<Inline>> {
        let mut words = Vec::new();
        let mut nodes = nodes.into_iter().peekable();
        let mut follows_block = false;
        while let Some(node) = nodes.next() {
            // HTML can put blocks where there is room only for words. Each gets a line.
            if follows_block && node.is_space() {
                continue;
            }
            if (follows_block || !node.is_inline()) && !words.iter().all(Inline::is_space) {
                words.push(Inline::LineBreak);
            }
            follows_block = !node.is_inline();
            let line = node.line;
            match node.kind {
                Kind::Text(typed) => {
                    if self.text.voice() == Voice::Author {
                        self.look_for_slips(&typed, line);
                    }
                    words.push(text(typed.replace(['\n', '\t'], " ")));
                }
                Kind::Inline(Inline::SoftBreak) if inside.line => words.push(text(" ")),
                Kind::Inline(Inline::Formula { mut formula, label, place }) if inside.cell => {
                    // In a table, a backslash only keeps a bar from ending the cell.
                    let bare = |token| if token == r"\|" { "|" } else { token };
                    formula.tex = formula::tokens(&formula.tex).map(bare).collect();
                    words.push(Inline::Formula { formula, label, place });
                }
                Kind::Inline(word) => {
                    if let Inline::Formula { formula, .. } = &word
                        && has_bare_set(&formula.tex)
                    {
                        self.warn(line, "these braces will not show; write a set as \\{1, 2\\}");
                    }
                    words.push(word);
                }
                Kind::Styled(style) => {
                    words.push(Inline::Styled(style, self.words(node.children, inside)?))
                }
                Kind::Typewriter | Kind::Code(_) => {
                    words.push(Inline::Code(plain(&node.children).replace('\n', " ")));
                }
                Kind::Link { address, title } => {
                    let label = self.words(node.children, Inside { link: true, ..inside })?;
                    words.extend(self.link(address, title, label, line, inside));
                }
                Kind::Image(_) => words.extend(self.small_picture(node, &mut nodes, inside)?),
                Kind::Inclusion(name) if name == SELF_SCORE => {
                    return Err(self.error(line, format!("{name} must be a paragraph of its own")));
                }
                Kind::Inclusion(name) => {
                    for block in self.included(&name, line)? {
                        let BlockKind::Paragraph(included) = block.kind else {
                            let cause =
                                "a table, figure, section or lines must stand as a paragraph";
                            return Err(self.error(line, cause));
                        };
                        words.extend(included);
                    }
                }
                _ => words.extend(inlines::trimmed(self.words(node.children, inside)?)),
            }
        }
        Ok(words)
    }

    pub(super) fn link(
        &mut self,
        address: String,
        title: String,
        text: Vec<Inline>,
        line: usize,
        inside: Inside,
    ) -> Vec<Inline> {
        let address = one_line(&address);
        let address = if address.starts_with("//") { format!("https:{address}") } else { address };
        if !is_safe(&address) && !self.is_template() {
            self.warn(
                line,
                "only web, mail and relative links are live, so this one shows as text",
            );
            return text;
        }
        let file = self.surroundings.folder.join(&address);
        if !self.is_template() && self.surroundings.root.check(&file).is_ok() && file.is_file() {
            let advice = "hand it in beside the paper, or show it with ![caption](file)";
            self.warn(
                line,
                format!("{} is linked, and not copied; {advice}", words::quoted(&address)),
            );
        }
        if inside.link {
            return text;
        }
        vec![Inline::Link { address, title: one_line(&title), text, place: self.text.at(line) }]
    }

    fn look_for_slips(&mut self, typed: &str, line: usize) {
        let is_tex =
            |token: &&str| token.len() > 2 && token.starts_with('\\') && formula::is_command(token);
        let opens_bold = |word: &str| {
            word.strip_prefix("**").is_some_and(|word| word.starts_with(char::is_alphabetic))
        };
        if let Some(command) = formula::tokens(typed).find(is_tex) {
            let advice = "put a formula between dollars, as in $x^2$";
            self.warn(line, format!("{command:.40} shows as typed; {advice}"));
        } else if let Some((stray, advice)) = STRAY.iter().find(|(stray, _)| typed.contains(stray))
        {
            self.warn(line, format!("{} shows as typed; {advice}", words::quoted(stray)));
        } else if typed.split(' ').any(opens_bold) {
            self.warn(
                line,
                "\"**\" shows as typed; close bold words with **, and put any space after that",
            );
        }
    }
}

/// Whether a list stands between braces after an equals sign, where TeX takes them for a group.
fn has_bare_set(tex: &str) -> bool {
    let mut groups = tex.split('=').skip(1).filter_map(|rest| rest.trim_start().strip_prefix('{'));
    groups.any(|group| group.split(['{', '}']).next().is_some_and(|inside| inside.contains(',')))
}

/// A web or mail address, or a relative path, which has no colon before its first slash.
pub fn is_safe(address: &str) -> bool {
    let start = address.split(['/', '?', '#']).next().unwrap_or_default().to_lowercase();
    let is_absolute = address.trim_start().starts_with(['/', '\\']);
    let is_web = |scheme| ["http", "https", "mailto"].contains(&scheme);
    start.split_once(':').map_or(!is_absolute, |(scheme, _)| is_web(scheme))
}
