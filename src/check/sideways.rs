//! Tables that run across the page, with a heading or a player at the start of each line.
//!
//! Read line by line, `A: 7, 6, 8` above `B: 9, 10` would be another game.

use super::columns::{Column, Role};
use super::game::Game;
use super::sheet::Sheet;
use super::tokens::Token::{self, Number, Word};
use super::tokens::{self, Commas};
use super::{text, titles};

/// More than the kinds of column that any game has.
const MOST_BANDS: usize = 16;

/// A sideways table, to be read as the sheet that it makes when it is turned upright.
pub struct Table {
    pub sheet: Sheet,
    bands: Vec<Band>,
}

impl Table {
    /// The cells of each step, in lower case.
    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        (0..most_moves(self.bands.iter()).unwrap_or(0)).map(|step| {
            let cell = |band: &Band| band.cells.get(step).cloned().unwrap_or_default();
            self.bands.iter().map(cell).collect()
        })
    }

    /// How many lines below its start the first line of moves is.
    pub fn moves_at(&self) -> u64 {
        self.bands.iter().find(|band| band.holds_moves()).map_or(0, |band| band.at)
    }

    pub fn ends_at(&self) -> u64 {
        self.bands.last().map_or(0, |band| band.at)
    }
}

/// One line of the table.
struct Band {
    at: u64,
    heading: String,
    column: Column,
    cells: Vec<String>,
    /// Whether a spreadsheet saved it, so that an empty cell keeps its place.
    is_ruled: bool,
}

/// The sideways table that `text` starts with, if it does. Only `at_the_start` of a game can a
/// line list all of one player's moves.
pub fn table<G: Game>(game: &G, text: &str, at_the_start: bool) -> Option<Result<Table, String>> {
    let (bands, goes_on) = gather::<G>(text);
    let first = bands.iter().find(|band| band.holds_moves())?;
    let players = bands.iter().filter(|band| band.is_a_player()).count();
    let is_numbered = bands[0].counts_steps();
    if bands.len() < 2 || players == 1 || players > 0 && !at_the_start && !is_numbered {
        return None;
    }
    if !is_numbered && first.moves(game) < 2 {
        return None;
    }
    let mut movers = bands.iter().filter(|band| band.holds_moves());
    let cause = if players > 0 && G::IS_A_SOLITAIRE {
        "a line for each side does not give the order of the moves"
    } else if !is_numbered
        && (players > 0 && goes_on || movers.any(|band| band.runs_together(game)))
    {
        "it is not clear where one move ends and the next begins"
    } else if !line_up(&bands) {
        "the cells of these lines do not match up, one for each move"
    } else {
        let sheet = Sheet::of(bands.iter().map(|band| band.column).collect());
        return Some(sheet.map(|sheet| Table { sheet, bands }));
    };
    Some(Err(format!("{cause}; write one move a line")))
}

/// The lines at the start of `text` that fit together, and whether a heading then comes again.
fn gather<G: Game>(text: &str) -> (Vec<Band>, bool) {
    let says_something = |line: &str| {
        line.contains(char::is_alphanumeric)
            && !titles::is_a_comment::<G>(&text::unframed(line).to_ascii_lowercase())
    };
    let mut lines =
        (0..).zip(text.split('\n')).filter(|(at, line)| *at == 0 || says_something(line));
    let (mut bands, mut goes_on) = (Vec::<Band>::new(), false);
    while let Some(band) = lines.next().and_then(|(at, line)| Band::of::<G>(at, line)) {
        goes_on = bands.iter().any(|above| above.heading == band.heading);
        if goes_on || bands.len() == MOST_BANDS || !band.belongs_below(&bands) {
            break;
        }
        bands.push(band);
    }
    let names = bands.iter_mut().filter(|band| band.column.role == Role::Unknown);
    for (seat, band) in names.enumerate() {
        band.column = Column::of_player(seat);
    }
    (bands, goes_on)
}

fn most_moves<'a>(bands: impl Iterator<Item = &'a Band>) -> Option<usize> {
    bands.filter(|band| band.holds_moves()).map(Band::filled).max()
}

/// Whether the players can take turns, and every claim is under a move.
fn line_up(bands: &[Band]) -> bool {
    let moves = most_moves(bands.iter()).unwrap_or(0);
    let seats =
        [0, 1].map(|seat| most_moves(bands.iter().filter(|band| band.column.seat == Some(seat))));
    let alternate = match seats {
        [Some(first), Some(second)] => first == second || first == second + 1,
        _ => true,
    };
    alternate
        && bands.iter().all(|band| match band.column.role {
            _ if band.is_a_player() || band.counts_steps() => true,
            Role::Player => band.filled() >= moves,
            _ => band.filled() == moves || band.is_ruled && band.filled() < moves,
        })
}

