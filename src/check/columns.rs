//! What the heading of a column says that it holds.

use super::game::Game;
use super::players;
use super::tokens::Token::{self, Mark, Word};
use super::tokens::{self, has};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Step,
    /// A column headed "Move" may hold either.
    StepOrMove,
    Player,
    Move,
    /// A claim about the move, which is no move by itself.
    Beside,
    Points,
    Remark,
    /// One that has a heading which we do not know.
    Unknown,
    Unheaded,
}

/// A row is read as a sentence. Each cell becomes `lead`, the cell and `unit`, in order of `rank`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Column {
    pub role: Role,
    pub rank: u8,
    pub lead: &'static str,
    pub unit: &'static str,
    /// Whether a cell may list several things.
    pub list: bool,
    /// Whether it is one of several that a row must fill in all together, or not at all.
    pub needed: bool,
    /// The player whose column it is.
    pub seat: Option<usize>,
}

impl Column {
    pub const fn new(role: Role, rank: u8) -> Self {
        Self { role, rank, lead: "", unit: "", list: false, needed: false, seat: None }
    }

    pub const fn worded(self, lead: &'static str, unit: &'static str) -> Self {
        Self { lead, unit, ..self }
    }

    pub const fn listing(self) -> Self {
        Self { list: true, ..self }
    }

    /// The column of one player's moves.
    pub const fn of_player(seat: usize) -> Self {
        Self { seat: Some(seat), ..Self::new(Role::Move, 0).listing() }
    }

    pub fn of<G: Game>(heading: &str) -> Self {
        let heading = heading.to_ascii_lowercase();
        let tokens = tokens::split(&heading, G::COMMAS);
        let (seat, words) = without_seat(&tokens);
        let only = |list| words.iter().all(|word| word.is(list));
        let role = match seat {
            Some(seat) if words.is_empty() => return Self::of_player(seat),
            None if words.is_empty() && tokens.contains(&Mark('#')) => Role::Step,
            None if words.is_empty() => Role::Unheaded,
            _ if only("move moves") && !tokens.contains(&Mark('#')) => Role::StepOrMove,
            _ if only("step steps turn round move no nr num number") && !only("number") => {
                Role::Step
            }
            None if only("player who whose turn name picker mover") => Role::Player,
            _ if has(&words, "remark remarks note notes comment comments why reason date time") => {
                Role::Remark
            }

            _ => return Self { seat, ..G::column(&words).unwrap_or(Self::new(Role::Unknown, 0)) },
        };
        Self { seat, ..Self::new(role, 0) }
    }

    pub fn holds_moves(self) -> bool {
        matches!(self.role, Role::Move | Role::StepOrMove)
    }

    pub fn is_known(self) -> bool {
        !matches!(self.role, Role::Unknown | Role::Unheaded)
    }
}

/// The player that a heading names, and its other words.
fn without_seat<'a>(tokens: &[Token<'a>]) -> (Option<usize>, Vec<Token<'a>>) {
    let (mut seat, mut words, mut rest) = (None, Vec::new(), tokens);
    while let [first, after @ ..] = rest {
        rest = match (players::seat(rest), after) {
            // A name may follow, as in "Player A (Sam)".
            (Some((named, [Mark('('), name, Mark(')')])), _) if !name.is("points score") => {
                return (Some(named), words);
            }
            (Some((named, rest)), _) if seat.is_none() => {
                seat = Some(named);
                rest
            }
            _ => {
                let idle = first.is_mark() || first.is("of the by for") || *first == Word("s");
                words.extend((!idle).then_some(*first));
                after
            }
        };
    }
    (seat, words)
}
