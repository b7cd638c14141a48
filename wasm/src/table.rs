//! What every game does with a request: replay the moves, act, and say what to draw.

use mathgames::Error;
use mathgames::internal::check::PlayTyped;
use mathgames::internal::play::Hint;
use serde::Serialize;

use crate::answer::{Answer, Checked, Next, Refusal, View};
use crate::request::{Action, Fields, Request};

/// A game as the page shows it.
pub trait Table: Sized {
    type Board: Serialize;

    /// The game after the request's moves.
    fn set_up(request: &Request) -> Result<Self, Refusal>;

    fn check(fields: &Fields) -> Result<Checked, Refusal>;

    fn game(&mut self) -> &mut dyn PlayTyped;

    fn board(&self) -> Self::Board;

    /// Does what a person asked, and returns the move if that made one.
    fn play(&mut self, fields: &Fields) -> Result<Option<String>, Refusal> {
        self.game().play_typed(fields.text("move"))?;
        Ok(Some(fields.text("move").to_owned()))
    }

    fn reply(&mut self) -> Result<String, Error> {
        self.game().reply()
    }

    fn undo(&mut self) -> Result<(), Error> {
        self.game().undo()
    }

    fn hint(&mut self) -> Result<Hint, Error> {
        self.game().hint()
    }

    /// The review, which goes on until every turn is judged if it is to be `exact`. Most always do.
    fn review(&mut self, _exact: bool) -> Result<String, Refusal> {
        Ok(self.game().review()?)
    }

    /// Takes out of a view whatever the student has still to find.
    fn conceal(&self, view: View<Self::Board>) -> View<Self::Board> {
        view
    }
}

pub fn replay<G: PlayTyped>(mut game: G, moves: &[String]) -> Result<G, Error> {
    for text in moves {
        game.play_typed(text)?;
    }
    Ok(game)
}

pub fn respond<T: Table>(request: Request) -> Result<Answer<T::Board>, Refusal> {
    if let Action::Check = request.action {
        return T::check(&request.fields).map(Answer::Checked);
    }
    let mut table = T::set_up(&request)?;
    let mut moves = request.moves;
    match request.action {
        Action::Show | Action::Check => {}
        Action::Move if table.game().awaits_computer() && request.found.is_none() => {
            return Err(Refusal::new("it is the computer’s turn"));
        }
        Action::Move => moves.extend(table.play(&request.fields)?),
        Action::Reply => moves.push(table.reply()?),
        Action::Undo => table.undo()?,
        Action::Hint => return Ok(Answer::Hint(table.hint()?)),
        Action::Review => return Ok(Answer::Review(table.review(false)?)),
        Action::Prove => return Ok(Answer::Review(table.review(true)?)),
    }
    let view = view(table.board(), table.game(), moves);
    Ok(Answer::View(table.conceal(view)))
}

fn view<Board>(board: Board, game: &dyn PlayTyped, mut moves: Vec<String>) -> View<Board> {
    moves.truncate(game.played());
    let recent = game.last_by_hand().unwrap_or(0)..game.played();
    let next = match (game.is_over(), game.awaits_computer()) {
        (true, _) => Next::Nobody,
        (false, true) => Next::Computer,
        (false, false) => Next::Person,
    };
    View {
        moves,
        found: None,
        next,
        can_undo: game.last_by_hand().is_some(),
        news: recent.map(|index| game.describe(index)).collect::<Vec<_>>().join("\n"),
        status: game.status(),
        saved: game.saved(),
        board,
    }
}
