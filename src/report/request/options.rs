//! Everything that can be chosen about a report. These fields are the keys of a paper file.

use std::path::PathBuf;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::limits::Limit;
use crate::report::input::typed::one_line;
use crate::report::write::{Format, PageSize};
use crate::{Error, Result, limits};

/// One of the three papers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// The Factor Game
    Factor,
    /// Lucas's Frogs
    Frogs,
    /// Puppies and Kittens
    Wythoff,
}

impl Paper {
    pub(in crate::report) const ALL: [Self; 3] = [Self::Factor, Self::Frogs, Self::Wythoff];

    /// The stem of its files.
    pub(in crate::report) fn name(self) -> &'static str {
        match self {
            Self::Factor => "factor",
            Self::Frogs => "frogs",
            Self::Wythoff => "wythoff",
        }
    }

    pub(in crate::report) fn title(self) -> &'static str {
        match self {
            Self::Factor => "The Factor Game",
            Self::Frogs => "Lucas’s Frogs",
            Self::Wythoff => "Puppies and Kittens",
        }
    }
}

/// A path that the user gave, or that a paper file did.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "toml::Spanned<PathBuf>")]
pub struct GivenPath {
    pub path: PathBuf,
    /// Where it is in the paper file: in bytes as that is parsed, and then as a line.
    pub in_file: Option<usize>,
}

impl From<toml::Spanned<PathBuf>> for GivenPath {
    fn from(path: toml::Spanned<PathBuf>) -> Self {
        Self { in_file: Some(path.span().start), path: path.into_inner() }
    }
}

impl GivenPath {
    pub fn by_user(path: impl Into<PathBuf>) -> Option<Self> {
        Some(Self { path: path.into(), in_file: None })
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub title: String,
    pub author: String,
    #[serde(deserialize_with = "one_or_many")]
    pub papers: Vec<Paper>,
    #[serde(deserialize_with = "one_or_many")]
    pub format: Vec<Format>,
    pub page: Option<PageSize>,
    pub out: Option<GivenPath>,
    #[serde(deserialize_with = "one_or_many")]
    pub boards: Option<Vec<Size>>,
    pub green: Option<Size>,
    pub blue: Option<Size>,
    pub kittens: Option<Size>,
    pub puppies: Option<Size>,
    pub game: Option<GivenPath>,
    pub templates: Option<GivenPath>,
    pub handouts: bool,
    pub class: Option<GivenPath>,
    pub seed: Option<Size>,
    pub lose_turn: bool,
    pub hop_any: bool,
    pub forward_only: bool,
    pub force: bool,
    pub games: Vec<Game>,
    pub sections: Vec<Section>,
    pub self_score: SelfScore,
    pub from: Option<GivenPath>,
    pub code: bool,
    pub starter: Option<GivenPath>,
    /// The paper file itself, if there is one.
    #[serde(skip)]
    pub paper_file: Option<PathBuf>,
    /// No file can set any of the rest.
    #[serde(skip)]
    pub root: Option<PathBuf>,
    #[serde(skip)]
    pub is_forced_by_user: bool,
    #[serde(skip)]
    pub run: bool,
    #[serde(skip)]
    pub cell_time: Option<u64>,
}

/// A list, or what the flag of the same name takes: one value, or several with commas.
fn one_or_many<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<T, D::Error> {
    let list = match toml::Value::deserialize(from)? {
        toml::Value::Array(list) => list,
        toml::Value::String(text) => text.split(',').map(|one| one.trim().into()).collect(),
        one => vec![one],
    };
    T::deserialize(toml::Value::Array(list)).map_err(|error| D::Error::custom(error.message()))
}

/// One of the author's games. A size that is left out is the paper's.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub paper: Paper,
    pub file: Option<GivenPath>,
    pub moves: Option<String>,
    pub board: Option<Size>,
    pub green: Option<Size>,
    pub blue: Option<Size>,
    pub kittens: Option<Size>,
    pub puppies: Option<Size>,
}

/// One of the author's sections. With no `paper`, it goes into every paper.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub paper: Option<Paper>,
    pub title: String,
    pub file: Option<GivenPath>,
    pub text: Option<toml::Spanned<String>>,
    /// How many lines of the paper file stand before the text.
    #[serde(skip)]
    pub lines_before: usize,
}

