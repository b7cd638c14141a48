//! Spreadsheets and typed tables: finding the header, and reading each row as a sentence.

use super::columns::{Column, Role};
use super::game::{Game, Unread};
use super::players::{self, Who};
use super::steps::{self, Label};
use super::text;
use super::tokens::Token::{self, Mark, Name, Number, Word};
use super::tokens::{self, NEXT_CELL};
use super::totals::Total;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    Mark(char),
    /// Two spaces or more, in a table that is lined up by hand.
    Gaps,
    Spaces,
}

const MOST_COLUMNS: usize = 100;

const SEPARATORS: [Separator; 6] = [
    Separator::Mark('\t'),
    Separator::Mark(';'),
    Separator::Mark('|'),
    Separator::Mark(','),
    Separator::Gaps,
    Separator::Spaces,
];

impl Separator {
    fn split(self, line: &str) -> Vec<&str> {
        let line = text::unframed(line);
        match self {
            Self::Mark(mark) => line.split(mark).collect(),
            Self::Gaps => line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect(),
            Self::Spaces => line.split_whitespace().collect(),
        }
    }
}

/// A table, as its header describes it.
pub struct Sheet {
    separator: Separator,
    columns: Vec<Column>,
    /// The first heading that we do not know, whose column goes unchecked.
    pub unknown: Option<String>,
}

/// What one row says.
#[derive(Default)]
pub struct Row<'a> {
    pub label: Option<Label>,
    /// One sentence for each player who moves in it.
    pub sentences: Vec<Vec<Token<'a>>>,
    pub totals: Vec<Total>,
    /// Whether it holds only what a worksheet prints in advance: a step and a player.
    pub is_prefilled: bool,
    /// Whether it holds nothing but remarks.
    pub is_blank: bool,
}

impl Sheet {
    /// The table that `line` heads, if it is a header. `below` is the text after it.
    pub fn headed_by<G: Game>(line: &str, below: &str) -> Option<Result<Self, String>> {
        let sheets = SEPARATORS.iter().filter_map(|&separator| Self::with::<G>(separator, line));
        let mut sheets = sheets.peekable();
        sheets.peek()?;
        let first_row = below.lines().find(|line| line.chars().any(char::is_alphanumeric))?;
        let sheet = sheets.find(|sheet| sheet.fits(sheet.separator.split(first_row).len()))?;
        Some(sheet.checked())
    }

    /// The table of these columns, whose cells are already apart.
    pub fn of(columns: Vec<Column>) -> Result<Self, String> {
        Self { separator: Separator::Mark('\t'), columns, unknown: None }.checked()
    }

    pub fn is_header<G: Game>(line: &str) -> bool {
        SEPARATORS.iter().any(|&separator| Self::with::<G>(separator, line).is_some())
    }

    fn with<G: Game>(separator: Separator, line: &str) -> Option<Self> {
        let headings = separator.split(line);
        let mut columns: Vec<Column> = headings.iter().map(|cell| Column::of::<G>(cell)).collect();
        seat_by_names(&mut columns, &headings);
        let known = columns.iter().filter(|column| column.is_known());
        let is_header = match separator {
            Separator::Spaces => known.count() == columns.len(),
            _ => {
                known.clone().any(|column| column.holds_moves())
                    || known.filter(|column| column.role != Role::Remark).count() > 1
            }
        };
        // Numbered columns are the squares of a board, whose rows are read as they stand.
        let numbered = headings.iter().zip(&columns).filter(|(heading, column)| {
            column.role == Role::Unknown && heading.contains(|c: char| c.is_ascii_digit())
        });
        if !is_header || headings.len() < 2 || numbered.count() > 2 {
            return None;
        }
        let unknown =
            headings.iter().zip(&columns).find(|(_, column)| column.role == Role::Unknown);
        let unknown = unknown.map(|(heading, _)| words::quoted(heading.trim_matches([' ', '"'])));
        let headed = columns.iter().rposition(|column| column.role != Role::Unheaded)?;
        columns.truncate(headed + 1);
        Some(Self { separator, columns, unknown })
    }

    /// Whether a first row of so many cells belongs under this header, and not under a title.
    fn fits(&self, cells: usize) -> bool {
        let open_ended = self.columns.last().is_some_and(|column| column.list);
        match self.separator {
            Separator::Spaces => cells == self.columns.len() || open_ended && cells > 1,
            _ => cells > 1,
        }
    }

    /// Gives each claim to the player whose move stands beside it, and refuses what is unclear.
    fn checked(mut self) -> Result<Self, String> {
        if self.columns.len() > MOST_COLUMNS {
            return Err(format!("this table has more than {MOST_COLUMNS} columns"));
        }
        let movers = self.columns.iter().filter(|column| column.holds_moves());
        let mut seat = movers.clone().find_map(|column| column.seat);
        if movers.count() == 0 {
            return Err("no column of this table holds the moves".to_owned());
        }
        if self.columns.iter().any(|column| self.lacks_the_partner_of(column)) {
            return Err("a column for one player or pile has none for the other".to_owned());
        }
        let mut seen = Vec::new();
        for column in self.columns.iter_mut().filter(|column| column.is_known()) {
            match column.role {
                Role::Move | Role::StepOrMove if column.seat.is_some() => seat = column.seat,
                Role::Move | Role::Beside => column.seat = seat,
                Role::Step | Role::Points | Role::Remark => continue,
                _ => {}
            }
            if seen.contains(column) {
                return Err("two columns of this table hold the same thing".to_owned());
            }
            seen.push(*column);
        }
        Ok(self)
    }

