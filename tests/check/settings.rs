//! Sizes and rules that a text states.

use mathgames::check::{self, Size, Verdict, Written};
use mathgames::internal::play::save_factor;
use mathgames::{factor, frogs};

fn board(text: &str, size: Size<u64>) -> mathgames::Result<u64> {
    let checked = Written::from_text(text).factor(size, factor::Rules::new())?;
    assert_eq!(checked.first_error, None, "{text}");
    Ok(checked.game.board())
}

#[test]
fn a_text_may_state_its_size() {
    for title in [
        "Board: 30",
        "Factor Game (1-30)",
        "We played on a 5x6 board",
        "# mathgames factor --board 30",
    ] {
        let text = format!("{title}\n29 25");
        assert_eq!(board(&text, Size::Stated).unwrap(), 30, "{title}");
        assert_eq!(board(&text, Size::StatedOr(100)).unwrap(), 30, "{title}");
        assert_eq!(check::factor(&text, 100).unwrap().verdict, Verdict::Unreadable, "{title}");
    }
    for text in ["GGG_BB\nGG_GBB", "3 greens and 2 blues\nA3", "XXX.OO\nXX.XOO"] {
        let game = Written::from_text(text).frogs(Size::Stated, frogs::Rules::new()).unwrap().game;
        assert_eq!((game.start.green(), game.start.blue(), game.moves.len()), (3, 2, 1), "{text}");
    }
    for text in
        ["(9, 6) -> (7, 4)", "Start: 6 puppies, 9 kittens\n2 of each", "Kittens: 9\nPuppies: 6\n2k"]
    {
        let game = Written::from_text(text).wythoff(Size::Stated).unwrap().game;
        assert_eq!(
            (game.start.kittens(), game.start.puppies(), game.moves.len()),
            (9, 6, 1),
            "{text}"
        );
    }
}

#[test]
fn a_size_that_is_not_known_is_an_error_that_names_no_flag() {
    assert_eq!(board("29 25", Size::StatedOr(100)).unwrap(), 100);
    for (text, words) in [
        ("29 25", "Board: 30"),
        ("1. 7\n2. 9\n6", "Board: 30"),
        ("Board: 5000\n29", "from 2 to 1000"),
        ("", "empty"),
    ] {
        let message = board(text, Size::Stated).unwrap_err().to_string();
        assert!(message.contains(words) && !message.contains("--"), "{message}");
    }
}

#[test]
fn a_saved_game_keeps_its_rules() {
    let rules = factor::Rules::new().lose_turn(true);
    let game =
        factor::Position::with_rules(30, rules.clone()).unwrap().play_all(&[29, 23, 25]).unwrap();
    let saved = save_factor(&game);
    assert!(saved.starts_with("# mathgames factor --board 30 --lose-turn\n"));
    assert_eq!(
        Written::from_text(&saved).factor(Size::Stated, factor::Rules::new()).unwrap().game,
        game
    );
    assert_eq!(Written::from_text("29 23 25").factor(Size::Exactly(30), rules).unwrap().game, game);
    assert_eq!(check::factor("29 23 25", 30).unwrap().verdict, Verdict::Illegal);

    let verdict =
        |text: &str, size, rules| Written::from_text(text).frogs(size, rules).unwrap().verdict;
    let (usual, forward) = (frogs::Rules::new(), frogs::Rules::new().forward_only(true));
    let header = "# mathgames frogs --green 2 --blue 2";
    assert_eq!(
        verdict(&format!("{header} --hop-any\nA1"), Size::Stated, usual),
        Verdict::Unfinished
    );
    assert_eq!(
        verdict(&format!("{header} --forward-only\nA2 A2"), Size::Stated, usual),
        Verdict::Illegal
    );
    assert_eq!(verdict(&format!("{header}\nA2 A2"), Size::Stated, forward), Verdict::Illegal);
    assert_eq!(
        verdict(&format!("{header}\nA2 A2"), Size::StatedOr((3, 3)), forward),
        Verdict::Unfinished
    );
    assert_eq!(
        verdict(&format!("{header} --gaps 2\nA2"), Size::Exactly((2, 2)), usual),
        Verdict::Unreadable
    );
}
