//! `report --from` on the signs, tags, theorems and macros that students write.

use crate::{Desk, assert_says};

/// The page and its warnings. The Markdown that is written must read back as the same words.
#[track_caller]
fn render(markdown: &str) -> (String, String) {
    let desk = Desk::new();
    desk.write("mine.md", markdown);
    desk.write("gains.csv", "My results\n\npick;gain\n23;2–3 “x”\n");
    desk.write("corner.csv", ",gain\n23,22\n");
    desk.write("bare.csv", "23,22\n25,19\n");
    let (page, warnings) = desk.render("mine.md", "--format html,md");
    desk.write("reports/again.md", desk.read("reports/mine.md"));
    let words = |page: &str| -> String {
        let texts = page.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
        texts.flat_map(str::split_whitespace).collect()
    };
    // GitHub has no title for a callout, so one reads back under the name of its kind.
    if !markdown.contains("callout-warning") {
        assert_eq!(words(&desk.render("reports/again.md", "").0), words(&page), "{markdown}");
    }
    (page, warnings)
}

#[track_caller]
fn assert_becomes(markdown: &str, phrases: &[&str]) {
    let (page, warnings) = render(markdown);
    assert_says(&page, phrases);
    assert_eq!(warnings, "", "{markdown}");
}

#[test]
fn products_and_rows_of_frogs_keep_their_signs() {
    for typed in [
        "2*3*5 = 30, 2*(n+1)*n and x*y*z",
        "2 *3* 5, 3!*2!*1!, 2*-3*4 and length*width*height",
        "2**3**2, and x**2 + y**2",
        "_AABB then AABB_, __GB then GB__, (_A1B1) and (B1A1_)",
        "_🐸🐢 then 🐢🐸_",
        "5~10 or 20~30, and https://a.org/_b_/c",
    ] {
        assert_becomes(typed, &[&format!("<p>{typed}</p>")]);
    }
    assert_becomes(
        "*this*, **23**, _A big one_, the *n*th, and *so 2*3 = 6*",
        &[
            "<em>this</em>, <strong>23</strong>, <em>A big one</em>, the <em>n</em>th, and <em>so 2*3 = 6</em>",
        ],
    );
    assert_becomes(
        "*Two words*[^1] **B**[^1]\n\n[^1]: N",
        &["<em>Two words</em><sup", "<strong>B</strong><sup"],
    );
    assert_becomes("If a<b and b>c, a Vec<u64>", &["If a&lt;b and b&gt;c, a Vec&lt;u64&gt;"]);
}

#[test]
fn a_list_keeps_its_numbers() {
    assert_becomes(
        "6.\n28.\n496.",
        &["<ol start=\"6\"> <li></li> <li value=\"28\"></li> <li value=\"496\">"],
    );
    assert_becomes(
        "23) best\n25) next",
        &["<ol start=\"23\"> <li>best</li> <li value=\"25\">next"],
    );
    assert_becomes("1. a\n1. b\n1. c", &["<ol> <li>a</li> <li>b</li> <li>c</li>"]);
    let desk = Desk::new();
    desk.write("mine.md", "6. a\n28. b\n29. c");
    desk.render("mine.md", "--format html,md");
    // GitHub reads only the first number of a list, so each jump starts one.
    assert_eq!(desk.read("reports/mine.md"), "6. a\n\n28) b\n29) c\n");
}

