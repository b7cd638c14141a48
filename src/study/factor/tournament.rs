//! Which strategy is stronger?

use crate::exhibit::Table;
use crate::factor::{Opponent, Position, play_out};
use crate::{Error, Result, limits};

/// Two games between two players, with the first one's final leads.
struct Row<'a> {
    board: u64,
    player: &'a str,
    opponent: &'a str,
    as_a: i64,
    as_b: i64,
}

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
        let board = start.board();
        for place in 1..players.len() {
            let (earlier, later) = players.split_at_mut(place);
            let (opponent, opponents_picks) = &mut later[0];
            for (player, players_picks) in earlier {
                let stopped = |cause| match cause {
                    Error::Interrupted => cause,
                    _ => Error::Input(format!("{player} against {opponent} on {board}: {cause}")),
                };
                let first = play_out(&start, *players_picks, *opponents_picks).map_err(stopped)?;
                let second = play_out(&start, *opponents_picks, *players_picks).map_err(stopped)?;
                let (as_a, as_b) = (first.margin(), -second.margin());
                rows.push(Row { board, player, opponent, as_a, as_b });
                rows.push(Row {
                    board,
                    player: opponent,
                    opponent: player,
                    as_a: -as_b,
                    as_b: -as_a,
                });
            }
        }
    }
    Ok(Table::new(
        "factor-tournament",
        "Each player’s final lead in two games, one from each side.",
    )
    .column("board", "Board", rows.iter().map(|row| row.board))
    .column("player", "Player", rows.iter().map(|row| row.player))
    .column("opponent", "Opponent", rows.iter().map(|row| row.opponent))
    .column("as_a", "Lead as A", rows.iter().map(|row| row.as_a))
    .signed()
    .column("as_b", "Lead as B", rows.iter().map(|row| row.as_b))
    .signed()
    .column("total", "Total", rows.iter().map(|row| row.as_a + row.as_b))
    .signed())
}
