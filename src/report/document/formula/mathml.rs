//! Formulas as MathML, and how wide they will be.

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::Formula;
use super::macros::defines;
use super::tex::{depths, tokens};

/// In ems, the widest line of a formula that is sure to fit the page.
pub const LINE: f32 = 36.0;
/// Where a long formula may be broken.
const SIGNS: [&str; 14] = [
    "=",
    "+",
    "-",
    "<",
    ">",
    ",",
    r"\le",
    r"\leq",
    r"\ge",
    r"\geq",
    r"\times",
    r"\cdot",
    r"\to",
    r"\rightarrow",
];

/// The typesetter has no box, so we ask it for a colour that no one uses, and swap that for one.
static TYPESETTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = [("boxed", r"{\color[RGB]{1,2,3}{#1}}"), ("textcolor", r"{\color{#1}{#2}}")];
    let macros = macros.map(|(name, body)| (name.to_owned(), body.to_owned())).into();
    LatexToMathML::new(MathCoreConfig { macros, ..MathCoreConfig::default() })
        .expect("the macros are valid")
});
const BOX: (&str, &str) = ("style=\"color:#010203;\"", "class=\"boxed\"");

impl Formula {
    pub fn mathml(&self) -> Result<String, String> {
        if has_markup_in_a_name(&self.tex) {
            return Err(r"write <, > and & outside \operatorname".into());
        }
        let display = if self.display { MathDisplay::Block } else { MathDisplay::Inline };
        // A debug build of the typesetter panics at a misplaced sign, such as the & in `a^&`.
        let set =
            std::panic::catch_unwind(|| TYPESETTER.convert_with_local_state(&self.tex, display));
        let set = set.map_err(|_| r"an & or a \\ in it is out of place")?;
        let set = set.map_err(|error| error.to_string())?;
        if set.warnings.has_undefined_references() {
            return Err(r"write \eqref in the text, outside the formula".into());
        }
        Ok(set.mathml.replace(BOX.0, BOX.1))
    }

    /// A generous guess, in ems, since a page runs no script that could measure it.
    pub fn width(&self) -> f32 {
        self.mathml().map_or(0.0, |mathml| width(&mathml))
    }

    /// The formula, broken at its signs if it is wider than the page. Neither Chrome nor
    /// LibreOffice does that by itself.
    pub fn lines(&self) -> Vec<Self> {
        if self.width() <= LINE {
            return vec![self.clone()];
        }
        // Within a paragraph, short pieces fill the lines better.
        let room = if self.display { LINE - 4.0 } else { 8.0 };
        let mut lines = Vec::<Self>::new();
        let mut used = 0.0;
        for term in self.terms() {
            // After an empty group, a sign keeps the space that it has between two terms.
            let before = if lines.is_empty() { "" } else { "{}" };
            let alone = Self { tex: format!("{before}{term}"), ..*self };
            let Ok(width) = alone.mathml().map(|mathml| width(&mathml)) else {
                return vec![self.clone()];
            };
            used += width;
            match lines.last_mut() {
                Some(line) if used <= room => line.tex += &term,
                _ => {
                    lines.push(alone);
                    used = width;
                }
            }
        }
        lines
    }

    /// Each but the first starts at a sign, or after a comma.
    fn terms(&self) -> Vec<String> {
        let tokens: Vec<&str> = tokens(&self.tex).collect();
        let mut terms = Vec::new();
        let mut start = 0;
        for (index, depth) in depths(&tokens).enumerate() {
            let cut = index + usize::from(tokens[index] == ",");
            let is_in_number = tokens[index] == "," && tokens.get(cut) != Some(&" ");
            if depth == 0 && SIGNS.contains(&tokens[index]) && !is_in_number && cut > start + 1 {
                terms.push(tokens[start..cut].concat());
                start = cut;
            }
        }
        terms.push(tokens[start..].concat());
        terms
    }
}

/// Whether a word such as `\times` is TeX, and not part of a path such as `C:\Users`.
pub fn is_command(token: &str) -> bool {
    let is_known = |tex| Formula { tex, display: false }.mathml().is_ok();
    token.contains('{')
        || [r"\left", r"\right"].contains(&token)
        || defines(token)
        || is_known(format!("{token}{{1}}{{2}}"))
}

/// The typesetter escapes everything but an operator's name.
fn has_markup_in_a_name(tex: &str) -> bool {
    let tokens: Vec<&str> = tokens(tex).filter(|token| ![" ", "*"].contains(token)).collect();
    let names = (0..tokens.len()).filter(|&index| tokens[index].starts_with(r"\operatorname"));
    names.map(|index| &tokens[index + 1..]).any(|rest| {
        let end = depths(rest).position(|depth| depth <= 0).map_or(rest.len(), |last| last + 1);
        let markup = ["<", ">", "&", r"\&", r"\lt", r"\gt", r"\textless", r"\textgreater"];
        rest[..end].iter().any(|token| markup.contains(token))
    })
}

fn width(mathml: &str) -> f32 {
    // The open elements, each with the widths of its children so far.
    let mut open = vec![("", Vec::new())];
    for (tag, text) in mathml.split('<').filter_map(|piece| piece.split_once('>')) {
        let name = tag.split(' ').next().unwrap_or_default();
        if !name.starts_with('/') {
            let letter = if name == "mo" && !text.contains(['(', ')', ',']) { 1.35 } else { 0.62 };
            let space =
                tag.split_once("mspace width=\"").and_then(|(_, width)| width.split_once("em"));
            let space = space.and_then(|(ems, _)| ems.parse().ok()).unwrap_or(0.0);
            let letters = if text.starts_with('&') { 1 } else { text.chars().count() };
            open.push((name, vec![space + letter * letters as f32]));
        }
        if (name.starts_with('/') || tag.ends_with('/')) && open.len() > 1 {
            let (name, children) = open.pop().unwrap_or_default();
            let widest = |from: usize| children.iter().skip(from).copied().fold(0.0, f32::max);
            let width = match name {
                "mfrac" | "mtable" | "mover" | "munder" | "munderover" => widest(0) + 0.3,
                "msub" | "msup" | "msubsup" => {
                    children.iter().take(2).sum::<f32>() + 0.75 * widest(2)
                }
                "mtd" | "msqrt" => children.iter().sum::<f32>() + 0.8,
                _ => children.iter().sum(),
            };
            if let Some((_, siblings)) = open.last_mut() {
                siblings.push(width);
            }
        }
    }
    open.iter().flat_map(|(_, widths)| widths).sum()
}
