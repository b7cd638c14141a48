//! Formulas: TeX as people type it, and as each format can set it.

mod macros;
mod mathml;
mod tex;

pub use self::macros::{Macros, defines};
pub use self::mathml::{LINE, is_command};
pub use self::tex::{Equations, is_equation, tokens};

#[derive(Clone, Debug)]
pub struct Formula {
    /// As typed, until a pass puts it on one line, in the TeX that browsers, GitHub and pandoc
    /// all can set.
    pub tex: String,
    /// Whether it stands on a line of its own.
    pub display: bool,
}

impl Formula {
    pub fn between_dollars(&self) -> String {
        let dollars = if self.display { "$$" } else { "$" };
        format!("{dollars}{}{dollars}", self.tex)
    }
}
