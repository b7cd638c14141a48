//! Random legal games, in every convention that is read. None is ever called illegal.

use fastrand::Rng;
use mathgames::check::{Checked, Size, Verdict, Written};
use mathgames::{Result, factor, frogs, wythoff};

/// For each way of writing.
const GAMES: u64 = 24;

/// A text, and how many moves each of its games has.
type Text = (String, Vec<usize>);

/// Each game of each text has all its moves, or is refused, and few are refused in any one way.
fn never_illegal<G>(
    ways: usize,
    write_and_check: impl Fn(&mut Rng, usize) -> (Text, Vec<Result<Checked<G>>>),
) {
    let mut wrong = Vec::new();
    for way in 0..ways {
        let mut refused = Vec::new();
        for seed in 0..GAMES {
            let rng = &mut Rng::with_seed(seed + GAMES * way as u64);
            let ((text, lengths), games) = write_and_check(rng, way);
            assert_eq!(games.len(), lengths.len(), "{text:?}");
            for (checked, length) in games.into_iter().map(Result::unwrap).zip(lengths) {
                let told =
                    format!("way {way}, {text:?}: {}", checked.to_string().replace('\n', " "));
                match checked.verdict {
                    Verdict::Unreadable => refused.push(told),
                    Verdict::Illegal => wrong.push(told),
                    _ => wrong.extend((checked.read_as.len() != length).then_some(told)),
                }
            }
        }
        if refused.len() as u64 > GAMES / 4 {
            wrong.push(format!("{} refused, such as {}", refused.len(), refused[0]));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// One game, or now and then two or three under headings.
fn some_games(rng: &mut Rng, mut game: impl FnMut(&mut Rng) -> (String, usize)) -> Text {
    let count = rng.choice([1, 1, 1, 2, 3]).unwrap();
    let heading = rng.choice(["Game N\n", "\nGAME #N:\n", "## Game N\n", "Match N\n\n"]).unwrap();
    let games = (1..=count).map(|number| {
        let (text, length) = game(rng);
        let heading = if count > 1 { heading.replace('N', &number.to_string()) } else { "".into() };
        (format!("{heading}{text}\n"), length)
    });
    games.unzip()
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

fn every_other<T>(items: &[T], first: usize) -> impl Iterator<Item = &T> {
    items.iter().skip(first).step_by(2)
}

/// The lines of a table with two moves in a row. The last may have one, and then empty cells.
fn rounds<const N: usize>(heading: &str, cells: &[[String; N]], order: &[usize]) -> String {
    let row = |round: &[[String; N]]| {
        let cells = round.concat();
        joined(order.iter().map(|&at| cells.get(at).map_or("", String::as_str)), "\t")
    };
    format!("{heading}\n{}", joined(cells.chunks(2).map(row), "\n"))
}

const FACTOR_WAYS: usize = 20;

fn write_factor(game: &factor::Position, way: usize, between: &str) -> String {
    let turns = game.turns();
    let picks = Vec::from_iter(turns.iter().map(|turn| turn.pick));
    let cell = |turn: &factor::Turn| [turn.pick.to_string(), joined(&turn.factors, between)];
    let cells = Vec::from_iter(turns.iter().map(cell));
    let lines = |line: &dyn Fn(usize, &str, &str) -> String| {
        joined(cells.iter().enumerate().map(|(at, [pick, factors])| line(at, pick, factors)), "\n")
    };
    let strips = |[one, other]: [&str; 2], between| {
        let [first, second] = [0, 1].map(|first| joined(every_other(&picks, first), between));
        format!("{one}{first}\n{other}{second}")
    };
    let player = |at: usize| ["A", "B"][at % 2];
    let scores = |at: usize| {
        joined(
            [factor::Player::A, factor::Player::B].map(|who| game.rewind(at + 1).score(who)),
            "\t",
        )
    };
    let spare = |blanks| {
        joined((turns.len()..30).map(|at| format!("{}\t{}{blanks}", at + 1, player(at))), "\n")
    };
    let pairs = "Pick\tFactors\tPick\tFactors";
    match way {
        0 => joined(&picks, " "),
        1 => lines(&|_, pick, factors| format!("{pick} ({factors})")),
        2 => lines(&|at, pick, factors| {
            format!("{} picks {pick}, {} circles {factors}", player(at), player(at + 1))
        }),
        3 => format!("Pick\tFactors\n{}", lines(&|_, pick, factors| format!("{pick}\t{factors}"))),
        4 => {
            let rows = lines(&|at, pick, factors| {
                format!("{}\t{}\t{pick}\t{factors}", at + 1, player(at))
            });
            format!("Turn\tPlayer\tPick\tFactors circled\n{rows}\n{}", spare("\t\t"))
        }
        5 => {
            let rows = lines(&|at, pick, factors| {
                format!("{}\t{}\t{pick}\t{factors}\t{}", at + 1, player(at), scores(at))
            });
            let heading = "Turn\tPlayer\tPick\tFactors circled\tA’s total\tB’s total";
            format!("{heading}\n{rows}\n{}", spare("\t\t\t\t"))
        }
        6 => rounds(pairs, &cells, &[0, 1, 2, 3]),
        7 => rounds(&format!("Ida\t\tTom\t\n{pairs}"), &cells, &[0, 1, 2, 3]),
        8 => rounds(&format!("Player B\t\tPlayer A\t\n{pairs}"), &cells, &[2, 3, 0, 1]),
        9 => rounds(&format!("Ida\t\tTom\t\n{pairs}"), &cells, &[0, 3, 2, 1]),
        10 => rounds("Pick\t\tFactors\t\nIda\tTom\tIda\tTom", &cells, &[0, 2, 1, 3]),
        11 => rounds("Ida\tTom", &cells, &[0, 2]),
        12 => {
            let row =
                |turn: &factor::Turn| format!("{}\t{}", turn.pick, joined(&turn.factors, "\t"));
            format!("Pick\tFactors{}\n{}", "\t".repeat(9), joined(turns.iter().map(row), "\n"))
        }
        13 => rounds(&format!("Tom\t\tIda\t\n{pairs}"), &cells, &[2, 3, 0, 1]),
        14 => {
            let cell = |turn: &factor::Turn| [turn.pick.to_string(), joined(&turn.factors, "\t")];
            rounds(pairs, &Vec::from_iter(turns.iter().map(cell)), &[0, 1, 2, 3]).replace('\t', ",")
        }
        15 => strips(["Me: ", "Computer: "], ", "),
        16 => strips(["Me:\t\t", "Computer:\t"], ", "),
        17 => strips(["Player\t1: ", "Player\t2: "], ", "),
        18 => strips(["Ida\tpicks\t", "Tom\tpicks\t"], "\t"),
        _ => format!(
            "Pick:\t{}\nFactors:\t{}",
            joined(&picks, "\t"),
            joined(cells.iter().map(|cell| &cell[1]), "\t")
        ),
    }
}

#[test]
fn a_legal_factor_game_is_never_illegal() {
    never_illegal(FACTOR_WAYS, |rng, way| {
        let (board, between) = (rng.u64(16..=50), rng.choice([", ", " ", "-", " & "]).unwrap());
        let text = some_games(rng, |rng| {
            let mut game = factor::Position::new(board).unwrap();
            for _ in 0..rng.usize(3..20) {
                let Some(pick) = rng.choice(game.legal_moves()) else { break };
                game = game.play(pick).unwrap();
            }
            (write_factor(&game, way, between), game.turns().len())
        });
        let games =
            Written::from_text(&text.0).factor_games(Size::Exactly(board), factor::Rules::new());
        (text, games)
    });
}

const WYTHOFF_LAYOUTS: usize = 9;

fn write_wythoff(path: &[wythoff::Position], takes: &[wythoff::Move], way: usize) -> String {
    let pair = |piles: &wythoff::Position| {
        let (k, p) = (piles.kittens(), piles.puppies());
        [[k, p], [p, k], [k.min(p), k.max(p)], [k.max(p), k.min(p)]][way / WYTHOFF_LAYOUTS]
    };
    let pairs = Vec::from_iter(path.iter().map(|piles| format!("({})", joined(pair(piles), ", "))));
    let cells = Vec::from_iter(
        takes.iter().zip(&pairs[1..]).map(|(take, left)| [take.to_string(), left.clone()]),
    );
    let pile = |of: fn(wythoff::Position) -> u64| joined(path.iter().map(|&piles| of(piles)), ", ");
    match way % WYTHOFF_LAYOUTS {
        0 => joined(&pairs, " "),
        1 => joined(&pairs, " -> "),
        2 => joined(&pairs[1..], "\n"),
        3 => joined(path.iter().map(|piles| joined(pair(piles), " ")), "\n"),
        4 => joined(pairs.windows(2).map(|two| joined(two, " → ")), "\n"),
        5 => joined(cells.iter().map(|[take, left]| format!("take {take}, leaving {left}")), "\n"),
        6 => {
            format!("Start {}\n{}", pairs[0], joined(cells.iter().map(|cell| cell.join(" ")), "\n"))
        }
        7 => rounds("Ida\t\tTom\t\nTakes\tLeaves\tTakes\tLeaves", &cells, &[0, 1, 2, 3]),
        _ => format!(
            "Kittens\tleft: {}\nPuppies\tleft: {}",
            pile(|piles| piles.kittens()),
            pile(|piles| piles.puppies())
        ),
    }
}

#[test]
fn a_legal_game_of_puppies_and_kittens_is_never_illegal() {
    never_illegal(4 * WYTHOFF_LAYOUTS, |rng, way| {
        let sizes = (rng.u64(4..=20), rng.u64(4..=20));
        let text = some_games(rng, |rng| {
            let (mut path, mut takes) =
                (vec![wythoff::Position::new(sizes.0, sizes.1).unwrap()], Vec::new());
            for _ in 0..rng.usize(2..12) {
                let piles = path[takes.len()];
                let Some(take) = rng.choice(Vec::from_iter(piles.legal_moves())) else { break };
                path.push(piles.play(take).unwrap());
                takes.push(take);
            }
            (write_wythoff(&path, &takes, way), takes.len())
        });
        let games = Written::from_text(&text.0).wythoff_games(Size::Exactly(sizes));
        (text, games)
    });
}

const FROGS_LAYOUTS: usize = 8;

/// Whether the row is mirrored, and whether each colour is numbered the other way round from ours.
const VIEWS: [(bool, [bool; 2]); 7] = [
    (false, [false, false]),
    (false, [true, false]),
    (false, [false, true]),
    (true, [true, true]),
    (true, [true, false]),
    (true, [false, true]),
    (true, [false, false]),
];

fn write_frogs(path: &[frogs::Position], steps: &[frogs::Step], way: usize) -> String {
    let (is_mirrored, is_reversed) = VIEWS[way / FROGS_LAYOUTS];
    let side = |disc: frogs::Disc| usize::from(disc.colour() == frogs::Colour::Blue);
    let number = |disc: frogs::Disc| match is_reversed[side(disc)] {
        true => [path[0].green(), path[0].blue()][side(disc)] + 1 - disc.number(),
        false => disc.number(),
    };
    let name = |disc| format!("{}{}", ["A", "B"][side(disc)], number(disc));
    let colour = |disc| ["G", "B"][side(disc)].to_owned();
    let draw = |row: &frogs::Position, mark: &dyn Fn(frogs::Disc) -> String| {
        let mut squares =
            Vec::from_iter(row.squares().iter().map(|square| square.map_or("_".to_owned(), mark)));
        if is_mirrored {
            squares.reverse();
        }
        squares.join(" ")
    };
    let direction =
        |step: &frogs::Step| match (step.direction == frogs::Direction::Right) != is_mirrored {
            true => "right",
            false => "left",
        };
    let told = Vec::from_iter(
        steps.iter().map(|step| format!("{} {}s {}", name(step.disc), step.kind, direction(step))),
    );
    let names = joined(steps.iter().map(|step| name(step.disc)), ", ");
    match way % FROGS_LAYOUTS {
        0 => names,
        1 => joined(&told, "\n"),
        2 => format!("{}\n{}", draw(&path[0], &colour), joined(&told, "\n")),
        3 => format!("{}\n{names}", draw(&path[0], &name)),
        4 => joined(path[1..].iter().map(|row| draw(row, &name)), "\n"),
        5 => joined(
            told.iter()
                .zip(&path[1..])
                .map(|(told, row)| format!("{told}: {}", draw(row, &colour))),
            "\n",
        ),
        6 => {
            let step = |step: &frogs::Step| {
                format!("{} {} {}s", step.disc.colour(), number(step.disc), step.kind)
            };
            joined(steps.iter().map(step), "\n")
        }
        _ => {
            let row = |(at, step): (u32, &frogs::Step)| {
                format!("{at},{},{}", name(step.disc), direction(step))
            };
            format!("Step,Disc,Direction\n{}", joined((1..).zip(steps).map(row), "\n"))
        }
    }
}

#[test]
fn a_legal_game_of_frogs_is_never_illegal() {
    never_illegal(VIEWS.len() * FROGS_LAYOUTS, |rng, way| {
        let sizes = (rng.u64(2..=4), rng.u64(2..=4));
        let text = some_games(rng, |rng| {
            let shortest = frogs::solve(sizes.0, sizes.1).unwrap().steps;
            let (mut path, mut steps) =
                (vec![frogs::Position::new(sizes.0, sizes.1).unwrap()], Vec::new());
            let wanders_from = rng.usize(..2 * shortest.len());
            for (at, &best) in shortest.iter().enumerate().take(rng.usize(2..30)) {
                let row = &path[at];
                let any = row.step(rng.choice(row.legal_moves()).unwrap()).unwrap();
                steps.push(if at < wanders_from { best } else { any });
                path.push(row.play(steps[at].disc).unwrap());
            }
            (write_frogs(&path, &steps, way), steps.len())
        });
        let games =
            Written::from_text(&text.0).frogs_games(Size::Exactly(sizes), frogs::Rules::new());
        (text, games)
    });
}
