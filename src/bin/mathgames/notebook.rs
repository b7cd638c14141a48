//! `mathgames notebook`: set up whatever is missing, then open the notebooks.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use mathgames::internal::file;
use mathgames::internal::setup::{self, Home, Need, Part};
use mathgames::{Error, Result};

use crate::output;
use crate::shared::Outcome;

macro_rules! notebooks {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/notebooks/", $name)))),*]
    };
}

/// Each notebook's file name and text, in reading order.
const NOTEBOOKS: [(&str, &str); 6] = notebooks![
    "1-tour.ipynb",
    "2-factor-game.ipynb",
    "3-perfect-play.ipynb",
    "4-frogs.ipynb",
    "5-puppies-and-kittens.ipynb",
    "6-what-if.ipynb"
];

#[derive(clap::Args)]
#[group(multiple = false)]
#[command(after_help = "Everything but the kernel's entry in Jupyter goes into one folder, which \
                        --check names. Set MATHGAMES_HOME to choose another.")]
pub struct Args {
    /// The folder of notebooks. Missing ones are written there; none is ever replaced
    /// [default: notebooks]
    dir: Option<PathBuf>,
    /// Set up only: register a Jupyter kernel named mathgames for this user
    #[arg(long)]
    setup: bool,
    /// Say what is installed, what is missing and how to get it. Exit 1 if anything is missing
    #[arg(long)]
    check: bool,
    /// Be the kernel. Jupyter passes this, with its connection file.
    #[arg(long, hide = true)]
    kernel: Option<PathBuf>,
    /// Be the kernel of `report --run`, which sends cells to standard input.
    #[arg(long, hide = true)]
    cells: bool,
}

pub fn run(args: Args) -> Outcome {
    let home = Home::find()?;
    if args.kernel.is_some() || args.cells {
        return Ok(setup::launch(&home, args.kernel.as_deref())?);
    }
    if args.check {
        return check(&home);
    }
    if args.setup {
        setup::install(&home)?;
        return output::text("The kernel is ready. In Jupyter or VS Code, choose \"mathgames\".");
    }
    // A folder that cannot be written is refused before the long wait, not after it.
    let dir = args.dir.unwrap_or_else(|| "notebooks".into());
    write_notebooks(&dir)?;
    setup::install(&home)?;
    Ok(setup::open_lab(&home, &dir, NOTEBOOKS[0].0)?)
}

fn check(home: &Home) -> Outcome {
    let needs: Vec<_> = Need::ALL.iter().map(|need| need.find(home)).collect();
    let parts = Part::ALL.map(|part| match part.place(home) {
        Some(place) => Ok(format!("{part}: {}", place.display())),
        None => Err(format!("{part}: set-up will {}", part.plan(home))),
    });
    for finding in needs.iter().chain(&parts) {
        match finding {
            Ok(found) => output::text(format!("found    {found}"))?,
            Err(missing) => output::text(format!("missing  {missing}"))?,
        };
    }
    if needs.iter().any(Result::is_err) {
        output::text("Install what set-up cannot, and then run `mathgames notebook --setup`.")?;
    } else if parts.iter().any(Result::is_err) {
        output::text("Run `mathgames notebook --setup` to get what is missing.")?;
    } else {
        return output::text("Everything is ready. `mathgames notebook` opens the notebooks.");
    }
    Ok(ExitCode::FAILURE)
}

fn write_notebooks(dir: &Path) -> Result<()> {
    fs::create_dir_all(dir).map_err(|cause| {
        Error::Input(format!("cannot use {} as a folder of notebooks: {cause}", dir.display()))
    })?;
    for (name, text) in NOTEBOOKS {
        let path = dir.join(name);
        if file::create(&path, text)? {
            // Set-up carries on even if nobody is reading.
            let _ = writeln!(io::stderr(), "Wrote {}", path.display());
        }
    }
    Ok(())
}