impl Band {
    fn of<G: Game>(at: u64, line: &str) -> Option<Self> {
        let line = text::unframed(line).trim_start_matches([' ', ',', ';', '\t']);
        let line = line.to_ascii_lowercase();
        let line = text::uncommented(&line);
        let ends_the_heading = |&(place, mark): &(usize, char)| {
            let (before, after) = (&line[..place], &line[place + mark.len_utf8()..]);
            let starts_a_list = after.starts_with(|next: char| next.is_ascii_digit());
            ":,;\t|".contains(mark) || mark == ' ' && starts_a_list && !before.ends_with("player")
        };
        let (place, mark) = line.char_indices().find(ends_the_heading)?;
        let (heading, rest) = (line[..place].trim_matches([' ', '"']), &line[place + 1..]);
        let (column, words) = (Column::of::<G>(heading), tokens::split(heading, G::COMMAS));
        let is_a_name = |word: &Token| matches!(word, Word(_)) && !titles::is_title_word(*word);
        let is_a_heading = match column.role {
            Role::Unknown => words.len() <= 2 && words.iter().all(is_a_name),
            Role::Unheaded | Role::Remark => false,
            _ => !words.iter().copied().any(titles::is_a_field),
        };
        let is_ruled = !": ".contains(mark);
        let separator = "\t;|,".chars().find(|&separator| rest.contains(separator));
        let separator = if is_ruled { mark } else { separator.unwrap_or(' ') };
        let thousands = !is_ruled && G::COMMAS == Commas::GroupThousands;
        is_a_heading.then(|| Self {
            at,
            heading: heading.to_owned(),
            column,
            cells: cells(rest, separator, thousands),
            is_ruled,
        })
    }

    /// Whether this line carries on the table, and is not a total or a row under a header.
    fn belongs_below(&self, above: &[Self]) -> bool {
        let is_a_player = |band: &Self| band.is_a_player() || band.column.role == Role::Unknown;
        let is_shared =
            |band: &Self| band.column.seat.is_none() && !is_a_player(band) && !band.counts_steps();
        if is_a_player(self) {
            let mut players = above.iter().filter(|band| is_a_player(band));
            let is_alike = |other: &Self| other.column.role == self.column.role;
            return !above.iter().any(is_shared)
                && players.next().is_none_or(is_alike)
                && players.next().is_none();
        }
        match self.column.role {
            Role::Step => self.counts_steps(),
            Role::Points => above.last().is_some_and(|band| band.filled() == self.filled()),
            _ => self.filled() > 1 && !(is_shared(self) && above.iter().any(is_a_player)),
        }
    }

    fn is_a_player(&self) -> bool {
        self.column.seat.is_some() && self.column.holds_moves()
    }

    fn holds_moves(&self) -> bool {
        self.column.holds_moves() && !self.counts_steps()
    }

    /// Whether it reads like "Turn, 1, 2, 3".
    fn counts_steps(&self) -> bool {
        let number = |cell: &String| match tokens::split(cell, Commas::Separate)[..] {
            [Number(step)] => Some(step),
            _ => None,
        };
        let steps = || self.cells[..self.filled()].iter().map(number);
        matches!(self.column.role, Role::Step | Role::StepOrMove)
            && self.column.seat.is_none()
            && self.filled() > 1
            && steps().zip(steps().skip(1)).all(|(n, next)| n.is_some_and(|n| next == Some(n + 1)))
    }

    /// How many cells there are, up to the last that holds something.
    fn filled(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// How many moves the game finds in it.
    fn moves<G: Game>(&self, game: &G) -> usize {
        self.moves_in(game, &self.cells[..self.filled()])
    }

    fn moves_in<G: Game>(&self, game: &G, cells: &[String]) -> usize {
        let list = cells.join(", ");
        let tokens = tokens::split(&list, G::COMMAS);
        match self.column.unit {
            "" => game.moves_in(&tokens),
            // A line for one pile has a number for each move.
            _ if tokens.iter().all(|token| token.is_number() || token.is_mark()) => cells.len(),
            _ => 0,
        }
    }

    /// Whether two of its cells may be one move, as in "3 kittens, 3 puppies, 1 kitten".
    fn runs_together<G: Game>(&self, game: &G) -> bool {
        let cells = &self.cells[..self.filled()];
        let is_worded = |cell: &String| cell.contains(char::is_alphabetic);
        let is_one_move = |pair| self.moves_in(game, pair) == 1;
        cells.iter().any(is_worded)
            && ((1..cells.len()).contains(&self.moves(game))
                || !self.is_ruled && cells.windows(2).any(is_one_move))
    }
}

/// Splits at a separator, except inside quotation marks, brackets, or perhaps 1,000.
fn cells(line: &str, separator: char, thousands: bool) -> Vec<String> {
    let (mut cells, mut start, mut quoted, mut depth) = (Vec::new(), 0, false, 0_usize);
    for (place, mark) in line.char_indices() {
        let digits = || line[place + 1..].bytes().take(4).take_while(u8::is_ascii_digit).count();
        match mark {
            '"' => quoted = !quoted,
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if mark != separator || quoted || depth > 0 => {}
            ',' if thousands && digits() == 3 => {}
            _ => cells.push(&line[std::mem::replace(&mut start, place + 1)..place]),
        }
    }
    cells.push(&line[start..]);
    let cells = cells.into_iter().map(|cell| cell.trim_matches([' ', '"']).to_owned());
    cells.filter(|cell| separator != ' ' || !cell.is_empty()).collect()
}
