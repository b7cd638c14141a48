//! Grundy values: each position gets the least number that no move from it can reach.

use crate::Result;
use crate::limits::{self, interrupt};

/// The Grundy values for both piles from 0 to `size − 1`, as `values[kittens][puppies]`.
/// The oases are the positions with the value 0.
///
/// ```
/// assert_eq!(mathgames::wythoff::grundy_values(3)?, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn grundy_values(size: u64) -> Result<Vec<Vec<u64>>> {
    let size = limits::GRID.check(size)? as usize;
    // The values met so far on each line of the grid, as bits. A value is at most the number
    // of moves, which is under 3 × size.
    let lines = |count: usize| vec![vec![0_u64; 3 * size / 64 + 1]; count];
    let (mut rows, mut columns, mut diagonals) = (lines(size), lines(size), lines(2 * size));
    let mut values = vec![vec![0; size]; size];
    for (kittens, row) in rows.iter_mut().enumerate() {
        interrupt::check()?;
        for (puppies, column) in columns.iter_mut().enumerate() {
            let diagonal = &mut diagonals[size + kittens - puppies];
            let reached = |word: usize| row[word] | column[word] | diagonal[word];
            let word = (0..row.len()).take_while(|&word| reached(word) == u64::MAX).count();
            let bit = reached(word).trailing_ones();
            for line in [&mut *row, column, diagonal] {
                line[word] |= 1 << bit;
            }
            values[kittens][puppies] = 64 * word as u64 + u64::from(bit);
        }
    }
    Ok(values)
}
