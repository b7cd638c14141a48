//! Results on standard output: sentences, JSON, and streams of rows.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use mathgames::exhibit::Figure;

use crate::shared::Outcome;

/// Where a chart goes.
#[derive(clap::Args)]
pub struct Picture {
    /// The file to write, ending in .svg or .png. One that exists is replaced
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Picture {
    pub fn save(&self, figure: &Figure) -> Outcome {
        figure.save(&self.out)?;
        text(format!("Wrote {}", self.out.display()))
    }
}

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub fn text(text: impl Display) -> Outcome {
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

pub fn json(value: &impl serde::Serialize) -> Outcome {
    text(serde_json::to_string(value).map_err(io::Error::from)?)
}

/// Streams rows of integers, as CSV or in columns that fit numbers up to `largest`.
pub fn rows<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [i64; N]>,
    largest: u64,
    csv: bool,
) -> Outcome {
    const BLOCK: usize = 1 << 16;
    let digits = largest.to_string().len() + 1;
    let widths = headings.map(|heading| if csv { 0 } else { heading.len().max(digits) + 1 });
    let separator = if csv { b',' } else { b' ' };
    let push = |block: &mut Vec<u8>, column: usize, cell: &str| {
        block.resize(block.len() + widths[column].saturating_sub(cell.len()), b' ');
        block.extend_from_slice(cell.as_bytes());
        block.push(if column + 1 == N { b'\n' } else { separator });
    };
    let mut out = io::stdout().lock();
    let mut block = Vec::new();
    let mut digits = itoa::Buffer::new();
    for (column, heading) in headings.into_iter().enumerate() {
        push(&mut block, column, heading);
    }
    for row in rows {
        for (column, value) in row.into_iter().enumerate() {
            push(&mut block, column, digits.format(value));
        }
        if block.len() >= BLOCK {
            out.write_all(&block)?;
            block.clear();
        }
    }
    out.write_all(&block)?;
    Ok(ExitCode::SUCCESS)
}