#[test]
fn html_means_what_it_does_in_jupyter_and_no_attribute_gets_through() {
    assert_becomes(
        "n<sup>2</sup> a<sub>i</sub> <b class=x>b</b> <i>i</i> <u>u</u> <span style=\"color:red\">s</span>",
        &["<p>n<sup>2</sup> a<sub>i</sub> <strong>b</strong> <em>i</em> <u>u</u> s</p>"],
    );
    assert_becomes(
        "# <center>Title\n\nText",
        &["center\"> <h1 id=\"title\">Title</h1> </div> <p>Text"],
    );
    assert_becomes(
        "<center>\n**A** $x$\n\nB</center>\n\nC",
        &["<strong>A</strong> <math>", "<p>B</p> </div> <p>C"],
    );
    assert_becomes(
        "<details><summary>More</summary>\n\n- a\n\n</details>",
        &["<strong>More</strong></p> <ul>"],
    );
    assert_becomes(
        "<table>\n  <caption>Mine</caption>\n  <tr><th>n<th>m\n\n    <tr><td rowspan=2>2<sup>10</sup><td>*<tr><td>- *\n</table>",
        &[
            "<b>Table 1.</b> Mine",
            "2<sup>10</sup></td><td style=\"text-align: left\">*</td>",
            "\"></td><td style=\"text-align: left\">- *</td>",
        ],
    );
    assert_becomes("<pre>\nA_B &lt; *x*\n</pre>", &["<pre><code>A_B &lt; *x* </code>"]);
    let (page, warnings) = render("<a href=\"javascript:x()\">a</a> <b onclick=\"x()\">b</b>");
    assert_says(&page, &["<p>a &lt;b onclick=\"x()\"&gt;b</p>"]);
    assert_eq!(warnings.lines().count(), 2, "{warnings}");
}

#[test]
fn theorems_are_numbered_and_set_as_ours_are() {
    assert_becomes(
        "By @lem-a, @thm-floor and @def-a and [@cnj-a].\n\n::: {#thm-floor}\n## The floor\nA wins.\n:::\n\n\
         ::: {.proof}\nSteal.\n\nSo it does.\n:::\n::: {#lem-a}\n- x\n:::\n\n::: {#def-a}\nD\n:::\n\n\
         ::: {#cnj-a}\nC\n:::\n\n::: {#thm-b name=\"Lucas\"}\nT\n:::",
        &[
            "By <a href=\"#lemma-1\">Lemma 1</a>, <a href=\"#theorem-1\">Theorem 1</a> and",
            "Definition 1</a> and <a href=\"#conjecture-1\">Conjecture 1</a>.",
            "<blockquote id=\"theorem-1\"> <p><strong>Theorem 1 (The floor).</strong> A wins.</p> </blockquote>",
            "<p><strong>Proof.</strong> Steal.</p> <p>So it does. ∎</p>",
            "<strong>Lemma 1.</strong></p> <ul>",
            "Theorem 2 (Lucas).",
        ],
    );
}

#[test]
fn a_callout_is_a_box() {
    let note = "<blockquote class=\"callout note\"> <p><strong>Note</strong></p> <p>Mind.</p> </blockquote>";
    assert_becomes("> [!NOTE]\n> Mind.", &[note]);
    assert_becomes("::: {.callout-note}\nMind.\n:::", &[note]);
    assert_becomes(
        "::: callout-warning\n## Hot\nMind.\n:::",
        &["callout warning\"> <p><strong>Hot</strong>"],
    );
}

#[test]
fn macros_are_expanded_for_every_format() {
    let desk = Desk::new();
    desk.write(
        "mine.md",
        "$\\newcommand{\\s}{\\sigma}$\n\\DeclareMathOperator{\\lcm}{lcm}\n\n# T\n\n\
         $$\\newcommand{\\f}[2][1]{\\frac{#1}{#2}} \\def\\g#1{\\s#1}$$\n\n$\\s(6)$ $\\f2 \\f[a]{b}$ $\\g n$ $\\lcm$",
    );
    let (page, warnings) = desk.render("mine.md", "--format html,md");
    assert!(
        page.starts_with("\n<h1") && page.contains("<mi>σ</mi>") && warnings.is_empty(),
        "{page}"
    );
    let expanded =
        "# T\n\n$\\sigma(6)$ $\\frac{1}{2} \\frac{a}{b}$ $\\sigma n$ $\\operatorname{lcm}$\n";
    assert_eq!(desk.read("reports/mine.md"), expanded);

    let doubling = |(name, next): (char, char)| format!("\\def\\{name}{{\\{next}\\{next}}}");
    let chain: String = ('A'..='Y').zip('B'..).map(doubling).collect();
    for (tex, cause) in [
        (r"\newcommand{\a}{x\a}", r"\a calls itself"),
        (r"\def\a{\b}\def\b{\a}\a", "calls itself"),
        (r"\newcommand{\a}[1]{#1}\a", r"\a needs 1 argument"),
        (r"\newcommand{a}", "write a definition as"),
        (&format!(r"{chain}\def\Z{{x}}\A"), "over the limit of 10000"),
        (&format!(r"{chain}\def\Z{{}}\A"), "write more than 1 MiB"),
    ] {
        desk.write("mine.md", format!("a\n\n${tex}$"));
        desk.refuses("report --from mine.md", 2, cause);
    }
}