/// The author's answers on the self-score sheet. A score may be a bare number.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SelfScore {
    pub worked_with: NumberOrText,
    pub own_spin: NumberOrText,
    pub problem_solving: NumberOrText,
    pub reasoning: NumberOrText,
    pub communication: NumberOrText,
    pub reflection: NumberOrText,
}

impl SelfScore {
    /// In the order of the front matter's `ANSWER_KEYS`.
    pub fn answers(&self) -> [&str; 6] {
        [
            &self.worked_with.0,
            &self.own_spin.0,
            &self.problem_solving.0,
            &self.reasoning.0,
            &self.communication.0,
            &self.reflection.0,
        ]
    }
}

/// A number or text, as it was typed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct NumberOrText(pub String);

/// A size in any of its spellings, such as `1000` or `"10^6"`, not yet held to its limit.
pub type Size = NumberOrText;

impl From<u64> for NumberOrText {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl TryFrom<toml::Value> for NumberOrText {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        match value {
            toml::Value::String(text) => Ok(Self(text)),
            toml::Value::Integer(number) => Ok(Self(number.to_string())),
            toml::Value::Float(number) => Ok(Self(number.to_string())),
            other => Err(format!("expected a number or text in quotes, not {other}")),
        }
    }
}

pub fn size_or(size: Option<&Size>, limit: Limit, default: u64) -> Result<u64> {
    size.map_or_else(|| limit.check(default), |size| limit.parse(&size.0))
}

/// The sizes of the three games, within their limits.
pub struct Sizes {
    /// In the order given.
    pub boards: Vec<u64>,
    pub green: u64,
    pub blue: u64,
    pub kittens: u64,
    pub puppies: u64,
}

impl Options {
    /// The paths that a paper file can give.
    pub fn paths(&mut self) -> impl Iterator<Item = &mut GivenPath> {
        let games = self.games.iter_mut().map(|game| &mut game.file);
        let sections = self.sections.iter_mut().map(|section| &mut section.file);
        let paths = [
            &mut self.out,
            &mut self.game,
            &mut self.templates,
            &mut self.from,
            &mut self.starter,
            &mut self.class,
        ];
        paths.into_iter().chain(games).chain(sections).flatten()
    }

    /// The folder to write into.
    pub fn out(&self) -> GivenPath {
        let usual = GivenPath { path: "reports".into(), in_file: None };
        self.starter.clone().or(self.out.clone()).unwrap_or(usual)
    }

    pub fn sizes(&self) -> Result<Sizes> {
        const MOST_BOARDS: usize = 5;
        let boards: Vec<u64> = match &self.boards {
            Some(boards) => {
                boards.iter().map(|board| limits::BOARD.parse(&board.0)).collect::<Result<_>>()?
            }
            None => vec![25, 100, 1000],
        };
        if !(1..=MOST_BOARDS).contains(&boards.len()) {
            let given = boards.len();
            return Err(Error::Input(format!(
                "a paper takes from 1 to {MOST_BOARDS} boards, not {given}"
            )));
        }
        Ok(Sizes {
            boards,
            green: size_or(self.green.as_ref(), limits::PLAY_DISCS, 5)?,
            blue: size_or(self.blue.as_ref(), limits::PLAY_DISCS, 7)?,
            kittens: size_or(self.kittens.as_ref(), limits::PILE, 7)?,
            puppies: size_or(self.puppies.as_ref(), limits::PILE, 10)?,
        })
    }

    /// Each once, and all three if none is named.
    pub fn papers(&self) -> Vec<Paper> {
        let is_wanted = |paper: &Paper| self.papers.is_empty() || self.papers.contains(paper);
        Paper::ALL.into_iter().filter(is_wanted).collect()
    }

    /// Each once, in the order in which they are declared.
    pub fn formats(&self) -> Vec<Format> {
        let mut formats = match (self.format.is_empty(), &self.from) {
            (true, Some(_)) => vec![Format::Html],
            (true, None) => vec![Format::Html, Format::Markdown],
            (false, _) => self.format.clone(),
        };
        formats.sort_by_key(|&format| format as u8);
        formats.dedup();
        formats
    }

    /// The author's title, if they gave one.
    pub fn own_title(&self) -> Option<String> {
        let title = one_line(&self.title).trim().to_owned();
        (!title.is_empty()).then_some(title)
    }
}
