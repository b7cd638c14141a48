//! A cell of code: its options and tags, whether it ran, and the captions of what it showed.

use super::Reader;
use crate::Result;
use crate::report::document::inlines::plain;
use crate::report::document::{Block, BlockKind, Caption, Code, Origin, Place, Table, Voice};
use crate::report::input::nbformat::{Cell, Output};
use crate::report::input::typed::{clean, one_line};
use crate::report::read::syntax::cell_options::{CellOptions, OPTIONS};
use crate::text::words;

impl Output {
    /// An older kernel reports a panic or a failed `?` on standard error, or as a result.
    fn failure(&self) -> Option<String> {
        let is_remark = |line: &&str| {
            let line = line.trim().to_lowercase();
            line.is_empty() || line.starts_with("compiling") || line.contains("warning")
        };
        let said = &self.text.0;
        let plain = self.form("text/plain").unwrap_or_default();
        match (self.output_type.as_str(), self.name.as_str()) {
            ("error", _) => Some(format!("{}: {}", self.ename, self.evalue)),
            (_, "stderr") => said.lines().find(|line| !is_remark(line)).map(str::to_owned),
            _ => plain.lines().find(|line| line.starts_with("Error: ")).map(str::to_owned),
        }
    }
}

impl Reader<'_> {
    pub fn cell(&mut self, cell: &Cell, language: &str) -> Result<Block> {
        let (options, code) = CellOptions::split(&cell.source.0);
        for (line, key) in options.unknown() {
            let key = words::quoted(key);
            let known = words::listing(OPTIONS, "and");
            self.warn(line, format!("the option {key} is not used; the options are {known}"));
        }
        let echo = self.switch(&options, "echo");
        let output = self.switch(&options, "output");
        let include = self.switch(&options, "include");
        // These two become tags, and are read here only for their warnings.
        self.switch(&options, "eval");
        self.switch(&options, "error");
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
        self.count_text(if shows_code { code.len() } else { 0 }, 0)?;

        let mut outputs = Vec::new();
        if output != Some(false) && is_included && !cell.has("remove-output") {
            outputs = self.outputs(cell, &code)?;
            self.give_captions(&mut outputs, &options)?;
        }
        let code = Code { language: language.into(), text: clean(code.trim_end()) };
        Ok(BlockKind::Cell { code, shows_code, outputs }.at(self.text.clone()))
    }

    fn switch(&mut self, options: &CellOptions, key: &str) -> Option<bool> {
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
            self.warn(0, format!("the cell that starts {start} failed: {:.200}", one_line(&cause)));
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
    fn give_captions(&mut self, outputs: &mut [Block], options: &CellOptions) -> Result<()> {
        let mut has_figure = false;
        let mut has_table = false;
        for block in outputs {
            match &mut block.kind {
                BlockKind::Figure { picture, caption } if !has_figure => {
                    has_figure = true;
                    self.give_caption(caption, "fig", options)?;
                    if let Some((_, alt)) = options.get("fig-alt") {
                        picture.alt = one_line(&alt);
                    } else if picture.alt.is_empty() {
                        picture.alt = plain(&caption.text);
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
        options: &CellOptions,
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
