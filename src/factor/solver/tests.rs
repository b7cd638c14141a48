//! Each pruning against plain minimax, on seeded random positions.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use super::analysis::widest;
use super::answers::Answers;
use super::budget::Budget;
use super::crew::{Crew, Search};
use super::layout::{Layout, Pick};
use super::range::Range;
use super::search::Question;
use super::set::Set;
use super::shared::{Aim, Shared};
use super::table::Table;
use super::worker::{Round, Worker};
use super::{Move, Position, Solver, Width};
use crate::factor::{Random, Rules, book};

/// The mover's lead, from the public rules alone, with no pruning.
fn minimax(position: &Position, seen: &mut HashMap<Vec<u64>, i64>) -> i64 {
    let in_play: Vec<u64> = position.factors_in_play().collect();
    if let Some(&lead) = seen.get(&in_play) {
        return lead;
    }
    let picks = position.legal_moves().into_iter();
    let lead = picks.map(|pick| lead_by(position, pick, seen)).max().unwrap_or(0);
    seen.insert(in_play, lead);
    lead
}

fn lead_by(position: &Position, pick: Move, seen: &mut HashMap<Vec<u64>, i64>) -> i64 {
    position.gain(pick).unwrap() - minimax(&position.play(pick).unwrap(), seen)
}

/// The true lead of each set of numbers.
type Leads = HashMap<u128, i32>;

/// The same on masks, which is quick enough for every set of numbers.
fn mask_minimax(layout: &Layout<u128>, open: u128, leads: &mut Leads) -> i32 {
    if let Some(&lead) = leads.get(&open) {
        return lead;
    }
    let picks = legal(layout, open).into_iter();
    let lead =
        picks.map(|pick| pick.gain - mask_minimax(layout, open & !pick.circles, leads)).max();
    leads.insert(open, lead.unwrap_or(0));
    lead.unwrap_or(0)
}

fn legal(layout: &Layout<u128>, open: u128) -> Vec<Pick<u128>> {
    layout.first_picks().iter().filter_map(|pick| layout.pick_within(pick, open)).collect()
}

/// Random games on boards up to `largest`, stopped when at most `in_play` numbers are left.
/// Every third board has some numbers left off.
fn positions(count: u64, largest: u64, in_play: usize) -> impl Iterator<Item = Position> {
    (0..count).map(move |seed| {
        let mut dice = fastrand::Rng::with_seed(seed);
        let board = dice.u64(2 * in_play as u64..=largest);
        let left_off = (1..=board).filter(|_| seed % 3 == 0 && dice.u8(..5) == 0);
        let mut position = Position::with_rules(board, Rules::new().without(left_off)).unwrap();
        while position.factors_in_play().count() > in_play {
            position = position.reply(Random::new(seed)).unwrap();
        }
        position
    })
}

/// Calls `check` with the true lead of every position that can follow some random ones.
/// The bits are laid out at the start of the game, so the larger boards use both words.
fn with_true_leads(mut check: impl FnMut(&mut Shared<u128>, &Leads)) {
    let mut in_both_words = 0;
    let wide = positions(120, 256, 11).filter(|position| position.board() > 200);
    for position in positions(40, 128, 11).chain(wide) {
        let mut shared = Shared::<u128>::new(&position.rewind(0));
        let open = shared.layout.open(&position);
        let mut leads = Leads::new();
        mask_minimax(&shared.layout, open, &mut leads);
        for table in &mut shared.tables {
            table.reserve(leads.len() as u64, 1 << 20, &shared.coins);
        }
        check(&mut shared, &leads);
        in_both_words += u32::from(open >> 64 != 0 && open as u64 != 0);
    }
    assert!(in_both_words >= 5, "only {in_both_words} positions had bits in both words");
}

/// Gives `work` one thread with no limit.
fn alone<T>(shared: &Shared<u128>, work: impl FnOnce(&mut Worker<u128>) -> T) -> T {
    let (budget, stored) = (&unlimited(1), &Default::default());
    let round = Round { budget, ends_at: u64::MAX, is_over: AtomicBool::new(false), stored };
    work(&mut Worker::new(shared, &round, 0))
}

fn unlimited(threads: usize) -> Budget {
    Budget::new(&Solver::new().threads(threads).settings)
}

/// Proves with sets of `S` that the mover leads by exactly `lead`, and returns the nodes searched.
fn confirm<S: Set>(budget: &Budget, first: &Position, position: &Position, lead: i32) -> u64 {
    let mut crew = Crew::<S>::new(budget, first).unwrap();
    for target in [lead, lead + 1] {
        let found = crew.lead(budget, Aim::Prove, position, target).unwrap();
        assert_eq!(found, lead, "on the board of {}", position.board());
    }
    budget.nodes()
}

