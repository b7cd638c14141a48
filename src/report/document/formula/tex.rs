//! From TeX as people type it to the part of TeX that every format can set.

use std::collections::BTreeMap;

use super::Formula;

/// In bytes. The parser of TeX recurses on more than braces, so this too bounds its stack.
pub const LONGEST: usize = 10_000;
pub const DEEPEST: i32 = 50;

/// Other names for what the typesetter knows.
const ALIASES: [(&str, &str); 8] = [
    (r"\begin{split}", r"\begin{aligned}"),
    (r"\end{split}", r"\end{aligned}"),
    (r"\begin{smallmatrix}", r"\begin{matrix}"),
    (r"\end{smallmatrix}", r"\end{matrix}"),
    (r"\mbox", r"\text"),
    (r"\hbox", r"\text"),
    (r"\nonumber", r"\notag"),
    ("%", r"\%"),
];

/// The numbers of a page's equations.
#[derive(Default)]
pub struct Equations {
    count: u32,
    pub by_label: BTreeMap<String, String>,
    /// The labels that a second equation has had, until they are reported.
    pub repeated: Vec<String>,
}

impl Formula {
    /// `source` is on one line, and has no macros. `label` is one that followed the formula, as in
    /// Quarto's `{#eq-moves}`.
    pub fn read(
        source: &str,
        display: bool,
        label: Option<&str>,
        equations: &mut Equations,
    ) -> Result<Self, String> {
        let alias =
            |token| ALIASES.iter().find(|pair| pair.0 == token).map_or(token, |pair| pair.1);
        let tokens: Vec<&str> = tokens(source).map(alias).collect();
        if depths(&tokens).any(|depth| depth > DEEPEST) {
            return Err(format!("it is nested deeper than the limit of {DEEPEST}"));
        }

        let (environment, inside) = unwrapped(&tokens).unwrap_or(("", &tokens));
        let numbers_rows = ["align", "gather", "eqnarray", "flalign"].contains(&environment);
        let numbers_last = ["equation", "multline"].contains(&environment) || label.is_some();
        let rows = split(inside, |token| token == r"\\");
        let is_aligned = rows.iter().any(|row| split(row, |token| token == "&").len() > 1);
        let mut lines = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let is_last = index + 1 == rows.len();
            let mut row = Row::read(row, environment.starts_with("eqnarray"));
            row.label = row.label.or(label.filter(|_| is_last).map(str::to_owned));
            let is_numbered = (numbers_rows || numbers_last && is_last) && !row.refuses_a_number;
            let gap = if is_aligned { "&&" } else { r"\qquad" };
            lines.push(match equations.number(&row, is_numbered) {
                Some(number) => format!(r"{} {gap} \text{{({number})}}", row.tex),
                None => row.tex,
            });
        }
        let tex = match (lines.join(r" \\ "), is_aligned, lines.len()) {
            (tex, true, _) => format!(r"\begin{{aligned}} {tex} \end{{aligned}}"),
            (tex, _, 2..) => format!(r"\begin{{gathered}} {tex} \end{{gathered}}"),
            // Dollars close only after something other than a space.
            (tex, ..) if tex.is_empty() || tex.ends_with(' ') => tex + "{}",
            (tex, ..) => tex,
        };
        Ok(Self { tex, display })
    }
}

impl Equations {
    fn number(&mut self, row: &Row, is_numbered: bool) -> Option<String> {
        let number = row.tag.clone().or_else(|| {
            self.count += u32::from(is_numbered);
            is_numbered.then(|| self.count.to_string())
        })?;
        match row.label.clone() {
            Some(label) if self.by_label.contains_key(&label) => self.repeated.push(label),
            label => self.by_label.extend(label.map(|label| (label, number.clone()))),
        }
        Some(number)
    }
}

/// A row of an equation, apart from what it says of its number.
#[derive(Default)]
struct Row {
    tex: String,
    tag: Option<String>,
    label: Option<String>,
    refuses_a_number: bool,
}

impl Row {
    /// In `eqnarray`, a row is aligned on both sides of its sign, where once will do.
    fn read(tokens: &[&str], aligns_twice: bool) -> Self {
        let mut row = Self::default();
        let mut rest = trimmed(tokens);
        let mut ampersands = 0;
        let mut dollars = 0;
        while let Some((&token, after)) = rest.split_first() {
            rest = after;
            ampersands += usize::from(token == "&");
            dollars += usize::from(token == "$");
            match token {
                // Within `\text`, dollars leave the text and come back to it.
                "$" => row.tex += if dollars % 2 == 1 { "}" } else { r"\text{" },
                r"\tag" => row.tag = Some(argument(&mut rest)),
                r"\label" => row.label = Some(argument(&mut rest)),
                r"\notag" => row.refuses_a_number = true,
                "&" if aligns_twice && ampersands == 2 => {}
                _ => row.tex += token,
            }
        }
        row.tex = trimmed(&self::tokens(&row.tex).collect::<Vec<_>>()).concat();
        row
    }
}

