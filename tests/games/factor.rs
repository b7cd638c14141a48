//! The Factor Game's rules and its opening.

use mathgames::divisors::{self, factor_sum};
use mathgames::factor::{self, Choice, Greedy, IllegalMove, Player, Position, Random};
use proptest::prelude::*;

fn plain_factors(n: u64) -> Vec<u64> {
    (1..=n / 2).filter(|&factor| n.is_multiple_of(factor)).collect()
}

fn parts(choice: &Choice) -> (Vec<u64>, i64) {
    (choice.moves.clone(), choice.gain)
}

/// Every pick that reaches the largest gain, or with a `sign` of −1 the smallest.
fn extreme(gains: &[(u64, i64)], sign: i64) -> Option<(Vec<u64>, i64)> {
    let gain = sign * gains.iter().map(|(_, gain)| sign * gain).max()?;
    Some((gains.iter().filter(|one| one.1 == gain).map(|one| one.0).collect(), gain))
}

fn assert_opening_agrees_with_the_table(board: u64) {
    let gains: Vec<_> =
        factor::first_moves(board).unwrap().map(|row| (row.pick, row.gain)).collect();
    let composites = gains.iter().filter(|&&(pick, gain)| gain != pick as i64 - 1);
    let replies: Vec<_> = composites.map(|&(pick, gain)| (pick, gain + 1)).collect();
    let opening = factor::opening(board).unwrap();
    assert_eq!(Some(parts(&opening.best_first)), extreme(&gains, 1), "board {board}");
    assert_eq!(Some(parts(&opening.worst_first)), extreme(&gains, -1), "board {board}");
    assert_eq!(opening.best_reply.as_ref().map(parts), extreme(&replies, 1), "board {board}");
}

#[test]
fn the_example_in_the_assignment() {
    let game = Position::new(50).unwrap().play_all(&[40, 44]).unwrap();
    assert_eq!(game.turns()[0].factors, [1, 2, 4, 5, 8, 10, 20]);
    assert_eq!(game.turns()[1].factors, [11, 22]);
    assert_eq!((game.score(Player::A), game.score(Player::B)), (73, 94));
}

#[test]
fn each_illegal_pick_names_its_rule() {
    let start = Position::new(50).unwrap();
    let game = start.play(40).unwrap();
    assert_eq!(start.play(1), Err(IllegalMove::NoOpenFactor(1)));
    assert_eq!(game.play(16), Err(IllegalMove::NoOpenFactor(16)));
    assert_eq!(game.play(20), Err(IllegalMove::Circled(20)));
    for pick in [0, 51, u64::MAX] {
        assert_eq!(game.play(pick), Err(IllegalMove::OffBoard { pick, board: 50 }));
    }
    assert_eq!(Position::new(3).unwrap().play_all(&[3, 2]), Err(IllegalMove::GameOver));
}

#[test]
fn the_opening_on_the_three_boards() {
    let expected = [
        (25, (vec![23], 22), (vec![24], -12), (vec![25], 20)),
        (100, (vec![97], 96), (vec![96], -60), (vec![91, 95], 71)),
        (1000, (vec![997], 996), (vec![840], -1200), (vec![961], 930)),
    ];
    for (board, best, worst, reply) in expected {
        let opening = factor::opening(board).unwrap();
        assert_eq!(parts(&opening.best_first), best);
        assert_eq!(parts(&opening.worst_first), worst);
        assert_eq!(parts(&opening.best_reply.unwrap()), reply);
    }
}

#[test]
fn the_traps_of_other_boards() {
    assert!([2, 3].iter().all(|&board| factor::opening(board).unwrap().best_reply.is_none()));
    assert_eq!(factor::opening(30).unwrap().worst_first.moves, [24, 30]);
    assert_eq!(factor::opening(126).unwrap().best_first.moves, [113]);
}

#[test]
fn the_opening_on_a_billion() {
    let opening = factor::opening(10_u64.pow(9)).unwrap();
    assert_eq!(opening.best_first.moves, [999_999_937]);
    assert_eq!(opening.best_reply.unwrap().moves, [999_999_361]);
    assert_eq!(opening.worst_first.moves, [994_593_600]);
}

#[test]
fn ties_and_moves_that_give_away_double() {
    assert_eq!(factor::ties(1000).unwrap(), [6, 28, 496]);
    assert_eq!(factor::giving_at_least(2, 200).unwrap(), [120, 180]);
    assert_eq!(factor::giving_at_least(2, 119).unwrap(), []);
}

