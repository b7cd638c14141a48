//! Set-up's last step: one cell in the real kernel, and the reason if it fails.

use std::collections::BTreeMap;
use std::fs;
use std::process::Stdio;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::home::Home;
use super::{disk, jupyter};
use crate::{Error, Result};

/// Its cell needs rust-analyzer, the compiler, the linker and the library.
const NOTEBOOK: &str = include_str!("trial.ipynb");
const MOST_LINES: usize = 12;

#[derive(Deserialize)]
struct Notebook {
    cells: [Cell; 1],
}

#[derive(Deserialize)]
struct Cell {
    outputs: Vec<Output>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Output {
    /// The message of an error.
    evalue: String,
    /// The lines that were printed.
    text: Vec<String>,
    /// What was shown, under each of its media types.
    data: BTreeMap<String, IgnoredAny>,
}

pub fn run(home: &Home) -> Result<()> {
    let (path, log) = (home.join("trial.ipynb"), home.join("trial.log"));
    disk::write(&path, NOTEBOOK)?;
    let mut jupyter = jupyter::command(home)?;
    jupyter.args(["nbconvert", "--execute", "--inplace", "--allow-errors", "--log-level=WARN"]);
    jupyter.arg("--ExecutePreprocessor.startup_timeout=900").arg(&path).stdin(Stdio::null());
    jupyter.env("RUST_BACKTRACE", "0");
    let printed = jupyter.output().map_err(disk::cannot("run", jupyter.get_program().as_ref()))?;

    let saved = fs::read_to_string(&path).map_err(disk::cannot("read", &path))?;
    let outputs = match json5::from_str(&saved) {
        Ok(Notebook { cells: [cell] }) => cell.outputs,
        Err(_) => Vec::new(),
    };
    if outputs.iter().any(|output| output.data.contains_key("image/png")) {
        return Ok(());
    }
    let printed = String::from_utf8_lossy(&printed.stderr);
    disk::write(&log, format!("{printed}\n{saved}\n"))?;
    Err(Error::Failed(format!(
        "the kernel could not run a cell:\n{}\nAll that it said is in {}. What is built is kept, \
         so the same command will only try the cell again.",
        reason(&outputs, &printed),
        log.display()
    )))
}

/// What the cell said, or else what the kernel did, without the Python traceback that follows it.
fn reason(outputs: &[Output], printed: &str) -> String {
    let of_the_cell = outputs.iter().flat_map(|output| output.text.iter().chain([&output.evalue]));
    let before_python = printed.split("Traceback (most recent call last)").next();
    let said = of_the_cell.map(String::as_str).chain(before_python).flat_map(str::lines);
    let mut lines: Vec<&str> = said
        .filter(|line| !matches!(line.split_whitespace().next(), None | Some("Compiling")))
        .take(MOST_LINES)
        .collect();
    if lines.is_empty() {
        lines.push(printed.lines().last().unwrap_or("It gave no output."));
    }
    lines.iter().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reason_is_what_the_cell_or_the_kernel_said() {
        let python = "Traceback (most recent call last):\n  File \"a.py\"\nRuntimeError: it died\n";
        let kernel = format!("   Compiling source\nError: dlopen failed\n\n{python}");
        assert_eq!(reason(&[], &kernel), "    Error: dlopen failed");
        assert_eq!(reason(&[], python), "    RuntimeError: it died");
        let cell = r#"[{ "evalue": "no linker" }, { "text": ["one\n", "two\n"] }]"#;
        let cell: Vec<Output> = json5::from_str(cell).unwrap();
        assert_eq!(reason(&cell, ""), "    no linker\n    one\n    two");
    }
}
