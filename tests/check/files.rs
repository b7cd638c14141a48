//! The fixtures, however a program saves them. All those of one game tell the same moves.

use std::path::Path;

use mathgames::check::{self, Verdict};
use mathgames::internal::check::MAX_BYTES;

/// What the checker prints for a text, in the game that `name` starts with.
fn printed(name: &str, bytes: &[u8]) -> String {
    let printed = match name.split('-').next() {
        Some("factor") => check::factor(bytes, 10).unwrap().to_string(),
        Some("frogs") => check::frogs(bytes, 2, 2).unwrap().to_string(),
        _ => check::wythoff(bytes, 7, 10).unwrap().to_string(),
    };
    // Names and titles differ from one to the next.
    let is_shared = |line: &&str| !line.contains("as read") && !line.contains(" taken as ");
    printed.lines().filter(is_shared).collect::<Vec<_>>().join("\n")
}

fn fixtures() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/fixtures");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap());
    let read = |file: std::fs::DirEntry| {
        (file.file_name().into_string().unwrap(), std::fs::read_to_string(file.path()).unwrap())
    };
    let fixtures: Vec<_> = files.map(read).collect();
    assert!(!fixtures.is_empty());
    fixtures
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    let byte = |letter| match letter {
        '’' => 0x92,
        '–' => 0x96,
        _ => u8::try_from(letter).unwrap(),
    };
    text.chars().map(byte).collect()
}

#[test]
fn every_fixture_is_a_finished_game() {
    for (name, text) in fixtures() {
        let plain = match name.split('-').next() {
            Some("factor") => "7 9 6 10 8",
            Some("frogs") => "B1 A2 A1 B1 B2 A2 A1 B2",
            _ => "1k, 4 each, 5p, 2k, 1p",
        };
        assert!(printed(&name, plain.as_bytes()).starts_with("Legal and finished"));
        assert_eq!(printed(&name, text.as_bytes()), printed(&name, plain.as_bytes()), "{name}");
    }
}

#[test]
fn the_way_of_saving_makes_no_difference() {
    for (name, text) in fixtures() {
        let marked = format!("\u{feff}{text}");
        let from_word = text.replace(' ', "\u{a0}").replace('-', "–");
        // With no mark to announce it, UTF-16 reads only as far as Latin-1 goes.
        let latin = text.replace('–', "-").replace('’', "'");
        let ways = [
            ("capitals", text.to_uppercase().into_bytes()),
            ("CRLF", text.replace('\n', "\r\n").into_bytes()),
            ("CR", text.replace('\n', "\r").into_bytes()),
            ("empty lines", text.replace('\n', "\n\n").into_bytes()),
            ("no last line end", text.trim_end().into()),
            ("semicolons", text.replace(',', ";").into_bytes()),
            ("tabs", text.replace(',', "\t").into_bytes()),
            ("a title", format!("Homework, 2026-03-14\n\n{text}").into_bytes()),
            ("UTF-8 with a mark", marked.clone().into_bytes()),
            ("UTF-16 LE", utf_16(&marked, u16::to_le_bytes)),
            ("UTF-16 BE", utf_16(&marked, u16::to_be_bytes)),
            ("UTF-16 LE with no mark", utf_16(&latin, u16::to_le_bytes)),
            ("UTF-16 BE with no mark", utf_16(&latin, u16::to_be_bytes)),
            // Many no-break spaces before capitals also spell Chinese, so here one stands for all.
            ("Windows-1252", windows_1252(&text.replacen(' ', "\u{a0}", 1).replace('-', "–"))),
            ("Word", from_word.into_bytes()),
        ];
        for (way, bytes) in ways {
            assert_eq!(printed(&name, &bytes), printed(&name, text.as_bytes()), "{name}: {way}");
        }
        // Where the encoding can only be guessed, a wrong guess must not become a wrong verdict.
        let from_word = text.replace(' ', "\u{a0}").replace('-', "–");
        let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf_16(&text, order));
        for bytes in unmarked.into_iter().chain([windows_1252(&from_word)]) {
            let read = printed(&name, &bytes);
            let is_refused = read.starts_with("Unreadable");
            assert!(is_refused || read == printed(&name, text.as_bytes()), "{name}: {read}");
        }
    }
}

#[test]
fn a_text_with_no_game_in_it_is_unreadable_as_a_whole() {
    let long = "7".repeat(MAX_BYTES + 1);
    let cases: [(&[u8], &str); 9] = [
        (b"", "is empty"),
        (b"\xEF\xBB\xBF \r\n", "is empty"),
        (b"Our game\n", "has no move"),
        (b"Ida 7 pts, Tom 1 pt. 9 points", "has no move"),
        (b"Player,Pick\n", "has no move"),
        (b"A score,B score\n25,6", "has no move"),
        (b"PK\x03\x04\x14\0", "save the game as plain text or CSV"),
        (b"{\\rtf1 7 9}", "rich text"),
        (long.as_bytes(), "over the limit of 1 MiB"),
    ];
    for (bytes, words) in cases {
        let checked = check::factor(bytes, 10).unwrap();
        let error = checked.first_error.unwrap();
        assert_eq!((checked.verdict, error.step, error.line), (Verdict::Unreadable, None, None));
        assert!(error.reason.contains(words), "{error}");
    }
}

#[test]
fn a_text_at_the_limit_is_read() {
    let text = format!("7{}", " ".repeat(MAX_BYTES - 1));
    assert_eq!(check::factor(text, 10).unwrap().verdict, Verdict::Unfinished);
}

#[test]
fn lines_are_counted_through_empty_rows_and_cells_of_several_lines() {
    let text = "Title\r\nPick,Notes\r\n\r\n7,\"one\r\ntwo\"\r\n\r\n\r\n7,\r\n";
    assert_eq!(check::factor(text, 10).unwrap().first_error.unwrap().line, Some(8));
}

#[test]
fn a_size_outside_its_limit_is_an_error() {
    assert!(check::factor("7", 1001).is_err());
    assert!(check::frogs("A1", 101, 1).is_err());
    assert!(check::wythoff("1 kitten", u64::MAX, 1).is_err());
}
