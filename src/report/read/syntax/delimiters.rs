//! Finds where a formula starts and ends, in each of the ways that people mark one.

use std::collections::BTreeMap;
use std::ops::Range;

use super::found::{Find, Found};
use super::references::{label, reference};
use crate::report::document::Voice;
use crate::report::document::formula::{self, Formula};

/// Environments that need dollars in TeX, and that Jupyter sets without them.
const ARRAYS: [&str; 7] = ["aligned", "split", "array", "cases", "matrix", "pmatrix", "bmatrix"];

/// Searches a text for closing marks.
pub struct Delimiters<'a> {
    text: &'a str,
    /// Where each mark was last found, so that no stretch is searched twice for it.
    next: BTreeMap<String, Option<usize>>,
}

fn found(tex: String, display: bool, label: Option<&str>) -> Found {
    Found::Formula(Formula { tex, display }, label.map(str::to_owned))
}

impl<'a> Delimiters<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, next: BTreeMap::new() }
    }

    /// The formula that starts at `at`, and where it ends. `before` is its line so far.
    pub fn formula_at(&mut self, at: usize, before: &str, voice: Voice) -> Find {
        let rest = &self.text[at..];
        match rest.as_bytes() {
            [b'$', b'$', ..] => self.between(at, before, ["$$", "$$"], true),
            [b'$', ..] => self.dollars(at, before, voice),
            _ if rest.starts_with(r"\begin{") => self.environment(at, before),
            _ if voice == Voice::Template => None,
            [b'\\', b'(', ..] => self.between(at, before, [r"\(", r"\)"], false),
            [b'\\', b'[', ..] => self.brackets(at, before),
            // pandoc takes a definition with no dollars around it.
            _ if before.is_empty() && formula::defines(rest) => {
                let line = rest.lines().next()?;
                Some((at + line.len(), found(line.to_owned(), false, None)))
            }
            _ => None,
        }
    }

    /// The next `mark`. Unless it ends a comment, a backslash escapes it.
    pub fn seek(&mut self, mark: &str, from: usize) -> Option<usize> {
        if let Some(&known) = self.next.get(mark).filter(|known| known.is_none_or(|at| at >= from))
        {
            return known;
        }
        let is_escaped = |at: usize| {
            let backslashes = self.text[..at].bytes().rev().take_while(|&byte| byte == b'\\');
            !mark.starts_with("--") && backslashes.count() % 2 == 1
        };
        let mut places = self.text[from..].match_indices(mark).map(|(at, _)| from + at);
        let found = places.find(|&at| !is_escaped(at));
        self.next.insert(mark.to_owned(), found);
        found
    }

    /// Where `close` is, if that is before any code and, unless `is_block`, in this paragraph.
    fn closing(&mut self, close: &str, from: usize, is_block: bool) -> Option<usize> {
        let end = self.seek(close, from)?;
        let mut stops = vec!["`"];
        stops.extend(Some("\n\n").filter(|_| !is_block));
        stops.into_iter().all(|stop| self.seek(stop, from).is_none_or(|at| at > end)).then_some(end)
    }

    fn between(
        &mut self,
        at: usize,
        before: &str,
        [open, close]: [&str; 2],
        display: bool,
    ) -> Find {
        let start = at + open.len();
        let is_block = display && before.len() < 4 && self.text[start..].starts_with('\n');
        let end = self.closing(close, start, is_block)?;
        Some(self.formula(start..end, end + close.len(), before, display))
    }

    fn formula(
        &self,
        tex: Range<usize>,
        end: usize,
        before: &str,
        display: bool,
    ) -> (usize, Found) {
        let tex = &self.text[tex];
        let after = &self.text[end..];
        if let Some((_, found)) = reference(tex, "").filter(|(length, _)| *length == tex.len()) {
            return (end, found);
        }
        let labelled =
            after.strip_prefix(' ').unwrap_or(after).strip_prefix("{#").filter(|_| display);
        let label = labelled.and_then(|rest| {
            let label = label(rest);
            Some((label, rest[label.len()..].strip_prefix('}')?))
        });
        let end = label.map_or(end, |(_, rest)| self.text.len() - rest.len());
        (end, found(unquoted(tex, before), display, label.map(|(label, _)| label)))
    }

    fn dollars(&mut self, at: usize, before: &str, voice: Voice) -> Find {
        let end = self.closing("$", at + 1, false)?;
        let tex = &self.text[at + 1..end];
        let after = &self.text[end + 1..];
        let is_formula = match voice {
            Voice::Template => by_pandocs_rule(tex, after),
            _ => is_meant_as_formula(before, tex, after) || formula::defines(tex.trim_start()),
        };
        is_formula.then(|| self.formula(at + 1..end, end + 1, before, false))
    }

    /// Word processors export `[1]` and `[sic]` with the same backslashes as a formula has.
    fn brackets(&mut self, at: usize, before: &str) -> Find {
        let rest = &self.text[at + 2..];
        let is_prose = |letter: char| letter.is_alphanumeric() || " ,.:;'’…–".contains(letter);
        let words = rest.trim_start_matches(is_prose);
        let is_alone = before.is_empty() && words.lines().next() == Some(r"\]");
        if words.starts_with(r"\]") && !is_alone && !rest.starts_with(' ') {
            return None;
        }
        self.between(at, before, [r"\[", r"\]"], true)
    }

    fn environment(&mut self, at: usize, before: &str) -> Find {
        let rest = &self.text[at + r"\begin{".len()..];
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let name = &rest[..letters + usize::from(rest[letters..].starts_with('*'))];
        if !formula::is_equation(name) && !ARRAYS.contains(&name) {
            return None;
        }
        let close = format!(r"\end{{{name}}}");
        let end = self.closing(&close, at, true)? + close.len();
        Some(self.formula(at..end, end, before, true))
    }
}