/// Takes what stands in the next pair of braces, or else the next token.
fn argument(rest: &mut &[&str]) -> String {
    let start = rest.iter().take_while(|token| [" ", "*"].contains(token)).count();
    let tokens = &rest[start..];
    let length = depths(tokens).position(|depth| depth <= 0).map_or(tokens.len(), |last| last + 1);
    let text = tokens[..length].concat();
    *rest = &tokens[length..];
    text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(&text).replace('$', "")
}

pub fn within_the_limit(tex: &str) -> Result<&str, String> {
    if tex.len() > LONGEST {
        return Err(format!("it is over the limit of {LONGEST} characters"));
    }
    Ok(tex)
}

/// A per cent sign begins a remark only in a formula of several lines, and after a space.
pub fn on_one_line(source: &str) -> String {
    let has_lines = source.trim().contains('\n');
    let lines = source.lines().map(|line| match line.split_once(" %") {
        _ if has_lines && line.trim_start().starts_with('%') => "",
        Some((tex, remark))
            if has_lines && remark.trim_start().starts_with(char::is_alphabetic) =>
        {
            tex
        }
        _ => line,
    });
    lines.collect::<Vec<_>>().join(" ").replace('\t', " ")
}

/// Commands and single characters. `\begin{name}` and `\end{name}` are one token each.
pub fn tokens(mut tex: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut length = tex.chars().next()?.len_utf8();
        if let Some(name) = tex.strip_prefix('\\') {
            let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
            length += letters.max(name.chars().next().map_or(0, char::len_utf8));
        }
        if tex.starts_with(r"\begin{") || tex.starts_with(r"\end{") {
            let brace = tex.bytes().take(30).position(|byte| byte == b'}');
            length = brace.map_or(length, |brace| brace + 1);
        }
        let token;
        (token, tex) = tex.split_at(length);
        Some(token)
    })
}

/// How many groups are open after each token.
pub fn depths(tokens: &[&str]) -> impl Iterator<Item = i32> {
    tokens.iter().scan(0, |depth, &token| {
        *depth += i32::from(matches!(token, "{" | r"\left") || token.starts_with(r"\begin{"));
        *depth -= i32::from(matches!(token, "}" | r"\right") || token.starts_with(r"\end{"));
        Some(*depth)
    })
}

/// Splits at tokens outside every group, and drops an empty last piece.
fn split<'a, 'b>(tokens: &'a [&'b str], at: impl Fn(&str) -> bool) -> Vec<&'a [&'b str]> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (index, depth) in depths(tokens).enumerate() {
        if depth == 0 && at(tokens[index]) {
            pieces.push(&tokens[start..index]);
            // A row's end may ask for more room, as in `\\[4pt]`.
            let room = tokens[index + 1..].iter().take(9).position(|&token| token == "]");
            let is_room = |&end: &usize| {
                let text = tokens[index + 1..index + 1 + end].concat();
                text.starts_with('[')
                    && ["pt", "em", "ex", "mm", "cm"].iter().any(|unit| text.ends_with(unit))
            };
            start = index + 1 + room.filter(is_room).map_or(0, |end| end + 1);
        }
    }
    let last = &tokens[start..];
    if pieces.is_empty() || !trimmed(last).is_empty() || tokens[start - 1] == "&" {
        pieces.push(last);
    }
    pieces
}

fn trimmed<'a, 'b>(tokens: &'a [&'b str]) -> &'a [&'b str] {
    let start = tokens.iter().take_while(|&&token| token == " ").count();
    let end = tokens.iter().rposition(|&token| token != " ").map_or(start, |last| last + 1);
    &tokens[start..end]
}

/// Environments that make an equation of their own, with no dollars around them.
pub fn is_equation(environment: &str) -> bool {
    let names = ["equation", "align", "gather", "multline", "eqnarray", "flalign", "displaymath"];
    names.contains(&environment.trim_end_matches('*'))
}

/// The name and the inside of an environment of equations that is the whole formula.
fn unwrapped<'a, 'b>(tokens: &'a [&'b str]) -> Option<(&'b str, &'a [&'b str])> {
    let tokens = trimmed(tokens);
    let name = tokens.first()?.strip_prefix(r"\begin{")?.strip_suffix('}')?;
    let end = depths(tokens).position(|depth| depth == 0)?;
    let is_whole = end + 1 == tokens.len() && tokens[end] == format!(r"\end{{{name}}}");
    let holds_rows = is_equation(name) || ["aligned", "gathered"].contains(&name);
    (is_whole && holds_rows).then(|| (name, &tokens[1..end]))
}
