//! Which strategy is stronger?

use crate::exhibit::Table;
use crate::factor::{Opponent, Position, play_out};
use crate::{Error, Result, limits};

/// Plays every pair of players on each board up to 1000, twice, so that each picks first once.
///
/// A row has the `board`, the `player` and the `opponent`, then the player's final lead
/// `as_a` and `as_b`, and their `total`. Each pair appears both ways round.
///
/// ```
/// use mathgames::factor::{Greedy, Position};
///
/// let mut smallest = |game: &Position| game.legal_moves()[0];
/// let results = mathgames::study::factor::tournament(
///     &[25, 50],
///     &mut [("greedy", &mut Greedy), ("smallest", &mut smallest)],
/// )?;
/// assert_eq!(results.rows(), 4);
/// # Ok::<(), mathgames::Error>(())
/// ```
pub fn tournament(boards: &[u64], players: &mut [(&str, &mut dyn Opponent)]) -> Result<Table> {
    let starts = boards.iter().map(|&board| Position::new(limits::PLAY_BOARD.check(board)?));
    let mut rows = Vec::new();
    for start in starts.collect::<Result<Vec<_>>>()? {
        for second in 1..players.len() {
            let (earlier, later) = players.split_at_mut(second);
            let (other, its_play) = &mut later[0];
            for (one, play) in earlier {
                let stopped = |cause| match cause {
                    Error::Interrupted => cause,
                    _ => {
                        Error::Input(format!("{one} against {other} on {}: {cause}", start.board()))
                    }
                };
                let as_a = play_out(&start, *play, *its_play).map_err(stopped)?.margin();
                let as_b = -play_out(&start, *its_play, *play).map_err(stopped)?.margin();
                rows.push((start.board(), *one, *other, as_a, as_b));
                rows.push((start.board(), *other, *one, -as_b, -as_a));
            }
        }
    }
    Ok(Table::new(
        "factor-tournament",
        "Each player’s final lead in two games, one from each side.",
    )
    .column("board", "Board", rows.iter().map(|row| row.0))
    .column("player", "Player", rows.iter().map(|row| row.1))
    .column("opponent", "Opponent", rows.iter().map(|row| row.2))
    .column("as_a", "Lead as A", rows.iter().map(|row| row.3))
    .signed()
    .column("as_b", "Lead as B", rows.iter().map(|row| row.4))
    .signed()
    .column("total", "Total", rows.iter().map(|row| row.3 + row.4))
    .signed())
}
