//! Judging every turn of a Factor Game, and telling the page how that is going.

use mathgames::factor::{Player, Position, Review, Solver};
use mathgames::internal::limits;
use mathgames::internal::words::count;

use crate::answer::{Answer, Refusal};

/// The solver's table, in bytes, which a phone must be able to spare.
const MEMORY: u64 = 64 << 20;
/// The positions searched between two reports.
const STEP: u64 = 20_000;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Passes the page an early answer, as JSON.
    safe fn tell(address: *const u8, length: usize);
}

/// The exact review. Each report on the way says what `summary` makes of the turns judged so far.
pub fn prove(game: &Position, summary: impl Fn(&Review) -> String) -> Result<Review, Refusal> {
    let mut reviewer = Solver::new().threads(1).memory(MEMORY).reviewer(game)?;
    let start = game.rewind(0);
    let outlook = Solver::warning(&start).unwrap_or("Early turns take longest.");
    while reviewer.advance(STEP) {
        let (judged, turns) = (reviewer.judged(), game.turns().len());
        let text = format!(
            "Proving: {judged} of {} judged, {} searched. {outlook}",
            count(turns as u64, "turn"),
            count(reviewer.nodes(), "position"),
        );
        let so_far = summary(&reviewer.review());
        let json = Answer::<()>::Proving { judged, turns, text, so_far }.to_json();
        tell(json.as_ptr(), json.len());
    }
    Ok(reviewer.review())
}

/// What to add to a quick review, if a proof could judge more of this player’s turns, or anyone’s.
pub fn offer(game: &Position, review: &Review, player: Option<Player>) -> &'static str {
    let mut theirs = review.turns.iter().filter(|turn| player.is_none_or(|one| one == turn.player));
    let is_whole = theirs.all(|turn| turn.proved);
    if is_whole || game.board() > limits::SOLVE_BOARD.max() {
        ""
    } else {
        " Press “Prove every turn” for that."
    }
}