#[test]
fn comments_are_left_out_and_no_more() {
    assert_becomes(
        "---\n# my notes\ntitle: Game #1 # for now\n  # more\nauthor: 'A # B' # me\n---\nText",
        &["Game #1</h1> <p>By A # B</p> <p>Text</p>"],
    );
    assert_becomes("<!-- note \\-->\n\nKept <!-- a -->too", &["<p>Kept too</p>"]);
}

#[test]
fn a_csv_file_is_read_as_a_frame_is_and_keeps_its_text() {
    let cells = "pick</th><th scope=\"col\" style=\"text-align: left\">gain</th>";
    assert_becomes("![](gains.csv)", &["<b>Table 1.</b> My results", cells, "2–3 “x”</td>"]);
    assert_becomes("![Gains](gains.csv)", &["<p>My results</p>", "<b>Table 1.</b> Gains", cells]);
    assert_becomes(
        "![Gains](corner.csv)",
        &["\"></th><th scope=\"col\" style=\"text-align: right\">gain</th>"],
    );
    assert_says(&render("![](bare.csv)").1, &["line 1: in bare.csv, line 1 holds numbers"]);
}

#[test]
fn what_markdown_may_have_misread_gets_a_warning_with_its_line() {
    for (markdown, warning) in [
        ("_A A B then B A A_", "line 3: these underscores make italics"),
        ("[@lucas1883]", "line 3: a citation shows as typed; give its source in a footnote"),
        ("See @sec-a", "line 3: sections have no numbers"),
        ("![[board.png]]", "line 3: \"![\" shows as typed"),
        ("\tAs @fig-a shows", "line 3: an indented paragraph shows as code"),
        ("    I like this game.", "line 3: an indented paragraph shows as code"),
        ("<!-- a\n\nKept <!-- b -->", "line 3: this comment shows as typed"),
        ("12\n+ 4", "line 4: the sign that starts this line"),
        ("24\n-3\n---\n21", "line 3: the line under this text makes it a heading"),
        ("a | b\n-|-\n1 | 2\nSo", "line 6: this line becomes a row"),
        ("[1]: Wikipedia", "line 3: this line gives an address to a link that is not used"),
        ("**Note: **this", "line 3: \"**\" shows as typed"),
        ("2<sup>3<sup>", "line 3: <sup> shows as typed"),
        ("::: {#thm-a}\nx", "line 3: this block has no end"),
        ("::: {.aside}\nx\n:::", "line 3: the block \"aside\" shows as plain text"),
        ("$$a$$ {#eq-a}\n\n$$b$$ {#eq-a}", "line 5: the label eq-a is used twice"),
        ("[a](/home/ann/a.txt)", "line 3: only web, mail and relative links"),
    ] {
        let (_, warnings) = render(&format!("First.\n\n{markdown}"));
        assert!(
            warnings.starts_with(&format!("warning: mine.md, {warning}")),
            "{markdown}: {warnings}"
        );
    }
    assert_becomes(
        "Factors of 12\n- 1\n- 2\n\nIn Rust:\n\n    let best = game.best();",
        &["<li>2</li>", "<pre>"],
    );
}

