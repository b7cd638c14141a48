//! `mathgames notebook`: set up whatever is missing, then open the notebooks.

mod cells;
mod files;
mod home;
mod kernel;
mod library;
mod parts;
mod programs;
mod source;
mod system;
mod tools;
mod trial;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use mathgames::internal::file;
use mathgames::{Error, Result};

use self::home::Home;
use self::parts::Part;
use self::programs::say;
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
        return Ok(kernel::launch(&home, args.kernel.as_deref())?);
    }
    if args.check {
        return check(&home);
    }
    if args.setup {
        set_up(&home)?;
        return output::text("The kernel is ready. In Jupyter or VS Code, choose \"mathgames\".");
    }
    // A folder that cannot be written is refused before the long wait, not after it.
    let dir = args.dir.unwrap_or_else(|| "notebooks".into());
    write_notebooks(&dir)?;
    set_up(&home)?;
    say("Opening JupyterLab. Press Ctrl-C twice here to stop it.");
    let mut lab = tools::jupyter(&home)?;
    // In a container the only user may be root, who has no other way to pass Jupyter this flag.
    lab.args(["lab", "--allow-root", NOTEBOOKS[0].0]);
    Ok(programs::hand_over(lab.current_dir(dir))?)
}

fn check(home: &Home) -> Outcome {
    let compiler = tools::compiler();
    let mut ready = compiler.is_ok();
    match compiler {
        Ok(compiler) => output::text(format!("found    {}", compiler.description))?,
        Err(error) => output::text(format!("missing  {error}"))?,
    };
    if let Err(error) = home.cells() {
        ready = false;
        output::text(format!("missing  a folder for cells: {error}"))?;
    }
    for part in Part::ALL {
        let place = part.place(home);
        ready &= place.is_some();
        match place {
            Some(place) => output::text(format!("found    {part}: {}", place.display()))?,
            None => output::text(format!("missing  {part}: set-up will {}", part.plan(home)))?,
        };
    }
    if ready {
        return output::text("Everything is ready. `mathgames notebook` opens the notebooks.");
    }
    output::text("Run `mathgames notebook --setup` to get what is missing.")?;
    Ok(ExitCode::FAILURE)
}

fn set_up(home: &Home) -> Result<()> {
    home.cells()?;
    tools::compiler()?;
    let _lock = home.lock()?;
    let missing: Vec<_> = Part::ALL.into_iter().filter(|part| part.place(home).is_none()).collect();
    if !missing.is_empty() {
        say("Setting up. If this is interrupted, the same command carries on. It will:");
        missing.iter().for_each(|part| say(format!("  - {}", part.plan(home))));
    }
    for (done, part) in missing.iter().enumerate() {
        say(format!("\n[{}/{}] {part}", done + 1, missing.len()));
        part.install(home)?;
    }
    Ok(())
}

fn write_notebooks(dir: &Path) -> Result<()> {
    fs::create_dir_all(dir).map_err(|cause| {
        Error::Input(format!("cannot use {} as a folder of notebooks: {cause}", dir.display()))
    })?;
    for (name, text) in NOTEBOOKS {
        let path = dir.join(name);
        if file::create(&path, text)? {
            say(format!("Wrote {}", path.display()));
        }
    }
    Ok(())
}
