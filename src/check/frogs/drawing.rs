//! The pieces that a row may be drawn in: `G G _ B B`, `XX-OO`, `[A1][ ][B1]`, or a square a cell.

use std::ops::Range;

const GAP_WORDS: [&str; 5] = ["_", "empty", "gap", "blank", "space"];

/// A mark, and the number after it or 0.
pub type Square = (char, u64);

/// Some squares with nothing between them, and where they are. An empty cell has none.
pub type Piece = (Range<usize>, Vec<Square>);

/// The pieces of a line, between its spaces, brackets and the borders of its cells.
pub fn pieces(line: &str) -> Vec<Piece> {
    let (mut pieces, mut start, mut border) = (Vec::new(), 0, ',');
    let has_a_gap = GAP_WORDS.iter().any(|word| line.contains(word));
    let ends = line.char_indices().filter(|end| " ,;|\t[]()\":`→".contains(end.1));
    for (end, mark) in ends.chain([(line.len(), ',')]) {
        let is_a_cell = border == mark && ",;|\t".contains(mark);
        let piece = match &line[start..end] {
            "" if matches!((border, mark), ('[', ']') | ('(', ')')) => "_",
            colour @ ("green" | "blue") if has_a_gap => &colour[..1],
            piece if GAP_WORDS.contains(&piece) => "_",
            piece => piece,
        };
        if !piece.is_empty() || is_a_cell {
            pieces.push((start..end.max(start + 1).min(line.len()), squares(piece)));
            border = ' ';
        }
        (start, border) = (end + mark.len_utf8(), if " \"".contains(mark) { border } else { mark });
    }
    pieces
}

fn squares(piece: &str) -> Vec<Square> {
    let mut squares: Vec<Square> = Vec::new();
    for mark in piece.chars().map(|mark| mark.to_ascii_lowercase()) {
        let number = |last: u64| Some(last.min(1000) * 10 + u64::from(mark.to_digit(10)?));
        match squares.last_mut() {
            Some(('a'..='z', last)) if let Some(number @ 1..) = number(*last) => *last = number,
            // One blank is often typed as several underscores.
            Some(('_', _)) if mark == '_' => {}
            _ => squares.push((mark, 0)),
        }
    }
    squares
}

/// The marks of what may be rows in a line: each long piece, and each run of short ones.
pub fn candidates(line: &str) -> Vec<Vec<char>> {
    let marks = |piece: Piece| Vec::from_iter(piece.1.iter().map(|square| square.0));
    let mut pieces = Vec::from_iter(pieces(line).into_iter().map(marks));
    pieces.iter_mut().filter(|piece| piece.is_empty()).for_each(|piece| piece.push('_'));
    let is_led = |run: &[Vec<char>]| run.first().is_some_and(|first| "-=".contains(first[0]));
    let short = pieces.split(|piece| piece.len() > 1 || matches!(piece[0], '1'..='9'));
    let short = short.flat_map(|run| [run, &run[usize::from(is_led(run))..]]);
    let rows = short.chain(pieces.chunks(1)).chain((pieces.len() < 4).then_some(&pieces[..]));
    rows.map(<[_]>::concat).filter(|row| (3..300).contains(&row.len())).collect()
}
