//! The solver as a user meets it, its book, and the opponents.
//! Each pruning has its own test beside the solver.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use mathgames::Error;
use mathgames::divisors::largest_prime;
use mathgames::factor::{self, Greedy, Opponent, Perfect, Position, Random, Solver, Strong, book};

fn start(board: u64) -> Position {
    Position::new(board).unwrap()
}

#[test]
fn the_best_gain_is_not_the_best_move() {
    let solver = Solver::new();
    let solution = solver.solve(&start(25)).unwrap();
    assert_eq!((solution.margin, solution.best_moves), (13, vec![25]));
    assert_eq!(solution.line, [25, 15, 21, 22, 18, 20, 24]);
    for (board, pick, margin) in [(25, 23, 8), (30, 29, 10), (30, 25, 17)] {
        assert_eq!(solver.margin(&start(board).play(pick).unwrap()).unwrap(), margin);
    }
}

#[test]
fn the_book_has_the_margins_that_another_solver_found() {
    let margins =
        [10, 20, 25, 30, 40, 50, 60, 70, 80].map(|board| book::entry(board).unwrap().margin);
    assert_eq!(margins, [3, 15, 13, 17, 25, 23, 32, 39, 49]);
}

#[test]
fn the_book_has_every_board_to_160() {
    let boards: Vec<u64> = book::entries().iter().map(|entry| entry.board).collect();
    assert_eq!(boards, (2..=160).collect::<Vec<_>>());
    assert_eq!(book::entry(1000), None);
}

#[test]
fn the_small_boards_of_the_book_solve_the_same_again() {
    for entry in book::entries().into_iter().take_while(|entry| entry.board <= 64) {
        let solution = Solver::new().solve(&start(entry.board)).unwrap();
        let prime = largest_prime(entry.board).filter(|prime| solution.best_moves.contains(prime));
        assert_eq!(solution.margin, entry.margin, "board {}", entry.board);
        assert_eq!(prime.or(solution.best_moves.last().copied()), Some(entry.opening));
    }
}

#[test]
fn a_stopped_search_gives_bounds_that_hold() {
    let margin = book::entry(90).unwrap().margin;
    let cancelled = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&cancelled);
    let cancel_soon = Solver::new()
        .cancel_on(cancelled)
        .on_progress(move |bounds| flag.store(bounds.nodes > 5000, Ordering::Relaxed));
    let out_of_time = Solver::new().time_limit(std::time::Duration::ZERO);
    for solver in [Solver::new().node_limit(20_000), cancel_soon, out_of_time] {
        let Err(Error::Stopped(bounds)) = solver.memory(1 << 24).margin(&start(90)) else {
            panic!("the search was not stopped");
        };
        assert!(bounds.at_least < bounds.at_most);
        assert!((bounds.at_least..=bounds.at_most).contains(&margin), "{bounds}");
    }
}

#[test]
fn strong_beats_greedy_in_paired_games() {
    for board in [50, 100, 1000] {
        let as_a = factor::play_out(&start(board), &mut Strong::new(0), &mut Greedy).unwrap();
        let as_b = factor::play_out(&start(board), &mut Greedy, &mut Strong::new(0)).unwrap();
        assert!(as_a.margin() > as_b.margin(), "board {board}");
    }
}

#[test]
fn a_seed_and_a_budget_repeat_a_game() {
    let game = |seed| {
        let mut strong = Strong::new(seed).nodes(2000);
        factor::play_out(&start(150), &mut strong, &mut Random::new(seed)).unwrap()
    };
    assert_eq!(game(7), game(7));
    assert_ne!(game(7), game(8));
}

#[test]
fn strong_and_perfect_keep_the_margin_of_a_small_board() {
    for board in [25, 36, 48] {
        let end = factor::play_out(&start(board), &mut Perfect, &mut Strong::new(3)).unwrap();
        assert_eq!(end.margin(), book::entry(board).unwrap().margin);
    }
}

#[test]
fn perfect_refuses_a_board_that_is_too_large() {
    let refusal = Perfect.pick(&start(129)).unwrap_err().to_string();
    assert_eq!(refusal, "the board for perfect play must be from 2 to 128, not 129");
}
