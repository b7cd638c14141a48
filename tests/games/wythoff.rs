//! Puppies and Kittens: the rules, and three descriptions of the oases against the definition.

use mathgames::wythoff::{self, IllegalMove, Move, Position};
use proptest::prelude::*;

fn piles(kittens: u64, puppies: u64) -> Position {
    Position::new(kittens, puppies).unwrap()
}

#[test]
fn three_moves_win_from_7_and_10() {
    let expected = [Move::new(1, 0), Move::new(0, 6), Move::new(3, 3)];
    let found = piles(7, 10).winning_moves();
    assert!(found.len() == 3 && expected.iter().all(|take| found.contains(take)), "{found:?}");
}

#[test]
fn each_illegal_move_names_its_rule() {
    let (start, many, unequal) = (piles(7, 10), Move::new(8, 0), Move::new(1, 2));
    assert_eq!(start.play(Move::new(0, 0)), Err(IllegalMove::Nothing));
    assert_eq!(start.play(unequal), Err(IllegalMove::Unequal(unequal)));
    assert_eq!(start.play(many), Err(IllegalMove::TooMany(many, start)));
    assert_eq!(piles(0, 0).play(many), Err(IllegalMove::GameOver));
}

#[test]
fn only_some_fibonacci_pairs_are_oases() {
    let pairs = [(1, 2), (2, 3), (3, 5), (5, 8), (8, 13)];
    assert_eq!(pairs.map(|(k, p)| piles(k, p).is_oasis()), [true, false, true, false, true]);
}

#[test]
fn values_oases_and_winning_moves_agree_with_the_definition() {
    const SIZE: u64 = 70;
    let values = wythoff::grundy_values(SIZE).unwrap();
    let value = |at: Position| values[at.kittens() as usize][at.puppies() as usize];
    for (k, p) in (0..SIZE).flat_map(|k| (0..SIZE).map(move |p| (k, p))) {
        let at = piles(k, p);
        let moves: Vec<Move> = at.legal_moves().collect();
        let next: Vec<u64> = moves.iter().map(|&take| value(at.play(take).unwrap())).collect();
        assert_eq!(moves.len() as u64, k + p + k.min(p));
        assert_eq!(Some(value(at)), (0..).find(|least| !next.contains(least)));
        assert_eq!(at.is_oasis(), value(at) == 0);
        let winning = at.winning_moves();
        assert_eq!(winning.len(), next.iter().filter(|&&value| value == 0).count());
        assert!(winning.iter().all(|&take| value(at.play(take).unwrap()) == 0));
    }
    assert_eq!(values[10][..8], [10, 11, 9, 8, 13, 12, 0, 15]);
}

#[test]
fn the_golden_ratio_agrees_with_the_least_unused_number() {
    let by_formula: Vec<_> = wythoff::oases(200_000).unwrap().collect();
    assert!(by_formula == wythoff::oases_by_least_unused(200_000).unwrap());
}

#[test]
fn the_formula_is_exact_where_floating_point_fails() {
    assert_eq!(wythoff::oasis(102_334_155).unwrap().smaller, 165_580_140);
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn fibonacci_digits_agree_with_the_golden_ratio(n in 1..3 * 10_u64.pow(17)) {
        let oasis = wythoff::oasis(n).unwrap();
        let digits = wythoff::fibonacci_digits(oasis.smaller);
        prop_assert!(!digits.contains("11"));
        prop_assert_eq!((digits.len() - digits.trim_end_matches('0').len()) % 2, 0);
        prop_assert_eq!(wythoff::fibonacci_digits(oasis.larger), digits + "0");
        prop_assert_eq!(wythoff::partner(oasis.smaller).unwrap(), oasis.larger);
        prop_assert_eq!(wythoff::partner(oasis.larger).unwrap(), oasis.smaller);
        prop_assert_eq!(piles(oasis.larger, oasis.smaller).winning_moves(), []);
    }

    #[test]
    fn a_huge_desert_has_a_way_to_an_oasis(k in 0..=10_u64.pow(18), p in 0..=10_u64.pow(18)) {
        let (at, winning) = (piles(k, p), piles(k, p).winning_moves());
        prop_assert_eq!(winning.is_empty(), at.is_oasis());
        prop_assert!(winning.into_iter().all(|take| at.play(take).unwrap().is_oasis()));
    }
}