#[test]
fn a_templates_html_and_pictures_are_its_own() {
    let desk = Desk::new();
    desk.write("mine/logo.svg", crate::own_document::SVG);
    desk.write(
        "mine/frogs.md",
        "<div class=\"a\">See {{ growth | ref }}\n{{ growth | show }}\n</div>\n\n<b id=x>{{ growth | ref }}</b>\n\n\
         ![L](logo.svg) ![M](later.png)\n\n| a |\n|---|\n| 1 |\n\n- {{ growth | show }}",
    );
    desk.run("report frogs --templates mine");
    let page = desk.read("reports/frogs.html").replace('\u{a0}', " ");
    assert_says(
        &page,
        &[
            "<div class=\"a\">See <a href=\"#figure-1\">Figure 1</a> <figure id=\"figure-1\">",
            "</figure> </div> <p><b id=x><a href=\"#figure-1\">Figure 1</a></b></p>",
            "<img alt=\"L\" src=\"data:image/svg+xml;",
            "<img src=\"later.png\" alt=\"M\"></p> <table> <thead>",
            "<li> <figure id=\"figure-1\">",
        ],
    );
}

#[test]
fn a_starter_keeps_the_labels_of_a_section() {
    let desk = Desk::new();
    desk.write(
        "paper.toml",
        "[[sections]]\ntitle = 'Mine'\ntext = '''See @thm-a and @tbl-a.[^n]\n\n::: {#thm-a name=Big}\nSo.\n:::\n\n\
         | a |\n|---|\n| 1 |\n: Ones {#tbl-a}\n\n[^n]: A note'''",
    );
    desk.run("report frogs --paper paper.toml --starter mine");
    assert_says(&desk.read("mine/paper.md"), &["See @thm-a and @tbl-a.[^1]"]);
    let (page, warnings) = desk.render("mine/paper.md", "");
    assert_says(&page, &["Theorem 1 (Big).</strong> So.", "</b> Ones</caption>", "<p>A note</p>"]);
    assert_eq!(warnings, "");
}

#[test]
fn the_lines_of_a_calculation_or_a_game_stay_apart() {
    for (typed, shown) in [
        ("x^2 = x + 1\nx^2 - x - 1 = 0", "x + 1<br>"),
        ("$a = 1$\n$b = 2$", "</math><br>"),
        ("1 . *\n0 * .", "1 . *<br>"),
        ("GG_BB\nG_GBB", "GG_BB<br>"),
        ("Name: Me\nClass: 9C", "Me<br>"),
        ("a) The first move.\nb) The reply.", "move.<br>"),
        (
            "One sentence.\nAnd another, which is\nwrapped.",
            "sentence. And another, which is wrapped.",
        ),
        (&format!("{}at\n23 points.", "A long line. ".repeat(4)), "line. at 23 points."),
    ] {
        assert_becomes(typed, &[shown]);
    }
    assert_becomes("=SUM($C$2:$C$500)+$A$1", &["<p>=SUM($C$2:$C$500)+$A$1</p>"]);
}

#[test]
fn what_would_be_lost_gets_a_warning() {
    for (typed, warning) in [
        ("p\tM\n2\t3", "line 1: these columns will not stay in line"),
        ("# of factors is 6", "makes a heading"),
        ("3  8  15\n5  7", "these columns"),
        ("$A = {1, 3, 4}$", "these braces will not show"),
        ("[My data](gains.csv)", "is linked, and not copied"),
        ("---\nauthor:\n  - name: Me\n    affiliation: School\n---\nWords", "affiliation"),
        ("---\ntags: [maths]\n---\nWords", "\"tags\" is not used"),
    ] {
        let (_, warnings) = render(typed);
        assert!(warnings.contains(warning), "{typed}: {warnings}");
    }
}
