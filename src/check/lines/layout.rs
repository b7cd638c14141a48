//! The ways in which a text may lie on the page, and what a table's headings leave to be said.

/// How the lines of a text lie. The last three are tried only if the first two make no legal game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Plain,
    /// Each line may be one player's moves.
    Turned,
    /// Besides, a tab may be only a space, and a list may run on beyond its cell.
    Loose,
    /// In a table with a pick and factors for each player, the factors are of the other's pick.
    Crossed,
    /// In such a table, the player on the right moves first.
    Reversed,
}

/// What there is to say of a table's headings.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Legend {
    /// About columns that are left out.
    pub note: Option<String>,
    /// What "we take it that…".
    pub assumption: Option<&'static str>,
    /// Those over bare numbers that say nothing to us. They may be the players' names.
    pub unknown: Vec<String>,
    /// How many of the first moves those are to be blamed for, however plain their fault seems.
    pub blamed_moves: usize,
}
