//! A class set: fair sheets that differ, and a key that agrees with a working of our own.

use std::collections::{BTreeMap, BTreeSet};

use crate::papers::assert_well_made;
use crate::{Desk, assert_says};

type Pupil = BTreeMap<String, String>;

fn class_of(pupils: usize) -> Desk {
    let desk = Desk::new();
    desk.write("names.txt", String::from_iter((1..=pupils).map(|n| format!("Pupil {n}\n"))));
    desk
}

/// Writes a class set, and returns the rows of its data.
pub fn deal(desk: &Desk, game: &str, flags: &str) -> Vec<Pupil> {
    desk.run(format!("report {game} --handouts --format md {flags}").trim_end());
    let data = desk.path(&format!("reports/data/{game}-class.csv"));
    csv::Reader::from_path(data).unwrap().deserialize().map(Result::unwrap).collect()
}

fn sheets(desk: &Desk, game: &str) -> Vec<String> {
    let set = desk.read(&format!("reports/handouts/{game}-class.md"));
    set.split("**Name:** ").skip(1).map(String::from).collect()
}

fn number(pupil: &Pupil, column: &str) -> usize {
    pupil[column].parse().unwrap()
}

/// The sheets have tables of one length. Returns how many different sizes they have.
#[track_caller]
fn assert_fair(desk: &Desk, game: &str, pupils: &[Pupil], sizes: &[&str]) -> usize {
    let sheets = sheets(desk, game);
    assert_eq!(sheets.len(), pupils.len());
    let rows = |sheet: &String| sheet.lines().filter(|line| line.starts_with('|')).count();
    assert_eq!(BTreeSet::from_iter(sheets.iter().map(rows)).len(), 1);
    for (sheet, pupil) in sheets.iter().zip(pupils) {
        assert!(sheet.starts_with(&format!("{} (", pupil["name"])), "{sheet:.40}");
        assert_eq!(sheet.matches("**Table\u{a0}1.**").count(), 1);
    }
    let own = |pupil: &Pupil| Vec::from_iter(sizes.iter().map(|&size| pupil[size].clone()));
    assert!(pupils.windows(2).all(|pair| own(&pair[0]) != own(&pair[1])));
    BTreeSet::from_iter(pupils.iter().map(own)).len()
}

/// The picks with the largest score, and that score.
fn best(scores: impl Iterator<Item = (i64, i64)> + Clone) -> (String, i64) {
    let most = scores.clone().map(|(_, score)| score).max().unwrap();
    let picks = scores.filter(|&(_, score)| score == most).map(|(pick, _)| pick.to_string());
    (mathgames::internal::words::listing(picks, "and"), most)
}

#[test]
fn each_pupil_has_boards_of_their_own_and_the_key_has_their_openings() {
    let desk = class_of(30);
    let pupils = deal(&desk, "factor", "--class names.txt");
    assert_eq!(assert_fair(&desk, "factor", &pupils, &["boards"]), 30);
    let key = desk.read("reports/handouts/factor-class-key.md");
    let gains = Vec::from_iter((0..=1200).map(|n| n - (1..n).filter(|d| n % d == 0).sum::<i64>()));
    for (pupil, sheet) in pupils.iter().zip(sheets(&desk, "factor")) {
        let boards = Vec::from_iter(pupil["boards"].split(", ").map(|n| n.parse::<i64>().unwrap()));
        let mut row = format!("| {} |", pupil["name"]);
        for (place, &board) in (1..).zip(&boards) {
            assert!(![25, 100, 1000].contains(&board));
            let moves = (2..=board).map(|pick| (pick, gains[pick as usize]));
            let composite = moves.clone().filter(|&(pick, gain)| gain < pick - 1);
            let first = best(moves.clone());
            let reply = best(composite.map(|(pick, gain)| (pick, gain + 1)));
            let (worst, loss) = best(moves.map(|(pick, gain)| (pick, -gain)));
            row += &format!(" {board} | {} / {} / {worst} |", first.0, reply.0);
            assert_says(&sheet, &[&format!("| {board} | | | | ")]);
            if place == 1 {
                let picks = worst.split(" and ").chain([&first.0[..]]);
                picks.for_each(|pick| assert_says(&sheet, &[&format!("| {pick} | | | | |")]));
            }
            for (answer, (picks, gain)) in
                [("best_first", first), ("best_reply", reply), ("worst_first", (worst, -loss))]
            {
                assert_eq!(pupil[&format!("{answer}_{place}")], picks, "{board}");
                assert_eq!(pupil[&format!("{answer}_gain_{place}")], gain.to_string());
            }
        }
        assert_says(&key, &[&row]);
    }
    assert_says(&key, &["| 28 | 1, 2, 4, 7, 14 | 28 | 0 | composite, perfect |"]);
}