/// GitHub's dollars around a span of code, which is given with what follows it.
pub fn in_code_span(code: &str, after: &str) -> Option<Found> {
    let tex = code.strip_prefix('`')?.strip_suffix('`')?;
    after.starts_with('$').then(|| found(tex.to_owned(), false, None))
}

/// GitHub's block of `math`.
pub fn in_fence(code: &str) -> Option<Found> {
    let (inside, last) = code.trim_end().strip_prefix("```math\n")?.rsplit_once('\n')?;
    let quotes = last.strip_suffix("```")?;
    Some(found(unquoted(&format!("\n{inside}"), quotes), true, None))
}

/// A formula's lines without the marks of the quotation that it stands in.
fn unquoted(tex: &str, before: &str) -> String {
    let Some((first, rest)) = tex.split_once('\n') else { return tex.to_owned() };
    let margin = before.bytes().take_while(|byte| b" >".contains(byte));
    let depth = margin.filter(|&byte| byte == b'>').count();
    let mut lines = vec![first];
    for mut line in rest.split('\n') {
        for _ in 0..depth {
            let Some(inside) = line.trim_start().strip_prefix('>') else { break };
            line = inside;
        }
        lines.push(line);
    }
    lines.join("\n")
}

/// No space is just inside the dollars, and no digit follows them.
fn by_pandocs_rule(tex: &str, after: &str) -> bool {
    tex.trim() == tex && !after.starts_with(char::is_numeric)
}

/// pandoc's rule, less the prices that it lets through (`**7$** or **9$**`), and with what is
/// plainly TeX (`2$\times$3`) or has the spaces that Jupyter allows (`$ x^2 $`).
fn is_meant_as_formula(before: &str, tex: &str, after: &str) -> bool {
    // In a spreadsheet's $C$2:$C$500, each dollar fixes a column or a row.
    if before.ends_with(|letter: char| letter.is_ascii_uppercase())
        && tex.starts_with(char::is_numeric)
    {
        return false;
    }
    let has_signs = tex.contains(['\\', '^', '=', '+']);
    if tex.trim() == tex {
        let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let is_prose =
            tex.starts_with(char::is_numeric) && !has_signs && tex.split(' ').any(is_word);
        let is_price = before.ends_with(char::is_numeric) || is_prose;
        return by_pandocs_rule(tex, after) && !is_price || tex.starts_with(['\\', '^', '_']);
    }
    let is_price =
        before.trim_end().ends_with(char::is_numeric) || tex.starts_with(char::is_numeric);
    let is_letter = matches!(tex.trim().as_bytes(), [b'a'..=b'z' | b'A'..=b'Z']);
    (has_signs || is_letter)
        && !is_price
        && !tex.contains('\n')
        && !after.starts_with(char::is_alphanumeric)
}
