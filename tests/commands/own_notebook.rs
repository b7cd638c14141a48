//! `report --from` on a saved notebook.

use serde_json::{Value, json};

use crate::own_document::SVG;
use crate::{Desk, assert_says};

fn prose(text: &str) -> Value {
    json!({"cell_type": "markdown", "metadata": {}, "source": text})
}

fn code(source: &str, tag: &str, output: Value) -> Value {
    json!({"cell_type": "code", "execution_count": 1, "metadata": {"tags": [tag]}, "source": [source], "outputs": [output]})
}

fn shows(media: &str, content: &str) -> Value {
    json!({"output_type": "execute_result", "data": {media: content}})
}

fn desk_with(cells: &[Value]) -> Desk {
    let desk = Desk::new();
    desk.write("mine.ipynb", json!({"nbformat": 4, "metadata": {}, "cells": cells}).to_string());
    desk
}

#[test]
fn every_chart_and_table_of_a_cell_is_numbered() {
    let img = "<img alt=\"Dots\" src=\"data:image/svg+xml,%3Csvg/%3E\">";
    let table = "<table><tr><th>a &amp; b<tr><td>1</table>";
    let html = format!(
        "<figure>{img}</figure>\n<p>Prose.</p>\n<p>{img}</p>\n<p>As released.</p>\n<p>Ours.</p>{table}\n{table}<div>{SVG}</div>"
    );
    let mut pasted = prose("![image.png](attachment:image.png)\n\n[^1]: Far away");
    pasted["attachments"] = json!({"image.png": {"image/svg+xml": "PHN2Zy8+"}});
    let desk = desk_with(&[
        prose("# My title\n\nSee @fig-dots.[^1]\n\n```\nan open fence"),
        code(
            "//| label: fig-dots\n//| fig-cap: My $n$ *dots*\nsecret()",
            "",
            shows("text/html", &html),
        ),
        pasted,
    ]);
    let (page, warnings) = desk.render("mine.ipynb", "--author Ada");
    assert_says(
        &page,
        &[
            "My title</h1> <p>By Ada</p> <p>See <a href=\"#figure-1\">Figure 1</a>.<sup",
            "<b>Figure 1.</b> My <math><mi>n</mi></math> <em>dots</em></figcaption> </figure> <p>Prose.</p>",
            "<b>Figure 2.</b> As released.",
            "<b>Table 1.</b> Ours.",
            "a &amp; b</th>",
            "<b>Table 2.</b></caption>",
            "<b>Figure 4.</b></figcaption>",
            "<p>Far away</p>",
        ],
    );
    assert!(!page.contains("secret") && !page.contains("<script") && !page.contains("<svg"));
    assert_eq!(warnings, "");
}

