//! A text as the parser is given it, with a harmless stand-in for each thing that the scanner found.
//! A stand-in is known by its range and never by its letters, so no text can pass for one.

use std::ops::Range;

use super::found::Found;
use super::scan;
use crate::report::document::Voice;

/// To Markdown it is punctuation, as a dollar is, and has no meaning.
const WORD: &str = "%";
/// A rule ends the paragraph or table before it, and stays in its list or quotation.
const BLOCK: &str = "___";

pub struct Shielded<'a> {
    pub text: String,
    stand_ins: Vec<StandIn<'a>>,
    /// The source's line for each stretch of the text, by where that starts.
    lines: Vec<(usize, usize)>,
}

pub struct StandIn<'a> {
    range: Range<usize>,
    pub typed: &'a str,
    pub found: Found,
}

/// A stretch of the shielded text.
pub enum Piece<'a> {
    Text(&'a str),
    StandIn(&'a StandIn<'a>),
}

impl<'a> Shielded<'a> {
    pub fn new(source: &'a str, voice: Voice, first_line: usize) -> Self {
        let mut shielded =
            Self { text: String::new(), stand_ins: Vec::new(), lines: vec![(0, first_line)] };
        let mut done = 0;
        let mut line = first_line;
        let end = (source.len()..source.len(), Found::Replaced("\n".into()));
        for (range, found) in scan::scan(source, voice).into_iter().chain([end]) {
            for piece in source[done..range.start].split_inclusive('\n') {
                shielded.text += piece;
                if piece.ends_with('\n') {
                    line += 1;
                    shielded.lines.push((shielded.text.len(), line));
                }
            }
            let start = shielded.text.len();
            let typed = &source[range.clone()];
            shielded.text += match &found {
                Found::Replaced(meant) => meant,
                Found::PageBreak | Found::Colons(_) => BLOCK,
                _ => WORD,
            };
            if !matches!(found, Found::Replaced(_)) {
                shielded.stand_ins.push(StandIn {
                    range: start..shielded.text.len(),
                    typed,
                    found,
                });
            }
            line += typed.matches('\n').count();
            shielded.lines.push((shielded.text.len(), line));
            done = range.end;
        }
        shielded
    }

    pub fn line(&self, at: usize) -> usize {
        self.lines[self.lines.partition_point(|&(start, _)| start <= at) - 1].1
    }

    /// Those that a range holds any part of.
    fn stand_ins(&self, range: &Range<usize>) -> &[StandIn<'a>] {
        let first = self.stand_ins.partition_point(|one| one.range.end <= range.start);
        let rest = &self.stand_ins[first..];
        &rest[..rest.partition_point(|one| one.range.start < range.end)]
    }

    pub fn is_as_typed(&self, range: &Range<usize>) -> bool {
        self.stand_ins(range).is_empty()
    }

    pub fn pieces(&self, range: Range<usize>) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        let mut done = range.start;
        for stand_in in self.stand_ins(&range) {
            // The parser may give one in several parts, and the first stands for them all.
            if stand_in.range.start >= done {
                pieces.push(Piece::Text(&self.text[done..stand_in.range.start]));
                pieces.push(Piece::StandIn(stand_in));
            }
            done = stand_in.range.end.min(range.end);
        }
        pieces.push(Piece::Text(&self.text[done..range.end]));
        pieces
    }

    /// A stretch as it was typed, for code that turned out to hold a stand-in.
    pub fn typed(&self, range: Range<usize>) -> String {
        let typed = |piece| match piece {
            Piece::Text(text) => text,
            Piece::StandIn(stand_in) => stand_in.typed,
        };
        self.pieces(range).into_iter().map(typed).collect()
    }
}