#[test]
fn twins_and_smaller_coins_are_never_needed() {
    with_true_leads(|shared, leads| {
        for (&open, &lead) in leads {
            let parts = shared.coins.split(open);
            let mut kept = Vec::new();
            shared.layout.list_picks(shared.layout.first_picks(), parts.core, &mut kept);
            let kept = kept.iter().map(|pick| (pick.circles, pick.gain));
            let tried = kept.chain(shared.coins.largest(parts.coins));
            let best = tried.map(|(circles, gain)| gain - leads[&(open & !circles)]).max();
            assert_eq!(best.unwrap_or(0), lead);
        }
    });
}

#[test]
fn coins_alone_are_shared_out_in_turn() {
    with_true_leads(|shared, leads| {
        for (&open, &lead) in leads.iter().filter(|(open, _)| shared.coins.split(**open).core == 0)
        {
            assert_eq!(shared.coins.shared_out(open), lead);
        }
    });
}

#[test]
fn relatives_are_no_further_apart_than_their_coins() {
    let mut relatives = 0;
    with_true_leads(|shared, leads| {
        for (&open, &lead) in leads {
            let position = shared.coins.split(open);
            for (&other, &other_lead) in leads {
                if let Some(distance) = shared.coins.distance(position, other) {
                    assert!((lead - other_lead).abs() <= distance);
                    relatives += u32::from(other != open);
                }
            }
        }
    });
    assert!(relatives > 10_000, "only {relatives} pairs were compared");
}

#[test]
fn every_lead_lies_within_its_heat_and_risk() {
    let (mut lowest, mut highest) = (0, 0);
    with_true_leads(|shared, leads| {
        for (&open, &lead) in leads {
            let (position, picks) = (shared.coins.split(open), shared.layout.first_picks());
            let heat =
                alone(shared, |worker| worker.heat(&worker.take_apart(position), picks).ok());
            let Range { lower, upper } = heat.unwrap().range();
            assert!((lower..=upper).contains(&lead), "{lead} is outside {heat:?}");
            lowest += u32::from(lead == lower && lead < 0);
            highest += u32::from(lead == upper && lower < 0);
        }
    });
    assert!(lowest > 0 && highest > 0, "no position tried a bound that has a risk");
}

#[test]
fn an_answer_is_a_legal_pick_with_its_true_gain() {
    let mut answered = 0;
    for position in positions(40, 1000, 100) {
        let layout = Layout::<u128>::new(&position);
        let (open, picks) = (layout.open(&position), layout.first_picks());
        let mut answers = Answers::new(layout.largest_pick());
        answers.prepare(open, picks);
        let mut unanswered = 0;
        for pick in picks {
            let Some((circles, gain)) = answers.to(pick, picks, &layout) else {
                unanswered += 1;
                continue;
            };
            let rest = open & !pick.circles;
            let is_it = |other: &Pick<u128>| (other.circles, other.gain) == (circles & rest, gain);
            assert!(legal(&layout, rest).iter().any(is_it));
            answered += 1;
        }
        assert!(unanswered > 0);
    }
    assert!(answered > 1000, "only {answered} picks were answered");
}

#[test]
fn a_wrong_guess_never_enters_a_proof() {
    let mut wrong = 0;
    with_true_leads(|shared, leads| {
        // Far too hopeful: it supposes that the mover always leads by 40.
        shared.likely_risk = -40;
        for (&open, &lead) in leads {
            let ask = |aim, target| {
                let question = Question { aim, position: shared.coins.split(open), target };
                alone(shared, |worker| worker.lead(question, shared.layout.first_picks()).ok())
            };
            wrong += u32::from(ask(Aim::Guess, lead).unwrap() < lead);
            assert_eq!(ask(Aim::Prove, lead), Some(lead));
            assert_eq!(ask(Aim::Prove, lead + 1), Some(lead));
        }
    });
    assert!(wrong > 100, "only {wrong} guesses were wrong");
}

#[test]
fn a_table_returns_a_range_as_it_was_or_not_at_all() {
    let start = Position::new(40).unwrap();
    let position = Shared::<u64>::new(&start).parts_of(&start);
    let after_storing = |range| {
        let table = Table::new();
        table.store(position, range, u64::MAX);
        table.get(position)
    };
    for bound in [-4095, -1, 0, 1, 4095] {
        let above = Range { lower: bound, ..Range::UNKNOWN };
        let below = Range { upper: bound, ..Range::UNKNOWN };
        for range in [above, below, above.meet(below)] {
            assert_eq!(after_storing(range), Some(range));
        }
    }
    assert_eq!(after_storing(Range { lower: -4096, upper: 0 }), None);
    assert_eq!(after_storing(Range { lower: 0, upper: 4096 }), None);
}

