//! Lists of names, as teachers have them.

#[expect(dead_code, reason = "the checker's tests use the rest")]
#[path = "../check/office.rs"]
mod office;

use self::office::{docx, paragraph, sheet_rows, xlsx_of};
use crate::class::deal;
use crate::{Desk, assert_says};

const COMMAND: &str = "report frogs --handouts --format md --class list";

fn names(list: impl AsRef<[u8]>) -> Vec<String> {
    let desk = Desk::new();
    desk.write("list", list);
    deal(&desk, "frogs", "--class list").into_iter().map(|pupil| pupil["name"].clone()).collect()
}

fn workbook(rows: &[&str]) -> Vec<u8> {
    xlsx_of(&[("7B", sheet_rows(rows))], "")
}

#[test]
fn every_usual_form_gives_the_same_names() {
    let clean = ["Zoë O’Neil", "Sam Lee–Ray", "Cher"];
    for list in [
        "Zoë O’Neil\nSam Lee–Ray\nCher",
        "\u{feff}Name\r\n\r\n Zoë  O’Neil \r\nSam Lee–Ray\r\nCher\r\n",
        "Period 3\nZoë O’Neil\nSam Lee–Ray\nCher",
        "The Owls\n\n1. Zoë O’Neil\n2. Sam Lee–Ray\n3. Cher",
        "Zoë,O’Neil\nSam,Lee–Ray\nCher,",
        "Class 7B,\n101,Zoë O’Neil\n102,Sam Lee–Ray\n103,Cher",
        "101, Zoë O’Neil\n102, Sam Lee–Ray\n103, Cher",
        "Our class;;\nStudent ID;Last name;First name\n1;O’Neil;Zoë\n2;Lee–Ray;Sam\n3;;Cher\n4;;",
        "Student\tName\tParent name\n1\tZoë O’Neil\tA B\n2\tSam Lee–Ray\tC D\n3\tCher\tE F",
        "Name, Table\nZoë O’Neil, red\nSam Lee–Ray, red\nCher, blue",
        "Name,Surname\nZoë,O’Neil\nSam,Lee–Ray\nCher,",
    ] {
        assert_eq!(names(list), clean, "{list}");
    }
    assert_eq!(names(b"Zo\xEB O\x92Neil\r\nSam Lee\x96Ray\r\nCher"), clean);
    let rows = ["Maths", "ID|Surname|Forename", "1|O’Neil|Zoë", "2|Lee–Ray|Sam", "3||Cher"];
    assert_eq!(names(workbook(&rows)), clean);
    assert_eq!(names(docx(&clean.map(paragraph).concat())), clean);
}

#[test]
fn a_comma_in_a_name_parts_nothing_and_equal_names_get_a_sheet_each() {
    let clean = ["Cher", "Lee, Sam", "Lee, Sam", "King, Martin, Jr."];
    for list in [
        "Cher\nLee, Sam\nLee, Sam\nKing, Martin, Jr.",
        "Student name\nCher\nLee, Sam\nLee, Sam\nKing, Martin, Jr.",
        "Cher\n\"Lee, Sam\"\n\"Lee, Sam\"\n\"King, Martin, Jr.\"",
        "Name,ID\nCher,1\n\"Lee, Sam\",2\n\"Lee, Sam\",3\n\"King, Martin, Jr.\",4",
    ] {
        assert_eq!(names(list), clean, "{list}");
    }
}

#[test]
fn names_stay_text() {
    let desk = Desk::new();
    let typed =
        ["=SUM(A)", "<b>Al</b> & *Bo*", "{{ title }} $x$", "O'Neil -- \"Jo\"", "@fig-a [^b]"];
    desk.write("list", typed.join("\n"));
    let pupils = deal(&desk, "frogs", "--class list");
    assert_eq!(pupils[0]["name"], "'=SUM(A)");
    assert_eq!(pupils[1]["name"], typed[1]);
    desk.run("report frogs --handouts --class list");
    for page in ["frogs-class", "frogs-class-key"] {
        let html = desk.read(&format!("reports/handouts/{page}.html"));
        let html = html.replace("&quot;", "\"").replace("&#39;", "'");
        assert_says(&html, &["&lt;b&gt;Al&lt;/b&gt; &amp; *Bo*", typed[2], typed[3], typed[4]]);
        assert!(html.contains(typed[0]) && !html.contains("'=SUM"));
    }
}

#[test]
fn what_is_passed_over_is_told() {
    let desk = Desk::new();
    let hidden = sheet_rows(&["Period 3", "Ada", "Gone", "Sam"]);
    desk.write("list", xlsx_of(&[("7B", hidden.replace("r=\"3\"", "r=\"3\" hidden=\"1\""))], ""));
    let said = String::from_utf8(desk.command(COMMAND).output().unwrap().stderr).unwrap();
    assert_says(&said, &["\"Period 3\" on line 1 is taken for a title", "hidden on line 3"]);
    assert_eq!(desk.read("reports/data/frogs-class.csv").lines().count(), 3);

    desk.write("list", "Jo\nName\nAda\nSam\nTotal: 2");
    let said = String::from_utf8(desk.command(COMMAND).output().unwrap().stderr).unwrap();
    assert_says(&said, &["\"Jo\" on line 1 is taken for a title", "line 5 is taken for a name"]);
}

#[test]
fn a_list_that_could_be_misread_names_the_cause() {
    let struck = sheet_rows(&["Name", "Ada", "Sam"]).replace("r=\"A3\"", "r=\"A3\" s=\"1\"");
    let two = [("7A", sheet_rows(&["Ada"])), ("7B", sheet_rows(&["Sam"]))];
    for (list, cause) in [
        (Vec::from(""), "it is empty"),
        ("Name\n".into(), "from 1 to 200, not 0"),
        ("Ada, Sam, Jo".into(), "which of its 3 columns"),
        ("Ada Lee,Jo Lee\nSam Ray,Al Ray".into(), "which of its 2 columns"),
        ("ID,Kid\n1,Ada\n2,Sam".into(), "no heading on line 1"),
        ("ID,Name\n1,Lee, Ada".into(), "line 2 has more cells"),
        ("Name,Pupil\nAda,Sam".into(), "both \"Name\" and \"Pupil\""),
        ("\"Ada\nSam\nJo".into(), "close any quotation marks"),
        ("%PDF-1.7".into(), "this is a PDF; save the list"),
        (xlsx_of(&[("7B", struck)], ""), "the cell A3, \"Sam\", has text that is struck out"),
        (xlsx_of(&two, ""), "the sheets \"7A\" and \"7B\""),
    ] {
        let desk = Desk::new();
        desk.write("list", list);
        desk.refuses(COMMAND, 2, cause);
    }
}
