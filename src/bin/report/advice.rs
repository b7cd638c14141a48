//! The library says that a file is in the way. Each use of the command has its own way round that.

use mathgames::Error;

pub fn for_a_report(error: Error) -> Error {
    advised(error, "choose another folder with --out, or overwrite it with --force")
}

/// The folder of a starter is not given by `--out`.
pub fn for_a_starter(error: Error) -> Error {
    advised(error, "choose another folder, or overwrite it with --force")
}

/// `--copy-templates` takes neither `--out` nor `--force`.
pub fn for_templates(error: Error) -> Error {
    let Error::Conflict(path) = error else { return error };
    let path = path.display();
    Error::Failed(format!("{path} differs from ours, so nothing was copied; choose another folder"))
}

fn advised(error: Error, advice: &str) -> Error {
    match error {
        Error::Conflict(_) => Error::Failed(format!("{error}; {advice}")),
        other => other,
    }
}
