//! `report --from` on Markdown as students write it, and `--starter`.

use crate::{Desk, assert_says, files};

pub const SVG: &str = "<svg width='9' height='9'><script>alert(1)</script></svg>";

impl Desk {
    /// The body of the page that a file becomes, and the warnings.
    #[track_caller]
    pub fn render(&self, file: &str, flags: &str) -> (String, String) {
        let output = self.command(format!("report --from {file} {flags}").trim()).output().unwrap();
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{warnings}");
        let stem = std::path::Path::new(file).file_stem().unwrap().display();
        let page = self.read(&format!("reports/{stem}.html")).replace('\u{a0}', " ");
        (page.split_once("<main>").unwrap().1.to_owned(), warnings)
    }
}

fn desk_with(markdown: &str) -> Desk {
    let desk = Desk::new();
    desk.write("mine.md", markdown);
    desk.write("my board.svg", SVG);
    desk.write("gains.csv", b"pick;gain\r\n23;22,5\r\nd\xe9j\xe0 vu;<b>|*\r\n");
    desk
}

#[track_caller]
fn quietly(markdown: &str) -> String {
    let (page, warnings) = desk_with(markdown).render("mine.md", "");
    assert_eq!(warnings, "", "{markdown}");
    page
}

#[test]
fn a_document_becomes_one_file_with_its_title_figures_tables_and_notes() {
    let desk = desk_with(
        "---\ntitle: Frogs: a study\nauthor:\n  - name: Ada\n  - Sam\ndate: 3 May\n---\n# Start\n\n\
         See @fig-b, [@tbl:g] and @tbl-own.[^n]\n![My *board*](my board.svg){#fig-b width=50%}\n\n\
         | a | b |\n|---|---|\n| $|x|$ | last |\n: Mine {#tbl-own}\n\n<!-- a prompt -->\n\n\\newpage\n\n\
         ![Gains](gains.csv){#tbl:g}\n\nAs ![again](my%20board.svg) shows.\n\n[^n]: Textbook\n",
    );
    let (page, warnings) = desk.render("mine.md", "");
    assert_says(
        &page,
        &[
            "Frogs: a study</h1> <p>By Ada and Sam · 3 May</p> <h2 id=\"start\">",
            "See <a href=\"#figure-1\">Figure 1</a>, <a href=\"#table-2\">Table 2</a> and <a href=\"#table-1\">",
            "<img alt=\"My board\" src=\"data:image/svg+xml;base64,",
            "style=\"width: 50%\"> <figcaption><b>Figure 1.</b> My <em>board</em></figcaption>",
            "<caption><b>Table 1.</b> Mine</caption>",
            "</math></td><td>last</td>",
            "<div class=\"page-break\">",
            "22,5</td>",
            "déjà vu</td><td style=\"text-align: left\">&lt;b&gt;|*</td>",
            "As <a href=\"#figure-2\">Figure 2</a> shows.",
            "<li id=\"note-1\"> <p>Textbook</p>",
        ],
    );
    assert!(warnings.is_empty() && !page.contains("prompt") && !page.contains("<script"));
    assert!(files(&desk.path("reports")).keys().eq([".mathgames-manifest", "mine.html"]));
    assert_says(&desk.render("mine.md", "--author Flag").0, &["By Flag · 3 May"]);
}

