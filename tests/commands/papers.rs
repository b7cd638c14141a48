//! The papers, at the usual sizes and at awkward ones.

use std::path::Path;

use mathgames::divisors::{is_prime, largest_prime, proper_factors};
use mathgames::factor::{self, Greedy, Position};
use mathgames::study;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::{Desk, assert_says, files};

#[test]
fn the_committed_papers_are_up_to_date() {
    let desk = Desk::new();
    desk.run("report --handouts");
    let fresh = files(&desk.path("reports"));
    let committed = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("reports"));
    let differs = |name: &&String| fresh.get(*name) != committed.get(*name);
    let stale: std::collections::BTreeSet<_> =
        fresh.keys().chain(committed.keys()).filter(differs).collect();
    assert!(
        stale.is_empty(),
        "remove reports/ and run `cargo run --release -- --handouts`: {stale:?}"
    );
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
    // Only a paper's references may lead to the web, or quote a long catalogue number.
    let references = markdown.split("\n## ").find(|section| section.starts_with("References\n"));
    let markdown =
        references.map_or(markdown.clone(), |list| markdown.replace(list, "References\n"));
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
    let paper = paper("factor", "--boards 25,100,1000");
    assert_says(
        &paper,
        &[
            "| 24 | 1, 2, 3, 4, 6, 8, 12 | 24 | 36 | −12 | worst |",
            "The best first move is **23**",
            "The largest prime is **97**",
            "The largest prime is **997**",
            "the worst first move is **96**",
            "only 13 of those lie above 500",
            "our suspicion was right: the worst first move is **840**",
            "the best reply is **25**",
            "between **91 and 95**",
            "the best reply is **961**",
            "a third tie: **496**",
            "We arrive at **120**",
            "= 993, where it is about 929.98",
            "No person took part",
            "**25 wins by 13**",
            "8 + 13 = 21",
            "| 30 | 29 | 10 | 25 | 17 | 27 |",
            "On the board of 100, it promises A at least 48. A search finds that the true margin is 57",
            "**A wins by at least 498**",
            "this happens on 13 boards",
            "## References",
            "## Self-score sheet",
        ],
    );
    assert!(!paper.contains("rely on a computer search"));

    // The paper invites its reader to replay these picks, and tells the trap in words.
    assert_says(
        &paper,
        &["by picking 35, 22, 34, 28, 36, 32 and 30", "until turn 8", "picking 18"],
    );
    let mut game = Position::new(36).unwrap().reply(Greedy).unwrap();
    for pick in [35, 22, 34, 28, 36, 32, 30] {
        game = game.play(pick).unwrap().reply(Greedy).unwrap();
    }
    assert!(game.is_over() && game.margin() == -7 && game.turns()[8].pick == 18);
    assert_says(&paper, &["from 13 to 3", "the only picks left are 20 and 30"]);
    assert!(
        game.rewind(12).play(30).unwrap().is_over()
            && game.rewind(12).play(30).unwrap().margin() == 3
    );
    let left_of_36 = |game: Position| game.open_factors(36).len();
    assert_eq!(left_of_36(game.rewind(7)), left_of_36(game.rewind(7).play(18).unwrap()) + 2);
}

/// The prose about the fixed examples makes these claims in words, so no template would notice.
#[test]
fn the_factor_paper_tells_its_examples_truly() {
    let habits = study::factor::habits(100).unwrap();
    for turn in &habits.position.turns()[1..8] {
        assert_eq!(proper_factors(turn.pick).len(), 3, "{} is not two primes", turn.pick);
    }

    // Copies of the first release's template also say these.
    let endgame = habits.endgame().to_csv();
    assert!(endgame.contains("\n34,B,80,24,72,12\n") && endgame.ends_with("\n37,A,72,36,,\n"));
    let start = Position::new(25).unwrap();
    let greedy = factor::play_out(&start, &mut Greedy, &mut Greedy).unwrap();
    assert_eq!(mathgames::internal::study::computer_game(25).unwrap().position, greedy);
}

