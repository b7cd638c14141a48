//! The papers, at the usual sizes and at awkward ones.

use std::path::Path;

use mathgames::divisors::is_prime;
use mathgames::factor::{self, Greedy, Position};
use mathgames::study;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::{Desk, assert_says, files};

#[test]
fn the_committed_papers_are_up_to_date() {
    let desk = Desk::new();
    desk.run("report");
    let fresh = files(&desk.path("reports"));
    let committed = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("reports"));
    let differs = |name: &&String| fresh.get(*name) != committed.get(*name);
    let stale: std::collections::BTreeSet<_> =
        fresh.keys().chain(committed.keys()).filter(differs).collect();
    assert!(stale.is_empty(), "remove reports/ and run `cargo run --release`: {stale:?}");
    for paper in ["factor", "frogs", "wythoff"] {
        assert_well_made(&desk, &format!("reports/{paper}"));
    }
}

/// What every paper, worksheet and key must satisfy, whatever its sizes.
#[track_caller]
pub fn assert_well_made(desk: &Desk, page: &str) {
    let markdown = desk.read(&format!("{page}.md"));
    for kind in ["Table", "Figure"] {
        for number in 1..=markdown.matches(&format!("**{kind}\u{a0}")).count() {
            let label = format!("{kind}\u{a0}{number}");
            let mentions = markdown.split(&label).skip(1);
            let mentions =
                mentions.filter(|after| !after.starts_with(|c: char| c.is_ascii_digit()));
            assert!(mentions.count() >= 2, "{page} never refers to {label}");
        }
    }
    let mut in_a_table = false;
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH) {
        match event {
            Event::Start(Tag::Image { dest_url, .. } | Tag::Link { dest_url, .. }) => {
                let target =
                    desk.path(page).with_file_name("").join(dest_url.split('#').next().unwrap());
                assert!(target.is_file(), "{page} links to {dest_url}");
            }
            Event::Start(Tag::Table(_)) => in_a_table = true,
            Event::Start(Tag::Paragraph) => in_a_table = false,
            Event::Text(text) if !in_a_table => assert_typeset(&text),
            Event::Html(html) | Event::InlineHtml(html) => panic!("{page} has raw {html}"),
            _ => {}
        }
    }
    let html = desk.read(&format!("{page}.html"));
    assert_eq!(html.matches(" src=").count(), html.matches(" src=\"data:").count());
    assert!(!html.contains("<script") && !html.contains("url(") && !html.contains("alt=\"\""));
}

#[track_caller]
fn assert_typeset(text: &str) {
    let longest_number = text.split(|c: char| !c.is_ascii_digit()).map(str::len).max();
    let slips =
        [" -", "$", "**", "{{", "  ", " .", " ,", " 1 moves", " 1 hops", " 1 kittens", " 1 points"];
    let slip = slips.iter().find(|slip| text.contains(*slip));
    assert!(longest_number < Some(5) && slip.is_none(), "{slip:?} in: {text}");
}

#[track_caller]
fn paper(game: &str, sizes: &str) -> String {
    let desk = Desk::new();
    desk.run(&format!("report {game} {sizes} --handouts"));
    for page in [game.to_owned(), format!("handouts/{game}"), format!("handouts/{game}-key")] {
        assert_well_made(&desk, &format!("reports/{page}"));
    }
    desk.read(&format!("reports/{game}.md"))
}

#[test]
fn the_factor_paper_answers_the_assignment() {
    assert_says(
        &paper("factor", "--boards 25,100,1000"),
        &[
            "| 24 | 1, 2, 3, 4, 6, 8, 12 | 24 | 36 | −12 | worst |",
            "The best first move is **23**",
            "The largest prime is **97**",
            "The largest prime is **997**",
            "the worst first move is **96**",
            "the best reply is **25**",
            "between **91 and 95**",
            "the best reply is **961**",
            "a third tie: **496**",
            "We arrive at **120**",
            "no person took part",
            "**25 wins by 13**",
            "57 on the board of 100",
            "## Self-score sheet",
        ],
    );
}

