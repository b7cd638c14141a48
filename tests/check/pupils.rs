//! Random games, legal and illegal, under random rules, names, layouts, titles and totals. The verdict
//! is the true one or `unreadable`, and never another.

use fastrand::Rng;
use mathgames::check::{Checked, Size, Verdict, Written};
use mathgames::{factor, frogs, wythoff};

const NAMES: &str = "Ida,Tom,May,June,April,Will,Mark,Page,Summer,Hope,Chase,Cat,Kitty,Grant,Rich,\
                     Art,Day,Green,Zoë,Mary Ann,Mr Lee,Me,Computer,lin,RAVI,Pat,Kim";
const TITLES: &str = "|||Homework 4|Our game|March 14, 2026|Name: Sam|Period 3|Year 7, Set 2|\
                      Maths club\n12/3/26|Biology 2";
const GAMES: u64 = 1500;

/// How many moves are legal, and the verdict.
type Truth = (usize, Verdict);

fn one_of<'a>(rng: &mut Rng, list: &'a str, separator: char) -> &'a str {
    rng.choice(list.split(separator).collect::<Vec<_>>()).unwrap()
}

fn two_names(rng: &mut Rng) -> [&'static str; 2] {
    let names = [one_of(rng, NAMES, ','), one_of(rng, NAMES, ',')];
    if names[0] == names[1] { ["A", "B"] } else { names }
}

fn truth(legal: usize, written: usize, is_over: bool) -> Truth {
    let ending = if is_over { Verdict::Finished } else { Verdict::Unfinished };
    (legal, if legal < written { Verdict::Illegal } else { ending })
}

/// Lays out the moves of two players: by lines, by rounds, in columns, or sideways.
fn lay_out(rng: &mut Rng, names: [&str; 2], verb: &str, moves: &[String]) -> String {
    let joint = one_of(rng, ": | | - |verb", '|').replace("verb", &format!(" {verb} "));
    let told: Vec<String> = moves
        .iter()
        .zip(names.iter().cycle())
        .map(|(told, name)| format!("{name}{joint}{told}"))
        .collect();
    let label = one_of(rng, "|N. |N) |Turn N: ", '|');
    let numbered = |label: &str, lines: Vec<String>| -> String {
        (1..)
            .zip(lines)
            .map(|(step, line): (u32, _)| {
                format!("{}{line}\n", label.replace('N', &step.to_string()))
            })
            .collect()
    };
    let every_other =
        |first| moves.iter().skip(first).step_by(2).cloned().collect::<Vec<_>>().join("\t");
    match rng.usize(..7) {
        0 => numbered(label, moves.to_vec()),
        1 | 2 => numbered(label, told),
        3 => numbered("Round N: ", told.chunks(2).map(|round| round.join(", ")).collect()),
        4 => format!(
            "{}\n{}",
            names.join("\t"),
            numbered("", moves.chunks(2).map(|round| round.join("\t") + "\t").collect())
        ),
        5 if moves.len() > 2 => {
            format!("{}\t{}\n{}\t{}\n", names[0], every_other(0), names[1], every_other(1))
        }
        _ => {
            let rows =
                moves.iter().zip(names.iter().cycle()).map(|(told, name)| format!("{name};{told}"));
            format!("Turn;Who;Move\n{}", numbered("N;", rows.collect()))
        }
    }
}

/// Judges every game, and expects most to be read.
fn never_misread<G>(write_and_check: impl Fn(&mut Rng, &str) -> (String, Truth, Checked<G>)) {
    let (mut refused, mut wrong) = (0, Vec::new());
    for seed in 0..GAMES {
        let rng = &mut Rng::with_seed(seed);
        let title = one_of(rng, TITLES, '|');
        let (text, truth, checked) = write_and_check(rng, title);
        if checked.verdict == Verdict::Unreadable {
            refused += 1;
        } else if (checked.read_as.len(), checked.verdict) != truth {
            wrong.push(format!(
                "{text:?} is {truth:?}, not: {}",
                checked.to_string().replace('\n', " ")
            ));
        }
    }
    assert!(wrong.is_empty(), "{} misread:\n{}", wrong.len(), wrong.join("\n"));
    assert!(refused < GAMES / 10, "{refused} refused");
}

#[test]
fn a_factor_game_is_never_misread() {
    never_misread(|rng, title| {
        let (board, names) = (rng.u64(10..=50), two_names(rng));
        let rules = factor::Rules::new().lose_turn(rng.usize(..4) == 0);
        let mut game = factor::Position::with_rules(board, rules.clone()).unwrap();
        for _ in 0..rng.usize(2..30) {
            let picks: Vec<u64> = (2..=board).filter(|&pick| game.play(pick).is_ok()).collect();
            game = rng.choice(picks).map_or(game.clone(), |pick| game.play(pick).unwrap());
        }
        let beside = one_of(rng, "||| (F)| F", '|');
        let told = |turn: &factor::Turn| {
            let factors: Vec<String> = turn.factors.iter().map(u64::to_string).collect();
            let beside = if turn.is_lost() { "" } else { beside };
            format!("{}{}", turn.pick, beside.replace('F', &factors.join(" ")))
        };
        let mut moves: Vec<String> = game.turns().iter().map(told).collect();
        let wrong = (2..=board + 1).filter(|&pick| game.play(pick).is_err());
        let wrong = rng.choice(wrong.collect::<Vec<_>>()).filter(|_| rng.usize(..3) == 0);
        moves.extend(wrong.map(|pick| pick.to_string()));
        let [a, b] = [factor::Player::A, factor::Player::B]
            .map(|player| game.score(player) + rng.u64(..9) / 8);
        let [first, second] = names;
        let totals = [
            String::new(),
            format!("Final score: {first} {a}, {second} {b}"),
            format!("Total\t{a}\t{b}"),
            "That was fun".to_owned(),
            format!("{first} {a}\n{second} {b}"),
            format!("{a}\t{b}"),
        ];
        // Early in a game, bare totals that are wrong are just two more picks.
        let totals = &totals[rng.usize(..if a.min(b) > board { 6 } else { 4 })];
        let text = format!("{title}\n{}{totals}", lay_out(rng, names, "picks", &moves));
        let checked = Written::from_text(&text).factor(Size::Exactly(board), rules);
        (text, truth(game.turns().len(), moves.len(), game.is_over()), checked.unwrap())
    });
}

