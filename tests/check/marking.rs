//! Marking a class: many files, workbooks and Word files, as a table, a sheet or JSON.

use std::path::Path;

use assert_cmd::Command;
use mathgames::check::{self, Verdict};
use mathgames::internal::check::MAX_FILE_BYTES;
use serde_json::Value;

use crate::office::{archive, docx, ods, ods_of, paragraph, xlsx};

#[test]
fn a_workbook_says_which_sheet_was_read() {
    let book = xlsx(&[("Cover", "A1=Homework"), ("Game", "C3=Ida D3=Tom C4=7 D4=9 C5=3")]);
    let checked = check::factor(book, 10).unwrap();
    let error = checked.first_error.unwrap();
    assert_eq!((error.step, error.line, checked.players.len()), (Some(3), Some(5), 2));
    assert_eq!(checked.notes, ["the sheet \"Game\" was read, and no other"]);

    let checked = check::factor(ods(&[["Pick", "Factors"], ["10", "1, 2, 5"]]), 10).unwrap();
    assert_eq!((checked.verdict, checked.read_as.len()), (Verdict::Unfinished, 1));
    assert_eq!(checked.notes, ["the sheet \"Ours\" was read"]);
}

#[test]
fn a_word_file_has_paragraphs_and_tables() {
    let row = |cells: [&str; 2]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.map(|text| format!("<w:tc>{}</w:tc>", paragraph(text))).concat()
        )
    };
    let table = format!(
        "<w:tbl>{}</w:tbl>",
        [["Pick", "Factors"], ["10", "1 &amp; 2, 5"], ["9", "3"]].map(row).concat()
    );
    let tracked = "<w:p><w:r><w:t>Ida picks 1</w:t></w:r><w:del><w:r><w:t>7</w:t></w:r></w:del>\
                   <w:ins><w:r><w:t>0</w:t><w:br/><w:t>Tom picks 9</w:t></w:r></w:ins></w:p>";
    for body in [paragraph("Our game") + &table + &paragraph("That was fun"), tracked.to_owned()] {
        let checked = check::factor(docx(&body), 10).unwrap();
        let picks: Vec<u64> = checked.game.turns.iter().map(|turn| turn.pick).collect();
        assert_eq!((checked.first_error, picks), (None, vec![10, 9]));
    }
}

