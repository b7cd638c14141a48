//! Seeded properties: no text panics the checker, and what we save reads back the same.

use mathgames::check::{self, Checked, Verdict};
use mathgames::internal::check::{factor_move, frogs_move, wythoff_move};
use mathgames::internal::play::{save_factor, save_frogs, save_wythoff};
use mathgames::{factor, frogs, wythoff};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

/// Pieces of all the notations, so that random texts get past the first word.
const PIECES: &str = "\n|\n|\n|\r| | |  |,|,|;|\t|.|:|-|–|->|<-|(|)|\"|#|_|=|+|/|'s|é|🟢|\0|0|1|2|3|\
    4|7|10|2026|1.0|1,000|1e18|99999999999999999999|twenty|a|b|g|p|k|a1|b2|GG_BB|G,,G,B,B|step |round |\
    player |picks |circles |takes |gets |factors |points |none |of each|kittens |puppies |all |\
    left |leaving |start |before |slides |hops |over |right |from |to |total |score |wins |by |\
    game |board |Lin |I |then |and |move|pick|disc|Pick,Factors\n|A,B\n|Kittens,Puppies\n|\
    Step;Disc;Board\n|Turn,1,2\n|Pick,7,9\n|\nB: |# mathgames factor --board ";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(149), failure_persistence: None, ..Config::default() }
}

fn check_all(bytes: &[u8]) {
    fn holds_together<G>(checked: &Checked<G>) {
        let step = checked.first_error.as_ref().map(|error| error.step);
        match checked.verdict {
            Verdict::Finished | Verdict::Unfinished => assert_eq!(step, None),
            Verdict::Illegal => assert!(matches!(step, Some(Some(1..)))),
            Verdict::Unreadable => assert_eq!(step, Some(None)),
        }
        assert!(!checked.to_string().contains(|mark: char| mark.is_control() && mark != '\n'));
    }
    holds_together(&check::factor(bytes, 10).unwrap());
    holds_together(&check::frogs(bytes, 2, 2).unwrap());
    holds_together(&check::wythoff(bytes, 7, 10).unwrap());
}

fn factor_game(board: u64, choices: &[Index]) -> factor::Position {
    choices.iter().fold(factor::Position::new(board).unwrap(), |game, choice| {
        if game.is_over() { game } else { game.play(*choice.get(&game.legal_moves())).unwrap() }
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_bytes_panic(bytes in vec(any::<u8>(), 0..60)) {
        check_all(&bytes);
    }

    #[test]
    fn no_text_panics(pieces in vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..14)) {
        let text = pieces.concat();
        check_all(text.as_bytes());
        let _ = factor_move(&text, &factor::Position::new(10).unwrap());
        let _ = frogs_move(&text, &frogs::Position::new(2, 2).unwrap());
        let _ = wythoff_move(&text, wythoff::Position::new(7, 10).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_saved_factor_game_reads_back(board in 2..=40_u64, choices in vec(any::<Index>(), 0..20)) {
        let game = factor_game(board, &choices);
        let checked = check::factor(save_factor(&game), board).unwrap();
        prop_assert_eq!(checked.verdict == Verdict::Finished, game.is_over());
        prop_assert_eq!((checked.first_error, checked.notes), (None, vec![]));
        let picks = checked.game.turns.iter().map(|turn| turn.pick);
        prop_assert!(picks.eq(game.turns().iter().map(|turn| turn.pick)));
    }

    #[test]
    fn a_factor_game_reads_the_same_sideways(choices in vec(any::<Index>(), 5..20)) {
        let game = factor_game(30, &choices);
        let line = |from, every, cell: fn(&factor::Turn) -> String| {
            game.turns().iter().skip(from).step_by(every).map(cell).collect::<Vec<_>>().join("; ")
        };
        let picks = |from, every| line(from, every, |turn| turn.pick.to_string());
        let factors = line(0, 1, |turn| format!("{:?}", turn.factors).replace(['[', ']'], ""));
        let by_player = format!("Me: {}\nComputer: {}", picks(0, 2), picks(1, 2));
        for text in [by_player, format!("Pick;{}\nFactors;{factors}", picks(0, 1))] {
            let expected = check::factor(picks(0, 1), 30).unwrap();
            let checked = check::factor(&text, 30).unwrap();
            prop_assert_eq!((checked.verdict, checked.game), (expected.verdict, expected.game), "{}", text);
        }
    }

    #[test]
    fn a_saved_game_with_a_line_lost_is_never_legal(
        choices in vec(any::<Index>(), 2..6),
        lost in any::<Index>(),
    ) {
        let saved = save_factor(&factor_game(30, &choices));
        let mut lines: Vec<&str> = saved.lines().collect();
        lines.remove(1 + lost.index(lines.len() - 2));
        prop_assert_eq!(check::factor(lines.join("\n"), 30).unwrap().verdict, Verdict::Unreadable);
    }

    #[test]
    fn a_game_of_frogs_reads_back_saved_or_drawn(
        (green, blue) in (1..=5_u64, 1..=5_u64),
        choices in vec(any::<Index>(), 0..40),
    ) {
        let start = frogs::Position::new(green, blue).unwrap();
        let (mut row, mut steps, mut drawn) = (start.clone(), Vec::new(), start.to_string());
        for choice in choices {
            let disc = *choice.get(&row.legal_moves());
            steps.push(row.step(disc).unwrap());
            row = row.play(disc).unwrap();
            drawn += &format!("\n{row}");
        }
        let in_cells = drawn.replace(' ', ",").replace('_', "");
        let in_dashes = drawn.replace('_', "-").replace(|c: char| c.is_ascii_digit(), "");
        for text in [save_frogs(&start, &steps), drawn, in_cells, in_dashes] {
            let checked = check::frogs(&text, green, blue).unwrap();
            prop_assert_eq!(checked.first_error, None, "{}", text);
            prop_assert_eq!(checked.game, frogs::review(&start, &steps).unwrap(), "{}", text);
        }
    }

    #[test]
    fn a_saved_game_of_wythoff_reads_back(
        piles in [0..=18_u32, 0..=18_u32],
        choices in vec((0..3, any::<u64>()), 0..12),
    ) {
        let [kittens, puppies] = piles.map(|power| 10_u64.pow(power) - u64::from(power % 2 == 0));
        let start = wythoff::Position::new(kittens, puppies).unwrap();
        let (mut left, mut moves) = (start, Vec::new());
        for (pile, amount) in choices {
            let [k, p] = [left.kittens(), left.puppies()].map(|most| amount % (most + 1));
            let (k, p) = [(k, 0), (0, p), (k.min(p), k.min(p))][pile as usize];
            let take = wythoff::Move::new(k, p);
            if let Ok(next) = left.play(take) {
                prop_assert_eq!(take.to_string().parse::<wythoff::Move>().unwrap(), take);
                left = next;
                moves.push(take);
            }
        }
        let checked = check::wythoff(save_wythoff(start, &moves), kittens, puppies).unwrap();
        prop_assert_eq!((checked.first_error, checked.notes), (None, vec![]));
        prop_assert_eq!(checked.game, wythoff::review(start, &moves).unwrap());
    }
}
