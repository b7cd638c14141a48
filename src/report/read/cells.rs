//! A cell of code: its options and tags, whether it ran, and the captions of what it showed.

use super::nbformat::{Cell, Output};
use super::{Reader, clean, front_matter, line};
use crate::Result;
use crate::report::document::{Block, BlockKind, Caption, Code, Origin, Place, Table, Voice};
use crate::text::words;

const OPTIONS: [&str; 10] = [
    "label", "fig-cap", "fig-alt", "tbl-cap", "echo", "output", "include", "eval", "error", "tags",
];

/// Quarto's options, which are the first lines of a cell, as in `//| fig-cap: The gains`.
struct CellOption<'a> {
    key: &'a str,
    lines: Vec<&'a str>,
    line: usize,
}

pub struct Options<'a> {
    list: Vec<CellOption<'a>>,
    pub first_line_of_code: usize,
}

impl<'a> Options<'a> {
    /// The options, and the code that follows them.
    pub fn split(source: &'a str) -> (Self, String) {
        // A formatter puts a space after the start of a comment.
        let marks = ["//|", "#|", "// |", "# |"];
        let as_option =
            |line: &'a str| marks.iter().find_map(|mark| line.trim().strip_prefix(mark));
        let mut lines =
            source.lines().zip(1..).skip_while(|(text, _)| text.trim().is_empty()).peekable();
        let mut options = Vec::<CellOption>::new();
        while let Some((text, line)) =
            lines.peek().and_then(|&(text, line)| Some((as_option(text)?, line)))
        {
            lines.next();
            let (key, value) =
                front_matter::without_comment(text).split_once(':').unwrap_or((text, ""));
            match options.last_mut() {
                Some(last) if text.starts_with("  ") && !OPTIONS.contains(&key.trim()) => {
                    last.lines.push(text)
                }
                _ if text.trim().is_empty() => {}
                _ => options.push(CellOption { key: key.trim(), lines: vec![value], line }),
            }
        }
        let first_line_of_code = lines.peek().map_or(1, |&(_, line)| line);
        (
            Self { list: options, first_line_of_code },
            lines.map(|(text, _)| text).collect::<Vec<_>>().join("\n"),
        )
    }

    /// Its line and its value.
    pub fn get(&self, key: &str) -> Option<(usize, String)> {
        let option = self.list.iter().find(|option| option.key == key)?;
        Some((option.line, front_matter::scalar(&option.lines)))
    }

    /// `None` if it is not given, or is neither true nor false.
    fn switch(&self, key: &str) -> Option<bool> {
        match self.get(key)?.1.to_lowercase().as_str() {
            "true" | "yes" => Some(true),
            "false" | "no" => Some(false),
            _ => None,
        }
    }

    /// The cell, with the tags that its options stand for.
    pub fn tagged(&self, mut cell: Cell) -> Cell {
        let (_, listed) = self.get("tags").unwrap_or_default();
        let listed =
            listed.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
        let may_fail = self.switch("error") == Some(true) || cell.has("shows-an-error");
        let implied = [
            ("raises-exception", may_fail),
            ("skip-execution", self.switch("eval") == Some(false)),
        ];
        let implied = implied.into_iter().filter_map(|(tag, is_implied)| is_implied.then_some(tag));
        cell.add_tags(listed.chain(implied).map(str::to_owned));
        cell
    }
}

impl Output {
    /// An older kernel reports a panic or a failed `?` on standard error, or as a result.
    fn failure(&self) -> Option<String> {
        let is_remark = |line: &&str| {
            let line = line.trim().to_lowercase();
            line.is_empty() || line.starts_with("compiling") || line.contains("warning")
        };
        let (said, plain) = (&self.text.0, self.form("text/plain").unwrap_or_default());
        match (self.output_type.as_str(), self.name.as_str()) {
            ("error", _) => Some(format!("{}: {}", self.ename, self.evalue)),
            (_, "stderr") => said.lines().find(|line| !is_remark(line)).map(str::to_owned),
            _ => plain.lines().find(|line| line.starts_with("Error: ")).map(str::to_owned),
        }
    }
}