#[test]
fn a_file_that_is_damaged_or_too_large_is_refused() {
    let struck = "<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>7</w:t></w:r></w:p>";
    let cases = [
        (docx(&paragraph("7"))[..60].to_vec(), "damaged"),
        (archive(&[("word/document.xml", "<w:document><w:p><w:t>7")]), "cut short"),
        (archive(&[("notes.txt", "7")]), "not an .xlsx, .ods or .docx"),
        (archive(&[("padding", &" ".repeat(33 << 20))]), "unpacks to over the limit of 32 MiB"),
        (docx(&paragraph(&"7 ".repeat(600_000))), "over the limit of 1 MiB"),
        ([&b"PK\x03\x04"[..], &vec![0; MAX_FILE_BYTES]].concat(), "limit of 16 MiB"),
        (docx(&(struck.to_owned() + &paragraph("9"))), "struck out"),
    ];
    for (bytes, words) in cases {
        let checked = check::factor(bytes, 10).unwrap();
        assert!(
            checked.verdict == Verdict::Unreadable && checked.to_string().contains(words),
            "{checked}"
        );
    }
    // LibreOffice ends a sheet with a million empty rows, which cost nothing.
    let repeated = |cell: &str| {
        let seven = r#"<table:table-cell office:value-type="float" office:value="7"/>"#;
        let rows = format!(
            r#"<table:table-row>{seven}</table:table-row><table:table-row table:number-rows-repeated="1000000">
            <table:table-cell table:number-columns-repeated="90" {cell}/></table:table-row>"#
        );
        check::factor(ods_of(&rows.replace("\n            ", "")), 10).unwrap()
    };
    assert_eq!(repeated("").read_as.len(), 1);
    let filled = repeated(r#"office:value-type="float" office:value="9""#);
    assert!(filled.to_string().contains("spread over more than a million"), "{filled}");
    let far_apart = xlsx(&[("Game", "A1=7 A2=9 XFD1048576=end")]);
    assert_eq!(check::factor(far_apart, 10).unwrap().read_as.len(), 2);
}

fn class() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let files: [(&str, &[u8]); 7] = [
        ("=1+1.txt", b"Board: 10\n7 9 6 10 8"),
        ("empty.txt", b""),
        (
            "ida.docx",
            &docx(&["Board of 12", "Zoë picks 11", "Tom picks 1"].map(paragraph).concat()),
        ),
        ("no size.txt", b"7 9"),
        ("tom.csv", b"Board: 10\nWho,Pick\n@sum,7\n-cmd,9"),
        (".DS_Store", b"\0"),
        ("~$ida.docx", b"\0"),
    ];
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

pub fn mark(folder: &Path, arguments: &[&str], status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mathgames"));
    let run = command.current_dir(folder).args(["factor", "check"]).args(arguments).assert();
    String::from_utf8(run.code(status).get_output().stdout.clone()).unwrap()
}

#[test]
fn a_folder_gets_a_row_for_each_game() {
    let class = class();
    let table = mark(class.path(), &["."], 2);
    assert!(
        table.ends_with("5 games: 1 finished, 1 unfinished, 1 illegal and 2 unreadable.\n"),
        "{table}"
    );
    assert!(
        table.contains("A wins by 3, 29 to 26.") && table.contains("Step 2, line 3: 1 is already"),
        "{table}"
    );

    let lines = mark(class.path(), &["tom.csv", "lost.txt", "ida.docx", "--json"], 2);
    let games: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let field = |name| games.iter().map(|game| game[name].as_str().unwrap()).collect::<Vec<_>>();
    assert_eq!(field("file"), ["tom.csv", "lost.txt", "ida.docx"]);
    assert_eq!(field("verdict"), ["unfinished", "unreadable", "illegal"]);
    assert_eq!(games[0]["game"]["turns"][1]["pick"], 9);
    mark(class.path(), &["tom.csv", "ida.docx"], 1);
}

#[test]
fn a_sheet_keeps_names_and_words_as_text() {
    let sheet = mark(class().path(), &["=1+1.txt", "tom.csv", "ida.docx", "--csv"], 1);
    let rows: Vec<&str> = sheet.strip_prefix('\u{feff}').unwrap().lines().collect();
    assert_eq!(
        rows[0],
        "file,verdict,moves,step,line,reason,a_points,b_points,margin,players,setting,notes,read_as"
    );
    assert!(
        rows[1].starts_with("'=1+1.txt,finished,5,,,,29,26,3,,board of 10,,A: 7; B: 9;"),
        "{sheet}"
    );
    assert_eq!(rows[2], "tom.csv,unfinished,2,,,,10,10,0,'@sum; Cmd,board of 10,,'@sum: 7; Cmd: 9");
    assert!(rows[3].starts_with("ida.docx,illegal,1,2,3,\"1 is already circled"), "{sheet}");
}

#[test]
fn exact_judges_every_turn_within_its_limit() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.txt"), "23 25").unwrap();
    let answer = mark(folder.path(), &["game.txt", "--board", "25", "--exact", "--json"], 0);
    let turn = &serde_json::from_str::<Value>(&answer).unwrap()["game"]["turns"][0];
    assert_eq!(
        (&turn["proved"], &turn["better"], &turn["cost"]),
        (&true.into(), &25.into(), &5.into())
    );
    assert_eq!(mark(folder.path(), &["game.txt", "--board", "257", "--exact"], 2), "");
    assert!(
        mark(folder.path(), &["game.txt", "--board", "25", "--lose-turn"], 0)
            .contains("loses the turn")
    );
}
