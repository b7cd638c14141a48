//! Workbooks and Word files as a teacher sees them: struck out, hidden, raised or merged.

use mathgames::check::{self, Verdict};

use crate::office::{archive, docx, ods_of, paragraph, sheet_rows, word_table, xlsx_of};

#[track_caller]
fn assert_refused(file: Vec<u8>, line: u64, words: &str) {
    let checked = check::factor(file, 30).unwrap();
    let error = checked.first_error.as_ref().filter(|_| checked.verdict == Verdict::Unreadable);
    assert!(
        error.is_some_and(|it| it.line == Some(line) && it.reason.contains(words)),
        "{checked}"
    );
}

/// The game is legal, and has these picks. Its notes come back.
#[track_caller]
fn assert_read(file: Vec<u8>, picks: &[u64]) -> String {
    let checked = check::factor(file, 30).unwrap();
    let read = Vec::from_iter(checked.game.turns.iter().map(|turn| turn.pick));
    assert_eq!((&checked.first_error, &read[..]), (&None, picks), "{checked}");
    checked.notes.join("; ")
}

/// A workbook of these rows, with one change to their XML.
fn excel(rows: &[&str], [old, new]: [&str; 2], strings: &str) -> Vec<u8> {
    let rows = sheet_rows(rows);
    assert!(rows.contains(old));
    xlsx_of(&[("Ours", rows.replacen(old, new, 1))], strings)
}

const GAME: [&str; 4] = ["Pick|Factors", "29|1", "25|5", "21|3, 7"];

#[test]
fn a_cell_that_is_struck_out_in_excel_is_named() {
    for (cell, line) in [("A2", 2), ("B3", 3), ("A4", 4), ("B4", 4)] {
        let file = excel(&GAME, [&format!("r=\"{cell}\""), &format!("r=\"{cell}\" s=\"1\"")], "");
        assert_refused(file, line, &format!("the cell {cell}, "));
    }
    let sideways = excel(&["Pick|29|25", "Factors|1|5"], ["r=\"C2\"", "r=\"C2\" s=\"1\""], "");
    assert_refused(sideways, 2, "the cell C2, \"5\", has text that is struck out");
    let title = excel(&["Old title", "Pick", "29"], ["r=\"A1\"", "r=\"A1\" s=\"1\""], "");
    assert_read(title, &[29]);
}