/// The prose about the fixed examples makes these claims in words, so no template would notice.
#[test]
fn the_factor_paper_tells_its_examples_truly() {
    let endgame = study::factor::habits(100).unwrap().endgame().to_csv();
    assert!(endgame.contains("\n34,B,80,24,72,12\n") && endgame.ends_with("\n37,A,72,36,,\n"));
    let start = Position::new(25).unwrap();
    let greedy = factor::play_out(&start, &mut Greedy, &mut Greedy).unwrap();
    assert_eq!(study::factor::computer_game(25).unwrap().position, greedy);
    for board in study::factor::book().prime_fails {
        let root = board.isqrt();
        assert!(is_prime(root) && board - root * root <= 6, "{board} is not near a prime's square");
    }
}

#[test]
fn awkward_boards() {
    assert_says(
        &paper("factor", "--boards 126,2,3,30,10^6"),
        &[
            "the boards of 2, 3, 30, 126 and 1,000,000 numbers",
            "leaves B no reply",
            "a tie between **24 and 30**",
            "so this argument is not enough. A search of the 13 numbers",
            "we rely on a computer search",
            "Nearby numbers of one kind share a mark.",
        ],
    );
    assert_says(
        &paper("factor", "--boards 2"),
        &["the boards of 2 and 25 numbers", "To get our bearings"],
    );
    assert_says(&paper("factor", "--boards 12,9,13,13"), &["the boards of 9, 12 and 13 numbers"]);
}

/// A paper prints a short proof only where its table really holds the answer.
#[test]
fn each_short_proof_ends_at_the_true_answer() {
    let picks = |table: mathgames::exhibit::Table| -> Vec<u64> {
        let csv = table.to_csv();
        csv.lines().skip(1).map(|row| row.split(',').next().unwrap().parse().unwrap()).collect()
    };
    for board in 12..=1200 {
        let first = study::factor::best_first(board).unwrap();
        assert_eq!(first.proved, (board - first.best.moves[0]).pow(2) < board, "{board}");
        let worst = study::factor::worst_first(board).unwrap();
        let rivals = picks(worst.table());
        assert!(worst.worst.moves.iter().all(|pick| rivals.contains(pick)), "{board}");
        let reply = study::factor::best_reply(board).unwrap();
        let rivals = picks(reply.table());
        assert!(reply.reply.unwrap().moves.iter().all(|pick| rivals.contains(pick)), "{board}");
    }
}

#[test]
fn other_numbers_of_frogs() {
    assert_says(&paper("frogs", "--green 1 --blue 1"), &["1 × 1 = 1 hop and", "**3 moves**"]);
    assert_says(&paper("frogs", "--green 100 --blue 99"), &["**10,099 moves**", "is left out"]);
}

#[test]
fn other_shelters() {
    for (sizes, phrase) in [
        ("--kittens 7 --puppies 10", "exactly **three** winning moves"),
        ("--kittens 6 --puppies 10", "the start is itself an oasis, and **player 2 wins**"),
        ("--kittens 0 --puppies 0", "Player 1 has no move to make"),
        ("--kittens 1 --puppies 0", "is exactly **one** winning move"),
        ("--kittens 1e18 --puppies 999999999999999", "**player 1 wins**"),
    ] {
        assert_says(&paper("wythoff", sizes), &[phrase]);
    }
}

#[test]
fn only_what_is_asked_for_is_written_and_the_index_keeps_up() {
    let desk = Desk::new();
    desk.run("report frogs --format md --out mine");
    let pages = || files(&desk.path("mine")).into_keys().filter(|name| !name.contains('/'));
    let expected = [".mathgames-manifest", "frogs.md", "index.md", "play.html"];
    assert_eq!(pages().collect::<Vec<_>>(), expected);
    assert!(!desk.read("mine/index.md").contains("wythoff.md"));
    assert!(desk.read("mine/data/frogs-counts-1-1-to-4-4.csv").ends_with("\n4,4,16,8,24\n"));
    desk.run("report wythoff --format md --out mine");
    assert_says(&desk.read("mine/index.md"), &["(frogs.md)", "(wythoff.md)", "(play.html)"]);
}

#[test]
fn bad_sizes_are_refused() {
    let desk = Desk::new();
    for (flags, cause) in [
        ("--boards 25,lots", "\"lots\" is not a whole number"),
        ("--boards 1", "from 2 to 10^6"),
        ("--boards 2,3,4,5,6,7", "from 1 to 5 boards, not 6"),
        ("--green 101", "from 1 to 100"),
        ("--kittens -1", "from 0 to 10^18"),
        ("--format pdf", "html, md"),
        ("toads", "factor, frogs, wythoff"),
    ] {
        desk.refuses(&format!("report {flags}"), 2, cause);
    }
}