impl Reader<'_> {
    pub(super) fn cell(&mut self, cell: &Cell, language: &str) -> Result<Block> {
        let (options, code) = Options::split(&cell.source.0);
        for CellOption { key, line, .. } in
            options.list.iter().filter(|one| !OPTIONS.contains(&one.key))
        {
            let (key, known) = (words::quoted(key), words::listing(OPTIONS, "and"));
            self.warn(*line, format!("the option {key} is not used; the options are {known}"));
        }
        let [echo, output, include, ..] =
            ["echo", "output", "include", "eval", "error"].map(|key| self.switch(&options, key));
        let place = self.text.at(options.first_line_of_code);
        let cell = &options.tagged(match &self.inputs.results {
            Some(results) => cell.after_a_run(results.of(&place, &code).unwrap_or_default()),
            None => cell.clone(),
        });
        let is_included = include != Some(false) && !cell.has("remove-cell");
        let shows_code = echo.unwrap_or(self.inputs.shows_code)
            && is_included
            && !cell.has("remove-input")
            && !code.trim().is_empty();
        self.spend(if shows_code { code.len() } else { 0 }, 0)?;

        let mut outputs = Vec::new();
        if output != Some(false) && is_included && !cell.has("remove-output") {
            outputs = self.outputs(cell, &code)?;
            self.give_captions(&mut outputs, &options)?;
        }
        let code = Code { language: language.into(), text: clean(code.trim_end()) };
        Ok(BlockKind::Cell { code, shows_code, outputs }.at(self.text.clone()))
    }

    fn switch(&mut self, options: &Options, key: &str) -> Option<bool> {
        let (line, _) = options.get(key)?;
        if options.switch(key).is_none() {
            self.warn(line, format!("{key} is not used; make it true or false"));
        }
        options.switch(key)
    }

    fn outputs(&mut self, cell: &Cell, code: &str) -> Result<Vec<Block>> {
        let start =
            words::quoted(code.lines().find(|line| !line.trim().is_empty()).unwrap_or_default());
        let is_meant = cell.has("raises-exception");
        if cell.execution_count.is_none() && cell.outputs.is_empty() && !cell.has("skip-execution")
        {
            self.warn(
                0,
                format!("the cell that starts {start} was not run; run it, and save the notebook"),
            );
        } else if let Some(cause) =
            cell.outputs.iter().find_map(Output::failure).filter(|_| !is_meant)
        {
            self.warn(0, format!("the cell that starts {start} failed: {:.200}", line(&cause)));
        }
        let is_left_out = |output: &Output| {
            output.name == "stdout" && cell.has("remove-stdout")
                || output.output_type == "error" && !is_meant
        };
        let origin = Origin { voice: Voice::Program, ..(*self.text.origin).clone() };
        let prose = std::mem::replace(&mut self.text, Place::new(origin));
        let mut blocks = Vec::new();
        for output in cell.outputs.iter().filter(|output| !is_left_out(output)) {
            blocks.extend(self.output(output, &prose)?);
        }
        self.text = prose;
        Ok(blocks)
    }

    /// The options are for the cell's first table and its first figure.
    fn give_captions(&mut self, outputs: &mut [Block], options: &Options) -> Result<()> {
        let (mut has_figure, mut has_table) = (false, false);
        for block in outputs {
            match &mut block.kind {
                BlockKind::Figure { picture, caption } if !has_figure => {
                    has_figure = true;
                    self.give_caption(caption, "fig", options)?;
                    if let Some((_, alt)) = options.get("fig-alt") {
                        picture.alt = line(&alt);
                    } else if picture.alt.is_empty() {
                        picture.alt = crate::report::document::words::plain(&caption.text);
                    }
                }
                BlockKind::Table(Table { caption: Some(caption), .. }) if !has_table => {
                    has_table = true;
                    self.give_caption(caption, "tbl", options)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn give_caption(
        &mut self,
        caption: &mut Caption,
        prefix: &str,
        options: &Options,
    ) -> Result<()> {
        if let Some((line, text)) = options.get(&format!("{prefix}-cap")) {
            caption.text = self.phrase(&text, line)?;
        }
        if let Some((_, label)) =
            options.get("label").filter(|(_, label)| label.starts_with(prefix))
        {
            caption.label = Some(label);
        }
        Ok(())
    }
}