#[test]
fn tags_leave_out_cells_code_and_outputs() {
    let tagged =
        |tag: &str| code(&format!("in {tag}"), tag, shows("text/plain", &format!("out {tag}")));
    let desk = desk_with(&["none", "remove-cell", "remove-input", "remove-output"].map(tagged));
    let blocks = |flags| {
        let (page, _) = desk.render("mine.ipynb", flags);
        page.split("<code>")
            .skip(1)
            .map(|it| it.lines().next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(blocks(""), ["out none", "out remove-input"]);
    assert_eq!(blocks("--code"), ["in none", "out none", "out remove-input", "in remove-output"]);
}

#[test]
fn a_cell_that_was_not_run_or_that_failed_is_named() {
    let desk = desk_with(&[
        prose("Text"),
        json!({"cell_type": "code", "execution_count": null, "source": "waiting()", "outputs": []}),
        code(
            "a()",
            "",
            json!({"output_type": "error", "ename": "Error", "evalue": "no such thing"}),
        ),
        code(
            "b()",
            "",
            json!({"output_type": "stream", "name": "stderr", "text": ["panicked at 1"]}),
        ),
        code("c()", "", shows("text/plain", "Error: too large")),
        code("d()", "raises-exception", shows("text/plain", "Error: meant")),
        code(
            "e()",
            "",
            shows(
                "text/html",
                "<script>x()</script><img src=//a.org/b onerror=y()><p onclick=z()>Hi",
            ),
        ),
    ]);
    let (page, warnings) = desk.render("mine.ipynb", "");
    assert_says(
        &warnings,
        &[
            "mine.ipynb, cell 2: the cell that starts \"waiting()\" was not run",
            "cell 3: the cell that starts \"a()\" failed: Error: no such thing",
            "cell 4: the cell that starts \"b()\" failed: panicked",
            "cell 5: the cell that starts \"c()\" failed: Error: too large",
            "cell 7: its picture \"//a.org/b\" is not saved",
        ],
    );
    assert!(!warnings.contains("cell 6") && page.contains("<p>Hi</p>") && !page.contains("()"));
    desk.write("mine.ipynb", "{\"cells\": [");
    desk.refuses("report --from mine.ipynb", 2, "mine.ipynb is no notebook");
    desk.write("mine.ipynb", format!("{{\"other\": {}", "[".repeat(1 << 20)));
    desk.refuses("report --from mine.ipynb", 2, "deeper than the limit of 100");
    desk.write(
        "mine.ipynb",
        r#"{"cells": [{"cell_type": "markdown", "source": "\ud83d\udc38 a\/b"}], "n": 1.5e300}"#,
    );
    assert_says(&desk.render("mine.ipynb", "").0, &["🐸 a/b"]);
}

#[test]
fn our_notebooks_and_the_first_releases_become_papers() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let saved =
        [root.join("notebooks"), root.join("tests/released")].map(|folder| crate::files(&folder));
    let notebooks: Vec<_> =
        saved.iter().flatten().filter(|(name, _)| name.ends_with(".ipynb")).collect();
    assert!(notebooks.len() > 5);
    for (name, bytes) in notebooks {
        let (desk, notebook) = (Desk::new(), serde_json::from_slice::<Value>(bytes).unwrap());
        desk.write("mine.ipynb", bytes);
        let cells = notebook["cells"].as_array().unwrap().iter();
        let kept = cells.filter(|cell| !cell["metadata"]["tags"].to_string().contains("remove-"));
        let outputs: String = kept.map(|cell| cell["outputs"].to_string()).collect();
        let (page, _) = desk.render("mine.ipynb", "");
        assert_eq!(page.matches("<figure").count(), outputs.matches("<img").count(), "{name}");
        assert!(page.matches("id=\"table-").count() >= outputs.matches("<table").count(), "{name}");
    }
}

#[test]
fn our_outputs_are_read_from_their_parts_and_not_their_html() {
    let parts = json!([
        {"kind": "prose", "text": "One *line*\nTwo"},
        {"kind": "value", "text": "[1, 2]"},
        {"kind": "table", "caption": "Gains", "columns": [
            {"heading": "Pick", "numeric": true, "cells": ["23", "⋮"]},
            {"heading": "Why", "numeric": false, "cells": ["<b>", ""]},
        ]},
        {"kind": "picture", "alt": "Dots", "caption": "Own"},
        {"kind": "picture", "alt": "Second", "caption": "", "png": "PHN2Zz48L3N2Zz4="},
    ]);
    let output = |parts: Value| {
        let ours = "application/vnd.mathgames+json";
        let data =
            json!({"text/html": "<p>Scraped</p>", "image/png": "PHN2Zy8+", ours: {"parts": parts}});
        json!({"output_type": "display_data", "data": data})
    };
    let desk = desk_with(&[code("//| label: tbl-g\na()", "", output(parts)), prose("@tbl-g")]);
    let (page, warnings) = desk.render("mine.ipynb", "");
    assert_says(
        &page,
        &[
            "<p>One *line*</p> <p>Two</p> <pre><code>[1, 2] </code></pre>",
            "<b>Table 1.</b> Gains",
            "right\">23</td><td style=\"text-align: left\">&lt;b&gt;</td>",
            "<img alt=\"Dots\"",
            "81%\"> <figcaption><b>Figure 1.</b> Own",
            "<b>Figure 2.</b> Second",
            "<a href=\"#table-1\">",
        ],
    );
    assert!(warnings.is_empty() && !page.contains("Scraped"));
    let later = desk_with(&[code("a()", "", output(json!([{"kind": "film"}])))]);
    assert_says(&later.render("mine.ipynb", "").0, &["<p>Scraped</p>"]);
}

#[test]
fn an_error_that_is_meant_is_shown_and_a_power_stays_one() {
    let error = json!({"output_type": "error", "ename": "Error", "evalue": "1 has no factor", "traceback": ["\u{1b}[31mx"]});
    let table = shows("text/html", "<table><tr><th>n<tr><td>2<sup>10</sup></table>");
    let desk = desk_with(&[code("a()", "raises-exception", error), code("b()", "", table)]);
    let (page, warnings) = desk.render("mine.ipynb", "");
    assert_says(&page, &["<p>Error: 1 has no factor</p>", "2<sup>10</sup></td>"]);
    assert_eq!(warnings, "");
}

#[test]
fn options_hide_what_they_name_and_an_unknown_one_gets_a_warning() {
    let printed = json!({"output_type": "stream", "name": "stdout", "text": "printed"});
    let cell = |options: &str, tag| code(&format!("{options}\ntyped"), tag, printed.clone());
    for (cell, flags, is_typed, is_printed) in [
        (cell("//| include: false", ""), "--code", false, false),
        (cell("#| output: false # too long", ""), "--code", true, false),
        (cell("// | echo: false", ""), "--code", false, true),
        (cell("//| echo: true", ""), "", true, true),
        (cell("", "remove-stdout"), "--code", true, false),
    ] {
        let (page, warnings) =
            desk_with(&[prose("Text"), cell.clone()]).render("mine.ipynb", flags);
        assert_eq!(
            (page.contains("typed"), page.contains("printed"), &*warnings),
            (is_typed, is_printed, ""),
            "{cell}"
        );
    }
    let (_, warnings) =
        desk_with(&[cell("//| label: a\n//| hide: true", "")]).render("mine.ipynb", "");
    assert_says(&warnings, &["cell 1, line 2: the option \"hide\" is not used"]);
}

#[test]
fn rust_is_coloured() {
    let cells = [code("let a: Vec<u8> = f(\"<b>\", 25); // so 'é", "", shows("text/plain", "let"))];
    let desk = Desk::new();
    desk.write(
        "mine.ipynb",
        json!({"metadata": {"kernelspec": {"language": "rust"}}, "cells": cells}).to_string(),
    );
    assert_says(
        &desk.render("mine.ipynb", "--code").0,
        &[
            "<span class=\"keyword\">let</span> a: <span class=\"type\">Vec</span>&lt;u8&gt; =",
            "<span class=\"string\">\"&lt;b&gt;\"</span>, <span class=\"numeral\">25</span>",
            "<span class=\"comment\">// so 'é</span>",
            "<pre><code>let </code></pre>",
        ],
    );
}
