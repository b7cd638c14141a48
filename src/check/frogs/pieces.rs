//! The pieces that a row may be drawn in: `G G _ B B`, `XX-OO`, `[A1][ ][B1]`, or a square a cell.

use std::ops::Range;

const GAP_WORDS: [&str; 5] = ["_", "empty", "gap", "blank", "space"];
const PIECE_ENDS: &str = " ,;|\t[]()\":`→";
const CELL_BORDERS: &str = ",;|\t";

#[derive(Clone, Copy)]
pub struct Square {
    pub mark: char,
    /// The number after the mark, or 0.
    pub number: u64,
}

/// Some squares with nothing between them. An empty cell has none.
pub struct Piece {
    pub span: Range<usize>,
    pub squares: Vec<Square>,
}

/// The pieces of a line, between its spaces, brackets and the borders of its cells.
pub fn pieces(line: &str) -> Vec<Piece> {
    let has_a_gap = GAP_WORDS.iter().any(|word| line.contains(word));
    let mut pieces = Vec::new();
    let mut start = 0;
    // The last border or bracket, until a piece follows it. A line starts and ends as a cell does.
    let mut opener = ',';
    let ends = line.char_indices().filter(|&(_, mark)| PIECE_ENDS.contains(mark));
    for (end, closer) in ends.chain([(line.len(), ',')]) {
        let text = match &line[start..end] {
            "" if matches!((opener, closer), ('[', ']') | ('(', ')')) => "_",
            colour @ ("green" | "blue") if has_a_gap => &colour[..1],
            word if GAP_WORDS.contains(&word) => "_",
            text => text,
        };
        let is_a_cell = opener == closer && CELL_BORDERS.contains(closer);
        if !text.is_empty() || is_a_cell {
            let span = start..end.max(start + 1).min(line.len());
            pieces.push(Piece { span, squares: squares(text) });
            opener = ' ';
        }
        if !matches!(closer, ' ' | '"') {
            opener = closer;
        }
        start = end + closer.len_utf8();
    }
    pieces
}

fn squares(piece: &str) -> Vec<Square> {
    let mut squares: Vec<Square> = Vec::new();
    for mark in piece.chars().map(|mark| mark.to_ascii_lowercase()) {
        let with_this_digit =
            |number: u64| Some(number.min(1000) * 10 + u64::from(mark.to_digit(10)?));
        match squares.last_mut() {
            Some(Square { mark: 'a'..='z', number })
                if let Some(longer @ 1..) = with_this_digit(*number) =>
            {
                *number = longer;
            }
            // One blank is often typed as several underscores.
            Some(Square { mark: '_', .. }) if mark == '_' => {}
            _ => squares.push(Square { mark, number: 0 }),
        }
    }
    squares
}

/// The marks of what may be rows in a line: each run of short pieces, and each long piece.
pub fn possible_rows(line: &str) -> Vec<Vec<char>> {
    let marks_of = |piece: &Piece| match &piece.squares[..] {
        [] => vec!['_'],
        squares => squares.iter().map(|square| square.mark).collect(),
    };
    let pieces: Vec<Vec<char>> = pieces(line).iter().map(marks_of).collect();
    let mut rows = Vec::new();
    for run in pieces.split(|piece| piece.len() > 1 || matches!(piece[0], '1'..='9')) {
        rows.push(run.concat());
        // A first dash may be a bullet, and no gap.
        if let [first, rest @ ..] = run
            && matches!(first[0], '-' | '=')
        {
            rows.push(rest.concat());
        }
    }
    rows.extend_from_slice(&pieces);
    if pieces.len() < 4 {
        rows.push(pieces.concat());
    }
    rows.retain(|row| (3..300).contains(&row.len()));
    rows
}