#[test]
fn formulas_are_told_from_prices_and_from_markdown() {
    for (markdown, formulas) in [
        ("Counters are $3-$4. and **7$** or **9$**, or $5 and $6, or 5 $ + 3 $ = 8 $", 0),
        ("As in \\[1\\] and \\[sic\\], `$x$`, \\$y\\$ and [a](http://a.org/$x$)\n\n    $z$", 0),
        ("\\(n^2 + 2n\\) and \\[ h = \\frac{m}{2} \\]", 2),
        ("\\begin{align*}\na &= b \\\\\n\nc &= d\n\\end{align*}", 1),
        ("$$\nm = xy\n+ x + y\n$$\n\n$$\na\n=\n    b\n$$\n\n> $$\n> a\n> - b\n> $$", 3),
        ("$\\boxed{24}$ $$x \\tag{1}$$ $$\\begin{split} a &= b \\end{split}$$", 3),
        ("$ x^2 $, 2$\\times$3, $50%$, $a*b*c$, $`\\{1\\}`$\n\n```math\nx\n```", 6),
    ] {
        let page = quietly(markdown);
        assert_eq!(page.matches("<math").count(), formulas, "{markdown}: {page}");
        assert!(!["<li>", "<h", "<em>"].iter().any(|tag| page.contains(tag)), "{markdown}: {page}");
    }
    assert_says(&quietly("**7$** or **9$**"), &["<strong>7$</strong> or <strong>9$</strong>"]);
    assert_says(
        &quietly("So \\[ n \\] and $$\\text{if $x$}$$"),
        &["<mi>n</mi>", "</mtext><mi>x</mi>"],
    );
    assert_says(&quietly("$50% + y$"), &["<mi>y</mi>"]);
    let numbered =
        "$$a$$ {#eq-a}\n\n\\begin{equation}b\\label{b}\\end{equation}\n\n@eq-a, \\eqref{b}";
    assert_says(&quietly(numbered), &["<mtext>(2)</mtext>", "<p>(1), (2)</p>"]);
}

#[test]
fn our_markdown_is_safe_on_github_and_reads_back_as_the_same_page() {
    let desk = desk_with(
        "# T\n\n$\\{1,2\\}$, $5\\,000$, $a*b*c$, $x_1$ and $3.[^a]\n\n$$\\{a\\}$$\n\n![B](my board.svg)\n\n\
         \\newpage\n\n![G](gains.csv)\n\n[^a]: Note",
    );
    let (page, _) = desk.render("mine.md", "--format html,md");
    let safe = ["$`\\{1,2\\}`$, $`5\\,000`$, $`a*b*c`$, $x_1$ and \\$3", "```math \\{a\\} ```"];
    assert_says(&desk.read("reports/mine.md"), &safe);
    desk.write("reports/again.md", desk.read("reports/mine.md"));
    assert_eq!(desk.render("reports/again.md", ""), (page, String::new()));
}

#[test]
fn what_cannot_come_out_right_gets_a_warning_with_its_line() {
    for (markdown, warning) in [
        ("| a |\n|---|\n| 1 | 2 |", "line 5: this row has more cells"),
        ("$$\na\n$$\n\\frac{1}{2}", "line 6: \\frac shows as typed"),
        ("<marquee>x</marquee>", "line 3: HTML shows as typed"),
        ("![a](https://example.org/a.png)", "line 3: a page fetches nothing"),
        ("Old.[^1]", "line 3: [^1] refers to nothing"),
        ("See @fig-none.", "line 3: @fig-none refers to nothing"),
        (
            "See @eq-square.\n\n$$ x^2 $$ {#eq-squares}",
            "line 3: @eq-square refers to nothing; did you mean \"eq-squares\"?",
        ),
        ("[^1]: Unused", "line 3: nothing refers to this footnote"),
        ("$$ x", "line 3: \"$$\" shows as typed"),
        ("| a | b |\n|---|", "line 4: \"|--\" shows as typed"),
    ] {
        let (_, warnings) = desk_with(&format!("First.\n\n{markdown}")).render("mine.md", "");
        assert!(warnings.starts_with(&format!("warning: mine.md, {warning}")), "{warnings}");
    }
}

#[test]
fn what_cannot_be_used_is_refused_with_its_line() {
    let nested = |open: &str, close: &str, depth| open.repeat(depth) + "a" + &close.repeat(depth);
    for (markdown, cause) in [
        ("\n![a](lost.png)", "mine.md, line 2: cannot read lost.png"),
        ("![a](mine.md)", "is not a PNG, JPEG, GIF or SVG"),
        ("![a](data:image/png;base64,iVBORw0KGgoAAAAN)", "is cut short"),
        ("\n\n$\\nonsense$", "line 3: the formula"),
        ("$\\operatorname{<b>x</b>}$", "outside \\operatorname"),
        (&format!("${}$", nested("x^{", "}", 51)), "deeper than the limit of 50"),
        (&format!("${}$", nested("x^{", "}", 5000)), "over the limit of 10000"),
        (&(">".repeat(20_000) + &"a\n".repeat(20_000)), "deeper than the limit of 50"),
        (&nested("*a **b ", "** c*", 15_000), "deeper than the limit of 50"),
        (&"a".repeat(2 << 20), "the text is over the limit of 1 MiB"),
        ("{\\rtf1 Hello}", "is rich text (RTF)"),
        ("PK\u{3}\u{4}", "is a Word file"),
        ("<!-- only a prompt -->", "has nothing to show"),
    ] {
        desk_with(markdown).refuses("report --from mine.md", 2, cause);
    }
    assert_says(&quietly(&format!("${} x$", "\\dot".repeat(2400))), &["<mover"]);
}

