//! Can the greedy computer be beaten, even when it goes first?

use serde::Serialize;

use super::games::{Game, judged_game};
use crate::Result;
use crate::factor::{Greedy, Position, Solver, Turn};

/// The greedy computer as A, against a challenger whose picks come from the solver.
#[derive(Serialize)]
pub(crate) struct Challenge {
    #[serde(flatten)]
    pub game: Game,
    /// The challenger's picks.
    picks: Vec<u64>,
    /// Where perfect play leads, from the start and after each turn.
    outlook: Option<Vec<i64>>,
    trap: Option<Trap>,
    last_slip: Option<Slip>,
}

/// The first turn at which the challenger passes over the largest gain.
#[derive(Serialize)]
struct Trap {
    step: usize,
    played: Pick,
    /// The greedy pick, and the computer's answer to it.
    bait: Pick,
    answer: Pick,
    /// The challenger's next pick.
    prize: Pick,
}

/// The computer's last mistake.
#[derive(Serialize)]
struct Slip {
    step: usize,
    choices: Vec<u64>,
    played: Pick,
    answer: Pick,
    better: Pick,
}

#[derive(Serialize)]
struct Pick {
    pick: u64,
    gain: i64,
}

impl From<&Turn> for Pick {
    fn from(turn: &Turn) -> Self {
        Self { pick: turn.pick, gain: turn.gain() }
    }
}

pub(crate) fn challenge(board: u64) -> Result<Challenge> {
    let mut position = Position::new(board)?.reply(Greedy)?;
    let solver = Solver::new();
    // Of the perfect picks it takes the greediest, so that it departs from greed only when it must.
    while !position.is_over() {
        let perfect = solver.solve(&position)?.best_moves.into_iter();
        let pick = perfect.max_by_key(|&pick| (position.gain(pick), pick)).unwrap_or_default();
        position = position.play(pick)?.reply(Greedy)?;
    }
    let game = judged_game(&position)?;
    Ok(Challenge {
        picks: position.turns().iter().skip(1).step_by(2).map(|turn| turn.pick).collect(),
        trap: trap(&position)?,
        outlook: game.outlook(),
        last_slip: last_slip(&game),
        game,
    })
}

fn trap(game: &Position) -> Result<Option<Trap>> {
    for (index, turns) in game.turns().windows(3).enumerate().skip(1).step_by(2) {
        let greedy = game.rewind(index).reply(Greedy)?.reply(Greedy)?;
        if let [bait, answer] = &greedy.turns()[index..]
            && bait.gain() > turns[0].gain()
        {
            let [played, bait, answer, prize] =
                [&turns[0], bait, answer, &turns[2]].map(Pick::from);
            return Ok(Some(Trap { step: index + 1, played, bait, answer, prize }));
        }
    }
    Ok(None)
}

fn last_slip(game: &Game) -> Option<Slip> {
    let slip = game.review.turns.iter().rfind(|turn| turn.cost > 0)?;
    let step = slip.step as usize;
    let pick = slip.better?;
    let turns = game.position.turns();
    let before = game.position.rewind(step - 1);
    Some(Slip {
        step,
        choices: before.legal_moves(),
        played: (&turns[step - 1]).into(),
        answer: turns.get(step)?.into(),
        better: Pick { pick, gain: before.gain(pick)? },
    })
}
