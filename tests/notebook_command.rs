//! `mathgames notebook` on a machine that has none of the tools. `scripts/test notebooks` has the
//! real ones.

#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

/// Runs the command in `folder` with nothing on PATH, and gives its status, output and errors.
fn notebook(folder: &Path, home: &str, args: &[&str]) -> (Option<i32>, String, String) {
    let mut command = cargo_bin_cmd!("mathgames");
    command.arg("notebook").args(args).current_dir(folder);
    let output = command.env("PATH", folder).env("MATHGAMES_HOME", home).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn check_names_what_is_missing_and_installs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (status, report, _) = notebook(folder.path(), "home", &["--check"]);
    assert_eq!(status, Some(1));
    for part in [
        "Rust 1.95",
        "Python 3",
        "JupyterLab",
        "rust-src",
        "the built library",
        "the mathgames kernel",
    ] {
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
    for advice in
        ["Rust 1.95 or later: install it from https://rustup.rs", "Python 3: ", "work without"]
    {
        assert!(errors.contains(advice), "{errors}");
    }
    assert_eq!(errors.contains("a C compiler: "), cfg!(unix));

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
fn a_space_in_the_home_is_for_set_up_to_deal_with() {
    let folder = tempfile::tempdir().unwrap();
    let (status, report, _) = notebook(folder.path(), "my home", &["--check"]);
    assert_eq!(status, Some(1));
    assert!(report.contains("missing  a folder for cells: set-up will make a folder"), "{report}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn an_old_rust_is_named_before_anything_is_installed() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let rustc = folder.path().join("rustc");
    fs::write(&rustc, "#!/bin/sh\necho 'rustc 1.63.0\nhost: any\nrelease: 1.63.0'").unwrap();
    fs::set_permissions(rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let (status, _, errors) = notebook(folder.path(), "home", &["--setup"]);
    assert_eq!(status, Some(1));
    assert!(errors.contains("yours is 1.63.0, so run `rustup update`"), "{errors}");
    assert!(!folder.path().join("home").exists());
}
