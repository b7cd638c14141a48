//! An interrupted search is an error, and never a finding. The switch is the whole program's, so
//! this test has a program to itself.

#![cfg(feature = "papers")]

use mathgames::internal::interrupt;
use mathgames::prelude::*;
use mathgames::{Error, Result};

#[test]
fn every_long_search_hands_on_an_interrupt() -> Result<()> {
    let game = factor::Position::new(60)?.play_all(&[59, 58, 57])?;
    let searches: [(&str, &dyn Fn() -> Result<()>); 19] = [
        ("solve", &|| Solver::new().solve(&game).map(drop)),
        ("exact review", &|| Solver::new().review(&game).map(drop)),
        ("review", &|| factor::review(&game).map(drop)),
        ("hint", &|| factor::hint(&game).map(drop)),
        ("perfect", &|| Perfect.pick(&game).map(drop)),
        ("game", &|| study::factor::game(&game).map(drop)),
        ("habits", &|| study::factor::habits(100).map(drop)),
        ("perfect play", &|| study::factor::perfect_play(30).map(drop)),
        ("tournament", &|| {
            study::factor::tournament(&[9], &mut [("a", &mut Greedy), ("b", &mut Greedy)]).map(drop)
        }),
        ("without", &|| what_if::without(30, [1]).map(drop)),
        ("ties", &|| factor::ties(1000).map(drop)),
        ("giving", &|| factor::giving_at_least(2, 1000).map(drop)),
        ("taxman", &|| factor::taxman(30).map(drop)),
        ("frogs", &|| frogs::search(3, 3).map(drop)),
        ("guide", &|| frogs::Guide::new(3, 3).map(drop)),
        ("map", &|| wythoff::map(20, wythoff::Rules::new()).map(drop)),
        ("own rule", &|| what_if::oases(20, |kittens, _| kittens == 0).map(drop)),
        ("rule of piles", &|| what_if::oases_by_piles(20, |_, take| take.0 == 0).map(drop)),
        ("grundy", &|| wythoff::grundy_values(20).map(drop)),
    ];
    for (name, search) in searches {
        interrupt::set(true);
        assert!(matches!(search(), Err(Error::Interrupted)), "{name}");
        interrupt::set(false);
        search()?;
    }
    Ok(())
}
