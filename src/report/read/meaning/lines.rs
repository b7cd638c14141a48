//! The ends of lines within a paragraph. Markdown makes each a space, which is right for prose, but
//! would run the steps of a calculation or the rows of a game into one.

use super::Reader;
use crate::report::document::Inline;
use crate::report::document::formula::defines;
use crate::report::read::syntax::nodes::{Kind, Node, plain};

/// In characters. A line of words that is this long was broken for want of room.
const FULL: usize = 50;

impl Reader<'_> {
    /// Keeps the end of each line, unless it is plainly within or between sentences.
    pub(super) fn keep_lines(&mut self, nodes: &mut [Node]) {
        let is_soft = |node: &Node| matches!(node.kind, Kind::Inline(Inline::SoftBreak));
        let lines: Vec<Option<String>> = nodes.split(is_soft).map(text_of).collect();
        if lines.iter().flatten().filter(|line| has_columns(line)).count() > 1 {
            let advice = "make a table, or put them between two lines of ```";
            self.warn(nodes[0].line, format!("these columns will not stay in line; {advice}"));
        }
        for (end, pair) in nodes.iter_mut().filter(|node| is_soft(node)).zip(lines.windows(2)) {
            if let [Some(line), Some(next)] = pair
                && !runs_on(line, next)
            {
                end.kind = Kind::Inline(Inline::LineBreak);
            }
        }
    }
}

/// `None` for a line that is blank, or has something that stands apart in any case.
fn text_of(line: &[Node]) -> Option<String> {
    let stands_apart = |node: &Node| match &node.kind {
        Kind::Inline(Inline::Formula { formula, .. }) => {
            formula.display || defines(formula.tex.trim_start())
        }
        Kind::Image(_) | Kind::Inclusion(_) => true,
        _ => false,
    };
    let ends_in_a_break = [line.first(), line.last()].into_iter().flatten().any(Node::is_break);
    let text = plain(line).trim().to_owned();
    (!line.iter().any(stands_apart) && !ends_in_a_break && !text.is_empty()).then_some(text)
}

fn runs_on(line: &str, next: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    let is_small_word = |word: &str| {
        word.starts_with(char::is_lowercase) && is_word(word) && !word.contains(['=', '('])
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_prose = 3 * words.iter().filter(|word| is_word(word)).count() > words.len();
    let last = words[words.len() - 1];
    let first = next.split_whitespace().next().unwrap_or_default();
    let ends_a_clause = last.len() > 1
        && last.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '?', '!', ',', ';', ':']);
    let is_item = first.ends_with(')') && first.len() <= 3 || first.starts_with(['•', '–']);
    is_prose
        && !is_item
        && (ends_a_clause
            || line.chars().count() >= FULL
            || is_small_word(first) && is_small_word(last))
}

/// Two spaces after a sentence are a typist's habit.
fn has_columns(line: &str) -> bool {
    let line = line.trim_start_matches(['•', '\t', ' ']);
    let mut gaps = line.match_indices("  ").chain(line.match_indices('\t'));
    gaps.any(|(at, _)| !line[..at].trim_end().ends_with(['.', '?', '!', ':', ')']))
}
