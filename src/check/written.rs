//! Games as they were written down.

use super::replay::{Game, Run};
use super::script::GivenSize;
use super::several;
use super::verdict::FirstError;
use crate::files::{self, Sheet};
use crate::{Error, Result};

/// A game as it was written down, or several. Each may state its own size and rules.
///
/// ```
/// use mathgames::check::{Size, Verdict, Written};
/// use mathgames::factor::Rules;
///
/// let written = Written::from_text("Board: 1-10\nAda 7, Sam 9\nAda 6");
/// let checked = written.factor(Size::Stated, Rules::new())?;
/// assert_eq!((checked.verdict, checked.game.board()), (Verdict::Unfinished, 10));
/// assert_eq!(checked.players, ["Ada", "Sam"]);
/// assert_eq!(checked.review()?.game.turns.len(), 3);
/// # Ok::<(), mathgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Written(Result<Vec<Sheet>, String>);

impl Written {
    /// A text, or a table as CSV.
    pub fn from_text(text: &str) -> Self {
        Self(files::sheets_of_text(text))
    }

    /// A text file in any encoding. With the feature `cli`, also an .xlsx, .ods or .docx file.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(files::sheets_of_bytes(bytes))
    }

    /// Replays the one game. Only an unknown or impossible size is an error.
    pub(super) fn replay<G: Game>(&self, size: GivenSize, rules: &[bool]) -> Result<Run<G>> {
        let mut runs = self.replay_each::<G>(size, rules);
        if runs.len() == 1 {
            return runs.remove(0);
        }
        let reason =
            format!("it holds {} games, where one is wanted; give each its own text", runs.len());
        let Some(Run { game, .. }) = runs.into_iter().find_map(Result::ok) else {
            return Err(Error::Input(reason));
        };
        Ok(Run::new(game, Some(FirstError::unread(None, reason))))
    }

    /// Replays every game. There is at least one result.
    pub(super) fn replay_each<G: Game>(
        &self,
        size: GivenSize,
        rules: &[bool],
    ) -> Vec<Result<Run<G>>> {
        // With no size there is no game to show, even an unreadable one.
        let refuse = |error: FirstError| match size.sizes {
            Some(sizes) => Ok(Run::new(G::new(sizes, rules)?, Some(error))),
            None => Err(Error::Input(error.to_string())),
        };
        if let Some(sizes) = size.sizes
            && let Err(error) = G::new(sizes, rules)
        {
            return vec![Err(error)];
        }
        let outcomes = match &self.0 {
            Ok(sheets) => several::games::<G>(sheets, size, rules),
            Err(cause) => vec![Err(FirstError::unread(None, cause.clone()))],
        };
        outcomes.into_iter().map(|outcome| outcome.or_else(refuse)).collect()
    }
}
