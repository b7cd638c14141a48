//! The author's own commands. They are expanded here, so that every format gets plain TeX.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::tex::{self, DEEPEST, LONGEST, depths, tokens};

/// In bytes, all that a page's macros may write. A few lines could otherwise fill the memory.
const MOST_WRITTEN: usize = 1 << 20;
const DEFINERS: [&str; 5] =
    [r"\newcommand", r"\renewcommand", r"\providecommand", r"\def", r"\DeclareMathOperator"];

/// Whether TeX starts with a definition.
pub fn defines(tex: &str) -> bool {
    tokens(tex).next().is_some_and(|first| DEFINERS.contains(&first))
}

struct Macro {
    arguments: usize,
    /// The value of its first argument, where that may be left out.
    default: Option<String>,
    body: String,
}

/// Those defined so far on a page.
#[derive(Default)]
pub struct Macros {
    defined: BTreeMap<String, Rc<Macro>>,
    written: usize,
}

impl Macros {
    /// The formula with no definition or macro left in it, unless it held only definitions.
    pub fn expand(&mut self, source: &str) -> Result<Option<String>, String> {
        let source = tex::on_one_line(tex::within_the_limit(source)?);
        let mut expanded = String::new();
        self.write(&source, 0, &mut expanded)?;
        Ok((!expanded.trim().is_empty() || !defines(source.trim_start())).then_some(expanded))
    }

    fn write(&mut self, tex: &str, depth: i32, expanded: &mut String) -> Result<(), String> {
        let tokens: Vec<&str> = tokens(tex).collect();
        let mut rest = &tokens[..];
        while let Some(&token) = rest.split_off_first() {
            if DEFINERS.contains(&token) {
                self.define(token, &mut rest)?;
            } else if let Some(called) = self.defined.get(token).cloned() {
                if depth == DEEPEST {
                    return Err(calls_itself(token));
                }
                let body = called.call(token, &mut rest)?;
                self.written += body.len() + 1;
                if self.written > MOST_WRITTEN {
                    return Err(format!("the macros write more than {} MiB", MOST_WRITTEN >> 20));
                }
                self.write(&body, depth + 1, expanded)?;
            } else {
                append(expanded, token);
                tex::within_the_limit(expanded)?;
            }
        }
        Ok(())
    }

    fn define(&mut self, definer: &str, rest: &mut &[&str]) -> Result<(), String> {
        let misread = || r"write a definition as \newcommand{\name}[1]{… #1 …}".to_owned();
        let star = if take(rest, "*") { "*" } else { "" };
        let name = group(rest).ok_or_else(misread)?.trim().to_owned();
        if !name.starts_with('\\') || tokens(&name).count() != 1 {
            return Err(misread());
        }
        let mut arguments = match optional(rest) {
            Some(count) => count.trim().parse().ok().filter(|&n| n < 10).ok_or_else(misread)?,
            None => 0,
        };
        let default = optional(rest);
        while definer == r"\def" && take(rest, "#") {
            arguments += 1;
            if !take(rest, &arguments.to_string()) {
                return Err(misread());
            }
        }
        let mut body = group(rest).ok_or_else(misread)?;
        if definer == r"\DeclareMathOperator" {
            body = format!(r"\operatorname{star}{{{body}}}");
        }
        if tokens(&body).any(|token| token == name) {
            return Err(calls_itself(&name));
        }
        if definer != r"\providecommand" || !self.defined.contains_key(&name) {
            self.defined.insert(name, Rc::new(Macro { arguments, default, body }));
        }
        Ok(())
    }
}

impl Macro {
    /// Its body, with the arguments that follow it in their places.
    fn call(&self, name: &str, rest: &mut &[&str]) -> Result<String, String> {
        let first = self.default.as_ref().map(|default| optional(rest).unwrap_or(default.clone()));
        let mut given = Vec::from_iter(first);
        while given.len() < self.arguments {
            let needed = crate::text::words::count(self.arguments as u64, "argument");
            given.push(group(rest).ok_or_else(|| format!("{name} needs {needed}"))?);
        }
        let mut body = String::new();
        let mut tokens = tokens(&self.body);
        while let Some(token) = tokens.next() {
            if token == "#" {
                let number = tokens.next().and_then(|digit| digit.parse::<usize>().ok());
                let argument = number.and_then(|number| given.get(number.checked_sub(1)?));
                let argument = argument.ok_or_else(|| format!("{name} uses a # that it lacks"))?;
                append(&mut body, argument);
            } else {
                append(&mut body, token);
            }
            if body.len() > LONGEST {
                return Err(format!("{name} writes more than the limit of {LONGEST} characters"));
            }
        }
        Ok(body)
    }
}

fn calls_itself(name: &str) -> String {
    format!("{name} calls itself, or its macros are nested deeper than the limit of {DEEPEST}")
}

/// Keeps a letter from running into the command before it.
fn append(tex: &mut String, more: &str) {
    const LONGEST_COMMAND: usize = 40;
    let letters =
        tex.bytes().rev().take(LONGEST_COMMAND).take_while(u8::is_ascii_alphabetic).count();
    let before = &tex[..tex.len() - letters];
    let ends_in_command = letters > 0 && before.ends_with('\\') && !before.ends_with(r"\\");
    if ends_in_command && more.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        tex.push(' ');
    }
    *tex += more;
}

fn after_spaces<'a, 'b>(tokens: &'a [&'b str]) -> &'a [&'b str] {
    &tokens[tokens.iter().take_while(|&&token| token == " ").count()..]
}

/// Takes this token, if it is next.
fn take(rest: &mut &[&str], token: &str) -> bool {
    let tokens = after_spaces(rest);
    let is_next = tokens.first() == Some(&token);
    if is_next {
        *rest = &tokens[1..];
    }
    is_next
}

/// Takes what stands in the next braces, or else the next token.
fn group(rest: &mut &[&str]) -> Option<String> {
    *rest = after_spaces(rest);
    if rest.first() != Some(&"{") {
        return rest.split_off_first().map(|&token| token.to_owned());
    }
    let mut depth = 0;
    let end = rest.iter().position(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0
    })?;
    Some(rest.split_off(..=end)?[1..end].concat())
}

/// Takes what stands in square brackets, if they are next.
fn optional(rest: &mut &[&str]) -> Option<String> {
    let tokens = after_spaces(rest);
    tokens.first().filter(|&&first| first == "[")?;
    let end = depths(tokens).zip(tokens).position(|(depth, &token)| depth == 0 && token == "]")?;
    *rest = &tokens[end + 1..];
    Some(tokens[1..end].concat())
}