#[test]
fn a_source_is_never_overwritten() {
    let desk = desk_with("Mine *too*  ");
    desk.refuses("report --from mine.md --out . --format md --force", 1, "mine.md is a source");
    desk.write("reports/frogs.md", "Mine");
    desk.write("paper.toml", "[[sections]]\ntitle = 'T'\nfile = 'reports/../reports/frogs.md'");
    desk.refuses("report frogs --paper paper.toml --force", 1, "frogs.md is a source");
}

#[test]
fn a_wide_table_and_a_long_formula_come_in_pieces_for_print() {
    let row = |cell: &str| format!("{}|\n", format!("|{cell}").repeat(30));
    let sum = vec!["1000"; 40].join(" + ");
    let page = quietly(&[row("head"), row("-"), row("12345"), format!("\n$${sum}$$")].concat());
    let (whole, parts) = page.split_once("<div class=\"parts\" hidden>").unwrap();
    let repeated = parts.matches("(continued)").count();
    assert_eq!([whole, parts].map(|it| it.matches("12345").count()), [30, 30 + repeated]);
    assert!(page.matches("<math").count() > 3 && page.matches("<mn>1000").count() == 40);
}

#[test]
fn a_starter_has_our_exhibits_and_none_of_our_prose() {
    let desk = Desk::new();
    desk.refuses("report --starter mine", 2, "a starter is for one game");
    for (game, caption) in [
        ("factor --boards 2,30", "Every first move on the board of 30"),
        ("frogs --green 2 --blue 9", "2 green and 9 blue"),
        ("wythoff --kittens 3 --puppies 5", "3 kittens and 5 puppies"),
    ] {
        desk.run(&format!("report {game} --starter mine --author O'Neil"));
        let (page, warnings) = desk.render("mine/paper.md", "");
        assert_says(
            &page,
            &["By O'Neil", caption, "Figure 2.", "Table 2.", "id=\"self-score-sheet\""],
        );
        assert_eq!((page.matches("class=\"lines\"").count(), &*warnings), (6, ""));
        let before_sheet = page.split_once("self-score-sheet").unwrap().0;
        // After the byline and the credit, a paragraph only defines a term or a symbol.
        for paragraph in before_sheet.split("<p>").skip(3) {
            let paragraph = paragraph.split_once("</p>").unwrap().0;
            assert!(paragraph.contains("<em>") || paragraph.contains("<math"), "{paragraph}");
        }
        assert!(!page.contains("skeptic"));
    }
    assert!(desk.path("mine/data/wythoff-golden.csv").exists());
    desk.write("mine/paper.md", "My work");
    desk.refuses("report frogs --starter mine", 1, "paper.md was edited");
}

#[test]
fn a_missing_program_is_named_and_nothing_is_written() {
    let desk = desk_with("Mine");
    for (format, program, variable) in [("pdf", "Chrome", "BROWSER"), ("docx", "pandoc", "PANDOC")]
    {
        let variable = format!("MATHGAMES_{variable}");
        let mut command = desk.command(&format!("report --from mine.md --format html,{format}"));
        let named = command.env(&variable, desk.path("lost")).output().unwrap();
        let mut outputs = vec![(named, format!("{variable} names"))];
        // Elsewhere, programs are also looked for where their installers put them.
        if cfg!(target_os = "linux") {
            let unnamed = command.env_remove(&variable).env("PATH", "").output().unwrap();
            outputs.push((unnamed, format!("needs {program}")));
        }
        for (output, cause) in outputs {
            assert_says(&String::from_utf8_lossy(&output.stderr), &[&cause]);
            assert!(output.status.code() == Some(1) && !desk.path("reports").exists());
        }
    }
}
