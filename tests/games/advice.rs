//! Hints and reviews of the Factor Game say only what is true.

use mathgames::factor::{
    self, Greedy, Opponent, Player, Position, Random, Review, Rules, Solver, Strong,
};

fn game(board: u64, picks: &[u64]) -> Position {
    Position::new(board).unwrap().play_all(picks).unwrap()
}

fn random_game(board: u64, seed: u64) -> Position {
    factor::play_out(&game(board, &[]), &mut Random::new(seed), &mut Greedy).unwrap()
}

/// The final margin, from the rules alone.
fn minimax(position: &Position) -> i64 {
    let ends =
        position.legal_moves().into_iter().map(|pick| minimax(&position.play(pick).unwrap()));
    let best = if position.to_move() == Player::A { ends.max() } else { ends.min() };
    best.unwrap_or(position.margin())
}

fn exact(game: &Position) -> Review {
    Solver::new().review(game).unwrap()
}

#[test]
fn every_cost_and_better_pick_agrees_with_minimax() {
    let (mut mistakes, mut lost) = (0, 0);
    for seed in 0..30 {
        // Some games leave numbers off, some lose turns, and some stop early.
        let mut dice = fastrand::Rng::with_seed(seed);
        let board = dice.u64(8..=15);
        let rules =
            Rules::new().without((1..=board).filter(|_| seed % 2 == 0 && dice.u8(..6) == 0));
        let mut played = Position::with_rules(board, rules.lose_turn(seed % 3 == 0)).unwrap();
        for _ in 0..12 {
            played = played.play(dice.u64(1..=board)).unwrap_or(played);
        }
        for (index, turn) in exact(&played).turns.into_iter().enumerate() {
            let before = played.rewind(index);
            let (best, reached) = (minimax(&before), minimax(&played.rewind(index + 1)));
            let cost = if turn.player == Player::A { best - reached } else { reached - best };
            assert_eq!((turn.proved, turn.cost as i64), (true, cost.max(0)), "seed {seed}");
            let after_better = turn.better.map(|pick| minimax(&before.play(pick).unwrap()));
            assert_eq!(after_better, (cost > 0).then_some(best), "seed {seed}");
            assert_eq!(factor::hint(&before).unwrap().margin, Some(best), "seed {seed}");
            mistakes += u32::from(cost > 0);
            lost += u32::from(turn.lost);
        }
    }
    assert!(mistakes > 20 && lost > 5, "only {mistakes} mistakes and {lost} lost turns");
}

#[test]
fn a_best_reply_on_100_is_not_blamed() {
    assert_eq!(
        factor::review(&game(100, &[97, 95])).unwrap().summary(None),
        "Every move was perfect."
    );
    let turn = exact(&game(100, &[97, 94])).turns[1];
    assert_eq!(turn.to_string(), "On move 2, 95 was better than 94, by 32 points.");
    let advice = factor::hint(&game(100, &[97])).unwrap();
    assert_eq!((advice.pick, advice.margin), (95, Some(57)));
}

#[test]
fn a_review_in_steps_is_true_at_every_step() {
    let played = random_game(70, 1);
    let whole = exact(&played);
    let mut reviewer = Solver::new().threads(1).reviewer(&played).unwrap();
    let mut steps = 0;
    while reviewer.advance(300) {
        for (turn, truth) in reviewer.review().turns.iter().zip(&whole.turns) {
            assert!(if turn.proved {
                turn == truth
            } else {
                (turn.cost, turn.better) == (0, None)
            });
        }
        steps += 1;
    }
    assert!(steps > 3, "only {steps} steps");
    assert_eq!((reviewer.judged(), reviewer.review()), (played.turns().len(), whole));
}

#[test]
fn a_review_that_is_cut_short_keeps_the_later_turns() {
    let review = Solver::new().threads(1).node_limit(500).review(&random_game(100, 2)).unwrap();
    let unjudged = review.turns.iter().take_while(|turn| !turn.proved).count();
    assert!((3..review.turns.len()).contains(&unjudged));
    assert!(review.turns[unjudged..].iter().all(|turn| turn.proved));
    assert!(review.summary(None).contains(&format!("Moves 1 to {unjudged} were not judged")));
}