    /// Whether a column holds half of the game, and the other half is missing or misspelt.
    fn lacks_the_partner_of(&self, column: &Column) -> bool {
        let mut others = self.columns.iter();
        if !column.unit.is_empty() {
            let is_a_pile = |other: &Column| !other.unit.is_empty() && other.lead == column.lead;
            return !others.any(|other| is_a_pile(other) && other.unit != column.unit);
        }
        let Some(seat) = column.seat.filter(|_| column.holds_moves()) else { return false };
        !others.any(|other| other.holds_moves() && other.seat == Some(1 - seat))
    }

    /// Hands each row of `text` to `visit`, with its line. The header is on line `above`.
    pub fn rows(
        &self,
        text: &str,
        above: u64,
        mut visit: impl FnMut(u64, Vec<&str>) -> Result<(), Unread>,
    ) -> Result<(), Unread> {
        let Separator::Mark(mark @ (',' | ';' | '\t')) = self.separator else {
            let mut lines = (above + 1..).zip(text.lines());
            return lines.try_for_each(|(number, line)| visit(number, self.separator.split(line)));
        };
        // A quotation mark opens a cell only if no space comes before it.
        let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
        let mut options = csv::ReaderBuilder::new();
        options.delimiter(mark as u8).has_headers(false).flexible(true);
        let (mut reader, mut record) =
            (options.from_reader(text.as_bytes()), csv::ByteRecord::new());
        let (mut start, mut line) = (0, above + 1);
        while reader.read_byte_record(&mut record).map_err(|error| (line, error.to_string()))? {
            let end = reader.position().byte() as usize;
            let written = text[start..end].trim_start_matches('\n');
            line += (end - start - written.len()) as u64;
            let cells: Vec<&str> = record.iter().flat_map(str::from_utf8).collect();
            // An open quotation mark would swallow the rows below it.
            let swallows = |cell: &&str| cell.lines().skip(1).any(|rest| rest.contains(mark));
            let unclosed =
                written.trim_end().contains('\n') && written.matches('"').count() % 2 == 1;
            if unclosed || mark != ',' && cells.iter().any(swallows) {
                return Err((line, "a quotation mark is not closed".to_owned()));
            }
            visit(line, cells)?;
            line += written.matches('\n').count() as u64;
            start = end;
        }
        Ok(())
    }