#[test]
fn threads_never_read_one_position_with_the_bounds_of_another() {
    let start = Position::new(256).unwrap();
    let Shared { layout, coins, .. } = Shared::<u128>::new(&start);
    let (all, table) = (layout.open(&start), Table::new());
    // All share one bucket, and differ in both words. Each holds the 1, so it is all core.
    let positions = (0..500).map(|n| (n as i32, coins.split(all ^ n ^ n << 64)));
    let positions = positions.filter(|(_, position)| position.coins == 0);
    let count_hits = || {
        let hits = positions.clone().cycle().take(20_000).filter(|&(n, position)| {
            let own = Range { lower: -n, upper: 1 };
            table.store(position, own, 1);
            let read = table.bounds(position, &coins);
            assert!(read == own || read == Range::UNKNOWN);
            assert!(table.get(position).is_none_or(|read| read == own));
            read == own
        });
        hits.count()
    };
    std::thread::scope(|scope| {
        let threads = [(); 3].map(|()| scope.spawn(count_hits));
        assert!(threads.map(|thread| thread.join().unwrap()).iter().sum::<usize>() > 0);
    });
}

#[test]
fn a_coin_shares_no_pick_with_another_number() {
    for position in positions(40, 256, 25) {
        let shared = Shared::<u128>::new(&position.rewind(0));
        let parts = shared.parts_of(&position);
        let picks = legal(&shared.layout, parts.open());
        for bit in parts.open().bits() {
            let mut circling = picks.iter().filter(|pick| pick.circles >> bit & 1 == 1);
            assert_eq!(parts.coins >> bit & 1 == 1, circling.all(|pick| pick.circles == 1 << bit));
        }
    }
}

#[test]
fn solutions_agree_with_the_rules() {
    for position in positions(60, 256, 9) {
        let seen = &mut HashMap::new();
        let lead = minimax(&position, seen);
        assert!(lead.abs() <= widest(&position).upper.into());
        let mut best = position.legal_moves();
        best.retain(|&pick| lead_by(&position, pick, seen) == lead);
        let solution = Solver::new().solve(&position).unwrap();
        assert_eq!(solution.margin, position.margin() + position.to_move().sign() * lead);
        assert_eq!(solution.best_moves, best);
        assert_eq!(solution.line.first(), best.last());
        let end = position.play_all(&solution.line).unwrap();
        assert!(end.is_over());
        assert_eq!(end.margin(), solution.margin);
        // Laid out at the start, a large board keeps both words to the end.
        confirm::<u128>(&unlimited(1), &position.rewind(0), &position, lead as i32);
    }
}

#[test]
fn threads_and_a_crowded_table_change_no_result() {
    let mut divided = 0;
    for position in positions(24, 70, 20).chain(positions(12, 256, 16)) {
        let shared = Shared::<u128>::new(&position);
        let parts = shared.parts_of(&position);
        let lead = mask_minimax(&shared.layout, parts.open(), &mut Leads::new());
        let margin = position.margin() + position.to_move().sign() * i64::from(lead);
        for (threads, memory) in [(1, 1 << 30), (1, 2048), (4, 1 << 30), (4, 2048)] {
            let solver = Solver::new().threads(threads).memory(memory);
            assert_eq!(solver.margin(&position).unwrap(), margin);
            confirm::<u128>(&Budget::new(&solver.settings), &position.rewind(0), &position, lead);
        }
        divided += u32::from(Shared::is_large(parts));
    }
    assert!(divided >= 5, "only {divided} positions were large enough for several threads");
}

#[test]
fn a_board_drops_to_one_word_as_it_empties() {
    let width =
        |board, picks: &[Move]| Width::of(&Position::new(board).ok()?.play_all(picks).ok()?);
    assert_eq!(width(129, &[]), Some(Width::OneWord));
    assert_eq!(width(130, &[]), Some(Width::TwoWords));
    assert_eq!(width(130, &[127]), Some(Width::OneWord));
    assert_eq!(width(256, &[]), Some(Width::TwoWords));
    assert_eq!(width(258, &[]), None);
}

/// Both widths find the book's margin, by the very same search.
fn compare_the_widths(boards: impl Iterator<Item = u64>) {
    for board in boards {
        let start = Position::new(board).unwrap();
        let margin = book::entry(board).unwrap().margin as i32;
        let nodes = confirm::<u64>(&unlimited(1), &start, &start, margin);
        assert_eq!(confirm::<u128>(&unlimited(1), &start, &start, margin), nodes, "{board}");
    }
}

#[test]
fn both_widths_agree_on_small_boards() {
    compare_the_widths(2..=72);
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn both_widths_agree_up_to_128() {
    compare_the_widths(73..=128);
}