/// The hops and slides of a shortest solution, by a breadth-first search.
fn hops_and_slides(green: usize, blue: usize, hop_any: bool) -> (usize, usize) {
    let start = [vec![b'G'; green], vec![b'_'], vec![b'B'; blue]].concat();
    let goal = Vec::from_iter(start.iter().rev().copied());
    let mut seen = BTreeSet::from([start.clone()]);
    let mut queue = std::collections::VecDeque::from([(start, 0, 0)]);
    loop {
        let (row, hops, slides) = queue.pop_front().unwrap();
        if row == goal {
            return (hops, slides);
        }
        let gap = row.iter().position(|&square| square == b'_').unwrap();
        for from in gap.saturating_sub(2)..row.len().min(gap + 3) {
            let (is_hop, mut next) = (from.abs_diff(gap) == 2, row.clone());
            next.swap(from, gap);
            let is_legal = !is_hop || hop_any || row[from] != row[from.midpoint(gap)];
            if is_legal && seen.insert(next.clone()) {
                queue.push_back((next, hops + usize::from(is_hop), slides + usize::from(!is_hop)));
            }
        }
    }
}

#[test]
fn each_pupil_predicts_another_game_of_frogs() {
    let desk = class_of(30);
    let pupils = deal(&desk, "frogs", "--class names.txt");
    assert_eq!(assert_fair(&desk, "frogs", &pupils, &["green", "blue"]), 30);
    assert_eq!(BTreeSet::from_iter(pupils.iter().map(|pupil| &pupil["moves"])).len(), 30);
    let key = desk.read("reports/handouts/frogs-class-key.md");
    for (pupil, sheet) in pupils.iter().zip(sheets(&desk, "frogs")) {
        let (x, y) = (number(pupil, "green"), number(pupil, "blue"));
        assert!(x != y && x.min(y) >= 5 && (x.min(y), x.max(y)) != (5, 7));
        let counts = [x * y, x + y, x * y + x + y];
        assert_eq!(["hops", "slides", "moves"].map(|column| number(pupil, column)), counts);
        let [hops, slides, moves] = counts;
        let name = &pupil["name"];
        assert_says(&key, &[&format!("| {name} | {x} | {y} | {hops} | {slides} | {moves} |")]);
        assert_says(&sheet, &[&format!("with {x} green and {y} blue")]);
    }
}

#[test]
fn with_hops_over_either_colour_the_keys_agree_with_a_search() {
    let desk = class_of(3);
    for pupil in deal(&desk, "frogs", "--class names.txt --hop-any") {
        let found = hops_and_slides(number(&pupil, "green"), number(&pupil, "blue"), true);
        assert_eq!((number(&pupil, "hops"), number(&pupil, "slides")), found);
    }
    let key = desk.read("reports/handouts/frogs-key.md");
    for (x, y) in (1..=4).flat_map(|x| [(x, x), (x, x + 1)]) {
        let (hops, slides) = hops_and_slides(x, y, true);
        assert_says(&key, &[&format!("| {x} | {y} | {hops} | {slides} | {} |", hops + slides)]);
    }
}

#[test]
fn no_start_is_an_oasis_and_all_have_as_many_winning_moves() {
    let mut oases = Vec::new();
    let reachable = |oases: &[(usize, usize)], k: usize, p: usize| {
        let is_a_move =
            |&(a, b): &(usize, usize)| a <= k && b <= p && (a == k || b == p || k - a == p - b);
        Vec::from_iter(oases.iter().copied().filter(is_a_move))
    };
    for (k, p) in (0..70).flat_map(|k| (0..70).map(move |p| (k, p))) {
        if reachable(&oases, k, p).is_empty() {
            oases.push((k, p));
        }
    }
    for sizes in ["", "--kittens 0 --puppies 0", "--kittens 28 --puppies 60"] {
        let desk = class_of(30);
        let pupils = deal(&desk, "wythoff", &format!("--class names.txt {sizes}"));
        assert_eq!(assert_fair(&desk, "wythoff", &pupils, &["kittens", "puppies"]), 30);
        let (key, mut counts) = (desk.read("reports/handouts/wythoff-class-key.md"), Vec::new());
        for (pupil, sheet) in pupils.iter().zip(sheets(&desk, "wythoff")) {
            let (k, p) = (number(pupil, "kittens"), number(pupil, "puppies"));
            assert!(!oases.contains(&(k, p)) && k != p);
            let left = reachable(&oases, k, p);
            counts.push(left.len());
            let (takes, leaves) = (&pupil["winning_moves"], &pupil["oases"]);
            assert_eq!(leaves.matches('(').count(), left.len());
            for (a, b) in left {
                let take = match (k - a, p - b) {
                    (kittens, 0) => format!("{kittens} kitten"),
                    (0, puppies) => format!("{puppies} pupp"),
                    (each, _) => format!("{each} of each"),
                };
                assert!(takes.split([',', 'r']).any(|one| one.trim().starts_with(&take)));
                assert!(leaves.contains(&format!("({a}, {b})")) && !sheet.contains(takes));
            }
            assert_says(
                &key,
                &[&format!("| {} | {k} | {p} | {takes} | {leaves} |", pupil["name"])],
            );
            assert_says(&sheet, &[&format!("Start with {k} kittens and {p} puppies")]);
        }
        counts.dedup();
        assert_eq!(counts.len(), 1, "{sizes}");
    }
}