    /// Reads the cells of a row, which are in lower case.
    pub fn read<'a, G: Game>(&self, cells: &'a [String]) -> Result<Row<'a>, String> {
        let mut cells = self.line_up::<G>(cells)?;
        cells.retain(|(column, _)| column.role != Role::Remark);
        let other_movers = self.columns.iter().any(|column| column.role == Role::Move);
        let (mut row, mut player) = (Row::default(), Vec::new());
        cells.sort_by_key(|(column, _)| column.rank);
        row.is_blank = cells.is_empty();
        row.is_prefilled = cells.iter().all(|(column, cell)| match column.role {
            Role::Step | Role::StepOrMove => matches!(cell[..], [Number(_)]),
            role => role == Role::Player && !cell.iter().any(|token| matches!(token, Number(3..))),
        });
        let mut parts = Vec::new();
        for (column, cell) in cells {
            match (column.role, &cell[..]) {
                (Role::StepOrMove, [Number(n)]) if other_movers && column.seat.is_none() => {
                    row.label = row.label.or(Some(Label::new(*n, None)));
                }
                (Role::Step | Role::StepOrMove | Role::Player, [Word("start")]) => {}
                (Role::Step, [Number(n)] | [Number(n), Mark('.' | ')')]) => {
                    row.label = Some(Label { number: *n, shared: true });
                }
                (Role::Step, _) if let Some((label, [])) = steps::label(&cell) => {
                    row.label = Some(label);
                }
                (Role::Player, [Number(n)]) => player = vec![Word("player"), Number(*n)],
                (Role::Step | Role::Player, _) => {
                    let rest = players::seat(&cell).map_or(&cell[..], |(_, rest)| rest);
                    if let Some(number) = rest.iter().find(|token| token.is_number()) {
                        return Err(number.puzzle());
                    }
                    player = cell;
                }
                (Role::Points, [Number(n)]) => {
                    row.totals.extend(column.seat.map(|seat| Total::Points(Who::Seat(seat), *n)));
                }
                (Role::Move | Role::StepOrMove | Role::Beside, _) => parts.push((column, cell)),
                _ => {}
            }
        }
        for seat in [None, Some(0), Some(1)] {
            let theirs: Vec<_> = parts.iter().filter(|(column, _)| column.seat == seat).collect();
            let subject = seat.map(|seat| vec![Word("player"), Number(seat as u64 + 1)]);
            if !theirs.is_empty() {
                row.sentences.push(sentence(subject.as_ref().unwrap_or(&player), &theirs));
            }
        }
        Ok(row)
    }

    /// Pairs each cell that holds something with its column.
    fn line_up<'a, G: Game>(
        &self,
        cells: &'a [String],
    ) -> Result<Vec<(Column, Vec<Token<'a>>)>, String> {
        let last = self.columns.len() - 1;
        let by_player = self.columns[last].seat.is_some() && self.columns[last].list;
        if !matches!(self.separator, Separator::Mark(_)) && cells.len() <= last && !by_player {
            return Err("a cell is missing, so the others cannot be told apart".to_owned());
        }
        let mut filled: Vec<(Column, Vec<Token>)> = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            let column = self.columns[index.min(last)];
            let is_single = !column.list || column.seat.is_some();
            let cell = cell.trim();
            let cell = cell.strip_suffix(",0").filter(|_| is_single).unwrap_or(cell);
            let tokens = tokens::split(cell, G::COMMAS);
            let is_empty = matches!(tokens[..], [] | [Mark('-')]);
            let tokens = if column.role == Role::Player && is_a_name(&tokens) {
                vec![Name(cell)]
            } else {
                tokens
            };
            match filled.last_mut() {
                // A list that was typed without quotation marks runs on into the next cells.
                Some((_, list)) if index > last && column.list && column.seat.is_none() => {
                    list.extend([Mark(',')].iter().chain(&tokens));
                }
                _ if index == last && column.list || !is_empty => {
                    filled.push((self.column_of(index, last, &tokens)?, tokens));
                }
                _ => {}
            }
        }
        filled.retain(|(_, cell)| !cell.iter().all(|mark| matches!(mark, Mark(',' | '-'))));
        let needed = self.columns.iter().filter(|column| column.needed);
        let given = filled.iter().filter(|(column, _)| column.needed).count();
        if (1..needed.count()).contains(&given) {
            return Err("an empty cell here may mean none left, or no change".to_owned());
        }
        Ok(filled)
    }

    fn column_of(&self, index: usize, last: usize, cell: &[Token]) -> Result<Column, String> {
        let column = self.columns[index.min(last)];
        let numbers = cell.iter().filter(|token| token.is_number()).count();
        let only_numbers = cell.iter().all(|token| token.is_number() || *token == Mark(','));
        match column.role {
            Role::Remark if index > last && self.separator == Separator::Spaces => Ok(column),
            // Data frames write their row numbers under an empty heading.
            Role::Unheaded if index == 0 && numbers == 1 => Ok(Column::new(Role::Step, 0)),
            role if role == Role::Unheaded || index > last => {
                Err(format!("cell {} has no heading above it", index + 1))
            }
            Role::Move if numbers > 1 && only_numbers && !column.list => {
                Err(format!("cell {} must hold one whole number", index + 1))
            }
            _ => Ok(column),
        }
    }
}

/// Whether a cell in the column of players is a name, and not "A", "2", "Lin (B)" or "start".
fn is_a_name(cell: &[Token]) -> bool {
    matches!(cell, [Word(word), ..] if *word != "start")
        && !cell.iter().any(|token| token.is_number() || *token == Mark('('))
        && players::seat(cell).is_none_or(|(_, rest)| !tokens::after_marks(rest).is_empty())
}

/// Reads "Turn, Sam, Alex" and "Me, Computer" as one column a player, the first on the left.
fn seat_by_names(columns: &mut [Column], headings: &[&str]) {
    let count = |role| columns.iter().filter(|column| column.role == role).count();
    let pronoun = |heading: &&str| {
        Word(&heading.trim().to_ascii_lowercase()).is("me you computer opponent partner")
    };
    let has_no_digits = !headings.iter().any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
    if count(Role::Unknown) == 2
        && count(Role::Unknown) + count(Role::Step) + count(Role::Unheaded) == columns.len()
        && (count(Role::Step) > 0 || headings.iter().any(pronoun))
        && has_no_digits
    {
        let names = columns.iter_mut().filter(|column| column.role == Role::Unknown);
        for (seat, column) in names.enumerate() {
            *column = Column::of_player(seat);
        }
    }
}

fn sentence<'a>(subject: &[Token<'a>], parts: &[&(Column, Vec<Token<'a>>)]) -> Vec<Token<'a>> {
    let mut sentence = subject.to_vec();
    sentence.extend((!subject.is_empty()).then_some(Mark(':')));
    let mut lead = "";
    for (place, (column, cell)) in parts.iter().enumerate() {
        if column.lead != lead {
            sentence.extend((place > 0).then_some(Mark(NEXT_CELL)));
            sentence.extend(column.lead.split_whitespace().map(Word));
            lead = column.lead;
        }
        sentence.extend(cell);
        // The cell may name its own unit, as in "3 kittens".
        let is_bare = cell.len() == 1 && !column.unit.is_empty();
        sentence.extend(is_bare.then_some(Word(column.unit)));
    }
    sentence
}
