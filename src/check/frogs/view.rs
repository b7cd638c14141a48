//! How a writer sees the row, and putting what they write in our own terms.

use super::description::Description;
use super::grammar::Clause;
use super::rows::{Counter, Row};
use crate::check::terms::Sizes;
use crate::frogs::{Colour, Direction};
use crate::text::words::listing;

/// Where the discs of each colour are counted from, as the writer sees them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    Left,
    Gap,
    Ends,
    Right,
    /// From the left, with blue's numbers going on from green's.
    Along,
    /// The same, with a number for the gap too.
    Squares,
}

impl Numbering {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Gap, Self::Ends, Self::Right, Self::Along, Self::Squares];

    fn in_words(self) -> Option<&'static str> {
        match self {
            Self::Left => None,
            Self::Gap => Some("outward from the gap"),
            Self::Ends => Some("inward from the ends"),
            Self::Right => Some("from the right"),
            Self::Along => Some("along the whole row"),
            Self::Squares => Some("by the squares that they start on"),
        }
    }
}

/// The default is our own view.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct View {
    pub sizes: Sizes,
    pub is_mirrored: bool,
    pub swaps_the_colours: bool,
    /// Whether the first square is square 0.
    pub counts_from_zero: bool,
    pub numbering: Numbering,
    /// Whether the 4 of "blue 4 to 2" is the disc, and not its square.
    pub numbers_are_discs: bool,
}

impl View {
    /// What "we take it that…".
    pub fn in_words(self, has_our_marks: bool) -> Option<String> {
        let mut clauses = Vec::new();
        if self.is_mirrored {
            clauses.push("the game is a mirror image of ours".to_owned());
        } else if self.counts_from_zero {
            clauses.push("the squares are counted from 0".to_owned());
        } else if !has_our_marks {
            clauses.push("the side that starts on the left is green".to_owned());
        }
        if let Some(way) = self.numbering.in_words() {
            clauses.push(format!(
                "the discs are numbered {way} (we show each colour numbered from the left)"
            ));
        }
        (!clauses.is_empty()).then(|| listing(clauses, "and"))
    }

    /// A clause as we would write it.
    pub fn clause(self, clause: &Clause) -> Clause {
        match clause {
            Clause::Row(row) => Clause::Row(self.row(row)),
            Clause::Move(told) => Clause::Move(self.description(*told)),
        }
    }

    pub fn row(self, row: &Row) -> Row {
        let mut squares = row.squares.clone();
        for disc in squares.iter_mut().flatten() {
            *disc = self.counter(*disc);
        }
        if self.is_mirrored {
            squares.reverse();
        }
        Row { squares }
    }

    fn description(self, mut told: Description) -> Description {
        if let Some(number) = told.disc_or_square.take() {
            if !self.numbers_are_discs {
                told.from.get_or_insert(number);
            } else if let Some(disc) = &mut told.disc {
                disc.number = number;
            }
        }
        Description {
            disc: told.disc.map(|disc| self.counter(disc)),
            over: told.over.map(|disc| self.counter(disc)),
            from: told.from.map(|square| self.square(square)),
            to: told.to.map(|square| self.square(square)),
            direction: told.direction.map(|direction| self.direction(direction)),
            ..told
        }
    }

    fn square(self, written: u64) -> u64 {
        let square = written + u64::from(self.counts_from_zero);
        let [green, blue] = self.sizes;
        if self.is_mirrored { (green + blue + 2).saturating_sub(square) } else { square }
    }

    fn direction(self, written: Direction) -> Direction {
        match written {
            _ if !self.is_mirrored => written,
            Direction::Left => Direction::Right,
            Direction::Right => Direction::Left,
        }
    }

    fn counter(self, written: Counter) -> Counter {
        let is_blue = (written.colour == Colour::Blue) != self.swaps_the_colours;
        let colour = if is_blue { Colour::Blue } else { Colour::Green };
        if !written.is_numbered() {
            return Counter { colour, number: 0 };
        }
        let [green, blue] = self.sizes;
        let before_the_first = match self.numbering {
            Numbering::Along if is_blue => green,
            Numbering::Squares if is_blue => green + 1,
            _ => 0,
        };
        let mut number = match written.number.checked_sub(before_the_first) {
            Some(number @ 1..) => number,
            // A number that none of this colour has must not become one that some disc has.
            _ => written.number + blue,
        };
        let runs_the_other_way = match self.numbering {
            Numbering::Left => self.is_mirrored,
            Numbering::Right => !self.is_mirrored,
            Numbering::Gap => !is_blue,
            Numbering::Ends => is_blue,
            Numbering::Along | Numbering::Squares => false,
        };
        let discs = if is_blue { blue } else { green };
        if runs_the_other_way && number <= discs {
            number = discs + 1 - number;
        }
        Counter { colour, number }
    }
}
