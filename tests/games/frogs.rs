//! Frogs: the rules, the formula, and the search that checks it.

use mathgames::frogs::{self, Disc, IllegalMove, Kind, Position};
use proptest::prelude::*;

fn disc(name: &str) -> Disc {
    name.parse().unwrap()
}

#[test]
fn the_eight_games_of_the_assignment() {
    let expected = [
        ((1, 1), (1, 2, 3)),
        ((2, 2), (4, 4, 8)),
        ((3, 3), (9, 6, 15)),
        ((4, 4), (16, 8, 24)),
        ((1, 2), (2, 3, 5)),
        ((2, 3), (6, 5, 11)),
        ((3, 4), (12, 7, 19)),
        ((4, 5), (20, 9, 29)),
    ];
    for ((green, blue), counts) in expected {
        let solution = frogs::solve(green, blue).unwrap();
        assert_eq!((solution.hops, solution.slides, solution.moves), counts);
    }
}

#[test]
fn the_last_step_of_one_against_two_goes_right() {
    let play = |row: Position, name| row.play(disc(name)).unwrap();
    let row = ["A1", "B1", "A1", "B2"].into_iter().fold(Position::new(1, 2).unwrap(), play);
    assert_eq!(row.step(disc("A1")).unwrap().to_string(), "A1 slides right");
    assert!(play(row, "A1").is_over());
}

#[test]
fn a_disc_may_go_back_but_not_over_its_own_colour() {
    let start = Position::new(3, 3).unwrap();
    assert_eq!(start.play(disc("A3")).unwrap().play(disc("A3")).unwrap(), start);
    assert_eq!(start.play(disc("A2")), Err(IllegalMove::SameColour(disc("A2"), disc("A3"))));
    assert_eq!(start.play(disc("A1")), Err(IllegalMove::TooFar(disc("A1"))));
    assert_eq!(start.play(disc("B4")), Err(IllegalMove::NoSuchDisc(disc("B4"))));
}

#[test]
fn the_search_confirms_the_formula() {
    for (x, y) in (1..=6).flat_map(|x| (1..=6).map(move |y| (x, y))) {
        let search = frogs::search(x, y).unwrap();
        let orders = (1..=x).fold(1, |ways, k| ways * (y + k) / k);
        assert_eq!(search.moves, x * y + x + y);
        assert_eq!(search.positions, (x + y + 1) * orders);
        assert!(x.min(y) == 1 || search.shortest_solutions == 2);
    }
}

#[test]
fn a_lone_disc_has_a_fibonacci_number_of_solutions() {
    let counts = [1, 2, 3, 4, 5, 6].map(|blue| frogs::search(1, blue).unwrap().shortest_solutions);
    assert_eq!(counts, [2, 3, 5, 8, 13, 21]);
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn the_solution_is_legal_and_shortest(x in 1..40_u64, y in 1..40_u64) {
        let (solution, mut row) = (frogs::solve(x, y).unwrap(), Position::new(x, y).unwrap());
        for &step in &solution.steps {
            prop_assert!(!row.is_over() && step.is_forward());
            prop_assert_eq!(row.step(step.disc), Ok(step));
            row = row.play(step.disc).unwrap();
        }
        let hops = solution.steps.iter().filter(|step| step.kind == Kind::Hop).count() as u64;
        prop_assert!(row.is_over());
        prop_assert_eq!((hops, solution.steps.len() as u64), (x * y, x * y + x + y));
    }

    /// The paper's two accounts, on games that wander.
    #[test]
    fn each_backward_move_costs_two(x in 1..3_u64, y in 1..4_u64, seed: u64) {
        let (mut row, mut dice) = (Position::new(x, y).unwrap(), fastrand::Rng::with_seed(seed));
        let (mut moves, mut backward) = (0, 0);
        while !row.is_over() {
            let disc = dice.choice(row.legal_moves()).unwrap();
            backward += u64::from(!row.step(disc).unwrap().is_forward());
            (row, moves) = (row.play(disc).unwrap(), moves + 1);
        }
        prop_assert_eq!(moves, frogs::fewest_moves(x, y).unwrap() + 2 * backward);
    }
}