#[test]
fn so_is_a_part_of_a_cell_that_is_struck_out_or_raised() {
    let shared = ["<c r=\"A3\"><v>25</v>", "<c r=\"A3\" t=\"s\"><v>1</v>"];
    let string = |format| {
        format!("<si><t>x</t></si><si><r><t>2</t></r><r><rPr>{format}</rPr><t>5</t></r></si>")
    };
    assert_refused(
        excel(&GAME, shared, &string("<strike/>")),
        3,
        "A3, \"25\", has text that is struck",
    );
    let raised = string(r#"<vertAlign val="superscript"/>"#);
    assert_refused(excel(&GAME, shared, &raised), 3, "the cell A3 has a raised");
    assert_read(excel(&GAME, shared, &string("<b/>")), &[29, 25, 21]);
    let inline = ["<t>3, 7</t>", "<r><t>3, </t></r><r><rPr><strike/></rPr><t>7</t></r>"];
    assert_refused(excel(&GAME, inline, ""), 4, "the cell B4");
}

#[test]
fn a_date_in_the_place_of_factors_is_named() {
    let date = ["<c r=\"B2\"><v>1</v>", "<c r=\"B2\" s=\"2\"><v>46025</v>"];
    assert_refused(
        excel(&["Pick|Factors", "9|1"], date, ""),
        2,
        "the cell B2, \"3/1/2026\", is a date",
    );
}

#[test]
fn a_hidden_row_is_left_out_and_is_never_the_cause_of_an_illegal_step() {
    let hide = ["<row r=\"2\">", "<row r=\"2\" hidden=\"1\">"];
    let notes = assert_read(excel(&["29", "22", "25"], hide, ""), &[29, 25]);
    assert!(notes.contains("line 2: what is hidden is left out"), "{notes}");
    assert_refused(excel(&GAME, hide, ""), 2, "the cell A2 has hidden text, \"29\"");
}

#[test]
fn calc_strikes_out_by_the_cell_the_column_or_the_span() {
    let row = |style: &str, text: &str| {
        let cell = format!(
            r#"<table:table-cell {style} office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        );
        format!("<table:table-row>{cell}</table:table-row>")
    };
    let style = |name| format!(r#"table:style-name="{name}""#);
    let span = |name| format!(r#"2<text:span text:style-name="{name}">5</text:span>"#);
    let game = |column: &str, second: String| {
        ods_of(
            &[column, &row(&style("plain"), "29"), &second, &row(&style("plain"), "21")].concat(),
        )
    };
    let column = r#"<table:table-column table:default-cell-style-name="out"/>"#;
    for file in [
        game("", row(&style("out"), "25")),
        game("", row(&style("heir"), "25")),
        game("", row("", &span("out"))),
        game(column, row("", "25")),
    ] {
        assert_refused(file, 2, "the cell A2, \"25\", has text that is struck out");
    }
    assert_refused(game("", row("", &span("up"))), 2, "the cell A2 has a raised");
    assert_read(game(column, row(&style("plain"), "25")), &[29, 25, 21]);
    let hidden = row("", "25").replacen("-row>", r#"-row table:visibility="collapse">"#, 1);
    assert_read(game("", hidden), &[29, 21]);
}

fn run(format: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{format}</w:rPr><w:t>{text}</w:t></w:r>")
}

/// The picks 29 and 21, with these runs between them.
fn around(runs: &str) -> String {
    format!("{}<w:p>{runs}</w:p>{}", paragraph("29"), paragraph("21"))
}

#[test]
fn word_strikes_out_once_twice_or_by_a_style() {
    for format in ["<w:strike/>", "<w:dstrike/>", r#"<w:dstrike w:val="1"/><w:strike w:val="0"/>"#]
    {
        assert_refused(docx(&around(&run(format, "25"))), 2, "\"25\", has text that is struck out");
    }
    let undone = "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>";
    for format in [r#"<w:strike w:val="off"/>"#, undone] {
        assert_read(docx(&around(&run(format, "25"))), &[29, 25, 21]);
    }
    // Only the mark that ends the paragraph is struck out.
    let mark = format!("<w:pPr><w:rPr><w:strike/></w:rPr></w:pPr>{}", run("", "25"));
    assert_read(docx(&around(&mark)), &[29, 25, 21]);

    let styles =
        r#"<w:styles><w:style w:styleId="Out"><w:rPr><w:strike/></w:rPr></w:style></w:styles>"#;
    let body = around(&run(r#"<w:rStyle w:val="Out"/>"#, "25"));
    let file = archive(&[("word/document.xml", &body), ("word/styles.xml", styles)]);
    assert_refused(file, 2, "struck out");
    let table = word_table(&["Pick|Factors", "29|1"])
        .replace("<w:t>1<", "<w:rPr><w:strike/></w:rPr><w:t>1<");
    assert_refused(docx(&table), 2, "the cell in column 2");
}

#[test]
fn hidden_text_in_word_is_left_out() {
    let notes = assert_read(docx(&around(&run("<w:vanish/>", "25"))), &[29, 21]);
    assert_eq!(notes, "line 2: what is hidden is left out");
    assert_read(docx(&around(&(run("<w:vanish/>", "1") + &run("", "25")))), &[29, 25, 21]);
}

#[test]
fn a_power_is_not_read_as_its_digits() {
    let raised = |text| run(r#"<w:vertAlign w:val="superscript"/>"#, text);
    assert_refused(docx(&around(&(run("", "2") + &raised("2")))), 2, "a raised or lowered digit");
    let formula =
        "<m:sSup><m:e><m:r><m:t>2</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup>";
    assert_refused(docx(&around(formula)), 2, "a raised or lowered digit");
    assert_refused("29\n2² is mine\n21".into(), 2, "\"²\"");
    let ordinal = run("", "2") + &raised("nd") + &run("", " move: 25");
    assert_read(docx(&format!("{}<w:p>{ordinal}</w:p>", paragraph("1st move: 29"))), &[29, 25]);
}

#[test]
fn names_may_be_merged_across_each_players_columns() {
    let rows = ["|Pick|Factors|Pick|Factors", "1|29|1|25|5", "2|21|3, 7||"];
    let word = docx(&word_table(&[&["Round|<Ida|<Tom"], &rows[..]].concat()));
    let excel = xlsx_of(&[("Ours", sheet_rows(&[&["Round|Ida||Tom|"], &rows[..]].concat()))], "");
    for file in [word, excel] {
        let checked = check::factor(file, 30).unwrap();
        assert_eq!(checked.first_error, None);
        assert_eq!(checked.read_as, ["Ida: 29", "Tom: 25", "Ida: 21"]);
    }
    // A border that was dragged in one row merges nothing.
    assert_read(docx(&word_table(&["Player|Pick|Factors", "<A|29|1", "B|25|5"])), &[29, 25]);
}

#[test]
fn the_worksheets_record_reads_with_its_unused_rows() {
    let record = [
        "Turn|Player|Pick|Factors circled|A’s total|B’s total",
        "1|A|25|1, 5|25|6",
        "2|B|21|3, 7|35|27",
        "3|A|26|2, 13|61|42",
    ];
    let unused = (4..=16).map(|turn| format!("{turn}|{}||||", ["B", "A"][turn % 2]));
    let unused = Vec::from_iter(unused);
    for (columns, played) in [(4, 1), (4, 2), (4, 3), (6, 1), (6, 2), (6, 3)] {
        let row = |(turn, row): (usize, &str)| {
            let cell = |(at, cell)| if at < 2 || turn <= played { cell } else { "" };
            Vec::from_iter(row.split('|').enumerate().map(cell).take(columns)).join("|")
        };
        let rows = record.into_iter().chain(unused.iter().map(String::as_str));
        let rows = Vec::from_iter(rows.enumerate().map(row));
        let rows = Vec::from_iter(rows.iter().map(String::as_str));
        let csv = String::from_iter(
            rows.iter().map(|row| format!("\"{}\"\n", row.replace('|', "\",\""))),
        );
        let picks = &[25, 21, 26][..played];
        assert_eq!(assert_read(csv.replace("\"\"", "").into(), picks), "");
        assert_eq!(assert_read(docx(&word_table(&rows)), picks), "");
        let excel = xlsx_of(&[("Ours", sheet_rows(&rows))], "");
        assert_eq!(assert_read(excel, picks), "the sheet \"Ours\" was read");
    }
}
