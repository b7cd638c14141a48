//! Putting the pieces of a line together as rows of discs.

use super::pieces::{Piece, Square, pieces};
use crate::check::terms::Drawing;
use crate::check::terms::Term::{self, Mark, Thing, Value};

pub const CELL_BORDERS: [char; 4] = ['\t', ';', ',', '|'];
pub const GAP: Term = Thing("gap");

/// What some pieces turn out to be.
enum Found {
    /// A row, which takes so many of them.
    Row(Vec<Term>, usize),
    /// So many that start no row.
    Nothing(usize),
}

/// The rows of so many discs in a line. Each comes as its squares, between the marks `[` and `]`.
pub fn rows(
    line: &str,
    discs: usize,
    has_a_gap_mark: bool,
    meaning: &dyn Fn(Square) -> Option<Term>,
) -> Vec<Drawing> {
    let pieces = pieces(line);
    let mut drawings = Vec::new();
    let mut rest = &pieces[..];
    while !rest.is_empty() {
        let read = |piece: &Piece| piece.squares.iter().map(|&square| meaning(square)).collect();
        let run: Vec<Vec<Term>> = rest.iter().take(discs + 3).map_while(read).collect();
        let space_before = |at: usize| {
            let between = &line[rest[at - 1].span.end..rest[at].span.start];
            between.replace(CELL_BORDERS, "   ").len()
        };
        let is_set_apart = |at: usize| space_before(at) > space_before(1);
        match first_row(&run, discs, has_a_gap_mark, &is_set_apart) {
            Found::Row(row, length) => {
                let span = rest[0].span.start..rest[length - 1].span.end;
                let terms = [&[Mark('[')], &row[..], &[Mark(']')]].concat();
                drawings.push(Drawing { span, terms });
                rest = &rest[length..];
            }
            Found::Nothing(length) => rest = &rest[length..],
        }
    }
    drawings
}

/// The row of the fewest pieces that hold every disc, with any empty square that follows them.
fn first_row(
    pieces: &[Vec<Term>],
    discs: usize,
    has_a_gap_mark: bool,
    is_set_apart: &dyn Fn(usize) -> bool,
) -> Found {
    let mut row: Vec<Term> = Vec::new();
    let mut length = 0;
    // Where an empty cell or a space may stand for the gap.
    let mut blank = None;
    for piece in pieces {
        let is_full = count_discs(&row) >= discs && count_discs(piece) > 0;
        let was_one_piece = length == 1 && row.len() > discs;
        let is_a_row_itself = length > 0 && piece.len() > discs;
        if is_full || was_one_piece || is_a_row_itself || !are_alike(&row, piece) {
            break;
        }
        let follows_a_space = !has_a_gap_mark && length == 1 && row.len() + piece.len() > 2;
        let is_inside = !row.len().is_multiple_of(discs) || discs == 2;
        if (piece.is_empty() || follows_a_space) && is_inside {
            blank = Some(row.len());
        }
        row.extend_from_slice(piece);
        length += 1;
    }

    let gaps = row.len() - count_discs(&row);
    let has_every_disc = count_discs(&row) == discs;
    let is_a_row = (has_every_disc && gaps < 2) || (gaps > 0 && length == 1 && row.len() > 2);
    if let Some(at) = blank
        && gaps == 0
    {
        row.insert(at, GAP);
    }

    if has_every_disc {
        let goes_on =
            pieces.get(length).is_some_and(|next| count_discs(next) == 1 && are_alike(&row, next));
        let repeats_a_disc =
            !is_unnumbered(&row) && (1..row.len()).any(|at| row[at..].contains(&row[at - 1]));
        // It is a list of moves.
        if row.len() == discs && (goes_on || repeats_a_disc) {
            return Found::Nothing(pieces.len());
        }
        // The disc that moves is named before the row.
        if goes_on && length > 1 && !is_set_apart(length) {
            return Found::Nothing(1);
        }
    }
    if is_a_row { Found::Row(row, length) } else { Found::Nothing(1) }
}

fn count_discs(squares: &[Term]) -> usize {
    squares.iter().filter(|square| square.is_a_value()).count()
}

fn is_unnumbered(squares: &[Term]) -> bool {
    squares.iter().any(|square| matches!(square, Value(_, 0)))
}

/// One row has numbers on all of its discs, or on none.
fn are_alike(row: &[Term], piece: &[Term]) -> bool {
    count_discs(row) == 0 || count_discs(piece) == 0 || is_unnumbered(row) == is_unnumbered(piece)
}
