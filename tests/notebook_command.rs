//! `mathgames notebook` on a machine that has none of the tools. scripts/test-notebooks has the
//! real ones.

#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

/// Runs the command in `folder` with nothing on PATH, and gives its status, output and errors.
fn notebook(folder: &Path, home: &str, args: &[&str]) -> (Option<i32>, String, String) {
    let mut command = cargo_bin_cmd!("mathgames");
    command.arg("notebook").args(args).current_dir(folder).env_remove("XDG_RUNTIME_DIR");
    let output = command.env("PATH", folder).env("MATHGAMES_HOME", home).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn check_names_what_is_missing_and_installs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (status, report, _) = notebook(folder.path(), "home", &["--check"]);
    assert_eq!(status, Some(1));
    for part in ["rustc", "JupyterLab", "rust-src", "the built library", "the mathgames kernel"] {
        assert!(report.contains(&format!("missing  {part}")), "{report}");
    }
    assert!(report.contains("mathgames notebook --setup"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn writes_the_missing_notebooks_and_never_over_one() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("1-tour.ipynb"), "my work").unwrap();
    let (status, _, errors) = notebook(folder.path(), "home", &["class"]);
    assert_eq!(status, Some(1));
    assert!(errors.contains("error: rustc is not on PATH; install Rust"), "{errors}");

    for ours in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/notebooks")).unwrap() {
        let ours = ours.unwrap();
        let written = fs::read_to_string(class.join(ours.file_name()));
        if ours.file_name() == "1-tour.ipynb" {
            assert_eq!(written.unwrap(), "my work");
        } else if ours.file_name().to_string_lossy().starts_with(|c: char| c.is_ascii_digit()) {
            assert!(written.unwrap() == fs::read_to_string(ours.path()).unwrap());
        }
    }
}

#[test]
fn refuses_at_once_what_cannot_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    for (home, args, cause) in [
        ("home", &["file"][..], "cannot use file as a folder"),
        ("home", &["--setup", "--check"], "cannot be used with"),
    ] {
        let (status, _, errors) = notebook(folder.path(), home, args);
        assert_eq!(status, Some(2));
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_space_with_no_folder_to_stand_in_is_reported_with_the_one_step_to_take() {
    let folder = tempfile::tempdir().unwrap();
    let (status, report, _) = notebook(folder.path(), "my home", &["--check"]);
    assert_eq!(status, Some(1));
    assert!(report.contains("missing  a folder for cells") && report.contains("JupyterLab"));
    let (status, _, errors) = notebook(folder.path(), "my home", &["--setup"]);
    assert_eq!(status, Some(2));
    assert!(errors.contains("no spaces") && errors.contains("export MATHGAMES_HOME="), "{errors}");
}