#[test]
fn greed_loses_on_the_board_of_25() {
    let end = factor::play_out(&Position::new(25).unwrap(), &mut Greedy, &mut Greedy).unwrap();
    assert_eq!((end.score(Player::A), end.score(Player::B)), (136, 140));
}

#[test]
fn the_opening_agrees_with_the_table_on_every_small_board() {
    (2..=1500).for_each(assert_opening_agrees_with_the_table);
}

/// The search for a reply relies on this. Beyond here, √N exceeds every gap between primes.
#[test]
fn only_primes_are_ever_the_best_first_move() {
    let mut record = 0;
    for first in factor::first_moves(1442 * 1442).unwrap() {
        assert_eq!(first.gain >= record, first.b_points == 1, "{}", first.pick);
        record = record.max(first.gain);
    }
}

#[test]
fn replies_agree_with_the_rules() {
    for board in 2..=130 {
        let opening = factor::opening(board).unwrap();
        let game = Position::new(board).unwrap().play(opening.best_first.moves[0]).unwrap();
        let gains: Vec<_> = (1..=board).filter_map(|pick| Some((pick, game.gain(pick)?))).collect();
        assert_eq!(opening.best_reply.as_ref().map(parts), extreme(&gains, 1), "board {board}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(32))]

    #[test]
    fn the_opening_agrees_with_the_table(board in 1500..400_000_u64) {
        assert_opening_agrees_with_the_table(board);
    }

    #[test]
    fn factors_agree_with_trial_division(n in 1..200_000_u64) {
        let factors = plain_factors(n);
        prop_assert_eq!(factor_sum(n), u128::from(factors.iter().sum::<u64>()));
        prop_assert_eq!(divisors::is_prime(n), factors == [1]);
        prop_assert_eq!(divisors::proper_factors(n), factors);
    }

    #[test]
    fn the_sieve_agrees_with_factoring(start in 1..999_900_000_u64, length in 0..70_000_u64) {
        let sums: Vec<_> = divisors::factor_sums(start..=start + length).unwrap().collect();
        prop_assert_eq!(sums.len() as u64, length + 1);
        for (n, sum) in sums.into_iter().rev().step_by(97) {
            prop_assert_eq!(u128::from(sum), factor_sum(n));
        }
    }

    #[test]
    fn no_number_near_the_top_beats_a_huge_opening(board in 10_u64.pow(9)..=10_u64.pow(18)) {
        let opening = factor::opening(board).unwrap();
        let (best, worst, reply) = (opening.best_first, opening.worst_first, opening.best_reply.unwrap());
        let gain = |n: u64| (i128::from(n) - factor_sum(n) as i128) as i64;
        prop_assert_eq!(gain(best.moves[0]), best.gain);
        prop_assert_eq!(gain(worst.moves[0]), worst.gain);
        prop_assert_eq!(gain(reply.moves[0]) + 1, reply.gain);
        let rich = (0..20).map(|back| (board / 720_720 - back) * 720_720);
        for n in (board - 20..=board).chain(rich) {
            prop_assert!((worst.gain..=best.gain).contains(&gain(n)));
            prop_assert!(divisors::is_prime(n) || gain(n) < reply.gain);
        }
    }

    #[test]
    fn random_games_keep_to_the_rules(board in 2..120_u64, seed: u64) {
        let start = Position::new(board).unwrap();
        let end = factor::play_out(&start, &mut Random::new(seed), &mut Random::new(!seed)).unwrap();
        let (mut free, mut margin): (Vec<u64>, i64) = ((1..=board).collect(), 0);
        let open = |free: &[u64], n: u64| -> Vec<u64> {
            plain_factors(n).into_iter().filter(|factor| free.contains(factor)).collect()
        };
        for (index, turn) in end.turns().iter().enumerate() {
            let legal: Vec<u64> = free.iter().copied().filter(|&n| !open(&free, n).is_empty()).collect();
            prop_assert_eq!(end.rewind(index).legal_moves(), legal);
            prop_assert_eq!(&turn.factors, &open(&free, turn.pick));
            free.retain(|n| *n != turn.pick && !turn.factors.contains(n));
            margin += [1, -1][index % 2] * (turn.pick as i64 - turn.factors.iter().sum::<u64>() as i64);
        }
        prop_assert!(free.iter().all(|&n| open(&free, n).is_empty()));
        prop_assert_eq!(end.margin(), margin);
    }
}