#[test]
fn a_game_of_puppies_and_kittens_is_never_misread() {
    never_misread(|rng, title| {
        let (sizes, names) = ((rng.u64(3..=15), rng.u64(3..=15)), two_names(rng));
        let mut piles = wythoff::Position::new(sizes.0, sizes.1).unwrap();
        let form = one_of(rng, "TAKE|TAKE|TAKE (LEFT)|TAKE -> LEFT|LEFT left", '|');
        let mut moves = Vec::new();
        for _ in 0..rng.usize(1..12) {
            let Some(take) = rng.choice(piles.legal_moves().collect::<Vec<_>>()) else { break };
            piles = piles.play(take).unwrap();
            moves.push(form.replace("TAKE", &take.to_string()).replace("LEFT", &piles.to_string()));
        }
        let legal = moves.len();
        let wrong = [wythoff::Move::new(piles.kittens() + 1, 0), wythoff::Move::new(1, 2)];
        moves.extend(
            rng.choice(wrong).filter(|_| rng.usize(..3) == 0).map(|take| format!("took {take}")),
        );
        let verb = if form.starts_with("LEFT") { "leaves" } else { "takes" };
        let start = ["", &format!("Start: {} kittens, {} puppies\n", sizes.0, sizes.1)]
            [rng.usize(..2)]
        .to_owned();
        let ending = ["", &format!("{} wins!", names[rng.usize(..2)]), "Good game"][rng.usize(..3)]
            .to_owned();
        let text = format!("{title}\n{start}{}{ending}", lay_out(rng, names, verb, &moves));
        let checked = Written::from_text(&text).wythoff(Size::Exactly(sizes));
        (text, truth(legal, moves.len(), piles.is_over()), checked.unwrap())
    });
}

#[test]
fn a_game_of_frogs_is_never_misread() {
    never_misread(|rng, title| {
        let sizes = (rng.u64(2..=4), rng.u64(1..=4));
        let rules =
            frogs::Rules::new().hop_any(rng.usize(..4) == 0).forward_only(rng.usize(..4) == 0);
        let mut row = frogs::Position::with_rules(sizes.0, sizes.1, rules).unwrap();
        let shortest = frogs::solve(sizes.0, sizes.1).unwrap().steps;
        let marks: Vec<char> =
            one_of(rng, "GB_ AB- RY. XO_ ><_ FT* GBO 120 BR_", ' ').chars().collect();
        let (between, is_mirrored) = (one_of(rng, "|| |,", '|'), rng.usize(..4) == 0);
        let draw = |squares: &[Option<frogs::Disc>]| {
            let mark = |square: &Option<frogs::Disc>| {
                marks[square.map_or(2, |disc| usize::from(disc.colour() == frogs::Colour::Blue))]
                    .to_string()
            };
            let mut marks: Vec<String> = squares.iter().map(mark).collect();
            if is_mirrored {
                marks.reverse();
            }
            marks.join(between)
        };
        let (form, strays, start) = (rng.usize(..4), rng.bool(), draw(row.squares()));
        let mut moves = Vec::new();
        for best in shortest.iter().take(rng.usize(2..40)) {
            let any = rng.choice(row.legal_steps().collect::<Vec<_>>());
            let Some(step) = (if strays { any } else { Some(*best) }) else { break };
            row = row.play(step.disc).unwrap();
            let by_colour = format!("{} {}s {}", step.disc.colour(), step.kind, step.direction);
            moves.push(
                [draw(row.squares()), step.to_string(), step.disc.to_string(), by_colour][form]
                    .clone(),
            );
        }
        let legal = moves.len();
        let stuck = (0..row.squares().len())
            .filter(|&at| row.squares()[at].is_some_and(|disc| row.play(disc).is_err()));
        if let Some(at) =
            rng.choice(stuck.collect::<Vec<_>>()).filter(|_| form < 3 && rng.usize(..3) == 0)
        {
            let mut squares = row.squares().to_vec();
            squares.swap(at, row.squares().iter().position(Option::is_none).unwrap());
            moves.push(if form == 0 {
                draw(&squares)
            } else {
                row.squares()[at].unwrap().to_string()
            });
        }
        // Unless a starting row numbers the discs, a wrong one may be right in another numbering.
        let first = frogs::Position::with_rules(sizes.0, sizes.1, rules).unwrap().to_string();
        let first = if form > 0 && moves.len() > legal { &first } else { "" };
        let label = one_of(rng, "|N. |Move N: ", '|');
        let lines: String = (1..)
            .zip(&moves)
            .map(|(step, told): (u32, _)| {
                format!("{}{told}\n", label.replace('N', &step.to_string()))
            })
            .collect();
        let ending =
            ["", &format!("Total: {legal} moves"), "That was hard"][rng.usize(..3)].to_owned();
        let text = format!("{title}\n{}\n{lines}{ending}", if form == 0 { &start } else { first });
        let checked = Written::from_text(&text).frogs(Size::Exactly(sizes), rules);
        (text, truth(legal, moves.len(), row.is_over()), checked.unwrap())
    });
}
