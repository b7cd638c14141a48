//! A file that someone else wrote reads and writes only under its own folder.

use crate::{Desk, assert_says};

/// A teacher's own files, and a pupil's folder two down.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("private/marks.csv", "name,mark\nAnn,A+\n");
    desk.write("private/notes.md", "My notes");
    desk.write("my/paper.md", "My own work");
    desk.write("class/tom/data/mine.csv", "a,b\n1,2\n");
    desk
}

#[test]
fn a_document_reads_only_under_its_root() {
    let desk = desk();
    let marks = desk.path("private/marks.csv").display().to_string().replace('\\', "/");
    for markdown in [
        "![](../../private/marks.csv)",
        "![](data/../../../private/marks.csv)",
        "![](%2E%2E/%2E%2E/private/marks.csv)",
        &format!("![]({marks})"),
        &format!("![](file://{marks})"),
        "<img src=\"../../private/lost.png\">",
    ] {
        desk.write("class/tom/paper.md", format!("\n{markdown}"));
        desk.refuses("report --from class/tom/paper.md", 2, "paper.md, line 2: ");
        desk.refuses("report --from class/tom/paper.md --root class", 2, "with --root");
    }
    desk.write("class/tom/paper.md", "![](../../private/marks.csv) ![](../tom/data/mine.csv)");
    assert_says(&desk.render("class/tom/paper.md", "--root .").0, &["A+"]);
    desk.refuses("report --from class/tom/paper.md --root lost", 2, "cannot read lost");
}

#[test]
fn a_paper_file_reads_and_writes_only_under_its_root() {
    let desk = desk();
    for keys in [
        "force = true\nstarter = '../../my'",
        "\nout = 'new/../../../my'",
        "\nfrom = '../../private/notes.md'",
        "\ngame = '../../private/marks.csv'",
        "\ntemplates = '../../private'",
        "[[games]]\nfile = '../../private/marks.csv'\npaper = 'frogs'",
        "[[sections]]\nfile = '../../private/notes.md'\ntitle = 'T'",
    ] {
        desk.write("class/tom/paper.toml", keys);
        desk.refuses("report frogs --paper class/tom/paper.toml", 2, "paper.toml, line 2: ");
    }
    desk.write(
        "class/tom/paper.toml",
        "[[sections]]\ntitle = 'T'\ntext = '![](../../private/marks.csv)'",
    );
    desk.refuses("report frogs --paper class/tom/paper.toml", 2, "with --root");
    desk.write("class/tom/paper.toml", "root = '../..'");
    desk.refuses("report frogs --paper class/tom/paper.toml", 2, "unknown key \"root\"");

    // A flag is the user's own, and what the paper file names shares its root.
    desk.write("class/tom/text/a.md", "![](../data/mine.csv)");
    desk.write("class/tom/paper.toml", "from = 'text/a.md'\nout = '../../my'");
    desk.run("report --paper class/tom/paper.toml --out marked");
    desk.run("report --paper class/tom/paper.toml --root .");
    assert!(desk.path("marked/a.html").exists() && desk.path("my/a.html").exists());
}

#[test]
fn a_paper_file_forces_only_its_own_folder() {
    let desk = desk();
    desk.write("class/tom/paper.md", "Tom");
    desk.write("class/tom/paper.toml", "from = 'paper.md'\nformat = 'md'\nforce = true");
    desk.refuses("report --paper class/tom/paper.toml --out my", 1, "paper.md was edited");
    desk.write("class/tom/out/paper.md", "Edited");
    desk.run("report --paper class/tom/paper.toml --out class/tom/out");
    desk.run("report --paper class/tom/paper.toml --out my --force");
    assert_eq!([desk.read("class/tom/out/paper.md"), desk.read("my/paper.md")], ["Tom\n"; 2]);
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_before_it_is_judged() {
    let desk = desk();
    let link = |name: &str, target: &str| {
        std::fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(desk.path(target), desk.path(name)).unwrap();
    };
    link("class/tom/marks.csv", "private/marks.csv");
    link("class/tom/look/style.css", "private/notes.md");
    link("class/tom/out/figures", "my/paper.md");
    link("class/tom/copy/.mathgames-manifest", "private/notes.md");
    desk.write("class/tom/a.svg", "<svg/>");
    desk.write("class/tom/paper.md", "![](marks.csv)");
    desk.refuses("report --from class/tom/paper.md", 2, "leads outside");

    desk.write("class/tom/paper.md", "![](a.svg)");
    for keys in ["templates = 'look'", "out = 'copy'", "out = 'out'\nformat = 'md'"] {
        desk.write("class/tom/paper.toml", format!("from = 'paper.md'\n{keys}"));
        desk.refuses("report --paper class/tom/paper.toml", 2, "leads outside");
    }
}