/// The paper's last question, and the legend of its chart. A board that fails here is a discovery:
/// the book names another opening only where neither kind is perfect.
#[test]
fn on_every_solved_board_the_largest_prime_or_a_primes_square_is_perfect() {
    for board in study::factor::book().prime_fails {
        let opening = factor::book::entry(board).unwrap().opening;
        assert!(is_prime(opening.isqrt()) && opening.isqrt().pow(2) == opening, "{board}");
    }
}

#[test]
fn no_solved_board_falls_below_the_floor() {
    for entry in factor::book::entries() {
        let prime = largest_prime(entry.board).unwrap() as i64;
        assert!(entry.margin > 0 && 2 * entry.margin >= prime - 2, "{entry}");
    }
}

#[test]
fn the_two_openings_of_the_theorem_add_up_to_the_prime_less_two() {
    let solver = factor::Solver::new().threads(1);
    for board in 4..=32 {
        let after =
            |pick| solver.margin(&Position::new(board).unwrap().play(pick).unwrap()).unwrap();
        let composite = (4..=board).filter(|&n| !is_prime(n)).map(after).max().unwrap();
        let prime = largest_prime(board).unwrap();
        assert_eq!(after(prime) + composite, prime as i64 - 2, "{board}");
        let fails = study::factor::book().prime_fails.contains(&board);
        assert_eq!(composite > after(prime), fails, "{board}");
    }
}

#[test]
fn the_data_open_rightly_in_excel() {
    let desk = Desk::new();
    desk.run("report factor --format md");
    for (name, bytes) in files(&desk.path("reports/data")) {
        let text = String::from_utf8(bytes).unwrap();
        assert!(text.is_ascii() || text.starts_with('\u{feff}'), "{name} has no mark");
        let is_rounded = |cell: &str| cell.len() > 15 && cell.parse::<i128>().is_ok();
        assert!(!text.split([',', '\n']).any(is_rounded), "{name} would lose digits");
    }
    let huge = desk.read("reports/data/factor-huge-boards.csv");
    assert!(huge.starts_with("\u{feff}board,best_first,best_reply,worst_first,ratio\n"));
    let worst = factor::opening(10_u64.pow(18)).unwrap().worst_first.moves[0];
    assert!(huge.contains(&format!(",{worst}\t,")));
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
    for board in 12..=1500 {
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
    assert_says(
        &paper("frogs", "--green 1 --blue 1"),
        &[
            "1 × 1 = 1 hop and",
            "**3 moves**",
            "10 hops and 7 slides",
            "2, 3, 5, 8, 13, 21 and 34",
            "2100 shortest",
        ],
    );
    assert_says(&paper("frogs", "--green 100 --blue 99"), &["**10,099 moves**", "is left out"]);
    for (sizes, row) in [
        ("--green 1 --blue 9", "| 1 | 9 | 110 | 19 | 19 | 89 |"),
        ("--green 1 --blue 100", "| 1 | 100 | 10,302 | 201 | 201 | 927"),
    ] {
        let paper = paper("frogs", sizes);
        assert!(paper.contains(row) && !paper.contains("is left out"), "{sizes}");
    }
}

#[test]
fn the_examples_with_shelters_are_worked() {
    assert_says(
        &paper("wythoff", "--kittens 7"),
        &[
            "about 618.03, but row 619 is (1001, 1620)",
            "about 381.97, and row 382 is (618, 1000)",
            "(2, 2) and (7, 10), whose values are 1 and 15",
            "find it at (7, 5) and (3, 6)",
            "should take 1082 puppies",
            "about 0.618 and −0.146, which make 0.472",
        ],
    );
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
    for paper in ["frogs", "wythoff"] {
        let picture = format!("figures/index-{paper}.png");
        assert!(
            desk.read("mine/index.md").contains(&picture)
                && desk.path("mine").join(picture).is_file()
        );
    }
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
        ("--format rtf", "html, md"),
        ("toads", "factor, frogs, wythoff"),
    ] {
        desk.refuses(&format!("report {flags}"), 2, cause);
    }
}