#[test]
fn the_later_turns_of_a_wide_board_are_proved() {
    // With the small numbers gone the core is small, though more than one word is in play.
    let opened = game(256, &[240, 252, 210, 198, 234, 208, 224, 220, 216, 204, 228, 200]);
    let played = factor::play_out(&opened, &mut Random::new(1), &mut Greedy).unwrap();
    let in_play = |turns| (1..=128).filter(|&n| played.rewind(turns).is_open(n)).count();
    let review = factor::review(&played).unwrap();
    let first = review.turns.iter().position(|turn| turn.proved).unwrap();
    assert!(in_play(first) > 64, "only {} numbers were in play", in_play(first));

    let margin = |turns| Solver::new().margin(&played.rewind(turns)).unwrap();
    let wide = (first..).take_while(|&turns| in_play(turns) > 64).last().unwrap();
    for index in [wide, wide + 1] {
        assert_eq!(review.turns[index].cost, margin(index).abs_diff(margin(index + 1)));
    }
    assert_eq!(factor::hint(&played.rewind(wide)).unwrap().margin, Some(margin(wide)));
}

#[test]
fn a_turn_out_of_reach_gets_facts_and_no_blame() {
    let played = game(1000, &[997, 4, 961]);
    let review = factor::review(&played).unwrap();
    assert_eq!(review.costliest(None), None);
    assert_eq!(
        review.summary(None),
        "Moves 1 to 3 were not judged: that takes a longer search. On move 2, 961 would have \
         gained 928 points more than 4, though a larger gain is not always a better move."
    );
    assert_eq!(
        review.summary(Some(Player::A)),
        "A’s moves 1 and 3 were not judged: that takes a longer search."
    );
    assert!(Solver::new().review(&played).unwrap_err().to_string().contains("2 to 256"));
}

#[test]
fn a_summary_speaks_to_each_player() {
    let review = exact(&game(30, &[29, 25]));
    let mistake = "On move 1, 25 was better than 29, by 7 points. That was";
    assert_eq!(review.summary(None), format!("{mistake} the only mistake."));
    assert_eq!(review.summary(Some(Player::A)), format!("{mistake} A’s only mistake."));
    assert_eq!(review.summary(Some(Player::B)), "Every move by B was perfect.");
}

#[test]
fn the_look_ahead_loses_less_than_half_of_what_greed_does() {
    let mut lost = [0, 0];
    for board in 40..=60 {
        let start = game(board, &[]);
        let played = factor::play_out(&start, &mut Greedy, &mut Strong::new(0).nodes(0)).unwrap();
        for turn in exact(&played).turns.iter().skip(1) {
            lost[usize::from(turn.player == Player::B)] += turn.cost;
        }
    }
    assert!(2 * lost[1] < lost[0], "{lost:?}");
}

#[test]
fn a_hint_that_is_not_proved_says_so() {
    let start = game(1000, &[]);
    let advice = factor::hint(&start).unwrap();
    assert_eq!((advice.pick, advice.margin), (Strong::new(0).pick(&start).unwrap(), None));
    assert!(advice.to_string().contains("not proved"), "{advice}");
}

#[test]
fn a_proof_says_that_it_leaves_out_a_pass_where_one_is_allowed() {
    const IF: &str = "If no one passes on purpose, ";
    let start = Position::with_rules(24, Rules::new().lose_turn(true)).unwrap();
    let played = start.play_all(&[2, 21, 8, 15]).unwrap();
    let advice = factor::hint(&played).unwrap();
    assert_eq!((advice.pick, advice.margin, advice.assumes_no_pass), (22, Some(-18), true));
    assert!(advice.to_string().contains(&format!("{IF}it is proved best")), "{advice}");
    // By passing just once, A would lose by less than that.
    assert_eq!(minimax(&played.play(13).unwrap()), -14);

    let review = exact(&played);
    assert!(review.turns.iter().all(|turn| turn.to_string().starts_with(IF)));
    assert!(review.summary(None).starts_with(IF));
    let best = start.play(factor::hint(&start).unwrap().pick).unwrap();
    assert_eq!(exact(&best).summary(None), format!("{IF}every move was perfect."));

    let usual = game(24, &[2, 21, 8, 15]);
    let said = [factor::hint(&usual).unwrap().to_string(), exact(&usual).summary(None)];
    assert!(!said.concat().contains("passes"), "{said:?}");
}