#[test]
fn a_seed_fixes_the_sheets_and_a_new_name_changes_no_others() {
    for game in ["factor --boards 30,49", "frogs", "wythoff"] {
        let (game, sizes) = game.split_once(' ').unwrap_or((game, ""));
        let dealt = |pupils, seed| {
            let desk = class_of(pupils);
            deal(&desk, game, &format!("--class names.txt --seed {seed} {sizes}"));
            Vec::from_iter(sheets(&desk, game).iter().map(|sheet| sheet.trim().to_owned()))
        };
        let first = dealt(5, 7);
        assert!(first == dealt(6, 7)[..5] && first != dealt(5, 8), "{game}");
    }
}

#[test]
fn boards_that_lie_close_together_are_not_dealt_to_a_pupil() {
    let desk = class_of(12);
    for pupil in deal(&desk, "factor", "--class names.txt --boards 12,13") {
        let boards = BTreeSet::from_iter(pupil["boards"].split(", "));
        assert!(boards.len() == 2 && !boards.contains("12") && !boards.contains("13"));
    }
    assert_eq!(deal(&desk, "factor", "--class names.txt --boards 4,5,6,7,8").len(), 12);
}

#[test]
fn in_the_largest_class_neighbours_still_differ() {
    let desk = class_of(200);
    let pupils = deal(&desk, "factor", "--class names.txt --boards 30");
    assert_eq!(assert_fair(&desk, "factor", &pupils, &["boards"]), 8);
    class_of(201).refuses("report --handouts --class names.txt", 2, "from 1 to 200, not 201");
}

#[test]
fn a_set_is_well_made_and_each_sheet_has_its_own_references() {
    let desk = class_of(2);
    desk.run("report --handouts --class names.txt");
    for game in ["factor", "frogs", "wythoff"] {
        assert_well_made(&desk, &format!("reports/handouts/{game}-class-key"));
        let html = desk.read(&format!("reports/handouts/{game}-class.html"));
        assert_eq!(html.matches("<section class=\"sheet\">").count(), 2);
        assert_says(&html, &["id=\"sheet-2-table-1\"", "href=\"#sheet-2-table-1\""]);
        assert_says(&desk.read("reports/index.md"), &[&format!("(handouts/{game}-class-key.md)")]);
        for picture in sheets(&desk, game).concat().split("](../figures/").skip(1) {
            let file = picture.split(')').next().unwrap();
            assert!(desk.path("reports/figures").join(file).is_file(), "{file}");
        }
    }
}

#[test]
fn a_template_that_knows_of_no_class_still_gets_the_names() {
    let desk = class_of(2);
    desk.write("look/handouts/frogs.md", "Predict {{ green }}.[^a]\n\n[^a]: And {{ blue }}.\n");
    let pupils = deal(&desk, "frogs", "--class names.txt --templates look");
    for (note, (pupil, sheet)) in (1..).zip(pupils.iter().zip(sheets(&desk, "frogs"))) {
        let (green, blue) = (&pupil["green"], &pupil["blue"]);
        let text = format!("Predict {green}.[^{note}] [^{note}]: And {blue}.");
        assert_says(&sheet, &[&pupil["name"], &text]);
    }
    let run = desk.command("report frogs --handouts --templates look --hop-any").output().unwrap();
    assert_says(&String::from_utf8_lossy(&run.stderr), &["frogs.md does not use `hop_any`"]);
}

#[test]
fn a_paper_file_takes_the_class_from_under_its_root() {
    let desk = class_of(3);
    let by_flags = deal(&desk, "frogs", "--class names.txt --seed 5 --forward-only");
    let keys = "class = '../names.txt'\nseed = 5\nforward_only = true";
    desk.write("mine/paper.toml", keys);
    desk.refuses("report --handouts --paper mine/paper.toml", 2, "leads outside");
    assert_eq!(deal(&desk, "frogs", "--paper mine/paper.toml --root . --force"), by_flags);
    assert_says(&sheets(&desk, "frogs")[2], &["move only to the right"]);
}

#[test]
fn a_flag_that_would_do_nothing_is_refused_and_the_list_is_never_overwritten() {
    let desk = class_of(3);
    desk.refuses("report --class names.txt", 2, "add --handouts");
    desk.refuses("report --lose-turn", 2, "add --handouts");
    desk.refuses("report --handouts --seed 3", 2, "add --class");
    desk.refuses("report frogs --handouts --lose-turn", 2, "Factor Game");
    desk.refuses("report factor --handouts --hop-any", 2, "Frogs");
    desk.refuses("report --handouts --class none.txt", 2, "none.txt");
    desk.write("data/frogs-class.csv", "Ada\nSam\n");
    let over_itself = "report frogs --handouts --class data/frogs-class.csv --out . --force";
    desk.refuses(over_itself, 1, "is a source");
}
